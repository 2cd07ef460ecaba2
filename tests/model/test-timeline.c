#include "common.h"
#include "model/timeline.h"

static DsSheet *with_entry(const DsSheet *sheet, const char *text) {
  DsSheet *copy = ds_sheet_copy(sheet);
  g_autoptr(DsPhrase) title = ds_text(text);
  g_usleep(10);
  ds_sheet_add_entry(copy, title, NULL);
  return copy;
}

static void log_change(GString *log, guint position, guint removed, guint added) {
  g_string_append_printf(log, "@%u-%u+%u", position, removed, added);
}

static void assert_items(DsTimeline *timeline, const char *expected) {
  g_autoptr(GString) titles = g_string_new(NULL);
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(timeline)); i++) {
    g_autoptr(DsMoment) moment = g_list_model_get_item(G_LIST_MODEL(timeline), i);
    g_autoptr(DsEntryText) text = ds_entry_read(ds_moment_get_entry(moment));
    g_string_append(titles, text->title->text);
  }
  g_assert_cmpstr(titles->str, ==, expected);
}

static void test_changes(void) {
  g_autoptr(DsSheet) blank = ds_sheet_new(ds_systems()[0]);
  g_autoptr(DsSheet) a1 = with_entry(blank, "1");
  g_autoptr(DsSheet) b2 = with_entry(blank, "2");
  g_autoptr(DsSheet) a3 = with_entry(a1, "3");
  g_autoptr(DsSheet) b4 = with_entry(b2, "4");
  const struct {
    const DsSheet *sheets[2];
    const char *items, *change;
  } steps[] = {
      {{a1}, "1", "@0-0+1"},       {{a3}, "31", "@0-0+1"},      {{a3}, "31", ""},
      {{a1}, "1", "@0-1+0"},       {{a3, b2}, "321", "@0-1+3"}, {{a3, b4}, "4321", "@0-0+1"},
      {{a1, b4}, "421", "@0-2+1"},
  };

  g_autoptr(DsTimeline) timeline = g_object_new(DS_TYPE_TIMELINE, NULL);
  g_autoptr(GString) log = g_string_new(NULL);
  g_signal_connect_swapped(timeline, "items-changed", G_CALLBACK(log_change), log);
  for (gsize i = 0; i < G_N_ELEMENTS(steps); i++) {
    ds_timeline_set_sheets(timeline, steps[i].sheets, steps[i].sheets[1] ? 2 : 1);
    assert_items(timeline, steps[i].items);
    g_assert_cmpstr(log->str, ==, steps[i].change);
    g_string_truncate(log, 0);
  }
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/timeline/changes", test_changes);
  return run_tests();
}
