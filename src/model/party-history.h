/* What the GM has done, to be undone and redone: each step may reach several files. */
#pragma once

#include "model/character.h"

typedef struct {
  /* `take_theirs` answers `clashes`, and may be NULL. A failure changes nothing. */
  gboolean (*take)(gpointer data, DsDirection direction, const char *const *take_theirs,
                   GError **error);
  /* DsDifference: where taking it would meet a later change. May be NULL. */
  GPtrArray *(*clashes)(gpointer data, DsDirection direction);
  GDestroyNotify free;
} DsDeedKind;

/* One step. Counted by reference, so that others can see whether it still stands. */
typedef struct {
  const DsDeedKind *kind;
  gpointer data;
  char *label;
  gboolean undone;
} DsDeed;

DsDeed *ds_deed_ref(DsDeed *deed);
void ds_deed_unref(DsDeed *deed);

/* Emits "changed". */
#define DS_TYPE_PARTY_HISTORY (ds_party_history_get_type())
G_DECLARE_FINAL_TYPE(DsPartyHistory, ds_party_history, DS, PARTY_HISTORY, GObject)

DsPartyHistory *ds_party_history_new(void);
/* Notes something that has been done, and takes over `data`. */
void ds_party_history_record(DsPartyHistory *self, const char *label, const DsDeedKind *kind,
                             gpointer data);
/* Saves all of `changes` or none, and notes them as one step. */
gboolean ds_party_history_commit(DsPartyHistory *self, const char *label, const DsChange *changes,
                                 gsize n_changes, GError **error);
/* Drops every step of a kind. */
void ds_party_history_forget(DsPartyHistory *self, const DsDeedKind *kind);

/* The next step in a direction, or NULL. */
DsDeed *ds_party_history_peek(DsPartyHistory *self, DsDirection direction);
/* DsDifference: where that step ("ours") meets a later change from elsewhere ("theirs"). */
GPtrArray *ds_party_history_clashes(DsPartyHistory *self, DsDirection direction);
/* Takes that step, keeping the later value only in the clashes with these ids. */
gboolean ds_party_history_take(DsPartyHistory *self, DsDirection direction,
                               const char *const *take_theirs, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(DsDeed, ds_deed_unref)
