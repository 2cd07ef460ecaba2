#include "rules/name.h"

#include <string.h>

G_LOCK_DEFINE_STATIC(names);
static GHashTable *names;

char *ds_fold(const char *text) {
  g_autofree char *decomposed = g_utf8_normalize(text, -1, G_NORMALIZE_NFD);
  g_autofree char *folded = g_utf8_casefold(decomposed, -1);
  return g_utf8_normalize(folded, -1, G_NORMALIZE_NFC);
}

static DsName *intern(const char *text) {
  DsName *name = g_hash_table_lookup(names, text);
  if (!name) {
    const gsize size = strlen(text) + 1;
    name = g_malloc0(sizeof *name + size);
    memcpy(name->text, text, size);
    g_hash_table_insert(names, name->text, name);
  }
  return name;
}

const DsName *ds_name(const char *text) {
  G_LOCK(names);
  if (!names)
    names = g_hash_table_new(g_str_hash, g_str_equal);
  DsName *name = intern(text);
  if (!name->folded) {
    g_autofree char *folded = ds_fold(text);
    name->folded = intern(folded);
  }
  G_UNLOCK(names);
  return name;
}
