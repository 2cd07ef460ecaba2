/* Insanities' ids (M17): reading them, and putting them into words. */
#include "rules/mythos/mythos.h"

const DsChoice mythos_kinds[] = {
    [PHOBIA] =
        {"phobia", N_("Phobia"),
         N_("A glimpse of it brings 1 dread. Confronting it takes a Wisdom save, or brings 2 more.")},
    [OBSESSION] =
        {"obsession", N_("Obsession"),
         N_("Disadvantage on checks while it is in view but out of reach. Confronting it takes a Wisdom save, or it enthralls.")},
    [ERRATIC] =
        {"erratic", N_("Erratic behavior"),
         N_("Disadvantage on Charisma checks with strangers. Each turn in combat, a Wisdom save or the GM directs the character.")},
    [HALLUCINATIONS] =
        {"hallucinations", N_("Hallucinations"),
         N_("Disadvantage on Perception. When a fight starts, a Wisdom save or be overwhelmed: disadvantage on attacks.")},
    [PARANOIA] =
        {"paranoia", N_("Paranoia"),
         N_("Disadvantage on Charisma checks, and −2 on Wisdom saves. Giving or taking aid needs a Wisdom save.")},
    [DELUSION] =
        {"delusion", N_("Delusion"),
         N_("Each long rest, a Wisdom save or be deluded: an imagined condition, or a danger believed harmless.")},
    [DISSOCIATION] =
        {"dissociation", N_("Dissociation"),
         N_("Amnesia on 1–3 of a d4, else fragmentation. Disadvantage on Wisdom and Charisma saves.")},
    [AMNESIA] =
        {"amnesia", N_("Amnesia"),
         N_("Class features, feats and mental skills are lost. Levels gained meanwhile start again at 1st; a cure brings all back, and totals the XP.")},
    [FRAGMENTATION] =
        {"fragmentation", N_("Fragmentation"),
         N_("At each long rest and rise in dread, a Wisdom save or another personality takes over. They share memories, and deny each other.")},
    [HATRED] =
        {"hatred", N_("Hatred"),
         N_("Each long rest, a Charisma save or turn chaotic evil and plot against all. It hides from healers. Agree on it with the player first.")},
    [CUSTOM] = {"custom", N_("The GM's own")},
    {0},
};

const DsChoice mythos_subjects[N_SUBJECTS + 1] = {
    {"beasts", N_("beasts")},
    {"solitude", N_("solitude")},
    {"touch", N_("touch")},
    {"blood", N_("blood")},
    {"lakes-and-seas", N_("lakes and seas")},
    {"buildings", N_("buildings")},
    {"cold", N_("cold")},
    {"throngs", N_("throngs")},
    {"darkness", N_("darkness")},
    {"corpses", N_("corpses")},
    {"tight-spaces", N_("tight spaces")},
    {"fiends", N_("fiends")},
    {"water", N_("water")},
    {"heights", N_("heights")},
    {"bugs", N_("bugs")},
    {"huge-things", N_("huge things")},
    {"din", N_("din")},
    {"open-ground", N_("open ground")},
    {"plants", N_("plants")},
    {"sleep", N_("sleep")},
};

InsanityKind mythos_kind_of(const DsName *id) {
  InsanityKind kind = PHOBIA;
  while (kind < CUSTOM && !(id->text[0] == mythos_kinds[kind].id[0] &&
                            g_str_has_prefix(id->text, mythos_kinds[kind].id)))
    kind++;
  return kind;
}

const DsName *mythos_insanity_id(InsanityKind kind, int subject) {
  static const DsName *ids[N_KINDS][N_SUBJECTS + 1];
  const DsName **id = &ids[kind][subject + 1];
  if (g_once_init_enter(id))
    g_once_init_leave(
        id, ds_name_with_subject(mythos_kinds[kind].id,
                                 subject < 0 ? NULL : ds_name(mythos_subjects[subject].id)));
  return *id;
}

static gboolean takes_subject(InsanityKind kind) {
  return kind == PHOBIA || kind == OBSESSION || kind == CUSTOM;
}

static char *spell(const char *text, gboolean may_roll, GError **error) {
  g_autofree char *typed = ds_spell_kind(mythos_kinds, text, error);
  if (!typed)
    return NULL;
  g_autofree char *id = g_utf8_strdown(typed, -1);

  g_autofree char *subject = NULL;
  g_autofree char *kind_id = ds_split_subject(id, &subject);
  const InsanityKind kind = ds_choice_index(mythos_kinds, kind_id);
  DsPhrase *problem = NULL;
  if (subject && !takes_subject(kind))
    problem = DS_PHRASE("“{1}” has no subject.", ds_text(kind_id));
  else if (!subject && (kind == CUSTOM || (takes_subject(kind) && !may_roll)))
    problem = DS_PHRASE("“{1}” needs a subject, as in “{1}:mirrors”.", ds_text(kind_id));
  else if (kind == DISSOCIATION && !may_roll)
    problem = DS_PHRASE("A dissociation is held as either “{1}” or “{2}”.", ds_text("amnesia"),
                        ds_text("fragmentation"));
  if (!problem)
    return g_steal_pointer(&id);
  ds_fail(error, DS_RULES_ERROR_VALUE, problem);
  return NULL;
}

char *mythos_spell_held(const char *text, GError **error) {
  return spell(text, FALSE, error);
}

char *mythos_spell_wanted(const char *text, GError **error) {
  return spell(text, TRUE, error);
}

DsPhrase *mythos_describe_insanity(const char *id) {
  g_autofree char *subject = NULL;
  g_autofree char *kind_id = ds_split_subject(id, &subject);
  const int kind = ds_choice_index(mythos_kinds, kind_id);
  if (!subject || kind < 0)
    return ds_describe_kind(mythos_kinds, id);

  const int listed = ds_choice_index(mythos_subjects, subject);
  DsPhrase *words = listed < 0 ? ds_text(subject) : ds_term(mythos_subjects[listed].label);
  if (kind == CUSTOM)
    return words;
  return kind == PHOBIA ? DS_PHRASE("Phobia of {1}", words)
                        : DS_PHRASE("Obsession with {1}", words);
}

static void suggest_kinds(GPtrArray *suggestions, gboolean may_roll) {
  for (InsanityKind kind = PHOBIA; kind < N_KINDS; kind++) {
    const char *subject = may_roll ? N_("Subject (rolled if left empty)") : N_("Subject");
    if (kind != DISSOCIATION || may_roll)
      ds_suggest(suggestions, mythos_kinds[kind].id, ds_term(mythos_kinds[kind].label),
                 kind == CUSTOM        ? N_("Name")
                 : takes_subject(kind) ? subject
                                       : NULL);
  }
}

void mythos_suggest_held_ids(const DsState *state, GPtrArray *suggestions) {
  suggest_kinds(suggestions, FALSE);
}

void mythos_suggest_wanted(const DsState *state, GPtrArray *suggestions) {
  suggest_kinds(suggestions, TRUE);
}

void mythos_suggest_own(const DsState *state, guint kinds, GPtrArray *suggestions) {
  const Mythos *sheet = (const Mythos *)state;
  for (const Insanity *held = sheet->insanities; held < sheet->insanities + sheet->n_insanities;
       held++)
    if (kinds & 1U << held->kind)
      ds_suggest(suggestions, held->id->text, mythos_describe_insanity(held->id->text), NULL);
}
