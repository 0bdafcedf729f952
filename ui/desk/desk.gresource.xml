<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/desk">
    <file>desk.css</file>
    <file>lv-alliance-row.ui</file>
    <file>lv-cap-row.ui</file>
    <file>lv-date-row.ui</file>
    <file>lv-desk-table.ui</file>
    <file>lv-desk-window.ui</file>
    <file>lv-entrant-editor.ui</file>
    <file>lv-entrant-row.ui</file>
    <file>lv-entrants-page.ui</file>
    <file>lv-event-editor.ui</file>
    <file>lv-pairing-row.ui</file>
    <file>lv-result-editor.ui</file>
    <file>lv-rounds-page.ui</file>
    <file>lv-scoring-group.ui</file>
    <file>lv-standings-page.ui</file>
    <file>lv-submission-view.ui</file>
    <file>lv-desk-prices.ui</file>
  </gresource>
</gresources>
