#include "model/party-scene.h"

GPtrArray *ds_scene_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)ds_step_free);
}

GPtrArray *ds_scene_of_action(const char *action_id, const char *const *words) {
  GPtrArray *scene = ds_scene_new();
  g_ptr_array_add(scene, ds_step_new(action_id, words));
  return scene;
}

static const DsAction *action_in(const DsSystem *system, const char *action_id) {
  return ds_system_find_action(system, action_id, NULL);
}

static const char *usual_horror(const DsSystem *system) {
  for (const DsAction *const *action = ds_system_actions(system); *action; action++)
    if ((*action)->group == DS_GROUP_HORROR)
      return (*action)->id;
  return NULL;
}

static const char *witness_action(const DsSystem *system) {
  return system->witness_action;
}

GStrv ds_usual_words(const DsSystem *system, const DsAction *action) {
  const DsField *kind = ds_action_params(system, action)[0];
  GStrv words = g_new0(char *, 2);
  if (!kind || kind->type != DS_TYPE_CHOICE || !(kind->flags & DS_FIELD_REQUIRED))
    return words;

  words[0] = g_strconcat(kind->id, "=", kind->choices[0].id, NULL);
  g_autoptr(DsState) state = ds_state_new(system);
  g_autoptr(DsCall) call = ds_call_new(state, action->id, (const char *const *)words, NULL);
  g_autoptr(DsPreview) preview = call ? ds_call_preview(call, state) : NULL;
  if (preview && !preview->refusal)
    return words;

  const DsChoice *last = kind->choices;
  while (last[1].id)
    last++;
  g_free(words[0]);
  words[0] = g_strconcat(kind->id, "=", last->id, NULL);
  return words;
}

static GPtrArray *scene_of_systems(DsParty *party, const char *(*action_of)(const DsSystem *)) {
  GPtrArray *scene = ds_scene_new();
  g_autoptr(GPtrArray) systems = ds_party_dup_systems(party);
  for (const DsSystem *const *any = ds_systems(); *any && ds_party_size(party) == 0; any++)
    g_ptr_array_add(systems, (gpointer)*any);
  for (guint i = 0; i < systems->len; i++) {
    const DsSystem *system = systems->pdata[i];
    const char *action_id = action_of(system);
    if (!action_id || ds_scene_step_for(scene, system))
      continue;
    g_auto(GStrv) words = ds_usual_words(system, action_in(system, action_id));
    g_ptr_array_add(scene, ds_step_new(action_id, (const char *const *)words));
  }
  return scene;
}

GPtrArray *ds_scene_of_horror(DsParty *party) {
  return scene_of_systems(party, usual_horror);
}

GPtrArray *ds_scene_of_witnesses(DsParty *party) {
  return scene_of_systems(party, witness_action);
}

const DsStep *ds_scene_step_for(const GPtrArray *scene, const DsSystem *system) {
  for (guint i = 0; i < scene->len; i++) {
    const DsStep *step = scene->pdata[i];
    if (action_in(system, step->action))
      return step;
  }
  return NULL;
}

static gboolean share_a_system(const char *action_id, const char *other_id) {
  for (const DsSystem *const *system = ds_systems(); *system; system++)
    if (action_in(*system, action_id) && action_in(*system, other_id))
      return TRUE;
  return FALSE;
}

/* No system is left with two steps, so the command line plays a scene just as the window does. */
GPtrArray *ds_scene_with(const GPtrArray *scene, const DsSystem *system, const char *action_id,
                         const char *const *words) {
  GPtrArray *copy = ds_scene_new();
  gboolean placed = !action_id;
  for (guint i = 0; i < scene->len; i++) {
    const DsStep *step = scene->pdata[i];
    if (!action_in(system, step->action) &&
        !(action_id && share_a_system(action_id, step->action))) {
      g_ptr_array_add(copy, ds_step_copy(step));
    } else if (!placed) {
      DsStep *changed = ds_step_new(action_id, words);
      changed->title = g_strdup(step->title);
      changed->unknown = g_strdup(step->unknown);
      g_ptr_array_add(copy, changed);
      placed = TRUE;
    }
  }
  if (!placed)
    g_ptr_array_add(copy, ds_step_new(action_id, words));
  return copy;
}

/* The first system that has a step's action; reading an adventure makes sure of one. */
static const DsSystem *system_of(const DsStep *step) {
  const DsSystem *const *system = ds_systems();
  while (system[1] && !action_in(*system, step->action))
    system++;
  return *system;
}

gboolean ds_scene_is_horror(const GPtrArray *scene) {
  for (guint i = 0; i < scene->len; i++) {
    const DsStep *step = scene->pdata[i];
    if (action_in(system_of(step), step->action)->group == DS_GROUP_HORROR)
      return TRUE;
  }
  return scene->len != 1;
}

char *ds_scene_dup_heading(const GPtrArray *scene) {
  if (ds_scene_is_horror(scene))
    return g_strdup(_("Face a Horror"));
  const DsStep *step = scene->pdata[0];
  return g_strdup(_(action_in(system_of(step), step->action)->label));
}

static DsPhrase *describe_step(const DsStep *step) {
  g_autoptr(DsSheet) sheet = ds_sheet_new(system_of(step));
  g_autoptr(DsCall) call =
      ds_sheet_call_in_party(sheet, step->action, (const char *const *)step->words, NULL, 0, NULL);
  return call ? ds_call_describe(call) : ds_term(action_in(system_of(step), step->action)->label);
}

char *ds_scene_describe(const GPtrArray *scene) {
  DsPhrase *all = ds_phrase_group(DS_PHRASE_RUN, NULL);
  for (guint i = 0; i < scene->len; i++) {
    if (i > 0)
      ds_phrase_add(all, ds_text(" · "));
    ds_phrase_add(all, describe_step(scene->pdata[i]));
  }
  return ds_phrase_take_text(all);
}
