rules_uses = [dice_dep]
rules_lib = static_library('rules',
  'assist.c', 'call-party.c', 'call.c', 'dice-arg.c', 'dice-words.c', 'effects.c', 'facts.c',
  'field-parse.c', 'field.c', 'name.c', 'phrase-format.c', 'phrase.c', 'play-dice.c', 'play.c',
  'result.c', 'state.c', 'system.c', 'tables.c', 'view.c',
  'base/classic.c', 'base/conditions.c', 'base/core.c', 'base/d20-facts.c', 'base/d20.c',
  'base/fifth-facts.c', 'base/fifth.c', 'base/tally.c', 'base/test.c',
  'mythos/actions.c', 'mythos/cures.c', 'mythos/dread.c', 'mythos/effects.c', 'mythos/facts.c',
  'mythos/horrors.c', 'mythos/insanity-names.c', 'mythos/insanity.c', 'mythos/mythos.c',
  'mythos/occultism.c', 'mythos/symptoms.c', 'mythos/views.c',
  'nightlands/actions.c', 'nightlands/nightlands.c', 'nightlands/views.c',
  'planar/actions.c', 'planar/planar.c', 'planar/views.c',
  'sanity/actions.c', 'sanity/derangements.c', 'sanity/play.c', 'sanity/sanity.c',
  'sanity/views.c',
  'umbra/umbra.c',
  c_args: strict_args,
  dependencies: rules_uses,
)
rules_dep = declare_dependency(link_with: rules_lib, dependencies: rules_uses)
