#include "store/error.h"

#include <errno.h>
#include <glib/gi18n-lib.h>

G_DEFINE_QUARK(ds_store_error, ds_store_error)

static DsStoreError code_for(int number) {
  switch (number) {
  case ENOENT:
    return DS_STORE_ERROR_MISSING;
  case EEXIST:
    return DS_STORE_ERROR_EXISTS;
  default:
    return DS_STORE_ERROR_FAILED;
  }
}

gboolean ds_fail_to_read(GError **error, const char *path, int number) {
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, DS_STORE_ERROR, code_for(number), _("Cannot read %s: %s"), name,
              g_strerror(number));
  return FALSE;
}

gboolean ds_fail_to_save(GError **error, const char *path, int number) {
  g_autofree char *name = g_filename_display_name(path);
  const gboolean forbidden = number == EACCES || number == EROFS || number == EPERM;
  g_set_error(error, DS_STORE_ERROR, forbidden ? DS_STORE_ERROR_READ_ONLY : code_for(number),
              _("Cannot save %s: %s"), name,
              number == EEXIST ? _("a file of that name already exists") : g_strerror(number));
  return FALSE;
}
