<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/sheet">
    <file>lv-sheet-view.ui</file>
  </gresource>
</gresources>
