#include "import/import.h"

#include "import/adapt.h"
#include "import/beyond/beyond.h"
#include "import/fifth.h"
#include "import/foundry/foundry.h"
#include "import/loose.h"
#include "store/disk.h"
#include "store/json.h"

G_DEFINE_QUARK(ds_import_error, ds_import_error)

static gboolean refuse(GError **error, DsImportError code, DsPhrase *why) {
  g_autofree char *message = ds_phrase_take_text(why);
  g_set_error_literal(error, DS_IMPORT_ERROR, code, message);
  return FALSE;
}

static gboolean refuse_unknown(JsonNode *root, GError **error) {
  if (ds_is_at(root, "format", "dreadsheet"))
    return refuse(error, DS_IMPORT_ERROR_SHEET,
                  DS_PHRASE("This is already a Dreadsheet sheet. Open it instead."));
  if (ds_at(root, "build.abilities"))
    return refuse(error, DS_IMPORT_ERROR_REFUSED, ds_foundry_other_game("pf2e"));
  if (!ds_flag_at(root, "success", TRUE))
    return refuse(
        error, DS_IMPORT_ERROR_FORMAT,
        DS_PHRASE(
            "This is an error message from D&D Beyond, not a character. Make the character public, then save it again."));
  return refuse(error, DS_IMPORT_ERROR_FORMAT,
                DS_PHRASE("This is neither a Foundry VTT dnd5e actor nor a D&D Beyond character."));
}

static const DsSystem *fifth_system(const DsSystem *wanted) {
  for (const DsSystem *const *other = ds_systems(); wanted->base != DS_BASE_FIFTH; other++)
    wanted = *other;
  return wanted;
}

static DsImport *import_tree(JsonNode *root, const DsSystem *system, GError **error) {
  g_autoptr(DsIntake) intake = ds_intake_new(fifth_system(system));
  JsonNode *character = ds_beyond_find(root);
  if (character) {
    ds_beyond_read(character, intake);
  } else if (ds_foundry_is_export(root)) {
    DsPhrase *refusal = ds_foundry_refusal(root);
    if (refusal) {
      refuse(error, DS_IMPORT_ERROR_REFUSED, refusal);
      return NULL;
    }
    ds_foundry_read(root, intake);
  } else {
    refuse_unknown(root, error);
    return NULL;
  }
  if (!*ds_sheet_text(ds_intake_sheet(intake), "name"))
    ds_build_lacks(&(DsBuild){.intake = intake}, "name");
  ds_intake_write_notes(intake);
  if (!ds_import_adapt(intake, system, error))
    return NULL;

  DsImport *import = g_new(DsImport, 1);
  *import = (DsImport){.sheet = ds_sheet_ref(ds_intake_sheet(intake)),
                       .source = character ? "D&D Beyond" : "Foundry VTT",
                       .report = ds_intake_take_report(intake)};
  g_autoptr(DsPhrase) title = DS_PHRASE("Imported from {1}", ds_text(import->source));
  ds_sheet_add_entry(import->sheet, title, import->report);
  return import;
}

DsImport *ds_import_parse(GBytes *bytes, const char *name, const DsSystem *system, GError **error) {
  g_autoptr(JsonNode) root = ds_json_parse(bytes, name, error);
  if (!root)
    return NULL;
  ds_trim_strings(root);
  DsImport *import = import_tree(root, system, error);
  if (!import) {
    g_autofree char *shown = g_filename_display_name(name);
    g_prefix_error(error, "%s: ", shown);
  }
  return import;
}

DsImport *ds_import_file(const char *path, const DsSystem *system, GError **error) {
  g_autoptr(GBytes) bytes = ds_disk_read(path, DS_MAX_IMPORT_BYTES, error);
  return bytes ? ds_import_parse(bytes, path, system, error) : NULL;
}

void ds_import_free(DsImport *import) {
  ds_sheet_unref(import->sheet);
  g_ptr_array_unref(import->report);
  g_free(import);
}
