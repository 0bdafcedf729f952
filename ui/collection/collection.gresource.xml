<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/collection">
    <file>lv-collection-window.ui</file>
    <file>lv-holding-row.ui</file>
    <file>lv-shortfall-card.ui</file>
  </gresource>
</gresources>
