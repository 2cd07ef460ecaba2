/* One of the lists of a sheet, named by its "records" property, as "attacks". One that "scrolls"
 * can be searched, and makes only the rows that are in view. */
#pragma once

#include "app/fields/bound.h"

#define DS_TYPE_RECORD_LIST (ds_record_list_get_type())
G_DECLARE_FINAL_TYPE(DsRecordList, ds_record_list, DS, RECORD_LIST, DsBound)
