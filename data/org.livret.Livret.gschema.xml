<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <!-- The values are those of LvPaper. -->
  <enum id="org.livret.Livret.Paper">
    <value nick="default" value="0"/>
    <value nick="a4" value="1"/>
    <value nick="letter" value="2"/>
  </enum>
  <schema id="org.livret.Livret" path="/org/livret/Livret/">
    <key name="window-size" type="(ii)">
      <default>(1280, 720)</default>
      <summary>Width and height of the main window when it is not maximised</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the main window is maximised</summary>
    </key>
    <key name="show-library" type="b">
      <default>true</default>
      <summary>Whether the library's sidebar is shown</summary>
    </key>
    <key name="paper" enum="org.livret.Livret.Paper">
      <default>'default'</default>
      <summary>Paper for sheets and booklets</summary>
      <description>The default is the size that is usual in the user's region.</description>
    </key>
    <key name="points-limit" type="i">
      <default>1000</default>
      <summary>Points limit that the first screen offers for a new list</summary>
    </key>
    <key name="army" type="s">
      <default>''</default>
      <summary>Id of the army that the first screen offers for a new list</summary>
    </key>
    <key name="player" type="s">
      <default>''</default>
      <summary>Player’s name for new lists</summary>
    </key>
    <key name="last-file" type="ay">
      <default>b''</default>
      <summary>The list’s file that was open when the last window closed</summary>
    </key>
    <key name="last-library-list" type="s">
      <default>''</default>
      <summary>Id of the library’s list that was open when the last window closed</summary>
    </key>
    <key name="large-print" type="b">
      <default>false</default>
      <summary>Whether sheets are set in large type</summary>
    </key>
  </schema>
</schemalist>
