#include "store/stage.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

char *ds_stage_path(const char *target) {
  g_autofree char *folder = g_path_get_dirname(target);
  g_autofree char *owner = g_strconcat(g_get_host_name(), target, NULL);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, owner, -1);
  return g_strdup_printf("%s/.dreadsheet-%.16s.tmp", folder, digest);
}

static int fill(int descriptor, const DsContents *contents, const struct stat *original) {
  /* Only root may give a file away, and some file systems have no modes: neither is a failure. */
  if (original && fchown(descriptor, original->st_uid, original->st_gid) != 0)
    (void)!fchown(descriptor, -1, original->st_gid);
  if (original)
    fchmod(descriptor, original->st_mode & ALLPERMS);

  const int number = ds_contents_write(contents, descriptor, TRUE);
  /* The kernel's own stamp ticks too slowly to tell quick saves apart. */
  struct timespec times[2] = {{.tv_nsec = UTIME_OMIT}};
  clock_gettime(CLOCK_REALTIME, &times[1]);
  futimens(descriptor, times);
  return number;
}

int ds_stage_write(const char *draft, const DsContents *contents, const struct stat *original) {
  unlink(draft);
  const int descriptor =
      open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, original ? 0600 : DEFFILEMODE);
  if (descriptor < 0)
    return errno;
  const int number = fill(descriptor, contents, original);
  return close(descriptor) == 0 || number ? number : errno;
}

int ds_stage_sync(const char *draft) {
  const int descriptor = open(draft, O_RDONLY | O_CLOEXEC);
  if (descriptor < 0)
    return errno;
  const int number = fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
  close(descriptor);
  return number;
}

static gboolean refuse_file(GError **error, const char *path, DsStoreError code,
                            const char *cause) {
  g_autofree char *name = g_filename_display_name(path);
  g_set_error(error, DS_STORE_ERROR, code, _("Cannot save %s: %s"), name, cause);
  return FALSE;
}

gboolean ds_stage_for(const char *path, const char *target, const char *draft,
                      const DsContents *contents, GError **error) {
  struct stat status;
  const gboolean exists = stat(target, &status) == 0;
  if (!exists && errno != ENOENT)
    return ds_fail_to_save(error, path, errno);
  if (exists && !S_ISREG(status.st_mode))
    return refuse_file(error, path, DS_STORE_ERROR_FAILED, _("it is not an ordinary file"));
  /* The mode counts too, since root has access to everything. */
  if (exists && (!(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(target, W_OK) != 0))
    return refuse_file(error, path, DS_STORE_ERROR_READ_ONLY, _("the file is read-only"));
  const int number = ds_stage_write(draft, contents, exists ? &status : NULL);
  return !number || ds_fail_to_save(error, path, number);
}
