/* A party in a folder of its own, and ways to change it from outside. */
#pragma once

#include "model/party.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define WAIT_UNTIL(condition)                                                                      \
  for (const gint64 deadline = g_get_monotonic_time() + 60 * G_TIME_SPAN_SECOND; !(condition);) {  \
    g_assert_cmpint(g_get_monotonic_time(), <, deadline);                                          \
    if (!g_main_context_iteration(NULL, FALSE))                                                    \
      g_usleep(2000);                                                                              \
  }

char *party_folder(void);
/* The file of the character with this name. */
char *sheet_path(const char *name);
/* `facts` may be NULL. */
void write_sheet(const char *name, const char *system, const char *const *facts);
void edit_sheet(const char *name, const char *const *facts);
DsParty *open_party(void);

/* NULL if the party has nobody of that name. */
DsCharacter *member(DsParty *party, const char *name);
gint64 shown(DsParty *party, const char *name, const char *fact);
gint64 saved(const char *name, const char *fact);
void take(DsParty *party, DsDirection direction);
void count_call(int *count);

void add_roll_tests(void);
void add_plan_tests(void);
