/* Reads a term's die and modifiers, and refuses those that are ambiguous or make no sense. */
#include "dice/scan.h"

typedef enum {
  MODIFIER_REROLL_ONCE,
  MODIFIER_REROLL_ALWAYS,
  MODIFIER_EXPLODE,
  MODIFIER_MIN,
  MODIFIER_MAX,
  MODIFIER_KEEP,
  MODIFIER_DROP_HIGHEST,
  MODIFIER_DROP_LOWEST,
  MODIFIER_TARGET,
  MODIFIER_FAILURE,
  N_MODIFIERS,
} Modifier;

typedef struct {
  DsScan *scan;
  DsPool *pool;
  const char *places[N_MODIFIERS]; /* where each was written, or NULL */
} Term;

/* Longer spellings come before those that they begin with. */
static const struct {
  const char *word;
  Modifier modifier;
} spellings[] = {
    {"ro", MODIFIER_REROLL_ONCE},  {"rr", MODIFIER_REROLL_ALWAYS}, {"!", MODIFIER_EXPLODE},
    {"min", MODIFIER_MIN},         {"max", MODIFIER_MAX},          {"k", MODIFIER_KEEP},
    {"dh", MODIFIER_DROP_HIGHEST}, {"dl", MODIFIER_DROP_LOWEST},   {"d", MODIFIER_DROP_LOWEST},
    {"f", MODIFIER_FAILURE},
};

static gboolean read_face(const Term *term, gint64 *face) {
  DsScan *scan = term->scan;
  const char *place = scan->at;
  const gboolean negative = term->pool->faces == DS_FATE_DIE && ds_scan_take(scan, "-");
  if (!ds_scan_number(scan, face))
    return ds_scan_refuse(scan, place, _("A number is needed here, as in ro1, min2 or >=8."));
  if (*face > DS_MAX_TOTAL)
    return ds_scan_refuse(scan, place, _("A number can be at most 10¹⁵. Use a smaller one."));
  *face = negative ? -*face : *face;
  return TRUE;
}

static gboolean refuse_bare_comparison(const Term *term) {
  DsScan *scan = term->scan;
  const char *place = scan->at++;
  const gboolean above = *place == '>';
  gint64 face = 0;
  ds_scan_spaces(scan);
  if (!read_face(term, &face))
    return FALSE;
  g_autofree char *loose = g_strdup_printf("%c=%" G_GINT64_FORMAT, *place, face);
  g_autofree char *strict =
      g_strdup_printf("%c=%" G_GINT64_FORMAT, *place, face + (above ? 1 : -1));
  g_autofree char *including = ds_scan_respell(scan, place, loose);
  g_autofree char *excluding = ds_scan_respell(scan, place, strict);
  return ds_scan_refuse(scan, place,
                        _("Dice tools disagree on a bare “%c”. Write %s to include that number, "
                          "or %s to leave it out."),
                        *place, including, excluding);
}

static gboolean comparison_follows(DsScan *scan) {
  DsScan ahead = *scan;
  ds_scan_spaces(&ahead);
  if (!ds_scan_sees_comparison(&ahead))
    return FALSE;
  *scan = ahead;
  return TRUE;
}

/* A comparison, or a bare face. */
static gboolean read_faces(const Term *term, DsRange *range) {
  DsScan *scan = term->scan;
  gboolean and_up = FALSE, and_down = FALSE;
  if (comparison_follows(scan)) {
    and_up = ds_scan_take(scan, ">=");
    and_down = !and_up && ds_scan_take(scan, "<=");
    if (!and_up && !and_down && !ds_scan_take(scan, "="))
      return refuse_bare_comparison(term);
    ds_scan_spaces(scan);
  }
  gint64 face = 0;
  if (!read_face(term, &face))
    return FALSE;
  *range = (DsRange){and_down ? -DS_ENDLESS : face, and_up ? DS_ENDLESS : face};
  return TRUE;
}

static gboolean read_explosion(const Term *term) {
  DsPool *pool = term->pool;
  pool->explode = ds_scan_take(term->scan, "!") ? DS_EXPLODE_COMPOUNDING : DS_EXPLODE_ADDING;
  if (comparison_follows(term->scan) || g_ascii_isdigit(*term->scan->at))
    return read_faces(term, &pool->trigger);
  pool->trigger = (DsRange){ds_pool_die(pool).high, ds_pool_die(pool).high};
  return TRUE;
}

