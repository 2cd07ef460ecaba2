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

/* Each choice that must be made starts where its field says, as it does on a sheet. */
static GStrv usual_words(const DsSystem *system, const DsAction *action) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  for (const DsField *const *param = ds_action_params(system, action); *param; param++) {
    if ((*param)->type != DS_TYPE_CHOICE || !((*param)->flags & DS_FIELD_REQUIRED))
      continue;
    g_autofree char *text = ds_field_write(*param, DS_VALUE((*param)->fallback));
    g_autofree char *word = g_strconcat((*param)->id, "=", text, NULL);
    g_strv_builder_add(words, word);
  }
  return g_strv_builder_end(words);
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
    g_auto(GStrv) words = usual_words(system, action_in(system, action_id));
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

const DsAction *ds_scene_action_for(const GPtrArray *scene, const DsSystem *system) {
  const DsStep *step = ds_scene_step_for(scene, system);
  return step ? ds_system_find_action(system, step->action, NULL) : NULL;
}

gboolean ds_sheets_play(const GPtrArray *sheets, const DsSystem *system) {
  for (guint i = 0; i < sheets->len; i++)
    if (ds_sheet_state(sheets->pdata[i])->system == system)
      return TRUE;
  return sheets->len == 0;
}

const DsSystem *ds_scene_richest_system(const GPtrArray *scene, const GPtrArray *sheets) {
  const DsSystem *richest = NULL;
  int most = -1;
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    const DsAction *action = ds_scene_action_for(scene, *system);
    if (!action)
      continue;
    int count = 0;
    for (const DsField *const *param = ds_action_params(*system, action); *param; param++)
      count += ds_sheets_play(sheets, *system);
    if (count > most)
      richest = *system;
    most = MAX(most, count);
  }
  return richest;
}

const DsAction **ds_actions_of_sheets(const GPtrArray *sheets) {
  GPtrArray *actions = g_ptr_array_new();
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (const DsSystem *const *system = ds_systems(); *system; system++)
    for (const DsAction *const *action = ds_system_actions(*system); *action; action++)
      if (ds_sheets_play(sheets, *system) && g_hash_table_add(seen, (gpointer)(*action)->id))
        g_ptr_array_add(actions, (gpointer)*action);
  g_ptr_array_add(actions, NULL);
  return (const DsAction **)g_ptr_array_free(actions, FALSE);
}
