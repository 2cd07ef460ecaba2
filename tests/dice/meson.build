test_programs += {
  'dice-roll': {'sources': files('test-roll.c'), 'uses': [dice_dep]},
  'dice-odds': {'sources': files('test-odds.c'), 'uses': [dice_dep, json_dep]},
}
