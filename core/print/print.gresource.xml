<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret/print">
    <file>roster.css</file>
    <file>roster.xsl</file>
  </gresource>
</gresources>
