foreach name : ['beyond', 'foundry', 'import']
  test_programs += {'import-' + name: {
    'sources': files('test-' + name + '.c', 'support.c'),
    'uses': [import_dep],
  }}
endforeach
