app_sources += files(
  'ability-tile.c', 'combat-page.c', 'edge.c', 'fact-cell.c', 'fact-tile.c', 'fact-toggle.c',
  'facts-dialog.c', 'gear-page.c', 'hit-points.c', 'parts.c', 'picture.c', 'pips.c',
  'portrait.c', 'record-dialog.c', 'record-edits.c', 'record-list.c', 'record-row.c',
  'record-view.c', 'record-words.c', 'roll-button.c', 'spells-page.c', 'stats-page.c',
  'story-page.c',
)
app_sources += gnome.compile_resources('pages-resources',
  ui_dir / 'pages' / 'resources.xml',
  source_dir: ui_dir / 'pages',
  c_name: 'ds_pages',
)

samples_dir = meson.project_source_root() / 'data' / 'samples'
app_sources += gnome.compile_resources('samples-resources',
  samples_dir / 'resources.xml',
  source_dir: samples_dir,
  c_name: 'ds_samples',
)
