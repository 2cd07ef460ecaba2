#include "app/party/forecast-view.h"

#include "app/fields/wrap.h"
#include "app/party/trend-card.h"
#include "app/party/words.h"
#include "app/roller/labels.h"
#include "app/shell/application.h"
#include "model/party-order.h"

#define EDIT_PAUSE_MS 150
#define PROGRESS_MS 100

struct _DsForecastView {
  AdwBin parent;
  GtkStack *stack, *status;
  GtkLabel *verdict;
  GtkProgressBar *progress;
  GtkWidget *cards;

  DsParty *party;
  DsPlan *plan;
  DsPartyForecast *forecast;
  gboolean active;
  guint worst;
  guint update_timer, progress_timer;
};

G_DEFINE_FINAL_TYPE(DsForecastView, ds_forecast_view, ADW_TYPE_BIN)

static guint worst_changed_signal;

static gboolean show_progress(gpointer data) {
  DsForecastView *self = data;
  gtk_progress_bar_set_fraction(self->progress, ds_party_forecast_progress(self->forecast));
  ds_stack_show_only(self->status, "busy");
  return G_SOURCE_CONTINUE;
}

static void show_verdict(DsForecastView *self, int worst) {
  const guint id = worst < 0 ? 0 : ds_plan_scene(self->plan, worst)->id;
  g_autofree char *title = worst < 0 ? NULL : ds_plan_dup_title(self->plan, worst);
  ds_label_take(self->verdict,
                title ? DS_PHRASE("Step {1} does the most harm: {2}", ds_number(worst + 1),
                                  ds_phrase_group(DS_PHRASE_STRONG, ds_text(title)))
                      : DS_PHRASE("No step still to be played is likely to do harm."));
  if (id != self->worst) {
    self->worst = id;
    g_signal_emit(self, worst_changed_signal, 0);
  }
}

static void refresh(DsForecastView *self) {
  if (self->update_timer)
    return;
  const gboolean busy = ds_party_forecast_is_busy(self->forecast);
  const gboolean done = !busy && ds_party_forecast_progress(self->forecast) >= 1;
  if (!busy) {
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    ds_stack_show_only(self->status, done ? "done" : "stopped");
    show_verdict(self, ds_party_forecast_worst_scene(self->forecast));
  } else if (!self->progress_timer) {
    self->progress_timer = g_timeout_add(PROGRESS_MS, show_progress, self);
  }

  g_autoptr(GPtrArray) members = ds_party_dup_ordered(self->party, DS_ORDER_NAME);
  const guint count = ds_plan_length(self->plan) > 0 ? members->len : 0;
  ds_stack_show_only(self->stack, count > 0 ? "cards" : "empty");
  ds_trend_cards_fit(self->cards, count);
  GtkWidget *card = gtk_widget_get_first_child(self->cards);
  for (guint i = 0; i < count; i++, card = gtk_widget_get_next_sibling(card)) {
    DsCharacter *character = members->pdata[i];
    ds_trend_card_show_forecast(DS_TREND_CARD(card), ds_character_get_sheet(character),
                                ds_party_forecast_of(self->forecast, character),
                                ds_plan_find(self->plan, self->worst));
  }
}

static gboolean update(gpointer data) {
  DsForecastView *self = data;
  self->update_timer = 0;
  ds_party_forecast_update(self->forecast);
  return G_SOURCE_REMOVE;
}

static void update_soon(DsForecastView *self) {
  g_clear_handle_id(&self->update_timer, g_source_remove);
  if (self->active)
    self->update_timer = g_timeout_add(EDIT_PAUSE_MS, update, self);
}

static void stop(GtkWidget *widget, const char *name, GVariant *parameter) {
  DsForecastView *self = DS_FORECAST_VIEW(widget);
  g_clear_handle_id(&self->update_timer, g_source_remove);
  ds_party_forecast_stop(self->forecast);
}

static void resume(GtkWidget *widget, const char *name, GVariant *parameter) {
  update_soon(DS_FORECAST_VIEW(widget));
}

void ds_forecast_view_set_active(DsForecastView *self, gboolean active) {
  self->active = active;
  g_clear_handle_id(&self->update_timer, g_source_remove);
  if (active)
    ds_party_forecast_update(self->forecast);
  else
    ds_party_forecast_stop(self->forecast);
}

guint ds_forecast_view_get_worst(DsForecastView *self) {
  return self->worst;
}

void ds_forecast_view_follow(DsForecastView *self, DsParty *party, DsPlan *plan) {
  self->party = g_object_ref(party);
  self->plan = g_object_ref(plan);
  self->forecast = ds_party_forecast_new(party, plan);
  g_signal_connect_object(party, "changed", G_CALLBACK(update_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(plan, "changed", G_CALLBACK(update_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->forecast, "changed", G_CALLBACK(refresh), self, G_CONNECT_SWAPPED);
}

static void ds_forecast_view_dispose(GObject *object) {
  DsForecastView *self = DS_FORECAST_VIEW(object);
  if (self->forecast) {
    g_signal_handlers_disconnect_by_data(self->forecast, self);
    ds_forecast_view_set_active(self, FALSE);
  }
  g_clear_handle_id(&self->progress_timer, g_source_remove);
  g_clear_object(&self->forecast);
  g_clear_object(&self->plan);
  g_clear_object(&self->party);
  G_OBJECT_CLASS(ds_forecast_view_parent_class)->dispose(object);
}

static void ds_forecast_view_class_init(DsForecastViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ds_forecast_view_dispose;
  worst_changed_signal = g_signal_new("worst-changed", DS_TYPE_FORECAST_VIEW, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure(DS_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/party/forecast-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DsForecastView, stack);
  gtk_widget_class_bind_template_child(widget_class, DsForecastView, status);
  gtk_widget_class_bind_template_child(widget_class, DsForecastView, verdict);
  gtk_widget_class_bind_template_child(widget_class, DsForecastView, progress);
  gtk_widget_class_bind_template_child(widget_class, DsForecastView, cards);
  gtk_widget_class_install_action(widget_class, "forecast.stop", NULL, stop);
  gtk_widget_class_install_action(widget_class, "forecast.resume", NULL, resume);
}

static void ds_forecast_view_init(DsForecastView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
