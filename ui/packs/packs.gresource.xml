<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/packs">
    <file preprocess="xml-stripblanks">lv-division-type-card.ui</file>
    <file preprocess="xml-stripblanks">lv-pack-chooser.ui</file>
    <file preprocess="xml-stripblanks">lv-pack-editor.ui</file>
    <file preprocess="xml-stripblanks">lv-pack-meter-view.ui</file>
    <file preprocess="xml-stripblanks">lv-pack-notice.ui</file>
    <file preprocess="xml-stripblanks">lv-price-page.ui</file>
    <file preprocess="xml-stripblanks">lv-term-line.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
