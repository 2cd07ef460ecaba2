/* Active effects. An export stores values as they are before any effect. */
#include "import/foundry/actor.h"

/* Foundry's numbers for them. */
typedef enum {
  MODE_CUSTOM,
  MODE_MULTIPLY,
  MODE_ADD,
  MODE_AT_MOST,
  MODE_AT_LEAST,
  MODE_REPLACE,
  N_MODES,
} Mode;

typedef struct {
  const char *effect; /* its name */
  Mode mode;
  int priority;
  char *value;
  gboolean used;
} Change;

static void clear_change(gpointer change) {
  g_free(((Change *)change)->value);
}

DsDocument ds_document(DsActor *actor, JsonNode *root) {
  return (DsDocument){actor, root, ds_at(root, ds_at(root, "system") ? "system" : "data")};
}

void ds_document_clear(DsDocument *document) {
  g_clear_pointer(&document->changes, g_hash_table_unref);
}

gboolean ds_document_is(const DsDocument *document, const char *type) {
  return ds_is_at(document->root, "type", type);
}

gboolean ds_document_awaits_attunement(const DsDocument *item) {
  return ds_int_at(item->system, "attunement", 0) == 1 ||
         (ds_is_at(item->system, "attunement", "required") &&
          !ds_flag_at(item->system, "attuned", FALSE));
}

static gboolean is_dormant(const DsDocument *item) {
  return !ds_flag_at(item->system, "equipped", TRUE) || ds_document_awaits_attunement(item);
}

static const char *effect_name(JsonNode *effect) {
  return ds_or(ds_text_at(effect, "name"), ds_text_at(effect, "label"));
}

static Mode read_mode(JsonNode *change) {
  static const char *const types[] = {"custom",    "multiply", "add",
                                      "downgrade", "upgrade",  "override"};
  for (Mode mode = 0; mode < N_MODES; mode++)
    if (ds_int_at(change, "mode", -1) == (int)mode || ds_is_at(change, "type", types[mode]))
      return mode;
  return ds_at(change, "mode") || ds_at(change, "type") ? MODE_CUSTOM : MODE_ADD;
}

static void add_changes(DsDocument *target, JsonNode *effect) {
  DS_FOREACH (each, effect, ds_at(effect, "changes") ? "changes" : "system.changes") {
    const char *path = ds_text_at(each.node, "key");
    if (g_str_has_prefix(path, "system.") || g_str_has_prefix(path, "data."))
      path = strchr(path, '.') + 1;
    if (!target->changes)
      target->changes =
          g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref);
    GArray *changes = g_hash_table_lookup(target->changes, path);
    if (!changes) {
      changes = g_array_new(FALSE, FALSE, sizeof(Change));
      g_array_set_clear_func(changes, clear_change);
      g_hash_table_insert(target->changes, (char *)path, changes);
    }
    Mode mode = read_mode(each.node);
    Change change = {effect_name(effect), mode, ds_int_at(each.node, "priority", 10 * (int)mode),
                     ds_scalar_at(each.node, "value")};
    g_array_append_val(changes, change);
  }
}

static void read_status(DsActor *actor, const char *status) {
  static const char *const old_ids[][2] = {{"blind", "blinded"},       {"deaf", "deafened"},
                                           {"fear", "frightened"},     {"poison", "poisoned"},
                                           {"paralysis", "paralyzed"}, {"restrain", "restrained"},
                                           {"sleep", "unconscious"},   {"stun", "stunned"}};
  for (gsize i = 0; i < G_N_ELEMENTS(old_ids); i++)
    if (g_str_equal(status, old_ids[i][0]))
      status = old_ids[i][1];
  if (*status && !g_str_equal(status, "exhaustion") && !ds_build_condition(&actor->build, status))
    ds_intake_list(actor->build.intake, N_("A sheet has no such conditions as these: {1}."),
                   ds_intake_quote(status));
}

