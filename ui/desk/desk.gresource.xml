<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/desk">
    <file>desk.css</file>
    <file>lv-cap-row.ui</file>
    <file>lv-desk-table.ui</file>
    <file>lv-desk-window.ui</file>
    <file>lv-event-editor.ui</file>
    <file>lv-submission-view.ui</file>
    <file>lv-desk-prices.ui</file>
  </gresource>
</gresources>
