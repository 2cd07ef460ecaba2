/* The portrait. Only its header is read here, to refuse what would be costly to draw. */
#include "store/error.h"
#include "store/sheet-private.h"

typedef struct {
  const char *type; /* NULL if it is neither a PNG nor a JPEG */
  guint width, height;
} Picture;

static guint big_endian(const guint8 *bytes, int count) {
  guint number = 0;
  for (int i = 0; i < count; i++)
    number = number << 8 | bytes[i];
  return number;
}

static Picture measure_jpeg(const guint8 *data, gsize size) {
  for (gsize at = 2; at + 9 <= size && data[at] == 0xff;) {
    const guint8 marker = data[at + 1];
    const gboolean starts_frame =
        (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
    if (starts_frame)
      return (Picture){"image/jpeg", big_endian(data + at + 7, 2), big_endian(data + at + 5, 2)};
    at += marker == 0xff ? 1 : 2 + big_endian(data + at + 2, 2);
  }
  return (Picture){0};
}

static Picture measure(GBytes *image) {
  static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
  gsize size;
  const guint8 *data = g_bytes_get_data(image, &size);
  if (size >= 24 && memcmp(data, png, sizeof png - 1) == 0)
    return (Picture){"image/png", big_endian(data + 16, 4), big_endian(data + 20, 4)};
  return size >= 2 && big_endian(data, 2) == 0xffd8 ? measure_jpeg(data, size) : (Picture){0};
}

static gboolean refuse_type(GError **error) {
  g_set_error_literal(error, DS_STORE_ERROR, DS_STORE_ERROR_DAMAGED,
                      _("A portrait must be a PNG or JPEG picture"));
  return FALSE;
}

static gboolean refuse_size(GError **error) {
  g_autofree char *limit = g_format_size(DS_MAX_PORTRAIT_BYTES);
  g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT,
              _("A portrait may be at most %s, and %d pixels wide or high"), limit,
              DS_MAX_PORTRAIT_SIDE);
  return FALSE;
}

static void put_portrait(DsSheet *sheet, GBytes *image, char *uri) {
  GBytes *old_image = sheet->portrait;
  char *old_uri = sheet->portrait_uri;
  sheet->portrait = image ? g_bytes_ref(image) : NULL;
  sheet->portrait_uri = uri ? g_ref_string_acquire(uri) : NULL;
  g_clear_pointer(&old_image, g_bytes_unref);
  g_clear_pointer(&old_uri, g_ref_string_release);
}

void ds_sheet_put_portrait_of(DsSheet *sheet, const DsSheet *source) {
  put_portrait(sheet, source->portrait, source->portrait_uri);
}

GBytes *ds_sheet_portrait(const DsSheet *sheet) {
  return sheet->portrait;
}

gboolean ds_sheet_set_portrait(DsSheet *sheet, GBytes *image, GError **error) {
  if (!image) {
    put_portrait(sheet, NULL, NULL);
    return TRUE;
  }
  const Picture picture = measure(image);
  if (!picture.type || !picture.width || !picture.height)
    return refuse_type(error);
  if (g_bytes_get_size(image) > DS_MAX_PORTRAIT_BYTES ||
      MAX(picture.width, picture.height) > DS_MAX_PORTRAIT_SIDE)
    return refuse_size(error);

  g_autofree char *encoded =
      g_base64_encode(g_bytes_get_data(image, NULL), g_bytes_get_size(image));
  g_autofree char *text = g_strconcat("data:", picture.type, ";base64,", encoded, NULL);
  g_autoptr(GRefString) uri = g_ref_string_new(text);
  put_portrait(sheet, image, uri);
  return TRUE;
}

gboolean ds_sheet_set_portrait_uri(DsSheet *sheet, const char *uri, GError **error) {
  if (!*uri)
    return ds_sheet_set_portrait(sheet, NULL, error);
  const char *comma = strchr(uri, ',');
  if (!g_str_has_prefix(uri, "data:") || !comma) {
    g_set_error_literal(
        error, DS_STORE_ERROR, DS_STORE_ERROR_DAMAGED,
        _("A portrait is written as data:image/png;base64,… or the same for a JPEG"));
    return FALSE;
  }
  if (strlen(comma) > 2 * DS_MAX_PORTRAIT_BYTES)
    return refuse_size(error);
  gsize size;
  guchar *data = g_base64_decode(comma + 1, &size);
  g_autoptr(GBytes) image = g_bytes_new_take(data, size);
  return ds_sheet_set_portrait(sheet, image, error);
}
