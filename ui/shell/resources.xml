<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/shell">
    <file>about.ui</file>
    <file>banners.ui</file>
    <file>clash-dialog.ui</file>
    <file>help.ui</file>
    <file>import-report.ui</file>
    <file>journal-list.ui</file>
    <file>journal-page.ui</file>
    <file>journal-row.ui</file>
    <file>new-dialog.ui</file>
    <file>new-party.ui</file>
    <file>preferences.ui</file>
    <file>rules-dialog.ui</file>
    <file>sheet-view.ui</file>
    <file>shortcuts.ui</file>
    <file>start-page.ui</file>
    <file>version-row.ui</file>
    <file>versions-dialog.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/icons/scalable/actions">
    <file alias="ds-combat-symbolic.svg">icons/ds-combat-symbolic.svg</file>
    <file alias="ds-gear-symbolic.svg">icons/ds-gear-symbolic.svg</file>
    <file alias="ds-journal-symbolic.svg">icons/ds-journal-symbolic.svg</file>
    <file alias="ds-mind-symbolic.svg">icons/ds-mind-symbolic.svg</file>
    <file alias="ds-spells-symbolic.svg">icons/ds-spells-symbolic.svg</file>
    <file alias="ds-stats-symbolic.svg">icons/ds-stats-symbolic.svg</file>
    <file alias="ds-story-symbolic.svg">icons/ds-story-symbolic.svg</file>
  </gresource>
  <!-- The same, drawn in black at 16 pixels, which spares loading the SVG library at start. -->
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/icons/16x16/actions">
    <file alias="ds-combat-symbolic.symbolic.png">icons/ds-combat-symbolic.symbolic.png</file>
    <file alias="ds-gear-symbolic.symbolic.png">icons/ds-gear-symbolic.symbolic.png</file>
    <file alias="ds-journal-symbolic.symbolic.png">icons/ds-journal-symbolic.symbolic.png</file>
    <file alias="ds-mind-symbolic.symbolic.png">icons/ds-mind-symbolic.symbolic.png</file>
    <file alias="ds-spells-symbolic.symbolic.png">icons/ds-spells-symbolic.symbolic.png</file>
    <file alias="ds-stats-symbolic.symbolic.png">icons/ds-stats-symbolic.symbolic.png</file>
    <file alias="ds-story-symbolic.symbolic.png">icons/ds-story-symbolic.symbolic.png</file>
  </gresource>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/icons/scalable/apps">
    <file alias="io.github.dreadsheet.Dreadsheet.svg">../../data/icons/io.github.dreadsheet.Dreadsheet.svg</file>
  </gresource>
</gresources>
