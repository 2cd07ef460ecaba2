#include "store/folder.h"
#include "store/sheet-private.h"
#include "support.h"

static void assert_refused(const DsSheet *sheet, const char *id, const char *text,
                           const char *cause) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DsSheet) copy = ds_sheet_copy(sheet);
  g_assert_false(ds_sheet_set(copy, id, text, &error));
  assert_has(error->message, cause);
  assert_same(copy, sheet);
}

static void test_records_as_facts(void) {
  g_autoptr(DsSheet) sheet =
      new_sheet("mythos", WORDS("item.Rope.quantity=2", "item.new=St. Ida’s Bell",
                                "item.last.equipped=yes", "item.3.name=Lamp", "ITEM.lamp.place=1"));
  assert_fact(sheet, "item.1.name", "Lamp");
  assert_fact(sheet, "item.ROPE.quantity", "2");
  assert_fact(sheet, "item.st. ida’s bell.equipped", "true");
  assert_fact(sheet, "item.st. ida’s bell.place", "3");
  assert_fact(sheet, "item.9.name", "");

  g_autoptr(DsSheet) lighter = edited(sheet, WORDS("item.rope="));
  assert_fact(lighter, "item.2", "St. Ida’s Bell");
  assert_fact(sheet, "item.2", "Rope");
  g_assert_true(ds_sheet_records(sheet, DS_RECORDS_SPELLS) ==
                ds_sheet_records(lighter, DS_RECORDS_SPELLS));

  assert_refused(sheet, "item.9.name", "Far", "next free place is 4");
  assert_refused(sheet, "item.rope.weight", "3", "quantity");
  assert_refused(sheet, "item.sword.quantity", "many", "many");
  assert_refused(sheet, "item.rope.place", "4", "1 to 3");
  assert_refused(sheet, "attack.axe.damage", "1d", "Damage");
  assert_refused(sheet, "skill.perceptoin", "expert", "no fact");
  assert_refused(sheet, "name", "\xff", "UTF-8");
}

static void test_list_limits(void) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", NULL);
  g_autoptr(DsRecord) record = ds_record_new(DS_RECORDS_SPELLS);
  g_autofree char *notes = g_strnfill(100000, 'x');
  g_assert_true(ds_record_set(record, "notes", notes, NULL));
  g_autoptr(GError) error = NULL;
  while (ds_sheet_splice_records(sheet, DS_RECORDS_SPELLS, 0, 0, record, &error))
    continue;
  assert_has(error->message, "at most");
  g_free(to_json(sheet));
  g_assert_true(ds_sheet_splice_records(sheet, DS_RECORDS_SPELLS, 0, 1, NULL, NULL));
}

static void test_corrections_are_journalled(void) {
  g_autoptr(DsSheet) sheet = new_sheet(
      "mythos", WORDS("name=Ada", "notes=A secret", "wis=14", "item.new=Rope", "dread=0"));
  g_assert_cmpuint(n_entries(sheet), ==, 0);
  g_autoptr(DsSheet) corrected = edited(sheet, WORDS("dread=2", "hp=4"));
  g_assert_cmpuint(n_entries(corrected), ==, 1);
  g_autofree char *text = entry_text(ds_sheet_journal(corrected));
  assert_has(text, "0 → 2");
  assert_has(text, "10 → 4");
  g_autoptr(DsEntryText) entry = ds_entry_read(ds_sheet_journal(corrected));
  g_assert_cmpstr(entry->system, ==, "mythos");
  g_assert_cmpint(ABS(entry->written - g_get_real_time()), <, G_TIME_SPAN_HOUR);
}

static gint64 modifier_of(const DsSheet *sheet, const char *action, const char *const *words) {
  g_autoptr(GError) error = NULL;
  g_autoptr(DsCall) call = ds_sheet_call(sheet, action, words, &error);
  g_assert_no_error(error);
  g_autoptr(DsPreview) preview = ds_call_preview(call, ds_sheet_state(sheet));
  return preview->modifier.number;
}

