/* Text inside the rules' state: interned, so that a state stays a plain value. */
#pragma once

#include <glib.h>

typedef struct DsName DsName;
struct DsName {
  const DsName *folded; /* shared by every spelling that differs only in case or composition */
  char text[];
};

/* Lives as long as the process. */
const DsName *ds_name(const char *text);

static inline gboolean ds_name_equal(const DsName *a, const DsName *b) {
  return a && b && a->folded == b->folded;
}

/* What two texts share if they differ only in case or composition. */
char *ds_fold(const char *text);
