test_programs += {'odds': {'sources': files('test-odds.c'), 'uses': [odds_dep]}}
