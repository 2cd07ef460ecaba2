<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/fields">
    <file>field-row.ui</file>
    <file>form-entry.ui</file>
    <file>lines.ui</file>
    <file>list-editor-row.ui</file>
    <file>list-editor.ui</file>
    <file>picker-button.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
