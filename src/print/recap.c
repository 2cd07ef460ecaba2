#include "print/recap.h"

#include "print/pages.h"
#include "store/text.h"

/* An evening's play that runs past midnight is still that evening's. */
#define NIGHT_HOURS 5

static void clear_entry(gpointer data) {
  g_free(((DsRecapEntry *)data)->date);
}

static void add_journal(GArray *recap, const DsSheet *sheet, guint n_newest) {
  const DsEntry *entry = ds_sheet_journal(sheet);
  const guint first = recap->len;
  g_array_set_size(recap, first + MIN(ds_entry_count(entry), n_newest));
  /* A journal keeps its order even if the computer's clock was once put back. */
  gint64 later = G_MAXINT64;
  for (guint i = recap->len; i > first; entry = ds_entry_previous(entry)) {
    const gint64 written = ds_entry_written(entry);
    later = MIN(later, written);
    g_array_index(recap, DsRecapEntry, --i) = (DsRecapEntry){sheet, entry, later};
  }
}

static int by_time(gconstpointer a, gconstpointer b) {
  const gint64 first = ((const DsRecapEntry *)a)->written;
  const gint64 second = ((const DsRecapEntry *)b)->written;
  return (first > second) - (first < second);
}

static void mark_dates(GArray *recap) {
  g_autoptr(GTimeZone) zone = g_time_zone_new_local();
  int last_day = 0;
  for (guint i = 0; i < recap->len; i++) {
    DsRecapEntry *entry = &g_array_index(recap, DsRecapEntry, i);
    g_autoptr(GDateTime) utc = g_date_time_new_from_unix_utc(entry->written / G_USEC_PER_SEC);
    g_autoptr(GDateTime) time = utc ? g_date_time_to_timezone(utc, zone) : NULL;
    g_autoptr(GDateTime) evening = time ? g_date_time_add_hours(time, -NIGHT_HOURS) : NULL;
    if (!evening)
      continue;
    const int day = g_date_time_get_year(evening) * 366 + g_date_time_get_day_of_year(evening);
    if (day != last_day)
      /* Translators: a date, as "Friday 13 March 2026"; see g_date_time_format(). */
      entry->date = g_date_time_format(time, _("%A %-d %B %Y"));
    last_day = day;
  }
}

GArray *ds_recap_new(const DsPrintJob *job, guint n_newest) {
  GArray *recap = g_array_new(FALSE, TRUE, sizeof(DsRecapEntry));
  g_array_set_clear_func(recap, clear_entry);
  for (guint i = 0; i < job->sheets->len; i++)
    add_journal(recap, job->sheets->pdata[i], n_newest);
  g_array_sort(recap, by_time);
  g_array_remove_range(recap, 0, recap->len - MIN(recap->len, n_newest));
  mark_dates(recap);
  return recap;
}

DsPhrase *ds_recap_title(const DsPrintJob *job, const DsRecapEntry *entry,
                         const DsEntryText *text) {
  DsPhrase *title = ds_phrase_copy(text->title);
  if (job->sheets->len == 1)
    return title;
  g_autofree char *name = ds_text_shorten(ds_sheet_title(entry->sheet), 200);
  return ds_words_join(ds_text(name), " · ", title);
}

/* Takes `words`, and keeps them to one line, which is all that a heading or an item may have. */
static void append_line(GString *markdown, const char *prefix, DsPhrase *words) {
  g_autofree char *text = ds_phrase_format(words, DS_STYLE_MARKDOWN);
  ds_phrase_free(words);
  g_string_append(markdown, prefix);
  g_string_append(markdown, g_strdelimit(text, "\r\n", ' '));
  g_string_append_c(markdown, '\n');
}

char *ds_print_markdown(const DsPrintJob *job) {
  GString *markdown = g_string_new(NULL);
  g_autofree char *name = ds_print_job_name(job);
  append_line(markdown, "# ", ds_text(name));
  g_autoptr(GArray) recap = ds_recap_new(job, DS_WHOLE_JOURNAL);
  for (guint i = 0; i < recap->len; i++) {
    const DsRecapEntry *entry = &g_array_index(recap, DsRecapEntry, i);
    g_autoptr(DsEntryText) text = ds_entry_read(entry->entry);
    const GPtrArray *lines = text->lines;
    if (entry->date)
      append_line(markdown, "\n## ", ds_text(entry->date));
    append_line(markdown, "\n",
                ds_words_join(ds_phrase_group(DS_PHRASE_STRONG, ds_recap_title(job, entry, text)),
                              " · ", ds_game_time(text->clock)));
    for (guint line = 0; lines && line < lines->len; line++)
      append_line(markdown, "- ", ds_phrase_copy(lines->pdata[line]));
  }
  return g_string_free(markdown, FALSE);
}
