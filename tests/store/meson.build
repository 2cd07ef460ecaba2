store_support = declare_dependency(
  link_with: static_library('store-support', 'support.c', dependencies: store_dep),
  sources: files('../isolated-dirs.c'),
  dependencies: store_dep,
)
foreach area : [
  'json', 'sheet', 'format', 'faults', 'versions', 'merge', 'merge-play', 'party', 'campaigns',
]
  test_programs += {
    'store-' + area: {'sources': files('test-' + area + '.c'), 'uses': [store_support]},
  }
endforeach
