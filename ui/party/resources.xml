<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/party">
    <file>campaign.ui</file>
    <file>forecast-view.ui</file>
    <file>group-dialog.ui</file>
    <file>group-setup.ui</file>
    <file>group-summary.ui</file>
    <file>house-rules.ui</file>
    <file>member-card.ui</file>
    <file>notices.ui</file>
    <file>overview.ui</file>
    <file>panes.ui</file>
    <file>party-window.ui</file>
    <file>planner.ui</file>
    <file>scene-part.ui</file>
    <file>seat-card.ui</file>
    <file>step-editor.ui</file>
    <file>step-row.ui</file>
    <file>trend-card.ui</file>
    <file>trouble.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
