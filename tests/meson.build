test_env = environment({
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'XDG_STATE_HOME': meson.current_build_dir() / 'state',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

# Each folder adds its GLib test programs here: {'name': {'sources': […], 'uses': […]}}.
test_programs = {}
subdir('dice')
subdir('rules')
subdir('odds')
subdir('print')
subdir('bench')
subdir('model')
subdir('party')
subdir('store')
subdir('fuzz')

subdir('import')
subdir('desktop')
foreach name, program : test_programs
  test(name,
    executable('test-' + name, program['sources'], dependencies: program['uses']),
    env: test_env,
    protocol: 'tap',
    timeout: 900,
  )
endforeach
