#include "fuzz.h"

/* Whatever state a file holds, play goes on from it to one that can be saved. */
static void check_rest(const DsSheet *sheet) {
  g_autoptr(DsCall) call = ds_sheet_call(sheet, "long-rest", NULL, NULL);
  g_autoptr(DsDice) dice = ds_dice_new_random(1);
  g_autoptr(DsResult) result = ds_call_play(call, ds_sheet_state(sheet), dice);
  if (result->status != DS_RESULT_DONE)
    return;
  g_autoptr(DsSheet) after = ds_sheet_after(sheet, call, result);
  g_autoptr(GError) error = NULL;
  g_bytes_unref(ds_sheet_serialize(after, &error));
  g_assert_no_error(error);
}

int LLVMFuzzerTestOneInput(const guint8 *data, size_t size) {
  g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
  g_autoptr(GError) error = NULL;
  g_autoptr(DsSheet) sheet = ds_sheet_parse(bytes, "fuzz", NULL, &error);
  if (!sheet) {
    check_refusal(error);
    return 0;
  }
  check_sheet(sheet);
  check_rest(sheet);
  return 0;
}
