/* The list of systems, and the tables that their parts add up to. */
#include "rules/system.h"

extern const DsSystem ds_mythos, ds_umbra, ds_sanity, ds_planar, ds_nightlands;

static const DsSystem *const systems[] = {
    &ds_mythos, &ds_umbra, &ds_sanity, &ds_planar, &ds_nightlands, NULL,
};

typedef struct {
  GPtrArray *facts, *lists, *actions;
  GHashTable *params; /* DsAction to an array of DsField */
} Tables;

/* Fields and actions both begin with their id. */
G_STATIC_ASSERT(offsetof(DsField, id) == 0 && offsetof(DsAction, id) == 0);

static gboolean same_id(gconstpointer a, gconstpointer b) {
  return g_str_equal(*(const char *const *)a, *(const char *const *)b);
}

static void add_or_replace(GPtrArray *table, gconstpointer entry) {
  guint index;
  if (g_ptr_array_find_with_equal_func(table, entry, same_id, &index))
    table->pdata[index] = (gpointer)entry;
  else
    g_ptr_array_add(table, (gpointer)entry);
}

static GPtrArray *table_new(void) {
  return g_ptr_array_new_null_terminated(1, NULL, TRUE);
}

static int main_params_first(gconstpointer a, gconstpointer b) {
  const DsField *first = *(const DsField *const *)a, *second = *(const DsField *const *)b;
  const DsFieldFlags aside = DS_FIELD_FOLDED | DS_FIELD_HIDDEN;
  return (int)(first->flags & aside) - (int)(second->flags & aside);
}

static gboolean extends(const DsExtraParam *extra, const DsAction *action) {
  if (!extra->action)
    return action->has_test;
  /* Days passing take whatever their long rests do (G9). */
  return g_str_equal(extra->action, action->id) ||
         (g_str_equal(extra->action, "long-rest") && g_str_equal(action->id, "pass-days"));
}

static GPtrArray *gather_params(const DsSystem *system, const DsAction *action) {
  GPtrArray *params = table_new();
  for (const DsField *const *param = action->params; param && *param; param++)
    g_ptr_array_add(params, (gpointer)*param);
  for (const DsPart *const *part = system->parts; *part; part++)
    for (const DsExtraParam *extra = (*part)->extra_params; extra && extra->param; extra++)
      if (extends(extra, action))
        add_or_replace(params, extra->param);
  g_ptr_array_sort(params, main_params_first);
  return params;
}

static Tables *gather(const DsSystem *system) {
  Tables *tables = g_new(Tables, 1);
  *tables = (Tables){table_new(), table_new(), table_new(), g_hash_table_new(NULL, NULL)};
  for (const DsPart *const *part = system->parts; *part; part++) {
    for (const DsField *fact = (*part)->facts; fact && fact->id; fact++)
      g_ptr_array_add(tables->facts, (gpointer)fact);
    for (const DsList *const *list = (*part)->lists; list && *list; list++)
      g_ptr_array_add(tables->lists, (gpointer)*list);
    for (const DsAction *action = (*part)->actions; action && action->id; action++)
      add_or_replace(tables->actions, action);
  }
  for (guint i = 0; i < tables->actions->len; i++)
    g_hash_table_insert(tables->params, tables->actions->pdata[i],
                        gather_params(system, tables->actions->pdata[i]));
  return tables;
}

static const Tables *tables_of(const DsSystem *system) {
  static Tables *tables[G_N_ELEMENTS(systems)];
  gsize index = 0;
  while (systems[index] != system)
    index++;
  if (g_once_init_enter(&tables[index]))
    g_once_init_leave(&tables[index], gather(system));
  return tables[index];
}

const DsSystem *const *ds_systems(void) {
  return systems;
}

const DsField *const *ds_system_facts(const DsSystem *system) {
  return (const DsField *const *)tables_of(system)->facts->pdata;
}

const DsList *const *ds_system_lists(const DsSystem *system) {
  return (const DsList *const *)tables_of(system)->lists->pdata;
}

const DsAction *const *ds_system_actions(const DsSystem *system) {
  return (const DsAction *const *)tables_of(system)->actions->pdata;
}

const DsField *const *ds_action_params(const DsSystem *system, const DsAction *action) {
  const GPtrArray *params = g_hash_table_lookup(tables_of(system)->params, action);
  return (const DsField *const *)params->pdata;
}

const DsSystem *ds_system_find(const char *id, GError **error) {
  g_autofree char *wanted = g_strstrip(g_utf8_make_valid(id, -1));
  for (const DsSystem *const *system = systems; *system; system++)
    if (g_ascii_strcasecmp(wanted, (*system)->id) == 0)
      return *system;

  DsPhrase *known = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (const DsSystem *const *system = systems; *system; system++)
    ds_phrase_add(known, ds_text((*system)->id));
  ds_fail(error, DS_RULES_ERROR_UNKNOWN,
          DS_PHRASE("There is no system “{1}”. The systems are {2}.", ds_text(wanted), known));
  return NULL;
}

const DsAction *ds_system_find_action(const DsSystem *system, const char *id, GError **error) {
  g_autofree char *wanted = g_strstrip(g_utf8_make_valid(id, -1));
  for (const DsAction *const *action = ds_system_actions(system); *action; action++)
    if (g_ascii_strcasecmp(wanted, (*action)->id) == 0)
      return *action;
  if (!error)
    return NULL;

  DsPhrase *known = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (const DsAction *const *action = ds_system_actions(system); *action; action++)
    ds_phrase_add(known, ds_text((*action)->id));
  ds_fail(error, DS_RULES_ERROR_UNKNOWN,
          DS_PHRASE("{1} has no action “{2}”. Its actions are {3}.", ds_term(system->label),
                    ds_text(wanted), known));
  return NULL;
}

gboolean ds_system_owns(const DsSystem *system, const DsField *fact) {
  for (const DsField *own = system->own->facts; own && own->id; own++)
    if (own == fact)
      return TRUE;
  return FALSE;
}

GPtrArray *ds_system_family(const DsSystem *system, const char *prefix) {
  GPtrArray *family = g_ptr_array_new();
  for (const DsField *const *fact = ds_system_facts(system); *fact; fact++)
    if (g_str_has_prefix((*fact)->id, prefix))
      g_ptr_array_add(family, (gpointer)*fact);
  return family;
}

static int compare_labels(gconstpointer a, gconstpointer b) {
  return g_utf8_collate(_((*(const DsField *const *)a)->label),
                        _((*(const DsField *const *)b)->label));
}

void ds_fields_sort_by_label(GPtrArray *fields) {
  g_ptr_array_sort(fields, compare_labels);
}