static void add_to_actor(DsActor *actor, JsonNode *effect) {
  add_changes(&actor->self, effect);
  read_status(actor, ds_text_at(effect, "flags.core.statusId"));
  DS_FOREACH (status, effect, "statuses")
    read_status(actor, ds_text_at(status.node, ""));
  if (ds_int_at(effect, "duration.seconds", 0) > 0 || ds_int_at(effect, "duration.rounds", 0) > 0)
    ds_intake_list(
        actor->build.intake,
        N_("These passing effects were on, and any change they make to a number is now part of it: {1}."),
        ds_intake_quote(effect_name(effect)));
}

static gboolean is_enchantment(JsonNode *effect) {
  return ds_is_at(effect, "type", "enchantment") ||
         ds_is_at(effect, "flags.dnd5e.type", "enchantment");
}

/* The id after "Item." in an origin such as Actor.x.Item.y.ActiveEffect.z. */
static char *origin_id(JsonNode *effect) {
  const char *id = g_strrstr(ds_text_at(effect, "origin"), "Item.");
  id = id ? id + strlen("Item.") : "";
  return g_strndup(id, strcspn(id, "."));
}

static int by_priority(gconstpointer a, gconstpointer b) {
  return ((const Change *)a)->priority - ((const Change *)b)->priority;
}

static void sort_changes(gpointer path, gpointer changes, gpointer unused) {
  g_array_sort(changes, by_priority);
}

static void gather_from_item(DsDocument *item, gboolean transfers) {
  DS_FOREACH (effect, item->root, "effects") {
    if (ds_flag_at(effect.node, "disabled", FALSE))
      continue;
    g_autofree char *origin = origin_id(effect.node);
    if (!is_enchantment(effect.node)) {
      if (transfers && ds_flag_at(effect.node, "transfer", FALSE) && !is_dormant(item))
        add_to_actor(item->actor, effect.node);
    } else if (*ds_text_at(effect.node, "origin") && !ds_is_at(item->root, "_id", origin)) {
      /* One from elsewhere changes this item; the item's own is only for it to bestow. */
      add_changes(item, effect.node);
    }
  }
  if (item->changes)
    g_hash_table_foreach(item->changes, sort_changes, NULL);
}

void ds_actor_gather_effects(DsActor *actor) {
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) copied = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < actor->items->len; i++) {
    DsDocument *item = actor->items->pdata[i];
    g_hash_table_insert(by_id, (char *)ds_text_at(item->root, "_id"), item);
  }
  DS_FOREACH (effect, actor->self.root, "effects") {
    g_autofree char *origin = origin_id(effect.node);
    DsDocument *item = *origin ? g_hash_table_lookup(by_id, origin) : NULL;
    g_hash_table_add(copied, item);
    if (!ds_flag_at(effect.node, "disabled", FALSE) && !is_enchantment(effect.node) &&
        !(item && is_dormant(item)))
      add_to_actor(actor, effect.node);
  }
  for (guint i = 0; i < actor->items->len; i++) {
    DsDocument *item = actor->items->pdata[i];
    /* Before 3.0 the actor has copies of its items' effects. */
    gather_from_item(item, actor->version ? actor->version >= DS_FOUNDRY_VERSION(3, 0, 0)
                                          : ds_at(item->root, "system") &&
                                                !g_hash_table_contains(copied, item));
  }
  if (actor->self.changes)
    g_hash_table_foreach(actor->self.changes, sort_changes, NULL);
}

static GArray *changes_to(const DsDocument *document, const char *path, guint *count) {
  GArray *changes = document->changes ? g_hash_table_lookup(document->changes, path) : NULL;
  *count = changes ? changes->len : 0;
  return changes;
}

static double apply(Mode mode, double value, double operand) {
  switch (mode) {
  case MODE_MULTIPLY:
    return value * operand;
  case MODE_ADD:
    return value + operand;
  case MODE_AT_MOST:
    return MIN(value, operand);
  case MODE_AT_LEAST:
    return MAX(value, operand);
  default:
    return operand;
  }
}

double ds_document_adjust(const DsDocument *document, const char *path, double value) {
  guint count = 0;
  GArray *changes = changes_to(document, path, &count);
  for (guint i = 0; i < count; i++) {
    Change *change = &g_array_index(changes, Change, i);
    double operand = 0;
    change->used =
        change->mode != MODE_CUSTOM && ds_actor_evaluate(document->actor, change->value, &operand);
    if (change->used)
      value = CLAMP(apply(change->mode, value, operand), -DS_MAX_NUMBER, DS_MAX_NUMBER);
  }
  return value;
}

