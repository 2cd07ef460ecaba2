#include "fuzz.h"
#include "store/adventure.h"

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(DsAdventure) adventure = ds_adventure_parse(bytes, "fuzz", &error);
  if (!adventure) {
    check_refusal(error);
    return 0;
  }
  g_autoptr(GBytes) saved = ds_adventure_serialize(adventure, &error);
  g_assert_no_error(error);
  g_autoptr(DsAdventure) read = ds_adventure_parse(saved, "saved", NULL);
  g_autoptr(GBytes) again = ds_adventure_serialize(read, NULL);
  g_assert_true(g_bytes_equal(saved, again));
  for (const DsSystem *const *system = ds_systems(); *system; system++) {
    g_autoptr(DsSheet) sheet = ds_sheet_new(*system);
    g_ptr_array_unref(ds_adventure_calls(adventure, sheet, NULL, 0));
  }
  return 0;
}
