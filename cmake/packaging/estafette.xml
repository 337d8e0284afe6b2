<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-estafette-campaign">
    <comment>Estafette campaign</comment>
    <comment xml:lang="fr">campagne Estafette</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="estafette-referee"/>
    <glob pattern="*.campaign"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="ESTF"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-estafette-scenario">
    <comment>Estafette scenario</comment>
    <comment xml:lang="fr">scénario Estafette</comment>
    <icon name="estafette-referee"/>
    <glob pattern="*.estafette"/>
  </mime-type>
</mime-info>
