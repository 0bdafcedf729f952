<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/repair">
    <file>lv-fix-dialog.ui</file>
    <file>lv-repair-button.ui</file>
    <file>lv-spend-dialog.ui</file>
  </gresource>
</gresources>
