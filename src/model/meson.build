model_uses = [store_dep, odds_dep, gio_dep]
model_lib = static_library('model',
  'character.c',
  'character-file.c',
  'character-sync.c',
  'history.c',
  'party-draft.c',
  'party-edit.c',
  'party-forecast.c',
  'party-history.c',
  'party-order.c',
  'party-plan.c',
  'party-roll.c',
  'party-scene.c',
  'party.c',
  'timeline.c',
  'watch.c',
  c_args: strict_args,
  include_directories: src_include,
  dependencies: model_uses,
)
model_dep = declare_dependency(
  link_with: model_lib, include_directories: src_include, dependencies: model_uses,
)
