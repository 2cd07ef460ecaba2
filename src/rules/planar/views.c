/* The system in words. */
#include "rules/planar/planar.h"

const DsChoice planar_ailments[] = {
    {"obsessed", N_("Obsessed"),
     N_("Never satisfied: frets over trifles, redoes tasks, and walks in patterns.")},
    {"madman", N_("Madman"),
     N_("Senses what is not there, and takes one thing for another: flees a dog, pets a dragon.")},
    {"paranoid", N_("Paranoid"),
     N_("Feels malice everywhere, dreams of pursuers, rigs alarms and lives by strict precautions.")},
    {"silent-one", N_("Silent one"),
     N_("Loses feeling for others, shuns company and cares only to survive. Best for those neither good nor evil.")},
    {"social-phobic", N_("Social phobic"),
     N_("Bears only close friends, panics in crowds, keeps to empty roads, and leads through a go-between.")},
    {"narcissist", N_("Narcissist"),
     N_("Claims to be a god, a god's child or a great general, and expects to be treated so.")},
    {0},
};

const char *const planar_stage_names[] = {
    N_("Sound"), N_("Touched"), N_("Slipping"), N_("Near breaking"), N_("Insane"),
};

void planar_effects(const DsState *state, DsEffects *effects) {
  static const DsEffect afflicted = {N_("Play the ailment: it is a belief, and earns points")};
  static const DsEffect leaking = {N_("The madness leaks out as illusions or wild magic")};
  const Planar *sheet = (const Planar *)state;
  if (planar_is_afflicted(sheet))
    DS_AFFECT(effects, &afflicted,
              planar_stage(sheet) == N_STAGES ? planar_stage_names[N_STAGES] : N_("A mad day"));
  if (planar_has_snapped(sheet))
    DS_AFFECT(effects, &leaking, N_("Snapped"));
}

void planar_ladders(const DsState *state, GPtrArray *ladders) {
  const Planar *sheet = (const Planar *)state;
  const int insane = sheet->thresholds[N_STAGES - 1];
  DsLadder *ladder = ds_ladder_add(ladders, state, "madness",
                                   sheet->snap ? MAX(insane, sheet->snap_threshold) : insane);
  ds_stage_add(ladder, 0, ds_term(planar_stage_names[0]), NULL);
  for (int stage = 1; stage <= N_STAGES; stage++)
    ds_stage_add(ladder, sheet->thresholds[stage - 1], ds_term(planar_stage_names[stage]),
                 stage == N_STAGES
                     ? DS_PHRASE("Every day is a mad day.")
                     /* xgettext:no-c-format */
                     : DS_PHRASE("A mad day comes {1}% of the time.", ds_number(25 * stage)));
  if (sheet->snap)
    ds_stage_add(
        ladder, sheet->snap_threshold, DS_PHRASE("Snapped"),
        DS_PHRASE("The madness leaks into the world, and the character becomes the GM's."));
  if (planar_stage(sheet) > 0)
    ladder->detail = planar_is_afflicted(sheet) ? DS_PHRASE("A mad day") : DS_PHRASE("A clear day");
}

void planar_afflictions(const DsState *state, GPtrArray *notes) {
  const Planar *sheet = (const Planar *)state;
  if (sheet->ailment == DS_ABSENT)
    return;
  const char *standing = planar_is_afflicted(sheet) ? N_("Showing today")
                         : planar_stage(sheet) > 0  ? N_("Quiet today")
                                                    : N_("Dormant");
  const DsChoice *ailment = &planar_ailments[sheet->ailment];
  ds_note_add(notes, ds_term(ailment->label), ds_term(standing))->advice = ds_term(ailment->hint);
}

void planar_due(const DsState *state, GPtrArray *notes) {
  const Planar *sheet = (const Planar *)state;
  if (planar_stage(sheet) > 0 && planar_stage(sheet) < N_STAGES)
    ds_note_offer(ds_note_add(notes, DS_PHRASE("Tonight: roll for tomorrow"),
                              /* xgettext:no-c-format */
                              DS_PHRASE("A mad day comes {1}% of the time.",
                                        ds_number(planar_chance(sheet)))),
                  "long-rest", NULL, NULL);
}

static void explain_events(const Planar *sheet, GPtrArray *sections) {
  DsSection *events = ds_section_add(sections, DS_PHRASE("Madness points"));
  if (sheet->will_saves)
    DS_PARAGRAPH(
        events,
        DS_PHRASE(
            "A Will save negates the points: DC {1} for 1, {2} for 2, and {3} for more. The event still counts as seen.",
            ds_number(sheet->will_dcs[0]), ds_number(sheet->will_dcs[1]),
            ds_number(sheet->will_dcs[2])));
  ds_section_row(events, DS_PHRASE("Event"), DS_PHRASE("Points"), NULL);
  for (const DsChoice *event = planar_events; event->id; event++)
    ds_section_row(events, ds_term(event->label), ds_term(event->hint), NULL);
}

static void explain_ailments(const Planar *sheet, GPtrArray *sections) {
  DsSection *ailments = ds_section_add(sections, DS_PHRASE("Ailments"));
  DS_PARAGRAPH(
      ailments,
      DS_PHRASE(
          "At the first threshold, the highest mental ability and the alignment shape one lasting ailment. One who is neither lawful nor chaotic rolls a d100: 1–50 is lawful."));
  if (sheet->ability_shift)
    DS_PARAGRAPH(
        ailments,
        DS_PHRASE("Once in a life, that ability rises by 2, and the other two fall by 2."));
  ds_section_row(ailments, DS_PHRASE("Ability"), DS_PHRASE("Ailment"), DS_PHRASE("How to play it"),
                 NULL);
  for (int i = 0; planar_ailments[i].id; i++) {
    DsPhrase *ability = ds_term(DS_MENTAL_ABILITIES[i / 2].label);
    ds_section_row(ailments,
                   i % 2 ? DS_PHRASE("{1}, chaotic", ability) : DS_PHRASE("{1}, lawful", ability),
                   ds_term(planar_ailments[i].label), ds_term(planar_ailments[i].hint), NULL);
  }
}

void planar_reference(const DsState *state, GPtrArray *sections) {
  const Planar *sheet = (const Planar *)state;
  explain_events(sheet, sections);

  DsSection *days = ds_section_add(sections, DS_PHRASE("Mad days"));
  DS_PARAGRAPH(
      days,
      DS_PHRASE(
          "After each long rest, a d100 at or under the chance makes the coming day a mad one."));
  DS_PARAGRAPH(
      days,
      sheet->heal_rule == HEAL_ALL
          ? DS_PHRASE("A spell as strong as heal removes all madness, and the ailment.")
          : DS_PHRASE("A spell as strong as heal removes 1d3 points. At 0 the ailment is gone."));
  ds_section_ladder(days, state, 0);
  explain_ailments(sheet, sections);

  DS_PARAGRAPH(
      ds_section_add(sections, DS_PHRASE("Belief points")),
      DS_PHRASE(
          "Going out of your way to play a belief or the madness earns 1 point, 2 if it causes real trouble, and 3 if it risks your life. A point buys an intuitive clue, or success on one test."));
}
