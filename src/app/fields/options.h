/* The forms that a field's value can take: something picked, something typed, or both. */
#pragma once

#include "rules/state.h"

typedef enum {
  DS_TYPED_NOTHING, /* the value is the option's id */
  DS_TYPED_WHOLE,   /* the value is what is typed */
  DS_TYPED_AMOUNT,  /* the id is a unit, after what is typed */
  DS_TYPED_SUBJECT, /* "id:what is typed" */
} DsTyped;

typedef struct {
  char *id;
  char *label;
  const char *hint;   /* may be NULL */
  const char *prompt; /* what to type; may be NULL */
  DsTyped typed;
} DsOption;

/* DsOption, translated; never empty. `state` may be NULL. */
GPtrArray *ds_options_new(const DsField *field, const DsState *state);
/* Names that may be picked in place of typing one, where `options` offers none. */
GStrv ds_options_completions(const DsField *field, const DsState *state);

/* The text that ds_field_parse() reads. */
char *ds_option_join(const DsOption *option, const char *typed);
/* The reverse: the option's index, and what is typed with it. FALSE if no option fits. */
gboolean ds_options_split(const GPtrArray *options, const char *text, guint *index, char **typed);

/* Whether the field can be left empty. */
gboolean ds_field_may_be_empty(const DsField *field);