static void test_calls_name_records(void) {
  g_autoptr(DsSheet) sheet =
      new_sheet("mythos", WORDS("dex=16", "int=14", "attack.Rapier.ability=dex",
                                "attack.rapier.bonus=1", "attack.rapier.damage=1d8+@dex",
                                "skill.Piloting.ability=int", "skill.piloting.training=expert"));
  g_assert_cmpint(modifier_of(sheet, "attack", WORDS("weapon=rapier")), ==, 3 + 2 + 1);
  g_assert_cmpint(modifier_of(sheet, "attack", WORDS("weapon=1", "ability=str")), ==, 2 + 1);
  g_assert_cmpint(modifier_of(sheet, "check", WORDS("skill=piloting")), ==, 2 + 4);
  g_assert_cmpint(modifier_of(sheet, "check", WORDS("skill=stealth")), ==, 3);
  g_autoptr(DsSheet) after = played(sheet, "attack", WORDS("weapon=rapier"));
  g_autofree char *text = entry_text(ds_sheet_journal(after));
  assert_has(text, "Rapier");
  g_autoptr(GError) error = NULL;
  g_assert_null(ds_sheet_call(sheet, "attack", WORDS("weapon=axe"), &error));
  assert_has(error->message, "axe");
}

static void test_attacks_roll_in_every_system(void) {
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    g_autoptr(DsSheet) sheet =
        new_sheet((*system)->id, WORDS("attack.Club.damage=1d4", "attack.club.damage-type=blunt"));
    g_autoptr(DsSheet) after = played(sheet, "attack", WORDS("weapon=club"));
    g_autofree char *text = entry_text(ds_sheet_journal(after));
    assert_has(text, "Club");
  }
}

static void test_rests_refill_counters(void) {
  g_autoptr(DsSheet) sheet = new_sheet(
      "mythos", WORDS("counter.Ki.max=5", "counter.ki.refill=short-rest", "counter.Rage.max=3",
                      "counter.Wishes.max=3", "counter.wishes.refill=never"));
  g_autoptr(DsSheet) napped = played(sheet, "short-rest", NULL);
  assert_fact(napped, "counter.ki.left", "5");
  assert_fact(napped, "counter.rage.left", "1");
  g_autoptr(DsSheet) slept = played(sheet, "long-rest", NULL);
  assert_fact(slept, "counter.ki.left", "5");
  assert_fact(slept, "counter.rage.left", "3");
  assert_fact(slept, "counter.wishes.left", "1");
}

static void test_portrait(void) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", NULL);
  static const guint8 jpeg[] = {0xff, 0xd8, 0xff, 0xe0, 0, 4,  0, 0, 0xff, 0xc2, 0,
                                11,   8,    0,    30,   0, 20, 1, 1, 0x11, 0};
  g_autoptr(GBytes) photo = g_bytes_new_static(jpeg, sizeof jpeg);
  g_assert_true(ds_sheet_set_portrait(sheet, photo, NULL));
  g_autofree char *json = to_json(sheet);
  g_autoptr(DsSheet) read = from_json(json, NULL);
  g_assert_true(g_bytes_equal(ds_sheet_portrait(read), photo));

  GBytes *const refused[] = {
      png_header(DS_MAX_PORTRAIT_SIDE + 1, 1, 99), png_header(9, 9, DS_MAX_PORTRAIT_BYTES + 1),
      g_bytes_new_static("<svg/>", 6), g_bytes_new_static(jpeg, 12), g_bytes_new(NULL, 0)};
  for (gsize i = 0; i < G_N_ELEMENTS(refused); i++) {
    g_assert_false(ds_sheet_set_portrait(sheet, refused[i], NULL));
    g_bytes_unref(refused[i]);
  }
  assert_same(sheet, read);
  g_autoptr(DsSheet) bare = edited(sheet, WORDS("portrait="));
  g_assert_null(ds_sheet_portrait(bare));
}

