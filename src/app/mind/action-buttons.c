#include "app/mind/action-buttons.h"

#include "app/fields/wrap.h"

struct _DsActionButtons {
  DsTrackerPart parent_instance;
};

G_DEFINE_FINAL_TYPE(DsActionButtons, ds_action_buttons, DS_TYPE_TRACKER_PART)

static gboolean has_nothing_to_ask(const DsState *state, const DsCall *call,
                                   const char *const *words) {
  for (const DsField *const *param = ds_action_params(state->system, ds_call_action(call)); *param;
       param++)
    if (!((*param)->flags & DS_FIELD_HIDDEN) && !ds_words_get(words, (*param)->id))
      return FALSE;
  g_autoptr(DsPreview) preview = ds_call_preview(call, state);
  return !preview->rolls;
}

char *ds_call_window_action(const DsState *state, const char *action_id, const char *const *words) {
  g_autoptr(DsCall) call = ds_call_new(state, action_id, words, NULL);
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_STRING_ARRAY);
  g_variant_builder_add(&builder, "s", action_id);
  for (const char *const *word = words; word && *word; word++)
    g_variant_builder_add(&builder, "s", *word);
  g_autoptr(GVariant) target = g_variant_ref_sink(g_variant_builder_end(&builder));
  return g_action_print_detailed_name(
      call && has_nothing_to_ask(state, call, words) ? "win.play" : "win.roller", target);
}

GtkWidget *ds_button_flow_new(void) {
  GtkWidget *flow =
      g_object_new(DS_TYPE_WRAP, "spacing", 6, "line-spacing", 6, "hexpand", FALSE, NULL);
  gtk_widget_add_css_class(flow, "action-buttons");
  return flow;
}

void ds_button_flow_add(GtkWidget *flow, const char *label, const char *window_action) {
  GtkWidget *button = gtk_button_new_with_label(label);
  g_object_set(gtk_button_get_child(GTK_BUTTON(button)), "wrap", TRUE, "justify",
               GTK_JUSTIFY_CENTER, NULL);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), window_action);
  gtk_widget_set_hexpand(button, TRUE);
  ds_wrap_append(DS_WRAP(flow), button);
}

static gboolean ds_action_buttons_show(DsTrackerPart *part, const DsState *state,
                                       const char *shows) {
  g_auto(GStrv) ids = g_strsplit(shows, " ", -1);
  g_autoptr(GPtrArray) labels = g_ptr_array_new();
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  for (GStrv id = ids; *id; id++) {
    const DsAction *action = ds_system_find_action(state->system, *id, NULL);
    if (action && ds_action_matters(action, state)) {
      g_autofree char *window_action = ds_call_window_action(state, *id, NULL);
      g_strv_builder_add(builder, window_action);
      g_ptr_array_add(labels, _(action->label));
    }
  }

  g_auto(GStrv) window_actions = g_strv_builder_end(builder);
  g_autofree char *signature = g_strjoinv("\n", window_actions);
  if (ds_tracker_part_is_news(part, signature)) {
    GtkWidget *flow = ds_button_flow_new();
    for (guint i = 0; i < labels->len; i++)
      ds_button_flow_add(flow, labels->pdata[i], window_actions[i]);
    adw_bin_set_child(ADW_BIN(part), flow);
  }
  return labels->len > 0;
}

static void ds_action_buttons_class_init(DsActionButtonsClass *klass) {
  DS_TRACKER_PART_CLASS(klass)->show = ds_action_buttons_show;
}

static void ds_action_buttons_init(DsActionButtons *self) {}
