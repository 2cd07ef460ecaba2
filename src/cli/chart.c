#include "cli/chart.h"

#include <math.h>

#include "cli/output.h"
#include "odds/odds.h"

#define MAX_BARS 40
#define BAR_WIDTH 36
/* At each end of a long chart, less than this is gathered into one bar. */
#define RARE_END 0.001

static char *bar_of(double share) {
  static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  const long length = MAX(1, lround(share * BAR_WIDTH * 8));
  GString *bar = g_string_new(NULL);
  for (long i = 0; i < length / 8; i++)
    g_string_append(bar, "█");
  return g_string_free(g_string_append(bar, eighths[length % 8]), FALSE);
}

/* Only what cannot be otherwise is shown as certain. */
static char *percentage(double chance, gboolean certain) {
  g_autofree char *text = ds_chance_format(certain ? 1 : MIN(chance, nextafter(1, 0)));
  return g_strdup_printf("%*s%s", (int)MAX(0, 4 - g_utf8_strlen(text, -1)), "", text);
}

static void say_bars(const char *const *labels, const double *chances, gsize n_bars,
                     gboolean with_at_least) {
  g_autofree double *at_least = g_new0(double, n_bars + 1);
  double tallest = 0;
  for (gsize i = n_bars; i-- > 0;) {
    tallest = MAX(tallest, chances[i]);
    at_least[i] = at_least[i + 1] + chances[i];
  }
  g_autoptr(DsColumns) columns = ds_columns_new();
  if (with_at_least)
    DS_COLUMNS_ADD(columns, _("Total"), _("At least"), _("Chance"));
  for (gsize i = 0; i < n_bars; i++) {
    g_autofree char *chance = percentage(chances[i], n_bars == 1 && chances[i] >= 1);
    g_autofree char *or_more = percentage(at_least[i], i == 0);
    g_autofree char *bar = bar_of(chances[i] / tallest);
    if (with_at_least)
      DS_COLUMNS_ADD(columns, labels[i], or_more, chance, bar);
    else
      DS_COLUMNS_ADD(columns, labels[i], chance, bar);
  }
  ds_columns_say(columns, with_at_least ? 2 : 4);
}

void ds_chart_bars(const char *const *labels, const double *chances, gsize n_bars) {
  say_bars(labels, chances, n_bars, FALSE);
}

void ds_chart_numbers(const DsChance *chances, gsize n_chances, gboolean with_at_least) {
  gsize first = 0, last = n_chances - 1;
  gint64 step = 1;
  if (n_chances > MAX_BARS) {
    double below = 0, above = 0;
    while (first < last && (below += chances[first].chance) < RARE_END)
      first++;
    while (first < last && (above += chances[last].chance) < RARE_END)
      last--;
    if (last - first >= MAX_BARS)
      step = (chances[last].value - chances[first].value) / MAX_BARS + 1;
  }

  g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GArray) heights = g_array_new(FALSE, FALSE, sizeof(double));
  for (gsize i = 0; i < n_chances;) {
    const gint64 from = chances[i].value, origin = chances[first].value;
    const gint64 end = i < first  ? origin
                       : i > last ? G_MAXINT64
                                  : origin + ((from - origin) / step + 1) * step;
    double height = 0;
    for (; i < n_chances && chances[i].value < end; i++)
      height += chances[i].chance;
    const gint64 to = chances[i - 1].value;
    g_ptr_array_add(
        labels,
        ds_phrase_take_text(from == to ? ds_number(from)
                                       : DS_PHRASE("{1} to {2}", ds_number(from), ds_number(to))));
    g_array_append_val(heights, height);
  }
  say_bars((const char *const *)labels->pdata, &g_array_index(heights, double, 0), labels->len,
           with_at_least);
}

void ds_say_margin(double margin) {
  ds_say(_("  Sampled: each chance is within %.1f points, 19 times in 20."),
         ceil(margin * 1000) / 10);
}
