#include "app/pages/stats-page.h"

#include "app/pages/ability-tile.h"
#include "app/pages/fact-toggle.h"
#include "app/pages/parts.h"
#include "app/pages/roll-button.h"

struct _DsStatsPage {
  DsBound parent_instance;
  DsWrap *abilities, *saves, *skills;
  const DsSystem *system;
};

G_DEFINE_FINAL_TYPE(DsStatsPage, ds_stats_page, DS_TYPE_BOUND)

/* The tests of one family: each has a fact "now.FAMILY.ID", and may have training in "FAMILY.ID".
 */
typedef struct {
  const char *prefix;
  const char *play; /* the id follows */
} Family;

static const Family saves = {"now.save.", "save\nability="};
static const Family skills = {"now.skill.", "check\nskill="};

static GtkWidget *training_new(const char *fact, const DsField *test, const Family *family) {
  DsFactToggle *toggle = g_object_new(DS_TYPE_FACT_TOGGLE, "fact", fact, NULL);
  g_autofree char *name = ds_phrase_take_text(
      family == &saves ? DS_PHRASE("Proficient in {1} saves", ds_term(test->label))
                       : DS_PHRASE("Training in {1}", ds_term(test->label)));
  ds_fact_toggle_set_name(toggle, name);
  return GTK_WIDGET(toggle);
}

static GtkWidget *test_row_new(const DsSystem *system, const Family *family, const DsField *test) {
  const char *training = test->id + strlen("now.");
  g_autofree char *play = g_strconcat(family->play, test->id + strlen(family->prefix), NULL);
  g_autofree char *subject = ds_phrase_take_text(
      family == &saves ? DS_PHRASE("{1} save", ds_term(test->label)) : ds_term(test->label));
  GtkBox *row = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  DsFact fact;
  if (ds_fact_find(system, training, &fact, NULL))
    gtk_box_append(row, training_new(training, test, family));
  gtk_box_append(row, g_object_new(DS_TYPE_ROLL_BUTTON, "fact", test->id, "play", play, "caption",
                                   _(test->label), "subject", subject, NULL));
  return GTK_WIDGET(row);
}

/* In columns that read downwards, and fall one under the other where it is narrow. */
static void fill_tests(DsWrap *card, const DsSystem *system, const Family *family) {
  g_autoptr(GPtrArray) tests = ds_system_family(system, family->prefix);
  if (family == &skills)
    ds_fields_sort_by_label(tests);

  ds_wrap_clear(card);
  const guint column_length = tests->len <= 3 ? 1 : (tests->len + 1) / 2;
  GtkWidget *column = NULL;
  for (guint i = 0; i < tests->len; i++) {
    if (i % column_length == 0) {
      column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
      ds_wrap_append(card, column);
    }
    gtk_box_append(GTK_BOX(column), test_row_new(system, family, tests->pdata[i]));
  }
  g_object_set(card, "cell-width", column_length == 1 ? 150 : 230, NULL);
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsStatsPage *self = DS_STATS_PAGE(bound);
  const DsSystem *system = ds_sheet_state(sheet)->system;
  if (system == self->system)
    return;
  self->system = system;
  ds_wrap_clear(self->abilities);
  for (const DsChoice *ability = system->abilities; ability->id; ability++)
    ds_wrap_append(self->abilities, g_object_new(DS_TYPE_ABILITY_TILE, "fact", ability->id, NULL));
  fill_tests(self->saves, system, &saves);
  fill_tests(self->skills, system, &skills);
}

static void ds_stats_page_class_init(DsStatsPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DS_BOUND_CLASS(class)->refresh = refresh;
  ds_page_class_init(widget_class, DS_PAGES_UI("stats-page"));
  gtk_widget_class_bind_template_child(widget_class, DsStatsPage, abilities);
  gtk_widget_class_bind_template_child(widget_class, DsStatsPage, saves);
  gtk_widget_class_bind_template_child(widget_class, DsStatsPage, skills);
}

static void ds_stats_page_init(DsStatsPage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
