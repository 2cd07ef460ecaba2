app_sources += files(
  'export.c',
  'order.c',
  'print-dialog.c',
  'printer.c',
  'printing.c',
)
app_sources += gnome.compile_resources('printing-resources', ui_dir / 'printing' / 'resources.xml',
  source_dir: ui_dir / 'printing',
  c_name: 'ds_printing',
)
app_uses += [print_dep]
