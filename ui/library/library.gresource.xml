<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/library">
    <file>lv-club-files.ui</file>
    <file>lv-club-window.ui</file>
    <file>lv-conflict-window.ui</file>
    <file>lv-history-window.ui</file>
    <file>lv-labels-dialog.ui</file>
    <file>lv-name-dialog.ui</file>
    <file>lv-library-list.ui</file>
    <file>lv-library-row.ui</file>
    <file>lv-library-sidebar.ui</file>
    <file>lv-templates-window.ui</file>
    <file>lv-club-rules-window.ui</file>
    <file>lv-club-rules-banner.ui</file>
    <file>lv-library-notice.ui</file>
  </gresource>
</gresources>
