<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/window">
    <file>about.ui</file>
    <file>lv-finding-card.ui</file>
    <file>lv-number-row.ui</file>
    <file>lv-start-page.ui</file>
    <file>lv-verdict-panel.ui</file>
    <file>lv-window.ui</file>
    <file>shortcuts.ui</file>
    <file>uncomposited.css</file>
    <file>window.css</file>
  </gresource>
  <gresource prefix="/org/livret/Livret/icons/scalable/apps">
    <file alias="org.livret.Livret.svg">../../data/icons/org.livret.Livret.svg</file>
  </gresource>
</gresources>
