app_sources += files(
  'ability-tile.c', 'combat-page.c', 'edge.c', 'fact-cell.c', 'fact-tile.c', 'fact-toggle.c',
  'facts-dialog.c', 'gear-page.c', 'hit-points.c', 'parts.c', 'picture.c', 'pips.c',
  'portrait.c', 'record-dialog.c', 'record-edits.c', 'record-list.c', 'record-row.c',
  'record-view.c', 'record-words.c', 'roll-button.c', 'spells-page.c', 'stats-page.c',
  'story-page.c',
)
