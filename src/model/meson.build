model_uses = [store_dep, gio_dep]
model_lib = static_library('model',
  'character.c',
  'character-file.c',
  'character-sync.c',
  'history.c',
  'timeline.c',
  c_args: strict_args,
  include_directories: src_include,
  dependencies: model_uses,
)
model_dep = declare_dependency(
  link_with: model_lib, include_directories: src_include, dependencies: model_uses,
)
