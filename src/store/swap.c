/* Files can only be renamed one at a time. So once all of a group's drafts are on the disk, a
 * pledge that lists them goes in each of their folders, and whoever next finds one keeps it. */
#include "store/swap.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#include "store/stage.h"

/* Each target, with the stamps of it and of its draft. */
#define PLEDGE_TYPE "a(ayxx)"
#define MOST_PLEDGE_BYTES ((gsize)16 * 1000 * 1000)

typedef struct {
  const char *path, *target;
  char *draft, *backup;
} Swap;

static Swap swap_new(const char *path, const char *target) {
  char *draft = ds_stage_path(target);
  return (Swap){path, target, draft, g_strconcat(draft, "~", NULL)};
}

static void swap_free_paths(Swap *swap) {
  g_free(swap->draft);
  g_free(swap->backup);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Swap, swap_free_paths)

static void clear_swap(gpointer data) {
  Swap *swap = data;
  unlink(swap->draft);
  unlink(swap->backup);
  swap_free_paths(swap);
}

/* When it was last written; 0 if it is not there. */
static gint64 stamp_of(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 ? ds_disk_stamp(&status) : 0;
}

static char *pledge_path(const char *folder) {
  g_autofree char *whole = g_strconcat(folder, "/.", NULL);
  return ds_stage_path(whole);
}

gboolean ds_swap_is_under_way(const char *folder) {
  g_autofree char *path = pledge_path(folder);
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* What an editor or a sync tool has written since is left as it is; so is a file whose mode has
 * changed, which may now be read-only or private. */
static gboolean is_as_pledged(const Swap *swap, gint64 stamp) {
  struct stat target, draft;
  return stat(swap->target, &target) == 0 && stat(swap->draft, &draft) == 0 &&
         ds_disk_stamp(&target) == stamp && target.st_mode == draft.st_mode;
}

void ds_swap_finish(const char *folder) {
  g_autofree char *path = pledge_path(folder);
  g_autoptr(GBytes) bytes = ds_disk_read(path, MOST_PLEDGE_BYTES, NULL);
  if (!bytes)
    return;
  g_autoptr(GVariant) pledge = g_variant_new_from_bytes(G_VARIANT_TYPE(PLEDGE_TYPE), bytes, FALSE);
  for (gsize i = 0; i < g_variant_n_children(pledge); i++) {
    g_autofree char *target = NULL;
    gint64 target_stamp, draft_stamp;
    g_variant_get_child(pledge, i, "(^ayxx)", &target, &target_stamp, &draft_stamp);
    g_auto(Swap) swap = swap_new(target, target);
    const gint64 found = stamp_of(swap.draft);
    if (found && found != draft_stamp)
      continue; /* a later writer's */
    if (found && (!is_as_pledged(&swap, target_stamp) || rename(swap.draft, target) != 0))
      unlink(swap.draft);
    unlink(swap.backup);
  }
  ds_stage_sync(folder);
  unlink(path);
}

static gboolean pledge_all(const GArray *swaps, const GPtrArray *folders, GError **error) {
  GVariantBuilder list = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE(PLEDGE_TYPE));
  for (guint i = 0; i < swaps->len; i++) {
    const Swap *swap = &g_array_index(swaps, Swap, i);
    g_variant_builder_add(&list, "(^ayxx)", swap->target, stamp_of(swap->target),
                          stamp_of(swap->draft));
  }
  g_autoptr(GVariant) pledge = g_variant_builder_end(&list);
  g_autoptr(GBytes) bytes = g_variant_get_data_as_bytes(pledge);
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *path = pledge_path(folders->pdata[i]);
    int number = ds_stage_write(path, DS_CONTENTS_OF(bytes), NULL);
    if (number || (number = ds_stage_sync(path)))
      return ds_fail_to_save(error, folders->pdata[i], number);
    ds_stage_sync(folders->pdata[i]);
  }
  return TRUE;
}

static void drop_pledges(const GPtrArray *folders) {
  for (guint i = 0; i < folders->len; i++) {
    g_autofree char *path = pledge_path(folders->pdata[i]);
    unlink(path);
  }
}

/* Keeps the old file under a second name, or as a copy where there are no hard links. */
static gboolean back_up(const Swap *swap, GError **error) {
  unlink(swap->backup);
  if (link(swap->target, swap->backup) == 0)
    return TRUE;
  g_autoptr(GBytes) contents = ds_disk_read(swap->path, G_MAXSSIZE, error);
  if (!contents ||
      !ds_stage_for(swap->path, swap->target, swap->backup, DS_CONTENTS_OF(contents), error))
    return FALSE;
  const int number = ds_stage_sync(swap->backup);
  return !number || ds_fail_to_save(error, swap->path, number);
}

static gboolean make_ready(const GArray *swaps, GError **error) {
  for (guint i = 0; i < swaps->len; i++) {
    const Swap *swap = &g_array_index(swaps, Swap, i);
    const int number = ds_stage_sync(swap->draft);
    if (number)
      return ds_fail_to_save(error, swap->path, number);
  }
  for (guint i = 0; i + 1 < swaps->len; i++)
    if (!back_up(&g_array_index(swaps, Swap, i), error))
      return FALSE;
  return TRUE;
}

static gboolean rename_all(const Swap *swaps, guint n_swaps, const GPtrArray *folders,
                           GError **error) {
  guint done = 0;
  while (done < n_swaps && rename(swaps[done].draft, swaps[done].target) == 0)
    done++;
  if (done == n_swaps)
    return TRUE;
  ds_fail_to_save(error, swaps[done].path, errno);
  drop_pledges(folders);
  while (done-- > 0)
    (void)rename(swaps[done].backup, swaps[done].target);
  return FALSE;
}

gboolean ds_swap_all(const DsTurn *turn, const DsContents *contents, DsMeanwhile meanwhile,
                     GError **error) {
  g_autoptr(GArray) swaps = g_array_new(FALSE, FALSE, sizeof(Swap));
  g_array_set_clear_func(swaps, clear_swap);
  g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < ds_turn_n_paths(turn); i++) {
    if (!contents[i].pieces[0])
      continue;
    const Swap swap = swap_new(ds_turn_path(turn, i), ds_turn_target(turn, i));
    g_array_append_val(swaps, swap);
    if (!ds_stage_for(swap.path, swap.target, swap.draft, &contents[i], error))
      return FALSE;
    g_autofree char *folder = g_path_get_dirname(swap.target);
    if (!g_ptr_array_find_with_equal_func(folders, folder, g_str_equal, NULL))
      g_ptr_array_add(folders, g_steal_pointer(&folder));
  }
  for (guint i = 0; meanwhile && i < ds_turn_n_paths(turn); i++)
    if (contents[i].pieces[0])
      meanwhile(ds_turn_target(turn, i), &contents[i]);

  const gboolean is_group = swaps->len > 1;
  const gboolean swapped = make_ready(swaps, error) &&
                           (!is_group || pledge_all(swaps, folders, error)) &&
                           rename_all((const Swap *)swaps->data, swaps->len, folders, error);
  for (guint i = 0; swapped && i < folders->len; i++)
    ds_stage_sync(folders->pdata[i]);
  if (is_group)
    drop_pledges(folders);
  return swapped;
}
