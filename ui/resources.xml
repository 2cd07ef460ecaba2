<?xml version="1.0" encoding="UTF-8"?>
<!-- One bundle, since the icon theme searches each bundle for each of its hundreds of folders. -->
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet">
    <file>shell/about.ui</file>
    <file>shell/banners.ui</file>
    <file>shell/clash-dialog.ui</file>
    <file>shell/help.ui</file>
    <file>shell/import-report.ui</file>
    <file>shell/journal-list.ui</file>
    <file>shell/journal-page.ui</file>
    <file>shell/journal-row.ui</file>
    <file>shell/new-dialog.ui</file>
    <file>shell/new-party.ui</file>
    <file>shell/preferences.ui</file>
    <file>shell/rules-dialog.ui</file>
    <file>shell/sheet-view.ui</file>
    <file>shell/shortcuts.ui</file>
    <file>shell/start-page.ui</file>
    <file>shell/version-row.ui</file>
    <file>shell/versions-dialog.ui</file>
    <file>shell/style.css</file>

    <file>fields/field-row.ui</file>
    <file>fields/form-entry.ui</file>
    <file>fields/lines.ui</file>
    <file>fields/list-editor-row.ui</file>
    <file>fields/list-editor.ui</file>
    <file>fields/picker-button.ui</file>
    <file>fields/style.css</file>

    <file>pages/ability-tile.ui</file>
    <file>pages/combat-page.ui</file>
    <file>pages/fact-tile.ui</file>
    <file>pages/facts-dialog.ui</file>
    <file>pages/gear-page.ui</file>
    <file>pages/hit-points.ui</file>
    <file>pages/pips.ui</file>
    <file>pages/portrait.ui</file>
    <file>pages/record-controls.ui</file>
    <file>pages/record-grid.ui</file>
    <file>pages/record-list.ui</file>
    <file>pages/record-row.ui</file>
    <file>pages/record-view.ui</file>
    <file>pages/roll-button.ui</file>
    <file>pages/spells-page.ui</file>
    <file>pages/stats-page.ui</file>
    <file>pages/story-page.ui</file>
    <file>pages/style.css</file>

    <file preprocess="xml-stripblanks">mind/correction-dialog.ui</file>
    <file preprocess="xml-stripblanks">mind/fact-check.ui</file>
    <file preprocess="xml-stripblanks">mind/ladder-dial.ui</file>
    <file preprocess="xml-stripblanks">mind/ladder-strip.ui</file>
    <file preprocess="xml-stripblanks">mind/list-summary.ui</file>
    <file preprocess="xml-stripblanks">mind/mind-pane.ui</file>
    <file preprocess="xml-stripblanks">mind/mind-tile.ui</file>
    <file preprocess="xml-stripblanks">mind/note-line.ui</file>
    <file preprocess="xml-stripblanks">mind/note-list.ui</file>
    <file preprocess="xml-stripblanks">mind/note-row.ui</file>
    <file preprocess="xml-stripblanks">mind/stage-list.ui</file>
    <file preprocess="xml-stripblanks">mind/stage-popover.ui</file>
    <file preprocess="xml-stripblanks">mind/stage-row.ui</file>
    <file preprocess="xml-stripblanks">mind/trackers/mythos.ui</file>
    <file preprocess="xml-stripblanks">mind/trackers/nightlands.ui</file>
    <file preprocess="xml-stripblanks">mind/trackers/planar.ui</file>
    <file preprocess="xml-stripblanks">mind/trackers/sanity.ui</file>
    <file preprocess="xml-stripblanks">mind/trackers/umbra.ui</file>
    <file>mind/style.css</file>

    <file preprocess="xml-stripblanks">roller/action-chooser.ui</file>
    <file preprocess="xml-stripblanks">roller/action-form.ui</file>
    <file preprocess="xml-stripblanks">roller/die-prompt.ui</file>
    <file preprocess="xml-stripblanks">roller/kind-button.ui</file>
    <file preprocess="xml-stripblanks">roller/odds-view.ui</file>
    <file preprocess="xml-stripblanks">roller/offer-row.ui</file>
    <file preprocess="xml-stripblanks">roller/outlook.ui</file>
    <file preprocess="xml-stripblanks">roller/question-prompt.ui</file>
    <file preprocess="xml-stripblanks">roller/result-view.ui</file>
    <file preprocess="xml-stripblanks">roller/roller.ui</file>
    <file preprocess="xml-stripblanks">roller/setup-page.ui</file>
    <file preprocess="xml-stripblanks">roller/spread-view.ui</file>
    <file>roller/style.css</file>

    <file>party/campaign.ui</file>
    <file>party/forecast-view.ui</file>
    <file>party/group-dialog.ui</file>
    <file>party/group-setup.ui</file>
    <file>party/group-summary.ui</file>
    <file>party/house-rules.ui</file>
    <file>party/member-card.ui</file>
    <file>party/notices.ui</file>
    <file>party/overview.ui</file>
    <file>party/panes.ui</file>
    <file>party/party-window.ui</file>
    <file>party/planner.ui</file>
    <file>party/scene-part.ui</file>
    <file>party/seat-card.ui</file>
    <file>party/step-editor.ui</file>
    <file>party/step-row.ui</file>
    <file>party/trend-card.ui</file>
    <file>party/trouble.ui</file>
    <file>party/style.css</file>

    <file>printing/print-dialog.ui</file>

    <file>samples/ada-marsh.dreadsheet</file>
    <file>samples/ilse-kestrel.dreadsheet</file>
    <file>samples/oren-vale.dreadsheet</file>
    <file>samples/pell-of-nine-doors.dreadsheet</file>
    <file>samples/wren-ashgrove.dreadsheet</file>
    <file>samples/adventure.json</file>
  </gresource>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/icons/scalable/actions">
    <file alias="ds-combat-symbolic.svg">shell/icons/ds-combat-symbolic.svg</file>
    <file alias="ds-gear-symbolic.svg">shell/icons/ds-gear-symbolic.svg</file>
    <file alias="ds-journal-symbolic.svg">shell/icons/ds-journal-symbolic.svg</file>
    <file alias="ds-mind-symbolic.svg">shell/icons/ds-mind-symbolic.svg</file>
    <file alias="ds-spells-symbolic.svg">shell/icons/ds-spells-symbolic.svg</file>
    <file alias="ds-stats-symbolic.svg">shell/icons/ds-stats-symbolic.svg</file>
    <file alias="ds-story-symbolic.svg">shell/icons/ds-story-symbolic.svg</file>
  </gresource>
  <!-- The same, drawn in black at 16 pixels, which spares loading the SVG library at start. -->
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/icons/16x16/actions">
    <file alias="ds-combat-symbolic.symbolic.png">shell/icons/ds-combat-symbolic.symbolic.png</file>
    <file alias="ds-gear-symbolic.symbolic.png">shell/icons/ds-gear-symbolic.symbolic.png</file>
    <file alias="ds-journal-symbolic.symbolic.png">shell/icons/ds-journal-symbolic.symbolic.png</file>
    <file alias="ds-mind-symbolic.symbolic.png">shell/icons/ds-mind-symbolic.symbolic.png</file>
    <file alias="ds-spells-symbolic.symbolic.png">shell/icons/ds-spells-symbolic.symbolic.png</file>
    <file alias="ds-stats-symbolic.symbolic.png">shell/icons/ds-stats-symbolic.symbolic.png</file>
    <file alias="ds-story-symbolic.symbolic.png">shell/icons/ds-story-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/icons/scalable/apps">
    <file alias="io.github.dreadsheet.Dreadsheet.svg">icons/io.github.dreadsheet.Dreadsheet.svg</file>
  </gresource>
  <!-- And this, at the size of the start page. -->
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/icons/64x64/apps">
    <file alias="io.github.dreadsheet.Dreadsheet.png">shell/icons/app-64.png</file>
  </gresource>
</gresources>
