/* M6–M11: gaining dread, its timer, and the ways down. */
#include "rules/mythos/mythos.h"

#define WAKE_DC 15

const DsChoice mythos_dread_levels[] = {
    {"calm", N_("Steady")},
    {"disturbed", N_("Disturbed"), N_("Moving toward the source takes a Wisdom save.")},
    {"spooked", N_("Spooked"),
     N_("Cannot approach the source. Disadvantage on checks while it is in sight.")},
    {"afraid", N_("Afraid"), N_("Disadvantage on attacks while the source is in sight.")},
    {"staggered", N_("Staggered"),
     N_("Drop what you hold. No bonus actions or reactions. More dread risks insanity.")},
    {"panicked", N_("Panicked"), N_("Dash away by the safest route each turn.")},
    {"paralyzed", N_("Paralyzed"), N_("Cannot move, act or speak.")},
    {"faint", N_("Faint"), N_("Unconscious, and may die of fright.")},
    {0},
};

static gint64 length_of(gint64 duration) {
  switch (duration) {
  case UNTIL_REST:
    return 4 * DS_HOUR;
  case UNTIL_LONG_REST:
    return DS_DAY;
  case PERMANENT:
    return G_MAXINT64;
  default:
    return duration; /* DS_ABSENT is shorter than any */
  }
}

/* Of two equal ones, the earlier stands. */
static gint64 longer(gint64 earlier, gint64 later) {
  return length_of(later) > length_of(earlier) ? later : earlier;
}

DsPhrase *mythos_describe_timer(gint64 timer) {
  switch (timer) {
  case UNTIL_REST:
    return DS_PHRASE("a level fades at the next rest");
  case UNTIL_LONG_REST:
    return DS_PHRASE("a level fades at the next long rest");
  case PERMANENT:
    return DS_PHRASE("does not fade");
  default:
    return DS_PHRASE("a level fades after {1}", ds_duration(timer));
  }
}

static void restart_timer(Mythos *sheet) {
  sheet->timer = DS_ABSENT;
  for (int i = 0; i < sheet->n_sources; i++)
    sheet->timer = longer(sheet->timer, sheet->sources[i].duration);
}

static int find_source(const Mythos *sheet, const DsName *name) {
  for (int i = 0; i < sheet->n_sources; i++)
    if (sheet->sources[i].name == name || ds_name_equal(sheet->sources[i].name, name))
      return i;
  return -1;
}

/* Sources of one name leave together, so only the longest of them needs a row. */
static void list_source(DsPlay *play, const DsName *name, gint64 duration) {
  Mythos *sheet = mythos_of(play);
  const int listed = find_source(sheet, name);
  if (listed >= 0 && length_of(duration) <= length_of(sheet->sources[listed].duration))
    return;
  if (listed >= 0)
    ds_list_remove(&mythos_sources, play->state, listed);
  Source *source = ds_play_append(play, &mythos_sources);
  if (source)
    *source = (Source){duration, name};
}

void mythos_settle_dread(Mythos *sheet) {
  if (sheet->dread == CALM) {
    sheet->dread_dc = sheet->fear_share = sheet->n_sources = sheet->n_shares = 0;
    sheet->in_sight = FALSE;
    sheet->timer = DS_ABSENT;
    return;
  }
  sheet->fear_share = MIN(sheet->fear_share, sheet->dread);
  for (int i = 0; i < sheet->n_shares; i++)
    sheet->shares[i].levels = MIN(sheet->shares[i].levels, sheet->dread);
  if (sheet->n_sources == 0)
    sheet->sources[sheet->n_sources++] = (Source){UNTIL_LONG_REST};
  if (sheet->timer == DS_ABSENT)
    restart_timer(sheet);
  if (sheet->dread_dc == 0)
    sheet->dread_dc = USUAL_DC;
}

void mythos_dread_edited(Mythos *sheet, const Mythos *before) {
  if (before->dread == CALM && sheet->dread > CALM)
    sheet->in_sight = TRUE;
}

static int levels_added(DsPlay *play, const Horror *horror) {
  Mythos *sheet = mythos_of(play);
  int largest_share = 0;
  if (horror->magical_fear) {
    largest_share = sheet->fear_share;
    sheet->fear_share = MAX(sheet->fear_share, horror->levels);
  }
  if (horror->creature) {
    const int index = ds_list_find(&mythos_shares, play->state, horror->creature);
    Share *share = index >= 0 ? &sheet->shares[index] : ds_play_append(play, &mythos_shares);
    if (!share)
      return 0;
    if (index < 0)
      *share = (Share){horror->creature};
    largest_share = MAX(largest_share, share->levels);
    share->levels = MAX(share->levels, horror->levels);
  }
  return MAX(0, horror->levels - largest_share);
}

static void say_rise(DsPlay *play, int before) {
  const Mythos *sheet = mythos_of(play);
  DS_SAY(play, "Dread {1} → {2}, {3}.", ds_number(before), ds_number(sheet->dread),
         ds_phrase_group(DS_PHRASE_STRONG, ds_term(mythos_dread_levels[sheet->dread].label)));
  if (before >= STAGGERED)
    DS_SAY(play, "Drop what you hold.");
  for (int level = before + 1; level <= sheet->dread; level++)
    DS_TELL(play, ds_term(mythos_dread_levels[level].hint));
}

