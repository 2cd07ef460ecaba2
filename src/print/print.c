#include "print/print.h"

#include <cairo-pdf.h>
#include <langinfo.h>

#include "print/pages.h"
#include "store/disk.h"

#define LETTER_WIDTH_MM 216

typedef struct {
  const DsBooklet *booklet;
  guint index;
} Page;

struct DsPrintout {
  PangoContext *context;
  GPtrArray *booklets;
  GArray *pages; /* Page */
};

DsPaper ds_paper_default(void) {
  /* glibc gives this number in the place of a string. */
  const union {
    const char *text;
    unsigned number;
  } width = {nl_langinfo(_NL_PAPER_WIDTH)};
  return width.number == LETTER_WIDTH_MM ? DS_PAPER_LETTER : DS_PAPER_A4;
}

/* A sheet with nothing but the system and house rules of `sheet`. */
static DsSheet *rules_of(const DsSheet *sheet) {
  const DsState *state = ds_sheet_state(sheet);
  DsSheet *bare = ds_sheet_new(state->system);
  for (const DsField *const *rule = ds_system_facts(state->system); *rule; rule++) {
    if (!((*rule)->flags & DS_FIELD_HOUSE_RULE))
      continue;
    g_autofree char *text = ds_field_write(*rule, ds_field_load(*rule, state));
    ds_sheet_set(bare, (*rule)->id, text, NULL);
  }
  return bare;
}

static gboolean same_rules(gconstpointer a, gconstpointer b) {
  return ds_state_equal(ds_sheet_state(a), ds_sheet_state(b));
}

/* DsSheet: a bare one for each system and set of house rules in the job. */
static GPtrArray *distinct_rules(const DsPrintJob *job) {
  GPtrArray *all = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  for (guint i = 0; i < job->sheets->len; i++) {
    g_autoptr(DsSheet) bare = rules_of(job->sheets->pdata[i]);
    if (!g_ptr_array_find_with_equal_func(all, bare, same_rules, NULL))
      g_ptr_array_add(all, g_steal_pointer(&bare));
  }
  return all;
}

static void add_booklet(DsPrintout *printout, DsBooklet *booklet) {
  ds_booklet_finish(booklet);
  g_ptr_array_add(printout->booklets, booklet);
  for (guint i = 0; i < booklet->pages->len; i++) {
    const Page page = {booklet, i};
    g_array_append_val(printout->pages, page);
  }
}

DsPrintout *ds_printout_new(const DsPrintJob *job, DsPaper paper) {
  DsPrintout *printout = g_new0(DsPrintout, 1);
  PangoContext *context = printout->context = ds_text_context_new();
  printout->booklets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_booklet_free);
  printout->pages = g_array_new(FALSE, FALSE, sizeof(Page));
  g_autoptr(GPtrArray) rules = distinct_rules(job);

  if (job->parts & DS_PRINT_PARTY)
    add_booklet(printout, ds_lay_out_party(context, paper, job));
  for (guint i = 0; job->parts & DS_PRINT_SHEET && i < job->sheets->len; i++)
    add_booklet(printout, ds_lay_out_sheet(context, paper, job->sheets->pdata[i], FALSE));
  for (guint i = 0; job->parts & DS_PRINT_BLANK && i < rules->len; i++)
    add_booklet(printout, ds_lay_out_sheet(context, paper, rules->pdata[i], TRUE));
  for (guint i = 0; job->parts & DS_PRINT_REFERENCE && i < rules->len; i++)
    add_booklet(printout, ds_lay_out_reference(context, paper, rules->pdata[i]));
  if (job->parts & DS_PRINT_JOURNAL)
    add_booklet(printout, ds_lay_out_journal(context, paper, job));
  return printout;
}

guint ds_printout_n_pages(const DsPrintout *printout) {
  return printout->pages->len;
}

void ds_printout_draw(const DsPrintout *printout, guint page, cairo_t *cr) {
  const Page *place = &g_array_index(printout->pages, Page, page);
  ds_booklet_draw(place->booklet, place->index, cr);
}

void ds_printout_free(DsPrintout *printout) {
  g_array_unref(printout->pages);
  g_ptr_array_unref(printout->booklets);
  ds_text_context_free(printout->context);
  g_free(printout);
}

static cairo_status_t collect(void *pdf, const unsigned char *data, unsigned length) {
  g_byte_array_append(pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

gboolean ds_print_pdf(const DsPrintJob *job, DsPaper paper, const char *path, GError **error) {
  g_autoptr(DsPrintout) printout = ds_printout_new(job, paper);
  g_autofree char *title = ds_print_title(job);
  GByteArray *pdf = g_byte_array_new();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(collect, pdf, paper.width, paper.height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATOR, "Dreadsheet");
  cairo_t *cr = cairo_create(surface);
  for (guint i = 0; i < ds_printout_n_pages(printout); i++) {
    ds_printout_draw(printout, i, cr);
    cairo_show_page(cr);
  }
  cairo_surface_finish(surface);
  const cairo_status_t status = cairo_status(cr) ? cairo_status(cr) : cairo_surface_status(surface);
  cairo_destroy(cr);
  cairo_surface_destroy(surface);

  g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(pdf);
  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error(error, G_FILE_ERROR, G_FILE_ERROR_FAILED, _("The pages could not be drawn: %s"),
                cairo_status_to_string(status));
    return FALSE;
  }
  return ds_disk_write(path, bytes, error);
}

char *ds_print_job_name(const DsPrintJob *job) {
  if (job->party)
    return g_strdup(job->party);
  return g_strdup(job->sheets->len == 1 ? ds_sheet_title(job->sheets->pdata[0]) : _("The Party"));
}

char *ds_print_title(const DsPrintJob *job) {
  const gboolean of_system = !(job->parts & ~(DS_PRINT_BLANK | DS_PRINT_REFERENCE)) && !job->party;
  g_autofree char *whole = of_system
                               ? g_strdup(_(ds_sheet_state(job->sheets->pdata[0])->system->label))
                               : ds_print_job_name(job);
  g_autofree char *name = ds_name_in_brief(whole, 200);
  const char *kind = job->parts == DS_PRINT_BLANK       ? _("Blank Sheet")
                     : job->parts == DS_PRINT_REFERENCE ? _("Rules Reference")
                     : job->parts == DS_PRINT_JOURNAL   ? _("Journal")
                                                        : NULL;
  return kind ? g_strconcat(name, " – ", kind, NULL) : g_steal_pointer(&name);
}

char *ds_print_file_name(const DsPrintJob *job) {
  g_autofree char *title = ds_print_title(job);
  return ds_file_name_for(title, ".pdf");
}
