#include "app/shell/sheet-view.h"

#include "app/mind/mind-pane.h"
#include "app/pages/combat-page.h"
#include "app/pages/gear-page.h"
#include "app/pages/spells-page.h"
#include "app/pages/stats-page.h"
#include "app/pages/story-page.h"
#include "app/shell/application.h"
#include "app/shell/banners.h"
#include "app/shell/journal-page.h"
#include "app/shell/steps.h"

#define LIKELY_NARROW 700 /* pixels */
#define MIND "mind"
#define FIRST_PAGE "stats"

/* Each is built when it is first seen. The mind's own page is only a tab: its pane never moves. */
static const struct {
  const char *name, *title, *icon;
  GType (*get_type)(void);
} pages[] = {
    {MIND, N_("Mind"), "ds-mind-symbolic"},
    {FIRST_PAGE, N_("Stats"), "ds-stats-symbolic", ds_stats_page_get_type},
    {"combat", N_("Combat"), "ds-combat-symbolic", ds_combat_page_get_type},
    {"spells", N_("Spells"), "ds-spells-symbolic", ds_spells_page_get_type},
    {"gear", N_("Gear"), "ds-gear-symbolic", ds_gear_page_get_type},
    {"story", N_("Story"), "ds-story-symbolic", ds_story_page_get_type},
    {"journal", N_("Journal"), "ds-journal-symbolic", ds_journal_page_get_type},
};

struct _DsSheetView {
  AdwBin parent;
  DsCharacter *character;
  gboolean narrow;

  AdwHeaderBar *header;
  AdwWindowTitle *title;
  GtkWidget *undo, *redo, *roll;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  DsBanners *banners;
  AdwLeaflet *leaflet;
  AdwBin *mind;
  GtkWidget *side;
  AdwViewStack *stack;
  AdwBin *top_tabs, *bottom_tabs;
};

G_DEFINE_FINAL_TYPE(DsSheetView, ds_sheet_view, ADW_TYPE_BIN)

enum { PROP_PAGE = 1 };

static AdwViewStackPage *find_page(DsSheetView *self, const char *name) {
  GtkWidget *child = adw_view_stack_get_child_by_name(self->stack, name);
  return child ? adw_view_stack_get_page(self->stack, child) : NULL;
}

static void build_page(AdwBin *holder, DsSheetView *self) {
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
    if (pages[i].get_type && !adw_bin_get_child(holder) &&
        adw_view_stack_get_child_by_name(self->stack, pages[i].name) == GTK_WIDGET(holder))
      adw_bin_set_child(holder,
                        g_object_new(pages[i].get_type(), "character", self->character, NULL));
}

static void on_page_changed(DsSheetView *self) {
  const char *name = adw_view_stack_get_visible_child_name(self->stack);
  if (!name || !self->character)
    return;
  build_page(ADW_BIN(adw_view_stack_get_visible_child(self->stack)), self);
  adw_leaflet_set_visible_child(self->leaflet,
                                g_str_equal(name, MIND) ? GTK_WIDGET(self->mind) : self->side);
  g_object_notify(G_OBJECT(self), "page");
}

static void show_tabs(DsSheetView *self, gboolean folded) {
  AdwBin *holder = folded ? self->bottom_tabs : self->top_tabs;
  if (!adw_bin_get_child(holder))
    adw_bin_set_child(holder, g_object_new(ADW_TYPE_VIEW_SWITCHER, "stack", self->stack, NULL));
  gtk_widget_set_visible(GTK_WIDGET(self->top_tabs), !folded);
  gtk_widget_set_visible(GTK_WIDGET(self->bottom_tabs), folded);
}

static void offer_page(DsSheetView *self, const char *name, gboolean offered) {
  if (!offered && g_strcmp0(adw_view_stack_get_visible_child_name(self->stack), name) == 0)
    adw_view_stack_set_visible_child_name(self->stack, FIRST_PAGE);
  adw_view_stack_page_set_visible(find_page(self, name), offered);
}

/* On whichever side the desktop has it. */
static const char *close_button_only(GtkWidget *widget) {
  g_autofree char *layout = NULL;
  g_object_get(gtk_widget_get_settings(widget), "gtk-decoration-layout", &layout, NULL);
  return g_pattern_match_simple("*close*:*", layout) ? "close:" : ":close";
}

static void set_narrow(DsSheetView *self, gboolean narrow) {
  self->narrow = narrow;
  offer_page(self, MIND, narrow);
  if (narrow)
    adw_view_stack_set_visible_child_name(self->stack, MIND);
  show_tabs(self, narrow);
  adw_header_bar_set_decoration_layout(self->header,
                                       narrow ? close_button_only(GTK_WIDGET(self)) : NULL);
}