static gboolean read_selection(const Term *term, DsSelect select, int *n_dice) {
  const char *place = term->scan->at;
  gint64 number = 1;
  ds_scan_number(term->scan, &number);
  if (number > DS_MAX_DICE)
    return ds_scan_refuse_too_many_dice(term->scan, place);
  term->pool->select = select;
  *n_dice = (int)number;
  return TRUE;
}

static gboolean read_modifier(const Term *term, Modifier modifier) {
  DsPool *pool = term->pool;
  switch (modifier) {
  case MODIFIER_REROLL_ONCE:
    return read_faces(term, &pool->reroll_once);
  case MODIFIER_REROLL_ALWAYS:
    return read_faces(term, &pool->reroll_always);
  case MODIFIER_EXPLODE:
    return read_explosion(term);
  case MODIFIER_MIN:
    return read_face(term, &pool->at_least);
  case MODIFIER_MAX:
    return read_face(term, &pool->at_most);
  case MODIFIER_KEEP:
    if (ds_scan_take(term->scan, "l"))
      return read_selection(term, DS_SELECT_LOWEST, &pool->keep);
    ds_scan_take(term->scan, "h");
    return read_selection(term, DS_SELECT_HIGHEST, &pool->keep);
  case MODIFIER_DROP_HIGHEST:
    return read_selection(term, DS_SELECT_DROPPING, &pool->drop_highest);
  case MODIFIER_DROP_LOWEST:
    return read_selection(term, DS_SELECT_DROPPING, &pool->drop_lowest);
  case MODIFIER_TARGET:
    return read_faces(term, &pool->target);
  default:
    return read_faces(term, &pool->failure);
  }
}

/* Whether the letters next are more than modifiers could spell, as in "fire" or "dis". */
static gboolean sees_other_word(DsScan ahead) {
  static const char *const words[] = {"ro", "rr", "min", "max", "kh", "kl",  "k",   "dh", "dl",
                                      "cs", "cf", "f",   "r",   "x",  "adv", "dis", "d"};
  if (ds_scan_sees(&ahead, "adv") || ds_scan_sees(&ahead, "dis"))
    return TRUE;
  while (g_ascii_isalpha(*ahead.at)) {
    gsize i = 0;
    while (i < G_N_ELEMENTS(words) && !ds_scan_take(&ahead, words[i]))
      i++;
    if (i == G_N_ELEMENTS(words))
      return TRUE;
  }
  return FALSE;
}

static gboolean refuse_foreign_spelling(DsScan *scan) {
  const char *place = scan->at;
  if (ds_scan_take(scan, "r")) {
    g_autofree char *once = ds_scan_respell(scan, place, "ro");
    g_autofree char *always = ds_scan_respell(scan, place, "rr");
    return ds_scan_refuse(scan, place,
                          _("Dice tools disagree on a bare “r”. Write %s to reroll once, or %s to "
                            "reroll until it is another face."),
                          once, always);
  }
  if (ds_scan_take(scan, "x")) {
    g_autofree char *exploding = ds_scan_respell(scan, place, "!");
    g_autofree char *multiplied = ds_scan_respell(scan, place, "*");
    if (g_ascii_isdigit(*ds_scan_spaces(scan)))
      return ds_scan_refuse(scan, place,
                            _("Dice tools disagree on “x”. Write %s to multiply, or ! for dice "
                              "that explode."),
                            multiplied);
    return ds_scan_refuse(
        scan, place, _("Dice tools disagree on “x”. Write %s for dice that explode."), exploding);
  }
  return ds_scan_refuse(scan, place,
                        _("Dice tools disagree on “%.2s”. To count successes write 5d10>=8, or "
                          "5d10>=8f1 to take away failures."),
                        place);
}

/* Steps over the name of the next modifier; N_MODIFIERS if there is none. */
static Modifier take_name(DsScan *scan, gboolean after_space) {
  if (ds_scan_sees_comparison(scan))
    return MODIFIER_TARGET;
  for (gsize i = 0; i < G_N_ELEMENTS(spellings); i++) {
    /* "2d6 d4" lacks a plus sign; it does not drop four dice. */
    if (after_space && g_str_equal(spellings[i].word, "d"))
      continue;
    if (ds_scan_take(scan, spellings[i].word))
      return spellings[i].modifier;
  }
  return N_MODIFIERS;
}