static void test_phrases_survive(void) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", NULL);
  DsPhrase *list =
      ds_phrase_group(DS_PHRASE_LIST, ds_phrase_group(DS_PHRASE_STRUCK, ds_number(-18)));
  ds_phrase_add(list, ds_phrase_group(DS_PHRASE_STRONG, ds_signed(2)));
  g_autoptr(DsPhrase) title =
      DS_PHRASE("{1} {2} {3}", list, ds_duration(3600), ds_text("<b>\"{1}\"\n"));
  for (int depth = 0; depth < 100; depth++) {
    ds_sheet_add_entry(sheet, title, NULL);
    g_autofree char *json = to_json(sheet);
    g_autoptr(DsSheet) read = from_json(json, NULL);
    g_autofree char *expected = ds_phrase_format(title, DS_STYLE_PLAIN);
    g_autofree char *actual = entry_text(ds_sheet_journal(read));
    g_assert_cmpstr(actual, ==, expected);
    title = ds_phrase_group(DS_PHRASE_RUN, title);
  }
}

static void test_retyped_entry_reads_the_same(void) {
  static const char json[] = "{\"Clock\":\"28800\",\"tracker\":\"2\",\"peril\":\"0.5\",\"title\":"
                             "{\"LIST\":[{\"Signed\":\"-6\"},{\"seconds\":\"3600\"}]}}";
  g_autoptr(DsEntry) entry = ds_journal_append(NULL, json, strlen(json));
  g_autoptr(DsEntryText) text = ds_entry_read(entry);
  g_assert_cmpint(text->clock, ==, 28800);
  g_assert_cmpint(text->tracker, ==, 2);
  g_assert_cmpfloat(text->peril, ==, 0.5);
  g_autofree char *title = entry_text(entry);
  g_assert_cmpstr(title, ==, "−6, 1 hour");
}

static void test_huge_entry_is_cut(void) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", NULL);
  g_autoptr(GPtrArray) lines = ds_phrases_new();
  for (int day = 1; day <= 50000; day++)
    g_ptr_array_add(lines, DS_PHRASE("Day {1} passes.", ds_number(day)));
  ds_sheet_add_entry(sheet, lines->pdata[0], lines);
  g_autofree char *text = entry_text(ds_sheet_journal(sheet));
  g_assert_cmpuint(strlen(text), <, 300000);
  assert_has(text, "more lines");
  assert_has(text, "Day 50000");
}

static guint assert_numbered_from(const DsSheet *sheet, guint first) {
  g_autoptr(GPtrArray) entries = ds_journal_entries(ds_sheet_journal(sheet));
  for (guint i = 0; i < entries->len; i++) {
    g_autoptr(DsEntryText) text = ds_entry_read(entries->pdata[i]);
    if (ds_phrase_n_parts(text->title))
      g_assert_cmpint(((DsPhrase *)text->title->parts->pdata[0])->number, ==, first++);
  }
  return first;
}

