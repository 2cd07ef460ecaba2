/* One description for every named value: a fact, an action's argument, a list's column. */
#pragma once

#include "rules/name.h"
#include "rules/phrase.h"

#define DS_RULES_ERROR (ds_rules_error_quark())
typedef enum {
  DS_RULES_ERROR_UNKNOWN, /* no such system, fact, action or argument */
  DS_RULES_ERROR_VALUE,   /* a value that its field does not take */
  DS_RULES_ERROR_REFUSED, /* the rules say no */
  DS_RULES_ERROR_DICE,    /* typed dice that do not fit */
} DsRulesError;
GQuark ds_rules_error_quark(void);

#define DS_MAX_NUMBER 1000000
#define DS_MAX_NAME_LENGTH 4000 /* characters */
/* What an optional number or choice holds while it is absent. */
#define DS_ABSENT G_MININT32

#define DS_ROUND ((gint64)6)
#define DS_MINUTE ((gint64)60)
#define DS_HOUR (60 * DS_MINUTE)
#define DS_DAY (24 * DS_HOUR)
#define DS_MAX_DURATION (DS_MAX_NUMBER * DS_DAY)

typedef struct DsState DsState;
typedef struct DsField DsField;

typedef enum {
  DS_TYPE_NUMBER,   /* an int; its `choices` are words that it may also be, held as -1, -2… */
  DS_TYPE_FLAG,     /* a gboolean */
  DS_TYPE_CHOICE,   /* an enum: the index into `choices` */
  DS_TYPE_DURATION, /* gint64 seconds, written 3r, 10m, 8h or 10d; `choices` as for a number */
  DS_TYPE_NAME,     /* a const DsName *, NULL if absent */
  DS_TYPE_DICE, /* a dice expression, as text; with a `max`, a plain number is held to its range */
  DS_TYPE_TEXT, /* text kept outside the rules' state, of `max` characters at most */
} DsType;

typedef enum {
  DS_FIELD_OPTIONAL = 1 << 0,   /* may be absent, and starts so */
  DS_FIELD_REQUIRED = 1 << 1,   /* an argument with no default */
  DS_FIELD_HOUSE_RULE = 1 << 2, /* a `rule.*` fact */
  DS_FIELD_FOLDED = 1 << 3,     /* forms fold it away */
  DS_FIELD_HIDDEN = 1 << 4,     /* forms carry it if given, but never offer it */
  DS_FIELD_LINES = 1 << 5,      /* text of several lines */
  DS_FIELD_SIGNED = 1 << 6,     /* shown as +2 */
  DS_FIELD_CLOSED = 1 << 7,     /* a name that must be one of its suggestions */
  DS_FIELD_RATING = 1 << 8,     /* a challenge rating: 1/8, 1/4 and 1/2 count as 0 */
  DS_FIELD_PERSONAL = 1 << 9,   /* an argument that differs between those who face one horror */
  DS_FIELD_SECONDS = 1 << 10,   /* a duration that a bare number gives in seconds */
} DsFieldFlags;

/* Labels and hints, here and in every table, are message ids: translate them with _(). */
typedef struct {
  const char *id;
  const char *label;
  const char *hint; /* may be NULL */
} DsChoice;

typedef struct {
  gboolean present;
  gint64 number;    /* for all but names, dice and text */
  const char *text; /* borrowed */
} DsValue;

/* A name that a form can offer. */
typedef struct {
  char *id;
  DsPhrase *label;
  const char *subject_label; /* if set, the form also asks for a subject: "id:subject" */
} DsSuggestion;

struct DsField {
  const char *id;
  const char *label;
  DsType type;
  gint64 min, max;
  gint64 fallback; /* the default */
  gsize offset;    /* of its value, in the state, row or arguments */
  DsFieldFlags flags;
  const DsChoice *choices; /* ends with a NULL id */
  const char *hint;
  const char *absent_label;  /* what leaving it out means, as "Roll for it" */
  const char *fallback_text; /* the default of dice */
  const char *one, *many;    /* a number in a title, as "1 level" and "{1} levels"; may be NULL */

  /* Facts only. One with `derive` cannot be set; `limit` is a maximum that moves. */
  DsValue (*derive)(const DsState *state, const DsField *field);
  DsPhrase *(*explain)(const DsState *state, const DsField *field);
  gint64 (*limit)(const DsState *state);
  int detail; /* tells apart the fields that share a function */

  /* Names only, each optional. `spell` checks typed text and gives its one right spelling. */
  char *(*spell)(const char *text, GError **error);
  DsPhrase *(*describe)(const char *text);
  void (*suggest)(const DsState *state, GPtrArray *suggestions);
};

#define DS_VALUE(n) ((DsValue){.present = TRUE, .number = (n)})
#define DS_TEXT_VALUE(t) ((DsValue){.present = TRUE, .text = (t)})
#define DS_NO_VALUE ((DsValue){0})

/* Reads a value as people type it; empty text is absent, if the field allows. Names are
 * interned; for dice and text the value borrows `text`. An error begins with the label. */
gboolean ds_field_parse(const DsField *field, const char *text, DsValue *value, GError **error);
/* The text that ds_field_parse() reads back, the same in every locale; "" if absent. */
char *ds_field_write(const DsField *field, DsValue value);
/* The value in words. */
DsPhrase *ds_field_describe(const DsField *field, DsValue value);
/* "one of minor, moderate, major": the ids, for whoever types them. */
DsPhrase *ds_field_list_choices(const DsField *field);
DsValue ds_field_default(const DsField *field);
gboolean ds_value_equal(DsValue a, DsValue b);
/* DsSuggestion; empty if the field has none. */
GPtrArray *ds_field_suggestions(const DsField *field, const DsState *state);
void ds_suggest(GPtrArray *suggestions, const char *id, DsPhrase *label, const char *subject_label);

/* A value as JSON has it. A duration is its seconds, and a numeric choice a number. */
typedef enum { DS_PLAIN_NULL, DS_PLAIN_NUMBER, DS_PLAIN_FLAG, DS_PLAIN_TEXT } DsPlainKind;
typedef struct {
  DsPlainKind kind;
  gint64 number;
  const char *text;
} DsPlain;
DsPlain ds_field_plain(const DsField *field, DsValue value);

/* The value at the field's offset in a state, a row or arguments. */
DsValue ds_field_load(const DsField *field, gconstpointer base);
void ds_field_store(const DsField *field, gpointer base, DsValue value);

/* A DsExprLookup for checking dice away from the sheet that will roll them: any name will do. */
gboolean ds_any_fact(const char *name, gint64 *value, gconstpointer unused);

/* Sets `error` to the phrase's text, and returns FALSE. */
gboolean ds_fail(GError **error, DsRulesError code, DsPhrase *phrase);
/* `text` without the white space around it, of any script. */
char *ds_trim(const char *text);
