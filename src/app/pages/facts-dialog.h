/* A small window of facts to edit. Each is saved as it changes, so it has only a Done button. It
 * emits "remove" when asked to remove what it shows. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_FACTS_DIALOG (ds_facts_dialog_get_type())
G_DECLARE_FINAL_TYPE(DsFactsDialog, ds_facts_dialog, DS, FACTS_DIALOG, AdwWindow)

/* `facts` has spaces between them; those that the sheet lacks are left out. The focus starts
 * after `skipped` of those that can be edited. */
DsFactsDialog *ds_facts_dialog_open(DsBound *near, const char *title, const char *facts,
                                    int skipped);
void ds_facts_dialog_offer_remove(DsFactsDialog *self);
/* Closes it without saving a half-typed value, whose fact may now be another's. */
void ds_facts_dialog_abandon(DsFactsDialog *self);
