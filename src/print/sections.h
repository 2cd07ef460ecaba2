/* The sections of a character sheet. */
#pragma once

#include "print/elements.h"
#include "print/subject.h"
#include "rules/view.h"

/* Across the page: the name and who they are; then the abilities and vital numbers. */
void ds_add_masthead(DsFlow *flow, const DsSubject *subject);
void ds_add_tiles(DsFlow *flow, const DsSubject *subject);
/* Whether that band shows one of a system's own facts. */
gboolean ds_tiles_show(const DsSystem *system, const char *fact);

/* The rest are a column wide. */

/* A tracker as boxes to tick, with each stage's effect beside them. */
void ds_add_ladder(DsFlow *flow, const DsSubject *subject, const DsLadder *ladder);
/* The same on a line or two, for the party page. */
void ds_add_small_ladder(DsFlow *flow, const DsLadder *ladder);
/* All that the madness system tracks; and, apart, the tables that it rolls on. */
void ds_add_mind(DsFlow *flow, const DsSubject *subject);
void ds_add_tables(DsFlow *flow, const DsSubject *subject);
/* Saves, skills and attacks. */
void ds_add_rolls(DsFlow *flow, const DsSubject *subject);
/* What is spent and comes back: hit dice, slots, counters, coins. */
void ds_add_resources(DsFlow *flow, const DsSubject *subject);
/* Gear, features, spells and story, where there are any. */
void ds_add_belongings(DsFlow *flow, const DsSubject *subject);
/* Lines for the same, to fill a column of `height`: the left (0) or the right (1). */
void ds_add_blank_belongings(DsFlow *flow, DsBase base, int column, double height);
