#include <signal.h>

#include "app/shell/application.h"
#include "app/shell/theme.h"
#include "store/language.h"

int main(int argc, char **argv) {
  ds_language_init();
  ds_theme_skip_default();
  g_set_application_name("Dreadsheet");
  signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed save, like a full disk */

  g_autoptr(DsApplication) application = ds_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