static void test_full_journal_is_shelved(void) {
  g_autofree char *path = saved_sheet("ada.dreadsheet", "mythos", WORDS("name=Ada"));
  g_autoptr(DsSheet) base = load(path);
  g_autoptr(DsSheet) sheet = ds_sheet_copy(base);
  g_autofree char *filler = g_strnfill(100000, 'x');
  for (int i = 1; i <= 320; i++) {
    g_autoptr(DsPhrase) title = DS_PHRASE("{1} {2}", ds_number(i), ds_text(filler));
    ds_sheet_add_entry(sheet, title, NULL);
  }
  /* With nowhere to put them, the save is refused and no entry is dropped. */
  g_autofree char *own = ds_data_path(NULL, NULL);
  g_autofree char *folder = ds_data_path("journals", NULL);
  g_assert_no_errno(g_mkdir_with_parents(own, 0700));
  write_text(folder, "");
  g_assert_null(ds_sheet_save(path, base, sheet, NULL));
  g_assert_no_errno(g_unlink(folder));

  /* A save that fails afterwards, and is tried again, makes no second shelf. */
  g_assert_no_errno(g_chmod(path, 0444));
  g_assert_null(ds_sheet_save(path, base, sheet, NULL));
  g_assert_no_errno(g_chmod(path, 0644));
  g_autoptr(DsSheet) saved = ds_sheet_save(path, base, sheet, NULL);
  g_autoptr(GPtrArray) shelves = ds_folder_list(folder, NULL);
  g_assert_cmpuint(shelves->len, ==, 1);

  const char *shelf_path = ((DsFolderItem *)shelves->pdata[0])->path;
  g_autoptr(DsSheet) shelf = load(shelf_path);
  g_autoptr(DsSheet) read = load(path);
  g_assert_cmpuint(assert_numbered_from(read, assert_numbered_from(shelf, 1)), ==, 321);
  g_autofree char *note = entry_text(ds_sheet_journal(read));
  assert_has(note, strrchr(shelf_path, '/') + 1);

  /* A window that still has them all does not bring them back. */
  g_autoptr(DsSheet) later = edited(saved, WORDS("hp=3"));
  g_autoptr(DsSheet) merged = ds_sheet_save(path, saved, later, NULL);
  g_assert_cmpuint(n_entries(merged), ==, n_entries(read) + 1);
  g_autoptr(DsSheet) undone = ds_sheet_merge(later, saved, merged, NULL, NULL);
  assert_same(undone, read);
}

static void test_many_small_entries_are_shelved(void) {
  g_autoptr(DsSheet) sheet = new_sheet("mythos", NULL);
  for (int i = 0; i <= DS_MAX_JOURNAL_ENTRIES; i++)
    sheet->journal = ds_journal_append(sheet->journal, "{}", 2);
  g_autofree char *path = party_path("ada.dreadsheet");
  g_assert_true(ds_sheet_create(sheet, path, NULL));
  g_autoptr(DsSheet) read = load(path);
  g_assert_cmpuint(n_entries(read), ==, DS_MAX_JOURNAL_ENTRIES + 1 - 90000 + 1);
}

static void test_entries_note_where_the_tracker_was(void) {
  g_autoptr(DsSheet) first = new_sheet("mythos", WORDS("dread=2"));
  g_autoptr(DsSheet) second = played(first, "wait", WORDS("duration=1m"));
  g_autoptr(DsEntryText) rise = ds_entry_read(ds_sheet_journal(first));
  g_autoptr(DsEntryText) level = ds_entry_read(ds_sheet_journal(second));
  g_assert_cmpint(rise->tracker_before, ==, 0);
  g_assert_cmpint(rise->tracker, ==, 2);
  g_assert_cmpint(level->tracker_before, ==, 2);
  g_assert_cmpint(ds_entry_written(ds_sheet_journal(first)), ==, rise->written);
}

int main(int argc, char **argv) {
  start_tests(&argc, &argv);
  g_test_add_func("/sheet/records-as-facts", test_records_as_facts);
  g_test_add_func("/sheet/list-limits", test_list_limits);
  g_test_add_func("/sheet/calls-name-records", test_calls_name_records);
  g_test_add_func("/sheet/attacks-roll-in-every-system", test_attacks_roll_in_every_system);
  g_test_add_func("/sheet/rests-refill-counters", test_rests_refill_counters);
  g_test_add_func("/sheet/portrait", test_portrait);
  g_test_add_func("/journal/corrections", test_corrections_are_journalled);
  g_test_add_func("/journal/phrases-survive", test_phrases_survive);
  g_test_add_func("/journal/retyped-entry", test_retyped_entry_reads_the_same);
  g_test_add_func("/journal/huge-entry-is-cut", test_huge_entry_is_cut);
  g_test_add_func("/journal/full-is-shelved", test_full_journal_is_shelved);
  g_test_add_func("/journal/many-small-are-shelved", test_many_small_entries_are_shelved);
  g_test_add_func("/journal/tracker-before", test_entries_note_where_the_tracker_was);
  return g_test_run();
}
