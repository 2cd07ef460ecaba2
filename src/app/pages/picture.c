#include "app/pages/picture.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>

#define MOST_MEGAPIXELS 52
#define MOST_MEGABYTES 64
#define LONGEST_SIDE 640
#define SHOWN "ds-shown-picture"

typedef struct {
  int width, height;
} Size;

static gboolean is_too_large(Size size) {
  return (gint64)size.width * size.height > (gint64)MOST_MEGAPIXELS * 1000 * 1000;
}

/* The header has been read, and no pixel yet. A size of nothing stops the loader there. */
static void size_prepared(GdkPixbufLoader *loader, int width, int height, Size *found) {
  *found = (Size){width, height};
  const double scale = MIN(1, (double)LONGEST_SIDE / MAX(1, MAX(width, height)));
  if (is_too_large(*found))
    gdk_pixbuf_loader_set_size(loader, 0, 0);
  else
    gdk_pixbuf_loader_set_size(loader, MAX(1, (int)(width * scale)), MAX(1, (int)(height * scale)));
}

static GdkPixbuf *decode(GBytes *bytes, GError **error) {
  g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
  Size size = {0};
  g_signal_connect(loader, "size-prepared", G_CALLBACK(size_prepared), &size);
  const gboolean written = gdk_pixbuf_loader_write_bytes(loader, bytes, NULL);
  const gboolean closed = gdk_pixbuf_loader_close(loader, NULL);
  GdkPixbuf *pixbuf = written && closed ? gdk_pixbuf_loader_get_pixbuf(loader) : NULL;
  if (is_too_large(size))
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("That picture has over %d megapixels"), MOST_MEGAPIXELS);
  else if (!pixbuf)
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("That file is not a picture, or is damaged"));
  else
    return gdk_pixbuf_apply_embedded_orientation(pixbuf);
  return NULL;
}

GBytes *ds_picture_shrink(GFile *file, GError **error) {
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, "standard::size,standard::type", G_FILE_QUERY_INFO_NONE, NULL, error);
  if (!info)
    return NULL;
  if (g_file_info_get_file_type(info) != G_FILE_TYPE_REGULAR ||
      g_file_info_get_size(info) > (goffset)MOST_MEGABYTES * 1000 * 1000) {
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                _("A portrait must be a picture file of at most %d MB"), MOST_MEGABYTES);
    return NULL;
  }
  g_autoptr(GBytes) original = g_file_load_bytes(file, NULL, NULL, error);
  g_autoptr(GdkPixbuf) pixbuf = original ? decode(original, error) : NULL;
  if (!pixbuf)
    return NULL;
  char *data;
  gsize size;
  const gboolean saved =
      gdk_pixbuf_get_has_alpha(pixbuf)
          ? gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "png", error, NULL)
          : gdk_pixbuf_save_to_buffer(pixbuf, &data, &size, "jpeg", error, "quality", "88", NULL);
  return saved ? g_bytes_new_take(data, size) : NULL;
}

typedef struct {
  GBytes *image;
  GCancellable *decoding;
} Shown;

static void shown_free(gpointer data) {
  Shown *shown = data;
  g_cancellable_cancel(shown->decoding);
  g_object_unref(shown->decoding);
  g_bytes_unref(shown->image);
  g_free(shown);
}

static void decoded(GObject *stream, GAsyncResult *result, gpointer data) {
  g_autoptr(AdwAvatar) avatar = data;
  g_autoptr(GdkPixbuf) pixbuf = gdk_pixbuf_new_from_stream_finish(result, NULL);
  if (!pixbuf)
    return;
  /* A square from the top of a tall picture, where the face is. */
  const int width = gdk_pixbuf_get_width(pixbuf);
  const int side = MIN(width, gdk_pixbuf_get_height(pixbuf));
  g_autoptr(GdkPixbuf) part = gdk_pixbuf_new_subpixbuf(pixbuf, (width - side) / 2, 0, side, side);
  g_autoptr(GdkPixbuf) square = gdk_pixbuf_copy(part);
  g_autoptr(GdkTexture) texture = gdk_texture_new_for_pixbuf(square);
  adw_avatar_set_custom_image(avatar, GDK_PAINTABLE(texture));
}

void ds_picture_show(AdwAvatar *avatar, GBytes *image) {
  const Shown *old = g_object_get_data(G_OBJECT(avatar), SHOWN);
  if (image == (old ? old->image : NULL))
    return;
  if (!image) {
    g_object_set_data(G_OBJECT(avatar), SHOWN, NULL);
    adw_avatar_set_custom_image(avatar, NULL);
    return;
  }
  Shown *shown = g_new(Shown, 1);
  *shown = (Shown){g_bytes_ref(image), g_cancellable_new()};
  g_object_set_data_full(G_OBJECT(avatar), SHOWN, shown, shown_free);
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(image);
  const int side = 4 * adw_avatar_get_size(avatar);
  gdk_pixbuf_new_from_stream_at_scale_async(stream, side, side, TRUE, shown->decoding, decoded,
                                            g_object_ref(avatar));
}
