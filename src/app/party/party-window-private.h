/* What the parts of DsPartyWindow share. */
#pragma once

#include "app/party/notices.h"
#include "app/party/party-window.h"
#include "model/party-plan.h"

struct _DsPartyWindow {
  AdwApplicationWindow parent;
  AdwToastOverlay *toasts;
  AdwViewStack *pages;
  AdwBin *overview, *campaign, *planner;
  DsPartyNotices *notices;
  AdwViewSwitcherTitle *switcher;
  AdwViewSwitcherBar *switcher_bar;
  GtkWidget *undo, *redo;

  DsParty *party;
  DsPlan *plan;
  GPtrArray *last_horror; /* offered again, until the party's members change */
};

void ds_party_window_add_actions(DsPartyWindow *self);
void ds_party_window_add_adventure_actions(DsPartyWindow *self);
/* Opens the one that this party last had, unless it has one open. */
void ds_party_window_recall_adventure(DsPartyWindow *self);
/* NULL starts a new one. Says so if it cannot be read. */
void ds_party_window_open_adventure(DsPartyWindow *self, const char *path);
