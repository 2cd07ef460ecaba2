#include "app/party/seat-card.h"

#include "app/fields/wrap.h"
#include "app/party/words.h"
#include "app/roller/labels.h"
#include "app/roller/odds-view.h"
#include "app/shell/application.h"
#include "app/shell/settings.h"

/* The argument that gives a test advantage or disadvantage (G5). */
#define MODE "mode"

/* A button that gives one argument one value. */
typedef struct {
  GtkWidget *button;
  const DsField *field;
  DsValue on;
} Tweak;

struct _DsSeatCard {
  AdwBin parent;
  GtkCheckButton *faces;
  GtkLabel *name, *reading, *harm, *test, *note;
  GtkWidget *adjust, *odds_place;
  DsOddsView *odds;
  DsWrap *tweak_place;

  const DsPartyRoll *roll;
  DsSeat *seat;
  const DsAction *action; /* that the tweaks are for */
  GArray *tweaks;
};

G_DEFINE_FINAL_TYPE(DsSeatCard, ds_seat_card, ADW_TYPE_BIN)

enum { CHANGED, ADJUST, N_SIGNALS };
static guint signals[N_SIGNALS];

static gboolean is_on(DsSeatCard *self, const Tweak *tweak) {
  g_auto(GStrv) words = ds_seat_dup_words(self->seat, ds_seat_step(self->roll, self->seat));
  const char *given = ds_words_get((const char *const *)words, tweak->field->id);
  DsValue value = ds_field_default(tweak->field);
  return (!given || ds_field_parse(tweak->field, given, &value, NULL)) &&
         ds_value_equal(value, tweak->on);
}

static void on_tweak_clicked(DsSeatCard *self, GtkWidget *button) {
  const Tweak *tweak = &g_array_index(self->tweaks, Tweak, 0);
  while (tweak->button != button)
    tweak++;
  const DsField *field = tweak->field;
  const DsValue off = field->type == DS_TYPE_FLAG ? DS_VALUE(FALSE) : ds_field_default(field);
  g_autofree char *text = ds_field_write(field, is_on(self, tweak) ? off : tweak->on);
  g_autofree char *word = g_strconcat(field->id, "=", text, NULL);
  g_auto(GStrv) old = self->seat->own;
  self->seat->own = ds_words_override((const char *const *)old, (const char *const[]){word, NULL});
  g_signal_emit(self, signals[CHANGED], 0);
}

static void add_tweak(DsSeatCard *self, const DsField *field, DsValue on, const char *label) {
  const Tweak tweak = {gtk_toggle_button_new_with_label(_(label)), field, on};
  GtkLabel *text = GTK_LABEL(gtk_button_get_child(GTK_BUTTON(tweak.button)));
  gtk_label_set_ellipsize(text, PANGO_ELLIPSIZE_END);
  gtk_widget_set_tooltip_text(tweak.button, field->hint ? _(field->hint) : NULL);
  ds_name_widget(tweak.button, DS_PHRASE("{1} for {2}", ds_term(label),
                                         ds_text(ds_sheet_title(self->seat->before))));
  g_signal_connect_object(tweak.button, "clicked", G_CALLBACK(on_tweak_clicked), self,
                          G_CONNECT_SWAPPED);
  g_array_append_val(self->tweaks, tweak);
  ds_wrap_append(self->tweak_place, tweak.button);
}

static void make_tweaks(DsSeatCard *self, const DsSystem *system) {
  g_array_set_size(self->tweaks, 0);
  ds_wrap_clear(self->tweak_place);
  if (!self->action)
    return;
  for (const DsField *const *param = ds_action_params(system, self->action); *param; param++) {
    const DsField *field = *param;
    if (field->type == DS_TYPE_FLAG && field->flags & DS_FIELD_PERSONAL &&
        !(field->flags & DS_FIELD_FOLDED))
      add_tweak(self, field, DS_VALUE(TRUE), field->label);
    for (int i = 0; g_str_equal(field->id, MODE) && field->choices[i].id; i++)
      if (!ds_value_equal(DS_VALUE(i), ds_field_default(field)))
        add_tweak(self, field, DS_VALUE(i), field->choices[i].label);
  }
}

static DsPhrase *describe_test(const DsPreview *preview) {
  if (!preview || !preview->test)
    return NULL;
  DsPhrase *terms = ds_phrase_group(DS_PHRASE_LIST, ds_phrase_copy(preview->test));
  for (guint i = 0; i < preview->terms->len; i++)
    ds_phrase_add(terms, ds_phrase_copy(preview->terms->pdata[i]));
  return terms;
}

