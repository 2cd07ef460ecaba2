/* Style sheets and icons, loaded with the least work before the first window. */
#pragma once

/* Spares GTK from parsing its own theme, which libadwaita would replace at once. It changes the
 * environment, so call it before there are threads. */
void ds_theme_skip_default(void);
/* Each area's style.css, and the icon theme. It runs the main loop, so call it last. */
void ds_theme_load(void);
