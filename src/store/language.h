/* The user's language, for both programs. */
#pragma once

/* Takes on the user's locale and finds the catalogues. Call it first in main(). */
void ds_language_init(void);