static void on_history_changed(DsSheetView *self) {
  ds_step_offer(self->undo, DS_UNDO, ds_character_step_label(self->character, DS_UNDO));
  const char *redo = ds_character_step_label(self->character, DS_REDO);
  ds_step_offer(self->redo, DS_REDO, redo);
  gtk_widget_set_visible(self->redo, !self->narrow || redo != NULL); /* room for the name */
}

static void on_changed(DsSheetView *self) {
  const DsSystem *system = ds_character_get_state(self->character)->system;
  adw_window_title_set_title(self->title, ds_sheet_title(ds_character_get_sheet(self->character)));
  adw_window_title_set_subtitle(self->title, self->narrow ? "" : _(system->label));
  offer_page(self, "spells", ds_records_suit(DS_RECORDS_SPELLS, system->base));
}

static gboolean follow_fold(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  DsSheetView *self = DS_SHEET_VIEW(widget);
  if (gtk_widget_get_width(widget) == 0)
    return G_SOURCE_CONTINUE;
  if (self->character && self->narrow != adw_leaflet_get_folded(self->leaflet)) {
    set_narrow(self, !self->narrow);
    on_changed(self);
    on_history_changed(self);
  }
  return G_SOURCE_REMOVE;
}

/* The leaflet folds during layout, when no other widget may change. */
static void on_folded(DsSheetView *self) {
  gtk_widget_add_tick_callback(GTK_WIDGET(self), follow_fold, NULL, NULL);
}

DsSheetView *ds_sheet_view_new(DsCharacter *character, int width) {
  DsSheetView *self = g_object_new(DS_TYPE_SHEET_VIEW, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(pages); i++)
    adw_view_stack_add_titled_with_icon(self->stack, adw_bin_new(), pages[i].name,
                                        _(pages[i].title), pages[i].icon);
  set_narrow(self, width < LIKELY_NARROW);
  on_folded(self);
  self->character = g_object_ref(character);
  ds_banners_follow(self->banners, character);
  adw_bin_set_child(self->mind, g_object_new(DS_TYPE_MIND_PANE, "character", character, NULL));

  g_signal_connect_object(character, "changed", G_CALLBACK(on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(character, "notify::can-undo", G_CALLBACK(on_history_changed), self,
                          G_CONNECT_SWAPPED);
  on_changed(self);
  on_history_changed(self);
  on_page_changed(self);
  return self;
}

void ds_sheet_view_focus(DsSheetView *self) {
  gtk_widget_grab_focus(self->roll);
}

static void ds_sheet_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  const char *name = adw_view_stack_get_visible_child_name(DS_SHEET_VIEW(object)->stack);
  g_value_set_string(value, name ? name : MIND);
}

static void ds_sheet_view_set_property(GObject *object, guint id, const GValue *value,
                                       GParamSpec *spec) {
  DsSheetView *self = DS_SHEET_VIEW(object);
  const char *name = g_value_get_string(value);
  AdwViewStackPage *page = find_page(self, name);
  const gboolean is_mind = g_str_equal(name, MIND);
  if (page && adw_view_stack_page_get_visible(page))
    adw_view_stack_set_visible_child_name(self->stack, name);
  else if (!is_mind)
    return;
  /* Only keys come this way, and a page is a dozen Tabs from the header. */
  gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
  gtk_widget_child_focus(is_mind ? GTK_WIDGET(self->mind) : adw_view_stack_page_get_child(page),
                         GTK_DIR_TAB_FORWARD);
}

static void ds_sheet_view_dispose(GObject *object) {
  DsSheetView *self = DS_SHEET_VIEW(object);
  if (self->character)
    g_signal_handlers_disconnect_by_data(self->character, self);
  g_clear_object(&self->character);
  G_OBJECT_CLASS(ds_sheet_view_parent_class)->dispose(object);
}

static void ds_sheet_view_class_init(DsSheetViewClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  object_class->get_property = ds_sheet_view_get_property;
  object_class->set_property = ds_sheet_view_set_property;
  object_class->dispose = ds_sheet_view_dispose;
  g_object_class_install_property(
      object_class, PROP_PAGE,
      g_param_spec_string("page", NULL, NULL, MIND,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));

  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(DS_TYPE_BANNERS);
  gtk_widget_class_set_template_from_resource(widget_class, DS_SHELL_UI "sheet-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, header);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, title);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, undo);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, redo);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, roll);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, menu_button);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, menu);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, banners);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, leaflet);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, mind);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, side);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, stack);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, top_tabs);
  gtk_widget_class_bind_template_child(widget_class, DsSheetView, bottom_tabs);
  gtk_widget_class_bind_template_callback(widget_class, on_folded);
  gtk_widget_class_bind_template_callback(widget_class, on_page_changed);
}

static void build_menu(GtkMenuButton *button, gpointer menu) {
  if (!gtk_menu_button_get_menu_model(button))
    gtk_menu_button_set_menu_model(button, menu);
}

static void ds_sheet_view_init(DsSheetView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->menu_button, build_menu, self->menu, NULL);
}
