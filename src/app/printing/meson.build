app_sources += files(
  'export.c',
  'order.c',
  'print-dialog.c',
  'printer.c',
  'printing.c',
)
app_uses += [print_dep]
