/* An adventure open in the planner: its scenes, which have been played, and its file. */
#pragma once

#include "model/party-draft.h"

/* Emits "changed". Every edit is a step of the history, and is saved soon. */
#define DS_TYPE_PLAN (ds_plan_get_type())
G_DECLARE_FINAL_TYPE(DsPlan, ds_plan, DS, PLAN, GObject)

/* It starts empty, and gets a file in ds_plan_default_folder() at its first edit. */
DsPlan *ds_plan_new(DsPartyHistory *history);
/* Away from every party's folder, so that players do not come upon it. */
char *ds_plan_default_folder(void);

/* Goes on to another adventure, or to a new one if `path` is NULL. A failure changes nothing. */
gboolean ds_plan_open(DsPlan *self, const char *path, GError **error);
/* Makes `path` its file, and leaves any other as it is. */
gboolean ds_plan_save_as(DsPlan *self, const char *path, GError **error);
/* Saves now, if there is anything to save. */
gboolean ds_plan_flush(DsPlan *self, GError **error);
/* The same, or failing that in the default folder, for when it is about to be closed. */
gboolean ds_plan_rescue(DsPlan *self, GError **error);
/* NULL until it has a file. */
const char *ds_plan_get_path(DsPlan *self);
/* One to suggest. */
char *ds_plan_dup_file_name(DsPlan *self);
/* Why it could not be saved, or NULL. A failed save is tried again until it works. */
const char *ds_plan_get_problem(DsPlan *self);

const char *ds_plan_get_name(DsPlan *self);
void ds_plan_set_name(DsPlan *self, const char *name);

guint ds_plan_length(DsPlan *self);
const DsScene *ds_plan_scene(DsPlan *self, guint index);
/* -1 if no scene has that id. */
int ds_plan_find(DsPlan *self, guint id);
/* Its title, or else what it does. */
char *ds_plan_dup_title(DsPlan *self, guint index);

void ds_plan_insert(DsPlan *self, guint index, const char *title, GPtrArray *steps);
void ds_plan_change(DsPlan *self, guint index, const char *title, GPtrArray *steps);
void ds_plan_move(DsPlan *self, guint from, guint to);
void ds_plan_remove(DsPlan *self, guint index);

/* A scene counts as played, in its file too, while the deed that played it stands. A NULL `deed`
 * clears the mark. */
void ds_plan_set_played(DsPlan *self, guint id, DsDeed *deed);
gboolean ds_plan_is_played(DsPlan *self, guint index);
