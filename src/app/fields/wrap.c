#include "app/fields/wrap.h"

struct _DsWrap {
  GtkWidget parent_instance;
  int cell_width, spacing, line_spacing;
};

G_DEFINE_FINAL_TYPE(DsWrap, ds_wrap, GTK_TYPE_WIDGET)

typedef enum { PROP_CELL_WIDTH = 1, PROP_SPACING, PROP_LINE_SPACING } Property;

typedef struct {
  GtkWidget *widget;
  int least, width;
} Cell;

static GArray *measure_cells(DsWrap *self) {
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(Cell));
  for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self)); child;
       child = gtk_widget_get_next_sibling(child)) {
    if (!gtk_widget_should_layout(child))
      continue;
    Cell cell = {.widget = child};
    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &cell.least, &cell.width, NULL, NULL);
    g_array_append_val(cells, cell);
  }
  return cells;
}

static void make_columns(const DsWrap *self, Cell *cells, int n_cells, int width) {
  int least = self->cell_width;
  for (int i = 0; i < n_cells; i++)
    least = MAX(least, cells[i].least);
  const int most_columns = MAX(1, (width + self->spacing) / (least + self->spacing));
  const int lines = (n_cells + most_columns - 1) / most_columns;
  const int columns = (n_cells + lines - 1) / lines;
  const int room = width - (columns - 1) * self->spacing;
  for (int i = 0; i < n_cells; i++)
    cells[i].width = room / columns + (i % columns < room % columns);
}

/* Gives the cells of one line their final widths, and returns how many they are. */
static int fill_line(const DsWrap *self, Cell *cells, int n_cells, int width) {
  int count = 0;
  int used = -self->spacing;
  int expanding = 0;
  for (; count < n_cells; count++) {
    Cell *cell = &cells[count];
    cell->width = MAX(cell->least, MIN(cell->width, width));
    if (count > 0 && used + self->spacing + cell->width > width)
      break;
    used += self->spacing + cell->width;
    expanding += gtk_widget_compute_expand(cell->widget, GTK_ORIENTATION_HORIZONTAL);
  }
  for (int i = 0; i < count && expanding && !self->cell_width && used < width; i++)
    if (gtk_widget_compute_expand(cells[i].widget, GTK_ORIENTATION_HORIZONTAL))
      cells[i].width += (width - used) / expanding;
  return count;
}

/* Returns the height needed. The children are placed too, unless `height` is negative. */
static int lay_out(DsWrap *self, int width, int height) {
  g_autoptr(GArray) array = measure_cells(self);
  Cell *cells = (Cell *)array->data;
  const int n_cells = (int)array->len;
  if (n_cells == 0)
    return 0;
  if (self->cell_width)
    make_columns(self, cells, n_cells, width);

  const gboolean mirrored = gtk_widget_get_direction(GTK_WIDGET(self)) == GTK_TEXT_DIR_RTL;
  int y = 0;
  for (int first = 0, count; first < n_cells; first += count) {
    Cell *line = cells + first;
    count = fill_line(self, line, n_cells - first, width);
    int line_height = count == n_cells ? MAX(height, 0) : 0;
    for (int i = 0; i < count; i++) {
      int natural;
      gtk_widget_measure(line[i].widget, GTK_ORIENTATION_VERTICAL, line[i].width, NULL, &natural,
                         NULL, NULL);
      line_height = MAX(line_height, natural);
    }
    for (int i = 0, x = 0; i < count && height >= 0; x += line[i++].width + self->spacing) {
      const GtkAllocation place = {mirrored ? width - x - line[i].width : x, y, line[i].width,
                                   line_height};
      gtk_widget_size_allocate(line[i].widget, &place, -1);
    }
    y += line_height + self->line_spacing;
  }
  return y - self->line_spacing;
}

static void measure_width(DsWrap *self, int *minimum, int *natural) {
  g_autoptr(GArray) cells = measure_cells(self);
  *minimum = *natural = 0;
  for (guint i = 0; i < cells->len; i++) {
    const Cell *cell = &g_array_index(cells, Cell, i);
    *minimum = MAX(*minimum, cell->least);
    *natural += MAX(cell->width, self->cell_width) + (i ? self->spacing : 0);
  }
}

static void measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  DsWrap *self = DS_WRAP(widget);
  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    measure_width(self, minimum, natural);
    return;
  }
  if (for_size < 0)
    measure_width(self, minimum, &for_size);
  *minimum = *natural = lay_out(self, for_size, -1);
}

static void size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  lay_out(DS_WRAP(widget), width, height);
}

static GtkSizeRequestMode get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void ds_wrap_append(DsWrap *self, GtkWidget *child) {
  gtk_widget_set_parent(child, GTK_WIDGET(self));
}

void ds_wrap_clear(DsWrap *self) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(self)));)
    gtk_widget_unparent(child);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  DsWrap *self = DS_WRAP(object);
  int *const members[] = {[PROP_CELL_WIDTH] = &self->cell_width,
                          [PROP_SPACING] = &self->spacing,
                          [PROP_LINE_SPACING] = &self->line_spacing};
  *members[id] = g_value_get_int(value);
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void dispose(GObject *object) {
  ds_wrap_clear(DS_WRAP(object));
  G_OBJECT_CLASS(ds_wrap_parent_class)->dispose(object);
}

static GParamSpec *pixels(const char *name) {
  return g_param_spec_int(name, NULL, NULL, 0, G_MAXINT, 0, G_PARAM_WRITABLE);
}

static void ds_wrap_class_init(DsWrapClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = set_property;
  object_class->dispose = dispose;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->get_request_mode = get_request_mode;
  g_object_class_install_property(object_class, PROP_CELL_WIDTH, pixels("cell-width"));
  g_object_class_install_property(object_class, PROP_SPACING, pixels("spacing"));
  g_object_class_install_property(object_class, PROP_LINE_SPACING, pixels("line-spacing"));
  gtk_widget_class_set_css_name(widget_class, "wrap");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void ds_wrap_init(DsWrap *self) {}
