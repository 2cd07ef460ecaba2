/* M20–M22: recovery, treatment and magic. */
#include "rules/mythos/mythos.h"

#define TREATMENT_BONUS 2

void mythos_require_insanity(DsPlay *play) {
  if (!mythos_of(play)->n_insanities)
    DS_REFUSE(play, "The character has no insanity.");
}

static gboolean check_not_permanent(DsPlay *play, const Insanity *insanity) {
  if (insanity && insanity->permanent)
    DS_REFUSE(play, "{1} is permanent.", INSANITY_WORDS(play, insanity));
  return insanity && !insanity->permanent;
}

/* TRUE if it is cured, and so gone from the list. */
static gboolean try_recovery(DsPlay *play, Insanity *insanity, gboolean main) {
  DsTest save = mythos_save_against(play, insanity, DS_WIS, N_("{1} to recover from {2}"));
  save.main = main;
  save.bonus = insanity->treated ? TREATMENT_BONUS : 0;
  save.bonus_cause = N_("treatment");
  insanity->treated = insanity->treatment_tried = FALSE;
  insanity->recovery = RECOVERY_TIME;
  if (!ds_test_roll(play, &save).success)
    return FALSE;

  const int eased = ds_play_roll(play, 4, NULL, NULL, DS_WORDS(play, "How far its DC falls"));
  if (eased >= insanity->dc) {
    mythos_cure(play, insanity);
    return TRUE;
  }
  DS_SAY(play, "{1} eases: DC {2} → {3}.", INSANITY_WORDS(play, insanity), ds_number(insanity->dc),
         ds_number(insanity->dc - eased));
  insanity->dc -= eased;
  mythos_settle_insanities(mythos_of(play));
  return FALSE;
}

void mythos_recover(DsPlay *play) {
  Insanity *insanity = mythos_named(play);
  if (!check_not_permanent(play, insanity))
    return;
  if (insanity->recovery > 0)
    DS_REFUSE(play, "The next save to recover from {1} is in {2}.", INSANITY_WORDS(play, insanity),
              ds_duration(insanity->recovery));
  else
    try_recovery(play, insanity, TRUE);
}

void mythos_make_due_saves(DsPlay *play) {
  Mythos *sheet = mythos_of(play);
  for (int i = 0; i < sheet->n_insanities;) {
    Insanity *insanity = &sheet->insanities[i];
    if (insanity->permanent || insanity->recovery > 0 || !try_recovery(play, insanity, FALSE))
      i++;
  }
}

/* Every total that meets the DC sets the patient a different mark to beat. */
static int decide_against_deceit(int face, gconstpointer needed) {
  return face < *(const int *)needed ? 0 : face;
}

static gboolean hides_hatred(DsPlay *play, int healer_total) {
  DsTest deceit = ds_skill_test(play->state, DS_DECEPTION);
  deceit.dc = healer_total + 1;
  deceit.advantage = mythos_kinds[HATRED].label;
  deceit.title = DS_WORDS(play, "Deception check to fool the healer");
  return ds_test_roll(play, &deceit).success;
}

void mythos_diagnose(DsPlay *play) {
  Insanity *insanity = mythos_named(play);
  if (!insanity)
    return;
  const gboolean hides = insanity->kind == HATRED;
  const int total = ds_healer_total(play, insanity->dc, hides ? decide_against_deceit : NULL,
                                    DS_WORDS(play, "Healer's Medicine check"));
  const gboolean fooled = hides && hides_hatred(play, total);
  if (fooled || total < insanity->dc) {
    DS_SAY(play, "The healer learns nothing.");
    return;
  }
  insanity->identified = TRUE;
  DS_SAY(play, "{1} is identified, and can now be treated.", INSANITY_WORDS(play, insanity));
}

void mythos_treat(DsPlay *play) {
  Insanity *insanity = mythos_named(play);
  if (!check_not_permanent(play, insanity))
    return;
  if (!insanity->identified) {
    DS_REFUSE(play, "{1} must be diagnosed first.", INSANITY_WORDS(play, insanity));
  } else if (insanity->treatment_tried) {
    DS_REFUSE(play, "Treatment can be tried only once between recovery saves.");
  } else {
    insanity->treatment_tried = TRUE;
    if (ds_healer_check(play, insanity->dc, DS_WORDS(play, "Healer's Insight check"))) {
      insanity->treated = TRUE;
      DS_SAY(play, "The next save to recover from {1} has {2}.", INSANITY_WORDS(play, insanity),
             ds_signed(TREATMENT_BONUS));
    }
  }
}

/* Fills `mildest` with the curable ones of the lowest DC, and counts them. */
static int find_mildest(const Mythos *sheet, const Insanity **mildest) {
  int count = 0;
  for (const Insanity *it = sheet->insanities; it < sheet->insanities + sheet->n_insanities; it++) {
    if (it->permanent || (count && it->dc > mildest[0]->dc))
      continue;
    if (count && it->dc < mildest[0]->dc)
      count = 0;
    mildest[count++] = it;
  }
  return count;
}

void mythos_require_curable(DsPlay *play) {
  const Insanity *mildest[MAX_INSANITIES];
  if (!find_mildest(mythos_of(play), mildest))
    DS_REFUSE(play, "The character has no insanity that this could cure.");
}

void mythos_greater_restoration(DsPlay *play) {
  const Insanity *mildest[MAX_INSANITIES] = {0};
  const int count = find_mildest(mythos_of(play), mildest);
  if (!((const MythosArgs *)play->args)->insanity) {
    const int place =
        count == 1 ? 1
                   : ds_play_roll(play, count, NULL, NULL, DS_WORDS(play, "Which of the mildest"));
    mythos_cure(play, mildest[place - 1]);
    return;
  }

  const Insanity *chosen = mythos_named(play);
  for (int i = 0; chosen && chosen->identified && i < count; i++) {
    if (mildest[i] == chosen) {
      mythos_cure(play, chosen);
      return;
    }
  }
  DS_REFUSE(play, "Only an identified insanity of the lowest DC can be chosen.");
}
