<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/review">
    <file>lv-line-row.ui</file>
    <file>lv-original-view.ui</file>
    <file>lv-question-row.ui</file>
    <file>lv-reading-view.ui</file>
    <file>lv-review-window.ui</file>
    <file>review.css</file>
  </gresource>
</gresources>
