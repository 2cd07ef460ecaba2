languages = []
foreach line : import('fs').read('LINGUAS').split('\n')
  if not line.startswith('#')
    languages += line.split()
  endif
endforeach

i18n.gettext(meson.project_name(),
  preset: 'glib',
  args: [
    '--keyword=DS_PHRASE:1',
    '--keyword=DS_REFUSE:2',
    '--keyword=DS_SAY:2',
    '--keyword=DS_WORDS:2',
    '--add-location=file',
    '--copyright-holder=The Dreadsheet contributors',
    '--msgid-bugs-address=https://github.com/dreadsheet/Dreadsheet/issues',
  ],
)
