<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Rules</name>
    <message>
        <source>Clear</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Hills</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Desert</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>Marsh</source>
        <extracomment>A name in: terrain
----------
A name in: field.pieces</extracomment>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>Mountains</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>refused</source>
        <extracomment>A result in: tables.diplomacy</extracomment>
        <translation>abgewiesen</translation>
    </message>
    <message>
        <source>nothing</source>
        <extracomment>A result in: tables.diplomacy
----------
A result in: tables.solo-blind</extracomment>
        <translation>nichts</translation>
    </message>
    <message>
        <source>joins</source>
        <extracomment>A result in: tables.diplomacy</extracomment>
        <translation>schließt sich an</translation>
    </message>
    <message>
        <source>earlier turn</source>
        <extracomment>A modifier in: tables.siege</extracomment>
        <translation>frühere Runde</translation>
    </message>
    <message>
        <source>holds</source>
        <extracomment>A result in: tables.siege</extracomment>
        <translation>hält stand</translation>
    </message>
    <message>
        <source>falls</source>
        <extracomment>A result in: tables.siege</extracomment>
        <translation>fällt</translation>
    </message>
    <message>
        <source>winter</source>
        <extracomment>A modifier in: tables.storm
----------
A modifier in: tables.subsistence</extracomment>
        <translation>Winter</translation>
    </message>
    <message>
        <source>loss</source>
        <extracomment>A result in: tables.subsistence</extracomment>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>A result in: tables.subsistence
----------
A result in: tables.casualty-winner
----------
A key in: mini_amw.armour
----------
A result in: tables.pursuit-morale
----------
A result in: tables.beast-encounter</extracomment>
        <translation>nichts</translation>
    </message>
    <message>
        <source>fast</source>
        <extracomment>A modifier in: tables.scouting</extracomment>
        <translation>schnell</translation>
    </message>
    <message>
        <source>concealed</source>
        <extracomment>A modifier in: tables.scouting</extracomment>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>unseen</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>ungesehen</translation>
    </message>
    <message>
        <source>position</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>Standort</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>main type</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>Haupttyp</translation>
    </message>
    <message>
        <source>all types</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>alle Typen</translation>
    </message>
    <message>
        <source>killed</source>
        <extracomment>A result in: tables.casualty-loser
----------
A result in: tables.casualty-winner
----------
A result in: tables.pursuit-trample</extracomment>
        <translation>getötet</translation>
    </message>
    <message>
        <source>captured</source>
        <extracomment>A result in: tables.casualty-loser</extracomment>
        <translation>gefangen</translation>
    </message>
    <message>
        <source>fantasy</source>
        <extracomment>A name in: rule set</extracomment>
        <translation>Fantasy</translation>
    </message>
    <message>
        <source>Aerial hero</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Fliegender Held</translation>
    </message>
    <message>
        <source>God</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Gott</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Drache</translation>
    </message>
    <message>
        <source>Hero</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Held</translation>
    </message>
    <message>
        <source>Magician</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Magier</translation>
    </message>
    <message>
        <source>Paladin</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Paladin</translation>
    </message>
    <message>
        <source>Behemoth</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Behemoth</translation>
    </message>
    <message>
        <source>Airboat</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Luftschiff</translation>
    </message>
    <message>
        <source>Cleric</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Kleriker</translation>
    </message>
    <message>
        <source>Sneakers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Schleicher</translation>
    </message>
    <message>
        <source>Artillery</source>
        <extracomment>A name in: mini_amw.weapons
----------
A name in: troops</extracomment>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Flyers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>Riders</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>Knights</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>Beasts</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Bestien</translation>
    </message>
    <message>
        <source>Blades</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Klingen</translation>
    </message>
    <message>
        <source>Spears</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>Shooters</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Warband</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Kriegerbande</translation>
    </message>
    <message>
        <source>Lurkers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Lauerer</translation>
    </message>
    <message>
        <source>Hordes</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Horden</translation>
    </message>
    <message>
        <source>Elephants</source>
        <extracomment>A name in: mini_amw.profiles</extracomment>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>Scythed chariots</source>
        <extracomment>A name in: mini_amw.profiles</extracomment>
        <translation>Sichelwagen</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Steep hill</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Steiler Hügel</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Unwegsames Gelände</translation>
    </message>
    <message>
        <source>Dunes</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>Built-up area</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Ortschaft</translation>
    </message>
    <message>
        <source>Gentle hill</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Sanfter Hügel</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Äcker</translation>
    </message>
    <message>
        <source>Crag</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>Pond</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Bow</source>
        <extracomment>A name in: mini_amw.weapons
----------
A name in: solo.types</extracomment>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Longbow</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Langbogen</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Armbrust</translation>
    </message>
    <message>
        <source>Horse bow</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Reiterbogen</translation>
    </message>
    <message>
        <source>Javelin</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Wurfspeer</translation>
    </message>
    <message>
        <source>Magic</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Magie</translation>
    </message>
    <message>
        <source>Heavy infantry</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Schweres Fußvolk</translation>
    </message>
    <message>
        <source>Medieval infantry</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Mittelalterliches Fußvolk</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: solo.types
----------
A name in: troops</extracomment>
        <translation>Schwere Reiterei</translation>
    </message>
    <message>
        <source>Heavy archers</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Schwere Bogenschützen</translation>
    </message>
    <message>
        <source>Peasants</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Bauern</translation>
    </message>
    <message>
        <source>Light troops</source>
        <extracomment>A name in: mini_amw.classes</extracomment>
        <translation>Leichte Truppen</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A result in: tables.artillery-dice
----------
A result in: tables.solo-blind</extracomment>
        <translation>eins</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>A result in: tables.artillery-dice
----------
A result in: tables.solo-blind</extracomment>
        <translation>zwei</translation>
    </message>
    <message>
        <source>medieval</source>
        <extracomment>A name in: rule set</extracomment>
        <translation>Mittelalter</translation>
    </message>
    <message>
        <source>Mounted knights</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Berittene Ritter</translation>
    </message>
    <message>
        <source>Saracen heavy cavalry</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Sarazenische schwere Reiterei</translation>
    </message>
    <message>
        <source>Turcopoles</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Turkopolen</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <extracomment>A name in: solo.types
----------
A name in: troops</extracomment>
        <translation>Leichte Reiterei</translation>
    </message>
    <message>
        <source>Foot knights</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Ritter zu Fuß</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Leichtes Fußvolk</translation>
    </message>
    <message>
        <source>Spear</source>
        <extracomment>A name in: solo.types</extracomment>
        <translation>Speer</translation>
    </message>
    <message>
        <source>Warriors</source>
        <extracomment>A name in: solo.types</extracomment>
        <translation>Krieger</translation>
    </message>
    <message>
        <source>Elite cavalry</source>
        <extracomment>A name in: solo.types</extracomment>
        <translation>Elitereiterei</translation>
    </message>
    <message>
        <source>Men-at-arms</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Panzerreiter</translation>
    </message>
    <message>
        <source>Leader&apos;s party</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Gefolge des Anführers</translation>
    </message>
    <message>
        <source>Mule train</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Maultierzug</translation>
    </message>
    <message>
        <source>First company</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Erste Kompanie</translation>
    </message>
    <message>
        <source>Second company</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Zweite Kompanie</translation>
    </message>
    <message>
        <source>Third company</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Dritte Kompanie</translation>
    </message>
    <message>
        <source>First bowmen</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Erste Bogenschützen</translation>
    </message>
    <message>
        <source>Second bowmen</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Zweite Bogenschützen</translation>
    </message>
    <message>
        <source>Camp followers</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Tross</translation>
    </message>
    <message>
        <source>leader</source>
        <extracomment>A name in: pursuit.figures
----------
A key in: pursuit.figures
----------
A result in: tables.pursuit-morale</extracomment>
        <translation>Anführer</translation>
    </message>
    <message>
        <source>heavy cavalry</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: solo.types
----------
A key in: pursuit.groups
----------
A name in: pursuit.figures
----------
A key in: pursuit.figures
----------
A result in: tables.solo-mixed
----------
A result in: tables.solo-horse
----------
A result in: tables.pursuit-morale
----------
A key in: mini_amw.profiles</extracomment>
        <translation>schwere Reiterei</translation>
    </message>
    <message>
        <source>light cavalry</source>
        <extracomment>A key in: solo.types
----------
A key in: pursuit.groups
----------
A name in: pursuit.figures
----------
A key in: pursuit.figures
----------
A result in: tables.solo-mixed
----------
A result in: tables.solo-horse
----------
A key in: mini_amw.profiles</extracomment>
        <translation>leichte Reiterei</translation>
    </message>
    <message>
        <source>knight on foot</source>
        <extracomment>A name in: pursuit.figures</extracomment>
        <translation>Ritter zu Fuß</translation>
    </message>
    <message>
        <source>foot</source>
        <extracomment>A key in: mini_amw.fallback
----------
A key in: pursuit.groups
----------
A name in: pursuit.figures
----------
A key in: pursuit.figures
----------
A result in: tables.solo-blind
----------
A result in: tables.pursuit-later</extracomment>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>archer</source>
        <extracomment>A key in: pursuit.groups
----------
A name in: pursuit.figures
----------
A key in: pursuit.figures</extracomment>
        <translation>Bogenschütze</translation>
    </message>
    <message>
        <source>camp follower</source>
        <extracomment>A name in: pursuit.figures</extracomment>
        <translation>Trossknecht</translation>
    </message>
    <message>
        <source>prisoner</source>
        <extracomment>A name in: pursuit.figures
----------
A key in: pursuit.figures</extracomment>
        <translation>Gefangener</translation>
    </message>
    <message>
        <source>pack animal</source>
        <extracomment>A name in: pursuit.figures
----------
A key in: pursuit.figures</extracomment>
        <translation>Packtier</translation>
    </message>
    <message>
        <source>cart</source>
        <extracomment>A key in: pursuit
----------
A name in: pursuit.figures
----------
A key in: pursuit.figures</extracomment>
        <translation>Karren</translation>
    </message>
    <message>
        <source>horse</source>
        <extracomment>A key in: mini_amw.fallback
----------
A result in: tables.solo-blind
----------
A result in: tables.pursuit-wound</extracomment>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>spear</source>
        <extracomment>A key in: solo.types
----------
A result in: tables.solo-foot
----------
A result in: tables.solo-mixed</extracomment>
        <translation>Speer</translation>
    </message>
    <message>
        <source>bow</source>
        <extracomment>A key in: mini_amw.weapons
----------
A key in: solo.types
----------
A result in: tables.solo-foot
----------
A result in: tables.solo-mixed</extracomment>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>warriors</source>
        <extracomment>A key in: solo.types
----------
A result in: tables.solo-foot
----------
A result in: tables.solo-mixed</extracomment>
        <translation>Krieger</translation>
    </message>
    <message>
        <source>elite cavalry</source>
        <extracomment>A key in: solo.types
----------
A result in: tables.solo-horse</extracomment>
        <translation>Elitereiterei</translation>
    </message>
    <message>
        <source>stays</source>
        <extracomment>A result in: tables.solo-place-one
----------
A result in: tables.solo-place-two</extracomment>
        <translation>bleibt</translation>
    </message>
    <message>
        <source>closes up</source>
        <extracomment>A result in: tables.solo-place-one
----------
A result in: tables.solo-place-two</extracomment>
        <translation>schließt auf</translation>
    </message>
    <message>
        <source>harries</source>
        <extracomment>A result in: tables.solo-place-two</extracomment>
        <translation>stört</translation>
    </message>
    <message>
        <source>can contact</source>
        <extracomment>A modifier in: tables.solo-action</extracomment>
        <translation>erreicht Feind</translation>
    </message>
    <message>
        <source>elite</source>
        <extracomment>A key in: mini_amw.morale
----------
A key in: solo.types
----------
A modifier in: tables.solo-action</extracomment>
        <translation>Elite</translation>
    </message>
    <message>
        <source>outmatched</source>
        <extracomment>A modifier in: tables.solo-action</extracomment>
        <translation>unterlegen</translation>
    </message>
    <message>
        <source>slink</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>Davonschleichen</translation>
    </message>
    <message>
        <source>caution</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>Vorsicht</translation>
    </message>
    <message>
        <source>advance</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>Vorrücken</translation>
    </message>
    <message>
        <source>charge</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>Sturmangriff</translation>
    </message>
    <message>
        <source>fervour</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>Eifer</translation>
    </message>
    <message>
        <source>first</source>
        <extracomment>A modifier in: tables.solo-return</extracomment>
        <translation>erster Wurf</translation>
    </message>
    <message>
        <source>gone</source>
        <extracomment>A modifier in: tables.solo-return
----------
A result in: tables.solo-return</extracomment>
        <translation>fort</translation>
    </message>
    <message>
        <source>destroyed</source>
        <extracomment>A modifier in: tables.solo-return</extracomment>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>blind</source>
        <extracomment>A result in: tables.solo-return</extracomment>
        <translation>Blind</translation>
    </message>
    <message>
        <source>edge</source>
        <extracomment>A result in: tables.solo-return</extracomment>
        <translation>Kante</translation>
    </message>
    <message>
        <source>behind</source>
        <extracomment>A result in: tables.solo-return
----------
A result in: tables.pursuit-edge</extracomment>
        <translation>dahinter</translation>
    </message>
    <message>
        <source>own</source>
        <extracomment>A result in: tables.solo-edge</extracomment>
        <translation>eigene</translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>A result in: tables.solo-edge
----------
A result in: tables.pursuit-edge</extracomment>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>A result in: tables.solo-edge
----------
A result in: tables.pursuit-edge</extracomment>
        <translation>rechts</translation>
    </message>
    <message>
        <source>far</source>
        <extracomment>A result in: tables.solo-edge</extracomment>
        <translation>gegenüber</translation>
    </message>
    <message>
        <source>light</source>
        <extracomment>A key in: mini_amw.armour
----------
A key in: pursuit.groups
----------
A result in: tables.pursuit-first
----------
A result in: tables.pursuit-second
----------
A result in: tables.pursuit-later</extracomment>
        <translation>leicht</translation>
    </message>
    <message>
        <source>heavy</source>
        <extracomment>A key in: field.terrain
----------
A key in: mini_amw.armour
----------
A key in: pursuit.groups
----------
A result in: tables.pursuit-first
----------
A result in: tables.pursuit-second
----------
A result in: tables.pursuit-later</extracomment>
        <translation>schwer</translation>
    </message>
    <message>
        <source>archers</source>
        <extracomment>A key in: pursuit.groups
----------
A result in: tables.pursuit-later</extracomment>
        <translation>Bogenschützen</translation>
    </message>
    <message>
        <source>ahead</source>
        <extracomment>A result in: tables.pursuit-edge</extracomment>
        <translation>vorn</translation>
    </message>
    <message>
        <source>unhurt</source>
        <extracomment>A result in: tables.pursuit-trample</extracomment>
        <translation>unverletzt</translation>
    </message>
    <message>
        <source>leader present</source>
        <extracomment>A modifier in: tables.pursuit-morale
----------
A modifier in: tables.pursuit-melee</extracomment>
        <translation>Anführer dabei</translation>
    </message>
    <message>
        <source>leader slain</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>Anführer gefallen</translation>
    </message>
    <message>
        <source>charging foot</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>greift Fußvolk an</translation>
    </message>
    <message>
        <source>attacked by heavy</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>von schwerer Reiterei angegriffen</translation>
    </message>
    <message>
        <source>attacked by light</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>von leichter Reiterei angegriffen</translation>
    </message>
    <message>
        <source>routing</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>auf der Flucht</translation>
    </message>
    <message>
        <source>soldiers</source>
        <extracomment>A result in: tables.pursuit-morale</extracomment>
        <translation>Soldaten</translation>
    </message>
    <message>
        <source>followers</source>
        <extracomment>A result in: tables.pursuit-morale</extracomment>
        <translation>Trossleute</translation>
    </message>
    <message>
        <source>shield</source>
        <extracomment>A key in: pursuit.figures
----------
A modifier in: tables.pursuit-melee
----------
A modifier in: tables.pursuit-shot-short
----------
A modifier in: tables.pursuit-shot-medium
----------
A modifier in: tables.pursuit-shot-long</extracomment>
        <translation>Schild</translation>
    </message>
    <message>
        <source>armour</source>
        <extracomment>A heading in: mini_amw.armour
----------
A key in: mini_amw.fallback
----------
A key in: pursuit.figures
----------
A modifier in: tables.pursuit-melee
----------
A modifier in: tables.pursuit-shot-short
----------
A modifier in: tables.pursuit-shot-medium
----------
A modifier in: tables.pursuit-shot-long
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>shorter weapon</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>kürzere Waffe</translation>
    </message>
    <message>
        <source>against light</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>gegen leichte Reiterei</translation>
    </message>
    <message>
        <source>against heavy</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>gegen schwere Reiterei</translation>
    </message>
    <message>
        <source>failed morale</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>Moraltest misslungen</translation>
    </message>
    <message>
        <source>further figure</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>weitere Figur</translation>
    </message>
    <message>
        <source>score</source>
        <extracomment>A result in: tables.pursuit-melee</extracomment>
        <translation>Summe</translation>
    </message>
    <message>
        <source>cover</source>
        <extracomment>A modifier in: tables.pursuit-shot-short
----------
A modifier in: tables.pursuit-shot-medium
----------
A modifier in: tables.pursuit-shot-long</extracomment>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>mounted</source>
        <extracomment>A modifier in: tables.pursuit-shot-short
----------
A modifier in: tables.pursuit-shot-medium
----------
A modifier in: tables.pursuit-shot-long
----------
A class of troops in: movement.classes</extracomment>
        <translation>beritten</translation>
    </message>
    <message>
        <source>hit</source>
        <extracomment>A result in: tables.pursuit-shot-short
----------
A result in: tables.pursuit-shot-medium
----------
A result in: tables.pursuit-shot-long
----------
A result in: tables.beast-gun-long
----------
A result in: tables.beast-gun-close
----------
A result in: tables.beast-musket</extracomment>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>miss</source>
        <extracomment>A result in: tables.pursuit-shot-short
----------
A result in: tables.pursuit-shot-medium
----------
A result in: tables.pursuit-shot-long
----------
A result in: tables.beast-gun-long
----------
A result in: tables.beast-gun-close
----------
A result in: tables.beast-musket</extracomment>
        <translation>daneben</translation>
    </message>
    <message>
        <source>rider</source>
        <extracomment>A result in: tables.pursuit-wound</extracomment>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>figures</source>
        <extracomment>A heading in: pursuit.figures
----------
A result in: tables.pursuit-escort</extracomment>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>beasts</source>
        <extracomment>A heading in: beasts
----------
A result in: tables.beast-encounter
----------
A key in: mini_amw.profiles
----------
A key in: rule set</extracomment>
        <translation>Bestien</translation>
    </message>
    <message>
        <source>baseline</source>
        <extracomment>A result in: tables.beast-entry</extracomment>
        <translation>Grundlinie</translation>
    </message>
    <message>
        <source>flank</source>
        <extracomment>A result in: tables.beast-entry</extracomment>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>runs</source>
        <extracomment>A result in: tables.beast-shoot</extracomment>
        <translation>läuft weg</translation>
    </message>
    <message>
        <source>shoots</source>
        <extracomment>A key in: pursuit.figures
----------
A result in: tables.beast-shoot</extracomment>
        <translation>schießt</translation>
    </message>
    <message>
        <source>cowers</source>
        <extracomment>A result in: tables.beast-nerve</extracomment>
        <translation>duckt sich</translation>
    </message>
    <message>
        <source>stands</source>
        <extracomment>A result in: tables.beast-nerve</extracomment>
        <translation>hält stand</translation>
    </message>
    <message>
        <source>shies</source>
        <extracomment>A result in: tables.beast-horses</extracomment>
        <translation>scheuen</translation>
    </message>
    <message>
        <source>approaches</source>
        <extracomment>A result in: tables.beast-horses</extracomment>
        <translation>nähern sich</translation>
    </message>
    <message>
        <source>terrain</source>
        <extracomment>A heading in: terrain
----------
A heading in: field.terrain</extracomment>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>diplomacy</source>
        <extracomment>A heading in: tables.diplomacy</extracomment>
        <translation>Diplomatie</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>A key in: pursuit.figures</extracomment>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>scouting</source>
        <extracomment>A heading in: tables.scouting</extracomment>
        <translation>Aufklärung</translation>
    </message>
    <message>
        <source>battle</source>
        <extracomment>A heading in: battle</extracomment>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>one hit types</source>
        <extracomment>A key in: battle</extracomment>
        <translation>Typen mit einem Treffer</translation>
    </message>
    <message>
        <source>siege</source>
        <extracomment>A heading in: tables.siege</extracomment>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>subsistence</source>
        <extracomment>A heading in: tables.subsistence</extracomment>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>casualty loser</source>
        <extracomment>A heading in: tables.casualty-loser</extracomment>
        <translation>Verluste des Verlierers</translation>
    </message>
    <message>
        <source>casualty winner</source>
        <extracomment>A heading in: tables.casualty-winner</extracomment>
        <translation>Verluste des Siegers</translation>
    </message>
    <message>
        <source>name</source>
        <extracomment>A key in: field.pieces
----------
A key in: mini_amw.weapons
----------
A key in: mini_amw.classes
----------
A key in: solo.types
----------
A key in: pursuit.figures
----------
A key in: rule set
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>troops</source>
        <extracomment>A key in: solo.types
----------
A key in: pursuit.figures
----------
A heading in: troops</extracomment>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>field</source>
        <extracomment>A heading in: field.pieces
----------
A heading in: field.terrain
----------
A heading in: field.regions
----------
A heading in: field</extracomment>
        <translation>Schlachtfeld</translation>
    </message>
    <message>
        <source>procedure</source>
        <extracomment>A key in: field</extracomment>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>mini amw</source>
        <extracomment>A heading in: mini_amw.play
----------
A heading in: mini_amw.armour
----------
A heading in: mini_amw.morale
----------
A heading in: mini_amw.weapons
----------
A heading in: mini_amw.classes
----------
A heading in: mini_amw.fallback
----------
A heading in: mini_amw.profiles</extracomment>
        <translation>Mini-AMW</translation>
    </message>
    <message>
        <source>profiles</source>
        <extracomment>A heading in: mini_amw.profiles</extracomment>
        <translation>Profile</translation>
    </message>
    <message>
        <source>aerial hero</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>fliegender Held</translation>
    </message>
    <message>
        <source>class</source>
        <extracomment>A key in: mini_amw.fallback
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>move mm</source>
        <extracomment>A key in: mini_amw.fallback
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Bewegung, mm</translation>
    </message>
    <message>
        <source>morale</source>
        <extracomment>A heading in: mini_amw.morale
----------
A key in: mini_amw.fallback
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Moral</translation>
    </message>
    <message>
        <source>extra dice</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Zusatzwürfel</translation>
    </message>
    <message>
        <source>traits</source>
        <extracomment>A key in: mini_amw.fallback
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>god</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Gott</translation>
    </message>
    <message>
        <source>dragon</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Drache</translation>
    </message>
    <message>
        <source>hero</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Held</translation>
    </message>
    <message>
        <source>magician</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Magier</translation>
    </message>
    <message>
        <source>weapon</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>shots</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>paladin</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Paladin</translation>
    </message>
    <message>
        <source>behemoth</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Behemoth</translation>
    </message>
    <message>
        <source>airboat</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Luftschiff</translation>
    </message>
    <message>
        <source>cleric</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Kleriker</translation>
    </message>
    <message>
        <source>sneakers</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Schleicher</translation>
    </message>
    <message>
        <source>artillery</source>
        <extracomment>A key in: mini_amw.weapons
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>flyers</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Flieger</translation>
    </message>
    <message>
        <source>riders</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Reiter</translation>
    </message>
    <message>
        <source>knights</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>blades</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Klingen</translation>
    </message>
    <message>
        <source>spears</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>shooters</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>warband</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Kriegerbande</translation>
    </message>
    <message>
        <source>lurkers</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Lauerer</translation>
    </message>
    <message>
        <source>hordes</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Horden</translation>
    </message>
    <message>
        <source>elephants</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Elefanten</translation>
    </message>
    <message>
        <source>ap</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>AP</translation>
    </message>
    <message>
        <source>scythed chariots</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Sichelwagen</translation>
    </message>
    <message>
        <source>pieces</source>
        <extracomment>A heading in: field.pieces</extracomment>
        <translation>Geländestücke</translation>
    </message>
    <message>
        <source>wood</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Wald</translation>
    </message>
    <message>
        <source>going</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Gangbarkeit</translation>
    </message>
    <message>
        <source>length mm</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Länge, mm</translation>
    </message>
    <message>
        <source>width mm</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Breite, mm</translation>
    </message>
    <message>
        <source>marsh</source>
        <extracomment>A key in: field.pieces
----------
A key in: field.terrain</extracomment>
        <translation>Sumpf</translation>
    </message>
    <message>
        <source>steep hill</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>steiler Hügel</translation>
    </message>
    <message>
        <source>hill</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>rough ground</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>unwegsames Gelände</translation>
    </message>
    <message>
        <source>dunes</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>built up area</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Ortschaft</translation>
    </message>
    <message>
        <source>squarish</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>eckig</translation>
    </message>
    <message>
        <source>gentle hill</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>sanfter Hügel</translation>
    </message>
    <message>
        <source>fields</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Äcker</translation>
    </message>
    <message>
        <source>crag</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>pond</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Teich</translation>
    </message>
    <message>
        <source>clear</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>counts</source>
        <extracomment>A key in: field.terrain
----------
A key in: field.regions</extracomment>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>kinds</source>
        <extracomment>A key in: field.terrain
----------
A key in: field.regions</extracomment>
        <translation>Arten</translation>
    </message>
    <message>
        <source>forest</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>Wald</translation>
    </message>
    <message>
        <source>hills</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>desert</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>Wüste</translation>
    </message>
    <message>
        <source>mountains</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>Gebirge</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>regions</source>
        <extracomment>A heading in: field.regions</extracomment>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>extra heavy</source>
        <extracomment>A key in: mini_amw.armour</extracomment>
        <translation>überschwer</translation>
    </message>
    <message>
        <source>medium</source>
        <extracomment>A key in: mini_amw.armour
----------
A key in: pursuit</extracomment>
        <translation>mittel</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>A key in: mini_amw.morale</extracomment>
        <translation>Durchschnitt</translation>
    </message>
    <message>
        <source>levy</source>
        <extracomment>A key in: mini_amw.morale</extracomment>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>weapons</source>
        <extracomment>A heading in: mini_amw.weapons</extracomment>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>range mm</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>Reichweite, mm</translation>
    </message>
    <message>
        <source>hits on</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>trifft ab</translation>
    </message>
    <message>
        <source>longbow</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>Langbogen</translation>
    </message>
    <message>
        <source>save penalty</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>Abzug auf Rüstungswurf</translation>
    </message>
    <message>
        <source>crossbow</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>Armbrust</translation>
    </message>
    <message>
        <source>horse bow</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>Reiterbogen</translation>
    </message>
    <message>
        <source>javelin</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>Wurfspeer</translation>
    </message>
    <message>
        <source>magic</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>Magie</translation>
    </message>
    <message>
        <source>classes</source>
        <extracomment>A heading in: mini_amw.classes</extracomment>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>heavy infantry</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>schweres Fußvolk</translation>
    </message>
    <message>
        <source>dice</source>
        <extracomment>A key in: mini_amw.classes</extracomment>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>column</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: pursuit</extracomment>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>medieval infantry</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>mittelalterliches Fußvolk</translation>
    </message>
    <message>
        <source>heavy archers</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>schwere Bogenschützen</translation>
    </message>
    <message>
        <source>peasants</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>Bauern</translation>
    </message>
    <message>
        <source>light troops</source>
        <extracomment>A key in: mini_amw.classes</extracomment>
        <translation>leichte Truppen</translation>
    </message>
    <message>
        <source>fallback</source>
        <extracomment>A heading in: mini_amw.fallback</extracomment>
        <translation>Ersatzprofil</translation>
    </message>
    <message>
        <source>artillery dice</source>
        <extracomment>A heading in: tables.artillery-dice</extracomment>
        <translation>Artilleriewürfel</translation>
    </message>
    <message>
        <source>mounted knights</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>berittene Ritter</translation>
    </message>
    <message>
        <source>saracen heavy cavalry</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>sarazenische schwere Reiterei</translation>
    </message>
    <message>
        <source>turcopoles</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Turkopolen</translation>
    </message>
    <message>
        <source>foot knights</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>Ritter zu Fuß</translation>
    </message>
    <message>
        <source>shoots until</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>schießt bis</translation>
    </message>
    <message>
        <source>light infantry</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>leichtes Fußvolk</translation>
    </message>
    <message>
        <source>solo</source>
        <extracomment>A heading in: solo
----------
A heading in: solo.types
----------
A key in: rule set</extracomment>
        <translation>Solo</translation>
    </message>
    <message>
        <source>elite troops</source>
        <extracomment>A key in: solo</extracomment>
        <translation>Elitetruppen</translation>
    </message>
    <message>
        <source>types</source>
        <extracomment>A heading in: solo.types</extracomment>
        <translation>Typen</translation>
    </message>
    <message>
        <source>missile</source>
        <extracomment>A key in: solo.types</extracomment>
        <translation>Fernkampf</translation>
    </message>
    <message>
        <source>pursuit</source>
        <extracomment>A heading in: pursuit
----------
A heading in: pursuit.groups
----------
A heading in: pursuit.figures
----------
A key in: rule set</extracomment>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>ranges</source>
        <extracomment>A key in: pursuit</extracomment>
        <translation>Distanzen</translation>
    </message>
    <message>
        <source>short</source>
        <extracomment>A key in: pursuit</extracomment>
        <translation>kurz</translation>
    </message>
    <message>
        <source>long</source>
        <extracomment>A key in: pursuit</extracomment>
        <translation>lang</translation>
    </message>
    <message>
        <source>baggage</source>
        <extracomment>A key in: pursuit</extracomment>
        <translation>Tross</translation>
    </message>
    <message>
        <source>follower</source>
        <extracomment>A key in: pursuit
----------
A key in: pursuit.figures</extracomment>
        <translation>Trossknecht</translation>
    </message>
    <message>
        <source>groups</source>
        <extracomment>A heading in: pursuit.groups</extracomment>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>on foot</source>
        <extracomment>A key in: pursuit.figures</extracomment>
        <translation>zu Fuß</translation>
    </message>
    <message>
        <source>horse hits</source>
        <extracomment>A key in: pursuit.figures</extracomment>
        <translation>Treffer des Pferdes</translation>
    </message>
    <message>
        <source>knight</source>
        <extracomment>A key in: pursuit.figures</extracomment>
        <translation>Ritter</translation>
    </message>
    <message>
        <source>terrains</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>Geländearten</translation>
    </message>
    <message>
        <source>gun slowing</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>Tempoverlust durch Geschütze</translation>
    </message>
    <message>
        <source>musket slowing</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>Tempoverlust durch Musketen</translation>
    </message>
    <message>
        <source>guns</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>muskets</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>Musketen</translation>
    </message>
    <message>
        <source>cavalry</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>Reiterei</translation>
    </message>
    <message>
        <source>solo blind</source>
        <extracomment>A heading in: tables.solo-blind</extracomment>
        <translation>Solo: Blind</translation>
    </message>
    <message>
        <source>solo foot</source>
        <extracomment>A heading in: tables.solo-foot</extracomment>
        <translation>Solo: Fußvolk</translation>
    </message>
    <message>
        <source>solo mixed</source>
        <extracomment>A heading in: tables.solo-mixed</extracomment>
        <translation>Solo: gemischt</translation>
    </message>
    <message>
        <source>solo horse</source>
        <extracomment>A heading in: tables.solo-horse</extracomment>
        <translation>Solo: Reiterei</translation>
    </message>
    <message>
        <source>solo place one</source>
        <extracomment>A heading in: tables.solo-place-one</extracomment>
        <translation>Solo: Platz einer Einheit</translation>
    </message>
    <message>
        <source>solo place two</source>
        <extracomment>A heading in: tables.solo-place-two</extracomment>
        <translation>Solo: Platz von zweien</translation>
    </message>
    <message>
        <source>solo action</source>
        <extracomment>A heading in: tables.solo-action</extracomment>
        <translation>Solo: Aktion</translation>
    </message>
    <message>
        <source>solo return</source>
        <extracomment>A heading in: tables.solo-return</extracomment>
        <translation>Solo: Rückkehr</translation>
    </message>
    <message>
        <source>solo edge</source>
        <extracomment>A heading in: tables.solo-edge</extracomment>
        <translation>Solo: Kante</translation>
    </message>
    <message>
        <source>pursuit first</source>
        <extracomment>A heading in: tables.pursuit-first</extracomment>
        <translation>Verfolgung: erste Gruppe</translation>
    </message>
    <message>
        <source>pursuit second</source>
        <extracomment>A heading in: tables.pursuit-second</extracomment>
        <translation>Verfolgung: zweite Gruppe</translation>
    </message>
    <message>
        <source>pursuit later</source>
        <extracomment>A heading in: tables.pursuit-later</extracomment>
        <translation>Verfolgung: spätere Gruppen</translation>
    </message>
    <message>
        <source>pursuit edge</source>
        <extracomment>A heading in: tables.pursuit-edge</extracomment>
        <translation>Verfolgung: Kante</translation>
    </message>
    <message>
        <source>pursuit trample</source>
        <extracomment>A heading in: tables.pursuit-trample</extracomment>
        <translation>Verfolgung: Überreiten</translation>
    </message>
    <message>
        <source>pursuit morale</source>
        <extracomment>A heading in: tables.pursuit-morale</extracomment>
        <translation>Verfolgung: Moral</translation>
    </message>
    <message>
        <source>pursuit melee</source>
        <extracomment>A heading in: tables.pursuit-melee</extracomment>
        <translation>Verfolgung: Nahkampf</translation>
    </message>
    <message>
        <source>pursuit shot short</source>
        <extracomment>A heading in: tables.pursuit-shot-short</extracomment>
        <translation>Verfolgung: Schuss, kurz</translation>
    </message>
    <message>
        <source>pursuit shot medium</source>
        <extracomment>A heading in: tables.pursuit-shot-medium</extracomment>
        <translation>Verfolgung: Schuss, mittel</translation>
    </message>
    <message>
        <source>pursuit shot long</source>
        <extracomment>A heading in: tables.pursuit-shot-long</extracomment>
        <translation>Verfolgung: Schuss, lang</translation>
    </message>
    <message>
        <source>pursuit wound</source>
        <extracomment>A heading in: tables.pursuit-wound</extracomment>
        <translation>Verfolgung: Wunde</translation>
    </message>
    <message>
        <source>pursuit escort</source>
        <extracomment>A heading in: tables.pursuit-escort</extracomment>
        <translation>Verfolgung: Eskorte</translation>
    </message>
    <message>
        <source>beast encounter</source>
        <extracomment>A heading in: tables.beast-encounter</extracomment>
        <translation>Bestien: Begegnung</translation>
    </message>
    <message>
        <source>beast entry</source>
        <extracomment>A heading in: tables.beast-entry</extracomment>
        <translation>Bestien: Auftritt</translation>
    </message>
    <message>
        <source>beast shoot</source>
        <extracomment>A heading in: tables.beast-shoot</extracomment>
        <translation>Bestien: Schießen</translation>
    </message>
    <message>
        <source>beast nerve</source>
        <extracomment>A heading in: tables.beast-nerve</extracomment>
        <translation>Bestien: Nerven</translation>
    </message>
    <message>
        <source>beast horses</source>
        <extracomment>A heading in: tables.beast-horses</extracomment>
        <translation>Bestien: Pferde</translation>
    </message>
    <message>
        <source>beast gun long</source>
        <extracomment>A heading in: tables.beast-gun-long</extracomment>
        <translation>Bestien: Geschütz, lang</translation>
    </message>
    <message>
        <source>beast gun close</source>
        <extracomment>A heading in: tables.beast-gun-close</extracomment>
        <translation>Bestien: Geschütz, kurz</translation>
    </message>
    <message>
        <source>beast musket</source>
        <extracomment>A heading in: tables.beast-musket</extracomment>
        <translation>Bestien: Muskete</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Mauern</translation>
    </message>
    <message>
        <source>never lead</source>
        <extracomment>A key in: battle</extracomment>
        <translation>führen nie</translation>
    </message>
    <message>
        <source>Ridge</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Höhenrücken</translation>
    </message>
    <message>
        <source>ridge</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Höhenrücken</translation>
    </message>
    <message>
        <source>held</source>
        <extracomment>A key in: field.terrain
----------
A key in: field.regions</extracomment>
        <translation>gehalten</translation>
    </message>
    <message>
        <source>play</source>
        <extracomment>A heading in: mini_amw.play</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>ground</source>
        <extracomment>A key in: mini_amw.play</extracomment>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>rocks</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>Belt of trees</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Waldstreifen</translation>
    </message>
    <message>
        <source>belt of trees</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Waldstreifen</translation>
    </message>
    <message>
        <source>Bog</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Morast</translation>
    </message>
    <message>
        <source>bog</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>Morast</translation>
    </message>
    <message>
        <source>club battle</source>
        <extracomment>A heading in: tables.club-battle</extracomment>
        <translation>Schlacht nach eigenen Regeln</translation>
    </message>
    <message>
        <source>musket</source>
        <extracomment>A name in: rule set</extracomment>
        <translation>Muskete</translation>
    </message>
    <message>
        <source>Line infantry</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Linieninfanterie</translation>
    </message>
    <message>
        <source>Militia</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Miliz</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Grenadiere</translation>
    </message>
    <message>
        <source>Guards</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Hussars</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Husaren</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Dragoner</translation>
    </message>
    <message>
        <source>Cuirassiers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Kürassiere</translation>
    </message>
    <message>
        <source>Foot artillery</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Fußartillerie</translation>
    </message>
    <message>
        <source>Horse artillery</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Reitende Artillerie</translation>
    </message>
    <message>
        <source>brigade/brigades</source>
        <extracomment>A word in: words</extracomment>
        <translation>Brigade/Brigaden</translation>
    </message>
    <message>
        <source>ambassador/ambassadors</source>
        <extracomment>A word in: words</extracomment>
        <translation>Botschafter/Botschafter</translation>
    </message>
    <message>
        <source>marshal/marshals</source>
        <extracomment>A word in: words</extracomment>
        <translation>Marschall/Marschälle</translation>
    </message>
    <message>
        <source>skirmishers</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>Plänkler</translation>
    </message>
    <message>
        <source>wheeled</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>Fuhrwerk</translation>
    </message>
    <message>
        <source>system</source>
        <extracomment>A key in: battle</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Our horse-and-musket rules</source>
        <extracomment>A name in: systems.mine</extracomment>
        <translation>Unsere Regeln für die Musketenzeit</translation>
    </message>
    <message>
        <source>warbands</source>
        <extracomment>A name in: rule set</extracomment>
        <translation>Kriegerbanden</translation>
    </message>
    <message>
        <source>Rabble</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Pöbel</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Speerträger</translation>
    </message>
    <message>
        <source>Bowmen</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Bogner</translation>
    </message>
    <message>
        <source>Rangers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Waldläufer</translation>
    </message>
    <message>
        <source>Clansmen</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Clankrieger</translation>
    </message>
    <message>
        <source>Fenmen</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Moorleute</translation>
    </message>
    <message>
        <source>Outriders</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Vorreiter</translation>
    </message>
    <message>
        <source>War machines</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Kriegsmaschinen</translation>
    </message>
    <message>
        <source>Gryphons</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Zauberer</translation>
    </message>
    <message>
        <source>Thaw</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Tauwetter</translation>
    </message>
    <message>
        <source>Sowing</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Aussaat</translation>
    </message>
    <message>
        <source>High summer</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Hochsommer</translation>
    </message>
    <message>
        <source>Harvest</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Ernte</translation>
    </message>
    <message>
        <source>Snow</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Schnee</translation>
    </message>
    <message>
        <source>warrior/warriors</source>
        <extracomment>A word in: words</extracomment>
        <translation>Krieger/Krieger</translation>
    </message>
    <message>
        <source>regiment/regiments</source>
        <extracomment>A word in: words</extracomment>
        <translation>Schar/Scharen</translation>
    </message>
    <message>
        <source>pts</source>
        <extracomment>A word in: words</extracomment>
        <translation>Pkt</translation>
    </message>
    <message>
        <source>tribute</source>
        <extracomment>A word in: words</extracomment>
        <translation>Tribut</translation>
    </message>
    <message>
        <source>herald/heralds</source>
        <extracomment>A word in: words</extracomment>
        <translation>Herold/Herolde</translation>
    </message>
    <message>
        <source>warlord/warlords</source>
        <extracomment>A word in: words</extracomment>
        <translation>Heerführer/Heerführer</translation>
    </message>
    <message>
        <source>woodland</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>Waldläufer</translation>
    </message>
    <message>
        <source>highland</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>Hochland</translation>
    </message>
    <message>
        <source>wetland</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>Moor</translation>
    </message>
    <message>
        <source>Our fantasy battle rules</source>
        <extracomment>A name in: systems.mine</extracomment>
        <translation>Unsere Fantasy-Schlachtregeln</translation>
    </message>
    <message>
        <source>storm</source>
        <extracomment>A heading in: tables.storm</extracomment>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>wrecks</source>
        <extracomment>A result in: tables.storm</extracomment>
        <translation>Schiffbruch</translation>
    </message>
    <message>
        <source>calm</source>
        <extracomment>A result in: tables.storm</extracomment>
        <translation>ruhig</translation>
    </message>
    <message>
        <source>Portents</source>
        <extracomment>A name in: events</extracomment>
        <translation>Vorzeichen</translation>
    </message>
    <message>
        <source>Camp fever breaks out.</source>
        <extracomment>What happens in: events</extracomment>
        <translation>Im Lager bricht Fieber aus.</translation>
    </message>
    <message>
        <source>A will-o&apos;-the-wisp leads the guides astray.</source>
        <extracomment>What happens in: events</extracomment>
        <translation>Ein Irrlicht führt die Führer in die Irre.</translation>
    </message>
    <message>
        <source>A comet hangs over the camp for three nights.</source>
        <extracomment>What happens in: events</extracomment>
        <translation>Drei Nächte lang steht ein Komet über dem Lager.</translation>
    </message>
    <message>
        <source>gold</source>
        <extracomment>A name in: ledgers</extracomment>
        <translation>Gold</translation>
    </message>
    <message>
        <source>prestige</source>
        <extracomment>A name in: ledgers</extracomment>
        <translation>Ansehen</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>There is no language “%1”. The choices are: %2.</source>
        <translation>Es gibt keine Sprache „%1“. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meintest du %1?</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>There is none to choose from.</source>
        <translation>Es steht nichts zur Wahl.</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>“%1” could mean %2. Write the name in full.</source>
        <translation>„%1“ könnte %2 bedeuten. Schreibe den Namen aus.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The name “%1…” is longer than %2 characters.</source>
        <translation>Der Name „%1…“ ist länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>A name cannot hold control characters. Type it again.</source>
        <translation>Ein Name darf keine Steuerzeichen enthalten. Gib ihn neu ein.</translation>
    </message>
    <message>
        <source>“%1” is not an e-mail address. Write one as in name@example.org.</source>
        <translation>„%1“ ist keine E-Mail-Adresse. Schreibe sie wie name@example.org.</translation>
    </message>
    <message>
        <source>%1 is a campaign, and is never overwritten. Choose another name.</source>
        <translation>%1 ist eine Kampagne und wird nie überschrieben. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is not plain text. Save it as a text file and try again.</source>
        <translation>%1 ist kein reiner Text. Speichere den Inhalt als Textdatei und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 KiB.</source>
        <translation>%1 ist größer als die erlaubten %2 KiB.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) in place of curly ones.</source>
        <translation>Verwende gerade Anführungszeichen (&quot;) statt typografischer.</translation>
    </message>
    <message>
        <source>Put hex numbers in quotes, as in &quot;0203&quot;.</source>
        <translation>Setze Feldnummern in Anführungszeichen, etwa &quot;0203&quot;.</translation>
    </message>
    <message>
        <source>Write numbers without separators, as in 1200.</source>
        <translation>Schreibe Zahlen ohne Trennzeichen, etwa 1200.</translation>
    </message>
    <message>
        <source>Put text in quotes, and write true and false in lower case.</source>
        <translation>Setze Text in Anführungszeichen und schreibe true und false klein.</translation>
    </message>
    <message>
        <source>Write / in paths, or \\ for a backslash.</source>
        <translation>Schreibe / in Pfaden oder \\ für einen Backslash.</translation>
    </message>
    <message>
        <source>Check the quotes, commas and brackets on this line and the one before.</source>
        <translation>Prüfe die Anführungszeichen, Kommas und Klammern in dieser Zeile und der davor.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). %2</source>
        <translation>Das ist kein gültiges TOML (%1). %2</translation>
    </message>
    <message>
        <source>The key “%1” is missing. Add it.</source>
        <translation>Der Schlüssel „%1“ fehlt. Ergänze ihn.</translation>
    </message>
    <message>
        <source>This “%1” lacks the key “%2”. Add it.</source>
        <translation>In diesem „%1“ fehlt der Schlüssel „%2“. Ergänze ihn.</translation>
    </message>
    <message>
        <source>Unknown key “%1”. %2</source>
        <translation>Unbekannter Schlüssel „%1“. %2</translation>
    </message>
    <message>
        <source>“%1” must be a table of keys and values.</source>
        <translation>„%1“ muss eine Tabelle aus Schlüsseln und Werten sein.</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>„%1“ muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, without a point or separators.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, ohne Punkt oder Trennzeichen.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>„%1“ ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>The %1 roll uses a D%2, which cannot show %3.</source>
        <translation>Der Wurf „%1“ verwendet einen W%2, der keine %3 zeigen kann.</translation>
    </message>
    <message>
        <source>The map has no hex that can be entered. Paint some land.</source>
        <translation>Die Karte hat kein Feld, das sich betreten lässt. Male etwas Land.</translation>
    </message>
    <message>
        <source>It takes players of at least two sides. Add players.</source>
        <translation>Es braucht Spieler von mindestens zwei Seiten. Füge Spieler hinzu.</translation>
    </message>
    <message>
        <source>No players on the side: %1.</source>
        <translation>Seite ohne Spieler: %1.</translation>
    </message>
    <message>
        <source>No army yet: %1.</source>
        <translation>Noch keine Armee: %1.</translation>
    </message>
    <message>
        <source>No settlement to recruit from: %1.</source>
        <translation>Keine Siedlung zum Rekrutieren: %1.</translation>
    </message>
    <message>
        <source>No settlement has a recruitment value, so nobody can win (V1). Add settlements.</source>
        <translation>Keine Siedlung hat einen Rekrutierungswert, also kann niemand siegen (V1). Füge Siedlungen hinzu.</translation>
    </message>
    <message>
        <source>Out of their commander&apos;s range, so they take no orders (C1): %1.</source>
        <translation>Außer Reichweite ihres Feldherrn und daher nicht zu befehligen (C1): %1.</translation>
    </message>
    <message>
        <source>Cut off from the main body of land (M2): %1.</source>
        <translation>Von der Hauptlandmasse abgeschnitten (M2): %1.</translation>
    </message>
    <message>
        <source>A generated map has from %1 to %2 columns, and from %1 to %2 rows.</source>
        <translation>Eine erzeugte Karte hat %1 bis %2 Spalten und %1 bis %2 Zeilen.</translation>
    </message>
    <message>
        <source>A generated campaign has from 1 to %1 players.</source>
        <translation>Eine erzeugte Kampagne hat 1 bis %1 Spieler.</translation>
    </message>
    <message>
        <source>%1 players need a map of at least %2 hexes.</source>
        <translation>%1 Spieler brauchen eine Karte mit mindestens %2 Feldern.</translation>
    </message>
    <message>
        <source>The players may have from 1 to %1 armies in all.</source>
        <translation>Die Spieler dürfen zusammen 1 bis %1 Armeen haben.</translation>
    </message>
    <message>
        <source>With this rule set&apos;s terrain, too little of a generated map can be crossed.</source>
        <translation>Mit dem Gelände dieses Regelwerks ist zu wenig von einer erzeugten Karte passierbar.</translation>
    </message>
    <message>
        <source>A campaign may have at most %1 players.</source>
        <translation>Eine Kampagne darf höchstens %1 Spieler haben.</translation>
    </message>
    <message>
        <source>The map uses the terrain “%1”, so the rules must keep it. Paint over it first.</source>
        <translation>Die Karte verwendet das Gelände „%1“, also müssen die Regeln es behalten. Übermale es zuerst.</translation>
    </message>
    <message>
        <source>Something stands in hex %1, so %2 cannot become impassable.</source>
        <translation>In Feld %1 steht etwas, daher kann %2 nicht unpassierbar werden.</translation>
    </message>
    <message>
        <source>These rules do not fit the campaign: %1</source>
        <translation>Diese Regeln passen nicht zur Kampagne: %1</translation>
    </message>
    <message>
        <source>The map has too little land for %1 players.</source>
        <translation>Die Karte hat zu wenig Land für %1 Spieler.</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Übersprungen: %1.</translation>
    </message>
    <message>
        <source>Skipped: %1 (×%2).</source>
        <translation>Übersprungen: %1 (×%2).</translation>
    </message>
    <message>
        <source>The file&apos;s (%1, %2) is the first hex here.</source>
        <translation>Die Position (%1, %2) der Datei ist hier das erste Feld.</translation>
    </message>
    <message>
        <source>%1 (×%2) is no known terrain: left as what lies under it, or %3.</source>
        <translation>%1 (×%2) ist kein bekanntes Gelände: Es gilt, was darunter liegt, sonst %3.</translation>
    </message>
    <message>
        <source>%1 (×%2) is taken as %3.</source>
        <translation>%1 (×%2) wird als %3 übernommen.</translation>
    </message>
    <message>
        <source>a path that is neither road nor river, “%1”</source>
        <translation>ein Pfad, der weder Straße noch Fluss ist, „%1“</translation>
    </message>
    <message>
        <source>A map&apos;s roads and rivers may be at most %1 hexes long in all.</source>
        <translation>Die Straßen und Flüsse einer Karte dürfen zusammen höchstens %1 Felder lang sein.</translation>
    </message>
    <message>
        <source>the part of a road or river that is off the map</source>
        <translation>der Teil einer Straße oder eines Flusses außerhalb der Karte</translation>
    </message>
    <message>
        <source>Settlements: %1, with a guessed value of %2 for a town and %3 for a fortification.</source>
        <translation>Siedlungen: %1, mit einem geschätzten Wert von %2 für eine Stadt und %3 für eine Festung.</translation>
    </message>
    <message>
        <source>Labels that only the GM sees, for what the file hides: %1.</source>
        <translation>Beschriftungen nur für den Spielleiter, für das, was die Datei verbirgt: %1.</translation>
    </message>
    <message>
        <source>a label or feature off the map</source>
        <translation>eine Beschriftung oder ein Objekt außerhalb der Karte</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>Tile %1, “%2”</source>
        <translation>Kachel %1, „%2“</translation>
    </message>
    <message>
        <source>Write “%1” as SOURCE=TERRAIN, as in jungle=forest or 7=hills.</source>
        <translation>Schreibe „%1“ als SOURCE=TERRAIN, etwa jungle=forest oder 7=hills.</translation>
    </message>
    <message>
        <source>There is no terrain “%1”.</source>
        <translation>Es gibt kein Gelände „%1“.</translation>
    </message>
    <message>
        <source>The map has no tile “%1”. %2</source>
        <translation>Die Karte hat keine Kachel „%1“. %2</translation>
    </message>
    <message>
        <source>A map has from 1 to %1 columns, and from 1 to %1 rows.</source>
        <translation>Eine Karte hat 1 bis %1 Spalten und 1 bis %1 Zeilen.</translation>
    </message>
    <message>
        <source>The map has no hex at %1.</source>
        <translation>Die Karte hat bei %1 kein Feld.</translation>
    </message>
    <message>
        <source>Choose another hex.</source>
        <translation>Wähle ein anderes Feld.</translation>
    </message>
    <message>
        <source>Choose another hex: the nearest is %1.</source>
        <translation>Wähle ein anderes Feld: Das nächste ist %1.</translation>
    </message>
    <message>
        <source>Hex %1 is %2, where nothing can stand. %3</source>
        <translation>Feld %1 ist %2; dort kann nichts stehen. %3</translation>
    </message>
    <message>
        <source>Write a colour as in &quot;#aabb99&quot;.</source>
        <translation>Schreibe eine Farbe wie &quot;#aabb99&quot;.</translation>
    </message>
    <message>
        <source>There is already a side called %1. Choose another name.</source>
        <translation>Es gibt schon eine Seite namens %1. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>A campaign may have at most %1 sides.</source>
        <translation>Eine Kampagne darf höchstens %1 Seiten haben.</translation>
    </message>
    <message>
        <source>There is already a player called %1. Choose another name.</source>
        <translation>Es gibt schon einen Spieler namens %1. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is an independent, a side of one. Name another side.</source>
        <translation>%1 ist unabhängig, eine Seite für sich. Nenne eine andere Seite.</translation>
    </message>
    <message>
        <source>A recruitment value is from 0 to %1.</source>
        <translation>Ein Rekrutierungswert liegt zwischen 0 und %1.</translation>
    </message>
    <message>
        <source>A campaign may have at most %1 settlements.</source>
        <translation>Eine Kampagne darf höchstens %1 Siedlungen haben.</translation>
    </message>
    <message>
        <source>There is already a settlement called %1. Choose another name.</source>
        <translation>Es gibt schon eine Siedlung namens %1. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is in that hex already. A hex holds one settlement.</source>
        <translation>In diesem Feld liegt schon %1. Ein Feld fasst nur eine Siedlung.</translation>
    </message>
    <message>
        <source>“%1” is empty. Fill it in.</source>
        <translation>„%1“ ist leer. Trage etwas ein.</translation>
    </message>
    <message>
        <source>Hex %1 may be %2 with its last zero lost. Format the column as text, and write %2 or %3.</source>
        <translation>Feld %1 könnte %2 sein, dem die letzte Null fehlt. Formatiere die Spalte als Text und schreibe %2 oder %3.</translation>
    </message>
    <message>
        <source>There is no hex or settlement “%1”.</source>
        <translation>Es gibt kein Feld und keine Siedlung „%1“.</translation>
    </message>
    <message>
        <source>An earlier row puts %1 in hex %2. Use that hex, or another army&apos;s name.</source>
        <translation>Eine frühere Zeile stellt %1 in Feld %2. Verwende dieses Feld oder einen anderen Armeenamen.</translation>
    </message>
    <message>
        <source>Two units are called %1. Rename one.</source>
        <translation>Zwei Einheiten heißen %1. Benenne eine um.</translation>
    </message>
    <message>
        <source>An army may have at most %1 units.</source>
        <translation>Eine Armee darf höchstens %1 Einheiten haben.</translation>
    </message>
    <message>
        <source>“player” is empty. Name a player, or write “neutral”.</source>
        <translation>„player“ ist leer. Nenne einen Spieler oder schreibe „neutral“.</translation>
    </message>
    <message>
        <source>There is already an army called %1. Choose another name.</source>
        <translation>Es gibt schon eine Armee namens %1. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>A campaign may start with at most %1 armies.</source>
        <translation>Eine Kampagne darf mit höchstens %1 Armeen beginnen.</translation>
    </message>
    <message>
        <source>There is no kind “%1”.</source>
        <translation>Es gibt keine Art „%1“.</translation>
    </message>
    <message>
        <source>There is no player or neutral “%1”.</source>
        <translation>Es gibt keinen Spieler oder Neutralen „%1“.</translation>
    </message>
    <message>
        <source>The rows after that were not looked at.</source>
        <translation>Die Zeilen danach wurden nicht geprüft.</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>There may be at most %1 of “%2”.</source>
        <translation>Von „%2“ darf es höchstens %1 geben.</translation>
    </message>
    <message>
        <source>The name “%1” is used already, on line %2. Choose another.</source>
        <translation>Der Name „%1“ ist schon vergeben, in Zeile %2. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>Only an independent has its own “%1”. Move it to the [[side]].</source>
        <translation>Nur ein Unabhängiger hat ein eigenes „%1“. Verschiebe es nach [[side]].</translation>
    </message>
    <message>
        <source>%1 is an independent, a side of one. Add a [[side]] for the two.</source>
        <translation>%1 ist unabhängig, eine Seite für sich. Lege für die beiden eine [[side]] an.</translation>
    </message>
    <message>
        <source>An army needs either an “owner” or “neutral = true”, and not both.</source>
        <translation>Eine Armee braucht entweder „owner“ oder „neutral = true“, nicht beides.</translation>
    </message>
    <message>
        <source>The army %1 has no “units”. Give it at least one.</source>
        <translation>Die Armee %1 hat keine „units“. Gib ihr mindestens eine Einheit.</translation>
    </message>
    <message>
        <source>“%1” is neither a bundled rule set nor a file beside the scenario. %2</source>
        <translation>„%1“ ist weder ein mitgeliefertes Regelwerk noch eine Datei neben dem Szenario. %2</translation>
    </message>
    <message>
        <source>There is no scenario file “%1”. Check the path, or name a bundled campaign: %2.</source>
        <translation>Es gibt keine Szenariodatei „%1“. Prüfe den Pfad oder nenne eine mitgelieferte Kampagne: %2.</translation>
    </message>
    <message>
        <source>A road or river leaves the map at %1.</source>
        <translation>Eine Straße oder ein Fluss verlässt die Karte bei %1.</translation>
    </message>
    <message>
        <source>The terrain is empty. Write a row of letters for each row of hexes.</source>
        <translation>Das Gelände ist leer. Schreibe für jede Felderzeile eine Zeile mit Zeichen.</translation>
    </message>
    <message>
        <source>A map may have at most %1 columns and %1 rows.</source>
        <translation>Eine Karte darf höchstens %1 Spalten und %1 Zeilen haben.</translation>
    </message>
    <message>
        <source>Row %1 of the terrain has %2 hexes, and the first has %3. Fill it out, with - for no hex.</source>
        <translation>Zeile %1 des Geländes hat %2 Felder, die erste aber %3. Fülle sie auf, mit - für kein Feld.</translation>
    </message>
    <message>
        <source>Unknown terrain letter “%1” in row %2, column %3. The letters are: %4, and - for no hex.</source>
        <translation>Unbekanntes Geländezeichen „%1“ in Zeile %2, Spalte %3. Die Zeichen sind: %4 und - für kein Feld.</translation>
    </message>
    <message>
        <source>Hex %1 does not touch %2. List every hex on the way.</source>
        <translation>Feld %1 grenzt nicht an %2. Nenne jedes Feld auf dem Weg.</translation>
    </message>
    <message>
        <source>Write two or more hexes joined by hyphens, as in &quot;0203-0303&quot;.</source>
        <translation>Schreibe zwei oder mehr Felder mit Bindestrichen verbunden, etwa &quot;0203-0303&quot;.</translation>
    </message>
    <message>
        <source>Write each hexside as the two hexes that share it, as in &quot;0203/0303 0203/0304&quot;.</source>
        <translation>Schreibe jeden Feldrand als die beiden Felder, die ihn teilen, etwa &quot;0203/0303 0203/0304&quot;.</translation>
    </message>
    <message>
        <source>The map has no hexes.</source>
        <translation>Die Karte hat keine Felder.</translation>
    </message>
    <message>
        <source>A map may have at most %1 regions.</source>
        <translation>Eine Karte darf höchstens %1 Regionen haben.</translation>
    </message>
    <message>
        <source>That hex has a label already. Join the two texts.</source>
        <translation>Dieses Feld hat schon eine Beschriftung. Fasse die beiden Texte zusammen.</translation>
    </message>
    <message>
        <source>There is no picture “%1” beside the scenario.</source>
        <translation>Neben dem Szenario liegt kein Bild „%1“.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a PNG or JPEG picture.</source>
        <translation>%1 lässt sich nicht als PNG- oder JPEG-Bild lesen.</translation>
    </message>
    <message>
        <source>%1 (is it “%2”?)</source>
        <translation>%1 (ist es „%2“?)</translation>
    </message>
    <message>
        <source>%1 has two columns headed “%2”. Remove or rename one.</source>
        <translation>%1 hat zwei Spalten mit der Überschrift „%2“. Entferne eine oder benenne sie um.</translation>
    </message>
    <message>
        <source>%1 needs a header row with the columns %2. Missing: %3.</source>
        <translation>%1 braucht eine Kopfzeile mit den Spalten %2. Es fehlt: %3.</translation>
    </message>
    <message>
        <source>Columns ignored: %1.</source>
        <translation>Ignorierte Spalten: %1.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows.</source>
        <translation>%1 hat mehr als die erlaubten %2 Zeilen.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Ein Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes round a value that holds “%1”.</source>
        <translation>Die Zeile hat mehr Zellen als die Kopfzeile. Setze einen Wert, der „%1“ enthält, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation>%1 hat keine Zeilen unter der Kopfzeile.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, not “%4”.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein, nicht „%4“.</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. The nearest that is allowed is %3.</source>
        <translation>„%1“ kann nicht %2 sein. Der nächste erlaubte Wert ist %3.</translation>
    </message>
    <message>
        <source>It gives no size for the map.</source>
        <translation>Die Datei nennt keine Größe für die Karte.</translation>
    </message>
    <message>
        <source>A map may use at most %1 kinds of tile.</source>
        <translation>Eine Karte darf höchstens %1 Kachelarten verwenden.</translation>
    </message>
    <message>
        <source>A map may have at most %1 tiles in all its layers.</source>
        <translation>Eine Karte darf in all ihren Ebenen höchstens %1 Kacheln haben.</translation>
    </message>
    <message>
        <source>A map may have at most %1 labels and features.</source>
        <translation>Eine Karte darf höchstens %1 Beschriftungen und Objekte haben.</translation>
    </message>
    <message>
        <source>%1 is a picture. To play on it, choose File › New campaign in the window.</source>
        <translation>%1 ist ein Bild. Um darauf zu spielen, wähle im Fenster Datei › Neue Kampagne.</translation>
    </message>
    <message>
        <source>%1 holds no hexes. Text Mapper, Worldographer and Tiled maps can be imported.</source>
        <translation>%1 enthält keine Hexfelder. Importieren lassen sich Karten aus Text Mapper, Worldographer und Tiled.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1”: other files are never fetched</source>
        <translation>„%1“: Andere Dateien werden nie nachgeladen</translation>
    </message>
    <message>
        <source>line %1, which is no hex, path or style: %2</source>
        <translation>Zeile %1, die weder Feld noch Pfad noch Stil ist: %2</translation>
    </message>
    <message>
        <source>labels of paths</source>
        <translation>Beschriftungen von Pfaden</translation>
    </message>
    <message>
        <source>lines for other levels</source>
        <translation>Zeilen für andere Ebenen</translation>
    </message>
    <message>
        <source>“%1” is not a tile id.</source>
        <translation>„%1“ ist keine Kachel-ID.</translation>
    </message>
    <message>
        <source>The layer “%1” holds %2 tiles where its size calls for %3.</source>
        <translation>Die Ebene „%1“ enthält %2 Kacheln, ihre Größe verlangt aber %3.</translation>
    </message>
    <message>
        <source>It is not a hexagonal Tiled map. In Tiled, the map&apos;s orientation must be Hexagonal.</source>
        <translation>Das ist keine hexagonale Tiled-Karte. In Tiled muss die Ausrichtung der Karte Hexagonal sein.</translation>
    </message>
    <message>
        <source>A map may have at most %1 tilesets.</source>
        <translation>Eine Karte darf höchstens %1 Kachelsätze haben.</translation>
    </message>
    <message>
        <source>the tileset “%1”, which cannot be read, so its tiles go by their ids</source>
        <translation>der Kachelsatz „%1“, der sich nicht lesen lässt, sodass seine Kacheln nach ihren IDs heißen</translation>
    </message>
    <message>
        <source>the hidden or image layer “%1”</source>
        <translation>die verborgene Ebene oder Bildebene „%1“</translation>
    </message>
    <message>
        <source>A map may have at most %1 cells in all its layers.</source>
        <translation>Eine Karte darf in all ihren Ebenen höchstens %1 Zellen haben.</translation>
    </message>
    <message>
        <source>objects without a name</source>
        <translation>Objekte ohne Namen</translation>
    </message>
    <message>
        <source>The layers are nested too deeply.</source>
        <translation>Die Ebenen sind zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>A map declares no entities.</source>
        <translation>Eine Karte darf keine Entitäten deklarieren.</translation>
    </message>
    <message>
        <source>The rule set has no “%1”.</source>
        <translation>Das Regelwerk hat kein „%1“.</translation>
    </message>
    <message>
        <source>“%1” is no value for %2. Put text in quotes, and a list in brackets.</source>
        <translation>„%1“ ist kein Wert für %2. Setze Text in Anführungszeichen und eine Liste in eckige Klammern.</translation>
    </message>
    <message>
        <source>Its compressed data is damaged or cut short. Save the map again.</source>
        <translation>Die komprimierten Daten sind beschädigt oder abgeschnitten. Speichere die Karte erneut.</translation>
    </message>
    <message>
        <source>Its compressed data unpacks to more than the limit of %1 bytes.</source>
        <translation>Die komprimierten Daten ergeben entpackt mehr als die erlaubten %1 Bytes.</translation>
    </message>
    <message>
        <source>A map has no DOCTYPE.</source>
        <translation>Eine Karte darf keinen DOCTYPE haben.</translation>
    </message>
    <message>
        <source>It is not a map of hexes.</source>
        <translation>Das ist keine Hexfeldkarte.</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>terrain off the map</source>
        <translation>Gelände außerhalb der Karte</translation>
    </message>
    <message>
        <source>The hex at (%1, %2) has a terrain that the file does not list.</source>
        <translation>Das Feld bei (%1, %2) hat ein Gelände, das die Datei nicht aufführt.</translation>
    </message>
    <message>
        <source>shapes for the GM only</source>
        <translation>Formen nur für den Spielleiter</translation>
    </message>
    <message>
        <source>shapes that are not lines</source>
        <translation>Formen, die keine Linien sind</translation>
    </message>
    <message>
        <source>Hexes cannot be numbered from “%1”. Write the top left hex as in 0101, 0000, 01.01, 1.1 or A1, with no part above %2.</source>
        <translation>Felder lassen sich nicht ab „%1“ nummerieren. Schreibe das Feld oben links wie 0101, 0000, 01.01, 1.1 oder A1, kein Teil größer als %2.</translation>
    </message>
    <message>
        <source>“%1” is not a hex number. Write the row and then the column, as in %2.</source>
        <translation>„%1“ ist keine Feldnummer. Schreibe erst die Zeile, dann die Spalte, etwa %2.</translation>
    </message>
    <message>
        <source>“%1” is not a hex number. Write the column and then the row, as in %2.</source>
        <translation>„%1“ ist keine Feldnummer. Schreibe erst die Spalte, dann die Zeile, etwa %2.</translation>
    </message>
    <message>
        <source>Hex %1 is off the map, which runs from %2 to %3.</source>
        <translation>Feld %1 liegt außerhalb der Karte, die von %2 bis %3 reicht.</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 men.</source>
        <translation>%1 muss 1 bis %2 Mann haben.</translation>
    </message>
    <message>
        <source>The history names a hex that is off the map.</source>
        <translation>Der Verlauf nennt ein Feld außerhalb der Karte.</translation>
    </message>
    <message>
        <source>The map has an impossible size.</source>
        <translation>Die Karte hat eine unmögliche Größe.</translation>
    </message>
    <message>
        <source>rule set</source>
        <translation>Regelwerk</translation>
    </message>
    <message>
        <source>The campaign holds the unknown value “%1”.</source>
        <translation>Die Kampagne enthält den unbekannten Wert „%1“.</translation>
    </message>
    <message>
        <source>The table “%1” names a hex that is off the map.</source>
        <translation>Die Tabelle „%1“ nennt ein Feld außerhalb der Karte.</translation>
    </message>
    <message>
        <source>%1 has no men.</source>
        <translation>%1 hat keine Männer.</translation>
    </message>
    <message>
        <source>%1 has two units called %2.</source>
        <translation>%1 hat zwei Einheiten namens %2.</translation>
    </message>
    <message>
        <source>%1 stands in an impassable hex.</source>
        <translation>%1 steht in einem unpassierbaren Feld.</translation>
    </message>
    <message>
        <source>%1 has neither an owner nor a home.</source>
        <translation>%1 hat weder Besitzer noch Heimat.</translation>
    </message>
    <message>
        <source>%1 does not belong in battle %2.</source>
        <translation>%1 gehört nicht in Schlacht %2.</translation>
    </message>
    <message>
        <source>Enemies share hex %1 without a battle.</source>
        <translation>Feinde stehen ohne Schlacht gemeinsam in Feld %1.</translation>
    </message>
    <message>
        <source>Battle %1 lacks a side or a setup.</source>
        <translation>Schlacht %1 fehlt eine Seite oder der Aufbau.</translation>
    </message>
    <message>
        <source>The commander of %1 is not with his army.</source>
        <translation>Der Feldherr von %1 ist nicht bei seiner Armee.</translation>
    </message>
    <message>
        <source>%1 has two armies called %2.</source>
        <translation>%1 hat zwei Armeen namens %2.</translation>
    </message>
    <message>
        <source>There is no player “%1”.</source>
        <translation>Es gibt keinen Spieler „%1“.</translation>
    </message>
    <message>
        <source>There is no side “%1”.</source>
        <translation>Es gibt keine Seite „%1“.</translation>
    </message>
    <message>
        <source>There is no settlement “%1”.</source>
        <translation>Es gibt keine Siedlung „%1“.</translation>
    </message>
    <message>
        <source>There is no army “%1”.</source>
        <translation>Es gibt keine Armee „%1“.</translation>
    </message>
    <message>
        <source>Battle %1 is closed: its result is in. The log tells how it ended.</source>
        <translation>Schlacht %1 ist abgeschlossen: Ihr Ergebnis liegt vor. Wie sie ausging, steht im Protokoll.</translation>
    </message>
    <message>
        <source>There is no battle %1, and no other is open.</source>
        <translation>Es gibt keine Schlacht %1, und auch keine andere ist offen.</translation>
    </message>
    <message>
        <source>There is no battle %1. The open ones are: %2.</source>
        <translation>Es gibt keine Schlacht %1. Offen sind: %2.</translation>
    </message>
    <message>
        <source>A record that this needs is no longer in the table “%1”.</source>
        <translation>Ein dafür nötiger Datensatz steht nicht mehr in der Tabelle „%1“.</translation>
    </message>
    <message>
        <source>%1 has no army in battle %2.</source>
        <translation>%1 hat keine Armee in Schlacht %2.</translation>
    </message>
    <message>
        <source>%1 is not of the same side. Name an ally.</source>
        <translation>%1 gehört nicht zur selben Seite. Nenne einen Verbündeten.</translation>
    </message>
    <message>
        <source>The commander of %1 does not have battle %2 in range. Name an ally who is nearer.</source>
        <translation>Der Feldherr von %1 hat Schlacht %2 nicht in Reichweite. Nenne einen Verbündeten, der näher ist.</translation>
    </message>
    <message>
        <source>That comes to %1 AP, and %2 can raise %3. Ask for fewer or cheaper troops.</source>
        <translation>Das macht %1 AP, und %2 kann %3 ausheben. Verlange weniger oder billigere Truppen.</translation>
    </message>
    <message>
        <source>is there already</source>
        <translation>ist schon dort</translation>
    </message>
    <message>
        <source>arrives this turn</source>
        <translation>kommt in dieser Runde an</translation>
    </message>
    <message>
        <source>Hex %1 has forage for %2 AP, and %3 AP would be there: men may starve. (S1)</source>
        <translation>Feld %1 bietet Nahrung für %2 AP, und %3 AP wären dort: Es können Männer verhungern. (S1)</translation>
    </message>
    <message>
        <source>%1 feeds %2 AP, and %3 AP would be in or next to it: men may starve. (S2)</source>
        <translation>%1 ernährt %2 AP, und %3 AP wären dort oder daneben: Es können Männer verhungern. (S2)</translation>
    </message>
    <message>
        <source>If %1 orders the diplomat too, that order has priority this turn. (D1)</source>
        <translation>Erhält der Diplomat auch von %1 einen Befehl, hat jener in dieser Runde Vorrang. (D1)</translation>
    </message>
    <message>
        <source>%1 will not hear your side before turn %2. (D2)</source>
        <translation>%1 hört deine Seite nicht vor Runde %2 an. (D2)</translation>
    </message>
    <message>
        <source>From next turn: %1</source>
        <translation>Ab der nächsten Runde: %1</translation>
    </message>
    <message>
        <source>“%1” names two different hexes. Keep one of them.</source>
        <translation>„%1“ nennt zwei verschiedene Felder. Behalte eines davon.</translation>
    </message>
    <message>
        <source>A march may have at most %1 waypoints.</source>
        <translation>Ein Marsch darf höchstens %1 Wegpunkte haben.</translation>
    </message>
    <message>
        <source>Several armies have a unit %1. Add “into” and the army&apos;s name.</source>
        <translation>Mehrere Armeen haben eine Einheit %1. Ergänze „in“ und den Namen der Armee.</translation>
    </message>
    <message>
        <source>There is no unit “%1” to fill up.</source>
        <translation>Es gibt keine Einheit „%1“ zum Auffüllen.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own in orders. Choose another name.</source>
        <translation>„%1“ hat in Befehlen eine eigene Bedeutung. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 will not be in %2 this turn. March it there, or let the recruits form a new army.</source>
        <translation>%1 wird in dieser Runde nicht in %2 sein. Lass die Armee dorthin marschieren oder die Rekruten eine neue bilden.</translation>
    </message>
    <message>
        <source>That army is not formed yet. It will have the deputy of the army that it leaves: delegate that one.</source>
        <translation>Diese Armee ist noch nicht gebildet. Sie erhält den Vertreter der Armee, von der sie sich abspaltet: Delegiere jene.</translation>
    </message>
    <message>
        <source>“%1” is dropped: your other orders leave it nothing to act on.</source>
        <translation>„%1“ entfällt: Nach deinen anderen Befehlen bleibt dafür nichts übrig.</translation>
    </message>
    <message>
        <source>%1 is not of your side. Name an ally.</source>
        <translation>%1 gehört nicht zu deiner Seite. Nenne einen Verbündeten.</translation>
    </message>
    <message>
        <source>%1 is not yours to order.</source>
        <translation>%1 untersteht nicht deinem Befehl.</translation>
    </message>
    <message>
        <source>%1 belongs to %2. An ally may order it only while its owner is fighting a battle.</source>
        <translation>%1 gehört %2. Ein Verbündeter darf dafür nur Befehle geben, solange der Besitzer eine Schlacht schlägt.</translation>
    </message>
    <message>
        <source>%1 is in the care of %2. Ask %3 to delegate it to you.</source>
        <translation>%1 ist in der Obhut von %2. Bitte %3, an dich zu delegieren.</translation>
    </message>
    <message>
        <source>A player without allies has nobody to delegate to.</source>
        <translation>Ein Spieler ohne Verbündete kann an niemanden delegieren.</translation>
    </message>
    <message>
        <source>%1 is fighting too. Name another ally.</source>
        <translation>%1 kämpft ebenfalls. Nenne einen anderen Verbündeten.</translation>
    </message>
    <message>
        <source>The commander of %1 does not have that army in range. Name an ally who is nearer.</source>
        <translation>Der Feldherr von %1 hat diese Armee nicht in Reichweite. Nenne einen Verbündeten, der näher ist.</translation>
    </message>
    <message>
        <source>That army will have joined another by then. Give the order to the army that it joins.</source>
        <translation>Diese Armee hat sich bis dahin einer anderen angeschlossen. Gib den Befehl der Armee, der sie sich anschließt.</translation>
    </message>
    <message>
        <source>%1 is in battle %2, and takes no orders until the result is in.</source>
        <translation>%1 steht in Schlacht %2 und nimmt keine Befehle an, bis das Ergebnis vorliegt.</translation>
    </message>
    <message>
        <source>You have no commander on the map.</source>
        <translation>Du hast keinen Feldherrn auf der Karte.</translation>
    </message>
    <message>
        <source>%1 is out of command range: it is %2 hexes from your commander, who reaches %3. Move the commander nearer first.</source>
        <translation>%1 ist außer Befehlsreichweite: %2 Felder von deinem Feldherrn entfernt, dessen Reichweite %3 beträgt. Bringe erst den Feldherrn näher heran.</translation>
    </message>
    <message>
        <source>Your commander is in battle with %1 until the result is in.</source>
        <translation>Dein Feldherr steht mit %1 in der Schlacht, bis das Ergebnis vorliegt.</translation>
    </message>
    <message>
        <source>A commander can join only an army of his own.</source>
        <translation>Ein Feldherr kann sich nur einer eigenen Armee anschließen.</translation>
    </message>
    <message>
        <source>That diplomat is not yours to order.</source>
        <translation>Dieser Diplomat untersteht nicht deinem Befehl.</translation>
    </message>
    <message>
        <source>Your diplomat has left the map, and returns when your side has a settlement or an army.</source>
        <translation>Dein Diplomat hat die Karte verlassen und kehrt zurück, sobald deine Seite eine Siedlung oder eine Armee hat.</translation>
    </message>
    <message>
        <source>Name the neutral that the envoy is to visit.</source>
        <translation>Nenne den Neutralen, den der Gesandte aufsuchen soll.</translation>
    </message>
    <message>
        <source>%1 has had its levy this winter. It can recruit again next year.</source>
        <translation>%1 hat in diesem Winter schon ausgehoben und kann nächstes Jahr wieder rekrutieren.</translation>
    </message>
    <message>
        <source>Troops are raised only in winter. Send this order then.</source>
        <translation>Truppen werden nur im Winter ausgehoben. Schicke diesen Befehl dann.</translation>
    </message>
    <message>
        <source>Recruits can join only an army of %1.</source>
        <translation>Rekruten können sich nur einer Armee von %1 anschließen.</translation>
    </message>
    <message>
        <source>%1 is a neutral, and takes no new units. Let the recruits form an army.</source>
        <translation>%1 ist ein Neutraler und nimmt keine neuen Einheiten auf. Lass die Rekruten eine Armee bilden.</translation>
    </message>
    <message>
        <source>There is no open battle %1.</source>
        <translation>Es gibt keine offene Schlacht %1.</translation>
    </message>
    <message>
        <source>Only a player with several battles may name a stand-in. If you cannot come, ask the GM.</source>
        <translation>Nur ein Spieler mit mehreren Schlachten darf einen Ersatzspieler benennen. Wenn du nicht kommen kannst, frage den Spielleiter.</translation>
    </message>
    <message>
        <source>Nothing can stop in hex %1, which is impassable. Choose a hex beside it.</source>
        <translation>In Feld %1 kann nichts anhalten, es ist unpassierbar. Wähle ein Feld daneben.</translation>
    </message>
    <message>
        <source>Say where it is to go.</source>
        <translation>Gib an, wohin es gehen soll.</translation>
    </message>
    <message>
        <source>There is no way to %1 from there. Choose a hex on the same shore.</source>
        <translation>Von dort führt kein Weg nach %1. Wähle ein Feld am selben Ufer.</translation>
    </message>
    <message>
        <source>%1 is fighting a battle, and may only delegate or name a stand-in until the result is in.</source>
        <translation>%1 schlägt eine Schlacht und darf nur delegieren oder einen Ersatzspieler benennen, bis das Ergebnis vorliegt.</translation>
    </message>
    <message>
        <source>You have no piece called “%1”. %2</source>
        <translation>Du hast keinen Spielstein namens „%1“. %2</translation>
    </message>
    <message>
        <source>This names a piece but gives it no order. Add one, such as “hold”.</source>
        <translation>Das nennt einen Spielstein, gibt ihm aber keinen Befehl. Ergänze einen, etwa „halte“.</translation>
    </message>
    <message>
        <source>Write the piece first and then its order, as in “Army name: move 0507”.</source>
        <translation>Schreibe erst den Spielstein und dann seinen Befehl, etwa „Armeename: ziehe nach 0507“.</translation>
    </message>
    <message>
        <source>A later line takes its place.</source>
        <translation>Eine spätere Zeile tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>A text of orders may have at most %1 lines.</source>
        <translation>Ein Befehlstext darf höchstens %1 Zeilen haben.</translation>
    </message>
    <message>
        <source>A line may have at most %1 characters.</source>
        <translation>Eine Zeile darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>It is a comment, or holds no words.</source>
        <translation>Sie ist ein Kommentar oder enthält keine Wörter.</translation>
    </message>
    <message>
        <source>This text is for turn %1, and it is turn %2. Check the orders, and correct the turn line.</source>
        <translation>Dieser Text gilt für Runde %1, es ist aber Runde %2. Prüfe die Befehle und berichtige die Zeile mit der Runde.</translation>
    </message>
    <message>
        <source>It is quoted from turn %1.</source>
        <translation>Sie ist aus Runde %1 zitiert.</translation>
    </message>
    <message>
        <source>The line is kept, and will be read then.</source>
        <translation>Die Zeile wird aufbewahrt und dann gelesen.</translation>
    </message>
    <message>
        <source>It names no piece and no order.</source>
        <translation>Sie nennt weder einen Spielstein noch einen Befehl.</translation>
    </message>
    <message>
        <source>It is quoted, and another line orders the same piece.</source>
        <translation>Sie ist ein Zitat, und eine andere Zeile gilt demselben Spielstein.</translation>
    </message>
    <message>
        <source>Line %1 understood as: %2</source>
        <translation>Zeile %1 verstanden als: %2</translation>
    </message>
    <message>
        <source>Line %1 refused: “%2”. %3</source>
        <translation>Zeile %1 abgelehnt: „%2“. %3</translation>
    </message>
    <message>
        <source>Line %1 ignored: “%2”. %3</source>
        <translation>Zeile %1 ignoriert: „%2“. %3</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Der Text ist leer.</translation>
    </message>
    <message>
        <source>That army will no longer exist by then.</source>
        <translation>Diese Armee wird es bis dahin nicht mehr geben.</translation>
    </message>
    <message>
        <source>%1 is in a battle, and cannot reorganise until the result is in.</source>
        <translation>%1 steht in einer Schlacht und kann sich nicht umgliedern, bis das Ergebnis vorliegt.</translation>
    </message>
    <message>
        <source>%1 is a neutral, which never splits or merges. March it beside your army.</source>
        <translation>%1 ist ein Neutraler und wird nie geteilt oder vereint. Lass ihn neben deiner Armee marschieren.</translation>
    </message>
    <message>
        <source>There is already an army called %1. Choose another name, or use “give”.</source>
        <translation>Es gibt schon eine Armee namens %1. Wähle einen anderen Namen oder verwende „gib“.</translation>
    </message>
    <message>
        <source>%1 cannot hand men to itself. Name another army.</source>
        <translation>%1 kann keine Männer an sich selbst abgeben. Nenne eine andere Armee.</translation>
    </message>
    <message>
        <source>%1 belongs to another player. Only the GM can hand men to an ally.</source>
        <translation>%1 gehört einem anderen Spieler. Nur der Spielleiter kann Männer an einen Verbündeten übergeben.</translation>
    </message>
    <message>
        <source>%1 and %2 are not in one hex. March them together first.</source>
        <translation>%1 und %2 stehen nicht im selben Feld. Führe sie erst zusammen.</translation>
    </message>
    <message>
        <source>%1 will have no unit %2 by then.</source>
        <translation>%1 wird bis dahin keine Einheit %2 haben.</translation>
    </message>
    <message>
        <source>%1 holds no such prisoners.</source>
        <translation>%1 hat keine solchen Gefangenen.</translation>
    </message>
    <message>
        <source>Name the units that are to go.</source>
        <translation>Nenne die Einheiten, die gehen sollen.</translation>
    </message>
    <message>
        <source>The table “%1” has no rows.</source>
        <translation>Die Tabelle „%1“ hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The first row leaves a gap: it must cover a 1.</source>
        <translation>Die erste Zeile lässt eine Lücke: Sie muss die 1 abdecken.</translation>
    </message>
    <message>
        <source>The last row leaves a gap: it must cover a %1.</source>
        <translation>Die letzte Zeile lässt eine Lücke: Sie muss die %1 abdecken.</translation>
    </message>
    <message>
        <source>This table has no result “%1”. %2</source>
        <translation>Diese Tabelle hat kein Ergebnis „%1“. %2</translation>
    </message>
    <message>
        <source>“%1” must have from 1 to %2 entries.</source>
        <translation>„%1“ muss 1 bis %2 Einträge haben.</translation>
    </message>
    <message>
        <source>The id “%1” may hold only a–z, digits and hyphens.</source>
        <translation>Die ID „%1“ darf nur a–z, Ziffern und Bindestriche enthalten.</translation>
    </message>
    <message>
        <source>A terrain&apos;s letter is one character, and not - or a space.</source>
        <translation>Das Zeichen eines Geländes ist ein einzelnes Zeichen und weder - noch ein Leerzeichen.</translation>
    </message>
    <message>
        <source>The letter “%1” already stands for %2.</source>
        <translation>Das Zeichen „%1“ steht schon für %2.</translation>
    </message>
    <message>
        <source>There is no troop type “%1”.</source>
        <translation>Es gibt keinen Truppentyp „%1“.</translation>
    </message>
    <message>
        <source>%1 exists already, and is never overwritten. Choose another name.</source>
        <translation>%1 existiert schon und wird nie überschrieben. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be made. Check that its folder exists and can be written.</source>
        <translation>%1 lässt sich nicht anlegen. Prüfe, ob der Ordner existiert und beschreibbar ist.</translation>
    </message>
    <message>
        <source>%1-journal is left from an earlier campaign. Move it away, or choose another name.</source>
        <translation>%1-journal ist von einer früheren Kampagne übrig. Verschiebe die Datei oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 cannot be made: %2.</source>
        <translation>%1 lässt sich nicht anlegen: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>%1 ist beschädigt. %2</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>The table “%1” names a missing record of “%2”.</source>
        <translation>Die Tabelle „%1“ nennt einen fehlenden Datensatz von „%2“.</translation>
    </message>
    <message>
        <source>SQLite would not set %1 for %2. Close other programs that have it open.</source>
        <translation>SQLite konnte %1 für %2 nicht setzen. Schließe andere Programme, die die Datei geöffnet haben.</translation>
    </message>
    <message>
        <source>%1 is in use by another program. Try again when that has finished.</source>
        <translation>%1 wird von einem anderen Programm benutzt. Versuche es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Check that it and its folder are not read-only.</source>
        <translation>%1 lässt sich nicht schreiben. Prüfe, ob die Datei oder ihr Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Nothing was changed; go back to a copy of it.</source>
        <translation>%1 ist beschädigt (%2). Es wurde nichts geändert; greife auf eine Kopie zurück.</translation>
    </message>
    <message>
        <source>There is no campaign file %1. Check the path, or start a new campaign.</source>
        <translation>Es gibt keine Kampagnendatei %1. Prüfe den Pfad oder beginne eine neue Kampagne.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a file. Check the path and its permissions.</source>
        <translation>%1 lässt sich nicht als Datei lesen. Prüfe den Pfad und die Zugriffsrechte.</translation>
    </message>
    <message>
        <source>%1 is not a campaign of The Big Game. If it is a scenario, start a new campaign from it.</source>
        <translation>%1 ist keine Kampagne von The Big Game. Falls es ein Szenario ist, beginne damit eine neue Kampagne.</translation>
    </message>
    <message>
        <source>%1 is not a campaign of The Big Game. Check that this is the right file.</source>
        <translation>%1 ist keine Kampagne von The Big Game. Prüfe, ob es die richtige Datei ist.</translation>
    </message>
    <message>
        <source>%1 is of format version %2, from a newer release; this one reads up to %3. Update The Big Game to open it.</source>
        <translation>%1 hat die Formatversion %2 aus einer neueren Programmversion; diese liest bis %3. Aktualisiere The Big Game, um die Datei zu öffnen.</translation>
    </message>
    <message>
        <source>%1 is damaged: it has no format version.</source>
        <translation>%1 ist beschädigt: Die Formatversion fehlt.</translation>
    </message>
    <message>
        <source>A hex lies outside the map.</source>
        <translation>Ein Feld liegt außerhalb der Karte.</translation>
    </message>
    <message>
        <source>The history names the unknown table “%1”.</source>
        <translation>Der Verlauf nennt die unbekannte Tabelle „%1“.</translation>
    </message>
    <message>
        <source>A player fights with the largest force first, so battle %1 comes after battle %2. Enter that result first, name a stand-in, or override this with a reason.</source>
        <translation>Ein Spieler kämpft zuerst mit seiner größten Streitmacht, daher kommt Schlacht %1 nach Schlacht %2. Trage erst jenes Ergebnis ein, benenne einen Ersatzspieler oder setze dich mit einem Grund darüber hinweg.</translation>
    </message>
    <message>
        <source>The commander of %1 was not at battle %2, so he cannot have fallen there.</source>
        <translation>Der Feldherr von %1 war nicht in Schlacht %2, kann also dort nicht gefallen sein.</translation>
    </message>
    <message>
        <source>%1 has nowhere to withdraw to, and must fight.</source>
        <translation>%1 kann nirgendwohin ausweichen und muss kämpfen.</translation>
    </message>
    <message>
        <source>Nothing can stand in hex %1, which is impassable.</source>
        <translation>In Feld %1 kann nichts stehen, es ist unpassierbar.</translation>
    </message>
    <message>
        <source>%1 is not a neutral, so it needs an owner.</source>
        <translation>%1 ist kein Neutraler und braucht daher einen Besitzer.</translation>
    </message>
    <message>
        <source>Give a reason for the log, in at most %1 characters.</source>
        <translation>Gib einen Grund fürs Protokoll an, in höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A new army needs at least one unit with men in it.</source>
        <translation>Eine neue Armee braucht mindestens eine Einheit mit Männern.</translation>
    </message>
    <message>
        <source>A command value is from 0 to %1.</source>
        <translation>Ein Befehlswert liegt zwischen 0 und %1.</translation>
    </message>
    <message>
        <source>A truce needs two different sides.</source>
        <translation>Ein Waffenstillstand braucht zwei verschiedene Seiten.</translation>
    </message>
    <message>
        <source>Those sides have a truce already.</source>
        <translation>Diese Seiten haben schon einen Waffenstillstand.</translation>
    </message>
    <message>
        <source>Those sides have no truce.</source>
        <translation>Diese Seiten haben keinen Waffenstillstand.</translation>
    </message>
    <message>
        <source>A sighting&apos;s strength is from 1 to %1 AP.</source>
        <translation>Die Stärke einer Sichtung liegt zwischen 1 und %1 AP.</translation>
    </message>
    <message>
        <source>Hex %1 is in use by a piece, a march or a sighting, so it must stay passable.</source>
        <translation>Feld %1 wird von einem Spielstein, einem Marsch oder einer Sichtung genutzt und muss daher passierbar bleiben.</translation>
    </message>
    <message>
        <source>The map must keep at least one hex.</source>
        <translation>Die Karte muss mindestens ein Feld behalten.</translation>
    </message>
    <message>
        <source>Hex %1 is in use by a piece, a march or a sighting, so it must stay on the map.</source>
        <translation>Feld %1 wird von einem Spielstein, einem Marsch oder einer Sichtung genutzt und muss daher auf der Karte bleiben.</translation>
    </message>
    <message>
        <source>%1 cannot retreat to %2. It needs a passable neighbour free of enemies: %3.</source>
        <translation>%1 kann sich nicht nach %2 zurückziehen. Nötig ist ein passierbares Nachbarfeld ohne Feinde: %3.</translation>
    </message>
    <message>
        <source>there is none</source>
        <translation>es gibt keines</translation>
    </message>
    <message>
        <source>The name “%1” is used already. Choose another.</source>
        <translation>Der Name „%1“ ist schon vergeben. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>%1 still has armies, settlements, prisoners or duties. Remove or hand over those first.</source>
        <translation>%1 hat noch Armeen, Siedlungen, Gefangene oder Pflichten. Entferne oder übergib diese zuerst.</translation>
    </message>
    <message>
        <source>A diplomacy bonus is from −%1 to %1.</source>
        <translation>Ein Diplomatiebonus liegt zwischen −%1 und %1.</translation>
    </message>
    <message>
        <source>map editor</source>
        <translation>Karteneditor</translation>
    </message>
    <message>
        <source>A battle cannot be moved. Move its armies.</source>
        <translation>Eine Schlacht lässt sich nicht versetzen. Versetze ihre Armeen.</translation>
    </message>
    <message>
        <source>A beast takes at most 100 hits.</source>
        <translation>Eine Bestie verträgt höchstens 100 Treffer.</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>Muskets</source>
        <translation>Musketen</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Reiterei</translation>
    </message>
    <message>
        <source>Other foot</source>
        <translation>Sonstiges Fußvolk</translation>
    </message>
    <message>
        <source>%1 cowers, and takes no part in the battle.</source>
        <translation>%1 duckt sich und nimmt nicht an der Schlacht teil.</translation>
    </message>
    <message>
        <source>%1 stands, and may shoot.</source>
        <translation>%1 hält stand und darf schießen.</translation>
    </message>
    <message>
        <source>%1 runs a full move in two halves: one to the right, one to the left or rear.</source>
        <translation>%1 läuft eine volle Bewegung in zwei Hälften davon: eine nach rechts, eine nach links oder hinten.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Schießen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Schüsse</translation>
    </message>
    <message>
        <source>Muskets hit a beast only at close range.</source>
        <translation>Musketen treffen eine Bestie nur auf kurze Distanz.</translation>
    </message>
    <message>
        <source>With a beast coming at it, it does not shoot.</source>
        <translation>Angesichts der anstürmenden Bestie schießt die Einheit nicht.</translation>
    </message>
    <message>
        <source>Shot at %1</source>
        <translation>Schuss auf %1</translation>
    </message>
    <message>
        <source>%1 is dead.</source>
        <translation>%1 ist tot.</translation>
    </message>
    <message>
        <source>Beast</source>
        <translation>Bestie</translation>
    </message>
    <message>
        <source>The horses will not come within %1.</source>
        <translation>Die Pferde wagen sich nicht näher als %1 heran.</translation>
    </message>
    <message>
        <source>They gallop past, and %1 turns after them.</source>
        <translation>Sie galoppieren vorbei, und %1 setzt ihnen nach.</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>Die andere</translation>
    </message>
    <message>
        <source>%1 acts as a whole unit.</source>
        <translation>%1 handelt als ganze Einheit.</translation>
    </message>
    <message>
        <source>A unit among rocks cannot be overrun.</source>
        <translation>Eine Einheit zwischen Felsen kann nicht überrannt werden.</translation>
    </message>
    <message>
        <source>%1 routs off the table.</source>
        <translation>%1 flieht vom Tisch.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Beasts on each side</source>
        <translation>Bestien je Seite</translation>
    </message>
    <message>
        <source>Baseline, in inches</source>
        <translation>Grundlinie, in Zoll</translation>
    </message>
    <message>
        <source>The beasts need at least one unit to go for.</source>
        <translation>Die Bestien brauchen mindestens eine Einheit, auf die sie losgehen können.</translation>
    </message>
    <message>
        <source>Among rocks</source>
        <translation>Zwischen Felsen</translation>
    </message>
    <message>
        <source>%1 charges</source>
        <translation>%1 greift an</translation>
    </message>
    <message>
        <source>%1 is cowering, and cannot have left the rocks.</source>
        <translation>%1 duckt sich und kann die Felsen nicht verlassen haben.</translation>
    </message>
    <message>
        <source>Run without shooting</source>
        <translation>Weglaufen, ohne zu schießen</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 ist fort.</translation>
    </message>
    <message>
        <source>Beasts killed: %1 of %2. Routed by them: %3.</source>
        <translation>Erlegte Bestien: %1 von %2. Von ihnen in die Flucht geschlagen: %3.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>niemand</translation>
    </message>
    <message>
        <source>Say how many beasts there are, and what units each side has.</source>
        <translation>Gib an, wie viele Bestien es gibt und welche Einheiten jede Seite hat.</translation>
    </message>
    <message>
        <source>%1 may shoot before it runs.</source>
        <translation>%1 darf vor dem Weglaufen schießen.</translation>
    </message>
    <message>
        <source>It follows the cavalry that drew it off.</source>
        <translation>Sie folgt der Reiterei, die sie weggelockt hat.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>moves %1; hits: %2 by guns, %3 by muskets</source>
        <translation>zieht %1; Treffer: %2 durch Geschütze, %3 durch Musketen</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>tot</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>geflohen</translation>
    </message>
    <message>
        <source>cowers among rocks, out of the battle</source>
        <translation>duckt sich zwischen Felsen, außer Gefecht</translation>
    </message>
    <message>
        <source>among rocks</source>
        <translation>zwischen Felsen</translation>
    </message>
    <message>
        <source>The winner must have a stand left. Check who won, and which stands were lost.</source>
        <translation>Der Sieger muss noch eine Base haben. Prüfe, wer gesiegt hat und welche Basen verloren gingen.</translation>
    </message>
    <message>
        <source>A battlefield may have at most %1 pieces.</source>
        <translation>Ein Schlachtfeld darf höchstens %1 Geländestücke haben.</translation>
    </message>
    <message>
        <source>The stored battlefield is damaged.</source>
        <translation>Das gespeicherte Schlachtfeld ist beschädigt.</translation>
    </message>
    <message>
        <source>Rivers and roads come from the map. A piece is good, bad or impassable.</source>
        <translation>Flüsse und Straßen kommen von der Karte. Ein Geländestück ist good, bad oder impassable.</translation>
    </message>
    <message>
        <source>“%1” needs at least one entry in both “counts” and “kinds”.</source>
        <translation>„%1“ braucht sowohl in „counts“ als auch in „kinds“ mindestens einen Eintrag.</translation>
    </message>
    <message>
        <source>The filler must be bad going, or it could not make a field legal.</source>
        <translation>Das Füllstück muss schwieriges Gelände sein, sonst könnte es kein Schlachtfeld regelgerecht machen.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 liegt außerhalb der Platte.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap.</source>
        <translation>%1 und %2 überlappen sich.</translation>
    </message>
    <message>
        <source>Three quarters need a feature; so far: %1.</source>
        <translation>Drei Viertel brauchen ein Geländestück; bisher: %1.</translation>
    </message>
    <message>
        <source>Two quarters need bad going or a river; so far: %1.</source>
        <translation>Zwei Viertel brauchen schwieriges Gelände oder einen Fluss; bisher: %1.</translation>
    </message>
    <message>
        <source>The setup of this battle is damaged, or from a newer release.</source>
        <translation>Der Aufbau dieser Schlacht ist beschädigt oder stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>A number of stands must be from 1 to %1.</source>
        <translation>Die Zahl der Basen muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>A board must be from %1 to %2 mm wide.</source>
        <translation>Eine Platte muss %1 bis %2 mm breit sein.</translation>
    </message>
    <message>
        <source>The battle has been set up again meanwhile. Look again first.</source>
        <translation>Die Schlacht wurde inzwischen neu aufgebaut. Sieh erst noch einmal nach.</translation>
    </message>
    <message>
        <source>“dice” needs four numbers, one for each column of the melee table.</source>
        <translation>„dice“ braucht vier Zahlen, eine für jede Spalte der Nahkampftabelle.</translation>
    </message>
    <message>
        <source>For this battle, the number of runs must be from 1 to %1.</source>
        <translation>Für diese Schlacht muss die Zahl der Durchläufe zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>“%1” needs a troop type and 1 to %2 stands, as in “4 spears” or “spears 250 men”.</source>
        <translation>„%1“ braucht einen Truppentyp und 1 bis %2 Basen, etwa „4 spears“ oder „spears 250 men“.</translation>
    </message>
    <message>
        <source>A force may be described in at most %1 characters.</source>
        <translation>Die Beschreibung einer Streitmacht darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>%1: name some troops, as in “4 spears, 2 riders”.</source>
        <translation>%1: Nenne Truppen, etwa „4 spears, 2 riders“.</translation>
    </message>
    <message>
        <source>%1: a force may have at most %2 stands.</source>
        <translation>%1: Eine Streitmacht darf höchstens %2 Basen haben.</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Schnelle Schlacht</translation>
    </message>
    <message>
        <source>%1, field number %2</source>
        <translation>%1, Schlachtfeld Nr. %2</translation>
    </message>
    <message>
        <source>This battle has no stand “%1”.</source>
        <translation>Diese Schlacht hat keine Base „%1“.</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>%1 ist vernichtet.</translation>
    </message>
    <message>
        <source>%1 has too many casualties to shoot.</source>
        <translation>%1 hat zu viele Verluste, um zu schießen.</translation>
    </message>
    <message>
        <source>%1 may not shoot after moving.</source>
        <translation>%1 darf nach der Bewegung nicht schießen.</translation>
    </message>
    <message>
        <source>The number of tables must be from 1 to %1.</source>
        <translation>Die Zahl der Tische muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>Turn %1 begins, with the deck shuffled.</source>
        <translation>Runde %1 beginnt, der Stapel ist gemischt.</translation>
    </message>
    <message>
        <source>%1: a blank.</source>
        <translation>%1: eine Niete.</translation>
    </message>
    <message>
        <source>%1: its unit is gone.</source>
        <translation>%1: Die Einheit dazu ist fort.</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>Name a real card</source>
        <translation>Echte Karte angeben</translation>
    </message>
    <message>
        <source>The next numbered card drawn</source>
        <translation>Die nächste gezogene Zahlenkarte</translation>
    </message>
    <message>
        <source>Start the pursuit</source>
        <translation>Verfolgung beginnen</translation>
    </message>
    <message>
        <source>Cavalry may cross walls</source>
        <translation>Reiterei darf Mauern überqueren</translation>
    </message>
    <message>
        <source>Roll for pursuers</source>
        <translation>Verfolger auswürfeln</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Verstärkung</translation>
    </message>
    <message>
        <source>Pursuers %1</source>
        <translation>Verfolger %1</translation>
    </message>
    <message>
        <source>Their edge</source>
        <translation>Ihre Kante</translation>
    </message>
    <message>
        <source>%1 come on ahead, blocking the road.</source>
        <translation>%1 erscheinen vorn und sperren die Straße.</translation>
    </message>
    <message>
        <source>%1 come on at the column&apos;s left.</source>
        <translation>%1 erscheinen links der Kolonne.</translation>
    </message>
    <message>
        <source>%1 come on at the column&apos;s right.</source>
        <translation>%1 erscheinen rechts der Kolonne.</translation>
    </message>
    <message>
        <source>%1 come on behind the column.</source>
        <translation>%1 erscheinen hinter der Kolonne.</translation>
    </message>
    <message>
        <source>Light horsemen exchanged, for %1 foot each</source>
        <translation>Leichte Reiter, getauscht gegen je %1 Fußsoldaten</translation>
    </message>
    <message>
        <source>Heavy horsemen exchanged, for %1 foot each</source>
        <translation>Schwere Reiter, getauscht gegen je %1 Fußsoldaten</translation>
    </message>
    <message>
        <source>Archers among those foot</source>
        <translation>Davon Bogenschützen</translation>
    </message>
    <message>
        <source>Bring them on</source>
        <translation>Aufstellen</translation>
    </message>
    <message>
        <source>That is too many archers: of %1 foot gained by exchange, at most %2 may be archers.</source>
        <translation>Das sind zu viele Bogenschützen: Von %1 eingetauschten Fußsoldaten dürfen höchstens %2 Bogenschützen sein.</translation>
    </message>
    <message>
        <source>The pursuing force has too few of “%1” left for that exchange.</source>
        <translation>Die Verfolger haben für diesen Tausch zu wenig „%1“ übrig.</translation>
    </message>
    <message>
        <source>%1 (%2) act on the %3.</source>
        <translation>%1 (%2) handeln bei der Karte %3.</translation>
    </message>
    <message>
        <source>These armies have too many units for a pursuit, which has up to %1 figures a side.</source>
        <translation>Diese Armeen haben zu viele Einheiten für eine Verfolgung, die bis zu %1 Figuren je Seite hat.</translation>
    </message>
    <message>
        <source>The pursuit goes on until the column&apos;s leader leaves by the road or is slain.</source>
        <translation>Die Verfolgung geht weiter, bis der Anführer der Kolonne über die Straße entkommt oder fällt.</translation>
    </message>
    <message>
        <source>The armies have changed since this pursuit began. Undo that change, or start again.</source>
        <translation>Die Armeen haben sich seit Beginn dieser Verfolgung geändert. Mache die Änderung rückgängig oder beginne neu.</translation>
    </message>
    <message>
        <source>That side has nowhere to withdraw to, and must fight.</source>
        <translation>Diese Seite kann nirgendwohin ausweichen und muss kämpfen.</translation>
    </message>
    <message>
        <source>Leader&apos;s party</source>
        <translation>Gefolge des Anführers</translation>
    </message>
    <message>
        <source>Camp followers</source>
        <translation>Tross</translation>
    </message>
    <message>
        <source>Roll the shots</source>
        <translation>Schüsse würfeln</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Figures shooting</source>
        <translation>Schießende Figuren</translation>
    </message>
    <message>
        <source>Figures shot at</source>
        <translation>Beschossene Figuren</translation>
    </message>
    <message>
        <source>They are in cover</source>
        <translation>Sie sind in Deckung</translation>
    </message>
    <message>
        <source>Name other targets before rolling</source>
        <translation>Vor dem Würfeln weitere Ziele benennen</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Angreifende</translation>
    </message>
    <message>
        <source>How many of them</source>
        <translation>Wie viele davon</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>How many of those</source>
        <translation>Wie viele von diesen</translation>
    </message>
    <message>
        <source>The shorter weapon</source>
        <translation>Die kürzere Waffe</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keine von beiden</translation>
    </message>
    <message>
        <source>The chargers&apos;</source>
        <translation>Die der Angreifenden</translation>
    </message>
    <message>
        <source>Their opponents&apos;</source>
        <translation>Die ihrer Gegner</translation>
    </message>
    <message>
        <source>The chargers take the beaten captive</source>
        <translation>Die Angreifenden nehmen Besiegte gefangen</translation>
    </message>
    <message>
        <source>%1 shooting at %2.</source>
        <translation>Beschuss: %1 auf %2.</translation>
    </message>
    <message>
        <source>A shot is wasted on a figure that has already fallen.</source>
        <translation>Ein Schuss wird an eine schon gefallene Figur verschwendet.</translation>
    </message>
    <message>
        <source>The horse is hit.</source>
        <translation>Das Pferd ist getroffen.</translation>
    </message>
    <message>
        <source>The horse dies, and its rider is on foot.</source>
        <translation>Das Pferd stirbt, und sein Reiter ist zu Fuß.</translation>
    </message>
    <message>
        <source>leads it</source>
        <translation>führt sie an</translation>
    </message>
    <message>
        <source>horse hit ×%1</source>
        <translation>Pferd getroffen ×%1</translation>
    </message>
    <message>
        <source>unhorsed</source>
        <translation>ohne Pferd</translation>
    </message>
    <message>
        <source>escort</source>
        <translation>Eskorte</translation>
    </message>
    <message>
        <source>%1 has only %2 × %3 for that, not %4.</source>
        <translation>%1 hat dafür nur %2 × %3, nicht %4.</translation>
    </message>
    <message>
        <source>Killed: %1 of %2.</source>
        <translation>Getötet: %1 von %2.</translation>
    </message>
    <message>
        <source>Taken captive: %1 of %2.</source>
        <translation>Gefangen: %1 von %2.</translation>
    </message>
    <message>
        <source>The column&apos;s leader is slain, and the game is over.</source>
        <translation>Der Anführer der Kolonne ist gefallen, und das Spiel ist aus.</translation>
    </message>
    <message>
        <source>A cart has lost its escort, and is the column&apos;s again.</source>
        <translation>Ein Karren hat seine Eskorte verloren und gehört wieder der Kolonne.</translation>
    </message>
    <message>
        <source>Unguarded, a captive %1 goes back to his unit.</source>
        <translation>Ein unbewachter Gefangener (%1) kehrt zu seiner Einheit zurück.</translation>
    </message>
    <message>
        <source>Unguarded, a prisoner goes free.</source>
        <translation>Ein unbewachter Gefangener kommt frei.</translation>
    </message>
    <message>
        <source>A cart leaves the table</source>
        <translation>Karren verlässt den Tisch</translation>
    </message>
    <message>
        <source>Reach camp followers</source>
        <translation>Tross erreichen</translation>
    </message>
    <message>
        <source>Camp followers in contact</source>
        <translation>Trossleute in Kontakt</translation>
    </message>
    <message>
        <source>Take a cart</source>
        <translation>Karren erbeuten</translation>
    </message>
    <message>
        <source>Its escort</source>
        <translation>Seine Eskorte</translation>
    </message>
    <message>
        <source>Reach captives</source>
        <translation>Gefangene erreichen</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Wie viele</translation>
    </message>
    <message>
        <source>Freed: %1.</source>
        <translation>Befreit: %1.</translation>
    </message>
    <message>
        <source>Escort: %1</source>
        <translation>Eskorte: %1</translation>
    </message>
    <message>
        <source>Send the escort</source>
        <translation>Eskorte losschicken</translation>
    </message>
    <message>
        <source>The cart needs an escort of %1, and those count as %2. A heavy horseman counts as two.</source>
        <translation>Der Karren braucht eine Eskorte von %1, und diese zählen als %2. Ein schwerer Reiter zählt doppelt.</translation>
    </message>
    <message>
        <source>%1 must carry the cart off the table.</source>
        <translation>%1 muss den Karren vom Tisch schaffen.</translation>
    </message>
    <message>
        <source>No cavalry, or it is in cover</source>
        <translation>Keine Reiterei, oder in Deckung</translation>
    </message>
    <message>
        <source>Heavy cavalry, in the open</source>
        <translation>Schwere Reiterei, im Offenen</translation>
    </message>
    <message>
        <source>Light cavalry, in the open</source>
        <translation>Leichte Reiterei, im Offenen</translation>
    </message>
    <message>
        <source>It is attacked by</source>
        <translation>Angegriffen durch</translation>
    </message>
    <message>
        <source>Test morale</source>
        <translation>Moral testen</translation>
    </message>
    <message>
        <source>No friendly foot</source>
        <translation>Kein eigenes Fußvolk</translation>
    </message>
    <message>
        <source>Riding through</source>
        <translation>Ritt durch</translation>
    </message>
    <message>
        <source>Riders who go through them</source>
        <translation>Reiter, die hindurchreiten</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Sturmangriff</translation>
    </message>
    <message>
        <source>%1 has failed its morale: it may shoot, but not charge.</source>
        <translation>%1 hat den Moraltest nicht bestanden und darf schießen, aber nicht angreifen.</translation>
    </message>
    <message>
        <source>A unit of the column charges only with its leader figure.</source>
        <translation>Eine Einheit der Kolonne greift nur mit ihrer Anführerfigur an.</translation>
    </message>
    <message>
        <source>Pursuers within %1 of camp followers must go for them.</source>
        <translation>Verfolger innerhalb von %1 um Trossleute müssen auf diese losgehen.</translation>
    </message>
    <message>
        <source>It charges %1: %2.</source>
        <translation>Sie greift %1 an: %2.</translation>
    </message>
    <message>
        <source>Rider %1</source>
        <translation>Reiter %1</translation>
    </message>
    <message>
        <source>%1 may not advance until it passes morale.</source>
        <translation>%1 darf erst nach einem bestandenen Moraltest vorrücken.</translation>
    </message>
    <message>
        <source>captives and their guard</source>
        <translation>Gefangene und ihre Wache</translation>
    </message>
    <message>
        <source>unhorsed %1</source>
        <translation>%1 ohne Pferd</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Unwegsam</translation>
    </message>
    <message>
        <source>Rough road</source>
        <translation>Schlechte Straße</translation>
    </message>
    <message>
        <source>Its cavalry cross a wall</source>
        <translation>Ihre Reiterei überquert eine Mauer</translation>
    </message>
    <message>
        <source>Camp followers are within %1</source>
        <translation>Trossleute innerhalb von %1</translation>
    </message>
    <message>
        <source>The umpire has not allowed cavalry to cross walls in this game.</source>
        <translation>Der Schiedsrichter hat Reiterei in diesem Spiel nicht erlaubt, Mauern zu überqueren.</translation>
    </message>
    <message>
        <source>The camp followers see the enemy</source>
        <translation>Die Trossleute sehen den Feind</translation>
    </message>
    <message>
        <source>It falls back, and does not advance</source>
        <translation>Sie weicht zurück und rückt nicht vor</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Fliehen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The whole unit</source>
        <translation>Die ganze Einheit</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Tisch verlassen</translation>
    </message>
    <message>
        <source>Leave by the road</source>
        <translation>Über die Straße entkommen</translation>
    </message>
    <message>
        <source>How many, if not the whole unit</source>
        <translation>Wie viele, wenn nicht die ganze Einheit</translation>
    </message>
    <message>
        <source>The leader changes unit</source>
        <translation>Anführer wechselt die Einheit</translation>
    </message>
    <message>
        <source>He joins</source>
        <translation>Er geht zu</translation>
    </message>
    <message>
        <source>The leader rides with %1.</source>
        <translation>Der Anführer reitet mit %1.</translation>
    </message>
    <message>
        <source>%1 has been ridden through, and may not advance until it passes morale.</source>
        <translation>%1 wurde überritten und darf erst nach einem bestandenen Moraltest vorrücken.</translation>
    </message>
    <message>
        <source>It runs from the enemy: %1.</source>
        <translation>Sie flieht vor dem Feind: %1.</translation>
    </message>
    <message>
        <source>They run toward the nearest soldiers: %1.</source>
        <translation>Sie laufen zu den nächsten Soldaten: %1.</translation>
    </message>
    <message>
        <source>It must go for the camp followers: %1.</source>
        <translation>Sie muss auf die Trossleute losgehen: %1.</translation>
    </message>
    <message>
        <source>It moves up to: %1.</source>
        <translation>Sie zieht bis zu: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>In Sicherheit: %1.</translation>
    </message>
    <message>
        <source>A cart is carried off.</source>
        <translation>Ein Karren wird fortgeschafft.</translation>
    </message>
    <message>
        <source>The column&apos;s leader has left by the road, and the game is over.</source>
        <translation>Der Anführer der Kolonne ist über die Straße entkommen, und das Spiel ist aus.</translation>
    </message>
    <message>
        <source>A unit of the column needs at least one figure.</source>
        <translation>Eine Einheit der Kolonne braucht mindestens eine Figur.</translation>
    </message>
    <message>
        <source>The column must have one leader, and at most %1 units.</source>
        <translation>Die Kolonne muss genau einen Anführer und höchstens %1 Einheiten haben.</translation>
    </message>
    <message>
        <source>Set out the column at one end of the road.</source>
        <translation>Stelle die Kolonne an einem Ende der Straße auf.</translation>
    </message>
    <message>
        <source>The road is five stands wide, on a table of 12 feet or more.</source>
        <translation>Die Straße ist fünf Basen breit, auf einem Tisch von mindestens 12 Fuß.</translation>
    </message>
    <message numerus="yes">
        <source>The column has %n turns to itself.</source>
        <translation>
            <numerusform>Die Kolonne hat %n Runde Vorsprung.</numerusform>
            <numerusform>Die Kolonne hat %n Runden Vorsprung.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1: the pursuers roll for who arrives.</source>
        <translation>Runde %1: Die Verfolger würfeln aus, wer eintrifft.</translation>
    </message>
    <message>
        <source>%1 arrive: %2.</source>
        <translation>%1 treffen ein: %2.</translation>
    </message>
    <message>
        <source>They may exchange horsemen for foot now, and never later.</source>
        <translation>Sie dürfen Reiter gegen Fußsoldaten tauschen, aber nur jetzt.</translation>
    </message>
    <message>
        <source>Choose the cart&apos;s escort of %1.</source>
        <translation>Wähle für den Karren eine Eskorte von %1.</translation>
    </message>
    <message>
        <source>A heavy horseman counts as two.</source>
        <translation>Ein schwerer Reiter zählt doppelt.</translation>
    </message>
    <message>
        <source>Turn %1: draw a card.</source>
        <translation>Runde %1: Ziehe eine Karte.</translation>
    </message>
    <message>
        <source>%1: name the other targets, or roll the shots.</source>
        <translation>%1: Benenne die weiteren Ziele oder würfle die Schüsse.</translation>
    </message>
    <message>
        <source>Turn %1: %2 must test morale first.</source>
        <translation>Runde %1: %2 muss zuerst die Moral testen.</translation>
    </message>
    <message>
        <source>Turn %1: %2 routs, and must run.</source>
        <translation>Runde %1: %2 ist auf der Flucht und muss laufen.</translation>
    </message>
    <message>
        <source>In the open: %1.</source>
        <translation>Im Offenen: %1.</translation>
    </message>
    <message>
        <source>Turn %1: %2 to act.</source>
        <translation>Runde %1: %2 ist am Zug.</translation>
    </message>
    <message>
        <source>On the road: %1.</source>
        <translation>Auf der Straße: %1.</translation>
    </message>
    <message>
        <source>%1: fight a melee for each contact.</source>
        <translation>%1: Trage für jeden Kontakt einen Nahkampf aus.</translation>
    </message>
    <message>
        <source>Shoot first: a move or a charge takes every figure that has not shot.</source>
        <translation>Schieße zuerst: Eine Bewegung oder ein Sturmangriff nimmt jede Figur mit, die nicht geschossen hat.</translation>
    </message>
    <message>
        <source>The end: the leader got away.</source>
        <translation>Ende: Der Anführer ist entkommen.</translation>
    </message>
    <message>
        <source>The end: the leader is slain.</source>
        <translation>Ende: Der Anführer ist gefallen.</translation>
    </message>
    <message>
        <source>%1: %2 safe, %3 still on the table, %4 killed, %5 captured.</source>
        <translation>%1: %2 in Sicherheit, %3 noch auf dem Tisch, %4 getötet, %5 gefangen.</translation>
    </message>
    <message>
        <source>Pursuers</source>
        <translation>Verfolger</translation>
    </message>
    <message>
        <source>The column&apos;s soldiers</source>
        <translation>Die Soldaten der Kolonne</translation>
    </message>
    <message>
        <source>Carts carried off: %1. Prisoners freed: %2. Camp followers killed: %3.</source>
        <translation>Erbeutete Karren: %1. Befreite Gefangene: %2. Getötete Trossleute: %3.</translation>
    </message>
    <message>
        <source>routing</source>
        <translation>auf der Flucht</translation>
    </message>
    <message>
        <source>failed morale</source>
        <translation>Moraltest misslungen</translation>
    </message>
    <message>
        <source>must test</source>
        <translation>muss testen</translation>
    </message>
    <message>
        <source>ridden through</source>
        <translation>überritten</translation>
    </message>
    <message>
        <source>fleeing</source>
        <translation>läuft davon</translation>
    </message>
    <message>
        <source>leaderless</source>
        <translation>führerlos</translation>
    </message>
    <message>
        <source>%1 safe</source>
        <translation>%1 in Sicherheit</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>%1 getötet</translation>
    </message>
    <message>
        <source>%1 captured</source>
        <translation>%1 gefangen</translation>
    </message>
    <message>
        <source>%1 unhorsed</source>
        <translation>%1 ohne Pferd</translation>
    </message>
    <message>
        <source>%1 escorting</source>
        <translation>%1 als Eskorte</translation>
    </message>
    <message>
        <source>guards %1</source>
        <translation>bewacht %1</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Auf dem Tisch</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Kommen noch</translation>
    </message>
    <message>
        <source>Battle %1 has no stand “%2”. Its stands are A1 to A%3 and D1 to D%4.</source>
        <translation>Schlacht %1 hat keine Base „%2“. Ihre Basen sind A1 bis A%3 und D1 bis D%4.</translation>
    </message>
    <message>
        <source>That sheet is of revision %1, and battle %2 is now at revision %3. Check the result against the present forces.</source>
        <translation>Dieser Bogen hat Fassung %1, Schlacht %2 aber inzwischen Fassung %3. Prüfe das Ergebnis anhand der jetzigen Streitmächte.</translation>
    </message>
    <message>
        <source>Only a loser&apos;s stand counts as surrounded, and %1 is not one. Mark it as simply lost.</source>
        <translation>Nur eine Base des Verlierers zählt als umzingelt, und %1 ist keine. Markiere sie einfach als verloren.</translation>
    </message>
    <message>
        <source>Blind %1</source>
        <translation>Blind %1</translation>
    </message>
    <message>
        <source>The people&apos;s regular units</source>
        <translation>Reguläre Einheiten der Spieler</translation>
    </message>
    <message>
        <source>Their elite units</source>
        <translation>Ihre Eliteeinheiten</translation>
    </message>
    <message>
        <source>Table width, in inches</source>
        <translation>Tischbreite, in Zoll</translation>
    </message>
    <message>
        <source>Table depth, in inches</source>
        <translation>Tischtiefe, in Zoll</translation>
    </message>
    <message>
        <source>The app plays</source>
        <translation>Die App spielt</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>Den Angreifer</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>Den Verteidiger</translation>
    </message>
    <message>
        <source>Place the blinds</source>
        <translation>Blinds platzieren</translation>
    </message>
    <message>
        <source>The people&apos;s side needs at least one unit.</source>
        <translation>Die Seite der Spieler braucht mindestens eine Einheit.</translation>
    </message>
    <message>
        <source>Blinds: %1, for %2 regular and %3 elite. Set them out as on the diagram, or drag them to better places.</source>
        <translation>Blinds: %1 (reguläre Einheiten: %2, Elite: %3). Stelle sie wie in der Skizze auf oder ziehe sie an bessere Plätze.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>A blind stands within the opponent&apos;s deployment, which is shaded.</source>
        <translation>Ein Blind steht in der schattierten Aufstellungszone des Gegners.</translation>
    </message>
    <message>
        <source>End the people&apos;s turn</source>
        <translation>Zug der Spieler beenden</translation>
    </message>
    <message>
        <source>Say what the people have, and on what table.</source>
        <translation>Gib an, was die Spieler haben und auf welchem Tisch.</translation>
    </message>
    <message>
        <source>Spot each blind that a unit which is not battered sees within %1.</source>
        <translation>Decke jeden Blind auf, den eine nicht angeschlagene Einheit innerhalb von %1 sieht.</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>has acted</source>
        <translation>hat gehandelt</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>with the general</source>
        <translation>mit dem General</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>battered</source>
        <translation>angeschlagen</translation>
    </message>
    <message>
        <source>%1 closes to range. Skirmishers already in range may skirmish forward.</source>
        <translation>%1 rückt auf Schussweite vor. Plänkler, die schon in Schussweite sind, dürfen vorwärts plänkeln.</translation>
    </message>
    <message>
        <source>%1 stays where it is.</source>
        <translation>%1 bleibt stehen.</translation>
    </message>
    <message>
        <source>%1 closes to short range.</source>
        <translation>%1 rückt auf kurze Distanz vor.</translation>
    </message>
    <message>
        <source>%1 moves up, without making contact.</source>
        <translation>%1 zieht heran, ohne in Kontakt zu gehen.</translation>
    </message>
    <message>
        <source>%1 stands and shoots if it is in range, and else closes to short range.</source>
        <translation>%1 bleibt stehen und schießt, falls in Schussweite, und rückt sonst auf kurze Distanz vor.</translation>
    </message>
    <message>
        <source>%1 charges if it can, and else moves toward the nearest enemy.</source>
        <translation>%1 greift an, wenn möglich, und zieht sonst auf den nächsten Feind zu.</translation>
    </message>
    <message>
        <source>Roll for the return of %1</source>
        <translation>Rückkehr von %1 auswürfeln</translation>
    </message>
    <message>
        <source>It can reach an enemy</source>
        <translation>Sie kann einen Feind erreichen</translation>
    </message>
    <message>
        <source>A stronger enemy can charge it</source>
        <translation>Ein stärkerer Feind kann sie angreifen</translation>
    </message>
    <message>
        <source>It is fielded as elite</source>
        <translation>Sie ist als Elite aufgestellt</translation>
    </message>
    <message>
        <source>End the opponent&apos;s turn</source>
        <translation>Zug des Gegners beenden</translation>
    </message>
    <message>
        <source>Activation, first die</source>
        <translation>Aktivierung, erster Würfel</translation>
    </message>
    <message>
        <source>Activation, second die</source>
        <translation>Aktivierung, zweiter Würfel</translation>
    </message>
    <message>
        <source>%1 fails to activate, with %2 against %3.</source>
        <translation>%1 verfehlt die Aktivierung, mit %2 gegen %3.</translation>
    </message>
    <message>
        <source>%1 slinks away. Take it off the table.</source>
        <translation>%1 schleicht sich davon. Nimm die Einheit vom Tisch.</translation>
    </message>
    <message>
        <source>It goes %1 further.</source>
        <translation>Sie zieht %1 weiter.</translation>
    </message>
    <message>
        <source>Fervour</source>
        <translation>Eifer</translation>
    </message>
    <message>
        <source>Return of %1</source>
        <translation>Rückkehr von %1</translation>
    </message>
    <message>
        <source>Its edge</source>
        <translation>Ihre Kante</translation>
    </message>
    <message>
        <source>Put a new blind, %1, behind %2.</source>
        <translation>Lege einen neuen Blind (%1) hinter %2.</translation>
    </message>
    <message>
        <source>Is the place %2 behind where %1 left still on the table?</source>
        <translation>Liegt die Stelle %2 hinter dem Punkt, an dem %1 verschwand, noch auf dem Tisch?</translation>
    </message>
    <message>
        <source>Can %1 come on at its own edge, %2 or more from the enemy?</source>
        <translation>Kann %1 an der eigenen Kante erscheinen, mindestens %2 vom Feind?</translation>
    </message>
    <message>
        <source>Can %1 come on at the edge on its left, %2 or more from the enemy?</source>
        <translation>Kann %1 an der Kante zur eigenen Linken erscheinen, mindestens %2 vom Feind?</translation>
    </message>
    <message>
        <source>Can %1 come on at the edge on its right, %2 or more from the enemy?</source>
        <translation>Kann %1 an der Kante zur eigenen Rechten erscheinen, mindestens %2 vom Feind?</translation>
    </message>
    <message>
        <source>Can %1 come on at the people&apos;s edge, %2 or more from the enemy?</source>
        <translation>Kann %1 an der Kante der Spieler erscheinen, mindestens %2 vom Feind?</translation>
    </message>
    <message>
        <source>%1 is back on the table.</source>
        <translation>%1 ist zurück auf dem Tisch.</translation>
    </message>
    <message>
        <source>%1 is gone for good.</source>
        <translation>%1 ist endgültig fort.</translation>
    </message>
    <message>
        <source>%1 rolls again next turn.</source>
        <translation>%1 würfelt in der nächsten Runde erneut.</translation>
    </message>
    <message>
        <source>Yes: it returns</source>
        <translation>Ja: Sie kehrt zurück</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Seen within %1 by</source>
        <translation>Innerhalb von %1 gesehen durch</translation>
    </message>
    <message>
        <source>Add the general</source>
        <translation>General hinzufügen</translation>
    </message>
    <message>
        <source>The general is with %1.</source>
        <translation>Der General ist bei %1.</translation>
    </message>
    <message>
        <source>Its type</source>
        <translation>Ihr Typ</translation>
    </message>
    <message>
        <source>Its place</source>
        <translation>Ihr Platz</translation>
    </message>
    <message>
        <source>%1 closes up %2 toward the nearest friend, but never to within %2 of an enemy.</source>
        <translation>%1 schließt %2 zum nächsten Freund auf, aber nie näher als %2 an einen Feind.</translation>
    </message>
    <message>
        <source>%1 closes up %2 toward the nearest friend.</source>
        <translation>%1 schließt %2 zum nächsten Freund auf.</translation>
    </message>
    <message>
        <source>%1 goes %2 toward the nearest enemy, if it is skirmishers or horse with bows.</source>
        <translation>%1 zieht %2 auf den nächsten Feind zu, falls es Plänkler oder Reiter mit Bögen sind.</translation>
    </message>
    <message>
        <source>The attacker won</source>
        <translation>Sieg des Angreifers</translation>
    </message>
    <message>
        <source>The defender won</source>
        <translation>Sieg des Verteidigers</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The saved game is damaged, or from a newer release. Your first action here replaces it.</source>
        <translation>Das gespeicherte Spiel ist beschädigt oder stammt aus einer neueren Version. Deine erste Aktion hier ersetzt es.</translation>
    </message>
    <message>
        <source>That cannot be done now. %1</source>
        <translation>Das geht jetzt nicht. %1</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>„%1“ muss zwischen %2 und %3 liegen.</translation>
    </message>
    <message>
        <source>“%1” is not among the choices for “%2”.</source>
        <translation>„%1“ steht für „%2“ nicht zur Wahl.</translation>
    </message>
    <message>
        <source>“%1” does not come into this.</source>
        <translation>„%1“ spielt hier keine Rolle.</translation>
    </message>
    <message>
        <source>A D%1 cannot show %2. Give a number from 1 to %1.</source>
        <translation>Ein W%1 kann keine %2 zeigen. Gib eine Zahl von 1 bis %1 an.</translation>
    </message>
    <message>
        <source>%1: D%2 shows %3</source>
        <translation>%1: W%2 zeigt %3</translation>
    </message>
    <message>
        <source>That is too many dice: this takes %1, and %2 were given.</source>
        <translation>Das sind zu viele Würfel. Gebraucht: %1, angegeben: %2.</translation>
    </message>
    <message>
        <source>The table “%1” has no modifier “%2”. %3</source>
        <translation>Die Tabelle „%1“ hat keinen Modifikator „%2“. %3</translation>
    </message>
    <message>
        <source>It takes none.</source>
        <translation>Sie hat gar keine.</translation>
    </message>
    <message>
        <source>D%1 shows %2</source>
        <translation>W%1 zeigt %2</translation>
    </message>
    <message>
        <source>%1 must end in .pdf.</source>
        <translation>%1 muss auf .pdf enden.</translation>
    </message>
    <message>
        <source>The sheet is in %1.</source>
        <translation>Der Schlachtbogen liegt in %1.</translation>
    </message>
    <message>
        <source>a battle&apos;s setup and sheet; the other options change it</source>
        <translation>Aufbau und Bogen einer Schlacht; die übrigen Optionen ändern sie</translation>
    </message>
    <message>
        <source>apply a battle&apos;s result, let the app fight it, or let a side decline it</source>
        <translation>das Ergebnis einer Schlacht eintragen, die App kämpfen oder eine Seite ausweichen lassen</translation>
    </message>
    <message>
        <source>fight a battle many times, changing nothing</source>
        <translation>eine Schlacht viele Male austragen, ohne etwas zu ändern</translation>
    </message>
    <message>
        <source>a running order for game night</source>
        <translation>ein Ablaufplan für den Spieleabend</translation>
    </message>
    <message>
        <source>a battle without a campaign, between forces such as &quot;4 spears, 2 riders&quot;</source>
        <translation>eine Schlacht ohne Kampagne, zwischen Streitmächten wie &quot;4 spears, 2 riders&quot;</translation>
    </message>
    <message>
        <source>Ready to play.</source>
        <translation>Spielbereit.</translation>
    </message>
    <message>
        <source>Still to do:</source>
        <translation>Noch zu tun:</translation>
    </message>
    <message>
        <source>Write the size as columns and rows, as in --generate 40x30.</source>
        <translation>Gib die Größe als Spalten und Zeilen an, etwa --generate 40x30.</translation>
    </message>
    <message>
        <source>My campaign</source>
        <translation>Meine Kampagne</translation>
    </message>
    <message>
        <source>Started “%1” in %2, on a map of %3 × %4.</source>
        <translation>„%1“ in %2 begonnen, auf einer Karte von %3 × %4.</translation>
    </message>
    <message>
        <source>Warning: players could guess so short a seed from its published fingerprint, and foresee the dice. For a real campaign, give none.</source>
        <translation>Warnung: Einen so kurzen Startwert könnten Spieler aus seinem veröffentlichten Fingerabdruck erraten und die Würfe vorhersehen. Gib für eine echte Kampagne keinen an.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Geschrieben: %1.</translation>
    </message>
    <message>
        <source>what the campaign still lacks</source>
        <translation>was der Kampagne noch fehlt</translation>
    </message>
    <message>
        <source>number the hexes from FIRST: 0101, 0000, 01.01 or A1</source>
        <translation>die Felder ab FIRST nummerieren: 0101, 0000, 01.01 oder A1</translation>
    </message>
    <message>
        <source>write the campaign&apos;s rule set</source>
        <translation>das Regelwerk der Kampagne ausgeben</translation>
    </message>
    <message>
        <source>write the present position as a scenario</source>
        <translation>die jetzige Lage als Szenario ausgeben</translation>
    </message>
    <message>
        <source>add armies from a table: player, army, hex, unit, type, men</source>
        <translation>Armeen aus einer Tabelle hinzufügen: player, army, hex, unit, type, men</translation>
    </message>
    <message>
        <source>write the armies as a table</source>
        <translation>die Armeen als Tabelle ausgeben</translation>
    </message>
    <message>
        <source>add players from a table: player, side, commander</source>
        <translation>Spieler aus einer Tabelle hinzufügen: player, side, commander</translation>
    </message>
    <message>
        <source>write the players as a table</source>
        <translation>die Spieler als Tabelle ausgeben</translation>
    </message>
    <message>
        <source>add settlements from a table: settlement, hex, kind, value, owner</source>
        <translation>Siedlungen aus einer Tabelle hinzufügen: settlement, hex, kind, value, owner</translation>
    </message>
    <message>
        <source>write the settlements as a table</source>
        <translation>die Siedlungen als Tabelle ausgeben</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Aufruf:</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>das Fenster öffnen</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 refused or bad input, 2 wrong usage.</source>
        <translation>Exit-Status: 0 erledigt, 1 abgelehnt oder fehlerhafte Eingabe, 2 falscher Aufruf.</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2</source>
        <translation>Es gibt kein Kommando „%1“. %2</translation>
    </message>
    <message>
        <source>the GM&apos;s view, or one player&apos;s</source>
        <translation>die Sicht des Spielleiters oder eines Spielers</translation>
    </message>
    <message>
        <source>resolve the turn</source>
        <translation>die Runde auswerten</translation>
    </message>
    <message>
        <source>draw the map</source>
        <translation>die Karte zeichnen</translation>
    </message>
    <message>
        <source>take back the last step</source>
        <translation>den letzten Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>do an undone step again</source>
        <translation>einen zurückgenommenen Schritt wiederholen</translation>
    </message>
    <message>
        <source>what happened, with rules and rolls</source>
        <translation>was geschah, mit Regeln und Würfen</translation>
    </message>
    <message>
        <source>verify the file, its invariants and its dice</source>
        <translation>die Datei, ihre Invarianten und ihre Würfe prüfen</translation>
    </message>
    <message>
        <source>change, add or remove an army</source>
        <translation>eine Armee ändern, hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>change a settlement</source>
        <translation>eine Siedlung ändern</translation>
    </message>
    <message>
        <source>change a player, or move a commander or diplomat</source>
        <translation>einen Spieler ändern oder einen Feldherrn oder Diplomaten versetzen</translation>
    </message>
    <message>
        <source>write, change or remove a player&apos;s sighting</source>
        <translation>die Sichtung eines Spielers eintragen, ändern oder entfernen</translation>
    </message>
    <message>
        <source>record a truce, or its end</source>
        <translation>einen Waffenstillstand oder sein Ende eintragen</translation>
    </message>
    <message>
        <source>let an ally fight a player&apos;s battle</source>
        <translation>einen Verbündeten die Schlacht eines Spielers schlagen lassen</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>There is no option --%1 here. %2</source>
        <translation>Die Option --%1 gibt es hier nicht. %2</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Put names with spaces in quotes.</source>
        <translation>„%1“ ist ein Argument zu viel. Setze Namen mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. %3</source>
        <translation>--%1 kann nicht „%2“ sein. %3</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 und --%2 schließen einander aus.</translation>
    </message>
    <message>
        <source>The standard input</source>
        <translation>Die Standardeingabe</translation>
    </message>
    <message>
        <source>not written yet</source>
        <translation>noch nicht erstellt</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>aktuell</translation>
    </message>
    <message>
        <source>changed since it was written</source>
        <translation>seit dem Erstellen geändert</translation>
    </message>
    <message>
        <source>No pack has changed.</source>
        <translation>Kein Paket hat sich geändert.</translation>
    </message>
    <message>
        <source>Wrote into %1: %2.</source>
        <translation>In %1 erstellt: %2.</translation>
    </message>
    <message>
        <source>From %1, in turn %2, at %3:</source>
        <translation>Von %1, in Runde %2, Eingang %3:</translation>
    </message>
    <message>
        <source>the GM</source>
        <translation>Spielleiter</translation>
    </message>
    <message>
        <source>Nobody is late.</source>
        <translation>Niemand ist säumig.</translation>
    </message>
    <message>
        <source>No orders yet from: %1.</source>
        <translation>Noch keine Befehle von: %1.</translation>
    </message>
    <message>
        <source>read orders from a text or mail (-: standard input), answer each line, and keep the good ones</source>
        <translation>Befehle aus einem Text oder einer E-Mail lesen (-: Standardeingabe), jede Zeile beantworten und die gültigen behalten</translation>
    </message>
    <message>
        <source>write each player&apos;s pack, the news and the guide; --changed writes only what is new</source>
        <translation>die Pakete aller Spieler, die Neuigkeiten und den Leitfaden erstellen; --changed erstellt nur, was neu ist</translation>
    </message>
    <message>
        <source>a faction&apos;s pack and whole history, for a new player</source>
        <translation>Paket und ganze Geschichte einer Fraktion, für einen neuen Spieler</translation>
    </message>
    <message>
        <source>every turn with the fog lifted, and the dice seed; --early before the end</source>
        <translation>alle Runden ohne Kriegsnebel und der Startwert der Würfel; vor dem Ende mit --early</translation>
    </message>
    <message>
        <source>The Big Game</source>
        <translation>The Big Game</translation>
    </message>
    <message>
        <source>There is no display, so the window cannot open. These commands need none.</source>
        <translation>Es gibt keine grafische Anzeige, daher lässt sich das Fenster nicht öffnen. Diese Kommandos brauchen keine.</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
    <message>
        <source>Army of 12 AP</source>
        <translation>Armee mit 12 AP</translation>
    </message>
    <message>
        <source>With its commander</source>
        <translation>Mit ihrem Feldherrn</translation>
    </message>
    <message>
        <source>With prisoners</source>
        <translation>Mit Gefangenen</translation>
    </message>
    <message>
        <source>Out of command range</source>
        <translation>Außer Befehlsreichweite</translation>
    </message>
    <message>
        <source>Sighting, about 12 AP</source>
        <translation>Sichtung, etwa 12 AP</translation>
    </message>
    <message>
        <source>Commander alone</source>
        <translation>Feldherr allein</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <translation>Diplomat</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Town, with its RV</source>
        <translation>Stadt mit ihrem RW</translation>
    </message>
    <message>
        <source>Fortification, with its RV</source>
        <translation>Festung mit ihrem RW</translation>
    </message>
    <message>
        <source>A neutral&apos;s home</source>
        <translation>Heimat eines Neutralen</translation>
    </message>
    <message>
        <source>%1: costs %2</source>
        <translation>%1: kostet %2</translation>
    </message>
    <message>
        <source>%1: impassable</source>
        <translation>%1: unpassierbar</translation>
    </message>
    <message>
        <source>Road: costs %1</source>
        <translation>Straße: kostet %1</translation>
    </message>
    <message>
        <source>River: costs %1 more</source>
        <translation>Fluss: kostet %1 mehr</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels.</source>
        <translation>Die Breite muss zwischen %1 und %2 Pixeln liegen.</translation>
    </message>
    <message>
        <source>A picture may have at most %1 megapixels. Ask for a smaller width.</source>
        <translation>Ein Bild darf höchstens %1 Megapixel haben. Wähle eine kleinere Breite.</translation>
    </message>
    <message>
        <source>%1 · the GM&apos;s map</source>
        <translation>%1 · Karte des Spielleiters</translation>
    </message>
    <message>
        <source>%1 · as known to %2</source>
        <translation>%1 · Wissensstand von %2</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg or .pdf.</source>
        <translation>%1 muss auf .png, .svg oder .pdf enden.</translation>
    </message>
    <message>
        <source>%1 is %2 × %3 pixels, past the limit of %4 megapixels. Scale it down.</source>
        <translation>%1 hat %2 × %3 Pixel, mehr als die erlaubten %4 Megapixel. Verkleinere das Bild.</translation>
    </message>
    <message>
        <source>Mark the top left hex, and then the bottom right one, of a map of at least 2 × 2 hexes.</source>
        <translation>Markiere das Feld oben links und dann das Feld unten rechts auf einer Karte von mindestens 2 × 2 Feldern.</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Schlacht %1</translation>
    </message>
    <message>
        <source>seen turn %1</source>
        <translation>gesehen Runde %1</translation>
    </message>
    <message>
        <source>%1/%2 AP</source>
        <translation>%1/%2 AP</translation>
    </message>
    <message>
        <source>D%1 with modifiers</source>
        <translation>W%1 mit Modifikatoren</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 oder weniger</translation>
    </message>
    <message>
        <source>any</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 oder mehr</translation>
    </message>
    <message>
        <source>Writing orders</source>
        <translation>Befehle schreiben</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>march by the cheapest route; “via” is optional</source>
        <translation>auf dem günstigsten Weg marschieren; „über“ ist optional</translation>
    </message>
    <message>
        <source>stay, and end any march</source>
        <translation>stehen bleiben und jeden Marsch beenden</translation>
    </message>
    <message>
        <source>hand men to an army of yours in the same hex</source>
        <translation>Männer an eine deiner Armeen im selben Feld abgeben</translation>
    </message>
    <message>
        <source>merge into an army of yours in the same hex</source>
        <translation>in einer deiner Armeen im selben Feld aufgehen</translation>
    </message>
    <message>
        <source>choose who orders it while you are fighting</source>
        <translation>bestimmen, wer sie befehligt, während du kämpfst</translation>
    </message>
    <message>
        <source>free that player&apos;s men whom it holds</source>
        <translation>ihre Gefangenen dieses Spielers freilassen</translation>
    </message>
    <message>
        <source>forget this turn&apos;s orders for it</source>
        <translation>ihre Befehle dieser Runde verwerfen</translation>
    </message>
    <message>
        <source>let an ally fight one of your several battles</source>
        <translation>eine von mehreren deiner Schlachten einem Verbündeten überlassen</translation>
    </message>
    <message>
        <source>ride alone</source>
        <translation>allein reiten</translation>
    </message>
    <message>
        <source>ride to an army and travel with it</source>
        <translation>zu einer Armee reiten und mit ihr ziehen</translation>
    </message>
    <message>
        <source>go there and try to win it; “for” is optional</source>
        <translation>dorthin reisen und um ihn werben; „für“ ist optional</translation>
    </message>
    <message>
        <source>fill up a unit that is in the settlement</source>
        <translation>eine Einheit auffüllen, die in der Siedlung steht</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>An army out of range goes on with its march.</source>
        <translation>Eine Armee außer Reichweite setzt ihren Marsch fort.</translation>
    </message>
    <message>
        <source>An army out of range holds, and resumes its march once back in range.</source>
        <translation>Eine Armee außer Reichweite hält und nimmt ihren Marsch wieder auf, sobald sie in Reichweite ist.</translation>
    </message>
    <message>
        <source>While you have a battle to fight, you give no orders and no advice on the map. An ally whose commander has your armies in range may order them. (C2, C3)</source>
        <translation>Solange du eine Schlacht zu schlagen hast, gibst du auf der Karte weder Befehle noch Ratschläge. Ein Verbündeter, dessen Feldherr deine Armeen in Reichweite hat, darf sie befehligen. (C2, C3)</translation>
    </message>
    <message>
        <source>With several battles, fight with your largest force first, or name a stand-in. (C4)</source>
        <translation>Bei mehreren Schlachten kämpfst du zuerst mit deiner größten Streitmacht oder benennst einen Ersatzspieler. (C4)</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>An army has the move points of its slowest unit, and may always enter one hex. A step along a road costs %1 in all, and a river %2 more. An army that all flies pays %3 a hex, and cannot stop on water. (M1, M2)</source>
        <translation>Eine Armee hat die Bewegungspunkte ihrer langsamsten Einheit und darf immer ein Feld betreten. Ein Schritt entlang einer Straße kostet insgesamt %1, ein Fluss %2 mehr. Eine Armee, in der alles fliegt, zahlt %3 pro Feld und kann nicht auf Wasser anhalten. (M1, M2)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>hides armies from scouts</source>
        <translation>verbirgt Armeen vor Spähern</translation>
    </message>
    <message>
        <source>forage for %1 AP</source>
        <translation>Nahrung für %1 AP</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>unpassierbar</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Truppen</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>raised only to replace a loss</source>
        <translation>nur als Ersatz für Verluste auszuheben</translation>
    </message>
    <message>
        <source>flies</source>
        <translation>fliegt</translation>
    </message>
    <message>
        <source>Players&apos; guide</source>
        <translation>Leitfaden für Spieler</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Diplomats and neutrals</source>
        <translation>Diplomaten und Neutrale</translation>
    </message>
    <message>
        <source>Settlements</source>
        <translation>Siedlungen</translation>
    </message>
    <message>
        <source>Each winter a settlement raises up to its RV in AP, unless an enemy is in it or enemies of %1 × its RV are next to it. (R1, R3)</source>
        <translation>Jeden Winter hebt eine Siedlung AP bis zu ihrem Rekrutierungswert (RW) aus, außer wenn ein Feind in ihr steht oder Feinde mit %1 × RW neben ihr stehen. (R1, R3)</translation>
    </message>
    <message>
        <source>An army that stops in a town takes it. A fortification needs a siege by %1 × its RV in AP, which rolls each turn, with %2 for each earlier turn. (R4)</source>
        <translation>Eine Armee, die in einer Stadt anhält, nimmt sie ein. Eine Festung muss mit %1 × RW an AP belagert werden; gewürfelt wird jede Runde, mit %2 für jede frühere Runde. (R4)</translation>
    </message>
    <message>
        <source>Subsistence</source>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>Scouting</source>
        <translation>Aufklärung</translation>
    </message>
    <message>
        <source>After a battle: the loser</source>
        <translation>Nach einer Schlacht: der Verlierer</translation>
    </message>
    <message>
        <source>Each destroyed stand rolls for the men that it carries. One that was surrounded does not: the victors kill or capture its men. The loser retreats one hex, or surrenders if it cannot. (L1, L2, L5)</source>
        <translation>Jede vernichtete Base würfelt für die Männer, die sie darstellt. Eine umzingelte würfelt nicht: Die Sieger töten ihre Männer oder nehmen sie gefangen. Der Verlierer zieht sich ein Feld zurück oder ergibt sich, wenn er das nicht kann. (L1, L2, L5)</translation>
    </message>
    <message>
        <source>After a battle: the winner, and both in a draw</source>
        <translation>Nach einer Schlacht: der Sieger, bei Unentschieden beide</translation>
    </message>
    <message>
        <source>The mail %1 has no text in it. Ask for the orders as text, not as a picture or document.</source>
        <translation>Die E-Mail %1 enthält keinen Text. Bitte um die Befehle als Text, nicht als Bild oder Dokument.</translation>
    </message>
    <message>
        <source>NEUTRAL</source>
        <translation>NEUTRALER</translation>
    </message>
    <message>
        <source>HEX</source>
        <translation>FELD</translation>
    </message>
    <message>
        <source>%1 (%2 AP)</source>
        <translation>%1 (%2 AP)</translation>
    </message>
    <message>
        <source>Tap one of your pieces, on the map or in this row.</source>
        <translation>Tippe auf einen deiner Spielsteine, auf der Karte oder in dieser Reihe.</translation>
    </message>
    <message>
        <source>as a new army</source>
        <translation>als neue Armee</translation>
    </message>
    <message>
        <source>into %1</source>
        <translation>zu %1</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to the GM.</source>
        <translation>Kopiert. Füge den Text in eine Nachricht an den Spielleiter ein.</translation>
    </message>
    <message>
        <source>Orders of %1 for turn %2</source>
        <translation>Befehle von %1 für Runde %2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Troop type</source>
        <translation>Truppentyp</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armee</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Mann</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Deine Befehle</translation>
    </message>
    <message>
        <source>Copy the orders</source>
        <translation>Befehle kopieren</translation>
    </message>
    <message>
        <source>Your report is attached. Open report.html to tap out your orders, or reply with these lines changed.</source>
        <translation>Dein Bericht liegt bei. Öffne report.html, um deine Befehle zusammenzutippen, oder ändere diese Zeilen in deiner Antwort.</translation>
    </message>
    <message>
        <source>%1 · revision %2, which replaces the earlier ones</source>
        <translation>%1 · Fassung %2, ersetzt die früheren</translation>
    </message>
    <message>
        <source>Your command</source>
        <translation>Dein Kommando</translation>
    </message>
    <message numerus="yes">
        <source>Your commander is at %1, and commands the armies within %n hexes (shaded on the map).</source>
        <translation>
            <numerusform>Dein Feldherr steht in %1 und befehligt die Armeen im Umkreis von %n Feld (auf der Karte schattiert).</numerusform>
            <numerusform>Dein Feldherr steht in %1 und befehligt die Armeen im Umkreis von %n Feldern (auf der Karte schattiert).</numerusform>
        </translation>
    </message>
    <message>
        <source>The diplomat is at %1.</source>
        <translation>Der Diplomat ist in %1.</translation>
    </message>
    <message>
        <source>This turn he prefers the orders of %1.</source>
        <translation>In dieser Runde folgt er vorrangig den Befehlen von %1.</translation>
    </message>
    <message>
        <source>There is a truce between %1 and %2.</source>
        <translation>Zwischen %1 und %2 herrscht Waffenstillstand.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>AP</translation>
    </message>
    <message>
        <source>Battles to be fought</source>
        <translation>Anstehende Schlachten</translation>
    </message>
    <message>
        <source>Sightings</source>
        <translation>Sichtungen</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Scouts of</source>
        <translation>Späher von</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Siedlung</translation>
    </message>
    <message>
        <source>RV</source>
        <translation>RW</translation>
    </message>
    <message>
        <source>Recruitment</source>
        <translation>Rekrutierung</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Besitz</translation>
    </message>
    <message>
        <source>Report for %1</source>
        <translation>Bericht für %1</translation>
    </message>
    <message>
        <source>Your forces</source>
        <translation>Deine Streitkräfte</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Gefangene</translation>
    </message>
    <message>
        <source>Your allies&apos; forces</source>
        <translation>Streitkräfte deiner Verbündeten</translation>
    </message>
    <message>
        <source>Order form</source>
        <translation>Befehlsbogen</translation>
    </message>
    <message>
        <source>The News</source>
        <translation>Neuigkeiten</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Die Würfel</translation>
    </message>
    <message>
        <source>All the app&apos;s dice follow from one secret seed, which the chronicle reveals at the end. Its SHA-256 is:</source>
        <translation>Alle Würfe der App folgen aus einem geheimen Startwert, den die Chronik am Ende enthüllt. Sein SHA-256 lautet:</translation>
    </message>
    <message>
        <source>The map could not be made into a picture. Qt&apos;s JPEG plug-in may be missing.</source>
        <translation>Aus der Karte ließ sich kein Bild erzeugen. Vielleicht fehlt das JPEG-Plug-in von Qt.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Abgebrochen. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>the news</source>
        <translation>Neuigkeiten</translation>
    </message>
    <message>
        <source>%1 (revision %2)</source>
        <translation>%1 (Fassung %2)</translation>
    </message>
    <message>
        <source>The history of %1</source>
        <translation>Die Geschichte von %1</translation>
    </message>
    <message>
        <source>Each turn as this faction&apos;s player knew it, with the orders given. The report beside this tells where things stand now, and the guide has the rules.</source>
        <translation>Jede Runde, wie der Spieler dieser Fraktion sie kannte, mit den erteilten Befehlen. Der beiliegende Bericht schildert die jetzige Lage, der Leitfaden enthält die Regeln.</translation>
    </message>
    <message>
        <source>The campaign is not over, and the chronicle gives away every secret and all future dice. Confirm that you want it early.</source>
        <translation>Die Kampagne ist nicht zu Ende, und die Chronik verrät alle Geheimnisse und alle künftigen Würfe. Bestätige, dass du sie vorzeitig willst.</translation>
    </message>
    <message>
        <source>The chronicle of %1</source>
        <translation>Die Chronik von %1</translation>
    </message>
    <message>
        <source>All the app&apos;s dice followed from this seed. The SHA-256 of its 32 bytes is the fingerprint that the news has always printed, %1.</source>
        <translation>Alle Würfe der App folgten aus diesem Startwert. Der SHA-256 seiner 32 Bytes ist der Fingerabdruck, der stets in den Neuigkeiten stand: %1.</translation>
    </message>
    <message>
        <source>The dice seed is not the one with which the campaign began.</source>
        <translation>Der Startwert der Würfel ist nicht der, mit dem die Kampagne begann.</translation>
    </message>
    <message>
        <source>Turn %1: this is not what the dice gave: %2</source>
        <translation>Runde %1: Das haben die Würfel nicht ergeben: %2</translation>
    </message>
    <message>
        <source>Turn %1: the campaign is not as the step “%2” left it. It was changed from outside.</source>
        <translation>Runde %1: Die Kampagne ist nicht so, wie der Schritt „%2“ sie hinterließ. Sie wurde von außen geändert.</translation>
    </message>
    <message>
        <source>The stands of battle %1 do not add up to its forces.</source>
        <translation>Die Basen von Schlacht %1 ergeben zusammen nicht deren Streitmächte.</translation>
    </message>
    <message numerus="yes">
        <source>%n stands, at true size.</source>
        <translation>
            <numerusform>%n Base, in Originalgröße.</numerusform>
            <numerusform>%n Basen, in Originalgröße.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stands, scaled from %1.</source>
        <translation>
            <numerusform>%n Base, skaliert von %1.</numerusform>
            <numerusform>%n Basen, skaliert von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A force of nothing but single types cannot be scaled, so neither is.</source>
        <translation>Eine Streitmacht nur aus Einzelwesen lässt sich nicht skalieren, daher wird keine der beiden skaliert.</translation>
    </message>
    <message>
        <source>The target was %1, but single types are never dropped.</source>
        <translation>Das Ziel war %1, aber Einzelwesen werden nie weggelassen.</translation>
    </message>
    <message>
        <source>The target was %1, but no unit has more stands than men.</source>
        <translation>Das Ziel war %1, aber keine Einheit hat mehr Basen als Männer.</translation>
    </message>
    <message numerus="yes">
        <source>Breaks at %n stands left.</source>
        <translation>
            <numerusform>Bricht bei %n verbleibenden Base.</numerusform>
            <numerusform>Bricht bei %n verbleibenden Basen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Off the table, unharmed: %1.</source>
        <translation>Nicht auf dem Tisch, unversehrt: %1.</translation>
    </message>
    <message>
        <source>Played under %1, on a board of %2 mm. The attacker enters from the %3.</source>
        <translation>Gespielt nach %1, auf einer Platte von %2 mm. Der Angreifer kommt von %3.</translation>
    </message>
    <message>
        <source>%1, %2 mm from the west and %3 mm from the north</source>
        <translation>%1, %2 mm von Westen und %3 mm von Norden</translation>
    </message>
    <message numerus="yes">
        <source>starts with %n hits</source>
        <translation>
            <numerusform>beginnt mit %n Treffer</numerusform>
            <numerusform>beginnt mit %n Treffern</numerusform>
        </translation>
    </message>
    <message>
        <source>Battle %1, revision %2: %3</source>
        <translation>Schlacht %1, Fassung %2: %3</translation>
    </message>
    <message>
        <source>To be fought after battle %1.</source>
        <translation>Nach Schlacht %1 zu schlagen.</translation>
    </message>
    <message>
        <source>Overdue: open since turn %1.</source>
        <translation>Überfällig: offen seit Runde %1.</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>This is a preview: nothing was changed.</source>
        <translation>Dies ist eine Vorschau: Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Started “%1” in %2. %3.</source>
        <translation>„%1“ in %2 begonnen. %3.</translation>
    </message>
    <message>
        <source>The text of orders</source>
        <translation>Der Befehlstext</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Rückgängig gemacht: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Wiederholt: %1.</translation>
    </message>
    <message>
        <source>%1 is not sound:</source>
        <translation>%1 ist nicht in Ordnung:</translation>
    </message>
    <message>
        <source>%1 is sound. Steps checked: %2. Rolls checked: %3.</source>
        <translation>%1 ist in Ordnung. Geprüfte Schritte: %2. Geprüfte Würfe: %3.</translation>
    </message>
    <message>
        <source>Turn %1 has just been resolved or undone in another window. Look again first.</source>
        <translation>Runde %1 wurde soeben in einem anderen Fenster ausgewertet oder zurückgenommen. Sieh erst noch einmal nach.</translation>
    </message>
    <message>
        <source>That player has no sighting there.</source>
        <translation>Dieser Spieler hat dort keine Sichtung.</translation>
    </message>
    <message>
        <source>A later step has changed %1 (%2) again, so this result cannot be taken back alone. Amend or undo that step first, or edit the armies.</source>
        <translation>Ein späterer Schritt hat %1 (%2) erneut geändert, daher lässt sich dieses Ergebnis nicht allein zurücknehmen. Berichtige erst jenen Schritt, mache ihn rückgängig oder bearbeite die Armeen.</translation>
    </message>
    <message>
        <source>Battle %1 has not ended since the last turn was resolved. For an earlier result, undo the turns since, or edit the armies. Battles that the app fought in one step can only be undone together.</source>
        <translation>Schlacht %1 ist nicht seit der Auswertung der letzten Runde zu Ende gegangen. Für ein früheres Ergebnis nimm die Runden seither zurück oder bearbeite die Armeen. Schlachten, die die App in einem Schritt ausgetragen hat, lassen sich nur zusammen zurücknehmen.</translation>
    </message>
    <message>
        <source>Another program changed the campaign meanwhile. Nothing was done: look again, and repeat it.</source>
        <translation>Ein anderes Programm hat die Kampagne inzwischen geändert. Es wurde nichts getan: Sieh noch einmal nach und wiederhole den Schritt.</translation>
    </message>
    <message>
        <source>There is no procedure “%1”.</source>
        <translation>Es gibt kein Verfahren „%1“.</translation>
    </message>
    <message>
        <source>neutrals</source>
        <translation>Neutrale</translation>
    </message>
    <message>
        <source>%1 (absent)</source>
        <translation>%1 (abwesend)</translation>
    </message>
    <message>
        <source>battle %1 at %2, %3 against %4</source>
        <translation>Schlacht %1 bei %2, %3 gegen %4</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Tisch %1: %2</translation>
    </message>
    <message>
        <source>Left to the app: %1</source>
        <translation>Der App überlassen: %1</translation>
    </message>
    <message>
        <source>The battles that are left must wait for others. Name the stand-ins, and enter the earlier results first.</source>
        <translation>Die übrigen Schlachten müssen auf andere warten. Benenne die Ersatzspieler und trage zuerst die früheren Ergebnisse ein.</translation>
    </message>
    <message>
        <source>Battle %1: %2</source>
        <translation>Schlacht %1: %2</translation>
    </message>
    <message>
        <source>Loses %1 of %2 stands on average (carrying %3 men); %4 to %5 in four battles of five.</source>
        <translation>Verliert im Mittel %1 von %2 Basen (mit %3 Mann); %4 bis %5 in vier von fünf Schlachten.</translation>
    </message>
    <message numerus="yes">
        <source>The app fought it %n times.</source>
        <translation>
            <numerusform>Die App hat sie %n-mal ausgetragen.</numerusform>
            <numerusform>Die App hat sie %n-mal ausgetragen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins %2. %3</source>
        <translation>%1 siegt zu %2. %3</translation>
    </message>
    <message>
        <source>Drawn: %1.</source>
        <translation>Unentschieden: %1.</translation>
    </message>
    <message>
        <source>No battle is open.</source>
        <translation>Keine Schlacht ist offen.</translation>
    </message>
    <message>
        <source>Stand-ins to name first (C4)</source>
        <translation>Zuerst zu benennende Ersatzspieler (C4)</translation>
    </message>
    <message>
        <source>Battle %1: %2 for %3, who is absent</source>
        <translation>Schlacht %1: %2 für %3 (abwesend)</translation>
    </message>
    <message>
        <source>Battle %1: %2 for %3, who has another battle</source>
        <translation>Schlacht %1: %2 für %3 (hat eine andere Schlacht)</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Durchgang %1</translation>
    </message>
    <message>
        <source>%1 is damaged: its history has no beginning.</source>
        <translation>%1 ist beschädigt: Der Verlauf hat keinen Anfang.</translation>
    </message>
    <message>
        <source>%1: battle %2</source>
        <translation>%1: Schlacht %2</translation>
    </message>
    <message>
        <source>Solo opponent</source>
        <translation>Solo-Gegner</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>Wild beasts</source>
        <translation>Wilde Bestien</translation>
    </message>
    <message>
        <source>There is no table “%1”.</source>
        <translation>Es gibt keine Tabelle „%1“.</translation>
    </message>
    <message>
        <source>for the guns</source>
        <translation>für die Geschütze</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>zum Treffen</translation>
    </message>
    <message>
        <source>to save</source>
        <translation>für die Rüstung</translation>
    </message>
    <message>
        <source>for morale</source>
        <translation>für die Moral</translation>
    </message>
    <message>
        <source>%1 is overrun.</source>
        <translation>%1 wird überrannt.</translation>
    </message>
    <message>
        <source>Hordes of the Things</source>
        <translation>Hordes of the Things</translation>
    </message>
    <message>
        <source>Mini-AMW</source>
        <translation>Mini-AMW</translation>
    </message>
    <message>
        <source>One more die in the first round when it charges.</source>
        <translation>Ein Würfel mehr in der ersten Nahkampfrunde beim Sturmangriff.</translation>
    </message>
    <message>
        <source>Turns freely.</source>
        <translation>Schwenkt frei.</translation>
    </message>
    <message numerus="yes">
        <source>Shoots only until it has %n casualties.</source>
        <translation>
            <numerusform>Schießt nur, bis sie %n Verlust hat.</numerusform>
            <numerusform>Schießt nur, bis sie %n Verluste hat.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saves against its shooting are at −%1.</source>
        <translation>Rüstungswürfe gegen ihren Beschuss erhalten −%1.</translation>
    </message>
    <message>
        <source>No save against it. Overrun as soon as an enemy touches it.</source>
        <translation>Kein Rüstungswurf dagegen. Wird überrannt, sobald ein Feind sie berührt.</translation>
    </message>
    <message>
        <source>Destroyed by one casualty.</source>
        <translation>Durch einen einzigen Verlust vernichtet.</translation>
    </message>
    <message>
        <source>Flies over all terrain and all stands.</source>
        <translation>Fliegt über jedes Gelände und alle Basen.</translation>
    </message>
    <message>
        <source>Counts as horse.</source>
        <translation>Zählt als Reiterei.</translation>
    </message>
    <message>
        <source>Not slowed by bad going.</source>
        <translation>Von schwierigem Gelände nicht gebremst.</translation>
    </message>
    <message>
        <source>good going</source>
        <translation>offenes Gelände</translation>
    </message>
    <message>
        <source>bad going</source>
        <translation>schwieriges Gelände</translation>
    </message>
    <message>
        <source>river</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>road</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Bad going halves moves.</source>
        <translation>Schwieriges Gelände halbiert die Bewegung.</translation>
    </message>
    <message>
        <source>A stand that is uphill has one more die in the first round of a melee.</source>
        <translation>Eine höher stehende Base hat in der ersten Runde eines Nahkampfs einen Würfel mehr.</translation>
    </message>
    <message>
        <source>Crossing the river costs a move.</source>
        <translation>Den Fluss zu überqueren kostet eine Bewegung.</translation>
    </message>
    <message>
        <source>A road is good going, and bridges whatever it crosses.</source>
        <translation>Eine Straße ist offenes Gelände und überbrückt alles, was sie kreuzt.</translation>
    </message>
    <message>
        <source>Both sides have broken: the battle is drawn.</source>
        <translation>Beide Seiten sind gebrochen: Die Schlacht endet unentschieden.</translation>
    </message>
    <message>
        <source>The defender has broken. The attacker wins!</source>
        <translation>Der Verteidiger ist gebrochen. Der Angreifer siegt!</translation>
    </message>
    <message>
        <source>The attacker has broken. The defender wins!</source>
        <translation>Der Angreifer ist gebrochen. Der Verteidiger siegt!</translation>
    </message>
    <message>
        <source>No army, settlement, side or stand is called “%1”.</source>
        <translation>Keine Armee, Siedlung, Seite oder Base heißt „%1“.</translation>
    </message>
    <message>
        <source>There is no kind of roll “%1”.</source>
        <translation>Es gibt keine Wurfart „%1“.</translation>
    </message>
    <message>
        <source>Write a die as KIND=N or KIND:SUBJECT=N, not as “%1”.</source>
        <translation>Schreibe einen Würfel als KIND=N oder KIND:SUBJECT=N, nicht als „%1“.</translation>
    </message>
    <message>
        <source>Write a unit as NAME=MEN or NAME=TYPE:MEN, not as “%1”.</source>
        <translation>Schreibe eine Einheit als NAME=MEN oder NAME=TYPE:MEN, nicht als „%1“.</translation>
    </message>
    <message>
        <source>That army has no unit “%1”; to add one, write NAME=TYPE:MEN.</source>
        <translation>Diese Armee hat keine Einheit „%1“; um eine hinzuzufügen, schreibe NAME=TYPE:MEN.</translation>
    </message>
    <message>
        <source>“%1” cannot be the winner.</source>
        <translation>„%1“ kann nicht der Sieger sein.</translation>
    </message>
    <message>
        <source>Say what the victors do with %1: write %1=killed or %1=captured.</source>
        <translation>Gib an, was die Sieger mit %1 tun: Schreibe %1=killed oder %1=captured.</translation>
    </message>
    <message>
        <source>%1 cannot be both killed and captured.</source>
        <translation>%1 kann nicht zugleich getötet und gefangen sein.</translation>
    </message>
    <message>
        <source>A new army needs a hex and an owner (“none” for a neutral).</source>
        <translation>Eine neue Armee braucht ein Feld und einen Besitzer („none“ für einen Neutralen).</translation>
    </message>
    <message>
        <source>change of caretakers</source>
        <translation>Wechsel der Statthalter</translation>
    </message>
    <message>
        <source>battles fought by the app</source>
        <translation>von der App ausgetragene Schlachten</translation>
    </message>
    <message>
        <source>A caretaker now plays for {player} in any turn without orders.</source>
        <translation>Ein Statthalter spielt nun in jeder Runde ohne Befehle für {player}.</translation>
    </message>
    <message>
        <source>{player} no longer has a caretaker.</source>
        <translation>{player} hat keinen Statthalter mehr.</translation>
    </message>
    <message>
        <source>No orders came from {player}, so a bot gave them.</source>
        <translation>Von {player} kamen keine Befehle, also hat ein Bot sie gegeben.</translation>
    </message>
    <message>
        <source>map edit</source>
        <translation>Kartenänderung</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>import of armies</source>
        <translation>Import von Armeen</translation>
    </message>
    <message>
        <source>import of players</source>
        <translation>Import von Spielern</translation>
    </message>
    <message>
        <source>import of settlements</source>
        <translation>Import von Siedlungen</translation>
    </message>
    <message>
        <source>Armies added from a table: {count}.</source>
        <translation>Armeen aus einer Tabelle hinzugefügt: {count}.</translation>
    </message>
    <message>
        <source>Players added from a table: {count}.</source>
        <translation>Spieler aus einer Tabelle hinzugefügt: {count}.</translation>
    </message>
    <message>
        <source>Settlements added from a table: {count}.</source>
        <translation>Siedlungen aus einer Tabelle hinzugefügt: {count}.</translation>
    </message>
    <message>
        <source>Note: {text}</source>
        <translation>Hinweis: {text}</translation>
    </message>
    <message>
        <source>The GM painted {name} from {first} on. Hexes: {count}.</source>
        <translation>Der Spielleiter hat ab {first} {name} gemalt. Felder: {count}.</translation>
    </message>
    <message>
        <source>The GM took hexes off the map from {first} on: {count}.</source>
        <translation>Der Spielleiter hat ab {first} Felder von der Karte genommen: {count}.</translation>
    </message>
    <message>
        <source>Hexes left as they were, since they are in use: {count}.</source>
        <translation>Felder, die unverändert blieben, weil sie in Gebrauch sind: {count}.</translation>
    </message>
    <message>
        <source>The GM changed roads from {first} on. Hexes: {count}.</source>
        <translation>Der Spielleiter hat ab {first} Straßen geändert. Felder: {count}.</translation>
    </message>
    <message>
        <source>The GM changed rivers from {first} on. Hexes: {count}.</source>
        <translation>Der Spielleiter hat ab {first} Flüsse geändert. Felder: {count}.</translation>
    </message>
    <message>
        <source>The GM changed regions from {first} on. Hexes: {count}.</source>
        <translation>Der Spielleiter hat ab {first} Regionen geändert. Felder: {count}.</translation>
    </message>
    <message>
        <source>The GM set a label of {first} to “{text}”.</source>
        <translation>Der Spielleiter hat eine Beschriftung von {first} auf „{text}“ gesetzt.</translation>
    </message>
    <message>
        <source>The GM resized the map to {columns} × {rows}.</source>
        <translation>Der Spielleiter hat die Kartengröße auf {columns} × {rows} geändert.</translation>
    </message>
    <message>
        <source>The hexes have new numbers, from {first} to {last}.</source>
        <translation>Die Felder haben neue Nummern, von {first} bis {last}.</translation>
    </message>
    <message>
        <source>The GM fitted a picture to the map.</source>
        <translation>Der Spielleiter hat ein Bild in die Karte eingepasst.</translation>
    </message>
    <message>
        <source>The GM removed the map&apos;s picture.</source>
        <translation>Der Spielleiter hat das Bild der Karte entfernt.</translation>
    </message>
    <message>
        <source>The GM added the player {name}.</source>
        <translation>Der Spielleiter hat den Spieler {name} hinzugefügt.</translation>
    </message>
    <message>
        <source>The GM added the settlement {name}.</source>
        <translation>Der Spielleiter hat die Siedlung {name} hinzugefügt.</translation>
    </message>
    <message>
        <source>The GM edited {name}.</source>
        <translation>Der Spielleiter hat {name} bearbeitet.</translation>
    </message>
    <message>
        <source>The GM removed {name}.</source>
        <translation>Der Spielleiter hat {name} entfernt.</translation>
    </message>
    <message>
        <source>the neutrals</source>
        <translation>die Neutralen</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Who defends</source>
        <translation>Wer verteidigt</translation>
    </message>
    <message>
        <source>Diplomacy</source>
        <translation>Diplomatie</translation>
    </message>
    <message>
        <source>Scouts&apos; estimate</source>
        <translation>Schätzung der Späher</translation>
    </message>
    <message>
        <source>False sighting</source>
        <translation>Falsche Sichtung</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Belagerung</translation>
    </message>
    <message>
        <source>for the side</source>
        <translation>für die Seite</translation>
    </message>
    <message>
        <source>for fast troops</source>
        <translation>für schnelle Truppen</translation>
    </message>
    <message>
        <source>for concealing terrain</source>
        <translation>für verbergendes Gelände</translation>
    </message>
    <message>
        <source>for winter</source>
        <translation>für den Winter</translation>
    </message>
    <message>
        <source>for earlier turns</source>
        <translation>für frühere Runden</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgewiesen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>joins</source>
        <translation>schließt sich an</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>hält stand</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>fällt</translation>
    </message>
    <message>
        <source>{percent}% of the excess lost</source>
        <translation>{percent}&#xa0;% des Überschusses verloren</translation>
    </message>
    <message>
        <source>no loss</source>
        <translation>kein Verlust</translation>
    </message>
    <message>
        <source>{percent}% killed</source>
        <translation>{percent}&#xa0;% getötet</translation>
    </message>
    <message>
        <source>{percent}% captured</source>
        <translation>{percent}&#xa0;% gefangen</translation>
    </message>
    <message>
        <source>can see nothing</source>
        <translation>erkennt nichts</translation>
    </message>
    <message>
        <source>can see hex and side</source>
        <translation>erkennt Feld und Seite</translation>
    </message>
    <message>
        <source>can see strength within {percent}%</source>
        <translation>erkennt die Stärke auf {percent}&#xa0;% genau</translation>
    </message>
    <message>
        <source>can see main type, and strength within {percent}%</source>
        <translation>erkennt den Haupttyp und die Stärke auf {percent}&#xa0;% genau</translation>
    </message>
    <message>
        <source>can see strength and types</source>
        <translation>erkennt Stärke und Typen</translation>
    </message>
    <message>
        <source>the GM&apos;s die</source>
        <translation>Würfel des Spielleiters</translation>
    </message>
    <message numerus="yes">
        <source>re-rolled %n times by the GM</source>
        <translation>
            <numerusform>vom Spielleiter %n-mal neu gewürfelt</numerusform>
            <numerusform>vom Spielleiter %n-mal neu gewürfelt</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>start the campaign</source>
        <translation>Beginn der Kampagne</translation>
    </message>
    <message>
        <source>resolve turn {turn}</source>
        <translation>Auswertung von Runde {turn}</translation>
    </message>
    <message>
        <source>orders of {player:party}</source>
        <translation>Befehle für {player:party}</translation>
    </message>
    <message>
        <source>result of battle {battle}</source>
        <translation>Ergebnis von Schlacht {battle}</translation>
    </message>
    <message>
        <source>withdrawal from battle {battle}</source>
        <translation>Ausweichen vor Schlacht {battle}</translation>
    </message>
    <message>
        <source>amendment of battle {battle}</source>
        <translation>Berichtigung von Schlacht {battle}</translation>
    </message>
    <message>
        <source>Correction: the result given above for battle {battle} is taken back, with all that came of it.</source>
        <translation>Berichtigung: Das oben genannte Ergebnis von Schlacht {battle} wird mit allen Folgen zurückgenommen.</translation>
    </message>
    <message>
        <source>setup of battle {battle}</source>
        <translation>Aufbau von Schlacht {battle}</translation>
    </message>
    <message>
        <source>stand-in for battle {battle}</source>
        <translation>Ersatzspieler für Schlacht {battle}</translation>
    </message>
    <message>
        <source>edit {name}</source>
        <translation>Bearbeitung von {name}</translation>
    </message>
    <message>
        <source>truce between {side} and {other}</source>
        <translation>Waffenstillstand zwischen {side} und {other}</translation>
    </message>
    <message>
        <source>sighting of {player}</source>
        <translation>Sichtung für {player}</translation>
    </message>
    <message>
        <source>upgrade to format {version}</source>
        <translation>Umstellung auf Format {version}</translation>
    </message>
    <message>
        <source>The campaign “{name}” begins.</source>
        <translation>Die Kampagne „{name}“ beginnt.</translation>
    </message>
    <message>
        <source>{player:party}: order “{order}”.</source>
        <translation>{player:party}: Befehl „{order}“.</translation>
    </message>
    <message>
        <source>The order “{order}” could no longer be carried out.</source>
        <translation>Der Befehl „{order}“ ließ sich nicht mehr ausführen.</translation>
    </message>
    <message>
        <source>{piece} is delegated to {player}.</source>
        <translation>{piece} wird an {player} delegiert.</translation>
    </message>
    <message>
        <source>{player} sent orders while fighting. They are kept until the result is in.</source>
        <translation>Von {player} kamen während einer Schlacht Befehle. Sie werden aufbewahrt, bis das Ergebnis vorliegt.</translation>
    </message>
    <message>
        <source>The orders that {player} sent while fighting were read again:
{reply}</source>
        <translation>Die Befehle, die während der Schlacht von {player} kamen, wurden erneut gelesen:
{reply}</translation>
    </message>
    <message>
        <source>{army} releases prisoners.</source>
        <translation>{army} lässt Gefangene frei.</translation>
    </message>
    <message>
        <source>{army} marches from {from:hex} to {here}.</source>
        <translation>{army} marschiert von {from:hex} nach {here}.</translation>
    </message>
    <message>
        <source>{army} marches from {from:hex} to {here}, on the way to {to:hex}.</source>
        <translation>{army} marschiert von {from:hex} nach {here}, auf dem Weg nach {to:hex}.</translation>
    </message>
    <message>
        <source>{army} finds no way to its destination, and halts.</source>
        <translation>{army} findet keinen Weg zum Ziel und hält an.</translation>
    </message>
    <message>
        <source>{army} is out of command range. It holds, and keeps its march.</source>
        <translation>{army} ist außer Befehlsreichweite und hält; der Marschbefehl bleibt bestehen.</translation>
    </message>
    <message>
        <source>{army} falls back from {from:hex} to {here}.</source>
        <translation>{army} weicht von {from:hex} nach {here} zurück.</translation>
    </message>
    <message>
        <source>{army} is destroyed.</source>
        <translation>{army} ist vernichtet.</translation>
    </message>
    <message>
        <source>The commander of {player} rides from {from:hex} to {here}.</source>
        <translation>Der Feldherr von {player} reitet von {from:hex} nach {here}.</translation>
    </message>
    <message>
        <source>The commander of {player} joins {army}.</source>
        <translation>Der Feldherr von {player} schließt sich {army} an.</translation>
    </message>
    <message>
        <source>The commander of {player} is attacked at {from:hex}, and flees to {here}.</source>
        <translation>Der Feldherr von {player} wird in {from:hex} angegriffen und flieht nach {here}.</translation>
    </message>
    <message>
        <source>The commander of {player} falls at {here}.</source>
        <translation>Der Feldherr von {player} fällt bei {here}.</translation>
    </message>
    <message>
        <source>A new commander of {player} appears at {here}.</source>
        <translation>Ein neuer Feldherr von {player} erscheint in {here}.</translation>
    </message>
    <message>
        <source>{player}: no army and no settlement is left. The player is out.</source>
        <translation>{player}: Keine Armee und keine Siedlung ist übrig. Der Spieler scheidet aus.</translation>
    </message>
    <message>
        <source>The diplomat of {side} travels from {from:hex} to {here}.</source>
        <translation>Der Diplomat von {side} reist von {from:hex} nach {here}.</translation>
    </message>
    <message>
        <source>The diplomat of {side} is attacked at {from:hex}, and flees to {here}.</source>
        <translation>Der Diplomat von {side} wird in {from:hex} angegriffen und flieht nach {here}.</translation>
    </message>
    <message>
        <source>The diplomat of {side} is attacked at {from:hex}. With no refuge, he leaves the map.</source>
        <translation>Der Diplomat von {side} wird in {from:hex} angegriffen. Ohne Zuflucht verlässt er die Karte.</translation>
    </message>
    <message>
        <source>The diplomat of {side} returns to the map at {here}.</source>
        <translation>Der Diplomat von {side} kehrt in {here} auf die Karte zurück.</translation>
    </message>
    <message>
        <source>The forces at {here} are equal, so a die decides: the defence falls to {defender:party}.</source>
        <translation>Die Streitmächte bei {here} sind gleich stark, also entscheidet ein Würfel: Die Verteidigung fällt an {defender:party}.</translation>
    </message>
    <message>
        <source>At {here}, a force of {weak:party} is brushed aside by a far larger one of {strong:party}.</source>
        <translation>Bei {here} wird eine Streitmacht ({weak:party}) von einer weit größeren ({strong:party}) beiseitegefegt.</translation>
    </message>
    <message>
        <source>Battle {battle} opens at {here}: {attacker:party} attacking {defender:party}.</source>
        <translation>Schlacht {battle} beginnt bei {here}: {attacker:party} im Angriff auf {defender:party}.</translation>
    </message>
    <message>
        <source>{army} joins battle {battle}.</source>
        <translation>{army} greift in Schlacht {battle} ein.</translation>
    </message>
    <message>
        <source>{army} comes upon battle {battle}, and waits for its end.</source>
        <translation>{army} stößt auf Schlacht {battle} und wartet deren Ende ab.</translation>
    </message>
    <message>
        <source>The setup of battle {battle} has changed, and is now at revision {revision}.</source>
        <translation>Der Aufbau von Schlacht {battle} hat sich geändert; es gilt jetzt Fassung {revision}.</translation>
    </message>
    <message>
        <source>Battle {battle} will be fought for {player} by {other}.</source>
        <translation>Schlacht {battle} wird für {player} von {other} geschlagen.</translation>
    </message>
    <message>
        <source>Battle {battle} at {here}: victory for {winner:party} over {loser:party}.</source>
        <translation>Schlacht {battle} bei {here}: Sieg für {winner:party} über {loser:party}.</translation>
    </message>
    <message>
        <source>Battle {battle} at {here} is a draw. The field stays with {winner:party}.</source>
        <translation>Schlacht {battle} bei {here} endet unentschieden. Das Schlachtfeld geht an {winner:party}.</translation>
    </message>
    <message>
        <source>Battle {battle} at {here} is declined by {players:party}.</source>
        <translation>Schlacht {battle} bei {here} wird nicht angenommen. Ausgewichen: {players:party}.</translation>
    </message>
    <message>
        <source>Battle {battle} at {here} is called off.</source>
        <translation>Schlacht {battle} bei {here} entfällt.</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}): no further men are lost.</source>
        <translation>Base {stand} ({unit}): keine weiteren Männer verloren.</translation>
    </message>
    <message>
        <source>{army} is beaten, and goes home a free neutral.</source>
        <translation>{army} ist geschlagen und kehrt frei und neutral heim.</translation>
    </message>
    <message>
        <source>{army} is back in its home at {here}.</source>
        <translation>{army} ist zurück in der Heimat in {here}.</translation>
    </message>
    <message>
        <source>The envoy of {side} gets no hearing from {neutral}.</source>
        <translation>Der Gesandte von {side} findet bei {neutral} kein Gehör.</translation>
    </message>
    <message numerus="yes">
        <source>{neutral} refuses the envoy of {side}, and will not hear that side for %n turns.</source>
        <translation>
            <numerusform>{neutral} weist den Gesandten von {side} ab und hört diese Seite %n Runde lang nicht an.</numerusform>
            <numerusform>{neutral} weist den Gesandten von {side} ab und hört diese Seite %n Runden lang nicht an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing comes of the envoy of {side} to {neutral}.</source>
        <translation>Der Gesandte von {side} erreicht bei {neutral} nichts.</translation>
    </message>
    <message>
        <source>The envoy of {side} impresses {neutral}.</source>
        <translation>Der Gesandte von {side} macht Eindruck auf {neutral}.</translation>
    </message>
    <message>
        <source>{neutral} is won over by the envoy of {side}, and joins {player}.</source>
        <translation>{neutral} lässt sich vom Gesandten von {side} gewinnen und schließt sich {player} an.</translation>
    </message>
    <message>
        <source>A truce is made between {side} and {other}.</source>
        <translation>Zwischen {side} und {other} wird ein Waffenstillstand geschlossen.</translation>
    </message>
    <message>
        <source>The truce between {side} and {other} is over.</source>
        <translation>Der Waffenstillstand zwischen {side} und {other} ist beendet.</translation>
    </message>
    <message>
        <source>{settlement} is taken by {player}.</source>
        <translation>{settlement} wird von {player} eingenommen.</translation>
    </message>
    <message numerus="yes">
        <source>{settlement} holds out after %n turns of siege.</source>
        <translation>
            <numerusform>{settlement} hält nach %n Runde Belagerung stand.</numerusform>
            <numerusform>{settlement} hält nach %n Runden Belagerung stand.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes {needed:ap} to besiege {settlement}, and the force there is smaller.</source>
        <translation>Um {settlement} zu belagern, braucht es {needed:ap}, und die Streitmacht dort ist kleiner.</translation>
    </message>
    <message>
        <source>{place} feeds {capacity:ap}, and {load:ap} are there: {percent}% of the excess is lost.</source>
        <translation>{place} ernährt {capacity:ap}, und {load:ap} sind dort: {percent}&#xa0;% des Überschusses gehen verloren.</translation>
    </message>
    <message>
        <source>{settlement} cannot raise the troops asked for ({type:type}): their unit is away, or none is owed or affordable.</source>
        <translation>{settlement} kann die verlangten Truppen ({type:type}) nicht ausheben: Ihre Einheit ist fort, es steht kein Ersatz zu oder sie sind zu teuer.</translation>
    </message>
    <message>
        <source>{settlement} is blockaded by enemies, and raises nothing.</source>
        <translation>{settlement} wird von Feinden blockiert und hebt nichts aus.</translation>
    </message>
    <message>
        <source>Nobody could place the levy of {settlement}. It is kept for its owner&apos;s first free turn.</source>
        <translation>Niemand konnte die Aushebung von {settlement} festlegen. Sie bleibt bis zur ersten freien Runde des Besitzers erhalten.</translation>
    </message>
    <message>
        <source>The scouts of {army} saw no enemy.</source>
        <translation>Die Späher von {army} haben keinen Feind gesehen.</translation>
    </message>
    <message numerus="yes">
        <source>The scouts of {army} report %n forces.</source>
        <translation>
            <numerusform>Die Späher von {army} melden %n Streitmacht.</numerusform>
            <numerusform>Die Späher von {army} melden %n Streitmächte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}: {value} RV.</source>
        <translation>{side}: {value} RW.</translation>
    </message>
    <message>
        <source>{side}: {value:ap}.</source>
        <translation>{side}: {value:ap}.</translation>
    </message>
    <message>
        <source>Victory for {sides}, with {score} of all {total} RV.</source>
        <translation>Sieg für {sides}, mit {score} von insgesamt {total} RW.</translation>
    </message>
    <message>
        <source>The GM added “{after}”. Reason: {reason}</source>
        <translation>Der Spielleiter hat „{after}“ hinzugefügt. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM removed “{before}”. Reason: {reason}</source>
        <translation>Der Spielleiter hat „{before}“ entfernt. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM edited the player {player} (command {command}). Reason: {reason}</source>
        <translation>Der Spielleiter hat den Spieler {player} bearbeitet (Befehlswert {command}). Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM put the commander of {player} at {here}. Reason: {reason}</source>
        <translation>Der Spielleiter hat den Feldherrn von {player} nach {here} versetzt. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM put the diplomat of {side} at {here}. Reason: {reason}</source>
        <translation>Der Spielleiter hat den Diplomaten von {side} nach {here} versetzt. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM wrote a sighting at {here} for {player}. Reason: {reason}</source>
        <translation>Der Spielleiter hat für {player} eine Sichtung in {here} eingetragen. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM erased a sighting at {here} for {player}. Reason: {reason}</source>
        <translation>Der Spielleiter hat für {player} eine Sichtung in {here} gelöscht. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM let battle {battle} be fought out of turn. Reason: {reason}</source>
        <translation>Der Spielleiter hat Schlacht {battle} außer der Reihe schlagen lassen. Grund: {reason}</translation>
    </message>
    <message>
        <source>No roll called for the GM&apos;s die {die}.</source>
        <translation>Kein Wurf brauchte den Würfel {die} des Spielleiters.</translation>
    </message>
    <message>
        <source>There was no roll {die} to roll again.</source>
        <translation>Es gab keinen Wurf {die}, der sich wiederholen ließ.</translation>
    </message>
    <message>
        <source>Reason: {reason}</source>
        <translation>Grund: {reason}</translation>
    </message>
    <message>
        <source>Another side&apos;s envoy did as well or better.</source>
        <translation>Der Gesandte einer anderen Seite war ebenso gut oder besser.</translation>
    </message>
    <message>
        <source>Secret: it is under {minimum} AP, and got no roll (K1).</source>
        <translation>Geheim: Die Armee hat weniger als {minimum} AP und bekam keinen Wurf (K1).</translation>
    </message>
    <message>
        <source>Secret: the force at {at:hex} is invented.</source>
        <translation>Geheim: Die Streitmacht in {at:hex} ist erfunden.</translation>
    </message>
    <message>
        <source>Enemies next to it: {around:ap}.</source>
        <translation>Feinde daneben: {around:ap}.</translation>
    </message>
    <message>
        <source>It is at {at:hex}.</source>
        <translation>Standort: {at:hex}.</translation>
    </message>
    <message>
        <source>Its home is occupied, so it waits at {at:hex}.</source>
        <translation>Die Heimat ist besetzt, daher wartet die Armee in {at:hex}.</translation>
    </message>
    <message>
        <source>field of battle {battle}</source>
        <translation>Schlachtfeld von Schlacht {battle}</translation>
    </message>
    <message>
        <source>stand-ins for game night</source>
        <translation>Ersatzspieler für den Spieleabend</translation>
    </message>
    <message>
        <source>battles left to the app</source>
        <translation>der App überlassene Schlachten</translation>
    </message>
    <message>
        <source>Field of battle {battle}: {pieces}.</source>
        <translation>Schlachtfeld von Schlacht {battle}: {pieces}.</translation>
    </message>
    <message>
        <source>Field of battle {battle}: no room for a piece ({piece}).</source>
        <translation>Schlachtfeld von Schlacht {battle}: kein Platz für ein Geländestück ({piece}).</translation>
    </message>
    <message>
        <source>Field of battle {battle}: a piece is moved to make it legal ({piece}).</source>
        <translation>Schlachtfeld von Schlacht {battle}: Damit es regelgerecht ist, wird ein Geländestück verschoben ({piece}).</translation>
    </message>
    <message>
        <source>Field of battle {battle}: a piece is added to make it legal ({piece}).</source>
        <translation>Schlachtfeld von Schlacht {battle}: Damit es regelgerecht ist, kommt ein Geländestück hinzu ({piece}).</translation>
    </message>
    <message>
        <source>The field of battle {battle} is rolled again. Its sheet is now revision {revision}.</source>
        <translation>Das Schlachtfeld von Schlacht {battle} wird neu ausgewürfelt. Der Bogen hat jetzt Fassung {revision}.</translation>
    </message>
    <message>
        <source>The GM rearranges the field of battle {battle}. Its sheet is now revision {revision}.</source>
        <translation>Der Spielleiter baut das Schlachtfeld von Schlacht {battle} um. Der Bogen hat jetzt Fassung {revision}.</translation>
    </message>
    <message numerus="yes">
        <source>The app fights battle {battle}, which lasts %n turns.</source>
        <translation>
            <numerusform>Die App trägt Schlacht {battle} aus; sie dauert %n Runde.</numerusform>
            <numerusform>Die App trägt Schlacht {battle} aus; sie dauert %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>pursuit after battle {battle}</source>
        <translation>Verfolgung nach Schlacht {battle}</translation>
    </message>
    <message>
        <source>{pursuers} pursues {column} from battle {battle}.</source>
        <translation>{pursuers} verfolgt {column} nach Schlacht {battle}.</translation>
    </message>
    <message>
        <source>The levy of {settlement} takes {ap} AP of loot.</source>
        <translation>Die Aushebung von {settlement} verbraucht {ap} AP Beute.</translation>
    </message>
    <message>
        <source>{player} left {ap} AP of loot unspent, and it is gone.</source>
        <translation>Ungenutzte Beute von {player} verfällt: {ap} AP.</translation>
    </message>
    <message>
        <source>Wild beasts will break in on battle {battle}.</source>
        <translation>Wilde Bestien werden in Schlacht {battle} einbrechen.</translation>
    </message>
    <message>
        <source>No wild beasts come to battle {battle}.</source>
        <translation>Zu Schlacht {battle} kommen keine wilden Bestien.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 RV</source>
        <translation>%1: %2 von %3 RW</translation>
    </message>
    <message>
        <source>Diplomat at %1</source>
        <translation>Diplomat in %1</translation>
    </message>
    <message>
        <source>commander at %1, range %2</source>
        <translation>Feldherr in %1, Reichweite %2</translation>
    </message>
    <message>
        <source>fighting</source>
        <translation>im Kampf</translation>
    </message>
    <message>
        <source>%1 (%2) at %3: %4, move %5, %6</source>
        <translation>%1 (%2) in %3: %4, Bewegung %5, %6</translation>
    </message>
    <message>
        <source>in battle %1</source>
        <translation>in Schlacht %1</translation>
    </message>
    <message>
        <source>out of command range</source>
        <translation>außer Befehlsreichweite</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>hält</translation>
    </message>
    <message>
        <source>marching to %1</source>
        <translation>marschiert nach %1</translation>
    </message>
    <message>
        <source>%1 (%2) of %3, held by %4</source>
        <translation>%1 (%2) von %3, gefangen bei %4</translation>
    </message>
    <message>
        <source>As known to %1</source>
        <translation>Wissensstand von %1</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armeen</translation>
    </message>
    <message>
        <source>%1: %2, RV %3, held by %4</source>
        <translation>%1: %2, RW %3, Besitzer: %4</translation>
    </message>
    <message>
        <source>Neutrals&apos; homes</source>
        <translation>Heimat der Neutralen</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>Open battles</source>
        <translation>Offene Schlachten</translation>
    </message>
    <message>
        <source>Battle %1 at %2: %3</source>
        <translation>Schlacht %1 bei %2: %3</translation>
    </message>
    <message>
        <source>%1, turn %2, at %3: %4</source>
        <translation>%1, Runde %2, in %3: %4</translation>
    </message>
    <message>
        <source>Orders for this turn</source>
        <translation>Befehle für diese Runde</translation>
    </message>
    <message>
        <source>%1 (played by %2)</source>
        <translation>%1 (gespielt von %2)</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Frühling</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>Sommer</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>Herbst</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>Winter</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>fortification</source>
        <translation>Festung</translation>
    </message>
    <message numerus="yes">
        <source>%n men</source>
        <translation>
            <numerusform>%n Mann</numerusform>
            <numerusform>%n Mann</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 AP</source>
        <translation>%1 AP</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutral</translation>
    </message>
    <message>
        <source>%1 (neutral)</source>
        <translation>%1 (neutral)</translation>
    </message>
    <message>
        <source>river bank</source>
        <translation>Flussufer</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>about %1 AP</source>
        <translation>etwa %1 AP</translation>
    </message>
    <message>
        <source>strength unknown</source>
        <translation>Stärke unbekannt</translation>
    </message>
    <message>
        <source>truly %1, %2</source>
        <translation>in Wahrheit %1, %2</translation>
    </message>
    <message>
        <source>false: nothing was there</source>
        <translation>falsch: Dort war nichts</translation>
    </message>
    <message>
        <source>written by the GM</source>
        <translation>vom Spielleiter eingetragen</translation>
    </message>
    <message numerus="yes">
        <source>A side wins with %1 of the %2 RV at the end of any winter but the first, or with the best score after %n winters.</source>
        <translation>
            <numerusform>Eine Seite siegt mit %1 der %2 RW am Ende eines jeden Winters außer dem ersten oder mit dem besten Punktestand nach %n Winter.</numerusform>
            <numerusform>Eine Seite siegt mit %1 der %2 RW am Ende eines jeden Winters außer dem ersten oder mit dem besten Punktestand nach %n Wintern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory for %1, on turn %2.</source>
        <translation>Sieg für %1 in Runde %2.</translation>
    </message>
    <message>
        <source>%1 · revision %2</source>
        <translation>%1 · Fassung %2</translation>
    </message>
    <message>
        <source>%1 · %2 · board %3 square · revision %4</source>
        <translation>%1 · %2 · Platte %3 im Quadrat · Fassung %4</translation>
    </message>
    <message>
        <source>While you fight this battle you may not direct or advise on the map (C2).</source>
        <translation>Solange du diese Schlacht schlägst, darfst du auf der Karte weder befehlen noch beraten (C2).</translation>
    </message>
    <message>
        <source>%1 enters by the %2 edge. %3</source>
        <translation>%1 kommt von %2. %3</translation>
    </message>
    <message>
        <source>The defender deploys first; the higher D6 moves first. A stand with no room in the zone enters by its edge in a later turn.</source>
        <translation>Der Verteidiger stellt zuerst auf; der höhere W6 zieht zuerst. Eine Base ohne Platz in der Zone kommt in einer späteren Runde über die eigene Kante.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Geländestück</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>Gangbarkeit</translation>
    </message>
    <message>
        <source>Middle, from the west</source>
        <translation>Mitte, von Westen</translation>
    </message>
    <message>
        <source>from the north</source>
        <translation>von Norden</translation>
    </message>
    <message>
        <source>West–east × north–south</source>
        <translation>West–Ost × Nord–Süd</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Move · save · morale</source>
        <translation>Bew. · Rüstung · Moral</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Umzingelt</translation>
    </message>
    <message>
        <source>%1 dice for a D6 of 1 to 6</source>
        <translation>%1 Würfel bei einem W6 von 1 bis 6</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n Würfel</numerusform>
            <numerusform>%n Würfel</numerusform>
        </translation>
    </message>
    <message>
        <source>Weapon, range, to hit</source>
        <translation>Waffe, Reichweite, trifft</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Sonderregeln</translation>
    </message>
    <message>
        <source>Melee dice</source>
        <translation>Nahkampfwürfel</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Result slip: battle %1, revision %2</source>
        <translation>Ergebniszettel: Schlacht %1, Fassung %2</translation>
    </message>
    <message>
        <source>Result slip</source>
        <translation>Ergebniszettel</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Stands destroyed:</source>
        <translation>Vernichtete Basen:</translation>
    </message>
    <message>
        <source>Loser&apos;s stands destroyed from front and rear at once, killed:</source>
        <translation>Zugleich von vorn und hinten vernichtete Basen des Verlierers, getötet:</translation>
    </message>
    <message>
        <source>The same, taken prisoner (the victors choose):</source>
        <translation>Ebensolche, gefangen (die Sieger wählen):</translation>
    </message>
    <message>
        <source>Commanders who fell:</source>
        <translation>Gefallene Feldherren:</translation>
    </message>
    <message>
        <source>Signed by both sides:</source>
        <translation>Unterschriften beider Seiten:</translation>
    </message>
    <message>
        <source>%1: running order</source>
        <translation>%1: Ablaufplan</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1 cm</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1 Zoll</translation>
    </message>
    <message>
        <source>The printer or its file cannot be opened.</source>
        <translation>Der Drucker oder seine Datei lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>O1 Blinds</source>
        <translation>O1 Blinds</translation>
    </message>
    <message>
        <source>%1 for each regular unit on the people&apos;s side, and %2 for each elite one. Roll a blind when a unit that is not battered sees it within %3. One general may join a group revealed. On a board under %4, all distances shrink in proportion.</source>
        <translation>%1 für jede reguläre Einheit auf der Seite der Spieler und %2 für jede Eliteeinheit. Würfle für einen Blind, wenn eine nicht angeschlagene Einheit ihn innerhalb von %3 sieht. Ein General darf sich einer aufgedeckten Gruppe anschließen. Auf einer Platte unter %4 schrumpfen alle Entfernungen im Verhältnis.</translation>
    </message>
    <message>
        <source>O2 Spotting</source>
        <translation>O2 Aufdecken</translation>
    </message>
    <message>
        <source>Nothing: the blind stays for a later turn. Foot is one unit of foot; one and two are that many mixed units; horse is two of horse. Closes up: %1 toward the nearest friend, but a single unit never to within %1 of an enemy. Harries: skirmishers and light cavalry with bows go %1 toward the nearest enemy.</source>
        <translation>Nichts: Der Blind bleibt für eine spätere Runde. Fußvolk ist eine Einheit Fußvolk; eins und zwei sind so viele gemischte Einheiten; Pferd sind zwei Einheiten Reiterei. Schließt auf: %1 zum nächsten Freund hin, eine einzelne Einheit aber nie näher als %1 an einen Feind. Stört: Plänkler und leichte Reiterei mit Bögen ziehen %1 auf den nächsten Feind zu.</translation>
    </message>
    <message>
        <source>The blind</source>
        <translation>Der Blind</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Fußvolk</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Reiterei</translation>
    </message>
    <message>
        <source>Place of one unit</source>
        <translation>Platz einer Einheit</translation>
    </message>
    <message>
        <source>Place of two</source>
        <translation>Platz von zweien</translation>
    </message>
    <message>
        <source>O3 Actions</source>
        <translation>O3 Aktionen</translation>
    </message>
    <message>
        <source>Each unit rolls its action, and must then activate on 2D6: %1. %2 Outmatched is within charge distance of a larger enemy, or of an equal and better one. Slink: it leaves the table, and rolls to return. Caution: missile troops close to range, skirmishers in range may skirmish forward, others stay. Advance: missile troops close to short range, others move up without contact. Charge: missile troops shoot if in range or close to short range, others charge or move toward the nearest enemy. Fervour: as charge, and D6″ further if over %3 away.</source>
        <translation>Jede Einheit würfelt ihre Aktion aus und muss dann mit 2W6 aktiviert werden: %1. %2 Unterlegen ist, wer in Angriffsreichweite eines größeren Feindes oder eines gleich großen, besseren steht. Davonschleichen: Sie verlässt den Tisch und würfelt für ihre Rückkehr. Vorsicht: Schützen rücken auf Schussweite vor, Plänkler in Schussweite dürfen vorwärts plänkeln, andere bleiben stehen. Vorrücken: Schützen rücken auf kurze Distanz vor, andere ziehen ohne Kontakt heran. Sturmangriff: Schützen schießen, wenn sie in Schussweite sind, oder rücken auf kurze Distanz vor, andere greifen an oder ziehen auf den nächsten Feind zu. Eifer: wie Sturmangriff, und W6″ weiter, wenn sie über %3 entfernt ist.</translation>
    </message>
    <message>
        <source>A failure ends the turn.</source>
        <translation>Ein Fehlschlag beendet den Zug.</translation>
    </message>
    <message>
        <source>A failure ends only its move.</source>
        <translation>Ein Fehlschlag beendet nur ihre Bewegung.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>O4 Return</source>
        <translation>O4 Rückkehr</translation>
    </message>
    <message>
        <source>Gone and destroyed count once for each such unit. Blind: a new one behind the rearmost blind, or unit. Edge: on a random edge, %1 or more from the enemy, or roll again next turn. Behind: %1 behind where it left, or gone if that is off the table.</source>
        <translation>Fort und vernichtet zählen einmal für jede solche Einheit. Blind: ein neuer hinter dem hintersten Blind oder der hintersten Einheit. Kante: an einer zufälligen Kante, mindestens %1 vom Feind, sonst nächste Runde neu würfeln. Dahinter: %1 hinter der Stelle, an der sie verschwand, oder fort, wenn das außerhalb des Tisches liegt.</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Rückkehr</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Kante</translation>
    </message>
    <message>
        <source>O5 In a campaign</source>
        <translation>O5 In einer Kampagne</translation>
    </message>
    <message>
        <source>Units are the real force&apos;s stands, the nearest type first. Once no blind is left, only the stands revealed count toward breaking. Stands never revealed, and those gone, survive.</source>
        <translation>Die Einheiten sind die Basen der echten Streitmacht, der ähnlichste Typ zuerst. Ist kein Blind mehr übrig, zählen für den Bruchpunkt nur die aufgedeckten Basen. Nie aufgedeckte Basen und solche, die fort sind, überleben.</translation>
    </message>
    <message>
        <source>U1, U3 Cards and pursuers</source>
        <translation>U1, U3 Karten und Verfolger</translation>
    </message>
    <message>
        <source>Black cards are the column&apos;s, red the pursuers&apos;, faces blank. On its card a unit tests morale if due; then each figure moves, charges or shoots. After %1 turns, pursuers arrive each turn, the first two groups ahead: %2. A light horseman may be exchanged for %3 foot and a heavy one for %4, up to %5% of them archers.</source>
        <translation>Schwarze Karten gehören der Kolonne, rote den Verfolgern, Bildkarten sind Nieten. Bei ihrer Karte testet eine Einheit die Moral, falls fällig; dann zieht, stürmt oder schießt jede Figur. Nach %1 Runden treffen jede Runde Verfolger ein, die ersten zwei Gruppen vorn: %2. Ein leichter Reiter darf gegen %3 Fußsoldaten getauscht werden, ein schwerer gegen %4, davon bis zu %5&#xa0;% Bogenschützen.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Erste</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweite</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Spätere</translation>
    </message>
    <message>
        <source>U4 Moves</source>
        <translation>U4 Bewegung</translation>
    </message>
    <message>
        <source>Of each figure: %1. Road %2%, charge or rout %3%, rough %4%; they multiply. Foot who are charged through may not advance until they pass morale.</source>
        <translation>Je Figur: %1. Straße %2&#xa0;%, Sturmangriff oder Flucht %3&#xa0;%, unwegsam %4&#xa0;%; die Werte multiplizieren sich. Überrittenes Fußvolk darf erst wieder vorrücken, wenn es einen Moraltest besteht.</translation>
    </message>
    <message>
        <source>A footman, for each rider</source>
        <translation>Ein Fußsoldat, je Reiter</translation>
    </message>
    <message>
        <source>U5 Morale</source>
        <translation>U5 Moral</translation>
    </message>
    <message>
        <source>Passes if its best figure is no worse than</source>
        <translation>Besteht, wenn ihre beste Figur nicht schlechter ist als</translation>
    </message>
    <message>
        <source>U6, U7 Melee and shooting</source>
        <translation>U6, U7 Nahkampf und Beschuss</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>U8, U9 Loot and the end</source>
        <translation>U8, U9 Beute und Ende</translation>
    </message>
    <message>
        <source>Camp followers who see the enemy run toward the nearest soldiers. Pursuers within %1 must go for them, and kill them on contact. A cart is carried off by a D6 of figures, a heavy horseman counting as two. Captives need a guard, and never exceed a running move. The game ends when the column&apos;s leader leaves by the road or is slain.</source>
        <translation>Trossleute, die den Feind sehen, laufen zu den nächsten Soldaten. Verfolger innerhalb von %1 müssen auf sie losgehen und töten sie bei Kontakt. Ein Karren wird von W6 Figuren fortgeschafft, wobei ein schwerer Reiter doppelt zählt. Gefangene brauchen eine Wache und sind nie schneller als im Laufschritt. Das Spiel endet, wenn der Anführer der Kolonne über die Straße entkommt oder fällt.</translation>
    </message>
    <message>
        <source>W1 Entry</source>
        <translation>W1 Auftritt</translation>
    </message>
    <message>
        <source>One beast a move enters on each side. Baseline: as many feet along a %1 baseline as the die shows. Flank: one or two feet up the right flank. Other tables are in proportion. A beast moves %2, straight at the nearest unit or the one right before it. On a board under %3, all distances shrink in proportion.</source>
        <translation>Pro Zug erscheint auf jeder Seite eine Bestie. Grundlinie: so viele Fuß entlang einer Grundlinie von %1, wie der Würfel zeigt. Flanke: ein oder zwei Fuß die rechte Flanke hinauf. Für andere Tische gilt das im Verhältnis. Eine Bestie zieht %2 geradewegs auf die nächste Einheit oder die direkt vor ihr zu. Auf einer Platte unter %3 schrumpfen alle Entfernungen im Verhältnis.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Auftritt</translation>
    </message>
    <message>
        <source>W2 Running</source>
        <translation>W2 Weglaufen</translation>
    </message>
    <message>
        <source>When attacked</source>
        <translation>Wenn angegriffen</translation>
    </message>
    <message>
        <source>W3 Rocks</source>
        <translation>W3 Felsen</translation>
    </message>
    <message>
        <source>A unit among rocks cannot be overrun. One that stands may shoot. One that cowers takes no part in the battle, and tries again each move.</source>
        <translation>Eine Einheit zwischen Felsen kann nicht überrannt werden. Hält sie stand, darf sie schießen. Duckt sie sich, nimmt sie nicht an der Schlacht teil und versucht es in jedem Zug erneut.</translation>
    </message>
    <message>
        <source>Nerve</source>
        <translation>Nerven</translation>
    </message>
    <message>
        <source>W4 Cavalry</source>
        <translation>W4 Reiterei</translation>
    </message>
    <message>
        <source>Cavalry cannot hurt a beast, but can gallop past to draw it off. Roll to come within %1.</source>
        <translation>Reiterei kann eine Bestie nicht verletzen, aber vorbeigaloppieren, um sie wegzulocken. Würfle, um näher als %1 heranzukommen.</translation>
    </message>
    <message>
        <source>The horses</source>
        <translation>Die Pferde</translation>
    </message>
    <message>
        <source>W5 Shooting</source>
        <translation>W5 Beschuss</translation>
    </message>
    <message>
        <source>Speed lost after each gun hit: %1. After each musket hit: %2. Mixed slowings add, up to %3%, and so do the shares of a kill.</source>
        <translation>Tempoverlust nach jedem Geschütztreffer: %1. Nach jedem Musketentreffer: %2. Gemischte Tempoverluste addieren sich bis %3&#xa0;%, ebenso die Anteile am Erlegen.</translation>
    </message>
    <message>
        <source>Guns at long range</source>
        <translation>Geschütze auf lange Distanz</translation>
    </message>
    <message>
        <source>Guns at close range</source>
        <translation>Geschütze auf kurze Distanz</translation>
    </message>
    <message>
        <source>Muskets, at close range only</source>
        <translation>Musketen, nur auf kurze Distanz</translation>
    </message>
    <message>
        <source>W6 In a campaign</source>
        <translation>W6 In einer Kampagne</translation>
    </message>
    <message>
        <source>Artillery and magic count as guns, other missiles as muskets. A stand whose halves have both routed counts as destroyed, and its men are never captured.</source>
        <translation>Artillerie und Magie zählen als Geschütze, andere Fernwaffen als Musketen. Eine Base, deren Hälften beide geflohen sind, gilt als vernichtet, und ihre Männer werden nie gefangen.</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>Sicherung &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Streitkräfte</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>&amp;Export map…</source>
        <translation>Karte &amp;exportieren…</translation>
    </message>
    <message>
        <source>Chec&amp;k the campaign</source>
        <translation>Kampagne &amp;prüfen</translation>
    </message>
    <message>
        <source>The campaign is sound. Steps checked: %1. Rolls checked: %2.</source>
        <translation>Die Kampagne ist in Ordnung. Geprüfte Schritte: %1. Geprüfte Würfe: %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Truces…</source>
        <translation>Waffen&amp;stillstände…</translation>
    </message>
    <message>
        <source>View &amp;as:</source>
        <translation>&amp;Sicht:</translation>
    </message>
    <message>
        <source>&amp;Supply</source>
        <translation>&amp;Versorgung</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>Ve&amp;rlauf</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole map</source>
        <translation>Ganz&amp;e Karte</translation>
    </message>
    <message>
        <source>Order &amp;inbox…</source>
        <translation>Befehls&amp;eingang…</translation>
    </message>
    <message>
        <source>Re&amp;cruitment…</source>
        <translation>Re&amp;krutierung…</translation>
    </message>
    <message>
        <source>&amp;Resolve turn…</source>
        <translation>&amp;Runde auswerten…</translation>
    </message>
    <message>
        <source>&amp;Amend a result…</source>
        <translation>Ergebnis &amp;berichtigen…</translation>
    </message>
    <message>
        <source>&amp;Packs…</source>
        <translation>&amp;Pakete…</translation>
    </message>
    <message>
        <source>&amp;Hand a faction over…</source>
        <translation>&amp;Fraktion übergeben…</translation>
    </message>
    <message>
        <source>Write the chronic&amp;le…</source>
        <translation>&amp;Chronik schreiben…</translation>
    </message>
    <message>
        <source>&amp;Standings…</source>
        <translation>Punkte&amp;stand…</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Karteneditor</translation>
    </message>
    <message>
        <source>Edit the &amp;map</source>
        <translation>&amp;Karte bearbeiten</translation>
    </message>
    <message>
        <source>Edit map</source>
        <translation>Karteneditor</translation>
    </message>
    <message>
        <source>&amp;Sides and players…</source>
        <translation>Seiten und S&amp;pieler…</translation>
    </message>
    <message>
        <source>Spreads&amp;heets…</source>
        <translation>&amp;Tabellen…</translation>
    </message>
    <message>
        <source>Ho&amp;use rules…</source>
        <translation>&amp;Hausregeln…</translation>
    </message>
    <message>
        <source>Export as a &amp;scenario…</source>
        <translation>Als &amp;Szenario exportieren…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>This is only what %1 knows.</source>
        <translation>Dies ist nur der Wissensstand von %1.</translation>
    </message>
    <message>
        <source>This is the past; nothing can be changed here.</source>
        <translation>Dies ist die Vergangenheit; hier lässt sich nichts ändern.</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Karte exportieren</translation>
    </message>
    <message>
        <source>Pictures and PDF (*.png *.svg *.pdf)</source>
        <translation>Bilder und PDF (*.png *.svg *.pdf)</translation>
    </message>
    <message>
        <source>Scale and rules for this battle</source>
        <translation>Maßstab und Regeln dieser Schlacht</translation>
    </message>
    <message>
        <source>Hordes of the Things (true size)</source>
        <translation>Hordes of the Things (Originalgröße)</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Scale the &amp;smaller force to:</source>
        <translation>&amp;Kleinere Streitmacht skalieren auf:</translation>
    </message>
    <message>
        <source>Stands at &amp;hand for a side:</source>
        <translation>&amp;Vorhandene Basen je Seite:</translation>
    </message>
    <message>
        <source>Play at &amp;true size</source>
        <translation>In &amp;Originalgröße spielen</translation>
    </message>
    <message>
        <source>&amp;Board, mm:</source>
        <translation>&amp;Platte, mm:</translation>
    </message>
    <message>
        <source>as the rules say</source>
        <translation>laut Regeln</translation>
    </message>
    <message>
        <source>On a board of another size, the field is laid out afresh.</source>
        <translation>Auf einer Platte anderer Größe wird das Schlachtfeld neu angelegt.</translation>
    </message>
    <message>
        <source>Set up again</source>
        <translation>Neu aufbauen</translation>
    </message>
    <message>
        <source>A click marks a stand:</source>
        <translation>Ein Klick markiert eine Base:</translation>
    </message>
    <message>
        <source>&amp;Destroyed</source>
        <translation>Vernich&amp;tet</translation>
    </message>
    <message>
        <source>Surrounded and &amp;killed</source>
        <translation>Umzingelt, &amp;getötet</translation>
    </message>
    <message>
        <source>Surrounded and &amp;taken prisoner</source>
        <translation>Umzingelt, ge&amp;fangen</translation>
    </message>
    <message>
        <source>Winner:</source>
        <translation>Sieger:</translation>
    </message>
    <message>
        <source>&amp;Attacker</source>
        <translation>&amp;Angreifer</translation>
    </message>
    <message>
        <source>De&amp;fender</source>
        <translation>&amp;Verteidiger</translation>
    </message>
    <message>
        <source>Dra&amp;w</source>
        <translation>&amp;Unentschieden</translation>
    </message>
    <message>
        <source>The beaten side &amp;retreats:</source>
        <translation>&amp;Rückzug des Verlierers:</translation>
    </message>
    <message>
        <source>Reason to play it &amp;out of turn:</source>
        <translation>Grund für Spiel außer der R&amp;eihe:</translation>
    </message>
    <message>
        <source>&amp;Battlefield…</source>
        <translation>Sch&amp;lachtfeld…</translation>
    </message>
    <message>
        <source>Battle &amp;sheet…</source>
        <translation>&amp;Bogen…</translation>
    </message>
    <message>
        <source>&amp;Umpire…</source>
        <translation>&amp;Schiedsrichter…</translation>
    </message>
    <message>
        <source>Odds…</source>
        <translation>Chancen…</translation>
    </message>
    <message>
        <source>&amp;Let the app fight…</source>
        <translation>App &amp;kämpft…</translation>
    </message>
    <message>
        <source>The battle has been set up again since this game began. Mark its result by hand.</source>
        <translation>Die Schlacht wurde seit Beginn dieses Spiels neu aufgebaut. Trage ihr Ergebnis von Hand ein.</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>Maßstab…</translation>
    </message>
    <message>
        <source>Stand-in…</source>
        <translation>Ersatzspieler…</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Andere Spiele</translation>
    </message>
    <message>
        <source>Attacker withdraws…</source>
        <translation>Angreifer weicht aus…</translation>
    </message>
    <message>
        <source>Defender withdraws…</source>
        <translation>Verteidiger weicht aus…</translation>
    </message>
    <message>
        <source>Preview the result…</source>
        <translation>Ergebnisvorschau…</translation>
    </message>
    <message>
        <source>Say who won, or that it was a draw.</source>
        <translation>Gib an, wer gesiegt hat oder dass es unentschieden ausging.</translation>
    </message>
    <message>
        <source>The end of battle %1</source>
        <translation>Das Ende von Schlacht %1</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>Fassung %1</translation>
    </message>
    <message>
        <source>to be fought after battle %1 (C4)</source>
        <translation>nach Schlacht %1 zu schlagen (C4)</translation>
    </message>
    <message>
        <source>%1 of %2 left: broken</source>
        <translation>%1 von %2 übrig: gebrochen</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>%1 von %2 übrig</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Neue Einheit</translation>
    </message>
    <message>
        <source>setting up</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Neue Armee</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>nobody: a free neutral</source>
        <translation>niemand: ein freier Neutraler</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>&amp;Spieler:</translation>
    </message>
    <message>
        <source>&amp;Hex:</source>
        <translation>&amp;Feld:</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>Einheit hinzufügen</translation>
    </message>
    <message>
        <source>Remove the army</source>
        <translation>Armee entfernen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Art:</translation>
    </message>
    <message>
        <source>Recruitment &amp;value:</source>
        <translation>Rekrutierungs&amp;wert:</translation>
    </message>
    <message>
        <source>no player</source>
        <translation>kein Spieler</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>&amp;Besitzer:</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>F&amp;arbe:</translation>
    </message>
    <message>
        <source>&amp;Played by:</source>
        <translation>Gespielt &amp;von:</translation>
    </message>
    <message>
        <source>&amp;E-mail:</source>
        <translation>&amp;E-Mail:</translation>
    </message>
    <message>
        <source>Command &amp;value:</source>
        <translation>Befehls&amp;wert:</translation>
    </message>
    <message>
        <source>&amp;Commander&apos;s hex:</source>
        <translation>Feld des &amp;Feldherrn:</translation>
    </message>
    <message>
        <source>&amp;Diplomat&apos;s hex:</source>
        <translation>Feld des &amp;Diplomaten:</translation>
    </message>
    <message>
        <source>Remove the player</source>
        <translation>Spieler entfernen</translation>
    </message>
    <message>
        <source>Sighting at %1</source>
        <translation>Sichtung in %1</translation>
    </message>
    <message>
        <source>Told to &amp;player:</source>
        <translation>Gemeldet an &amp;Spieler:</translation>
    </message>
    <message>
        <source>A force of &amp;side:</source>
        <translation>Streitmacht der S&amp;eite:</translation>
    </message>
    <message>
        <source>About so many &amp;AP:</source>
        <translation>Ungefähre &amp;AP:</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Troop &amp;types:</source>
        <translation>&amp;Truppentypen:</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Truces</source>
        <translation>Waffenstillstände</translation>
    </message>
    <message>
        <source>There is no truce: all sides are enemies.</source>
        <translation>Es gibt keinen Waffenstillstand: Alle Seiten sind verfeindet.</translation>
    </message>
    <message>
        <source>&amp;Between:</source>
        <translation>&amp;Zwischen:</translation>
    </message>
    <message>
        <source>&amp;And:</source>
        <translation>&amp;Und:</translation>
    </message>
    <message>
        <source>End the truce</source>
        <translation>Waffenstillstand beenden</translation>
    </message>
    <message>
        <source>Record a truce</source>
        <translation>Waffenstillstand eintragen</translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>&amp;Grund:</translation>
    </message>
    <message>
        <source>for the log; players do not see it</source>
        <translation>fürs Protokoll; Spieler sehen ihn nicht</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>Send to a hex or settlement</source>
        <translation>Zu einem Feld oder einer Siedlung schicken</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Nach:</translation>
    </message>
    <message>
        <source>0507, or a name, or 0507 via 0403</source>
        <translation>0507, ein Name oder 0507 über 0403</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Befehl erteilen</translation>
    </message>
    <message>
        <source>Split or join %1</source>
        <translation>%1 teilen oder vereinen</translation>
    </message>
    <message>
        <source>a new army</source>
        <translation>eine neue Armee</translation>
    </message>
    <message>
        <source>They go &amp;to:</source>
        <translation>Sie gehen &amp;an:</translation>
    </message>
    <message>
        <source>Its &amp;name:</source>
        <translation>Ihr &amp;Name:</translation>
    </message>
    <message>
        <source>All the men</source>
        <translation>Alle Männer</translation>
    </message>
    <message>
        <source>Release prisoners</source>
        <translation>Gefangene freilassen</translation>
    </message>
    <message>
        <source>Release the men &amp;of:</source>
        <translation>Männer freilassen &amp;von:</translation>
    </message>
    <message>
        <source>Choose a deputy</source>
        <translation>Vertreter wählen</translation>
    </message>
    <message>
        <source>While %1 is fighting a battle, an ally gives the orders (C3).</source>
        <translation>Solange %1 eine Schlacht schlägt, gibt ein Verbündeter die Befehle (C3).</translation>
    </message>
    <message>
        <source>the nearest commander</source>
        <translation>der nächste Feldherr</translation>
    </message>
    <message>
        <source>&amp;Deputy:</source>
        <translation>&amp;Vertreter:</translation>
    </message>
    <message>
        <source>Delegate</source>
        <translation>Delegieren</translation>
    </message>
    <message>
        <source>Send an envoy</source>
        <translation>Gesandten schicken</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hexes away</source>
        <translation>
            <numerusform>%1, %n Feld entfernt</numerusform>
            <numerusform>%1, %n Felder entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>To win it &amp;for:</source>
        <translation>Gewinnen &amp;für:</translation>
    </message>
    <message>
        <source>Who fights battle %1?</source>
        <translation>Wer schlägt Schlacht %1?</translation>
    </message>
    <message>
        <source>A stand-in is an ally whose commander has the battle in range (C4).</source>
        <translation>Ein Ersatzspieler ist ein Verbündeter, dessen Feldherr die Schlacht in Reichweite hat (C4).</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Für %1:</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>This is what will happen. Nothing is changed until you confirm, and you can undo it afterwards.</source>
        <translation>Das wird geschehen. Nichts ändert sich, bis du bestätigst, und du kannst es danach rückgängig machen.</translation>
    </message>
    <message>
        <source>Use the app&apos;s dice</source>
        <translation>Würfel der App nutzen</translation>
    </message>
    <message>
        <source>real਍ie</source>
        <translation>echter&#xa0;Würfel</translation>
    </message>
    <message>
        <source>re‑roll</source>
        <translation>neu&#xa0;würfeln</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Nichts geschieht.</translation>
    </message>
    <message>
        <source>Use a real die</source>
        <translation>Echten Würfel nutzen</translation>
    </message>
    <message>
        <source>Your D%1 &amp;shows:</source>
        <translation>Dein W%1 &amp;zeigt:</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Resolve turn %1</source>
        <translation>Runde %1 auswerten</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Blockaded now (R3)</source>
        <translation>Zurzeit blockiert (R3)</translation>
    </message>
    <message>
        <source>Seems blockaded (R3)</source>
        <translation>Scheint blockiert (R3)</translation>
    </message>
    <message>
        <source>placed by %1 (C3)</source>
        <translation>festgelegt von %1 (C3)</translation>
    </message>
    <message>
        <source>kept until its owner is free (C3)</source>
        <translation>aufgehoben, bis der Besitzer frei ist (C3)</translation>
    </message>
    <message>
        <source>Levies</source>
        <translation>Aushebungen</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>AP spent</source>
        <translation>AP verbraucht</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Aushebung</translation>
    </message>
    <message>
        <source>Raise nothing</source>
        <translation>Nichts ausheben</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Basen</translation>
    </message>
    <message>
        <source>New stands:</source>
        <translation>Neue Basen:</translation>
    </message>
    <message>
        <source>No army of this player will be in the settlement.</source>
        <translation>Keine Armee dieses Spielers wird in der Siedlung stehen.</translation>
    </message>
    <message>
        <source>No levy is due. Troops are raised in winter.</source>
        <translation>Keine Aushebung ist fällig. Truppen werden im Winter ausgehoben.</translation>
    </message>
    <message>
        <source>not placed yet</source>
        <translation>noch nicht festgelegt</translation>
    </message>
    <message>
        <source>%1 of %2 + %3 loot</source>
        <translation>%1 von %2 + %3 Beute</translation>
    </message>
    <message>
        <source>Replacements owed to %1 (R2): %2.</source>
        <translation>Ersatz, der %1 zusteht (R2): %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>%1 of %2, now %3</source>
        <translation>%1 von %2, jetzt %3</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Vernichtet</translation>
    </message>
    <message>
        <source>Surrounded: killed</source>
        <translation>Umzingelt: getötet</translation>
    </message>
    <message>
        <source>Surrounded: taken</source>
        <translation>Umzingelt: gefangen</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>after turn</source>
        <translation>nach Runde</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Recruitment value held</source>
        <translation>Gehaltener Rekrutierungswert</translation>
    </message>
    <message>
        <source>Army Points</source>
        <translation>Armeepunkte</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Terrain for each tile</source>
        <translation>Gelände für jede Kachel</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>What was guessed or skipped</source>
        <translation>Was geraten oder übersprungen wurde</translation>
    </message>
    <message>
        <source>(what lies under it)</source>
        <translation>(was darunter liegt)</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Drag to paint. The right button takes hexes off the map.</source>
        <translation>Ziehe, um zu malen. Die rechte Taste nimmt Felder von der Karte.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Click to paint a whole patch of one terrain.</source>
        <translation>Klicke, um eine ganze Fläche gleichen Geländes zu übermalen.</translation>
    </message>
    <message>
        <source>Drag from hex to hex. The right button erases.</source>
        <translation>Ziehe von Feld zu Feld. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>Side river</source>
        <translation>Randfluss</translation>
    </message>
    <message>
        <source>Drag along hexsides. The right button erases.</source>
        <translation>Ziehe an den Feldrändern entlang. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Region</translation>
    </message>
    <message>
        <source>Type or choose a name, and drag. The right button erases.</source>
        <translation>Gib einen Namen ein oder wähle einen, und ziehe. Die rechte Taste radiert.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Click a hex to write or change its label.</source>
        <translation>Klicke auf ein Feld, um seine Beschriftung zu schreiben oder zu ändern.</translation>
    </message>
    <message>
        <source>Click a hex to add or edit a settlement.</source>
        <translation>Klicke auf ein Feld, um eine Siedlung anzulegen oder zu bearbeiten.</translation>
    </message>
    <message>
        <source>Click a hex to add an army or a neutral, or one to edit it.</source>
        <translation>Klicke auf ein Feld, um eine Armee oder einen Neutralen anzulegen, oder auf eine Armee, um sie zu bearbeiten.</translation>
    </message>
    <message>
        <source>Click where a new player&apos;s commander starts.</source>
        <translation>Klicke dorthin, wo der Feldherr eines neuen Spielers beginnt.</translation>
    </message>
    <message>
        <source>Drag a piece or a settlement to put it elsewhere at once.</source>
        <translation>Ziehe einen Spielstein oder eine Siedlung, um sie sofort zu versetzen.</translation>
    </message>
    <message>
        <source>Terrain:</source>
        <translation>Gelände:</translation>
    </message>
    <message>
        <source>Brush size:</source>
        <translation>Pinselgröße:</translation>
    </message>
    <message>
        <source>Region:</source>
        <translation>Region:</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>Checkliste</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Größe…</translation>
    </message>
    <message>
        <source>Numbers…</source>
        <translation>Nummern…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Bild…</translation>
    </message>
    <message>
        <source>Regions…</source>
        <translation>Regionen…</translation>
    </message>
    <message>
        <source>Sides…</source>
        <translation>Seiten…</translation>
    </message>
    <message>
        <source>No hex</source>
        <translation>Kein Feld</translation>
    </message>
    <message>
        <source>✓ Ready to play.</source>
        <translation>✓ Spielbereit.</translation>
    </message>
    <message>
        <source>Type a name for the region first.</source>
        <translation>Gib zuerst einen Namen für die Region ein.</translation>
    </message>
    <message>
        <source>Map size</source>
        <translation>Kartengröße</translation>
    </message>
    <message>
        <source>The map grows or shrinks at the right and at the bottom.</source>
        <translation>Die Karte wächst oder schrumpft rechts und unten.</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>&amp;Spalten:</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>&amp;Zeilen:</translation>
    </message>
    <message>
        <source>&amp;New hexes:</source>
        <translation>&amp;Neue Felder:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Hex numbers</source>
        <translation>Feldnummern</translation>
    </message>
    <message>
        <source>Write the top left hex as your paper map does: 0101, 0000, 01.01, 1.1 or A1.</source>
        <translation>Schreibe das Feld oben links wie auf deiner Papierkarte: 0101, 0000, 01.01, 1.1 oder A1.</translation>
    </message>
    <message>
        <source>&amp;Top left hex:</source>
        <translation>Feld &amp;oben links:</translation>
    </message>
    <message>
        <source>The &amp;row comes first</source>
        <translation>Die &amp;Zeile steht zuerst</translation>
    </message>
    <message>
        <source>Bottom right hex:</source>
        <translation>Feld unten rechts:</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Neu nummerieren</translation>
    </message>
    <message>
        <source>The map has no regions yet. Paint one with the Region tool.</source>
        <translation>Die Karte hat noch keine Regionen. Male eine mit dem Werkzeug Region.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>&amp;Region:</source>
        <translation>&amp;Region:</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Neuer Name:</translation>
    </message>
    <message>
        <source>empty dissolves it</source>
        <translation>leer löst sie auf</translation>
    </message>
    <message>
        <source>Labels of %1</source>
        <translation>Beschriftungen von %1</translation>
    </message>
    <message>
        <source>For &amp;everyone:</source>
        <translation>Für &amp;alle:</translation>
    </message>
    <message>
        <source>For the &amp;GM alone:</source>
        <translation>Nur für den &amp;Spielleiter:</translation>
    </message>
    <message>
        <source>Your own picture as the map</source>
        <translation>Dein eigenes Bild als Karte</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>&amp;Bild:</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Bilder (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Export as a scenario</source>
        <translation>Als Szenario exportieren</translation>
    </message>
    <message>
        <source>A scenario holds the map, the rules and every piece where it now stands, secrets too. It has no history, orders or dice.</source>
        <translation>Ein Szenario enthält die Karte, die Regeln und jeden Spielstein an seinem jetzigen Platz, auch Geheimes. Verlauf, Befehle und Würfe enthält es nicht.</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Datei:</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Szenarien (*.toml)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>1. The top left hex&apos;s centre</source>
        <translation>1. Mitte des Feldes oben links</translation>
    </message>
    <message>
        <source>2. The bottom right hex&apos;s centre</source>
        <translation>2. Mitte des Feldes unten rechts</translation>
    </message>
    <message>
        <source>3. Samples of terrain</source>
        <translation>3. Geländeproben</translation>
    </message>
    <message>
        <source>&amp;Secret: players get a drawn map</source>
        <translation>&amp;Geheim: Spieler erhalten eine gezeichnete Karte</translation>
    </message>
    <message>
        <source>Click in the picture to mark:</source>
        <translation>Klicke ins Bild, um zu markieren:</translation>
    </message>
    <message>
        <source>Sample of:</source>
        <translation>Probe für:</translation>
    </message>
    <message>
        <source>First hex, x:</source>
        <translation>Erstes Feld, x:</translation>
    </message>
    <message>
        <source>First hex, y:</source>
        <translation>Erstes Feld, y:</translation>
    </message>
    <message>
        <source>Last hex, x:</source>
        <translation>Letztes Feld, x:</translation>
    </message>
    <message>
        <source>Last hex, y:</source>
        <translation>Letztes Feld, y:</translation>
    </message>
    <message>
        <source>The wheel zooms, and the right button pans. Click a sample again to drop it.</source>
        <translation>Das Mausrad zoomt, die rechte Taste verschiebt. Ein zweiter Klick auf eine Probe entfernt sie.</translation>
    </message>
    <message>
        <source>Choose a picture first.</source>
        <translation>Wähle zuerst ein Bild.</translation>
    </message>
    <message>
        <source>Without samples, the terrain stays as it is.</source>
        <translation>Ohne Proben bleibt das Gelände, wie es ist.</translation>
    </message>
    <message>
        <source>Samples: %1. Each dot shows the guess for its hex.</source>
        <translation>Proben: %1. Jeder Punkt zeigt die Vermutung für sein Feld.</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>“%1” in row %2 must be a whole number.</source>
        <translation>„%1“ in Zeile %2 muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Sides of the &amp;die:</source>
        <translation>Seiten des &amp;Würfels:</translation>
    </message>
    <message>
        <source>Modifier: %1</source>
        <translation>Modifikator: %1</translation>
    </message>
    <message>
        <source>A die that shows 1 reads the first row, whatever is added</source>
        <translation>Eine gewürfelte 1 ergibt die erste Zeile, gleich was addiert wird</translation>
    </message>
    <message>
        <source>Show the chances &amp;with a modifier of:</source>
        <translation>Chancen zeigen bei &amp;Modifikator:</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>✓ No gap and no overlap. The first and last rows are open-ended.</source>
        <translation>✓ Keine Lücke, keine Überschneidung. Die erste und die letzte Zeile sind nach außen offen.</translation>
    </message>
    <message>
        <source>%1 in %2 (%3%)</source>
        <translation>%1 von %2 (%3&#xa0;%)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Einzelwesen</translation>
    </message>
    <message>
        <source>Restricted</source>
        <translation>Beschränkt</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Fliegt</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Neuer Typ</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Conceals</source>
        <translation>Verbirgt</translation>
    </message>
    <message>
        <source>Forage limit</source>
        <translation>Ernährt bis</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>New terrain</source>
        <translation>Neues Gelände</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Hausregeln</translation>
    </message>
    <message>
        <source>Parts of the rules</source>
        <translation>Teile der Regeln</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Troop types</source>
        <translation>Truppentypen</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Neuer Spieler</translation>
    </message>
    <message>
        <source>none: an independent; or type a new side</source>
        <translation>keine: unabhängig; oder neue Seite eingeben</translation>
    </message>
    <message>
        <source>&amp;Side:</source>
        <translation>&amp;Seite:</translation>
    </message>
    <message>
        <source>Give the hex where the commander starts.</source>
        <translation>Gib das Feld an, in dem der Feldherr beginnt.</translation>
    </message>
    <message>
        <source>New settlement at %1</source>
        <translation>Neue Siedlung in %1</translation>
    </message>
    <message>
        <source>Sides and players</source>
        <translation>Seiten und Spieler</translation>
    </message>
    <message>
        <source>Diplomacy &amp;bonus:</source>
        <translation>Diplomatie&amp;bonus:</translation>
    </message>
    <message>
        <source>Its &amp;players:</source>
        <translation>Ihre S&amp;pieler:</translation>
    </message>
    <message>
        <source>Edit the player…</source>
        <translation>Spieler bearbeiten…</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Neuer Spieler…</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>What the rows are</source>
        <translation>Was die Zeilen enthalten</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Columns, in any order: %1.</source>
        <translation>Spalten, in beliebiger Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Export the campaign&apos;s…</source>
        <translation>Bestand exportieren…</translation>
    </message>
    <message>
        <source>Copy the campaign&apos;s</source>
        <translation>Bestand kopieren</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>Mend the table above, and try again.</source>
        <translation>Korrigiere die Tabelle oben und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Neue Kampagne</translation>
    </message>
    <message>
        <source>‹ &amp;Back</source>
        <translation>‹ &amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Another map</source>
        <translation>&amp;Andere Karte</translation>
    </message>
    <message>
        <source>&amp;Start from:</source>
        <translation>&amp;Grundlage:</translation>
    </message>
    <message>
        <source>Maps and pictures (*.txt *.wxx *.tmx *.tmj *.json *.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Karten und Bilder (*.txt *.wxx *.tmx *.tmj *.json *.png *.jpg *.jpeg);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Columns of hexes:</source>
        <translation>&amp;Spalten:</translation>
    </message>
    <message>
        <source>&amp;Rows of hexes:</source>
        <translation>Ze&amp;ilen:</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>Ano&amp;rdnung:</translation>
    </message>
    <message>
        <source>R&amp;ule set:</source>
        <translation>Regelwer&amp;k:</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>aus einer Datei</translation>
    </message>
    <message>
        <source>Rul&amp;es:</source>
        <translation>Rege&amp;ln:</translation>
    </message>
    <message>
        <source>Campaign &amp;name:</source>
        <translation>&amp;Name der Kampagne:</translation>
    </message>
    <message>
        <source>Players and sides</source>
        <translation>Spieler und Seiten</translation>
    </message>
    <message>
        <source>&amp;Keep it in:</source>
        <translation>S&amp;peichern in:</translation>
    </message>
    <message>
        <source>Campaigns (*.biggame)</source>
        <translation>Kampagnen (*.biggame)</translation>
    </message>
    <message>
        <source>The map and the rules</source>
        <translation>Karte und Regeln</translation>
    </message>
    <message>
        <source>Fit the grid to your picture</source>
        <translation>Raster an dein Bild anpassen</translation>
    </message>
    <message>
        <source>Check the terrain</source>
        <translation>Gelände prüfen</translation>
    </message>
    <message>
        <source>Your campaign</source>
        <translation>Deine Kampagne</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Erstellen</translation>
    </message>
    <message>
        <source>Ne&amp;xt ›</source>
        <translation>&amp;Weiter ›</translation>
    </message>
    <message>
        <source>Choose the file.</source>
        <translation>Wähle die Datei.</translation>
    </message>
    <message>
        <source>Still to do, in the editor:</source>
        <translation>Noch zu tun, im Editor:</translation>
    </message>
    <message>
        <source>A generated map, with towns and armies</source>
        <translation>Eine erzeugte Karte mit Städten und Armeen</translation>
    </message>
    <message>
        <source>A blank map, to paint</source>
        <translation>Eine leere Karte zum Bemalen</translation>
    </message>
    <message>
        <source>A picture of my own map (PNG, JPEG)</source>
        <translation>Ein Bild meiner eigenen Karte (PNG, JPEG)</translation>
    </message>
    <message>
        <source>A map from Text Mapper, Worldographer or Tiled</source>
        <translation>Eine Karte aus Text Mapper, Worldographer oder Tiled</translation>
    </message>
    <message>
        <source>Flat tops; the second column is lower</source>
        <translation>Oben flach; die zweite Spalte liegt tiefer</translation>
    </message>
    <message>
        <source>Flat tops; the first column is lower</source>
        <translation>Oben flach; die erste Spalte liegt tiefer</translation>
    </message>
    <message>
        <source>Pointed tops; the second row is further right</source>
        <translation>Oben spitz; die zweite Zeile liegt weiter rechts</translation>
    </message>
    <message>
        <source>Pointed tops; the first row is further right</source>
        <translation>Oben spitz; die erste Zeile liegt weiter rechts</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Schlachtfeld</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>Das Schlachtfeld</translation>
    </message>
    <message>
        <source>Drag a piece, and turn it with the wheel. By keys: Space picks the next piece, the arrows move it, R turns it and Delete removes it.</source>
        <translation>Ziehe ein Geländestück und drehe es mit dem Mausrad. Per Tastatur: Die Leertaste wählt das nächste Stück, die Pfeile verschieben es, R dreht es und Entf entfernt es.</translation>
    </message>
    <message>
        <source>Keep this field</source>
        <translation>Schlachtfeld behalten</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Kind of piece</source>
        <translation>Art des Geländestücks</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>By quarters (F1)</source>
        <translation>Nach Vierteln (F1)</translation>
    </message>
    <message>
        <source>By region (F2)</source>
        <translation>Nach Region (F2)</translation>
    </message>
    <message>
        <source>&amp;Roll a new field</source>
        <translation>&amp;Neu auswürfeln</translation>
    </message>
    <message>
        <source>The field is legal.</source>
        <translation>Das Schlachtfeld ist regelgerecht.</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Nicht regelgerecht</translation>
    </message>
    <message>
        <source>&amp;Plan game night…</source>
        <translation>Spieleabend &amp;planen…</translation>
    </message>
    <message>
        <source>&amp;Quick battle…</source>
        <translation>&amp;Schnelle Schlacht…</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>%1: the chance of losing so many stands</source>
        <translation>%1: die Chance, so viele Basen zu verlieren</translation>
    </message>
    <message>
        <source>Odds: %1</source>
        <translation>Chancen: %1</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Kampf läuft…</translation>
    </message>
    <message>
        <source>Watch &amp;another sample battle</source>
        <translation>&amp;Weitere Beispielschlacht ansehen</translation>
    </message>
    <message>
        <source>The app fights: %1</source>
        <translation>Die App kämpft: %1</translation>
    </message>
    <message>
        <source>Plan game night</source>
        <translation>Spieleabend planen</translation>
    </message>
    <message>
        <source>Who is coming</source>
        <translation>Wer kommt</translation>
    </message>
    <message>
        <source>Running order</source>
        <translation>Ablaufplan</translation>
    </message>
    <message>
        <source>&amp;Tables:</source>
        <translation>&amp;Tische:</translation>
    </message>
    <message>
        <source>&amp;Name these stand-ins</source>
        <translation>&amp;Ersatzspieler benennen</translation>
    </message>
    <message>
        <source>Let the app &amp;fight what is left…</source>
        <translation>Rest der &amp;App überlassen…</translation>
    </message>
    <message>
        <source>Battles left to the app</source>
        <translation>Der App überlassene Schlachten</translation>
    </message>
    <message>
        <source>Moment of the battle</source>
        <translation>Zeitpunkt der Schlacht</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Starten</translation>
    </message>
    <message numerus="yes">
        <source>Drawn after %n turns.</source>
        <translation>
            <numerusform>Unentschieden nach %n Runde.</numerusform>
            <numerusform>Unentschieden nach %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The attacker wins after %n turns.</source>
        <translation>
            <numerusform>Der Angreifer siegt nach %n Runde.</numerusform>
            <numerusform>Der Angreifer siegt nach %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defender wins after %n turns.</source>
        <translation>
            <numerusform>Der Verteidiger siegt nach %n Runde.</numerusform>
            <numerusform>Der Verteidiger siegt nach %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deployed.</source>
        <translation>Aufgestellt.</translation>
    </message>
    <message>
        <source>Turn %1.</source>
        <translation>Runde %1.</translation>
    </message>
    <message>
        <source>%1 Stands left: %2 attacking, %3 defending.</source>
        <translation>%1 Verbleibende Basen: Angreifer %2, Verteidiger %3.</translation>
    </message>
    <message>
        <source>&amp;Field…</source>
        <translation>Sch&amp;lachtfeld…</translation>
    </message>
    <message>
        <source>S&amp;heet…</source>
        <translation>&amp;Bogen…</translation>
    </message>
    <message>
        <source>&amp;Odds…</source>
        <translation>&amp;Chancen…</translation>
    </message>
    <message>
        <source>&amp;Troops of:</source>
        <translation>&amp;Truppen aus:</translation>
    </message>
    <message>
        <source>&amp;Attacker:</source>
        <translation>&amp;Angreifer:</translation>
    </message>
    <message>
        <source>&amp;Defender:</source>
        <translation>&amp;Verteidiger:</translation>
    </message>
    <message>
        <source>T&amp;errain:</source>
        <translation>&amp;Gelände:</translation>
    </message>
    <message>
        <source>A &amp;road</source>
        <translation>Straß&amp;e</translation>
    </message>
    <message>
        <source>A ri&amp;ver</source>
        <translation>&amp;Fluss</translation>
    </message>
    <message>
        <source>A settle&amp;ment</source>
        <translation>Sie&amp;dlung</translation>
    </message>
    <message>
        <source>Ru&amp;les:</source>
        <translation>&amp;Regeln:</translation>
    </message>
    <message>
        <source>Field &amp;number:</source>
        <translation>Schlachtfeld-&amp;Nr.:</translation>
    </message>
    <message>
        <source>Write “4 spears” or “spears 250 men”. Types: %1.</source>
        <translation>Schreibe „4 spears“ oder „spears 250 men“. Typen: %1.</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>&amp;Measure in:</source>
        <translation>&amp;Maßeinheit:</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>Start again…</source>
        <translation>Neu beginnen…</translation>
    </message>
    <message>
        <source>Fill in the result</source>
        <translation>Ergebnis eintragen</translation>
    </message>
    <message>
        <source>Crossbows lost</source>
        <translation>Armbrüste verloren</translation>
    </message>
    <message>
        <source>%1 of %2 left. %3</source>
        <translation>%1 von %2 übrig. %3</translation>
    </message>
    <message>
        <source>Broken!</source>
        <translation>Gebrochen!</translation>
    </message>
    <message>
        <source>Campaigns (*.biggame);;All files (*)</source>
        <translation>Kampagnen (*.biggame);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New campaign…</source>
        <translation>&amp;Neue Kampagne…</translation>
    </message>
    <message>
        <source>New &amp;from a scenario file…</source>
        <translation>Neu aus Szenario&amp;datei…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Close campaign</source>
        <translation>Kampagne s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Tisch</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>Ü&amp;ber</translation>
    </message>
    <message>
        <source>Every step is saved at once, in %1</source>
        <translation>Jeder Schritt wird sofort gespeichert, in %1</translation>
    </message>
    <message>
        <source>Choose a scenario</source>
        <translation>Szenario wählen</translation>
    </message>
    <message>
        <source>Scenarios (*.toml);;All files (*)</source>
        <translation>Szenarien (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Where is the campaign to be kept?</source>
        <translation>Wo soll die Kampagne gespeichert werden?</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Kampagne öffnen</translation>
    </message>
    <message>
        <source>Campaign map</source>
        <translation>Kampagnenkarte</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, Space selects, and Enter orders the selected piece there.</source>
        <translation>Die Pfeiltasten bewegen den Cursor, die Leertaste wählt aus, und Enter schickt den gewählten Spielstein dorthin.</translation>
    </message>
    <message>
        <source>Select an army, a commander or a diplomat first, and then right-click where it is to go.</source>
        <translation>Wähle zuerst eine Armee, einen Feldherrn oder einen Diplomaten, und klicke dann mit rechts auf das Ziel.</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Diplomats</source>
        <translation>Diplomaten</translation>
    </message>
    <message>
        <source>Free neutrals</source>
        <translation>Freie Neutrale</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Feldherr</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>The present. Slide back to replay.</source>
        <translation>Die Gegenwart. Schiebe zurück, um nachzuspielen.</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Nach: %1</translation>
    </message>
    <message>
        <source>Giving orders</source>
        <translation>Befehle erteilen</translation>
    </message>
    <message>
        <source>Click an army to see how far it can march. Drag it, or right-click a hex, to order it there. Hold Shift to add a waypoint.</source>
        <translation>Klicke auf eine Armee, um zu sehen, wie weit sie marschieren kann. Ziehe sie oder klicke mit rechts auf ein Feld, um sie dorthin zu schicken. Mit gedrückter Umschalttaste setzt du einen Wegpunkt.</translation>
    </message>
    <message>
        <source>Send a diplomat to a neutral to win it over, or an army at an enemy for a battle. Then resolve the turn.</source>
        <translation>Schicke einen Diplomaten zu einem Neutralen, um ihn zu gewinnen, oder eine Armee gegen einen Feind in die Schlacht. Werte dann die Runde aus.</translation>
    </message>
    <message>
        <source>Drag the ground to pan, and turn the wheel to zoom. Every step is saved at once, and can be undone.</source>
        <translation>Ziehe am Gelände, um die Karte zu verschieben, und zoome mit dem Mausrad. Jeder Schritt wird sofort gespeichert und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Seen by %1 on turn %2: %3</source>
        <translation>Von %1 in Runde %2 gesehen: %3</translation>
    </message>
    <message>
        <source>Change this sighting…</source>
        <translation>Sichtung ändern…</translation>
    </message>
    <message>
        <source>Entering it costs %1.</source>
        <translation>Das Betreten kostet %1.</translation>
    </message>
    <message>
        <source>It is impassable.</source>
        <translation>Es ist unpassierbar.</translation>
    </message>
    <message>
        <source>The home of %1.</source>
        <translation>Die Heimat von %1.</translation>
    </message>
    <message>
        <source>New army…</source>
        <translation>Neue Armee…</translation>
    </message>
    <message>
        <source>Write sighting…</source>
        <translation>Neue Sichtung…</translation>
    </message>
    <message>
        <source>Ordered by %1:</source>
        <translation>Befohlen von %1:</translation>
    </message>
    <message>
        <source>Send to…</source>
        <translation>Schicken…</translation>
    </message>
    <message>
        <source>Cancel orders</source>
        <translation>Befehle löschen</translation>
    </message>
    <message>
        <source>%1 · %2 · flies %3</source>
        <translation>%1 · %2 · fliegt %3</translation>
    </message>
    <message>
        <source>%1 · %2 · move %3</source>
        <translation>%1 · %2 · Bewegung %3</translation>
    </message>
    <message>
        <source>At %1, %2.</source>
        <translation>In %1, %2.</translation>
    </message>
    <message>
        <source>A neutral: it serves until it loses a battle.</source>
        <translation>Ein Neutraler: Er dient, bis er eine Schlacht verliert.</translation>
    </message>
    <message>
        <source>Its player is fighting, so it takes the orders of %1. (C3)</source>
        <translation>Ihr Spieler kämpft, daher folgt sie den Befehlen von %1. (C3)</translation>
    </message>
    <message>
        <source>Its player is fighting, and no ally can order it. (C2)</source>
        <translation>Ihr Spieler kämpft, und kein Verbündeter kann sie befehligen. (C2)</translation>
    </message>
    <message>
        <source>Its deputy will be %1.</source>
        <translation>Die Vertretung geht an %1.</translation>
    </message>
    <message>
        <source>Prisoners: %1 of %2 (%3).</source>
        <translation>Gefangene: %1 von %2 (%3).</translation>
    </message>
    <message>
        <source>Split or join…</source>
        <translation>Teilen/vereinen…</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Freilassen…</translation>
    </message>
    <message>
        <source>Deputy…</source>
        <translation>Vertreter…</translation>
    </message>
    <message>
        <source>Open battle…</source>
        <translation>Schlacht öffnen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Commander of %1</source>
        <translation>Feldherr von %1</translation>
    </message>
    <message numerus="yes">
        <source>He commands the armies within %n hexes.</source>
        <translation>
            <numerusform>Er befehligt die Armeen im Umkreis von %n Feld.</numerusform>
            <numerusform>Er befehligt die Armeen im Umkreis von %n Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>He travels with %1.</source>
        <translation>Er zieht mit %1.</translation>
    </message>
    <message>
        <source>He travels alone. Send him to one of his armies to join it.</source>
        <translation>Er reist allein. Schicke ihn zu einer seiner Armeen, damit er sich ihr anschließt.</translation>
    </message>
    <message>
        <source>May replace: %1 × %2.</source>
        <translation>Darf ersetzen: %1 × %2.</translation>
    </message>
    <message>
        <source>Edit player…</source>
        <translation>Spieler ändern…</translation>
    </message>
    <message>
        <source>Diplomat of %1</source>
        <translation>Diplomat von %1</translation>
    </message>
    <message>
        <source>He travels %1 hexes a turn, and adds %2 to his roll.</source>
        <translation>Er reist %1 Felder pro Runde und erhält %2 auf seinen Wurf.</translation>
    </message>
    <message>
        <source>This turn, the orders of %1 have priority.</source>
        <translation>In dieser Runde haben die Befehle von %1 Vorrang.</translation>
    </message>
    <message>
        <source>He is going to %1, for %2.</source>
        <translation>Er ist für %2 auf dem Weg zu %1.</translation>
    </message>
    <message>
        <source>%1 will not hear him before turn %2.</source>
        <translation>%1 hört ihn nicht vor Runde %2 an.</translation>
    </message>
    <message>
        <source>Envoy…</source>
        <translation>Gesandtschaft…</translation>
    </message>
    <message>
        <source>It feeds %1 in and next to it; %2 are known to be there.</source>
        <translation>Sie ernährt in und neben ihrem Feld %1; soweit bekannt, sind %2 dort.</translation>
    </message>
    <message numerus="yes">
        <source>Besieged by %1 for %n turns.</source>
        <translation>
            <numerusform>Seit %n Runde belagert von %1.</numerusform>
            <numerusform>Seit %n Runden belagert von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recruit…</source>
        <translation>Rekrutieren…</translation>
    </message>
    <message>
        <source>%1, at %2, since turn %3.</source>
        <translation>%1, bei %2, seit Runde %3.</translation>
    </message>
    <message>
        <source>Show earlier turns</source>
        <translation>Frühere Runden zeigen</translation>
    </message>
    <message>
        <source>%1: “%2” is refused. %3</source>
        <translation>%1: „%2“ wird abgelehnt. %3</translation>
    </message>
    <message>
        <source>The stored orders were read again, and none was refused.</source>
        <translation>Die aufbewahrten Befehle wurden erneut gelesen, und keiner wurde abgelehnt.</translation>
    </message>
    <message>
        <source>Paste orders…</source>
        <translation>Befehle einfügen…</translation>
    </message>
    <message>
        <source>Resolve turn…</source>
        <translation>Runde auswerten…</translation>
    </message>
    <message>
        <source>You may play on.</source>
        <translation>Ihr könnt weiterspielen.</translation>
    </message>
    <message>
        <source>Battle %1 has been open since turn %2. Find a stand-in.</source>
        <translation>Schlacht %1 ist seit Runde %2 offen. Suche einen Ersatzspieler.</translation>
    </message>
    <message>
        <source>Recruitment: %1 of %2 placed…</source>
        <translation>Rekrutierung: %1 von %2 festgelegt…</translation>
    </message>
    <message>
        <source>Packs for turn %1 are out already. Once it is reached again, you will see whose have changed.</source>
        <translation>Die Pakete für Runde %1 sind schon ausgegeben. Ist sie wieder erreicht, siehst du, wessen Pakete sich geändert haben.</translation>
    </message>
    <message>
        <source>Packs out of date: %1.</source>
        <translation>Veraltete Pakete: %1.</translation>
    </message>
    <message>
        <source>Write the players&apos; packs</source>
        <translation>Spielerpakete erstellen</translation>
    </message>
    <message>
        <source>Write the revised packs</source>
        <translation>Geänderte Pakete erstellen</translation>
    </message>
    <message>
        <source>Packs are written…</source>
        <translation>Pakete sind erstellt…</translation>
    </message>
    <message numerus="yes">
        <source>Read %n stored texts again</source>
        <translation>
            <numerusform>%n aufbewahrten Text neu lesen</numerusform>
            <numerusform>%n aufbewahrte Texte neu lesen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orders</source>
        <translation>
            <numerusform>%n Befehl</numerusform>
            <numerusform>%n Befehle</numerusform>
        </translation>
    </message>
    <message>
        <source>no orders yet</source>
        <translation>ohne Befehle</translation>
    </message>
    <message>
        <source>out</source>
        <translation>ausgeschieden</translation>
    </message>
    <message>
        <source>fighting; orders kept</source>
        <translation>im Kampf; Befehle aufbewahrt</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>Ignoriert: %1</translation>
    </message>
    <message>
        <source>Order inbox</source>
        <translation>Befehlseingang</translation>
    </message>
    <message>
        <source>choose the player</source>
        <translation>Spieler wählen</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>Te&amp;xts kept:</source>
        <translation>Aufbewahrte &amp;Texte:</translation>
    </message>
    <message>
        <source>F&amp;iles…</source>
        <translation>&amp;Dateien…</translation>
    </message>
    <message>
        <source>Read orders</source>
        <translation>Befehle lesen</translation>
    </message>
    <message>
        <source>&amp;Copy the reply</source>
        <translation>Antwort &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Annehmen</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>From %1, not yet accepted:</source>
        <translation>Von %1, noch nicht angenommen:</translation>
    </message>
    <message>
        <source>Choose below whose orders these are.</source>
        <translation>Wähle unten, wessen Befehle das sind.</translation>
    </message>
    <message>
        <source>Paste a text, and choose whose it is.</source>
        <translation>Füge einen Text ein und wähle, von wem er ist.</translation>
    </message>
    <message>
        <source>Accepted from %1:</source>
        <translation>Angenommen von %1:</translation>
    </message>
    <message numerus="yes">
        <source>%n texts; choose one to see it</source>
        <translation>
            <numerusform>%n Text; zum Ansehen auswählen</numerusform>
            <numerusform>%n Texte; zum Ansehen einen auswählen</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1, %2, %3</source>
        <translation>Runde %1, %2, %3</translation>
    </message>
    <message>
        <source>%1 packs</source>
        <translation>%1 Pakete</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>%1, correction %2</source>
        <translation>%1, Korrektur %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Writing the packs…</source>
        <translation>Pakete werden erstellt…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Not written yet: %1.</source>
        <translation>Noch nicht erstellt: %1.</translation>
    </message>
    <message>
        <source>Written and up to date: %1.</source>
        <translation>Erstellt und aktuell: %1.</translation>
    </message>
    <message>
        <source>Changed since they were written: %1.</source>
        <translation>Seit dem Erstellen geändert: %1.</translation>
    </message>
    <message>
        <source>Also write those that are &amp;up to date</source>
        <translation>Auch die &amp;aktuellen neu erstellen</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Ordner zeigen</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Hand a faction over</source>
        <translation>Fraktion übergeben</translation>
    </message>
    <message>
        <source>The new player gets the present pack, the guide, and the faction&apos;s whole history as its player knew it.</source>
        <translation>Der neue Spieler erhält das aktuelle Paket, den Leitfaden und die ganze Geschichte der Fraktion, wie ihr Spieler sie kannte.</translation>
    </message>
    <message>
        <source>&amp;Faction:</source>
        <translation>&amp;Fraktion:</translation>
    </message>
    <message>
        <source>New &amp;player:</source>
        <translation>Neuer &amp;Spieler:</translation>
    </message>
    <message>
        <source>handover</source>
        <translation>Übergabe</translation>
    </message>
    <message>
        <source>A new player takes over.</source>
        <translation>Ein neuer Spieler übernimmt.</translation>
    </message>
    <message>
        <source>Writing the history…</source>
        <translation>Geschichte wird geschrieben…</translation>
    </message>
    <message>
        <source>The chronicle</source>
        <translation>Die Chronik</translation>
    </message>
    <message>
        <source>Every turn&apos;s map with the fog lifted, all that happened, and the dice seed.</source>
        <translation>Die Karte jeder Runde ohne Kriegsnebel, alles, was geschah, und der Startwert der Würfel.</translation>
    </message>
    <message>
        <source>chronicle</source>
        <translation>Chronik</translation>
    </message>
    <message>
        <source>The campaign is not over; write it &amp;anyway</source>
        <translation>Die Kampagne ist nicht zu Ende; &amp;trotzdem schreiben</translation>
    </message>
    <message>
        <source>Amend a result</source>
        <translation>Ergebnis berichtigen</translation>
    </message>
    <message>
        <source>That one result is taken back, and you enter it again with the same dice. The other results stand.</source>
        <translation>Dieses eine Ergebnis wird zurückgenommen, und du trägst es mit denselben Würfen neu ein. Die anderen Ergebnisse bleiben bestehen.</translation>
    </message>
    <message>
        <source>&amp;Battle:</source>
        <translation>&amp;Schlacht:</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>Wieder öffnen</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type what the dice show, as in 4 2 6.</source>
        <translation>„%1“ ist keine Zahl. Gib ein, was die Würfel zeigen, etwa 4 2 6.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Throw a D%1. %2</source>
        <translation>Wirf einen W%1. %2</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>or type one or more: 4 2 6</source>
        <translation>oder einen oder mehrere eingeben: 4 2 6</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>The app rolls the rest</source>
        <translation>Die App würfelt den Rest</translation>
    </message>
    <message>
        <source>The cards drawn this turn</source>
        <translation>Die in dieser Runde gezogenen Karten</translation>
    </message>
    <message>
        <source>%1
left</source>
        <translation>%1
übrig</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Was geschehen ist</translation>
    </message>
    <message>
        <source>This game will be thrown away. That cannot be undone.</source>
        <translation>Dieses Spiel wird verworfen. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>We throw &amp;real dice</source>
        <translation>Wir werfen &amp;echte Würfel</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Das Spiel kann nicht beginnen</translation>
    </message>
    <message>
        <source>No army that has withdrawn or been beaten this turn is left to pursue.</source>
        <translation>Es gibt keine Armee mehr zu verfolgen, die in dieser Runde ausgewichen ist oder geschlagen wurde.</translation>
    </message>
    <message>
        <source>A pursuit</source>
        <translation>Eine Verfolgung</translation>
    </message>
    <message>
        <source>The victors may pursue, in a skirmish with single figures.</source>
        <translation>Die Sieger dürfen verfolgen, in einem Scharmützel mit Einzelfiguren.</translation>
    </message>
    <message>
        <source>Battle %1: %2 after %3</source>
        <translation>Schlacht %1: %2 verfolgt %3</translation>
    </message>
    <message>
        <source>&amp;Pursuit:</source>
        <translation>&amp;Verfolgung:</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Pursue a retreating army…</source>
        <translation>Armee auf dem Rückzug verfolgen…</translation>
    </message>
    <message>
        <source>Fight it against the solo opponent…</source>
        <translation>Gegen den Solo-Gegner kämpfen…</translation>
    </message>
    <message>
        <source>Add wild beasts…</source>
        <translation>Wilde Bestien hinzufügen…</translation>
    </message>
    <message>
        <source>The attacker withdraws, and is pursued…</source>
        <translation>Der Angreifer weicht aus und wird verfolgt…</translation>
    </message>
    <message>
        <source>The defender withdraws, and is pursued…</source>
        <translation>Der Verteidiger weicht aus und wird verfolgt…</translation>
    </message>
    <message>
        <source>The opponent&apos;s edge</source>
        <translation>Kante des Gegners</translation>
    </message>
    <message>
        <source>The people&apos;s edge. Squares are one foot.</source>
        <translation>Kante der Spieler. Ein Kästchen ist ein Fuß.</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Run a miniatures campaign: the map between game nights, and each battle to the table and back.</source>
        <translation>Leite eine Tabletop-Kampagne: die Karte zwischen den Spieleabenden und jede Schlacht auf den Tisch und zurück.</translation>
    </message>
    <message>
        <source>Recent campaigns</source>
        <translation>Letzte Kampagnen</translation>
    </message>
    <message>
        <source>Open a campaign…</source>
        <translation>Kampagne öffnen…</translation>
    </message>
    <message>
        <source>Start from a scenario file…</source>
        <translation>Aus Szenariodatei beginnen…</translation>
    </message>
    <message>
        <source>Make your own campaign…</source>
        <translation>Eigene Kampagne erstellen…</translation>
    </message>
    <message>
        <source>Start this campaign</source>
        <translation>Diese Kampagne beginnen</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>%1 beginnen</translation>
    </message>
    <message>
        <source>This is the past. Slide the history back to the present to give orders.</source>
        <translation>Dies ist die Vergangenheit. Schiebe den Verlauf zurück in die Gegenwart, um Befehle zu erteilen.</translation>
    </message>
    <message>
        <source>before turn %1 was resolved</source>
        <translation>vor der Auswertung von Runde %1</translation>
    </message>
    <message>
        <source>before the upgrade from format %1</source>
        <translation>vor der Umstellung von Format %1</translation>
    </message>
    <message>
        <source>before backup %1 was restored</source>
        <translation>vor dem Wiederherstellen von Sicherung %1</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>das Ende fehlt</translation>
    </message>
    <message>
        <source>It has backups. Choose “Restore a backup” in the File menu, or run “biggame backups”.</source>
        <translation>Es gibt Sicherungen. Wähle „Sicherung wiederherstellen“ im Menü Datei oder führe „biggame backups“ aus.</translation>
    </message>
    <message>
        <source>%1 is a backup. Restore it, or copy it out of its folder and open the copy.</source>
        <translation>%1 ist eine Sicherung. Stelle sie wieder her, oder kopiere sie aus ihrem Ordner und öffne die Kopie.</translation>
    </message>
    <message>
        <source>%1 has no backup number %2.</source>
        <translation>%1 hat keine Sicherung mit der Nummer %2.</translation>
    </message>
    <message>
        <source>Backup %1 cannot be restored; choose another. %2</source>
        <translation>Sicherung %1 lässt sich nicht wiederherstellen; wähle eine andere. %2</translation>
    </message>
    <message>
        <source>Backup %1 is restored. The file that it replaced is kept as backup %2.</source>
        <translation>Sicherung %1 ist wiederhergestellt. Die ersetzte Datei bleibt als Sicherung %2 erhalten.</translation>
    </message>
    <message>
        <source>Backup %1 is restored.</source>
        <translation>Sicherung %1 ist wiederhergestellt.</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made before each turn.</source>
        <translation>Es gibt noch keine Sicherung. Vor jeder Runde wird eine angelegt.</translation>
    </message>
    <message>
        <source>They are in %1. “biggame restore FILE NUMBER” goes back to one.</source>
        <translation>Sie liegen in %1. „biggame restore FILE NUMBER“ kehrt zu einer zurück.</translation>
    </message>
    <message>
        <source>list the campaign&apos;s backups, the newest first</source>
        <translation>die Sicherungen der Kampagne auflisten, die neueste zuerst</translation>
    </message>
    <message>
        <source>go back to a backup, keeping the present file as a further one</source>
        <translation>zu einer Sicherung zurückkehren; die jetzige Datei bleibt als weitere erhalten</translation>
    </message>
    <message>
        <source>Warning: the campaign is saved, but no backup could be made. %1</source>
        <translation>Warnung: Die Kampagne ist gespeichert, aber es ließ sich keine Sicherung anlegen. %1</translation>
    </message>
    <message>
        <source>Another copy has taken this file&apos;s place, and it lacks the latest steps. If a sync program did that, look for its conflict copy, or restore a backup.</source>
        <translation>Eine andere Kopie hat diese Datei ersetzt, und ihr fehlen die letzten Schritte. War das ein Synchronisierungsprogramm, suche nach seiner Konfliktkopie oder stelle eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Choose the campaign, or one of its backups</source>
        <translation>Wähle die Kampagne oder eine ihrer Sicherungen</translation>
    </message>
    <message>
        <source>Campaigns and backups (*.biggame *.backup);;All files (*)</source>
        <translation>Kampagnen und Sicherungen (*.biggame *.backup);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sicherung</translation>
    </message>
    <message>
        <source>The campaign as it was</source>
        <translation>Stand der Kampagne</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>Angelegt am</translation>
    </message>
    <message>
        <source>Restore a backup of %1</source>
        <translation>Sicherung von %1 wiederherstellen</translation>
    </message>
    <message>
        <source>This campaign cannot be opened, but it has backups.</source>
        <translation>Diese Kampagne lässt sich nicht öffnen, aber sie hat Sicherungen.</translation>
    </message>
    <message>
        <source>The present file is kept as a further backup, so you can change your mind.</source>
        <translation>Die jetzige Datei bleibt als weitere Sicherung erhalten, du kannst es dir also anders überlegen.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message numerus="yes">
        <source>takes %n turns, and reaches %1 in this one</source>
        <translation>
            <numerusform>braucht %n Runde und erreicht in dieser %1</numerusform>
            <numerusform>braucht %n Runden und erreicht in dieser %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of turns must be from 1 to %1.</source>
        <translation>Die Zahl der Runden muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>%1 has no caretaker.</source>
        <translation>%1 hat keinen Statthalter.</translation>
    </message>
    <message>
        <source>A caretaker plays for %1 in any turn without orders.</source>
        <translation>Ein Statthalter spielt in jeder Runde ohne Befehle für %1.</translation>
    </message>
    <message>
        <source>The balance report is a PDF. Give a name that ends in .pdf.</source>
        <translation>Der Balance-Bericht ist ein PDF. Gib einen Namen an, der auf .pdf endet.</translation>
    </message>
    <message>
        <source>let the app play every player and battle, in that file</source>
        <translation>die App alle Spieler und Schlachten spielen lassen, in dieser Datei</translation>
    </message>
    <message>
        <source>let a bot play for a player who sends no orders</source>
        <translation>einen Bot für einen Spieler spielen lassen, der keine Befehle schickt</translation>
    </message>
    <message>
        <source>let bots play it many times, and report who wins; changes nothing</source>
        <translation>Bots die Kampagne viele Male spielen lassen und berichten, wer siegt; ändert nichts</translation>
    </message>
    <message>
        <source>show or choose the GM&apos;s language</source>
        <translation>die Sprache des Spielleiters zeigen oder wählen</translation>
    </message>
    <message>
        <source>ARMY</source>
        <translation>ARMEE</translation>
    </message>
    <message>
        <source>OTHER</source>
        <translation>ANDERE</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>EINHEIT</translation>
    </message>
    <message>
        <source>ALLY</source>
        <translation>VERBÜNDETER</translation>
    </message>
    <message>
        <source>TOWN</source>
        <translation>STADT</translation>
    </message>
    <message>
        <source>NEW NAME</source>
        <translation>NEUER NAME</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>SPIELER</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>TYP</translation>
    </message>
    <message numerus="yes">
        <source>You may order the armies within your commander&apos;s range at the start of the turn: %n hexes, unless your report says otherwise. Alone, he has a move of %1, and flees if attacked. (C1, C5)</source>
        <translation>
            <numerusform>Du darfst die Armeen befehligen, die zu Beginn der Runde in Reichweite deines Feldherrn stehen: %n Feld, sofern dein Bericht nichts anderes sagt. Allein hat er Bewegung %1 und flieht, wenn er angegriffen wird. (C1, C5)</numerusform>
            <numerusform>Du darfst die Armeen befehligen, die zu Beginn der Runde in Reichweite deines Feldherrn stehen: %n Felder, sofern dein Bericht nichts anderes sagt. Allein hat er Bewegung %1 und flieht, wenn er angegriffen wird. (C1, C5)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A diplomat travels %n hexes, and tries a neutral from its hex or the next, adding his side&apos;s bonus.</source>
        <translation>
            <numerusform>Ein Diplomat reist %n Feld weit und wirbt um einen Neutralen von dessen Feld oder einem Nachbarfeld aus, mit dem Bonus seiner Seite.</numerusform>
            <numerusform>Ein Diplomat reist %n Felder weit und wirbt um einen Neutralen von dessen Feld oder einem Nachbarfeld aus, mit dem Bonus seiner Seite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A refusal lasts %n turns. A neutral serves until it loses a battle, and then goes home. (D1–D4)</source>
        <translation>
            <numerusform>Eine Abfuhr gilt %n Runde. Ein Neutraler dient, bis er eine Schlacht verliert, und kehrt dann heim. (D1–D4)</numerusform>
            <numerusform>Eine Abfuhr gilt %n Runden. Ein Neutraler dient, bis er eine Schlacht verliert, und kehrt dann heim. (D1–D4)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your armies scout %n hexes around them, or %1 with flyers; fast troops help. Scouts may miss an army, misjudge it, or see one that is not there. (K2, K3)</source>
        <translation>
            <numerusform>Deine Armeen klären im Umkreis von %n Feld auf, mit Fliegern von %1; schnelle Truppen helfen. Späher können eine Armee übersehen, falsch einschätzen oder eine sehen, die es nicht gibt. (K2, K3)</numerusform>
            <numerusform>Deine Armeen klären im Umkreis von %n Feldern auf, mit Fliegern von %1; schnelle Truppen helfen. Späher können eine Armee übersehen, falsch einschätzen oder eine sehen, die es nicht gibt. (K2, K3)</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of runs must be from 1 to %1.</source>
        <translation>Die Zahl der Durchläufe muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>A balance report needs at least two sides. Add players first.</source>
        <translation>Ein Balance-Bericht braucht mindestens zwei Seiten. Füge zuerst Spieler hinzu.</translation>
    </message>
    <message>
        <source>This campaign is decided already. Test the scenario from which it began.</source>
        <translation>Diese Kampagne ist schon entschieden. Teste das Szenario, mit dem sie begann.</translation>
    </message>
    <message numerus="yes">
        <source>Bots played it to the end %n times.</source>
        <translation>
            <numerusform>Bots haben sie %n-mal zu Ende gespielt.</numerusform>
            <numerusform>Bots haben sie %n-mal zu Ende gespielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than twice the fair share of wins goes to %1. Give that side less, or its neighbours more.</source>
        <translation>Mehr als das Doppelte des fairen Anteils an Siegen geht an %1. Gib dieser Seite weniger oder ihren Nachbarn mehr.</translation>
    </message>
    <message>
        <source>No side wins more than twice its fair share, which is %1.</source>
        <translation>Keine Seite gewinnt mehr als das Doppelte ihres fairen Anteils von %1.</translation>
    </message>
    <message>
        <source>Hardly any win goes to %1.</source>
        <translation>Kaum ein Sieg geht an %1.</translation>
    </message>
    <message>
        <source>Battles in a turn: typically %1, and from %2 to %3 in four turns of five.</source>
        <translation>Schlachten pro Runde: meist %1, und %2 bis %3 in vier von fünf Runden.</translation>
    </message>
    <message>
        <source>Most game nights would have no battle. Start the sides nearer to each other.</source>
        <translation>An den meisten Spieleabenden gäbe es keine Schlacht. Lass die Seiten näher beieinander beginnen.</translation>
    </message>
    <message>
        <source>That is more than one game night can fight. Use fewer armies, or more room.</source>
        <translation>Das ist mehr, als ein Spieleabend schafft. Nimm weniger Armeen oder mehr Platz.</translation>
    </message>
    <message>
        <source>The campaign has no players yet. Add some first.</source>
        <translation>Die Kampagne hat noch keine Spieler. Füge zuerst welche hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>The app played %n turns.</source>
        <translation>
            <numerusform>Die App hat %n Runde gespielt.</numerusform>
            <numerusform>Die App hat %n Runden gespielt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They gave %n battles.</source>
        <translation>
            <numerusform>Dabei kam es zu %n Schlacht.</numerusform>
            <numerusform>Dabei kam es zu %n Schlachten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>fairer Anteil</translation>
    </message>
    <message>
        <source>twice that</source>
        <translation>das Doppelte</translation>
    </message>
    <message>
        <source>Turns with so many battles</source>
        <translation>Runden mit so vielen Schlachten</translation>
    </message>
    <message>
        <source>Average lead over the second side</source>
        <translation>Mittlerer Vorsprung vor der zweiten Seite</translation>
    </message>
    <message>
        <source>Balance report: %1</source>
        <translation>Balance-Bericht: %1</translation>
    </message>
    <message>
        <source>Balance charts</source>
        <translation>Balance-Diagramme</translation>
    </message>
    <message>
        <source>Save the balance report</source>
        <translation>Balance-Bericht speichern</translation>
    </message>
    <message>
        <source>Balance report</source>
        <translation>Balance-Bericht</translation>
    </message>
    <message>
        <source>Campaigns played</source>
        <translation>Gespielte Kampagnen</translation>
    </message>
    <message>
        <source>Bots are playing from here to the end, each time with other dice. The campaign is not changed.</source>
        <translation>Bots spielen von hier bis zum Ende, jedes Mal mit anderen Würfen. Die Kampagne wird nicht geändert.</translation>
    </message>
    <message>
        <source>&amp;Campaigns to play:</source>
        <translation>Zu spielende &amp;Kampagnen:</translation>
    </message>
    <message>
        <source>&amp;Play that many</source>
        <translation>So viele s&amp;pielen</translation>
    </message>
    <message>
        <source>Caretakers</source>
        <translation>Statthalter</translation>
    </message>
    <message>
        <source>A bot plays for each player ticked here, in any turn for which that player sends no orders. It knows only what the player knows. Its battles are still fought on the table.</source>
        <translation>Für jeden hier angehakten Spieler spielt ein Bot in jeder Runde, für die dieser keine Befehle schickt. Der Bot weiß nur, was der Spieler weiß. Seine Schlachten werden weiterhin auf dem Tisch geschlagen.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Care&amp;takers…</source>
        <translation>St&amp;atthalter…</translation>
    </message>
    <message>
        <source>Let the app pla&amp;y…</source>
        <translation>App spielen &amp;lassen…</translation>
    </message>
    <message>
        <source>&amp;Balance report…</source>
        <translation>Bala&amp;nce-Bericht…</translation>
    </message>
    <message>
        <source>Let the app play</source>
        <translation>Die App spielen lassen</translation>
    </message>
    <message>
        <source>Bots give the orders of every player who has sent none, and the app fights every battle. This changes the campaign; each turn can be undone.</source>
        <translation>Bots geben die Befehle für jeden Spieler, der keine geschickt hat, und die App trägt jede Schlacht aus. Das ändert die Kampagne; jede Runde lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>&amp;Turns:</source>
        <translation>&amp;Runden:</translation>
    </message>
    <message>
        <source>Turns played</source>
        <translation>Gespielte Runden</translation>
    </message>
    <message>
        <source>Lan&amp;guage of packs:</source>
        <translation>S&amp;prache der Pakete:</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system: %1</source>
        <translation>Wie das System: %1</translation>
    </message>
    <message>
        <source>As the GM: %1</source>
        <translation>Wie der Spielleiter: %1</translation>
    </message>
    <message>
        <source>&amp;Paste orders</source>
        <translation>Befehle &amp;einfügen</translation>
    </message>
    <message>
        <source>Players&apos; a&amp;ddresses…</source>
        <translation>A&amp;dressen der Spieler…</translation>
    </message>
    <message>
        <source>A text in the inbox has not been accepted, so its orders are not in this turn.</source>
        <translation>Ein Text im Befehlseingang wurde nicht angenommen, daher gelten seine Befehle in dieser Runde nicht.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>so many out of</comment>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>map editor tool</comment>
        <translation>Versetzen</translation>
    </message>
    <message>
        <source>Commanders to their armies</source>
        <translation>Feldherren zu ihren Armeen</translation>
    </message>
    <message>
        <source>Puts each commander who is alone with his largest army.</source>
        <translation>Stellt jeden Feldherrn, der allein ist, zu seiner größten Armee.</translation>
    </message>
    <message>
        <source>Finish editing</source>
        <translation>Bearbeiten beenden</translation>
    </message>
    <message>
        <source>Click a hex or two of every terrain on your map: the rest is guessed from them.</source>
        <translation>Klicke für jedes Gelände deiner Karte auf ein oder zwei Felder: Der Rest wird daraus erschlossen.</translation>
    </message>
    <message>
        <source>Name the players, and it is ready to play.</source>
        <translation>Nenne die Spieler, und sie ist spielbereit.</translation>
    </message>
    <message>
        <source>Paint the terrain, and place the pieces or paste them from a spreadsheet.</source>
        <translation>Male das Gelände und setze die Spielsteine oder füge sie aus einer Tabelle ein.</translation>
    </message>
    <message>
        <source>Count its columns and rows of hexes; two clicks then fit the grid to it.</source>
        <translation>Zähle die Spalten und Zeilen der Hexfelder; zwei Klicks passen dann das Raster an.</translation>
    </message>
    <message>
        <source>Its terrain, roads, rivers and towns come along.</source>
        <translation>Gelände, Straßen, Flüsse und Städte werden übernommen.</translation>
    </message>
    <message>
        <source>A bundled campaign</source>
        <translation>Eine mitgelieferte Kampagne</translation>
    </message>
    <message>
        <source>Play it as it is, or change it in the editor.</source>
        <translation>Spiele sie, wie sie ist, oder ändere sie im Editor.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Places found</source>
        <translation>Fundstellen</translation>
    </message>
    <message>
        <source>Nothing found. The manual is in English.</source>
        <translation>Nichts gefunden. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>About The Big Game</source>
        <translation>Über The Big Game</translation>
    </message>
    <message>
        <source>A referee&apos;s desk for miniatures campaigns. Free software, under the MIT licence.</source>
        <translation>Der Spielleitertisch für Tabletop-Kampagnen. Freie Software unter der MIT-Lizenz.</translation>
    </message>
    <message>
        <source>Its rules come from these games. It holds none of their text, and replaces none of them.</source>
        <translation>Die Regeln stammen aus diesen Spielen. Die App enthält nichts von deren Text und ersetzt keines davon.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be shown. If it exists, open it with your file manager.</source>
        <translation>Der Ordner %1 lässt sich nicht anzeigen. Falls er existiert, öffne ihn mit deinem Dateimanager.</translation>
    </message>
    <message>
        <source>Nobody plays yet. Choose “Edit map” to add players, settlements and armies.</source>
        <translation>Noch spielt niemand. Wähle „Karteneditor“, um Spieler, Siedlungen und Armeen hinzuzufügen.</translation>
    </message>
    <message>
        <source>a caretaker plays</source>
        <translation>ein Statthalter spielt</translation>
    </message>
    <message>
        <source>Back to the GM&apos;s view</source>
        <translation>Zur Spielleitersicht</translation>
    </message>
    <message>
        <source>Players&apos; addresses</source>
        <translation>Adressen der Spieler</translation>
    </message>
    <message>
        <source>With an e-mail address, a player&apos;s pack comes with a draft to send, mail.eml, and the inbox knows the player&apos;s replies.</source>
        <translation>Mit einer E-Mail-Adresse enthält das Paket eines Spielers einen Entwurf zum Versenden, mail.eml, und der Befehlseingang erkennt seine Antworten.</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Gespielt von</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>Language of packs</source>
        <translation>Sprache der Pakete</translation>
    </message>
    <message>
        <source>A caretaker plays for: %1.</source>
        <translation>Ein Statthalter spielt für: %1.</translation>
    </message>
    <message>
        <source>A key may have at most %1 parts. If this is text, put it in quotes.</source>
        <translation>Ein Schlüssel darf höchstens %1 Teile haben. Falls das Text ist, setze ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A truce needs two different “sides”, as in [&quot;Good&quot;, &quot;Aztecs&quot;].</source>
        <translation>Ein Waffenstillstand braucht zwei verschiedene „sides“, etwa [&quot;Good&quot;, &quot;Aztecs&quot;].</translation>
    </message>
    <message>
        <source>The regions may list at most %1 hexes in all.</source>
        <translation>Die Regionen dürfen zusammen höchstens %1 Felder aufführen.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>further things like these</source>
        <translation>weitere Dinge dieser Art</translation>
    </message>
    <message>
        <source>Close range</source>
        <translation>Kurze Distanz</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Lange Distanz</translation>
    </message>
    <message>
        <source>%1 enters on the attacker&apos;s baseline, %2 from its left end.</source>
        <translation>%1 erscheint an der Grundlinie des Angreifers, %2 von deren linkem Ende.</translation>
    </message>
    <message>
        <source>%1 enters on the attacker&apos;s right flank, %2 from the baseline.</source>
        <translation>%1 erscheint an der rechten Flanke des Angreifers, %2 von der Grundlinie.</translation>
    </message>
    <message>
        <source>%1 enters on the defender&apos;s baseline, %2 from its left end.</source>
        <translation>%1 erscheint an der Grundlinie des Verteidigers, %2 von deren linkem Ende.</translation>
    </message>
    <message>
        <source>%1 enters on the defender&apos;s right flank, %2 from the baseline.</source>
        <translation>%1 erscheint an der rechten Flanke des Verteidigers, %2 von der Grundlinie.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>button: move the figures</comment>
        <translation>Bewegen</translation>
    </message>
    <message>
        <source>%1 is battered.</source>
        <translation>%1 ist angeschlagen.</translation>
    </message>
    <message>
        <source>%1 has rallied.</source>
        <translation>%1 hat sich gesammelt.</translation>
    </message>
    <message>
        <source>D%1</source>
        <translation>W%1</translation>
    </message>
    <message>
        <source>%1 cannot take battle %2 back: that is only for a player who is still fighting another, has no orders in, and asks before the next turn. Name another ally, or have the GM undo the stand-in.</source>
        <translation>%1 kann Schlacht %2 nicht wieder übernehmen: Das darf nur, wer noch eine andere schlägt, keine Befehle abgegeben hat und vor der nächsten Runde darum bittet. Nenne einen anderen Verbündeten oder lass den Spielleiter die Benennung des Ersatzspielers rückgängig machen.</translation>
    </message>
    <message>
        <source>The type %1 is raised only to replace one lost in battle, and %2 has none to replace. Choose another type.</source>
        <translation>Der Typ %1 wird nur als Ersatz für einen Verlust in der Schlacht ausgehoben, und %2 hat keinen zu ersetzen. Wähle einen anderen Typ.</translation>
    </message>
    <message>
        <source>The type %1 is raised only to replace one lost in battle. %2 may replace %3 in all, and this would make %4. Ask for fewer.</source>
        <translation>Der Typ %1 wird nur als Ersatz für einen Verlust in der Schlacht ausgehoben. %2 darf insgesamt %3 ersetzen, und das wären %4. Verlange weniger.</translation>
    </message>
    <message>
        <source>stays in %1</source>
        <translation>bleibt in %1</translation>
    </message>
    <message>
        <source>marches on to %1</source>
        <translation>marschiert weiter nach %1</translation>
    </message>
    <message>
        <source>raises no troops</source>
        <translation>hebt keine Truppen aus</translation>
    </message>
    <message>
        <source>In %1 it will be %2 hexes from your commander, who reaches %3. It takes no orders there until he comes nearer. (C1)</source>
        <translation>In %1 wird die Armee %2 Felder von deinem Feldherrn entfernt sein, dessen Reichweite %3 beträgt. Dort nimmt sie keine Befehle an, bis er näher kommt. (C1)</translation>
    </message>
    <message>
        <source>%1 marches away before the troops of %2 are raised, so they cannot join it. (R1)</source>
        <translation>%1 marschiert ab, bevor die Truppen von %2 ausgehoben sind, daher können sie sich nicht anschließen. (R1)</translation>
    </message>
    <message>
        <source>He leaves %1 and rides alone. Without this order he travels with it. (C5)</source>
        <translation>Er verlässt %1 und reitet allein. Ohne diesen Befehl reist er mit der Armee. (C5)</translation>
    </message>
    <message>
        <source>%1 serves %2 already, and hears no envoy. (D2)</source>
        <translation>%1 dient schon %2 und hört keinen Gesandten an. (D2)</translation>
    </message>
    <message>
        <source>He will be next to %1, but will not speak to them. For that, write “%2”. (D2)</source>
        <translation>Er wird neben %1 stehen, aber nicht verhandeln. Schreibe dafür „%2“. (D2)</translation>
    </message>
    <message>
        <source>This is hex %1. The settlement of that name is in %2.</source>
        <translation>Das ist Feld %1. Die Siedlung dieses Namens liegt in %2.</translation>
    </message>
    <message>
        <source>This is your army of that name. The %1 himself is “%2”.</source>
        <translation>Das ist deine Armee dieses Namens. Der %1 selbst heißt „%2“.</translation>
    </message>
    <message>
        <source>That army will not exist then. Mend the order that is to form it.</source>
        <translation>Diese Armee wird es dann nicht geben. Berichtige den Befehl, der sie bilden soll.</translation>
    </message>
    <message>
        <source>That piece cannot be ordered to %1.</source>
        <translation>Dieser Spielstein kann den Befehl „%1“ nicht erhalten.</translation>
    </message>
    <message>
        <source>It is in %1, not in %2. Check the piece and the hex.</source>
        <translation>Der Spielstein steht in %1, nicht in %2. Prüfe den Spielstein und das Feld.</translation>
    </message>
    <message>
        <source>Lines %1 to %2 ignored, each for this reason: %3</source>
        <translation>Zeilen %1 bis %2 ignoriert, jede aus diesem Grund: %3</translation>
    </message>
    <message>
        <source>Which piece is to do that? Write the piece first and then its order, as in “Army name: move 0507”.</source>
        <translation>Welcher Spielstein soll das tun? Schreibe erst den Spielstein und dann seinen Befehl, etwa „Armeename: ziehe nach 0507“.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>„%1“ wird hier nicht verstanden.</translation>
    </message>
    <message>
        <source>Write it as in “%1”.</source>
        <translation>Schreibe es wie „%1“.</translation>
    </message>
    <message>
        <source>This is a question, so it is not obeyed. If it is meant as an order, write it as one.</source>
        <translation>Das ist eine Frage und wird daher nicht befolgt. Wenn es ein Befehl sein soll, schreibe es als Befehl.</translation>
    </message>
    <message>
        <source>To decline a battle, tell the GM: it is no order on the map.</source>
        <translation>Um einer Schlacht auszuweichen, sag es dem Spielleiter: Das ist kein Befehl auf der Karte.</translation>
    </message>
    <message>
        <source>Name each army, in place of “%1”. One with no order carries on.</source>
        <translation>Nenne jede Armee einzeln statt „%1“. Eine ohne Befehl macht weiter wie bisher.</translation>
    </message>
    <message>
        <source>An order cannot have a condition or a choice (“%1”). What is the piece to do, whatever happens?</source>
        <translation>Ein Befehl darf keine Bedingung und keine Auswahl enthalten („%1“). Was soll der Spielstein in jedem Fall tun?</translation>
    </message>
    <message>
        <source>This takes something back (“%1”), and changes nothing. Write the piece and the order that is to stand, or “%2”.</source>
        <translation>Das nimmt etwas zurück („%1“) und ändert nichts. Schreibe den Spielstein und den Befehl, der gelten soll, oder „%2“.</translation>
    </message>
    <message>
        <source>This says what is not to be done (“%1”). What is the piece to do? “%2” keeps it where it is.</source>
        <translation>Das sagt, was nicht geschehen soll („%1“). Was soll der Spielstein tun? Mit „%2“ bleibt er, wo er ist.</translation>
    </message>
    <message>
        <source>This does not sound like a firm order for this turn (“%1”). If it is one, write just the order.</source>
        <translation>Das klingt nicht nach einem festen Befehl für diese Runde („%1“). Wenn es einer ist, schreibe nur den Befehl.</translation>
    </message>
    <message>
        <source>That is two orders for %1, which can follow only one in a turn. Which is meant?</source>
        <translation>Das sind zwei Befehle für %1, aber pro Runde lässt sich nur einer befolgen. Welcher ist gemeint?</translation>
    </message>
    <message>
        <source>This changes no order, since it names no piece. Write the piece and the order that is to stand.</source>
        <translation>Das ändert keinen Befehl, da es keinen Spielstein nennt. Schreibe den Spielstein und den Befehl, der gelten soll.</translation>
    </message>
    <message>
        <source>“%1” is not understood. Write it as an order on a line of its own, or put a # before it.</source>
        <translation>„%1“ wird nicht verstanden. Schreibe es als Befehl in eine eigene Zeile, oder setze ein # davor.</translation>
    </message>
    <message>
        <source>It is struck out.</source>
        <translation>Sie ist durchgestrichen.</translation>
    </message>
    <message>
        <source>It is part of a mail&apos;s heading.</source>
        <translation>Sie gehört zum Kopf einer E-Mail.</translation>
    </message>
    <message>
        <source>It is part of the signature.</source>
        <translation>Sie gehört zur Signatur.</translation>
    </message>
    <message>
        <source>It is quoted, and is no plain order.</source>
        <translation>Sie ist ein Zitat und kein eindeutiger Befehl.</translation>
    </message>
    <message>
        <source>“%1” is taken as a remark, not as an order.</source>
        <translation>„%1“ gilt als Bemerkung, nicht als Befehl.</translation>
    </message>
    <message>
        <source>It is quoted from the form, and changes nothing.</source>
        <translation>Sie ist aus dem Befehlsbogen zitiert und ändert nichts.</translation>
    </message>
    <message>
        <source>It is quoted, and that piece has its orders already. To change them, write above the quotation.</source>
        <translation>Sie ist ein Zitat, und dieser Spielstein hat schon seine Befehle. Um sie zu ändern, schreibe oberhalb des Zitats.</translation>
    </message>
    <message>
        <source>%1 has a line of its own.</source>
        <translation>%1 hat eine eigene Zeile.</translation>
    </message>
    <message>
        <source>%1 would have more than %2 units, the most that an army may have. March the two side by side instead.</source>
        <translation>%1 hätte mehr als %2 Einheiten, das Höchstmaß für eine Armee. Lass die beiden stattdessen nebeneinander marschieren.</translation>
    </message>
    <message>
        <source>%1 is at home in %2. Leave the hex out.</source>
        <translation>%1 hat die Heimat in %2. Lass das Feld weg.</translation>
    </message>
    <message>
        <source>It is in %1, not in %2. Write “%3” to send it there, or “%4” alone to keep it where it is.</source>
        <translation>Der Spielstein steht in %1, nicht in %2. Schreibe „%3“, um ihn dorthin zu schicken, oder nur „%4“, damit er bleibt, wo er ist.</translation>
    </message>
    <message>
        <source>no new order: carry on as before</source>
        <translation>kein neuer Befehl: weiter wie bisher</translation>
    </message>
    <message>
        <source>Which is to join which? Write it as in “%1”.</source>
        <translation>Wer soll sich wem anschließen? Schreibe es wie „%1“.</translation>
    </message>
    <message>
        <source>The direction and the place do not agree. Give one of them.</source>
        <translation>Richtung und Ort passen nicht zusammen. Gib nur eines von beiden an.</translation>
    </message>
    <message>
        <source>How far that way? Give the number of hexes, as in “2 north”, or the hex to go to.</source>
        <translation>Wie weit in diese Richtung? Gib die Zahl der Felder an, etwa „2 Felder nach Norden“, oder das Zielfeld.</translation>
    </message>
    <message>
        <source>On this map no hex lies straight that way. Give the hex to go to.</source>
        <translation>Auf dieser Karte liegt kein Feld genau in dieser Richtung. Gib das Zielfeld an.</translation>
    </message>
    <message>
        <source>That many hexes that way is off the map. Give the hex to go to.</source>
        <translation>So viele Felder in diese Richtung führen über den Kartenrand hinaus. Gib das Zielfeld an.</translation>
    </message>
    <message>
        <source>Name the player, as in “%1”.</source>
        <translation>Nenne den Spieler, etwa „%1“.</translation>
    </message>
    <message>
        <source>Those troops cost %1 AP, not %2. Which is meant?</source>
        <translation>Diese Truppen kosten %1 AP, nicht %2. Was ist gemeint?</translation>
    </message>
    <message>
        <source>Put commas between the units.</source>
        <translation>Setze Kommas zwischen die Einheiten.</translation>
    </message>
    <message>
        <source>A stand of that type costs %1 AP. Say how many stands.</source>
        <translation>Eine Base dieses Typs kostet %1 AP. Gib an, wie viele Basen.</translation>
    </message>
    <message>
        <source>Is that %1 stands, or %1 men? Write “stands” or “men” after the number.</source>
        <translation>Sind das %1 Basen oder %1 Mann? Schreibe „Basen“ oder „Mann“ hinter die Zahl.</translation>
    </message>
    <message>
        <source>New troops come in stands of %1 men. Ask for whole stands, or for men to fill up a unit.</source>
        <translation>Neue Truppen gibt es in Basen zu %1 Mann. Verlange ganze Basen, oder Männer zum Auffüllen einer Einheit.</translation>
    </message>
    <message>
        <source>Which unit of %1 is meant? The choices are: %2.</source>
        <translation>Welche Einheit von %1 ist gemeint? Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Name the other army and then the units, as in “%1”.</source>
        <translation>Nenne die andere Armee und dann die Einheiten, etwa „%1“.</translation>
    </message>
    <message>
        <source>Its orders are: %1.</source>
        <translation>Mögliche Befehle: %1.</translation>
    </message>
    <message>
        <source>%1 could not be read or saved: the disk is full or failing. It is as its last saved step left it.</source>
        <translation>%1 ließ sich nicht lesen oder speichern: Der Datenträger ist voll oder defekt. Die Datei ist auf dem Stand des letzten gespeicherten Schritts.</translation>
    </message>
    <message>
        <source>%1 holds the backups of an earlier campaign. Move it away, or choose another name.</source>
        <translation>%1 enthält die Sicherungen einer früheren Kampagne. Verschiebe den Ordner oder wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The backups of an earlier campaign of this name are kept in %1. They can be restored as %2.</source>
        <translation>Die Sicherungen einer früheren Kampagne dieses Namens liegen in %1. Sie lassen sich als %2 wiederherstellen.</translation>
    </message>
    <message>
        <source>Backup %1 was not restored. %2</source>
        <translation>Sicherung %1 wurde nicht wiederhergestellt. %2</translation>
    </message>
    <message>
        <source>Warning: the campaign is saved, but the answer could not be written out.</source>
        <translation>Warnung: Die Kampagne ist gespeichert, aber die Antwort ließ sich nicht ausgeben.</translation>
    </message>
    <message>
        <source>The answer could not be written out. Check that the disk has room.</source>
        <translation>Die Antwort ließ sich nicht ausgeben. Prüfe, ob auf dem Datenträger Platz ist.</translation>
    </message>
    <message>
        <source>Write the sender and then the player, as in --sender &quot;Cora=Crown&quot;.</source>
        <translation>Schreibe erst den Absender und dann den Spieler, etwa --sender &quot;Cora=Crown&quot;.</translation>
    </message>
    <message>
        <source>To say who a sender is, run “inbox” with --sender &quot;NAME=PLAYER&quot;, or &quot;NAME=none&quot;.</source>
        <translation>Um anzugeben, wer ein Absender ist, führe „inbox“ mit --sender &quot;NAME=SPIELER&quot; oder &quot;NAME=none&quot; aus.</translation>
    </message>
    <message>
        <source>To read the old messages too, add --again.</source>
        <translation>Um auch die alten Nachrichten zu lesen, ergänze --again.</translation>
    </message>
    <message>
        <source>not a player</source>
        <translation>kein Spieler</translation>
    </message>
    <message>
        <source>Remembered senders: %1.</source>
        <translation>Gespeicherte Absender: %1.</translation>
    </message>
    <message>
        <source>Loose ends dismissed: %1.</source>
        <translation>Abgehakte offene Punkte: %1.</translation>
    </message>
    <message>
        <source>this turn&apos;s texts, who is late, and the loose ends; --read sorts a chat or mailbox by sender</source>
        <translation>die Texte dieser Runde, wer säumig ist und die offenen Punkte; --read ordnet einen Chat oder ein Postfach nach Absendern</translation>
    </message>
    <message>
        <source>The program had to stop. Look at the campaign before you repeat this.</source>
        <translation>Das Programm musste abbrechen. Sieh dir die Kampagne an, bevor du das wiederholst.</translation>
    </message>
    <message>
        <source>There is not enough memory to draw the map.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um die Karte zu zeichnen.</translation>
    </message>
    <message>
        <source>Write one order a line, or tap them out on the map in report.html. Your own words will mostly do, and these forms always. Letter case does not matter, a name may be cut short, and a settlement&apos;s name stands for its hex. A question or a condition is never obeyed.</source>
        <translation>Schreibe einen Befehl pro Zeile, oder tippe die Befehle auf der Karte in report.html zusammen. Eigene Worte genügen meist, diese Formen immer. Groß- und Kleinschreibung ist egal, Namen dürfen abgekürzt werden, und der Name einer Siedlung steht für ihr Feld. Eine Frage oder eine Bedingung wird nie befolgt.</translation>
    </message>
    <message>
        <source>You cannot hand over your last battle. You can take one back from a stand-in only before the next turn, while you are still fighting another and have no orders in. (C2, C4)</source>
        <translation>Deine letzte Schlacht kannst du nicht abgeben. Von einem Ersatzspieler zurücknehmen kannst du eine nur vor der nächsten Runde, solange du noch eine andere schlägst und keine Befehle gegeben hast. (C2, C4)</translation>
    </message>
    <message>
        <source>Everything moves at once. Enemies who meet stop and fight, and whoever was there first defends. A force outnumbered %1 to 1 is brushed aside. You may withdraw instead of fighting, which costs %2% of your men unless you are the defender and the faster. (M4, M6, L5)</source>
        <translation>Alles zieht gleichzeitig. Feinde, die sich treffen, halten an und kämpfen; wer zuerst da war, verteidigt. Eine Streitmacht, die %1 zu 1 unterlegen ist, wird beiseitegefegt. Statt zu kämpfen, darfst du ausweichen; das kostet %2&#xa0;% deiner Männer, außer du bist der Verteidiger und der Schnellere. (M4, M6, L5)</translation>
    </message>
    <message>
        <source>After a withdrawal the other side finishes that turn&apos;s march, or has its turn of siege, and nobody is spared that turn&apos;s hunger. (L5)</source>
        <translation>Nach einem Ausweichen beendet die andere Seite den Marsch dieser Runde oder führt ihre Belagerungsrunde durch, und niemandem bleibt der Hunger dieser Runde erspart. (L5)</translation>
    </message>
    <message>
        <source>You do not choose where you withdraw to: an army goes back the way that it came, if it can. (L5)</source>
        <translation>Wohin du ausweichst, wählst du nicht: Eine Armee geht den Weg zurück, den sie gekommen ist, wenn sie kann. (L5)</translation>
    </message>
    <message>
        <source>A free neutral in it is such an enemy. A levy that only a battle in the settlement has stopped is raised after all if that battle is declined. (R3, L5)</source>
        <translation>Ein freier Neutraler darin ist ein solcher Feind. Eine Aushebung, die nur eine Schlacht in der Siedlung verhindert hat, findet doch statt, wenn eine Seite dieser Schlacht ausweicht. (R3, L5)</translation>
    </message>
    <message>
        <source>The owner is told of a siege. An army under %1 AP takes nothing, and stops no levy. (R4)</source>
        <translation>Der Besitzer erfährt von einer Belagerung. Eine Armee unter %1 AP nimmt nichts ein und verhindert keine Aushebung. (R4)</translation>
    </message>
    <message>
        <source>Guests under a truce go hungry before their hosts. (S3)</source>
        <translation>Gäste unter einem Waffenstillstand hungern vor ihren Gastgebern. (S3)</translation>
    </message>
    <message>
        <source>A false report reads like a true one. (K3)</source>
        <translation>Ein falscher Bericht liest sich wie ein wahrer. (K3)</translation>
    </message>
    <message>
        <source>A force that it would brush aside blocks no retreat. A captive for whom you have raised a replacement never comes home. (L5, R2)</source>
        <translation>Eine Streitmacht, die er beiseitefegen würde, versperrt dem Verlierer keinen Rückzug. Ein Gefangener, für den du Ersatz ausgehoben hast, kehrt nie heim. (L5, R2)</translation>
    </message>
    <message>
        <source>Write after the colon. A line left blank means: carry on.</source>
        <translation>Schreibe hinter den Doppelpunkt. Bleibt eine Zeile leer, heißt das: weiter wie bisher.</translation>
    </message>
    <message>
        <source>On the march to %1:</source>
        <translation>Auf dem Marsch nach %1:</translation>
    </message>
    <message>
        <source>Fill in what you like, and send it to the GM. For a march, write “move” and a hex or a settlement.</source>
        <translation>Fülle aus, was du möchtest, und schicke es dem Spielleiter. Für einen Marsch schreibe „ziehe nach“ und ein Feld oder eine Siedlung.</translation>
    </message>
    <message>
        <source>Another program is writing into %1. Wait for it, or choose another folder.</source>
        <translation>Ein anderes Programm schreibt gerade in %1. Warte, bis es fertig ist, oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A chat may have at most %1 messages. Copy only this turn&apos;s.</source>
        <translation>Ein Chat darf höchstens %1 Nachrichten haben. Kopiere nur die dieser Runde.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 mails. Save only this turn&apos;s.</source>
        <translation>%1 enthält mehr als %2 E-Mails. Speichere nur die dieser Runde.</translation>
    </message>
    <message>
        <source>%1 is a zip file or a document. Unpack it, or save it as text, and give the text.</source>
        <translation>%1 ist eine ZIP-Datei oder ein Dokument. Entpacke die Datei oder speichere sie als Text, und gib den Text an.</translation>
    </message>
    <message>
        <source>%1 has a mail of more than %2 parts.</source>
        <translation>%1 enthält eine E-Mail mit mehr als %2 Teilen.</translation>
    </message>
    <message>
        <source>The text from %1</source>
        <translation>Der Text von %1</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 lines.</source>
        <translation>%1 hat mehr als die erlaubten %2 Zeilen.</translation>
    </message>
    <message>
        <source>A later message takes its place.</source>
        <translation>Eine spätere Nachricht tritt an ihre Stelle.</translation>
    </message>
    <message>
        <source>Only the messages of %1 were read from a chat that also has some from: %2.</source>
        <translation>Nur die Nachrichten von %1 wurden gelesen; der Chat enthält auch welche von: %2.</translation>
    </message>
    <message>
        <source>No sender called %1 is remembered.</source>
        <translation>Es ist kein Absender namens %1 gespeichert.</translation>
    </message>
    <message>
        <source>A text read as from %1 was sent by %2, which is not that player&apos;s address.</source>
        <translation>Ein Text, der %1 zugeordnet wurde, kam von %2; das ist nicht die Adresse dieses Spielers.</translation>
    </message>
    <message>
        <source>This text is headed as from %1, but was read as from %2. If that is wrong, tell the GM.</source>
        <translation>Dieser Text nennt in der Kopfzeile %1, wurde aber %2 zugeordnet. Wenn das falsch ist, sag es dem Spielleiter.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Ohne Namen</translation>
    </message>
    <message>
        <source>Message of %1:</source>
        <translation>Nachricht von %1:</translation>
    </message>
    <message>
        <source>Message %1:</source>
        <translation>Nachricht %1:</translation>
    </message>
    <message>
        <source>The attachment %1 could not be read. If it holds orders, send them as text.</source>
        <translation>Der Anhang %1 ließ sich nicht lesen. Wenn er Befehle enthält, schicke sie als Text.</translation>
    </message>
    <message>
        <source>It is not plain whose orders these are, so they were not read.</source>
        <translation>Es ist unklar, wessen Befehle das sind, daher wurden sie nicht gelesen.</translation>
    </message>
    <message>
        <source>It is not known who %1 is, so these orders were not read.</source>
        <translation>Es ist nicht bekannt, wer %1 ist, daher wurden diese Befehle nicht gelesen.</translation>
    </message>
    <message>
        <source>They would fit %1.</source>
        <translation>Sie würden zu %1 passen.</translation>
    </message>
    <message>
        <source>The attachment %1 could not be read. Open it, and paste any orders in it.</source>
        <translation>Der Anhang %1 ließ sich nicht lesen. Öffne ihn und füge etwaige Befehle daraus ein.</translation>
    </message>
    <message>
        <source>Messages left out, as read before or sent before this turn: %1.</source>
        <translation>Ausgelassene Nachrichten, da schon gelesen oder vor dieser Runde gesendet: %1.</translation>
    </message>
    <message>
        <source>Messages with no orders: %1.</source>
        <translation>Nachrichten ohne Befehle: %1.</translation>
    </message>
    <message>
        <source>Not a player, so nothing was read.</source>
        <translation>Kein Spieler, daher wurde nichts gelesen.</translation>
    </message>
    <message>
        <source>A text read as from %1 was sent by %2, who plays %3.</source>
        <translation>Ein Text, der %1 zugeordnet wurde, kam von %2 (spielt %3).</translation>
    </message>
    <message>
        <source>A text read as from %1 was forwarded by %2, who plays %3.</source>
        <translation>Ein Text, der %1 zugeordnet wurde, wurde von %2 weitergeleitet (spielt %3).</translation>
    </message>
    <message>
        <source>A text read as from %1 is headed as from %2.</source>
        <translation>Ein Text, der %1 zugeordnet wurde, nennt in der Kopfzeile %2.</translation>
    </message>
    <message>
        <source>A record makes no sense (%1).</source>
        <translation>Ein Datensatz ergibt keinen Sinn (%1).</translation>
    </message>
    <message>
        <source>The Big Game met a fault of its own, and could not finish this (%1). What was saved is safe. If it happens again, check the campaign and report the fault.</source>
        <translation>The Big Game ist auf einen eigenen Fehler gestoßen und konnte dies nicht abschließen (%1). Was gespeichert wurde, ist sicher. Wenn es wieder passiert, prüfe die Kampagne und melde den Fehler.</translation>
    </message>
    <message>
        <source>no cause is known</source>
        <translation>Ursache unbekannt</translation>
    </message>
    <message>
        <source>There is not enough memory to finish this. What was saved is safe. Close other programs, and try again.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um dies abzuschließen. Was gespeichert wurde, ist sicher. Schließe andere Programme und versuche es noch einmal.</translation>
    </message>
    <message>
        <source>Part of the work was done, so look at the campaign before you repeat it. Steps saved: %1.</source>
        <translation>Ein Teil der Arbeit wurde erledigt; sieh dir daher die Kampagne an, bevor du das wiederholst. Gespeicherte Schritte: %1.</translation>
    </message>
    <message>
        <source>%1: the attachment %2 could not be read.</source>
        <translation>%1: Der Anhang %2 ließ sich nicht lesen.</translation>
    </message>
    <message>
        <source>It is not known who sent “%1”.</source>
        <translation>Es ist nicht bekannt, wer „%1“ geschickt hat.</translation>
    </message>
    <message>
        <source>It is not known who %1 is, who sent “%2”.</source>
        <translation>„%2“ kam von %1, aber es ist nicht bekannt, wer das ist.</translation>
    </message>
    <message>
        <source>There is no open loose end %1. The inbox lists their numbers.</source>
        <translation>Es gibt keinen offenen Punkt %1. Der Befehlseingang nennt die Nummern.</translation>
    </message>
    <message>
        <source>From turn %1: %2</source>
        <translation>Aus Runde %1: %2</translation>
    </message>
    <message>
        <source>Loose ends:</source>
        <translation>Offene Punkte:</translation>
    </message>
    <message>
        <source>Battles still to be fought: %1.</source>
        <translation>Noch zu schlagende Schlachten: %1.</translation>
    </message>
    <message>
        <source>Warning: the campaign is not sound. %1</source>
        <translation>Warnung: Die Kampagne ist nicht in Ordnung. %1</translation>
    </message>
    <message>
        <source>Warning: the campaign is saved, but its backup could not be checked. %1</source>
        <translation>Warnung: Die Kampagne ist gespeichert, aber ihre Sicherung ließ sich nicht prüfen. %1</translation>
    </message>
    <message>
        <source>cannot be checked</source>
        <translation>nicht prüfbar</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>in Ordnung</translation>
    </message>
    <message>
        <source>not sound</source>
        <translation>nicht in Ordnung</translation>
    </message>
    <message>
        <source>The last sound backup is number %1, from %2, and it will be kept. To go back to it, choose “Restore a backup” in the File menu, or run “biggame restore”.</source>
        <translation>Die letzte intakte Sicherung ist Nummer %1, angelegt %2, und sie bleibt erhalten. Um zu ihr zurückzukehren, wähle „Sicherung wiederherstellen“ im Menü Datei oder führe „biggame restore“ aus.</translation>
    </message>
    <message>
        <source>There is no sound backup. If you have a copy of the campaign elsewhere, keep it.</source>
        <translation>Es gibt keine intakte Sicherung. Wenn du anderswo eine Kopie der Kampagne hast, bewahre sie auf.</translation>
    </message>
    <message>
        <source>Warning: that backup is not sound.</source>
        <translation>Warnung: Diese Sicherung ist nicht in Ordnung.</translation>
    </message>
    <message>
        <source>The command value is now {command} for {players}. Anyone else keeps a value of their own.</source>
        <translation>Der Befehlswert beträgt jetzt {command} für {players}. Alle anderen behalten ihren eigenen Wert.</translation>
    </message>
    <message>
        <source>“{before}” is now called “{after}”.</source>
        <translation>„{before}“ heißt jetzt „{after}“.</translation>
    </message>
    <message>
        <source>{army} is under {needed:ap}, and too small to take {settlement}.</source>
        <translation>{army} hat weniger als {needed:ap} und ist zu klein, um {settlement} einzunehmen.</translation>
    </message>
    <message>
        <source>A replacement has been raised for the captive of {unit}, who is set free but never comes home.</source>
        <translation>Für den Gefangenen aus {unit} wurde Ersatz ausgehoben; er kommt frei, kehrt aber nie heim.</translation>
    </message>
    <message>
        <source>{settlement} is besieged by {side}, and holds out.</source>
        <translation>{settlement} wird von {side} belagert und hält stand.</translation>
    </message>
    <message>
        <source>{army} is a guest under a truce at {place}, and goes hungry before any host.</source>
        <translation>{army} ist bei {place} Gast unter einem Waffenstillstand und hungert vor jedem Gastgeber.</translation>
    </message>
    <message>
        <source>A declined battle spares nobody the last turn&apos;s hunger, so its armies now count at {place}.</source>
        <translation>Eine nicht angenommene Schlacht erspart niemandem den Hunger der letzten Runde, daher zählen ihre Armeen jetzt bei {place} mit.</translation>
    </message>
    <message>
        <source>The battle at {settlement} stops its levy, which is raised after all if the battle is declined.</source>
        <translation>Die Schlacht bei {settlement} verhindert dort die Aushebung; weicht eine Seite aus, findet sie doch statt.</translation>
    </message>
    <message>
        <source>The GM changed who plays {player}. Reason: {reason}</source>
        <translation>Der Spielleiter hat geändert, wer {player} spielt. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM changed the e-mail address of {player}. Reason: {reason}</source>
        <translation>Der Spielleiter hat die E-Mail-Adresse von {player} geändert. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM changed the language of {player}. Reason: {reason}</source>
        <translation>Der Spielleiter hat die Sprache von {player} geändert. Grund: {reason}</translation>
    </message>
    <message>
        <source>Enemies in its own hex: {armies}.</source>
        <translation>Feinde im eigenen Feld: {armies}.</translation>
    </message>
    <message>
        <source>That is the GM&apos;s choice: by the rules it would go to {usual:hex}.</source>
        <translation>Das hat der Spielleiter gewählt: Nach den Regeln ginge es nach {usual:hex}.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Loose ends</source>
        <translation>Offene Punkte</translation>
    </message>
    <message>
        <source>Loose ends: %1</source>
        <translation>Offene Punkte: %1</translation>
    </message>
    <message>
        <source>More loose ends: %1.</source>
        <translation>Weitere offene Punkte: %1.</translation>
    </message>
    <message>
        <source>carries on</source>
        <translation>macht weiter</translation>
    </message>
    <message>
        <source>Lines %1 to %2 ignored, each for one of these reasons: %3</source>
        <translation>Zeilen %1 bis %2 ignoriert, jede aus einem dieser Gründe: %3</translation>
    </message>
    <message>
        <source>Say who this is…</source>
        <translation>Absender nennen…</translation>
    </message>
    <message>
        <source>It gives no order.</source>
        <translation>Sie enthält keinen Befehl.</translation>
    </message>
    <message>
        <source>copy the reply</source>
        <translation>Antwort kopieren</translation>
    </message>
    <message>
        <source>Read the &amp;old messages too</source>
        <translation>Auch a&amp;lte Nachrichten lesen</translation>
    </message>
    <message>
        <source>Paste orders or a whole chat here, or drop texts, mails or a mailbox on this window.</source>
        <translation>Füge hier Befehle oder einen ganzen Chat ein, oder ziehe Texte, E-Mails oder ein Postfach auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Texts, mail and chats (*.txt *.eml *.mbox *.json *.md);;All files (*)</source>
        <translation>Texte, E-Mails und Chats (*.txt *.eml *.mbox *.json *.md);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>&amp;Senders…</source>
        <translation>A&amp;bsender…</translation>
    </message>
    <message>
        <source>No new orders from a known player:</source>
        <translation>Keine neuen Befehle von einem bekannten Spieler:</translation>
    </message>
    <message>
        <source>several senders</source>
        <translation>mehrere Absender</translation>
    </message>
    <message>
        <source>A refused line leaves this list when its piece is given an order. Dismiss whatever else you have dealt with.</source>
        <translation>Eine abgelehnte Zeile verschwindet aus dieser Liste, sobald ihr Spielstein einen Befehl erhält. Hake ab, was du sonst erledigt hast.</translation>
    </message>
    <message>
        <source>&amp;Say who sent it…</source>
        <translation>Absender &amp;nennen…</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>Ab&amp;haken</translation>
    </message>
    <message>
        <source>Dismiss &amp;all</source>
        <translation>&amp;Alle abhaken</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>Absender</translation>
    </message>
    <message>
        <source>A chat name or an address that is no player&apos;s will be listed here, once it has come in.</source>
        <translation>Chatnamen und Adressen, die zu keinem Spieler gehören, erscheinen hier, sobald etwas von ihnen eingeht.</translation>
    </message>
    <message>
        <source>Say who each is. It is remembered, and any orders that have waited for it are read now.</source>
        <translation>Gib jeweils an, wer es ist. Das wird gespeichert, und Befehle, die darauf gewartet haben, werden jetzt gelesen.</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>the GM or an onlooker</source>
        <translation>der Spielleiter oder ein Zuschauer</translation>
    </message>
    <message>
        <source>There is no “%1” to remove. %2</source>
        <translation>Es gibt kein „%1“ zum Entfernen. %2</translation>
    </message>
    <message>
        <source>No settlement yet: %1.</source>
        <translation>Noch keine Siedlung: %1.</translation>
    </message>
    <message>
        <source>Over the cap on AP, so they raise no troops (X2): %1.</source>
        <translation>Über der AP-Grenze, daher ohne Aushebungen (X2): %1.</translation>
    </message>
    <message>
        <source>This campaign has no diplomats.</source>
        <translation>Diese Kampagne hat keine Diplomaten.</translation>
    </message>
    <message>
        <source>Every army is public in this campaign, so there are no sightings.</source>
        <translation>In dieser Kampagne ist jede Armee allen bekannt, daher gibt es keine Sichtungen.</translation>
    </message>
    <message>
        <source>Armies may split</source>
        <translation>Armeen dürfen sich teilen</translation>
    </message>
    <message>
        <source>Without this they can still join, and hand over men.</source>
        <translation>Auch ohne dies können sie sich vereinen und Männer abgeben.</translation>
    </message>
    <message>
        <source>Most AP for a player</source>
        <translation>Höchste AP je Spieler</translation>
    </message>
    <message>
        <source>No levy takes a player&apos;s armies past this total. 0 for no cap.</source>
        <translation>Keine Aushebung bringt die Armeen eines Spielers über diese Summe. 0 heißt unbegrenzt.</translation>
    </message>
    <message>
        <source>Armies cannot split in this campaign.</source>
        <translation>In dieser Kampagne können sich Armeen nicht teilen.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Turns in a season</source>
        <translation>Runden je Jahreszeit</translation>
    </message>
    <message>
        <source>A year has four seasons.</source>
        <translation>Ein Jahr hat vier Jahreszeiten.</translation>
    </message>
    <message>
        <source>Command range</source>
        <translation>Befehlsreichweite</translation>
    </message>
    <message>
        <source>Without it, an army takes orders wherever it is.</source>
        <translation>Ohne sie nimmt eine Armee überall Befehle an.</translation>
    </message>
    <message>
        <source>Command value</source>
        <translation>Befehlswert</translation>
    </message>
    <message>
        <source>In hexes, unless the scenario gives a player another.</source>
        <translation>In Feldern, sofern das Szenario einem Spieler keinen anderen gibt.</translation>
    </message>
    <message>
        <source>Commander&apos;s move</source>
        <translation>Bewegung des Feldherrn</translation>
    </message>
    <message>
        <source>Move points when he rides alone.</source>
        <translation>Bewegungspunkte, wenn er allein reitet.</translation>
    </message>
    <message>
        <source>Marches go on out of range</source>
        <translation>Märsche außer Reichweite gehen weiter</translation>
    </message>
    <message>
        <source>Otherwise an army out of range holds, and keeps its march.</source>
        <translation>Sonst hält eine Armee außer Reichweite und behält ihren Marsch.</translation>
    </message>
    <message>
        <source>Fighting bars orders</source>
        <translation>Wer kämpft, befiehlt nicht</translation>
    </message>
    <message>
        <source>A player with an open battle gives no orders.</source>
        <translation>Ein Spieler mit offener Schlacht gibt keine Befehle.</translation>
    </message>
    <message>
        <source>You may order your armies wherever they are. Alone, your commander has a move of %1, and flees if attacked. (C5)</source>
        <translation>Du kannst deinen Armeen überall Befehle geben. Allein hat dein Feldherr Bewegung %1 und flieht, wenn er angegriffen wird. (C5)</translation>
    </message>
    <message>
        <source>While you have a battle to fight, you give no orders and no advice on the map. An ally may order your armies. (C2, C3)</source>
        <translation>Solange du eine Schlacht zu schlagen hast, gibst du auf der Karte weder Befehle noch Rat. Ein Verbündeter darf deine Armeen befehligen. (C2, C3)</translation>
    </message>
    <message>
        <source>Without them, no neutral can be won over.</source>
        <translation>Ohne sie lässt sich kein Neutraler gewinnen.</translation>
    </message>
    <message>
        <source>Diplomat&apos;s move</source>
        <translation>Bewegung des Diplomaten</translation>
    </message>
    <message>
        <source>In hexes.</source>
        <translation>In Feldern.</translation>
    </message>
    <message>
        <source>Turns that a refusal lasts</source>
        <translation>Dauer einer Absage in Runden</translation>
    </message>
    <message>
        <source>For so long the neutral does not hear that side.</source>
        <translation>So lange hört der Neutrale diese Seite nicht an.</translation>
    </message>
    <message>
        <source>The levy of {settlement} is cut short: a player may have at most {ap} AP.</source>
        <translation>Die Aushebung von {settlement} wird gekürzt: Ein Spieler darf höchstens {ap} AP haben.</translation>
    </message>
    <message>
        <source>Without them, no troops are raised. RV still counts for victory.</source>
        <translation>Ohne sie werden keine Truppen ausgehoben. Der RW zählt weiter für den Sieg.</translation>
    </message>
    <message>
        <source>A force that it would brush aside blocks no retreat. (L5)</source>
        <translation>Eine Streitmacht, die er beiseitefegen würde, versperrt dem Verlierer keinen Rückzug. (L5)</translation>
    </message>
    <message>
        <source>A captive for whom you have raised a replacement never comes home. (R2)</source>
        <translation>Ein Gefangener, für den du Ersatz ausgehoben hast, kehrt nie heim. (R2)</translation>
    </message>
    <message>
        <source>Cost of a road</source>
        <translation>Kosten einer Straße</translation>
    </message>
    <message>
        <source>In all, whatever the terrain or river.</source>
        <translation>Insgesamt, unabhängig von Gelände und Fluss.</translation>
    </message>
    <message>
        <source>Cost of a river</source>
        <translation>Kosten eines Flusses</translation>
    </message>
    <message>
        <source>On top of the terrain.</source>
        <translation>Zusätzlich zum Gelände.</translation>
    </message>
    <message>
        <source>Cost of flying</source>
        <translation>Kosten des Fliegens</translation>
    </message>
    <message>
        <source>For each hex, if the whole army flies.</source>
        <translation>Je Feld, wenn die ganze Armee fliegt.</translation>
    </message>
    <message>
        <source>Odds that brush aside</source>
        <translation>Übermacht zum Beiseitefegen</translation>
    </message>
    <message>
        <source>A force outnumbered so many to 1 withdraws without a battle. 0 for never.</source>
        <translation>Wer so vielfach unterlegen ist, weicht ohne Schlacht. 0 heißt nie.</translation>
    </message>
    <message>
        <source>Turns until a battle is overdue</source>
        <translation>Runden, bis eine Schlacht überfällig ist</translation>
    </message>
    <message>
        <source>A battle open this long is flagged.</source>
        <translation>Eine so lange offene Schlacht wird markiert.</translation>
    </message>
    <message>
        <source>Loss on withdrawing</source>
        <translation>Verlust beim Ausweichen</translation>
    </message>
    <message>
        <source>In percent of the men.</source>
        <translation>In Prozent der Männer.</translation>
    </message>
    <message>
        <source>Everything moves at once. Enemies who meet stop and fight, and whoever was there first defends. You may withdraw instead of fighting, which costs %1% of your men unless you are the defender and the faster. (M4, L5)</source>
        <translation>Alles zieht gleichzeitig. Feinde, die sich begegnen, halten an und kämpfen; wer zuerst da war, verteidigt. Du darfst ausweichen, statt zu kämpfen; das kostet %1 % deiner Männer, außer du bist der Verteidiger und schneller. (M4, L5)</translation>
    </message>
    <message>
        <source>After a withdrawal the other side finishes that turn&apos;s march, or has its turn of siege. (L5)</source>
        <translation>Nach einem Ausweichen beendet die andere Seite den Marsch dieser Runde oder führt ihre Belagerungsrunde durch. (L5)</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>Nebel des Krieges</translation>
    </message>
    <message>
        <source>Without it, nobody scouts and every army is public.</source>
        <translation>Ohne ihn klärt niemand auf, und jede Armee ist allen bekannt.</translation>
    </message>
    <message>
        <source>Smallest army that scouts</source>
        <translation>Kleinste Armee, die aufklärt</translation>
    </message>
    <message>
        <source>In AP. Players must never learn of this.</source>
        <translation>In AP. Die Spieler dürfen nie davon erfahren.</translation>
    </message>
    <message>
        <source>Reach of scouts</source>
        <translation>Reichweite der Späher</translation>
    </message>
    <message>
        <source>Reach with flyers</source>
        <translation>Reichweite mit Fliegern</translation>
    </message>
    <message>
        <source>Move of fast troops</source>
        <translation>Bewegung schneller Truppen</translation>
    </message>
    <message>
        <source>Troops of this move or more are fast.</source>
        <translation>Truppen mit mindestens dieser Bewegung sind schnell.</translation>
    </message>
    <message>
        <source>Share of fast troops</source>
        <translation>Anteil schneller Truppen</translation>
    </message>
    <message>
        <source>The percentage of an army&apos;s AP that earns the modifier.</source>
        <translation>So viel Prozent der AP einer Armee bringen den Modifikator.</translation>
    </message>
    <message>
        <source>Die of a false sighting</source>
        <translation>Wurf für eine Falschmeldung</translation>
    </message>
    <message>
        <source>A die that shows this invents an army. 0 for never.</source>
        <translation>Dieser Wurf erfindet eine Armee. 0 heißt nie.</translation>
    </message>
    <message>
        <source>Years that a sighting lasts</source>
        <translation>Jahre, die eine Sichtung gilt</translation>
    </message>
    <message>
        <source>Allies share what they know</source>
        <translation>Verbündete teilen ihr Wissen</translation>
    </message>
    <message>
        <source>Otherwise a player knows only that player&apos;s own armies and sightings.</source>
        <translation>Sonst kennt ein Spieler nur die eigenen Armeen und Sichtungen.</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Every army is public: its name, hex and troops. Orders and marches stay secret. (K4)</source>
        <translation>Jede Armee ist allen bekannt: Name, Feld und Truppen. Befehle und Märsche bleiben geheim. (K4)</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blockade</translation>
    </message>
    <message>
        <source>Enemies next door of so many times the RV, in AP, stop the levy.</source>
        <translation>Feinde nebenan mit diesem Vielfachen des RW in AP verhindern die Aushebung.</translation>
    </message>
    <message>
        <source>Besiegers</source>
        <translation>Belagerer</translation>
    </message>
    <message>
        <source>A siege needs so many times the RV, in AP.</source>
        <translation>Eine Belagerung braucht dieses Vielfache des RW in AP.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Verpflegung</translation>
    </message>
    <message>
        <source>A settlement feeds so many times its RV, in AP.</source>
        <translation>Eine Siedlung ernährt dieses Vielfache ihres RW in AP.</translation>
    </message>
    <message>
        <source>Smallest army</source>
        <translation>Kleinste Armee</translation>
    </message>
    <message>
        <source>In AP. A smaller army takes nothing, and stops no levy.</source>
        <translation>In AP. Eine kleinere Armee nimmt nichts ein und verhindert keine Aushebung.</translation>
    </message>
    <message>
        <source>No levy may take your armies past %1 AP in all. (X2)</source>
        <translation>Keine Aushebung darf deine Armeen über insgesamt %1 AP bringen. (X2)</translation>
    </message>
    <message>
        <source>The owner is told of a siege. An army under %1 AP takes nothing. (R4)</source>
        <translation>Der Besitzer erfährt von einer Belagerung. Eine Armee unter %1 AP nimmt nichts ein. (R4)</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Hunger</translation>
    </message>
    <message>
        <source>Without it, every hex feeds any army.</source>
        <translation>Ohne ihn ernährt jedes Feld jede Armee.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Winning share: numerator</source>
        <translation>Sieganteil: Zähler</translation>
    </message>
    <message>
        <source>The 2 of “2/3 of all RV”.</source>
        <translation>Die 2 in „2/3 aller RW“.</translation>
    </message>
    <message>
        <source>Winning share: denominator</source>
        <translation>Sieganteil: Nenner</translation>
    </message>
    <message>
        <source>The 3 of “2/3 of all RV”.</source>
        <translation>Die 3 in „2/3 aller RW“.</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>“%1” is neither a bundled rule set nor a file beside this one. %2</source>
        <translation>„%1“ ist weder ein mitgeliefertes Regelwerk noch eine Datei neben dieser. %2</translation>
    </message>
    <message>
        <source>“%1” leads back to this file. A rule set cannot extend itself.</source>
        <translation>„%1“ führt zu dieser Datei zurück. Ein Regelwerk kann sich nicht selbst erweitern.</translation>
    </message>
    <message>
        <source>At most %1 files may extend one another. Merge some of them.</source>
        <translation>Höchstens %1 Dateien dürfen einander erweitern. Fasse einige zusammen.</translation>
    </message>
    <message>
        <source>Only a rule set in a file can extend another.</source>
        <translation>Nur ein Regelwerk in einer Datei kann ein anderes erweitern.</translation>
    </message>
    <message>
        <source>That is the house rule %1.</source>
        <translation>Das ist die Hausregel %1.</translation>
    </message>
    <message>
        <source>“%1” must be at least %2, or 0 to switch the rule off.</source>
        <translation>„%1“ muss mindestens %2 sein, oder 0, um die Regel abzuschalten.</translation>
    </message>
    <message>
        <source>To switch this off, write enabled = false under [%1].</source>
        <translation>Zum Abschalten schreibe enabled = false unter [%1].</translation>
    </message>
    <message>
        <source>How a field is laid out</source>
        <translation>Aufbau des Schlachtfelds</translation>
    </message>
    <message>
        <source>By quarters (F1) or by region (F2).</source>
        <translation>Nach Vierteln (F1) oder nach Region (F2).</translation>
    </message>
    <message>
        <source>Gap between the armies</source>
        <translation>Abstand der Armeen</translation>
    </message>
    <message>
        <source>In millimetres.</source>
        <translation>In Millimetern.</translation>
    </message>
    <message>
        <source>Width of a river</source>
        <translation>Breite eines Flusses</translation>
    </message>
    <message>
        <source>Width of a road</source>
        <translation>Breite einer Straße</translation>
    </message>
    <message>
        <source>Piece for a settlement</source>
        <translation>Geländeteil für eine Siedlung</translation>
    </message>
    <message>
        <source>Filling piece</source>
        <translation>Füllstück</translation>
    </message>
    <message>
        <source>Added where a list has no bad going of its own.</source>
        <translation>Kommt hinzu, wo eine Liste kein schwieriges Gelände hat.</translation>
    </message>
    <message>
        <source>Table game</source>
        <translation>Tischspiel</translation>
    </message>
    <message>
        <source>Stands of the smaller force</source>
        <translation>Basen der kleineren Streitmacht</translation>
    </message>
    <message>
        <source>It is scaled up to this.</source>
        <translation>Sie wird darauf vergrößert.</translation>
    </message>
    <message>
        <source>Stands at hand</source>
        <translation>Vorhandene Basen</translation>
    </message>
    <message>
        <source>The larger force is held to this.</source>
        <translation>Die größere Streitmacht wird darauf begrenzt.</translation>
    </message>
    <message>
        <source>Scale down</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Also scales a larger battle down to the target.</source>
        <translation>Verkleinert auch eine größere Schlacht auf die Zielgröße.</translation>
    </message>
    <message>
        <source>Hits of a stand</source>
        <translation>Treffer einer Base</translation>
    </message>
    <message>
        <source>So many destroy it.</source>
        <translation>So viele vernichten sie.</translation>
    </message>
    <message>
        <source>Men for a hit</source>
        <translation>Männer je Treffer</translation>
    </message>
    <message>
        <source>Breaking point</source>
        <translation>Bruchpunkt</translation>
    </message>
    <message>
        <source>A side breaks with this percentage of its stands left.</source>
        <translation>Eine Seite bricht, wenn so viel Prozent ihrer Basen übrig sind.</translation>
    </message>
    <message>
        <source>A side breaks with this percentage of its AP lost.</source>
        <translation>Eine Seite bricht, wenn so viel Prozent ihrer AP verloren sind.</translation>
    </message>
    <message>
        <source>Side of the board</source>
        <translation>Kantenlänge des Spielfelds</translation>
    </message>
    <message>
        <source>Men of a lost stand</source>
        <translation>Männer einer verlorenen Base</translation>
    </message>
    <message>
        <source>Beasts come by chance</source>
        <translation>Bestien kommen zufällig</translation>
    </message>
    <message>
        <source>Rolls for each battle in the terrains listed.</source>
        <translation>Würfelt für jede Schlacht in den genannten Geländen.</translation>
    </message>
    <message>
        <source>A beast&apos;s move</source>
        <translation>Bewegung einer Bestie</translation>
    </message>
    <message>
        <source>In inches.</source>
        <translation>In Zoll.</translation>
    </message>
    <message>
        <source>Length of the baseline</source>
        <translation>Länge der Grundlinie</translation>
    </message>
    <message>
        <source>In inches: the table for which the roll of entry gives feet.</source>
        <translation>In Zoll: der Tisch, für den der Eintrittswurf Fuß angibt.</translation>
    </message>
    <message>
        <source>Distance of fright</source>
        <translation>Schreckweite</translation>
    </message>
    <message>
        <source>Distance at which horses shy</source>
        <translation>Abstand, bei dem Pferde scheuen</translation>
    </message>
    <message>
        <source>Most that hits slow a beast</source>
        <translation>Größte Verlangsamung durch Treffer</translation>
    </message>
    <message>
        <source>In percent of the usual move.</source>
        <translation>In Prozent der üblichen Bewegung.</translation>
    </message>
    <message>
        <source>Offer a pursuit</source>
        <translation>Verfolgung anbieten</translation>
    </message>
    <message>
        <source>Asks after each withdrawal or defeat.</source>
        <translation>Fragt nach jedem Ausweichen und jeder Niederlage.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Vorsprung</translation>
    </message>
    <message>
        <source>In turns.</source>
        <translation>In Runden.</translation>
    </message>
    <message>
        <source>Foot for light cavalry</source>
        <translation>Fußvolk für leichte Reiterei</translation>
    </message>
    <message>
        <source>In exchange for one horseman.</source>
        <translation>Im Tausch gegen einen Reiter.</translation>
    </message>
    <message>
        <source>Foot for heavy cavalry</source>
        <translation>Fußvolk für schwere Reiterei</translation>
    </message>
    <message>
        <source>Share of archers</source>
        <translation>Anteil der Bogenschützen</translation>
    </message>
    <message>
        <source>In percent of the foot so gained.</source>
        <translation>In Prozent des so gewonnenen Fußvolks.</translation>
    </message>
    <message>
        <source>Move on a road</source>
        <translation>Bewegung auf der Straße</translation>
    </message>
    <message>
        <source>Move in a charge or flight</source>
        <translation>Bewegung bei Angriff oder Flucht</translation>
    </message>
    <message>
        <source>Move on rough ground</source>
        <translation>Bewegung in rauem Gelände</translation>
    </message>
    <message>
        <source>Lure of camp followers</source>
        <translation>Lockweite des Trosses</translation>
    </message>
    <message>
        <source>Figures of the column</source>
        <translation>Figuren der Kolonne</translation>
    </message>
    <message>
        <source>About this many carry a retreating army&apos;s men.</source>
        <translation>Etwa so viele stellen eine Armee auf dem Rückzug dar.</translation>
    </message>
    <message>
        <source>Figures of a unit</source>
        <translation>Figuren einer Einheit</translation>
    </message>
    <message>
        <source>In each unit of the column.</source>
        <translation>In jeder Einheit der Kolonne.</translation>
    </message>
    <message>
        <source>Stragglers lost</source>
        <translation>Verlorene Nachzügler</translation>
    </message>
    <message>
        <source>In percent of the men still on the table at the end.</source>
        <translation>In Prozent der Männer, die am Ende noch auf dem Tisch sind.</translation>
    </message>
    <message>
        <source>Loot of a cart</source>
        <translation>Beute eines Karrens</translation>
    </message>
    <message>
        <source>These rules leave that game out.</source>
        <translation>Diese Regeln lassen dieses Spiel weg.</translation>
    </message>
    <message>
        <source>Width of a full table</source>
        <translation>Breite eines vollen Tisches</translation>
    </message>
    <message>
        <source>In inches. On a narrower board, distances here and for the beasts shrink in proportion.</source>
        <translation>In Zoll. Auf schmalerem Spielfeld schrumpfen die Entfernungen hier und bei den Bestien entsprechend.</translation>
    </message>
    <message>
        <source>Range of sight</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>Blinds for a regular unit</source>
        <translation>Blinds je reguläre Einheit</translation>
    </message>
    <message>
        <source>For each such unit that faces the solo opponent.</source>
        <translation>Für jede solche Einheit, die dem Solo-Gegner gegenübersteht.</translation>
    </message>
    <message>
        <source>Blinds for an elite unit</source>
        <translation>Blinds je Eliteeinheit</translation>
    </message>
    <message>
        <source>Depth of deployment</source>
        <translation>Tiefe der Aufstellung</translation>
    </message>
    <message>
        <source>In percent of the table, from the opponent&apos;s edge.</source>
        <translation>In Prozent des Tisches, von der Kante des Gegners aus.</translation>
    </message>
    <message>
        <source>Length of a step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>In inches: closing up, harrying, fervour and returning.</source>
        <translation>In Zoll: Aufschließen, Stören, Eifer und Rückkehr.</translation>
    </message>
    <message>
        <source>A failure ends the turn</source>
        <translation>Ein Fehlschlag beendet die Runde</translation>
    </message>
    <message>
        <source>After a failed activation, no other unit acts.</source>
        <translation>Nach einer misslungenen Aktivierung handelt keine weitere Einheit.</translation>
    </message>
    <message>
        <source>Score to activate</source>
        <translation>Aktivierungswurf</translation>
    </message>
    <message>
        <source>On 2D6, unless a type has its own.</source>
        <translation>Mit 2W6, sofern ein Typ keinen eigenen hat.</translation>
    </message>
    <message>
        <source>Most turns</source>
        <translation>Höchstzahl der Runden</translation>
    </message>
    <message>
        <source>Then a battle that the app fights is a draw.</source>
        <translation>Danach endet eine Schlacht, die das Programm austrägt, unentschieden.</translation>
    </message>
    <message>
        <source>Score to hit in melee</source>
        <translation>Trefferwurf im Nahkampf</translation>
    </message>
    <message>
        <source>This or more on a D6.</source>
        <translation>Mindestens so viel mit einem W6.</translation>
    </message>
    <message>
        <source>explain one command, with its options and an example</source>
        <translation>einen Befehl erklären, mit seinen Optionen und einem Beispiel</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>In the window: %1</source>
        <translation>Im Fenster: %1</translation>
    </message>
    <message>
        <source>diplomacy</source>
        <translation>Diplomatie</translation>
    </message>
    <message>
        <source>subsistence</source>
        <translation>Versorgung</translation>
    </message>
    <message>
        <source>recruitment</source>
        <translation>Rekrutierung</translation>
    </message>
    <message>
        <source>scouting</source>
        <translation>Aufklärung</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>A later message replaces your earlier orders for the pieces that it names. A piece with no order goes on with its march.</source>
        <translation>Eine spätere Nachricht ersetzt deine früheren Befehle für die darin genannten Spielsteine. Ein Spielstein ohne Befehl setzt seinen Marsch fort.</translation>
    </message>
    <message>
        <source>Your commander is at %1.</source>
        <translation>Dein Feldherr ist in %1.</translation>
    </message>
    <message>
        <source>Other armies</source>
        <translation>Andere Armeen</translation>
    </message>
    <message>
        <source>the battle&apos;s number</source>
        <translation>die Nummer der Schlacht</translation>
    </message>
    <message>
        <source>write the sheet for the table</source>
        <translation>den Bogen für den Spieltisch erstellen</translation>
    </message>
    <message>
        <source>give the sheet&apos;s distances in inches</source>
        <translation>die Entfernungen auf dem Bogen in Zoll angeben</translation>
    </message>
    <message>
        <source>the rules played on the table</source>
        <translation>die Regeln, nach denen am Tisch gespielt wird</translation>
    </message>
    <message>
        <source>the number of stands to scale the smaller force to</source>
        <translation>auf so viele Basen wird die kleinere Streitmacht skaliert</translation>
    </message>
    <message>
        <source>the most stands that a side can put on the table</source>
        <translation>so viele Basen kann eine Seite höchstens aufstellen</translation>
    </message>
    <message>
        <source>the board&apos;s width, in millimetres</source>
        <translation>die Breite der Platte in Millimetern</translation>
    </message>
    <message>
        <source>how the field is rolled</source>
        <translation>wie das Schlachtfeld ausgewürfelt wird</translation>
    </message>
    <message>
        <source>who won on the table</source>
        <translation>wer am Tisch gesiegt hat</translation>
    </message>
    <message>
        <source>the stands that were lost</source>
        <translation>die verlorenen Basen</translation>
    </message>
    <message>
        <source>the stands that were surrounded, and their fate</source>
        <translation>die umzingelten Basen und ihr Schicksal</translation>
    </message>
    <message>
        <source>a player whose commander fell</source>
        <translation>ein Spieler, dessen Feldherr gefallen ist</translation>
    </message>
    <message>
        <source>where the retreat goes</source>
        <translation>wohin der Rückzug geht</translation>
    </message>
    <message>
        <source>how many battles the odds are taken from</source>
        <translation>aus wie vielen Schlachten die Chancen ermittelt werden</translation>
    </message>
    <message>
        <source>click a battle</source>
        <translation>eine Schlacht anklicken</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Schlachten</translation>
    </message>
    <message>
        <source>roll a new field</source>
        <translation>ein neues Schlachtfeld auswürfeln</translation>
    </message>
    <message>
        <source>do not scale the forces</source>
        <translation>die Streitkräfte nicht skalieren</translation>
    </message>
    <message>
        <source>scale the forces again</source>
        <translation>die Streitkräfte wieder skalieren</translation>
    </message>
    <message>
        <source>the app fights it</source>
        <translation>die App trägt sie aus</translation>
    </message>
    <message>
        <source>that side declines the battle</source>
        <translation>diese Seite weicht der Schlacht aus</translation>
    </message>
    <message>
        <source>the revision on the sheet; refused if the setup has changed since</source>
        <translation>die Fassung auf dem Bogen; wird abgelehnt, wenn sich der Aufbau seither geändert hat</translation>
    </message>
    <message>
        <source>accept a result that the rules would refuse</source>
        <translation>ein Ergebnis annehmen, das die Regeln ablehnen würden</translation>
    </message>
    <message>
        <source>who is coming; by default, everybody</source>
        <translation>wer kommt; ohne Angabe alle</translation>
    </message>
    <message>
        <source>how many tables there are; by default, one</source>
        <translation>wie viele Tische es gibt; ohne Angabe einer</translation>
    </message>
    <message>
        <source>also write it as a PDF</source>
        <translation>auch als PDF speichern</translation>
    </message>
    <message>
        <source>whose battle it is</source>
        <translation>wessen Schlacht es ist</translation>
    </message>
    <message>
        <source>who fights it; the player&apos;s own name takes it back</source>
        <translation>wer sie schlägt; mit dem eigenen Namen nimmt der Spieler sie zurück</translation>
    </message>
    <message>
        <source>a force; a bare number counts stands</source>
        <translation>eine Streitmacht; eine bloße Zahl zählt Basen</translation>
    </message>
    <message>
        <source>the other force</source>
        <translation>die andere Streitmacht</translation>
    </message>
    <message>
        <source>a terrain or a region of the rule set; by default, clear</source>
        <translation>ein Gelände oder eine Region des Regelwerks; ohne Angabe clear</translation>
    </message>
    <message>
        <source>a road crosses the field</source>
        <translation>eine Straße quert das Schlachtfeld</translation>
    </message>
    <message>
        <source>a river crosses the field</source>
        <translation>ein Fluss quert das Schlachtfeld</translation>
    </message>
    <message>
        <source>there is a settlement on the field</source>
        <translation>auf dem Schlachtfeld liegt eine Siedlung</translation>
    </message>
    <message>
        <source>another number gives another field</source>
        <translation>eine andere Zahl ergibt ein anderes Schlachtfeld</translation>
    </message>
    <message>
        <source>also give the odds</source>
        <translation>auch die Chancen angeben</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Bots</translation>
    </message>
    <message>
        <source>take the caretaker away</source>
        <translation>den Statthalter abberufen</translation>
    </message>
    <message>
        <source>how many turns to play</source>
        <translation>wie viele Runden gespielt werden</translation>
    </message>
    <message>
        <source>a scenario, or a campaign as it stands</source>
        <translation>ein Szenario oder eine Kampagne in ihrem jetzigen Stand</translation>
    </message>
    <message>
        <source>how many times to play it</source>
        <translation>wie oft gespielt wird</translation>
    </message>
    <message>
        <source>its name, or the start of it</source>
        <translation>ihr Name oder dessen Anfang</translation>
    </message>
    <message>
        <source>a new name</source>
        <translation>ein neuer Name</translation>
    </message>
    <message>
        <source>a new owner</source>
        <translation>ein neuer Besitzer</translation>
    </message>
    <message>
        <source>remove it</source>
        <translation>sie entfernen</translation>
    </message>
    <message>
        <source>The GM&apos;s edits</source>
        <translation>Eingriffe des Spielleiters</translation>
    </message>
    <message>
        <source>make a new army; needs --owner, --hex and --unit</source>
        <translation>eine neue Armee aufstellen; braucht --owner, --hex und --unit</translation>
    </message>
    <message>
        <source>put it there</source>
        <translation>sie dorthin versetzen</translation>
    </message>
    <message>
        <source>click an army</source>
        <translation>eine Armee anklicken</translation>
    </message>
    <message>
        <source>town or fortification</source>
        <translation>town (Stadt) oder fortification (Festung)</translation>
    </message>
    <message>
        <source>its recruitment value</source>
        <translation>ihr Rekrutierungswert</translation>
    </message>
    <message>
        <source>click a settlement</source>
        <translation>eine Siedlung anklicken</translation>
    </message>
    <message>
        <source>the commander&apos;s range, in hexes</source>
        <translation>die Reichweite des Feldherrn in Feldern</translation>
    </message>
    <message>
        <source>put the commander there</source>
        <translation>den Feldherrn dorthin versetzen</translation>
    </message>
    <message>
        <source>put the side&apos;s diplomat there</source>
        <translation>den Diplomaten der Seite dorthin versetzen</translation>
    </message>
    <message>
        <source>who plays the faction</source>
        <translation>wer die Fraktion spielt</translation>
    </message>
    <message>
        <source>where the packs go</source>
        <translation>wohin die Pakete gehen</translation>
    </message>
    <message>
        <source>the language of the packs</source>
        <translation>die Sprache der Pakete</translation>
    </message>
    <message>
        <source>click a commander</source>
        <translation>einen Feldherrn anklicken</translation>
    </message>
    <message>
        <source>where something was seen</source>
        <translation>wo etwas gesichtet wurde</translation>
    </message>
    <message>
        <source>whose force it seems to be; by default, a neutral&apos;s</source>
        <translation>wem die Streitmacht zu gehören scheint; ohne Angabe Neutralen</translation>
    </message>
    <message>
        <source>how strong it seems</source>
        <translation>wie stark sie scheint</translation>
    </message>
    <message>
        <source>the troop types seen</source>
        <translation>die gesichteten Truppentypen</translation>
    </message>
    <message>
        <source>click a hex</source>
        <translation>ein Feld anklicken</translation>
    </message>
    <message>
        <source>one side</source>
        <translation>die eine Seite</translation>
    </message>
    <message>
        <source>the other side</source>
        <translation>die andere Seite</translation>
    </message>
    <message>
        <source>the truce is over</source>
        <translation>der Waffenstillstand ist vorbei</translation>
    </message>
    <message>
        <source>the campaign</source>
        <translation>die Kampagne</translation>
    </message>
    <message>
        <source>the player&apos;s name, or the start of it</source>
        <translation>der Name des Spielers oder dessen Anfang</translation>
    </message>
    <message>
        <source>answer with data, for a program</source>
        <translation>mit Daten antworten, für ein Programm</translation>
    </message>
    <message>
        <source>tell what would happen, and change nothing</source>
        <translation>sagen, was geschähe, und nichts ändern</translation>
    </message>
    <message>
        <source>why, for the log</source>
        <translation>der Grund, für das Protokoll</translation>
    </message>
    <message>
        <source>a real die, before modifiers; KIND=N is for every roll of that kind</source>
        <translation>ein echter Würfel, ohne Modifikatoren; KIND=N gilt für jeden Wurf dieser Art</translation>
    </message>
    <message>
        <source>roll that die again; needs --reason</source>
        <translation>diesen Würfel neu werfen; braucht --reason</translation>
    </message>
    <message>
        <source>fantasy (the default), medieval, musket, warbands, or a rule set&apos;s file</source>
        <translation>fantasy (die Vorgabe), medieval, musket, warbands oder die Datei eines Regelwerks</translation>
    </message>
    <message>
        <source>“%1 %2” draws, and so needs fonts. Start the program with biggame::makeApplication, or with a QGuiApplication.</source>
        <translation>„%1 %2“ zeichnet und braucht daher Schriften. Starte das Programm mit biggame::makeApplication oder mit einer QGuiApplication.</translation>
    </message>
    <message>
        <source>only what that player knows</source>
        <translation>nur, was dieser Spieler weiß</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>the file to write</source>
        <translation>die Datei, die erstellt wird</translation>
    </message>
    <message>
        <source>by default, wide enough to read the hex numbers</source>
        <translation>ohne Angabe so breit, dass die Feldnummern lesbar sind</translation>
    </message>
    <message>
        <source>answer, but keep nothing</source>
        <translation>antworten, aber nichts behalten</translation>
    </message>
    <message>
        <source>the folder to write into</source>
        <translation>der Ordner, in den geschrieben wird</translation>
    </message>
    <message>
        <source>Orders and packs</source>
        <translation>Befehle und Pakete</translation>
    </message>
    <message>
        <source>whose orders they are</source>
        <translation>wessen Befehle es sind</translation>
    </message>
    <message>
        <source>they are the GM&apos;s, for the free neutrals</source>
        <translation>es sind die des Spielleiters, für die freien Neutralen</translation>
    </message>
    <message>
        <source>a text or a saved mail, or - for standard input</source>
        <translation>ein Text oder eine gespeicherte E-Mail, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>a chat or a mailbox, or - for standard input</source>
        <translation>ein Chat oder ein Postfach, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>remember who a sender is; NAME= forgets it</source>
        <translation>merken, wer ein Absender ist; NAME= vergisst es</translation>
    </message>
    <message>
        <source>dismiss the loose end with that number</source>
        <translation>den offenen Punkt mit dieser Nummer abhaken</translation>
    </message>
    <message>
        <source>list the texts of every turn</source>
        <translation>die Texte aller Runden auflisten</translation>
    </message>
    <message>
        <source>read this turn&apos;s texts again; with --read, read old messages too</source>
        <translation>die Texte dieser Runde erneut lesen; mit --read auch alte Nachrichten lesen</translation>
    </message>
    <message>
        <source>only say which packs are up to date</source>
        <translation>nur sagen, welche Pakete aktuell sind</translation>
    </message>
    <message>
        <source>leave out those that are up to date</source>
        <translation>die aktuellen auslassen</translation>
    </message>
    <message>
        <source>the faction that changes hands</source>
        <translation>die Fraktion, die übergeben wird</translation>
    </message>
    <message>
        <source>before the end, though the seed gives away all future dice</source>
        <translation>vor dem Ende, obwohl der Startwert alle künftigen Würfe verrät</translation>
    </message>
    <message>
        <source>fantasy (the default), medieval, musket, warbands, a rule set&apos;s file or a campaign</source>
        <translation>fantasy (die Vorgabe), medieval, musket, warbands, die Datei eines Regelwerks oder eine Kampagne</translation>
    </message>
    <message>
        <source>Looking up rules</source>
        <translation>Regeln nachschlagen</translation>
    </message>
    <message>
        <source>one of those that “tables” lists</source>
        <translation>eine von denen, die „tables“ auflistet</translation>
    </message>
    <message>
        <source>a real die; without it, the app rolls</source>
        <translation>ein echter Würfel; ohne ihn würfelt die App</translation>
    </message>
    <message>
        <source>a modifier of that table; it counts each time</source>
        <translation>ein Modifikator dieser Tabelle; er zählt jedes Mal</translation>
    </message>
    <message>
        <source>the table&apos;s file; its first row names the columns</source>
        <translation>die Datei der Tabelle; ihre erste Zeile benennt die Spalten</translation>
    </message>
    <message>
        <source>Setting a campaign up</source>
        <translation>Eine Kampagne einrichten</translation>
    </message>
    <message>
        <source>the campaign to make; nothing is overwritten</source>
        <translation>die Kampagne, die angelegt wird; nichts wird überschrieben</translation>
    </message>
    <message>
        <source>an empty campaign on that map</source>
        <translation>eine leere Kampagne auf dieser Karte</translation>
    </message>
    <message>
        <source>a playable campaign on a generated map</source>
        <translation>eine spielbare Kampagne auf einer erzeugten Karte</translation>
    </message>
    <message>
        <source>the number of players, which --generate needs</source>
        <translation>die Zahl der Spieler, die --generate braucht</translation>
    </message>
    <message>
        <source>with --generate, the players&apos; armies in all; by default, two each</source>
        <translation>mit --generate die Armeen aller Spieler zusammen; ohne Angabe je zwei</translation>
    </message>
    <message>
        <source>with --map, the terrain that a name or tile id stands for</source>
        <translation>mit --map das Gelände, für das ein Name oder eine Kachelnummer steht</translation>
    </message>
    <message>
        <source>the campaign&apos;s name; by default, the file&apos;s</source>
        <translation>der Name der Kampagne; ohne Angabe der der Datei</translation>
    </message>
    <message>
        <source>fixes the dice; give none for a real campaign</source>
        <translation>legt die Würfel fest; bei einer echten Kampagne weglassen</translation>
    </message>
    <message>
        <source>the top left hex, as the paper map writes it</source>
        <translation>das Feld oben links, wie die Papierkarte es schreibt</translation>
    </message>
    <message>
        <source>the row comes before the column</source>
        <translation>die Zeile steht vor der Spalte</translation>
    </message>
    <message>
        <source>Backups and settings</source>
        <translation>Sicherungen und Einstellungen</translation>
    </message>
    <message>
        <source>the backup&apos;s number, as “backups” lists it</source>
        <translation>die Nummer der Sicherung, wie „backups“ sie auflistet</translation>
    </message>
    <message>
        <source>choose it, for the window too</source>
        <translation>sie wählen, auch für das Fenster</translation>
    </message>
    <message>
        <source>Battle %1 has had its pursuit since. Undo the pursuit first.</source>
        <translation>Nach Schlacht %1 gab es inzwischen eine Verfolgung. Mache zuerst die Verfolgung rückgängig.</translation>
    </message>
    <message>
        <source>If another program has changed the campaign meanwhile, look again and repeat it. Otherwise check the campaign, and report the fault.</source>
        <translation>Falls ein anderes Programm die Kampagne inzwischen geändert hat, sieh noch einmal nach und wiederhole es. Prüfe sonst die Kampagne und melde den Fehler.</translation>
    </message>
    <message>
        <source>commander at %1</source>
        <translation>Feldherr in %1</translation>
    </message>
    <message>
        <source>orders unknown</source>
        <translation>Befehle unbekannt</translation>
    </message>
    <message>
        <source>Hand over the men of %1</source>
        <translation>Männer von %1 abgeben</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>Send an army at an enemy for a battle. Then resolve the turn.</source>
        <translation>Schicke eine Armee für eine Schlacht gegen einen Feind. Werte dann die Runde aus.</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Vereinen…</translation>
    </message>
    <message>
        <source>There is no file %1, but there is %1.txt. Take the .txt off its name, or give its whole name.</source>
        <translation>Es gibt keine Datei %1, aber %1.txt. Entferne das .txt aus ihrem Namen oder gib den ganzen Namen an.</translation>
    </message>
    <message>
        <source>“%1” is new, and lacks the key “%2”.</source>
        <translation>„%1“ ist neu, und ihm fehlt der Schlüssel „%2“.</translation>
    </message>
    <message>
        <source>From the GM: {text}</source>
        <translation>Vom Spielleiter: {text}</translation>
    </message>
    <message>
        <source>The GM changed the story for the news.</source>
        <translation>Der Spielleiter hat die Geschichte für die Neuigkeiten geändert.</translation>
    </message>
    <message>
        <source>The GM changed the private note for {player}.</source>
        <translation>Der Spielleiter hat die persönliche Nachricht für {player} geändert.</translation>
    </message>
    <message>
        <source>The GM set the deadline to {when}.</source>
        <translation>Der Spielleiter hat die Frist auf {when} gesetzt.</translation>
    </message>
    <message>
        <source>The GM lifted the deadline.</source>
        <translation>Der Spielleiter hat die Frist aufgehoben.</translation>
    </message>
    <message>
        <source>The GM changed the address for orders.</source>
        <translation>Der Spielleiter hat die Adresse für Befehle geändert.</translation>
    </message>
    <message>
        <source>That text has %1 characters, and the limit is %2. Shorten it.</source>
        <translation>Der Text hat %1 Zeichen, erlaubt sind %2. Kürze ihn.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it in one of those ways.</source>
        <translation>„%1“ kann %2 oder %3 sein. Schreibe es auf eine dieser Arten.</translation>
    </message>
    <message>
        <source>The note has no words.</source>
        <translation>Die Nachricht ist leer.</translation>
    </message>
    <message>
        <source>It belongs to no player, so say who is to be told.</source>
        <translation>Das gehört keinem Spieler. Gib an, wer es erfahren soll.</translation>
    </message>
    <message>
        <source>“%1” is not a date and time. Write it like 2027-01-08 20:00.</source>
        <translation>„%1“ ist kein Datum mit Uhrzeit. Schreibe es wie 2027-01-08 20:00.</translation>
    </message>
    <message>
        <source>the prisoners of %1</source>
        <translation>Gefangene von %1</translation>
    </message>
    <message>
        <source>the replacements owed to %1</source>
        <translation>Ersatz, der %1 zusteht</translation>
    </message>
    <message>
        <source>the last levy of %1</source>
        <translation>letzte Aushebung von %1</translation>
    </message>
    <message>
        <source>an order of %1</source>
        <translation>ein Befehl von %1</translation>
    </message>
    <message>
        <source>a sighting of %1</source>
        <translation>eine Sichtung für %1</translation>
    </message>
    <message>
        <source>The campaign uses the troop type “%1”, so the rules must keep it. It is in: %2.</source>
        <translation>Die Kampagne verwendet den Truppentyp „%1“, also müssen die Regeln ihn behalten. Er kommt hier vor: %2.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>an</translation>
    </message>
    <message>
        <source>Dice tables</source>
        <translation>Würfeltabellen</translation>
    </message>
    <message>
        <source>%1 is a rule set, not a scenario. Start from a scenario, and add --rules %1, or import it in the House rules.</source>
        <translation>%1 ist ein Regelwerk, kein Szenario. Beginne mit einem Szenario und füge --rules %1 hinzu, oder importiere es in den Hausregeln.</translation>
    </message>
    <message>
        <source>The letter has no words. Write them after the colon, in the same message.</source>
        <translation>Der Brief ist leer. Schreibe die Worte hinter den Doppelpunkt, in derselben Nachricht.</translation>
    </message>
    <message>
        <source>While you are fighting you may not advise your allies on the map (C2). The GM can read every letter.</source>
        <translation>Solange du kämpfst, darfst du deine Verbündeten auf der Karte nicht beraten (C2). Der Spielleiter kann jeden Brief lesen.</translation>
    </message>
    <message>
        <source>Neutrals write no letters. The GM can give a player a private note.</source>
        <translation>Neutrale schreiben keine Briefe. Der Spielleiter kann einem Spieler eine persönliche Nachricht geben.</translation>
    </message>
    <message>
        <source>A letter goes to the GM or to a faction, and “%1” is neither. %2</source>
        <translation>Ein Brief geht an den Spielleiter oder an eine Fraktion, und „%1“ ist keins von beiden. %2</translation>
    </message>
    <message>
        <source>That letter would go to nobody but you.</source>
        <translation>Dieser Brief ginge nur an dich selbst.</translation>
    </message>
    <message>
        <source>this turn&apos;s letters to %1 are taken back</source>
        <translation>die Briefe dieser Runde an %1 sind zurückgenommen</translation>
    </message>
    <message>
        <source>A turn&apos;s letters to %1 may have at most %2 characters in all.</source>
        <translation>Die Briefe einer Runde an %1 dürfen zusammen höchstens %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>a letter to %1: “%2”</source>
        <translation>ein Brief an %1: „%2“</translation>
    </message>
    <message>
        <source>a letter to %1, for their next report: “%2”</source>
        <translation>ein Brief an %1, für den nächsten Bericht: „%2“</translation>
    </message>
    <message>
        <source>%1 has been destroyed, so nobody is there to hear an envoy. (D2)</source>
        <translation>%1 wurde vernichtet, also hört dort niemand einen Gesandten an. (D2)</translation>
    </message>
    <message>
        <source>It is quoted, and so is not sent again.</source>
        <translation>Sie ist zitiert und wird darum nicht noch einmal gesendet.</translation>
    </message>
    <message>
        <source>It is no order, and is not sent with the letter above. A letter is one line.</source>
        <translation>Sie ist kein Befehl und wird nicht mit dem Brief darüber gesendet. Ein Brief ist eine Zeile.</translation>
    </message>
    <message>
        <source>reorganise</source>
        <translation>Umgliedern</translation>
    </message>
    <message>
        <source>{player} wrote a letter to {other}.</source>
        <translation>Brief von {player} an {other}.</translation>
    </message>
    <message>
        <source>{player} wrote a letter to the GM.</source>
        <translation>Brief von {player} an den Spielleiter.</translation>
    </message>
    <message>
        <source>{player} took a letter back.</source>
        <translation>Ein Brief von {player} wurde zurückgenommen.</translation>
    </message>
    <message>
        <source>The diplomat of {side} is taken off the map at {from:hex}.</source>
        <translation>Der Diplomat von {side} wird bei {from:hex} von der Karte genommen.</translation>
    </message>
    <message>
        <source>Neutrals</source>
        <translation>Neutrale</translation>
    </message>
    <message>
        <source>A free neutral is everybody&apos;s enemy in the hex where it stands, and cannot be won over. One that serves a player does so until it loses a battle, and then goes home. (P6, D4)</source>
        <translation>Ein freier Neutraler ist in dem Feld, in dem er steht, jedermanns Feind und lässt sich nicht gewinnen. Wer einem Spieler dient, tut das, bis er eine Schlacht verliert, und kehrt dann heim. (P6, D4)</translation>
    </message>
    <message>
        <source>A house rule has changed: “{rule}” was {before}, and is now {after}.</source>
        <translation>Eine Hausregel wurde geändert: „{rule}“ war {before} und ist jetzt {after}.</translation>
    </message>
    <message>
        <source>A house rule has changed: “{part}”. The players&apos; guide has the rules as they now are.</source>
        <translation>Eine Hausregel wurde geändert: „{part}“. Der Leitfaden für Spieler enthält die jetzt gültigen Regeln.</translation>
    </message>
    <message>
        <source>{player:party}: the order “{order}” is dropped. {cause}</source>
        <translation>{player:party}: Der Befehl „{order}“ entfällt. {cause}</translation>
    </message>
    <message>
        <source>The levy that was kept for {settlement} lapses.</source>
        <translation>Die für {settlement} aufgehobene Aushebung verfällt.</translation>
    </message>
    <message>
        <source>up to %1, if the cap leaves %2 room</source>
        <translation>bis zu %1, wenn die Obergrenze %2 Platz lässt</translation>
    </message>
    <message>
        <source>up to %1, out of %2 for all settlements together</source>
        <translation>bis zu %1, von %2 für alle Siedlungen zusammen</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>That would take %1 past the %2 AP that a player may have. Ask for fewer or cheaper troops.</source>
        <translation>Damit hätte %1 mehr als die %2 AP, die ein Spieler haben darf. Verlange weniger oder billigere Truppen.</translation>
    </message>
    <message>
        <source>That would give %1 %2 AP in all, and a player may have %3. Ask for fewer or cheaper troops.</source>
        <translation>Damit hätte %1 insgesamt %2 AP, und ein Spieler darf %3 haben. Verlange weniger oder billigere Truppen.</translation>
    </message>
    <message>
        <source>No troops are raised in this campaign, and settlements take no orders.</source>
        <translation>In dieser Kampagne werden keine Truppen ausgehoben, und Siedlungen nehmen keine Befehle an.</translation>
    </message>
    <message>
        <source>The loser&apos;s casualties</source>
        <translation>Verluste des Verlierers</translation>
    </message>
    <message>
        <source>The winner&apos;s casualties</source>
        <translation>Verluste des Siegers</translation>
    </message>
    <message>
        <source>move</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>The players&apos; sightings are erased: {count} in all.</source>
        <translation>Die Sichtungen der Spieler werden gelöscht: insgesamt {count}.</translation>
    </message>
    <message>
        <source>take settlements</source>
        <translation>Einnahme von Siedlungen</translation>
    </message>
    <message>
        <source>Here “%1” counts as part of [%2]. Move this line to the top of the file, above the first [heading].</source>
        <translation>Hier gilt „%1“ als Teil von [%2]. Verschiebe diese Zeile an den Anfang der Datei, vor die erste [Überschrift].</translation>
    </message>
    <message>
        <source>This is a scenario, not a rule set. Start a new campaign from it.</source>
        <translation>Das ist ein Szenario, kein Regelwerk. Beginne damit eine neue Kampagne.</translation>
    </message>
    <message>
        <source>This rule set has no [%1]. If it lists only what differs, begin it with the line extends = &quot;fantasy&quot; or extends = &quot;medieval&quot;.</source>
        <translation>Dieses Regelwerk hat kein [%1]. Wenn es nur die Abweichungen nennt, beginne es mit der Zeile extends = &quot;fantasy&quot; oder extends = &quot;medieval&quot;.</translation>
    </message>
    <message>
        <source>%1 removes or changes something that the bundled rules still need. %2</source>
        <translation>%1 entfernt oder ändert etwas, das die mitgelieferten Regeln noch brauchen. %2</translation>
    </message>
    <message>
        <source>These rules cannot do without the dice table “%1”.</source>
        <translation>Diese Regeln kommen nicht ohne die Würfeltabelle „%1“ aus.</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4, since it may not be more than “%5”.</source>
        <translation>„%1“ ist %2, muss aber zwischen %3 und %4 liegen, da es nicht größer als „%5“ sein darf.</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 auf %3</translation>
    </message>
    <message>
        <source>The GM takes %1 from you.</source>
        <translation>Der Spielleiter nimmt dir %1.</translation>
    </message>
    <message>
        <source>The GM gives you %1, at %2.</source>
        <translation>Der Spielleiter gibt dir %1, in %2.</translation>
    </message>
    <message>
        <source>The GM renames %1 to %2.</source>
        <translation>Der Spielleiter benennt %1 in %2 um.</translation>
    </message>
    <message>
        <source>The GM moves %1 from %2 to %3.</source>
        <translation>Der Spielleiter versetzt %1 von %2 nach %3.</translation>
    </message>
    <message>
        <source>The GM changes %1: %2.</source>
        <translation>Der Spielleiter ändert %1: %2.</translation>
    </message>
    <message>
        <source>The GM gives you %1.</source>
        <translation>Der Spielleiter gibt dir %1.</translation>
    </message>
    <message>
        <source>%1 of RV %2</source>
        <translation>%1 mit RW %2</translation>
    </message>
    <message numerus="yes">
        <source>The GM sets your commander&apos;s range to %n hexes.</source>
        <translation>
            <numerusform>Der Spielleiter setzt die Reichweite deines Feldherrn auf %n Feld.</numerusform>
            <numerusform>Der Spielleiter setzt die Reichweite deines Feldherrn auf %n Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the GM&apos;s change, your commander is at %1.</source>
        <translation>Nach der Änderung des Spielleiters ist dein Feldherr in %1.</translation>
    </message>
    <message>
        <source>After the GM&apos;s change, the diplomat is at %1.</source>
        <translation>Nach der Änderung des Spielleiters ist der Diplomat in %1.</translation>
    </message>
    <message>
        <source>Fight battle %1 at %2: %3.</source>
        <translation>Schlage Schlacht %1 bei %2: %3.</translation>
    </message>
    <message>
        <source>%1 fights battle %2 for you.</source>
        <translation>%1 schlägt Schlacht %2 für dich.</translation>
    </message>
    <message>
        <source>Its sheet is at the end of this report.</source>
        <translation>Ihr Bogen steht am Ende dieses Berichts.</translation>
    </message>
    <message>
        <source>Until the result is in, you may neither direct nor advise on the map. You may delegate armies; other orders are kept until then.</source>
        <translation>Bis das Ergebnis vorliegt, darfst du auf der Karte weder befehlen noch beraten. Du darfst Armeen delegieren; andere Befehle werden bis dahin aufbewahrt.</translation>
    </message>
    <message>
        <source>Standing still unless you give an order: %1.</source>
        <translation>Ohne Befehl bleiben stehen: %1.</translation>
    </message>
    <message>
        <source>Marching on unless you give an order: %1.</source>
        <translation>Ohne Befehl marschieren weiter: %1.</translation>
    </message>
    <message>
        <source>Too far from your commander to take an order: %1.</source>
        <translation>Für einen Befehl zu weit von deinem Feldherrn entfernt: %1.</translation>
    </message>
    <message>
        <source>Yours to order while an ally is fighting: %1.</source>
        <translation>Unter deinem Befehl, solange ein Verbündeter kämpft: %1.</translation>
    </message>
    <message>
        <source>Recruit at %1, for %2.</source>
        <translation>Rekrutiere in %1, für %2.</translation>
    </message>
    <message>
        <source>%1 cannot recruit, since the cap on forces leaves no room.</source>
        <translation>%1 kann nicht rekrutieren, da die Obergrenze der Streitkräfte keinen Platz lässt.</translation>
    </message>
    <message>
        <source>What you must do</source>
        <translation>Was du tun musst</translation>
    </message>
    <message>
        <source>Send the GM your orders for turn %1.</source>
        <translation>Schicke dem Spielleiter deine Befehle für Runde %1.</translation>
    </message>
    <message>
        <source>Send the GM your orders for turn %1 by %2.</source>
        <translation>Schicke dem Spielleiter deine Befehle für Runde %1 bis %2.</translation>
    </message>
    <message>
        <source>Give your orders</source>
        <translation>Befehle geben</translation>
    </message>
    <message>
        <source>You have no army and no settlement left, and so no orders to give.</source>
        <translation>Du hast keine Armee und keine Siedlung mehr und daher keine Befehle zu geben.</translation>
    </message>
    <message>
        <source>If the GM plays on:</source>
        <translation>Falls der Spielleiter weiterspielt:</translation>
    </message>
    <message>
        <source>The GM&apos;s address is %1</source>
        <translation>Die Adresse des Spielleiters ist %1</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>Bei %1</translation>
    </message>
    <message>
        <source>%1 falls to %2</source>
        <translation>%1 fällt an %2</translation>
    </message>
    <message>
        <source>The town at %1 has opened its gates to %2. It is worth %3 RV.</source>
        <translation>Die Stadt in %1 hat ihre Tore für %2 geöffnet. Sie ist %3 RW wert.</translation>
    </message>
    <message>
        <source>The fortification at %1 has yielded to the siege of %2. It is worth %3 RV.</source>
        <translation>Die Festung in %1 ist der Belagerung durch %2 erlegen. Sie ist %3 RW wert.</translation>
    </message>
    <message>
        <source>The forces of %1 have driven those of %2 from the field at %3 (battle %4).</source>
        <translation>Bei %3 wurde das Feld für %1 gewonnen und gegen %2 behauptet (Schlacht %4).</translation>
    </message>
    <message>
        <source>The day at %3 went to the forces of %1, and those of %2 gave way (battle %4).</source>
        <translation>Der Tag bei %3 endete mit einem Sieg für %1 und einer Niederlage für %2 (Schlacht %4).</translation>
    </message>
    <message>
        <source>The forces of %2 met those of %1 at %3, and were beaten (battle %4).</source>
        <translation>Das Treffen bei %3 ging für %2 verloren; der Sieg fiel an %1 (Schlacht %4).</translation>
    </message>
    <message>
        <source>%1: victory for %2</source>
        <translation>%1: Sieg für %2</translation>
    </message>
    <message>
        <source>%1: a battle without a victor</source>
        <translation>%1: eine Schlacht ohne Sieger</translation>
    </message>
    <message>
        <source>%1: the armies part without a fight</source>
        <translation>%1: Die Heere trennen sich kampflos</translation>
    </message>
    <message>
        <source>The war is won by %1</source>
        <translation>Der Sieg im Krieg geht an %1</translation>
    </message>
    <message>
        <source>The war begins</source>
        <translation>Der Krieg beginnt</translation>
    </message>
    <message>
        <source>%1: the armies meet</source>
        <translation>%1: Die Heere treffen aufeinander</translation>
    </message>
    <message>
        <source>Battle %1 at %2 is still to be fought: %3.</source>
        <translation>Schlacht %1 bei %2 steht noch aus: %3.</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Bekanntmachungen</translation>
    </message>
    <message>
        <source>Orders for turn %1 are due by %2.</source>
        <translation>Die Befehle für Runde %1 sind fällig bis %2.</translation>
    </message>
    <message>
        <source>All quiet on every front</source>
        <translation>Ruhe an allen Fronten</translation>
    </message>
    <message>
        <source>Correction: the result first given for battle %1 no longer stands.</source>
        <translation>Berichtigung: Das zuerst genannte Ergebnis der Schlacht %1 gilt nicht mehr.</translation>
    </message>
    <message>
        <source>%1 at %2, with a move of %3; %4.</source>
        <translation>%1 in %2, mit Bewegung %3; %4.</translation>
    </message>
    <message>
        <source>%1 may order it while you fight.</source>
        <translation>%1 darf sie befehligen, solange du kämpfst.</translation>
    </message>
    <message>
        <source>He is on an errand to %1.</source>
        <translation>Er ist als Gesandter unterwegs zu %1.</translation>
    </message>
    <message>
        <source>What you have</source>
        <translation>Was du hast</translation>
    </message>
    <message>
        <source>Its levy waits for the battle there. It is raised at once if that battle is declined, and is lost if it is fought.</source>
        <translation>Ihre Aushebung wartet auf die Schlacht dort. Weicht eine Seite aus, findet sie sofort statt; wird gekämpft, entfällt sie.</translation>
    </message>
    <message>
        <source>It recruits now.</source>
        <translation>Sie rekrutiert jetzt.</translation>
    </message>
    <message>
        <source>It recruits next winter.</source>
        <translation>Sie rekrutiert im nächsten Winter.</translation>
    </message>
    <message>
        <source>Your settlements</source>
        <translation>Deine Siedlungen</translation>
    </message>
    <message>
        <source>It feeds %1.</source>
        <translation>Sie ernährt %1.</translation>
    </message>
    <message>
        <source>Your armies have %1 of the %2 AP that a player may have.</source>
        <translation>Deine Armeen haben %1 der %2 AP, die ein Spieler haben darf.</translation>
    </message>
    <message>
        <source>You may replace %1 × %2.</source>
        <translation>Du darfst %1 × %2 ersetzen.</translation>
    </message>
    <message>
        <source>Loot adds %1 to your next levies.</source>
        <translation>Beute erhöht deine nächsten Aushebungen um %1.</translation>
    </message>
    <message>
        <source>Without an order it raises nothing.</source>
        <translation>Ohne Befehl wird dort nichts ausgehoben.</translation>
    </message>
    <message>
        <source>Without an order it repeats its last levy: %1.</source>
        <translation>Ohne Befehl wird die letzte Aushebung wiederholt: %1.</translation>
    </message>
    <message>
        <source>Your allies&apos; prisoners</source>
        <translation>Gefangene deiner Verbündeten</translation>
    </message>
    <message>
        <source>Older sightings</source>
        <translation>Ältere Sichtungen</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Belagerungen</translation>
    </message>
    <message>
        <source>Your side is besieging %1, held by %2.</source>
        <translation>Deine Seite belagert %1, gehalten von %2.</translation>
    </message>
    <message>
        <source>%1, held by %2, is besieged by %3.</source>
        <translation>%1, gehalten von %2, wird von %3 belagert.</translation>
    </message>
    <message numerus="yes">
        <source>It has held out for %n turns, so the next roll has %1.</source>
        <translation>
            <numerusform>Die Festung hält seit %n Runde stand, der nächste Wurf hat also %1.</numerusform>
            <numerusform>Die Festung hält seit %n Runden stand, der nächste Wurf hat also %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Anderswo</translation>
    </message>
    <message>
        <source>What you know</source>
        <translation>Was du weißt</translation>
    </message>
    <message>
        <source>The sides hold, in RV: %1.</source>
        <translation>Die Seiten halten, in RW: %1.</translation>
    </message>
    <message>
        <source>Enemies in battle</source>
        <translation>Feinde in der Schlacht</translation>
    </message>
    <message>
        <source>%1 gives it orders while you are fighting.</source>
        <translation>%1 befehligt sie, während du kämpfst.</translation>
    </message>
    <message>
        <source>No levy is due here this turn.</source>
        <translation>Hier ist in dieser Runde keine Aushebung fällig.</translation>
    </message>
    <message>
        <source>Enemies seen nearby may stop this levy.</source>
        <translation>In der Nähe gesichtete Feinde können diese Aushebung verhindern.</translation>
    </message>
    <message>
        <source>Map. The arrow keys move over it, and Enter taps a hex.</source>
        <translation>Karte. Die Pfeiltasten bewegen dich darüber, die Eingabetaste tippt auf ein Feld.</translation>
    </message>
    <message>
        <source>Gold then shows how far it gets this turn.</source>
        <translation>Gold zeigt dann, wie weit er in dieser Runde kommt.</translation>
    </message>
    <message>
        <source>Your command range ends at the dashes, and next turn at the dots.</source>
        <translation>Deine Befehlsreichweite endet an den Strichen, in der nächsten Runde an den Punkten.</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>%1 auswählen</translation>
    </message>
    <message>
        <source>Send %1 here</source>
        <translation>%1 hierher schicken</translation>
    </message>
    <message>
        <source>Go into %1</source>
        <translation>Hinein in %1</translation>
    </message>
    <message>
        <source>No, go to %1</source>
        <translation>Nein, nach %1</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 begleiten</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Tap a hex to march there.</source>
        <translation>Tippe auf ein Feld, um dorthin zu marschieren.</translation>
    </message>
    <message>
        <source>Tap a hex to ride to, or an army to join.</source>
        <translation>Tippe auf ein Ziel oder auf eine Armee, die er begleiten soll.</translation>
    </message>
    <message>
        <source>Tap a hex to go to, or a neutral&apos;s home to send an envoy.</source>
        <translation>Tippe auf ein Ziel oder zum Verhandeln auf die Heimat eines Neutralen.</translation>
    </message>
    <message>
        <source>Via…</source>
        <translation>Über…</translation>
    </message>
    <message>
        <source>Then on to…</source>
        <translation>Weiter nach…</translation>
    </message>
    <message>
        <source>Now tap a hex to pass through.</source>
        <translation>Tippe nun auf ein Feld, über das es gehen soll.</translation>
    </message>
    <message>
        <source>Now tap the hex to go on to.</source>
        <translation>Tippe nun auf das nächste Ziel.</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Teilen…</translation>
    </message>
    <message>
        <source>Give men…</source>
        <translation>Truppen abgeben…</translation>
    </message>
    <message>
        <source>Ride to an army…</source>
        <translation>Zu einer Armee reiten…</translation>
    </message>
    <message>
        <source>Free prisoners…</source>
        <translation>Gefangene freilassen…</translation>
    </message>
    <message>
        <source>Envoy to…</source>
        <translation>Verhandeln mit…</translation>
    </message>
    <message>
        <source>For an ally…</source>
        <translation>Für Verbündete…</translation>
    </message>
    <message>
        <source>Which army?</source>
        <translation>Welche Armee?</translation>
    </message>
    <message>
        <source>Which neutral is he to win over?</source>
        <translation>Welchen Neutralen soll er gewinnen?</translation>
    </message>
    <message>
        <source>Whom is the neutral to serve?</source>
        <translation>Wem soll der Neutrale dienen?</translation>
    </message>
    <message>
        <source>Whose men are to go free?</source>
        <translation>Wessen Leute sollen freikommen?</translation>
    </message>
    <message>
        <source>Who is to give it orders while you are fighting?</source>
        <translation>Wer soll hier befehlen, während du kämpfst?</translation>
    </message>
    <message>
        <source>Who is to fight this battle for you?</source>
        <translation>Wer soll diese Schlacht für dich schlagen?</translation>
    </message>
    <message>
        <source>The nearest ally</source>
        <translation>Der nächste Verbündete</translation>
    </message>
    <message>
        <source>I will, after all</source>
        <translation>Doch ich selbst</translation>
    </message>
    <message>
        <source>this turn</source>
        <translation>in dieser Runde</translation>
    </message>
    <message>
        <source>in %1 turns</source>
        <translation>in %1 Runden</translation>
    </message>
    <message>
        <source>Stays in %1.</source>
        <translation>Bleibt in %1.</translation>
    </message>
    <message>
        <source>Reaches %1 this turn.</source>
        <translation>Erreicht %1 in dieser Runde.</translation>
    </message>
    <message>
        <source>Reaches %1 in %2 turns, and %3 in this one.</source>
        <translation>Erreicht %1 in %2 Runden, in dieser %3.</translation>
    </message>
    <message>
        <source>Travels with %1.</source>
        <translation>Reist mit %1.</translation>
    </message>
    <message>
        <source>Envoy to %1.</source>
        <translation>Verhandelt mit %1.</translation>
    </message>
    <message>
        <source>He leaves %1 and rides alone.</source>
        <translation>Er verlässt %1 und reitet allein.</translation>
    </message>
    <message>
        <source>In %1 it will be out of command range, and take no orders until your commander comes nearer.</source>
        <translation>In %1 ist sie außer Befehlsreichweite und nimmt keine Befehle an, bis dein Feldherr näher kommt.</translation>
    </message>
    <message>
        <source>%1 has food for %2 AP, and %3 AP would draw on it: men may starve.</source>
        <translation>%1 ernährt %2 AP, und %3 AP würden davon zehren: Es droht Hunger.</translation>
    </message>
    <message>
        <source>Its march ends at %1, if that is still open.</source>
        <translation>Ihr Marsch endet bei %1, falls diese noch offen ist.</translation>
    </message>
    <message>
        <source>You are fighting a battle. A deputy or a stand-in counts at once; your other orders are kept until the result is in, and then replace your deputy&apos;s.</source>
        <translation>Du schlägst eine Schlacht. Ein Vertreter oder Ersatzspieler gilt sofort; deine übrigen Befehle warten auf das Ergebnis und ersetzen dann die deines Vertreters.</translation>
    </message>
    <message>
        <source>Detachment</source>
        <translation>Abteilung</translation>
    </message>
    <message>
        <source>Split off %1 AP</source>
        <translation>%1 AP abteilen</translation>
    </message>
    <message>
        <source>Give %1 AP to %2</source>
        <translation>%1 AP an %2 abgeben</translation>
    </message>
    <message>
        <source>Start the name with a letter, and use only letters, digits, spaces, hyphens and apostrophes.</source>
        <translation>Beginne den Namen mit einem Buchstaben und verwende nur Buchstaben, Ziffern, Leerzeichen, Bindestriche und Apostrophe.</translation>
    </message>
    <message>
        <source>The name “%1” is taken. Choose another.</source>
        <translation>Der Name „%1“ ist vergeben. Wähle einen anderen.</translation>
    </message>
    <message>
        <source>Without an order, it repeats its last levy: %1.</source>
        <translation>Ohne Befehl wird die letzte Aushebung wiederholt: %1.</translation>
    </message>
    <message>
        <source>Without an order, it raises nothing.</source>
        <translation>Ohne Befehl wird nichts ausgehoben.</translation>
    </message>
    <message>
        <source>%1 of %2 AP spent</source>
        <translation>%1 von %2 AP ausgegeben</translation>
    </message>
    <message>
        <source>As a new army</source>
        <translation>Als neue Armee</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>Men to fill up its units:</source>
        <translation>Männer zum Auffüllen ihrer Einheiten:</translation>
    </message>
    <message>
        <source>To fill up a unit with men, choose its army above.</source>
        <translation>Um eine Einheit aufzufüllen, wähle oben ihre Armee.</translation>
    </message>
    <message>
        <source>%1 cannot raise that many. Take something else out first.</source>
        <translation>So viele kann %1 nicht ausheben. Nimm erst etwas anderes heraus.</translation>
    </message>
    <message>
        <source>Your message to the GM</source>
        <translation>Deine Nachricht an den Spielleiter</translation>
    </message>
    <message>
        <source>No new orders yet. Send this as it is, and everything carries on.</source>
        <translation>Noch keine neuen Befehle. Schickst du das so ab, geht alles weiter wie bisher.</translation>
    </message>
    <message>
        <source>Everything else carries on as before.</source>
        <translation>Alles andere geht weiter wie bisher.</translation>
    </message>
    <message>
        <source>Takes back what you have sent for it this turn.</source>
        <translation>Nimmt zurück, was du in dieser Runde dafür geschickt hast.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>One stand less</source>
        <translation>Eine Base weniger</translation>
    </message>
    <message>
        <source>Remove the last waypoint</source>
        <translation>Letzten Wegpunkt entfernen</translation>
    </message>
    <message>
        <source>This report has changed, and some of your orders no longer fit it. Check what is left.</source>
        <translation>Dieser Bericht hat sich geändert, und einige deiner Befehle passen nicht mehr dazu. Prüfe die übrigen.</translation>
    </message>
    <message>
        <source>Your letter</source>
        <translation>Dein Brief</translation>
    </message>
    <message>
        <source>A letter to</source>
        <translation>Ein Brief an</translation>
    </message>
    <message>
        <source>It goes with your orders. The GM can read it.</source>
        <translation>Er geht mit deinen Befehlen. Der Spielleiter kann ihn lesen.</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Senden…</translation>
    </message>
    <message>
        <source>Send by mail</source>
        <translation>Per E-Mail</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>This browser will not copy. The text below is selected: copy it yourself.</source>
        <translation>Dieser Browser kopiert nicht. Der Text unten ist markiert: Kopiere ihn selbst.</translation>
    </message>
    <message>
        <source>The text that is sent</source>
        <translation>Der Text, der gesendet wird</translation>
    </message>
    <message>
        <source>Nothing reaches the GM until you send it.</source>
        <translation>Der Spielleiter erhält nichts, bevor du es abschickst.</translation>
    </message>
    <message>
        <source>These orders count once the GM has your message.</source>
        <translation>Diese Befehle gelten, sobald der Spielleiter deine Nachricht hat.</translation>
    </message>
    <message>
        <source>You have made changes since you sent your orders. Send them again.</source>
        <translation>Du hast seit dem Abschicken etwas geändert. Schicke deine Befehle noch einmal.</translation>
    </message>
    <message>
        <source>This browser forgets your plan when the page is closed.</source>
        <translation>Dieser Browser vergisst deinen Plan, wenn die Seite geschlossen wird.</translation>
    </message>
    <message>
        <source>The order pad cannot run in this preview. Save this file and open it in a web browser, or write your orders in a message to the GM.</source>
        <translation>Der Befehlsblock läuft in dieser Vorschau nicht. Speichere diese Datei und öffne sie in einem Browser, oder schreibe deine Befehle in eine Nachricht an den Spielleiter.</translation>
    </message>
    <message>
        <source>The GM is the game master. AP are army points, the measure of an army&apos;s strength.</source>
        <translation>Der Spielleiter heißt kurz SL. AP sind Armeepunkte, das Maß für die Stärke einer Armee.</translation>
    </message>
    <message>
        <source>RV is a settlement&apos;s recruitment value, which also counts for victory.</source>
        <translation>RW ist der Rekrutierungswert einer Siedlung, der auch für den Sieg zählt.</translation>
    </message>
    <message>
        <source>RV is a settlement&apos;s value, which counts for victory.</source>
        <translation>RW ist der Wert einer Siedlung, der für den Sieg zählt.</translation>
    </message>
    <message numerus="yes">
        <source>%n battles fought.</source>
        <translation>
            <numerusform>%n Schlacht geschlagen.</numerusform>
            <numerusform>%n Schlachten geschlagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settlements taken.</source>
        <translation>
            <numerusform>%n Siedlung eingenommen.</numerusform>
            <numerusform>%n Siedlungen eingenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken: %1.</source>
        <translation>Eingenommen: %1.</translation>
    </message>
    <message>
        <source>From the players&apos; guide</source>
        <translation>Aus dem Leitfaden für Spieler</translation>
    </message>
    <message>
        <source>The casualty dice of battle %1</source>
        <translation>Die Verlustwürfe der Schlacht %1</translation>
    </message>
    <message>
        <source>Each lost stand rolls for the men that it stood for. No unit loses more than it has left.</source>
        <translation>Jede verlorene Base würfelt für die Männer, für die sie stand. Keine Einheit verliert mehr, als sie noch hat.</translation>
    </message>
    <message>
        <source>Battle %1 at %2</source>
        <translation>Schlacht %1 bei %2</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Getötet</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Gefangen</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Übrig</translation>
    </message>
    <message>
        <source>It marches from %1 to %2.</source>
        <translation>Sie marschiert von %1 nach %2.</translation>
    </message>
    <message>
        <source>It marches from %1 to %2, on the way to %3.</source>
        <translation>Sie marschiert von %1 nach %2, auf dem Weg nach %3.</translation>
    </message>
    <message numerus="yes">
        <source>Its scouts report %n forces.</source>
        <translation>
            <numerusform>Ihre Späher melden %n Streitmacht.</numerusform>
            <numerusform>Ihre Späher melden %n Streitmächte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its scouts see no enemy.</source>
        <translation>Ihre Späher sehen keinen Feind.</translation>
    </message>
    <message>
        <source>You lose it to %1.</source>
        <translation>Du verlierst sie an %1.</translation>
    </message>
    <message>
        <source>Your armies</source>
        <translation>Deine Armeen</translation>
    </message>
    <message>
        <source>Other matters</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>Your allies</source>
        <translation>Deine Verbündeten</translation>
    </message>
    <message>
        <source>Your allies&apos; routine moves</source>
        <translation>Alltägliche Züge deiner Verbündeten</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Zusammenstöße</translation>
    </message>
    <message>
        <source>Your allies&apos; encounters</source>
        <translation>Zusammenstöße deiner Verbündeten</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschehen ist</translation>
    </message>
    <message>
        <source>Nothing has happened to you since your last report.</source>
        <translation>Seit deinem letzten Bericht ist dir nichts widerfahren.</translation>
    </message>
    <message>
        <source>To everybody</source>
        <translation>An alle</translation>
    </message>
    <message>
        <source>To you alone</source>
        <translation>Nur an dich</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 an %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Von %1</translation>
    </message>
    <message>
        <source>What the GM says</source>
        <translation>Was der Spielleiter sagt</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Briefe</translation>
    </message>
    <message>
        <source>words for the next report of whoever it concerns</source>
        <translation>Worte für den nächsten Bericht der Betroffenen</translation>
    </message>
    <message>
        <source>tell these players instead</source>
        <translation>stattdessen diesen Spielern mitteilen</translation>
    </message>
    <message>
        <source>tell everybody, in the news</source>
        <translation>allen mitteilen, in den Neuigkeiten</translation>
    </message>
    <message>
        <source>The mail has no text in it. Ask for the orders as text, not as a picture or document.</source>
        <translation>Die E-Mail enthält keinen Text. Bitte um die Befehle als Text, nicht als Bild oder Dokument.</translation>
    </message>
    <message>
        <source>The scenario %1 does not fit the rules %2. %3</source>
        <translation>Das Szenario %1 passt nicht zu den Regeln %2. %3</translation>
    </message>
    <message>
        <source>the new player&apos;s address; the old one&apos;s name is forgotten</source>
        <translation>die Adresse des neuen Spielers; der Name des alten wird vergessen</translation>
    </message>
    <message>
        <source>“biggame --help” lists them all.</source>
        <translation>„biggame --help“ listet alle auf.</translation>
    </message>
    <message>
        <source>The table “%1” belongs to a rule that this rule set switches off.</source>
        <translation>Die Tabelle „%1“ gehört zu einer Regel, die dieses Regelwerk abschaltet.</translation>
    </message>
    <message>
        <source>one look-up in a rule table</source>
        <translation>einmal in einer Regeltabelle nachschlagen</translation>
    </message>
    <message>
        <source>every rule table in use, with its rows and modifiers</source>
        <translation>jede verwendete Regeltabelle, mit Zeilen und Modifikatoren</translation>
    </message>
    <message>
        <source>print a whole rule set: a bundled one, a file&apos;s or a campaign&apos;s</source>
        <translation>ein ganzes Regelwerk ausgeben: ein mitgeliefertes, das einer Datei oder das einer Kampagne</translation>
    </message>
    <message>
        <source>in the first turn, put each commander who is alone with his largest army</source>
        <translation>in der ersten Runde jeden Feldherrn, der allein ist, zu seiner größten Armee stellen</translation>
    </message>
    <message>
        <source>replace the campaign&apos;s rules; a rule switched off takes its orders, sightings or diplomats along</source>
        <translation>die Regeln der Kampagne ersetzen; mit einer abgeschalteten Regel entfallen ihre Befehle, Sichtungen oder Diplomaten</translation>
    </message>
    <message>
        <source>For %1 alone:</source>
        <translation>Nur für %1:</translation>
    </message>
    <message>
        <source>For everybody, in the news:</source>
        <translation>Für alle, in den Neuigkeiten:</translation>
    </message>
    <message>
        <source>The next packs hold no words of yours.</source>
        <translation>Die nächsten Pakete enthalten keine Worte von dir.</translation>
    </message>
    <message>
        <source>Turn %1 has no deadline.</source>
        <translation>Runde %1 hat keine Frist.</translation>
    </message>
    <message>
        <source>That time has passed already.</source>
        <translation>Dieser Zeitpunkt ist schon vorbei.</translation>
    </message>
    <message>
        <source>Nobody has written a letter yet.</source>
        <translation>Noch hat niemand einen Brief geschrieben.</translation>
    </message>
    <message>
        <source>The app has rolled no dice yet.</source>
        <translation>Die App hat noch nicht gewürfelt.</translation>
    </message>
    <message>
        <source>&amp;Words to the players…</source>
        <translation>&amp;Worte an die Spieler…</translation>
    </message>
    <message>
        <source>The GM&apos;s voice</source>
        <translation>Die Stimme des Spielleiters</translation>
    </message>
    <message>
        <source>add a story to the news, or a private note to a player&apos;s next pack; without a text, list them</source>
        <translation>den Neuigkeiten eine Geschichte oder dem nächsten Paket eines Spielers eine persönliche Nachricht hinzufügen; ohne Text werden sie aufgelistet</translation>
    </message>
    <message>
        <source>your words, or - for standard input</source>
        <translation>deine Worte, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>for these players alone</source>
        <translation>nur für diese Spieler</translation>
    </message>
    <message>
        <source>for everybody</source>
        <translation>für alle</translation>
    </message>
    <message>
        <source>in place of what you wrote for this pack; an empty text removes that</source>
        <translation>anstelle dessen, was du für dieses Paket geschrieben hast; ein leerer Text entfernt es</translation>
    </message>
    <message>
        <source>the words of the news, or of a player&apos;s report, without writing a pack</source>
        <translation>der Text der Neuigkeiten oder des Berichts eines Spielers, ohne ein Paket zu schreiben</translation>
    </message>
    <message>
        <source>that player&apos;s report</source>
        <translation>der Bericht dieses Spielers</translation>
    </message>
    <message>
        <source>set when this turn&apos;s orders are due, and get a reminder for those who are late</source>
        <translation>die Frist für die Befehle dieser Runde setzen und eine Erinnerung für die Säumigen erhalten</translation>
    </message>
    <message>
        <source>a date and time, or none</source>
        <translation>Datum und Uhrzeit, oder none</translation>
    </message>
    <message>
        <source>your e-mail address, to which the order pad writes</source>
        <translation>deine E-Mail-Adresse, an die der Befehlsblock schreibt</translation>
    </message>
    <message>
        <source>Deadline and re&amp;minder…</source>
        <translation>Fr&amp;ist und Erinnerung…</translation>
    </message>
    <message>
        <source>the letters that players have written to you and to each other</source>
        <translation>die Briefe, die die Spieler dir und einander geschrieben haben</translation>
    </message>
    <message>
        <source>only those from and to that player</source>
        <translation>nur die von und an diesen Spieler</translation>
    </message>
    <message>
        <source>L&amp;etters…</source>
        <translation>P&amp;ost der Spieler…</translation>
    </message>
    <message>
        <source>all the app&apos;s dice against chance, or one player&apos;s own rolls</source>
        <translation>alle Würfel der App im Vergleich zum Zufall, oder die eigenen Würfe eines Spielers</translation>
    </message>
    <message>
        <source>the rolls that this player may be shown</source>
        <translation>die Würfe, die dieser Spieler sehen darf</translation>
    </message>
    <message>
        <source>Dice and &amp;fairness…</source>
        <translation>Würfel &amp;und Fairness…</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls of a D%1 averaged %2; fair dice average %3.</source>
        <translation>
            <numerusform>%n Wurf mit einem W%1 ergab %2; faire Würfel ergeben im Mittel %3.</numerusform>
            <numerusform>%n Würfe mit einem W%1 ergaben im Mittel %2; faire Würfel ergeben %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few to judge by.</source>
        <translation>Das sind zu wenige für ein Urteil.</translation>
    </message>
    <message>
        <source>Fair dice come out so uneven in fewer than 1 campaign in 100.</source>
        <translation>Faire Würfel fallen in weniger als 1 von 100 Kampagnen so ungleich.</translation>
    </message>
    <message>
        <source>Fair dice come out at least so uneven in %1 campaigns out of 100.</source>
        <translation>Faire Würfel fallen in %1 von 100 Kampagnen mindestens so ungleich.</translation>
    </message>
    <message>
        <source>No dice have been rolled in the open yet.</source>
        <translation>Es wurde noch nicht offen gewürfelt.</translation>
    </message>
    <message>
        <source>Give the words that they are to be told.</source>
        <translation>Gib an, was ihnen mitgeteilt werden soll.</translation>
    </message>
    <message>
        <source>%1: I have no orders from you for turn %2 yet.</source>
        <translation>%1: Ich habe von dir noch keine Befehle für Runde %2.</translation>
    </message>
    <message>
        <source>They were due by %1.</source>
        <translation>Sie waren fällig bis %1.</translation>
    </message>
    <message>
        <source>They are due by %1.</source>
        <translation>Sie sind fällig bis %1.</translation>
    </message>
    <message>
        <source>Please send them to %1.</source>
        <translation>Bitte schicke sie an %1.</translation>
    </message>
    <message>
        <source>Without any, your armies only go on with their marches.</source>
        <translation>Ohne Befehle setzen deine Armeen nur ihre Märsche fort.</translation>
    </message>
    <message>
        <source>Turn %1, from %2 to %3</source>
        <translation>Runde %1, von %2 an %3</translation>
    </message>
    <message>
        <source>A single being, such as a hero, is unharmed by a loss of less than half.</source>
        <translation>Ein Einzelwesen, etwa ein Held, bleibt bei einem Verlust unter der Hälfte unversehrt.</translation>
    </message>
    <message>
        <source>Its unit had no more men to lose.</source>
        <translation>Ihre Einheit hatte keine Männer mehr zu verlieren.</translation>
    </message>
    <message>
        <source>A single being, such as a hero, cannot be divided: a loss of half or more takes it whole.</source>
        <translation>Ein Einzelwesen, etwa ein Held, ist unteilbar: Ein Verlust ab der Hälfte trifft es ganz.</translation>
    </message>
    <message>
        <source>words to the players</source>
        <translation>Worte an die Spieler</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>The line is what chance expects. With fair dice, 19 bars in 20 end inside the grey band.</source>
        <translation>Die Linie ist der Erwartungswert. Bei fairen Würfeln enden 19 von 20 Balken im grauen Band.</translation>
    </message>
    <message>
        <source>Every player, since this campaign has no fog.</source>
        <translation>Jeder Spieler, da diese Kampagne keinen Nebel hat.</translation>
    </message>
    <message>
        <source>%1 will see the army as it is.</source>
        <translation>Die Armee ist, wie sie ist, sichtbar für %1.</translation>
    </message>
    <message>
        <source>Every player&apos;s map shows a neutral&apos;s name and home, but not its men.</source>
        <translation>Die Karte jedes Spielers zeigt Namen und Heimat eines Neutralen, aber nicht seine Männer.</translation>
    </message>
    <message>
        <source>So will its enemies in the battle.</source>
        <translation>Auch ihre Gegner in der Schlacht sehen sie.</translation>
    </message>
    <message>
        <source>Every player sees a settlement&apos;s name, kind, value and owner.</source>
        <translation>Jeder Spieler sieht Namen, Art, Wert und Besitzer einer Siedlung.</translation>
    </message>
    <message>
        <source>Every player sees the name and colour. %1 will see the commander and the diplomat.</source>
        <translation>Jeder Spieler sieht Namen und Farbe. Feldherr und Diplomat sind sichtbar für %1.</translation>
    </message>
    <message>
        <source>%1 will see it, and cannot tell it from a report of scouts.</source>
        <translation>Sichtbar für %1, und von einer Meldung der Späher nicht zu unterscheiden.</translation>
    </message>
    <message>
        <source>%1 will be told, and nobody else.</source>
        <translation>Mitgeteilt wird es nur: %1.</translation>
    </message>
    <message>
        <source>The news tells every player who stands in.</source>
        <translation>Die Neuigkeiten nennen jedem Spieler den Vertreter.</translation>
    </message>
    <message>
        <source>the cap leaves it %1 (X2)</source>
        <translation>die Obergrenze lässt ihr %1 (X2)</translation>
    </message>
    <message>
        <source>the cap may cut it short (X2)</source>
        <translation>die Obergrenze kann sie kürzen (X2)</translation>
    </message>
    <message>
        <source>The cap leaves %1 for all settlements together, and %2 are ordered. (X2)</source>
        <translation>Die Obergrenze lässt %1 für alle Siedlungen zusammen, und %2 sind befohlen. (X2)</translation>
    </message>
    <message>
        <source>Who sees it:</source>
        <translation>Wer es sieht:</translation>
    </message>
    <message>
        <source>if you like: words for the next report</source>
        <translation>wenn du magst: Worte für den nächsten Bericht</translation>
    </message>
    <message>
        <source>Words for the next report</source>
        <translation>Worte für den nächsten Bericht</translation>
    </message>
    <message>
        <source>Who is told</source>
        <translation>Wer es erfährt</translation>
    </message>
    <message>
        <source>everybody, in the news</source>
        <translation>alle, in den Neuigkeiten</translation>
    </message>
    <message>
        <source>(choose)</source>
        <translation>(wählen)</translation>
    </message>
    <message>
        <source>Tell:</source>
        <translation>Mitteilen an:</translation>
    </message>
    <message>
        <source>Every player has the whole map, with its regions.</source>
        <translation>Jeder Spieler hat die ganze Karte mit ihren Regionen.</translation>
    </message>
    <message>
        <source>Every player is told, and must write the new numbers in orders.</source>
        <translation>Jeder Spieler erfährt es und muss in Befehlen die neuen Nummern schreiben.</translation>
    </message>
    <message>
        <source>Rule sets (*.toml *.toml.txt);;All files (*)</source>
        <translation>Regelwerke (*.toml *.toml.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>If you apply these rules, this happens at once:</source>
        <translation>Wenn du diese Regeln anwendest, geschieht sofort Folgendes:</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>This counts only with “%1”.</source>
        <translation>Das gilt nur mit „%1“.</translation>
    </message>
    <message>
        <source>Every player sees the name and the side. Only allies see the commander.</source>
        <translation>Jeder Spieler sieht Namen und Seite. Den Feldherrn sehen nur Verbündete.</translation>
    </message>
    <message>
        <source>Every player sees a side&apos;s name and bonus. Only its own players see the diplomat.</source>
        <translation>Jeder Spieler sieht Namen und Bonus einer Seite. Den Diplomaten sehen nur ihre eigenen Spieler.</translation>
    </message>
    <message>
        <source>Orders are due by %1.</source>
        <translation>Die Befehle sind fällig bis %1.</translation>
    </message>
    <message>
        <source>Letters to you: %1</source>
        <translation>Briefe an dich: %1</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Deine Worte</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Frist</translation>
    </message>
    <message>
        <source>Deadline and reminder</source>
        <translation>Frist und Erinnerung</translation>
    </message>
    <message>
        <source>&amp;Orders for turn %1 are due by:</source>
        <translation>&amp;Befehle für Runde %1 sind fällig bis:</translation>
    </message>
    <message>
        <source>Your &amp;e-mail:</source>
        <translation>Deine &amp;E-Mail:</translation>
    </message>
    <message>
        <source>where the order pad sends its mail</source>
        <translation>wohin der Befehlsblock seine Mail schickt</translation>
    </message>
    <message>
        <source>Every player&apos;s pack shows both. The app refuses no late orders: that is up to you.</source>
        <translation>Beides steht im Paket jedes Spielers. Die App lehnt verspätete Befehle nicht ab: Das liegt bei dir.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Erinnerung</translation>
    </message>
    <message>
        <source>Copy the &amp;reminder</source>
        <translation>E&amp;rinnerung kopieren</translation>
    </message>
    <message>
        <source>The reminder is copied. It names nobody, so it can go into the club&apos;s chat.</source>
        <translation>Die Erinnerung ist kopiert. Sie nennt niemanden und kann darum in den Vereinschat.</translation>
    </message>
    <message>
        <source>Copy their a&amp;ddresses</source>
        <translation>Ihre A&amp;dressen kopieren</translation>
    </message>
    <message>
        <source>Their addresses are copied. Put them under Bcc.</source>
        <translation>Ihre Adressen sind kopiert. Setze sie in Bcc.</translation>
    </message>
    <message>
        <source>Dice and fairness</source>
        <translation>Würfel und Fairness</translation>
    </message>
    <message>
        <source>all the app&apos;s dice</source>
        <translation>alle Würfel der App</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Würfe</translation>
    </message>
    <message>
        <source>&amp;Whose:</source>
        <translation>&amp;Wessen:</translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>You may show this screen to %1. Scouting rolls stay secret.</source>
        <translation>Diesen Bildschirm darfst du %1 zeigen. Würfe fürs Spähen bleiben geheim.</translation>
    </message>
    <message>
        <source>These totals count secret rolls too, so they hint at how much has happened out of sight. The map behind this is the GM&apos;s.</source>
        <translation>Diese Summen zählen auch geheime Würfe und lassen ahnen, wie viel im Verborgenen geschah. Die Karte dahinter ist die des Spielleiters.</translation>
    </message>
    <message>
        <source>Every die follows from a seed whose fingerprint the news has always printed, %1. The chronicle gives the seed away, so anybody can check the dice afterwards.</source>
        <translation>Jeder Wurf folgt aus einem Startwert, dessen Fingerabdruck immer in den Neuigkeiten stand: %1. Die Chronik verrät den Startwert, sodass jeder die Würfel nachprüfen kann.</translation>
    </message>
    <message>
        <source>Players write letters among their orders: “to GM: …” or “to Elves: …”. A letter to a player is printed in that player&apos;s next report.</source>
        <translation>Spieler schreiben Briefe zwischen ihre Befehle: „an SL: …“ oder „an Elves: …“. Ein Brief an einen Spieler steht in dessen nächstem Bericht.</translation>
    </message>
    <message>
        <source>Answer in a private note…</source>
        <translation>Mit persönlicher Nachricht antworten…</translation>
    </message>
    <message>
        <source>Words to the players</source>
        <translation>Worte an die Spieler</translation>
    </message>
    <message>
        <source>Keep for the next packs</source>
        <translation>Für die nächsten Pakete behalten</translation>
    </message>
    <message>
        <source>Your words are not kept yet. Cancel once more to throw them away.</source>
        <translation>Deine Worte sind noch nicht gespeichert. Brich noch einmal ab, um sie zu verwerfen.</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Leser</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Everybody: the news</source>
        <translation>Alle: Neuigkeiten</translation>
    </message>
    <message>
        <source>A private note. Only %1 will read it.</source>
        <translation>Eine persönliche Nachricht, nur für %1.</translation>
    </message>
    <message>
        <source>A story for the news. Every player will read it.</source>
        <translation>Eine Geschichte für die Neuigkeiten. Jeder Spieler liest sie.</translation>
    </message>
    <message>
        <source>Plain text. An empty line starts a new paragraph.</source>
        <translation>Reiner Text. Eine Leerzeile beginnt einen neuen Absatz.</translation>
    </message>
    <message>
        <source>This pack is written already. Write it again, or your words wait for the next turn&apos;s.</source>
        <translation>Dieses Paket ist schon geschrieben. Schreibe es neu, sonst warten deine Worte auf das der nächsten Runde.</translation>
    </message>
    <message>
        <source>What the pack will say, without its maps:</source>
        <translation>Was im Paket stehen wird, ohne die Karten:</translation>
    </message>
    <message>
        <source>It opens with %1 attacking %2.</source>
        <translation>Sie beginnt mit dem Angriff von %1 auf %2.</translation>
    </message>
    <message>
        <source>It ends in victory for %1 over %2.</source>
        <translation>Sie endet mit dem Sieg von %1 über %2.</translation>
    </message>
    <message>
        <source>there is no letter to %1 to take back</source>
        <translation>es gibt keinen Brief an %1 zurückzunehmen</translation>
    </message>
    <message>
        <source>In %1 it will be %2 hexes from the commander of %4, who reaches %3. It takes none of his orders there. (C1)</source>
        <translation>In %1 ist sie %2 Felder vom Feldherrn von %4 entfernt, der %3 weit reicht. Dort nimmt sie keine Befehle von ihm an. (C1)</translation>
    </message>
    <message>
        <source>%1 marches on to %2, and he rides only to where it stands now. To meet it, send him there. (C5)</source>
        <translation>%1 marschiert weiter nach %2, und er reitet nur dorthin, wo die Armee jetzt steht. Um sie zu treffen, schicke ihn an ihr Ziel. (C5)</translation>
    </message>
    <message>
        <source>%1 is besieged by %2, and may fall unless you relieve it.</source>
        <translation>%1 wird von %2 belagert und kann ohne Entsatz fallen.</translation>
    </message>
    <message>
        <source>The banner of %2 now flies over the town at %1, which is worth %3 RV.</source>
        <translation>Das Banner von %2 weht nun über der Stadt in %1, die %3 RW wert ist.</translation>
    </message>
    <message>
        <source>Troops of %2 have marched into the town at %1, a prize of %3 RV.</source>
        <translation>Truppen von %2 sind in die Stadt in %1 eingezogen, eine Beute von %3 RW.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n battles.</source>
        <translation>
            <numerusform>Du hast %n Schlacht gewonnen.</numerusform>
            <numerusform>Du hast %n Schlachten gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost %n battles.</source>
        <translation>
            <numerusform>Du hast %n Schlacht verloren.</numerusform>
            <numerusform>Du hast %n Schlachten verloren.</numerusform>
        </translation>
    </message>
    <message>
        <source>You took %1.</source>
        <translation>Du hast %1 eingenommen.</translation>
    </message>
    <message>
        <source>The enemy took %1 from you.</source>
        <translation>Der Feind hat dir %1 genommen.</translation>
    </message>
    <message>
        <source>Armies that you lost: %1.</source>
        <translation>Verlorene Armeen: %1.</translation>
    </message>
    <message>
        <source>%1: only lost stands can be replaced, and those are all ordered.</source>
        <translation>%1: Nur verlorene Basen können ersetzt werden, und die sind alle schon bestellt.</translation>
    </message>
    <message>
        <source>These could recruit, but will raise nothing: %1.</source>
        <translation>Diese könnten rekrutieren, heben aber nichts aus: %1.</translation>
    </message>
    <message>
        <source>You take it.</source>
        <translation>Du nimmst den Ort ein.</translation>
    </message>
    <message>
        <source>A heading or key may stand only once. Move these lines up to the first.</source>
        <translation>Eine Überschrift oder ein Schlüssel darf nur einmal vorkommen. Verschiebe diese Zeilen zum ersten.</translation>
    </message>
    <message>
        <source>A key has no spaces. Write - or _ in their place.</source>
        <translation>Ein Schlüssel hat keine Leerzeichen. Schreibe stattdessen - oder _.</translation>
    </message>
    <message>
        <source>It is not clear where this letter ends, so none of it is sent or obeyed. Give each of its paragraphs a line “to NAME:” above it and an empty line below, and put a # before any other remark.</source>
        <translation>Es ist unklar, wo dieser Brief endet, darum wird nichts davon gesendet oder befolgt. Setze über jeden Absatz eine Zeile „an NAME:“ und darunter eine Leerzeile, und vor jede andere Bemerkung ein #.</translation>
    </message>
    <message>
        <source>A house rule has changed: “{rule}” is now on. The players&apos; guide says how it works.</source>
        <translation>Eine Hausregel hat sich geändert: „{rule}“ ist jetzt an. Der Leitfaden für Spieler erklärt sie.</translation>
    </message>
    <message>
        <source>Under the new cap, these players cannot raise any troops, or not all that they have ordered: {players}.</source>
        <translation>Unter der neuen Obergrenze können diese Spieler keine oder nicht alle bestellten Truppen ausheben: {players}.</translation>
    </message>
    <message>
        <source>%1 will see it. This turn&apos;s packs are out without it, so its date may give it away: better write it after the next turn.</source>
        <translation>Sichtbar für %1. Die Pakete dieser Runde sind ohne sie verschickt, ihr Datum kann sie also verraten: Schreibe sie besser nach der nächsten Runde.</translation>
    </message>
    <message>
        <source>“%1” inside a letter would be sent along with it. Make that a letter of its own.</source>
        <translation>„%1“ mitten in einem Brief würde mitgeschickt. Mache daraus einen eigenen Brief.</translation>
    </message>
    <message>
        <source>The deputy of {player} ordered “{order}”, and that stands.</source>
        <translation>Der Stellvertreter von {player} hat „{order}“ befohlen, und das bleibt bestehen.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Senden</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Erneut senden</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Wird gesendet…</translation>
    </message>
    <message>
        <source>The GM has your orders.</source>
        <translation>Der Spielleiter hat deine Befehle.</translation>
    </message>
    <message>
        <source>Not sent yet.</source>
        <translation>Noch nicht gesendet.</translation>
    </message>
    <message>
        <source>Checked, but not sent yet.</source>
        <translation>Geprüft, aber noch nicht gesendet.</translation>
    </message>
    <message>
        <source>If everything is to carry on, just send.</source>
        <translation>Soll alles weiterlaufen, sende einfach.</translation>
    </message>
    <message>
        <source>The GM has orders from you already. They are listed below.</source>
        <translation>Der Spielleiter hat schon Befehle von dir. Sie stehen unten.</translation>
    </message>
    <message>
        <source>What the GM has from you</source>
        <translation>Was der Spielleiter von dir hat</translation>
    </message>
    <message>
        <source>“%1” would be refused. %2</source>
        <translation>„%1“ würde abgelehnt. %2</translation>
    </message>
    <message>
        <source>Sent, but “%1” is refused. %2</source>
        <translation>Gesendet, aber „%1“ ist abgelehnt. %2</translation>
    </message>
    <message>
        <source>There was no answer, so your orders may not have arrived. Send them again.</source>
        <translation>Es kam keine Antwort, also sind deine Befehle vielleicht nicht angekommen. Sende sie noch einmal.</translation>
    </message>
    <message>
        <source>The GM has closed this turn. Your next report will appear here.</source>
        <translation>Der Spielleiter hat diese Runde geschlossen. Dein nächster Bericht erscheint hier.</translation>
    </message>
    <message>
        <source>The last turn was resolved before you sent your latest changes.</source>
        <translation>Die letzte Runde wurde ausgewertet, bevor du deine letzten Änderungen gesendet hast.</translation>
    </message>
    <message>
        <source>The GM&apos;s computer cannot be reached. Your plan is kept on this phone.</source>
        <translation>Der Computer des Spielleiters ist nicht erreichbar. Dein Plan bleibt auf diesem Handy.</translation>
    </message>
    <message>
        <source>This link is not known. Ask your GM for a new one.</source>
        <translation>Dieser Link ist unbekannt. Bitte deinen Spielleiter um einen neuen.</translation>
    </message>
    <message>
        <source>Scan this for your report, and to give your orders.</source>
        <translation>Scannen, um den Bericht zu lesen und Befehle zu geben.</translation>
    </message>
    <message>
        <source>The public map and the news, for a television.</source>
        <translation>Die öffentliche Karte und die Neuigkeiten, für einen Fernseher.</translation>
    </message>
    <message>
        <source>Keep it to yourself: whoever has it can play as you.</source>
        <translation>Behalte sie für dich: Wer sie hat, kann für dich spielen.</translation>
    </message>
    <message>
        <source>The club&apos;s screen</source>
        <translation>Der Bildschirm des Clubs</translation>
    </message>
    <message>
        <source>Port %1 is in use, perhaps by another portal. Close that, or choose another port.</source>
        <translation>Port %1 ist belegt, vielleicht von einem anderen Portal. Schließe es, oder wähle einen anderen Port.</translation>
    </message>
    <message>
        <source>Port %1 is not allowed. Choose one above 1023.</source>
        <translation>Port %1 ist nicht erlaubt. Wähle einen über 1023.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer. It may have joined another network.</source>
        <translation>%1 ist keine Adresse dieses Computers. Vielleicht ist er jetzt in einem anderen Netz.</translation>
    </message>
    <message>
        <source>The portal cannot open at %1: %2.</source>
        <translation>Das Portal lässt sich unter %1 nicht öffnen: %2.</translation>
    </message>
    <message>
        <source>“%1” is no IP address. Give 127.0.0.1 for this computer alone, or 0.0.0.0 for its networks.</source>
        <translation>„%1“ ist keine IP-Adresse. Gib 127.0.0.1 für nur diesen Computer an, oder 0.0.0.0 für seine Netze.</translation>
    </message>
    <message>
        <source>“%1” is no web address. Write it like https://game.example.org or http://192.168.1.20:8642.</source>
        <translation>„%1“ ist keine Webadresse. Schreibe sie wie https://game.example.org oder http://192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>The traffic is not encrypted: somebody on this network could listen in, and read or give a player&apos;s orders.</source>
        <translation>Der Verkehr ist nicht verschlüsselt: Jemand in diesem Netz könnte mithören und die Befehle eines Spielers lesen oder geben.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535, or 0 for any that is free.</source>
        <translation>Ein Port ist eine Zahl von 1 bis 65535, oder 0 für irgendeinen freien.</translation>
    </message>
    <message>
        <source>The GM&apos;s computer could not do that. Try again, or tell the GM.</source>
        <translation>Der Computer des Spielleiters konnte das nicht. Versuche es noch einmal, oder sag ihm Bescheid.</translation>
    </message>
    <message>
        <source>That is too many requests. Wait a minute.</source>
        <translation>Das sind zu viele Anfragen. Warte eine Minute.</translation>
    </message>
    <message>
        <source>No orders are taken until the GM has issued your next report.</source>
        <translation>Befehle werden erst wieder angenommen, wenn der Spielleiter deinen nächsten Bericht ausgegeben hat.</translation>
    </message>
    <message>
        <source>The GM has not issued anything yet. Leave this page open, and it will appear here.</source>
        <translation>Der Spielleiter hat noch nichts ausgegeben. Lass diese Seite offen, dann erscheint es hier.</translation>
    </message>
    <message>
        <source>You have sent too much this turn. Give any further orders to the GM.</source>
        <translation>Du hast in dieser Runde zu viel gesendet. Gib weitere Befehle dem Spielleiter.</translation>
    </message>
    <message>
        <source>That is larger than the limit of %1 KiB.</source>
        <translation>Das ist größer als die Grenze von %1 KiB.</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>“links” gives each player&apos;s link. Ctrl+C closes the portal.</source>
        <translation>„links“ nennt den Link jedes Spielers. Strg+C schließt das Portal.</translation>
    </message>
    <message>
        <source>This turn&apos;s packs are not issued yet. Players see nothing of it until you run “packs”.</source>
        <translation>Die Pakete dieser Runde sind noch nicht ausgegeben. Die Spieler sehen nichts von ihr, bis du „packs“ ausführst.</translation>
    </message>
    <message>
        <source>The portal is open at %1</source>
        <translation>Das Portal ist offen unter %1</translation>
    </message>
    <message>
        <source>The portal is closed.</source>
        <translation>Das Portal ist geschlossen.</translation>
    </message>
    <message>
        <source>The p&amp;ortal…</source>
        <translation>P&amp;ortal…</translation>
    </message>
    <message>
        <source>The portal</source>
        <translation>Das Portal</translation>
    </message>
    <message>
        <source>serve each player&apos;s report, and take orders from their phones, until Ctrl+C</source>
        <translation>jedem Spieler seinen Bericht zeigen und Befehle von den Handys annehmen, bis Strg+C</translation>
    </message>
    <message>
        <source>127.0.0.1 (the default) is this computer alone; 0.0.0.0 is its networks too</source>
        <translation>127.0.0.1 (die Vorgabe) ist nur dieser Computer; 0.0.0.0 sind auch seine Netze</translation>
    </message>
    <message>
        <source>8642 by default; 0 is any that is free</source>
        <translation>Vorgabe 8642; 0 ist irgendein freier</translation>
    </message>
    <message>
        <source>each player&apos;s secret link to the portal, and that of the club&apos;s screen</source>
        <translation>der geheime Link jedes Spielers zum Portal, und der des Club-Bildschirms</translation>
    </message>
    <message>
        <source>replace that player&apos;s link; the old one stops working</source>
        <translation>den Link dieses Spielers ersetzen; der alte gilt nicht mehr</translation>
    </message>
    <message>
        <source>replace the link of the club&apos;s screen</source>
        <translation>den Link des Club-Bildschirms ersetzen</translation>
    </message>
    <message>
        <source>the address at which players reach the portal</source>
        <translation>die Adresse, unter der die Spieler das Portal erreichen</translation>
    </message>
    <message>
        <source>write cards with QR codes, to print; needs --base</source>
        <translation>Karten mit QR-Codes zum Drucken schreiben; braucht --base</translation>
    </message>
    <message>
        <source>Orders from the portal, or another program, have just changed the campaign. This preview is made anew.</source>
        <translation>Befehle vom Portal oder ein anderes Programm haben die Kampagne gerade geändert. Diese Vorschau ist neu erstellt.</translation>
    </message>
    <message>
        <source>Each player scans a code, reads the report on a phone, and taps out orders that come straight to you.</source>
        <translation>Jeder Spieler scannt einen Code, liest den Bericht auf dem Handy und tippt Befehle, die direkt bei dir ankommen.</translation>
    </message>
    <message>
        <source>Print the c&amp;ards…</source>
        <translation>K&amp;arten drucken…</translation>
    </message>
    <message>
        <source>This computer alone</source>
        <translation>Nur diesen Computer</translation>
    </message>
    <message>
        <source>Phones on the local network (%1)</source>
        <translation>Handys im lokalen Netz (%1)</translation>
    </message>
    <message>
        <source>Open &amp;to:</source>
        <translation>Offen &amp;für:</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port:</translation>
    </message>
    <message>
        <source>Pro&amp;xy&apos;s address:</source>
        <translation>Pro&amp;xy-Adresse:</translation>
    </message>
    <message>
        <source>only for play from home, such as https://game.example.org</source>
        <translation>nur für das Spiel von zu Hause, etwa https://game.example.org</translation>
    </message>
    <message>
        <source>Whose link</source>
        <translation>Wessen Link</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-Code</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Show it in a &amp;browser</source>
        <translation>Im &amp;Browser zeigen</translation>
    </message>
    <message>
        <source>No browser could be started. Copy the link into one.</source>
        <translation>Es ließ sich kein Browser starten. Kopiere den Link in einen.</translation>
    </message>
    <message>
        <source>Cop&amp;y the link</source>
        <translation>Link &amp;kopieren</translation>
    </message>
    <message>
        <source>&amp;Replace the link…</source>
        <translation>Link e&amp;rsetzen…</translation>
    </message>
    <message>
        <source>Cl&amp;ose the portal</source>
        <translation>P&amp;ortal schließen</translation>
    </message>
    <message>
        <source>&amp;Open the portal</source>
        <translation>P&amp;ortal öffnen</translation>
    </message>
    <message>
        <source>Show this to %1 alone. Whoever has the link can read the report and give the orders.</source>
        <translation>Nur für %1. Wer den Link hat, kann den Bericht lesen und die Befehle geben.</translation>
    </message>
    <message>
        <source>No phone can reach it. For a club night, open it to the local network.</source>
        <translation>Kein Handy kann es erreichen. Öffne es für einen Clubabend zum lokalen Netz.</translation>
    </message>
    <message>
        <source>No phone can reach it, since this computer is on no network.</source>
        <translation>Kein Handy kann es erreichen, denn dieser Computer ist in keinem Netz.</translation>
    </message>
    <message>
        <source>Players see only what you have issued, and some of this turn&apos;s packs are due.</source>
        <translation>Die Spieler sehen nur, was du ausgegeben hast, und Pakete dieser Runde stehen noch aus.</translation>
    </message>
    <message>
        <source>These cards would work on no phone. Choose the local network first, or give a proxy&apos;s address.</source>
        <translation>Diese Karten gingen auf keinem Handy. Wähle zuerst das lokale Netz, oder gib eine Proxy-Adresse an.</translation>
    </message>
    <message>
        <source>Cards for the portal</source>
        <translation>Karten für das Portal</translation>
    </message>
    <message>
        <source>Replace the link</source>
        <translation>Link ersetzen</translation>
    </message>
    <message>
        <source>%1: the old link and its printed card stop working at once. This cannot be undone.</source>
        <translation>%1: Der alte Link und seine gedruckte Karte gelten sofort nicht mehr. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>The portal waits for this turn&apos;s packs</source>
        <translation>Das Portal wartet auf die Pakete dieser Runde</translation>
    </message>
    <message>
        <source>The portal could not answer a player. %1</source>
        <translation>Das Portal konnte einem Spieler nicht antworten. %1</translation>
    </message>
    <message>
        <source>the new player; the old one&apos;s address is forgotten, and the portal&apos;s link replaced</source>
        <translation>der neue Spieler; die Adresse des alten wird vergessen und der Link zum Portal ersetzt</translation>
    </message>
    <message>
        <source>&amp;Write the packs</source>
        <translation>Pakete er&amp;stellen</translation>
    </message>
    <message>
        <source>The %1 server&apos;s address must hold no user name or password. Give those apart.</source>
        <translation>Die Adresse des %1-Servers darf weder Benutzernamen noch Passwort enthalten. Gib beides getrennt an.</translation>
    </message>
    <message>
        <source>Write the %1 server as %2, or as %3 if it uses STARTTLS.</source>
        <translation>Schreibe den %1-Server wie %2, oder wie %3, wenn er STARTTLS verwendet.</translation>
    </message>
    <message>
        <source>The name of the mail folder may have only plain letters, without accents.</source>
        <translation>Der Name des Mail-Ordners darf keine Umlaute oder Akzente enthalten.</translation>
    </message>
    <message>
        <source>Give your e-mail address, as in name@example.org.</source>
        <translation>Gib deine E-Mail-Adresse an, etwa name@example.org.</translation>
    </message>
    <message>
        <source>The user name must be one line of plain text.</source>
        <translation>Der Benutzername muss eine einzige Zeile Text sein.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a certificate. Give a PEM file, or none.</source>
        <translation>%1 lässt sich nicht als Zertifikat lesen. Gib eine PEM-Datei an, oder keine.</translation>
    </message>
    <message>
        <source>There is no mail account yet. Give one with “biggame mail-account”.</source>
        <translation>Es gibt noch kein Mailkonto. Gib eines mit „biggame mail-account“ an.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Another program is sending or fetching this campaign&apos;s mail. If none is, delete %1.</source>
        <translation>Ein anderes Programm sendet oder holt gerade die Mails dieser Kampagne. Falls nicht, lösche %1.</translation>
    </message>
    <message>
        <source>Packs sent: %1.</source>
        <translation>Pakete gesendet: %1.</translation>
    </message>
    <message>
        <source>Reminders sent: %1.</source>
        <translation>Erinnerungen gesendet: %1.</translation>
    </message>
    <message>
        <source>Answers sent: %1.</source>
        <translation>Rückmeldungen gesendet: %1.</translation>
    </message>
    <message>
        <source>No pack was sent.</source>
        <translation>Es wurde kein Paket gesendet.</translation>
    </message>
    <message>
        <source>No reminder was sent.</source>
        <translation>Es wurde keine Erinnerung gesendet.</translation>
    </message>
    <message>
        <source>No answer was sent.</source>
        <translation>Es wurde keine Rückmeldung gesendet.</translation>
    </message>
    <message>
        <source>Reminded in the last 12 hours: %1.</source>
        <translation>In den letzten 12 Stunden erinnert: %1.</translation>
    </message>
    <message>
        <source>Sent before, and up to date: %1.</source>
        <translation>Schon gesendet und aktuell: %1.</translation>
    </message>
    <message>
        <source>Not sent: %1. Sending again goes on with these alone.</source>
        <translation>Nicht gesendet: %1. Erneutes Senden macht nur mit diesen weiter.</translation>
    </message>
    <message>
        <source>Probably sent, but the server did not confirm it: %1. Ask before you send it again.</source>
        <translation>Wahrscheinlich gesendet, aber vom Server nicht bestätigt: %1. Frage nach, bevor du erneut sendest.</translation>
    </message>
    <message>
        <source>No address: %1. Give them one, or write their packs into a folder.</source>
        <translation>Ohne Adresse: %1. Trage eine ein, oder schreibe ihre Pakete in einen Ordner.</translation>
    </message>
    <message>
        <source>No address: %1.</source>
        <translation>Ohne Adresse: %1.</translation>
    </message>
    <message>
        <source>Whatever has no order carries on.</source>
        <translation>Was keinen Befehl hat, macht weiter wie bisher.</translation>
    </message>
    <message>
        <source>It lacks the player&apos;s code, so anybody could have written it.</source>
        <translation>Der Code des Spielers fehlt; sie könnte also von jedem stammen.</translation>
    </message>
    <message>
        <source>It has the code of %1, but is not from that player&apos;s address.</source>
        <translation>Sie trägt den Code von %1, kommt aber nicht von der Adresse dieses Spielers.</translation>
    </message>
    <message>
        <source>It replies to a mail of turn %1.</source>
        <translation>Sie antwortet auf eine Mail aus Runde %1.</translation>
    </message>
    <message>
        <source>It is too long to be read. Paste the orders from it.</source>
        <translation>Sie ist zu lang zum Einlesen. Füge die Befehle daraus ein.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Sie enthält keinen Text.</translation>
    </message>
    <message>
        <source>The pack for %1 did not arrive at %2. Check the address, and send it again.</source>
        <translation>Das Paket für %1 ist bei %2 nicht angekommen. Prüfe die Adresse und sende es erneut.</translation>
    </message>
    <message>
        <source>The reminder for %1 did not arrive at %2.</source>
        <translation>Die Erinnerung für %1 ist bei %2 nicht angekommen.</translation>
    </message>
    <message>
        <source>The answer for %1 did not arrive at %2.</source>
        <translation>Die Rückmeldung für %1 ist bei %2 nicht angekommen.</translation>
    </message>
    <message>
        <source>The server says: “%1”</source>
        <translation>Der Server meldet: „%1“</translation>
    </message>
    <message>
        <source>There are no new replies.</source>
        <translation>Es gibt keine neuen Antworten.</translation>
    </message>
    <message>
        <source>Automatic replies, passed over: %1.</source>
        <translation>Übergangene automatische Antworten: %1.</translation>
    </message>
    <message>
        <source>Mails from players with neither a code nor orders, left alone: %1.</source>
        <translation>Übergangene Mails von Spielern ohne Code und ohne Befehle: %1.</translation>
    </message>
    <message>
        <source>There is more. Fetch again.</source>
        <translation>Es gibt noch mehr. Rufe erneut ab.</translation>
    </message>
    <message>
        <source>Loose end %1 is no mail of this turn that could be a player&apos;s. Dismiss it instead.</source>
        <translation>Der offene Punkt %1 ist keine Mail dieser Runde, die von einem Spieler stammen könnte. Hake ihn stattdessen ab.</translation>
    </message>
    <message>
        <source>The mail folder %1 cannot be opened. Check its name.</source>
        <translation>Der Mail-Ordner %1 lässt sich nicht öffnen. Prüfe seinen Namen.</translation>
    </message>
    <message>
        <source>%1 needs an app password, not your usual one. Make it in your account&apos;s security settings.</source>
        <translation>%1 braucht ein App-Passwort, nicht dein übliches. Erstelle es in den Sicherheitseinstellungen deines Kontos.</translation>
    </message>
    <message>
        <source>At %1, first allow IMAP in your mailbox&apos;s settings. With two-factor sign-in, you need an app password.</source>
        <translation>Erlaube bei %1 zuerst IMAP in den Einstellungen deines Postfachs. Mit Zwei-Faktor-Anmeldung brauchst du ein App-Passwort.</translation>
    </message>
    <message>
        <source>Outlook.com, Hotmail and Microsoft 365 allow only OAuth, and so cannot be used. Give the campaign a mailbox at another provider.</source>
        <translation>Outlook.com, Hotmail und Microsoft 365 erlauben nur OAuth und lassen sich darum nicht verwenden. Lege für die Kampagne ein Postfach bei einem anderen Anbieter an.</translation>
    </message>
    <message>
        <source>The report alone is larger than the limit of 1 MB for a mail. Write this pack into a folder.</source>
        <translation>Schon der Bericht allein überschreitet die Grenze von 1 MB für eine Mail. Schreibe dieses Paket in einen Ordner.</translation>
    </message>
    <message>
        <source>No player has an e-mail address. Give them under “Players&apos; addresses” in the Campaign menu, or with “biggame edit-player --email”.</source>
        <translation>Kein Spieler hat eine E-Mail-Adresse. Trage sie unter „Adressen der Spieler“ im Menü Kampagne ein, oder mit „biggame edit-player --email“.</translation>
    </message>
    <message>
        <source>The reports give your address as %1, but replies are fetched only from %2.</source>
        <translation>Die Berichte nennen %1 als deine Adresse, aber Antworten werden nur von %2 abgerufen.</translation>
    </message>
    <message>
        <source>Reminder for %1: %2, turn %3</source>
        <translation>Erinnerung für %1: %2, Runde %3</translation>
    </message>
    <message>
        <source>Reply with your orders.</source>
        <translation>Antworte mit deinen Befehlen.</translation>
    </message>
    <message>
        <source>Your orders for %1: %2, turn %3</source>
        <translation>Deine Befehle für %1: %2, Runde %3</translation>
    </message>
    <message>
        <source>%1 would not go on.</source>
        <translation>%1 hat den Vorgang abgebrochen.</translation>
    </message>
    <message>
        <source>%1 did not accept the password for %2. Check both. Many providers need an app password instead of your usual one.</source>
        <translation>%1 hat das Passwort für %2 nicht angenommen. Prüfe beides. Viele Anbieter brauchen ein App-Passwort statt deines üblichen.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted, so your password was not sent. Check the server&apos;s name and this computer&apos;s date. For a server of your own, give its certificate with the account.</source>
        <translation>Das Zertifikat von %1 ist nicht vertrauenswürdig; dein Passwort wurde darum nicht gesendet. Prüfe den Namen des Servers und das Datum dieses Computers. Gib für einen eigenen Server sein Zertifikat beim Konto an.</translation>
    </message>
    <message>
        <source>%1 offers no encryption, so your password was not sent. Check the server&apos;s port.</source>
        <translation>%1 bietet keine Verschlüsselung; dein Passwort wurde darum nicht gesendet. Prüfe den Port des Servers.</translation>
    </message>
    <message>
        <source>%1 does not answer as expected. Check the port: smtps:// usually goes with 465, smtp:// with 587, and imaps:// with 993.</source>
        <translation>%1 antwortet nicht wie erwartet. Prüfe den Port: Zu smtps:// gehört meist 465, zu smtp:// 587 und zu imaps:// 993.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the network, and the server&apos;s name and port.</source>
        <translation>%1 ist nicht erreichbar. Prüfe das Netzwerk sowie Namen und Port des Servers.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the network and the server&apos;s port, and try again.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet. Prüfe das Netzwerk und den Port des Servers, und versuche es erneut.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. Check the network, and try again.</source>
        <translation>Die Verbindung zu %1 ist abgerissen. Prüfe das Netzwerk und versuche es erneut.</translation>
    </message>
    <message>
        <source>The connection to %1 failed: %2.</source>
        <translation>Die Verbindung zu %1 ist fehlgeschlagen: %2.</translation>
    </message>
    <message>
        <source>The server will not send mail from %1. Check the account&apos;s address and user name.</source>
        <translation>Der Server sendet keine Mails von %1. Prüfe Adresse und Benutzernamen des Kontos.</translation>
    </message>
    <message>
        <source>The mailbox of %1 is full. Tell the player, and send again later.</source>
        <translation>Das Postfach von %1 ist voll. Sag dem Spieler Bescheid und sende später erneut.</translation>
    </message>
    <message>
        <source>The server cannot take mail for %1 just now. Send again later.</source>
        <translation>Der Server kann gerade keine Mail für %1 annehmen. Sende später erneut.</translation>
    </message>
    <message>
        <source>The address %1 was refused. Correct it, and send again.</source>
        <translation>Die Adresse %1 wurde abgelehnt. Korrigiere sie und sende erneut.</translation>
    </message>
    <message>
        <source>The mail to %1 was refused.</source>
        <translation>Die Mail an %1 wurde abgelehnt.</translation>
    </message>
    <message>
        <source>The address %1 has signs that mail cannot carry. Correct it, and send again.</source>
        <translation>Die Adresse %1 enthält Zeichen, die in Mails nicht möglich sind. Korrigiere sie und sende erneut.</translation>
    </message>
    <message>
        <source>Keep this code in your reply, and show it to nobody: %1</source>
        <translation>Lass diesen Code in deiner Antwort und zeige ihn niemandem: %1</translation>
    </message>
    <message>
        <source>Reply with your orders, or open report.html to tap them out.</source>
        <translation>Antworte mit deinen Befehlen oder tippe sie in report.html zusammen.</translation>
    </message>
    <message>
        <source>There is no mail password. Set BIGGAME_MAIL_PASSWORD, or keep it in the system&apos;s keychain with “biggame mail-account --keep-password”.</source>
        <translation>Es gibt kein Mail-Passwort. Setze BIGGAME_MAIL_PASSWORD, oder lege es mit „biggame mail-account --keep-password“ im Schlüsselbund des Systems ab.</translation>
    </message>
    <message>
        <source>The mail account is forgotten.</source>
        <translation>Das Mailkonto ist entfernt.</translation>
    </message>
    <message>
        <source>Give the password on standard input.</source>
        <translation>Gib das Passwort über die Standardeingabe an.</translation>
    </message>
    <message>
        <source>Mail from %1 goes out by %2, and replies are fetched from %3.</source>
        <translation>Mails von %1 gehen über %2 hinaus, und Antworten werden von %3 abgerufen.</translation>
    </message>
    <message>
        <source>Replies are answered as they are fetched.</source>
        <translation>Rückmeldungen gehen gleich beim Abrufen hinaus.</translation>
    </message>
    <message>
        <source>Replies are answered on your word.</source>
        <translation>Rückmeldungen gehen erst auf dein Wort hinaus.</translation>
    </message>
    <message>
        <source>The account works: both servers let you in.</source>
        <translation>Das Konto funktioniert: Beide Server lassen dich hinein.</translation>
    </message>
    <message>
        <source>No keychain would keep the password, so nothing was changed. Set BIGGAME_MAIL_PASSWORD instead.</source>
        <translation>Kein Schlüsselbund hat das Passwort angenommen; darum wurde nichts geändert. Setze stattdessen BIGGAME_MAIL_PASSWORD.</translation>
    </message>
    <message>
        <source>Not sent: %1.</source>
        <translation>Nicht gesendet: %1.</translation>
    </message>
    <message>
        <source>Answers to send with “mail FILE answer”: %1.</source>
        <translation>Rückmeldungen, die „mail FILE answer“ sendet: %1.</translation>
    </message>
    <message>
        <source>“mail FILE show N” prints a mail that waits, and “mail FILE accept N” reads its orders.</source>
        <translation>„mail FILE show N“ zeigt eine wartende Mail, und „mail FILE accept N“ liest ihre Befehle ein.</translation>
    </message>
    <message>
        <source>If you accept it, it is read as from %1.</source>
        <translation>Wenn du sie annimmst, wird sie %1 zugeordnet.</translation>
    </message>
    <message>
        <source>Mail cannot “%1”. %2</source>
        <translation>„%1“ ist keine Aktion von mail. %2</translation>
    </message>
    <message>
        <source>%1 does not go with %2.</source>
        <translation>%1 passt nicht zu %2.</translation>
    </message>
    <message>
        <source>E-&amp;mail</source>
        <translation>E-&amp;Mail</translation>
    </message>
    <message>
        <source>send the packs by e-mail, fetch the replies, or remind those who are late</source>
        <translation>die Pakete per E-Mail senden, die Antworten abrufen oder die Säumigen erinnern</translation>
    </message>
    <message>
        <source>send, fetch, remind or answer; show or accept for a mail that waits</source>
        <translation>send, fetch, remind oder answer; show oder accept für eine wartende Mail</translation>
    </message>
    <message>
        <source>that mail&apos;s number among the loose ends</source>
        <translation>die Nummer dieser Mail unter den offenen Punkten</translation>
    </message>
    <message>
        <source>with fetch: send the answers too</source>
        <translation>mit fetch: auch die Rückmeldungen senden</translation>
    </message>
    <message>
        <source>with send or remind: also to this player, who was sent it before</source>
        <translation>mit send oder remind: auch an diesen Spieler, an den schon gesendet wurde</translation>
    </message>
    <message>
        <source>&amp;Send the packs</source>
        <translation>Pakete &amp;senden</translation>
    </message>
    <message>
        <source>keep, show or test your mail account; its password is BIGGAME_MAIL_PASSWORD, or in the keychain</source>
        <translation>dein Mailkonto speichern, zeigen oder testen; sein Passwort steht in BIGGAME_MAIL_PASSWORD oder im Schlüsselbund</translation>
    </message>
    <message>
        <source>your address; it starts a new account, with the servers of a known provider</source>
        <translation>deine Adresse; sie beginnt ein neues Konto, mit den Servern eines bekannten Anbieters</translation>
    </message>
    <message>
        <source>the server that sends: smtps://HOST:465, or smtp://HOST:587 for STARTTLS</source>
        <translation>der Server zum Senden: smtps://HOST:465, oder smtp://HOST:587 für STARTTLS</translation>
    </message>
    <message>
        <source>the server with your mailbox: imaps://HOST:993, perhaps with /FOLDER</source>
        <translation>der Server mit deinem Postfach: imaps://HOST:993, auch mit /ORDNER</translation>
    </message>
    <message>
        <source>the name to sign in with, if it is not the address</source>
        <translation>der Name zum Anmelden, wenn es nicht die Adresse ist</translation>
    </message>
    <message>
        <source>the certificate to trust, for a server of your own</source>
        <translation>das Zertifikat, dem vertraut wird, für einen eigenen Server</translation>
    </message>
    <message>
        <source>answer replies on your word, or as they are fetched</source>
        <translation>Rückmeldungen auf dein Wort senden, oder gleich beim Abrufen</translation>
    </message>
    <message>
        <source>read the password from standard input into the system&apos;s keychain</source>
        <translation>das Passwort von der Standardeingabe in den Schlüsselbund des Systems übernehmen</translation>
    </message>
    <message>
        <source>sign in at both servers first, and keep nothing if that fails</source>
        <translation>zuerst bei beiden Servern anmelden, und nichts speichern, wenn das scheitert</translation>
    </message>
    <message>
        <source>forget the account and its password</source>
        <translation>das Konto und sein Passwort entfernen</translation>
    </message>
    <message>
        <source>Mail &amp;account…</source>
        <translation>Mail&amp;konto…</translation>
    </message>
    <message>
        <source>&amp;Fetch the replies</source>
        <translation>Antworten &amp;abrufen</translation>
    </message>
    <message>
        <source>&amp;Remind those who are late</source>
        <translation>Säumige &amp;erinnern</translation>
    </message>
    <message>
        <source>Send a &amp;pack again…</source>
        <translation>Ein &amp;Paket erneut senden…</translation>
    </message>
    <message>
        <source>Mail account</source>
        <translation>Mailkonto</translation>
    </message>
    <message>
        <source>With your account, the app sends the packs and fetches the replies. It deletes nothing, and leaves your other mail alone.</source>
        <translation>Mit deinem Konto sendet die App die Pakete und ruft die Antworten ab. Sie löscht nichts und lässt deine übrigen Mails in Ruhe.</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>&amp;Passwort:</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>unverändert</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>&amp;Forget the account</source>
        <translation>&amp;Konto entfernen</translation>
    </message>
    <message>
        <source>Another provider</source>
        <translation>Anderer Anbieter</translation>
    </message>
    <message>
        <source>Pro&amp;vider:</source>
        <translation>&amp;Anbieter:</translation>
    </message>
    <message>
        <source>&amp;Sending (SMTP):</source>
        <translation>&amp;Versand (SMTP):</translation>
    </message>
    <message>
        <source>&amp;Mailbox (IMAP):</source>
        <translation>Post&amp;fach (IMAP):</translation>
    </message>
    <message>
        <source>&amp;User name:</source>
        <translation>&amp;Benutzername:</translation>
    </message>
    <message>
        <source>only if it is not your address</source>
        <translation>nur wenn es nicht deine Adresse ist</translation>
    </message>
    <message>
        <source>only for a server of your own</source>
        <translation>nur für einen eigenen Server</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>&amp;Certificate:</source>
        <translation>&amp;Zertifikat:</translation>
    </message>
    <message>
        <source>Your provider&apos;s help names its two servers. One that allows only OAuth, as Outlook.com does, cannot be used.</source>
        <translation>Die Hilfe deines Anbieters nennt seine beiden Server. Einer, der wie Outlook.com nur OAuth erlaubt, lässt sich nicht verwenden.</translation>
    </message>
    <message>
        <source>Type the password first.</source>
        <translation>Gib zuerst das Passwort ein.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Anmeldung läuft…</translation>
    </message>
    <message>
        <source>The mail account is kept.</source>
        <translation>Das Mailkonto ist gespeichert.</translation>
    </message>
    <message>
        <source>There is no keychain, so you will be asked for the password after each start.</source>
        <translation>Es gibt keinen Schlüsselbund; darum wirst du nach jedem Start nach dem Passwort gefragt.</translation>
    </message>
    <message>
        <source>Now give the players&apos; addresses, in the Campaign menu.</source>
        <translation>Trage jetzt im Menü Kampagne die Adressen der Spieler ein.</translation>
    </message>
    <message>
        <source>&amp;Answer replies as soon as they are fetched</source>
        <translation>&amp;Rückmeldungen gleich beim Abrufen senden</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Mail password</source>
        <translation>Mail-Passwort</translation>
    </message>
    <message>
        <source>Give the password for %1. It is kept in the system&apos;s keychain or, if there is none, until you close the app.</source>
        <translation>Gib das Passwort für %1 ein. Es kommt in den Schlüsselbund des Systems oder gilt, wenn es keinen gibt, bis du die App schließt.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Send the answers</source>
        <translation>Rückmeldungen senden</translation>
    </message>
    <message>
        <source>Sending the packs…</source>
        <translation>Pakete werden gesendet…</translation>
    </message>
    <message>
        <source>Send a pack again</source>
        <translation>Ein Paket erneut senden</translation>
    </message>
    <message>
        <source>For a player who has lost this turn&apos;s pack, or never got it. Any other packs that are due go with it.</source>
        <translation>Für einen Spieler, der das Paket dieser Runde verloren oder nie erhalten hat. Andere fällige Pakete gehen mit hinaus.</translation>
    </message>
    <message>
        <source>Sending the reminders…</source>
        <translation>Erinnerungen werden gesendet…</translation>
    </message>
    <message>
        <source>Sending the answers…</source>
        <translation>Rückmeldungen werden gesendet…</translation>
    </message>
    <message>
        <source>Fetching the replies…</source>
        <translation>Antworten werden abgerufen…</translation>
    </message>
    <message>
        <source>Fetch replies</source>
        <translation>Mails abrufen</translation>
    </message>
    <message>
        <source>Not confirmed: %1</source>
        <translation>Nicht bestätigt: %1</translation>
    </message>
    <message>
        <source>The packs are sent.</source>
        <translation>Die Pakete sind gesendet.</translation>
    </message>
    <message>
        <source>Send the revised packs</source>
        <translation>Geänderte Pakete senden</translation>
    </message>
    <message>
        <source>Send the packs by e-mail</source>
        <translation>Pakete per E-Mail senden</translation>
    </message>
    <message>
        <source>Send the pack to %1</source>
        <translation>Paket an %1 senden</translation>
    </message>
    <message>
        <source>Send the answers: %1</source>
        <translation>Rückmeldungen senden: %1</translation>
    </message>
    <message>
        <source>Remind those who are late</source>
        <translation>Säumige erinnern</translation>
    </message>
    <message>
        <source>a mail waits for you</source>
        <translation>eine Mail wartet auf dich</translation>
    </message>
    <message>
        <source>Under Campaign → E-mail, the app can send and fetch for you.</source>
        <translation>Unter Kampagne → E-Mail kann die App für dich senden und abrufen.</translation>
    </message>
    <message>
        <source>Acce&amp;pt as from %1</source>
        <translation>Als Mail von %1 an&amp;nehmen</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>It has orders, but its subject is that of an automatic reply.</source>
        <translation>Sie enthält Befehle, hat aber den Betreff einer automatischen Antwort.</translation>
    </message>
    <message>
        <source>It gives no orders, and says: “%1”</source>
        <translation>Sie enthält keine Befehle und lautet: „%1“</translation>
    </message>
    <message>
        <source>Replies to a later turn, left until it is reached again: %1.</source>
        <translation>Antworten zu einer späteren Runde, die bis dahin liegen bleiben: %1.</translation>
    </message>
    <message>
        <source>This mail has no orders for this turn. Dismiss it, or paste what is meant from it.</source>
        <translation>Diese Mail enthält keine Befehle für diese Runde. Hake sie ab oder füge das Gemeinte daraus ein.</translation>
    </message>
    <message>
        <source>From now on, %1 is known as an address of %2.</source>
        <translation>Von nun an gilt %1 als Adresse von %2.</translation>
    </message>
    <message>
        <source>These orders of yours stand for turn %1:</source>
        <translation>Diese Befehle von dir gelten für Runde %1:</translation>
    </message>
    <message>
        <source>At present, the GM has no orders of yours for turn %1.</source>
        <translation>Zurzeit hat der Spielleiter keine Befehle von dir für Runde %1.</translation>
    </message>
    <message>
        <source>%1 is not reminded, since a mail of theirs waits for you.</source>
        <translation>%1 wird nicht erinnert, da eine Mail von dort auf dich wartet.</translation>
    </message>
    <message>
        <source>What the GM has from you has changed since you sent this, and is listed below. Sending again puts this plan back.</source>
        <translation>Was der Spielleiter von dir hat, hat sich seit dem Senden geändert und steht unten. Erneutes Senden stellt diesen Plan wieder her.</translation>
    </message>
    <message>
        <source>Kept until your battle is over.</source>
        <translation>Aufbewahrt, bis deine Schlacht vorbei ist.</translation>
    </message>
    <message>
        <source>The GM has your orders, and reads them when your battle is over.</source>
        <translation>Der Spielleiter hat deine Befehle und liest sie, wenn deine Schlacht vorbei ist.</translation>
    </message>
    <message>
        <source>A letter to %1: %2</source>
        <translation>Ein Brief an %1: %2</translation>
    </message>
    <message>
        <source>A letter to the GM: %1</source>
        <translation>Ein Brief an den Spielleiter: %1</translation>
    </message>
    <message>
        <source>Kept until your battle is over: %1</source>
        <translation>Aufbewahrt, bis deine Schlacht vorbei ist: %1</translation>
    </message>
    <message>
        <source>%1 and %2 are on different sides, but have the same address.</source>
        <translation>%1 und %2 stehen auf verschiedenen Seiten, haben aber dieselbe Adresse.</translation>
    </message>
    <message>
        <source>A mail from %1 waits for you. %2</source>
        <translation>Eine Mail von %1 wartet auf dich. %2</translation>
    </message>
    <message>
        <source>kept in the system&apos;s keychain, if it has one</source>
        <translation>kommt in den Schlüsselbund des Systems, falls es einen hat</translation>
    </message>
    <message>
        <source>You have not fetched the replies in the last ten minutes.</source>
        <translation>Du hast die Antworten in den letzten zehn Minuten nicht abgerufen.</translation>
    </message>
    <message>
        <source>Answers that will not be sent once the turn is resolved: %1.</source>
        <translation>Rückmeldungen, die nach dem Auswerten der Runde nicht mehr gesendet werden: %1.</translation>
    </message>
    <message>
        <source>The campaign has changed since these orders were sent. This reads them as if they came now, and tells you of any that is refused.</source>
        <translation>Die Kampagne hat sich geändert, seit diese Befehle kamen. Hiermit werden sie gelesen, als kämen sie jetzt, und du erfährst, ob einer abgelehnt wird.</translation>
    </message>
    <message>
        <source>That player has not been sent this turn&apos;s pack as it now is.</source>
        <translation>Dieser Spieler hat das Paket dieser Runde in seiner jetzigen Form nicht erhalten.</translation>
    </message>
    <message>
        <source>A later message has overtaken this mail: %1. Paste any lines of it that should still count, and dismiss it.</source>
        <translation>Eine spätere Nachricht hat diese Mail überholt: %1. Füge die Zeilen ein, die noch gelten sollen, und hake sie ab.</translation>
    </message>
    <message>
        <source>%1 is not reminded, and needs this turn&apos;s pack first.</source>
        <translation>%1 wird nicht erinnert und braucht zuerst das Paket dieser Runde.</translation>
    </message>
    <message>
        <source>general</source>
        <translation>General</translation>
    </message>
    <message>
        <source>commander of %1</source>
        <translation>Feldherr von %1</translation>
    </message>
    <message>
        <source>Breaks on losing %1 AP.</source>
        <translation>Bricht beim Verlust von %1 AP.</translation>
    </message>
    <message>
        <source>%1 is overrun</source>
        <translation>%1 wird überrannt</translation>
    </message>
    <message>
        <source>%1 shoots at a beast</source>
        <translation>%1 schießt auf eine Bestie</translation>
    </message>
    <message>
        <source>Hits: %1. %2 now moves %3.</source>
        <translation>Treffer: %1. %2 zieht jetzt %3.</translation>
    </message>
    <message>
        <source>%1 lures %2</source>
        <translation>%1 lockt %2</translation>
    </message>
    <message>
        <source>%1 joins another half</source>
        <translation>%1 schließt sich an</translation>
    </message>
    <message>
        <source>It leaves the table</source>
        <translation>Sie verlässt den Tisch</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Überrannt</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>Im Freien</translation>
    </message>
    <message>
        <source>%1 is among rocks.</source>
        <translation>%1 steht zwischen Felsen.</translation>
    </message>
    <message>
        <source>%1 is in the open.</source>
        <translation>%1 steht im Freien.</translation>
    </message>
    <message>
        <source>%1 (a half)</source>
        <translation>%1 (eine Hälfte)</translation>
    </message>
    <message>
        <source>Let wild beasts loose</source>
        <translation>Wilde Bestien loslassen</translation>
    </message>
    <message numerus="yes">
        <source>%n beasts will break in, one a turn on each side.</source>
        <translation>
            <numerusform>%n Bestie bricht herein, je Runde eine auf jeder Seite.</numerusform>
            <numerusform>%n Bestien brechen herein, je Runde eine auf jeder Seite.</numerusform>
        </translation>
    </message>
    <message>
        <source>These run a full move, a whole unit in two halves, one to the right and one to the left or rear: %1.</source>
        <translation>Diese laufen eine volle Bewegung davon, eine ganze Einheit in zwei Hälften, eine nach rechts, eine nach links oder hinten: %1.</translation>
    </message>
    <message>
        <source>Roll for the beasts&apos; entry</source>
        <translation>Auftritt der Bestien würfeln</translation>
    </message>
    <message>
        <source>Turn %1: a beast enters on each side.</source>
        <translation>Runde %1: Auf jeder Seite kommt eine Bestie.</translation>
    </message>
    <message>
        <source>Turn %1: %2 moves %3.</source>
        <translation>Runde %1: %2 zieht %3.</translation>
    </message>
    <message>
        <source>It goes straight at the nearest unit. Click another, if that is right before it.</source>
        <translation>Sie geht geradewegs auf die nächste Einheit los. Klicke eine andere an, wenn die direkt vor ihr steht.</translation>
    </message>
    <message>
        <source>Click a unit to shoot at a beast, lure it, or join halves.</source>
        <translation>Klicke eine Einheit an, um auf eine Bestie zu schießen, sie zu locken oder Hälften zu vereinen.</translation>
    </message>
    <message>
        <source>a half that has run</source>
        <translation>eine davongelaufene Hälfte</translation>
    </message>
    <message>
        <source>Match-ups take from 2 to %1 troop types or armies.</source>
        <translation>Paarungen brauchen 2 bis %1 Truppentypen oder Armeen.</translation>
    </message>
    <message>
        <source>Match-ups take from 1 to %1 AP a side, and from 1 to %2 battles for each pairing.</source>
        <translation>Paarungen erlauben 1 bis %1 AP je Seite und 1 bis %2 Schlachten je Paar.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Bewegung %1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Rüstung %1</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>außer Reichweite</translation>
    </message>
    <message>
        <source>outside its arc</source>
        <translation>außerhalb des Schussfelds</translation>
    </message>
    <message>
        <source>out of sight</source>
        <translation>außer Sicht</translation>
    </message>
    <message>
        <source>in range</source>
        <translation>in Reichweite</translation>
    </message>
    <message>
        <source>near enough to charge</source>
        <translation>nah genug für einen Sturmangriff</translation>
    </message>
    <message>
        <source>too far to charge</source>
        <translation>zu weit für einen Sturmangriff</translation>
    </message>
    <message>
        <source>%1 is %2 away in the picture: %3.</source>
        <translation>%1 ist im Bild %2 entfernt: %3.</translation>
    </message>
    <message>
        <source>It is not the turn of %1&apos;s side.</source>
        <translation>Die Seite von %1 ist nicht am Zug.</translation>
    </message>
    <message>
        <source>%1 has been scattered by a beast, and takes no part.</source>
        <translation>%1 wurde von einer Bestie zersprengt und nimmt nicht teil.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Sich lösen</translation>
    </message>
    <message>
        <source>its front</source>
        <translation>die Front</translation>
    </message>
    <message>
        <source>its right flank</source>
        <translation>die rechte Flanke</translation>
    </message>
    <message>
        <source>its rear</source>
        <translation>den Rücken</translation>
    </message>
    <message>
        <source>its left flank</source>
        <translation>die linke Flanke</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1 greift %2 an</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>In</translation>
    </message>
    <message>
        <source>The picture has no room for %1 against %2.</source>
        <translation>Im Bild ist an %2 kein Platz für %1.</translation>
    </message>
    <message>
        <source>%1 charges the front of %2.</source>
        <translation>%1 greift %2 von vorn an.</translation>
    </message>
    <message>
        <source>%1 charges the rear of %2.</source>
        <translation>%1 greift %2 im Rücken an.</translation>
    </message>
    <message>
        <source>%1 charges the flank of %2.</source>
        <translation>%1 greift %2 in der Flanke an.</translation>
    </message>
    <message>
        <source>Nimble horse may withdraw from one stand of heavy cavalry or mounted knights, and not before the second round.</source>
        <translation>Wendige Reiterei darf sich von einer einzelnen Base schwerer Reiterei oder berittener Ritter lösen, und nicht vor der zweiten Nahkampfrunde.</translation>
    </message>
    <message>
        <source>%1 withdraws %2 from %3.</source>
        <translation>%1 löst sich um %2 von %3.</translation>
    </message>
    <message>
        <source>The rest advance</source>
        <translation>Die übrigen rücken vor</translation>
    </message>
    <message>
        <source>None of them has room to advance. Drag a stand, or let it charge.</source>
        <translation>Keine hat Platz zum Vorrücken. Ziehe eine Base, oder lass sie angreifen.</translation>
    </message>
    <message numerus="yes">
        <source>%n stands go straight ahead, without making contact.</source>
        <translation>
            <numerusform>%n Base zieht geradeaus, ohne Kontakt.</numerusform>
            <numerusform>%n Basen ziehen geradeaus, ohne Kontakt.</numerusform>
        </translation>
    </message>
    <message>
        <source>through cover</source>
        <translation>durch die Deckung</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Take all shots (%1)</source>
        <translation>Alle schießen (%1)</translation>
    </message>
    <message>
        <source>Fight all melees (%1)</source>
        <translation>Alle Nahkämpfe (%1)</translation>
    </message>
    <message>
        <source>The target is in cover</source>
        <translation>Das Ziel ist in Deckung</translation>
    </message>
    <message>
        <source>It is uphill, or lines a bank</source>
        <translation>Es steht höher oder am Ufer</translation>
    </message>
    <message>
        <source>%1 has moved</source>
        <translation>%1 hat sich bewegt</translation>
    </message>
    <message>
        <source>%1 shoots at %2</source>
        <translation>%1 schießt auf %2</translation>
    </message>
    <message>
        <source>%1 has shot in this turn, or lost its chance to.</source>
        <translation>%1 hat in diesem Zug schon geschossen oder die Gelegenheit verpasst.</translation>
    </message>
    <message>
        <source>%1 is in a melee, and nobody shoots into one.</source>
        <translation>%1 ist im Nahkampf, und in einen Nahkampf schießt niemand.</translation>
    </message>
    <message>
        <source>%1 is on a flank or the rear</source>
        <translation>%1 in Flanke oder Rücken</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>In Deckung</translation>
    </message>
    <message>
        <source>%1 fights %2</source>
        <translation>%1 kämpft gegen %2</translation>
    </message>
    <message>
        <source>That melee has been fought in this turn. End the turn first.</source>
        <translation>Dieser Nahkampf wurde in diesem Zug schon ausgefochten. Beende erst den Zug.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n casualties, and has %2 of %3.</source>
        <translation>
            <numerusform>%1 erleidet %n Verlust und hat %2 von %3.</numerusform>
            <numerusform>%1 erleidet %n Verluste und hat %2 von %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is hurt.</source>
        <translation>Niemand kommt zu Schaden.</translation>
    </message>
    <message>
        <source>Horse or rider</source>
        <translation>Pferd oder Reiter</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 verliert %2.</translation>
    </message>
    <message>
        <source>%1 loses %2 as captives.</source>
        <translation>%1 verliert %2 als Gefangene.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hits on its horses.</source>
        <translation>
            <numerusform>%1 erleidet %n Treffer an den Pferden.</numerusform>
            <numerusform>%1 erleidet %n Treffer an den Pferden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another unit tests</source>
        <translation>Andere Einheit testet</translation>
    </message>
    <message>
        <source>Test their morale</source>
        <translation>Ihre Moral testen</translation>
    </message>
    <message>
        <source>Friends who see it</source>
        <translation>Freunde, die es sehen</translation>
    </message>
    <message>
        <source>%1 rallies.</source>
        <translation>%1 sammelt sich.</translation>
    </message>
    <message>
        <source>%1 passes its morale.</source>
        <translation>%1 besteht den Moraltest.</translation>
    </message>
    <message>
        <source>%1 fails its morale again, and routs.</source>
        <translation>%1 scheitert erneut am Moraltest und flieht.</translation>
    </message>
    <message>
        <source>%1 fails its morale: it may shoot but not charge, and routs if it fails the next test.</source>
        <translation>%1 scheitert am Moraltest: darf schießen, aber nicht angreifen, und flieht, wenn auch der nächste misslingt.</translation>
    </message>
    <message>
        <source>%1 is %2 from the far end of the road.</source>
        <translation>%1 ist %2 vom anderen Ende der Straße entfernt.</translation>
    </message>
    <message>
        <source>A unit routs, and the friends who see that test at once.</source>
        <translation>Eine Einheit flieht, und Freunde, die das sehen, testen sofort.</translation>
    </message>
    <message>
        <source>A unit tests morale as soon as an enemy comes within charge range.</source>
        <translation>Eine Einheit testet die Moral, sobald ein Feind in Angriffsreichweite kommt.</translation>
    </message>
    <message numerus="yes">
        <source>%n horses wounded</source>
        <translation>
            <numerusform>%n Pferd verwundet</numerusform>
            <numerusform>%n Pferde verwundet</numerusform>
        </translation>
    </message>
    <message>
        <source>The solo opponent plays</source>
        <translation>Der Solo-Gegner spielt</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Elite</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Regulär</translation>
    </message>
    <message>
        <source>Rallied</source>
        <translation>Gesammelt</translation>
    </message>
    <message>
        <source>Battered</source>
        <translation>Angeschlagen</translation>
    </message>
    <message>
        <source>The opponent&apos;s units act, one by one. Move the figures as the picture shows.</source>
        <translation>Die Einheiten des Gegners handeln nacheinander. Bewege die Figuren, wie das Bild es zeigt.</translation>
    </message>
    <message>
        <source>Blinds left: %1. Revealed: %2. Away: %3. Gone for good: %4. Destroyed: %5.</source>
        <translation>Blinds: %1. Aufgedeckt: %2. Fort: %3. Für immer fort: %4. Vernichtet: %5.</translation>
    </message>
    <message>
        <source>No enemy is within %1</source>
        <translation>Kein Feind innerhalb von %1</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Für %1 würfeln</translation>
    </message>
    <message>
        <source>No other unit of the opponent acts in this turn.</source>
        <translation>In diesem Zug handelt keine weitere Einheit des Gegners.</translation>
    </message>
    <message>
        <source>%1 moves %2 toward %3, to shoot.</source>
        <translation>%1 zieht %2 auf %3 zu, um zu schießen.</translation>
    </message>
    <message>
        <source>%1 moves %2 toward %3.</source>
        <translation>%1 zieht %2 auf %3 zu.</translation>
    </message>
    <message>
        <source>%1 turns toward %2.</source>
        <translation>%1 dreht sich zu %2.</translation>
    </message>
    <message>
        <source>%1 stands, and shoots if it has a target.</source>
        <translation>%1 bleibt stehen und schießt, wenn es ein Ziel gibt.</translation>
    </message>
    <message>
        <source>Spot the blinds</source>
        <translation>Blinds aufklären</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>In Sicht</translation>
    </message>
    <message>
        <source>Say which blinds are in sight.</source>
        <translation>Gib an, welche Blinds in Sicht sind.</translation>
    </message>
    <message>
        <source>A unit that is battered cannot spot.</source>
        <translation>Eine angeschlagene Einheit kann nicht aufklären.</translation>
    </message>
    <message>
        <source>%1 is empty: the whole force has been seen. Take it off.</source>
        <translation>%1 ist leer: Die ganze Streitmacht wurde schon gesehen. Nimm ihn vom Tisch.</translation>
    </message>
    <message>
        <source>Nothing shows at %1 this turn. The blind stays.</source>
        <translation>Bei %1 zeigt sich in dieser Runde nichts. Der Blind bleibt.</translation>
    </message>
    <message>
        <source>%1 is back, in the place of %2.</source>
        <translation>%1 ist zurück, anstelle von %2.</translation>
    </message>
    <message>
        <source>Put %1 in the place of %2.</source>
        <translation>Stelle %1 an die Stelle von %2.</translation>
    </message>
    <message>
        <source>%1 goes %2 toward the nearest enemy.</source>
        <translation>%1 zieht %2 auf den nächsten Feind zu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n hits.</source>
        <translation>
            <numerusform>%1 hat %n Treffer.</numerusform>
            <numerusform>%1 hat %n Treffer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The higher D6</source>
        <translation>Der höhere W6</translation>
    </message>
    <message>
        <source>Begin the battle</source>
        <translation>Schlacht beginnen</translation>
    </message>
    <message>
        <source>Who moves first</source>
        <translation>Wer beginnt</translation>
    </message>
    <message>
        <source>The attacker moves first.</source>
        <translation>Der Angreifer beginnt.</translation>
    </message>
    <message>
        <source>The defender moves first.</source>
        <translation>Der Verteidiger beginnt.</translation>
    </message>
    <message>
        <source>End the attacker&apos;s turn</source>
        <translation>Zug des Angreifers beenden</translation>
    </message>
    <message>
        <source>End the defender&apos;s turn</source>
        <translation>Zug des Verteidigers beenden</translation>
    </message>
    <message>
        <source>Turn %1 begins.</source>
        <translation>Runde %1 beginnt.</translation>
    </message>
    <message>
        <source>%1 turns.</source>
        <translation>%1 dreht sich.</translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 zieht %2.</translation>
    </message>
    <message>
        <source>It is no longer in that melee.</source>
        <translation>Dieser Nahkampf ist damit beendet.</translation>
    </message>
    <message>
        <source>%1 is in the way. Put %2 beside it.</source>
        <translation>%1 steht im Weg. Stelle %2 daneben.</translation>
    </message>
    <message>
        <source>+1 hit</source>
        <translation>+1 Treffer</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>−1 hit</source>
        <translation>−1 Treffer</translation>
    </message>
    <message>
        <source>Not surrounded</source>
        <translation>Nicht umzingelt</translation>
    </message>
    <message>
        <source>%1 was held in front and rear.</source>
        <translation>%1 war von vorn und hinten gebunden.</translation>
    </message>
    <message>
        <source>%1 was not surrounded.</source>
        <translation>%1 war nicht umzingelt.</translation>
    </message>
    <message>
        <source>The people&apos;s side is broken.</source>
        <translation>Die Seite der Spieler ist gebrochen.</translation>
    </message>
    <message>
        <source>The opponent is broken.</source>
        <translation>Der Gegner ist gebrochen.</translation>
    </message>
    <message>
        <source>Turn %1: the opponent</source>
        <translation>Runde %1: der Gegner</translation>
    </message>
    <message>
        <source>Turn %1: the people</source>
        <translation>Runde %1: die Spieler</translation>
    </message>
    <message>
        <source>Turn %1: the units act.</source>
        <translation>Runde %1: Die Einheiten handeln.</translation>
    </message>
    <message>
        <source>Turn %1: the attacker</source>
        <translation>Runde %1: der Angreifer</translation>
    </message>
    <message>
        <source>Turn %1: the defender</source>
        <translation>Runde %1: der Verteidiger</translation>
    </message>
    <message>
        <source>Set out the armies.</source>
        <translation>Stellt die Armeen auf.</translation>
    </message>
    <message>
        <source>Drag each stand to where it is on your table. The wheel, or R, turns it.</source>
        <translation>Ziehe jede Base dorthin, wo sie auf dem Tisch steht. Das Mausrad oder R dreht sie.</translation>
    </message>
    <message>
        <source>Drag a stand to move it, or into an enemy to charge. Click it to choose its target.</source>
        <translation>Ziehe eine Base, um sie zu bewegen, oder an einen Feind, um anzugreifen. Klicke sie an, um ihr Ziel zu wählen.</translation>
    </message>
    <message>
        <source>Drag a piece to move it. Click it to mark it destroyed.</source>
        <translation>Ziehe einen Spielstein, um ihn zu bewegen. Klicke ihn an, um ihn als vernichtet zu markieren.</translation>
    </message>
    <message>
        <source>%1 of %2 hits</source>
        <translation>%1 von %2 Treffern</translation>
    </message>
    <message>
        <source>surrounded</source>
        <translation>umzingelt</translation>
    </message>
    <message>
        <source>in melee with %1</source>
        <translation>im Nahkampf mit %1</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>hat sich bewegt</translation>
    </message>
    <message>
        <source>has shot</source>
        <translation>hat geschossen</translation>
    </message>
    <message>
        <source>loses a move in crossing</source>
        <translation>verliert beim Überqueren eine Bewegung</translation>
    </message>
    <message>
        <source>The attacker is marked as the winner, but its losses have broken it. %1 Check who won, and what was lost.</source>
        <translation>Der Angreifer ist als Sieger markiert, ist aber durch seine Verluste gebrochen. %1 Prüfe, wer gesiegt hat und was verloren ging.</translation>
    </message>
    <message>
        <source>The defender is marked as the winner, but its losses have broken it. %1 Check who won, and what was lost.</source>
        <translation>Der Verteidiger ist als Sieger markiert, ist aber durch seine Verluste gebrochen. %1 Prüfe, wer gesiegt hat und was verloren ging.</translation>
    </message>
    <message>
        <source>%1 carries %2 men, and costs %3.</source>
        <translation>%1 trägt %2 Mann und kostet %3.</translation>
    </message>
    <message>
        <source>Ground counts in melee</source>
        <translation>Das Gelände zählt im Nahkampf</translation>
    </message>
    <message>
        <source>Slopes, rivers and bad going give poor footing, and a town gives cover. The bundled rule sets turn it on.</source>
        <translation>Hänge, Flüsse und schwieriges Gelände geben schlechten Stand, und eine Stadt gibt Deckung. Die mitgelieferten Regelwerke schalten das ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n elements.</source>
        <translation>
            <numerusform>%n Element.</numerusform>
            <numerusform>%n Elemente.</numerusform>
        </translation>
    </message>
    <message>
        <source>The target was %1, but single types are never multiplied, and this number keeps the ratio of AP.</source>
        <translation>Das Ziel war %1, doch Einzelwesen werden nie vervielfacht, und diese Zahl wahrt das Verhältnis der AP.</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <translation>Bollwerk</translation>
    </message>
    <message>
        <source>for Letter paper, and not A4</source>
        <translation>für Letter-Papier statt A4</translation>
    </message>
    <message>
        <source>also write it as a PDF, with every battle&apos;s sheet</source>
        <translation>auch als PDF schreiben, mit dem Bogen jeder Schlacht</translation>
    </message>
    <message>
        <source>change one result of this turn: all of it with --winner, else the parts given; with none, open the battle again</source>
        <translation>ein Ergebnis dieser Runde ändern: mit --winner ganz, sonst die genannten Teile; ohne Angabe die Schlacht wieder öffnen</translation>
    </message>
    <message>
        <source>the defender has walls</source>
        <translation>der Verteidiger hat Mauern</translation>
    </message>
    <message>
        <source>let every troop type fight every other at equal AP; changes nothing</source>
        <translation>jeden Truppentyp bei gleichen AP gegen jeden anderen kämpfen lassen; ändert nichts</translation>
    </message>
    <message>
        <source>a rule set or a campaign; with --armies, a scenario or a campaign</source>
        <translation>ein Regelwerk oder eine Kampagne; mit --armies ein Szenario oder eine Kampagne</translation>
    </message>
    <message>
        <source>match the players&apos; armies, and not the troop types</source>
        <translation>die Armeen der Spieler statt der Truppentypen vergleichen</translation>
    </message>
    <message>
        <source>the size of each force; by default, 24</source>
        <translation>die Größe jeder Streitmacht; Vorgabe: 24</translation>
    </message>
    <message>
        <source>how often each pairing is fought; by default, 200</source>
        <translation>wie oft jedes Paar kämpft; Vorgabe: 200</translation>
    </message>
    <message>
        <source>&amp;Match-ups…</source>
        <translation>Paar&amp;ungen…</translation>
    </message>
    <message>
        <source>How often each row beats each column, in percent, with %1 AP a side in open country. Each pairing is fought %2 times, half of them attacking.</source>
        <translation>Wie oft jede Zeile jede Spalte schlägt, in Prozent, mit %1 AP je Seite in offenem Land. Jedes Paar kämpft %2-mal, die Hälfte davon als Angreifer.</translation>
    </message>
    <message>
        <source>%1: %2 against the field. Prey: %3. Bane: %4.</source>
        <translation>%1: %2 gegen alle. Beute: %3. Angstgegner: %4.</translation>
    </message>
    <message>
        <source>%1, played by the solo opponent</source>
        <translation>%1, gespielt vom Solo-Gegner</translation>
    </message>
    <message>
        <source>%1, run by %2</source>
        <translation>%1, geführt von %2</translation>
    </message>
    <message>
        <source>Stands and scenery to bring</source>
        <translation>Mitzubringende Basen und Gelände</translation>
    </message>
    <message>
        <source>For the neutrals</source>
        <translation>Für die Neutralen</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>Without a battle</source>
        <translation>Ohne Schlacht</translation>
    </message>
    <message>
        <source>%1. The Table menu has games that need none.</source>
        <translation>%1. Im Menü Tisch gibt es Spiele, die keine brauchen.</translation>
    </message>
    <message>
        <source>Turns freely, and shoots all round, even after moving.</source>
        <translation>Dreht frei und schießt rundum, auch nach der Bewegung.</translation>
    </message>
    <message>
        <source>May withdraw %1 from heavy cavalry or mounted knights, from the second round on.</source>
        <translation>Darf sich ab der zweiten Runde um %1 von schwerer Reiterei oder berittenen Rittern lösen.</translation>
    </message>
    <message>
        <source>Turn: a side charges, moves and shoots, and then every melee is fought. A stand has a front of %1. Turning over 30° costs half a move. Stands pass through friends. Measure from edge to edge.</source>
        <translation>Zug: Eine Seite greift an, bewegt sich und schießt; dann wird jeder Nahkampf ausgefochten. Eine Base hat %1 Front. Drehen um mehr als 30° kostet eine halbe Bewegung. Basen ziehen durch Freunde. Gemessen wird von Kante zu Kante.</translation>
    </message>
    <message>
        <source>Melee: all strike at once and hit on %1, with one more die on a flank or rear. A stand strikes the enemy in front of it, if there is one. Each hit that is not saved is a casualty. Each casualty in melee forces a morale check, and each failed check is one more casualty.</source>
        <translation>Nahkampf: Alle schlagen zugleich zu und treffen auf %1, in Flanke oder Rücken mit einem Würfel mehr. Eine Base schlägt den Feind vor sich, wenn es einen gibt. Jeder nicht abgewehrte Treffer ist ein Verlust. Jeder Verlust im Nahkampf erzwingt einen Moraltest, und jeder Fehlschlag ist ein weiterer Verlust.</translation>
    </message>
    <message>
        <source>Withdrawal: only a type whose rules say so leaves a melee. It goes a full move straight back, in its own turn, and only from a single enemy.</source>
        <translation>Lösen: Nur ein Typ, dessen Regeln es erlauben, verlässt einen Nahkampf. Er zieht im eigenen Zug eine volle Bewegung gerade zurück, und nur von einem einzelnen Feind.</translation>
    </message>
    <message>
        <source>Walls: a stand behind them is uphill, and has cover against shots and blows from outside, which are struck on poor footing. Climbing in costs a move.</source>
        <translation>Mauern: Eine Base dahinter steht höher und hat Deckung gegen Schüsse und Schläge von außen; wer von außen zuschlägt, hat schlechten Stand. Hineinklettern kostet eine Bewegung.</translation>
    </message>
    <message>
        <source>%1: it also gives cover against blows from outside.</source>
        <translation>%1: gibt auch Deckung gegen Schläge von außen.</translation>
    </message>
    <message>
        <source>Horse that fight in or into bad going have poor footing.</source>
        <translation>Reiterei, die in schwierigem Gelände oder in es hinein kämpft, hat schlechten Stand.</translation>
    </message>
    <message>
        <source>A stand that fights up a hill has poor footing, and shoots up it at −1.</source>
        <translation>Wer hügelauf kämpft, hat schlechten Stand, und schießt hinauf mit −1.</translation>
    </message>
    <message>
        <source>A stand in it has poor footing, and its enemy on the bank is uphill. Shots from further off at a stand within %1 of it are at −1.</source>
        <translation>Eine Base darin hat schlechten Stand, und ihr Feind am Ufer steht höher. Schüsse von weiter weg auf eine Base bis %1 vom Fluss haben −1.</translation>
    </message>
    <message>
        <source>Cover: each hit stands only on a further 4+.</source>
        <translation>Deckung: Jeder Treffer zählt nur bei einer weiteren 4+.</translation>
    </message>
    <message>
        <source>Poor footing: −1 to hit, and no die for charging.</source>
        <translation>Schlechter Stand: −1 zum Treffen und kein Würfel für den Sturmangriff.</translation>
    </message>
    <message>
        <source>A stand is where its middle is.</source>
        <translation>Eine Base steht dort, wo ihre Mitte ist.</translation>
    </message>
    <message>
        <source>The defender deploys first, with the stronghold %1 from the west and %2 from the north. Play by your own rulebook.</source>
        <translation>Der Verteidiger stellt zuerst auf, mit dem Bollwerk %1 von Westen und %2 von Norden. Gespielt wird nach eurem eigenen Regelbuch.</translation>
    </message>
    <message>
        <source>Ground: %1</source>
        <translation>Gelände: %1</translation>
    </message>
    <message>
        <source>Elements destroyed:</source>
        <translation>Vernichtete Elemente:</translation>
    </message>
    <message>
        <source>Loser&apos;s elements destroyed from front and rear at once, killed:</source>
        <translation>Zugleich von vorn und hinten vernichtete Elemente des Verlierers, getötet:</translation>
    </message>
    <message>
        <source>Test at once in charge range of an enemy, to charge, on seeing friends rout, when hit by shooting, and when its leader is slain. One failure: no charge. Two running: rout. A column unit charges only with its leader figure.</source>
        <translation>Getestet wird sofort in Angriffsreichweite eines Feindes, vor einem Sturmangriff, beim Anblick fliehender Freunde, bei Treffern durch Beschuss und wenn der Anführer fällt. Ein Fehlschlag: kein Sturmangriff. Zwei in Folge: Flucht. Eine Einheit der Kolonne greift nur mit ihrer Anführerfigur an.</translation>
    </message>
    <message>
        <source>Melee is figure against figure: the higher total wins, and ties are rolled again. Shooting names its targets first; a 1 always hits. For a hit on a mounted figure roll again: odd hits the horse, which dies of %1 hits, or %2 if armoured.</source>
        <translation>Im Nahkampf steht Figur gegen Figur: Die höhere Summe gewinnt, bei Gleichstand wird neu gewürfelt. Beim Beschuss werden die Ziele zuerst benannt; eine 1 trifft immer. Für einen Treffer auf eine berittene Figur wird erneut gewürfelt: Ungerade trifft das Pferd, das nach %1 Treffern stirbt, gepanzert nach %2.</translation>
    </message>
    <message>
        <source>A unit in clear sight within %1 runs a full move at once in two halves, one to the right and one to the left or rear. The one attacked may roll to shoot first. A unit overrun routs off the table. A half may join a half of another unit, friend or foe, and act as a whole unit: it shoots freely unless attacked, and then must roll.</source>
        <translation>Eine Einheit mit freier Sicht innerhalb von %1 läuft sofort eine volle Bewegung in zwei Hälften davon, eine nach rechts, eine nach links oder hinten. Die angegriffene darf würfeln, ob sie vorher schießt. Eine überrannte Einheit flieht vom Tisch. Eine Hälfte darf sich einer Hälfte einer anderen Einheit anschließen, ob Freund oder Feind, und als ganze Einheit handeln: Sie schießt frei, außer wenn sie angegriffen wird; dann muss sie würfeln.</translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation>Stimmt das?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>Es stimmt</translation>
    </message>
    <message>
        <source>%1 on a board of %2</source>
        <translation>%1 auf einer Platte von %2</translation>
    </message>
    <message>
        <source>Fights as</source>
        <translation>Kämpft als</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>er selbst</translation>
    </message>
    <message>
        <source>What does “%1” fight as on the table? Choose a type in its column “Fights as”.</source>
        <translation>Als was kämpft „%1“ auf dem Tisch? Wähle in der Spalte „Kämpft als“ einen Typ.</translation>
    </message>
    <message>
        <source>&amp;Game on the table:</source>
        <translation>Spiel auf dem &amp;Tisch:</translation>
    </message>
    <message>
        <source>Match-ups</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>This campaign&apos;s troop types</source>
        <translation>Truppentypen dieser Kampagne</translation>
    </message>
    <message>
        <source>The players&apos; armies</source>
        <translation>Armeen der Spieler</translation>
    </message>
    <message>
        <source>&amp;Forces:</source>
        <translation>&amp;Streitkräfte:</translation>
    </message>
    <message>
        <source>Against all</source>
        <translation>Gegen alle</translation>
    </message>
    <message>
        <source>&amp;Print it, with the sheets…</source>
        <translation>Mit den Bögen &amp;drucken…</translation>
    </message>
    <message>
        <source>A fortifi&amp;cation</source>
        <translation>Eine Festun&amp;g</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>Pap&amp;ier:</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Throw %1 D%2. %3</source>
        <translation>Wirf %1 W%2. %3</translation>
    </message>
    <message>
        <source>The rules…</source>
        <translation>Die Regeln…</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>Die Straße</translation>
    </message>
    <message>
        <source>Each counter shows a unit&apos;s card and its figures. Drag it to where the unit is on your table.</source>
        <translation>Jeder Spielstein zeigt die Karte einer Einheit und ihre Figuren. Ziehe ihn dorthin, wo die Einheit auf dem Tisch steht.</translation>
    </message>
    <message>
        <source>Safety →</source>
        <translation>Rettung →</translation>
    </message>
    <message>
        <source>Space picks the next piece, the arrows move it, and R turns it.</source>
        <translation>Die Leertaste wählt den nächsten Spielstein, die Pfeile bewegen ihn, und R dreht ihn.</translation>
    </message>
    <message>
        <source>The defender&apos;s edge</source>
        <translation>Kante des Verteidigers</translation>
    </message>
    <message>
        <source>The attacker&apos;s edge. Squares are one foot.</source>
        <translation>Kante des Angreifers. Ein Kästchen ist ein Fuß.</translation>
    </message>
    <message>
        <source>Solo rules…</source>
        <translation>Solo-Regeln…</translation>
    </message>
    <message>
        <source>Beasts&apos; rules…</source>
        <translation>Bestien-Regeln…</translation>
    </message>
    <message>
        <source>This battle has begun without the solo opponent. To let it play, start again.</source>
        <translation>Diese Schlacht hat ohne den Solo-Gegner begonnen. Damit er spielt, fang von vorn an.</translation>
    </message>
    <message>
        <source>cm ⇄ in</source>
        <translation>cm ⇄ Zoll</translation>
    </message>
    <message>
        <source>The whole field is heavy: off the road, horse have poor footing in the first round of every melee.</source>
        <translation>Das ganze Feld ist schwer: Abseits der Straße hat Reiterei in der ersten Runde jedes Nahkampfs schlechten Stand.</translation>
    </message>
    <message>
        <source>Its other half is called %1 from now on.</source>
        <translation>Ihre andere Hälfte heißt von nun an %1.</translation>
    </message>
    <message>
        <source>%1 goes up to %2, straight at %3.</source>
        <translation>%1 läuft bis zu %2 geradewegs auf %3 zu.</translation>
    </message>
    <message>
        <source>That face of %2 is taken. Drop %1 against a free one.</source>
        <translation>Diese Seite von %2 ist besetzt. Setze %1 an eine freie.</translation>
    </message>
    <message>
        <source>%1 is in melee with %2. That is no charge, since it is not its side&apos;s turn.</source>
        <translation>%1 ist im Nahkampf mit %2. Das ist kein Sturmangriff, denn die Seite ist nicht am Zug.</translation>
    </message>
    <message>
        <source>%1 has had its turn. Charges come before shooting and melee.</source>
        <translation>%1 war schon an der Reihe. Sturmangriffe kommen vor Beschuss und Nahkampf.</translation>
    </message>
    <message>
        <source>on a flank or the rear</source>
        <translation>in Flanke oder Rücken</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>steht höher</translation>
    </message>
    <message>
        <source>poor footing</source>
        <translation>schlechter Stand</translation>
    </message>
    <message>
        <source>against cover</source>
        <translation>gegen Deckung</translation>
    </message>
    <message>
        <source>Shots not yet taken: %1. Melees not yet fought: %2.</source>
        <translation>Noch offene Schüsse: %1. Noch offene Nahkämpfe: %2.</translation>
    </message>
    <message>
        <source>%1 has had its turn. Shooting comes before melee.</source>
        <translation>%1 war schon an der Reihe. Der Beschuss kommt vor dem Nahkampf.</translation>
    </message>
    <message>
        <source>Poor footing (−1 to hit)</source>
        <translation>Schlechter Stand (−1)</translation>
    </message>
    <message>
        <source>Uphill (one more die)</source>
        <translation>Höher (ein Würfel mehr)</translation>
    </message>
    <message>
        <source>%1, hit by %2</source>
        <translation>%1, getroffen von %2</translation>
    </message>
    <message>
        <source>Morale of %1, needing %2</source>
        <translation>Moral von %1, braucht %2</translation>
    </message>
    <message>
        <source>Morale of %1</source>
        <translation>Moral von %1</translation>
    </message>
    <message>
        <source>In the picture they are %1 apart, which is too far. Undo it, if your table agrees.</source>
        <translation>Im Bild sind sie %1 voneinander entfernt, also zu weit. Mach es rückgängig, wenn es auf dem Tisch auch so ist.</translation>
    </message>
    <message>
        <source>The whole column marches</source>
        <translation>Die ganze Kolonne marschiert</translation>
    </message>
    <message>
        <source>%1 spends its move on crossing.</source>
        <translation>%1 braucht die Bewegung für den Übergang.</translation>
    </message>
    <message>
        <source>%1 makes for %2, but the picture shows no way. Move it as your table allows.</source>
        <translation>%1 will zu %2, aber das Bild zeigt keinen Weg. Bewege die Base, wie es der Tisch erlaubt.</translation>
    </message>
    <message>
        <source>The %1 was with %2. Settle now whether he fell.</source>
        <translation>Der %1 war bei %2. Klärt jetzt, ob er gefallen ist.</translation>
    </message>
    <message>
        <source>Scattered by beasts: %1.</source>
        <translation>Von Bestien versprengt: %1.</translation>
    </message>
    <message>
        <source>%1 AP lost.</source>
        <translation>%1 AP verloren.</translation>
    </message>
    <message>
        <source>Counts as horse, and as heavy cavalry.</source>
        <translation>Zählt als Reiterei, und zwar als schwere.</translation>
    </message>
    <message>
        <source>Charge: one ordinary move in a straight line, into the nearest free face of an enemy. Each face takes one stand, so from in front a flank can be charged only once the front is taken. Flank: a stand whose front touches an enemy&apos;s side or rear edge is on its flank, and the enemy does not turn.</source>
        <translation>Sturmangriff: eine normale Bewegung in gerader Linie an die nächste freie Seite eines Feindes. An jede Seite passt eine Base; von vorn geht es also erst in die Flanke, wenn die Front besetzt ist. Flanke: Wer mit der Front die Seiten- oder Hinterkante eines Feindes berührt, steht in seiner Flanke; der Feind dreht sich nicht.</translation>
    </message>
    <message>
        <source>Shooting: one die, unless the stand has moved. Arc: 45° to each side of straight ahead, from the middle of the stand to the middle of its target. Friends do not block a shot. Nobody shoots into or out of a melee.</source>
        <translation>Beschuss: ein Würfel, wenn die Base sich nicht bewegt hat. Schussfeld: 45° zu jeder Seite von geradeaus, von der Mitte der Base zur Mitte des Ziels. Freunde verdecken nichts. Niemand schießt in einen Nahkampf oder aus ihm.</translation>
    </message>
    <message>
        <source>Commander: he stays with his stand, and adds no dice. If it is destroyed, he falls on a D6 of 1 or 2, and always if it was surrounded.</source>
        <translation>Feldherr: Er bleibt bei seiner Base und gibt keine Würfel. Wird sie vernichtet, fällt er bei 1 oder 2 auf einem W6, und immer, wenn sie umzingelt war.</translation>
    </message>
    <message>
        <source>%1: types that count as horse may not enter, it blocks shots across it, and it gives cover against shots.</source>
        <translation>%1: gesperrt für alles, was als Reiterei zählt, verdeckt Schüsse hindurch und gibt Deckung gegen Schüsse.</translation>
    </message>
    <message>
        <source>Entered so far: %1</source>
        <translation>Bisher eingegeben: %1</translation>
    </message>
    <message>
        <source>These dice are not saved yet. Finish the throw, or press Back to drop them.</source>
        <translation>Diese Würfel sind noch nicht gespeichert. Würfle zu Ende, oder verwirf sie mit „Zurück“.</translation>
    </message>
    <message>
        <source>The hexes keep the file&apos;s numbers, from %1.</source>
        <translation>Die Felder behalten die Nummern der Datei, ab %1.</translation>
    </message>
    <message>
        <source>%1 (×%2) is taken as a road.</source>
        <translation>%1 (×%2) gilt als Straße.</translation>
    </message>
    <message>
        <source>%1 (×%2) is taken as a river.</source>
        <translation>%1 (×%2) gilt als Fluss.</translation>
    </message>
    <message>
        <source>icons without a name</source>
        <translation>Symbole ohne Namen</translation>
    </message>
    <message>
        <source>It is a Hex Kit map, which cannot be imported. Export it from Hex Kit as a picture, and choose that under File › New campaign.</source>
        <translation>Das ist eine Karte von Hex Kit, die sich nicht importieren lässt. Exportiere sie dort als Bild, und wähle dieses unter Datei › Neue Kampagne.</translation>
    </message>
    <message>
        <source>the option “%1”</source>
        <translation>die Option „%1“</translation>
    </message>
    <message>
        <source>A map may have at most %1 templates.</source>
        <translation>Eine Karte darf höchstens %1 Vorlagen haben.</translation>
    </message>
    <message>
        <source>the template “%1”, which cannot be read</source>
        <translation>die Vorlage „%1“, die sich nicht lesen lässt</translation>
    </message>
    <message>
        <source>the view level “%1”</source>
        <translation>die Ansichtsebene „%1“</translation>
    </message>
    <message>
        <source>shapes of another view level</source>
        <translation>Formen einer anderen Ansichtsebene</translation>
    </message>
    <message>
        <source>&amp;Terrain over the picture</source>
        <translation>&amp;Gelände über dem Bild</translation>
    </message>
    <message>
        <source>Only the picture&apos;s &amp;names</source>
        <translation>Nur die &amp;Namen des Bildes</translation>
    </message>
    <message>
        <source>Line %1 has %2 at %3 AP. They cost %4 here.</source>
        <translation>Zeile %1 nennt für %2 %3 AP. Hier kosten sie %4.</translation>
    </message>
    <message>
        <source>A typed army list may have at most %1 characters.</source>
        <translation>Eine getippte Armeeliste darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Write how many stands and their type, as in “4 x Blades (Guards)”.</source>
        <translation>Schreibe die Zahl der Basen und ihren Typ, etwa „4 x Blades (Garde)“.</translation>
    </message>
    <message>
        <source>Does “%1” count stands, or men? Head that column “stands” or “men”. Nothing was added.</source>
        <translation>Zählt „%1“ Basen oder Mann? Überschreibe die Spalte mit „stands“ oder „men“. Nichts wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 has only %2 men. If stands were meant, undo this, and head the column “stands”.</source>
        <translation>%1 hat nur %2 Mann. Waren Basen gemeint, mach dies rückgängig und überschreibe die Spalte mit „stands“.</translation>
    </message>
    <message>
        <source>updated from a table</source>
        <translation>aus einer Tabelle aktualisiert</translation>
    </message>
    <message>
        <source>That is the list of one army. Say whose it is, what it is called, and in which hex it stands (--player, --army and --hex).</source>
        <translation>Das ist die Liste einer Armee. Gib an, wem sie gehört, wie sie heißt und in welchem Feld sie steht (--player, --army und --hex).</translation>
    </message>
    <message>
        <source>%1 is a BattleScribe roster, which cannot be imported. Type its units as a list, such as “4 x Blades (Guards)”.</source>
        <translation>%1 ist eine Liste von BattleScribe, die sich nicht importieren lässt. Tippe ihre Einheiten als Liste, etwa „4 x Blades (Garde)“.</translation>
    </message>
    <message>
        <source>%1 is an older kind of workbook, or has a password. Save it as XLSX, ODS or CSV.</source>
        <translation>%1 ist eine ältere Art von Arbeitsmappe oder hat ein Passwort. Speichere sie als XLSX, ODS oder CSV.</translation>
    </message>
    <message>
        <source>It is not an XLSX or ODS workbook, or it is damaged or has a password. Save the sheet as CSV.</source>
        <translation>Das ist keine Arbeitsmappe im Format XLSX oder ODS, oder sie ist beschädigt oder hat ein Passwort. Speichere das Blatt als CSV.</translation>
    </message>
    <message>
        <source>The workbook is too large. Save just the sheet that you need as CSV.</source>
        <translation>Die Arbeitsmappe ist zu groß. Speichere nur das Blatt, das du brauchst, als CSV.</translation>
    </message>
    <message>
        <source>change those that exist already, and move nothing</source>
        <translation>die schon vorhandenen ändern, und nichts versetzen</translation>
    </message>
    <message>
        <source>whose army a typed list is, or neutral</source>
        <translation>wem die Armee einer getippten Liste gehört, oder neutral</translation>
    </message>
    <message>
        <source>its name; by default, the list&apos;s title</source>
        <translation>ihr Name; ohne Angabe der Titel der Liste</translation>
    </message>
    <message>
        <source>where it stands</source>
        <translation>wo sie steht</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet here, with their header row, or open a file. An army may be typed too: 4 x Blades (Guards)</source>
        <translation>Füge hier Zellen aus einer Tabelle samt Kopfzeile ein, oder öffne eine Datei. Eine Armee lässt sich auch tippen: 4 x Blades (Garde)</translation>
    </message>
    <message>
        <source>Change those that &amp;exist already</source>
        <translation>Schon &amp;vorhandene ändern</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx *.ods);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Take the rows</source>
        <translation>Zeilen übernehmen</translation>
    </message>
    <message>
        <source>A map&apos;s shapes may have at most %1 points in all.</source>
        <translation>Die Formen einer Karte dürfen zusammen höchstens %1 Punkte haben.</translation>
    </message>
    <message>
        <source>%1 has a unit of %2 stands. If men were meant, undo this, and use a table with a column “men”.</source>
        <translation>%1 hat eine Einheit von %2 Basen. Waren Mann gemeint, mach dies rückgängig und nimm eine Tabelle mit einer Spalte „men“.</translation>
    </message>
    <message>
        <source>a settlement on impassable ground or in another&apos;s hex, which is now a label</source>
        <translation>eine Siedlung auf unpassierbarem Gelände oder im Feld einer anderen, die nun eine Beschriftung ist</translation>
    </message>
    <message>
        <source>%1 is a new army. If one that exists was meant, undo this, and check its name and player.</source>
        <translation>%1 ist eine neue Armee. War eine vorhandene gemeint, mach dies rückgängig und prüfe Namen und Spieler.</translation>
    </message>
    <message>
        <source>To change those that exist already, tick that box, or add --update.</source>
        <translation>Um schon vorhandene zu ändern, setze dort den Haken, oder ergänze --update.</translation>
    </message>
    <message>
        <source>Several sheets hold such a table, and only the first is read. Copy the cells of the others, and paste them into the window.</source>
        <translation>Mehrere Blätter enthalten eine solche Tabelle, und nur das erste wird gelesen. Kopiere die Zellen der anderen, und füge sie im Fenster ein.</translation>
    </message>
    <message>
        <source>Write a word of up to %1 letters, such as “brigades”, or one and many, as in “company/companies”.</source>
        <translation>Schreibe ein Wort von bis zu %1 Buchstaben, etwa „Krieger“, oder Einzahl und Mehrzahl, etwa „Brigade/Brigaden“.</translation>
    </message>
    <message>
        <source>Write a date as year-month-day, as in 1813-08-17.</source>
        <translation>Schreibe ein Datum als Jahr-Monat-Tag, etwa 1813-08-17.</translation>
    </message>
    <message>
        <source>The men to a stand cannot change while a battle is open, or an order to split, give or recruit is waiting. Change it at the start of a turn, once the results are in.</source>
        <translation>Die Männer je Base lassen sich nicht ändern, solange eine Schlacht offen ist oder ein Befehl zum Teilen, Abgeben oder Rekrutieren wartet. Ändere es zu Beginn einer Runde, wenn die Ergebnisse vorliegen.</translation>
    </message>
    <message>
        <source>Give a unit only one of “men”, “stands” and “points”.</source>
        <translation>Gib einer Einheit nur eines von „men“, „stands“ und „points“.</translation>
    </message>
    <message>
        <source>%1 has %2, worth %3 AP.</source>
        <translation>%1 hat %2 im Wert von %3 AP.</translation>
    </message>
    <message numerus="yes">
        <source>%n stands</source>
        <translation>
            <numerusform>%n Base</numerusform>
            <numerusform>%n Basen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 stands</source>
        <translation>%1 Basen</translation>
    </message>
    <message>
        <source>“%1” is no amount. Write it as “400 men”, “2.5 stands” or “300 points”.</source>
        <translation>„%1“ ist keine Menge. Schreibe „400 Mann“, „2,5 Basen“ oder „300 Punkte“.</translation>
    </message>
    <message>
        <source>%1 is of the single type %2, which comes in whole stands: %3 men for each.</source>
        <translation>%1 ist vom Typ %2, einem Einzelwesen, das es nur in vollen Basen gibt: %3 Mann für jedes.</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <comment>day, month, year</comment>
        <translation>%1. %2 %3</translation>
    </message>
    <message>
        <source>%1 of year %2</source>
        <translation>%1, Jahr %2</translation>
    </message>
    <message>
        <source>turn %1 (%2)</source>
        <translation>Runde %1 (%2)</translation>
    </message>
    <message>
        <source>waits in quarters, and sets out in %1</source>
        <translation>wartet im Quartier und bricht in %1 auf</translation>
    </message>
    <message>
        <source>{army} splits off {n:amount} as {other}.</source>
        <translation>{army} spaltet {n:amount} als {other} ab.</translation>
    </message>
    <message>
        <source>{army} hands {n:amount} to {other}.</source>
        <translation>{army} gibt {n:amount} an {other} ab.</translation>
    </message>
    <message>
        <source>{army} joins {other} with {n:amount}.</source>
        <translation>{army} schließt sich mit {n:amount} {other} an.</translation>
    </message>
    <message>
        <source>%1 has only %2.</source>
        <translation>%1 hat nur %2.</translation>
    </message>
    <message>
        <source>Take all of %1, or whole stands of %2 each.</source>
        <translation>Nimm die ganze Einheit %1 oder volle Basen zu je %2.</translation>
    </message>
    <message>
        <source>AP for %1</source>
        <translation>AP je %1</translation>
    </message>
    <message>
        <source>form a new army of whole units or whole stands; it may march at once</source>
        <translation>aus ganzen Einheiten oder vollen Basen eine neue Armee bilden; sie darf sofort marschieren</translation>
    </message>
    <message>
        <source>Two turns are called “%1”. Give each a name of its own.</source>
        <translation>Zwei Runden heißen „%1“. Gib jeder einen eigenen Namen.</translation>
    </message>
    <message>
        <source>A year may have at most %1 named turns.</source>
        <translation>Ein Jahr darf höchstens %1 benannte Runden haben.</translation>
    </message>
    <message>
        <source>“%1” picks from the named turns of a year. List those too, as in turns = [&quot;Spring&quot;, &quot;Summer&quot;, &quot;Autumn&quot;, &quot;Winter&quot;].</source>
        <translation>„%1“ wählt aus den benannten Runden eines Jahres. Liste auch diese auf, etwa turns = [&quot;Frühling&quot;, &quot;Sommer&quot;, &quot;Herbst&quot;, &quot;Winter&quot;].</translation>
    </message>
    <message>
        <source>Days in a turn</source>
        <translation>Tage je Runde</translation>
    </message>
    <message>
        <source>For a calendar that starts on a date; else 0.</source>
        <translation>Für einen Kalender, der mit einem Datum beginnt; sonst 0.</translation>
    </message>
    <message>
        <source>Turns from one levy to the next</source>
        <translation>Runden von einer Aushebung zur nächsten</translation>
    </message>
    <message>
        <source>For a calendar that starts on a date.</source>
        <translation>Für einen Kalender, der mit einem Datum beginnt.</translation>
    </message>
    <message>
        <source>“start” must be a year, as in 1066, or a date, as in 1813-08-17.</source>
        <translation>„start“ muss ein Jahr sein, etwa 1066, oder ein Datum, etwa 1813-08-17.</translation>
    </message>
    <message>
        <source>A calendar has named turns or dates, not both. Take out “turns”, or start with a year alone.</source>
        <translation>Ein Kalender hat benannte Runden oder Daten, nicht beides. Entferne „turns“, oder beginne nur mit einem Jahr.</translation>
    </message>
    <message>
        <source>A calendar of dates needs the length of a turn. Add days_per_turn = 1, or more.</source>
        <translation>Ein Kalender mit Daten braucht die Länge einer Runde. Ergänze days_per_turn = 1 oder mehr.</translation>
    </message>
    <message>
        <source>Days need a first date. Add one, as in start = 1813-08-17, or write days_per_turn = 0.</source>
        <translation>Tage brauchen ein erstes Datum. Ergänze eines, etwa start = 1813-08-17, oder schreibe days_per_turn = 0.</translation>
    </message>
    <message numerus="yes">
        <source>A season has %n turns.</source>
        <translation>
            <numerusform>Eine Jahreszeit hat %n Runde.</numerusform>
            <numerusform>Eine Jahreszeit hat %n Runden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn lasts %n days.</source>
        <translation>
            <numerusform>Eine Runde dauert %n Tag.</numerusform>
            <numerusform>Eine Runde dauert %n Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turns of a year are: %1.</source>
        <translation>Die Runden eines Jahres sind: %1.</translation>
    </message>
    <message>
        <source>Troops are raised in turns %1, %2, %3 and so on.</source>
        <translation>Truppen werden in den Runden %1, %2, %3 und so weiter ausgehoben.</translation>
    </message>
    <message>
        <source>Troops are raised in: %1.</source>
        <translation>Truppen werden ausgehoben in: %1.</translation>
    </message>
    <message>
        <source>Armies are in quarters in: %1. No army marches then, though its march is kept for later, and every siege ends. (X3)</source>
        <translation>Die Armeen liegen im Quartier in: %1. Dann marschiert keine Armee, ihr Marsch bleibt aber für später erhalten, und jede Belagerung endet. (X3)</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählweise</translation>
    </message>
    <message>
        <source>Men to a stand</source>
        <translation>Männer je Base</translation>
    </message>
    <message>
        <source>A troop type&apos;s cost is that of one stand. With 1, only whole stands are lost.</source>
        <translation>Die Kosten eines Truppentyps gelten für eine Base. Bei 1 gehen nur ganze Basen verloren.</translation>
    </message>
    <message>
        <source>Count in</source>
        <translation>Zählen in</translation>
    </message>
    <message>
        <source>What a number means in reports, orders and rosters.</source>
        <translation>Was eine Zahl in Berichten, Befehlen und Listen bedeutet.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Eigene Begriffe</translation>
    </message>
    <message>
        <source>For “men”</source>
        <translation>Für „Mann“</translation>
    </message>
    <message>
        <source>Such as “warriors”. Empty for the usual word.</source>
        <translation>Etwa „Krieger“. Leer für das übliche Wort.</translation>
    </message>
    <message>
        <source>For “stands”</source>
        <translation>Für „Basen“</translation>
    </message>
    <message>
        <source>Such as “brigades”, or one and many: “company/companies”.</source>
        <translation>Einzahl und Mehrzahl, etwa „Brigade/Brigaden“.</translation>
    </message>
    <message>
        <source>For “AP”</source>
        <translation>Für „AP“</translation>
    </message>
    <message>
        <source>What troops are worth, such as “pts”.</source>
        <translation>Was Truppen wert sind, etwa „Pkt“.</translation>
    </message>
    <message>
        <source>For “RV”</source>
        <translation>Für „RW“</translation>
    </message>
    <message>
        <source>What a settlement yields, such as “income”.</source>
        <translation>Was eine Siedlung einbringt, etwa „Ertrag“.</translation>
    </message>
    <message>
        <source>For “diplomat”</source>
        <translation>Für „Diplomat“</translation>
    </message>
    <message>
        <source>Such as “herald”.</source>
        <translation>Etwa „Herold/Herolde“.</translation>
    </message>
    <message>
        <source>For “commander”</source>
        <translation>Für „Feldherr“</translation>
    </message>
    <message>
        <source>Such as “marshal”.</source>
        <translation>Etwa „Marschall/Marschälle“.</translation>
    </message>
    <message>
        <source>Every unit keeps its men. A stand had {before} and now has {after}, so the armies&apos; stands and AP change.</source>
        <translation>Jede Einheit behält ihre Männer. Eine Base hatte {before} und hat jetzt {after}, daher ändern sich Basen und AP der Armeen.</translation>
    </message>
    <message>
        <source>{settlement} raises {n:amount} ({type:type}) for {army}.</source>
        <translation>{settlement} hebt {n:amount} ({type:type}) für {army} aus.</translation>
    </message>
    <message>
        <source>{settlement} repeats its last levy: {n:amount} ({type:type}) for {army}.</source>
        <translation>{settlement} wiederholt die letzte Aushebung: {n:amount} ({type:type}) für {army}.</translation>
    </message>
    <message>
        <source>{settlement} has no levy to raise this time.</source>
        <translation>{settlement} hat diesmal nichts auszuheben.</translation>
    </message>
    <message>
        <source>The next levy is in %1.</source>
        <translation>Die nächste Aushebung ist in %1.</translation>
    </message>
    <message>
        <source>This calendar has no turn for levies.</source>
        <translation>Dieser Kalender hat keine Runde für Aushebungen.</translation>
    </message>
    <message>
        <source>raise so many stands; “into” is optional</source>
        <translation>so viele Basen ausheben; „in“ ist optional</translation>
    </message>
    <message>
        <source>{army} is not faster than the enemy, and loses {n:amount} in getting away.</source>
        <translation>{army} ist nicht schneller als der Feind und verliert beim Ausweichen {n:amount}.</translation>
    </message>
    <message>
        <source>{army} breaks off its attack, and loses {n:amount} in getting away.</source>
        <translation>{army} bricht den Angriff ab und verliert beim Ausweichen {n:amount}.</translation>
    </message>
    <message>
        <source>{army} has nowhere to go, and surrenders with {n:amount}.</source>
        <translation>{army} hat keinen Ausweg und ergibt sich mit {n:amount}.</translation>
    </message>
    <message>
        <source>{unit} of {army}: {killed:figure} killed, {captured:figure} captured, {left:figure} left.</source>
        <translation>{unit} von {army}: {killed:figure} getötet, {captured:figure} gefangen, {left:figure} übrig.</translation>
    </message>
    <message>
        <source>Set free: {n:amount} of {unit}, now with {army} at {here}.</source>
        <translation>Freigelassen: {n:amount} von {unit}, jetzt bei {army} in {here}.</translation>
    </message>
    <message>
        <source>Set free: {n:amount} of {unit}, who have nowhere to go and disperse.</source>
        <translation>Freigelassen: {n:amount} von {unit}. Sie können nirgends hin und zerstreuen sich.</translation>
    </message>
    <message>
        <source>{army} is in quarters. It holds, and keeps its march.</source>
        <translation>{army} liegt im Quartier, hält und behält den Marschbefehl.</translation>
    </message>
    <message>
        <source>There is no way to %1 for these troops: %2. Choose another hex, or leave them behind.</source>
        <translation>Nach %1 gibt es keinen Weg für diese Truppen: %2. Wähle ein anderes Feld, oder lass sie zurück.</translation>
    </message>
    <message>
        <source>Some troops have costs of their own, as noted below. An army pays the highest cost among its troops, and a road takes it through anything. (X6)</source>
        <translation>Manche Truppen haben eigene Kosten, wie unten vermerkt. Eine Armee zahlt die höchsten Kosten ihrer Truppen, und eine Straße bringt sie überall hindurch. (X6)</translation>
    </message>
    <message>
        <source>Unless its hex is scouted again. With dates, it is so many times the turns between levies.</source>
        <translation>Sofern ihr Feld nicht erneut aufgeklärt wird. Bei Daten gilt so viele Male der Abstand der Aushebungen.</translation>
    </message>
    <message>
        <source>The siege of {settlement} ends as the armies go into quarters.</source>
        <translation>Die Belagerung von {settlement} endet, da die Armeen ins Quartier gehen.</translation>
    </message>
    <message>
        <source>In each levy a settlement raises up to its RV in AP, unless an enemy is in it or enemies of %1 × its RV are next to it. (R1, R3)</source>
        <translation>Bei jeder Aushebung stellt eine Siedlung bis zu ihrem RW an AP auf, außer wenn ein Feind in ihr steht oder Feinde von %1 × RW neben ihr. (R1, R3)</translation>
    </message>
    <message>
        <source>{army} loses {n:amount} to hunger: there are too many mouths at {place}.</source>
        <translation>{army} verliert {n:amount} durch Hunger: Bei {place} sind zu viele Mäuler zu stopfen.</translation>
    </message>
    <message>
        <source>A settlement feeds %1 × its RV in AP in and next to its hex, whoever owns the armies. When there are more, all share a loss.</source>
        <translation>Eine Siedlung ernährt in und neben ihrem Feld %1 × RW an AP, gleich wem die Armeen gehören. Sind es mehr, tragen alle gemeinsam einen Verlust.</translation>
    </message>
    <message>
        <source>The roll has %1 in winter.</source>
        <translation>Im Winter gilt %1 auf den Wurf.</translation>
    </message>
    <message>
        <source>The roll has %1 while armies are in quarters.</source>
        <translation>Im Quartier gilt %1 auf den Wurf.</translation>
    </message>
    <message>
        <source>The campaign is over. Victory for {sides}, with the best score: {score} of {total} RV.</source>
        <translation>Die Kampagne ist vorbei. Sieg für {sides}, mit dem besten Punktestand: {score} von {total} RW.</translation>
    </message>
    <message>
        <source>The campaign ends after this many.</source>
        <translation>Die Kampagne endet nach so vielen.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Letzte Runde</translation>
    </message>
    <message>
        <source>The campaign ends with this turn instead. 0 to go by the years.</source>
        <translation>Die Kampagne endet stattdessen mit dieser Runde. 0, damit die Jahre gelten.</translation>
    </message>
    <message>
        <source>for odds of 5 to 4</source>
        <translation>für 5 zu 4</translation>
    </message>
    <message>
        <source>for odds of 3 to 2</source>
        <translation>für 3 zu 2</translation>
    </message>
    <message>
        <source>for odds of 2 to 1</source>
        <translation>für 2 zu 1</translation>
    </message>
    <message>
        <source>for odds of 3 to 1</source>
        <translation>für 3 zu 1</translation>
    </message>
    <message>
        <source>for the walls</source>
        <translation>für die Mauern</translation>
    </message>
    <message>
        <source>the defender wins crushingly</source>
        <translation>der Verteidiger siegt vernichtend</translation>
    </message>
    <message>
        <source>the defender wins clearly</source>
        <translation>der Verteidiger siegt klar</translation>
    </message>
    <message>
        <source>the defender wins narrowly</source>
        <translation>der Verteidiger siegt knapp</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>unentschieden</translation>
    </message>
    <message>
        <source>the attacker wins narrowly</source>
        <translation>der Angreifer siegt knapp</translation>
    </message>
    <message>
        <source>the attacker wins clearly</source>
        <translation>der Angreifer siegt klar</translation>
    </message>
    <message>
        <source>the attacker wins crushingly</source>
        <translation>der Angreifer siegt vernichtend</translation>
    </message>
    <message>
        <source>There is no [movement.classes.%1]. Add it, with the terrain costs that differ. %2</source>
        <translation>Es gibt kein [movement.classes.%1]. Ergänze es mit den abweichenden Geländekosten. %2</translation>
    </message>
    <message>
        <source>“%1” must be a cost from 1 to 30, or false for impassable.</source>
        <translation>„%1“ muss Kosten von 1 bis 30 angeben, oder false für unpassierbar.</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>fliegend</translation>
    </message>
    <message>
        <source>mini-amw, hott for Hordes of the Things, or one of your own under [systems].</source>
        <translation>mini-amw, hott für Hordes of the Things oder ein eigenes unter [systems].</translation>
    </message>
    <message>
        <source>A short stand starts with a hit for so many missing in a hundred.</source>
        <translation>Eine unvolle Base beginnt mit einem Treffer je so viele Fehlende von hundert.</translation>
    </message>
    <message>
        <source>There is no table game “%1”. %2 A game of your own needs a section [systems.%1].</source>
        <translation>Es gibt kein Tischspiel „%1“. %2 Ein eigenes Spiel braucht einen Abschnitt [systems.%1].</translation>
    </message>
    <message>
        <source>In AP, for the next levy.</source>
        <translation>In AP, für die nächste Aushebung.</translation>
    </message>
    <message>
        <source>The house rules no longer have this battle&apos;s game. Enter its result, or give the battle another game.</source>
        <translation>Die Hausregeln enthalten das Spiel dieser Schlacht nicht mehr. Trage ihr Ergebnis ein, oder gib ihr ein anderes Spiel.</translation>
    </message>
    <message>
        <source>%1 cannot lose %2: it has %3.</source>
        <translation>%1 kann nicht %2 verlieren: Die Einheit hat %3.</translation>
    </message>
    <message>
        <source>%1 cannot be divided. It loses %2 at a time, or nothing.</source>
        <translation>%1 lässt sich nicht teilen und verliert jeweils %2 oder nichts.</translation>
    </message>
    <message>
        <source>Only a beaten side leaves prisoners, and %1 is not on one. Count them as killed, or check who won.</source>
        <translation>Nur eine geschlagene Seite lässt Gefangene zurück, und %1 gehört zu keiner. Zähle sie als getötet, oder prüfe, wer gewonnen hat.</translation>
    </message>
    <message>
        <source>Battle %1 is played by your own rules. Give its margin, or the numbers killed and captured.</source>
        <translation>Schlacht %1 wird nach euren eigenen Regeln gespielt. Gib die Siegeshöhe an oder die Zahl der Getöteten und Gefangenen.</translation>
    </message>
    <message>
        <source>A draw has no margin. Leave that out, or say who won.</source>
        <translation>Ein Unentschieden hat keine Siegeshöhe. Lass sie weg, oder sage, wer gewonnen hat.</translation>
    </message>
    <message>
        <source>The winner must have somebody left. Check who won, and what was lost.</source>
        <translation>Dem Sieger muss jemand bleiben. Prüfe, wer gewonnen hat und was verloren ging.</translation>
    </message>
    <message>
        <source>That side has only %1 to share a loss among. A single being, such as a hero, is named by itself.</source>
        <translation>Diese Seite hat nur %1, um einen Verlust zu verteilen. Ein Einzelwesen wie ein Held wird eigens genannt.</translation>
    </message>
    <message>
        <source>Battle %1 is not played by your own rules, so its result has no margin, and no numbers killed or captured. Name the stands that were lost.</source>
        <translation>Schlacht %1 wird nicht nach euren eigenen Regeln gespielt, daher hat ihr Ergebnis keine Siegeshöhe und keine Zahlen für Getötete oder Gefangene. Nenne die verlorenen Basen.</translation>
    </message>
    <message>
        <source>Being surrounded costs a unit the men of a full stand (L3). %1 That is right only if it was held in front and rear at once.</source>
        <translation>Eine Umzingelung kostet eine Einheit die Männer einer vollen Base (L3). %1 Das stimmt nur, wenn sie zugleich von vorn und hinten gebunden war.</translation>
    </message>
    <message>
        <source>Write the board&apos;s two sides in millimetres, as in [1800, 1200].</source>
        <translation>Schreibe die beiden Seiten der Platte in Millimetern, etwa [1800, 1200].</translation>
    </message>
    <message>
        <source>A board may be at most %1 times as long as it is wide.</source>
        <translation>Eine Platte darf höchstens %1-mal so lang wie breit sein.</translation>
    </message>
    <message>
        <source>Write the percentages as in %1 = { winner = 10, loser = 25 }.</source>
        <translation>Schreibe die Prozente wie in %1 = { winner = 10, loser = 25 }.</translation>
    </message>
    <message>
        <source>Give your game a heading of its own, in small letters, as in [systems.mine].</source>
        <translation>Gib deinem Spiel eine eigene Überschrift in Kleinbuchstaben, etwa [systems.mine].</translation>
    </message>
    <message>
        <source>narrow victory</source>
        <translation>knapper Sieg</translation>
    </message>
    <message>
        <source>clear victory</source>
        <translation>klarer Sieg</translation>
    </message>
    <message>
        <source>crushing victory</source>
        <translation>vernichtender Sieg</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}): {n:amount} killed.</source>
        <translation>Base {stand} ({unit}): {n:amount} getötet.</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}): {n:amount} captured.</source>
        <translation>Base {stand} ({unit}): {n:amount} gefangen.</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}) was surrounded: {n:amount} killed.</source>
        <translation>Base {stand} ({unit}) war umzingelt: {n:amount} getötet.</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}) was surrounded: {n:amount} captured.</source>
        <translation>Base {stand} ({unit}) war umzingelt: {n:amount} gefangen.</translation>
    </message>
    <message>
        <source>The app settles battle {battle} with a die, by the ratio of AP.</source>
        <translation>Die App entscheidet Schlacht {battle} mit einem Würfel, nach dem Verhältnis der AP.</translation>
    </message>
    <message>
        <source>It is a {words}.</source>
        <translation>Es ist ein {words}.</translation>
    </message>
    <message>
        <source>The winner loses {winner}%, and the loser {loser}%.</source>
        <translation>Der Sieger verliert {winner} %, der Verlierer {loser} %.</translation>
    </message>
    <message>
        <source>Each side loses {percent}%.</source>
        <translation>Jede Seite verliert {percent} %.</translation>
    </message>
    <message>
        <source>{player} carries off carts worth {ap} AP more for the next levy.</source>
        <translation>Beute für {player}: Die Karren bringen bei der nächsten Aushebung {ap} AP mehr.</translation>
    </message>
    <message>
        <source>{stand} ({unit}) was routed by beasts: {killed:figure} killed, and none captured.</source>
        <translation>{stand} ({unit}) wurde von Bestien in die Flucht geschlagen: {killed:figure} getötet, niemand gefangen.</translation>
    </message>
    <message>
        <source>A later message replaces your earlier orders for the pieces that it names. A piece with no order goes on with its march, and a settlement repeats its last levy.</source>
        <translation>Eine spätere Nachricht ersetzt deine früheren Befehle für die Spielsteine, die sie nennt. Ein Spielstein ohne Befehl setzt seinen Marsch fort, und eine Siedlung wiederholt ihre letzte Aushebung.</translation>
    </message>
    <message>
        <source>Orders are secret, and carried out together: %1. (T1)</source>
        <translation>Befehle sind geheim und werden gemeinsam ausgeführt: %1. (T1)</translation>
    </message>
    <message>
        <source>Waits in quarters, and reaches %1 in %2 turns.</source>
        <translation>Wartet im Quartier und erreicht %1 in %2 Runden.</translation>
    </message>
    <message>
        <source>No army marches this turn. Tap a hex to march there afterwards.</source>
        <translation>In dieser Runde marschiert keine Armee. Tippe auf ein Feld, um danach dorthin zu marschieren.</translation>
    </message>
    <message>
        <source>Choose the men who go: whole stands, or a whole unit.</source>
        <translation>Wähle, wer geht: volle Basen oder eine ganze Einheit.</translation>
    </message>
    <message>
        <source>You lose %1 on the field.</source>
        <translation>Du verlierst %1 auf dem Schlachtfeld.</translation>
    </message>
    <message>
        <source>A balance report plays at most %1 turns. Give the campaign fewer years, or a last turn.</source>
        <translation>Ein Balance-Bericht spielt höchstens %1 Runden. Gib der Kampagne weniger Jahre oder eine letzte Runde.</translation>
    </message>
    <message>
        <source>Picks a fresh list of up to %1.</source>
        <translation>Wählt eine neue Liste von bis zu %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n stands in all.</source>
        <translation>
            <numerusform>Insgesamt %n Base.</numerusform>
            <numerusform>Insgesamt %n Basen.</numerusform>
        </translation>
    </message>
    <message>
        <source>in your own game: it sets the losses, unless those are given</source>
        <translation>im eigenen Spiel: Sie bestimmt die Verluste, wenn diese nicht angegeben sind</translation>
    </message>
    <message>
        <source>in your own game: what a unit lost; attacker or defender for a whole side</source>
        <translation>im eigenen Spiel: was eine Einheit verlor; attacker oder defender für eine ganze Seite</translation>
    </message>
    <message>
        <source>in your own game: the prisoners taken from a beaten unit or side</source>
        <translation>im eigenen Spiel: die Gefangenen aus einer geschlagenen Einheit oder Seite</translation>
    </message>
    <message>
        <source>mini-amw, hott, or one of the rule set&apos;s own</source>
        <translation>mini-amw, hott oder ein eigenes des Regelsatzes</translation>
    </message>
    <message>
        <source>With %1 against %2, the app would roll: %3.</source>
        <translation>Bei %1 gegen %2 würde die App würfeln: %3.</translation>
    </message>
    <message>
        <source>Each side loses %1%.</source>
        <translation>Jede Seite verliert %1 %.</translation>
    </message>
    <message>
        <source>The winner loses %1%, and the loser %2%, of whom %3% are captured.</source>
        <translation>Der Sieger verliert %1 %, der Verlierer %2 %, von denen %3 % gefangen werden.</translation>
    </message>
    <message>
        <source>The winner loses %1%, and the loser %2%.</source>
        <translation>Der Sieger verliert %1 %, der Verlierer %2 %.</translation>
    </message>
    <message>
        <source>Write a loss as UNIT=NUMBER, as in “Guard=400”, not as “%1”.</source>
        <translation>Schreibe einen Verlust als EINHEIT=ZAHL, etwa „Garde=400“, nicht als „%1“.</translation>
    </message>
    <message>
        <source>No unit in this battle is called “%1”.</source>
        <translation>Keine Einheit in dieser Schlacht heißt „%1“.</translation>
    </message>
    <message>
        <source>Several units are called %1. Write the line of one in its place: %2.</source>
        <translation>Mehrere Einheiten heißen %1. Schreibe stattdessen die Zeile einer von ihnen: %2.</translation>
    </message>
    <message>
        <source>%1 is named twice. Give it one number.</source>
        <translation>%1 ist zweimal genannt. Gib nur eine Zahl an.</translation>
    </message>
    <message>
        <source>in quarters</source>
        <translation>im Quartier</translation>
    </message>
    <message>
        <source>in quarters, and then marching to %1</source>
        <translation>im Quartier, danach auf dem Marsch nach %1</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>A side wins with %1 of the %2 RV at the end of turn %3, %4 and so on.</source>
        <translation>Eine Seite gewinnt mit %1 von %2 RW am Ende von Runde %3, %4 und so weiter.</translation>
    </message>
    <message>
        <source>A side wins with %1 of the %2 RV at the end of any year but the first.</source>
        <translation>Eine Seite gewinnt mit %1 von %2 RW am Ende jedes Jahres außer dem ersten.</translation>
    </message>
    <message>
        <source>Else the best score wins after turn %1.</source>
        <translation>Sonst gewinnt der beste Punktestand nach Runde %1.</translation>
    </message>
    <message numerus="yes">
        <source>Else the best score wins after %n years.</source>
        <translation>
            <numerusform>Sonst gewinnt der beste Punktestand nach %n Jahr.</numerusform>
            <numerusform>Sonst gewinnt der beste Punktestand nach %n Jahren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>%1 · %2 · board %3 · revision %4</source>
        <translation>%1 · %2 · Platte %3 · Fassung %4</translation>
    </message>
    <message>
        <source>Deploy and play by your own rulebook. The terrain follows from the map: lay it out as nearly as your scenery allows.</source>
        <translation>Aufstellung und Spiel folgen eurem eigenen Regelbuch. Das Gelände ergibt sich aus der Karte: Baut es so genau auf, wie eure Geländestücke es erlauben.</translation>
    </message>
    <message>
        <source>On the field: %1.</source>
        <translation>Auf dem Schlachtfeld: %1.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Write down what was lost, or only tick the margin, which then costs this:</source>
        <translation>Schreibt auf, was verloren ging, oder kreuzt nur die Siegeshöhe an, die dann dies kostet:</translation>
    </message>
    <message>
        <source>The attacker&apos;s losses, if you counted them:</source>
        <translation>Verluste des Angreifers, falls gezählt:</translation>
    </message>
    <message>
        <source>The defender&apos;s losses, if you counted them:</source>
        <translation>Verluste des Verteidigers, falls gezählt:</translation>
    </message>
    <message>
        <source>Margin:</source>
        <translation>Siegeshöhe:</translation>
    </message>
    <message>
        <source>&amp;Narrow</source>
        <translation>Kna&amp;pp</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>&amp;Klar</translation>
    </message>
    <message>
        <source>Crushin&amp;g</source>
        <translation>Verni&amp;chtend</translation>
    </message>
    <message>
        <source>Losses:</source>
        <translation>Verluste:</translation>
    </message>
    <message>
        <source>By the &amp;margin</source>
        <translation>Nach der Sieges&amp;höhe</translation>
    </message>
    <message>
        <source>As t&amp;yped above</source>
        <translation>Wie &amp;oben eingetragen</translation>
    </message>
    <message>
        <source>Rules and board…</source>
        <translation>Regeln und Platte…</translation>
    </message>
    <message>
        <source>%1 (0 removes it)</source>
        <translation>%1 (0 entfernt sie)</translation>
    </message>
    <message>
        <source>How many men go? Whole units, or whole stands.</source>
        <translation>Wie viele Männer gehen? Ganze Einheiten oder volle Basen.</translation>
    </message>
    <message>
        <source>The whole side, shared out</source>
        <translation>Die ganze Seite, verteilt</translation>
    </message>
    <message>
        <source>No levy is due.</source>
        <translation>Es steht keine Aushebung an.</translation>
    </message>
    <message>
        <source>%1 to fill a unit:</source>
        <translation>%1 zum Auffüllen:</translation>
    </message>
    <message>
        <source>as last time: %1</source>
        <translation>wie letztes Mal: %1</translation>
    </message>
    <message>
        <source>“%1” is no date. Write it as 1813-08-17, or with the month&apos;s name.</source>
        <translation>„%1“ ist kein Datum. Schreibe 1813-08-17, oder nenne den Monat mit Namen.</translation>
    </message>
    <message>
        <source>Calen&amp;dar:</source>
        <translation>Ka&amp;lender:</translation>
    </message>
    <message>
        <source>Turns in a season:</source>
        <translation>Runden je Jahreszeit:</translation>
    </message>
    <message>
        <source>The turns of a year:</source>
        <translation>Die Runden eines Jahres:</translation>
    </message>
    <message>
        <source>Thaw, High summer, Harvest, Snow</source>
        <translation>Tauwetter, Hochsommer, Ernte, Schnee</translation>
    </message>
    <message>
        <source>Troops are raised in:</source>
        <translation>Ausgehoben wird in:</translation>
    </message>
    <message>
        <source>the last turn of the year</source>
        <translation>die letzte Runde des Jahres</translation>
    </message>
    <message>
        <source>No army marches in:</source>
        <translation>Keine Armee marschiert in:</translation>
    </message>
    <message>
        <source>none; sieges end then too</source>
        <translation>keine; dann enden auch Belagerungen</translation>
    </message>
    <message>
        <source>First year:</source>
        <translation>Erstes Jahr:</translation>
    </message>
    <message>
        <source>First day:</source>
        <translation>Erster Tag:</translation>
    </message>
    <message>
        <source>such as 17 August 1813</source>
        <translation>etwa 17. August 1813</translation>
    </message>
    <message>
        <source>Days in a turn:</source>
        <translation>Tage je Runde:</translation>
    </message>
    <message>
        <source>Turns from levy to levy:</source>
        <translation>Runden zwischen Aushebungen:</translation>
    </message>
    <message>
        <source>Name the turns of a year, with commas between them.</source>
        <translation>Nenne die Runden eines Jahres, mit Kommas dazwischen.</translation>
    </message>
    <message>
        <source>The year has no turn “%1”.</source>
        <translation>Das Jahr hat keine Runde „%1“.</translation>
    </message>
    <message>
        <source>Four seasons, with levies in winter</source>
        <translation>Vier Jahreszeiten, Aushebung im Winter</translation>
    </message>
    <message>
        <source>Turns with names of our own</source>
        <translation>Runden mit eigenen Namen</translation>
    </message>
    <message>
        <source>Days, by the date</source>
        <translation>Tage, mit Datum</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Auf der Karte</translation>
    </message>
    <message>
        <source>All of this, and your own troop types, can be changed later in the House rules.</source>
        <translation>All dies und eigene Truppentypen lassen sich später in den Hausregeln ändern.</translation>
    </message>
    <message>
        <source>Stands or elements</source>
        <translation>Basen oder Elemente</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>We count armies &amp;in:</source>
        <translation>Wir zählen Armeen &amp;in:</translation>
    </message>
    <message>
        <source>&amp;Men to a stand:</source>
        <translation>&amp;Männer je Base:</translation>
    </message>
    <message>
        <source>stands; or such as “brigades”</source>
        <translation>Basen; oder etwa „Brigade/Brigaden“</translation>
    </message>
    <message>
        <source>Our &amp;word for stands:</source>
        <translation>Unser &amp;Wort für Basen:</translation>
    </message>
    <message>
        <source>It ends after:</source>
        <translation>Ende nach:</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Years or turns</source>
        <translation>Jahre oder Runden</translation>
    </message>
    <message>
        <source>Fog of war: players see only what their scouts report</source>
        <translation>Nebel des Krieges: Man sieht nur, was die Späher melden</translation>
    </message>
    <message>
        <source>Orders reach only the armies near the commander</source>
        <translation>Befehle erreichen nur Armeen nahe beim Feldherrn</translation>
    </message>
    <message>
        <source>Diplomats can win neutral armies over</source>
        <translation>Diplomaten können neutrale Armeen gewinnen</translation>
    </message>
    <message>
        <source>Settlements raise new troops</source>
        <translation>Siedlungen heben neue Truppen aus</translation>
    </message>
    <message>
        <source>Too many troops in one place go hungry</source>
        <translation>Zu viele Truppen an einem Ort hungern</translation>
    </message>
    <message>
        <source>Moves as</source>
        <translation>Bewegt sich als</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>üblich</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>wheeled</source>
        <translation>Fuhrwerk</translation>
    </message>
    <message>
        <source>Row %1 repeats a class and a terrain. Keep one of the two rows.</source>
        <translation>Zeile %1 wiederholt eine Klasse und ein Gelände. Behalte eine der beiden Zeilen.</translation>
    </message>
    <message>
        <source>Movement classes</source>
        <translation>Bewegungsklassen</translation>
    </message>
    <message>
        <source>Start “%1” with the player&apos;s name in the campaign, and a comma.</source>
        <translation>Beginne „%1“ mit dem Namen des Spielers in der Kampagne und einem Komma.</translation>
    </message>
    <message>
        <source>“%1” has more than a player, a side, a person and an address. For a wider table, use Spreadsheets in the editor.</source>
        <translation>„%1“ enthält mehr als einen Spieler, eine Seite, eine Person und eine Adresse. Für eine breitere Tabelle nutze „Tabellen“ im Editor.</translation>
    </message>
    <message>
        <source>%1 is not on the side “%2”. Who plays it comes after the second comma.</source>
        <translation>%1 gehört nicht zur Seite „%2“. Wer spielt, steht nach dem zweiten Komma.</translation>
    </message>
    <message>
        <source>spears, riders, heroes and dragons, counted in men</source>
        <translation>Speere, Reiter, Helden und Drachen, in Mann gezählt</translation>
    </message>
    <message>
        <source>knights, archers and light horse, counted in men</source>
        <translation>Ritter, Schützen und leichte Reiter, in Mann gezählt</translation>
    </message>
    <message>
        <source>horse, foot and guns, in brigades and days</source>
        <translation>Reiter, Fußvolk und Geschütze, in Brigaden und Tagen</translation>
    </message>
    <message>
        <source>fantasy armies counted in points, with no fog</source>
        <translation>Fantasy-Armeen in Punkten, ohne Nebel</translation>
    </message>
    <message>
        <source>Another game, by our own rulebook</source>
        <translation>Ein anderes Spiel, nach unserem Regelbuch</translation>
    </message>
    <message>
        <source>as the battle sheets are to say</source>
        <translation>wie er auf den Schlachtbögen stehen soll</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Sein Name:</translation>
    </message>
    <message>
        <source>The table&apos;s long side</source>
        <translation>Die lange Seite des Tischs</translation>
    </message>
    <message>
        <source>The table&apos;s short side</source>
        <translation>Die kurze Seite des Tischs</translation>
    </message>
    <message>
        <source>The table:</source>
        <translation>Der Tisch:</translation>
    </message>
    <message>
        <source>Each side fields:</source>
        <translation>Jede Seite stellt:</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Loser</source>
        <translation>Verlierer</translation>
    </message>
    <message>
        <source>Of those, captured</source>
        <translation>Davon gefangen</translation>
    </message>
    <message>
        <source>Losses, if not counted:</source>
        <translation>Verluste, wenn ungezählt:</translation>
    </message>
    <message>
        <source>A draw, each side</source>
        <translation>Unentschieden, je Seite</translation>
    </message>
    <message>
        <source>Give the name of the game that you play on the table.</source>
        <translation>Gib den Namen des Spiels an, das ihr auf dem Tisch spielt.</translation>
    </message>
    <message>
        <source>Mini-AMW, the app&apos;s own quick rules</source>
        <translation>Mini-AMW, die schnellen Regeln der App</translation>
    </message>
    <message>
        <source>Its units, as they are on the map</source>
        <translation>Ihre Einheiten, wie auf der Karte</translation>
    </message>
    <message>
        <source>A fresh list, up to its points</source>
        <translation>Eine neue Liste, bis zu ihren Punkten</translation>
    </message>
    <message>
        <source>Elves, Good, elves@example.org
Dwarves, Good
Orcs, Evil, orcs@example.org
Corsairs</source>
        <translation>Elfen, Gut, elfen@example.org
Zwerge, Gut
Orks, Böse, orks@example.org
Korsaren</translation>
    </message>
    <message>
        <source>if players are to send their orders by mail</source>
        <translation>falls die Spieler ihre Befehle per Mail senden sollen</translation>
    </message>
    <message>
        <source>&amp;Your own address:</source>
        <translation>&amp;Deine eigene Adresse:</translation>
    </message>
    <message>
        <source>How your club plays</source>
        <translation>Wie euer Club spielt</translation>
    </message>
    <message>
        <source>At the end of each line, add who plays it and their e-mail address, with a comma between. That can also be done later.</source>
        <translation>Ergänze am Ende jeder Zeile, wer spielt, und die E-Mail-Adresse, mit einem Komma dazwischen. Das geht auch später.</translation>
    </message>
    <message>
        <source>One player a line: the faction, its side, and if you like who plays it and their e-mail address, with commas between. A player without a side is an independent. Columns pasted from a spreadsheet will do. Players can also be added later.</source>
        <translation>Ein Spieler pro Zeile: die Fraktion, ihre Seite und, wenn du magst, wer sie spielt und die E-Mail-Adresse, mit Kommas dazwischen. Ein Spieler ohne Seite ist unabhängig. Spalten aus einer Tabellenkalkulation gehen auch. Spieler lassen sich auch später hinzufügen.</translation>
    </message>
    <message>
        <source>AP per stand</source>
        <translation>AP pro Base</translation>
    </message>
    <message>
        <source>a single being</source>
        <translation>ein Einzelwesen</translation>
    </message>
    <message>
        <source>Battles are played by “%1”. Tell the GM what each side lost, or only the margin of the victory. The loser retreats one hex, or surrenders if it cannot. (X5, L5)</source>
        <translation>Schlachten werden nach „%1“ gespielt. Melde dem Spielleiter die Verluste beider Seiten oder nur, wie deutlich der Sieg war. Der Verlierer zieht sich ein Feld zurück oder ergibt sich, wenn er das nicht kann. (X5, L5)</translation>
    </message>
    <message>
        <source>After a battle</source>
        <translation>Nach einer Schlacht</translation>
    </message>
    <message>
        <source>A town at %2, worth %1 RV.</source>
        <translation>Eine Stadt in %2 mit %1 RW.</translation>
    </message>
    <message>
        <source>A fortification at %2, worth %1 RV.</source>
        <translation>Eine Festung in %2 mit %1 RW.</translation>
    </message>
    <message>
        <source>Attacker&apos;s edge</source>
        <translation>Kante des Angreifers</translation>
    </message>
    <message>
        <source>Defender&apos;s edge</source>
        <translation>Kante des Verteidigers</translation>
    </message>
    <message>
        <source>%1: deploy within %2</source>
        <translation>%1: Aufstellung bis %2</translation>
    </message>
    <message>
        <source>A %1 worth %2 RV, held by %3.</source>
        <translation>Eine %1 mit %2 RW. Besitzer: %3.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a fraction. Write it without the mark, or with two decimals.</source>
        <translation>„%1“ kann Tausender oder ein Bruch sein. Schreib es ohne Trennzeichen oder mit zwei Nachkommastellen.</translation>
    </message>
    <message>
        <source>Its way leads through %1, where an enemy stands now.</source>
        <translation>Ihr Weg führt durch %1, wo jetzt ein Feind steht.</translation>
    </message>
    <message>
        <source>Armies could never march. Leave at least one turn out of the quarters.</source>
        <translation>Die Armeen könnten nie marschieren. Lass mindestens eine Runde ohne Quartier.</translation>
    </message>
    <message>
        <source>Say what to raise, as in “%1”.</source>
        <translation>Sag, was ausgehoben werden soll, etwa „%1“.</translation>
    </message>
    <message>
        <source>Orders that you send are kept until the result is in.</source>
        <translation>Befehle, die du schickst, werden aufbewahrt, bis das Ergebnis vorliegt.</translation>
    </message>
    <message>
        <source>In quarters this turn, so any march waits until they end: %1.</source>
        <translation>Diese Runde im Quartier, jeder Marsch wartet bis zu dessen Ende: %1.</translation>
    </message>
    <message>
        <source>add or change a unit; without TYPE it keeps its type, and 0 removes it. A bare number is in what the campaign counts; “400 men” is always understood</source>
        <translation>eine Einheit hinzufügen oder ändern; ohne TYPE behält sie ihren Typ, und 0 entfernt sie. Eine bloße Zahl gilt, wie die Kampagne zählt; „400 men“ wird immer verstanden</translation>
    </message>
    <message>
        <source>fantasy, medieval, musket, warbands, a rule set&apos;s file or a campaign</source>
        <translation>fantasy, medieval, musket, warbands, die Datei eines Regelwerks oder eine Kampagne</translation>
    </message>
    <message>
        <source>start a campaign from a scenario (a file, or a bundled one), or an imported or generated map</source>
        <translation>eine Kampagne aus einem Szenario (Datei oder mitgeliefert) oder auf einer importierten oder erzeugten Karte beginnen</translation>
    </message>
    <message>
        <source>big-game, outremer, autumn-war, ember-crown, or a scenario&apos;s file</source>
        <translation>big-game, outremer, autumn-war, ember-crown oder die Datei eines Szenarios</translation>
    </message>
    <message>
        <source>fantasy, medieval, musket, warbands, or a rule set&apos;s file; by default the scenario&apos;s, or else fantasy</source>
        <translation>fantasy, medieval, musket, warbands oder die Datei eines Regelwerks; ohne Angabe das des Szenarios, sonst fantasy</translation>
    </message>
    <message>
        <source>fantasy, medieval, musket, warbands, or a rule set&apos;s file</source>
        <translation>fantasy, medieval, musket, warbands oder die Datei eines Regelwerks</translation>
    </message>
    <message>
        <source>The men to a stand have changed since battle %1 ended. Undo that change first.</source>
        <translation>Die Zahl der Männer je Base hat sich seit dem Ende von Schlacht %1 geändert. Mach diese Änderung zuerst rückgängig.</translation>
    </message>
    <message>
        <source>Your own game is never scaled: its sheet lists the forces as they are.</source>
        <translation>Dein eigenes Spiel wird nie skaliert: Sein Bogen nennt die Streitkräfte, wie sie sind.</translation>
    </message>
    <message>
        <source>Killed and captured, by unit, if you counted them:</source>
        <translation>Gefallene und Gefangene je Einheit, falls gezählt:</translation>
    </message>
    <message>
        <source>“%1” must be a number from −%2 to %2, with at most two decimals.</source>
        <translation>„%1“ muss eine Zahl von −%2 bis %2 mit höchstens zwei Nachkommastellen sein.</translation>
    </message>
    <message>
        <source>Only a neutral can be hidden. Other armies have no public home.</source>
        <translation>Nur Neutrale können verborgen sein. Andere Armeen haben keine bekannte Heimat.</translation>
    </message>
    <message>
        <source>{player} enters the campaign, on the side of {party}.</source>
        <translation>{player} tritt in die Kampagne ein, auf der Seite von {party}.</translation>
    </message>
    <message>
        <source>{player} enters the campaign as an independent.</source>
        <translation>{player} tritt unabhängig in die Kampagne ein.</translation>
    </message>
    <message>
        <source>{player} goes over to {party}.</source>
        <translation>{player} wechselt zu {party}.</translation>
    </message>
    <message>
        <source>{player} is an independent from now on.</source>
        <translation>{player} ist von nun an unabhängig.</translation>
    </message>
    <message>
        <source>{name} leaves the campaign, and everything passes to {player}.</source>
        <translation>{name} verlässt die Kampagne, und alles geht an {player}.</translation>
    </message>
    <message>
        <source>{name} leaves the campaign. Its armies are now free neutrals, and its settlements have no lord.</source>
        <translation>{name} verlässt die Kampagne. Die Armeen sind nun freie Neutrale, die Siedlungen herrenlos.</translation>
    </message>
    <message>
        <source>{army} now serves {player}.</source>
        <translation>{army} dient nun {player}.</translation>
    </message>
    <message>
        <source>{settlement} now belongs to {player}.</source>
        <translation>{settlement} gehört nun {player}.</translation>
    </message>
    <message>
        <source>%1 has a part in battle %2. Enter its result first.</source>
        <translation>%1 ist an Schlacht %2 beteiligt. Trag zuerst ihr Ergebnis ein.</translation>
    </message>
    <message>
        <source>%1 is in a battle or at sea, and cannot change hands now.</source>
        <translation>%1 ist in einer Schlacht oder auf See und kann jetzt nicht den Besitzer wechseln.</translation>
    </message>
    <message>
        <source>Give the new player an army, a settlement or a neutral to start with.</source>
        <translation>Gib dem neuen Spieler für den Anfang eine Armee, eine Siedlung oder Neutrale.</translation>
    </message>
    <message>
        <source>%1 is on that side already.</source>
        <translation>%1 ist schon auf dieser Seite.</translation>
    </message>
    <message>
        <source>Name another player as the heir.</source>
        <translation>Nenne einen anderen Spieler als Erben.</translation>
    </message>
    <message>
        <source>A campaign needs at least one player.</source>
        <translation>Eine Kampagne braucht mindestens einen Spieler.</translation>
    </message>
    <message>
        <source>left by %1</source>
        <translation>hinterlassen von %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Ledgers</source>
        <translation>Konten</translation>
    </message>
    <message>
        <source>a letter to %1, by courier: “%2”</source>
        <translation>ein Brief an %1, per Kurier: „%2“</translation>
    </message>
    <message>
        <source>sails on to %1</source>
        <translation>segelt weiter nach %1</translation>
    </message>
    <message>
        <source>you are enemies again from turn %1</source>
        <translation>ab Runde %1 seid ihr wieder Feinde</translation>
    </message>
    <message>
        <source>answers their offer</source>
        <translation>antwortet auf ihr Angebot</translation>
    </message>
    <message>
        <source>an offer, until they send it too</source>
        <translation>ein Angebot, bis sie es auch schicken</translation>
    </message>
    <message>
        <source>goes by courier, and is obeyed in turn %1</source>
        <translation>geht per Kurier und wird in Runde %1 befolgt</translation>
    </message>
    <message>
        <source>stays in %1, and joins a battle that opens next to it</source>
        <translation>bleibt in %1 und greift in eine Schlacht ein, die nebenan beginnt</translation>
    </message>
    <message>
        <source>is held up, and sets out in %1</source>
        <translation>wird aufgehalten und bricht in %1 auf</translation>
    </message>
    <message>
        <source>It ends a turn at sea, where a storm may strike. (X7)</source>
        <translation>Sie beendet eine Runde auf See, wo ein Sturm drohen kann. (X7)</translation>
    </message>
    <message>
        <source>%1 ships %2 AP in a turn, and %3 AP are to sail: the smaller armies wait. (X7)</source>
        <translation>%1 verschifft %2 AP je Runde, und %3 AP sollen segeln: Die kleineren Armeen warten. (X7)</translation>
    </message>
    <message>
        <source>%1 is at sea, and can only sail or hold. Write “%2” to land it.</source>
        <translation>%1 ist auf See und kann nur segeln oder halten. Schreib „%2“, um zu landen.</translation>
    </message>
    <message>
        <source>%1 is out of command range, and a courier can only tell it where to go. Move the commander nearer first.</source>
        <translation>%1 ist außer Befehlsreichweite, und ein Kurier kann nur ein Marschziel bringen. Bring zuerst den Feldherrn näher heran.</translation>
    </message>
    <message>
        <source>Your commander is at sea with %1, and stays with it until it lands.</source>
        <translation>Dein Feldherr ist mit %1 auf See und bleibt bis zur Landung dabei.</translation>
    </message>
    <message>
        <source>Your diplomat is at sea. Write “%1” to land him.</source>
        <translation>Dein Diplomat ist auf See. Schreib „%1“, um ihn an Land zu bringen.</translation>
    </message>
    <message>
        <source>Only a player can give that order.</source>
        <translation>Diesen Befehl kann nur ein Spieler geben.</translation>
    </message>
    <message>
        <source>A courier rides to {army} with the order “{order}”, which it will obey in turn {turn}.</source>
        <translation>Ein Kurier reitet zu {army} mit dem Befehl „{order}“, der in Runde {turn} befolgt wird.</translation>
    </message>
    <message>
        <source>A courier brings {army} the order “{order}”.</source>
        <translation>Ein Kurier bringt {army} den Befehl „{order}“.</translation>
    </message>
    <message>
        <source>The order of {player} that a courier was carrying, “{order}”, comes too late.</source>
        <translation>Der Befehl von {player}, den ein Kurier trug, „{order}“, kommt zu spät.</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Kuriere</translation>
    </message>
    <message>
        <source>Hexes that a courier rides in a turn</source>
        <translation>Felder, die ein Kurier je Runde reitet</translation>
    </message>
    <message>
        <source>Letters take time, and orders reach armies beyond command range. 0 for no couriers.</source>
        <translation>Briefe brauchen Zeit, und Befehle erreichen Armeen außer Befehlsreichweite. 0 für keine Kuriere.</translation>
    </message>
    <message numerus="yes">
        <source>A courier rides %n hexes a turn. A letter takes as many turns as the ride between the two commanders needs. (X13)</source>
        <translation>
            <numerusform>Ein Kurier reitet %n Feld je Runde. Ein Brief braucht so viele Runden wie der Ritt zwischen den beiden Feldherren. (X13)</numerusform>
            <numerusform>Ein Kurier reitet %n Felder je Runde. Ein Brief braucht so viele Runden wie der Ritt zwischen den beiden Feldherren. (X13)</numerusform>
        </translation>
    </message>
    <message>
        <source>An army beyond command range goes on with its march. A courier can bring it another, which it obeys as many turns later as the ride needs. It cannot split or join out there. (X13)</source>
        <translation>Eine Armee außer Befehlsreichweite setzt ihren Marsch fort. Ein Kurier kann ihr einen anderen bringen, den sie so viele Runden später befolgt, wie der Ritt dauert. Teilen oder vereinigen kann sie sich dort nicht. (X13)</translation>
    </message>
    <message>
        <source>give it away for good; a settlement too</source>
        <translation>für immer abgeben; auch eine Siedlung</translation>
    </message>
    <message>
        <source>{giver} cedes {army} to {player}.</source>
        <translation>{giver} tritt {army} an {player} ab.</translation>
    </message>
    <message>
        <source>{giver} cedes {settlement} to {player}.</source>
        <translation>{giver} tritt {settlement} an {player} ab.</translation>
    </message>
    <message>
        <source>Only its owner can cede it.</source>
        <translation>Abtreten kann nur der Besitzer.</translation>
    </message>
    <message>
        <source>A gift goes to another player of your side, or of a side that you have an alliance with.</source>
        <translation>Ein Geschenk geht an einen anderen Spieler deiner Seite oder einer Seite, mit der du verbündet bist.</translation>
    </message>
    <message>
        <source>%1 is besieged, and cannot be ceded until the siege is over.</source>
        <translation>%1 wird belagert und kann erst nach der Belagerung abgetreten werden.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Geschenke</translation>
    </message>
    <message>
        <source>A player may cede an army or a settlement to an ally.</source>
        <translation>Ein Spieler darf eine Armee oder Siedlung an einen Verbündeten abtreten.</translation>
    </message>
    <message>
        <source>gifts</source>
        <translation>Geschenke</translation>
    </message>
    <message>
        <source>In this campaign only the GM hands armies and settlements to another player.</source>
        <translation>In dieser Kampagne übergibt nur der Spielleiter Armeen und Siedlungen an andere Spieler.</translation>
    </message>
    <message>
        <source>{army}: {text}</source>
        <translation>{army}: {text}</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}: {text}</translation>
    </message>
    <message>
        <source>Word goes round: {text}</source>
        <translation>Man erzählt sich: {text}</translation>
    </message>
    <message>
        <source>{army} loses {n:amount}.</source>
        <translation>{army} verliert {n:amount}.</translation>
    </message>
    <message>
        <source>{army} cannot march in the coming turn.</source>
        <translation>{army} kann in der kommenden Runde nicht marschieren.</translation>
    </message>
    <message>
        <source>{settlement} is now worth {after} RV, and was worth {before}.</source>
        <translation>{settlement} hat nun {after} RW, vorher {before}.</translation>
    </message>
    <message>
        <source>The table “{name}” is rolled.</source>
        <translation>Auf der Tabelle „{name}“ wird gewürfelt.</translation>
    </message>
    <message>
        <source>Say what happens, in at most %1 characters.</source>
        <translation>Sag in höchstens %1 Zeichen, was geschieht.</translation>
    </message>
    <message>
        <source>A loss is from 0 to 100 percent.</source>
        <translation>Ein Verlust liegt zwischen 0 und 100 Prozent.</translation>
    </message>
    <message>
        <source>RV can change by at most %1.</source>
        <translation>Der RW kann sich um höchstens %1 ändern.</translation>
    </message>
    <message>
        <source>Two rows have the same face of the die. Give each its own.</source>
        <translation>Zwei Zeilen haben dieselbe Augenzahl. Gib jeder ihre eigene.</translation>
    </message>
    <message>
        <source>Chance may strike. What these tables hold is for the GM to know. (X12)</source>
        <translation>Der Zufall kann zuschlagen. Was in diesen Tabellen steht, weiß nur der Spielleiter. (X12)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>each army</source>
        <translation>jede Armee</translation>
    </message>
    <message>
        <source>each settlement</source>
        <translation>jede Siedlung</translation>
    </message>
    <message>
        <source>each player</source>
        <translation>jeden Spieler</translation>
    </message>
    <message>
        <source>at each levy</source>
        <translation>bei jeder Aushebung</translation>
    </message>
    <message>
        <source>in every turn</source>
        <translation>in jeder Runde</translation>
    </message>
    <message>
        <source>An army has no RV. Leave that out, or choose a settlement.</source>
        <translation>Eine Armee hat keinen RW. Lass das weg oder wähle eine Siedlung.</translation>
    </message>
    <message>
        <source>{player}: {change} {ledger} ({why}), which leaves {sum}.</source>
        <translation>{player}: {change} {ledger} ({why}), neuer Stand {sum}.</translation>
    </message>
    <message>
        <source>{player} cannot pay the whole upkeep in {ledger}, and men desert.</source>
        <translation>{player} kann den Unterhalt in {ledger} nicht ganz bezahlen, und Männer desertieren.</translation>
    </message>
    <message>
        <source>{army} loses {n:amount} for lack of pay.</source>
        <translation>{army} verliert {n:amount} mangels Sold.</translation>
    </message>
    <message>
        <source>Say whom to pay, how much and of what, as in “%1”.</source>
        <translation>Sag, an wen du zahlst, wie viel und wovon, etwa „%1“.</translation>
    </message>
    <message>
        <source>Name another player than yourself.</source>
        <translation>Nenne einen anderen Spieler als dich selbst.</translation>
    </message>
    <message>
        <source>What decides the campaign cannot be paid to another player.</source>
        <translation>Was die Kampagne entscheidet, kann nicht an andere Spieler gezahlt werden.</translation>
    </message>
    <message>
        <source>You will have only %1 to pay with this turn.</source>
        <translation>Du wirst diese Runde nur %1 zum Zahlen haben.</translation>
    </message>
    <message>
        <source>LEDGER</source>
        <translation>KONTO</translation>
    </message>
    <message>
        <source>pay another player</source>
        <translation>an einen anderen Spieler zahlen</translation>
    </message>
    <message>
        <source>Give each ledger a heading of its own, as in [ledgers.gold].</source>
        <translation>Gib jedem Konto eine eigene Überschrift, etwa [ledgers.gold].</translation>
    </message>
    <message>
        <source>These rules have no ledger. Add one, as in [ledgers.gold].</source>
        <translation>Diese Regeln haben kein Konto. Füge eines hinzu, etwa [ledgers.gold].</translation>
    </message>
    <message>
        <source>There is no ledger “%1”.</source>
        <translation>Es gibt kein Konto „%1“.</translation>
    </message>
    <message>
        <source>Each player starts with %1, and never has less than 0.</source>
        <translation>Jeder Spieler beginnt mit %1 und hat nie weniger als 0.</translation>
    </message>
    <message>
        <source>Everybody knows the sums. (X11)</source>
        <translation>Alle kennen die Stände. (X11)</translation>
    </message>
    <message>
        <source>Other sides do not know your sum. (X11)</source>
        <translation>Andere Seiten kennen deinen Stand nicht. (X11)</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>each RV held, before each levy</source>
        <translation>gehaltene RW, je Punkt, vor jeder Aushebung</translation>
    </message>
    <message>
        <source>each AP in your armies, before each levy</source>
        <translation>AP in deinen Armeen, je Punkt, vor jeder Aushebung</translation>
    </message>
    <message>
        <source>a battle won, shared among the victors</source>
        <translation>eine gewonnene Schlacht, unter den Siegern geteilt</translation>
    </message>
    <message>
        <source>each AP raised</source>
        <translation>ausgehobene AP, je Punkt</translation>
    </message>
    <message>
        <source>If you cannot pay the whole upkeep, %1% of your men desert.</source>
        <translation>Kannst du den Unterhalt nicht ganz bezahlen, desertieren %1 % deiner Männer.</translation>
    </message>
    <message>
        <source>upkeep and payments</source>
        <translation>Unterhalt und Zahlungen</translation>
    </message>
    <message>
        <source>This campaign has nothing that a player could pay with.</source>
        <translation>In dieser Kampagne gibt es nichts, womit ein Spieler zahlen könnte.</translation>
    </message>
    <message>
        <source>for the RV held</source>
        <translation>für gehaltene RW</translation>
    </message>
    <message>
        <source>upkeep</source>
        <translation>Unterhalt</translation>
    </message>
    <message>
        <source>for the armies</source>
        <translation>für die Armeen</translation>
    </message>
    <message>
        <source>paid to %1</source>
        <translation>gezahlt an %1</translation>
    </message>
    <message>
        <source>paid by %1</source>
        <translation>gezahlt von %1</translation>
    </message>
    <message>
        <source>for taking %1</source>
        <translation>für die Einnahme von %1</translation>
    </message>
    <message>
        <source>battle %1</source>
        <translation>Schlacht %1</translation>
    </message>
    <message>
        <source>The levy of {settlement} is cut short, since there is too little to pay it with.</source>
        <translation>Die Aushebung in {settlement} wird gekürzt, weil zu wenig zum Bezahlen da ist.</translation>
    </message>
    <message>
        <source>%1 cannot recruit, since there is nothing to pay with.</source>
        <translation>%1 kann nicht rekrutieren, weil nichts zum Bezahlen da ist.</translation>
    </message>
    <message>
        <source>The levies of %1 would cost %2, and there will be only %3 to pay them with. Order less.</source>
        <translation>Die Aushebungen von %1 würden %2 kosten, und es werden nur %3 dafür da sein. Befiehl weniger.</translation>
    </message>
    <message>
        <source>Paid from</source>
        <translation>Bezahlt aus</translation>
    </message>
    <message>
        <source>The ledger that is charged 1 for each AP raised. Empty for none.</source>
        <translation>Das Konto, das mit 1 je ausgehobenem AP belastet wird. Leer für keines.</translation>
    </message>
    <message>
        <source>the levy of %1</source>
        <translation>die Aushebung in %1</translation>
    </message>
    <message>
        <source>{army} takes ship again at {from:hex}, and lies at {here}.</source>
        <translation>{army} schifft sich in {from:hex} wieder ein und liegt in {here}.</translation>
    </message>
    <message>
        <source>{army} is held up this turn, and keeps its march.</source>
        <translation>{army} wird diese Runde aufgehalten und behält ihren Marsch.</translation>
    </message>
    <message>
        <source>{army} sails from {from:hex}, and lands at {here}.</source>
        <translation>{army} segelt von {from:hex} und landet in {here}.</translation>
    </message>
    <message>
        <source>{army} sails from {from:hex} to {here}, bound for {to:hex}.</source>
        <translation>{army} segelt von {from:hex} nach {here}, mit Kurs auf {to:hex}.</translation>
    </message>
    <message>
        <source>{first} offers {second} {pact}.</source>
        <translation>{first} bietet {second} {pact} an.</translation>
    </message>
    <message>
        <source>{first} and {second} now have {pact}.</source>
        <translation>{first} und {second} haben nun {pact}.</translation>
    </message>
    <message>
        <source>{first} ends the pact with {second}. They are enemies again from the start of turn {turn}.</source>
        <translation>{first} kündigt den Pakt mit {second}. Ab Beginn von Runde {turn} sind sie wieder Feinde.</translation>
    </message>
    <message>
        <source>The pact between {first} and {second} is over.</source>
        <translation>Der Pakt zwischen {first} und {second} ist beendet.</translation>
    </message>
    <message>
        <source>The offer of {first} to {second} no longer stands.</source>
        <translation>Das Angebot von {first} an {second} gilt nicht mehr.</translation>
    </message>
    <message>
        <source>Say which pact, and with whom, as in “%1”.</source>
        <translation>Sag, welcher Pakt und mit wem, etwa „%1“.</translation>
    </message>
    <message>
        <source>offer or accept a truce</source>
        <translation>eine Waffenruhe anbieten oder annehmen</translation>
    </message>
    <message>
        <source>offer or accept an alliance</source>
        <translation>ein Bündnis anbieten oder annehmen</translation>
    </message>
    <message>
        <source>end a pact from the next turn, or turn an offer down</source>
        <translation>einen Pakt zur nächsten Runde kündigen oder ein Angebot ablehnen</translation>
    </message>
    <message>
        <source>an alliance</source>
        <translation>ein Bündnis</translation>
    </message>
    <message>
        <source>a truce</source>
        <translation>eine Waffenruhe</translation>
    </message>
    <message>
        <source>That is your own side. Name a player of another.</source>
        <translation>Das ist deine eigene Seite. Nenne einen Spieler einer anderen.</translation>
    </message>
    <message>
        <source>You have no pact with %1 that could be ended.</source>
        <translation>Du hast mit %1 keinen Pakt, der sich kündigen ließe.</translation>
    </message>
    <message>
        <source>%1 and %2 may make a truce, but never an alliance.</source>
        <translation>%1 und %2 dürfen eine Waffenruhe schließen, aber nie ein Bündnis.</translation>
    </message>
    <message>
        <source>You have %1 with %2 already.</source>
        <translation>Du hast schon %1 mit %2.</translation>
    </message>
    <message>
        <source>There is an alliance between %1 and %2.</source>
        <translation>Zwischen %1 und %2 besteht ein Bündnis.</translation>
    </message>
    <message>
        <source>It ends at the start of turn %1.</source>
        <translation>Der Pakt endet zu Beginn von Runde %1.</translation>
    </message>
    <message>
        <source>%1 offers %2 %3. It can be taken up until turn %4.</source>
        <translation>%1 bietet %2 %3 an. Das Angebot gilt bis Runde %4.</translation>
    </message>
    <message>
        <source>End the pact with %1</source>
        <translation>Den Pakt mit %1 kündigen</translation>
    </message>
    <message>
        <source>Accept %1 with %2</source>
        <translation>Mit %2 %1 annehmen</translation>
    </message>
    <message>
        <source>Offer %1 to %2</source>
        <translation>%2 %1 anbieten</translation>
    </message>
    <message>
        <source>Pacts</source>
        <translation>Pakte</translation>
    </message>
    <message>
        <source>Players may make truces and alliances by their own orders.</source>
        <translation>Die Spieler dürfen durch eigene Befehle Waffenruhen und Bündnisse schließen.</translation>
    </message>
    <message>
        <source>Any two sides may ally</source>
        <translation>Alle Seiten dürfen sich verbünden</translation>
    </message>
    <message>
        <source>Without this, one of the two must be an independent.</source>
        <translation>Sonst muss eine der beiden unabhängig sein.</translation>
    </message>
    <message numerus="yes">
        <source>A pact is in force once both have sent it, from that turn&apos;s marches on. It binds both players&apos; sides, and nobody else is told. An offer stands for %n turns. (X8)</source>
        <translation>
            <numerusform>Ein Pakt gilt, sobald beide ihn geschickt haben, ab den Märschen dieser Runde. Er bindet die Seiten beider Spieler, und niemand sonst erfährt davon. Ein Angebot gilt %n Runde. (X8)</numerusform>
            <numerusform>Ein Pakt gilt, sobald beide ihn geschickt haben, ab den Märschen dieser Runde. Er bindet die Seiten beider Spieler, und niemand sonst erfährt davon. Ein Angebot gilt %n Runden. (X8)</numerusform>
        </translation>
    </message>
    <message>
        <source>Under a truce you do not fight each other. Allies also fight side by side when they share a hex. If you end a pact, the other side is told, and it holds for the turn of that order. (X8)</source>
        <translation>In einer Waffenruhe bekämpft ihr einander nicht. Verbündete kämpfen außerdem Seite an Seite, wenn sie im selben Feld stehen. Kündigst du einen Pakt, erfährt es die andere Seite, und er gilt noch in der Runde dieses Befehls. (X8)</translation>
    </message>
    <message>
        <source>Two sides may ally only if one of them is an independent.</source>
        <translation>Zwei Seiten dürfen sich nur verbünden, wenn eine davon unabhängig ist.</translation>
    </message>
    <message>
        <source>pacts</source>
        <translation>Pakte</translation>
    </message>
    <message>
        <source>In this campaign only the GM makes truces.</source>
        <translation>In dieser Kampagne schließt nur der Spielleiter Waffenruhen.</translation>
    </message>
    <message>
        <source>{army} is not in a port of its side, and cannot sail.</source>
        <translation>{army} ist in keinem Hafen der eigenen Seite und kann nicht segeln.</translation>
    </message>
    <message>
        <source>{army} waits for ships: the port has too few left this turn.</source>
        <translation>{army} wartet auf Schiffe: Der Hafen hat diese Runde zu wenige übrig.</translation>
    </message>
    <message>
        <source>{army} comes through the turn at sea unharmed.</source>
        <translation>{army} übersteht die Runde auf See unbeschadet.</translation>
    </message>
    <message>
        <source>{army} loses {n:amount} in a storm.</source>
        <translation>{army} verliert {n:amount} in einem Sturm.</translation>
    </message>
    <message>
        <source>{army} is put ashore at {to:hex}.</source>
        <translation>{army} wird in {to:hex} an Land gesetzt.</translation>
    </message>
    <message>
        <source>There is no land left to put an army ashore on.</source>
        <translation>Es gibt kein Land mehr, auf das eine Armee gesetzt werden könnte.</translation>
    </message>
    <message>
        <source>Say where it is to land.</source>
        <translation>Sag, wo gelandet werden soll.</translation>
    </message>
    <message>
        <source>An army sails only from a port of its side: a settlement next to water. March it to one first.</source>
        <translation>Eine Armee segelt nur von einem Hafen ihrer Seite: einer Siedlung am Wasser. Lass sie zuerst zu einem marschieren.</translation>
    </message>
    <message>
        <source>He sails only from a port: a settlement next to water. Send him to one first.</source>
        <translation>Er segelt nur von einem Hafen: einer Siedlung am Wasser. Schick ihn zuerst zu einem.</translation>
    </message>
    <message>
        <source>%1 ships %2 AP in a turn, and %3 has %4. Split it, or use a larger port.</source>
        <translation>%1 verschifft %2 AP je Runde, und %3 hat %4. Teile sie oder nimm einen größeren Hafen.</translation>
    </message>
    <message>
        <source>Nothing can land in hex %1. Choose a hex on the shore.</source>
        <translation>In Feld %1 kann nichts landen. Wähle ein Feld am Ufer.</translation>
    </message>
    <message>
        <source>No ship can reach %1 from there. Choose another hex on the same water.</source>
        <translation>Kein Schiff erreicht %1 von dort. Wähle ein anderes Feld am selben Gewässer.</translation>
    </message>
    <message>
        <source>go by ship from a port of your side, and land there</source>
        <translation>von einem Hafen deiner Seite aus segeln und dort landen</translation>
    </message>
    <message>
        <source>The sea</source>
        <translation>Die See</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Schiffe</translation>
    </message>
    <message>
        <source>Armies and diplomats may sail from a settlement next to water.</source>
        <translation>Armeen und Diplomaten dürfen von einer Siedlung am Wasser aus segeln.</translation>
    </message>
    <message>
        <source>Move of a ship</source>
        <translation>Bewegung eines Schiffs</translation>
    </message>
    <message>
        <source>What a port ships</source>
        <translation>Was ein Hafen verschifft</translation>
    </message>
    <message>
        <source>So many AP in a turn for each RV.</source>
        <translation>So viele AP je Runde für jeden RW.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>ruhig</translation>
    </message>
    <message>
        <source>a storm: {percent}% are lost</source>
        <translation>ein Sturm: {percent} % gehen verloren</translation>
    </message>
    <message>
        <source>A port is a settlement next to water. An army sails from a port of its side, %1 hexes a turn, to any shore of that water. In a turn a port ships %2 AP for each RV. A diplomat may sail from any port. (X7)</source>
        <translation>Ein Hafen ist eine Siedlung am Wasser. Eine Armee segelt von einem Hafen ihrer Seite %1 Felder je Runde zu jedem Ufer dieses Gewässers. Ein Hafen verschifft je Runde %2 AP für jeden RW. Ein Diplomat darf von jedem Hafen aus segeln. (X7)</translation>
    </message>
    <message>
        <source>At sea an army meets nobody, and takes your orders at any distance. It attacks any enemy where it lands, and takes ship again if it is beaten. (X7)</source>
        <translation>Auf See begegnet eine Armee niemandem und nimmt deine Befehle aus jeder Entfernung an. Sie greift jeden Feind an, wo sie landet, und schifft sich wieder ein, wenn sie geschlagen wird. (X7)</translation>
    </message>
    <message>
        <source>For each turn that it ends at sea it rolls for a storm, with %1 in winter.</source>
        <translation>Für jede Runde, die sie auf See beendet, würfelt sie auf Sturm, im Winter mit %1.</translation>
    </message>
    <message>
        <source>This campaign has no ships.</source>
        <translation>In dieser Kampagne gibt es keine Schiffe.</translation>
    </message>
    <message>
        <source>{army} marches to the sound of battle {battle} from {from:hex}, and arrives late.</source>
        <translation>{army} marschiert von {from:hex} dem Lärm von Schlacht {battle} entgegen und trifft verspätet ein.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>An army may stand ready to join a battle in the next hex.</source>
        <translation>Eine Armee darf bereitstehen, um in eine Schlacht im Nachbarfeld einzugreifen.</translation>
    </message>
    <message>
        <source>When supporters arrive</source>
        <translation>Wann die Unterstützung eintrifft</translation>
    </message>
    <message>
        <source>The turn of the game on the table.</source>
        <translation>Die Runde des Spiels auf dem Tisch.</translation>
    </message>
    <message>
        <source>hold, and join a battle that opens next to it this turn</source>
        <translation>halten und in eine Schlacht eingreifen, die diese Runde nebenan beginnt</translation>
    </message>
    <message>
        <source>An army that supports stays where it is. If a battle of its side or of an ally opens next to it in that turn, it marches there, and comes onto the table by its own edge in turn %1 of the game. The order lasts one turn. (X10)</source>
        <translation>Eine Armee, die unterstützt, bleibt, wo sie ist. Beginnt in dieser Runde nebenan eine Schlacht ihrer Seite oder eines Verbündeten, marschiert sie dorthin und kommt in Runde %1 des Spiels über ihre eigene Kante auf den Tisch. Der Befehl gilt eine Runde. (X10)</translation>
    </message>
    <message>
        <source>This campaign has no order to support. March the army to the hex instead.</source>
        <translation>In dieser Kampagne gibt es keinen Befehl zum Unterstützen. Lass die Armee stattdessen in das Feld marschieren.</translation>
    </message>
    <message>
        <source>The campaign is over. Victory for {sides}, with {score} {ledger}.</source>
        <translation>Die Kampagne ist zu Ende. Sieg für {sides} mit {score} {ledger}.</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Gewertet nach</translation>
    </message>
    <message>
        <source>A public ledger that decides at the end, in place of RV. Empty for none.</source>
        <translation>Ein öffentliches Konto, das am Ende anstelle des RW entscheidet. Leer für keines.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>The standings are public, so the ledger that decides them must be public too.</source>
        <translation>Der Spielstand ist öffentlich, also muss es auch das Konto sein, das ihn entscheidet.</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>Auf See</translation>
    </message>
    <message>
        <source>In support</source>
        <translation>Zur Unterstützung</translation>
    </message>
    <message>
        <source>Under siege</source>
        <translation>Belagert</translation>
    </message>
    <message>
        <source>Lying at sea, and at the mercy of storms, until you say where to land: %1.</source>
        <translation>Liegt auf See, Stürmen ausgesetzt, bis du sagst, wo gelandet wird: %1.</translation>
    </message>
    <message>
        <source>Held up, and unable to march this turn: %1.</source>
        <translation>Aufgehalten und diese Runde nicht marschfähig: %1.</translation>
    </message>
    <message>
        <source>So far from your commander that an order goes by courier: %1.</source>
        <translation>So weit von deinem Feldherrn, dass ein Befehl per Kurier geht: %1.</translation>
    </message>
    <message>
        <source>%1 offers you %2. To accept, write “%3”.</source>
        <translation>%1 bietet dir %2 an. Zum Annehmen schreib „%3“.</translation>
    </message>
    <message>
        <source>Beware: the pact with %1 is over before this turn&apos;s marches.</source>
        <translation>Achtung: Der Pakt mit %1 endet vor den Märschen dieser Runde.</translation>
    </message>
    <message>
        <source>A courier is carrying “%1”, for turn %2.</source>
        <translation>Ein Kurier ist mit „%1“ unterwegs, für Runde %2.</translation>
    </message>
    <message>
        <source>Your ledgers</source>
        <translation>Deine Konten</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>Du hast %1.</translation>
    </message>
    <message>
        <source>As things stand, the next levy brings %1 for your RV and %2 for your armies.</source>
        <translation>Nach jetzigem Stand bringt die nächste Aushebung %1 für deine RW und %2 für deine Armeen.</translation>
    </message>
    <message>
        <source>That is more than you can pay, so men would desert.</source>
        <translation>Das ist mehr, als du bezahlen kannst, also würden Männer desertieren.</translation>
    </message>
    <message>
        <source>It is a port, and ships %1 in a turn.</source>
        <translation>Sie ist ein Hafen und verschifft %1 je Runde.</translation>
    </message>
    <message>
        <source>Sail…</source>
        <translation>Segeln…</translation>
    </message>
    <message>
        <source>Tap a hex on the shore to land there.</source>
        <translation>Tippe auf ein Feld am Ufer, um dort zu landen.</translation>
    </message>
    <message>
        <source>This port ships %1 AP in a turn. Split the army, or use a larger port.</source>
        <translation>Dieser Hafen verschifft %1 AP je Runde. Teile die Armee oder nimm einen größeren Hafen.</translation>
    </message>
    <message>
        <source>This port ships %1 AP in a turn, so the smaller armies wait.</source>
        <translation>Dieser Hafen verschifft %1 AP je Runde, also warten die kleineren Armeen.</translation>
    </message>
    <message>
        <source>Stays in %1, and joins a battle that opens next to it.</source>
        <translation>Bleibt in %1 und greift in eine Schlacht ein, die nebenan beginnt.</translation>
    </message>
    <message>
        <source>Cede…</source>
        <translation>Abtreten…</translation>
    </message>
    <message>
        <source>Who is to have it for good?</source>
        <translation>Wer soll sie für immer bekommen?</translation>
    </message>
    <message>
        <source>Pact…</source>
        <translation>Pakt…</translation>
    </message>
    <message>
        <source>A pact binds both sides once each has sent it.</source>
        <translation>Ein Pakt bindet beide Seiten, sobald jede ihn geschickt hat.</translation>
    </message>
    <message>
        <source>Pay…</source>
        <translation>Zahlen…</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>%1 zahlen</translation>
    </message>
    <message>
        <source>You can spare %1.</source>
        <translation>Du kannst %1 entbehren.</translation>
    </message>
    <message>
        <source>A courier takes the order, and it is obeyed %1 turns from now.</source>
        <translation>Ein Kurier bringt den Befehl, und er wird in %1 Runden befolgt.</translation>
    </message>
    <message>
        <source>A courier takes the order, and it is obeyed next turn.</source>
        <translation>Ein Kurier bringt den Befehl, und er wird nächste Runde befolgt.</translation>
    </message>
    <message>
        <source>Held up this turn, and reaches %1 in %2 turns.</source>
        <translation>Diese Runde aufgehalten, erreicht %1 in %2 Runden.</translation>
    </message>
    <message>
        <source>RV is what a settlement yields.</source>
        <translation>RW ist, was eine Siedlung einbringt.</translation>
    </message>
    <message>
        <source>From %1, written in turn %2</source>
        <translation>Von %1, geschrieben in Runde %2</translation>
    </message>
    <message>
        <source>The leader is ahead by %1 of the whole score at the start, and by %2 at the end.</source>
        <translation>Die führende Seite liegt zu Beginn um %1 der Gesamtwertung vorn und am Ende um %2.</translation>
    </message>
    <message>
        <source>%1: %2 of the wins; %3 of the whole score at the start, and %4 at the end</source>
        <translation>%1: %2 der Siege; %3 der Gesamtwertung zu Beginn und %4 am Ende</translation>
    </message>
    <message>
        <source>whether a neutral has no public home</source>
        <translation>ob Neutrale keine bekannte Heimat haben</translation>
    </message>
    <message>
        <source>“%1” is no entry. Write the ledger and a whole number, as in gold=5 or gold=-5.</source>
        <translation>„%1“ ist keine Buchung. Schreib das Konto und eine ganze Zahl, etwa gold=5 oder gold=-5.</translation>
    </message>
    <message>
        <source>There is no region “%1”.</source>
        <translation>Es gibt keine Region „%1“.</translation>
    </message>
    <message>
        <source>a side that is to be founded</source>
        <translation>eine Seite, die gegründet werden soll</translation>
    </message>
    <message>
        <source>Events, ledgers and people</source>
        <translation>Ereignisse, Konten und Mitspieler</translation>
    </message>
    <message>
        <source>what happens, as the players are to read it</source>
        <translation>was geschieht, so wie die Spieler es lesen sollen</translation>
    </message>
    <message>
        <source>it strikes this army</source>
        <translation>es trifft diese Armee</translation>
    </message>
    <message>
        <source>it strikes this settlement, and the armies in it</source>
        <translation>es trifft diese Siedlung und die Armeen darin</translation>
    </message>
    <message>
        <source>it strikes all that this player has</source>
        <translation>es trifft alles, was dieser Spieler hat</translation>
    </message>
    <message>
        <source>it strikes all that is in this region</source>
        <translation>es trifft alles in dieser Region</translation>
    </message>
    <message>
        <source>the men that each army loses</source>
        <translation>die Männer, die jede Armee verliert</translation>
    </message>
    <message>
        <source>added to the RV of each settlement; may be negative</source>
        <translation>wird zum RW jeder Siedlung addiert; darf negativ sein</translation>
    </message>
    <message>
        <source>added to that ledger; may be negative</source>
        <translation>wird zu diesem Konto addiert; darf negativ sein</translation>
    </message>
    <message>
        <source>no army that it strikes marches in the coming turn</source>
        <translation>keine betroffene Armee marschiert in der kommenden Runde</translation>
    </message>
    <message>
        <source>whose ledger</source>
        <translation>wessen Konto</translation>
    </message>
    <message>
        <source>why; the player reads it</source>
        <translation>warum; der Spieler liest es</translation>
    </message>
    <message>
        <source>let a player join late, with a share of land and troops, or with a neutral</source>
        <translation>einen Spieler später einsteigen lassen, mit einem Anteil an Land und Truppen oder mit Neutralen</translation>
    </message>
    <message>
        <source>the new faction&apos;s name</source>
        <translation>der Name der neuen Fraktion</translation>
    </message>
    <message>
        <source>the side that it joins; by default it is an independent</source>
        <translation>die Seite, der sie beitritt; ohne Angabe ist sie unabhängig</translation>
    </message>
    <message>
        <source>a player&apos;s army, or a neutral with its settlements</source>
        <translation>die Armee eines Spielers oder Neutrale mit ihren Siedlungen</translation>
    </message>
    <message>
        <source>a settlement that it starts with</source>
        <translation>eine Siedlung, mit der sie beginnt</translation>
    </message>
    <message>
        <source>A player &amp;joins…</source>
        <translation>Ein Spieler steigt &amp;ein…</translation>
    </message>
    <message>
        <source>move a player to another side, or make an independent</source>
        <translation>einen Spieler auf eine andere Seite bringen oder unabhängig machen</translation>
    </message>
    <message>
        <source>the new side</source>
        <translation>die neue Seite</translation>
    </message>
    <message>
        <source>A player &amp;changes sides…</source>
        <translation>Ein Spieler &amp;wechselt die Seite…</translation>
    </message>
    <message>
        <source>take a player out, and pass on all that the faction has</source>
        <translation>einen Spieler herausnehmen und alles weitergeben, was die Fraktion hat</translation>
    </message>
    <message>
        <source>everything goes to this player</source>
        <translation>alles geht an diesen Spieler</translation>
    </message>
    <message>
        <source>a bot plays on</source>
        <translation>ein Bot spielt weiter</translation>
    </message>
    <message>
        <source>the armies become free neutrals</source>
        <translation>die Armeen werden freie Neutrale</translation>
    </message>
    <message>
        <source>A player &amp;quits…</source>
        <translation>Ein Spieler steigt &amp;aus…</translation>
    </message>
    <message>
        <source>Give a sum other than 0. A ledger holds at most %1.</source>
        <translation>Gib einen anderen Betrag als 0 an. Ein Konto fasst höchstens %1.</translation>
    </message>
    <message>
        <source>%1 has only %2, and a ledger never goes below 0.</source>
        <translation>%1 hat nur %2, und ein Konto geht nie unter 0.</translation>
    </message>
    <message>
        <source>entry for {player}</source>
        <translation>Buchung für {player}</translation>
    </message>
    <message>
        <source>event for {name}</source>
        <translation>Ereignis für {name}</translation>
    </message>
    <message>
        <source>change of players: {name}</source>
        <translation>Spielerwechsel: {name}</translation>
    </message>
    <message>
        <source>at sea</source>
        <translation>auf See</translation>
    </message>
    <message>
        <source>held up for this turn</source>
        <translation>diese Runde aufgehalten</translation>
    </message>
    <message>
        <source>lying at sea</source>
        <translation>liegt auf See</translation>
    </message>
    <message>
        <source>sailing to %1</source>
        <translation>segelt nach %1</translation>
    </message>
    <message>
        <source>ready to support</source>
        <translation>bereit zur Unterstützung</translation>
    </message>
    <message>
        <source>The side with the most %1 wins after turn %2.</source>
        <translation>Nach Runde %2 gewinnt die Seite, die bei %1 vorn liegt.</translation>
    </message>
    <message numerus="yes">
        <source>The side with the most %1 wins after %n years.</source>
        <translation>
            <numerusform>Nach %n Jahr gewinnt die Seite, die bei %1 vorn liegt.</numerusform>
            <numerusform>Nach %n Jahren gewinnt die Seite, die bei %1 vorn liegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pacts and payments</source>
        <translation>Pakte und Zahlungen</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Zahlungen</translation>
    </message>
    <message>
        <source>Average share of the whole score</source>
        <translation>Mittlerer Anteil an der Gesamtwertung</translation>
    </message>
    <message>
        <source>%1 (%2) comes in support: it is not deployed, and enters by the %3 edge in turn %4.</source>
        <translation>%1 (%2) kommt zur Unterstützung: Sie wird nicht aufgestellt und kommt in Runde %4 von %3.</translation>
    </message>
    <message>
        <source>A hidden neutral: it has no public home</source>
        <translation>Verborgene Neutrale: ohne bekannte Heimat</translation>
    </message>
    <message>
        <source>Go by sea</source>
        <translation>Über See</translation>
    </message>
    <message>
        <source>%1 ships %2 in a turn.</source>
        <translation>%1 verschifft %2 je Runde.</translation>
    </message>
    <message>
        <source>&amp;Land at:</source>
        <translation>&amp;Landen in:</translation>
    </message>
    <message>
        <source>a hex on the shore, or a settlement</source>
        <translation>ein Feld am Ufer oder eine Siedlung</translation>
    </message>
    <message>
        <source>Cede to an ally</source>
        <translation>An einen Verbündeten abtreten</translation>
    </message>
    <message>
        <source>A pact for %1</source>
        <translation>Ein Pakt für %1</translation>
    </message>
    <message>
        <source>&amp;Order:</source>
        <translation>&amp;Befehl:</translation>
    </message>
    <message>
        <source>A payment by %1</source>
        <translation>Eine Zahlung von %1</translation>
    </message>
    <message>
        <source>&amp;Sum:</source>
        <translation>&amp;Betrag:</translation>
    </message>
    <message>
        <source>%1, of %2 to spare</source>
        <translation>%1, davon %2 verfügbar</translation>
    </message>
    <message>
        <source>&amp;Ledger:</source>
        <translation>&amp;Konto:</translation>
    </message>
    <message>
        <source>its owner can afford it %1 (X11)</source>
        <translation>der Besitzer kann sich hier %1 leisten (X11)</translation>
    </message>
    <message>
        <source>There are means for %1 in all settlements together, and %2 are ordered. (X11)</source>
        <translation>Die Mittel reichen für %1 in allen Siedlungen zusammen, und %2 sind befohlen. (X11)</translation>
    </message>
    <message>
        <source>Armies may sail from ports</source>
        <translation>Armeen dürfen von Häfen aus segeln</translation>
    </message>
    <message>
        <source>Players make their own truces and alliances</source>
        <translation>Die Spieler schließen selbst Waffenruhen und Bündnisse</translation>
    </message>
    <message>
        <source>Allies may cede armies and settlements</source>
        <translation>Verbündete dürfen Armeen und Siedlungen abtreten</translation>
    </message>
    <message>
        <source>An army may support a battle in the next hex</source>
        <translation>Eine Armee darf im Nachbarfeld unterstützen</translation>
    </message>
    <message>
        <source>“%1” in row %2 is no number. Write it as 2, or as -0.5.</source>
        <translation>„%1“ in Zeile %2 ist keine Zahl. Schreib etwa 2 oder -0,5.</translation>
    </message>
    <message>
        <source>There is no table “%1” above.</source>
        <translation>Oben gibt es keine Tabelle „%1“.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Öffentlich</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>For each RV</source>
        <translation>Je RW</translation>
    </message>
    <message>
        <source>For each AP</source>
        <translation>Je AP</translation>
    </message>
    <message>
        <source>Battle won</source>
        <translation>Gewonnene Schlacht</translation>
    </message>
    <message>
        <source>AP destroyed</source>
        <translation>Vernichtete AP</translation>
    </message>
    <message>
        <source>Settlement taken</source>
        <translation>Eroberte Siedlung</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>Gold</translation>
    </message>
    <message>
        <source>On</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Seiten des Würfels</translation>
    </message>
    <message>
        <source>Fortune</source>
        <translation>Schicksal</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Loss in %</source>
        <translation>Verlust in %</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Halt</translation>
    </message>
    <message>
        <source>Those concerned</source>
        <translation>Die Betroffenen</translation>
    </message>
    <message>
        <source>Everybody, in the news</source>
        <translation>Alle, in den Nachrichten</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 hat %2.</translation>
    </message>
    <message>
        <source>Spring an event</source>
        <translation>Ein Ereignis auslösen</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>Eine Armee</translation>
    </message>
    <message>
        <source>A settlement, and the armies in it</source>
        <translation>Eine Siedlung und die Armeen darin</translation>
    </message>
    <message>
        <source>All that a player has</source>
        <translation>Alles, was ein Spieler hat</translation>
    </message>
    <message>
        <source>All that is in a region</source>
        <translation>Alles in einer Region</translation>
    </message>
    <message>
        <source>It &amp;strikes:</source>
        <translation>Es &amp;trifft:</translation>
    </message>
    <message>
        <source>&amp;Which:</source>
        <translation>&amp;Wen:</translation>
    </message>
    <message>
        <source>What &amp;happens:</source>
        <translation>Was &amp;geschieht:</translation>
    </message>
    <message>
        <source>Who is &amp;told:</source>
        <translation>Wer es &amp;erfährt:</translation>
    </message>
    <message>
        <source>Men &amp;lost:</source>
        <translation>&amp;Verlorene Männer:</translation>
    </message>
    <message>
        <source>&amp;Change of RV:</source>
        <translation>Änderung des &amp;RW:</translation>
    </message>
    <message>
        <source>No march in the coming turn</source>
        <translation>Kein Marsch in der kommenden Runde</translation>
    </message>
    <message>
        <source>This campaign has none of those. Choose something else for the event to strike.</source>
        <translation>Davon gibt es in dieser Kampagne nichts. Wähle ein anderes Ziel für das Ereignis.</translation>
    </message>
    <message>
        <source>This campaign keeps no ledger. Add one, such as gold or prestige, in the House rules.</source>
        <translation>Diese Kampagne führt kein Konto. Lege in den Hausregeln eines an, etwa Gold oder Ansehen.</translation>
    </message>
    <message>
        <source>&amp;Add, or with a minus take:</source>
        <translation>&amp;Hinzu, oder mit Minus weg:</translation>
    </message>
    <message>
        <source>Enter the sum</source>
        <translation>Betrag buchen</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Vorschau…</translation>
    </message>
    <message>
        <source>None: an independent</source>
        <translation>Keine: unabhängig</translation>
    </message>
    <message>
        <source>A new side</source>
        <translation>Eine neue Seite</translation>
    </message>
    <message>
        <source>The new side&apos;s name:</source>
        <translation>Name der neuen Seite:</translation>
    </message>
    <message>
        <source>What the newcomer starts with</source>
        <translation>Womit der Neue beginnt</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Neutrals, each with its settlements, and free settlements</source>
        <translation>Neutrale, jeweils mit ihren Siedlungen, und freie Siedlungen</translation>
    </message>
    <message>
        <source>%1 RV</source>
        <translation>%1 RW</translation>
    </message>
    <message>
        <source>That is %1 and %2 RV. The average player has %3 and %4 RV.</source>
        <translation>Das sind %1 und %2 RW. Ein Spieler hat im Schnitt %3 und %4 RW.</translation>
    </message>
    <message>
        <source>A player joins</source>
        <translation>Ein Spieler steigt ein</translation>
    </message>
    <message>
        <source>The &amp;faction&apos;s name:</source>
        <translation>Name der &amp;Fraktion:</translation>
    </message>
    <message>
        <source>&amp;Who plays it:</source>
        <translation>&amp;Wer sie spielt:</translation>
    </message>
    <message>
        <source>&amp;E-mail address:</source>
        <translation>&amp;E-Mail-Adresse:</translation>
    </message>
    <message>
        <source>A player changes sides</source>
        <translation>Ein Spieler wechselt die Seite</translation>
    </message>
    <message>
        <source>The player keeps armies and settlements. Where they share a hex with former friends, there is a battle.</source>
        <translation>Der Spieler behält Armeen und Siedlungen. Wo sie mit früheren Freunden im selben Feld stehen, kommt es zur Schlacht.</translation>
    </message>
    <message>
        <source>A player quits</source>
        <translation>Ein Spieler steigt aus</translation>
    </message>
    <message>
        <source>If somebody else is to play the same faction, use the handover in the Campaign menu instead.</source>
        <translation>Soll jemand anderes dieselbe Fraktion spielen, nimm stattdessen die Übergabe im Menü Kampagne.</translation>
    </message>
    <message>
        <source>Everything goes to another player</source>
        <translation>Alles geht an einen anderen Spieler</translation>
    </message>
    <message>
        <source>A caretaker plays on</source>
        <translation>Ein Statthalter spielt weiter</translation>
    </message>
    <message>
        <source>The armies become free neutrals</source>
        <translation>Die Armeen werden freie Neutrale</translation>
    </message>
    <message>
        <source>&amp;Then:</source>
        <translation>&amp;Danach:</translation>
    </message>
    <message>
        <source>&amp;Heir:</source>
        <translation>&amp;Erbe:</translation>
    </message>
    <message>
        <source>Pay to</source>
        <translation>Zahlen an</translation>
    </message>
    <message>
        <source>Players come and go</source>
        <translation>Spieler kommen und gehen</translation>
    </message>
    <message>
        <source>Spring an event…</source>
        <translation>Ereignis auslösen…</translation>
    </message>
    <message>
        <source>Ledgers…</source>
        <translation>Konten…</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verborgen</translation>
    </message>
    <message>
        <source>no offer stands, and you stay enemies</source>
        <translation>kein Angebot gilt, und ihr bleibt Feinde</translation>
    </message>
    <message>
        <source>%1 stands with a third side, or in its settlement. March it away before you cede it.</source>
        <translation>%1 steht bei einer dritten Seite oder in deren Siedlung. Lass die Armee abziehen, bevor du sie abtrittst.</translation>
    </message>
    <message>
        <source>No player is struck, so there is no ledger to enter the sum in.</source>
        <translation>Kein Spieler ist betroffen, also gibt es kein Konto für den Betrag.</translation>
    </message>
    <message>
        <source>each enemy AP killed or captured in a battle</source>
        <translation>jeder in einer Schlacht getötete oder gefangene feindliche AP</translation>
    </message>
    <message>
        <source>a settlement taken, which its owner forfeits</source>
        <translation>eine eingenommene Siedlung; ihr Besitzer verliert ebenso viel</translation>
    </message>
    <message>
        <source>If you are short of more than those men would cost, you lose as many AP as you are short.</source>
        <translation>Fehlt dir mehr, als diese Männer kosten würden, verlierst du so viele AP, wie dir fehlt.</translation>
    </message>
    <message>
        <source>A victory does not count if the enemy had less than %1 AP, or lost nothing.</source>
        <translation>Ein Sieg zählt nicht, wenn der Feind weniger als %1 AP hatte oder nichts verlor.</translation>
    </message>
    <message>
        <source>for losing %1</source>
        <translation>für den Verlust von %1</translation>
    </message>
    <message>
        <source>Turn down the offer of %1</source>
        <translation>Das Angebot von %1 ablehnen</translation>
    </message>
    <message>
        <source>Withdraw the offer to %1</source>
        <translation>Das Angebot an %1 zurückziehen</translation>
    </message>
    <message>
        <source>{army} is now too large for this port, and must split to sail.</source>
        <translation>{army} ist nun zu groß für diesen Hafen und muss sich teilen, um zu segeln.</translation>
    </message>
    <message>
        <source>It goes by ship. Tap a hex to go there by land instead.</source>
        <translation>Es geht per Schiff. Tippe auf ein Feld, um stattdessen über Land zu ziehen.</translation>
    </message>
    <message>
        <source>This happens at once:</source>
        <translation>Das geschieht sofort:</translation>
    </message>
    <message>
        <source>Nothing is there for this to strike. Choose another place, or make it mere news for everybody.</source>
        <translation>Dort ist nichts, was das treffen könnte. Wähle einen anderen Ort oder mache daraus eine bloße Nachricht für alle.</translation>
    </message>
    <message>
        <source>holding, and reached only by courier</source>
        <translation>hält, nur per Kurier erreichbar</translation>
    </message>
    <message>
        <source>Other players find it as they find any army.</source>
        <translation>Andere Spieler finden sie wie jede andere Armee.</translation>
    </message>
    <message>
        <source>No army or settlement is there.</source>
        <translation>Dort ist keine Armee und keine Siedlung.</translation>
    </message>
    <message>
        <source>The order “{order}” could not be carried out. {cause}</source>
        <translation>Der Befehl „{order}“ konnte nicht ausgeführt werden. {cause}</translation>
    </message>
    <message>
        <source>%1 cannot be ceded while there is a battle in its hex.</source>
        <translation>%1 kann nicht abgetreten werden, solange im selben Feld eine Schlacht offen ist.</translation>
    </message>
    <message>
        <source>It would take %1 past the most AP that a player may have.</source>
        <translation>Damit hätte %1 mehr AP, als ein Spieler haben darf.</translation>
    </message>
    <message>
        <source>Supporters come on by their edge, which is their move: %1.</source>
        <translation>Die Unterstützung betritt den Tisch an ihrer Kante; das ist ihre Bewegung: %1.</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>Das sind: %1.</translation>
    </message>
    <message>
        <source>It changes hands for good, at the end of the turn.</source>
        <translation>Sie wechselt am Ende des Zuges endgültig den Besitzer.</translation>
    </message>
    <message>
        <source>%1 keeps %2 in armies, and every settlement.</source>
        <translation>%1 behält Armeen von %2 und alle Siedlungen.</translation>
    </message>
    <message>
        <source>It no longer shares knowledge, a diplomat or deputies with: %1.</source>
        <translation>Wissen, Diplomat und Vertretung werden nicht mehr geteilt mit: %1.</translation>
    </message>
    <message>
        <source>From now on it has the pacts and the enemies of its new side. Orders that name another player are dropped.</source>
        <translation>Von nun an gelten die Pakte und Feinde der neuen Seite. Befehle, die einen anderen Spieler nennen, entfallen.</translation>
    </message>
    <message>
        <source>The GM changed {before:edit}. Reason: {reason}</source>
        <translation>Vom Spielleiter geändert – {before:edit}. Grund: {reason}</translation>
    </message>
    <message>
        <source>The GM changed a house rule. {key:rule}.</source>
        <translation>Der Spielleiter hat eine Hausregel geändert. {key:rule}.</translation>
    </message>
    <message>
        <source>The alliance is ending, so nothing more can be ceded under it.</source>
        <translation>Das Bündnis endet, also kann darunter nichts mehr abgetreten werden.</translation>
    </message>
    <message>
        <source>One of the terrain pieces.</source>
        <translation>Eines der Geländeteile.</translation>
    </message>
    <message>
        <source>Breaking point in Hordes of the Things</source>
        <translation>Bruchpunkt bei Hordes of the Things</translation>
    </message>
    <message>
        <source>Side of the board in Hordes of the Things</source>
        <translation>Kantenlänge des Spielfelds bei Hordes of the Things</translation>
    </message>
    <message>
        <source>What a lost stand costs its army: a full stand, or the men that it carries. Mixed counts a full stand only if it was surrounded.</source>
        <translation>Was eine verlorene Base ihre Armee kostet: eine volle Base oder die Männer, die sie darstellt. Gemischt zählt nur bei Umzingelung eine volle Base.</translation>
    </message>
    <message>
        <source>Not yet on the table: %2. They come on in turn %1.</source>
        <translation>Noch nicht auf dem Tisch: %2. Sie treffen in Runde %1 ein.</translation>
    </message>
    <message>
        <source>Row %1, sheet %2</source>
        <translation>Reihe %1, Blatt %2</translation>
    </message>
    <message>
        <source>There is no paper “%1”.</source>
        <translation>Es gibt kein Papierformat „%1“.</translation>
    </message>
    <message>
        <source>A wall map is from 1 to %1 sheets wide.</source>
        <translation>Eine Wandkarte ist 1 bis %1 Blätter breit.</translation>
    </message>
    <message>
        <source>That would take %1 sheets, and the most is %2. Ask for fewer across.</source>
        <translation>Das bräuchte %1 Blätter, und höchstens %2 sind möglich. Wähle weniger in der Breite.</translation>
    </message>
    <message>
        <source>Your former allies</source>
        <translation>Deine früheren Verbündeten</translation>
    </message>
    <message>
        <source>Paper and sheets are for a PDF. Let the file&apos;s name end in .pdf.</source>
        <translation>Papier und Blätter gelten für ein PDF. Lass den Dateinamen auf .pdf enden.</translation>
    </message>
    <message>
        <source>only what every player knows</source>
        <translation>nur, was alle Spieler wissen</translation>
    </message>
    <message>
        <source>of a PDF: A4 to A0, Letter or Tabloid; by default A3</source>
        <translation>eines PDFs: A4 bis A0, Letter oder Tabloid; sonst A3</translation>
    </message>
    <message>
        <source>a wall map, that many sheets wide</source>
        <translation>eine Wandkarte, so viele Blätter breit</translation>
    </message>
    <message>
        <source>now also %1</source>
        <translation>nun auch %1</translation>
    </message>
    <message>
        <source>no longer %1</source>
        <translation>nicht mehr %1</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Neuigkeiten</translation>
    </message>
    <message>
        <source>Hunger and storms</source>
        <translation>Hunger und Stürme</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Märsche</translation>
    </message>
    <message>
        <source>Scouts&apos; reports</source>
        <translation>Berichte der Späher</translation>
    </message>
    <message>
        <source>An envoy&apos;s reception</source>
        <translation>Empfang eines Gesandten</translation>
    </message>
    <message>
        <source>Storms at sea</source>
        <translation>Stürme auf See</translation>
    </message>
    <message>
        <source>What scouts find</source>
        <translation>Was Späher finden</translation>
    </message>
    <message>
        <source>A battle settled by a die</source>
        <translation>Ausgewürfelte Schlacht</translation>
    </message>
    <message>
        <source>Artillery&apos;s dice</source>
        <translation>Würfel der Artillerie</translation>
    </message>
    <message>
        <source>What a blind hides</source>
        <translation>Was ein Blind verbirgt</translation>
    </message>
    <message>
        <source>Types of foot</source>
        <translation>Arten von Fußvolk</translation>
    </message>
    <message>
        <source>Types of a mixed group</source>
        <translation>Arten einer gemischten Gruppe</translation>
    </message>
    <message>
        <source>Types of horse</source>
        <translation>Arten von Reiterei</translation>
    </message>
    <message>
        <source>Placing one unit</source>
        <translation>Eine Einheit aufstellen</translation>
    </message>
    <message>
        <source>Placing two units</source>
        <translation>Zwei Einheiten aufstellen</translation>
    </message>
    <message>
        <source>What a unit does</source>
        <translation>Was eine Einheit tut</translation>
    </message>
    <message>
        <source>Whether a unit returns</source>
        <translation>Ob eine Einheit zurückkehrt</translation>
    </message>
    <message>
        <source>The edge of return</source>
        <translation>Kante der Rückkehr</translation>
    </message>
    <message>
        <source>First reinforcements</source>
        <translation>Erste Verstärkung</translation>
    </message>
    <message>
        <source>Second reinforcements</source>
        <translation>Zweite Verstärkung</translation>
    </message>
    <message>
        <source>Later reinforcements</source>
        <translation>Spätere Verstärkung</translation>
    </message>
    <message>
        <source>Where reinforcements come on</source>
        <translation>Wo Verstärkung eintrifft</translation>
    </message>
    <message>
        <source>Trampling</source>
        <translation>Niederreiten</translation>
    </message>
    <message>
        <source>The column&apos;s morale</source>
        <translation>Moral der Kolonne</translation>
    </message>
    <message>
        <source>Melee of figures</source>
        <translation>Nahkampf der Figuren</translation>
    </message>
    <message>
        <source>A shot at short range</source>
        <translation>Schuss auf kurze Distanz</translation>
    </message>
    <message>
        <source>A shot at medium range</source>
        <translation>Schuss auf mittlere Distanz</translation>
    </message>
    <message>
        <source>A shot at long range</source>
        <translation>Schuss auf weite Distanz</translation>
    </message>
    <message>
        <source>Size of an escort</source>
        <translation>Größe einer Eskorte</translation>
    </message>
    <message>
        <source>Whether beasts come</source>
        <translation>Ob Bestien kommen</translation>
    </message>
    <message>
        <source>Where a beast enters</source>
        <translation>Wo eine Bestie auftaucht</translation>
    </message>
    <message>
        <source>Shooting or running</source>
        <translation>Schießen oder fliehen</translation>
    </message>
    <message>
        <source>A unit&apos;s nerve</source>
        <translation>Nerven einer Einheit</translation>
    </message>
    <message>
        <source>Whether horses shy</source>
        <translation>Ob Pferde scheuen</translation>
    </message>
    <message>
        <source>A gun at long range</source>
        <translation>Geschütz auf weite Distanz</translation>
    </message>
    <message>
        <source>A gun at close range</source>
        <translation>Geschütz auf kurze Distanz</translation>
    </message>
    <message>
        <source>Muskets at a beast</source>
        <translation>Musketen gegen eine Bestie</translation>
    </message>
    <message>
        <source>In men</source>
        <translation>In Männern</translation>
    </message>
    <message>
        <source>In stands</source>
        <translation>In Basen</translation>
    </message>
    <message>
        <source>In points</source>
        <translation>In Punkten</translation>
    </message>
    <message>
        <source>By quarters</source>
        <translation>Nach Vierteln</translation>
    </message>
    <message>
        <source>By the region&apos;s list</source>
        <translation>Nach der Liste der Region</translation>
    </message>
    <message>
        <source>A full stand</source>
        <translation>Eine volle Base</translation>
    </message>
    <message>
        <source>Those that it carries</source>
        <translation>Die, die sie darstellt</translation>
    </message>
    <message>
        <source>added</source>
        <translation>hinzugefügt</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>entfernt</translation>
    </message>
    <message>
        <source>revised</source>
        <translation>überarbeitet</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Watch the last turn</source>
        <translation>Letzte Runde ansehen</translation>
    </message>
    <message>
        <source>Nothing in this view moved in turn %1.</source>
        <translation>In dieser Sicht hat sich in Runde %1 nichts bewegt.</translation>
    </message>
    <message>
        <source>These are the moves of turn %1. Click the map to come back.</source>
        <translation>Das sind die Bewegungen von Runde %1. Ein Klick auf die Karte führt zurück.</translation>
    </message>
    <message>
        <source>Everyone&apos;s map on a second display</source>
        <translation>Karte für alle auf zweitem Bildschirm</translation>
    </message>
    <message>
        <source>Shows what each settlement can feed</source>
        <translation>Zeigt, was jede Siedlung ernähren kann</translation>
    </message>
    <message>
        <source>Shows what the map&apos;s symbols mean</source>
        <translation>Zeigt, was die Zeichen der Karte bedeuten</translation>
    </message>
    <message>
        <source>Plays the last turn&apos;s moves on the map</source>
        <translation>Spielt die Bewegungen der letzten Runde auf der Karte ab</translation>
    </message>
    <message>
        <source>Lets you slide back through every step</source>
        <translation>Lässt dich durch alle Schritte zurückgehen</translation>
    </message>
    <message>
        <source>Shows who is winning</source>
        <translation>Zeigt, wer vorn liegt</translation>
    </message>
    <message>
        <source>Changes terrain, settlements and players</source>
        <translation>Ändert Gelände, Siedlungen und Spieler</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>S&amp;uchen</translation>
    </message>
    <message>
        <source>No line fits.</source>
        <translation>Keine Zeile passt.</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Only what is not the default</source>
        <translation>Nur Abweichungen vom Standard</translation>
    </message>
    <message>
        <source>Differs from the default</source>
        <translation>Weicht vom Standard ab</translation>
    </message>
    <message>
        <source>Your world</source>
        <translation>Deine Welt</translation>
    </message>
    <message>
        <source>A wider war</source>
        <translation>Ein größerer Krieg</translation>
    </message>
    <message>
        <source>Side games</source>
        <translation>Nebenspiele</translation>
    </message>
    <message>
        <source>Row %1 needs a name that no other row has.</source>
        <translation>Zeile %1 braucht einen Namen, den keine andere Zeile hat.</translation>
    </message>
    <message>
        <source>Types that take one hit</source>
        <translation>Typen mit nur einem Treffer</translation>
    </message>
    <message>
        <source>Their stands start with no hits, and die of the first.</source>
        <translation>Ihre Basen beginnen ohne Treffer und fallen beim ersten.</translation>
    </message>
    <message>
        <source>Types that never lead</source>
        <translation>Typen, die nie führen</translation>
    </message>
    <message>
        <source>They carry no general or commander, if another stand can.</source>
        <translation>Sie tragen keinen General oder Feldherrn, wenn eine andere Base es kann.</translation>
    </message>
    <message>
        <source>Save with armour: %1</source>
        <translation>Rettungswurf bei Rüstung: %1</translation>
    </message>
    <message>
        <source>This or more on a D6; 7 is no save.</source>
        <translation>So viel oder mehr auf einem W6; 7 heißt kein Rettungswurf.</translation>
    </message>
    <message>
        <source>Morale: %1</source>
        <translation>Moral: %1</translation>
    </message>
    <message>
        <source>Elite troops</source>
        <translation>Elitetruppen</translation>
    </message>
    <message>
        <source>Each of these on the people&apos;s side brings more blinds.</source>
        <translation>Jede davon auf der Seite der Spieler bringt mehr Blinds.</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Reichweite: %1</translation>
    </message>
    <message>
        <source>Baggage: %1</source>
        <translation>Tross: %1</translation>
    </message>
    <message>
        <source>So many figures go with a retreating army.</source>
        <translation>So viele Figuren ziehen mit einer Armee auf dem Rückzug.</translation>
    </message>
    <message>
        <source>Reinforcements: %1</source>
        <translation>Verstärkung: %1</translation>
    </message>
    <message>
        <source>The figures that come when this group is rolled.</source>
        <translation>Die Figuren, die kommen, wenn diese Gruppe gewürfelt wird.</translation>
    </message>
    <message>
        <source>Where beasts live</source>
        <translation>Wo Bestien leben</translation>
    </message>
    <message>
        <source>Only battles in these terrains roll for them.</source>
        <translation>Nur bei Schlachten in diesem Gelände wird für sie gewürfelt.</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Felsen</translation>
    </message>
    <message>
        <source>The pieces that count as rocks.</source>
        <translation>Die Geländeteile, die als Felsen zählen.</translation>
    </message>
    <message>
        <source>Slowing by guns</source>
        <translation>Verlangsamung durch Geschütze</translation>
    </message>
    <message>
        <source>In percent, after each hit. One hit more kills.</source>
        <translation>In Prozent, nach jedem Treffer. Ein weiterer Treffer tötet.</translation>
    </message>
    <message>
        <source>Slowing by muskets</source>
        <translation>Verlangsamung durch Musketen</translation>
    </message>
    <message>
        <source>The troop types that count as these against beasts.</source>
        <translation>Die Truppentypen, die gegen Bestien als solche zählen.</translation>
    </message>
    <message>
        <source>How many pieces</source>
        <translation>Wie viele Teile</translation>
    </message>
    <message>
        <source>Which pieces</source>
        <translation>Welche Teile</translation>
    </message>
    <message>
        <source>Before the defender</source>
        <translation>Vor dem Verteidiger</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Move in mm</source>
        <translation>Bewegung in mm</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Waffe</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>Zusatzwürfel</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Hits that end its shooting</source>
        <translation>Treffer, die das Schießen beenden</translation>
    </message>
    <message>
        <source>Name in quick battles</source>
        <translation>Name in schnellen Schlachten</translation>
    </message>
    <message>
        <source>AP in quick battles</source>
        <translation>AP in schnellen Schlachten</translation>
    </message>
    <message>
        <source>Terrain pieces</source>
        <translation>Geländeteile</translation>
    </message>
    <message>
        <source>The scenery that a field is made of. A wood bars horse, and halves shooting into it.</source>
        <translation>Woraus ein Schlachtfeld besteht. Ein Wald sperrt Reiter aus und halbiert den Beschuss hinein.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Wald</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Eckig</translation>
    </message>
    <message>
        <source>Length in mm</source>
        <translation>Länge in mm</translation>
    </message>
    <message>
        <source>Width in mm</source>
        <translation>Breite in mm</translation>
    </message>
    <message>
        <source>Fields by terrain</source>
        <translation>Schlachtfelder nach Gelände</translation>
    </message>
    <message>
        <source>What a field in each terrain may get. Every entry is equally likely, so list a number or a piece twice to double its chance.</source>
        <translation>Was ein Schlachtfeld in jedem Gelände bekommen kann. Jeder Eintrag ist gleich wahrscheinlich; nenne eine Zahl oder ein Teil zweimal, um die Chance zu verdoppeln.</translation>
    </message>
    <message>
        <source>Fields by region</source>
        <translation>Schlachtfelder nach Region</translation>
    </message>
    <message>
        <source>When fields are laid out by region, a region of this name takes its own list.</source>
        <translation>Werden Schlachtfelder nach Region angelegt, nimmt eine Region dieses Namens ihre eigene Liste.</translation>
    </message>
    <message>
        <source>Troops on the table</source>
        <translation>Truppen auf dem Tisch</translation>
    </message>
    <message>
        <source>How each troop type moves and fights. A row with a name and AP of its own can also fight in quick battles.</source>
        <translation>Wie sich jeder Truppentyp bewegt und kämpft. Eine Zeile mit eigenem Namen und eigenen AP kann auch in schnellen Schlachten kämpfen.</translation>
    </message>
    <message>
        <source>Troops without a profile</source>
        <translation>Truppen ohne Profil</translation>
    </message>
    <message>
        <source>A type with no row of its own fights as this horse if its move is 4 or more, and else as this foot. It gains a die for each AP over 2.</source>
        <translation>Ein Typ ohne eigene Zeile kämpft als diese Reiterei, wenn seine Bewegung 4 oder mehr ist, sonst als dieses Fußvolk. Für jeden AP über 2 erhält er einen Würfel.</translation>
    </message>
    <message>
        <source>Classes in melee</source>
        <translation>Klassen im Nahkampf</translation>
    </message>
    <message>
        <source>A class rolls the first of its dice against an enemy of column 1, the second against column 2, and so on.</source>
        <translation>Eine Klasse wirft die erste Zahl an Würfeln gegen einen Feind der Spalte 1, die zweite gegen Spalte 2 und so weiter.</translation>
    </message>
    <message>
        <source>Dice against columns 1 to 4</source>
        <translation>Würfel gegen Spalte 1 bis 4</translation>
    </message>
    <message>
        <source>Its own column</source>
        <translation>Eigene Spalte</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Waffen</translation>
    </message>
    <message>
        <source>Distances are already halved for the small board.</source>
        <translation>Die Entfernungen sind für das kleine Spielfeld schon halbiert.</translation>
    </message>
    <message>
        <source>Range in mm</source>
        <translation>Reichweite in mm</translation>
    </message>
    <message>
        <source>Hits on</source>
        <translation>Trifft ab</translation>
    </message>
    <message>
        <source>Worsens the save by</source>
        <translation>Erschwert den Rettungswurf um</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>The opponent&apos;s units</source>
        <translation>Einheiten des Gegners</translation>
    </message>
    <message>
        <source>Which of your troop types stand for each unit that a blind may hide.</source>
        <translation>Welche deiner Truppentypen für jede Einheit stehen, die ein Blind verbergen kann.</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Schießt</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>Die Kolonne</translation>
    </message>
    <message>
        <source>The units that flee, in a pursuit without a campaign.</source>
        <translation>Die fliehenden Einheiten bei einer Verfolgung ohne Kampagne.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Moves are in inches. A troop type that no row names is placed by its move.</source>
        <translation>Bewegungen sind in Zoll. Ein Truppentyp, den keine Zeile nennt, wird nach seiner Bewegung zugeordnet.</translation>
    </message>
    <message>
        <source>Move on foot</source>
        <translation>Bewegung zu Fuß</translation>
    </message>
    <message>
        <source>Its horse&apos;s hits</source>
        <translation>Treffer des Pferdes</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Roll the die, add the modifiers that apply, and read the row.</source>
        <translation>Wirf den Würfel, zähle die zutreffenden Modifikatoren dazu und lies die Zeile ab.</translation>
    </message>
    <message>
        <source>AP is what one stand costs, and its move is in move points. A single type is one being to a stand. A restricted one is raised only to replace one lost in battle.</source>
        <translation>AP sind die Kosten einer Base, und die Bewegung zählt in Bewegungspunkten. Ein Einzelwesen steht allein auf seiner Base. Ein beschränkter Typ wird nur als Ersatz für einen in der Schlacht verlorenen ausgehoben.</translation>
    </message>
    <message>
        <source>A class of troops may pay its own cost for a terrain. Without a cost, it cannot enter, except by road. Name the class here, such as “wheeled”, and then choose it under Troop types, in the column “Moves as”. Whatever flies has the class “flying”.</source>
        <translation>Eine Truppenklasse kann für ein Gelände eigene Kosten haben. Ohne Kosten kann sie es nur auf der Straße betreten. Benenne die Klasse hier, etwa „Fuhrwerk“, und wähle sie dann unter Truppentypen in der Spalte „Bewegt sich als“. Was fliegt, hat die Klasse „flying“.</translation>
    </message>
    <message>
        <source>An army pays the cost on entering; without one, the terrain is impassable. What conceals hinders scouts. An army of more AP than the forage limit starves there. The letter stands for it in a scenario&apos;s file.</source>
        <translation>Eine Armee zahlt die Kosten beim Betreten; ohne Kosten ist das Gelände unpassierbar. Was verbirgt, behindert Späher. Eine Armee mit mehr AP als unter „Ernährt bis“ hungert dort. Der Buchstabe steht in der Datei eines Szenarios dafür.</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dünen</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Schilf</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Gipfel</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>a house default</source>
        <translation>eine Hausvorgabe</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>%1: “%2” is no list of whole numbers, such as 2, 3, 4.</source>
        <translation>%1: „%2“ ist keine Liste ganzer Zahlen wie 2, 3, 4.</translation>
    </message>
    <message>
        <source>Good going</source>
        <translation>Leichtes Gelände</translation>
    </message>
    <message>
        <source>Bad going</source>
        <translation>Schwieriges Gelände</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Unpassierbar</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Schwere Reiterei</translation>
    </message>
    <message>
        <source>Light troops</source>
        <translation>Leichte Truppen</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>Wendig</translation>
    </message>
    <message>
        <source>At home in woods</source>
        <translation>Im Wald zu Hause</translation>
    </message>
    <message>
        <source>Strong in a charge</source>
        <translation>Stark im Ansturm</translation>
    </message>
    <message>
        <source>Dies of one hit</source>
        <translation>Fällt bei einem Treffer</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Zurück zum Standard</translation>
    </message>
    <message>
        <source>Back to the default: %1</source>
        <translation>Zurück zum Standard: %1</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Von %1 bis %2.</translation>
    </message>
    <message>
        <source>A sum that each player has, such as gold or prestige. What RV and AP bring is reckoned before each levy; write upkeep with a minus, as in -0.5. Under Recruitment a ledger can pay for levies, and under Victory a public one can decide the campaign.</source>
        <translation>Ein Betrag, den jeder Spieler hat, etwa Gold oder Ansehen. Was RW und AP einbringen, wird vor jeder Aushebung abgerechnet; schreibe Unterhalt mit Minus, wie -0,5. Unter Rekrutierung kann ein Konto Aushebungen bezahlen, und unter Sieg kann ein öffentliches die Kampagne entscheiden.</translation>
    </message>
    <message>
        <source>Tables that the app rolls by itself. Players know that a table is on, but not what it holds. A face that no row has means that nothing happens.</source>
        <translation>Tabellen, auf denen die App selbst würfelt. Die Spieler wissen, dass eine Tabelle an ist, aber nicht, was darin steht. Bei einer Augenzahl ohne Zeile geschieht nichts.</translation>
    </message>
    <message>
        <source>Skirmishes and retreats</source>
        <translation>Geplänkel und Rückzüge</translation>
    </message>
    <message>
        <source>Losses and the field</source>
        <translation>Verluste und Schlachtfeld</translation>
    </message>
    <message>
        <source>More lines: %1. Search, or choose a player, to see them.</source>
        <translation>Weitere Zeilen: %1. Suche oder wähle einen Spieler, um sie zu sehen.</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Search these lines</source>
        <translation>Zeilen durchsuchen</translation>
    </message>
    <message>
        <source>Player or army</source>
        <translation>Spieler oder Armee</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Art des Ereignisses</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle Arten</translation>
    </message>
    <message>
        <source>Shows every roll.</source>
        <translation>Zeigt jeden Wurf.</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Alle Spieler</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Noch ist nichts geschehen.</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>The map as everyone knows it (F11: full screen)</source>
        <translation>Die Karte, wie alle sie kennen (F11: Vollbild)</translation>
    </message>
    <message>
        <source>What everyone knows</source>
        <translation>Was alle wissen</translation>
    </message>
    <message>
        <source>A picture (PNG)</source>
        <translation>Ein Bild (PNG)</translation>
    </message>
    <message>
        <source>A drawing (SVG)</source>
        <translation>Eine Zeichnung (SVG)</translation>
    </message>
    <message>
        <source>To print (PDF)</source>
        <translation>Zum Drucken (PDF)</translation>
    </message>
    <message>
        <source>A wall map on several sheets (PDF)</source>
        <translation>Eine Wandkarte auf mehreren Blättern (PDF)</translation>
    </message>
    <message>
        <source>The GM&apos;s map, with every secret</source>
        <translation>Die Karte des Spielleiters, mit allen Geheimnissen</translation>
    </message>
    <message>
        <source>&amp;Whose knowledge:</source>
        <translation>&amp;Wessen Wissen:</translation>
    </message>
    <message>
        <source>&amp;As:</source>
        <translation>&amp;Als:</translation>
    </message>
    <message>
        <source>Width in &amp;pixels:</source>
        <translation>Breite in &amp;Pixeln:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier:</translation>
    </message>
    <message>
        <source>&amp;Sheets across:</source>
        <translation>&amp;Blätter in der Breite:</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>geheim</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>It will measure %1 × %2 cm.</source>
        <translation>Sie wird %1 × %2 cm groß.</translation>
    </message>
    <message>
        <source>That takes %1 × %2 sheets. Trim each one&apos;s left and top margin, and glue it to the dashed lines of its neighbours.</source>
        <translation>Das sind %1 × %2 Blätter. Schneide bei jedem den linken und oberen Rand ab und klebe es an die gestrichelten Linien seiner Nachbarn.</translation>
    </message>
    <message>
        <source>Name the file to write.</source>
        <translation>Nenne die Datei, die geschrieben werden soll.</translation>
    </message>
    <message>
        <source>This map shows every army, march and secret label. No player may see it.</source>
        <translation>Diese Karte zeigt jede Armee, jeden Marsch und jede geheime Beschriftung. Kein Spieler darf sie sehen.</translation>
    </message>
    <message>
        <source>%1 exists, and will be replaced.</source>
        <translation>%1 gibt es schon; die Datei wird ersetzt.</translation>
    </message>
    <message>
        <source>Export it all the same</source>
        <translation>Trotzdem exportieren</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Was gefunden wurde</translation>
    </message>
    <message>
        <source>Nothing here has that name.</source>
        <translation>Nichts hier heißt so.</translation>
    </message>
    <message>
        <source>Army, place, hex or command</source>
        <translation>Armee, Ort, Feld oder Menüpunkt</translation>
    </message>
    <message>
        <source>Click a settlement or a hex to read what everyone knows of it.</source>
        <translation>Klicke auf eine Siedlung oder ein Feld, um zu lesen, was alle darüber wissen.</translation>
    </message>
    <message>
        <source>Cancel pacts and payments</source>
        <translation>Pakte und Zahlungen zurücknehmen</translation>
    </message>
    <message>
        <source>No battle to fight</source>
        <translation>Keine Schlacht offen</translation>
    </message>
    <message>
        <source>Plan game night: %1 battles…</source>
        <translation>Spieleabend planen: %1 Schlachten…</translation>
    </message>
    <message>
        <source>Shows only what that player knows, or what all of them do.</source>
        <translation>Zeigt nur, was dieser Spieler weiß oder was alle wissen.</translation>
    </message>
    <message>
        <source>Lays the reports of that player&apos;s scouts, true or false, over your own map.</source>
        <translation>Legt die Berichte der Späher dieses Spielers, ob wahr oder falsch, über deine eigene Karte.</translation>
    </message>
    <message>
        <source>Add &amp;sightings of:</source>
        <translation>Sichtunge&amp;n von:</translation>
    </message>
    <message>
        <source>This is only what every player knows.</source>
        <translation>Das ist nur, was alle Spieler wissen.</translation>
    </message>
    <message>
        <source>No turn has been resolved yet.</source>
        <translation>Es wurde noch keine Runde ausgewertet.</translation>
    </message>
    <message>
        <source>Go back to the GM&apos;s view to give orders.</source>
        <translation>Kehre zur Sicht des Spielleiters zurück, um Befehle zu geben.</translation>
    </message>
    <message>
        <source>The GM gave {name} another colour.</source>
        <translation>Der Spielleiter hat {name} eine andere Farbe gegeben.</translation>
    </message>
    <message>
        <source>You may cede an army or a settlement to a player of your side, or to an ally. It stays where it is, and changes hands at the end of the turn, unless it is in a battle or under siege by then, or the ally has given notice. (X9)</source>
        <translation>Du kannst eine Armee oder eine Siedlung an einen Spieler deiner Seite oder einen Verbündeten abtreten. Sie bleibt, wo sie ist, und wechselt am Ende der Runde den Besitzer, sofern sie dann nicht in einer Schlacht steht oder belagert wird und der Verbündete nicht gekündigt hat. (X9)</translation>
    </message>
    <message>
        <source>An offer that you do not answer lapses by itself. “pact end” would also end the truce that you have.</source>
        <translation>Ein Angebot, das du nicht beantwortest, verfällt von selbst. „Pakt Ende“ würde auch eure Waffenruhe beenden.</translation>
    </message>
    <message>
        <source>Warning: it shows the GM&apos;s secrets. For the players, use --public or --as.</source>
        <translation>Warnung: Sie zeigt die Geheimnisse des Spielleiters. Nimm für die Spieler --public oder --as.</translation>
    </message>
    <message>
        <source>The map has been edited since that turn. Slide the history back to it first.</source>
        <translation>Die Karte wurde seit dieser Runde bearbeitet. Geh erst im Verlauf zu ihr zurück.</translation>
    </message>
    <message>
        <source>These battles have no result yet, and will stay open: %1.</source>
        <translation>Diese Schlachten haben noch kein Ergebnis und bleiben offen: %1.</translation>
    </message>
    <message>
        <source>No page fits.</source>
        <translation>Keine Seite passt.</translation>
    </message>
    <message>
        <source>Row %1, %2: that needs a whole number from %3 to %4.</source>
        <translation>Zeile %1, %2: Hier gehört eine ganze Zahl von %3 bis %4 hin.</translation>
    </message>
    <message>
        <source>“%1” is still in use on another page. Choose something else there first.</source>
        <translation>„%1“ wird auf einer anderen Seite noch verwendet. Wähle dort erst etwas anderes.</translation>
    </message>
    <message>
        <source>default as published</source>
        <translation>Standard wie veröffentlicht</translation>
    </message>
    <message>
        <source>A blue mark shows what differs from the default. Changes can be undone. Players are told when a rule of the map changes, unless it is a secret one.</source>
        <translation>Eine blaue Marke zeigt, was vom Standard abweicht. Änderungen lassen sich zurücknehmen. Die Spieler erfahren, wenn sich eine Regel der Karte ändert, außer sie ist geheim.</translation>
    </message>
    <message>
        <source>Undo this page&apos;s changes</source>
        <translation>Änderungen dieser Seite verwerfen</translation>
    </message>
    <message>
        <source>Your changes have not been applied.</source>
        <translation>Deine Änderungen sind noch nicht übernommen.</translation>
    </message>
    <message>
        <source>Throw them away</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The house rules are changed. The log lists how, under “The GM&apos;s edits”.</source>
        <translation>Die Hausregeln sind geändert. Wie, steht im Protokoll unter „Eingriffe des Spielleiters“.</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>Andere Farbe</translation>
    </message>
    <message>
        <source>It keeps its march to %1.</source>
        <translation>Sie behält ihren Marsch nach %1 bei.</translation>
    </message>
    <message>
        <source>Battle sheets are written for this game, and results are entered in its terms.</source>
        <translation>Die Schlachtbögen werden für dieses Spiel geschrieben, und die Ergebnisse in seinen Begriffen eingegeben.</translation>
    </message>
    <message>
        <source>Row %1 overlaps the one before, which needs a “to”.</source>
        <translation>Zeile %1 überschneidet sich mit der vorigen, die ein „to“ braucht.</translation>
    </message>
    <message>
        <source>Row %1 leaves a gap or overlaps: it must have from = %2.</source>
        <translation>Zeile %1 lässt eine Lücke oder überschneidet sich: Sie muss from = %2 haben.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver could not be loaded. Install the app again. A program of your own must make a QCoreApplication first.</source>
        <translation>Der SQLite-Treiber von Qt ließ sich nicht laden. Installiere die App noch einmal. Ein eigenes Programm muss zuerst eine QCoreApplication anlegen.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Check that its folder exists and has room, and that no other program has it open.</source>
        <translation>%1 lässt sich nicht schreiben: %2. Prüfe, ob der Ordner existiert und Platz hat und ob ein anderes Programm die Datei geöffnet hat.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is read-only or open in another program, or something else has its name, or the disk is full. Nothing was written; close it, or choose another folder.</source>
        <translation>%1 lässt sich nicht schreiben: schreibgeschützt oder in einem anderen Programm geöffnet, der Name ist anderweitig belegt oder der Datenträger ist voll. Es wurde nichts geschrieben; schließe die Datei oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>There is no printer. Use “Save as PDF…”, and print that file elsewhere.</source>
        <translation>Es gibt keinen Drucker. Speichere die Seiten als PDF und drucke die Datei anderswo.</translation>
    </message>
    <message>
        <source>tell only these players, or “nobody”; by default, those concerned</source>
        <translation>nur diese Spieler erfahren es, oder „nobody“; sonst die Betroffenen</translation>
    </message>
    <message>
        <source>tell everybody</source>
        <translation>alle erfahren es</translation>
    </message>
    <message>
        <source>which ledger, such as gold</source>
        <translation>welches Konto, etwa gold</translation>
    </message>
    <message>
        <source>Only these players</source>
        <translation>Nur diese Spieler</translation>
    </message>
    <message>
        <source>Tick the players who are to be told.</source>
        <translation>Hake die Spieler an, die es erfahren sollen.</translation>
    </message>
    <message>
        <source>Search, or ask a question</source>
        <translation>Suche, oder stelle eine Frage auf Englisch</translation>
    </message>
    <message>
        <source>There is no result to amend. For one from before the last turn was resolved, or for battles that the app fought in one step, use Undo or edit the armies.</source>
        <translation>Es gibt kein Ergebnis zu berichtigen. Stammt es aus der Zeit vor der letzten Auswertung, oder hat die App mehrere Schlachten in einem Schritt ausgetragen, dann nutze Rückgängig oder bearbeite die Armeen.</translation>
    </message>
    <message>
        <source>“%1” is a player&apos;s name. Give your words first, and then --%2.</source>
        <translation>„%1“ ist der Name eines Spielers. Gib zuerst deine Worte an, dann --%2.</translation>
    </message>
    <message>
        <source>Give the player, the ledger, the sum and a reason, as in: Highlanders gold 50 --reason Ransom</source>
        <translation>Gib den Spieler, das Konto, den Betrag und einen Grund an, etwa so: Highlanders gold 50 --reason Lösegeld</translation>
    </message>
    <message>
        <source>An event strikes one army, settlement, player or region. Give the command once for each.</source>
        <translation>Ein Ereignis trifft eine Armee, eine Siedlung, einen Spieler oder eine Region. Gib den Befehl für jedes Ziel einzeln.</translation>
    </message>
    <message>
        <source>spring an event on one army, settlement, player or region; with none, it is only a note</source>
        <translation>ein Ereignis über eine Armee, eine Siedlung, einen Spieler oder eine Region bringen; ohne Ziel ist es nur eine Notiz</translation>
    </message>
    <message>
        <source>list the players&apos; ledgers; or give a player, a ledger and a sum, to enter it</source>
        <translation>die Konten der Spieler auflisten; oder mit Spieler, Konto und Betrag diesen buchen</translation>
    </message>
    <message>
        <source>why, which a sum must have; the player reads it</source>
        <translation>der Grund, den jeder Betrag braucht; der Spieler liest ihn</translation>
    </message>
    <message>
        <source>Your words go into the news.</source>
        <translation>Deine Worte kommen in die Nachrichten.</translation>
    </message>
    <message>
        <source>No player reads your words.</source>
        <translation>Kein Spieler liest deine Worte.</translation>
    </message>
    <message>
        <source>Your words go to: %1.</source>
        <translation>Deine Worte gehen an: %1.</translation>
    </message>
</context>
</TS>
