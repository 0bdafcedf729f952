<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/battle">
    <file>battle.css</file>
    <file>lv-activation-view.ui</file>
    <file>lv-post-row.ui</file>
    <file>lv-reserves-view.ui</file>
  </gresource>
</gresources>
