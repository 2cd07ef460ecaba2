/* The system's effects, and its words. */
#include "rules/sanity/sanity.h"

const DsChoice sanity_steps[] = {
    {"healthy", N_("Healthy")},
    {"latent", N_("Latent"), N_("Unnerving manners only, but contagious to anyone less mad.")},
    {"weakened", N_("Weakened"),
     N_("Poor sleep and hallucinations. One derangement shows, and control may be lost. −2 on spell DCs and against mind-affecting effects; the highest spell level is lost.")},
    {"impaired", N_("Impaired"),
     N_("All derangements show. Flat-footed. Those penalties are −4, and two spell levels are lost.")},
    {"befuddled", N_("Befuddled"),
     N_("Losing hold of thought and self. Deranged for 1d6 rounds on arriving.")},
    {"disassociated", N_("Disassociated"),
     N_("Deranged until healed, and cannot tell friend from foe. Taking help needs a Will save.")},
    {"comatose", N_("Comatose"), N_("Lost in dreams, and cannot be woken.")},
    {"dead", N_("Dead"), N_("Allies who see or hear it owe a sanity check.")},
    {0},
};

static const DsChoice derangement_kinds[] = {
    {UNDECIDED, N_("Undecided")}, {"amnesia", N_("Amnesia")},   {"phobia", N_("Phobia")},
    {"mania", N_("Mania")},       {"delusion", N_("Delusion")}, {0},
};

DsPhrase *sanity_describe_derangement(const char *name) {
  return ds_describe_kind(derangement_kinds, name);
}

void sanity_suggest_derangements(const DsState *state, GPtrArray *suggestions) {
  ds_suggest_kinds(derangement_kinds + 1, N_("Subject"), suggestions);
}

static void list_track(const Sanity *sheet, DsEffects *effects) {
  static const DsEffect weak_mind = {N_("{1} on saves against mind-affecting effects"),
                                     DS_EFFECT_BONUS, DS_ON_SAVES, .needs = DS_TAG(TAG_MIND)};
  static const DsEffect weak_spells = {N_("{1} on spell DCs"), DS_EFFECT_ADD,
                                       .stat = DS_STAT_SPELL_DC};
  static const DsEffect levels_lost[] = {
      {N_("The highest spell level is lost"), DS_EFFECT_SET, .stat = DS_STAT_SPELL_LEVELS_LOST},
      {N_("The two highest spell levels are lost"), DS_EFFECT_SET,
       .stat = DS_STAT_SPELL_LEVELS_LOST},
  };
  static const DsEffect flat_footed = {
      N_("Flat-footed: {1} AC, and no reactions or attacks of opportunity"), DS_EFFECT_ADD,
      .stat = DS_STAT_AC};
  static const DsEffect no_extras = {N_("Mental modifiers give no extra uses or bonus spells")};
  static const DsEffect lost = {N_("Cannot tell friend from foe")};
  static const DsEffect dreaming = {N_("Lost in dreams, and cannot be woken")};

  const int severity = sheet->track >= IMPAIRED ? 2 : 1;
  const char *cause = sanity_steps[MIN(sheet->track, IMPAIRED)].label;
  DS_AFFECT(effects, &weak_mind, cause, .amount = -2 * severity);
  DS_AFFECT(effects, &weak_spells, cause, .amount = -2 * severity);
  DS_AFFECT(effects, &levels_lost[severity - 1], cause, .amount = severity);
  if (sheet->track >= IMPAIRED) {
    DS_AFFECT(effects, &flat_footed, cause, .amount = -2);
    DS_AFFECT(effects, &no_extras, cause);
  }
  if (sheet->track >= DISASSOCIATED)
    DS_AFFECT(effects, &lost, sanity_steps[DISASSOCIATED].label);
  if (sheet->track >= COMATOSE) {
    DS_AFFECT(effects, &dreaming, sanity_steps[COMATOSE].label);
    DS_AFFECT(effects, &ds_no_speed, sanity_steps[COMATOSE].label);
  }
}

void sanity_effects(const DsState *state, DsEffects *effects) {
  static const DsEffect contagious = {N_("Those less mad have −2 on Sanity rolls nearby")};
  static const DsEffect gripped = {N_("An affliction of the GM's choice takes hold")};
  static const DsEffect directed = {N_("The GM runs the character")};
  static const DsEffect fleeing = {N_("Flees the phobia, or is fixed on the mania")};

  const Sanity *sheet = (const Sanity *)state;
  if (sheet->track >= LATENT)
    DS_AFFECT(effects, &contagious, sanity_steps[LATENT].label);
  if (sheet->track >= WEAKENED)
    list_track(sheet, effects);
  if (sanity_is_deranged(sheet))
    DS_AFFECT(effects, &gripped, N_("Deranged"));
  if (sheet->control_lost_rounds)
    DS_AFFECT(effects, &directed, N_("Out of control"));
  if (sheet->fright != UNAFRAID)
    DS_AFFECT(effects, &ds_all_tests_bonus, sanity_frights[sheet->fright].label, .amount = -2);
  if (sheet->fright == PANICKED)
    DS_AFFECT(effects, &fleeing, sanity_frights[PANICKED].label);
}

