#include "model/party-draft.h"

static void scene_clear(gpointer data) {
  DsScene *scene = data;
  g_free(scene->title);
  g_ptr_array_unref(scene->steps);
}

static void draft_clear(gpointer data) {
  DsDraft *draft = data;
  g_free(draft->name);
  g_free(draft->unknown);
  g_array_unref(draft->scenes);
}

void ds_draft_unref(DsDraft *draft) {
  g_rc_box_release_full(draft, draft_clear);
}

DsDraft *ds_draft_new(const char *name, const char *unknown) {
  DsDraft *draft = g_rc_box_new0(DsDraft);
  *draft = (DsDraft){g_strdup(name), g_strdup(unknown), g_array_new(FALSE, FALSE, sizeof(DsScene))};
  g_array_set_clear_func(draft->scenes, scene_clear);
  return draft;
}

void ds_draft_insert(DsDraft *draft, guint index, guint id, const char *title, GPtrArray *steps) {
  const DsScene scene = {id, g_strdup(title ? title : ""), g_ptr_array_ref(steps)};
  g_array_insert_val(draft->scenes, index, scene);
}

DsDraft *ds_draft_copy(const DsDraft *draft, const char *name) {
  DsDraft *copy = ds_draft_new(name, draft->unknown);
  for (guint i = 0; i < draft->scenes->len; i++) {
    const DsScene *scene = &g_array_index(draft->scenes, DsScene, i);
    ds_draft_insert(copy, i, scene->id, scene->title, scene->steps);
  }
  return copy;
}

/* Whether some system would play both `step` and one of the scene's. */
static gboolean overlaps(const GPtrArray *steps, const DsStep *step) {
  for (const DsSystem *const *system = ds_systems(); *system; system++)
    if (ds_system_find_action(*system, step->action, NULL) && ds_scene_step_for(steps, *system))
      return TRUE;
  return FALSE;
}

DsDraft *ds_draft_from(const DsAdventure *adventure, guint *last_id) {
  DsDraft *draft = ds_draft_new(adventure->name, adventure->unknown);
  GPtrArray *steps = NULL;
  for (guint i = 0; i < adventure->steps->len; i++) {
    const DsStep *step = adventure->steps->pdata[i];
    if (!steps || !step->together || overlaps(steps, step)) {
      steps = ds_scene_new();
      ds_draft_insert(draft, draft->scenes->len, ++*last_id, step->title, steps);
      g_ptr_array_unref(steps);
    }
    g_ptr_array_add(steps, ds_step_copy(step));
  }
  return draft;
}

GBytes *ds_draft_serialize(const DsDraft *draft, GHashTable *played, GError **error) {
  g_autoptr(DsAdventure) adventure = ds_adventure_new(draft->name);
  adventure->unknown = g_strdup(draft->unknown);
  for (guint i = 0; i < draft->scenes->len; i++) {
    const DsScene *scene = &g_array_index(draft->scenes, DsScene, i);
    for (guint j = 0; j < scene->steps->len; j++) {
      DsStep *step = ds_step_copy(scene->steps->pdata[j]);
      if (j == 0) {
        g_free(step->title);
        step->title = *scene->title ? g_strdup(scene->title) : NULL;
      }
      step->together = j > 0;
      if (played)
        step->played = j == 0 && g_hash_table_contains(played, GUINT_TO_POINTER(scene->id));
      g_ptr_array_add(adventure->steps, step);
    }
  }
  return ds_adventure_serialize(adventure, error);
}
