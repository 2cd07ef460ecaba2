#include "app/fields/options.h"

static const DsChoice units[] = {
    {"r", N_("rounds")}, {"m", N_("minutes")}, {"h", N_("hours")}, {"d", N_("days")}, {0}};
static const DsChoice answers[] = {{"true", N_("Yes")}, {"false", N_("No")}, {0}};

static void option_free(gpointer data) {
  DsOption *option = data;
  g_free(option->id);
  g_free(option->label);
  g_free(option);
}

static DsOption *add(GPtrArray *options, const char *id, const char *label, DsTyped typed) {
  DsOption *option = g_new0(DsOption, 1);
  *option = (DsOption){.id = g_strdup(id), .label = g_strdup(label), .typed = typed};
  g_ptr_array_add(options, option);
  return option;
}

static void add_choices(GPtrArray *options, const DsChoice *choices, DsTyped typed) {
  for (const DsChoice *choice = choices; choice && choice->id; choice++)
    add(options, choice->id, choice->label ? _(choice->label) : choice->id, typed)->hint =
        choice->hint ? _(choice->hint) : NULL;
}

gboolean ds_field_may_be_empty(const DsField *field) {
  return (field->flags & (DS_FIELD_OPTIONAL | DS_FIELD_REQUIRED)) != 0 ||
         !ds_field_default(field).present;
}

static void add_absent(GPtrArray *options, const DsField *field) {
  if (field->flags & DS_FIELD_REQUIRED)
    add(options, "", _("Choose…"), DS_TYPED_NOTHING);
  else if (ds_field_may_be_empty(field))
    add(options, "", field->absent_label ? _(field->absent_label) : _("None"), DS_TYPED_NOTHING);
}

/* Whether its names are ids, which people must not be left to type. */
static gboolean is_picked(const DsField *field) {
  return field->describe || field->flags & DS_FIELD_CLOSED;
}

static void add_names(GPtrArray *options, const DsField *field, const DsState *state) {
  g_autoptr(GPtrArray) suggestions = ds_field_suggestions(field, state);
  if (suggestions->len > 0)
    add_absent(options, field);
  for (guint i = 0; i < suggestions->len; i++) {
    const DsSuggestion *name = suggestions->pdata[i];
    g_autofree char *label = ds_phrase_format(name->label, DS_STYLE_PLAIN);
    add(options, name->id, label, name->subject_label ? DS_TYPED_SUBJECT : DS_TYPED_NOTHING)
        ->prompt = name->subject_label ? _(name->subject_label) : NULL;
  }
  if (suggestions->len > 0 && !(field->flags & DS_FIELD_CLOSED))
    add(options, "", _("Something Else"), DS_TYPED_WHOLE)->prompt = _("Name");
}

GPtrArray *ds_options_new(const DsField *field, const DsState *state) {
  GPtrArray *options = g_ptr_array_new_with_free_func(option_free);
  switch (field->type) {
  case DS_TYPE_FLAG:
  case DS_TYPE_CHOICE:
    add_absent(options, field);
    add_choices(options, field->type == DS_TYPE_FLAG ? answers : field->choices, DS_TYPED_NOTHING);
    break;
  case DS_TYPE_NUMBER:
    add(options, "", _("Number"), DS_TYPED_WHOLE);
    add_choices(options, field->choices, DS_TYPED_NOTHING);
    break;
  case DS_TYPE_DURATION:
    add_choices(options, units, DS_TYPED_AMOUNT);
    if (field->flags & DS_FIELD_SECONDS)
      add(options, "", _("seconds"), DS_TYPED_AMOUNT);
    add_choices(options, field->choices, DS_TYPED_NOTHING);
    break;
  case DS_TYPE_NAME:
    if (state && is_picked(field))
      add_names(options, field, state);
    break;
  case DS_TYPE_DICE:
  case DS_TYPE_TEXT:
    break;
  }
  if (options->len == 0)
    add(options, "", "", DS_TYPED_WHOLE);
  return options;
}

GStrv ds_options_completions(const DsField *field, const DsState *state) {
  g_autoptr(GStrvBuilder) names = g_strv_builder_new();
  if (state && field->type == DS_TYPE_NAME && !is_picked(field)) {
    g_autoptr(GPtrArray) suggestions = ds_field_suggestions(field, state);
    for (guint i = 0; i < suggestions->len; i++)
      g_strv_builder_add(names, ((const DsSuggestion *)suggestions->pdata[i])->id);
  }
  return g_strv_builder_end(names);
}

char *ds_option_join(const DsOption *option, const char *typed) {
  g_autofree char *bare = g_strstrip(g_strdup(typed));
  switch (option->typed) {
  case DS_TYPED_WHOLE:
    return g_strdup(typed);
  case DS_TYPED_AMOUNT:
    /* "8h" typed in full needs no second unit. */
    return g_strconcat(bare, *bare && g_ascii_isdigit(bare[strlen(bare) - 1]) ? option->id : "",
                       NULL);
  case DS_TYPED_SUBJECT:
    return g_strconcat(option->id, *bare ? ":" : "", bare, NULL);
  case DS_TYPED_NOTHING:
    break;
  }
  return g_strdup(option->id);
}

/* What must be typed with `option` to give `text`; NULL if nothing does. */
static char *typed_part(const DsOption *option, const char *text) {
  const gsize length = strlen(option->id);
  const gsize digits = strspn(text, "0123456789");
  switch (option->typed) {
  case DS_TYPED_AMOUNT:
    return digits && g_ascii_strcasecmp(text + digits, option->id) == 0 ? g_strndup(text, digits)
                                                                        : NULL;
  case DS_TYPED_SUBJECT:
    if (g_ascii_strncasecmp(text, option->id, length) == 0 && text[length] == ':')
      return g_strdup(text + length + 1);
    G_GNUC_FALLTHROUGH;
  case DS_TYPED_NOTHING:
    return g_ascii_strcasecmp(text, option->id) == 0 ? g_strdup("") : NULL;
  case DS_TYPED_WHOLE:
    break;
  }
  return NULL;
}

gboolean ds_options_split(const GPtrArray *options, const char *text, guint *index, char **typed) {
  for (*index = 0; *index < options->len; ++*index)
    if ((*typed = typed_part(options->pdata[*index], text)))
      return TRUE;
  *typed = g_strdup(text);
  for (*index = 0; *index < options->len; ++*index) {
    const DsOption *option = options->pdata[*index];
    if (option->typed == DS_TYPED_WHOLE || option->typed == DS_TYPED_AMOUNT)
      return TRUE;
  }
  g_clear_pointer(typed, g_free);
  return FALSE;
}
