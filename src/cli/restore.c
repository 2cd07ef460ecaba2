/* The `versions` and `restore` commands. */
#include "cli/commands.h"
#include "cli/output.h"
#include "store/file.h"
#include "store/versions.h"

static GPtrArray *list_versions(const char *path, GError **error) {
  g_autoptr(GPtrArray) versions = ds_versions_list(path);
  if (versions->len > 0)
    return g_steal_pointer(&versions);
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_MISSING, _("No versions of %s have been kept."),
              path);
  return NULL;
}

/* The version that the second argument numbers, from 1. */
static DsSheet *chosen_version(const DsRequest *request, GError **error) {
  guint64 number = 0;
  if (!g_ascii_string_to_unsigned(request->args[1], 10, 0, G_MAXUINT64, &number, NULL)) {
    ds_usage_error(error, _("“%s” is not a version’s number."), request->args[1]);
    return NULL;
  }
  g_autoptr(GPtrArray) versions = list_versions(request->args[0], error);
  if (!versions)
    return NULL;
  if (number >= 1 && number <= versions->len)
    return ds_sheet_ref(((DsVersion *)versions->pdata[number - 1])->sheet);
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_MISSING,
              _("There is no such version. They are numbered from 1 to %u."), versions->len);
  return NULL;
}

static void say_differences(const DsSheet *now, const DsSheet *version) {
  g_autoptr(GPtrArray) differences = ds_sheet_differences(now, version);
  if (differences->len == 0)
    ds_say(_("It is the same as the file."));
  for (guint i = 0; i < differences->len; i++) {
    const DsDifference *difference = differences->pdata[i];
    ds_say_taken(0,
                 DS_PHRASE("{1}: {2} → {3}", ds_phrase_copy(difference->label),
                           ds_phrase_copy(difference->ours), ds_phrase_copy(difference->theirs)));
  }
}

static char *last_event(const DsSheet *sheet) {
  if (!ds_sheet_journal(sheet))
    return g_strdup(_("Nothing has happened yet."));
  g_autoptr(DsEntryText) entry = ds_entry_read(ds_sheet_journal(sheet));
  return ds_phrase_take_text(
      DS_PHRASE("{1} · {2}", ds_game_time(entry->clock), ds_phrase_copy(entry->title)));
}

static void say_versions(const GPtrArray *versions) {
  g_autoptr(DsColumns) columns = ds_columns_new();
  for (guint i = 0; i < versions->len; i++) {
    const DsVersion *version = versions->pdata[i];
    g_autoptr(GDateTime) saved = g_date_time_new_from_unix_local(version->saved / G_USEC_PER_SEC);
    g_autofree char *number = g_strdup_printf("%u", i + 1);
    g_autofree char *date = saved ? g_date_time_format(saved, "%F %T") : g_strdup("");
    g_autofree char *event = last_event(version->sheet);
    DS_COLUMNS_ADD(columns, number, date, ds_sheet_title(version->sheet), event);
  }
  ds_columns_say(columns, 0);
}

gboolean ds_run_versions(const DsRequest *request, GError **error) {
  if (request->n_args == 1) {
    g_autoptr(GPtrArray) versions = list_versions(request->args[0], error);
    if (versions)
      say_versions(versions);
    return versions != NULL;
  }
  g_autoptr(DsSheet) version = chosen_version(request, error);
  g_autoptr(DsSheet) now = version ? ds_sheet_load(request->args[0], NULL, error) : NULL;
  if (now)
    say_differences(now, version);
  return now != NULL;
}

gboolean ds_run_restore(const DsRequest *request, GError **error) {
  g_autoptr(DsSheet) version = chosen_version(request, error);
  if (!version)
    return FALSE;
  g_autoptr(DsSheet) before = ds_sheet_load(request->args[0], NULL, NULL);
  if (!ds_sheet_replace(version, request->args[0], error))
    return FALSE;
  if (before)
    say_differences(before, version);
  return TRUE;
}
