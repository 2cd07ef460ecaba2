/* The system in words: its ladders, insanities, what is due, and its reference page. */
#include "rules/mythos/mythos.h"

const DsChoice mythos_degrees[] = {
    {"1", N_("Neurotic aftereffects"),
     N_("Quirks, tics and unease, such as dread or a cured insanity often leaves behind.")},
    {"2", N_("Insane but alert"),
     N_("Plainly mad, yet able to act, and logical by their own lights. Neither stupid nor a joke: they may see the truth, and can be swayed through the madness.")},
    {"3", N_("Stark raving"),
     N_("The GM runs the character, usually for a while. Agree beforehand on losing a character for good.")},
    {0},
};

void mythos_ladders(const DsState *state, GPtrArray *ladders) {
  const Mythos *sheet = (const Mythos *)state;
  DsLadder *dread = ds_ladder_add(ladders, state, "dread", FAINT);
  ds_stages_of(dread, mythos_dread_levels);
  if (sheet->dread)
    dread->detail =
        DS_PHRASE("DC {1} · {2}", ds_number(sheet->dread_dc), mythos_describe_timer(sheet->timer));

  DsLadder *occultism = ds_ladder_add(ladders, state, "occultism", MAX_OCCULTISM);
  for (Tier tier = IGNORANT; tier <= REVELATION; tier++) {
    const TierRule *rule = &mythos_tier_rules[tier];
    ds_stage_add(occultism, rule->from, ds_term(mythos_tiers[tier].label),
                 rule->effect.text ? DS_PHRASE("{1}.", ds_term(rule->effect.text)) : NULL);
  }
  const DsTest save = {DS_ON_SAVES, DS_OWN_ABILITY};
  occultism->detail =
      DS_PHRASE("{1} on saves against dread", ds_signed(ds_test_modifier(state, &save, FALSE)));
}

static DsPhrase *describe_standing(const Mythos *sheet, const Insanity *insanity) {
  DsPhrase *facts = ds_phrase_group(DS_PHRASE_LIST, DS_PHRASE("DC {1}", ds_number(insanity->dc)));
  if (insanity->degree != NEUROTIC)
    ds_phrase_add(facts, ds_term(mythos_degrees[insanity->degree].label));
  if (insanity->permanent)
    ds_phrase_add(facts, DS_PHRASE("permanent"));
  if (insanity->treated || insanity->identified)
    ds_phrase_add(facts, insanity->treated ? DS_PHRASE("treated") : DS_PHRASE("identified"));
  if (insanity->kind == FRAGMENTATION)
    ds_phrase_add(
        facts, DS_PHRASE("in charge: {1}", mythos_describe_personality(sheet, sheet->personality)));
  return facts;
}

static DsPhrase *advise(const Insanity *insanity) {
  const char *effect = mythos_kinds[insanity->kind].hint;
  DsPhrase *advice = effect ? ds_term(effect) : NULL;
  if (insanity->degree != NEUROTIC)
    advice = ds_sentences(advice, ds_term(mythos_degrees[insanity->degree].hint));
  return insanity->notes ? ds_sentences(advice, ds_text(insanity->notes->text)) : advice;
}

void mythos_afflictions(const DsState *state, GPtrArray *notes) {
  const Mythos *sheet = (const Mythos *)state;
  for (int i = 0; i < sheet->n_insanities; i++) {
    const Insanity *insanity = &sheet->insanities[i];
    ds_row_note_add(notes, &mythos_insanities, i, mythos_describe_insanity(insanity->id->text),
                    describe_standing(sheet, insanity))
        ->advice = advise(insanity);
  }
}

static void list_turn_saves(const Mythos *sheet, GPtrArray *notes) {
  g_autoptr(DsPhrase) owed = ds_phrase_group(DS_PHRASE_LIST, NULL);
  if (sheet->dread >= STAGGERED)
    ds_phrase_add(owed, DS_PHRASE("Shake off a level of dread"));
  if (sheet->in_combat && !sheet->suppression && mythos_find_kind(sheet, ERRATIC))
    ds_phrase_add(owed, DS_PHRASE("Keep control"));
  if (sheet->enthralled)
    ds_phrase_add(owed, DS_PHRASE("Break free of the obsession"));
  if (ds_phrase_n_parts(owed))
    ds_note_offer(
        ds_note_add(notes, g_steal_pointer(&owed), DS_PHRASE("At the start of each turn")),
        "start-turn", NULL, NULL);
  if (sheet->overwhelmed)
    ds_note_offer(ds_note_add(notes, DS_PHRASE("Shake off being overwhelmed"),
                              DS_PHRASE("At the end of each turn")),
                  "end-turn", NULL, NULL);
}

/* Each save that is due now, and of the rest only the soonest. */
static void list_recovery(const Mythos *sheet, GPtrArray *notes) {
  const Insanity *next = NULL;
  for (const Insanity *it = sheet->insanities; it < sheet->insanities + sheet->n_insanities; it++) {
    if (it->permanent)
      continue;
    if (it->recovery == 0)
      ds_note_offer(
          ds_note_add(notes, DS_PHRASE("Recovery save"), mythos_describe_insanity(it->id->text)),
          "recover", "insanity", it->id->text);
    else if (!next || it->recovery < next->recovery)
      next = it;
  }
  if (next)
    ds_note_add(notes, DS_PHRASE("Recovery save in {1}", ds_duration(next->recovery)),
                mythos_describe_insanity(next->id->text));
}

