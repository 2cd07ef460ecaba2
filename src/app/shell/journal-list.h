/* Journal entries, newest first, of one character or several together. It scrolls by itself, and
 * reads only the entries in view. */
#pragma once

#include <adwaita.h>

#include "store/sheet.h"

#define DS_TYPE_JOURNAL_LIST (ds_journal_list_get_type())
G_DECLARE_FINAL_TYPE(DsJournalList, ds_journal_list, DS, JOURNAL_LIST, AdwBin)

/* Call it at every change: what is the same stays as it is. With several sheets, each entry says
 * whose it is. */
void ds_journal_list_show(DsJournalList *self, const DsSheet *const *sheets, gsize n_sheets);
