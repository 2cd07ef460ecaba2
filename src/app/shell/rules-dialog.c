#include "app/shell/rules-dialog.h"

#include "app/fields/fact-row.h"
#include "app/fields/widgets.h"
#include "app/resources.h"

void ds_rules_dialog_open(GtkWindow *parent, DsCharacter *character) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(DS_SHELL_UI "rules-dialog.ui");
  GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "dialog"));
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP(gtk_builder_get_object(builder, "rules"));

  const DsSystem *system = ds_character_get_state(character)->system;
  g_autofree char *title = g_markup_escape_text(_(system->label), -1);
  adw_preferences_group_set_title(group, title);
  gboolean any = FALSE;
  for (const DsField *const *fact = ds_system_facts(system); *fact; fact++) {
    if ((*fact)->flags & DS_FIELD_HOUSE_RULE) {
      adw_preferences_group_add(group, ds_fact_row_new(character, (*fact)->id));
      any = TRUE;
    }
  }
  if (!any)
    adw_preferences_group_set_description(group, _("This system has no house rules to choose."));
  gtk_window_set_transient_for(dialog, parent);
  ds_dialog_present(dialog);
}
