/* Rolling a test, and saying how it went. */
#include "rules/base/test.h"

static void add_players_say(DsPlay *play, DsTally *tally) {
  const DsArgs *args = play->args;
  ds_tally_add(tally, args->bonus, N_("extra"));
  if (args->mode == DS_MODE_ADVANTAGE)
    ds_tally_help(tally, N_("chosen"));
  else if (args->mode == DS_MODE_DISADVANTAGE)
    ds_tally_hinder(tally, N_("chosen"));
  DS_EACH_PART(play->state->system, amend_test, play, tally);
}

static DsPhrase *take_title(DsTest *test, const DsTally *tally) {
  DsPhrase *title = g_steal_pointer(&test->title);
  if (!title && test->kind == DS_ON_ATTACKS)
    title = DS_PHRASE("Attack roll");
  else if (!title && !tally->ability_label)
    title = DS_PHRASE("Saving throw");
  else if (!title && test->kind == DS_ON_SAVES)
    title = DS_PHRASE("{1} save", ds_term(tally->ability_label));
  else if (!title)
    title = DS_PHRASE("{1} check", ds_term(tally->ability_label));
  if (test->purpose)
    title = ds_phrase_new(test->purpose, title, g_steal_pointer(&test->subject), NULL);
  return title;
}

static DsPhrase *against(DsPhrase *what, const DsTest *test) {
  if (test->dc == DS_ABSENT)
    return what;
  if (test->kind == DS_ON_ATTACKS)
    return DS_PHRASE("{1} against AC {2}", what, ds_number(test->dc));
  return DS_PHRASE("{1} against DC {2}", what, ds_number(test->dc));
}

static void fill_preview(DsPreview *preview, const DsTest *test, const DsTally *tally,
                         const DsPhrase *title) {
  if (preview->test && !test->main)
    return;
  ds_phrase_free(preview->test);
  preview->test = against(ds_phrase_copy(title), test);
  g_ptr_array_set_size(preview->terms, 0);
  if (!tally->forced) {
    for (guint i = 0; i < ds_phrase_n_parts(tally->terms); i++)
      g_ptr_array_add(preview->terms, ds_phrase_copy(tally->terms->parts->pdata[i]));
    if (tally->swap_ends)
      g_ptr_array_add(preview->terms, DS_PHRASE("20 and 1 change places"));
  }
  DsPhrase *manner = ds_tally_manner(tally);
  if (manner)
    g_ptr_array_add(preview->terms, manner);
  preview->modifier = tally->forced ? DS_NO_VALUE : DS_VALUE(tally->modifier);
  preview->keep = tally->forced ? DS_KEEP_ONLY : ds_tally_keep(tally);
}

DsPhrase *ds_verdict_phrase(gboolean success) {
  return ds_phrase_group(DS_PHRASE_STRONG,
                         success ? DS_PHRASE("Succeeded.") : DS_PHRASE("Failed."));
}

static DsPhrase *describe_verdict(const DsTest *test, DsVerdict verdict) {
  if (test->kind != DS_ON_ATTACKS)
    return test->dc == DS_ABSENT ? NULL : ds_verdict_phrase(verdict.success);
  DsPhrase *words = NULL;
  if (verdict.natural == 20)
    words = DS_PHRASE("Critical hit!");
  else if (verdict.natural == 1 || test->dc != DS_ABSENT)
    words = verdict.success ? DS_PHRASE("Hit.") : DS_PHRASE("Missed.");
  return words ? ds_phrase_group(DS_PHRASE_STRONG, words) : NULL;
}

static DsPhrase *describe_dice(const DsTally *tally, DsThrown thrown) {
  const int shown = thrown.shown[thrown.kept_die];
  DsPhrase *kept = ds_number(thrown.kept);
  if (shown != thrown.kept)
    kept = DS_PHRASE("{1} counts as {2}", ds_number(shown), kept);
  DsPhrase *dice = ds_phrase_group(DS_PHRASE_LIST, kept);
  if (ds_tally_keep(tally) != DS_KEEP_ONLY)
    ds_phrase_add(dice,
                  ds_phrase_group(DS_PHRASE_STRUCK, ds_number(thrown.shown[1 - thrown.kept_die])));
  for (guint i = 0; i < ds_phrase_n_parts(tally->terms); i++)
    ds_phrase_add(dice, ds_phrase_copy(tally->terms->parts->pdata[i]));
  return dice;
}

static DsPhrase *describe_test(const DsTest *test, const DsTally *tally, const DsPhrase *title,
                               DsThrown thrown, DsVerdict verdict) {
  if (tally->forced)
    return DS_PHRASE("{1}.", ds_phrase_copy(title));
  DsPhrase *total = ds_phrase_group(DS_PHRASE_STRONG, ds_number(thrown.kept + tally->modifier));
  const gboolean bare_die = ds_phrase_n_parts(tally->terms) == 0 &&
                            ds_tally_keep(tally) == DS_KEEP_ONLY && thrown.shown[0] == thrown.kept;
  DsPhrase *line = bare_die ? DS_PHRASE("{1}: {2}.", ds_phrase_copy(title), against(total, test))
                            : DS_PHRASE("{1}: {2} = {3}.", ds_phrase_copy(title),
                                        describe_dice(tally, thrown), against(total, test));
  DsPhrase *outcome = describe_verdict(test, verdict);
  return outcome ? DS_PHRASE("{1} {2}", line, outcome) : line;
}

