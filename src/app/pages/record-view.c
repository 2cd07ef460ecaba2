#include "app/pages/record-view.h"

#include "app/pages/parts.h"
#include "app/pages/record-dialog.h"
#include "app/pages/record-edits.h"
#include "app/pages/record-row.h"
#include "app/pages/record-words.h"

#define NOWHERE G_MAXUINT

struct _DsRecordView {
  DsBound parent_instance;
  GMenuModel *menu;
  GtkWidget *rows; /* a GtkListBox or a GtkGridView */
  GtkPopover *popover;
  DsRecordKind kind;
  GtkStringList *places; /* the index of each record shown */
  char *search;
  guint aimed; /* the position of the row that the menu is for, or that is dragged */
};

G_DEFINE_FINAL_TYPE(DsRecordView, ds_record_view, DS_TYPE_BOUND)

static guint counted_signal;

guint ds_record_view_count(DsRecordView *self) {
  return g_list_model_get_n_items(G_LIST_MODEL(self->places));
}

static guint read_index(const char *place) {
  return place ? (guint)g_ascii_strtoull(place, NULL, 10) : NOWHERE;
}

static guint index_at(DsRecordView *self, guint position) {
  return read_index(gtk_string_list_get_string(self->places, position));
}

/* `widget` is a row, a part of one, or the list's own frame around one. */
static DsRecordRow *row_of(GtkWidget *widget) {
  GtkWidget *inner = widget ? gtk_widget_get_first_child(widget) : NULL;
  if (DS_IS_RECORD_ROW(inner))
    return DS_RECORD_ROW(inner);
  return widget ? (DsRecordRow *)gtk_widget_get_ancestor(widget, DS_TYPE_RECORD_ROW) : NULL;
}

static guint position_of(DsRecordView *self, DsRecordRow *row) {
  for (guint position = 0; row && position < ds_record_view_count(self); position++)
    if (index_at(self, position) == ds_record_row_get_index(row))
      return position;
  return NOWHERE;
}

static GtkWidget *reveal(DsRecordView *self, guint position) {
  if (GTK_IS_GRID_VIEW(self->rows))
    gtk_widget_activate_action(self->rows, "list.scroll-to-item", "u", position);
  for (GtkWidget *frame = gtk_widget_get_first_child(self->rows); frame;
       frame = gtk_widget_get_next_sibling(frame))
    if (row_of(frame) && ds_record_row_get_index(row_of(frame)) == index_at(self, position))
      return frame;
  return NULL;
}

static void focus_position(DsRecordView *self, guint position) {
  GtkWidget *frame = reveal(self, position);
  if (frame)
    gtk_widget_grab_focus(frame);
}

static void open_position(DsRecordView *self, guint position) {
  ds_record_dialog_open(DS_BOUND(self), self->kind, index_at(self, position), 0);
}

static void move(DsRecordView *self, guint from, guint to) {
  if (MAX(from, to) >= ds_record_view_count(self))
    return;
  ds_records_move(DS_BOUND(self), self->kind, index_at(self, from), index_at(self, to));
  focus_position(self, to);
}

static void remove_position(DsRecordView *self, guint position) {
  const guint count = ds_record_view_count(self);
  /* It is the last row that goes, so the focus must not be there. */
  if (count == 1)
    gtk_widget_activate_action(GTK_WIDGET(self), "records.focus-entry", NULL);
  else
    focus_position(self, MIN(position, count - 2));
  ds_records_remove(DS_BOUND(self), self->kind, index_at(self, position));
  if (count > 1)
    focus_position(self, MIN(position, count - 2));
}

static void menu_closed(DsRecordView *self) {
  if (self->places && self->aimed < ds_record_view_count(self))
    focus_position(self, self->aimed);
}

static void show_menu(DsRecordView *self, DsRecordRow *row) {
  graphene_rect_t bounds;
  if (!row || !gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self), &bounds))
    return;
  if (!self->popover) {
    self->popover = GTK_POPOVER(gtk_popover_menu_new_from_model(self->menu));
    gtk_widget_set_parent(GTK_WIDGET(self->popover), GTK_WIDGET(self));
    g_signal_connect_swapped(self->popover, "closed", G_CALLBACK(menu_closed), self);
  }
  self->aimed = position_of(self, row);
  gtk_popover_set_pointing_to(self->popover,
                              &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                              (int)bounds.size.width, (int)bounds.size.height});
  gtk_popover_popup(self->popover);
}

