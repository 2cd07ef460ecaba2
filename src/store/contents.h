/* A file's contents in pieces, so that a long journal is written from where it was read. */
#pragma once

#include <glib.h>

#define DS_MAX_PIECES 3

typedef struct {
  GBytes *pieces[DS_MAX_PIECES + 1]; /* ends with NULL */
} DsContents;

/* Borrows `bytes`, so it is not to be cleared. */
#define DS_CONTENTS_OF(bytes) (&(const DsContents){{bytes}})

void ds_contents_clear(DsContents *contents);
gsize ds_contents_size(const DsContents *contents);
gboolean ds_contents_equal(const DsContents *contents, GBytes *bytes);

/* Gives an errno, or 0. If `eager`, the disk takes each part while the next is being written. */
int ds_contents_write(const DsContents *contents, int descriptor, gboolean eager);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(DsContents, ds_contents_clear)
