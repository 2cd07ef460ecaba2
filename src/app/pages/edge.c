#include "app/pages/edge.h"

#include "app/fields/edit.h"

DsPreview *ds_edge_preview(const DsSheet *sheet, const char *const *play) {
  g_autoptr(DsCall) call = ds_sheet_call(sheet, play[0], play + 1, NULL);
  return call ? ds_call_preview(call, ds_sheet_state(sheet)) : NULL;
}

DsPhrase *ds_edge_causes(const DsPreview *preview) {
  if (!preview || preview->refusal || preview->keep == DS_KEEP_ONLY || preview->terms->len == 0)
    return NULL;
  /* The last term is "with advantage (causes)", or the reverse. */
  const DsPhrase *manner = preview->terms->pdata[preview->terms->len - 1];
  return ds_phrase_copy(ds_phrase_n_parts(manner) ? manner->parts->pdata[0] : manner);
}

static DsPhrase *describe_change(const DsState *state, const char *id, gboolean *raised) {
  DsFact own;
  if (!id || !g_str_has_prefix(id, "now.") ||
      !ds_fact_find(state->system, id + strlen("now."), &own, NULL) ||
      own.field->type != DS_TYPE_NUMBER)
    return NULL;
  const gint64 was = ds_fact_get(state, &own).number;
  const gint64 now = ds_state_get(state, id).number;
  *raised = now > was;
  return now == was ? NULL : DS_PHRASE("from {1}", ds_number(was));
}

void ds_edge_show(GtkLabel *label, const DsSheet *sheet, const char *fact,
                  const DsPreview *preview) {
  DsPhrase *words = ds_edge_causes(preview);
  gboolean raised = words && preview->keep == DS_KEEP_HIGHER;
  if (!words)
    words = describe_change(ds_sheet_state(sheet), fact, &raised);
  g_autofree char *text = words ? ds_phrase_take_text(words) : NULL;
  /* Arrows, because the interface font has no triangles, and another font is slow to load. */
  g_autofree char *marked = text ? g_strconcat(raised ? "↑ " : "↓ ", text, NULL) : NULL;
  ds_label_show(label, marked);
  ds_set_css_class(label, "boon", raised);
}
