<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/pages">
    <file>ability-tile.ui</file>
    <file>combat-page.ui</file>
    <file>fact-tile.ui</file>
    <file>facts-dialog.ui</file>
    <file>gear-page.ui</file>
    <file>hit-points.ui</file>
    <file>pips.ui</file>
    <file>portrait.ui</file>
    <file>record-controls.ui</file>
    <file>record-grid.ui</file>
    <file>record-list.ui</file>
    <file>record-row.ui</file>
    <file>record-view.ui</file>
    <file>roll-button.ui</file>
    <file>spells-page.ui</file>
    <file>stats-page.ui</file>
    <file>story-page.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