static gboolean read_modifiers(Term *term) {
  DsScan *scan = term->scan;
  while (TRUE) {
    const char *end = scan->at;
    const char *place = ds_scan_spaces(scan);
    if (sees_other_word(*scan))
      return TRUE;
    const Modifier modifier = take_name(scan, place != end);
    if (modifier == N_MODIFIERS) {
      const gboolean foreign = ds_scan_sees(scan, "r") || ds_scan_sees(scan, "x") ||
                               ds_scan_sees(scan, "cs") || ds_scan_sees(scan, "cf");
      return !foreign || refuse_foreign_spelling(scan);
    }
    if (term->places[modifier])
      return ds_scan_refuse(scan, place,
                            _("These dice already have such a modifier. Write only one of them."));
    term->places[modifier] = place;
    if (!read_modifier(term, modifier))
      return FALSE;
  }
}

static gboolean check_ending(const Term *term) {
  const DsFaces faces = ds_pool_faces(term->pool);
  if (faces.n_runs == 0)
    return ds_scan_refuse(term->scan, term->places[MODIFIER_REROLL_ALWAYS],
                          _("Every face is rerolled, so the roll would never end. Reroll fewer "
                            "faces, or reroll once with ro."));
  if (faces.rest_chance == 0)
    return ds_scan_refuse(term->scan, term->places[MODIFIER_EXPLODE],
                          _("Every face explodes, so the roll would never end. Leave a face that "
                            "does not, as in 2d6!>=5."));
  return TRUE;
}

static gboolean check_selection(const Term *term) {
  const DsPool *pool = term->pool;
  const char *keep = term->places[MODIFIER_KEEP];
  const char *drop = term->places[MODIFIER_DROP_LOWEST] ? term->places[MODIFIER_DROP_LOWEST]
                                                        : term->places[MODIFIER_DROP_HIGHEST];
  if (keep && drop)
    return ds_scan_refuse(term->scan, MAX(keep, drop),
                          _("Dice are either kept or dropped. For the middle ones, drop from both "
                            "ends, as in 4d6dh1dl1."));
  const int selected = pool->keep + pool->drop_lowest + pool->drop_highest;
  if (selected > pool->count && (pool->explode != DS_EXPLODE_ADDING || pool->count == 0))
    return ds_scan_refuse(term->scan, keep ? keep : drop,
                          _("That is more dice than are rolled. Keep or drop at most %d, or roll "
                            "more."),
                          pool->count);
  return TRUE;
}

static gboolean check_target(const Term *term, gboolean first) {
  const char *target = term->places[MODIFIER_TARGET];
  if (!target && term->places[MODIFIER_FAILURE])
    return ds_scan_refuse(term->scan, term->places[MODIFIER_FAILURE],
                          _("Failures are taken from a count of successes. Give a target first, "
                            "as in 6d10>=6f1."));
  if (target && !first)
    return ds_scan_refuse_total_target(term->scan, target);
  if (target && !ds_pool_can_hit_and_miss(term->pool))
    return ds_scan_refuse(term->scan, target,
                          _("A comparison counts single dice, and one die cannot both hit and miss "
                            "this target. To test a total, leave it out and use a DC."));
  return TRUE;
}

static gboolean read_die(DsScan *scan, const char *start, gint64 *faces) {
  if (ds_scan_take(scan, "%")) {
    *faces = 100;
  } else if (ds_scan_take(scan, "f")) {
    *faces = DS_FATE_DIE;
  } else if (!ds_scan_number(scan, faces)) {
    return ds_scan_refuse(scan, start, _("Give the number of faces after the d, as in 2d6."));
  } else if (*faces == 0) {
    return ds_scan_refuse(scan, start, _("A die needs at least one face, as in 1d6 or 1d100."));
  } else if (*faces > DS_MAX_FACES) {
    return ds_scan_refuse(scan, start, _("A die can have at most 1,000,000 faces. Use fewer."));
  }
  return TRUE;
}

gboolean ds_scan_pool(DsScan *scan, const char *start, int count, gboolean first, DsPool *pool) {
  gint64 faces = 0;
  if (!read_die(scan, start, &faces))
    return FALSE;
  *pool = ds_pool_plain(count, (int)faces);
  Term term = {.scan = scan, .pool = pool};
  return read_modifiers(&term) && check_ending(&term) && check_selection(&term) &&
         check_target(&term, first);
}
