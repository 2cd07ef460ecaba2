#include "app/roller/odds-view.h"

#include "app/fields/widgets.h"
#include "app/resources.h"
#include "app/roller/bar-chart.h"
#include "app/roller/job.h"
#include "app/roller/labels.h"
#include "rules/facts.h"
#include "rules/view.h"

#define LEAST_AXIS 7

struct _DsOddsView {
  AdwBin parent_instance;
  GtkWidget *content;
  GtkLabel *verdict, *caption, *risks, *sampled;
  DsBarChart *chart;

  gboolean compact;
  DsState *state;
  DsCall *call;
  gboolean stale;
  DsJob *job;
};

G_DEFINE_FINAL_TYPE(DsOddsView, ds_odds_view, ADW_TYPE_BIN)

enum { PROP_COMPACT = 1 };

typedef struct {
  DsState *state;
  DsCall *call;
  DsOdds *tracker;
  DsOdds *totals; /* of the main test, where the tracker cannot move */
} Reckoning;

static void reckoning_free(gpointer data) {
  Reckoning *reckoning = data;
  ds_state_free(reckoning->state);
  ds_call_unref(reckoning->call);
  g_clear_pointer(&reckoning->tracker, ds_odds_free);
  g_clear_pointer(&reckoning->totals, ds_odds_free);
  g_free(reckoning);
}

static gboolean tracker_can_move(const Reckoning *reckoning) {
  const GArray *outcomes = reckoning->tracker->outcomes;
  const DsValue now = ds_state_get(reckoning->state, reckoning->state->system->tracker);
  return outcomes->len != 1 || !ds_value_equal(g_array_index(outcomes, DsOutcome, 0).value, now);
}

static void reckon(gpointer data, DsProgress *progress) {
  Reckoning *reckoning = data;
  reckoning->tracker = ds_odds_of_call(reckoning->state, reckoning->call, NULL, progress, NULL);
  if (reckoning->tracker && !tracker_can_move(reckoning) &&
      ds_call_action(reckoning->call)->group == DS_GROUP_ROLL)
    reckoning->totals =
        ds_odds_of_call(reckoning->state, reckoning->call, "test.total", progress, NULL);
}

static DsPhrase *percent(double chance) {
  g_autofree char *text = ds_chance_format(chance);
  return ds_phrase_group(DS_PHRASE_STRONG, ds_text(text));
}

static DsPhrase *describe_verdict(const DsOdds *odds) {
  if (odds->pass == 0 && odds->fail == 0)
    return NULL;
  if (odds->exact && odds->pass == 0)
    return ds_phrase_group(DS_PHRASE_STRONG, DS_PHRASE("This roll cannot be passed"));
  if (odds->exact && odds->fail == 0)
    return ds_phrase_group(DS_PHRASE_STRONG, DS_PHRASE("This roll cannot be failed"));
  return DS_PHRASE("{1} to pass", percent(odds->pass));
}

DsPhrase *ds_describe_risks(const DsOdds *odds, const DsSystem *system, gboolean always_death) {
  DsPhrase *risks = ds_phrase_group(DS_PHRASE_LIST, NULL);
  for (int i = 0; system->risks[i].id; i++)
    if (odds->risks[i] > 0)
      ds_phrase_add(risks, DS_PHRASE("{1} {2}", ds_term(system->risks[i].label),
                                     percent(ds_odds_hedge(odds, odds->risks[i]))));
  if (odds->death > 0 || always_death)
    ds_phrase_add(risks, DS_PHRASE("death {1}", percent(ds_odds_hedge(odds, odds->death))));
  if (ds_phrase_n_parts(risks) > 0)
    return DS_PHRASE("Chances: {1}", risks);
  ds_phrase_free(risks);
  return NULL;
}

static GArray *numeric_chances(const DsOdds *odds) {
  GArray *chances = g_array_new(FALSE, FALSE, sizeof(DsChance));
  for (guint i = 0; odds && i < odds->outcomes->len; i++) {
    const DsOutcome *outcome = &g_array_index(odds->outcomes, DsOutcome, i);
    if (outcome->value.present)
      g_array_append_vals(chances, &(DsChance){outcome->value.number, outcome->chance}, 1);
  }
  return chances;
}

static void show_chart(DsOddsView *self, DsPhrase *caption, const GArray *chances, gint64 low,
                       gint64 high) {
  g_autofree char *title = ds_phrase_take_text(caption);
  ds_label_take(self->caption, self->compact ? NULL : ds_text(title));
  ds_bar_chart_set(self->chart, title, (const DsChance *)chances->data, chances->len, low, high);
  gtk_widget_show(GTK_WIDGET(self->chart));
}

