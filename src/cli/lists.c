/* The `systems`, `actions` and `facts` commands: the rules' own tables, as a reference. */
#include "cli/commands.h"
#include "cli/output.h"
#include "store/file.h"

static void append_choices(GString *values, const DsChoice *choices) {
  for (const DsChoice *choice = choices; choice && choice->id; choice++)
    g_string_append_printf(values, "%s%s", values->len > 0 ? "|" : "", choice->id);
}

/* What the field takes, as it is typed. */
static char *values_of(const DsField *field) {
  static const char *const kinds[] = {
      [DS_TYPE_FLAG] = "true|false", [DS_TYPE_CHOICE] = "",   [DS_TYPE_DURATION] = "DURATION",
      [DS_TYPE_NAME] = "NAME",       [DS_TYPE_DICE] = "DICE", [DS_TYPE_TEXT] = "TEXT",
      [DS_TYPE_NUMBER] = "N",
  };
  GString *values = g_string_new(kinds[field->type]);
  if (field->type == DS_TYPE_NUMBER && !field->derive && field->max < DS_MAX_NUMBER)
    g_string_printf(values, "%" G_GINT64_FORMAT "…%" G_GINT64_FORMAT, field->min, field->max);
  append_choices(values, field->choices);
  return g_string_free(values, FALSE);
}

static char *default_of(const DsField *field) {
  if (field->derive)
    return g_strdup(_("derived"));
  if (field->flags & DS_FIELD_REQUIRED)
    return g_strdup(_("required"));
  g_autofree char *fallback = ds_field_write(field, ds_field_default(field));
  return *fallback ? g_strdup_printf("[%s]", fallback) : g_strdup(_("optional"));
}

static void add_field(DsColumns *columns, const char *prefix, const DsField *field,
                      const char *suffix) {
  g_autofree char *values = values_of(field);
  g_autofree char *name = g_strconcat(prefix, field->id, suffix, NULL);
  g_autofree char *fallback = default_of(field);
  DS_COLUMNS_ADD(columns, name, fallback, _(field->label), values);
}

static void say_advice(const DsField *param, const DsState *state) {
  g_autoptr(GPtrArray) suggestions = ds_field_suggestions(param, state);
  if (!param->hint && suggestions->len == 0)
    return;
  ds_say("\n  %s: %s", param->id, _(param->hint ? param->hint : param->label));
  g_autoptr(DsColumns) columns = ds_columns_new();
  for (guint i = 0; i < suggestions->len; i++) {
    const DsSuggestion *suggestion = suggestions->pdata[i];
    g_autofree char *id = g_strconcat(suggestion->id, suggestion->subject_label ? ":…" : "", NULL);
    g_autofree char *label = ds_phrase_format(suggestion->label, DS_STYLE_PLAIN);
    DS_COLUMNS_ADD(columns, id, label);
  }
  ds_columns_say(columns, 4);
}

static void say_action(const DsSystem *system, const DsAction *action, gboolean in_full) {
  const DsField *const *params = ds_action_params(system, action);
  ds_say("\n%s · %s", action->id, _(action->label));
  if (in_full && action->hint)
    ds_say("  %s\n", _(action->hint));
  g_autoptr(DsColumns) columns = ds_columns_new();
  for (const DsField *const *param = params; *param; param++)
    add_field(columns, "", *param, "");
  ds_columns_say(columns, 2);

  g_autoptr(DsState) state = ds_state_new(system);
  for (const DsField *const *param = params; in_full && *param; param++)
    say_advice(*param, state);
}

static void say_actions(const DsSystem *system) {
  for (const DsAction *const *action = ds_system_actions(system); *action; action++)
    say_action(system, *action, FALSE);
}

static void say_facts(const DsSystem *system) {
  g_autoptr(DsColumns) columns = ds_columns_new();
  for (const DsField *field = ds_story_fields(); field->id; field++)
    add_field(columns, "", field, "");
  for (const DsField *const *field = ds_system_facts(system); *field; field++)
    add_field(columns, "", *field, "");
  for (const DsList *const *list = ds_system_lists(system); *list; list++)
    for (const DsField *column = (*list)->columns; column->id; column++)
      add_field(columns, "", column, (*list)->key ? ".NAME" : ".N");
  for (DsRecordKind kind = 0; kind < DS_N_RECORD_KINDS; kind++) {
    const DsRecordTable *table = ds_record_table(kind);
    g_autofree char *prefix = g_strconcat(table->noun, ".N.", NULL);
    for (const DsField *column = table->columns; column->id; column++)
      if (ds_records_suit(kind, system->base) && ds_record_column_suits(kind, column, system->base))
        add_field(columns, prefix, column, "");
  }
  ds_columns_say(columns, 2);
}

static void say_heading(const DsSystem *system) {
  ds_say("== %s · %s ==", system->id, _(system->label));
}

/* By its id, or else by a sheet that plays it. */
static const DsSystem *find_system(const char *name, GError **error) {
  if (ds_system_find(name, NULL) || !g_file_test(name, G_FILE_TEST_EXISTS))
    return ds_system_find(name, error);
  g_autoptr(DsSheet) sheet = ds_sheet_load(name, NULL, error);
  return sheet ? ds_sheet_state(sheet)->system : NULL;
}

/* For the system named, or else for each. */
static gboolean say_each(const char *system_id, void (*say)(const DsSystem *), GError **error) {
  const DsSystem *named[] = {system_id ? find_system(system_id, error) : NULL, NULL};
  const DsSystem *const *systems = system_id ? named : ds_systems();
  for (const DsSystem *const *system = systems; *system; system++) {
    if (system > systems)
      ds_say("%s", "");
    say_heading(*system);
    say(*system);
  }
  return *systems != NULL;
}

gboolean ds_run_actions(const DsRequest *request, GError **error) {
  if (request->n_args < 2)
    return say_each(request->args[0], say_actions, error);
  const DsSystem *system = find_system(request->args[0], error);
  const DsAction *action = system ? ds_system_find_action(system, request->args[1], error) : NULL;
  if (!action)
    return FALSE;
  say_heading(system);
  say_action(system, action, TRUE);
  return TRUE;
}

gboolean ds_run_facts(const DsRequest *request, GError **error) {
  return say_each(request->args[0], say_facts, error);
}

gboolean ds_run_systems(const DsRequest *request, GError **error) {
  g_autoptr(DsColumns) columns = ds_columns_new();
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    DS_COLUMNS_ADD(columns, (*system)->id, _((*system)->label));
    DS_COLUMNS_ADD(columns, "", _((*system)->pitch));
  }
  ds_columns_say(columns, 0);
  return TRUE;
}
