#include "store/contents.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#define MOST_AT_ONCE ((gsize)1024 * 1024)

void ds_contents_clear(DsContents *contents) {
  for (int i = 0; i < DS_MAX_PIECES; i++)
    g_clear_pointer(&contents->pieces[i], g_bytes_unref);
}

gsize ds_contents_size(const DsContents *contents) {
  gsize size = 0;
  for (GBytes *const *piece = contents->pieces; *piece; piece++)
    size += g_bytes_get_size(*piece);
  return size;
}

gboolean ds_contents_equal(const DsContents *contents, GBytes *bytes) {
  gboolean equal = ds_contents_size(contents) == g_bytes_get_size(bytes);
  gsize offset = 0;
  for (GBytes *const *piece = contents->pieces; equal && *piece; piece++) {
    g_autoptr(GBytes) part = g_bytes_new_from_bytes(bytes, offset, g_bytes_get_size(*piece));
    equal = g_bytes_equal(part, *piece);
    offset += g_bytes_get_size(part);
  }
  return equal;
}

int ds_contents_write(const DsContents *contents, int descriptor, gboolean eager) {
  const gsize size = ds_contents_size(contents);
  /* A file cut short must not have the length of a whole one. */
  if (size > MOST_AT_ONCE)
    fallocate(descriptor, FALLOC_FL_KEEP_SIZE, 0, (off_t)size);
  gsize written = 0, sent = 0;
  for (GBytes *const *piece = contents->pieces; *piece; piece++) {
    gsize left;
    for (const char *data = g_bytes_get_data(*piece, &left); left > 0;) {
      const gsize room = MOST_AT_ONCE - written % MOST_AT_ONCE;
      const gssize count = TEMP_FAILURE_RETRY(write(descriptor, data, MIN(left, room)));
      if (count < 0)
        return errno;
      data += count;
      left -= count;
      written += count;
      if (eager && (written % MOST_AT_ONCE == 0 || written == size)) {
        sync_file_range(descriptor, (off_t)sent, (off_t)(written - sent), SYNC_FILE_RANGE_WRITE);
        sent = written;
      }
    }
  }
  return 0;
}
