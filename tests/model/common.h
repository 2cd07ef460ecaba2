#pragma once

#include "model/character.h"

#define WAIT_UNTIL(condition)                                                                      \
  do {                                                                                             \
    const gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND;                      \
    while (!(condition)) {                                                                         \
      g_assert_cmpint(g_get_monotonic_time(), <, deadline);                                        \
      if (!g_main_context_iteration(NULL, FALSE))                                                  \
        g_usleep(2000);                                                                            \
    }                                                                                              \
  } while (0)

/* A new sheet in a folder of that name; returns its path. */
char *make_file(const char *name);
DsCharacter *open_file(const char *path);
void set(DsCharacter *character, const char *id, const char *text);
/* As another program would. `word` is FACT=VALUE. */
void edit_outside(const char *path, const char *word);
gint64 number_of(const DsSheet *sheet, const char *id);
gint64 number(DsCharacter *character, const char *id);
gint64 number_in_file(const char *path, const char *id);
void assert_same(const DsSheet *a, const DsSheet *b);
/* Runs the tests in a home of their own, and lets the last of their saves finish. */
int run_tests(void);
