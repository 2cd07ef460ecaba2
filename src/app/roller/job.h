/* Work on another thread, of which only the newest counts. */
#pragma once

#include <gio/gio.h>

#include "odds/odds.h"

typedef struct DsJob DsJob;

typedef struct {
  /* Runs on another thread, leaves its answer in `data`, and heeds `progress->stop`. */
  void (*work)(gpointer data, DsProgress *progress);
  /* Back on the main thread, unless the job was dropped. */
  void (*done)(gpointer owner, gpointer data);
  GDestroyNotify free;
} DsJobKind;

/* `*slot`, which is in `owner`, holds the job until it ends; one already there is dropped. */
void ds_job_start(DsJob **slot, const DsJobKind *kind, gpointer owner, gpointer data);
/* An owner must do this before it goes. */
void ds_job_drop(DsJob **slot);
