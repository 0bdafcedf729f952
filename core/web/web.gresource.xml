<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret">
    <file>livret-page.html</file>
  </gresource>
</gresources>
