/* A scene: one horror or rest for a whole party. Systems have different actions for one horror,
 * so a scene is an array of DsStep, and each character plays the first that their system has. */
#pragma once

#include "model/party.h"
#include "store/adventure.h"

GPtrArray *ds_scene_new(void);
GPtrArray *ds_scene_of_action(const char *action_id, const char *const *words);
/* The usual horror of each system present; of every system, while the party is empty. */
GPtrArray *ds_scene_of_horror(DsParty *party);
/* What the witnesses of a death owe. */
GPtrArray *ds_scene_of_witnesses(DsParty *party);

/* The step that a system plays, or NULL. */
const DsStep *ds_scene_step_for(const GPtrArray *scene, const DsSystem *system);
const DsAction *ds_scene_action_for(const GPtrArray *scene, const DsSystem *system);
/* A copy in which `system` plays this action, or none if that is NULL. So does any other system
 * that has the same action. */
GPtrArray *ds_scene_with(const GPtrArray *scene, const DsSystem *system, const char *action_id,
                         const char *const *words);
gboolean ds_scene_is_horror(const GPtrArray *scene);
/* What it is, whatever its arguments: "Face a Horror", or its one action's label. */
char *ds_scene_dup_heading(const GPtrArray *scene);
/* Its actions and their main arguments, in words. */
char *ds_scene_describe(const GPtrArray *scene);

/* `sheets` holds DsSheet. While there are none, every system counts as played. */
gboolean ds_sheets_play(const GPtrArray *sheets, const DsSystem *system);
/* Each action of those systems, once. The array ends with NULL, and is to be freed. */
const DsAction **ds_actions_of_sheets(const GPtrArray *sheets);
/* Of the systems that have the scene's one action, that which gives it the most arguments. */
const DsSystem *ds_scene_richest_system(const GPtrArray *scene, const GPtrArray *sheets);
