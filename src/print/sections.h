/* The sections of a character sheet. */
#pragma once

#include "print/elements.h"
#include "print/subject.h"
#include "rules/view.h"

/* Across the page: the name and who they are; then the abilities and vital numbers. */
void ds_add_masthead(DsFlow *flow, const DsSubject *subject);
void ds_add_tiles(DsFlow *flow, const DsSubject *subject);

/* The rest are a column wide. */

/* A tracker as boxes to tick, with each stage's effect beside them. */
void ds_add_ladder(DsFlow *flow, const DsSubject *subject, const DsLadder *ladder);
/* The same on a line or two, for the party page. */
void ds_add_small_ladder(DsFlow *flow, const DsLadder *ladder);
/* All that the madness system tracks. */
void ds_add_mind(DsFlow *flow, const DsSubject *subject);
/* Saves, skills and attacks. */
void ds_add_rolls(DsFlow *flow, const DsSubject *subject);
/* What is spent and comes back: hit dice, slots, counters, coins. */
void ds_add_resources(DsFlow *flow, const DsSubject *subject);
/* Gear, features, spells and story, where there are any. */
void ds_add_belongings(DsFlow *flow, const DsSubject *subject);

/* The six of the d20 games, with their abbreviations; ends with a NULL id. */
const DsChoice *ds_print_abilities(void);
