/* The sheets and parties that the start page offers. */
#pragma once

#include "model/character.h"

typedef struct {
  char *path;
  char *title;
  const DsSystem *system; /* NULL for a party, or a sheet that has not been opened */
  gboolean is_party;
} DsRecent;

/* Does nothing for a character without a file. */
void ds_recent_add_character(DsCharacter *character);
void ds_recent_add_party(const char *folder);
/* DsRecent: those that still exist, latest first, then the rest of the default folder. */
GPtrArray *ds_recent_list(void);
