/* Features, gear, coins and limited uses. */
#include "import/foundry/actor.h"

static DsRefills refills_at(const char *period) {
  static const char *const daily[] = {"lr", "day", "dawn", "dusk", NULL};
  return g_str_equal(period, "sr")        ? DS_REFILLS_SHORT
         : g_strv_contains(daily, period) ? DS_REFILLS_LONG
                                          : DS_REFILLS_NEVER;
}

static void read_uses(DsActor *actor, const char *name, JsonNode *uses, gboolean consumed) {
  g_autofree char *formula = ds_scalar_at(uses, "max");
  int max = ds_actor_bonus(actor, formula);
  /* Before 4.0 there is one period, and `recovery` is a formula for how many come back. */
  gboolean irregular = *ds_text_at(uses, "recovery") != '\0';
  DsRefills refills = irregular ? DS_REFILLS_NEVER : refills_at(ds_text_at(uses, "per"));
  DS_FOREACH (each, uses, "recovery") {
    DsRefills period = refills_at(ds_text_at(each.node, "period"));
    if (period && g_str_equal(ds_or(ds_text_at(each.node, "type"), "recoverAll"), "recoverAll"))
      refills = MAX(refills, period);
    else
      irregular = TRUE;
  }
  /* The quantity already counts things that are used once. */
  if (consumed && max == 1 && !refills)
    return;
  int left =
      ds_at(uses, "spent") ? max - ds_int_at(uses, "spent", 0) : ds_int_at(uses, "value", max);
  ds_build_counter(&actor->build, name, max, left, refills, irregular);
}

static void read_counters(DsActor *actor, const DsDocument *item, const char *name) {
  gboolean consumed = ds_document_is(item, "consumable");
  read_uses(actor, name, ds_at(item->system, "uses"), consumed);
  g_autofree char *start = g_utf8_substring(name, 0, g_utf8_strlen(name, 200));
  DS_FOREACH (activity, item->system, "activities") {
    if (!ds_at(activity.node, "uses.max"))
      continue;
    const char *own = ds_text_at(activity.node, "name");
    g_autofree char *full = g_strdup_printf("%s (%s)", start, own);
    read_uses(actor, *own ? full : start, ds_at(activity.node, "uses"), consumed);
  }
}

static const char *feature_origin(const DsActor *actor, const DsDocument *item) {
  static const char *const origins[][2] = {
      {"class", "class"}, {"feat", "feat"}, {"race", "species"}, {"background", "background"}};
  for (gsize i = 0; i < G_N_ELEMENTS(origins); i++)
    if (ds_is_at(item->system, "type.value", origins[i][0]))
      return origins[i][1];
  /* Before 2.1 only a requirement, such as "Wizard 1", tells. */
  const char *requirements = ds_text_at(item->system, "requirements");
  if (strstr(ds_text_at(item->root, "flags.core.sourceId"), ".classfeatures."))
    return "class";
  for (int i = 0; i < actor->build.n_classes; i++) {
    const char *class = actor->build.classes[i].name;
    if (*class && strncmp(requirements, class, strnlen(class, DS_MAX_NAME_LENGTH)) == 0)
      return "class";
  }
  return "other";
}

static void read_item(DsActor *actor, const DsDocument *item) {
  static const char *const gear[] = {"weapon", "equipment", "consumable", "tool",
                                     "loot",   "backpack",  "container",  NULL};
  static const char *const read_elsewhere[] = {"class", "subclass", "race", "background", NULL};
  DsIntake *intake = actor->build.intake;
  g_autofree char *type = g_ascii_strdown(ds_text_at(item->root, "type"), -1);
  g_autofree char *name = ds_document_name(item);
  DsRecord *record = NULL;

  if (g_str_equal(type, "spell")) {
    ds_actor_read_spell(actor, item);
  } else if (g_str_equal(type, "feat")) {
    record = ds_intake_record(intake, DS_RECORDS_FEATURES, name);
    ds_intake_cell(intake, record, "origin", feature_origin(actor, item));
  } else if (!g_strv_contains(gear, type)) {
    if (!g_strv_contains(read_elsewhere, type))
      ds_intake_list(intake, DS_NOT_CARRIED, ds_intake_quote(ds_or(name, type)));
    return;
  } else if (!ds_is_at(item->system, "type.value", "natural") || !g_str_equal(type, "weapon")) {
    record = ds_intake_record(intake, DS_RECORDS_ITEMS, name);
    ds_intake_cell_number(intake, record, "quantity", ds_int_at(item->system, "quantity", 1));
    ds_intake_cell_flag(intake, record, "equipped", ds_flag_at(item->system, "equipped", FALSE));
  }
  if (record) {
    gboolean attuned =
        ds_flag_at(item->system, "attuned", FALSE) || ds_int_at(item->system, "attunement", 0) == 2;
    ds_intake_cell_notes(intake, record, attuned ? "Attuned" : "",
                         ds_text_at(item->system, "description.value"));
    ds_intake_add(intake, record);
  }
  read_counters(actor, item, name);
}

void ds_actor_read_items(DsActor *actor) {
  DS_FOREACH (each, actor->self.system, "resources") {
    DsRefills refills = ds_flag_at(each.node, "sr", FALSE)   ? DS_REFILLS_SHORT
                        : ds_flag_at(each.node, "lr", FALSE) ? DS_REFILLS_LONG
                                                             : DS_REFILLS_NEVER;
    int left = ds_int_at(each.node, "value", 0);
    ds_build_counter(&actor->build, ds_or(ds_text_at(each.node, "label"), "Resource"),
                     MAX(ds_int_at(each.node, "max", 0), left), left, refills, FALSE);
  }
  for (guint i = 0; i < actor->items->len; i++)
    read_item(actor, actor->items->pdata[i]);

  for (const char *const *coin = ds_coin_ids; *coin; coin++) {
    ds_intake_number(actor->build.intake, *coin,
                     ds_int_at(ds_at(actor->self.system, "currency"), *coin, 0));
    for (guint i = 0; i < actor->items->len; i++) {
      const DsDocument *bag = actor->items->pdata[i];
      int count = ds_int_at(ds_at(bag->system, "currency"), *coin, 0);
      if (count <= 0)
        continue;
      g_autofree char *name = g_strdup_printf("%s in %s", *coin, ds_text_at(bag->root, "name"));
      DsRecord *record = ds_intake_record(actor->build.intake, DS_RECORDS_ITEMS, name);
      ds_intake_cell_number(actor->build.intake, record, "quantity", count);
      ds_intake_add(actor->build.intake, record);
    }
  }
}
