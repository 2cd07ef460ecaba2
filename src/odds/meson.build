odds_uses = [rules_dep]
odds_lib = static_library('odds',
  'enumerate.c', 'ledger.c', 'odds.c', 'sample.c',
  c_args: strict_args,
  dependencies: odds_uses,
)
odds_dep = declare_dependency(link_with: odds_lib, dependencies: odds_uses)