typedef struct {
  const DsTest *test;
  const DsTally *tally;
} Judgement;

static gboolean succeeds(int face, const Judgement *by) {
  if (by->tally->naturals_decide && (face == 1 || face == 20))
    return face == 20;
  return by->test->dc == DS_ABSENT || face + by->tally->modifier >= by->test->dc;
}

static int judge(int face, gconstpointer data) {
  const Judgement *by = data;
  if (by->test->naturals_matter && (face == 1 || face == 20))
    return -face;
  return succeeds(face, by);
}

DsVerdict ds_test_roll(DsPlay *play, DsTest *test) {
  DsTally tally;
  ds_tally_up(&tally, play->state, test, play->result != NULL);
  if (test->main && !tally.forced)
    add_players_say(play, &tally);

  g_autoptr(DsPhrase) title = DS_IF_READ(play, take_title(test, &tally));
  if (play->preview)
    fill_preview(play->preview, test, &tally, title);
  DsPhrase *manner = DS_IF_READ(play, ds_tally_manner(&tally));
  if (manner)
    title = DS_PHRASE("{1}, {2}", title, manner);

  const Judgement by = {test, &tally};
  DsVerdict verdict = {tally.forced == DS_FORCED_SUCCESS};
  DsThrown thrown = {0};
  if (!tally.forced) {
    const gboolean exact_total = test->main && play->watch && play->watch->test_total;
    const DsThrow what = {20, ds_tally_keep(&tally), tally.swap_ends, exact_total ? NULL : judge,
                          &by};
    thrown = ds_play_throw(play, &what, title);
    verdict = (DsVerdict){succeeds(thrown.kept, &by), thrown.kept};
  }
  if (test->main) {
    play->test.total = tally.forced ? DS_NO_VALUE : DS_VALUE(thrown.kept + tally.modifier);
    play->test.success = test->dc == DS_ABSENT ? DS_NO_VALUE : DS_VALUE(verdict.success);
  }
  DS_TELL(play, describe_test(test, &tally, title, thrown, verdict));
  ds_tally_clear(&tally);
  return verdict;
}

gboolean ds_save(DsPlay *play, DsAbility ability, int dc, const char *purpose) {
  return ds_test_roll(play, &(DsTest){DS_ON_SAVES, ability, dc, .purpose = purpose}).success;
}

void ds_save_to_accept_aid(DsPlay *play, DsTest save) {
  save.main = TRUE;
  const gboolean trusts = ds_test_roll(play, &save).success;
  DS_TELL(play, trusts ? DS_PHRASE("The aid is accepted.") : DS_PHRASE("The aid is refused."));
}

static int meets(int face, gconstpointer needed) {
  return face >= *(const int *)needed;
}

int ds_healer_total(DsPlay *play, int dc, DsDecide decide, DsPhrase *title) {
  const int bonus = ((const DsArgs *)play->args)->healer;
  const int needed = dc - bonus;
  if (play->preview && !play->preview->test) {
    play->preview->test = DS_PHRASE("{1} against DC {2}", ds_phrase_copy(title), ds_number(dc));
    play->preview->modifier = DS_VALUE(bonus);
    g_ptr_array_add(play->preview->terms,
                    DS_PHRASE("{1} {2}", ds_signed(bonus), DS_PHRASE("healer")));
  }
  const DsThrow what = {20, .decide = decide ? decide : meets, .data = &needed};
  const int face = ds_play_throw(play, &what, title).kept;
  DS_SAY(play, "{1}: {2}, {3} = {4} against DC {5}. {6}", g_steal_pointer(&title), ds_number(face),
         ds_signed(bonus), ds_number(face + bonus), ds_number(dc),
         ds_verdict_phrase(face >= needed));
  ds_phrase_free(title);
  return face + bonus;
}

gboolean ds_healer_check(DsPlay *play, int dc, DsPhrase *title) {
  return ds_healer_total(play, dc, NULL, title) >= dc;
}

static const DsChoice modes[] = {
    {"normal", N_("As the sheet says")},
    {"advantage", N_("Advantage")},
    {"disadvantage", N_("Disadvantage")},
    {0},
};

const DsField ds_mode_param = {"mode", N_("Roll with"), DS_CHOICE(modes, DS_MODE_NORMAL),
                               DS_ARG(mode), .flags = DS_FIELD_FOLDED | DS_FIELD_PERSONAL};
const DsField ds_bonus_param = {"bonus", N_("Extra bonus"), DS_ANY_NUMBER(0), DS_ARG(bonus),
                                .flags = DS_FIELD_FOLDED | DS_FIELD_SIGNED | DS_FIELD_PERSONAL};
