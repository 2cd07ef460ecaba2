/* A DsFieldRow bound to one fact of a character, through its properties "character" and "fact".
 *
 * It hides itself where the sheet lacks the fact, and shows a derived one read-only, with its
 * explanation. In a template, after g_type_ensure(DS_TYPE_FACT_ROW):
 *
 *   <object class="DsFactRow">
 *     <property name="fact">dread</property>
 *     <property name="character" bind-source="DsMyWidget" bind-flags="sync-create"
 *               bind-property="character"/>
 *   </object> */
#pragma once

#include "app/fields/field-row.h"
#include "model/character.h"

#define DS_TYPE_FACT_ROW (ds_fact_row_get_type())
G_DECLARE_FINAL_TYPE(DsFactRow, ds_fact_row, DS, FACT_ROW, DsFieldRow)

/* `character` may be NULL. */
GtkWidget *ds_fact_row_new(DsCharacter *character, const char *fact);
