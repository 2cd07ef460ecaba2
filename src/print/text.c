#include "print/text.h"

#include <math.h>

#include "store/text.h"

/* All text is shaped at one size and scaled when drawn: each further size would cost a search
 * through every installed font, which takes longer than laying out a page. */
#define SHAPED_SIZE 16.0
#define TRACKING 0.07
#define RUN_BYTES 300

#define SANS "Noto Sans,Cantarell,Sans"
#define SERIF "P052,Noto Serif,Serif"

/* Labels come again on every sheet, and at every size that is tried. */
#define MAX_KEPT_BYTES 200
#define KEPT_LAYOUTS "kept-layouts"

gboolean ds_pages_are_mirrored(void) {
  int count = 0;
  const PangoScript *scripts =
      pango_language_get_scripts(pango_language_from_string(g_get_language_names()[0]), &count);
  return count > 0 &&
         hb_script_get_horizontal_direction(hb_script_from_iso15924_tag(
             g_unicode_script_to_iso15924((GUnicodeScript)scripts[0]))) == HB_DIRECTION_RTL;
}

PangoContext *ds_text_context_new(void) {
  g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
  PangoContext *context = pango_font_map_create_context(fonts);
  cairo_font_options_t *options = cairo_font_options_create();
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  pango_cairo_context_set_font_options(context, options);
  cairo_font_options_destroy(options);
  pango_context_set_round_glyph_positions(context, FALSE);
  g_object_set_data_full(G_OBJECT(context), KEPT_LAYOUTS,
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref),
                         (GDestroyNotify)g_hash_table_unref);
  return context;
}

void ds_text_context_free(PangoContext *context) {
  /* Each layout holds the context. */
  g_object_set_data(G_OBJECT(context), KEPT_LAYOUTS, NULL);
  g_object_unref(context);
}

static void set_face(PangoLayout *layout, DsFace face) {
  g_autoptr(PangoFontDescription) font = pango_font_description_new();
  pango_font_description_set_family_static(font, face >= DS_FACE_DISPLAY ? SERIF : SANS);
  if (face == DS_FACE_BOLD || face == DS_FACE_DISPLAY)
    pango_font_description_set_weight(font, PANGO_WEIGHT_BOLD);
  if (face == DS_FACE_ITALIC)
    pango_font_description_set_style(font, PANGO_STYLE_ITALIC);
  pango_font_description_set_absolute_size(font, SHAPED_SIZE * PANGO_SCALE);
  pango_layout_set_font_description(layout, font);
}

/* Pango shapes the rest of a run again for every line that it breaks off, so a very long word
 * takes quadratic time. A scale of 1 on every other stretch changes nothing but to end the runs. */
static void end_long_runs(PangoAttrList *attributes, const char *text) {
  const char *start = NULL;
  const char *last_end = text;
  for (const char *at = text; *at; at = g_utf8_next_char(at)) {
    if (at - last_end < (*at == ' ' ? RUN_BYTES : 2 * RUN_BYTES))
      continue;
    last_end = at;
    if (!start) {
      start = at;
      continue;
    }
    PangoAttribute *same = pango_attr_scale_new(1);
    same->start_index = g_steal_pointer(&start) - text;
    same->end_index = at - text;
    pango_attr_list_insert(attributes, same);
  }
}

static PangoLayout *shape(PangoContext *context, DsLettering lettering, const DsPhrase *words,
                          const char *markup) {
  g_autoptr(PangoAttrList) attributes = NULL;
  g_autofree char *text = NULL;
  if (lettering.setting & DS_SET_CAPITALS) {
    g_autofree char *plain = ds_phrase_format(words, DS_STYLE_PLAIN);
    text = g_utf8_strup(plain, -1);
    attributes = pango_attr_list_new();
    pango_attr_list_insert(
        attributes, pango_attr_letter_spacing_new((int)(TRACKING * SHAPED_SIZE * PANGO_SCALE)));
  } else if (!pango_parse_markup(markup, -1, 0, &attributes, &text, NULL, NULL)) {
    text = ds_phrase_format(words, DS_STYLE_PLAIN);
    attributes = pango_attr_list_new();
  }
  /* A name too long for its line must not gain a hyphen that nobody typed. */
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  end_long_runs(attributes, text);

  PangoLayout *layout = pango_layout_new(context);
  set_face(layout, lettering.face);
  pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text(layout, text, -1);
  pango_layout_set_attributes(layout, attributes);
  return layout;
}

