/* Edits a scene. For a horror, each system present gets its own choice of action and its own
 * form; any other action has one form for all. */
#pragma once

#include <adwaita.h>

#include "model/party-scene.h"

/* Emits "changed" when the user edits it. */
#define DS_TYPE_SCENE_FORM (ds_scene_form_get_type())
G_DECLARE_FINAL_TYPE(DsSceneForm, ds_scene_form, DS, SCENE_FORM, GtkBox)

/* `sheets` (DsSheet) are those who may face it; with none, it offers every system. */
void ds_scene_form_set(DsSceneForm *self, const GPtrArray *sheets, GPtrArray *scene);
/* Borrowed. It has the defaults that the forms have filled in. */
GPtrArray *ds_scene_form_get(DsSceneForm *self);
