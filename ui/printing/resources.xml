<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/printing">
    <file>print-dialog.ui</file>
  </gresource>
</gresources>
