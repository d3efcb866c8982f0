<?xml version='1.1' encoding='utf-16'?><map hexOrientation="COLUMNS"><terrainmap>Flat Farmland	0	Classic/Swamp	1</terrainmap>
<maplayer name="GM" isVisible="false"/><tiles tilesWide="2" tilesHigh="2"><tilerow>
0	1	0	0
1	1	0	0
</tilerow><tilerow>
0	1	0	0
1	1	0	1
</tilerow></tiles><extraTerrain><mapLayer name="Top"><terrainAndLocation name="Hills" location="225,150"/></mapLayer></extraTerrain>
<features><feature type="Settlement City" isGMOnly="false"><location x="150" y="150"/><label><location/>Lair</label></feature></features>
<labels><label mapLayer="GM"><location x="150" y="450"/>Gold</label></labels><note/>
<shapes><shape type="Path" tags="road" strokeColor="0,0,1"><p x="150" y="150"/><p x="375" y="300"/></shape></shapes></map>
