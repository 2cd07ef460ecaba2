/* A character's journal, and a place to add notes to it. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_JOURNAL_PAGE (ds_journal_page_get_type())
G_DECLARE_FINAL_TYPE(DsJournalPage, ds_journal_page, DS, JOURNAL_PAGE, DsBound)