static void row_action(GtkWidget *widget, const char *action, GVariant *target) {
  DsRecordView *self = DS_RECORD_VIEW(widget);
  DsRecordRow *focused = row_of(gtk_root_get_focus(gtk_widget_get_root(widget)));
  const guint position = focused ? position_of(self, focused) : self->aimed;
  if (position >= ds_record_view_count(self))
    return;
  if (g_str_equal(action, "record.edit"))
    open_position(self, position);
  else if (g_str_equal(action, "record.remove"))
    remove_position(self, position);
  else if (g_str_equal(action, "record.menu"))
    show_menu(self, focused);
  else
    move(self, position, g_str_equal(action, "record.up") ? position - 1 : position + 1);
}

static void row_secondary_clicked(DsRecordRow *row) {
  gtk_widget_grab_focus(gtk_widget_get_parent(GTK_WIDGET(row)));
  gtk_widget_activate_action(GTK_WIDGET(row), "record.menu", NULL);
}

static GdkContentProvider *drag_prepared(GtkDragSource *source, double x, double y,
                                         DsRecordView *self) {
  GtkWidget *row = gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source));
  g_autoptr(GdkPaintable) look = gtk_widget_paintable_new(row);
  gtk_drag_source_set_icon(source, look, (int)x, (int)y);
  self->aimed = position_of(self, DS_RECORD_ROW(row));
  return gdk_content_provider_new_typed(DS_TYPE_RECORD_VIEW, self);
}

static gboolean dropped(GtkDropTarget *target, const GValue *from, double x, double y,
                        DsRecordView *self) {
  if (g_value_get_object(from) != self)
    return FALSE;
  move(self, self->aimed,
       position_of(self, row_of(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(target)))));
  return TRUE;
}

static GtkWidget *row_new(DsRecordView *self) {
  GtkWidget *row = ds_record_row_new(self->kind);
  GtkDragSource *source = g_object_new(GTK_TYPE_DRAG_SOURCE, "actions", GDK_ACTION_MOVE, NULL);
  g_signal_connect(source, "prepare", G_CALLBACK(drag_prepared), self);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(source));
  GtkDropTarget *target = gtk_drop_target_new(DS_TYPE_RECORD_VIEW, GDK_ACTION_MOVE);
  g_signal_connect(target, "drop", G_CALLBACK(dropped), self);
  gtk_widget_add_controller(row, GTK_EVENT_CONTROLLER(target));
  ds_on_secondary_click(row, G_CALLBACK(row_secondary_clicked), row);
  return row;
}

static GtkWidget *place_row(GtkWidget *row, gpointer place) {
  ds_record_row_set_index(DS_RECORD_ROW(row), read_index(gtk_string_object_get_string(place)));
  return row;
}

static GtkWidget *make_box_row(gpointer place, gpointer self) {
  return place_row(row_new(self), place);
}

static void box_row_activated(DsRecordView *self, GtkListBoxRow *row) {
  open_position(self, (guint)gtk_list_box_row_get_index(row));
}

static void set_up_item(DsRecordView *self, GtkListItem *item) {
  gtk_list_item_set_child(item, row_new(self));
}

static void bind_item(DsRecordView *self, GtkListItem *item) {
  ds_bound_refresh(
      DS_BOUND(place_row(gtk_list_item_get_child(item), gtk_list_item_get_item(item))));
}

static void make_box(DsRecordView *self) {
  self->rows = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_list_box_bind_model(GTK_LIST_BOX(self->rows), G_LIST_MODEL(self->places), make_box_row, self,
                          NULL);
  g_signal_connect_swapped(self->rows, "row-activated", G_CALLBACK(box_row_activated), self);
  adw_bin_set_child(ADW_BIN(self), self->rows);
}

static void make_grid(DsRecordView *self) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource(DS_PAGES_UI("record-grid"));
  GObject *factory = gtk_builder_get_object(builder, "factory");
  g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up_item), self);
  g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind_item), self);
  g_object_set(gtk_builder_get_object(builder, "selection"), "model", self->places, NULL);
  self->rows = GTK_WIDGET(gtk_builder_get_object(builder, "rows"));
  g_signal_connect_swapped(self->rows, "activate", G_CALLBACK(open_position), self);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(gtk_builder_get_object(builder, "scroller")));
}