double ds_document_number(const DsDocument *document, const char *path, double fallback) {
  g_autofree char *stored = ds_scalar_at(document->system, path);
  double value = fallback;
  if (*stored && !ds_number_at(document->system, path, &value) &&
      !ds_actor_evaluate(document->actor, stored, &value))
    ds_actor_bonus(document->actor, stored);
  return ds_document_adjust(document, path, value);
}

static char *change_text(const DsDocument *document, const char *path, const char *stored) {
  GString *text = g_string_new(stored);
  guint count = 0;
  GArray *changes = changes_to(document, path, &count);
  for (guint i = 0; i < count; i++) {
    Change *change = &g_array_index(changes, Change, i);
    change->used = change->mode == MODE_REPLACE || change->mode == MODE_ADD;
    if (change->mode == MODE_ADD) {
      ds_join(text, g_str_equal(path, "name") ? " " : " + ", change->value);
    } else if (change->mode == MODE_REPLACE) {
      /* "{} +1" keeps the old text in the new. */
      const char *gap = strstr(change->value, "{}");
      if (!gap)
        g_string_assign(text, change->value);
      else if (text->len < DS_MAX_NAME_LENGTH)
        g_string_append(g_string_prepend_len(text, change->value, gap - change->value), gap + 2);
    }
  }
  return g_string_free(text, FALSE);
}

char *ds_document_text(const DsDocument *document, const char *path) {
  g_autofree char *stored =
      ds_scalar_at(g_str_has_prefix(path, "flags.") ? document->root : document->system, path);
  return change_text(document, path, stored);
}

char *ds_document_name(const DsDocument *document) {
  return change_text(document, "name", ds_text_at(document->root, "name"));
}

GPtrArray *ds_document_set(const DsDocument *document, const char *path) {
  g_autoptr(GHashTable) members = g_hash_table_new(g_str_hash, g_str_equal);
  DS_FOREACH (each, document->system, path)
    if (!each.key || ds_flag_at(each.node, "", FALSE))
      g_hash_table_add(members, (char *)(each.key ? each.key : ds_text_at(each.node, "")));
  guint count = 0;
  GArray *changes = changes_to(document, path, &count);
  for (guint i = 0; i < count; i++) {
    Change *change = &g_array_index(changes, Change, i);
    change->used = TRUE;
    if (change->value[0] == '-')
      g_hash_table_remove(members, change->value + 1);
    else
      g_hash_table_add(members, change->value);
  }
  GPtrArray *set = g_ptr_array_new();
  g_autoptr(GList) sorted = g_list_sort(g_hash_table_get_keys(members), (GCompareFunc)strcmp);
  for (GList *member = sorted; member; member = member->next)
    g_ptr_array_add(set, member->data);
  return set;
}

gboolean ds_document_set_has(const GPtrArray *set, const char *member) {
  return g_ptr_array_find_with_equal_func((GPtrArray *)set, member, g_str_equal, NULL);
}

void ds_actor_report_effects(DsActor *actor) {
  if (!actor->self.changes)
    return;
  g_autoptr(GList) paths =
      g_list_sort(g_hash_table_get_keys(actor->self.changes), (GCompareFunc)strcmp);
  for (GList *link = paths; link; link = link->next) {
    const char *path = link->data;
    /* Foundry itself ignores a change to the final armor class. */
    if (!*path || g_str_equal(path, "attributes.ac.value") || g_str_has_prefix(path, "token.") ||
        g_str_has_prefix(path, "ATL."))
      continue;
    GArray *changes = g_hash_table_lookup(actor->self.changes, path);
    for (guint i = 0; i < changes->len; i++) {
      const Change *change = &g_array_index(changes, Change, i);
      if (!change->used)
        ds_intake_list(actor->build.intake, DS_NOT_APPLIED,
                       ds_intake_quote(ds_or(change->effect, path)));
    }
  }
}
