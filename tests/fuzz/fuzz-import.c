/* For either importer: the seeds decide which. */
#include "fuzz.h"
#include "import/import.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  const DsSystem *const *systems = ds_systems();
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(DsImport) import =
      ds_import_parse(bytes, "export", systems[size % g_strv_length((char **)systems)], &error);
  if (import)
    check_sheet(import->sheet);
  else
    check_refusal(error);
  return 0;
}