DsRecordView *ds_record_view_new(DsRecordKind kind, gboolean scrolls) {
  DsRecordView *self = g_object_new(DS_TYPE_RECORD_VIEW, NULL);
  self->kind = kind;
  if (scrolls)
    make_grid(self);
  else
    make_box(self);
  ds_set_accessible_name(self->rows, _(ds_record_table(kind)->label));
  return self;
}

static gboolean matches(const DsRecord *record, const char *search) {
  if (!search || !*search)
    return TRUE;
  DsPhrase *sort = ds_record_sort(record);
  g_autofree char *sort_text = sort ? ds_phrase_take_text(sort) : NULL;
  g_autofree char *text = g_strjoin(" ", ds_record_title(record), sort_text, NULL);
  g_autofree char *folded = ds_fold(text);
  g_autofree char *wanted = ds_fold(search);
  return strstr(folded, wanted) || g_str_match_string(search, text, TRUE);
}

static void refresh(DsBound *bound, const DsSheet *sheet) {
  DsRecordView *self = DS_RECORD_VIEW(bound);
  const GPtrArray *records = ds_sheet_records(sheet, self->kind);
  g_autoptr(GPtrArray) added = g_ptr_array_new_with_free_func(g_free);
  guint kept = 0;
  for (guint index = 0; index < records->len; index++) {
    if (!matches(records->pdata[index], self->search))
      continue;
    if (added->len == 0 && index_at(self, kept) == index)
      kept++;
    else
      g_ptr_array_add(added, g_strdup_printf("%u", index));
  }
  g_ptr_array_add(added, NULL);
  gtk_string_list_splice(self->places, kept, ds_record_view_count(self) - kept,
                         (const char *const *)added->pdata);
  g_signal_emit(self, counted_signal, 0, records->len);
}

void ds_record_view_search(DsRecordView *self, const char *words) {
  g_free(self->search);
  self->search = g_strstrip(g_strdup(words));
  ds_bound_refresh(DS_BOUND(self));
}

void ds_record_view_show_last(DsRecordView *self, gboolean edit) {
  const guint last = ds_record_view_count(self) - 1;
  reveal(self, last);
  if (edit)
    ds_record_dialog_open(DS_BOUND(self), self->kind, index_at(self, last), 1);
}

static void dispose(GObject *object) {
  DsRecordView *self = DS_RECORD_VIEW(object);
  if (self->popover)
    gtk_widget_unparent(GTK_WIDGET(g_steal_pointer(&self->popover)));
  g_clear_object(&self->places);
  g_clear_pointer(&self->search, g_free);
  G_OBJECT_CLASS(ds_record_view_parent_class)->dispose(object);
}

static void ds_record_view_class_init(DsRecordViewClass *class) {
  static const struct {
    const char *action;
    guint key;
    GdkModifierType modifiers;
  } keys[] = {
      {"record.edit", GDK_KEY_F2, 0},          {"record.remove", GDK_KEY_Delete, 0},
      {"record.up", GDK_KEY_Up, GDK_ALT_MASK}, {"record.down", GDK_KEY_Down, GDK_ALT_MASK},
      {"record.menu", GDK_KEY_Menu, 0},
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = dispose;
  DS_BOUND_CLASS(class)->refresh = refresh;
  counted_signal = g_signal_new("counted", DS_TYPE_RECORD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++) {
    gtk_widget_class_install_action(widget_class, keys[i].action, NULL, row_action);
    gtk_widget_class_add_binding_action(widget_class, keys[i].key, keys[i].modifiers,
                                        keys[i].action, NULL);
  }
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "record.menu",
                                      NULL);
  gtk_widget_class_set_template_from_resource(widget_class, DS_PAGES_UI("record-view"));
  gtk_widget_class_bind_template_child(widget_class, DsRecordView, menu);
}

static void ds_record_view_init(DsRecordView *self) {
  self->places = gtk_string_list_new(NULL);
  gtk_widget_init_template(GTK_WIDGET(self));
}
