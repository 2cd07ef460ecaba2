/* An expression as it is shown. Private to this folder. */
#pragma once

#include "dice/tree.h"

/* DsRollPiece */
GArray *ds_pieces_new(void);
void ds_pieces_add(GArray *pieces, DsPieceKind kind, const char *text);
void ds_pieces_add_number(GArray *pieces, DsPieceKind kind, const char *before, gint64 number,
                          const char *after);

/* With each fact's value and name, and after each term of dice its own pieces from `throws`. */
GArray *ds_pieces_of_roll(const DsExpr *expr, const GPtrArray *throws);
