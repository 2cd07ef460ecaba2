/* What the parts of DsCharacter share. */
#pragma once

#include "model/character.h"

typedef struct DsSyncJob DsSyncJob;

struct _DsCharacter {
  GObject parent;
  DsSheet *sheet;
  DsHistory *history;

  char *path;
  char *target;    /* `path` after symlinks */
  DsSheet *base;   /* the last sheet that it and its file had in common; `sheet` if all is saved */
  DsSheet *theirs; /* what the file holds, while that clashes */
  DsSheet *tried;  /* the last sheet given to a job */
  GError *error;

  GFileMonitor *monitor;
  guint sync_timer;
  DsSyncJob *job;      /* in flight */
  gboolean sync_again; /* something has happened since the job began */
};

/* `sheet` may be NULL. */
void ds_sheet_assign(DsSheet **place, const DsSheet *sheet);
void ds_character_show(DsCharacter *self, const DsSheet *sheet);
/* Takes over `error`, which may be NULL. */
void ds_character_take_error(DsCharacter *self, GError *error);

/* Makes `path` its file, and follows it. */
void ds_sync_attach(DsCharacter *self, const char *path);
/* Soon, on another thread, saves what is unsaved and reads what others have written. */
void ds_sync_soon(DsCharacter *self);
/* The same now, on this thread. */
void ds_sync_now(DsCharacter *self);
/* Waits for the job in flight, if there is one. */
void ds_sync_wait(DsCharacter *self);
/* Notes that the file holds `saved`, and shows it. */
void ds_sync_adopt(DsCharacter *self, const DsSheet *saved);
void ds_sync_set_clash(DsCharacter *self, const DsSheet *theirs);
void ds_sync_stop(DsCharacter *self);
