/* Dice expressions, as docs/dice.md describes them. */
#pragma once

#include "dice/source.h"

#define DS_EXPR_ERROR (ds_expr_error_quark())
typedef enum { DS_EXPR_ERROR_REFUSED } DsExprError;
GQuark ds_expr_error_quark(void);

/* Immutable once parsed, so threads may share one. */
typedef struct DsExpr DsExpr;

/* Gives the value of `@name`, whose ASCII letters are in lower case; FALSE if there is none. */
typedef gboolean (*DsExprLookup)(const char *name, gint64 *value, gconstpointer data);

/* `lookup` is NULL away from a sheet. An error names the place, and what to write instead. */
DsExpr *ds_expr_parse(const char *text, DsExprLookup lookup, gconstpointer data, GError **error);
/* The same with twice the dice in each term, for a critical hit. */
DsExpr *ds_expr_double_dice(const DsExpr *expr);
void ds_expr_free(DsExpr *expr);

/* As it was typed, trimmed. */
const char *ds_expr_text(const DsExpr *expr);
/* Whether it is only digits, with nothing to work out. */
gboolean ds_expr_is_number(const DsExpr *expr);
/* The name after each @, in order, ending with NULL. */
const char *const *ds_expr_facts(const DsExpr *expr);

typedef enum {
  DS_PIECE_PLAIN,
  DS_PIECE_STRUCK, /* a dropped or rerolled die */
  DS_PIECE_FACT,   /* the name after an @, for the sheet to put into words */
} DsPieceKind;

typedef struct {
  DsPieceKind kind;
  GString *text;
} DsRollPiece;

/* How facts are shown before any roll: "1d8+3", or "1d8 + Strength". */
typedef enum { DS_SPELL_VALUES, DS_SPELL_NAMES } DsSpelling;
/* DsRollPiece. An expression without facts stays as it was typed. */
GArray *ds_expr_spell(const DsExpr *expr, DsSpelling spelling);

typedef struct {
  gint64 total;
  GArray *pieces; /* DsRollPiece: joined, they show every die, as in "4d6dl1 (5, 3, 1, 6) + 2" */
  char *wanted;   /* where typed dice stopped: the term that needs the next die */
} DsRoll;

DsRoll *ds_expr_roll(const DsExpr *expr, DsDice *dice);
void ds_roll_free(DsRoll *roll);
/* The total alone, from the same dice, without the cost of showing them. Enumerating dice would
 * never finish a reroll or an explosion: fork on ds_expr_spread() instead. */
gint64 ds_expr_total(const DsExpr *expr, DsDice *dice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsExpr, ds_expr_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsRoll, ds_roll_free)
