/* An adventure as JSON, a step to a line. */
#include "store/adventure.h"
#include "store/disk.h"
#include "store/json.h"
#include "store/token.h"

#define MOST_ARGUMENTS 100

static GStrv read_words(const DsScan *scan, const DsToken *object, GError **error) {
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  if (ds_token_kind(object) != DS_TOKEN_OBJECT)
    return ds_token_expect(scan, object, DS_TOKEN_OBJECT, error) ? g_strv_builder_end(words) : NULL;
  DS_FOR_EACH_TOKEN(member, object) {
    g_autofree char *key = g_strstrip(ds_token_key(member));
    const DsTokenKind kind = ds_token_kind(member);
    if (kind == DS_TOKEN_OBJECT || kind == DS_TOKEN_ARRAY) {
      ds_token_fail(scan, member, _("a single value should be here"), error);
      return NULL;
    }
    if (strchr(key, '=') || member - object > MOST_ARGUMENTS) {
      ds_token_fail(scan, member, _("no action has this argument"), error);
      return NULL;
    }
    g_autofree char *text = ds_token_text(member);
    g_autofree char *word = g_strconcat(key, "=", text, NULL);
    if (kind != DS_TOKEN_NULL)
      g_strv_builder_add(words, word);
  }
  return g_strv_builder_end(words);
}

static DsStep *read_step(const DsScan *scan, const DsToken *item, guint place, GError **error) {
  enum { ACTION, WITH, TITLE, TOGETHER, PLAYED, N_KEYS };
  static const char *const keys[] = {"action", "with", "title", "together", "played"};
  const DsToken *found[N_KEYS];
  g_autoptr(DsStep) step = g_new0(DsStep, 1);
  if (!ds_token_members(scan, item, keys, N_KEYS, found, &step->unknown, error) ||
      !ds_token_expect(scan, found[ACTION], DS_TOKEN_TEXT, error) ||
      !ds_token_expect(scan, found[TITLE], DS_TOKEN_TEXT, error) ||
      !ds_token_expect(scan, found[TOGETHER], DS_TOKEN_FLAG, error) ||
      !ds_token_expect(scan, found[PLAYED], DS_TOKEN_FLAG, error))
    return NULL;
  if (ds_token_kind(found[ACTION]) == DS_TOKEN_NULL) {
    ds_scan_fail(scan, item->start, DS_STORE_ERROR_DAMAGED, error, _("\"%s\" is missing here"),
                 keys[ACTION]);
    return NULL;
  }
  step->action = g_strstrip(ds_token_text(found[ACTION]));
  step->title = ds_token_kind(found[TITLE]) == DS_TOKEN_TEXT ? ds_token_text(found[TITLE]) : NULL;
  step->together = found[TOGETHER] && *found[TOGETHER]->start == 't';
  step->played = found[PLAYED] && *found[PLAYED]->start == 't';
  step->words = read_words(scan, found[WITH], error);
  if (!step->words)
    return NULL;

  g_autoptr(GError) cause = NULL;
  if (ds_step_check(step, &cause))
    return g_steal_pointer(&step);
  ds_scan_fail(scan, item->start, DS_STORE_ERROR_DAMAGED, error, _("step %u: %s"), place,
               cause->message);
  return NULL;
}

