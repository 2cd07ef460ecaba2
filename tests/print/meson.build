test_programs += {'print': {'sources': files('test-print.c'), 'uses': [print_dep]}}