void sanity_ladders(const DsState *state, GPtrArray *ladders) {
  const Sanity *sheet = (const Sanity *)state;
  const int maximum = sanity_maximum(sheet), half = maximum / 2;
  DsLadder *pool = ds_ladder_add(ladders, state, "sanity", maximum);
  pool->falls = TRUE;
  ds_stage_add(pool, 0, DS_PHRASE("Shattered"), DS_PHRASE("Falling to 0 brings a derangement."));
  if (half > 0)
    ds_stage_add(pool, 1, DS_PHRASE("Fraying"),
                 DS_PHRASE("Falling to half or less brings a derangement."));
  if (maximum > 0)
    ds_stage_add(pool, half + 1, DS_PHRASE("Holding"), NULL);
  pool->detail = DS_PHRASE("Maximum {1} · halfway {2}", ds_number(maximum), ds_number(half));

  DsLadder *track = ds_ladder_add(ladders, state, "track", DEAD);
  ds_stages_of(track, sanity_steps);
  if (sheet->track > HEALTHY && sheet->track < DEAD)
    track->detail = DS_PHRASE("Good days in a row: {1} of 2", ds_number(sheet->streak));
}

void sanity_afflictions(const DsState *state, GPtrArray *notes) {
  const Sanity *sheet = (const Sanity *)state;
  for (int i = 0; i < sheet->n_derangements; i++) {
    const Derangement *derangement = &sheet->derangements[i];
    const gboolean shows =
        sheet->track >= IMPAIRED || (sheet->track == WEAKENED && sheet->showing == i + 1);
    const char *standing = shows                    ? N_("Showing")
                           : sheet->track > HEALTHY ? N_("Hidden until triggered")
                                                    : N_("Roleplay only");
    DsNote *note =
        ds_row_note_add(notes, &sanity_derangements, i,
                        sanity_describe_derangement(derangement->name->text), ds_term(standing));
    note->advice = derangement->notes ? ds_text(derangement->notes->text) : NULL;
  }
}

static void add_countdown(GPtrArray *notes, const char *title, int rounds) {
  if (rounds)
    ds_note_offer(ds_note_add(notes, ds_phrase_new(title, ds_duration(rounds * DS_ROUND), NULL),
                              DS_PHRASE("Count a round off after each turn")),
                  "wait", "duration", "1r");
}

void sanity_due(const DsState *state, GPtrArray *notes) {
  const Sanity *sheet = (const Sanity *)state;
  if (sheet->track > HEALTHY)
    ds_note_offer(ds_note_add(notes, DS_PHRASE("Tonight: the daily Sanity roll"),
                              sheet->streak ? DS_PHRASE("A success is a step back toward health")
                                            : DS_PHRASE("Two successes in a row are a step back")),
                  "long-rest", NULL, NULL);
  if (sheet->track == DISASSOCIATED || (sheet->track == BEFUDDLED && sheet->deranged_rounds))
    ds_note_offer(ds_note_add(notes, DS_PHRASE("The GM may add a derangement"),
                              ds_term(sanity_steps[sheet->track].label)),
                  "derange", NULL, NULL);
  add_countdown(notes, N_("Deranged for {1}"), sheet->deranged_rounds);
  add_countdown(notes, N_("Out of control for {1}"), sheet->control_lost_rounds);
  if (sheet->soothed)
    ds_note_add(notes, DS_PHRASE("Soothed until the next rest"), NULL);
}

void sanity_reference(const DsState *state, GPtrArray *sections) {
  DsSection *pool = ds_section_add(sections, DS_PHRASE("Sanity"));
  DS_PARAGRAPH(
      pool,
      DS_PHRASE(
          "Maximum sanity is the lower of Wisdom and 20 − Eldritch Lore. A Sanity roll is a d20 at or under your sanity, less 2 for each madder person nearby. A natural 20 always fails, and brings a derangement."));
  DS_PARAGRAPH(
      pool,
      DS_PHRASE(
          "On a sanity check, success loses half of what is at stake. Failure loses all of it, and moves you down the madness track. Falling to half the maximum, and again to 0, brings a derangement and deranges you for 1d6 rounds."));
  DS_PARAGRAPH(
      pool,
      DS_PHRASE(
          "A reality check sees through false perceptions until sanity is next lost. Failure loses 1 sanity, and deranges a mad character for 1d6 rounds."));
  if (((const Sanity *)state)->track_rule == TRACK_ON_LOSS)
    DS_PARAGRAPH(
        pool,
        DS_PHRASE(
            "A mad character also moves a step down for any sanity lost on a successful check, or on a failed reality check."));

  ds_section_ladder(ds_section_add(sections, DS_PHRASE("Madness track")), state, 1);

  DsSection *care = ds_section_add(sections, DS_PHRASE("Rest and cures"));
  DS_PARAGRAPH(
      care,
      DS_PHRASE(
          "A healer's Medicine DC is 25 + your level − your sanity. While mad, each long rest takes a Sanity roll, with +4 from a successful healer: two successes in a row are a step back, and a failure is a step down."));
  DS_PARAGRAPH(
      care,
      DS_PHRASE(
          "While sane, a long rest restores 1 sanity, or 2 with a successful healer, who adds their Intelligence bonus on beating the DC by 5."));
  DS_PARAGRAPH(
      care,
      DS_PHRASE(
          "While mad, close exposure to a phobia or mania leaves you shaken, then panicked: −2 on checks, attacks and saves. Getting away, indulging the mania or a healer's soothing ends it."));
}
