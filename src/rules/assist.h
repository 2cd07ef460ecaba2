/* What a form decides for the player, where the rules themselves would need telling. */
#pragma once

#include "rules/state.h"

/* The `level` argument of `cast` for a spell of level 1 or more: the lowest slot that is left and
 * will do, a pact slot before its equal. With none, the spell's own level, to be refused. */
const char *ds_slot_for_spell(const DsState *state, int level);

/* Hit points that are full stay full when a form edits their maximum: this is what to set them to
 * after setting `id` to `text`, or absent to leave them. Setting a fact sets off nothing (G1). */
DsValue ds_hp_after_edit(const DsState *state, const char *id, const char *text);
