<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/repair">
    <file>lv-repair-button.ui</file>
    <file>lv-solve-dialog.ui</file>
  </gresource>
</gresources>