static DsPhrase *describe_absence(const DsSeat *seat) {
  if (seat->call)
    return NULL;
  return seat->skipped ? ds_text(seat->skipped) : DS_PHRASE("Not affected");
}

void ds_seat_card_refresh(DsSeatCard *self) {
  const DsSeat *seat = self->seat;
  const DsState *state = ds_sheet_state(seat->before);
  const DsStep *step = ds_seat_step(self->roll, self->seat);
  const DsAction *action = step ? ds_system_find_action(state->system, step->action, NULL) : NULL;
  if (action != self->action) {
    self->action = action;
    make_tweaks(self, state->system);
  }

  g_autoptr(DsPreview) preview = seat->call ? ds_call_preview(seat->call, state) : NULL;
  for (guint i = 0; i < self->tweaks->len; i++) {
    const Tweak *tweak = &g_array_index(self->tweaks, Tweak, i);
    const gboolean on = is_on(self, tweak);
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(tweak->button), on);
    gtk_widget_set_visible(tweak->button,
                           on || tweak->field->type == DS_TYPE_FLAG || (preview && preview->test));
  }
  gtk_widget_set_visible(GTK_WIDGET(self->tweak_place), seat->call && self->tweaks->len > 0);
  gtk_widget_set_sensitive(self->adjust, step && !seat->sits_out);
  ds_set_css_class(GTK_WIDGET(self), "absent", !seat->call);
  ds_label_take(self->test, describe_test(preview));
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->test), gtk_label_get_text(self->test));
  ds_label_take(self->note, describe_absence(seat));
  ds_label_take(self->reading, ds_describe_change(state, seat->certain ? seat->certain : state));
  ds_label_take(self->harm, seat->certain ? ds_describe_harm(state, seat->certain) : NULL);
  ds_odds_view_set_call(self->odds, state, seat->certain ? NULL : seat->call);
}

static void on_faces_toggled(DsSeatCard *self) {
  self->seat->sits_out = !gtk_check_button_get_active(self->faces);
  g_signal_emit(self, signals[CHANGED], 0);
}

static void on_adjust_clicked(DsSeatCard *self) {
  g_signal_emit(self, signals[ADJUST], 0);
}

GtkWidget *ds_seat_card_new(const DsPartyRoll *roll, DsSeat *seat) {
  DsSeatCard *self = g_object_new(DS_TYPE_SEAT_CARD, NULL);
  const char *title = ds_sheet_title(ds_character_get_sheet(seat->character));
  self->roll = roll;
  self->seat = seat;
  gtk_label_set_text(self->name, title);
  ds_name_widget(self->faces, DS_PHRASE("{1} takes part", ds_text(title)));
  ds_name_widget(self->adjust, DS_PHRASE("Adjust for {1}", ds_text(title)));
  return GTK_WIDGET(self);
}

DsSeat *ds_seat_card_get_seat(DsSeatCard *self) {
  return self->seat;
}

static void ds_seat_card_finalize(GObject *object) {
  g_array_unref(DS_SEAT_CARD(object)->tweaks);
  G_OBJECT_CLASS(ds_seat_card_parent_class)->finalize(object);
}

static void ds_seat_card_class_init(DsSeatCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_seat_card_finalize;
  signals[CHANGED] = g_signal_new("changed", DS_TYPE_SEAT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[ADJUST] = g_signal_new("adjust", DS_TYPE_SEAT_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_type_ensure(DS_TYPE_ODDS_VIEW);
  g_type_ensure(DS_TYPE_WRAP);
  gtk_widget_class_set_css_name(widget_class, "seat");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/seat-card.ui");
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, faces);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, name);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, reading);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, harm);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, test);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, note);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, adjust);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, odds_place);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, odds);
  gtk_widget_class_bind_template_child(widget_class, DsSeatCard, tweak_place);
  gtk_widget_class_bind_template_callback(widget_class, on_faces_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_adjust_clicked);
}

static void ds_seat_card_init(DsSeatCard *self) {
  self->tweaks = g_array_new(FALSE, FALSE, sizeof(Tweak));
  gtk_widget_init_template(GTK_WIDGET(self));
  g_settings_bind(ds_settings(), DS_SETTING_SHOW_ODDS, self->odds_place, "visible",
                  G_SETTINGS_BIND_GET);
}
