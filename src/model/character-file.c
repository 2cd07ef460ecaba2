/* What can be asked of a character's file. */
#include "model/character-private.h"

char *ds_default_folder(void) {
  return ds_data_path("characters", NULL);
}

static DsCharacter *find_open(const char *path) {
  g_autofree char *target = ds_disk_resolve(path);
  g_autoptr(GPtrArray) characters = ds_characters_list();
  for (guint i = 0; i < characters->len; i++) {
    DsCharacter *character = characters->pdata[i];
    if (g_strcmp0(character->target, target) == 0)
      return character;
  }
  return NULL;
}

DsCharacter *ds_character_open(const char *path, GError **error) {
  DsCharacter *self = find_open(path);
  if (self)
    return g_object_ref(self);

  /* Followed before it is read, so that no change falls between the two. */
  g_autoptr(DsSheet) blank = ds_sheet_new(ds_systems()[0]);
  g_autoptr(DsCharacter) opened = ds_character_new(blank);
  ds_sync_attach(opened, path);
  g_autoptr(DsSheet) sheet = ds_sheet_load(path, NULL, error);
  if (!sheet)
    return NULL;
  ds_sync_adopt(opened, sheet);
  return g_steal_pointer(&opened);
}

gboolean ds_character_is_saved(DsCharacter *self) {
  return self->sheet == self->base;
}

void ds_character_keep(DsCharacter *self) {
  if (self->path)
    return;
  ds_sheet_assign(&self->base, NULL);
  ds_sync_soon(self);
}

void ds_character_discard(DsCharacter *self) {
  ds_sync_wait(self);
  if (self->base)
    ds_character_show(self, self->base);
  else
    ds_sheet_assign(&self->base, self->sheet);
  ds_sync_soon(self);
}

gboolean ds_character_flush(DsCharacter *self, GError **error) {
  ds_sync_wait(self);
  while (!ds_character_is_saved(self)) {
    ds_sync_now(self);
    if (self->error) {
      g_propagate_error(error, g_error_copy(self->error));
      return FALSE;
    }
  }
  return TRUE;
}

GPtrArray *ds_character_clashes(DsCharacter *self) {
  if (!self->theirs)
    return g_ptr_array_new();
  GPtrArray *clashes = NULL;
  ds_sheet_unref(ds_sheet_merge(self->base, self->sheet, self->theirs, NULL, &clashes));
  return clashes;
}

void ds_character_resolve(DsCharacter *self, const char *const *take_theirs) {
  /* The answer is to the clash that was shown: whatever a job in flight finds is a new one. */
  g_autoptr(DsSheet) theirs = self->theirs ? ds_sheet_ref(self->theirs) : NULL;
  ds_sync_wait(self);
  if (!theirs || !self->theirs)
    return;
  g_autoptr(DsSheet) merged = ds_sheet_merge(self->base, self->sheet, theirs, take_theirs, NULL);
  ds_sheet_assign(&self->base, theirs);
  ds_character_show(self, merged);
  ds_sync_set_clash(self, NULL);
  ds_sync_soon(self);
}

gboolean ds_character_move(DsCharacter *self, const char *path, GError **error) {
  if (!ds_character_flush(self, error))
    return FALSE;
  if (find_open(path) == self)
    return TRUE;
  if (!(self->path ? ds_sheet_move(self->path, path, error)
                   : ds_sheet_create(self->sheet, path, error)))
    return FALSE;
  ds_sync_attach(self, path);
  return TRUE;
}

gboolean ds_character_save_as(DsCharacter *self, const char *path, GError **error) {
  ds_sync_wait(self);
  DsCharacter *owner = find_open(path);
  if (owner && owner != self) {
    g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_EXISTS,
                _("That file holds %s, who is open in another window"),
                ds_sheet_title(owner->sheet));
    return FALSE;
  }
  if (!ds_sheet_replace(self->sheet, path, error))
    return FALSE;
  ds_sync_attach(self, path);
  ds_sync_adopt(self, self->sheet);
  return TRUE;
}

gboolean ds_character_rescue(DsCharacter *self, GError **error) {
  ds_sync_wait(self);
  g_autofree char *folder = ds_default_folder();
  g_autofree char *path = ds_sheet_create_in(self->sheet, folder, error);
  if (!path)
    return FALSE;
  ds_sync_attach(self, path);
  ds_sync_adopt(self, self->sheet);
  return TRUE;
}

GPtrArray *ds_change_clashes(const DsChange *change) {
  GPtrArray *clashes = NULL;
  const DsSheet *now = change->character->sheet;
  ds_sheet_unref(ds_sheet_merge(change->from, change->to, now, NULL, &clashes));
  return clashes;
}

gboolean ds_changes_apply(const DsChange *changes, gsize n_changes, GError **error) {
  g_autofree const char **paths = g_new0(const char *, n_changes + 1);
  g_autofree const DsSheet **bases = g_new0(const DsSheet *, n_changes + 1);
  g_autoptr(GPtrArray) merged = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  /* Merged with what the caller saw: a change that is not yet seen clashes in the save. */
  g_autoptr(GPtrArray) seen = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  for (gsize i = 0; i < n_changes; i++)
    g_ptr_array_add(seen, ds_sheet_ref(changes[i].character->sheet));
  for (gsize i = 0; i < n_changes; i++) {
    const DsChange *change = &changes[i];
    if (!ds_character_flush(change->character, error))
      return FALSE;
    paths[i] = change->character->path;
    bases[i] = seen->pdata[i];
    g_ptr_array_add(merged, ds_sheet_merge(change->from, change->to, bases[i], NULL, NULL));
  }

  g_autoptr(GPtrArray) saved =
      ds_sheets_save(paths, bases, (const DsSheet *const *)merged->pdata, error);
  if (!saved)
    return FALSE;
  for (gsize i = 0; i < n_changes; i++)
    ds_sync_adopt(changes[i].character, saved->pdata[i]);
  return TRUE;
}
