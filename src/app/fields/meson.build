app_sources += files(
  'bound.c', 'edit.c', 'fact-row.c', 'field-row.c', 'form-entry.c', 'list-editor.c', 'options.c',
  'picker.c', 'value-editor.c', 'value-entry.c', 'widgets.c', 'wrap.c',
)
