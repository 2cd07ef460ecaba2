foreach name : ['history', 'sync', 'timeline']
  test_programs += {
    'model-' + name: {'sources': files('test-' + name + '.c', 'common.c'), 'uses': [model_dep]},
  }
endforeach
