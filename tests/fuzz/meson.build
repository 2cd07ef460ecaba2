# Always compiled, so that they keep up with the code; tools/fuzz links them, with clang.
foreach reader : ['dice', 'sheet', 'adventure', 'import']
  harness = static_library('harness-' + reader,
    'fuzz.c', 'fuzz-' + reader + '.c', reader == 'dice' ? [] : 'mutate-json.c',
    dependencies: import_dep,
  )
  if cc.get_id() == 'clang'
    executable('fuzz-' + reader,
      link_whole: harness,
      link_args: '-fsanitize=fuzzer',
      dependencies: import_dep,
      build_by_default: false,
    )
  endif
endforeach