/* `width` is in Pango's units, or -1 for one line. The layout may be shared. */
static PangoLayout *lay_out(PangoContext *context, DsLettering lettering, const DsPhrase *words,
                            int width) {
  GHashTable *kept = g_object_get_data(G_OBJECT(context), KEPT_LAYOUTS);
  g_autofree char *markup = ds_phrase_format(words, DS_STYLE_MARKUP);
  g_autofree char *key = g_strdup_printf("%d %d %d %s", lettering.face,
                                         lettering.setting & DS_SET_CAPITALS, width, markup);
  PangoLayout *layout = g_hash_table_lookup(kept, key);
  if (layout)
    return g_object_ref(layout);
  layout = shape(context, lettering, words, markup);
  pango_layout_set_width(layout, width);
  if (strlen(markup) <= MAX_KEPT_BYTES)
    g_hash_table_insert(kept, g_steal_pointer(&key), g_object_ref(layout));
  return layout;
}

static double natural_width(PangoLayout *layout) {
  int width = 0;
  pango_layout_get_size(layout, &width, NULL);
  return pango_units_to_double(width);
}

double ds_words_width(PangoContext *context, DsLettering lettering, const DsPhrase *words) {
  if (!words)
    return 0;
  g_autoptr(PangoLayout) layout = lay_out(context, lettering, words, -1);
  /* With enough to spare that they never wrap in this width. */
  return natural_width(layout) * lettering.size / SHAPED_SIZE + 0.5;
}

static void draw_line(const DsMark *mark, cairo_t *cr) {
  ds_ink_use(mark->ink, cr);
  cairo_move_to(cr, 0, mark->baseline);
  cairo_scale(cr, mark->weight, mark->weight);
  pango_cairo_show_layout_line(cr, mark->data);
  cairo_new_path(cr);
}

static void release_line(gpointer line) {
  g_object_unref(((PangoLayoutLine *)line)->layout);
}

static double indent(DsSetting setting, gboolean against_page, double spare) {
  if (setting & DS_SET_CENTRED)
    return spare / 2;
  return setting & DS_SET_RIGHT || against_page ? spare : 0;
}

DsRect ds_block_write(DsBlock *block, DsLettering lettering, double x, double y, double width,
                      DsPhrase *words) {
  DsRect used = {x, y, 0, 0};
  if (!words)
    return used;
  const gboolean one_line = (lettering.setting & DS_SET_ONE_LINE) != 0;
  double scale = lettering.size / SHAPED_SIZE;
  g_autoptr(PangoLayout) layout = lay_out(block->context, lettering, words,
                                          one_line ? -1 : pango_units_from_double(width / scale));
  ds_phrase_free(words);
  if (one_line)
    scale = MIN(scale, width / fmax(natural_width(layout), 1));

  const GSList *lines = pango_layout_get_lines_readonly(layout);
  const gboolean may_be_tall = !g_str_is_ascii(pango_layout_get_text(layout));
  for (const GSList *link = lines; link; link = link->next) {
    PangoLayoutLine *line = link->data;
    PangoRectangle ink = {0};
    PangoRectangle logical;
    pango_layout_line_get_extents(line, may_be_tall ? &ink : NULL, &logical);
    const double above = MAX(DS_ASCENT * lettering.size, pango_units_to_double(-ink.y) * scale);
    const double below = MAX((DS_LEADING - DS_ASCENT) * lettering.size,
                             pango_units_to_double(ink.y + ink.height) * scale);
    const double length = pango_units_to_double(logical.width) * scale;
    const gboolean against_page = (lines->next || lettering.setting & DS_SET_PROSE) &&
                                  line->resolved_dir == PANGO_DIRECTION_RTL &&
                                  !ds_pages_are_mirrored();
    const double left = x + indent(lettering.setting, against_page, width - length);

    g_object_ref(layout);
    ds_block_add(block, (DsMark){.rect = {left, y + used.height, length, above + below},
                                 .draw = draw_line,
                                 .data = line,
                                 .free_data = release_line,
                                 .ink = lettering.ink,
                                 .weight = scale,
                                 .baseline = above});
    used.width = MAX(used.width, length);
    used.height += above + below;
  }
  return used;
}

DsPhrase *ds_words_copy(const DsPhrase *words) {
  return words ? ds_phrase_copy(words) : NULL;
}

DsPhrase *ds_words_typed(const char *text) {
  return text && *text ? ds_text(text) : NULL;
}

DsPhrase *ds_words_join(DsPhrase *first, const char *between, DsPhrase *second) {
  if (!first || !second)
    return first ? first : second;
  DsPhrase *run = ds_phrase_group(DS_PHRASE_RUN, first);
  ds_phrase_add(run, ds_text(between));
  ds_phrase_add(run, second);
  return run;
}

DsPhrase *ds_words_dotted(DsPhrase *first, DsPhrase *second) {
  /* No line begins with the dot. */
  return ds_words_join(first, "\u00a0· ", second);
}

char *ds_name_in_brief(const char *name, glong length) {
  g_autoptr(GRegex) breaks = g_regex_new("\\R|\\t", 0, 0, NULL);
  g_autofree char *start = ds_text_shorten(name, length);
  return g_regex_replace_literal(breaks, start, -1, 0, " ", 0, NULL);
}