/* The axis holds the level now and its neighbours; the solid bars are the turns for the worse. */
static void chart_tracker(DsOddsView *self, const Reckoning *reckoning) {
  g_autoptr(GPtrArray) ladders = ds_view_ladders(reckoning->state);
  g_autoptr(GArray) chances = numeric_chances(reckoning->tracker);
  const DsLadder *ladder = ladders->pdata[0];
  const int start = ladder->falls ? ladder->value + 1 - LEAST_AXIS : ladder->value - 1;
  const int low = MAX(0, MIN(start, MAX(ladder->top, ladder->value) - LEAST_AXIS));
  show_chart(
      self, DS_PHRASE("{1} afterwards (now {2})", ds_term(ladder->label), ds_number(ladder->value)),
      chances, low, MAX(MIN(low + LEAST_AXIS, ladder->top), ladder->value));
  if (ladder->falls)
    ds_bar_chart_stress(self->chart, G_MININT64, ladder->value - 1);
  else
    ds_bar_chart_stress(self->chart, ladder->value + 1, G_MAXINT64);
}

static void chart_totals(DsOddsView *self, const DsOdds *odds) {
  g_autoptr(GArray) chances = numeric_chances(odds);
  if (chances->len < 2)
    return;
  const gint64 lowest = g_array_index(chances, DsChance, 0).value;
  show_chart(self, DS_PHRASE("Total of the roll"), chances, lowest, lowest);
}

static void show_reckoning(gpointer owner, gpointer data) {
  DsOddsView *self = owner;
  const Reckoning *reckoning = data;
  const DsOdds *odds = reckoning->tracker;
  gtk_widget_remove_css_class(self->content, "reckoning");
  gtk_widget_set_visible(self->content, odds != NULL);
  if (!odds)
    return;

  ds_label_take(self->verdict, describe_verdict(odds));
  ds_label_take(self->risks, ds_describe_risks(odds, reckoning->state->system, FALSE));
  gtk_widget_set_visible(GTK_WIDGET(self->sampled), !odds->exact);
  gtk_widget_hide(GTK_WIDGET(self->caption));
  gtk_widget_hide(GTK_WIDGET(self->chart));
  if (tracker_can_move(reckoning) || ds_call_action(reckoning->call)->group == DS_GROUP_HORROR)
    chart_tracker(self, reckoning);
  else
    chart_totals(self, reckoning->totals);
}

static void start_reckoning(DsOddsView *self) {
  static const DsJobKind kind = {reckon, show_reckoning, reckoning_free};
  if (!self->stale || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  Reckoning *reckoning = g_new0(Reckoning, 1);
  reckoning->state = ds_state_dup(self->state);
  reckoning->call = ds_call_ref(self->call);
  self->stale = FALSE;
  /* The old odds fade only if the new ones keep us waiting. */
  gtk_widget_add_css_class(self->content, "reckoning");
  ds_job_start(&self->job, &kind, self, reckoning);
}

static void forget_call(DsOddsView *self) {
  ds_job_drop(&self->job);
  g_clear_pointer(&self->state, ds_state_free);
  g_clear_pointer(&self->call, ds_call_unref);
  self->stale = FALSE;
}

void ds_odds_view_set_call(DsOddsView *self, const DsState *state, DsCall *call) {
  forget_call(self);
  if (!call) {
    gtk_widget_hide(self->content);
    return;
  }
  self->state = ds_state_dup(state);
  self->call = ds_call_ref(call);
  self->stale = TRUE;
  start_reckoning(self);
}

static void ds_odds_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *pspec) {
  g_value_set_boolean(value, DS_ODDS_VIEW(object)->compact);
}

static void ds_odds_view_set_property(GObject *object, guint id, const GValue *value,
                                      GParamSpec *pspec) {
  DsOddsView *self = DS_ODDS_VIEW(object);
  self->compact = g_value_get_boolean(value);
  ds_set_css_class(self, "compact", self->compact);
}

static void ds_odds_view_dispose(GObject *object) {
  forget_call(DS_ODDS_VIEW(object));
  G_OBJECT_CLASS(ds_odds_view_parent_class)->dispose(object);
}

static void ds_odds_view_class_init(DsOddsViewClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  object_class->get_property = ds_odds_view_get_property;
  object_class->set_property = ds_odds_view_set_property;
  object_class->dispose = ds_odds_view_dispose;
  g_object_class_install_property(object_class, PROP_COMPACT,
                                  g_param_spec_boolean("compact", NULL, NULL, FALSE,
                                                       G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure(DS_TYPE_BAR_CHART);
  gtk_widget_class_set_css_name(widget_class, "odds");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/odds-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DsOddsView, content);
  gtk_widget_class_bind_template_child(widget_class, DsOddsView, verdict);
  gtk_widget_class_bind_template_child(widget_class, DsOddsView, caption);
  gtk_widget_class_bind_template_child(widget_class, DsOddsView, chart);
  gtk_widget_class_bind_template_child(widget_class, DsOddsView, risks);
  gtk_widget_class_bind_template_child(widget_class, DsOddsView, sampled);
  gtk_widget_class_bind_template_callback(widget_class, start_reckoning);
}

static void ds_odds_view_init(DsOddsView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
