/* S10 and S12: derangements, and the fright that they bring. */
#include "rules/sanity/sanity.h"

static const DsName *undecided(void) {
  static const DsName *name;
  if (g_once_init_enter(&name))
    g_once_init_leave(&name, ds_name(UNDECIDED));
  return name;
}

void sanity_gain_derangement(DsPlay *play, const char *why) {
  const DsName *named = ((const SanityArgs *)play->args)->derangement;
  const DsName *name = named && !play->name_used ? named : undecided();
  Derangement *derangement = ds_play_append(play, &sanity_derangements);
  if (!derangement)
    return;
  derangement->name = name;
  play->name_used = TRUE;
  DS_SAY(play, why, ds_phrase_group(DS_PHRASE_STRONG, sanity_describe_derangement(name->text)));
  if (!named)
    ds_play_ask(play, &sanity_derangement_param,
                DS_WORDS(play, "A derangement takes hold. What is it?"), NULL);
}

void sanity_derange(DsPlay *play) {
  sanity_gain_derangement(play, N_("A derangement takes hold: {1}."));
}

void sanity_require_derangement(DsPlay *play) {
  if (!sanity_of(play)->n_derangements)
    DS_REFUSE(play, "The character has no derangement.");
}

void sanity_cure_derangement(DsPlay *play) {
  const Sanity *sheet = sanity_of(play);
  const int place = ((const SanityArgs *)play->args)->number;
  if (place > sheet->n_derangements) {
    DS_REFUSE(play, "There is no derangement number {1}.", ds_number(place));
    return;
  }
  DS_SAY(play, "{1} is cured.",
         sanity_describe_derangement(sheet->derangements[place - 1].name->text));
  ds_list_remove(&sanity_derangements, play->state, place - 1);
}

void sanity_require_trigger(DsPlay *play) {
  const Sanity *sheet = sanity_of(play);
  if (sheet->track == HEALTHY)
    DS_REFUSE(play, "To a sane character, phobias and manias are roleplay only.");
  else if (!sheet->n_derangements && !(sheet->track >= WEAKENED && sanity_is_deranged(sheet)))
    DS_REFUSE(play, "The character has no derangement.");
  else if (sheet->soothed)
    DS_REFUSE(play, "The character is soothed until the next rest.");
}

static void set_fright(DsPlay *play, Fright fright) {
  Sanity *sheet = sanity_of(play);
  if (fright != sheet->fright)
    DS_SAY(play, "{1} → {2}.", ds_term(sanity_frights[sheet->fright].label),
           ds_phrase_group(DS_PHRASE_STRONG, ds_term(sanity_frights[fright].label)));
  sheet->fright = fright;
}

void sanity_trigger(DsPlay *play) {
  set_fright(play, sanity_of(play)->fright == UNAFRAID ? SHAKEN : PANICKED);
}

void sanity_relieve(DsPlay *play) {
  set_fright(play, UNAFRAID);
}

void sanity_soothe(DsPlay *play) {
  if (!sanity_healer_succeeds(play))
    return;
  set_fright(play, UNAFRAID);
  sanity_of(play)->soothed = TRUE;
  DS_SAY(play, "Soothed until the next rest.");
}
