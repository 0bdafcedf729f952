<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/desk">
    <file>desk.css</file>
    <file preprocess="xml-stripblanks">lv-cap-row.ui</file>
    <file preprocess="xml-stripblanks">lv-correction.ui</file>
    <file preprocess="xml-stripblanks">lv-desk-table.ui</file>
    <file preprocess="xml-stripblanks">lv-desk-window.ui</file>
    <file preprocess="xml-stripblanks">lv-event-editor.ui</file>
    <file preprocess="xml-stripblanks">lv-submission-view.ui</file>
  </gresource>
</gresources>
