<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/packs">
    <file>lv-division-type-card.ui</file>
    <file>lv-pack-chooser.ui</file>
    <file>lv-pack-editor.ui</file>
    <file>lv-pack-meter-view.ui</file>
    <file>lv-pack-notice.ui</file>
    <file>lv-price-page.ui</file>
    <file>lv-term-line.ui</file>
    <file>lv-words-page.ui</file>
    <file>style.css</file>
    <file>lv-rulebook-window.ui</file>
  </gresource>
</gresources>
