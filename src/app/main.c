#include <glib/gi18n.h>
#include <locale.h>
#include <signal.h>

#include "app/shell/application.h"

int main(int argc, char **argv) {
  setlocale(LC_ALL, "");
  bindtextdomain(GETTEXT_PACKAGE, DS_LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
  g_set_application_name("Dreadsheet");
  signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then a failed save, like a full disk */

  g_autoptr(DsApplication) application = ds_application_new();
  return g_application_run(G_APPLICATION(application), argc, argv);
}
