<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/mind">
    <file preprocess="xml-stripblanks">correction-dialog.ui</file>
    <file preprocess="xml-stripblanks">fact-check.ui</file>
    <file preprocess="xml-stripblanks">ladder-dial.ui</file>
    <file preprocess="xml-stripblanks">ladder-strip.ui</file>
    <file preprocess="xml-stripblanks">list-summary.ui</file>
    <file preprocess="xml-stripblanks">mind-pane.ui</file>
    <file preprocess="xml-stripblanks">mind-tile.ui</file>
    <file preprocess="xml-stripblanks">note-line.ui</file>
    <file preprocess="xml-stripblanks">note-list.ui</file>
    <file preprocess="xml-stripblanks">note-row.ui</file>
    <file preprocess="xml-stripblanks">stage-list.ui</file>
    <file preprocess="xml-stripblanks">stage-popover.ui</file>
    <file preprocess="xml-stripblanks">stage-row.ui</file>
    <file preprocess="xml-stripblanks">trackers/mythos.ui</file>
    <file preprocess="xml-stripblanks">trackers/nightlands.ui</file>
    <file preprocess="xml-stripblanks">trackers/planar.ui</file>
    <file preprocess="xml-stripblanks">trackers/sanity.ui</file>
    <file preprocess="xml-stripblanks">trackers/umbra.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
