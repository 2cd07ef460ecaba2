#include "app/pages/record-row.h"

#include "app/pages/fact-toggle.h"
#include "app/pages/parts.h"
#include "app/pages/record-words.h"
#include "app/pages/roll-button.h"
#include "rules/dice-words.h"

#define SUMMARY_LINES 3

struct _DsRecordRow {
  DsBound parent_instance;
  GtkBox *box;
  GtkLabel *title_label, *summary_label;
  DsRecordKind kind;
  guint index;

  /* Only those that the kind needs are made. */
  GtkWidget *toggle, *roll, *damage, *less, *more;
  GtkLabel *count, *value;
};

G_DEFINE_FINAL_TYPE(DsRecordRow, ds_record_row, DS_TYPE_BOUND)

/* Of record-controls.ui, in order. */
static const char *const controls[DS_N_RECORD_KINDS][5] = {
    [DS_RECORDS_ATTACKS] = {"roll", "damage"},
    [DS_RECORDS_SPELLS] = {"toggle", "roll"},
    [DS_RECORDS_COUNTERS] = {"less", "count", "more"},
    [DS_RECORDS_ITEMS] = {"toggle", "less", "count", "more"},
    [DS_RECORDS_SKILLS] = {"toggle", "roll"},
    [DS_RECORDS_STATS] = {"roll", "value"},
};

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

static void step(GtkWidget *widget, const char *action, GVariant *by) {
  DsRecordRow *self = DS_RECORD_ROW(widget);
  DsBound *bound = DS_BOUND(self);
  const DsRecord *record = record_on(self, ds_character_get_sheet(ds_bound_get_character(bound)));
  const gint64 count = ds_record_get(record, counted[self->kind]).number;
  const int change = g_variant_get_int32(by);
  g_autofree char *fact = ds_record_fact(self->kind, self->index, counted[self->kind]);
  if (change > 0 ? count < most_of(record) : count > 0)
    ds_edit_number(bound, fact, count + change);
}

static void show_count(DsRecordRow *self, const DsRecord *record) {
  const gint64 count = ds_record_get(record, counted[self->kind]).number;
  g_autofree char *text =
      ds_phrase_take_text(self->kind == DS_RECORDS_COUNTERS
                              ? DS_PHRASE("{1} / {2}", ds_number(count), ds_number(most_of(record)))
                              : ds_number(count));
  gtk_label_set_label(self->count, text);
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

/* Takes over `call`, and hides the button if that is NULL. */
static void offer(GtkWidget *button, GStrv call, const char *text, DsPhrase *subject) {
  g_auto(GStrv) words = call;
  g_autofree char *play = words ? g_strjoinv("\n", words) : NULL;
  g_autofree char *name = ds_phrase_take_text(subject);
  gtk_widget_set_visible(button, play != NULL);
  if (play)
    g_object_set(button, "play", play, "subject", name, text ? "text" : NULL, text, NULL);
}

static void show_rolls(DsRecordRow *self, const DsRecord *record, const DsState *state) {
  const char *title = ds_record_title(record);
  const char *dice = ds_record_dice(record, state);
  g_autofree char *dice_text = dice ? ds_dice_with_values(dice, state) : NULL;
  GStrv call = ds_record_call(record, self->index, state);
  if (self->damage) {
    offer(self->roll, call, NULL, DS_PHRASE("{1} attack", ds_text(title)));
    offer(self->damage, ds_record_dice_call(record, state), dice_text,
          DS_PHRASE("{1} damage", ds_text(title)));
  } else {
    offer(self->roll, call, self->kind == DS_RECORDS_SPELLS ? _("Cast") : dice_text,
          ds_text(title));
  }
  if (self->value)
    ds_label_show(self->value, dice ? NULL : ds_record_text(record, "value"));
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
  if (self->roll)
    show_rolls(self, record, state);
}

static void add_controls(DsRecordRow *self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  g_autoptr(GError) error = NULL;
  if (!gtk_builder_add_objects_from_resource(builder, DS_PAGES_UI("record-controls"),
                                             (const char **)controls[self->kind], &error))
    g_error("%s", error->message);
  self->toggle = GTK_WIDGET(gtk_builder_get_object(builder, "toggle"));
  self->roll = GTK_WIDGET(gtk_builder_get_object(builder, "roll"));
  self->damage = GTK_WIDGET(gtk_builder_get_object(builder, "damage"));
  self->less = GTK_WIDGET(gtk_builder_get_object(builder, "less"));
  self->more = GTK_WIDGET(gtk_builder_get_object(builder, "more"));
  self->count = GTK_LABEL(gtk_builder_get_object(builder, "count"));
  self->value = GTK_LABEL(gtk_builder_get_object(builder, "value"));
  for (const char *const *id = controls[self->kind]; *id; id++) {
    GtkWidget *control = GTK_WIDGET(gtk_builder_get_object(builder, *id));
    if (control == self->toggle)
      gtk_box_prepend(self->box, control);
    else
      gtk_box_append(self->box, control);
    if (GTK_IS_LABEL(control))
      ds_keep_sign_first(control);
  }
}

GtkWidget *ds_record_row_new(DsRecordKind kind) {
  DsRecordRow *self = g_object_new(DS_TYPE_RECORD_ROW, NULL);
  self->kind = kind;
  if (controls[kind][0])
    add_controls(self);
  /* A row with no controls has the room to say more. */
  gtk_label_set_wrap(self->summary_label, !controls[kind][0]);
  gtk_label_set_lines(self->summary_label, controls[kind][0] ? -1 : SUMMARY_LINES);
  return GTK_WIDGET(self);
}

static void ds_record_row_class_init(DsRecordRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  DS_BOUND_CLASS(class)->refresh = refresh;
  g_type_ensure(DS_TYPE_FACT_TOGGLE);
  g_type_ensure(DS_TYPE_ROLL_BUTTON);
  gtk_widget_class_install_action(widget_class, "row.step", "i", step);
  gtk_widget_class_set_css_name(widget_class, "record");
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("record-row"));
  gtk_widget_class_bind_template_child(widget_class, DsRecordRow, box);
  gtk_widget_class_bind_template_child(widget_class, DsRecordRow, title_label);
  gtk_widget_class_bind_template_child(widget_class, DsRecordRow, summary_label);
}

static void ds_record_row_init(DsRecordRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
