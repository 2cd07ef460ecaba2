/* M17 and M18: gaining insanities, holding them, and losing them. */
#include "rules/mythos/mythos.h"

InsanityKind mythos_kind_on_d20(int face) {
  static const struct {
    int up_to;
    InsanityKind kind;
  } table[] = {{5, PHOBIA},    {8, OBSESSION}, {11, ERRATIC},      {13, HALLUCINATIONS},
               {15, PARANOIA}, {17, DELUSION}, {19, DISSOCIATION}, {20, HATRED}};
  gsize row = 0;
  while (face > table[row].up_to)
    row++;
  return table[row].kind;
}

Insanity *mythos_find_kind(const Mythos *sheet, InsanityKind kind) {
  for (int i = 0; i < sheet->n_insanities; i++)
    if (sheet->insanities[i].kind == kind)
      return (Insanity *)&sheet->insanities[i];
  return NULL;
}

Insanity *mythos_find_id(const Mythos *sheet, const DsName *id) {
  for (int i = 0; i < sheet->n_insanities; i++)
    if (ds_name_equal(sheet->insanities[i].id, id))
      return (Insanity *)&sheet->insanities[i];
  return NULL;
}

Insanity *mythos_named(DsPlay *play) {
  const DsName *id = ((const MythosArgs *)play->args)->insanity;
  Insanity *insanity = mythos_find_id(mythos_of(play), id);
  if (!insanity)
    DS_REFUSE(play, "{1} is not among this character's insanities.",
              mythos_describe_insanity(id->text));
  return insanity;
}

static int decide_kind(int face, gconstpointer data) {
  return mythos_kind_on_d20(face);
}

static int decide_dissociation(int face, gconstpointer data) {
  return face == 4 ? FRAGMENTATION : AMNESIA;
}

typedef struct {
  const DsPlay *play;
  InsanityKind kind;
} SubjectRoll;

/* Subjects that are neither held nor asked about play alike, so one can stand for them all. */
static int decide_subject(int face, gconstpointer data) {
  const SubjectRoll *roll = data;
  const DsName *id = mythos_insanity_id(roll->kind, face - 1);
  return mythos_find_id(mythos_of(roll->play), id) || ds_play_watches(roll->play, id) ? face : 0;
}

static const DsName *roll_id(DsPlay *play, const DsName *wanted) {
  if (wanted && strchr(wanted->text, ':'))
    return wanted;
  InsanityKind kind = wanted ? mythos_kind_of(wanted)
                             : mythos_kind_on_d20(ds_play_roll(play, 20, decide_kind, NULL,
                                                               DS_WORDS(play, "Which insanity")));
  if (kind == DISSOCIATION)
    kind = decide_dissociation(ds_play_roll(play, 4, decide_dissociation, NULL,
                                            DS_WORDS(play, "Amnesia or fragmentation")),
                               NULL);
  if (kind != PHOBIA && kind != OBSESSION)
    return mythos_insanity_id(kind, -1);

  DsPhrase *purpose = kind == PHOBIA ? DS_WORDS(play, "The phobia's subject")
                                     : DS_WORDS(play, "The obsession's subject");
  const int face =
      ds_play_roll(play, N_SUBJECTS, decide_subject, &(SubjectRoll){play, kind}, purpose);
  return mythos_insanity_id(kind, face - 1);
}

Insanity *mythos_gain_insanity(DsPlay *play, const DsName *wanted, int dc) {
  Mythos *sheet = mythos_of(play);
  const DsName *id = roll_id(play, wanted);
  Insanity *insanity = mythos_find_id(sheet, id);
  if (insanity) {
    const int deeper = ds_capped(MAX(insanity->dc, dc) + 5);
    DS_SAY(play, "{1} deepens: DC {2} → {3}.",
           ds_phrase_group(DS_PHRASE_STRONG, mythos_describe_insanity(id->text)),
           ds_number(insanity->dc), ds_number(deeper));
    insanity->dc = deeper;
    return insanity;
  }

  insanity = ds_play_append(play, &mythos_insanities);
  if (!insanity)
    return NULL;
  insanity->id = id;
  insanity->dc = dc;
  insanity->kind = mythos_kind_of(id);
  insanity->classified = TRUE;
  DS_SAY(play, "An insanity takes hold: {1}, DC {2}.",
         ds_phrase_group(DS_PHRASE_STRONG, mythos_describe_insanity(id->text)), ds_number(dc));
  if (mythos_kinds[insanity->kind].hint)
    DS_TELL(play, ds_term(mythos_kinds[insanity->kind].hint));
  if (sheet->n_insanities > 1)
    DS_SAY(play, "The DC of every other insanity rises by 2.");
  for (Insanity *other = sheet->insanities; other < insanity; other++)
    other->dc = ds_capped(other->dc + 2);
  return insanity;
}

void mythos_cure(DsPlay *play, const Insanity *insanity) {
  DS_SAY(play, "{1} is cured.",
         ds_phrase_group(DS_PHRASE_STRONG, mythos_describe_insanity(insanity->id->text)));
  ds_list_remove(&mythos_insanities, play->state, (int)(insanity - mythos_of(play)->insanities));
  mythos_settle_insanities(mythos_of(play));
}

DsTest mythos_save_against(DsPlay *play, const Insanity *insanity, DsAbility ability,
                           const char *purpose) {
  const gboolean dissociative = insanity->kind == AMNESIA || insanity->kind == FRAGMENTATION;
  return (DsTest){DS_ON_SAVES,        ability,
                  insanity->dc,       .tags = dissociative ? DS_TAG(TAG_DISSOCIATION) : 0,
                  .purpose = purpose, .subject = INSANITY_WORDS(play, insanity)};
}

int mythos_personalities(const Mythos *sheet) {
  const Insanity *fragmentation = mythos_find_kind(sheet, FRAGMENTATION);
  return fragmentation ? MAX(1, fragmentation->dc / 5) : 0;
}

void mythos_settle_insanities(Mythos *sheet) {
  gboolean held[N_KINDS] = {0};
  for (Insanity *it = sheet->insanities; it < sheet->insanities + sheet->n_insanities; it++) {
    if (!it->classified) {
      it->kind = mythos_kind_of(it->id);
      it->classified = TRUE;
    }
    held[it->kind] = TRUE;
  }

  sheet->deluded &= held[DELUSION];
  sheet->hateful &= held[HATRED];
  sheet->out_of_control &= held[ERRATIC] && !sheet->suppression;
  sheet->overwhelmed &= held[HALLUCINATIONS] && !sheet->suppression && mythos_is_conscious(sheet);
  if (sheet->enthralled) {
    const Insanity *obsession = mythos_find_id(sheet, sheet->enthralled);
    sheet->enthralled = obsession && obsession->kind == OBSESSION ? obsession->id : NULL;
  }
  if (!held[FRAGMENTATION])
    sheet->n_personality_names = 0;
  if (sheet->personality && sheet->personality > mythos_personalities(sheet))
    sheet->personality = 0;
}
