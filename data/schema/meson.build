schema = files(app_id + '.gschema.xml')
schema_dir = get_option('prefix') / get_option('datadir') / 'glib-2.0' / 'schemas'

# Compiled here too, so that the app runs from the build folder.
compiled_schema = gnome.compile_schemas(build_by_default: true, depend_files: schema)
install_data(schema, install_dir: schema_dir)
gnome.post_install(glib_compile_schemas: true)
