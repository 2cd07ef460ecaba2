/* Merging the rules' lists and the sheet's records, row by row and cell by cell. */
#include "store/merge-private.h"
#include "store/rows.h"
#include "store/text.h"

#define LONGEST_CELL_SHOWN 80

typedef struct {
  const char *id, *label;
  GPtrArray *fields;
  guint capacity;
  gboolean renames;
  DsRow blank;                 /* stands for the base of a row that both sides added */
  GPtrArray *rows[DS_N_SIDES]; /* DsRow */
} Table;

/* One thing, as each side has it or lacks it. */
typedef struct {
  const DsRow *rows[DS_N_SIDES];
  guint number; /* names its clashes, whichever order is chosen */
  GList *link;  /* its place in the merged order */
} Slot;

typedef struct {
  GPtrArray *all;
  GPtrArray *of[DS_N_SIDES]; /* in each side's order */
} Slots;

static void table_clear(Table *table) {
  g_ptr_array_unref(table->fields);
  for (int side = 0; side < DS_N_SIDES; side++)
    g_ptr_array_unref(table->rows[side]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

static void slots_clear(Slots *slots) {
  g_ptr_array_unref(slots->all);
  for (int side = 0; side < DS_N_SIDES; side++)
    g_ptr_array_unref(slots->of[side]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Slots, slots_clear)

static Table table_new(const char *id, const char *label, GPtrArray *fields, guint capacity) {
  g_assert(fields->len <= DS_MAX_CELLS);
  Table table = {id, label, fields, capacity};
  for (guint i = 0; i < fields->len; i++) {
    const DsField *field = fields->pdata[i];
    table.blank.cells[i] =
        field->type == DS_TYPE_TEXT ? DS_TEXT_VALUE("") : ds_field_default(field);
  }
  for (int side = 0; side < DS_N_SIDES; side++)
    table.rows[side] = g_ptr_array_new_with_free_func(g_free);
  return table;
}

static DsRow *add_row(GPtrArray *rows) {
  g_ptr_array_add(rows, g_new0(DsRow, 1));
  return rows->pdata[rows->len - 1];
}

static Slot *add_slot(Slots *slots) {
  const Slot slot = {.number = slots->all->len + 1};
  g_ptr_array_add(slots->all, g_memdup2(&slot, sizeof slot));
  return slots->all->pdata[slots->all->len - 1];
}

static void fill_slot(Slots *slots, const Table *table, int side, guint index, Slot *slot) {
  slot->rows[side] = table->rows[side]->pdata[index];
  slots->of[side]->pdata[index] = slot;
}

/* Puts a side's rows that are still loose into the slots whose rows on `other` they match. */
static void match_slots(Slots *slots, const Table *table, int side, int other) {
  g_autoptr(GPtrArray) open = g_ptr_array_new();
  g_autoptr(GPtrArray) before = g_ptr_array_new();
  for (guint i = 0; i < slots->of[other]->len; i++) {
    Slot *slot = slots->of[other]->pdata[i];
    if (other == DS_ANCESTOR || !slot->rows[DS_ANCESTOR]) {
      g_ptr_array_add(open, slot);
      g_ptr_array_add(before, (gpointer)slot->rows[other]);
    }
  }
  g_autoptr(GPtrArray) loose = g_ptr_array_new();
  for (guint i = 0; i < slots->of[side]->len; i++)
    if (!slots->of[side]->pdata[i])
      g_ptr_array_add(loose, table->rows[side]->pdata[i]);

  g_autofree int *was = ds_rows_match(before, loose, table->renames && other == DS_ANCESTOR);
  for (guint i = 0, next = 0; i < slots->of[side]->len; i++)
    if (!slots->of[side]->pdata[i] && was[next++] >= 0)
      fill_slot(slots, table, side, i, open->pdata[was[next - 1]]);
}

static Slots find_slots(const Table *table) {
  Slots slots = {g_ptr_array_new_with_free_func(g_free)};
  for (int side = 0; side < DS_N_SIDES; side++) {
    slots.of[side] = g_ptr_array_new();
    g_ptr_array_set_size(slots.of[side], (int)table->rows[side]->len);
    for (int other = 0; other < side; other++)
      match_slots(&slots, table, side, other);
    for (guint i = 0; i < slots.of[side]->len; i++)
      if (!slots.of[side]->pdata[i])
        fill_slot(&slots, table, side, i, add_slot(&slots));
  }
  return slots;
}

static DsPhrase *describe_name(const Table *table, const DsRow *row) {
  const DsValue name = row->cells[0];
  return name.text && !*name.text ? DS_PHRASE("Unnamed")
                                  : ds_field_describe(table->fields->pdata[0], name);
}

/* Its name, and each cell that is not as it is in `usual`. */
static DsPhrase *describe_row(const Table *table, const DsRow *row, const DsRow *usual) {
  if (!row)
    return DS_PHRASE("Not there");
  DsPhrase *list = ds_phrase_group(DS_PHRASE_LIST, describe_name(table, row));
  for (guint i = 1; i < table->fields->len; i++) {
    const DsField *field = table->fields->pdata[i];
    if (ds_value_equal(row->cells[i], usual->cells[i]))
      continue;
    g_autofree char *text = field->type == DS_TYPE_TEXT
                                ? ds_text_shorten(row->cells[i].text, LONGEST_CELL_SHOWN)
                                : NULL;
    ds_phrase_add(list, DS_PHRASE("{1}: {2}", ds_term(field->label),
                                  text ? ds_text(text) : ds_field_describe(field, row->cells[i])));
  }
  return list;
}

/* The rows that all three sides have, in one side's order. */
static GPtrArray *common_order(const Slots *slots, int side) {
  GPtrArray *order = g_ptr_array_new();
  for (guint i = 0; i < slots->of[side]->len; i++) {
    Slot *slot = slots->of[side]->pdata[i];
    if (slot->rows[DS_ANCESTOR] && slot->rows[DS_OURS] && slot->rows[DS_THEIRS])
      g_ptr_array_add(order, slot);
  }
  return order;
}

static gboolean same_order(const Slots *slots, int side, int other) {
  g_autoptr(GPtrArray) a = common_order(slots, side);
  g_autoptr(GPtrArray) b = common_order(slots, other);
  return !a->len || memcmp(a->pdata, b->pdata, a->len * sizeof *a->pdata) == 0;
}

static DsPhrase *describe_names(const Table *table, int side) {
  DsPhrase *names = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (guint i = 0; i < table->rows[side]->len; i++)
    ds_phrase_add(names, describe_name(table, table->rows[side]->pdata[i]));
  return names;
}

static int ask_for_side(DsMerge *merge, const Table *table, const char *about, DsPhrase *label) {
  g_autofree char *id = g_strconcat(table->id, ".", about, NULL);
  const DsPick pick = ds_merge_clash(merge, id, label, describe_names(table, DS_OURS),
                                     describe_names(table, DS_THEIRS));
  return pick == DS_PICK_THEIRS ? DS_THEIRS : DS_OURS;
}

static int leading_side(DsMerge *merge, const Table *table, const Slots *slots) {
  const DsPick pick = ds_merge_pick(merge, same_order(slots, DS_OURS, DS_THEIRS),
                                    same_order(slots, DS_OURS, DS_ANCESTOR),
                                    same_order(slots, DS_THEIRS, DS_ANCESTOR));
  if (pick == DS_PICK_CLASH)
    return ask_for_side(merge, table, "order", DS_PHRASE("Order of {1}", ds_term(table->label)));
  return pick == DS_PICK_THEIRS ? DS_THEIRS : DS_OURS;
}

/* One side's order, with what only the other has after the row that it followed there. */
static void order_slots(const Slots *slots, int leader, GQueue *order) {
  for (guint i = 0; i < slots->of[leader]->len; i++) {
    Slot *slot = slots->of[leader]->pdata[i];
    g_queue_push_tail(order, slot);
    slot->link = order->tail;
  }
  const GPtrArray *others = slots->of[leader == DS_OURS ? DS_THEIRS : DS_OURS];
  GList *above = NULL;
  for (guint i = 0; i < others->len; i++) {
    Slot *slot = others->pdata[i];
    if (!slot->link) {
      g_queue_insert_after(order, above, slot);
      slot->link = above ? above->next : order->head;
    }
    above = slot->link;
  }
}

static void merge_cells(DsMerge *merge, const Table *table, const Slot *slot, const char *id,
                        DsRow *row) {
  const DsRow *sides[] = {slot->rows[DS_ANCESTOR] ? slot->rows[DS_ANCESTOR] : &table->blank,
                          slot->rows[DS_OURS], slot->rows[DS_THEIRS]};
  g_autoptr(DsPhrase) owner = describe_name(table, sides[DS_OURS]);
  for (guint i = 0; i < table->fields->len; i++) {
    const DsValue values[] = {sides[0]->cells[i], sides[1]->cells[i], sides[2]->cells[i]};
    row->cells[i] = ds_merge_value(merge, id, owner, table->fields->pdata[i], values);
  }
  row->unknown = ds_merge_unknown(
      merge, id, owner, (const char *[]){sides[0]->unknown, sides[1]->unknown, sides[2]->unknown});
}

static void merge_slot(DsMerge *merge, const Table *table, const Slot *slot, GPtrArray *merged) {
  const DsRow *base = slot->rows[DS_ANCESTOR], *ours = slot->rows[DS_OURS],
              *theirs = slot->rows[DS_THEIRS];
  DsPick pick = ds_merge_pick(merge, ds_row_equal(ours, theirs), ds_row_equal(ours, base),
                              ds_row_equal(theirs, base));
  if (pick == DS_PICK_CLASH) {
    g_autofree char *id = g_strdup_printf("%s.%u", table->id, slot->number);
    if (ours && theirs) {
      merge_cells(merge, table, slot, id, add_row(merged));
      return;
    }
    const DsRow *usual = base && !merge->comparing ? base : &table->blank;
    pick = ds_merge_clash(merge, id, ds_term(table->label), describe_row(table, ours, usual),
                          describe_row(table, theirs, usual));
  }
  const DsRow *kept = pick == DS_PICK_THEIRS ? theirs : ours;
  if (kept)
    *add_row(merged) = *kept;
}

/* DsRow, borrowing from the table's. */
static GPtrArray *merge_table(DsMerge *merge, const Table *table) {
  g_auto(Slots) slots = find_slots(table);
  g_auto(GQueue) order = G_QUEUE_INIT;
  order_slots(&slots, leading_side(merge, table, &slots), &order);

  g_autoptr(GPtrArray) merged = g_ptr_array_new_with_free_func(g_free);
  for (const GList *link = order.head; link; link = link->next)
    merge_slot(merge, table, link->data, merged);
  if (merged->len <= table->capacity)
    return g_steal_pointer(&merged);
  return g_ptr_array_ref(table->rows[ask_for_side(merge, table, "all", ds_term(table->label))]);
}

static DsRecord *record_for(const DsRow *row, DsRecordKind kind) {
  if (row->record)
    return ds_record_ref(row->record);
  DsRecord *record = ds_record_new(kind);
  const DsField *columns = ds_record_table(kind)->columns;
  for (int i = 0; columns[i].id; i++)
    ds_record_store(record, &columns[i], row->cells[i]);
  record->unknown = g_strdup(row->unknown);
  return record;
}

void ds_merge_records(DsMerge *merge, DsRecordKind kind) {
  const GPtrArray *lists[DS_N_SIDES];
  for (int side = 0; side < DS_N_SIDES; side++)
    lists[side] = merge->sides[side]->records[kind];
  const DsPick pick =
      ds_merge_pick(merge, lists[DS_OURS] == lists[DS_THEIRS], lists[DS_OURS] == lists[DS_ANCESTOR],
                    lists[DS_THEIRS] == lists[DS_ANCESTOR]);
  if (pick != DS_PICK_CLASH) {
    ds_sheet_put_records(merge->merged, kind, lists[pick == DS_PICK_THEIRS ? DS_THEIRS : DS_OURS]);
    return;
  }

  const DsRecordTable *about = ds_record_table(kind);
  GPtrArray *fields = g_ptr_array_new();
  for (const DsField *column = about->columns; column->id; column++)
    g_ptr_array_add(fields, (gpointer)column);
  g_auto(Table) table = table_new(about->id, about->label, fields, DS_MAX_RECORDS);
  table.renames = TRUE;
  for (int side = 0; side < DS_N_SIDES; side++) {
    for (guint i = 0; i < lists[side]->len; i++) {
      DsRow *row = add_row(table.rows[side]);
      row->record = lists[side]->pdata[i];
      row->unknown = row->record->unknown;
      memcpy(row->cells, row->record->cells, sizeof row->record->cells);
    }
  }

  g_autoptr(GPtrArray) rows = merge_table(merge, &table);
  g_autoptr(GPtrArray) records = ds_records_new(rows->len);
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add(records, record_for(rows->pdata[i], kind));
  ds_sheet_put_records(merge->merged, kind, records);
}

void ds_merge_list(DsMerge *merge, const DsList *list, const DsSheet *const *sheets) {
  g_auto(Table) table = table_new(list->id, list->label, ds_stored_cells(list), list->capacity);
  const GPtrArray *fields = table.fields;
  for (int side = 0; side < DS_N_SIDES; side++) {
    for (int i = 0; sheets[side] && i < ds_list_length(list, sheets[side]->state); i++) {
      DsRow *row = add_row(table.rows[side]);
      for (guint cell = 0; cell < fields->len; cell++)
        row->cells[cell] =
            ds_field_load(fields->pdata[cell], ds_list_row(list, sheets[side]->state, i));
      g_autofree char *place = ds_row_place(list, sheets[side]->state, i);
      row->unknown = g_hash_table_lookup(sheets[side]->unknown, place);
    }
  }

  g_autoptr(GPtrArray) rows = merge_table(merge, &table);
  DsState *state = merge->merged->state;
  for (guint i = 0; i < rows->len; i++) {
    const DsRow *row = rows->pdata[i];
    gpointer stored = ds_list_append(list, state);
    for (guint cell = 0; cell < fields->len; cell++)
      ds_field_store(fields->pdata[cell], stored, row->cells[cell]);
    if (row->unknown)
      g_hash_table_insert(merge->merged->unknown, ds_row_place(list, state, (int)i),
                          g_strdup(row->unknown));
  }
}