DsAdventure *ds_adventure_parse(GBytes *bytes, const char *name, GError **error) {
  enum { NAME, STEPS, N_KEYS };
  static const char *const keys[] = {"name", "steps"};
  const DsToken *found[N_KEYS];
  g_autoptr(DsScan) scan = ds_scan_json(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                        name, DS_MAX_JSON_VALUES, NULL, error);
  g_autofree char *unknown = NULL;
  if (!scan || !ds_token_members(scan, ds_scan_root(scan), keys, N_KEYS, found, &unknown, error) ||
      !ds_token_expect(scan, found[NAME], DS_TOKEN_TEXT, error) ||
      !ds_token_expect(scan, found[STEPS], DS_TOKEN_ARRAY, error))
    return NULL;
  if (ds_token_kind(found[STEPS]) == DS_TOKEN_NULL) {
    ds_token_fail(scan, ds_scan_root(scan),
                  _("this is not an adventure, which would have \"steps\""), error);
    return NULL;
  }

  g_autofree char *title = ds_token_text(found[NAME]);
  g_autoptr(DsAdventure) adventure = ds_adventure_new(title);
  adventure->unknown = g_steal_pointer(&unknown);
  DS_FOR_EACH_TOKEN(item, found[STEPS]) {
    if (adventure->steps->len == DS_MAX_ADVENTURE_STEPS) {
      ds_scan_fail(scan, item->start, DS_STORE_ERROR_LIMIT, error,
                   _("this list is longer than its limit of %d"), DS_MAX_ADVENTURE_STEPS);
      return NULL;
    }
    DsStep *step = read_step(scan, item, adventure->steps->len + 1, error);
    if (!step)
      return NULL;
    g_ptr_array_add(adventure->steps, step);
  }
  return g_steal_pointer(&adventure);
}

DsAdventure *ds_adventure_load(const char *path, GError **error) {
  g_autoptr(GBytes) bytes = ds_disk_read(path, DS_MAX_ADVENTURE_BYTES, error);
  return bytes ? ds_adventure_parse(bytes, path, error) : NULL;
}

/* A number or a flag is JSON's own wherever it would read back as the same word. */
static void write_word(GString *json, const char *word) {
  g_autofree char *id = g_strndup(word, strcspn(word, "="));
  const char *value = word[strlen(id)] ? word + strlen(id) + 1 : "";
  g_autofree char *as_number = g_strdup_printf("%d", (int)g_ascii_strtoll(value, NULL, 10));
  ds_json_append_text(json, id);
  g_string_append(json, ": ");
  if (g_strv_contains((const char *[]){as_number, "true", "false", NULL}, value))
    g_string_append(json, value);
  else
    ds_json_append_text(json, value);
}

static void write_step(GString *json, const DsStep *step) {
  g_string_append_c(json, '{');
  if (step->title) {
    ds_json_append_text(g_string_append(json, "\"title\": "), step->title);
    g_string_append(json, ", ");
  }
  ds_json_append_text(g_string_append(json, "\"action\": "), step->action);
  for (guint i = 0; step->words[i]; i++)
    write_word(g_string_append(json, i ? ", " : ", \"with\": {"), step->words[i]);
  if (step->words[0])
    g_string_append_c(json, '}');
  if (step->together)
    g_string_append(json, ", \"together\": true");
  if (step->played)
    g_string_append(json, ", \"played\": true");
  if (step->unknown)
    g_string_append_printf(json, ", %s", step->unknown);
  g_string_append_c(json, '}');
}

GBytes *ds_adventure_serialize(const DsAdventure *adventure, GError **error) {
  GString *json = g_string_new("{\n  \"name\": ");
  ds_json_append_text(json, adventure->name);
  if (adventure->unknown)
    g_string_append_printf(json, ",\n  %s", adventure->unknown);
  g_string_append(json, ",\n  \"steps\": [");
  for (guint i = 0; i < adventure->steps->len; i++)
    write_step(g_string_append(json, i ? ",\n    " : "\n    "), adventure->steps->pdata[i]);
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(json, "\n  ]\n}\n"));

  if (g_bytes_get_size(bytes) > DS_MAX_ADVENTURE_BYTES) {
    g_autofree char *limit = g_format_size(DS_MAX_ADVENTURE_BYTES);
    g_set_error(error, DS_STORE_ERROR, DS_STORE_ERROR_LIMIT,
                _("The adventure would be larger than the limit of %s"), limit);
    return NULL;
  }
  g_autoptr(DsAdventure) read =
      ds_adventure_parse(bytes, _("The adventure as it would be saved"), error);
  return read ? g_steal_pointer(&bytes) : NULL;
}
