<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/shell">
    <file>about.ui</file>
    <file>lv-start-page.ui</file>
    <file>lv-window.ui</file>
    <file>shortcuts.ui</file>
    <file>uncomposited.css</file>
  </gresource>
  <gresource prefix="/org/livret/Livret">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/livret/Livret/icons/scalable/apps">
    <file alias="org.livret.Livret.svg">../../data/icons/org.livret.Livret.svg</file>
  </gresource>
</gresources>
