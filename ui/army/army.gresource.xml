<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/army">
    <file>army.css</file>
    <file>lv-army-view.ui</file>
    <file>lv-details-row.ui</file>
    <file>lv-division-row.ui</file>
    <file>lv-end-row.ui</file>
    <file>lv-slots-row.ui</file>
    <file>lv-unit-row.ui</file>
  </gresource>
</gresources>
