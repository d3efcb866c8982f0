<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-biggame">
    <comment>The Big Game campaign</comment>
    <comment xml:lang="de">Kampagne für The Big Game</comment>
    <comment xml:lang="fr">Campagne de The Big Game</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="biggame"/>
    <glob pattern="*.biggame"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="BigG"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
