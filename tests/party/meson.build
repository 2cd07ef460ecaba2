test_programs += {
  'party': {
    'sources': files('../model/common.c', '../isolated-dirs.c', 'fixture.c',
      'test-party.c', 'test-plan.c', 'test-roll.c'),
    'uses': [model_dep],
  },
}
