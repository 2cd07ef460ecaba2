#include "app/pages/record-row.h"

#include "app/pages/fact-toggle.h"
#include "app/pages/parts.h"
#include "app/pages/record-words.h"
#include "app/pages/roll-button.h"
#include "rules/assist.h"
#include "rules/dice-words.h"

struct _DsRecordRow {
  DsBound parent_instance;
  GtkBox *box;
  GtkLabel *title_label, *summary_label;
  DsRecordKind kind;
  guint index;

  /* Only those that the kind needs are made. */
  GtkWidget *toggle, *roll, *damage, *less, *more;
  GtkLabel *amount;
};

G_DEFINE_FINAL_TYPE(DsRecordRow, ds_record_row, DS_TYPE_BOUND)

/* The columns that are changed in the row itself. */
static const char *const ticked[DS_N_RECORD_KINDS] = {[DS_RECORDS_SPELLS] = "prepared",
                                                      [DS_RECORDS_ITEMS] = "equipped",
                                                      [DS_RECORDS_SKILLS] = "training"};
static const char *const counted[DS_N_RECORD_KINDS] = {
    [DS_RECORDS_COUNTERS] = "left", [DS_RECORDS_ITEMS] = "quantity"};

guint ds_record_row_get_index(DsRecordRow *self) {
  return self->index;
}

void ds_record_row_set_index(DsRecordRow *self, guint index) {
  self->index = index;
}

static const DsRecord *record_on(DsRecordRow *self, const DsSheet *sheet) {
  const GPtrArray *records = ds_sheet_records(sheet, self->kind);
  return self->index < records->len ? records->pdata[self->index] : NULL;
}

static gint64 most_of(const DsRecord *record) {
  const DsValue most = ds_record_get(record, "max");
  return most.present ? most.number : DS_MAX_NUMBER;
}

static void step_clicked(GtkWidget *button, DsRecordRow *self) {
  DsBound *bound = DS_BOUND(self);
  const DsRecord *record = record_on(self, ds_character_get_sheet(ds_bound_get_character(bound)));
  const gint64 count = ds_record_get(record, counted[self->kind]).number;
  g_autofree char *fact = ds_record_fact(self->kind, self->index, counted[self->kind]);
  if (button == self->more ? count < most_of(record) : count > 0)
    ds_edit_number(bound, fact, count + (button == self->more ? 1 : -1));
}

static void show_count(DsRecordRow *self, const DsRecord *record) {
  const gint64 count = ds_record_get(record, counted[self->kind]).number;
  g_autofree char *text =
      ds_phrase_take_text(self->kind == DS_RECORDS_COUNTERS
                              ? DS_PHRASE("{1} / {2}", ds_number(count), ds_number(most_of(record)))
                              : ds_number(count));
  gtk_label_set_label(self->amount, text);
  /* Dimmed, but not insensitive: that would drop the keyboard's focus. */
  ds_set_css_class(self->less, "dim-label", count <= 0);
  ds_set_css_class(self->more, "dim-label", count >= most_of(record));
  ds_name_widget(self->less, DS_PHRASE("One fewer: {1}", ds_text(ds_record_title(record))));
  ds_name_widget(self->more, DS_PHRASE("One more: {1}", ds_text(ds_record_title(record))));
}

static void show_toggle(DsRecordRow *self, const DsRecord *record, const DsSheet *sheet) {
  g_autofree char *fact = ds_record_fact(self->kind, self->index, ticked[self->kind]);
  DsValue value;
  const DsField *column = ds_sheet_get(sheet, fact, &value, NULL);
  g_autofree char *name = ds_phrase_take_text(
      DS_PHRASE("{1}, {2}", ds_text(ds_record_title(record)), ds_term(column->label)));
  const gboolean suits =
      ds_record_column_suits(self->kind, column, ds_sheet_state(sheet)->system->base);
  /* A fact that no sheet has hides it. */
  g_object_set(self->toggle, "fact", suits ? fact : "", NULL);
  ds_fact_toggle_set_name(DS_FACT_TOGGLE(self->toggle), name);
}

/* Hides the button if `play` is NULL. */
static void offer(GtkWidget *button, const char *play, const char *text, DsPhrase *subject) {
  g_autofree char *name = ds_phrase_take_text(subject);
  gtk_widget_set_visible(button, play != NULL);
  if (play)
    g_object_set(button, "play", play, "subject", name, text ? "text" : NULL, text, NULL);
}

static char *words_with_label(const char *action, const char *argument, const char *value,
                              const DsRecord *record) {
  g_autofree char *one_line = g_strdelimit(g_strdup(value), "\n", ' ');
  g_autofree char *label = g_strdelimit(g_strdup(ds_record_title(record)), "\n", ' ');
  return g_strdup_printf("%s\n%s=%s\nlabel=%s", action, argument, one_line, label);
}

static void offer_dice(GtkWidget *button, const char *dice, const DsRecord *record,
                       const DsState *state, DsPhrase *subject) {
  g_autofree char *play = *dice ? words_with_label("roll", "dice", dice, record) : NULL;
  g_autofree char *text = ds_dice_with_values(dice, state);
  offer(button, play, text, subject);
}

