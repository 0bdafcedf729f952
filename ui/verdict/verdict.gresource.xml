<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/verdict">
    <file>lv-finding-card.ui</file>
    <file>lv-number-row.ui</file>
    <file>lv-verdict-bar.ui</file>
    <file>lv-verdict-panel.ui</file>
    <file>verdict.css</file>
  </gresource>
</gresources>
