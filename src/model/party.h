/* An open party: the characters in a folder, as files come and go. */
#pragma once

#include "model/party-history.h"

/* Where the sheets of those who leave are kept, inside the party's folder. */
#define DS_REMOVED_FOLDER "removed"

/* A GListModel of DsCharacter, in order of file name. Its signals:
 *   "changed"           a character's sheet changed, or who is in the party
 *   "troubles-changed"  see ds_party_troubles()
 *   "fallen-changed"    see ds_party_dup_fallen() */
#define DS_TYPE_PARTY (ds_party_get_type())
G_DECLARE_FINAL_TYPE(DsParty, ds_party, DS, PARTY, GObject)

/* A folder that cannot be read gives an empty party, with that trouble. */
DsParty *ds_party_open(const char *folder);
/* Looks at the folder now, without waiting to be told of a change. */
void ds_party_rescan(DsParty *self);

const char *ds_party_get_folder(DsParty *self);
char *ds_party_dup_name(DsParty *self);
DsPartyHistory *ds_party_get_history(DsParty *self);

guint ds_party_size(DsParty *self);
/* Borrowed. */
DsCharacter *ds_party_member(DsParty *self, guint index);
/* A member's file in the folder, which may be a link to its own. */
const char *ds_party_path_of(DsParty *self, DsCharacter *character);
/* A reference to each member's DsSheet. */
GPtrArray *ds_party_dup_sheets(DsParty *self);
/* Each DsSystem that someone plays, once, in the order of ds_systems(). */
GPtrArray *ds_party_dup_systems(DsParty *self);
/* Each member's state, borrowed, in an array to be freed. */
const DsState **ds_party_dup_states(DsParty *self);

typedef enum {
  DS_TROUBLE_FOLDER, /* the folder itself cannot be read */
  DS_TROUBLE_SHEET,  /* a sheet cannot be read or saved */
  DS_TROUBLE_COPY,   /* a conflict copy, which is left out */
} DsTroubleKind;

typedef struct {
  DsTroubleKind kind;
  char *path;
  char *message;
} DsTrouble;

/* DsTrouble. */
const GPtrArray *ds_party_troubles(DsParty *self);

/* The names of those who have died, wherever it was played, and whose death the witnesses have
 * yet to face. NULL if there are none, or if nobody's rules ask anything of a witness. */
DsPhrase *ds_party_dup_fallen(DsParty *self);
void ds_party_forget_fallen(DsParty *self);
/* As ds_party_history_commit(). While that step stands it settles the deaths so far, but not those
 * that it causes. */
gboolean ds_party_commit_witnesses(DsParty *self, const char *label, const DsChange *changes,
                                   gsize n_changes, GError **error);
