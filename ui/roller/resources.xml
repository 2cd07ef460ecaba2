<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/dreadsheet/Dreadsheet/roller">
    <file preprocess="xml-stripblanks">action-chooser.ui</file>
    <file preprocess="xml-stripblanks">action-form.ui</file>
    <file preprocess="xml-stripblanks">die-prompt.ui</file>
    <file preprocess="xml-stripblanks">kind-button.ui</file>
    <file preprocess="xml-stripblanks">odds-view.ui</file>
    <file preprocess="xml-stripblanks">offer-row.ui</file>
    <file preprocess="xml-stripblanks">outlook.ui</file>
    <file preprocess="xml-stripblanks">question-prompt.ui</file>
    <file preprocess="xml-stripblanks">result-view.ui</file>
    <file preprocess="xml-stripblanks">roller.ui</file>
    <file preprocess="xml-stripblanks">setup-page.ui</file>
    <file preprocess="xml-stripblanks">spread-view.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
