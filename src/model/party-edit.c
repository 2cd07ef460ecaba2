#include "model/party-edit.h"

#include <errno.h>
#include <glib/gstdio.h>

/* A file that has joined the party, or left it. */
typedef struct {
  DsParty *party; /* which owns the history that holds this */
  char *inside;   /* its path while in the party */
  char *outside;  /* its path while removed, or NULL */
  gboolean joins;
} Move;

static void move_free(gpointer data) {
  Move *move = data;
  g_free(move->inside);
  g_free(move->outside);
  g_free(move);
}

/* It may have been opened through a link to its folder. */
static gboolean is_open_at(DsCharacter *character, const char *target) {
  const char *path = ds_character_get_path(character);
  if (!path || g_file_test(path, G_FILE_TEST_IS_SYMLINK))
    return FALSE;
  g_autofree char *resolved = ds_disk_resolve(path);
  return g_str_equal(resolved, target);
}

/* A sheet that is open moves with its file, so that its window goes on saving it. */
static gboolean move_file(const char *from, const char *to, GError **error) {
  g_autoptr(GPtrArray) open = ds_characters_list();
  g_autofree char *target = ds_disk_resolve(from);
  if (g_file_test(from, G_FILE_TEST_IS_SYMLINK)) {
    /* Only the link moves, and it must still lead to the sheet from its new folder. */
    return (symlink(target, to) == 0 && g_unlink(from) == 0) || ds_fail_to_save(error, to, errno);
  }
  for (guint i = 0; i < open->len; i++)
    if (is_open_at(open->pdata[i], target) && !ds_character_get_error(open->pdata[i]))
      return ds_character_move(open->pdata[i], to, error);
  return ds_sheet_move(from, to, error);
}

char *ds_free_path_in(const char *folder, const char *path) {
  g_autofree char *name = g_path_get_basename(path);
  const char *suffix = strrchr(name, '.');
  g_autofree char *stem = g_strndup(name, suffix - name);
  char *candidate = g_build_filename(folder, name, NULL);
  GStatBuf taken;
  for (int number = 2; g_lstat(candidate, &taken) == 0; number++) {
    g_free(candidate);
    candidate = g_strdup_printf("%s/%s %d%s", folder, stem, number, suffix);
  }
  return candidate;
}

static gboolean move_take(gpointer data, DsDirection direction, const char *const *take_theirs,
                          GError **error) {
  Move *move = data;
  const gboolean enters = move->joins == (direction == DS_REDO);
  const char *from = enters ? move->outside : move->inside;
  g_autofree char *folder =
      g_build_filename(ds_party_get_folder(move->party), enters ? NULL : DS_REMOVED_FOLDER, NULL);
  if (g_mkdir(folder, 0777) != 0 && errno != EEXIST)
    return ds_fail_to_save(error, folder, errno);

  g_autofree char *to = ds_free_path_in(folder, move->inside);
  if (!move_file(from, to, error))
    return FALSE;
  char **place = enters ? &move->inside : &move->outside;
  g_free(*place);
  *place = g_steal_pointer(&to);
  ds_party_rescan(move->party);
  return TRUE;
}

static const DsDeedKind move_kind = {move_take, NULL, move_free};

gboolean ds_party_remove(DsParty *party, const char *path, const char *label, GError **error) {
  const Move wanted = {party, g_strdup(path)};
  Move *move = g_memdup2(&wanted, sizeof wanted);
  if (!move_take(move, DS_REDO, NULL, error)) {
    move_free(move);
    return FALSE;
  }
  ds_party_history_record(ds_party_get_history(party), label, &move_kind, move);
  return TRUE;
}

gboolean ds_party_add(DsParty *party, const DsSheet *sheet, GError **error) {
  g_autoptr(DsSheet) copy = ds_sheet_copy(sheet);
  g_autoptr(GArray) rules = ds_party_rules(party);
  for (guint i = 0; i < rules->len; i++) {
    const DsPartyRule *rule = &g_array_index(rules, DsPartyRule, i);
    g_autofree char *text = ds_field_write(rule->field, rule->value);
    /* Refused, as it should be, where the newcomer's system lacks the rule. */
    ds_sheet_set(copy, rule->field->id, text, NULL);
  }

  char *path = ds_sheet_create_in(copy, ds_party_get_folder(party), error);
  if (!path)
    return FALSE;
  ds_party_rescan(party);
  const Move move = {party, path, .joins = TRUE};
  g_autofree char *label = g_strdup_printf(_("Add %s"), ds_sheet_title(sheet));
  ds_party_history_record(ds_party_get_history(party), label, &move_kind,
                          g_memdup2(&move, sizeof move));
  return TRUE;
}

static DsValue rule_of(DsParty *party, guint index, const DsField *field) {
  return ds_state_get(ds_character_get_state(ds_party_member(party, index)), field->id);
}

static DsPartyRule poll_rule(DsParty *party, const DsField *field) {
  g_autoptr(GArray) values = g_array_new(FALSE, FALSE, sizeof(DsValue));
  for (guint i = 0; i < ds_party_size(party); i++) {
    const DsValue value = rule_of(party, i, field);
    if (value.present)
      g_array_append_val(values, value);
  }
  DsPartyRule rule = {field};
  guint most = 0;
  for (guint i = 0; i < values->len && most * 2 < values->len; i++) {
    guint count = 0;
    for (guint j = 0; j < values->len; j++)
      count += ds_value_equal(g_array_index(values, DsValue, i), g_array_index(values, DsValue, j));
    if (count > most)
      rule.value = g_array_index(values, DsValue, i);
    most = MAX(most, count);
  }
  rule.mixed = most < values->len;
  return rule;
}

GArray *ds_party_rules(DsParty *party) {
  GArray *rules = g_array_new(FALSE, FALSE, sizeof(DsPartyRule));
  g_autoptr(GPtrArray) systems = ds_party_dup_systems(party);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < systems->len; i++) {
    for (const DsField *const *field = ds_system_facts(systems->pdata[i]); *field; field++) {
      if (!((*field)->flags & DS_FIELD_HOUSE_RULE) || !g_hash_table_add(seen, (char *)(*field)->id))
        continue;
      DsPartyRule rule = poll_rule(party, *field);
      rule.system = ds_system_owns(systems->pdata[i], *field) ? systems->pdata[i] : NULL;
      g_array_append_val(rules, rule);
    }
  }
  return rules;
}

gboolean ds_party_set_rule(DsParty *party, const DsField *field, const char *text, GError **error) {
  DsValue value;
  if (!ds_field_parse(field, text, &value, error))
    return FALSE;

  g_autofree char *word = g_strconcat(field->id, "=", text, NULL);
  g_autoptr(GPtrArray) edited = g_ptr_array_new_with_free_func((GDestroyNotify)ds_sheet_unref);
  g_autoptr(GArray) changes = g_array_new(FALSE, FALSE, sizeof(DsChange));
  for (guint i = 0; i < ds_party_size(party); i++) {
    const DsValue now = rule_of(party, i, field);
    if (!now.present || ds_value_equal(now, value))
      continue;
    DsCharacter *character = ds_party_member(party, i);
    DsSheet *sheet = ds_sheet_copy(ds_character_get_sheet(character));
    g_ptr_array_add(edited, sheet);
    if (!ds_sheet_edit(sheet, (const char *const[]){word, NULL}, error))
      return FALSE;
    const DsChange change = {character, ds_character_get_sheet(character), sheet};
    g_array_append_val(changes, change);
  }
  return changes->len == 0 ||
         ds_party_history_commit(ds_party_get_history(party), _(field->label),
                                 (DsChange *)changes->data, changes->len, error);
}
