ui_dir = meson.project_source_root() / 'ui'
resources = gnome.compile_resources('bundle', ui_dir / 'resources.xml',
  source_dir: [ui_dir, meson.project_source_root() / 'data'],
  c_name: 'ds',
)

# Each area adds its C files, and any layer that only it uses.
app_sources = files('main.c') + resources
app_uses = [model_dep, adw_dep, gtk_dep, math_dep]

subdir('shell')
subdir('fields')
subdir('pages')
subdir('roller')
subdir('mind')
subdir('printing')
subdir('party')

app = executable('dreadsheet', app_sources,
  c_args: strict_args + ['-DDS_SCHEMADIR="@0@"'.format(schema_dir)],
  include_directories: src_include,
  dependencies: app_uses,
  link_depends: compiled_schema,
  install: true,
)
