#include "app/roller/action-chooser.h"

#include "app/resources.h"
#include "app/roller/labels.h"
#include "app/roller/offer-row.h"
#include "app/shell/rows.h"

struct _DsActionChooser {
  AdwBin parent_instance;
  GtkEditable *search;
  GtkListBox *list;

  DsSheet *sheet;   /* NULL for a party */
  GPtrArray *found; /* the rows that the search has added */
  gboolean is_dice; /* what is searched for is a dice expression */
  GStrv words;      /* of the latest choice */
};

G_DEFINE_FINAL_TYPE(DsActionChooser, ds_action_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

enum { NOT_NOW = DS_GROUP_COMBAT + 1, N_SECTIONS };

static const char *const section_titles[N_SECTIONS] = {
    [DS_GROUP_HORROR] = N_("Horrors"),     [DS_GROUP_MIND] = N_("The Mind"),
    [DS_GROUP_REST] = N_("Rest and Time"), [DS_GROUP_ROLL] = N_("Rolls"),
    [DS_GROUP_COMBAT] = N_("Combat"),      [NOT_NOW] = N_("Not Possible Now"),
};

static const DsOffer *offer_of(GtkListBoxRow *row) {
  return ds_offer_row_get_offer(DS_OFFER_ROW(row));
}

static int section_of(GtkListBoxRow *row) {
  return offer_of(row)->possible ? (int)offer_of(row)->action->group : NOT_NOW;
}

static gboolean matches(GtkListBoxRow *row, gpointer data) {
  DsActionChooser *self = data;
  const DsAction *action = offer_of(row)->action;
  if (offer_of(row)->words)
    return TRUE;
  if (self->is_dice)
    return g_str_equal(action->id, "roll");
  g_autofree char *words =
      g_strjoin(" ", _(action->label), action->id, action->hint ? _(action->hint) : "", NULL);
  return g_str_match_string(gtk_editable_get_text(self->search), words, TRUE);
}

typedef enum { MATCH_NAME, MATCH_ON_SHEET, MATCH_NOT_NOW, MATCH_HINT } Match;

static Match match_of(DsActionChooser *self, GtkListBoxRow *row) {
  if (offer_of(row)->words)
    return MATCH_ON_SHEET;
  if (!g_str_match_string(gtk_editable_get_text(self->search), offer_of(row)->title, TRUE))
    return MATCH_HINT;
  return offer_of(row)->possible ? MATCH_NAME : MATCH_NOT_NOW;
}

static int compare(GtkListBoxRow *a, GtkListBoxRow *b, gpointer data) {
  const int by_match = (int)match_of(data, a) - (int)match_of(data, b);
  /* Plain rolls are wanted most often, and horrors have a button of their own. */
  const int by_use = (section_of(b) == DS_GROUP_ROLL) - (section_of(a) == DS_GROUP_ROLL);
  const int by_section = by_use ? by_use : section_of(a) - section_of(b);
  const int by_place =
      ds_offer_row_get_place(DS_OFFER_ROW(a)) - ds_offer_row_get_place(DS_OFFER_ROW(b));
  return by_match ? by_match : by_section ? by_section : by_place;
}

static void head_section(GtkListBoxRow *row, GtkListBoxRow *before, gpointer data) {
  DsActionChooser *self = data;
  if (*gtk_editable_get_text(self->search) || (before && section_of(before) == section_of(row))) {
    gtk_list_box_row_set_header(row, NULL);
  } else if (!gtk_list_box_row_get_header(row)) {
    g_autoptr(DsPhrase) title = ds_term(section_titles[section_of(row)]);
    gtk_list_box_row_set_header(row, ds_label_new(title, "heading"));
  }
}

static void search_sheet(DsActionChooser *self, const char *text) {
  for (guint i = 0; i < self->found->len; i++)
    gtk_list_box_remove(self->list, self->found->pdata[i]);
  g_ptr_array_set_size(self->found, 0);
  if (!self->sheet || !*text || self->is_dice)
    return;
  g_autoptr(GPtrArray) offers = ds_offers_find(self->sheet, text);
  for (int i = 0; offers->len > 0; i++) {
    GtkWidget *row = ds_offer_row_new(g_ptr_array_steal_index(offers, 0), i);
    g_ptr_array_add(self->found, row);
    gtk_list_box_append(self->list, row);
  }
}

static void on_search_changed(DsActionChooser *self) {
  const char *text = gtk_editable_get_text(self->search);
  g_autoptr(DsExpr) dice = ds_expr_parse(text, ds_any_fact, NULL, NULL);
  self->is_dice = dice != NULL;
  gtk_list_box_invalidate_sort(self->list);
  gtk_list_box_invalidate_filter(self->list);
  search_sheet(self, text);
}

static void on_row_activated(DsActionChooser *self, GtkListBoxRow *row) {
  g_autofree char *dice = g_strconcat("dice=", gtk_editable_get_text(self->search), NULL);
  g_strfreev(self->words);
  self->words = g_strdupv(self->is_dice ? (char *[]){dice, NULL} : offer_of(row)->words);
  g_signal_emit(self, chosen_signal, 0, offer_of(row)->action->id);
}

const char *const *ds_action_chooser_get_words(DsActionChooser *self) {
  return (const char *const *)self->words;
}

static void choose_first(DsActionChooser *self) {
  on_search_changed(self);
  GtkListBoxRow *row = NULL;
  for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
    if (matches(row, self)) {
      on_row_activated(self, row);
      return;
    }
  }
}

