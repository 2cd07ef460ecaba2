<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="dreadsheet">
  <schema id="io.github.dreadsheet.Dreadsheet" path="/io/github/dreadsheet/Dreadsheet/">
    <key name="window-width" type="i">
      <default>1100</default>
      <summary>Width of a sheet’s window</summary>
    </key>
    <key name="window-height" type="i">
      <default>860</default>
      <summary>Height of a sheet’s window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a sheet’s window is maximized</summary>
    </key>
    <key name="party-width" type="i">
      <default>1180</default>
      <summary>Width of a party’s window</summary>
    </key>
    <key name="party-height" type="i">
      <default>720</default>
      <summary>Height of a party’s window</summary>
    </key>
    <key name="party-maximized" type="b">
      <default>false</default>
      <summary>Whether a party’s window is maximized</summary>
    </key>
    <key name="party-adventures" type="a{ss}">
      <default>{}</default>
      <summary>The adventure last planned for each party, both by address</summary>
    </key>
    <key name="party-sort" type="s">
      <default>"name"</default>
      <summary>How a party is sorted</summary>
    </key>
    <key name="show-odds" type="b">
      <default>true</default>
      <summary>Show the odds before each roll</summary>
    </key>
    <key name="real-dice" type="b">
      <default>false</default>
      <summary>Type in real dice instead of having them rolled</summary>
    </key>
    <key name="recent" type="a(sss)">
      <default>[]</default>
      <summary>Recent sheets and parties: address, title and system</summary>
    </key>
    <key name="notices-seen" type="as">
      <default>[]</default>
      <summary>Systems whose notice has been shown</summary>
    </key>
  </schema>
</schemalist>
