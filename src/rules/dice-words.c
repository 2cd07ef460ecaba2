#include "rules/dice-words.h"

DsPhrase *ds_die_name(int faces) {
  return faces == DS_FATE_DIE ? DS_PHRASE("Fate die") : DS_PHRASE("d{1}", ds_number(faces));
}

DsPhrase *ds_roll_describe(const DsRoll *roll) {
  DsPhrase *run = ds_phrase_group(DS_PHRASE_RUN, NULL);
  for (guint i = 0; i < roll->pieces->len; i++) {
    const DsRollPiece *piece = &g_array_index(roll->pieces, DsRollPiece, i);
    DsPhrase *text = ds_text(piece->text);
    ds_phrase_add(run, piece->struck ? ds_phrase_group(DS_PHRASE_STRUCK, text) : text);
  }
  return run;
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
