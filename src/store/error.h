/* What can go wrong with a file. Each message is whole: the file, the place and the cause. */
#pragma once

#include <glib.h>

#define DS_STORE_ERROR (ds_store_error_quark())
typedef enum {
  DS_STORE_ERROR_MISSING,   /* no such file or folder */
  DS_STORE_ERROR_DAMAGED,   /* not JSON, or not what it should hold */
  DS_STORE_ERROR_NEWER,     /* from a later version of the format */
  DS_STORE_ERROR_LIMIT,     /* too large or too deep */
  DS_STORE_ERROR_EXISTS,    /* creating it would overwrite something */
  DS_STORE_ERROR_READ_ONLY, /* the file or its folder */
  DS_STORE_ERROR_BUSY,      /* another writer never finished its turn */
  DS_STORE_ERROR_CLASH,     /* both sides changed one thing */
  DS_STORE_ERROR_FAILED,    /* whatever else the system reports, such as a full disk */
} DsStoreError;
GQuark ds_store_error_quark(void);

/* Sets the error for an errno, met while reading or saving. Both return FALSE. */
gboolean ds_fail_to_read(GError **error, const char *path, int number);
gboolean ds_fail_to_save(GError **error, const char *path, int number);
