/* The `do` command. */
#include "cli/commands.h"
#include "cli/output.h"
#include "cli/party.h"
#include "rules/dice-words.h"
#include "store/file.h"
#include "store/folder.h"
#include "store/json.h"

typedef struct {
  const char *action;
  const char *const *words;
  DsDice *dice;
  gboolean as_json;
  /* What came of it, for a single sheet. */
  DsCall *call;
  DsResult *result;
} Playing;

/* The argument that would answer the rules' question, as "ability=wis|cha". */
static DsPhrase *question_hint(const DsResult *result) {
  g_autofree char *answers = result->answers ? g_strjoinv("|", result->answers) : g_strdup("…");
  g_autofree char *word = g_strconcat(result->question->id, "=", answers, NULL);
  return DS_PHRASE("{1} The argument for that is {2}", ds_phrase_copy(result->question_text),
                   ds_text(word));
}

static void add_json(GString *json, const DsSheet *sheet, const DsCall *call,
                     const DsResult *result) {
  ds_json_key(json, "facts");
  g_string_append_c(json, '{');
  ds_json_facts(json, sheet);
  if (result->test.total.present) {
    ds_json_key(json, "test.total");
    g_string_append_printf(json, "%" G_GINT64_FORMAT, result->test.total.number);
  }
  if (result->test.success.present) {
    ds_json_key(json, "test.success");
    g_string_append(json, result->test.success.number ? "true" : "false");
  }
  g_string_append(json, "}, \"journal\": [");
  g_autofree char *title = ds_phrase_take_text(ds_call_describe(call));
  ds_json_append_text(json, title);
  for (guint i = 0; i < result->lines->len; i++) {
    g_autofree char *line = ds_phrase_format(result->lines->pdata[i], DS_STYLE_PLAIN);
    ds_json_next(json);
    ds_json_append_text(json, line);
  }
  g_string_append(json, "]}");
}

static void say_result(const DsSheet *sheet, const DsCall *call, const DsResult *result) {
  g_autoptr(DsPhrase) title =
      DS_PHRASE("{1} · {2}", ds_text(ds_sheet_title(sheet)), ds_call_describe(call));
  ds_say_story(title, result->lines);
}

static DsSheet *play_on(const DsSheet *saved, gpointer data, GError **error) {
  Playing *playing = data;
  playing->call = ds_sheet_call(saved, playing->action, playing->words, error);
  if (!playing->call)
    return NULL;
  const DsResult *result = playing->result =
      ds_call_play(playing->call, ds_sheet_state(saved), playing->dice);
  if (result->status != DS_RESULT_DONE) {
    ds_fail(error, DS_RULES_ERROR_REFUSED,
            result->status == DS_RESULT_REFUSED && result->question
                ? question_hint(result)
                : ds_phrase_copy(result->problem));
    return NULL;
  }
  if (!ds_check_dice_used(ds_dice_unused(playing->dice), error))
    return NULL;
  return ds_sheet_after(saved, playing->call, result);
}

static gboolean play_file(const char *path, Playing *playing, GError **error) {
  g_autoptr(DsSheet) sheet = ds_sheet_update(path, play_on, playing, error);
  g_autoptr(DsCall) call = playing->call;
  g_autoptr(DsResult) result = playing->result;
  if (!sheet)
    return FALSE;
  if (playing->as_json) {
    g_autoptr(GString) json = g_string_new("{");
    add_json(json, sheet, call, result);
    ds_json_say(json);
  } else {
    say_result(sheet, call, result);
  }
  return TRUE;
}

static void say_witnesses(const GPtrArray *outcomes) {
  g_autoptr(GArray) witnesses = ds_group_witnesses(outcomes);
  for (guint i = 0; i < witnesses->len; i++) {
    const DsActed *acted = outcomes->pdata[g_array_index(witnesses, guint, i)];
    ds_say(_("If %s saw the death, play “%s” for them."), ds_sheet_title(acted->before),
           ds_sheet_state(acted->before)->system->witness_action);
  }
}

static gboolean play_folder(const char *folder, const Playing *playing, GError **error) {
  g_autoptr(DsFolderPlay) played =
      ds_folder_play(folder, playing->action, playing->words, playing->dice, error);
  if (!played)
    return FALSE;
  for (char **copy = played->copies; *copy; copy++)
    ds_warn_of_copy(*copy);

  g_autoptr(GString) json = g_string_new("[");
  for (guint i = 0; i < played->outcomes->len; i++) {
    const DsActed *acted = played->outcomes->pdata[i];
    g_autofree char *file = g_filename_display_basename(played->paths[i]);
    if (acted->skipped) {
      /* Translators: a character, their file, and a sentence that says why. */
      ds_warn(_("%s (%s) is skipped: %s"), ds_sheet_title(acted->before), file, acted->skipped);
    } else if (playing->as_json) {
      ds_json_next(json);
      g_string_append(json, "{\"file\": ");
      ds_json_append_text(json, file);
      add_json(json, acted->after, acted->call, acted->result);
    } else {
      say_result(acted->after, acted->call, acted->result);
    }
  }
  if (playing->as_json)
    ds_json_say(g_string_append_c(json, ']'));
  else
    say_witnesses(played->outcomes);
  return TRUE;
}

gboolean ds_run_do(const DsRequest *request, GError **error) {
  const char *const *words = ds_request_pairs(request, 2, error);
  g_autoptr(DsDice) dice = words ? ds_request_dice(request, error) : NULL;
  if (!dice)
    return FALSE;
  g_autofree char *action = g_utf8_make_valid(request->args[1], -1);
  Playing playing = {action, words, dice, request->options[DS_OPTION_JSON] != NULL};
  const char *path = request->args[0];
  return ds_is_folder(path) ? play_folder(path, &playing, error) : play_file(path, &playing, error);
}
