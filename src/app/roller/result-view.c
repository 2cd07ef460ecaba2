#include "app/roller/result-view.h"

#include "app/fields/widgets.h"
#include "app/resources.h"
#include "app/roller/labels.h"

struct _DsResultView {
  AdwBin parent_instance;
  GtkWidget *content, *headline;
  GtkLabel *total, *verdict, *lines;
};

G_DEFINE_FINAL_TYPE(DsResultView, ds_result_view, ADW_TYPE_BIN)

static void show_lines(DsResultView *self, const GPtrArray *lines) {
  g_autoptr(GString) markup = g_string_new(NULL);
  for (guint i = 0; i < lines->len; i++) {
    g_autofree char *line = ds_phrase_format(lines->pdata[i], DS_STYLE_MARKUP);
    if (markup->len > 0)
      g_string_append(markup, "\n<span size='35%'>\n</span>");
    g_string_append(markup, line);
  }
  gtk_label_set_markup(self->lines, markup->str);
  gtk_widget_set_visible(GTK_WIDGET(self->lines), markup->len > 0);
}

void ds_result_view_show(DsResultView *self, const GPtrArray *lines, const DsTestReport *test) {
  const DsTestReport report = test ? *test : (DsTestReport){0};
  const gboolean passed = report.success.number != 0;
  const char *classes[] = {"headline", NULL, NULL};
  DsPhrase *verdict = NULL;
  if (report.success.present) {
    classes[1] = passed ? "success" : "error";
    verdict = passed ? DS_PHRASE("Success") : DS_PHRASE("Failure");
  }
  gtk_widget_set_css_classes(self->headline, classes);
  gtk_widget_set_visible(self->headline, report.total.present || report.success.present);
  ds_label_take(self->total, report.total.present ? ds_number(report.total.number) : NULL);
  ds_label_take(self->verdict, verdict);
  show_lines(self, lines);
}

void ds_result_view_wrap_at(DsResultView *self, int characters) {
  gtk_label_set_max_width_chars(self->lines, characters);
}

void ds_result_view_make_compact(DsResultView *self) {
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self->content), GTK_ORIENTATION_HORIZONTAL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "compact");
}

static void ds_result_view_class_init(DsResultViewClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_css_name(widget_class, "result");
  gtk_widget_class_set_template_from_resource(widget_class, DS_RESOURCES "/roller/result-view.ui");
  gtk_widget_class_bind_template_child(widget_class, DsResultView, content);
  gtk_widget_class_bind_template_child(widget_class, DsResultView, headline);
  gtk_widget_class_bind_template_child(widget_class, DsResultView, total);
  gtk_widget_class_bind_template_child(widget_class, DsResultView, verdict);
  gtk_widget_class_bind_template_child(widget_class, DsResultView, lines);
}

static void ds_result_view_init(DsResultView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ds_keep_sign_first(self->total);
}

GtkWidget *ds_result_view_new(void) {
  return g_object_new(DS_TYPE_RESULT_VIEW, NULL);
}
