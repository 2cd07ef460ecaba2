#include "cli/request.h"

#include <string.h>

static const struct {
  const char *name;
  char letter;
  const char *value; /* NULL for a switch */
  const char *description;
} options[DS_N_OPTIONS] = {
    [DS_OPTION_SYSTEM] = {"system", 0, "ID", N_("The madness system, as “systems” lists them")},
    [DS_OPTION_OF] = {"of", 0, "FACT",
                      N_("The fact to follow, or “tracker” for the system’s main one")},
    [DS_OPTION_OUTPUT] = {"output", 'o', "FILE", N_("The file to write")},
    [DS_OPTION_DICE] = {"dice", 0, "N,N,…", N_("Real dice, in the order rolled")},
    [DS_OPTION_SEED] = {"seed", 0, "N", N_("Get the same random dice each time")},
    [DS_OPTION_SHEET] = {"sheet", 0, "FILE", N_("The sheet that gives values such as @wis")},
    [DS_OPTION_PAPER] = {"paper", 0, "a4|letter", N_("The paper size, if not your region’s")},
    [DS_OPTION_PAGES] = {"pages", 0, "LIST",
                         N_("What to print: any of sheet, party, blank, reference and journal")},
    [DS_OPTION_LAST] = {"last", 0, "N", N_("Only the newest entries")},
    [DS_OPTION_ODDS] = {"odds", 0, NULL, N_("Show the chance of each total, and roll nothing")},
    [DS_OPTION_MARKDOWN] = {"markdown", 0, NULL, N_("Print Markdown, for a group’s chat")},
    [DS_OPTION_JSON] = {"json", 0, NULL, N_("Print JSON, the same in every locale")},
    [DS_OPTION_HELP] = {"help", 0, NULL, N_("Show this help")},
};

typedef struct {
  GStrv values[DS_N_OPTIONS];
  gboolean switches[DS_N_OPTIONS];
} Given;

gboolean ds_usage_error(GError **error, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_propagate_error(error,
                    g_error_new_valist(DS_USAGE_ERROR, G_OPTION_ERROR_FAILED, format, arguments));
  va_end(arguments);
  return FALSE;
}

static GOptionContext *context_for(const DsCommand *command, Given *given) {
  GOptionContext *context = g_option_context_new(command->usage);
  g_option_context_set_summary(context, _(command->summary));
  /* Otherwise -4d6kh3 would be an unknown option, or a call for help. */
  g_option_context_set_ignore_unknown_options(context, TRUE);
  g_option_context_set_help_enabled(context, FALSE);

  GOptionEntry entries[DS_N_OPTIONS + 1] = {0}, *entry = entries;
  for (DsOption option = 0; option < DS_N_OPTIONS; option++) {
    if (!((command->options | command->needed_options | DS_WITH(HELP)) & 1U << option))
      continue;
    /* As file names, values keep their bytes whatever the locale. */
    const gboolean is_switch = !options[option].value;
    *entry++ = (GOptionEntry){
        .long_name = options[option].name,
        .short_name = options[option].letter,
        .arg = is_switch ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME_ARRAY,
        .arg_data = is_switch ? (gpointer)&given->switches[option] : &given->values[option],
        .description = options[option].description,
        .arg_description = options[option].value,
    };
  }
  g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  return context;
}

char *ds_command_help(const DsCommand *command) {
  Given given = {0};
  g_autoptr(GOptionContext) context = context_for(command, &given);
  return g_strchomp(g_option_context_get_help(context, TRUE, NULL));
}

/* Negative numbers and dice begin with a hyphen too. */
static gboolean looks_like_option(const char *word) {
  const char *name = word + strspn(word, "-");
  const gboolean is_die =
      g_ascii_tolower(name[0]) == 'd' && (g_ascii_isdigit(name[1]) || name[1] == '%' ||
                                          (g_ascii_tolower(name[1]) == 'f' && name == word + 1));
  return name > word && g_ascii_isalpha(*name) && !is_die;
}

static gboolean take_options(DsRequest *request, Given *given, GError **error) {
  const char *repeated = NULL;
  for (DsOption option = 0; option < DS_N_OPTIONS; option++) {
    g_auto(GStrv) values = given->values[option];
    request->options[option] = g_strdup(values ? values[0] : given->switches[option] ? "" : NULL);
    if (values && values[1])
      repeated = options[option].name;
  }
  return !repeated || ds_usage_error(error, _("--%s is given twice."), repeated);
}

