import_uses = [store_dep]
import_lib = static_library('import',
  'adapt.c', 'fifth.c', 'html.c', 'import.c', 'intake.c', 'loose.c',
  'beyond/armor.c', 'beyond/attacks.c', 'beyond/beyond.c', 'beyond/lists.c', 'beyond/magic.c',
  'beyond/modifiers.c', 'beyond/stats.c',
  'foundry/armor.c', 'foundry/attacks.c', 'foundry/effects.c', 'foundry/formula.c',
  'foundry/foundry.c', 'foundry/items.c', 'foundry/magic.c', 'foundry/stats.c',
  c_args: strict_args,
  dependencies: import_uses,
)
import_dep = declare_dependency(link_with: import_lib, dependencies: import_uses)
