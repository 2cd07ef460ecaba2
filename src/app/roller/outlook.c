#include "app/roller/outlook.h"

#include "app/fields/widgets.h"
#include "app/fields/wrap.h"
#include "app/resources.h"
#include "app/roller/labels.h"
#include "app/roller/odds-view.h"
#include "app/roller/result-view.h"
#include "app/roller/spread-view.h"
#include "app/shell/settings.h"

struct _DsOutlook {
  AdwBin parent_instance;
  GtkWidget *problem_card, *test_card, *certain_card, *odds_card;
  GtkLabel *problem, *test, *modifier, *keep;
  DsWrap *terms;
  DsResultView *certain;
  DsOddsView *odds;
  DsSpreadView *spread;
};

G_DEFINE_FINAL_TYPE(DsOutlook, ds_outlook, ADW_TYPE_BIN)

static void show_test(DsOutlook *self, const DsPreview *preview) {
  gtk_widget_set_visible(self->test_card, preview->test != NULL);
  if (!preview->test)
    return;
  ds_label_say(self->test, preview->test);
  ds_label_take(self->modifier,
                preview->modifier.present ? ds_signed(preview->modifier.number) : NULL);
  ds_label_take(self->keep,
                preview->keep == DS_KEEP_HIGHER  ? DS_PHRASE("↑ Two dice, keeping the higher")
                : preview->keep == DS_KEEP_LOWER ? DS_PHRASE("↓ Two dice, keeping the lower")
                                                 : NULL);
  ds_wrap_clear(self->terms);
  for (guint i = 0; i < preview->terms->len; i++)
    ds_wrap_append(self->terms, ds_label_new(preview->terms->pdata[i], NULL));
}

/* With no dice there is no suspense: the result can be read beforehand. */
static void show_certainty(DsOutlook *self, const DsCall *call, const DsState *state) {
  g_autoptr(DsDice) dice = ds_dice_new_typed(NULL, 0);
  g_autoptr(DsResult) result = ds_call_play(call, state, dice);
  ds_result_view_show(self->certain, result->lines, NULL);
  gtk_widget_set_visible(self->certain_card, result->lines->len > 0);
}

/* The expression of a call that is all about its dice, as damage is; or NULL. */
static DsExpr *plain_dice(const DsCall *call, const DsState *state, const char *const *words) {
  const DsAction *action = ds_call_action(call);
  const DsField *first = action->params ? action->params[0] : NULL;
  const char *dice = first && first->type == DS_TYPE_DICE ? ds_words_get(words, first->id) : NULL;
  if (!dice || action->has_test ||
      (action->group != DS_GROUP_ROLL && action->group != DS_GROUP_COMBAT))
    return NULL;
  return ds_expr_parse(dice, ds_state_lookup, state, NULL);
}

static void show_odds(DsOutlook *self, DsCall *call, const DsState *state,
                      const char *const *words) {
  if (!g_settings_get_boolean(ds_settings(), DS_SETTING_SHOW_ODDS))
    call = NULL;
  DsExpr *expr = call ? plain_dice(call, state, words) : NULL;
  gtk_widget_set_visible(self->odds_card, call != NULL);
  ds_odds_view_set_call(self->odds, state, expr ? NULL : call);
  ds_spread_view_take_expr(self->spread, expr);
}

void ds_outlook_refuse(DsOutlook *self, const char *problem) {
  gtk_label_set_text(self->problem, problem);
  gtk_widget_show(self->problem_card);
  gtk_widget_hide(self->test_card);
  gtk_widget_hide(self->certain_card);
  show_odds(self, NULL, NULL, NULL);
}

DsProspect ds_outlook_show(DsOutlook *self, const DsSheet *sheet, const char *action_id,
                           const char *const *words) {
  const DsState *state = ds_sheet_state(sheet);
  g_autoptr(GError) error = NULL;
  g_autoptr(DsCall) call = ds_sheet_call(sheet, action_id, words, &error);
  g_autoptr(DsPreview) preview = call ? ds_call_preview(call, state) : NULL;
  if (!preview || preview->refusal) {
    g_autofree char *problem =
        preview ? ds_phrase_format(preview->refusal, DS_STYLE_PLAIN) : g_strdup(error->message);
    ds_outlook_refuse(self, problem);
    return DS_PROSPECT_REFUSED;
  }

  gtk_widget_hide(self->problem_card);
  gtk_widget_hide(self->certain_card);
  show_odds(self, preview->rolls ? call : NULL, state, words);
  show_test(self, preview);
  if (preview->rolls)
    return DS_PROSPECT_DICE;
  show_certainty(self, call, state);
  return DS_PROSPECT_NO_DICE;
}

gboolean ds_outlook_is_empty(DsOutlook *self) {
  return !gtk_widget_get_visible(self->problem_card) && !gtk_widget_get_visible(self->test_card) &&
         !gtk_widget_get_visible(self->certain_card) && !gtk_widget_get_visible(self->odds_card);
}

static void ds_outlook_class_init(DsOutlookClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(DS_TYPE_ODDS_VIEW);
  g_type_ensure(DS_TYPE_RESULT_VIEW);
  g_type_ensure(DS_TYPE_SPREAD_VIEW);
  g_type_ensure(DS_TYPE_WRAP);
  gtk_widget_class_set_css_name(widget_class, "outlook");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/outlook.ui");
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, problem_card);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, problem);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, test_card);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, test);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, modifier);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, keep);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, terms);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, certain_card);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, certain);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, odds_card);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, odds);
  gtk_widget_class_bind_template_child(widget_class, DsOutlook, spread);
}

static void ds_outlook_init(DsOutlook *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ds_keep_sign_first(self->modifier);
}
