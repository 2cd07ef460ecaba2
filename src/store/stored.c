/* Which parts of the rules' state a sheet keeps, as its file and merging both see them. */
#include "store/sheet-private.h"

GPtrArray *ds_stored_facts(const DsSystem *system) {
  GPtrArray *facts = g_ptr_array_new();
  for (const DsField *const *fact = ds_system_facts(system); *fact; fact++)
    if (!(*fact)->derive)
      g_ptr_array_add(facts, (gpointer)*fact);
  return facts;
}

GPtrArray *ds_stored_cells(const DsList *list) {
  GPtrArray *cells = g_ptr_array_new();
  if (list->key)
    g_ptr_array_add(cells, (gpointer)list->key);
  for (const DsField *column = list->columns; column->id; column++)
    if (!column->derive)
      g_ptr_array_add(cells, (gpointer)column);
  return cells;
}

char *ds_system_place(const DsSystem *system, const char *section) {
  return g_strconcat(section, "/", system->id, NULL);
}

char *ds_row_place(const DsList *list, const DsState *state, int index) {
  const DsField *first = list->key ? list->key : list->columns;
  const DsValue name = ds_field_load(first, ds_list_row(list, state, index));
  int namesakes = 0;
  for (int i = 0; !list->key && i < index; i++)
    namesakes += ds_value_equal(name, ds_field_load(first, ds_list_row(list, state, i)));
  g_autofree char *text = ds_field_write(first, name);
  return g_strdup_printf("row/%s/%d/%s", list->id, namesakes, text);
}
