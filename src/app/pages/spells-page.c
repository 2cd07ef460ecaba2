#include "app/pages/spells-page.h"

#include "app/pages/parts.h"
#include "app/pages/pips.h"
#include "rules/view.h"

#define N_LEVELS 9

struct _DsSpellsPage {
  DsBound parent_instance;
  GtkWidget *attack_button, *no_slots_label;
  DsWrap *slots;
  DsPips *pact, *levels[N_LEVELS];
};

G_DEFINE_FINAL_TYPE(DsSpellsPage, ds_spells_page, DS_TYPE_BOUND)

static void show_attack(DsSpellsPage *self, const DsSheet *sheet) {
  DsValue ability;
  const DsField *field = ds_sheet_get(sheet, "spell-ability", &ability, NULL);
  const gboolean casts = field && ability.present;
  g_autofree char *id = casts ? ds_field_write(field, ability) : NULL;
  g_autofree char *play =
      g_strdup_printf("attack\nability=%s\nlabel=%s", casts ? id : "none", _("Spell attack"));
  /* A fact that no sheet has hides it. */
  g_object_set(self->attack_button, "fact", casts ? "now.spell-attack" : "", "play", play, NULL);
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsSpellsPage *self = DS_SPELLS_PAGE(bound);
  const DsState *state = ds_sheet_state(sheet);
  show_attack(self, sheet);

  gint64 slots = ds_state_get(state, "slots.pact").number;
  for (int level = 1; level <= N_LEVELS; level++) {
    g_autofree char *id = g_strdup_printf("slots.%d", level);
    g_autoptr(DsPhrase) lost = ds_view_spell_level_lost(state, level);
    slots += ds_state_get(state, id).number;
    ds_pips_set_lost(self->levels[level - 1], lost);
  }
  g_autofree char *pact = ds_phrase_take_text(
      DS_PHRASE("Pact, level {1}", ds_number(ds_state_get(state, "pact-level").number)));
  g_object_set(self->pact, "caption", pact, NULL);
  gtk_widget_set_visible(self->no_slots_label, slots == 0);
}

static void ds_spells_page_class_init(DsSpellsPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DS_BOUND_CLASS(class)->refresh = refresh;
  ds_page_class_init(widget_class, DS_PAGES_UI("spells-page"));
  gtk_widget_class_bind_template_child(widget_class, DsSpellsPage, attack_button);
  gtk_widget_class_bind_template_child(widget_class, DsSpellsPage, no_slots_label);
  gtk_widget_class_bind_template_child(widget_class, DsSpellsPage, slots);
  gtk_widget_class_bind_template_child(widget_class, DsSpellsPage, pact);
}

static void ds_spells_page_init(DsSpellsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  for (int level = 1; level <= N_LEVELS; level++) {
    g_autofree char *caption = ds_phrase_take_text(DS_PHRASE("Level {1}", ds_number(level)));
    g_autofree char *used = g_strdup_printf("slots-used.%d", level);
    g_autofree char *maximum = g_strdup_printf("slots.%d", level);
    self->levels[level - 1] =
        g_object_new(DS_TYPE_PIPS, "caption", caption, "count", used, "maximum", maximum, NULL);
    gtk_widget_insert_before(GTK_WIDGET(self->levels[level - 1]), GTK_WIDGET(self->slots),
                             GTK_WIDGET(self->pact));
  }
}
