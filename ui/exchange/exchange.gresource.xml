<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/exchange">
    <file>lv-notes-dialog.ui</file>
  </gresource>
</gresources>
