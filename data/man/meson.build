man_pages = []
foreach program : ['dreadsheet', 'dreadsheet-cli']
  command = [find_program('pages.sh'), program, meson.project_version()]
  page = configure_file(output: program + '.1', command: command, capture: true)
  install_man(page)
  man_pages += page

  foreach language : languages
    page = configure_file(
      input: po_dir / language + '.po',
      output: '@0@.@1@.1'.format(program, language),
      command: command + ['@INPUT@'],
      capture: true,
    )
    install_man(page, locale: language)
    man_pages += page
  endforeach
endforeach
