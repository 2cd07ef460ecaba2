#include "app/mind/tracker-part.h"

enum { PROP_SHOWS = 1, PROP_TITLE, PROP_WHEN, N_PROPS };

typedef struct {
  char *values[N_PROPS];
} DsTrackerPartPrivate;

G_DEFINE_TYPE_WITH_PRIVATE(DsTrackerPart, ds_tracker_part, DS_TYPE_BOUND)

static char **value_of(gpointer self, guint id) {
  DsTrackerPartPrivate *priv = ds_tracker_part_get_instance_private(self);
  return &priv->values[id];
}

typedef struct {
  const char *pattern;
  gboolean found;
} Search;

static gboolean is_set(DsValue value) {
  return value.present && (value.number != 0 || value.text);
}

static void match_fact(const char *id, const DsField *field, DsValue value, gpointer data) {
  Search *search = data;
  search->found |= is_set(value) && g_pattern_match_simple(search->pattern, id);
}

static gboolean holds(const char *condition, const DsState *state) {
  if (*condition == '!')
    return !holds(condition + 1, state);
  if (!g_str_has_suffix(condition, "*"))
    return is_set(ds_state_get(state, condition));
  Search search = {condition, FALSE};
  ds_facts_foreach(state, match_fact, &search);
  return search.found;
}

static void ds_tracker_part_refresh(DsBound *bound, const DsSheet *sheet) {
  DsTrackerPart *self = DS_TRACKER_PART(bound);
  const DsTrackerPartClass *klass = DS_TRACKER_PART_GET_CLASS(self);
  const DsState *state = ds_sheet_state(sheet);
  const char *when = *value_of(self, PROP_WHEN);
  gtk_widget_set_visible(
      GTK_WIDGET(self),
      (!when || holds(when, state)) &&
          (!klass->show || klass->show(self, state, *value_of(self, PROP_SHOWS))));
}

const char *ds_tracker_part_title(gpointer self, const char *label) {
  const char *title = *value_of(self, PROP_TITLE);
  return title ? title : _(label);
}

gboolean ds_tracker_part_is_news(gpointer widget, const char *signature) {
  if (g_strcmp0(g_object_get_data(widget, "ds-signature"), signature) == 0)
    return FALSE;
  g_object_set_data_full(widget, "ds-signature", g_strdup(signature), g_free);
  return TRUE;
}

const DsLadder *ds_tracker_part_find_ladder(const GPtrArray *ladders, const char *fact) {
  for (guint i = 0; i < ladders->len; i++) {
    const DsLadder *ladder = ladders->pdata[i];
    if (g_str_equal(ladder->fact, fact))
      return ladder;
  }
  return NULL;
}

static void ds_tracker_part_get_property(GObject *object, guint id, GValue *value,
                                         GParamSpec *pspec) {
  g_value_set_string(value, *value_of(object, id));
}

static void ds_tracker_part_set_property(GObject *object, guint id, const GValue *value,
                                         GParamSpec *pspec) {
  g_free(*value_of(object, id));
  *value_of(object, id) = g_value_dup_string(value);
}

static void ds_tracker_part_finalize(GObject *object) {
  for (guint id = PROP_SHOWS; id < N_PROPS; id++)
    g_free(*value_of(object, id));
  G_OBJECT_CLASS(ds_tracker_part_parent_class)->finalize(object);
}

static void ds_tracker_part_class_init(DsTrackerPartClass *klass) {
  static const char *const names[N_PROPS] = {
      [PROP_SHOWS] = "shows", [PROP_TITLE] = "title", [PROP_WHEN] = "when"};
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ds_tracker_part_get_property;
  object_class->set_property = ds_tracker_part_set_property;
  object_class->finalize = ds_tracker_part_finalize;
  DS_BOUND_CLASS(klass)->refresh = ds_tracker_part_refresh;
  for (guint id = PROP_SHOWS; id < N_PROPS; id++)
    g_object_class_install_property(
        object_class, id,
        g_param_spec_string(names[id], NULL, NULL, NULL,
                            G_PARAM_READWRITE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void ds_tracker_part_init(DsTrackerPart *self) {}
