#include "rules/dice-words.h"

#include "rules/facts.h"

DsPhrase *ds_die_name(int faces) {
  return faces == DS_FATE_DIE ? DS_PHRASE("Fate die") : DS_PHRASE("d{1}", ds_number(faces));
}

static DsPhrase *describe_piece(const DsRollPiece *piece, const DsSystem *system) {
  DsFact fact;
  if (piece->kind == DS_PIECE_FACT && ds_fact_find_in_dice(system, piece->text->str, &fact))
    return ds_fact_label(&fact);
  DsPhrase *text = ds_text(piece->text->str);
  return piece->kind == DS_PIECE_STRUCK ? ds_phrase_group(DS_PHRASE_STRUCK, text) : text;
}

static DsPhrase *describe_pieces(const GArray *pieces, const DsSystem *system) {
  DsPhrase *run = ds_phrase_group(DS_PHRASE_RUN, NULL);
  for (guint i = 0; i < pieces->len; i++)
    ds_phrase_add(run, describe_piece(&g_array_index(pieces, DsRollPiece, i), system));
  return run;
}

DsPhrase *ds_roll_describe(const DsRoll *roll, const DsSystem *system) {
  return describe_pieces(roll->pieces, system);
}

DsPhrase *ds_expr_describe(const DsExpr *expr, const DsSystem *system) {
  g_autoptr(GArray) pieces = ds_expr_spell(expr, DS_SPELL_NAMES);
  return describe_pieces(pieces, system);
}

char *ds_dice_with_values(const char *dice, const DsState *state) {
  g_autoptr(DsExpr) expr = ds_expr_parse(dice, ds_state_lookup, state, NULL);
  if (!expr)
    return g_strdup(dice);
  g_autoptr(GArray) pieces = ds_expr_spell(expr, DS_SPELL_VALUES);
  return ds_phrase_take_text(describe_pieces(pieces, state->system));
}

DsPhrase *ds_dice_problem(const DsDice *dice, const DsPhrase *purpose) {
  DsPhrase *die = ds_die_name(ds_dice_wanted_faces(dice));
  if (ds_dice_status(dice) == DS_DICE_RAN_OUT)
    return DS_PHRASE("Too few dice. The next is a {1}, for: {2}.", die, ds_phrase_copy(purpose));
  return DS_PHRASE("A {1} cannot show {2}. That die is for: {3}.", die,
                   ds_number(ds_dice_bad_face(dice)), ds_phrase_copy(purpose));
}

gboolean ds_check_dice_used(gsize n_unused, GError **error) {
  if (n_unused > 0)
    g_set_error(error, DS_RULES_ERROR, DS_RULES_ERROR_DICE,
                g_dngettext(GETTEXT_PACKAGE, "%u die was given but not needed.",
                            "%u dice were given but not needed.", n_unused),
                (guint)n_unused);
  return n_unused == 0;
}
