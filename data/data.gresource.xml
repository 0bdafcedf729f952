<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/livret/Livret">
    <file>examples/austria-1000.livret</file>
    <file>examples/britain-1000.livret</file>
    <file>examples/faux-bar.livret</file>
    <file>examples/france-1000.livret</file>
    <file>examples/prussia-1000.livret</file>
    <file>examples/russia-1000.livret</file>
    <file>examples/russia-1500.livret</file>
    <file>packs/321.livret-pack</file>
    <file>packs/faux-bar.livret-pack</file>
  </gresource>
</gresources>
