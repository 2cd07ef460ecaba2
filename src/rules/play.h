/* What an action's code works with: its state, arguments and dice, and the words it leaves. */
#pragma once

#include "rules/dice-arg.h"
#include "rules/result.h"
#include "rules/system.h"

/* Circumstances of a test that effects ask about. Each system numbers its own. */
#define DS_MAX_TAGS 8
#define DS_TAG(number) (1U << (number))

typedef enum { DS_MODE_NORMAL, DS_MODE_ADVANTAGE, DS_MODE_DISADVANTAGE } DsMode;

/* The base games' arguments. A system embeds this in a struct of its own, and reads only the
 * members that are the action's parameters; the rest are 0. */
typedef struct {
  gint64 duration;
  int days;
  DsMode mode;
  int bonus, dc, cr, amount, healer, levels;
  int ability, skill, training, slot, die; /* choices */
  int own_bonus;
  gboolean proficient, inspiration;
  gboolean tags[DS_MAX_TAGS];
  const DsName *label, *damage_type;
  DsDiceArg *dice;
} DsArgs;

#define DS_MAX_ARGS_SIZE 256

/* What the odds being worked out can tell apart; rules may lump all else together. */
typedef struct {
  gboolean test_total;
  GPtrArray *names; /* DsName */
} DsWatch;

struct DsPlay {
  DsState *state;
  const DsAction *action;
  gconstpointer args;
  int stage;
  DsDice *dice;
  DsDiceArg *dice_arg;  /* the argument, with its facts as they were when the action began */
  const DsWatch *watch; /* while enumerating */

  gboolean name_used; /* an argument that names one thing has named it */
  gboolean refused;
  gboolean estimated; /* an enumerated expression had only sampled odds */
  DsTestReport test;
  DsRested rested;

  /* Odds need no words, and leave all of these NULL. */
  DsResult *result;
  DsPreview *preview;
  DsPhrase *heading; /* said before the next line, if one comes */
  gboolean telling;  /* lines go to the result */
  gint64 untold;     /* lines past the limit */
};

void ds_play_init(DsPlay *play, const DsCall *call, DsState *state, DsDice *dice);
int ds_call_stages(const DsCall *call);
/* The call to play through all its stages, when it begins from `state` (ds_call_recount). */
const DsCall *ds_call_from(const DsCall *call, const DsState *state);
/* Plays one stage on play->state, which is not to be kept if play->refused. */
void ds_play_stage(DsPlay *play, int stage);
/* Adds every name among the call's arguments to `names`. */
void ds_call_names(const DsCall *call, GPtrArray *names);

/* These build no phrase unless somebody will read it. */
#define DS_IF_READ(play, phrase) ((play)->result ? (phrase) : NULL)
#define DS_WORDS(play, ...) DS_IF_READ(play, DS_PHRASE(__VA_ARGS__))
#define DS_REFUSE(play, ...) ds_play_refuse(play, DS_WORDS(play, __VA_ARGS__))
#define DS_TELL(play, phrase) (ds_play_tells(play) ? ds_play_say(play, phrase) : (void)0)
#define DS_SAY(play, ...) DS_TELL(play, DS_PHRASE(__VA_ARGS__))

/* Once typed dice have stopped, the action only runs out its course. */
static inline gboolean ds_play_is_live(const DsPlay *play) {
  return play->result && play->result->status == DS_RESULT_DONE;
}

gboolean ds_play_has_room(DsPlay *play);
static inline gboolean ds_play_tells(DsPlay *play) {
  return play->telling && ds_play_has_room(play);
}
void ds_play_say(DsPlay *play, DsPhrase *line);
void ds_play_head(DsPlay *play, DsPhrase *heading);
/* The action must return soon after; nothing that it does meanwhile is kept. */
void ds_play_refuse(DsPlay *play, DsPhrase *why);
/* Sets the result's question. `answers` is NULL, or an array of ids that it takes over. */
void ds_play_ask(DsPlay *play, const DsField *param, DsPhrase *text, GStrv answers);

/* Sets a number, and says so if that changes it: "Hit points 10 → 4." */
void ds_play_change(DsPlay *play, const char *label, int *number, gint64 value);
/* A new row; NULL, with the play refused, if the list is full. */
gpointer ds_play_append(DsPlay *play, const DsList *list);
gboolean ds_play_watches(const DsPlay *play, const DsName *name);

/* Every roll takes what it is for, to tell a player who is asked for a real die. Only this one
 * leaves the phrase with its caller. */
DsThrown ds_play_throw(DsPlay *play, const DsThrow *what, const DsPhrase *purpose);
/* One die, said as "Duration: 4 on a d6." `decide` may be NULL. */
int ds_play_roll(DsPlay *play, int faces, DsDecide decide, gconstpointer data, DsPhrase *purpose);
/* A d100 at or under `chance`. */
gboolean ds_play_percent(DsPlay *play, int chance, DsPhrase *purpose);
/* The dice argument, where totals outside low…high mean the same as those ends. */
gint64 ds_play_dice(DsPlay *play, gint64 low, gint64 high, DsPhrase *purpose);
/* The dice argument as an amount, from 0 up. Nothing is said of a plain number. */
int ds_play_amount(DsPlay *play, const char *purpose);
/* An attack's damage, if the call gives any. It changes nothing on this sheet. */
void ds_play_damage_roll(DsPlay *play, gboolean critical);

/* Division that rounds down (G4). */
static inline int ds_divide(int dividend, int divisor) {
  return dividend / divisor - (dividend % divisor < 0);
}

/* No stored number may pass what could be given (G2). */
static inline int ds_capped(gint64 number) {
  return (int)CLAMP(number, -DS_MAX_NUMBER, DS_MAX_NUMBER);
}
