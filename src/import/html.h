/* Descriptions, which exports keep as HTML with links and rolls in their own notation. */
#pragma once

#include <glib.h>

/* Text that holds no tags keeps its lines. */
char *ds_html_to_text(const char *html);
