<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/samples">
    <file>ada-marsh.dreadsheet</file>
    <file>ilse-kestrel.dreadsheet</file>
    <file>oren-vale.dreadsheet</file>
    <file>pell-of-nine-doors.dreadsheet</file>
    <file>wren-ashgrove.dreadsheet</file>
    <file>adventure.json</file>
  </gresource>
</gresources>
