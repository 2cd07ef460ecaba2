/* A party in a folder of its own, and ways to change it from outside. */
#pragma once

#include "../model/common.h"
#include "model/party.h"

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

char *party_folder(void);
/* The file of the character with this name. */
char *sheet_path(const char *name);
/* `facts` may be NULL. */
void write_sheet(const char *name, const char *system, const char *const *facts);
void edit_sheet(const char *name, const char *word);
DsParty *open_party(void);

/* NULL if the party has nobody of that name. */
DsCharacter *member(DsParty *party, const char *name);
gint64 shown(DsParty *party, const char *name, const char *fact);
gint64 saved(const char *name, const char *fact);
void take(DsParty *party, DsDirection direction);
void count_call(int *count);

void add_roll_tests(void);
void add_plan_tests(void);