static void follow_rise(DsPlay *play, const Horror *horror, int added) {
  const Mythos *sheet = mythos_of(play);
  mythos_fragment(play);
  if (sheet->dread >= STAGGERED) {
    DsTest save = {DS_ON_SAVES, DS_OWN_ABILITY, sheet->dread_dc, .purpose = N_("{1} to keep sane")};
    if (added >= 2 && sheet->dread >= PANICKED)
      save.disadvantage = N_("several levels at once");
    if (!ds_test_roll(play, &save).success)
      mythos_gain_insanity(play, horror->insanity, sheet->dread_dc);
  }
  if (sheet->dread == FAINT && !ds_save(play, DS_CON, sheet->dread_dc, N_("{1} to survive")))
    play->state->dead = TRUE;
}

void mythos_gain_dread(DsPlay *play, const Horror *horror) {
  Mythos *sheet = mythos_of(play);
  if (sheet->fear_immune) {
    DS_SAY(play, "Immune to fear: no dread comes.");
    return;
  }
  const int before = sheet->dread;
  const int added = levels_added(play, horror);
  sheet->dread = MIN(before + added, FAINT);
  sheet->dread_dc = MAX(sheet->dread_dc, horror->dc);
  sheet->in_sight = TRUE;
  sheet->timer = longer(sheet->timer, horror->duration);
  list_source(play, horror->source, horror->duration);
  ds_state_settle(play->state);

  if (sheet->dread > before) {
    say_rise(play, before);
    follow_rise(play, horror, added);
  } else if (added == 0) {
    DS_SAY(play, "Dread stays at {1}: this fear has already done as much.", ds_number(before));
  } else {
    DS_SAY(play, "Dread can rise no further.");
  }
}

void mythos_lower_dread(DsPlay *play, int levels) {
  Mythos *sheet = mythos_of(play);
  const int level = MAX(CALM, sheet->dread - levels);
  DS_SAY(play, "Dread {1} → {2}, {3}.", ds_number(sheet->dread), ds_number(level),
         ds_term(mythos_dread_levels[level].label));
  sheet->dread = level;
  mythos_settle_dread(sheet);
}

static void run_out_timer(DsPlay *play) {
  mythos_lower_dread(play, 1);
  restart_timer(mythos_of(play));
}

void mythos_dread_elapses(DsPlay *play, gint64 seconds) {
  Mythos *sheet = mythos_of(play);
  while (sheet->timer > 0 && sheet->timer <= seconds) {
    seconds -= sheet->timer;
    run_out_timer(play);
  }
  if (sheet->timer > 0)
    sheet->timer -= seconds;
}

void mythos_dread_rests(DsPlay *play, gboolean long_rest) {
  const gint64 timer = mythos_of(play)->timer;
  if (timer == UNTIL_REST && ((const MythosArgs *)play->args)->near_fear)
    DS_SAY(play, "So near the thing feared, dread does not fade.");
  else if (timer == UNTIL_REST || (long_rest && timer == UNTIL_LONG_REST))
    run_out_timer(play);
}

void mythos_require_dread(DsPlay *play) {
  if (mythos_of(play)->dread == CALM)
    DS_REFUSE(play, "The character has no dread.");
}

void mythos_approach(DsPlay *play) {
  const Mythos *sheet = mythos_of(play);
  DsTest save = {DS_ON_SAVES, DS_WIS, sheet->dread_dc, .main = TRUE,
                 .purpose = N_("{1} to approach")};
  if (sheet->dread >= SPOOKED)
    save.fails = mythos_dread_levels[SPOOKED].label;
  if (ds_test_roll(play, &save).success)
    DS_SAY(play, "You may move toward it.");
  else
    DS_SAY(play, "You cannot bring yourself to go closer.");
}

void mythos_calm(DsPlay *play) {
  mythos_lower_dread(play, ((const DsArgs *)play->args)->levels);
}

void mythos_require_faint(DsPlay *play) {
  if (mythos_of(play)->dread != FAINT)
    DS_REFUSE(play, "Only a character who has fainted, at dread 7, can be woken.");
}

void mythos_wake(DsPlay *play) {
  if (ds_healer_check(play, WAKE_DC, DS_WORDS(play, "Healer's Medicine check")))
    mythos_lower_dread(play, 1);
}

void mythos_source_ends(DsPlay *play) {
  Mythos *sheet = mythos_of(play);
  const DsName *name = ((const MythosArgs *)play->args)->source;
  if (find_source(sheet, name) < 0) {
    DS_REFUSE(play, "“{1}” is not among the sources of dread.", ds_text(name->text));
    return;
  }
  for (int i; sheet->n_sources > 1 && (i = find_source(sheet, name)) >= 0;)
    ds_list_remove(&mythos_sources, play->state, i);
  run_out_timer(play);
}
