/* What an action did, as a GM would sum it up. */
#pragma once

#include <adwaita.h>

#include "rules/result.h"

#define DS_TYPE_RESULT_VIEW (ds_result_view_get_type())
G_DECLARE_FINAL_TYPE(DsResultView, ds_result_view, DS, RESULT_VIEW, AdwBin)

GtkWidget *ds_result_view_new(void);
/* `lines` holds DsPhrase. With a `test`, which may be NULL, its total and verdict head them. */
void ds_result_view_show(DsResultView *self, const GPtrArray *lines, const DsTestReport *test);
/* Puts a smaller total beside the lines, as for a toast. */
void ds_result_view_make_compact(DsResultView *self);
void ds_result_view_wrap_at(DsResultView *self, int characters);
