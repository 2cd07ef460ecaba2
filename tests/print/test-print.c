#include <locale.h>

#include "print/print.h"

#define EVERYTHING                                                                                 \
  (DS_PRINT_PARTY | DS_PRINT_SHEET | DS_PRINT_BLANK | DS_PRINT_REFERENCE | DS_PRINT_JOURNAL)

/* Fontconfig keeps its configuration for the life of the process. */
const char *__lsan_default_suppressions(void) {
  return "leak:libfontconfig";
}

static GPtrArray *one_sheet(const DsSystem *system, const char *name) {
  GPtrArray *sheets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  g_ptr_array_add(sheets, ds_sheet_new(system));
  g_assert_true(ds_sheet_set(sheets->pdata[0], "name", name, NULL));
  return sheets;
}

static void add_entries(DsSheet *sheet, const char *title, const char *line, guint count) {
  g_autoptr(DsPhrase) heading = ds_text(title);
  g_autoptr(GPtrArray) lines = ds_phrases_new();
  g_ptr_array_add(lines, ds_text(line));
  for (guint i = 0; i < count; i++)
    ds_sheet_add_entry(sheet, heading, lines);
}

static void assert_ink_within_margins(const DsPrintout *printout, DsPaper paper) {
  g_assert_cmpuint(ds_printout_n_pages(printout), >, 0);
  for (guint page = 0; page < ds_printout_n_pages(printout); page++) {
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    ds_printout_draw(printout, page, cr);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
    cairo_recording_surface_ink_extents(surface, &x, &y, &width, &height);
    /* Extents are rounded outward, and take in the width of a line. */
    const double edge = paper.margin - 3;
    g_assert_cmpfloat(width, >, 0);
    g_assert_cmpfloat(MIN(x, y), >=, edge);
    g_assert_cmpfloat(x + width, <=, paper.width - edge);
    g_assert_cmpfloat(y + height, <=, paper.height - edge);
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
  }
}

/* A printer's dialog offers far more than A4 and Letter. */
static void test_any_paper(void) {
  static const DsPaper papers[] = {{842, 595, 50}, {420, 595, 30}, {162, 459, 20}, {842, 1191, 34}};
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    g_autoptr(GPtrArray) sheets = one_sheet(*system, "Ada");
    add_entries(sheets->pdata[0], "A knock", "Nobody is there.", 3);
    for (gsize i = 0; i < G_N_ELEMENTS(papers); i++) {
      const DsPrintJob job = {sheets, "The Watch", EVERYTHING};
      g_autoptr(DsPrintout) printout = ds_printout_new(&job, papers[i]);
      assert_ink_within_margins(printout, papers[i]);
    }
  }
}

static guint journal_pages(guint n_entries) {
  g_autoptr(GPtrArray) sheets = one_sheet(ds_systems()[0], "Ada");
  add_entries(sheets->pdata[0], "A knock", "Nobody is there.", n_entries);
  const DsPrintJob job = {sheets, NULL, DS_PRINT_JOURNAL};
  g_autoptr(DsPrintout) printout = ds_printout_new(&job, DS_PAPER_A4);
  return ds_printout_n_pages(printout);
}

static void test_long_journal(void) {
  g_assert_cmpuint(journal_pages(0), ==, 1);
  const guint few = journal_pages(200);
  const guint many = journal_pages(1000);
  g_assert_cmpuint(few, >, 1);
  g_assert_cmpuint(many, >, 5 * (few - 1));
  g_assert_cmpuint(many, <=, 5 * few);
}

static void test_file_name(void) {
  g_autoptr(GPtrArray) sheets = one_sheet(ds_system_find("umbra", NULL), "AC/DC");
  const struct {
    DsPrintJob job;
    const char *name;
  } cases[] = {
      {{sheets, NULL, DS_PRINT_SHEET}, "AC-DC.pdf"},
      {{sheets, NULL, DS_PRINT_JOURNAL}, "AC-DC – Journal.pdf"},
      {{sheets, NULL, DS_PRINT_BLANK}, "Umbra Malady – Blank Sheet.pdf"},
      {{sheets, "The Watch", DS_PRINT_PARTY}, "The Watch.pdf"},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autofree char *name = ds_print_file_name(&cases[i].job);
    g_assert_cmpstr(name, ==, cases[i].name);
  }
}

static void test_markdown(void) {
  g_autoptr(GPtrArray) sheets = one_sheet(ds_systems()[0], "*Ada*");
  add_entries(sheets->pdata[0], "A knock", "Nobody\nis _there_", 1);
  g_autofree char *markdown = ds_print_markdown(&(DsPrintJob){sheets, NULL, DS_PRINT_JOURNAL});
  g_assert_true(g_str_has_prefix(markdown, "# \\*Ada\\*\n\n## "));
  g_assert_nonnull(strstr(markdown, "\n\n**A knock** · Day 1"));
  g_assert_true(g_str_has_suffix(markdown, "\n- Nobody is \\_there\\_\n"));
}

int main(int argc, char **argv) {
  setlocale(LC_ALL, "");
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/print/any-paper", test_any_paper);
  g_test_add_func("/print/long-journal", test_long_journal);
  g_test_add_func("/print/file-name", test_file_name);
  g_test_add_func("/print/markdown", test_markdown);
  return g_test_run();
}
