#include "app/roller/action-chooser.h"

#include "app/resources.h"
#include "app/roller/labels.h"
#include "app/shell/rows.h"

struct _DsActionChooser {
  AdwBin parent_instance;
  GtkEditable *search;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE(DsActionChooser, ds_action_chooser, ADW_TYPE_BIN)

static guint chosen_signal;

enum { NOT_NOW = DS_GROUP_COMBAT + 1, N_SECTIONS };

static const char *const section_titles[N_SECTIONS] = {
    [DS_GROUP_HORROR] = N_("Horrors"),     [DS_GROUP_MIND] = N_("The Mind"),
    [DS_GROUP_REST] = N_("Rest and Time"), [DS_GROUP_ROLL] = N_("Rolls"),
    [DS_GROUP_COMBAT] = N_("Combat"),      [NOT_NOW] = N_("Not Possible Now"),
};

static const DsAction *action_of(GtkListBoxRow *row) {
  return g_object_get_data(G_OBJECT(row), "action");
}

static int section_of(GtkListBoxRow *row) {
  return GPOINTER_TO_INT(g_object_get_data(G_OBJECT(row), "section"));
}

static gboolean any_fact(const char *name, gint64 *value, gconstpointer data) {
  *value = 1;
  return TRUE;
}

const char *ds_action_chooser_get_dice(DsActionChooser *self) {
  const char *text = gtk_editable_get_text(self->search);
  g_autoptr(DsExpr) expr = ds_expr_parse(text, any_fact, NULL, NULL);
  return expr ? text : NULL;
}

static gboolean is_named(DsActionChooser *self, GtkListBoxRow *row) {
  return g_str_match_string(gtk_editable_get_text(self->search), _(action_of(row)->label), TRUE);
}

static gboolean matches(GtkListBoxRow *row, gpointer data) {
  DsActionChooser *self = data;
  const DsAction *action = action_of(row);
  if (ds_action_chooser_get_dice(self))
    return g_str_equal(action->id, "roll");
  g_autofree char *words =
      g_strjoin(" ", _(action->label), action->id, action->hint ? _(action->hint) : "", NULL);
  return g_str_match_string(gtk_editable_get_text(self->search), words, TRUE);
}

static int compare(GtkListBoxRow *a, GtkListBoxRow *b, gpointer data) {
  const int by_name = is_named(data, b) - is_named(data, a);
  /* Plain rolls are wanted most often, and horrors have a button of their own. */
  const int by_use = (section_of(b) == DS_GROUP_ROLL) - (section_of(a) == DS_GROUP_ROLL);
  const int by_section = by_use ? by_use : section_of(a) - section_of(b);
  const int by_place = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(a), "place")) -
                       GPOINTER_TO_INT(g_object_get_data(G_OBJECT(b), "place"));
  return by_name ? by_name : by_section ? by_section : by_place;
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

static void on_search_changed(DsActionChooser *self) {
  gtk_list_box_invalidate_sort(self->list);
  gtk_list_box_invalidate_filter(self->list);
}

static void on_row_activated(DsActionChooser *self, GtkListBoxRow *row) {
  g_signal_emit(self, chosen_signal, 0, action_of(row)->id);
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

static GtkWidget *new_row(const DsAction *action, const DsState *state, int place) {
  g_autoptr(DsPhrase) detail = NULL;
  const gboolean applies = !state || ds_action_applies(action, state, &detail);
  if (!detail && action->hint)
    detail = ds_term(action->hint);

  g_autoptr(DsPhrase) title = ds_term(action->label);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *subtitle = ds_label_new(detail, "subtitle");
  gtk_label_set_wrap(GTK_LABEL(subtitle), FALSE);
  gtk_label_set_ellipsize(GTK_LABEL(subtitle), PANGO_ELLIPSIZE_END);
  gtk_box_append(GTK_BOX(box), ds_label_new(title, applies ? NULL : "dim-label"));
  gtk_box_append(GTK_BOX(box), subtitle);

  GObject *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _(action->label), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 gtk_label_get_text(GTK_LABEL(subtitle)), -1);
  g_object_set_data(row, "action", (gpointer)action);
  g_object_set_data(row, "section", GINT_TO_POINTER(applies ? (int)action->group : NOT_NOW));
  g_object_set_data(row, "place", GINT_TO_POINTER(place));
  return GTK_WIDGET(row);
}

void ds_action_chooser_set(DsActionChooser *self, const DsAction *const *actions,
                           const DsState *state) {
  ds_list_box_clear(self->list);
  gtk_editable_set_text(self->search, "");
  for (int i = 0; actions[i]; i++)
    gtk_list_box_append(self->list, new_row(actions[i], state, i));
}

static gboolean ds_action_chooser_grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(DS_ACTION_CHOOSER(widget)->search));
}

static void ds_action_chooser_class_init(DsActionChooserClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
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
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_list_box_set_filter_func(self->list, matches, self, NULL);
  gtk_list_box_set_sort_func(self->list, compare, self, NULL);
  gtk_list_box_set_header_func(self->list, head_section, self, NULL);
}

GtkWidget *ds_action_chooser_new(void) {
  return g_object_new(DS_TYPE_ACTION_CHOOSER, NULL);
}
