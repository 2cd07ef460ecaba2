/* The dialog that plays one scene for a party: its odds, its dice and its summary. */
#pragma once

#include <adwaita.h>

#include "model/party-plan.h"

#define DS_TYPE_GROUP_DIALOG (ds_group_dialog_get_type())
G_DECLARE_FINAL_TYPE(DsGroupDialog, ds_group_dialog, DS, GROUP_DIALOG, AdwWindow)

typedef struct {
  GPtrArray *scene;  /* NULL to choose any action */
  const char *title; /* may be NULL */
  DsCharacter *only; /* NULL for everyone */
  gboolean at_once;  /* goes straight to the dice */
  gboolean witnessing;
  DsPlan *plan; /* if set, it is told once its scene of `scene_id` is played */
  guint scene_id;
} DsGroupRequest;

/* `parent` has the action win.undo. The dialog emits "played" with the scene (a GPtrArray). */
DsGroupDialog *ds_group_dialog_open(GtkWindow *parent, DsParty *party,
                                    const DsGroupRequest *request);
