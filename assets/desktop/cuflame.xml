<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-flame">
    <comment>Fractal flame</comment>
    <sub-class-of type="text/plain"/>
    <icon name="cuflame"/>
    <glob pattern="*.flame"/>
    <glob pattern="*.flam3"/>
  </mime-type>
</mime-info>
