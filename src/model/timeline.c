#include "model/timeline.h"

struct _DsMoment {
  GObject parent;
  DsEntry *entry;
  char *name;
};

G_DEFINE_FINAL_TYPE(DsMoment, ds_moment, G_TYPE_OBJECT)

const DsEntry *ds_moment_get_entry(DsMoment *self) {
  return self->entry;
}

const char *ds_moment_get_name(DsMoment *self) {
  return self->name;
}

static void ds_moment_finalize(GObject *object) {
  DsMoment *self = DS_MOMENT(object);
  ds_entry_unref(self->entry);
  g_free(self->name);
  G_OBJECT_CLASS(ds_moment_parent_class)->finalize(object);
}

static void ds_moment_class_init(DsMomentClass *class) {
  G_OBJECT_CLASS(class)->finalize = ds_moment_finalize;
}

static void ds_moment_init(DsMoment *self) {}

/* A place in one sheet's journal. A walk is an array of them, beside the sheets. */
typedef struct {
  const DsEntry *entry;
  guint sheet;
  gint64 written; /* 0 until it is needed */
} Place;

struct _DsTimeline {
  GObject parent;
  GPtrArray *sheets;
  guint n_items;
  GArray *passed; /* Place: the items so far */
  GArray *walk;   /* where the rest begin */
};

static GArray *walk_new(const GPtrArray *sheets) {
  GArray *walk = g_array_new(FALSE, FALSE, sizeof(Place));
  for (guint i = 0; i < sheets->len; i++) {
    const Place place = {ds_sheet_journal(sheets->pdata[i]), i};
    g_array_append_val(walk, place);
  }
  return walk;
}

static guint walk_length(const GArray *walk) {
  guint length = 0;
  for (guint i = 0; i < walk->len; i++)
    length += ds_entry_count(g_array_index(walk, Place, i).entry);
  return length;
}

static gint64 written(Place *place) {
  if (!place->written)
    place->written = ds_entry_written(place->entry);
  return place->written;
}

static Place walk_next(GArray *walk) {
  Place *newest = NULL;
  for (guint i = 0; i < walk->len; i++) {
    Place *place = &g_array_index(walk, Place, i);
    if (place->entry && (!newest || written(place) > written(newest)))
      newest = place;
  }
  g_assert(newest);
  const Place next = *newest;
  *newest = (Place){ds_entry_previous(next.entry), next.sheet};
  return next;
}

static gboolean walks_meet(const GArray *a, const GArray *b) {
  for (guint i = 0; i < a->len; i++)
    if (g_array_index(a, Place, i).entry != g_array_index(b, Place, i).entry)
      return FALSE;
  return TRUE;
}

/* How many of the oldest items two lists have in common. */
static guint common_tail(const GPtrArray *old, const GPtrArray *new) {
  if (old->len != new->len)
    return 0;
  for (guint i = 0; i < old->len && old->len > 1; i++)
    if (!g_str_equal(ds_sheet_title(old->pdata[i]), ds_sheet_title(new->pdata[i])))
      return 0;

  g_autoptr(GArray) a = walk_new(old);
  g_autoptr(GArray) b = walk_new(new);
  guint left_a = walk_length(a), left_b = walk_length(b);
  while (left_a > 0 && left_b > 0 && !walks_meet(a, b)) {
    const gboolean a_is_longer = left_a > left_b;
    walk_next(a_is_longer ? a : b);
    --*(a_is_longer ? &left_a : &left_b);
  }
  return MIN(left_a, left_b);
}

static GType get_item_type(GListModel *model) {
  return DS_TYPE_MOMENT;
}

static guint get_n_items(GListModel *model) {
  return DS_TIMELINE(model)->n_items;
}

static gpointer get_item(GListModel *model, guint position) {
  DsTimeline *self = DS_TIMELINE(model);
  if (position >= self->n_items)
    return NULL;
  while (self->passed->len <= position) {
    const Place next = walk_next(self->walk);
    g_array_append_val(self->passed, next);
  }
  const Place *place = &g_array_index(self->passed, Place, position);
  DsMoment *moment = g_object_new(DS_TYPE_MOMENT, NULL);
  moment->entry = ds_entry_ref(place->entry);
  if (self->sheets->len > 1)
    moment->name = g_strdup(ds_sheet_title(self->sheets->pdata[place->sheet]));
  return moment;
}

static void list_model_init(GListModelInterface *interface) {
  interface->get_item_type = get_item_type;
  interface->get_n_items = get_n_items;
  interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(DsTimeline, ds_timeline, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

void ds_timeline_set_sheets(DsTimeline *self, const DsSheet *const *sheets, gsize n_sheets) {
  g_autoptr(GPtrArray) old = self->sheets;
  const guint n_old = self->n_items;
  self->sheets = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  for (gsize i = 0; i < n_sheets; i++)
    g_ptr_array_add(self->sheets, ds_sheet_ref(sheets[i]));
  g_array_unref(self->walk);
  self->walk = walk_new(self->sheets);
  self->n_items = walk_length(self->walk);
  g_array_set_size(self->passed, 0);

  const guint kept = common_tail(old, self->sheets);
  if (kept < n_old || kept < self->n_items)
    g_list_model_items_changed(G_LIST_MODEL(self), 0, n_old - kept, self->n_items - kept);
}

static void ds_timeline_finalize(GObject *object) {
  DsTimeline *self = DS_TIMELINE(object);
  g_ptr_array_unref(self->sheets);
  g_array_unref(self->passed);
  g_array_unref(self->walk);
  G_OBJECT_CLASS(ds_timeline_parent_class)->finalize(object);
}

static void ds_timeline_class_init(DsTimelineClass *class) {
  G_OBJECT_CLASS(class)->finalize = ds_timeline_finalize;
}

static void ds_timeline_init(DsTimeline *self) {
  self->sheets = g_ptr_array_new();
  self->passed = g_array_new(FALSE, FALSE, sizeof(Place));
  self->walk = walk_new(self->sheets);
}
