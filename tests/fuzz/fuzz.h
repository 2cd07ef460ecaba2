/* What the libFuzzer harnesses share. tools/fuzz builds and runs them. */
#pragma once

#include "store/file.h"

int LLVMFuzzerInitialize(int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const guint8 *data, size_t size);

/* A refusal must say why, in valid text. */
void check_refusal(const GError *error);
/* A sheet that was accepted must show, save, and read back the same. */
void check_sheet(const DsSheet *sheet);
