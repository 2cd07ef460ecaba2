dice_uses = [glib_dep, math_dep]
dice_lib = static_library('dice',
  'modifiers.c',
  'parse.c',
  'pieces.c',
  'pool.c',
  'roll.c',
  'scan.c',
  'select.c',
  'source.c',
  'spread.c',
  'table.c',
  'tree.c',
  c_args: strict_args,
  include_directories: src_include,
  dependencies: dice_uses,
)
dice_dep = declare_dependency(
  link_with: dice_lib, include_directories: src_include, dependencies: dice_uses,
)
