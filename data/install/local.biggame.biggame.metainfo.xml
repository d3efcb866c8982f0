<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.biggame.biggame</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>The Big Game</name>
  <summary>Referee a multi-player miniatures campaign</summary>
  <summary xml:lang="de">Eine Miniaturenkampagne für mehrere Spieler leiten</summary>
  <summary xml:lang="fr">Arbitrer une campagne de figurines à plusieurs joueurs</summary>
  <description>
    <p>
      The Big Game runs the hex map of a miniatures campaign between game nights. It keeps each player's secrets, turns
      each contact into a battle for a real table, and takes the result back as casualties and prisoners.
    </p>
    <p>Players install nothing: they get a report, and send orders from their phones.</p>
  </description>
  <launchable type="desktop-id">biggame.desktop</launchable>
  <provides>
    <binary>biggame</binary>
    <mediatype>application/x-biggame</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
