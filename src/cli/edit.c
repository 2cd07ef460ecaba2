/* The commands that make a sheet, and read or change it by hand. */
#include "cli/commands.h"
#include "cli/output.h"
#include "import/import.h"
#include "store/file.h"
#include "store/json.h"

typedef gboolean (*Edit)(DsSheet *sheet, gconstpointer what, GError **error);

typedef struct {
  Edit edit;
  gconstpointer what;
} Change;

static DsSheet *changed_copy(const DsSheet *saved, gpointer data, GError **error) {
  const Change *change = data;
  g_autoptr(DsSheet) sheet = ds_sheet_copy(saved);
  return change->edit(sheet, change->what, error) ? g_steal_pointer(&sheet) : NULL;
}

static gboolean edit_file(const char *path, Edit edit, gconstpointer what, GError **error) {
  g_autoptr(DsSheet) saved = ds_sheet_update(path, changed_copy, &(Change){edit, what}, error);
  return saved != NULL;
}

static gboolean set_facts(DsSheet *sheet, gconstpointer pairs, GError **error) {
  return ds_sheet_edit(sheet, pairs, error);
}

static gboolean set_system(DsSheet *sheet, gconstpointer system, GError **error) {
  return ds_sheet_change_system(sheet, system, error);
}

static gboolean set_portrait(DsSheet *sheet, gconstpointer image, GError **error) {
  return ds_sheet_set_portrait(sheet, (GBytes *)image, error);
}

static void say_notice(const DsSystem *system) {
  if (system->notice)
    ds_say("%s", _(system->notice));
}

gboolean ds_run_new(const DsRequest *request, GError **error) {
  const char *const *pairs = ds_request_pairs(request, 1, error);
  const DsSystem *system = pairs ? ds_system_find(request->options[DS_OPTION_SYSTEM], error) : NULL;
  if (!system)
    return FALSE;
  /* Where a character starts is no correction, so the journal stays empty. */
  g_autoptr(DsSheet) sheet = ds_sheet_new(system);
  for (; *pairs; pairs++) {
    g_auto(GStrv) pair = g_strsplit(*pairs, "=", 2);
    if (!ds_sheet_set(sheet, g_strstrip(pair[0]), pair[1], error))
      return FALSE;
  }
  if (!ds_sheet_create(sheet, request->args[0], error))
    return FALSE;
  say_notice(system);
  return TRUE;
}

gboolean ds_run_import(const DsRequest *request, GError **error) {
  const DsSystem *system = ds_system_find(request->options[DS_OPTION_SYSTEM], error);
  g_autoptr(DsImport) import = system ? ds_import_file(request->args[0], system, error) : NULL;
  if (!import || !ds_sheet_create(import->sheet, request->options[DS_OPTION_OUTPUT], error))
    return FALSE;
  g_autoptr(DsPhrase) title = DS_PHRASE(
      "Imported {1} from {2}.", ds_text(ds_sheet_title(import->sheet)), ds_text(import->source));
  ds_say_story(title, import->report);
  say_notice(system);
  return TRUE;
}

gboolean ds_run_set(const DsRequest *request, GError **error) {
  const char *const *pairs = ds_request_pairs(request, 1, error);
  return pairs && edit_file(request->args[0], set_facts, pairs, error);
}

gboolean ds_run_convert(const DsRequest *request, GError **error) {
  const DsSystem *system = ds_system_find(request->options[DS_OPTION_SYSTEM], error);
  if (!system || !edit_file(request->args[0], set_system, system, error))
    return FALSE;
  say_notice(system);
  return TRUE;
}

gboolean ds_run_portrait(const DsRequest *request, GError **error) {
  g_autoptr(GBytes) image = ds_disk_read(request->args[1], DS_MAX_PORTRAIT_BYTES, error);
  return image && edit_file(request->args[0], set_portrait, image, error);
}

gboolean ds_run_get(const DsRequest *request, GError **error) {
  g_autoptr(DsSheet) sheet = ds_sheet_load(request->args[0], NULL, error);
  if (!sheet)
    return FALSE;
  g_autoptr(GString) json = g_string_new("{");
  g_autoptr(GHashTable) asked = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (request->n_args == 1)
    ds_json_facts(json, sheet);
  for (guint i = 1; i < request->n_args; i++) {
    char *id = g_utf8_make_valid(request->args[i], -1);
    if (!g_hash_table_add(asked, id))
      continue;
    DsValue value;
    const DsField *field = ds_sheet_get(sheet, id, &value, error);
    if (!field)
      return FALSE;
    ds_json_key(json, id);
    ds_json_append_value(json, field, value);
  }
  ds_json_say(g_string_append_c(json, '}'));
  return TRUE;
}
