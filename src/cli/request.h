/* A command line, read. */
#pragma once

#include "store/sheet.h"

/* A malformed command or option has an error in this domain, and exit status 2. */
#define DS_USAGE_ERROR G_OPTION_ERROR

typedef enum {
  DS_OPTION_SYSTEM,
  DS_OPTION_OF,
  DS_OPTION_OUTPUT,
  DS_OPTION_DICE,
  DS_OPTION_SEED,
  DS_OPTION_SHEET,
  DS_OPTION_PAPER,
  DS_OPTION_PAGES,
  DS_OPTION_LAST,
  DS_OPTION_ODDS,
  DS_OPTION_MARKDOWN,
  DS_OPTION_JSON,
  DS_OPTION_HELP,
  DS_N_OPTIONS,
} DsOption;

#define DS_WITH(option) (1U << DS_OPTION_##option)
#define DS_ANY_NUMBER G_MAXUINT

typedef struct {
  const char **args; /* ends with NULL */
  guint n_args;
  char *options[DS_N_OPTIONS]; /* NULL if not given; "" for a switch that is */
} DsRequest;

typedef struct {
  const char *name;
  const char *usage;   /* what follows the name */
  const char *summary; /* a message id */
  /* FALSE with no error is a failure that has been reported. */
  gboolean (*run)(const DsRequest *request, GError **error);
  guint min_args, max_args;
  guint options, needed_options; /* sets of DS_WITH() */
  gboolean saves;
} DsCommand;

/* `words` begins with the command's name. With --help, nothing else need be right. */
gboolean ds_request_read(DsRequest *request, const DsCommand *command, char **words,
                         GError **error);
void ds_request_clear(DsRequest *request);
char *ds_command_help(const DsCommand *command);

/* Sets the error, and returns FALSE. */
gboolean ds_usage_error(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The arguments from `first` on, each checked to be NAME=VALUE. */
const char *const *ds_request_pairs(const DsRequest *request, guint first, GError **error);
/* Leaves `seed` alone if none is given. */
gboolean ds_request_seed(const DsRequest *request, guint64 *seed, GError **error);
/* Those of --dice, or else random ones. */
DsDice *ds_request_dice(const DsRequest *request, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DsRequest, ds_request_clear)
