app_sources += files(
  'application.c',
  'settings.c',
  'toast.c',
)
app_sources += gnome.compile_resources('shell-resources', ui_dir / 'shell' / 'resources.xml',
  source_dir: ui_dir / 'shell',
  c_name: 'ds_shell',
)