static gboolean check_complete(const DsRequest *request, const DsCommand *command, GError **error) {
  if (request->n_args < command->min_args)
    return ds_usage_error(error, _("An argument is missing."));
  if (request->n_args > command->max_args)
    return ds_usage_error(error, _("“%s” is one argument too many."),
                          request->args[command->max_args]);
  for (DsOption option = 0; option < DS_N_OPTIONS; option++)
    if (command->needed_options & 1U << option && !request->options[option])
      return ds_usage_error(
          error, /* Translators: an option, and its line from the help. */ _("--%s is needed. %s."),
          options[option].name, _(options[option].description));
  return TRUE;
}

gboolean ds_request_read(DsRequest *request, const DsCommand *command, char **words,
                         GError **error) {
  int n_words = 0;
  while (words[n_words] && !g_str_equal(words[n_words], "--"))
    n_words++;
  char **literal = words[n_words] ? words + n_words + 1 : words + n_words;
  request->args = g_new0(const char *, g_strv_length(words));

  Given given = {0};
  g_autoptr(GOptionContext) context = context_for(command, &given);
  if (!g_option_context_parse(context, &n_words, &words, error) ||
      !take_options(request, &given, error))
    return FALSE;

  const char *unknown = NULL;
  for (int i = 1; i < n_words; i++) {
    if (g_str_equal(words[i], "-h") && !request->options[DS_OPTION_HELP])
      request->options[DS_OPTION_HELP] = g_strdup("");
    if (!unknown && looks_like_option(words[i]))
      unknown = words[i];
    request->args[request->n_args++] = words[i];
  }
  for (; *literal; literal++)
    request->args[request->n_args++] = *literal;

  if (request->options[DS_OPTION_HELP])
    return TRUE;
  if (unknown)
    return ds_usage_error(error, _("This command has no option %s."), unknown);
  return check_complete(request, command, error);
}

void ds_request_clear(DsRequest *request) {
  for (DsOption option = 0; option < DS_N_OPTIONS; option++)
    g_free(request->options[option]);
  g_free(request->args);
}

const char *const *ds_request_pairs(const DsRequest *request, guint first, GError **error) {
  for (guint i = first; i < request->n_args; i++) {
    const char *word = request->args[i];
    if (!strchr(word, '=') || *word == '=') {
      ds_usage_error(
          error,
          i > first
              ? _("“%s” needs a name and an equals sign. Put quotes around a value that has spaces, as in name=\"Ada Marsh\".")
              : _("“%s” needs a name, an equals sign and a value, as in wis=14."),
          word);
      return NULL;
    }
    if (!g_utf8_validate(word, -1, NULL)) {
      ds_fail(error, DS_RULES_ERROR_VALUE, DS_PHRASE("“{1}” is not UTF-8 text.", ds_text(word)));
      return NULL;
    }
  }
  return request->args + first;
}

gboolean ds_request_seed(const DsRequest *request, guint64 *seed, GError **error) {
  const char *text = request->options[DS_OPTION_SEED];
  if (!text)
    return TRUE;
  const gboolean negative = *text == '-';
  if (!g_ascii_string_to_unsigned(text + negative, 10, 0, G_MAXUINT64, seed, NULL))
    return ds_usage_error(error, _("--seed takes a whole number, and not “%s”."), text);
  *seed = negative ? -*seed : *seed;
  return TRUE;
}

static DsDice *typed_dice(const char *list, GError **error) {
  g_autofree char *trimmed = g_strstrip(g_strdup(list));
  g_auto(GStrv) words = g_strsplit(trimmed, ",", -1);
  g_autofree int *faces = g_new(int, g_strv_length(words));
  for (gsize i = 0; words[i]; i++) {
    char *end = NULL;
    const gint64 face = g_ascii_strtoll(g_strstrip(words[i]), &end, 10);
    if (end == words[i] || *end) {
      ds_usage_error(
          error, _("--dice takes numbers with commas between, as in 14,3, and not “%s”."), list);
      return NULL;
    }
    faces[i] = (int)CLAMP(face, G_MININT, G_MAXINT);
  }
  return ds_dice_new_typed(faces, g_strv_length(words));
}

DsDice *ds_request_dice(const DsRequest *request, GError **error) {
  guint64 seed = ds_dice_fresh_seed();
  if (!ds_request_seed(request, &seed, error))
    return NULL;
  const char *list = request->options[DS_OPTION_DICE];
  return list ? typed_dice(list, error) : ds_dice_new_random(seed);
}
