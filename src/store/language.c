#include "store/language.h"

#include <glib/gi18n.h>
#include <locale.h>

/* A program that is run from its build folder uses the catalogues built with it. */
static char *find_catalogues(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *beside = g_path_get_dirname(program ? program : ".");
  g_autofree char *ninja = g_build_filename(beside, "..", "..", "build.ninja", NULL);
  if (program && g_file_test(ninja, G_FILE_TEST_EXISTS))
    return g_build_filename(beside, "..", "..", "po", NULL);
  return g_strdup(DS_LOCALEDIR);
}

void ds_language_init(void) {
  g_autofree char *catalogues = find_catalogues();
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, catalogues);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
