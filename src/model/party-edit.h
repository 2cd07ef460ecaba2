/* Changing who is in a party, and its house rules. Each change is one step of its history. */
#pragma once

#include "model/party.h"

/* Gives a copy of `sheet` a file in the party's folder, with the party's house rules. */
gboolean ds_party_add(DsParty *party, const DsSheet *sheet, GError **error);
/* Moves a member's file, or any other of the party's, to DS_REMOVED_FOLDER. */
gboolean ds_party_remove(DsParty *party, const char *path, const char *label, GError **error);

/* A path in `folder` that nothing has: the name of `path`, with a number before its suffix if
 * need be. */
char *ds_free_path_in(const char *folder, const char *path);

typedef struct {
  const DsField *field;
  const DsSystem *system; /* whose own it is; NULL for a rule of a base game */
  DsValue value;          /* what most of those who have the rule play by */
  gboolean mixed;         /* some play by another */
} DsPartyRule;

/* DsPartyRule: each house rule that any member has. */
GArray *ds_party_rules(DsParty *party);
/* Sets a rule for every member who has it. */
gboolean ds_party_set_rule(DsParty *party, const DsField *field, const char *text, GError **error);