static void on_stop_search(DsActionChooser *self) {
  if (*gtk_editable_get_text(self->search))
    gtk_editable_set_text(self->search, "");
  else
    gtk_widget_activate_action(GTK_WIDGET(self), "window.close", NULL);
}

static void fill(DsActionChooser *self, const DsAction *const *actions, const DsSheet *sheet) {
  g_ptr_array_set_size(self->found, 0);
  ds_list_box_clear(self->list);
  g_clear_pointer(&self->sheet, ds_sheet_unref);
  self->sheet = sheet ? ds_sheet_ref(sheet) : NULL;
  self->is_dice = FALSE;
  gtk_editable_set_text(self->search, "");
  const DsState *state = sheet ? ds_sheet_state(sheet) : NULL;
  for (int i = 0; actions[i]; i++)
    gtk_list_box_append(self->list, ds_offer_row_new(ds_offer_new(actions[i], state), i));
}

void ds_action_chooser_set(DsActionChooser *self, const DsAction *const *actions) {
  fill(self, actions, NULL);
}

void ds_action_chooser_set_sheet(DsActionChooser *self, const DsSheet *sheet) {
  fill(self, ds_system_actions(ds_sheet_state(sheet)->system), sheet);
}

static void ds_action_chooser_finalize(GObject *object) {
  DsActionChooser *self = DS_ACTION_CHOOSER(object);
  g_clear_pointer(&self->sheet, ds_sheet_unref);
  g_ptr_array_unref(self->found);
  g_strfreev(self->words);
  G_OBJECT_CLASS(ds_action_chooser_parent_class)->finalize(object);
}

static gboolean ds_action_chooser_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(DS_ACTION_CHOOSER(widget)->search));
}

static void ds_action_chooser_class_init(DsActionChooserClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ds_action_chooser_finalize;
  widget_class->grab_focus = ds_action_chooser_grab_focus;
  chosen_signal = g_signal_new("chosen", DS_TYPE_ACTION_CHOOSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_STRING | G_SIGNAL_TYPE_STATIC_SCOPE);
  gtk_widget_class_set_css_name(widget_class, "actionchooser");
  gtk_widget_class_set_template_from_resource(widget_class,
                                              DS_RESOURCES "/roller/action-chooser.ui");
  gtk_widget_class_bind_template_child(widget_class, DsActionChooser, search);
  gtk_widget_class_bind_template_child(widget_class, DsActionChooser, list);
  gtk_widget_class_bind_template_callback(widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, choose_first);
}

static void ds_action_chooser_init(DsActionChooser *self) {
  self->found = g_ptr_array_new();
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_filter_func(self->list, matches, self, NULL);
  gtk_list_box_set_sort_func(self->list, compare, self, NULL);
  gtk_list_box_set_header_func(self->list, head_section, self, NULL);
}

GtkWidget *ds_action_chooser_new(void) {
  return g_object_new(DS_TYPE_ACTION_CHOOSER, NULL);
}