static void list_nightly_saves(const Mythos *sheet, GPtrArray *notes) {
  g_autoptr(DsPhrase) owed = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (const Insanity *it = sheet->insanities; it < sheet->insanities + sheet->n_insanities; it++)
    if (it->kind == DELUSION || it->kind == FRAGMENTATION || it->kind == HATRED)
      ds_phrase_add(owed, mythos_describe_insanity(it->id->text));
  if (ds_phrase_n_parts(owed))
    ds_note_add(notes, DS_PHRASE("A save at each long rest"), g_steal_pointer(&owed));
}

void mythos_due(const DsState *state, GPtrArray *notes) {
  const Mythos *sheet = (const Mythos *)state;
  list_turn_saves(sheet, notes);
  list_recovery(sheet, notes);
  list_nightly_saves(sheet, notes);
  if (sheet->dread && sheet->timer != PERMANENT)
    ds_note_add(notes, DS_PHRASE("Dread: {1}", mythos_describe_timer(sheet->timer)), NULL);
  if (sheet->suppression)
    ds_note_add(notes, DS_PHRASE("Suppression ends in {1}", ds_duration(sheet->suppression)), NULL);
}

static void explain_sources(GPtrArray *sections) {
  DsSection *section = ds_section_add(sections, DS_PHRASE("Sources of dread"));
  DS_PARAGRAPH(
      section,
      DS_PHRASE(
          "Magical fear deals 3 levels, and confusion or a maddening spell half the spell's level; a monster's own power deals a quarter of its challenge rating. After confusion, a d100 at or under the DC brings an insanity; a maddening spell always does. Magical fear does not stack, nor does one kind of creature."));
  DS_PARAGRAPH(
      section,
      DS_PHRASE(
          "A discovery takes an Occultism save, with disadvantage if it is personal or shows a present danger."));
  ds_section_row(section, DS_PHRASE("Discovery"), DS_PHRASE("Levels"), DS_PHRASE("DC"),
                 DS_PHRASE("Duration"), NULL);
  const DsField duration = {DS_TIME(0, 0), .choices = mythos_durations};
  for (int i = 0; mythos_severities[i].id; i++) {
    const Severity *rule = &mythos_severity_rules[i];
    ds_section_row(section, ds_term(mythos_severities[i].label), ds_number(rule->levels),
                   ds_number(rule->dc), ds_field_describe(&duration, DS_VALUE(rule->duration)),
                   NULL);
  }
}

static DsPhrase *faces_for(InsanityKind kind) {
  int from = 0, to = 0;
  for (int face = 1; face <= 20; face++) {
    if (mythos_kind_on_d20(face) == kind) {
      from = from ? from : face;
      to = face;
    }
  }
  return from ? ds_range(from, to) : ds_text("");
}

static void explain_insanities(GPtrArray *sections) {
  DsSection *section = ds_section_add(sections, DS_PHRASE("Insanities"));
  DS_PARAGRAPH(
      section,
      DS_PHRASE(
          "A new insanity raises every other's DC by 2. One gained again takes the higher DC + 5. Every 10 days, a Wisdom save (+2 if treated) lowers its DC by 1d4; at 0 it is cured. Greater restoration cures the mildest."));
  DsPhrase *subjects = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (int i = 0; i < N_SUBJECTS; i++)
    ds_phrase_add(subjects,
                  DS_PHRASE("{1} {2}", ds_number(i + 1), ds_term(mythos_subjects[i].label)));
  DS_PARAGRAPH(section, DS_PHRASE("Subjects, on a d20: {1}.", subjects));
  ds_section_row(section, DS_PHRASE("d20"), DS_PHRASE("Insanity"), DS_PHRASE("Effect"), NULL);
  for (InsanityKind kind = PHOBIA; kind < CUSTOM; kind++)
    ds_section_row(section, faces_for(kind), ds_term(mythos_kinds[kind].label),
                   ds_term(mythos_kinds[kind].hint), NULL);
}

void mythos_reference(const DsState *state, GPtrArray *sections) {
  DsSection *dread = ds_section_add(sections, DS_PHRASE("Dread"));
  DS_PARAGRAPH(
      dread,
      DS_PHRASE(
          "Levels add up, and the highest DC and longest duration stand. On rising to 4 or more, make an Occultism save or gain an insanity, with disadvantage if 2 or more levels at once bring you to 5 or more. At 7, make a Constitution save or die."));
  DS_PARAGRAPH(
      dread,
      DS_PHRASE(
          "A level fades each time the duration runs out, or a source ends. From 4, an Occultism save at the start of each turn removes one. Ending fright removes 3."));
  ds_section_ladder(dread, state, 0);
  explain_sources(sections);

  DsSection *occultism = ds_section_add(sections, DS_PHRASE("Occultism"));
  DS_PARAGRAPH(
      occultism,
      DS_PHRASE(
          "A seventh ability, whose saves resist dread. Only the current tier applies. Reaching 20 brings a permanent insanity. After a week of rest, a Wisdom save against 10 + its modifier lowers it by 1d4."));
  ds_section_ladder(occultism, state, 1);
  explain_insanities(sections);
}
