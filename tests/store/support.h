/* What the store's tests share. Each test has its own home and state folders. */
#pragma once

#include <glib/gstdio.h>

#include "store/file.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define assert_has(text, part) assert_has_at(text, part, __FILE__, __LINE__)
#define assert_fact(sheet, id, expected)                                                           \
  G_STMT_START {                                                                                   \
    g_autofree char *actual = fact_text(sheet, id);                                                \
    g_assert_cmpstr(actual, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

void start_tests(int *argc, char ***argv);
void assert_has_at(const char *text, const char *part, const char *file, int line);

DsSheet *new_sheet(const char *system, const char *const *words);
DsSheet *edited(const DsSheet *sheet, const char *const *words);
DsSheet *played(const DsSheet *sheet, const char *action, const char *const *words);
char *fact_text(const DsSheet *sheet, const char *id);
guint n_entries(const DsSheet *sheet);
char *entry_text(const DsEntry *entry);
void assert_same(const DsSheet *a, const DsSheet *b);

char *to_json(const DsSheet *sheet);
DsSheet *from_json(const char *json, GError **error);
/* `text` with the first `part`, which must be there, replaced. */
char *replaced(const char *text, const char *part, const char *replacement);

/* In the test's party folder, which exists. */
char *party_path(const char *name);
char *saved_sheet(const char *name, const char *system, const char *const *words);
DsSheet *load(const char *path);
char *read_text(const char *path);
void write_text(const char *path, const char *text);
guint n_files_in_party(void);

/* The header of a PNG, which is all that the store reads, padded to `size`. */
GBytes *png_header(guint width, guint height, gsize size);
