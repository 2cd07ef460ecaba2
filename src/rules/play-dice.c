/* The rolls that an action makes, and what is said of them. */
#include "rules/dice-words.h"
#include "rules/play.h"

static void notice_stopped_dice(DsPlay *play, const DsPhrase *purpose) {
  if (!ds_play_is_live(play) || ds_dice_status(play->dice) == DS_DICE_ROLLING)
    return;
  DsResult *result = play->result;
  result->wanted_faces = ds_dice_wanted_faces(play->dice);
  result->wanted_for = ds_phrase_copy(purpose);
  result->status =
      ds_dice_status(play->dice) == DS_DICE_RAN_OUT ? DS_RESULT_NEED_DIE : DS_RESULT_BAD_DIE;
  result->problem = ds_dice_problem(play->dice, purpose);
}

DsThrown ds_play_throw(DsPlay *play, const DsThrow *what, const DsPhrase *purpose) {
  const gboolean is_pair = what->keep != DS_KEEP_ONLY && ds_play_is_live(play);
  const gsize unused = is_pair ? ds_dice_unused(play->dice) : 0;
  const DsThrown thrown = ds_dice_throw(play->dice, what);
  g_autoptr(DsPhrase) which = NULL;
  if (is_pair && purpose && ds_dice_status(play->dice) != DS_DICE_ROLLING)
    which = unused == ds_dice_unused(play->dice)
                ? DS_PHRASE("{1}: the first of two dice", ds_phrase_copy(purpose))
                : DS_PHRASE("{1}: the second of two dice", ds_phrase_copy(purpose));
  notice_stopped_dice(play, which ? which : purpose);
  return thrown;
}

int ds_play_roll(DsPlay *play, int faces, DsDecide decide, gconstpointer data, DsPhrase *purpose) {
  const int face =
      ds_play_throw(play, &(DsThrow){.faces = faces, .decide = decide, .data = data}, purpose).kept;
  DS_SAY(play, "{1}: {2} on a {3}.", g_steal_pointer(&purpose), ds_number(face),
         ds_die_name(faces));
  ds_phrase_free(purpose);
  return face;
}

static int at_or_under(int face, gconstpointer chance) {
  return face <= *(const int *)chance;
}

gboolean ds_play_percent(DsPlay *play, int chance, DsPhrase *purpose) {
  DsPhrase *words = DS_WORDS(play, "{1} (on {2} or less)", purpose, ds_number(chance));
  return at_or_under(ds_play_roll(play, 100, at_or_under, &chance, words), &chance);
}

static gint64 roll_and_say(DsPlay *play, const DsExpr *expr, DsPhrase *purpose) {
  g_autoptr(DsRoll) roll = ds_expr_roll(expr, play->dice);
  if (roll->wanted) {
    g_autoptr(DsPhrase) term =
        DS_PHRASE("{1} ({2})", ds_phrase_copy(purpose), ds_text(roll->wanted));
    notice_stopped_dice(play, term);
  }
  if (ds_expr_is_number(expr))
    DS_SAY(play, "{1}: {2}", g_steal_pointer(&purpose),
           ds_phrase_group(DS_PHRASE_STRONG, ds_number(roll->total)));
  else
    DS_SAY(play, "{1}: {2} = {3}", g_steal_pointer(&purpose),
           ds_roll_describe(roll, play->state->system),
           ds_phrase_group(DS_PHRASE_STRONG, ds_number(roll->total)));
  ds_phrase_free(purpose);
  return roll->total;
}

gint64 ds_play_dice(DsPlay *play, gint64 low, gint64 high, DsPhrase *purpose) {
  if (play->result)
    return roll_and_say(play, ds_dice_arg_expr(play->dice_arg), purpose);
  if (!ds_dice_is_enumerating(play->dice))
    return ds_expr_total(ds_dice_arg_expr(play->dice_arg), play->dice);
  if (low == high)
    return low;

  const DsSpread *spread = ds_dice_arg_spread(play->dice_arg);
  play->estimated |= !spread->exact;
  return ds_dice_fork(play->dice, spread->chances, spread->n_chances, low, high);
}

int ds_play_amount(DsPlay *play, const char *purpose) {
  const DsExpr *expr = ds_dice_arg_expr(play->dice_arg);
  const gint64 total = ds_expr_is_number(expr) ? ds_expr_total(expr, play->dice)
                                               : ds_play_dice(play, 0, DS_MAX_NUMBER,
                                                              DS_IF_READ(play, ds_term(purpose)));
  return MAX(0, ds_capped(total));
}

void ds_play_damage_roll(DsPlay *play, gboolean critical) {
  const DsArgs *args = play->args;
  if (!play->dice_arg || !play->result)
    return;
  const DsExpr *expr = ds_dice_arg_expr(play->dice_arg);
  g_autoptr(DsExpr) doubled = critical ? ds_expr_double_dice(expr) : NULL;
  DsPhrase *purpose = critical ? DS_PHRASE("Critical damage") : DS_PHRASE("Damage");
  if (args->damage_type)
    purpose = DS_PHRASE("{1} ({2})", purpose, ds_text(args->damage_type->text));
  roll_and_say(play, doubled ? doubled : expr, purpose);
}