static void offer_cast(DsRecordRow *self, const DsRecord *spell, const DsState *state) {
  const int level = (int)ds_record_get(spell, "level").number;
  const char *slot = level ? ds_slot_for_spell(state, level) : NULL;
  g_autofree char *play = slot ? words_with_label("cast", "level", slot, spell) : NULL;
  offer(self->roll, play, _("Cast"), ds_text(ds_record_title(spell)));
}

static void show_stat(DsRecordRow *self, const DsRecord *stat, const DsState *state) {
  const char *value = ds_record_text(stat, "value");
  g_autoptr(DsExpr) dice =
      strpbrk(value, "dD") ? ds_expr_parse(value, ds_state_lookup, state, NULL) : NULL;
  offer_dice(self->roll, dice ? value : "", stat, state, ds_text(ds_record_title(stat)));
  ds_label_show(self->amount, dice ? NULL : value);
}

static void show_rolls(DsRecordRow *self, const DsRecord *record, const DsState *state) {
  const char *title = ds_record_title(record);
  g_autofree char *play = NULL;
  switch (self->kind) {
  case DS_RECORDS_ATTACKS:
    play = g_strdup_printf("attack\nweapon=%u", self->index + 1);
    offer(self->roll, play, NULL, DS_PHRASE("{1} attack", ds_text(title)));
    offer_dice(self->damage, ds_record_text(record, "damage"), record, state,
               DS_PHRASE("{1} damage", ds_text(title)));
    break;
  case DS_RECORDS_SKILLS:
    play = g_strdup_printf("check\nskill=%u", self->index + 1);
    offer(self->roll, play, NULL, ds_text(title));
    break;
  case DS_RECORDS_SPELLS:
    offer_cast(self, record, state);
    break;
  case DS_RECORDS_STATS:
    show_stat(self, record, state);
    break;
  default:
    break;
  }
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsRecordRow *self = DS_RECORD_ROW(bound);
  const DsRecord *record = record_on(self, sheet);
  if (!record)
    return;
  const DsState *state = ds_sheet_state(sheet);
  g_autoptr(DsPhrase) lost = ds_record_lost(record, state);
  g_autofree char *summary =
      lost ? ds_phrase_take_text(ds_lost_to(lost)) : ds_record_summary(record);
  gtk_label_set_label(self->title_label, ds_record_title(record));
  ds_label_show(self->summary_label, summary);
  ds_set_css_class(self->title_label, "lost", lost != NULL);
  ds_set_css_class(self->summary_label, "cause", lost != NULL);
  ds_set_accessible_name(gtk_widget_get_parent(GTK_WIDGET(self)), ds_record_title(record));
  if (self->toggle)
    show_toggle(self, record, sheet);
  if (self->less)
    show_count(self, record);
  show_rolls(self, record, state);
}

static GtkWidget *append(DsRecordRow *self, gpointer widget, const char *css_class) {
  gtk_widget_set_valign(widget, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class(widget, css_class);
  gtk_box_append(self->box, widget);
  return widget;
}

static GtkWidget *append_stepper(DsRecordRow *self, const char *icon) {
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL);
  g_signal_connect(button, "clicked", G_CALLBACK(step_clicked), self);
  return append(self, button, "circular");
}

GtkWidget *ds_record_row_new(DsRecordKind kind) {
  DsRecordRow *self = g_object_new(DS_TYPE_RECORD_ROW, NULL);
  self->kind = kind;
  if (ticked[kind]) {
    self->toggle = g_object_new(DS_TYPE_FACT_TOGGLE, "fact", "", NULL);
    gtk_box_prepend(self->box, self->toggle);
  }
  if (counted[kind]) {
    self->less = append_stepper(self, "list-remove-symbolic");
    self->amount = GTK_LABEL(append(self, gtk_label_new(NULL), "amount"));
    self->more = append_stepper(self, "list-add-symbolic");
  } else if (kind == DS_RECORDS_FEATURES) {
    g_object_set(self->summary_label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 3,
                 NULL);
  } else {
    self->roll = append(self, g_object_new(DS_TYPE_ROLL_BUTTON, NULL), "raised");
  }
  if (kind == DS_RECORDS_ATTACKS)
    self->damage = append(self, g_object_new(DS_TYPE_ROLL_BUTTON, NULL), "damage");
  if (kind == DS_RECORDS_STATS)
    self->amount = GTK_LABEL(append(
        self,
        g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL),
        "amount"));
  return GTK_WIDGET(self);
}

static void ds_record_row_class_init(DsRecordRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DS_BOUND_CLASS(class)->refresh = refresh;
  gtk_widget_class_set_css_name(widget_class, "record");
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("record-row"));
  gtk_widget_class_bind_template_child(widget_class, DsRecordRow, box);
  gtk_widget_class_bind_template_child(widget_class, DsRecordRow, title_label);
  gtk_widget_class_bind_template_child(widget_class, DsRecordRow, summary_label);
}

static void ds_record_row_init(DsRecordRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
