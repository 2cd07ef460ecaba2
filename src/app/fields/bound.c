#include "app/fields/bound.h"

typedef struct {
  DsCharacter *character;
  char *fact;
  gboolean stale;
} DsBoundPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(DsBound, ds_bound, ADW_TYPE_BIN)

typedef enum { PROP_CHARACTER = 1, PROP_FACT } Property;

static DsBoundPrivate *private_of(gpointer self) {
  return ds_bound_get_instance_private(self);
}

DsCharacter *ds_bound_get_character(DsBound *self) {
  for (GtkWidget *widget = GTK_WIDGET(self); widget; widget = gtk_widget_get_parent(widget))
    if (DS_IS_BOUND(widget) && private_of(widget)->character)
      return private_of(widget)->character;
  return NULL;
}

const char *ds_bound_get_fact(DsBound *self) {
  return private_of(self)->fact;
}

const DsField *ds_bound_read(DsBound *self, const DsSheet *sheet, DsValue *value) {
  *value = DS_NO_VALUE;
  const char *fact = ds_bound_get_fact(self);
  return fact ? ds_sheet_get(sheet, fact, value, NULL) : NULL;
}

static void refresh_tree(GtkWidget *widget, DsCharacter *character) {
  if (DS_IS_BOUND(widget)) {
    DsBound *self = DS_BOUND(widget);
    /* Held, because removing a widget that is being edited commits a newer sheet. */
    g_autoptr(DsSheet) sheet = ds_sheet_ref(ds_character_get_sheet(character));
    if (ds_bound_get_fact(self)) {
      DsValue value;
      gtk_widget_set_visible(widget, ds_bound_read(self, sheet, &value) != NULL);
      if (!gtk_widget_get_visible(widget))
        return;
    }
    if (DS_BOUND_GET_CLASS(self)->refresh)
      DS_BOUND_GET_CLASS(self)->refresh(self, sheet);
  }
  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    refresh_tree(child, character);
}

void ds_bound_refresh(DsBound *self) {
  DsCharacter *character = ds_bound_get_character(self);
  private_of(self)->stale = FALSE;
  if (character)
    refresh_tree(GTK_WIDGET(self), character);
}

static void character_changed(DsBound *self) {
  /* One that has hidden itself is never mapped, so it cannot wait for that. */
  if (gtk_widget_get_mapped(GTK_WIDGET(self)) || !gtk_widget_get_visible(GTK_WIDGET(self)))
    ds_bound_refresh(self);
  else
    private_of(self)->stale = TRUE;
}

static void map(GtkWidget *widget) {
  GTK_WIDGET_CLASS(ds_bound_parent_class)->map(widget);
  if (private_of(widget)->stale)
    ds_bound_refresh(DS_BOUND(widget));
}

static gboolean closing(DsBound *self) {
  if (ds_bound_get_character(self))
    DS_BOUND_GET_CLASS(self)->keep_draft(self);
  return GDK_EVENT_PROPAGATE;
}

static void root(GtkWidget *widget) {
  GTK_WIDGET_CLASS(ds_bound_parent_class)->root(widget);
  if (!DS_BOUND_GET_CLASS(widget)->keep_draft)
    return;
  g_signal_connect_swapped(gtk_widget_get_root(widget), "close-request", G_CALLBACK(closing),
                           widget);
  g_signal_connect_swapped(g_application_get_default(), "shutdown", G_CALLBACK(closing), widget);
}

static void unroot(GtkWidget *widget) {
  if (DS_BOUND_GET_CLASS(widget)->keep_draft) {
    g_signal_handlers_disconnect_by_func(gtk_widget_get_root(widget), closing, widget);
    g_signal_handlers_disconnect_by_func(g_application_get_default(), closing, widget);
  }
  GTK_WIDGET_CLASS(ds_bound_parent_class)->unroot(widget);
}

static void set_character(DsBound *self, DsCharacter *character) {
  DsBoundPrivate *own = private_of(self);
  if (own->character)
    g_signal_handlers_disconnect_by_func(own->character, character_changed, self);
  g_set_object(&own->character, character);
  if (!character)
    return;
  g_signal_connect_swapped(character, "changed", G_CALLBACK(character_changed), self);
  ds_bound_refresh(self);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id == PROP_CHARACTER)
    g_value_set_object(value, private_of(object)->character);
  else
    g_value_set_string(value, private_of(object)->fact);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  if (id == PROP_CHARACTER) {
    set_character(DS_BOUND(object), g_value_get_object(value));
    return;
  }
  g_free(private_of(object)->fact);
  private_of(object)->fact = g_value_dup_string(value);
}

static void dispose(GObject *object) {
  set_character(DS_BOUND(object), NULL);
  g_clear_pointer(&private_of(object)->fact, g_free);
  G_OBJECT_CLASS(ds_bound_parent_class)->dispose(object);
}

static void ds_bound_class_init(DsBoundClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = get_property;
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  GTK_WIDGET_CLASS(class)->map = map;
  GTK_WIDGET_CLASS(class)->root = root;
  GTK_WIDGET_CLASS(class)->unroot = unroot;
  g_object_class_install_property(
      object_class, PROP_CHARACTER,
      g_param_spec_object("character", NULL, NULL, DS_TYPE_CHARACTER, G_PARAM_READWRITE));
  g_object_class_install_property(object_class, PROP_FACT,
                                  g_param_spec_string("fact", NULL, NULL, NULL, G_PARAM_READWRITE));
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void ds_bound_init(DsBound *self) {}
