<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>Rules</name>
    <message>
        <source>Clear</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Plaine</translation>
    </message>
    <message>
        <source>Forest</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Forêt</translation>
    </message>
    <message>
        <source>Hills</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Collines</translation>
    </message>
    <message>
        <source>Desert</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Désert</translation>
    </message>
    <message>
        <source>Marsh</source>
        <extracomment>A name in: terrain
----------
A name in: field.pieces</extracomment>
        <translation>Marais</translation>
    </message>
    <message>
        <source>Mountains</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Montagnes</translation>
    </message>
    <message>
        <source>Water</source>
        <extracomment>A name in: terrain</extracomment>
        <translation>Eau</translation>
    </message>
    <message>
        <source>refused</source>
        <extracomment>A result in: tables.diplomacy</extracomment>
        <translation>refus</translation>
    </message>
    <message>
        <source>nothing</source>
        <extracomment>A result in: tables.diplomacy
----------
A result in: tables.solo-blind</extracomment>
        <translation>rien</translation>
    </message>
    <message>
        <source>joins</source>
        <extracomment>A result in: tables.diplomacy</extracomment>
        <translation>se rallie</translation>
    </message>
    <message>
        <source>earlier turn</source>
        <extracomment>A modifier in: tables.siege</extracomment>
        <translation>tour précédent</translation>
    </message>
    <message>
        <source>holds</source>
        <extracomment>A result in: tables.siege</extracomment>
        <translation>tient</translation>
    </message>
    <message>
        <source>falls</source>
        <extracomment>A result in: tables.siege</extracomment>
        <translation>tombe</translation>
    </message>
    <message>
        <source>winter</source>
        <extracomment>A modifier in: tables.storm
----------
A modifier in: tables.subsistence</extracomment>
        <translation>hiver</translation>
    </message>
    <message>
        <source>loss</source>
        <extracomment>A result in: tables.subsistence</extracomment>
        <translation>perte</translation>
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
        <translation>néant</translation>
    </message>
    <message>
        <source>fast</source>
        <extracomment>A modifier in: tables.scouting</extracomment>
        <translation>rapide</translation>
    </message>
    <message>
        <source>concealed</source>
        <extracomment>A modifier in: tables.scouting</extracomment>
        <translation>dissimulé</translation>
    </message>
    <message>
        <source>unseen</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>inaperçu</translation>
    </message>
    <message>
        <source>position</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>position</translation>
    </message>
    <message>
        <source>strength</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>effectif</translation>
    </message>
    <message>
        <source>main type</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>type principal</translation>
    </message>
    <message>
        <source>all types</source>
        <extracomment>A result in: tables.scouting</extracomment>
        <translation>tous les types</translation>
    </message>
    <message>
        <source>killed</source>
        <extracomment>A result in: tables.casualty-loser
----------
A result in: tables.casualty-winner
----------
A result in: tables.pursuit-trample</extracomment>
        <translation>tué</translation>
    </message>
    <message>
        <source>captured</source>
        <extracomment>A result in: tables.casualty-loser</extracomment>
        <translation>capturé</translation>
    </message>
    <message>
        <source>fantasy</source>
        <extracomment>A name in: rule set</extracomment>
        <translation>fantastique</translation>
    </message>
    <message>
        <source>Aerial hero</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Héros volant</translation>
    </message>
    <message>
        <source>God</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Dieu</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Hero</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Héros</translation>
    </message>
    <message>
        <source>Magician</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Magicien</translation>
    </message>
    <message>
        <source>Paladin</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Paladin</translation>
    </message>
    <message>
        <source>Behemoth</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Béhémoth</translation>
    </message>
    <message>
        <source>Airboat</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Nef volante</translation>
    </message>
    <message>
        <source>Cleric</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Clerc</translation>
    </message>
    <message>
        <source>Sneakers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Infiltrés</translation>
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
        <translation>Volants</translation>
    </message>
    <message>
        <source>Riders</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Cavaliers</translation>
    </message>
    <message>
        <source>Knights</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Chevaliers</translation>
    </message>
    <message>
        <source>Beasts</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Bêtes</translation>
    </message>
    <message>
        <source>Blades</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Lames</translation>
    </message>
    <message>
        <source>Spears</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Lanciers</translation>
    </message>
    <message>
        <source>Shooters</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Tireurs</translation>
    </message>
    <message>
        <source>Warband</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Bande guerrière</translation>
    </message>
    <message>
        <source>Lurkers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Embusqués</translation>
    </message>
    <message>
        <source>Hordes</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Hordes</translation>
    </message>
    <message>
        <source>Elephants</source>
        <extracomment>A name in: mini_amw.profiles</extracomment>
        <translation>Éléphants</translation>
    </message>
    <message>
        <source>Scythed chariots</source>
        <extracomment>A name in: mini_amw.profiles</extracomment>
        <translation>Chars à faux</translation>
    </message>
    <message>
        <source>Wood</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Steep hill</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Colline escarpée</translation>
    </message>
    <message>
        <source>Rough ground</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Terrain accidenté</translation>
    </message>
    <message>
        <source>Dunes</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Dunes</translation>
    </message>
    <message>
        <source>Built-up area</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Zone bâtie</translation>
    </message>
    <message>
        <source>Gentle hill</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Colline douce</translation>
    </message>
    <message>
        <source>Fields</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Crag</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Piton rocheux</translation>
    </message>
    <message>
        <source>Pond</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Étang</translation>
    </message>
    <message>
        <source>Bow</source>
        <extracomment>A name in: mini_amw.weapons
----------
A name in: solo.types</extracomment>
        <translation>Arc</translation>
    </message>
    <message>
        <source>Longbow</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Arc long</translation>
    </message>
    <message>
        <source>Crossbow</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Arbalète</translation>
    </message>
    <message>
        <source>Horse bow</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Arc de cavalerie</translation>
    </message>
    <message>
        <source>Javelin</source>
        <extracomment>A name in: mini_amw.weapons</extracomment>
        <translation>Javelot</translation>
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
        <translation>Infanterie lourde</translation>
    </message>
    <message>
        <source>Medieval infantry</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Infanterie médiévale</translation>
    </message>
    <message>
        <source>Heavy cavalry</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: solo.types
----------
A name in: troops</extracomment>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Heavy archers</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Archers lourds</translation>
    </message>
    <message>
        <source>Peasants</source>
        <extracomment>A name in: mini_amw.classes
----------
A name in: troops</extracomment>
        <translation>Paysans</translation>
    </message>
    <message>
        <source>Light troops</source>
        <extracomment>A name in: mini_amw.classes</extracomment>
        <translation>Troupes légères</translation>
    </message>
    <message>
        <source>one</source>
        <extracomment>A result in: tables.artillery-dice
----------
A result in: tables.solo-blind</extracomment>
        <translation>un</translation>
    </message>
    <message>
        <source>two</source>
        <extracomment>A result in: tables.artillery-dice
----------
A result in: tables.solo-blind</extracomment>
        <translation>deux</translation>
    </message>
    <message>
        <source>medieval</source>
        <extracomment>A name in: rule set</extracomment>
        <translation>médiéval</translation>
    </message>
    <message>
        <source>Mounted knights</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Chevaliers montés</translation>
    </message>
    <message>
        <source>Saracen heavy cavalry</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Cavalerie lourde sarrasine</translation>
    </message>
    <message>
        <source>Turcopoles</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Turcopoles</translation>
    </message>
    <message>
        <source>Light cavalry</source>
        <extracomment>A name in: solo.types
----------
A name in: troops</extracomment>
        <translation>Cavalerie légère</translation>
    </message>
    <message>
        <source>Foot knights</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Chevaliers à pied</translation>
    </message>
    <message>
        <source>Light infantry</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Infanterie légère</translation>
    </message>
    <message>
        <source>Spear</source>
        <extracomment>A name in: solo.types</extracomment>
        <translation>Lance</translation>
    </message>
    <message>
        <source>Warriors</source>
        <extracomment>A name in: solo.types</extracomment>
        <translation>Guerriers</translation>
    </message>
    <message>
        <source>Elite cavalry</source>
        <extracomment>A name in: solo.types</extracomment>
        <translation>Cavalerie d’élite</translation>
    </message>
    <message>
        <source>Men-at-arms</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Hommes d’armes</translation>
    </message>
    <message>
        <source>Leader&apos;s party</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Suite du chef</translation>
    </message>
    <message>
        <source>Mule train</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Convoi de mules</translation>
    </message>
    <message>
        <source>First company</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Première compagnie</translation>
    </message>
    <message>
        <source>Second company</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Deuxième compagnie</translation>
    </message>
    <message>
        <source>Third company</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Troisième compagnie</translation>
    </message>
    <message>
        <source>First bowmen</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Premiers archers</translation>
    </message>
    <message>
        <source>Second bowmen</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Seconds archers</translation>
    </message>
    <message>
        <source>Camp followers</source>
        <extracomment>A name in: pursuit</extracomment>
        <translation>Suiveurs de camp</translation>
    </message>
    <message>
        <source>leader</source>
        <extracomment>A name in: pursuit.figures
----------
A key in: pursuit.figures
----------
A result in: tables.pursuit-morale</extracomment>
        <translation>chef</translation>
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
        <translation>cavalerie lourde</translation>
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
        <translation>cavalerie légère</translation>
    </message>
    <message>
        <source>knight on foot</source>
        <extracomment>A name in: pursuit.figures</extracomment>
        <translation>chevalier à pied</translation>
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
        <translation>infanterie</translation>
    </message>
    <message>
        <source>archer</source>
        <extracomment>A key in: pursuit.groups
----------
A name in: pursuit.figures
----------
A key in: pursuit.figures</extracomment>
        <translation>archer</translation>
    </message>
    <message>
        <source>camp follower</source>
        <extracomment>A name in: pursuit.figures</extracomment>
        <translation>suiveur de camp</translation>
    </message>
    <message>
        <source>prisoner</source>
        <extracomment>A name in: pursuit.figures
----------
A key in: pursuit.figures</extracomment>
        <translation>prisonnier</translation>
    </message>
    <message>
        <source>pack animal</source>
        <extracomment>A name in: pursuit.figures
----------
A key in: pursuit.figures</extracomment>
        <translation>bête de somme</translation>
    </message>
    <message>
        <source>cart</source>
        <extracomment>A key in: pursuit
----------
A name in: pursuit.figures
----------
A key in: pursuit.figures</extracomment>
        <translation>chariot</translation>
    </message>
    <message>
        <source>horse</source>
        <extracomment>A key in: mini_amw.fallback
----------
A result in: tables.solo-blind
----------
A result in: tables.pursuit-wound</extracomment>
        <translation>cheval</translation>
    </message>
    <message>
        <source>spear</source>
        <extracomment>A key in: solo.types
----------
A result in: tables.solo-foot
----------
A result in: tables.solo-mixed</extracomment>
        <translation>lance</translation>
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
        <translation>arc</translation>
    </message>
    <message>
        <source>warriors</source>
        <extracomment>A key in: solo.types
----------
A result in: tables.solo-foot
----------
A result in: tables.solo-mixed</extracomment>
        <translation>guerriers</translation>
    </message>
    <message>
        <source>elite cavalry</source>
        <extracomment>A key in: solo.types
----------
A result in: tables.solo-horse</extracomment>
        <translation>cavalerie d’élite</translation>
    </message>
    <message>
        <source>stays</source>
        <extracomment>A result in: tables.solo-place-one
----------
A result in: tables.solo-place-two</extracomment>
        <translation>reste</translation>
    </message>
    <message>
        <source>closes up</source>
        <extracomment>A result in: tables.solo-place-one
----------
A result in: tables.solo-place-two</extracomment>
        <translation>se rapproche</translation>
    </message>
    <message>
        <source>harries</source>
        <extracomment>A result in: tables.solo-place-two</extracomment>
        <translation>harcèle</translation>
    </message>
    <message>
        <source>can contact</source>
        <extracomment>A modifier in: tables.solo-action</extracomment>
        <translation>contact possible</translation>
    </message>
    <message>
        <source>elite</source>
        <extracomment>A key in: mini_amw.morale
----------
A key in: solo.types
----------
A modifier in: tables.solo-action</extracomment>
        <translation>élite</translation>
    </message>
    <message>
        <source>outmatched</source>
        <extracomment>A modifier in: tables.solo-action</extracomment>
        <translation>surclassée</translation>
    </message>
    <message>
        <source>slink</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>s’éclipse</translation>
    </message>
    <message>
        <source>caution</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>prudence</translation>
    </message>
    <message>
        <source>advance</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>avance</translation>
    </message>
    <message>
        <source>charge</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>charge</translation>
    </message>
    <message>
        <source>fervour</source>
        <extracomment>A result in: tables.solo-action</extracomment>
        <translation>ferveur</translation>
    </message>
    <message>
        <source>first</source>
        <extracomment>A modifier in: tables.solo-return</extracomment>
        <translation>premier jet</translation>
    </message>
    <message>
        <source>gone</source>
        <extracomment>A modifier in: tables.solo-return
----------
A result in: tables.solo-return</extracomment>
        <translation>partie</translation>
    </message>
    <message>
        <source>destroyed</source>
        <extracomment>A modifier in: tables.solo-return</extracomment>
        <translation>détruite</translation>
    </message>
    <message>
        <source>blind</source>
        <extracomment>A result in: tables.solo-return</extracomment>
        <translation>leurre</translation>
    </message>
    <message>
        <source>edge</source>
        <extracomment>A result in: tables.solo-return</extracomment>
        <translation>bord</translation>
    </message>
    <message>
        <source>behind</source>
        <extracomment>A result in: tables.solo-return
----------
A result in: tables.pursuit-edge</extracomment>
        <translation>derrière</translation>
    </message>
    <message>
        <source>own</source>
        <extracomment>A result in: tables.solo-edge</extracomment>
        <translation>le sien</translation>
    </message>
    <message>
        <source>left</source>
        <extracomment>A result in: tables.solo-edge
----------
A result in: tables.pursuit-edge</extracomment>
        <translation>gauche</translation>
    </message>
    <message>
        <source>right</source>
        <extracomment>A result in: tables.solo-edge
----------
A result in: tables.pursuit-edge</extracomment>
        <translation>droite</translation>
    </message>
    <message>
        <source>far</source>
        <extracomment>A result in: tables.solo-edge</extracomment>
        <translation>opposé</translation>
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
        <translation>légère</translation>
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
        <translation>lourde</translation>
    </message>
    <message>
        <source>archers</source>
        <extracomment>A key in: pursuit.groups
----------
A result in: tables.pursuit-later</extracomment>
        <translation>archers</translation>
    </message>
    <message>
        <source>ahead</source>
        <extracomment>A result in: tables.pursuit-edge</extracomment>
        <translation>devant</translation>
    </message>
    <message>
        <source>unhurt</source>
        <extracomment>A result in: tables.pursuit-trample</extracomment>
        <translation>indemne</translation>
    </message>
    <message>
        <source>leader present</source>
        <extracomment>A modifier in: tables.pursuit-morale
----------
A modifier in: tables.pursuit-melee</extracomment>
        <translation>chef présent</translation>
    </message>
    <message>
        <source>leader slain</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>chef tué</translation>
    </message>
    <message>
        <source>charging foot</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>charge l’infanterie</translation>
    </message>
    <message>
        <source>attacked by heavy</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>attaquée par cav. lourde</translation>
    </message>
    <message>
        <source>attacked by light</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>attaquée par cav. légère</translation>
    </message>
    <message>
        <source>routing</source>
        <extracomment>A modifier in: tables.pursuit-morale</extracomment>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>soldiers</source>
        <extracomment>A result in: tables.pursuit-morale</extracomment>
        <translation>soldats</translation>
    </message>
    <message>
        <source>followers</source>
        <extracomment>A result in: tables.pursuit-morale</extracomment>
        <translation>suiveurs</translation>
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
        <translation>bouclier</translation>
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
        <translation>armure</translation>
    </message>
    <message>
        <source>shorter weapon</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>arme plus courte</translation>
    </message>
    <message>
        <source>against light</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>contre cav. légère</translation>
    </message>
    <message>
        <source>against heavy</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>contre cav. lourde</translation>
    </message>
    <message>
        <source>failed morale</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>moral raté</translation>
    </message>
    <message>
        <source>further figure</source>
        <extracomment>A modifier in: tables.pursuit-melee</extracomment>
        <translation>figurine de plus</translation>
    </message>
    <message>
        <source>score</source>
        <extracomment>A result in: tables.pursuit-melee</extracomment>
        <translation>score</translation>
    </message>
    <message>
        <source>cover</source>
        <extracomment>A modifier in: tables.pursuit-shot-short
----------
A modifier in: tables.pursuit-shot-medium
----------
A modifier in: tables.pursuit-shot-long</extracomment>
        <translation>à couvert</translation>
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
        <translation>cible montée</translation>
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
        <translation>touché</translation>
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
        <translation>manqué</translation>
    </message>
    <message>
        <source>rider</source>
        <extracomment>A result in: tables.pursuit-wound</extracomment>
        <translation>cavalier</translation>
    </message>
    <message>
        <source>figures</source>
        <extracomment>A heading in: pursuit.figures
----------
A result in: tables.pursuit-escort</extracomment>
        <translation>figurines</translation>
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
        <translation>bêtes</translation>
    </message>
    <message>
        <source>baseline</source>
        <extracomment>A result in: tables.beast-entry</extracomment>
        <translation>ligne de fond</translation>
    </message>
    <message>
        <source>flank</source>
        <extracomment>A result in: tables.beast-entry</extracomment>
        <translation>flanc</translation>
    </message>
    <message>
        <source>runs</source>
        <extracomment>A result in: tables.beast-shoot</extracomment>
        <translation>fuit</translation>
    </message>
    <message>
        <source>shoots</source>
        <extracomment>A key in: pursuit.figures
----------
A result in: tables.beast-shoot</extracomment>
        <translation>tire</translation>
    </message>
    <message>
        <source>cowers</source>
        <extracomment>A result in: tables.beast-nerve</extracomment>
        <translation>se terre</translation>
    </message>
    <message>
        <source>stands</source>
        <extracomment>A result in: tables.beast-nerve</extracomment>
        <translation>tient bon</translation>
    </message>
    <message>
        <source>shies</source>
        <extracomment>A result in: tables.beast-horses</extracomment>
        <translation>se dérobe</translation>
    </message>
    <message>
        <source>approaches</source>
        <extracomment>A result in: tables.beast-horses</extracomment>
        <translation>approche</translation>
    </message>
    <message>
        <source>terrain</source>
        <extracomment>A heading in: terrain
----------
A heading in: field.terrain</extracomment>
        <translation>terrain</translation>
    </message>
    <message>
        <source>diplomacy</source>
        <extracomment>A heading in: tables.diplomacy</extracomment>
        <translation>diplomatie</translation>
    </message>
    <message>
        <source>move</source>
        <extracomment>A key in: pursuit.figures</extracomment>
        <translation>mouvement</translation>
    </message>
    <message>
        <source>scouting</source>
        <extracomment>A heading in: tables.scouting</extracomment>
        <translation>reconnaissance</translation>
    </message>
    <message>
        <source>battle</source>
        <extracomment>A heading in: battle</extracomment>
        <translation>bataille</translation>
    </message>
    <message>
        <source>one hit types</source>
        <extracomment>A key in: battle</extracomment>
        <translation>types à une touche</translation>
    </message>
    <message>
        <source>siege</source>
        <extracomment>A heading in: tables.siege</extracomment>
        <translation>siège</translation>
    </message>
    <message>
        <source>subsistence</source>
        <extracomment>A heading in: tables.subsistence</extracomment>
        <translation>subsistance</translation>
    </message>
    <message>
        <source>casualty loser</source>
        <extracomment>A heading in: tables.casualty-loser</extracomment>
        <translation>pertes du vaincu</translation>
    </message>
    <message>
        <source>casualty winner</source>
        <extracomment>A heading in: tables.casualty-winner</extracomment>
        <translation>pertes du vainqueur</translation>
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
        <translation>nom</translation>
    </message>
    <message>
        <source>troops</source>
        <extracomment>A key in: solo.types
----------
A key in: pursuit.figures
----------
A heading in: troops</extracomment>
        <translation>troupes</translation>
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
        <translation>champ de bataille</translation>
    </message>
    <message>
        <source>procedure</source>
        <extracomment>A key in: field</extracomment>
        <translation>procédure</translation>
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
        <translation>profils</translation>
    </message>
    <message>
        <source>aerial hero</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>héros volant</translation>
    </message>
    <message>
        <source>class</source>
        <extracomment>A key in: mini_amw.fallback
----------
A key in: mini_amw.profiles</extracomment>
        <translation>classe</translation>
    </message>
    <message>
        <source>move mm</source>
        <extracomment>A key in: mini_amw.fallback
----------
A key in: mini_amw.profiles</extracomment>
        <translation>mouvement (mm)</translation>
    </message>
    <message>
        <source>morale</source>
        <extracomment>A heading in: mini_amw.morale
----------
A key in: mini_amw.fallback
----------
A key in: mini_amw.profiles</extracomment>
        <translation>moral</translation>
    </message>
    <message>
        <source>extra dice</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>dés en plus</translation>
    </message>
    <message>
        <source>traits</source>
        <extracomment>A key in: mini_amw.fallback
----------
A key in: mini_amw.profiles</extracomment>
        <translation>traits</translation>
    </message>
    <message>
        <source>god</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>dieu</translation>
    </message>
    <message>
        <source>dragon</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>dragon</translation>
    </message>
    <message>
        <source>hero</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>héros</translation>
    </message>
    <message>
        <source>magician</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>magicien</translation>
    </message>
    <message>
        <source>weapon</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>arme</translation>
    </message>
    <message>
        <source>shots</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>tirs</translation>
    </message>
    <message>
        <source>paladin</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>paladin</translation>
    </message>
    <message>
        <source>behemoth</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>béhémoth</translation>
    </message>
    <message>
        <source>airboat</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>nef volante</translation>
    </message>
    <message>
        <source>cleric</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>clerc</translation>
    </message>
    <message>
        <source>sneakers</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>infiltrés</translation>
    </message>
    <message>
        <source>artillery</source>
        <extracomment>A key in: mini_amw.weapons
----------
A key in: mini_amw.profiles</extracomment>
        <translation>artillerie</translation>
    </message>
    <message>
        <source>flyers</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>volants</translation>
    </message>
    <message>
        <source>riders</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>cavaliers</translation>
    </message>
    <message>
        <source>knights</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>chevaliers</translation>
    </message>
    <message>
        <source>blades</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>lames</translation>
    </message>
    <message>
        <source>spears</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>lanciers</translation>
    </message>
    <message>
        <source>shooters</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>tireurs</translation>
    </message>
    <message>
        <source>warband</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>bande guerrière</translation>
    </message>
    <message>
        <source>lurkers</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>embusqués</translation>
    </message>
    <message>
        <source>hordes</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>hordes</translation>
    </message>
    <message>
        <source>elephants</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>éléphants</translation>
    </message>
    <message>
        <source>ap</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>PA</translation>
    </message>
    <message>
        <source>scythed chariots</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>chars à faux</translation>
    </message>
    <message>
        <source>pieces</source>
        <extracomment>A heading in: field.pieces</extracomment>
        <translation>décors</translation>
    </message>
    <message>
        <source>wood</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>bois</translation>
    </message>
    <message>
        <source>going</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>praticabilité</translation>
    </message>
    <message>
        <source>length mm</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>longueur (mm)</translation>
    </message>
    <message>
        <source>width mm</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>largeur (mm)</translation>
    </message>
    <message>
        <source>marsh</source>
        <extracomment>A key in: field.pieces
----------
A key in: field.terrain</extracomment>
        <translation>marais</translation>
    </message>
    <message>
        <source>steep hill</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>colline escarpée</translation>
    </message>
    <message>
        <source>hill</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>colline</translation>
    </message>
    <message>
        <source>rough ground</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>terrain accidenté</translation>
    </message>
    <message>
        <source>dunes</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>dunes</translation>
    </message>
    <message>
        <source>built up area</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>zone bâtie</translation>
    </message>
    <message>
        <source>squarish</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>rectangulaire</translation>
    </message>
    <message>
        <source>gentle hill</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>colline douce</translation>
    </message>
    <message>
        <source>fields</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>champs</translation>
    </message>
    <message>
        <source>crag</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>piton rocheux</translation>
    </message>
    <message>
        <source>pond</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>étang</translation>
    </message>
    <message>
        <source>clear</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>plaine</translation>
    </message>
    <message>
        <source>counts</source>
        <extracomment>A key in: field.terrain
----------
A key in: field.regions</extracomment>
        <translation>nombres</translation>
    </message>
    <message>
        <source>kinds</source>
        <extracomment>A key in: field.terrain
----------
A key in: field.regions</extracomment>
        <translation>types</translation>
    </message>
    <message>
        <source>forest</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>forêt</translation>
    </message>
    <message>
        <source>hills</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>collines</translation>
    </message>
    <message>
        <source>desert</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>désert</translation>
    </message>
    <message>
        <source>mountains</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>montagnes</translation>
    </message>
    <message>
        <source>other</source>
        <extracomment>A key in: field.terrain</extracomment>
        <translation>autre</translation>
    </message>
    <message>
        <source>regions</source>
        <extracomment>A heading in: field.regions</extracomment>
        <translation>régions</translation>
    </message>
    <message>
        <source>extra heavy</source>
        <extracomment>A key in: mini_amw.armour</extracomment>
        <translation>très lourde</translation>
    </message>
    <message>
        <source>medium</source>
        <extracomment>A key in: mini_amw.armour
----------
A key in: pursuit</extracomment>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>average</source>
        <extracomment>A key in: mini_amw.morale</extracomment>
        <translation>ordinaire</translation>
    </message>
    <message>
        <source>levy</source>
        <extracomment>A key in: mini_amw.morale</extracomment>
        <translation>levée</translation>
    </message>
    <message>
        <source>weapons</source>
        <extracomment>A heading in: mini_amw.weapons</extracomment>
        <translation>armes</translation>
    </message>
    <message>
        <source>range mm</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>portée (mm)</translation>
    </message>
    <message>
        <source>hits on</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>touche sur</translation>
    </message>
    <message>
        <source>longbow</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>arc long</translation>
    </message>
    <message>
        <source>save penalty</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>malus de sauvegarde</translation>
    </message>
    <message>
        <source>crossbow</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>arbalète</translation>
    </message>
    <message>
        <source>horse bow</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>arc de cavalerie</translation>
    </message>
    <message>
        <source>javelin</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>javelot</translation>
    </message>
    <message>
        <source>magic</source>
        <extracomment>A key in: mini_amw.weapons</extracomment>
        <translation>magie</translation>
    </message>
    <message>
        <source>classes</source>
        <extracomment>A heading in: mini_amw.classes</extracomment>
        <translation>classes</translation>
    </message>
    <message>
        <source>heavy infantry</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>infanterie lourde</translation>
    </message>
    <message>
        <source>dice</source>
        <extracomment>A key in: mini_amw.classes</extracomment>
        <translation>dés</translation>
    </message>
    <message>
        <source>column</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: pursuit</extracomment>
        <translation>colonne</translation>
    </message>
    <message>
        <source>medieval infantry</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>infanterie médiévale</translation>
    </message>
    <message>
        <source>heavy archers</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>archers lourds</translation>
    </message>
    <message>
        <source>peasants</source>
        <extracomment>A key in: mini_amw.classes
----------
A key in: mini_amw.profiles</extracomment>
        <translation>paysans</translation>
    </message>
    <message>
        <source>light troops</source>
        <extracomment>A key in: mini_amw.classes</extracomment>
        <translation>troupes légères</translation>
    </message>
    <message>
        <source>fallback</source>
        <extracomment>A heading in: mini_amw.fallback</extracomment>
        <translation>profil par défaut</translation>
    </message>
    <message>
        <source>artillery dice</source>
        <extracomment>A heading in: tables.artillery-dice</extracomment>
        <translation>dés d’artillerie</translation>
    </message>
    <message>
        <source>mounted knights</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>chevaliers montés</translation>
    </message>
    <message>
        <source>saracen heavy cavalry</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>cavalerie lourde sarrasine</translation>
    </message>
    <message>
        <source>turcopoles</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>turcopoles</translation>
    </message>
    <message>
        <source>foot knights</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>chevaliers à pied</translation>
    </message>
    <message>
        <source>shoots until</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>tire jusqu’à (pertes)</translation>
    </message>
    <message>
        <source>light infantry</source>
        <extracomment>A key in: mini_amw.profiles</extracomment>
        <translation>infanterie légère</translation>
    </message>
    <message>
        <source>solo</source>
        <extracomment>A heading in: solo
----------
A heading in: solo.types
----------
A key in: rule set</extracomment>
        <translation>solo</translation>
    </message>
    <message>
        <source>elite troops</source>
        <extracomment>A key in: solo</extracomment>
        <translation>troupes d’élite</translation>
    </message>
    <message>
        <source>types</source>
        <extracomment>A heading in: solo.types</extracomment>
        <translation>types</translation>
    </message>
    <message>
        <source>missile</source>
        <extracomment>A key in: solo.types</extracomment>
        <translation>arme de tir</translation>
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
        <translation>poursuite</translation>
    </message>
    <message>
        <source>ranges</source>
        <extracomment>A key in: pursuit</extracomment>
        <translation>portées</translation>
    </message>
    <message>
        <source>short</source>
        <extracomment>A key in: pursuit</extracomment>
        <translation>courte</translation>
    </message>
    <message>
        <source>long</source>
        <extracomment>A key in: pursuit</extracomment>
        <translation>longue</translation>
    </message>
    <message>
        <source>baggage</source>
        <extracomment>A key in: pursuit</extracomment>
        <translation>bagages</translation>
    </message>
    <message>
        <source>follower</source>
        <extracomment>A key in: pursuit
----------
A key in: pursuit.figures</extracomment>
        <translation>suiveur</translation>
    </message>
    <message>
        <source>groups</source>
        <extracomment>A heading in: pursuit.groups</extracomment>
        <translation>groupes</translation>
    </message>
    <message>
        <source>on foot</source>
        <extracomment>A key in: pursuit.figures</extracomment>
        <translation>à pied</translation>
    </message>
    <message>
        <source>horse hits</source>
        <extracomment>A key in: pursuit.figures</extracomment>
        <translation>touches du cheval</translation>
    </message>
    <message>
        <source>knight</source>
        <extracomment>A key in: pursuit.figures</extracomment>
        <translation>chevalier</translation>
    </message>
    <message>
        <source>terrains</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>terrains</translation>
    </message>
    <message>
        <source>gun slowing</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>ralentissement par canon</translation>
    </message>
    <message>
        <source>musket slowing</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>ralentissement par mousquet</translation>
    </message>
    <message>
        <source>guns</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>canons</translation>
    </message>
    <message>
        <source>muskets</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>mousquets</translation>
    </message>
    <message>
        <source>cavalry</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>cavalerie</translation>
    </message>
    <message>
        <source>solo blind</source>
        <extracomment>A heading in: tables.solo-blind</extracomment>
        <translation>solo, leurre</translation>
    </message>
    <message>
        <source>solo foot</source>
        <extracomment>A heading in: tables.solo-foot</extracomment>
        <translation>solo, infanterie</translation>
    </message>
    <message>
        <source>solo mixed</source>
        <extracomment>A heading in: tables.solo-mixed</extracomment>
        <translation>solo, mixte</translation>
    </message>
    <message>
        <source>solo horse</source>
        <extracomment>A heading in: tables.solo-horse</extracomment>
        <translation>solo, cavalerie</translation>
    </message>
    <message>
        <source>solo place one</source>
        <extracomment>A heading in: tables.solo-place-one</extracomment>
        <translation>solo, position d’une unité</translation>
    </message>
    <message>
        <source>solo place two</source>
        <extracomment>A heading in: tables.solo-place-two</extracomment>
        <translation>solo, position de deux</translation>
    </message>
    <message>
        <source>solo action</source>
        <extracomment>A heading in: tables.solo-action</extracomment>
        <translation>solo, action</translation>
    </message>
    <message>
        <source>solo return</source>
        <extracomment>A heading in: tables.solo-return</extracomment>
        <translation>solo, retour</translation>
    </message>
    <message>
        <source>solo edge</source>
        <extracomment>A heading in: tables.solo-edge</extracomment>
        <translation>solo, bord</translation>
    </message>
    <message>
        <source>pursuit first</source>
        <extracomment>A heading in: tables.pursuit-first</extracomment>
        <translation>poursuite, premier groupe</translation>
    </message>
    <message>
        <source>pursuit second</source>
        <extracomment>A heading in: tables.pursuit-second</extracomment>
        <translation>poursuite, deuxième groupe</translation>
    </message>
    <message>
        <source>pursuit later</source>
        <extracomment>A heading in: tables.pursuit-later</extracomment>
        <translation>poursuite, groupes suivants</translation>
    </message>
    <message>
        <source>pursuit edge</source>
        <extracomment>A heading in: tables.pursuit-edge</extracomment>
        <translation>poursuite, bord</translation>
    </message>
    <message>
        <source>pursuit trample</source>
        <extracomment>A heading in: tables.pursuit-trample</extracomment>
        <translation>poursuite, piétinement</translation>
    </message>
    <message>
        <source>pursuit morale</source>
        <extracomment>A heading in: tables.pursuit-morale</extracomment>
        <translation>poursuite, moral</translation>
    </message>
    <message>
        <source>pursuit melee</source>
        <extracomment>A heading in: tables.pursuit-melee</extracomment>
        <translation>poursuite, mêlée</translation>
    </message>
    <message>
        <source>pursuit shot short</source>
        <extracomment>A heading in: tables.pursuit-shot-short</extracomment>
        <translation>poursuite, tir court</translation>
    </message>
    <message>
        <source>pursuit shot medium</source>
        <extracomment>A heading in: tables.pursuit-shot-medium</extracomment>
        <translation>poursuite, tir moyen</translation>
    </message>
    <message>
        <source>pursuit shot long</source>
        <extracomment>A heading in: tables.pursuit-shot-long</extracomment>
        <translation>poursuite, tir long</translation>
    </message>
    <message>
        <source>pursuit wound</source>
        <extracomment>A heading in: tables.pursuit-wound</extracomment>
        <translation>poursuite, blessure</translation>
    </message>
    <message>
        <source>pursuit escort</source>
        <extracomment>A heading in: tables.pursuit-escort</extracomment>
        <translation>poursuite, escorte</translation>
    </message>
    <message>
        <source>beast encounter</source>
        <extracomment>A heading in: tables.beast-encounter</extracomment>
        <translation>bêtes, rencontre</translation>
    </message>
    <message>
        <source>beast entry</source>
        <extracomment>A heading in: tables.beast-entry</extracomment>
        <translation>bêtes, entrée</translation>
    </message>
    <message>
        <source>beast shoot</source>
        <extracomment>A heading in: tables.beast-shoot</extracomment>
        <translation>bêtes, tir</translation>
    </message>
    <message>
        <source>beast nerve</source>
        <extracomment>A heading in: tables.beast-nerve</extracomment>
        <translation>bêtes, sang-froid</translation>
    </message>
    <message>
        <source>beast horses</source>
        <extracomment>A heading in: tables.beast-horses</extracomment>
        <translation>bêtes, chevaux</translation>
    </message>
    <message>
        <source>beast gun long</source>
        <extracomment>A heading in: tables.beast-gun-long</extracomment>
        <translation>bêtes, canon de loin</translation>
    </message>
    <message>
        <source>beast gun close</source>
        <extracomment>A heading in: tables.beast-gun-close</extracomment>
        <translation>bêtes, canon de près</translation>
    </message>
    <message>
        <source>beast musket</source>
        <extracomment>A heading in: tables.beast-musket</extracomment>
        <translation>bêtes, mousquet</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Remparts</translation>
    </message>
    <message>
        <source>never lead</source>
        <extracomment>A key in: battle</extracomment>
        <translation>ne mènent jamais</translation>
    </message>
    <message>
        <source>Ridge</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Crête</translation>
    </message>
    <message>
        <source>ridge</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>crête</translation>
    </message>
    <message>
        <source>held</source>
        <extracomment>A key in: field.terrain
----------
A key in: field.regions</extracomment>
        <translation>tenu</translation>
    </message>
    <message>
        <source>play</source>
        <extracomment>A heading in: mini_amw.play</extracomment>
        <translation>jeu</translation>
    </message>
    <message>
        <source>ground</source>
        <extracomment>A key in: mini_amw.play</extracomment>
        <translation>terrain</translation>
    </message>
    <message>
        <source>rocks</source>
        <extracomment>A key in: beasts</extracomment>
        <translation>rochers</translation>
    </message>
    <message>
        <source>Belt of trees</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Bande boisée</translation>
    </message>
    <message>
        <source>belt of trees</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>bande boisée</translation>
    </message>
    <message>
        <source>Bog</source>
        <extracomment>A name in: field.pieces</extracomment>
        <translation>Tourbière</translation>
    </message>
    <message>
        <source>bog</source>
        <extracomment>A key in: field.pieces</extracomment>
        <translation>tourbière</translation>
    </message>
    <message>
        <source>club battle</source>
        <extracomment>A heading in: tables.club-battle</extracomment>
        <translation>bataille aux règles du club</translation>
    </message>
    <message>
        <source>musket</source>
        <extracomment>A name in: rule set</extracomment>
        <translation>mousquet</translation>
    </message>
    <message>
        <source>Line infantry</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Infanterie de ligne</translation>
    </message>
    <message>
        <source>Militia</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Milice</translation>
    </message>
    <message>
        <source>Grenadiers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Grenadiers</translation>
    </message>
    <message>
        <source>Guards</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Garde</translation>
    </message>
    <message>
        <source>Hussars</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Hussards</translation>
    </message>
    <message>
        <source>Dragoons</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Dragons</translation>
    </message>
    <message>
        <source>Cuirassiers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Cuirassiers</translation>
    </message>
    <message>
        <source>Foot artillery</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Artillerie à pied</translation>
    </message>
    <message>
        <source>Horse artillery</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Artillerie à cheval</translation>
    </message>
    <message>
        <source>brigade/brigades</source>
        <extracomment>A word in: words</extracomment>
        <translation>brigade/brigades</translation>
    </message>
    <message>
        <source>ambassador/ambassadors</source>
        <extracomment>A word in: words</extracomment>
        <translation>ambassadeur/ambassadeurs</translation>
    </message>
    <message>
        <source>marshal/marshals</source>
        <extracomment>A word in: words</extracomment>
        <translation>maréchal/maréchaux</translation>
    </message>
    <message>
        <source>skirmishers</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>tirailleurs</translation>
    </message>
    <message>
        <source>wheeled</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>attelage</translation>
    </message>
    <message>
        <source>system</source>
        <extracomment>A key in: battle</extracomment>
        <translation>jeu</translation>
    </message>
    <message>
        <source>Our horse-and-musket rules</source>
        <extracomment>A name in: systems.mine</extracomment>
        <translation>Nos règles pour la poudre noire</translation>
    </message>
    <message>
        <source>warbands</source>
        <extracomment>A name in: rule set</extracomment>
        <translation>bandes de guerre</translation>
    </message>
    <message>
        <source>Rabble</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Piétaille</translation>
    </message>
    <message>
        <source>Spearmen</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Lanciers</translation>
    </message>
    <message>
        <source>Bowmen</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Archers</translation>
    </message>
    <message>
        <source>Rangers</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Rôdeurs</translation>
    </message>
    <message>
        <source>Clansmen</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Montagnards</translation>
    </message>
    <message>
        <source>Fenmen</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Gens des marais</translation>
    </message>
    <message>
        <source>Outriders</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Éclaireurs montés</translation>
    </message>
    <message>
        <source>War machines</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Machines de guerre</translation>
    </message>
    <message>
        <source>Gryphons</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Griffons</translation>
    </message>
    <message>
        <source>Wizard</source>
        <extracomment>A name in: troops</extracomment>
        <translation>Sorcier</translation>
    </message>
    <message>
        <source>Thaw</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Dégel</translation>
    </message>
    <message>
        <source>Sowing</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Semailles</translation>
    </message>
    <message>
        <source>High summer</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Plein été</translation>
    </message>
    <message>
        <source>Harvest</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Moisson</translation>
    </message>
    <message>
        <source>Snow</source>
        <extracomment>A word in: calendar</extracomment>
        <translation>Neige</translation>
    </message>
    <message>
        <source>warrior/warriors</source>
        <extracomment>A word in: words</extracomment>
        <translation>guerrier/guerriers</translation>
    </message>
    <message>
        <source>regiment/regiments</source>
        <extracomment>A word in: words</extracomment>
        <translation>régiment/régiments</translation>
    </message>
    <message>
        <source>pts</source>
        <extracomment>A word in: words</extracomment>
        <translation>pts</translation>
    </message>
    <message>
        <source>tribute</source>
        <extracomment>A word in: words</extracomment>
        <translation>rente</translation>
    </message>
    <message>
        <source>herald/heralds</source>
        <extracomment>A word in: words</extracomment>
        <translation>héraut/hérauts</translation>
    </message>
    <message>
        <source>warlord/warlords</source>
        <extracomment>A word in: words</extracomment>
        <translation>connétable/connétables</translation>
    </message>
    <message>
        <source>woodland</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>forestier</translation>
    </message>
    <message>
        <source>highland</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>montagnard</translation>
    </message>
    <message>
        <source>wetland</source>
        <extracomment>A class of troops in: movement.classes</extracomment>
        <translation>paludéen</translation>
    </message>
    <message>
        <source>Our fantasy battle rules</source>
        <extracomment>A name in: systems.mine</extracomment>
        <translation>Nos règles de bataille fantastique</translation>
    </message>
    <message>
        <source>storm</source>
        <extracomment>A heading in: tables.storm</extracomment>
        <translation>tempête</translation>
    </message>
    <message>
        <source>wrecks</source>
        <extracomment>A result in: tables.storm</extracomment>
        <translation>naufrage</translation>
    </message>
    <message>
        <source>calm</source>
        <extracomment>A result in: tables.storm</extracomment>
        <translation>calme</translation>
    </message>
    <message>
        <source>Portents</source>
        <extracomment>A name in: events</extracomment>
        <translation>Présages</translation>
    </message>
    <message>
        <source>Camp fever breaks out.</source>
        <extracomment>What happens in: events</extracomment>
        <translation>La fièvre se déclare au camp.</translation>
    </message>
    <message>
        <source>A will-o&apos;-the-wisp leads the guides astray.</source>
        <extracomment>What happens in: events</extracomment>
        <translation>Un feu follet égare les guides.</translation>
    </message>
    <message>
        <source>A comet hangs over the camp for three nights.</source>
        <extracomment>What happens in: events</extracomment>
        <translation>Une comète reste trois nuits au-dessus du camp.</translation>
    </message>
    <message>
        <source>gold</source>
        <extracomment>A name in: ledgers</extracomment>
        <translation>or</translation>
    </message>
    <message>
        <source>prestige</source>
        <extracomment>A name in: ledgers</extracomment>
        <translation>prestige</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source> or </source>
        <translation> ou </translation>
    </message>
    <message>
        <source>There is none to choose from.</source>
        <translation>Il n’y a aucun choix possible.</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>Choix possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“%1” could mean %2. Write the name in full.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner %2. Écrivez le nom en entier.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Un nom ne peut pas être vide.</translation>
    </message>
    <message>
        <source>The name “%1…” is longer than %2 characters.</source>
        <translation>Le nom «&#xa0;%1…&#xa0;» dépasse %2 caractères.</translation>
    </message>
    <message>
        <source>A name cannot hold control characters. Type it again.</source>
        <translation>Un nom ne peut pas contenir de caractères de contrôle. Saisissez-le de nouveau.</translation>
    </message>
    <message>
        <source>“%1” is not an e-mail address. Write one as in name@example.org.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse e-mail. Écrivez-la sous la forme nom@example.org.</translation>
    </message>
    <message>
        <source>%1 is a campaign, and is never overwritten. Choose another name.</source>
        <translation>%1 est une campagne, qui n’est jamais écrasée. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is not plain text. Save it as a text file and try again.</source>
        <translation>%1 n’est pas du texte brut. Enregistrez-le comme fichier texte et réessayez.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 KiB.</source>
        <translation>%1 dépasse la limite de %2&#xa0;Kio.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a file.</source>
        <translation>%1 est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>Impossible de lire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Use straight quotes (&quot;) in place of curly ones.</source>
        <translation>Utilisez des guillemets droits (&quot;) et non typographiques.</translation>
    </message>
    <message>
        <source>Put hex numbers in quotes, as in &quot;0203&quot;.</source>
        <translation>Mettez les numéros d’hex entre guillemets, comme &quot;0203&quot;.</translation>
    </message>
    <message>
        <source>Write numbers without separators, as in 1200.</source>
        <translation>Écrivez les nombres sans séparateur, comme 1200.</translation>
    </message>
    <message>
        <source>Put text in quotes, and write true and false in lower case.</source>
        <translation>Mettez le texte entre guillemets, et écrivez true et false en minuscules.</translation>
    </message>
    <message>
        <source>Write / in paths, or \\ for a backslash.</source>
        <translation>Écrivez / dans les chemins, ou \\ pour une barre oblique inverse.</translation>
    </message>
    <message>
        <source>Check the quotes, commas and brackets on this line and the one before.</source>
        <translation>Vérifiez les guillemets, virgules et crochets de cette ligne et de la précédente.</translation>
    </message>
    <message>
        <source>This is not valid TOML (%1). %2</source>
        <translation>Ce n’est pas du TOML valide (%1). %2</translation>
    </message>
    <message>
        <source>The key “%1” is missing. Add it.</source>
        <translation>Il manque la clé «&#xa0;%1&#xa0;». Ajoutez-la.</translation>
    </message>
    <message>
        <source>This “%1” lacks the key “%2”. Add it.</source>
        <translation>Il manque la clé «&#xa0;%2&#xa0;» dans cette entrée «&#xa0;%1&#xa0;». Ajoutez-la.</translation>
    </message>
    <message>
        <source>Unknown key “%1”. %2</source>
        <translation>Clé «&#xa0;%1&#xa0;» inconnue. %2</translation>
    </message>
    <message>
        <source>“%1” must be a table of keys and values.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une table de clés et de valeurs.</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte entre guillemets.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, without a point or separators.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier de %2 à %3, sans décimale ni séparateur.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas reconnu ici.</translation>
    </message>
    <message>
        <source>The %1 roll uses a D%2, which cannot show %3.</source>
        <translation>Le jet %1 se fait avec un D%2, qui ne peut pas donner %3.</translation>
    </message>
    <message>
        <source>The map has no hex that can be entered. Paint some land.</source>
        <translation>La carte n’a aucun hex praticable. Peignez des terres.</translation>
    </message>
    <message>
        <source>It takes players of at least two sides. Add players.</source>
        <translation>Il faut des joueurs d’au moins deux camps. Ajoutez des joueurs.</translation>
    </message>
    <message>
        <source>No players on the side: %1.</source>
        <translation>Camps sans joueur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No army yet: %1.</source>
        <translation>Pas encore d’armée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No settlement to recruit from: %1.</source>
        <translation>Aucune localité où recruter&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No settlement has a recruitment value, so nobody can win (V1). Add settlements.</source>
        <translation>Aucune localité n’a de valeur de recrutement&#xa0;: personne ne peut donc gagner (V1). Ajoutez des localités.</translation>
    </message>
    <message>
        <source>Out of their commander&apos;s range, so they take no orders (C1): %1.</source>
        <translation>Armées hors de portée de leur commandant, donc sans ordres possibles (C1)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cut off from the main body of land (M2): %1.</source>
        <translation>Sans accès à la masse continentale (M2)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A generated map has from %1 to %2 columns, and from %1 to %2 rows.</source>
        <translation>Une carte générée a de %1 à %2 colonnes, et de %1 à %2 rangées.</translation>
    </message>
    <message>
        <source>A generated campaign has from 1 to %1 players.</source>
        <translation>Une campagne générée a de 1 à %1 joueurs.</translation>
    </message>
    <message>
        <source>%1 players need a map of at least %2 hexes.</source>
        <translation>Pour %1 joueurs, il faut une carte d’au moins %2 hex.</translation>
    </message>
    <message>
        <source>The players may have from 1 to %1 armies in all.</source>
        <translation>Les joueurs peuvent avoir de 1 à %1 armées en tout.</translation>
    </message>
    <message>
        <source>With this rule set&apos;s terrain, too little of a generated map can be crossed.</source>
        <translation>Avec les terrains de ce jeu de règles, une carte générée serait trop peu praticable.</translation>
    </message>
    <message>
        <source>A campaign may have at most %1 players.</source>
        <translation>Une campagne peut avoir au plus %1 joueurs.</translation>
    </message>
    <message>
        <source>The map uses the terrain “%1”, so the rules must keep it. Paint over it first.</source>
        <translation>La carte utilise le terrain «&#xa0;%1&#xa0;»&#xa0;: les règles doivent le conserver. Recouvrez-le d’abord d’un autre.</translation>
    </message>
    <message>
        <source>Something stands in hex %1, so %2 cannot become impassable.</source>
        <translation>L’hex %1 est occupé&#xa0;: le terrain %2 ne peut donc pas devenir infranchissable.</translation>
    </message>
    <message>
        <source>These rules do not fit the campaign: %1</source>
        <translation>Ces règles ne conviennent pas à la campagne&#xa0;: %1</translation>
    </message>
    <message>
        <source>The map has too little land for %1 players.</source>
        <translation>La carte a trop peu de terres pour %1 joueurs.</translation>
    </message>
    <message>
        <source>Skipped: %1.</source>
        <translation>Ignoré&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Skipped: %1 (×%2).</source>
        <translation>Ignoré&#xa0;: %1 (×%2).</translation>
    </message>
    <message>
        <source>The file&apos;s (%1, %2) is the first hex here.</source>
        <translation>La position (%1, %2) du fichier devient ici le premier hex.</translation>
    </message>
    <message>
        <source>%1 (×%2) is no known terrain: left as what lies under it, or %3.</source>
        <translation>%1 (×%2) n’est pas un terrain connu&#xa0;: on garde ce qui est dessous, ou à défaut %3.</translation>
    </message>
    <message>
        <source>%1 (×%2) is taken as %3.</source>
        <translation>%1 (×%2) devient %3.</translation>
    </message>
    <message>
        <source>a path that is neither road nor river, “%1”</source>
        <translation>un tracé qui n’est ni route ni rivière, «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A map&apos;s roads and rivers may be at most %1 hexes long in all.</source>
        <translation>Les routes et rivières d’une carte peuvent totaliser au plus %1 hex.</translation>
    </message>
    <message>
        <source>the part of a road or river that is off the map</source>
        <translation>la partie hors carte d’une route ou d’une rivière</translation>
    </message>
    <message>
        <source>Settlements: %1, with a guessed value of %2 for a town and %3 for a fortification.</source>
        <translation>Localités&#xa0;: %1, avec une valeur supposée de %2 pour une ville et de %3 pour une forteresse.</translation>
    </message>
    <message>
        <source>Labels that only the GM sees, for what the file hides: %1.</source>
        <translation>Étiquettes réservées à l’arbitre, pour ce que le fichier masque&#xa0;: %1.</translation>
    </message>
    <message>
        <source>a label or feature off the map</source>
        <translation>une étiquette ou un élément hors carte</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>Tuile %1</translation>
    </message>
    <message>
        <source>Tile %1, “%2”</source>
        <translation>Tuile %1, «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>Write “%1” as SOURCE=TERRAIN, as in jungle=forest or 7=hills.</source>
        <translation>Écrivez «&#xa0;%1&#xa0;» sous la forme SOURCE=TERRAIN, comme jungle=forest ou 7=hills.</translation>
    </message>
    <message>
        <source>There is no terrain “%1”.</source>
        <translation>Il n’y a pas de terrain «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The map has no tile “%1”. %2</source>
        <translation>La carte n’a pas de tuile «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>A map has from 1 to %1 columns, and from 1 to %1 rows.</source>
        <translation>Une carte a de 1 à %1 colonnes, et de 1 à %1 rangées.</translation>
    </message>
    <message>
        <source>The map has no hex at %1.</source>
        <translation>La carte n’a pas d’hex en %1.</translation>
    </message>
    <message>
        <source>Choose another hex.</source>
        <translation>Choisissez un autre hex.</translation>
    </message>
    <message>
        <source>Choose another hex: the nearest is %1.</source>
        <translation>Choisissez un autre hex&#xa0;: le plus proche est %1.</translation>
    </message>
    <message>
        <source>Hex %1 is %2, where nothing can stand. %3</source>
        <translation>Rien ne peut se tenir dans l’hex %1 (%2). %3</translation>
    </message>
    <message>
        <source>Write a colour as in &quot;#aabb99&quot;.</source>
        <translation>Écrivez une couleur sous la forme &quot;#aabb99&quot;.</translation>
    </message>
    <message>
        <source>There is already a side called %1. Choose another name.</source>
        <translation>Un camp s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A campaign may have at most %1 sides.</source>
        <translation>Une campagne peut avoir au plus %1 camps.</translation>
    </message>
    <message>
        <source>There is already a player called %1. Choose another name.</source>
        <translation>Un joueur s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is an independent, a side of one. Name another side.</source>
        <translation>%1 est un joueur indépendant, seul dans son camp. Indiquez un autre camp.</translation>
    </message>
    <message>
        <source>A recruitment value is from 0 to %1.</source>
        <translation>Une valeur de recrutement va de 0 à %1.</translation>
    </message>
    <message>
        <source>A campaign may have at most %1 settlements.</source>
        <translation>Une campagne peut avoir au plus %1 localités.</translation>
    </message>
    <message>
        <source>There is already a settlement called %1. Choose another name.</source>
        <translation>Une localité s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 is in that hex already. A hex holds one settlement.</source>
        <translation>%1 occupe déjà cet hex. Un hex ne contient qu’une localité.</translation>
    </message>
    <message>
        <source>“%1” is empty. Fill it in.</source>
        <translation>«&#xa0;%1&#xa0;» est vide. Remplissez ce champ.</translation>
    </message>
    <message>
        <source>Hex %1 may be %2 with its last zero lost. Format the column as text, and write %2 or %3.</source>
        <translation>L’hex %1 est peut-être %2, privé de son dernier zéro. Mettez la colonne au format texte, et écrivez %2 ou %3.</translation>
    </message>
    <message>
        <source>There is no hex or settlement “%1”.</source>
        <translation>Il n’y a ni hex ni localité «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An earlier row puts %1 in hex %2. Use that hex, or another army&apos;s name.</source>
        <translation>Une ligne précédente place %1 dans l’hex %2. Utilisez cet hex, ou un autre nom d’armée.</translation>
    </message>
    <message>
        <source>Two units are called %1. Rename one.</source>
        <translation>Deux unités s’appellent %1. Renommez-en une.</translation>
    </message>
    <message>
        <source>An army may have at most %1 units.</source>
        <translation>Une armée peut avoir au plus %1 unités.</translation>
    </message>
    <message>
        <source>“player” is empty. Name a player, or write “neutral”.</source>
        <translation>«&#xa0;player&#xa0;» est vide. Indiquez un joueur, ou écrivez «&#xa0;neutral&#xa0;».</translation>
    </message>
    <message>
        <source>There is already an army called %1. Choose another name.</source>
        <translation>Une armée s’appelle déjà %1. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>A campaign may start with at most %1 armies.</source>
        <translation>Une campagne peut commencer avec au plus %1 armées.</translation>
    </message>
    <message>
        <source>There is no kind “%1”.</source>
        <translation>Il n’y a pas de type «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no player or neutral “%1”.</source>
        <translation>Il n’y a ni joueur ni neutre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The rows after that were not looked at.</source>
        <translation>Les lignes suivantes n’ont pas été examinées.</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Rien n’a été ajouté.</translation>
    </message>
    <message>
        <source>There may be at most %1 of “%2”.</source>
        <translation>Il peut y avoir au plus %1 entrées «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The name “%1” is used already, on line %2. Choose another.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà pris, à la ligne %2. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Only an independent has its own “%1”. Move it to the [[side]].</source>
        <translation>Seul un indépendant a sa propre clé «&#xa0;%1&#xa0;». Déplacez-la dans le [[side]].</translation>
    </message>
    <message>
        <source>%1 is an independent, a side of one. Add a [[side]] for the two.</source>
        <translation>%1 est un joueur indépendant, seul dans son camp. Ajoutez un [[side]] pour les deux.</translation>
    </message>
    <message>
        <source>An army needs either an “owner” or “neutral = true”, and not both.</source>
        <translation>Une armée doit avoir soit «&#xa0;owner&#xa0;», soit «&#xa0;neutral = true&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>The army %1 has no “units”. Give it at least one.</source>
        <translation>L’armée %1 n’a pas de «&#xa0;units&#xa0;». Donnez-lui au moins une unité.</translation>
    </message>
    <message>
        <source>“%1” is neither a bundled rule set nor a file beside the scenario. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un jeu de règles fourni ni un fichier placé à côté du scénario. %2</translation>
    </message>
    <message>
        <source>There is no scenario file “%1”. Check the path, or name a bundled campaign: %2.</source>
        <translation>Il n’y a pas de fichier de scénario «&#xa0;%1&#xa0;». Vérifiez le chemin, ou indiquez une campagne fournie&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A road or river leaves the map at %1.</source>
        <translation>Une route ou une rivière sort de la carte en %1.</translation>
    </message>
    <message>
        <source>The terrain is empty. Write a row of letters for each row of hexes.</source>
        <translation>Le terrain est vide. Écrivez une ligne de lettres par rangée d’hex.</translation>
    </message>
    <message>
        <source>A map may have at most %1 columns and %1 rows.</source>
        <translation>Une carte peut avoir au plus %1 colonnes et %1 rangées.</translation>
    </message>
    <message>
        <source>Row %1 of the terrain has %2 hexes, and the first has %3. Fill it out, with - for no hex.</source>
        <translation>La rangée %1 du terrain a %2 hex, alors que la première en a %3. Complétez-la, avec - pour l’absence d’hex.</translation>
    </message>
    <message>
        <source>Unknown terrain letter “%1” in row %2, column %3. The letters are: %4, and - for no hex.</source>
        <translation>Lettre de terrain «&#xa0;%1&#xa0;» inconnue, rangée %2, colonne %3. Les lettres sont&#xa0;: %4, et - pour l’absence d’hex.</translation>
    </message>
    <message>
        <source>Hex %1 does not touch %2. List every hex on the way.</source>
        <translation>L’hex %1 ne touche pas %2. Indiquez tous les hex du trajet.</translation>
    </message>
    <message>
        <source>Write two or more hexes joined by hyphens, as in &quot;0203-0303&quot;.</source>
        <translation>Écrivez au moins deux hex reliés par des tirets, comme &quot;0203-0303&quot;.</translation>
    </message>
    <message>
        <source>Write each hexside as the two hexes that share it, as in &quot;0203/0303 0203/0304&quot;.</source>
        <translation>Désignez chaque côté d’hex par les deux hex qu’il sépare, comme &quot;0203/0303 0203/0304&quot;.</translation>
    </message>
    <message>
        <source>The map has no hexes.</source>
        <translation>La carte n’a aucun hex.</translation>
    </message>
    <message>
        <source>A map may have at most %1 regions.</source>
        <translation>Une carte peut avoir au plus %1 régions.</translation>
    </message>
    <message>
        <source>That hex has a label already. Join the two texts.</source>
        <translation>Cet hex a déjà une étiquette. Réunissez les deux textes.</translation>
    </message>
    <message>
        <source>There is no picture “%1” beside the scenario.</source>
        <translation>Il n’y a pas d’image «&#xa0;%1&#xa0;» à côté du scénario.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a PNG or JPEG picture.</source>
        <translation>Impossible de lire %1 comme image PNG ou JPEG.</translation>
    </message>
    <message>
        <source>%1 (is it “%2”?)</source>
        <translation>%1 (est-ce «&#xa0;%2&#xa0;»&#xa0;?)</translation>
    </message>
    <message>
        <source>%1 has two columns headed “%2”. Remove or rename one.</source>
        <translation>%1 a deux colonnes intitulées «&#xa0;%2&#xa0;». Supprimez-en ou renommez-en une.</translation>
    </message>
    <message>
        <source>%1 needs a header row with the columns %2. Missing: %3.</source>
        <translation>%1 doit avoir une ligne d’en-tête avec les colonnes %2. Il manque&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Columns ignored: %1.</source>
        <translation>Colonnes ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 rows.</source>
        <translation>%1 dépasse la limite de %2 lignes.</translation>
    </message>
    <message>
        <source>A quotation mark is never closed.</source>
        <translation>Un guillemet n’est jamais refermé.</translation>
    </message>
    <message>
        <source>The row has more cells than the header. Put quotes round a value that holds “%1”.</source>
        <translation>La ligne a plus de cellules que l’en-tête. Mettez entre guillemets toute valeur qui contient «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no rows below its header.</source>
        <translation>%1 n’a aucune ligne sous son en-tête.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3, not “%4”.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre entier de %2 à %3, et non «&#xa0;%4&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot be %2. The nearest that is allowed is %3.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas valoir %2. La valeur permise la plus proche est %3.</translation>
    </message>
    <message>
        <source>It gives no size for the map.</source>
        <translation>Le fichier ne donne pas la taille de la carte.</translation>
    </message>
    <message>
        <source>A map may use at most %1 kinds of tile.</source>
        <translation>Une carte peut utiliser au plus %1 sortes de tuiles.</translation>
    </message>
    <message>
        <source>A map may have at most %1 tiles in all its layers.</source>
        <translation>Une carte peut avoir au plus %1 tuiles, tous calques confondus.</translation>
    </message>
    <message>
        <source>A map may have at most %1 labels and features.</source>
        <translation>Une carte peut avoir au plus %1 étiquettes et éléments.</translation>
    </message>
    <message>
        <source>%1 is a picture. To play on it, choose File › New campaign in the window.</source>
        <translation>%1 est une image. Pour jouer dessus, choisissez Fichier › Nouvelle campagne dans la fenêtre.</translation>
    </message>
    <message>
        <source>%1 holds no hexes. Text Mapper, Worldographer and Tiled maps can be imported.</source>
        <translation>%1 ne contient aucun hex. Les cartes Text Mapper, Worldographer et Tiled peuvent être importées.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>“%1”: other files are never fetched</source>
        <translation>«&#xa0;%1&#xa0;»&#xa0;: les autres fichiers ne sont jamais chargés</translation>
    </message>
    <message>
        <source>line %1, which is no hex, path or style: %2</source>
        <translation>la ligne %1, qui n’est ni un hex, ni un tracé, ni un style&#xa0;: %2</translation>
    </message>
    <message>
        <source>labels of paths</source>
        <translation>les étiquettes des tracés</translation>
    </message>
    <message>
        <source>lines for other levels</source>
        <translation>les lignes des autres niveaux</translation>
    </message>
    <message>
        <source>“%1” is not a tile id.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un identifiant de tuile.</translation>
    </message>
    <message>
        <source>The layer “%1” holds %2 tiles where its size calls for %3.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» contient %2 tuiles, alors que sa taille en demande %3.</translation>
    </message>
    <message>
        <source>It is not a hexagonal Tiled map. In Tiled, the map&apos;s orientation must be Hexagonal.</source>
        <translation>Ce n’est pas une carte Tiled hexagonale. Dans Tiled, l’orientation de la carte doit être Hexagonale.</translation>
    </message>
    <message>
        <source>A map may have at most %1 tilesets.</source>
        <translation>Une carte peut avoir au plus %1 jeux de tuiles.</translation>
    </message>
    <message>
        <source>the tileset “%1”, which cannot be read, so its tiles go by their ids</source>
        <translation>le jeu de tuiles «&#xa0;%1&#xa0;», illisible, dont les tuiles sont donc désignées par leur identifiant</translation>
    </message>
    <message>
        <source>the hidden or image layer “%1”</source>
        <translation>le calque masqué ou d’image «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A map may have at most %1 cells in all its layers.</source>
        <translation>Une carte peut avoir au plus %1 cellules, tous calques confondus.</translation>
    </message>
    <message>
        <source>objects without a name</source>
        <translation>les objets sans nom</translation>
    </message>
    <message>
        <source>The layers are nested too deeply.</source>
        <translation>Les calques sont trop profondément imbriqués.</translation>
    </message>
    <message>
        <source>A map declares no entities.</source>
        <translation>Une carte ne doit pas déclarer d’entités.</translation>
    </message>
    <message>
        <source>The rule set has no “%1”.</source>
        <translation>Le jeu de règles ne contient pas «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is no value for %2. Put text in quotes, and a list in brackets.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur pour %2. Mettez un texte entre guillemets, et une liste entre crochets.</translation>
    </message>
    <message>
        <source>Its compressed data is damaged or cut short. Save the map again.</source>
        <translation>Ses données compressées sont endommagées ou tronquées. Enregistrez de nouveau la carte.</translation>
    </message>
    <message>
        <source>Its compressed data unpacks to more than the limit of %1 bytes.</source>
        <translation>Une fois décompressées, ses données dépassent la limite de %1 octets.</translation>
    </message>
    <message>
        <source>A map has no DOCTYPE.</source>
        <translation>Une carte ne doit pas avoir de DOCTYPE.</translation>
    </message>
    <message>
        <source>It is not a map of hexes.</source>
        <translation>Ce n’est pas une carte à hexagones.</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>les notes</translation>
    </message>
    <message>
        <source>terrain off the map</source>
        <translation>le terrain hors carte</translation>
    </message>
    <message>
        <source>The hex at (%1, %2) has a terrain that the file does not list.</source>
        <translation>L’hex en (%1, %2) a un terrain que le fichier ne répertorie pas.</translation>
    </message>
    <message>
        <source>shapes for the GM only</source>
        <translation>les formes réservées à l’arbitre</translation>
    </message>
    <message>
        <source>shapes that are not lines</source>
        <translation>les formes qui ne sont pas des lignes</translation>
    </message>
    <message>
        <source>Hexes cannot be numbered from “%1”. Write the top left hex as in 0101, 0000, 01.01, 1.1 or A1, with no part above %2.</source>
        <translation>Impossible de numéroter les hex à partir de «&#xa0;%1&#xa0;». Écrivez l’hex en haut à gauche sous la forme 0101, 0000, 01.01, 1.1 ou A1, sans partie supérieure à %2.</translation>
    </message>
    <message>
        <source>“%1” is not a hex number. Write the row and then the column, as in %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un numéro d’hex. Écrivez la rangée puis la colonne, comme %2.</translation>
    </message>
    <message>
        <source>“%1” is not a hex number. Write the column and then the row, as in %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un numéro d’hex. Écrivez la colonne puis la rangée, comme %2.</translation>
    </message>
    <message>
        <source>Hex %1 is off the map, which runs from %2 to %3.</source>
        <translation>L’hex %1 est hors de la carte, qui va de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 must have from 1 to %2 men.</source>
        <translation>%1 doit compter de 1 à %2 hommes.</translation>
    </message>
    <message>
        <source>The history names a hex that is off the map.</source>
        <translation>L’historique cite un hex hors de la carte.</translation>
    </message>
    <message>
        <source>The map has an impossible size.</source>
        <translation>La carte a une taille impossible.</translation>
    </message>
    <message>
        <source>rule set</source>
        <translation>jeu de règles</translation>
    </message>
    <message>
        <source>The campaign holds the unknown value “%1”.</source>
        <translation>La campagne contient la valeur inconnue «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The table “%1” names a hex that is off the map.</source>
        <translation>La table «&#xa0;%1&#xa0;» cite un hex hors de la carte.</translation>
    </message>
    <message>
        <source>%1 has no men.</source>
        <translation>%1 n’a aucun homme.</translation>
    </message>
    <message>
        <source>%1 has two units called %2.</source>
        <translation>%1 a deux unités nommées %2.</translation>
    </message>
    <message>
        <source>%1 stands in an impassable hex.</source>
        <translation>%1 se trouve dans un hex infranchissable.</translation>
    </message>
    <message>
        <source>%1 has neither an owner nor a home.</source>
        <translation>%1 n’a ni propriétaire ni foyer.</translation>
    </message>
    <message>
        <source>%1 does not belong in battle %2.</source>
        <translation>%1 n’a pas sa place dans la bataille %2.</translation>
    </message>
    <message>
        <source>Enemies share hex %1 without a battle.</source>
        <translation>Des ennemis partagent l’hex %1 sans bataille.</translation>
    </message>
    <message>
        <source>Battle %1 lacks a side or a setup.</source>
        <translation>Il manque un camp ou une mise en place à la bataille %1.</translation>
    </message>
    <message>
        <source>The commander of %1 is not with his army.</source>
        <translation>Le commandant du joueur %1 n’est pas avec son armée.</translation>
    </message>
    <message>
        <source>%1 has two armies called %2.</source>
        <translation>%1 a deux armées nommées %2.</translation>
    </message>
    <message>
        <source>There is no player “%1”.</source>
        <translation>Il n’y a pas de joueur «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no side “%1”.</source>
        <translation>Il n’y a pas de camp «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no settlement “%1”.</source>
        <translation>Il n’y a pas de localité «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no army “%1”.</source>
        <translation>Il n’y a pas d’armée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Battle %1 is closed: its result is in. The log tells how it ended.</source>
        <translation>La bataille %1 est close&#xa0;: son résultat est saisi. Le journal en donne l’issue.</translation>
    </message>
    <message>
        <source>There is no battle %1, and no other is open.</source>
        <translation>Il n’y a pas de bataille %1, et aucune autre n’est en cours.</translation>
    </message>
    <message>
        <source>There is no battle %1. The open ones are: %2.</source>
        <translation>Il n’y a pas de bataille %1. Batailles en cours&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A record that this needs is no longer in the table “%1”.</source>
        <translation>Un enregistrement nécessaire ne figure plus dans la table «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has no army in battle %2.</source>
        <translation>%1 n’a pas d’armée dans la bataille %2.</translation>
    </message>
    <message>
        <source>%1 is not of the same side. Name an ally.</source>
        <translation>%1 n’est pas du même camp. Désignez un allié.</translation>
    </message>
    <message>
        <source>The commander of %1 does not have battle %2 in range. Name an ally who is nearer.</source>
        <translation>La bataille %2 est hors de portée du commandant du joueur %1. Désignez un allié plus proche.</translation>
    </message>
    <message>
        <source>That comes to %1 AP, and %2 can raise %3. Ask for fewer or cheaper troops.</source>
        <translation>Cela fait %1&#xa0;PA, et %2 peut en lever %3. Demandez moins de troupes, ou de moins chères.</translation>
    </message>
    <message>
        <source>is there already</source>
        <translation>y est déjà</translation>
    </message>
    <message>
        <source>arrives this turn</source>
        <translation>arrive ce tour-ci</translation>
    </message>
    <message>
        <source>Hex %1 has forage for %2 AP, and %3 AP would be there: men may starve. (S1)</source>
        <translation>L’hex %1 a du fourrage pour %2&#xa0;PA, et il y aurait là %3&#xa0;PA&#xa0;: des hommes risquent de mourir de faim. (S1)</translation>
    </message>
    <message>
        <source>%1 feeds %2 AP, and %3 AP would be in or next to it: men may starve. (S2)</source>
        <translation>%1 nourrit %2&#xa0;PA, et il y aurait %3&#xa0;PA sur place ou à côté&#xa0;: des hommes risquent de mourir de faim. (S2)</translation>
    </message>
    <message>
        <source>If %1 orders the diplomat too, that order has priority this turn. (D1)</source>
        <translation>Si le joueur %1 donne aussi un ordre au diplomate, le sien a priorité ce tour-ci. (D1)</translation>
    </message>
    <message>
        <source>%1 will not hear your side before turn %2. (D2)</source>
        <translation>%1 n’écoutera pas votre camp avant le tour %2. (D2)</translation>
    </message>
    <message>
        <source>From next turn: %1</source>
        <translation>À partir du prochain tour&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” names two different hexes. Keep one of them.</source>
        <translation>«&#xa0;%1&#xa0;» désigne deux hex différents. N’en gardez qu’un.</translation>
    </message>
    <message>
        <source>A march may have at most %1 waypoints.</source>
        <translation>Une marche peut avoir au plus %1 points de passage.</translation>
    </message>
    <message>
        <source>Several armies have a unit %1. Add “into” and the army&apos;s name.</source>
        <translation>Plusieurs armées ont une unité %1. Ajoutez «&#xa0;dans&#xa0;» et le nom de l’armée.</translation>
    </message>
    <message>
        <source>There is no unit “%1” to fill up.</source>
        <translation>Il n’y a pas d’unité «&#xa0;%1&#xa0;» à compléter.</translation>
    </message>
    <message>
        <source>“%1” has a meaning of its own in orders. Choose another name.</source>
        <translation>«&#xa0;%1&#xa0;» a un sens particulier dans les ordres. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 will not be in %2 this turn. March it there, or let the recruits form a new army.</source>
        <translation>%1 ne sera pas dans la localité %2 ce tour-ci. Envoyez-y cette armée, ou laissez les recrues en former une nouvelle.</translation>
    </message>
    <message>
        <source>That army is not formed yet. It will have the deputy of the army that it leaves: delegate that one.</source>
        <translation>Cette armée n’est pas encore formée. Elle aura le délégué de l’armée qu’elle quitte&#xa0;: déléguez celle-là.</translation>
    </message>
    <message>
        <source>“%1” is dropped: your other orders leave it nothing to act on.</source>
        <translation>L’ordre «&#xa0;%1&#xa0;» est abandonné&#xa0;: vos autres ordres le laissent sans objet.</translation>
    </message>
    <message>
        <source>%1 is not of your side. Name an ally.</source>
        <translation>%1 n’est pas de votre camp. Désignez un allié.</translation>
    </message>
    <message>
        <source>%1 is not yours to order.</source>
        <translation>%1 n’est pas sous vos ordres.</translation>
    </message>
    <message>
        <source>%1 belongs to %2. An ally may order it only while its owner is fighting a battle.</source>
        <translation>%1 appartient au joueur %2. Un allié ne peut lui donner d’ordres que si son propriétaire livre bataille.</translation>
    </message>
    <message>
        <source>%1 is in the care of %2. Ask %3 to delegate it to you.</source>
        <translation>%1 est sous la garde du joueur %2. Demandez au joueur %3 de vous en déléguer le commandement.</translation>
    </message>
    <message>
        <source>A player without allies has nobody to delegate to.</source>
        <translation>Un joueur sans allié n’a personne à qui déléguer.</translation>
    </message>
    <message>
        <source>%1 is fighting too. Name another ally.</source>
        <translation>%1 livre aussi bataille. Désignez un autre allié.</translation>
    </message>
    <message>
        <source>The commander of %1 does not have that army in range. Name an ally who is nearer.</source>
        <translation>Cette armée est hors de portée du commandant du joueur %1. Désignez un allié plus proche.</translation>
    </message>
    <message>
        <source>That army will have joined another by then. Give the order to the army that it joins.</source>
        <translation>D’ici là, cette armée en aura rejoint une autre. Donnez l’ordre à l’armée qu’elle rejoint.</translation>
    </message>
    <message>
        <source>%1 is in battle %2, and takes no orders until the result is in.</source>
        <translation>%1 participe à la bataille %2, et ne reçoit aucun ordre avant le résultat.</translation>
    </message>
    <message>
        <source>You have no commander on the map.</source>
        <translation>Vous n’avez pas de commandant sur la carte.</translation>
    </message>
    <message>
        <source>%1 is out of command range: it is %2 hexes from your commander, who reaches %3. Move the commander nearer first.</source>
        <translation>%1 est hors de portée de commandement&#xa0;: à %2 hex de votre commandant, dont la portée est de %3. Rapprochez d’abord le commandant.</translation>
    </message>
    <message>
        <source>Your commander is in battle with %1 until the result is in.</source>
        <translation>Votre commandant est au combat avec %1 jusqu’au résultat.</translation>
    </message>
    <message>
        <source>A commander can join only an army of his own.</source>
        <translation>Un commandant ne peut rejoindre qu’une de ses propres armées.</translation>
    </message>
    <message>
        <source>That diplomat is not yours to order.</source>
        <translation>Ce diplomate n’est pas sous vos ordres.</translation>
    </message>
    <message>
        <source>Your diplomat has left the map, and returns when your side has a settlement or an army.</source>
        <translation>Votre diplomate a quitté la carte&#xa0;; il reviendra quand votre camp aura une localité ou une armée.</translation>
    </message>
    <message>
        <source>Name the neutral that the envoy is to visit.</source>
        <translation>Indiquez le neutre auquel l’émissaire doit rendre visite.</translation>
    </message>
    <message>
        <source>%1 has had its levy this winter. It can recruit again next year.</source>
        <translation>%1 a déjà fait sa levée cet hiver, et pourra de nouveau recruter l’an prochain.</translation>
    </message>
    <message>
        <source>Troops are raised only in winter. Send this order then.</source>
        <translation>Les troupes ne se lèvent qu’en hiver. Envoyez cet ordre à ce moment-là.</translation>
    </message>
    <message>
        <source>Recruits can join only an army of %1.</source>
        <translation>Les recrues ne peuvent rejoindre qu’une armée du joueur %1.</translation>
    </message>
    <message>
        <source>%1 is a neutral, and takes no new units. Let the recruits form an army.</source>
        <translation>%1 est une armée neutre, qui n’accepte pas de nouvelles unités. Laissez les recrues former une armée.</translation>
    </message>
    <message>
        <source>There is no open battle %1.</source>
        <translation>Il n’y a pas de bataille %1 en cours.</translation>
    </message>
    <message>
        <source>Only a player with several battles may name a stand-in. If you cannot come, ask the GM.</source>
        <translation>Seul un joueur qui a plusieurs batailles peut désigner un remplaçant. Si vous ne pouvez pas venir, voyez avec l’arbitre.</translation>
    </message>
    <message>
        <source>Nothing can stop in hex %1, which is impassable. Choose a hex beside it.</source>
        <translation>Rien ne peut s’arrêter dans l’hex %1, qui est infranchissable. Choisissez un hex voisin.</translation>
    </message>
    <message>
        <source>Say where it is to go.</source>
        <translation>Indiquez la destination.</translation>
    </message>
    <message>
        <source>There is no way to %1 from there. Choose a hex on the same shore.</source>
        <translation>Aucun chemin ne mène de là jusqu’en %1. Choisissez un hex sur la même rive.</translation>
    </message>
    <message>
        <source>%1 is fighting a battle, and may only delegate or name a stand-in until the result is in.</source>
        <translation>%1 livre bataille et, jusqu’au résultat, ne peut que déléguer ou désigner un remplaçant.</translation>
    </message>
    <message>
        <source>You have no piece called “%1”. %2</source>
        <translation>Vous n’avez aucun pion nommé «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>This names a piece but gives it no order. Add one, such as “hold”.</source>
        <translation>Cette ligne nomme un pion sans lui donner d’ordre. Ajoutez-en un, par exemple «&#xa0;tenir&#xa0;».</translation>
    </message>
    <message>
        <source>Write the piece first and then its order, as in “Army name: move 0507”.</source>
        <translation>Écrivez d’abord le pion puis son ordre, comme «&#xa0;Nom de l’armée : aller à 0507&#xa0;».</translation>
    </message>
    <message>
        <source>A later line takes its place.</source>
        <translation>Une ligne ultérieure la remplace.</translation>
    </message>
    <message>
        <source>A text of orders may have at most %1 lines.</source>
        <translation>Un texte d’ordres peut avoir au plus %1 lignes.</translation>
    </message>
    <message>
        <source>A line may have at most %1 characters.</source>
        <translation>Une ligne peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>It is a comment, or holds no words.</source>
        <translation>C’est un commentaire, ou elle ne contient aucun mot.</translation>
    </message>
    <message>
        <source>This text is for turn %1, and it is turn %2. Check the orders, and correct the turn line.</source>
        <translation>Ce texte vaut pour le tour %1, or nous sommes au tour %2. Vérifiez les ordres, et corrigez la ligne du tour.</translation>
    </message>
    <message>
        <source>It is quoted from turn %1.</source>
        <translation>C’est une citation du tour %1.</translation>
    </message>
    <message>
        <source>The line is kept, and will be read then.</source>
        <translation>La ligne est conservée, et sera lue à ce moment-là.</translation>
    </message>
    <message>
        <source>It names no piece and no order.</source>
        <translation>Elle ne nomme ni pion ni ordre.</translation>
    </message>
    <message>
        <source>It is quoted, and another line orders the same piece.</source>
        <translation>C’est une citation, et une autre ligne donne un ordre au même pion.</translation>
    </message>
    <message>
        <source>Line %1 understood as: %2</source>
        <translation>Ligne %1 comprise ainsi&#xa0;: %2</translation>
    </message>
    <message>
        <source>Line %1 refused: “%2”. %3</source>
        <translation>Ligne %1 refusée&#xa0;: «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>Line %1 ignored: “%2”. %3</source>
        <translation>Ligne %1 ignorée&#xa0;: «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Attention&#xa0;: %1</translation>
    </message>
    <message>
        <source>The text is empty.</source>
        <translation>Le texte est vide.</translation>
    </message>
    <message>
        <source>That army will no longer exist by then.</source>
        <translation>D’ici là, cette armée n’existera plus.</translation>
    </message>
    <message>
        <source>%1 is in a battle, and cannot reorganise until the result is in.</source>
        <translation>%1 est au combat, et ne peut pas se réorganiser avant le résultat.</translation>
    </message>
    <message>
        <source>%1 is a neutral, which never splits or merges. March it beside your army.</source>
        <translation>%1 est une armée neutre, qui ne peut ni se scinder ni fusionner. Faites-la marcher aux côtés de la vôtre.</translation>
    </message>
    <message>
        <source>There is already an army called %1. Choose another name, or use “give”.</source>
        <translation>Une armée s’appelle déjà %1. Choisissez un autre nom, ou utilisez «&#xa0;donner&#xa0;».</translation>
    </message>
    <message>
        <source>%1 cannot hand men to itself. Name another army.</source>
        <translation>%1 ne peut pas se céder des hommes. Indiquez une autre armée.</translation>
    </message>
    <message>
        <source>%1 belongs to another player. Only the GM can hand men to an ally.</source>
        <translation>%1 appartient à un autre joueur. Seul l’arbitre peut céder des hommes à un allié.</translation>
    </message>
    <message>
        <source>%1 and %2 are not in one hex. March them together first.</source>
        <translation>%1 et %2 ne sont pas dans le même hex. Réunissez-les d’abord.</translation>
    </message>
    <message>
        <source>%1 will have no unit %2 by then.</source>
        <translation>D’ici là, %1 n’aura pas d’unité %2.</translation>
    </message>
    <message>
        <source>%1 holds no such prisoners.</source>
        <translation>%1 ne détient pas de tels prisonniers.</translation>
    </message>
    <message>
        <source>Name the units that are to go.</source>
        <translation>Indiquez les unités qui doivent partir.</translation>
    </message>
    <message>
        <source>The table “%1” has no rows.</source>
        <translation>La table «&#xa0;%1&#xa0;» n’a aucune ligne.</translation>
    </message>
    <message>
        <source>The first row leaves a gap: it must cover a 1.</source>
        <translation>La première ligne laisse un trou&#xa0;: elle doit couvrir le 1.</translation>
    </message>
    <message>
        <source>The last row leaves a gap: it must cover a %1.</source>
        <translation>La dernière ligne laisse un trou&#xa0;: elle doit couvrir le %1.</translation>
    </message>
    <message>
        <source>This table has no result “%1”. %2</source>
        <translation>Cette table n’a pas de résultat «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>“%1” must have from 1 to %2 entries.</source>
        <translation>«&#xa0;%1&#xa0;» doit avoir de 1 à %2 entrées.</translation>
    </message>
    <message>
        <source>The id “%1” may hold only a–z, digits and hyphens.</source>
        <translation>L’identifiant «&#xa0;%1&#xa0;» ne peut contenir que a–z, des chiffres et des tirets.</translation>
    </message>
    <message>
        <source>A terrain&apos;s letter is one character, and not - or a space.</source>
        <translation>La lettre d’un terrain est un seul caractère, autre que - ou une espace.</translation>
    </message>
    <message>
        <source>The letter “%1” already stands for %2.</source>
        <translation>La lettre «&#xa0;%1&#xa0;» désigne déjà %2.</translation>
    </message>
    <message>
        <source>There is no troop type “%1”.</source>
        <translation>Il n’y a pas de type de troupe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 exists already, and is never overwritten. Choose another name.</source>
        <translation>%1 existe déjà, et n’est jamais écrasé. Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 cannot be made. Check that its folder exists and can be written.</source>
        <translation>Impossible de créer %1. Vérifiez que son dossier existe et qu’il est accessible en écriture.</translation>
    </message>
    <message>
        <source>%1-journal is left from an earlier campaign. Move it away, or choose another name.</source>
        <translation>%1-journal provient d’une campagne antérieure. Déplacez-le, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>%1 cannot be made: %2.</source>
        <translation>Impossible de créer %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is damaged. %2</source>
        <translation>Le fichier %1 est endommagé. %2</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>The table “%1” names a missing record of “%2”.</source>
        <translation>La table «&#xa0;%1&#xa0;» cite un enregistrement absent de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>SQLite would not set %1 for %2. Close other programs that have it open.</source>
        <translation>SQLite a refusé de régler %1 pour %2. Fermez les autres programmes qui l’ont ouvert.</translation>
    </message>
    <message>
        <source>%1 is in use by another program. Try again when that has finished.</source>
        <translation>Un autre programme utilise %1. Réessayez quand il aura terminé.</translation>
    </message>
    <message>
        <source>%1 cannot be written. Check that it and its folder are not read-only.</source>
        <translation>Impossible d’écrire %1. Vérifiez que ni ce fichier ni son dossier ne sont en lecture seule.</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). Nothing was changed; go back to a copy of it.</source>
        <translation>Le fichier %1 est endommagé (%2). Rien n’a été modifié&#xa0;; revenez à une copie.</translation>
    </message>
    <message>
        <source>There is no campaign file %1. Check the path, or start a new campaign.</source>
        <translation>Il n’y a pas de fichier de campagne %1. Vérifiez le chemin, ou commencez une nouvelle campagne.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a file. Check the path and its permissions.</source>
        <translation>Impossible de lire %1 comme fichier. Vérifiez le chemin et ses droits d’accès.</translation>
    </message>
    <message>
        <source>%1 is not a campaign of The Big Game. If it is a scenario, start a new campaign from it.</source>
        <translation>%1 n’est pas une campagne de The Big Game. Si c’est un scénario, servez-vous-en pour commencer une nouvelle campagne.</translation>
    </message>
    <message>
        <source>%1 is not a campaign of The Big Game. Check that this is the right file.</source>
        <translation>%1 n’est pas une campagne de The Big Game. Vérifiez qu’il s’agit du bon fichier.</translation>
    </message>
    <message>
        <source>%1 is of format version %2, from a newer release; this one reads up to %3. Update The Big Game to open it.</source>
        <translation>%1 est au format %2, d’une version plus récente&#xa0;; celle-ci lit jusqu’au format %3. Mettez The Big Game à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>%1 is damaged: it has no format version.</source>
        <translation>Le fichier %1 est endommagé&#xa0;: il n’a pas de version de format.</translation>
    </message>
    <message>
        <source>A hex lies outside the map.</source>
        <translation>Un hex se trouve hors de la carte.</translation>
    </message>
    <message>
        <source>The history names the unknown table “%1”.</source>
        <translation>L’historique cite la table inconnue «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A player fights with the largest force first, so battle %1 comes after battle %2. Enter that result first, name a stand-in, or override this with a reason.</source>
        <translation>Un joueur combat d’abord avec sa plus grande force&#xa0;: la bataille %1 vient donc après la bataille %2. Saisissez d’abord ce résultat, désignez un remplaçant, ou passez outre en donnant un motif.</translation>
    </message>
    <message>
        <source>The commander of %1 was not at battle %2, so he cannot have fallen there.</source>
        <translation>Le commandant du joueur %1 n’était pas à la bataille %2&#xa0;: il n’a pas pu y tomber.</translation>
    </message>
    <message>
        <source>%1 has nowhere to withdraw to, and must fight.</source>
        <translation>%1 n’a nulle part où se replier, et doit combattre.</translation>
    </message>
    <message>
        <source>Nothing can stand in hex %1, which is impassable.</source>
        <translation>Rien ne peut se tenir dans l’hex %1, qui est infranchissable.</translation>
    </message>
    <message>
        <source>%1 is not a neutral, so it needs an owner.</source>
        <translation>%1 n’est pas une armée neutre&#xa0;: il lui faut un propriétaire.</translation>
    </message>
    <message>
        <source>Give a reason for the log, in at most %1 characters.</source>
        <translation>Donnez un motif pour le journal, en %1 caractères au plus.</translation>
    </message>
    <message>
        <source>A new army needs at least one unit with men in it.</source>
        <translation>Une nouvelle armée doit avoir au moins une unité pourvue d’hommes.</translation>
    </message>
    <message>
        <source>A command value is from 0 to %1.</source>
        <translation>Une valeur de commandement va de 0 à %1.</translation>
    </message>
    <message>
        <source>A truce needs two different sides.</source>
        <translation>Une trêve se conclut entre deux camps différents.</translation>
    </message>
    <message>
        <source>Those sides have a truce already.</source>
        <translation>Ces camps ont déjà une trêve.</translation>
    </message>
    <message>
        <source>Those sides have no truce.</source>
        <translation>Ces camps n’ont pas de trêve.</translation>
    </message>
    <message>
        <source>A sighting&apos;s strength is from 1 to %1 AP.</source>
        <translation>L’effectif d’une observation va de 1 à %1&#xa0;PA.</translation>
    </message>
    <message>
        <source>Hex %1 is in use by a piece, a march or a sighting, so it must stay passable.</source>
        <translation>L’hex %1 sert à un pion, une marche ou une observation&#xa0;: il doit rester praticable.</translation>
    </message>
    <message>
        <source>The map must keep at least one hex.</source>
        <translation>La carte doit garder au moins un hex.</translation>
    </message>
    <message>
        <source>Hex %1 is in use by a piece, a march or a sighting, so it must stay on the map.</source>
        <translation>L’hex %1 sert à un pion, une marche ou une observation&#xa0;: il doit rester sur la carte.</translation>
    </message>
    <message>
        <source>%1 cannot retreat to %2. It needs a passable neighbour free of enemies: %3.</source>
        <translation>%1 ne peut pas battre en retraite en %2. Il lui faut un hex voisin praticable et sans ennemi&#xa0;: %3.</translation>
    </message>
    <message>
        <source>there is none</source>
        <translation>il n’y en a pas</translation>
    </message>
    <message>
        <source>The name “%1” is used already. Choose another.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà pris. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>%1 still has armies, settlements, prisoners or duties. Remove or hand over those first.</source>
        <translation>%1 a encore des armées, des localités, des prisonniers ou des obligations. Supprimez-les ou cédez-les d’abord.</translation>
    </message>
    <message>
        <source>A diplomacy bonus is from −%1 to %1.</source>
        <translation>Un bonus de diplomatie va de −%1 à %1.</translation>
    </message>
    <message>
        <source>map editor</source>
        <translation>éditeur de carte</translation>
    </message>
    <message>
        <source>A battle cannot be moved. Move its armies.</source>
        <translation>Une bataille ne se déplace pas. Déplacez ses armées.</translation>
    </message>
    <message>
        <source>A beast takes at most 100 hits.</source>
        <translation>Une bête encaisse au plus 100 touches.</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Muskets</source>
        <translation>Mousquets</translation>
    </message>
    <message>
        <source>Cavalry</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Other foot</source>
        <translation>Autre infanterie</translation>
    </message>
    <message>
        <source>%1 cowers, and takes no part in the battle.</source>
        <translation>%1 se terre, et ne prend aucune part à la bataille.</translation>
    </message>
    <message>
        <source>%1 stands, and may shoot.</source>
        <translation>%1 tient bon, et peut tirer.</translation>
    </message>
    <message>
        <source>%1 runs a full move in two halves: one to the right, one to the left or rear.</source>
        <translation>%1 fuit d’un mouvement complet, en deux moitiés&#xa0;: l’une vers la droite, l’autre vers la gauche ou l’arrière.</translation>
    </message>
    <message>
        <source>Shoot</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tirs</translation>
    </message>
    <message>
        <source>Muskets hit a beast only at close range.</source>
        <translation>Les mousquets ne touchent une bête qu’à courte portée.</translation>
    </message>
    <message>
        <source>With a beast coming at it, it does not shoot.</source>
        <translation>Face à la bête qui fond sur elle, l’unité ne tire pas.</translation>
    </message>
    <message>
        <source>Shot at %1</source>
        <translation>Tir sur %1</translation>
    </message>
    <message>
        <source>%1 is dead.</source>
        <translation>%1 meurt.</translation>
    </message>
    <message>
        <source>Beast</source>
        <translation>Bête</translation>
    </message>
    <message>
        <source>The horses will not come within %1.</source>
        <translation>Les chevaux refusent d’approcher à moins de %1.</translation>
    </message>
    <message>
        <source>They gallop past, and %1 turns after them.</source>
        <translation>Ils passent au galop, et %1 se lance à leur poursuite.</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>L’autre</translation>
    </message>
    <message>
        <source>%1 acts as a whole unit.</source>
        <translation>%1 agit comme une unité entière.</translation>
    </message>
    <message>
        <source>A unit among rocks cannot be overrun.</source>
        <translation>Une unité dans les rochers ne peut pas être piétinée.</translation>
    </message>
    <message>
        <source>%1 routs off the table.</source>
        <translation>%1 quitte la table en déroute.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Beasts on each side</source>
        <translation>Bêtes de chaque côté</translation>
    </message>
    <message>
        <source>Baseline, in inches</source>
        <translation>Ligne de fond, en pouces</translation>
    </message>
    <message>
        <source>The beasts need at least one unit to go for.</source>
        <translation>Il faut aux bêtes au moins une unité à attaquer.</translation>
    </message>
    <message>
        <source>Among rocks</source>
        <translation>Dans les rochers</translation>
    </message>
    <message>
        <source>%1 charges</source>
        <translation>%1 charge</translation>
    </message>
    <message>
        <source>%1 is cowering, and cannot have left the rocks.</source>
        <translation>%1 se terre, et n’a pas pu quitter les rochers.</translation>
    </message>
    <message>
        <source>Run without shooting</source>
        <translation>Fuir sans tirer</translation>
    </message>
    <message>
        <source>%1 is gone.</source>
        <translation>%1 s’en va.</translation>
    </message>
    <message>
        <source>Beasts killed: %1 of %2. Routed by them: %3.</source>
        <translation>Bêtes tuées&#xa0;: %1 sur %2. Mis en déroute par elles&#xa0;: %3.</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>personne</translation>
    </message>
    <message>
        <source>Say how many beasts there are, and what units each side has.</source>
        <translation>Indiquez le nombre de bêtes, et les unités de chaque camp.</translation>
    </message>
    <message>
        <source>%1 may shoot before it runs.</source>
        <translation>%1 peut tirer avant de fuir.</translation>
    </message>
    <message>
        <source>It follows the cavalry that drew it off.</source>
        <translation>Elle suit la cavalerie qui l’a détournée.</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Qui</translation>
    </message>
    <message>
        <source>moves %1; hits: %2 by guns, %3 by muskets</source>
        <translation>avance de %1&#xa0;; touches&#xa0;: %2 de canon, %3 de mousquet</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>morte</translation>
    </message>
    <message>
        <source>routed</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>cowers among rocks, out of the battle</source>
        <translation>se terre dans les rochers, hors de la bataille</translation>
    </message>
    <message>
        <source>among rocks</source>
        <translation>dans les rochers</translation>
    </message>
    <message>
        <source>The winner must have a stand left. Check who won, and which stands were lost.</source>
        <translation>Il doit rester un socle au vainqueur. Vérifiez qui a gagné, et quels socles sont perdus.</translation>
    </message>
    <message>
        <source>A battlefield may have at most %1 pieces.</source>
        <translation>Un champ de bataille peut avoir au plus %1 décors.</translation>
    </message>
    <message>
        <source>The stored battlefield is damaged.</source>
        <translation>Le champ de bataille enregistré est endommagé.</translation>
    </message>
    <message>
        <source>Rivers and roads come from the map. A piece is good, bad or impassable.</source>
        <translation>Les rivières et les routes viennent de la carte. Un décor est good, bad ou impassable.</translation>
    </message>
    <message>
        <source>“%1” needs at least one entry in both “counts” and “kinds”.</source>
        <translation>«&#xa0;%1&#xa0;» doit avoir au moins une entrée dans «&#xa0;counts&#xa0;» et dans «&#xa0;kinds&#xa0;».</translation>
    </message>
    <message>
        <source>The filler must be bad going, or it could not make a field legal.</source>
        <translation>Le décor d’appoint doit être du terrain difficile, sans quoi il ne pourrait pas rendre un champ de bataille conforme.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Rivière</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 sort de la table.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap.</source>
        <translation>%1 et %2 se chevauchent.</translation>
    </message>
    <message>
        <source>Three quarters need a feature; so far: %1.</source>
        <translation>Il faut un décor dans trois quarts de table&#xa0;; pour l’instant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Two quarters need bad going or a river; so far: %1.</source>
        <translation>Il faut du terrain difficile ou une rivière dans deux quarts de table&#xa0;; pour l’instant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The setup of this battle is damaged, or from a newer release.</source>
        <translation>La mise en place de cette bataille est endommagée, ou vient d’une version plus récente.</translation>
    </message>
    <message>
        <source>A number of stands must be from 1 to %1.</source>
        <translation>Un nombre de socles doit aller de 1 à %1.</translation>
    </message>
    <message>
        <source>A board must be from %1 to %2 mm wide.</source>
        <translation>Une table doit faire de %1 à %2&#xa0;mm de large.</translation>
    </message>
    <message>
        <source>The battle has been set up again meanwhile. Look again first.</source>
        <translation>La mise en place de la bataille a changé entre-temps. Revoyez-la d’abord.</translation>
    </message>
    <message>
        <source>“dice” needs four numbers, one for each column of the melee table.</source>
        <translation>«&#xa0;dice&#xa0;» demande quatre nombres, un par colonne de la table de mêlée.</translation>
    </message>
    <message>
        <source>For this battle, the number of runs must be from 1 to %1.</source>
        <translation>Pour cette bataille, le nombre de simulations doit aller de 1 à %1.</translation>
    </message>
    <message>
        <source>“%1” needs a troop type and 1 to %2 stands, as in “4 spears” or “spears 250 men”.</source>
        <translation>«&#xa0;%1&#xa0;» demande un type de troupe et de 1 à %2 socles, comme «&#xa0;4 spears&#xa0;» ou «&#xa0;spears 250 men&#xa0;».</translation>
    </message>
    <message>
        <source>A force may be described in at most %1 characters.</source>
        <translation>Une force se décrit en %1 caractères au plus.</translation>
    </message>
    <message>
        <source>%1: name some troops, as in “4 spears, 2 riders”.</source>
        <translation>%1&#xa0;: indiquez des troupes, comme «&#xa0;4 spears, 2 riders&#xa0;».</translation>
    </message>
    <message>
        <source>%1: a force may have at most %2 stands.</source>
        <translation>%1&#xa0;: une force peut avoir au plus %2 socles.</translation>
    </message>
    <message>
        <source>Quick battle</source>
        <translation>Bataille rapide</translation>
    </message>
    <message>
        <source>%1, field number %2</source>
        <translation>%1, terrain n°&#xa0;%2</translation>
    </message>
    <message>
        <source>This battle has no stand “%1”.</source>
        <translation>Cette bataille n’a pas de socle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is destroyed.</source>
        <translation>Le socle %1 est détruit.</translation>
    </message>
    <message>
        <source>%1 has too many casualties to shoot.</source>
        <translation>%1 a trop de pertes pour tirer.</translation>
    </message>
    <message>
        <source>%1 may not shoot after moving.</source>
        <translation>%1 ne peut pas tirer après avoir bougé.</translation>
    </message>
    <message>
        <source>The number of tables must be from 1 to %1.</source>
        <translation>Le nombre de tables doit aller de 1 à %1.</translation>
    </message>
    <message>
        <source>Turn %1 begins, with the deck shuffled.</source>
        <translation>Le paquet est battu&#xa0;: le tour %1 commence.</translation>
    </message>
    <message>
        <source>%1: a blank.</source>
        <translation>%1&#xa0;: carte sans effet.</translation>
    </message>
    <message>
        <source>%1: its unit is gone.</source>
        <translation>%1&#xa0;: son unité n’est plus là.</translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>Name a real card</source>
        <translation>Indiquer une vraie carte</translation>
    </message>
    <message>
        <source>The next numbered card drawn</source>
        <translation>La prochaine carte numérotée tirée</translation>
    </message>
    <message>
        <source>Start the pursuit</source>
        <translation>Lancer la poursuite</translation>
    </message>
    <message>
        <source>Cavalry may cross walls</source>
        <translation>La cavalerie peut franchir les murs</translation>
    </message>
    <message>
        <source>Roll for pursuers</source>
        <translation>Jet des poursuivants</translation>
    </message>
    <message>
        <source>Reinforcements</source>
        <translation>Renforts</translation>
    </message>
    <message>
        <source>Pursuers %1</source>
        <translation>Poursuivants %1</translation>
    </message>
    <message>
        <source>Their edge</source>
        <translation>Leur bord</translation>
    </message>
    <message>
        <source>%1 come on ahead, blocking the road.</source>
        <translation>%1&#xa0;: arrivée par l’avant, en barrant la route.</translation>
    </message>
    <message>
        <source>%1 come on at the column&apos;s left.</source>
        <translation>%1&#xa0;: arrivée sur la gauche de la colonne.</translation>
    </message>
    <message>
        <source>%1 come on at the column&apos;s right.</source>
        <translation>%1&#xa0;: arrivée sur la droite de la colonne.</translation>
    </message>
    <message>
        <source>%1 come on behind the column.</source>
        <translation>%1&#xa0;: arrivée derrière la colonne.</translation>
    </message>
    <message>
        <source>Light horsemen exchanged, for %1 foot each</source>
        <translation>Cavaliers légers échangés, contre %1 fantassins chacun</translation>
    </message>
    <message>
        <source>Heavy horsemen exchanged, for %1 foot each</source>
        <translation>Cavaliers lourds échangés, contre %1 fantassins chacun</translation>
    </message>
    <message>
        <source>Archers among those foot</source>
        <translation>Archers parmi ces fantassins</translation>
    </message>
    <message>
        <source>Bring them on</source>
        <translation>Les faire entrer</translation>
    </message>
    <message>
        <source>That is too many archers: of %1 foot gained by exchange, at most %2 may be archers.</source>
        <translation>Cela fait trop d’archers&#xa0;: au plus %2, sur %1 fantassins obtenus par échange.</translation>
    </message>
    <message>
        <source>The pursuing force has too few of “%1” left for that exchange.</source>
        <translation>Il reste trop peu de «&#xa0;%1&#xa0;» aux poursuivants pour cet échange.</translation>
    </message>
    <message>
        <source>%1 (%2) act on the %3.</source>
        <translation>%1 (%2)&#xa0;: activation sur le %3.</translation>
    </message>
    <message>
        <source>These armies have too many units for a pursuit, which has up to %1 figures a side.</source>
        <translation>Ces armées ont trop d’unités pour une poursuite, qui se joue à %1 figurines par camp au plus.</translation>
    </message>
    <message>
        <source>The pursuit goes on until the column&apos;s leader leaves by the road or is slain.</source>
        <translation>La poursuite dure jusqu’à ce que le chef de la colonne sorte par la route ou soit tué.</translation>
    </message>
    <message>
        <source>The armies have changed since this pursuit began. Undo that change, or start again.</source>
        <translation>Les armées ont changé depuis le début de cette poursuite. Annulez ce changement, ou recommencez.</translation>
    </message>
    <message>
        <source>That side has nowhere to withdraw to, and must fight.</source>
        <translation>Ce camp n’a nulle part où se replier, et doit combattre.</translation>
    </message>
    <message>
        <source>Leader&apos;s party</source>
        <translation>Suite du chef</translation>
    </message>
    <message>
        <source>Camp followers</source>
        <translation>Suiveurs de camp</translation>
    </message>
    <message>
        <source>Roll the shots</source>
        <translation>Résoudre les tirs</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>Figures shooting</source>
        <translation>Figurines qui tirent</translation>
    </message>
    <message>
        <source>Figures shot at</source>
        <translation>Figurines visées</translation>
    </message>
    <message>
        <source>They are in cover</source>
        <translation>Elles sont à couvert</translation>
    </message>
    <message>
        <source>Name other targets before rolling</source>
        <translation>Désigner d’autres cibles avant le jet</translation>
    </message>
    <message>
        <source>Melee</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Charging</source>
        <translation>Assaillants</translation>
    </message>
    <message>
        <source>How many of them</source>
        <translation>Combien d’assaillants</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>How many of those</source>
        <translation>Combien d’adversaires</translation>
    </message>
    <message>
        <source>The shorter weapon</source>
        <translation>L’arme la plus courte</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>The chargers&apos;</source>
        <translation>Celle des assaillants</translation>
    </message>
    <message>
        <source>Their opponents&apos;</source>
        <translation>Celle de leurs adversaires</translation>
    </message>
    <message>
        <source>The chargers take the beaten captive</source>
        <translation>Les assaillants capturent les vaincus</translation>
    </message>
    <message>
        <source>%1 shooting at %2.</source>
        <translation>%1 tire sur %2.</translation>
    </message>
    <message>
        <source>A shot is wasted on a figure that has already fallen.</source>
        <translation>Un tir se perd sur une figurine déjà tombée.</translation>
    </message>
    <message>
        <source>The horse is hit.</source>
        <translation>Le cheval est touché.</translation>
    </message>
    <message>
        <source>The horse dies, and its rider is on foot.</source>
        <translation>Le cheval meurt, et son cavalier est à pied.</translation>
    </message>
    <message>
        <source>leads it</source>
        <translation>à sa tête</translation>
    </message>
    <message>
        <source>horse hit ×%1</source>
        <translation>cheval touché ×%1</translation>
    </message>
    <message>
        <source>unhorsed</source>
        <translation>démonté</translation>
    </message>
    <message>
        <source>escort</source>
        <translation>escorte</translation>
    </message>
    <message>
        <source>%1 has only %2 × %3 for that, not %4.</source>
        <translation>%1 n’a pour cela que %2 × %3, et non %4.</translation>
    </message>
    <message>
        <source>Killed: %1 of %2.</source>
        <translation>Tué&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>Taken captive: %1 of %2.</source>
        <translation>Capturé&#xa0;: %1 (%2).</translation>
    </message>
    <message>
        <source>The column&apos;s leader is slain, and the game is over.</source>
        <translation>Le chef de la colonne est tué&#xa0;: la partie est terminée.</translation>
    </message>
    <message>
        <source>A cart has lost its escort, and is the column&apos;s again.</source>
        <translation>Un chariot a perdu son escorte, et revient à la colonne.</translation>
    </message>
    <message>
        <source>Unguarded, a captive %1 goes back to his unit.</source>
        <translation>Laissé sans garde, un captif (%1) regagne son unité.</translation>
    </message>
    <message>
        <source>Unguarded, a prisoner goes free.</source>
        <translation>Laissé sans garde, un prisonnier s’échappe.</translation>
    </message>
    <message>
        <source>A cart leaves the table</source>
        <translation>Un chariot quitte la table</translation>
    </message>
    <message>
        <source>Reach camp followers</source>
        <translation>Atteindre les suiveurs de camp</translation>
    </message>
    <message>
        <source>Camp followers in contact</source>
        <translation>Suiveurs de camp au contact</translation>
    </message>
    <message>
        <source>Take a cart</source>
        <translation>Prendre un chariot</translation>
    </message>
    <message>
        <source>Its escort</source>
        <translation>Son escorte</translation>
    </message>
    <message>
        <source>Reach captives</source>
        <translation>Atteindre des captifs</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Combien</translation>
    </message>
    <message>
        <source>Freed: %1.</source>
        <translation>Libérés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Escort: %1</source>
        <translation>Escorte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Send the escort</source>
        <translation>Envoyer l’escorte</translation>
    </message>
    <message>
        <source>The cart needs an escort of %1, and those count as %2. A heavy horseman counts as two.</source>
        <translation>Il faut au chariot une escorte de %1, et ces figurines comptent pour %2. Un cavalier lourd compte pour deux.</translation>
    </message>
    <message>
        <source>%1 must carry the cart off the table.</source>
        <translation>Pour emmener le chariot hors de la table&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No cavalry, or it is in cover</source>
        <translation>Pas de cavalerie, ou unité à couvert</translation>
    </message>
    <message>
        <source>Heavy cavalry, in the open</source>
        <translation>Cavalerie lourde, à découvert</translation>
    </message>
    <message>
        <source>Light cavalry, in the open</source>
        <translation>Cavalerie légère, à découvert</translation>
    </message>
    <message>
        <source>It is attacked by</source>
        <translation>Attaquée par</translation>
    </message>
    <message>
        <source>Test morale</source>
        <translation>Tester le moral</translation>
    </message>
    <message>
        <source>No friendly foot</source>
        <translation>Aucune infanterie amie</translation>
    </message>
    <message>
        <source>Riding through</source>
        <translation>En traversant</translation>
    </message>
    <message>
        <source>Riders who go through them</source>
        <translation>Cavaliers qui la traversent</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>%1 has failed its morale: it may shoot, but not charge.</source>
        <translation>%1 a raté son test de moral&#xa0;: tir permis, mais pas de charge.</translation>
    </message>
    <message>
        <source>A unit of the column charges only with its leader figure.</source>
        <translation>Une unité de la colonne ne charge qu’avec sa figurine de chef.</translation>
    </message>
    <message>
        <source>Pursuers within %1 of camp followers must go for them.</source>
        <translation>Les poursuivants à %1 ou moins des suiveurs de camp doivent s’en prendre à eux.</translation>
    </message>
    <message>
        <source>It charges %1: %2.</source>
        <translation>L’unité charge %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Rider %1</source>
        <translation>Cavalier %1</translation>
    </message>
    <message>
        <source>%1 may not advance until it passes morale.</source>
        <translation>%1 ne peut pas avancer avant d’avoir réussi un test de moral.</translation>
    </message>
    <message>
        <source>captives and their guard</source>
        <translation>captifs et leur garde</translation>
    </message>
    <message>
        <source>unhorsed %1</source>
        <translation>%1 à pied</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Dégagé</translation>
    </message>
    <message>
        <source>Rough</source>
        <translation>Accidenté</translation>
    </message>
    <message>
        <source>Rough road</source>
        <translation>Route accidentée</translation>
    </message>
    <message>
        <source>Its cavalry cross a wall</source>
        <translation>Sa cavalerie franchit un mur</translation>
    </message>
    <message>
        <source>Camp followers are within %1</source>
        <translation>Des suiveurs de camp sont à %1 ou moins</translation>
    </message>
    <message>
        <source>The umpire has not allowed cavalry to cross walls in this game.</source>
        <translation>L’arbitre n’a pas autorisé la cavalerie à franchir les murs dans cette partie.</translation>
    </message>
    <message>
        <source>The camp followers see the enemy</source>
        <translation>Les suiveurs de camp voient l’ennemi</translation>
    </message>
    <message>
        <source>It falls back, and does not advance</source>
        <translation>L’unité recule, sans avancer</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Fuir</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>The whole unit</source>
        <translation>Toute l’unité</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quitter la table</translation>
    </message>
    <message>
        <source>Leave by the road</source>
        <translation>Sortir par la route</translation>
    </message>
    <message>
        <source>How many, if not the whole unit</source>
        <translation>Combien, si ce n’est pas toute l’unité</translation>
    </message>
    <message>
        <source>The leader changes unit</source>
        <translation>Le chef change d’unité</translation>
    </message>
    <message>
        <source>He joins</source>
        <translation>Il rejoint</translation>
    </message>
    <message>
        <source>The leader rides with %1.</source>
        <translation>Le chef chevauche avec %1.</translation>
    </message>
    <message>
        <source>%1 has been ridden through, and may not advance until it passes morale.</source>
        <translation>L’unité %1 a été traversée par des cavaliers, et ne peut pas avancer avant d’avoir réussi un test de moral.</translation>
    </message>
    <message>
        <source>It runs from the enemy: %1.</source>
        <translation>L’unité fuit l’ennemi&#xa0;: %1.</translation>
    </message>
    <message>
        <source>They run toward the nearest soldiers: %1.</source>
        <translation>Ils courent vers les soldats les plus proches&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It must go for the camp followers: %1.</source>
        <translation>L’unité doit s’en prendre aux suiveurs de camp&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It moves up to: %1.</source>
        <translation>L’unité se déplace d’au plus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Safe: %1.</source>
        <translation>À l’abri&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A cart is carried off.</source>
        <translation>Un chariot est emporté.</translation>
    </message>
    <message>
        <source>The column&apos;s leader has left by the road, and the game is over.</source>
        <translation>Le chef de la colonne est sorti par la route&#xa0;: la partie est terminée.</translation>
    </message>
    <message>
        <source>A unit of the column needs at least one figure.</source>
        <translation>Une unité de la colonne doit avoir au moins une figurine.</translation>
    </message>
    <message>
        <source>The column must have one leader, and at most %1 units.</source>
        <translation>La colonne doit avoir un seul chef, et au plus %1 unités.</translation>
    </message>
    <message>
        <source>Set out the column at one end of the road.</source>
        <translation>Disposez la colonne à un bout de la route.</translation>
    </message>
    <message>
        <source>The road is five stands wide, on a table of 12 feet or more.</source>
        <translation>La route est large de cinq socles, sur une table de 12 pieds ou plus.</translation>
    </message>
    <message numerus="yes">
        <source>The column has %n turns to itself.</source>
        <translation>
            <numerusform>La colonne joue seule pendant %n tour.</numerusform>
            <numerusform>La colonne joue seule pendant %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1: the pursuers roll for who arrives.</source>
        <translation>Tour %1&#xa0;: les poursuivants tirent leurs renforts au dé.</translation>
    </message>
    <message>
        <source>%1 arrive: %2.</source>
        <translation>Arrivée de l’unité %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>They may exchange horsemen for foot now, and never later.</source>
        <translation>Ils peuvent échanger des cavaliers contre des fantassins maintenant, mais jamais plus tard.</translation>
    </message>
    <message>
        <source>Choose the cart&apos;s escort of %1.</source>
        <translation>Choisissez l’escorte du chariot, d’un effectif de %1.</translation>
    </message>
    <message>
        <source>A heavy horseman counts as two.</source>
        <translation>Un cavalier lourd compte pour deux.</translation>
    </message>
    <message>
        <source>Turn %1: draw a card.</source>
        <translation>Tour %1&#xa0;: tirez une carte.</translation>
    </message>
    <message>
        <source>%1: name the other targets, or roll the shots.</source>
        <translation>%1&#xa0;: désignez les autres cibles, ou résolvez les tirs.</translation>
    </message>
    <message>
        <source>Turn %1: %2 must test morale first.</source>
        <translation>Tour %1&#xa0;: l’unité %2 doit d’abord tester son moral.</translation>
    </message>
    <message>
        <source>Turn %1: %2 routs, and must run.</source>
        <translation>Tour %1&#xa0;: l’unité %2 est en déroute, et doit fuir.</translation>
    </message>
    <message>
        <source>In the open: %1.</source>
        <translation>En terrain dégagé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Turn %1: %2 to act.</source>
        <translation>Tour %1&#xa0;: à l’unité %2 de jouer.</translation>
    </message>
    <message>
        <source>On the road: %1.</source>
        <translation>Sur la route&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: fight a melee for each contact.</source>
        <translation>%1&#xa0;: résolvez une mêlée par contact.</translation>
    </message>
    <message>
        <source>Shoot first: a move or a charge takes every figure that has not shot.</source>
        <translation>Tirez d’abord&#xa0;: un mouvement ou une charge emmène toutes les figurines qui n’ont pas tiré.</translation>
    </message>
    <message>
        <source>The end: the leader got away.</source>
        <translation>Fin&#xa0;: le chef s’est échappé.</translation>
    </message>
    <message>
        <source>The end: the leader is slain.</source>
        <translation>Fin&#xa0;: le chef est tué.</translation>
    </message>
    <message>
        <source>%1: %2 safe, %3 still on the table, %4 killed, %5 captured.</source>
        <translation>%1&#xa0;: %2 à l’abri, %3 encore sur la table&#xa0;; tués&#xa0;: %4&#xa0;; capturés&#xa0;: %5.</translation>
    </message>
    <message>
        <source>Pursuers</source>
        <translation>Poursuivants</translation>
    </message>
    <message>
        <source>The column&apos;s soldiers</source>
        <translation>Soldats de la colonne</translation>
    </message>
    <message>
        <source>Carts carried off: %1. Prisoners freed: %2. Camp followers killed: %3.</source>
        <translation>Chariots emportés&#xa0;: %1. Prisonniers libérés&#xa0;: %2. Suiveurs de camp tués&#xa0;: %3.</translation>
    </message>
    <message>
        <source>routing</source>
        <translation>en déroute</translation>
    </message>
    <message>
        <source>failed morale</source>
        <translation>moral raté</translation>
    </message>
    <message>
        <source>must test</source>
        <translation>doit tester</translation>
    </message>
    <message>
        <source>ridden through</source>
        <translation>traversée</translation>
    </message>
    <message>
        <source>fleeing</source>
        <translation>en fuite</translation>
    </message>
    <message>
        <source>leaderless</source>
        <translation>sans chef</translation>
    </message>
    <message>
        <source>%1 safe</source>
        <translation>%1 à l’abri</translation>
    </message>
    <message>
        <source>%1 killed</source>
        <translation>tués&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 captured</source>
        <translation>capturés&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 unhorsed</source>
        <translation>%1 à pied</translation>
    </message>
    <message>
        <source>%1 escorting</source>
        <translation>%1 en escorte</translation>
    </message>
    <message>
        <source>guards %1</source>
        <translation>captifs gardés&#xa0;: %1</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>À venir</translation>
    </message>
    <message>
        <source>Battle %1 has no stand “%2”. Its stands are A1 to A%3 and D1 to D%4.</source>
        <translation>La bataille %1 n’a pas de socle «&#xa0;%2&#xa0;». Ses socles vont de A1 à A%3 et de D1 à D%4.</translation>
    </message>
    <message>
        <source>That sheet is of revision %1, and battle %2 is now at revision %3. Check the result against the present forces.</source>
        <translation>Cette feuille est en révision %1, alors que la bataille %2 en est à la révision %3. Confrontez le résultat aux forces actuelles.</translation>
    </message>
    <message>
        <source>Only a loser&apos;s stand counts as surrounded, and %1 is not one. Mark it as simply lost.</source>
        <translation>Seul un socle du vaincu peut compter comme encerclé, ce qui exclut %1. Marquez-le simplement comme perdu.</translation>
    </message>
    <message>
        <source>Blind %1</source>
        <translation>Leurre %1</translation>
    </message>
    <message>
        <source>The people&apos;s regular units</source>
        <translation>Unités régulières des joueurs</translation>
    </message>
    <message>
        <source>Their elite units</source>
        <translation>Leurs unités d’élite</translation>
    </message>
    <message>
        <source>Table width, in inches</source>
        <translation>Largeur de la table, en pouces</translation>
    </message>
    <message>
        <source>Table depth, in inches</source>
        <translation>Profondeur de la table, en pouces</translation>
    </message>
    <message>
        <source>The app plays</source>
        <translation>L’application joue</translation>
    </message>
    <message>
        <source>The attacker</source>
        <translation>L’attaquant</translation>
    </message>
    <message>
        <source>The defender</source>
        <translation>Le défenseur</translation>
    </message>
    <message>
        <source>Place the blinds</source>
        <translation>Placer les leurres</translation>
    </message>
    <message>
        <source>The people&apos;s side needs at least one unit.</source>
        <translation>Le camp des joueurs doit avoir au moins une unité.</translation>
    </message>
    <message>
        <source>Blinds: %1, for %2 regular and %3 elite. Set them out as on the diagram, or drag them to better places.</source>
        <translation>Leurres&#xa0;: %1 (unités régulières&#xa0;: %2&#xa0;; d’élite&#xa0;: %3). Disposez-les comme sur le schéma, ou faites-les glisser vers de meilleurs emplacements.</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marqueur</translation>
    </message>
    <message>
        <source>A blind stands within the opponent&apos;s deployment, which is shaded.</source>
        <translation>Un leurre se place dans la zone de déploiement adverse, qui est grisée.</translation>
    </message>
    <message>
        <source>End the people&apos;s turn</source>
        <translation>Finir le tour des joueurs</translation>
    </message>
    <message>
        <source>Say what the people have, and on what table.</source>
        <translation>Indiquez les forces des joueurs, et la taille de la table.</translation>
    </message>
    <message>
        <source>Spot each blind that a unit which is not battered sees within %1.</source>
        <translation>Repérez chaque leurre qu’une unité non ébranlée voit à %1 ou moins.</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>détruite</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>has acted</source>
        <translation>a agi</translation>
    </message>
    <message>
        <source>elite</source>
        <translation>élite</translation>
    </message>
    <message>
        <source>with the general</source>
        <translation>avec le général</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>battered</source>
        <translation>ébranlée</translation>
    </message>
    <message>
        <source>%1 closes to range. Skirmishers already in range may skirmish forward.</source>
        <translation>%1 avance à portée de tir. Les tirailleurs déjà à portée peuvent avancer en tiraillant.</translation>
    </message>
    <message>
        <source>%1 stays where it is.</source>
        <translation>%1 reste sur place.</translation>
    </message>
    <message>
        <source>%1 closes to short range.</source>
        <translation>%1 avance à courte portée.</translation>
    </message>
    <message>
        <source>%1 moves up, without making contact.</source>
        <translation>%1 avance, sans aller au contact.</translation>
    </message>
    <message>
        <source>%1 stands and shoots if it is in range, and else closes to short range.</source>
        <translation>%1 tire sur place si l’ennemi est à portée, et sinon avance à courte portée.</translation>
    </message>
    <message>
        <source>%1 charges if it can, and else moves toward the nearest enemy.</source>
        <translation>%1 charge si possible, et sinon avance vers l’ennemi le plus proche.</translation>
    </message>
    <message>
        <source>Roll for the return of %1</source>
        <translation>Jet de retour&#xa0;: %1</translation>
    </message>
    <message>
        <source>It can reach an enemy</source>
        <translation>Elle peut atteindre un ennemi</translation>
    </message>
    <message>
        <source>A stronger enemy can charge it</source>
        <translation>Un ennemi plus fort peut la charger</translation>
    </message>
    <message>
        <source>It is fielded as elite</source>
        <translation>Elle est alignée comme élite</translation>
    </message>
    <message>
        <source>End the opponent&apos;s turn</source>
        <translation>Finir le tour de l’adversaire</translation>
    </message>
    <message>
        <source>Activation, first die</source>
        <translation>Activation, premier dé</translation>
    </message>
    <message>
        <source>Activation, second die</source>
        <translation>Activation, second dé</translation>
    </message>
    <message>
        <source>%1 fails to activate, with %2 against %3.</source>
        <translation>%1 rate son activation&#xa0;: %2 pour %3 requis.</translation>
    </message>
    <message>
        <source>%1 slinks away. Take it off the table.</source>
        <translation>%1 s’éclipse. Retirez l’unité de la table.</translation>
    </message>
    <message>
        <source>It goes %1 further.</source>
        <translation>Elle avance encore de %1.</translation>
    </message>
    <message>
        <source>Fervour</source>
        <translation>Ferveur</translation>
    </message>
    <message>
        <source>Return of %1</source>
        <translation>Retour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Its edge</source>
        <translation>Son bord</translation>
    </message>
    <message>
        <source>Put a new blind, %1, behind %2.</source>
        <translation>Placez un nouveau leurre, %1, derrière %2.</translation>
    </message>
    <message>
        <source>Is the place %2 behind where %1 left still on the table?</source>
        <translation>Le point situé %2 derrière l’endroit qu’a quitté %1 est-il encore sur la table&#xa0;?</translation>
    </message>
    <message>
        <source>Can %1 come on at its own edge, %2 or more from the enemy?</source>
        <translation>L’unité %1 peut-elle entrer par son propre bord, à %2 ou plus de l’ennemi&#xa0;?</translation>
    </message>
    <message>
        <source>Can %1 come on at the edge on its left, %2 or more from the enemy?</source>
        <translation>L’unité %1 peut-elle entrer par le bord à sa gauche, à %2 ou plus de l’ennemi&#xa0;?</translation>
    </message>
    <message>
        <source>Can %1 come on at the edge on its right, %2 or more from the enemy?</source>
        <translation>L’unité %1 peut-elle entrer par le bord à sa droite, à %2 ou plus de l’ennemi&#xa0;?</translation>
    </message>
    <message>
        <source>Can %1 come on at the people&apos;s edge, %2 or more from the enemy?</source>
        <translation>L’unité %1 peut-elle entrer par le bord des joueurs, à %2 ou plus de l’ennemi&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is back on the table.</source>
        <translation>%1 est de retour sur la table.</translation>
    </message>
    <message>
        <source>%1 is gone for good.</source>
        <translation>%1 s’en va pour de bon.</translation>
    </message>
    <message>
        <source>%1 rolls again next turn.</source>
        <translation>%1 refait un jet au prochain tour.</translation>
    </message>
    <message>
        <source>Yes: it returns</source>
        <translation>Oui&#xa0;: elle revient</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Seen within %1 by</source>
        <translation>Vu à %1 ou moins par</translation>
    </message>
    <message>
        <source>Add the general</source>
        <translation>Ajouter le général</translation>
    </message>
    <message>
        <source>The general is with %1.</source>
        <translation>Le général accompagne %1.</translation>
    </message>
    <message>
        <source>Its type</source>
        <translation>Son type</translation>
    </message>
    <message>
        <source>Its place</source>
        <translation>Sa position</translation>
    </message>
    <message>
        <source>%1 closes up %2 toward the nearest friend, but never to within %2 of an enemy.</source>
        <translation>%1 se rapproche de %2 de l’ami le plus proche, sans jamais venir à moins de %2 d’un ennemi.</translation>
    </message>
    <message>
        <source>%1 closes up %2 toward the nearest friend.</source>
        <translation>%1 se rapproche de %2 de l’ami le plus proche.</translation>
    </message>
    <message>
        <source>%1 goes %2 toward the nearest enemy, if it is skirmishers or horse with bows.</source>
        <translation>%1 avance de %2 vers l’ennemi le plus proche, s’il s’agit de tirailleurs ou d’archers montés.</translation>
    </message>
    <message>
        <source>The attacker won</source>
        <translation>Victoire de l’attaquant</translation>
    </message>
    <message>
        <source>The defender won</source>
        <translation>Victoire du défenseur</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>The saved game is damaged, or from a newer release. Your first action here replaces it.</source>
        <translation>La partie enregistrée est endommagée, ou vient d’une version plus récente. Votre première action ici la remplacera.</translation>
    </message>
    <message>
        <source>That cannot be done now. %1</source>
        <translation>C’est impossible pour l’instant. %1</translation>
    </message>
    <message>
        <source>“%1” must be from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit aller de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” is not among the choices for “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des choix pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” does not come into this.</source>
        <translation>«&#xa0;%1&#xa0;» n’intervient pas ici.</translation>
    </message>
    <message>
        <source>A D%1 cannot show %2. Give a number from 1 to %1.</source>
        <translation>Un D%1 ne peut pas donner %2. Indiquez un nombre de 1 à %1.</translation>
    </message>
    <message>
        <source>%1: D%2 shows %3</source>
        <translation>%1&#xa0;: le D%2 donne %3</translation>
    </message>
    <message>
        <source>That is too many dice: this takes %1, and %2 were given.</source>
        <translation>Trop de dés&#xa0;: il en faut %1, et vous en avez donné %2.</translation>
    </message>
    <message>
        <source>The table “%1” has no modifier “%2”. %3</source>
        <translation>La table «&#xa0;%1&#xa0;» n’a pas de modificateur «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>It takes none.</source>
        <translation>Elle n’en accepte aucun.</translation>
    </message>
    <message>
        <source>D%1 shows %2</source>
        <translation>le D%1 donne %2</translation>
    </message>
    <message>
        <source>%1 must end in .pdf.</source>
        <translation>%1 doit se terminer par .pdf.</translation>
    </message>
    <message>
        <source>The sheet is in %1.</source>
        <translation>La feuille est dans %1.</translation>
    </message>
    <message>
        <source>a battle&apos;s setup and sheet; the other options change it</source>
        <translation>la mise en place et la feuille d’une bataille&#xa0;; les autres options la modifient</translation>
    </message>
    <message>
        <source>apply a battle&apos;s result, let the app fight it, or let a side decline it</source>
        <translation>appliquer le résultat d’une bataille, la laisser à l’application, ou laisser un camp la refuser</translation>
    </message>
    <message>
        <source>fight a battle many times, changing nothing</source>
        <translation>simuler une bataille de nombreuses fois, sans rien modifier</translation>
    </message>
    <message>
        <source>a running order for game night</source>
        <translation>un programme pour la soirée de jeu</translation>
    </message>
    <message>
        <source>a battle without a campaign, between forces such as &quot;4 spears, 2 riders&quot;</source>
        <translation>une bataille hors campagne, entre des forces comme &quot;4 spears, 2 riders&quot;</translation>
    </message>
    <message>
        <source>Ready to play.</source>
        <translation>Tout est prêt pour jouer.</translation>
    </message>
    <message>
        <source>Still to do:</source>
        <translation>Reste à faire&#xa0;:</translation>
    </message>
    <message>
        <source>Write the size as columns and rows, as in --generate 40x30.</source>
        <translation>Écrivez la taille en colonnes et rangées, comme --generate 40x30.</translation>
    </message>
    <message>
        <source>My campaign</source>
        <translation>Ma campagne</translation>
    </message>
    <message>
        <source>Started “%1” in %2, on a map of %3 × %4.</source>
        <translation>Campagne «&#xa0;%1&#xa0;» créée dans %2, sur une carte de %3 × %4.</translation>
    </message>
    <message>
        <source>Warning: players could guess so short a seed from its published fingerprint, and foresee the dice. For a real campaign, give none.</source>
        <translation>Attention&#xa0;: les joueurs pourraient deviner une graine aussi courte d’après son empreinte publiée, et prévoir les dés. Pour une vraie campagne, n’en donnez pas.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>Écrit&#xa0;: %1.</translation>
    </message>
    <message>
        <source>what the campaign still lacks</source>
        <translation>ce qui manque encore à la campagne</translation>
    </message>
    <message>
        <source>number the hexes from FIRST: 0101, 0000, 01.01 or A1</source>
        <translation>numéroter les hex à partir de FIRST&#xa0;: 0101, 0000, 01.01 ou A1</translation>
    </message>
    <message>
        <source>write the campaign&apos;s rule set</source>
        <translation>écrire le jeu de règles de la campagne</translation>
    </message>
    <message>
        <source>write the present position as a scenario</source>
        <translation>écrire la position actuelle sous forme de scénario</translation>
    </message>
    <message>
        <source>add armies from a table: player, army, hex, unit, type, men</source>
        <translation>ajouter des armées depuis un tableau&#xa0;: player, army, hex, unit, type, men</translation>
    </message>
    <message>
        <source>write the armies as a table</source>
        <translation>écrire les armées sous forme de tableau</translation>
    </message>
    <message>
        <source>add players from a table: player, side, commander</source>
        <translation>ajouter des joueurs depuis un tableau&#xa0;: player, side, commander</translation>
    </message>
    <message>
        <source>write the players as a table</source>
        <translation>écrire les joueurs sous forme de tableau</translation>
    </message>
    <message>
        <source>add settlements from a table: settlement, hex, kind, value, owner</source>
        <translation>ajouter des localités depuis un tableau&#xa0;: settlement, hex, kind, value, owner</translation>
    </message>
    <message>
        <source>write the settlements as a table</source>
        <translation>écrire les localités sous forme de tableau</translation>
    </message>
    <message>
        <source>Usage:</source>
        <translation>Utilisation&#xa0;:</translation>
    </message>
    <message>
        <source>open the window</source>
        <translation>ouvrir la fenêtre</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 refused or bad input, 2 wrong usage.</source>
        <translation>Code de sortie&#xa0;: 0 succès, 1 refus ou données incorrectes, 2 mauvaise utilisation.</translation>
    </message>
    <message>
        <source>There is no command “%1”. %2</source>
        <translation>Il n’y a pas de commande «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>the GM&apos;s view, or one player&apos;s</source>
        <translation>la vue de l’arbitre, ou celle d’un joueur</translation>
    </message>
    <message>
        <source>resolve the turn</source>
        <translation>résoudre le tour</translation>
    </message>
    <message>
        <source>draw the map</source>
        <translation>dessiner la carte</translation>
    </message>
    <message>
        <source>take back the last step</source>
        <translation>annuler la dernière étape</translation>
    </message>
    <message>
        <source>do an undone step again</source>
        <translation>rétablir une étape annulée</translation>
    </message>
    <message>
        <source>what happened, with rules and rolls</source>
        <translation>ce qui s’est passé, avec les règles et les jets</translation>
    </message>
    <message>
        <source>verify the file, its invariants and its dice</source>
        <translation>vérifier le fichier, ses invariants et ses dés</translation>
    </message>
    <message>
        <source>change, add or remove an army</source>
        <translation>modifier, ajouter ou supprimer une armée</translation>
    </message>
    <message>
        <source>change a settlement</source>
        <translation>modifier une localité</translation>
    </message>
    <message>
        <source>change a player, or move a commander or diplomat</source>
        <translation>modifier un joueur, ou déplacer un commandant ou un diplomate</translation>
    </message>
    <message>
        <source>write, change or remove a player&apos;s sighting</source>
        <translation>écrire, modifier ou supprimer une observation d’un joueur</translation>
    </message>
    <message>
        <source>record a truce, or its end</source>
        <translation>enregistrer une trêve, ou sa fin</translation>
    </message>
    <message>
        <source>let an ally fight a player&apos;s battle</source>
        <translation>confier à un allié la bataille d’un joueur</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>There is no option --%1 here. %2</source>
        <translation>Il n’y a pas d’option --%1 ici. %2</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Put names with spaces in quotes.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop. Mettez entre guillemets les noms qui contiennent des espaces.</translation>
    </message>
    <message>
        <source>--%1 cannot be “%2”. %3</source>
        <translation>--%1 ne peut pas valoir «&#xa0;%2&#xa0;». %3</translation>
    </message>
    <message>
        <source>--%1 and --%2 cannot be used together.</source>
        <translation>--%1 et --%2 ne peuvent pas s’utiliser ensemble.</translation>
    </message>
    <message>
        <source>The standard input</source>
        <translation>Le flux d’entrée standard</translation>
    </message>
    <message>
        <source>not written yet</source>
        <translation>pas encore écrit</translation>
    </message>
    <message>
        <source>up to date</source>
        <translation>à jour</translation>
    </message>
    <message>
        <source>changed since it was written</source>
        <translation>modifié depuis son écriture</translation>
    </message>
    <message>
        <source>No pack has changed.</source>
        <translation>Aucun pli n’a changé.</translation>
    </message>
    <message>
        <source>Wrote into %1: %2.</source>
        <translation>Écrit dans %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>From %1, in turn %2, at %3:</source>
        <translation>Envoyé par %1, au tour %2, le %3&#xa0;:</translation>
    </message>
    <message>
        <source>the GM</source>
        <translation>l’arbitre</translation>
    </message>
    <message>
        <source>Nobody is late.</source>
        <translation>Personne n’est en retard.</translation>
    </message>
    <message>
        <source>No orders yet from: %1.</source>
        <translation>Ordres encore attendus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>read orders from a text or mail (-: standard input), answer each line, and keep the good ones</source>
        <translation>lire les ordres d’un texte ou d’un e-mail (-&#xa0;: entrée standard), répondre à chaque ligne et garder les bonnes</translation>
    </message>
    <message>
        <source>write each player&apos;s pack, the news and the guide; --changed writes only what is new</source>
        <translation>écrire le pli de chaque joueur, la gazette et le guide&#xa0;; --changed n’écrit que ce qui est nouveau</translation>
    </message>
    <message>
        <source>a faction&apos;s pack and whole history, for a new player</source>
        <translation>le pli et tout l’historique d’une faction, pour un nouveau joueur</translation>
    </message>
    <message>
        <source>every turn with the fog lifted, and the dice seed; --early before the end</source>
        <translation>tous les tours sans brouillard de guerre, et la graine des dés&#xa0;; --early avant la fin</translation>
    </message>
    <message>
        <source>The Big Game</source>
        <translation>The Big Game</translation>
    </message>
    <message>
        <source>There is no display, so the window cannot open. These commands need none.</source>
        <translation>Il n’y a pas d’affichage&#xa0;: la fenêtre ne peut pas s’ouvrir. Ces commandes s’en passent.</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
    <message>
        <source>Army of 12 AP</source>
        <translation>Armée de 12&#xa0;PA</translation>
    </message>
    <message>
        <source>With its commander</source>
        <translation>Avec son commandant</translation>
    </message>
    <message>
        <source>With prisoners</source>
        <translation>Avec des prisonniers</translation>
    </message>
    <message>
        <source>Out of command range</source>
        <translation>Hors commandement</translation>
    </message>
    <message>
        <source>Sighting, about 12 AP</source>
        <translation>Observation, env. 12&#xa0;PA</translation>
    </message>
    <message>
        <source>Commander alone</source>
        <translation>Commandant seul</translation>
    </message>
    <message>
        <source>Diplomat</source>
        <translation>Diplomate</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Town, with its RV</source>
        <translation>Ville, avec sa VR</translation>
    </message>
    <message>
        <source>Fortification, with its RV</source>
        <translation>Forteresse, avec sa VR</translation>
    </message>
    <message>
        <source>A neutral&apos;s home</source>
        <translation>Foyer d’un neutre</translation>
    </message>
    <message>
        <source>%1: costs %2</source>
        <translation>%1&#xa0;: coût %2</translation>
    </message>
    <message>
        <source>%1: impassable</source>
        <translation>%1&#xa0;: infranchissable</translation>
    </message>
    <message>
        <source>Road: costs %1</source>
        <translation>Route&#xa0;: coût %1</translation>
    </message>
    <message>
        <source>River: costs %1 more</source>
        <translation>Rivière&#xa0;: coût +%1</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels.</source>
        <translation>La largeur doit aller de %1 à %2 pixels.</translation>
    </message>
    <message>
        <source>A picture may have at most %1 megapixels. Ask for a smaller width.</source>
        <translation>Une image peut faire au plus %1 mégapixels. Demandez une largeur moindre.</translation>
    </message>
    <message>
        <source>%1 · the GM&apos;s map</source>
        <translation>%1 · carte de l’arbitre</translation>
    </message>
    <message>
        <source>%1 · as known to %2</source>
        <translation>%1 · ce que sait %2</translation>
    </message>
    <message>
        <source>%1 must end in .png, .svg or .pdf.</source>
        <translation>%1 doit se terminer par .png, .svg ou .pdf.</translation>
    </message>
    <message>
        <source>%1 is %2 × %3 pixels, past the limit of %4 megapixels. Scale it down.</source>
        <translation>%1 fait %2 × %3 pixels, au-delà de la limite de %4 mégapixels. Réduisez l’image.</translation>
    </message>
    <message>
        <source>Mark the top left hex, and then the bottom right one, of a map of at least 2 × 2 hexes.</source>
        <translation>Marquez l’hex en haut à gauche, puis celui en bas à droite, d’une carte d’au moins 2 × 2 hex.</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Bataille %1</translation>
    </message>
    <message>
        <source>seen turn %1</source>
        <translation>vu au tour %1</translation>
    </message>
    <message>
        <source>%1/%2 AP</source>
        <translation>%1/%2&#xa0;PA</translation>
    </message>
    <message>
        <source>D%1 with modifiers</source>
        <translation>D%1 modifié</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>any</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>Writing orders</source>
        <translation>Rédiger les ordres</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>march by the cheapest route; “via” is optional</source>
        <translation>marcher par l’itinéraire le moins coûteux&#xa0;; «&#xa0;via&#xa0;» est facultatif</translation>
    </message>
    <message>
        <source>stay, and end any march</source>
        <translation>rester sur place, et mettre fin à toute marche</translation>
    </message>
    <message>
        <source>hand men to an army of yours in the same hex</source>
        <translation>céder des hommes à une de vos armées dans le même hex</translation>
    </message>
    <message>
        <source>merge into an army of yours in the same hex</source>
        <translation>se fondre dans une de vos armées dans le même hex</translation>
    </message>
    <message>
        <source>choose who orders it while you are fighting</source>
        <translation>choisir qui la commande pendant que vous livrez bataille</translation>
    </message>
    <message>
        <source>free that player&apos;s men whom it holds</source>
        <translation>libérer les hommes de ce joueur qu’elle détient</translation>
    </message>
    <message>
        <source>forget this turn&apos;s orders for it</source>
        <translation>oublier ses ordres de ce tour</translation>
    </message>
    <message>
        <source>let an ally fight one of your several battles</source>
        <translation>confier à un allié l’une de vos batailles, si vous en avez plusieurs</translation>
    </message>
    <message>
        <source>ride alone</source>
        <translation>chevaucher seul</translation>
    </message>
    <message>
        <source>ride to an army and travel with it</source>
        <translation>rejoindre une armée et voyager avec elle</translation>
    </message>
    <message>
        <source>go there and try to win it; “for” is optional</source>
        <translation>s’y rendre et tenter de le rallier&#xa0;; «&#xa0;pour&#xa0;» est facultatif</translation>
    </message>
    <message>
        <source>fill up a unit that is in the settlement</source>
        <translation>compléter une unité présente dans la localité</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commandement</translation>
    </message>
    <message>
        <source>An army out of range goes on with its march.</source>
        <translation>Une armée hors de portée poursuit sa marche.</translation>
    </message>
    <message>
        <source>An army out of range holds, and resumes its march once back in range.</source>
        <translation>Une armée hors de portée reste sur place, et reprend sa marche une fois de nouveau à portée.</translation>
    </message>
    <message>
        <source>While you have a battle to fight, you give no orders and no advice on the map. An ally whose commander has your armies in range may order them. (C2, C3)</source>
        <translation>Tant que vous avez une bataille à livrer, vous ne donnez ni ordres ni conseils sur la carte. Un allié dont le commandant a vos armées à portée peut leur donner des ordres. (C2, C3)</translation>
    </message>
    <message>
        <source>With several battles, fight with your largest force first, or name a stand-in. (C4)</source>
        <translation>Si vous avez plusieurs batailles, combattez d’abord avec votre plus grande force, ou désignez un remplaçant. (C4)</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>An army has the move points of its slowest unit, and may always enter one hex. A step along a road costs %1 in all, and a river %2 more. An army that all flies pays %3 a hex, and cannot stop on water. (M1, M2)</source>
        <translation>Une armée a les points de mouvement de son unité la plus lente, et peut toujours entrer dans un hex. Un hex le long d’une route coûte %1 en tout, et une rivière %2 de plus. Une armée entièrement volante paie %3 par hex, et ne peut pas s’arrêter sur l’eau. (M1, M2)</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>hides armies from scouts</source>
        <translation>cache les armées aux éclaireurs</translation>
    </message>
    <message>
        <source>forage for %1 AP</source>
        <translation>fourrage pour %1&#xa0;PA</translation>
    </message>
    <message>
        <source>impassable</source>
        <translation>infranchissable</translation>
    </message>
    <message>
        <source>Troops</source>
        <translation>Troupes</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>raised only to replace a loss</source>
        <translation>levé seulement pour remplacer une perte</translation>
    </message>
    <message>
        <source>flies</source>
        <translation>vole</translation>
    </message>
    <message>
        <source>Players&apos; guide</source>
        <translation>Guide des joueurs</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Diplomats and neutrals</source>
        <translation>Diplomates et neutres</translation>
    </message>
    <message>
        <source>Settlements</source>
        <translation>Localités</translation>
    </message>
    <message>
        <source>Each winter a settlement raises up to its RV in AP, unless an enemy is in it or enemies of %1 × its RV are next to it. (R1, R3)</source>
        <translation>Chaque hiver, une localité lève jusqu’à sa VR en PA, sauf si un ennemi s’y trouve ou si des ennemis totalisant %1 × sa VR lui sont adjacents. (R1, R3)</translation>
    </message>
    <message>
        <source>An army that stops in a town takes it. A fortification needs a siege by %1 × its RV in AP, which rolls each turn, with %2 for each earlier turn. (R4)</source>
        <translation>Une armée qui s’arrête dans une ville la prend. Une forteresse demande un siège par %1 × sa VR en PA, avec un jet à chaque tour, à %2 par tour déjà écoulé. (R4)</translation>
    </message>
    <message>
        <source>Subsistence</source>
        <translation>Subsistance</translation>
    </message>
    <message>
        <source>Scouting</source>
        <translation>Reconnaissance</translation>
    </message>
    <message>
        <source>After a battle: the loser</source>
        <translation>Après une bataille&#xa0;: le vaincu</translation>
    </message>
    <message>
        <source>Each destroyed stand rolls for the men that it carries. One that was surrounded does not: the victors kill or capture its men. The loser retreats one hex, or surrenders if it cannot. (L1, L2, L5)</source>
        <translation>Chaque socle détruit fait un jet pour les hommes qu’il représente, sauf s’il a été encerclé&#xa0;: les vainqueurs tuent ou capturent alors ses hommes. Le vaincu bat en retraite d’un hex, ou se rend s’il ne le peut pas. (L1, L2, L5)</translation>
    </message>
    <message>
        <source>After a battle: the winner, and both in a draw</source>
        <translation>Après une bataille&#xa0;: le vainqueur, et les deux camps en cas de match nul</translation>
    </message>
    <message>
        <source>The mail %1 has no text in it. Ask for the orders as text, not as a picture or document.</source>
        <translation>L’e-mail %1 ne contient aucun texte. Demandez les ordres sous forme de texte, et non d’image ou de document.</translation>
    </message>
    <message>
        <source>NEUTRAL</source>
        <translation>NEUTRE</translation>
    </message>
    <message>
        <source>HEX</source>
        <translation>HEX</translation>
    </message>
    <message>
        <source>%1 (%2 AP)</source>
        <translation>%1 (%2&#xa0;PA)</translation>
    </message>
    <message>
        <source>Tap one of your pieces, on the map or in this row.</source>
        <translation>Touchez un de vos pions, sur la carte ou dans cette rangée.</translation>
    </message>
    <message>
        <source>as a new army</source>
        <translation>en nouvelle armée</translation>
    </message>
    <message>
        <source>into %1</source>
        <translation>dans %1</translation>
    </message>
    <message>
        <source>Copied. Paste it into a message to the GM.</source>
        <translation>Copié. Collez le texte dans un message à l’arbitre.</translation>
    </message>
    <message>
        <source>Orders of %1 for turn %2</source>
        <translation>%1&#xa0;: ordres pour le tour %2</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Tenir</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Troop type</source>
        <translation>Type de troupe</translation>
    </message>
    <message>
        <source>Army</source>
        <translation>Armée</translation>
    </message>
    <message>
        <source>Men</source>
        <translation>Hommes</translation>
    </message>
    <message>
        <source>Your orders</source>
        <translation>Vos ordres</translation>
    </message>
    <message>
        <source>Copy the orders</source>
        <translation>Copier les ordres</translation>
    </message>
    <message>
        <source>Your report is attached. Open report.html to tap out your orders, or reply with these lines changed.</source>
        <translation>Votre rapport est en pièce jointe. Ouvrez report.html pour composer vos ordres, ou répondez en modifiant ces lignes.</translation>
    </message>
    <message>
        <source>%1 · revision %2, which replaces the earlier ones</source>
        <translation>%1 · révision %2, qui remplace les précédentes</translation>
    </message>
    <message>
        <source>Your command</source>
        <translation>Votre commandement</translation>
    </message>
    <message numerus="yes">
        <source>Your commander is at %1, and commands the armies within %n hexes (shaded on the map).</source>
        <translation>
            <numerusform>Votre commandant est en %1, et commande les armées à %n hex ou moins (zone ombrée sur la carte).</numerusform>
            <numerusform>Votre commandant est en %1, et commande les armées à %n hex ou moins (zone ombrée sur la carte).</numerusform>
        </translation>
    </message>
    <message>
        <source>The diplomat is at %1.</source>
        <translation>Le diplomate est en %1.</translation>
    </message>
    <message>
        <source>This turn he prefers the orders of %1.</source>
        <translation>Ce tour-ci, il suit en priorité les ordres du joueur %1.</translation>
    </message>
    <message>
        <source>There is a truce between %1 and %2.</source>
        <translation>Il y a une trêve entre %1 et %2.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>AP</source>
        <translation>PA</translation>
    </message>
    <message>
        <source>Battles to be fought</source>
        <translation>Batailles à livrer</translation>
    </message>
    <message>
        <source>Sightings</source>
        <translation>Observations</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Forces vues</translation>
    </message>
    <message>
        <source>Scouts of</source>
        <translation>Éclaireurs</translation>
    </message>
    <message>
        <source>Settlement</source>
        <translation>Localité</translation>
    </message>
    <message>
        <source>RV</source>
        <translation>VR</translation>
    </message>
    <message>
        <source>Recruitment</source>
        <translation>Recrutement</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Possessions</translation>
    </message>
    <message>
        <source>Report for %1</source>
        <translation>Rapport pour %1</translation>
    </message>
    <message>
        <source>Your forces</source>
        <translation>Vos forces</translation>
    </message>
    <message>
        <source>Prisoners</source>
        <translation>Prisonniers</translation>
    </message>
    <message>
        <source>Your allies&apos; forces</source>
        <translation>Les forces de vos alliés</translation>
    </message>
    <message>
        <source>Order form</source>
        <translation>Feuille d’ordres</translation>
    </message>
    <message>
        <source>The News</source>
        <translation>La Gazette</translation>
    </message>
    <message>
        <source>The dice</source>
        <translation>Les dés</translation>
    </message>
    <message>
        <source>All the app&apos;s dice follow from one secret seed, which the chronicle reveals at the end. Its SHA-256 is:</source>
        <translation>Tous les dés de l’application découlent d’une même graine secrète, que la chronique révèle à la fin. Son SHA-256 est&#xa0;:</translation>
    </message>
    <message>
        <source>The map could not be made into a picture. Qt&apos;s JPEG plug-in may be missing.</source>
        <translation>La carte n’a pas pu être convertie en image. Le module JPEG de Qt est peut-être absent.</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was written.</source>
        <translation>Annulé. Rien n’a été écrit.</translation>
    </message>
    <message>
        <source>the news</source>
        <translation>la gazette</translation>
    </message>
    <message>
        <source>%1 (revision %2)</source>
        <translation>%1 (révision %2)</translation>
    </message>
    <message>
        <source>The history of %1</source>
        <translation>Histoire de la faction %1</translation>
    </message>
    <message>
        <source>Each turn as this faction&apos;s player knew it, with the orders given. The report beside this tells where things stand now, and the guide has the rules.</source>
        <translation>Chaque tour tel que l’a connu le joueur de cette faction, avec les ordres donnés. Le rapport joint décrit la situation actuelle, et le guide donne les règles.</translation>
    </message>
    <message>
        <source>The campaign is not over, and the chronicle gives away every secret and all future dice. Confirm that you want it early.</source>
        <translation>La campagne n’est pas terminée, et la chronique dévoile tous les secrets et tous les dés à venir. Confirmez que vous la voulez dès maintenant.</translation>
    </message>
    <message>
        <source>The chronicle of %1</source>
        <translation>Chronique&#xa0;: %1</translation>
    </message>
    <message>
        <source>All the app&apos;s dice followed from this seed. The SHA-256 of its 32 bytes is the fingerprint that the news has always printed, %1.</source>
        <translation>Tous les dés de l’application ont découlé de cette graine. Le SHA-256 de ses 32 octets est l’empreinte que la gazette a toujours publiée, %1.</translation>
    </message>
    <message>
        <source>The dice seed is not the one with which the campaign began.</source>
        <translation>La graine des dés n’est pas celle avec laquelle la campagne a commencé.</translation>
    </message>
    <message>
        <source>Turn %1: this is not what the dice gave: %2</source>
        <translation>Tour %1&#xa0;: ce n’est pas ce que les dés ont donné&#xa0;: %2</translation>
    </message>
    <message>
        <source>Turn %1: the campaign is not as the step “%2” left it. It was changed from outside.</source>
        <translation>Tour %1&#xa0;: la campagne n’est pas telle que l’étape «&#xa0;%2&#xa0;» l’a laissée. Elle a été modifiée de l’extérieur.</translation>
    </message>
    <message>
        <source>The stands of battle %1 do not add up to its forces.</source>
        <translation>Le total des socles de la bataille %1 ne correspond pas à ses forces.</translation>
    </message>
    <message numerus="yes">
        <source>%n stands, at true size.</source>
        <translation>
            <numerusform>%n socle, à taille réelle.</numerusform>
            <numerusform>%n socles, à taille réelle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stands, scaled from %1.</source>
        <translation>
            <numerusform>%n socle, pour %1 à taille réelle.</numerusform>
            <numerusform>%n socles, pour %1 à taille réelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>A force of nothing but single types cannot be scaled, so neither is.</source>
        <translation>Une force composée uniquement de types individuels ne peut pas être mise à l’échelle&#xa0;: aucune des deux ne l’est donc.</translation>
    </message>
    <message>
        <source>The target was %1, but single types are never dropped.</source>
        <translation>L’objectif était de %1, mais les types individuels ne sont jamais retirés.</translation>
    </message>
    <message>
        <source>The target was %1, but no unit has more stands than men.</source>
        <translation>L’objectif était de %1, mais aucune unité n’a plus de socles que d’hommes.</translation>
    </message>
    <message numerus="yes">
        <source>Breaks at %n stands left.</source>
        <translation>
            <numerusform>Rompt à %n socle restant.</numerusform>
            <numerusform>Rompt à %n socles restants.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Off the table, unharmed: %1.</source>
        <translation>Hors table, indemnes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Played under %1, on a board of %2 mm. The attacker enters from the %3.</source>
        <translation>Jouée avec les règles %1, sur une table de %2&#xa0;mm. L’attaquant entre par le bord %3.</translation>
    </message>
    <message>
        <source>%1, %2 mm from the west and %3 mm from the north</source>
        <translation>%1, à %2&#xa0;mm de l’ouest et %3&#xa0;mm du nord</translation>
    </message>
    <message numerus="yes">
        <source>starts with %n hits</source>
        <translation>
            <numerusform>commence avec %n touche</numerusform>
            <numerusform>commence avec %n touches</numerusform>
        </translation>
    </message>
    <message>
        <source>Battle %1, revision %2: %3</source>
        <translation>Bataille %1, révision %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>To be fought after battle %1.</source>
        <translation>À livrer après la bataille %1.</translation>
    </message>
    <message>
        <source>Overdue: open since turn %1.</source>
        <translation>En retard&#xa0;: en cours depuis le tour %1.</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>This is a preview: nothing was changed.</source>
        <translation>Ceci est un aperçu&#xa0;: rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Started “%1” in %2. %3.</source>
        <translation>Campagne «&#xa0;%1&#xa0;» créée dans %2. %3.</translation>
    </message>
    <message>
        <source>The text of orders</source>
        <translation>Le texte des ordres</translation>
    </message>
    <message>
        <source>Undone: %1.</source>
        <translation>Annulé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Redone: %1.</source>
        <translation>Rétabli&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is not sound:</source>
        <translation>Le fichier %1 n’est pas intègre&#xa0;:</translation>
    </message>
    <message>
        <source>%1 is sound. Steps checked: %2. Rolls checked: %3.</source>
        <translation>Le fichier %1 est intègre. Étapes vérifiées&#xa0;: %2. Jets vérifiés&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Turn %1 has just been resolved or undone in another window. Look again first.</source>
        <translation>Le tour %1 vient d’être résolu ou annulé dans une autre fenêtre. Revoyez d’abord la situation.</translation>
    </message>
    <message>
        <source>That player has no sighting there.</source>
        <translation>Ce joueur n’a pas d’observation à cet endroit.</translation>
    </message>
    <message>
        <source>A later step has changed %1 (%2) again, so this result cannot be taken back alone. Amend or undo that step first, or edit the armies.</source>
        <translation>Une étape ultérieure a de nouveau modifié %1 (%2)&#xa0;: ce résultat ne peut donc pas être retiré seul. Corrigez ou annulez d’abord cette étape, ou modifiez les armées.</translation>
    </message>
    <message>
        <source>Battle %1 has not ended since the last turn was resolved. For an earlier result, undo the turns since, or edit the armies. Battles that the app fought in one step can only be undone together.</source>
        <translation>La bataille %1 ne s’est pas terminée depuis la résolution du dernier tour. Pour un résultat plus ancien, annulez les tours joués depuis, ou modifiez les armées. Les batailles que l’application a livrées en une seule étape ne s’annulent qu’ensemble.</translation>
    </message>
    <message>
        <source>Another program changed the campaign meanwhile. Nothing was done: look again, and repeat it.</source>
        <translation>Un autre programme a modifié la campagne entre-temps. Rien n’a été fait&#xa0;: revoyez la situation, puis recommencez.</translation>
    </message>
    <message>
        <source>There is no procedure “%1”.</source>
        <translation>Il n’y a pas de procédure «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>neutrals</source>
        <translation>neutres</translation>
    </message>
    <message>
        <source>%1 (absent)</source>
        <translation>%1 (absent)</translation>
    </message>
    <message>
        <source>battle %1 at %2, %3 against %4</source>
        <translation>bataille %1 en %2, %3 contre %4</translation>
    </message>
    <message>
        <source>Table %1: %2</source>
        <translation>Table %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Left to the app: %1</source>
        <translation>Pour l’application&#xa0;: %1</translation>
    </message>
    <message>
        <source>The battles that are left must wait for others. Name the stand-ins, and enter the earlier results first.</source>
        <translation>Les batailles restantes doivent en attendre d’autres. Désignez les remplaçants, et saisissez d’abord les résultats précédents.</translation>
    </message>
    <message>
        <source>Battle %1: %2</source>
        <translation>Bataille %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Loses %1 of %2 stands on average (carrying %3 men); %4 to %5 in four battles of five.</source>
        <translation>Socles perdus en moyenne&#xa0;: %1 sur %2 (soit %3 hommes)&#xa0;; de %4 à %5 dans quatre batailles sur cinq.</translation>
    </message>
    <message numerus="yes">
        <source>The app fought it %n times.</source>
        <translation>
            <numerusform>L’application l’a simulée %n fois.</numerusform>
            <numerusform>L’application l’a simulée %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins %2. %3</source>
        <translation>%1&#xa0;: %2 de victoires. %3</translation>
    </message>
    <message>
        <source>Drawn: %1.</source>
        <translation>Matchs nuls&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No battle is open.</source>
        <translation>Aucune bataille en cours.</translation>
    </message>
    <message>
        <source>Stand-ins to name first (C4)</source>
        <translation>Remplaçants à désigner d’abord (C4)</translation>
    </message>
    <message>
        <source>Battle %1: %2 for %3, who is absent</source>
        <translation>Bataille %1&#xa0;: %2 remplace %3, qui n’est pas là</translation>
    </message>
    <message>
        <source>Battle %1: %2 for %3, who has another battle</source>
        <translation>Bataille %1&#xa0;: %2 remplace %3, qui a une autre bataille</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronde %1</translation>
    </message>
    <message>
        <source>%1 is damaged: its history has no beginning.</source>
        <translation>Le fichier %1 est endommagé&#xa0;: son historique n’a pas de début.</translation>
    </message>
    <message>
        <source>%1: battle %2</source>
        <translation>%1&#xa0;: bataille %2</translation>
    </message>
    <message>
        <source>Solo opponent</source>
        <translation>Adversaire solo</translation>
    </message>
    <message>
        <source>Pursuit</source>
        <translation>Poursuite</translation>
    </message>
    <message>
        <source>Wild beasts</source>
        <translation>Bêtes sauvages</translation>
    </message>
    <message>
        <source>There is no table “%1”.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>for the guns</source>
        <translation>pour l’artillerie</translation>
    </message>
    <message>
        <source>to hit</source>
        <translation>pour toucher</translation>
    </message>
    <message>
        <source>to save</source>
        <translation>pour la sauvegarde</translation>
    </message>
    <message>
        <source>for morale</source>
        <translation>pour le moral</translation>
    </message>
    <message>
        <source>%1 is overrun.</source>
        <translation>Le socle %1 est submergé.</translation>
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
        <translation>Un dé de plus au premier round quand il charge.</translation>
    </message>
    <message>
        <source>Turns freely.</source>
        <translation>Pivote librement.</translation>
    </message>
    <message numerus="yes">
        <source>Shoots only until it has %n casualties.</source>
        <translation>
            <numerusform>Ne tire plus à partir de %n perte.</numerusform>
            <numerusform>Ne tire plus à partir de %n pertes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saves against its shooting are at −%1.</source>
        <translation>Les sauvegardes contre ses tirs sont à −%1.</translation>
    </message>
    <message>
        <source>No save against it. Overrun as soon as an enemy touches it.</source>
        <translation>Aucune sauvegarde contre ses tirs. Submergé dès qu’un ennemi le touche.</translation>
    </message>
    <message>
        <source>Destroyed by one casualty.</source>
        <translation>Détruit à la première perte.</translation>
    </message>
    <message>
        <source>Flies over all terrain and all stands.</source>
        <translation>Survole tous les terrains et tous les socles.</translation>
    </message>
    <message>
        <source>Counts as horse.</source>
        <translation>Compte comme cavalerie.</translation>
    </message>
    <message>
        <source>Not slowed by bad going.</source>
        <translation>N’est pas ralenti par le terrain difficile.</translation>
    </message>
    <message>
        <source>good going</source>
        <translation>terrain facile</translation>
    </message>
    <message>
        <source>bad going</source>
        <translation>terrain difficile</translation>
    </message>
    <message>
        <source>river</source>
        <translation>rivière</translation>
    </message>
    <message>
        <source>road</source>
        <translation>route</translation>
    </message>
    <message>
        <source>Bad going halves moves.</source>
        <translation>Le terrain difficile divise les mouvements par deux.</translation>
    </message>
    <message>
        <source>A stand that is uphill has one more die in the first round of a melee.</source>
        <translation>Un socle en surplomb a un dé de plus au premier round d’une mêlée.</translation>
    </message>
    <message>
        <source>Crossing the river costs a move.</source>
        <translation>Traverser la rivière coûte un mouvement.</translation>
    </message>
    <message>
        <source>A road is good going, and bridges whatever it crosses.</source>
        <translation>Une route est du terrain facile, et enjambe tout ce qu’elle traverse.</translation>
    </message>
    <message>
        <source>Both sides have broken: the battle is drawn.</source>
        <translation>Les deux camps ont rompu&#xa0;: match nul.</translation>
    </message>
    <message>
        <source>The defender has broken. The attacker wins!</source>
        <translation>Le défenseur a rompu. L’attaquant l’emporte&#xa0;!</translation>
    </message>
    <message>
        <source>The attacker has broken. The defender wins!</source>
        <translation>L’attaquant a rompu. Le défenseur l’emporte&#xa0;!</translation>
    </message>
    <message>
        <source>No army, settlement, side or stand is called “%1”.</source>
        <translation>Ni armée, ni localité, ni camp, ni socle ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no kind of roll “%1”.</source>
        <translation>Il n’y a pas de type de jet «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Write a die as KIND=N or KIND:SUBJECT=N, not as “%1”.</source>
        <translation>Écrivez un dé sous la forme TYPE=N ou TYPE:SUJET=N, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Write a unit as NAME=MEN or NAME=TYPE:MEN, not as “%1”.</source>
        <translation>Écrivez une unité sous la forme NOM=HOMMES ou NOM=TYPE:HOMMES, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>That army has no unit “%1”; to add one, write NAME=TYPE:MEN.</source>
        <translation>Cette armée n’a pas d’unité «&#xa0;%1&#xa0;»&#xa0;; pour en ajouter une, écrivez NOM=TYPE:HOMMES.</translation>
    </message>
    <message>
        <source>“%1” cannot be the winner.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le vainqueur.</translation>
    </message>
    <message>
        <source>Say what the victors do with %1: write %1=killed or %1=captured.</source>
        <translation>Indiquez ce que les vainqueurs font du socle %1&#xa0;: écrivez %1=killed ou %1=captured.</translation>
    </message>
    <message>
        <source>%1 cannot be both killed and captured.</source>
        <translation>Le socle %1 ne peut pas être à la fois tué et capturé.</translation>
    </message>
    <message>
        <source>A new army needs a hex and an owner (“none” for a neutral).</source>
        <translation>Une nouvelle armée doit avoir un hex et un propriétaire («&#xa0;none&#xa0;» pour un neutre).</translation>
    </message>
    <message>
        <source>map edit</source>
        <translation>modification de la carte</translation>
    </message>
    <message>
        <source>house rules</source>
        <translation>règles maison</translation>
    </message>
    <message>
        <source>import of armies</source>
        <translation>import d’armées</translation>
    </message>
    <message>
        <source>import of players</source>
        <translation>import de joueurs</translation>
    </message>
    <message>
        <source>import of settlements</source>
        <translation>import de localités</translation>
    </message>
    <message>
        <source>Armies added from a table: {count}.</source>
        <translation>Armées ajoutées depuis un tableau&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Players added from a table: {count}.</source>
        <translation>Joueurs ajoutés depuis un tableau&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Settlements added from a table: {count}.</source>
        <translation>Localités ajoutées depuis un tableau&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Note: {text}</source>
        <translation>Note&#xa0;: {text}</translation>
    </message>
    <message>
        <source>The GM painted {name} from {first} on. Hexes: {count}.</source>
        <translation>L’arbitre a peint le terrain {name} à partir de {first}. Hex&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The GM took hexes off the map from {first} on: {count}.</source>
        <translation>L’arbitre a retiré des hex de la carte à partir de {first}&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>Hexes left as they were, since they are in use: {count}.</source>
        <translation>Hex laissés tels quels, car utilisés&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The GM changed roads from {first} on. Hexes: {count}.</source>
        <translation>L’arbitre a modifié des routes à partir de {first}. Hex&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The GM changed rivers from {first} on. Hexes: {count}.</source>
        <translation>L’arbitre a modifié des rivières à partir de {first}. Hex&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The GM changed regions from {first} on. Hexes: {count}.</source>
        <translation>L’arbitre a modifié des régions à partir de {first}. Hex&#xa0;: {count}.</translation>
    </message>
    <message>
        <source>The GM set a label of {first} to “{text}”.</source>
        <translation>L’arbitre a donné à l’hex {first} l’étiquette «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>The GM resized the map to {columns} × {rows}.</source>
        <translation>L’arbitre a redimensionné la carte à {columns} × {rows}.</translation>
    </message>
    <message>
        <source>The hexes have new numbers, from {first} to {last}.</source>
        <translation>Les hex ont de nouveaux numéros, de {first} à {last}.</translation>
    </message>
    <message>
        <source>The GM fitted a picture to the map.</source>
        <translation>L’arbitre a calé une image sur la carte.</translation>
    </message>
    <message>
        <source>The GM removed the map&apos;s picture.</source>
        <translation>L’arbitre a retiré l’image de la carte.</translation>
    </message>
    <message>
        <source>The GM added the player {name}.</source>
        <translation>L’arbitre a ajouté le joueur {name}.</translation>
    </message>
    <message>
        <source>The GM added the settlement {name}.</source>
        <translation>L’arbitre a ajouté la localité {name}.</translation>
    </message>
    <message>
        <source>The GM edited {name}.</source>
        <translation>L’arbitre a modifié {name}.</translation>
    </message>
    <message>
        <source>The GM removed {name}.</source>
        <translation>L’arbitre a supprimé {name}.</translation>
    </message>
    <message>
        <source>the neutrals</source>
        <translation>les neutres</translation>
    </message>
    <message>
        <source>Casualties</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Who defends</source>
        <translation>Qui défend</translation>
    </message>
    <message>
        <source>Diplomacy</source>
        <translation>Diplomatie</translation>
    </message>
    <message>
        <source>Scouts&apos; estimate</source>
        <translation>Estimation des éclaireurs</translation>
    </message>
    <message>
        <source>False sighting</source>
        <translation>Fausse observation</translation>
    </message>
    <message>
        <source>Siege</source>
        <translation>Siège</translation>
    </message>
    <message>
        <source>for the side</source>
        <translation>pour le camp</translation>
    </message>
    <message>
        <source>for fast troops</source>
        <translation>pour les troupes rapides</translation>
    </message>
    <message>
        <source>for winter</source>
        <translation>pour l’hiver</translation>
    </message>
    <message>
        <source>for earlier turns</source>
        <translation>pour les tours précédents</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>refus</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>joins</source>
        <translation>se rallie</translation>
    </message>
    <message>
        <source>holds</source>
        <translation>tient</translation>
    </message>
    <message>
        <source>falls</source>
        <translation>tombe</translation>
    </message>
    <message>
        <source>{percent}% of the excess lost</source>
        <translation>{percent}&#xa0;% de l’excédent perdu</translation>
    </message>
    <message>
        <source>no loss</source>
        <translation>aucune perte</translation>
    </message>
    <message>
        <source>{percent}% killed</source>
        <translation>{percent}&#xa0;% de tués</translation>
    </message>
    <message>
        <source>{percent}% captured</source>
        <translation>{percent}&#xa0;% de capturés</translation>
    </message>
    <message>
        <source>can see nothing</source>
        <translation>ne voit rien</translation>
    </message>
    <message>
        <source>can see hex and side</source>
        <translation>voit l’hex et le camp</translation>
    </message>
    <message>
        <source>can see strength within {percent}%</source>
        <translation>voit l’effectif à {percent}&#xa0;% près</translation>
    </message>
    <message>
        <source>can see main type, and strength within {percent}%</source>
        <translation>voit le type principal, et l’effectif à {percent}&#xa0;% près</translation>
    </message>
    <message>
        <source>can see strength and types</source>
        <translation>voit l’effectif et les types</translation>
    </message>
    <message>
        <source>the GM&apos;s die</source>
        <translation>dé de l’arbitre</translation>
    </message>
    <message numerus="yes">
        <source>re-rolled %n times by the GM</source>
        <translation>
            <numerusform>relancé %n fois par l’arbitre</numerusform>
            <numerusform>relancé %n fois par l’arbitre</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Tour %1</translation>
    </message>
    <message>
        <source>start the campaign</source>
        <translation>début de la campagne</translation>
    </message>
    <message>
        <source>resolve turn {turn}</source>
        <translation>résolution du tour {turn}</translation>
    </message>
    <message>
        <source>orders of {player:party}</source>
        <translation>ordres ({player:party})</translation>
    </message>
    <message>
        <source>result of battle {battle}</source>
        <translation>résultat de la bataille {battle}</translation>
    </message>
    <message>
        <source>withdrawal from battle {battle}</source>
        <translation>repli avant la bataille {battle}</translation>
    </message>
    <message>
        <source>amendment of battle {battle}</source>
        <translation>correction de la bataille {battle}</translation>
    </message>
    <message>
        <source>Correction: the result given above for battle {battle} is taken back, with all that came of it.</source>
        <translation>Correction&#xa0;: le résultat donné plus haut pour la bataille {battle} est retiré, avec toutes ses conséquences.</translation>
    </message>
    <message>
        <source>setup of battle {battle}</source>
        <translation>mise en place de la bataille {battle}</translation>
    </message>
    <message>
        <source>stand-in for battle {battle}</source>
        <translation>remplaçant pour la bataille {battle}</translation>
    </message>
    <message>
        <source>edit {name}</source>
        <translation>modification ({name})</translation>
    </message>
    <message>
        <source>truce between {side} and {other}</source>
        <translation>trêve entre {side} et {other}</translation>
    </message>
    <message>
        <source>sighting of {player}</source>
        <translation>observation pour {player}</translation>
    </message>
    <message>
        <source>upgrade to format {version}</source>
        <translation>passage au format {version}</translation>
    </message>
    <message>
        <source>The campaign “{name}” begins.</source>
        <translation>La campagne «&#xa0;{name}&#xa0;» commence.</translation>
    </message>
    <message>
        <source>{player:party}: order “{order}”.</source>
        <translation>{player:party}&#xa0;: ordre «&#xa0;{order}&#xa0;».</translation>
    </message>
    <message>
        <source>The order “{order}” could no longer be carried out.</source>
        <translation>L’ordre «&#xa0;{order}&#xa0;» n’était plus exécutable.</translation>
    </message>
    <message>
        <source>{piece} is delegated to {player}.</source>
        <translation>{piece} passe par délégation sous les ordres du joueur {player}.</translation>
    </message>
    <message>
        <source>{player} sent orders while fighting. They are kept until the result is in.</source>
        <translation>{player} a envoyé des ordres en pleine bataille. Ils sont conservés jusqu’au résultat.</translation>
    </message>
    <message>
        <source>The orders that {player} sent while fighting were read again:
{reply}</source>
        <translation>Les ordres envoyés par {player} en pleine bataille ont été relus&#xa0;:
{reply}</translation>
    </message>
    <message>
        <source>{army} releases prisoners.</source>
        <translation>{army} libère des prisonniers.</translation>
    </message>
    <message>
        <source>{army} marches from {from:hex} to {here}.</source>
        <translation>{army} marche de {from:hex} à {here}.</translation>
    </message>
    <message>
        <source>{army} marches from {from:hex} to {here}, on the way to {to:hex}.</source>
        <translation>{army} marche de {from:hex} à {here}, en route vers {to:hex}.</translation>
    </message>
    <message>
        <source>{army} finds no way to its destination, and halts.</source>
        <translation>{army} ne trouve aucun chemin vers sa destination, et fait halte.</translation>
    </message>
    <message>
        <source>{army} is out of command range. It holds, and keeps its march.</source>
        <translation>{army} est hors de portée de commandement, reste sur place et conserve son ordre de marche.</translation>
    </message>
    <message>
        <source>{army} falls back from {from:hex} to {here}.</source>
        <translation>{army} se replie de {from:hex} sur {here}.</translation>
    </message>
    <message>
        <source>{army} is destroyed.</source>
        <translation>L’armée {army} est détruite.</translation>
    </message>
    <message>
        <source>The commander of {player} rides from {from:hex} to {here}.</source>
        <translation>Le commandant du joueur {player} chevauche de {from:hex} à {here}.</translation>
    </message>
    <message>
        <source>The commander of {player} joins {army}.</source>
        <translation>Le commandant du joueur {player} rejoint {army}.</translation>
    </message>
    <message>
        <source>The commander of {player} is attacked at {from:hex}, and flees to {here}.</source>
        <translation>Le commandant du joueur {player} est attaqué en {from:hex}, et s’enfuit en {here}.</translation>
    </message>
    <message>
        <source>The commander of {player} falls at {here}.</source>
        <translation>Le commandant du joueur {player} tombe en {here}.</translation>
    </message>
    <message>
        <source>A new commander of {player} appears at {here}.</source>
        <translation>Un nouveau commandant du joueur {player} apparaît en {here}.</translation>
    </message>
    <message>
        <source>{player}: no army and no settlement is left. The player is out.</source>
        <translation>{player}&#xa0;: plus aucune armée ni localité. Le joueur est éliminé.</translation>
    </message>
    <message>
        <source>The diplomat of {side} travels from {from:hex} to {here}.</source>
        <translation>Le diplomate du camp {side} voyage de {from:hex} à {here}.</translation>
    </message>
    <message>
        <source>The diplomat of {side} is attacked at {from:hex}, and flees to {here}.</source>
        <translation>Le diplomate du camp {side} est attaqué en {from:hex}, et s’enfuit en {here}.</translation>
    </message>
    <message>
        <source>The diplomat of {side} is attacked at {from:hex}. With no refuge, he leaves the map.</source>
        <translation>Le diplomate du camp {side} est attaqué en {from:hex}. Faute de refuge, il quitte la carte.</translation>
    </message>
    <message>
        <source>The diplomat of {side} returns to the map at {here}.</source>
        <translation>Le diplomate du camp {side} revient sur la carte en {here}.</translation>
    </message>
    <message>
        <source>The forces at {here} are equal, so a die decides: the defence falls to {defender:party}.</source>
        <translation>Les forces en {here} sont égales, et un dé désigne le défenseur&#xa0;: {defender:party}.</translation>
    </message>
    <message>
        <source>At {here}, a force of {weak:party} is brushed aside by a far larger one of {strong:party}.</source>
        <translation>En {here}, une force ({weak:party}) est balayée par une autre bien plus grande ({strong:party}).</translation>
    </message>
    <message>
        <source>Battle {battle} opens at {here}: {attacker:party} attacking {defender:party}.</source>
        <translation>La bataille {battle} s’engage en {here}&#xa0;: attaque menée par {attacker:party} contre {defender:party}.</translation>
    </message>
    <message>
        <source>{army} joins battle {battle}.</source>
        <translation>{army} se joint à la bataille {battle}.</translation>
    </message>
    <message>
        <source>{army} comes upon battle {battle}, and waits for its end.</source>
        <translation>{army} arrive sur les lieux de la bataille {battle}, et en attend la fin.</translation>
    </message>
    <message>
        <source>The setup of battle {battle} has changed, and is now at revision {revision}.</source>
        <translation>La mise en place de la bataille {battle} a changé, et passe à la révision {revision}.</translation>
    </message>
    <message>
        <source>Battle {battle} will be fought for {player} by {other}.</source>
        <translation>La bataille {battle} sera livrée pour {player} par {other}.</translation>
    </message>
    <message>
        <source>Battle {battle} at {here}: victory for {winner:party} over {loser:party}.</source>
        <translation>Bataille {battle} en {here}&#xa0;: victoire pour {winner:party} contre {loser:party}.</translation>
    </message>
    <message>
        <source>Battle {battle} at {here} is a draw. The field stays with {winner:party}.</source>
        <translation>La bataille {battle} en {here} se solde par un match nul. Le terrain reste tenu par {winner:party}.</translation>
    </message>
    <message>
        <source>Battle {battle} at {here} is declined by {players:party}.</source>
        <translation>La bataille {battle} en {here} est refusée par {players:party}.</translation>
    </message>
    <message>
        <source>Battle {battle} at {here} is called off.</source>
        <translation>La bataille {battle} en {here} est annulée.</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}): no further men are lost.</source>
        <translation>Socle {stand} ({unit})&#xa0;: aucun autre homme n’est perdu.</translation>
    </message>
    <message>
        <source>{army} is beaten, and goes home a free neutral.</source>
        <translation>{army} subit une défaite, regagne son foyer et redevient neutre et libre.</translation>
    </message>
    <message>
        <source>{army} is back in its home at {here}.</source>
        <translation>{army} est de retour dans son foyer, en {here}.</translation>
    </message>
    <message>
        <source>The envoy of {side} gets no hearing from {neutral}.</source>
        <translation>L’émissaire du camp {side} n’est pas reçu par {neutral}.</translation>
    </message>
    <message numerus="yes">
        <source>{neutral} refuses the envoy of {side}, and will not hear that side for %n turns.</source>
        <translation>
            <numerusform>{neutral} éconduit l’émissaire du camp {side}, et n’écoutera plus ce camp pendant %n tour.</numerusform>
            <numerusform>{neutral} éconduit l’émissaire du camp {side}, et n’écoutera plus ce camp pendant %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing comes of the envoy of {side} to {neutral}.</source>
        <translation>La visite de l’émissaire du camp {side} chez {neutral} ne donne rien.</translation>
    </message>
    <message>
        <source>The envoy of {side} impresses {neutral}.</source>
        <translation>L’émissaire du camp {side} impressionne {neutral}.</translation>
    </message>
    <message>
        <source>{neutral} is won over by the envoy of {side}, and joins {player}.</source>
        <translation>L’émissaire du camp {side} rallie {neutral}, qui rejoint {player}.</translation>
    </message>
    <message>
        <source>A truce is made between {side} and {other}.</source>
        <translation>Une trêve est conclue entre {side} et {other}.</translation>
    </message>
    <message>
        <source>The truce between {side} and {other} is over.</source>
        <translation>La trêve entre {side} et {other} prend fin.</translation>
    </message>
    <message>
        <source>{settlement} is taken by {player}.</source>
        <translation>{settlement} tombe aux mains du joueur {player}.</translation>
    </message>
    <message numerus="yes">
        <source>{settlement} holds out after %n turns of siege.</source>
        <translation>
            <numerusform>{settlement} tient toujours après %n tour de siège.</numerusform>
            <numerusform>{settlement} tient toujours après %n tours de siège.</numerusform>
        </translation>
    </message>
    <message>
        <source>It takes {needed:ap} to besiege {settlement}, and the force there is smaller.</source>
        <translation>Il faut {needed:ap} pour assiéger {settlement}, et la force sur place est inférieure.</translation>
    </message>
    <message>
        <source>{place} feeds {capacity:ap}, and {load:ap} are there: {percent}% of the excess is lost.</source>
        <translation>{place} nourrit {capacity:ap}, pour {load:ap} sur place&#xa0;: {percent}&#xa0;% de l’excédent est perdu.</translation>
    </message>
    <message>
        <source>{settlement} cannot raise the troops asked for ({type:type}): their unit is away, or none is owed or affordable.</source>
        <translation>{settlement} ne peut pas lever les troupes demandées ({type:type})&#xa0;: leur unité est ailleurs, aucun remplacement n’est dû, ou elles coûtent trop cher.</translation>
    </message>
    <message>
        <source>{settlement} is blockaded by enemies, and raises nothing.</source>
        <translation>{settlement} subit un blocus ennemi, et ne lève rien.</translation>
    </message>
    <message>
        <source>Nobody could place the levy of {settlement}. It is kept for its owner&apos;s first free turn.</source>
        <translation>{settlement}&#xa0;: personne n’a pu affecter la levée. Elle est conservée pour le premier tour libre de son propriétaire.</translation>
    </message>
    <message>
        <source>The scouts of {army} saw no enemy.</source>
        <translation>{army}&#xa0;: les éclaireurs n’ont vu aucun ennemi.</translation>
    </message>
    <message numerus="yes">
        <source>The scouts of {army} report %n forces.</source>
        <translation>
            <numerusform>{army}&#xa0;: les éclaireurs signalent %n force.</numerusform>
            <numerusform>{army}&#xa0;: les éclaireurs signalent %n forces.</numerusform>
        </translation>
    </message>
    <message>
        <source>{side}: {value} RV.</source>
        <translation>{side}&#xa0;: {value}&#xa0;VR.</translation>
    </message>
    <message>
        <source>{side}: {value:ap}.</source>
        <translation>{side}&#xa0;: {value:ap}.</translation>
    </message>
    <message>
        <source>Victory for {sides}, with {score} of all {total} RV.</source>
        <translation>Victoire pour {sides}, avec {score}&#xa0;VR sur un total de {total}.</translation>
    </message>
    <message>
        <source>The GM added “{after}”. Reason: {reason}</source>
        <translation>L’arbitre a ajouté «&#xa0;{after}&#xa0;». Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM removed “{before}”. Reason: {reason}</source>
        <translation>L’arbitre a supprimé «&#xa0;{before}&#xa0;». Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM edited the player {player} (command {command}). Reason: {reason}</source>
        <translation>L’arbitre a modifié le joueur {player} (commandement {command}). Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM put the commander of {player} at {here}. Reason: {reason}</source>
        <translation>L’arbitre a placé le commandant du joueur {player} en {here}. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM put the diplomat of {side} at {here}. Reason: {reason}</source>
        <translation>L’arbitre a placé le diplomate du camp {side} en {here}. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM wrote a sighting at {here} for {player}. Reason: {reason}</source>
        <translation>L’arbitre a écrit une observation en {here} pour {player}. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM erased a sighting at {here} for {player}. Reason: {reason}</source>
        <translation>L’arbitre a effacé une observation en {here} pour {player}. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM let battle {battle} be fought out of turn. Reason: {reason}</source>
        <translation>L’arbitre a permis de livrer la bataille {battle} avant son tour. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>No roll called for the GM&apos;s die {die}.</source>
        <translation>Aucun jet n’a utilisé le dé {die} de l’arbitre.</translation>
    </message>
    <message>
        <source>There was no roll {die} to roll again.</source>
        <translation>Il n’y avait pas de jet {die} à relancer.</translation>
    </message>
    <message>
        <source>Reason: {reason}</source>
        <translation>Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Another side&apos;s envoy did as well or better.</source>
        <translation>L’émissaire d’un autre camp a fait aussi bien ou mieux.</translation>
    </message>
    <message>
        <source>Secret: it is under {minimum} AP, and got no roll (K1).</source>
        <translation>Secret&#xa0;: elle fait moins de {minimum}&#xa0;PA, et n’a pas eu de jet (K1).</translation>
    </message>
    <message>
        <source>Secret: the force at {at:hex} is invented.</source>
        <translation>Secret&#xa0;: la force en {at:hex} est imaginaire.</translation>
    </message>
    <message>
        <source>Enemies next to it: {around:ap}.</source>
        <translation>Ennemis adjacents&#xa0;: {around:ap}.</translation>
    </message>
    <message>
        <source>It is at {at:hex}.</source>
        <translation>Position&#xa0;: {at:hex}.</translation>
    </message>
    <message>
        <source>Its home is occupied, so it waits at {at:hex}.</source>
        <translation>Son foyer étant occupé, l’armée attend en {at:hex}.</translation>
    </message>
    <message>
        <source>field of battle {battle}</source>
        <translation>terrain de la bataille {battle}</translation>
    </message>
    <message>
        <source>stand-ins for game night</source>
        <translation>remplaçants pour la soirée de jeu</translation>
    </message>
    <message>
        <source>battles left to the app</source>
        <translation>batailles laissées à l’application</translation>
    </message>
    <message>
        <source>Field of battle {battle}: {pieces}.</source>
        <translation>Terrain de la bataille {battle}&#xa0;: {pieces}.</translation>
    </message>
    <message>
        <source>Field of battle {battle}: no room for a piece ({piece}).</source>
        <translation>Terrain de la bataille {battle}&#xa0;: pas de place pour un décor ({piece}).</translation>
    </message>
    <message>
        <source>Field of battle {battle}: a piece is moved to make it legal ({piece}).</source>
        <translation>Terrain de la bataille {battle}&#xa0;: un décor est déplacé pour le rendre conforme ({piece}).</translation>
    </message>
    <message>
        <source>Field of battle {battle}: a piece is added to make it legal ({piece}).</source>
        <translation>Terrain de la bataille {battle}&#xa0;: un décor est ajouté pour le rendre conforme ({piece}).</translation>
    </message>
    <message>
        <source>The field of battle {battle} is rolled again. Its sheet is now revision {revision}.</source>
        <translation>Le terrain de la bataille {battle} est de nouveau tiré aux dés. Sa feuille passe à la révision {revision}.</translation>
    </message>
    <message>
        <source>The GM rearranges the field of battle {battle}. Its sheet is now revision {revision}.</source>
        <translation>L’arbitre réaménage le terrain de la bataille {battle}. Sa feuille passe à la révision {revision}.</translation>
    </message>
    <message numerus="yes">
        <source>The app fights battle {battle}, which lasts %n turns.</source>
        <translation>
            <numerusform>L’application livre la bataille {battle}, qui dure %n tour.</numerusform>
            <numerusform>L’application livre la bataille {battle}, qui dure %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>pursuit after battle {battle}</source>
        <translation>poursuite après la bataille {battle}</translation>
    </message>
    <message>
        <source>{pursuers} pursues {column} from battle {battle}.</source>
        <translation>{pursuers} poursuit {column} après la bataille {battle}.</translation>
    </message>
    <message>
        <source>The levy of {settlement} takes {ap} AP of loot.</source>
        <translation>{settlement}&#xa0;: la levée consomme {ap}&#xa0;PA de butin.</translation>
    </message>
    <message>
        <source>{player} left {ap} AP of loot unspent, and it is gone.</source>
        <translation>{player} n’a pas dépensé {ap}&#xa0;PA de butin&#xa0;: ce butin est perdu.</translation>
    </message>
    <message>
        <source>Wild beasts will break in on battle {battle}.</source>
        <translation>Des bêtes sauvages feront irruption dans la bataille {battle}.</translation>
    </message>
    <message>
        <source>No wild beasts come to battle {battle}.</source>
        <translation>Aucune bête sauvage ne vient à la bataille {battle}.</translation>
    </message>
    <message>
        <source>%1: %2 of %3 RV</source>
        <translation>%1&#xa0;: %2&#xa0;VR sur %3</translation>
    </message>
    <message>
        <source>Diplomat at %1</source>
        <translation>Diplomate en %1</translation>
    </message>
    <message>
        <source>commander at %1, range %2</source>
        <translation>commandant en %1, portée %2</translation>
    </message>
    <message>
        <source>fighting</source>
        <translation>au combat</translation>
    </message>
    <message>
        <source>%1 (%2) at %3: %4, move %5, %6</source>
        <translation>%1 (%2) en %3&#xa0;: %4, mouvement %5, %6</translation>
    </message>
    <message>
        <source>in battle %1</source>
        <translation>dans la bataille %1</translation>
    </message>
    <message>
        <source>out of command range</source>
        <translation>hors de portée de commandement</translation>
    </message>
    <message>
        <source>holding</source>
        <translation>à l’arrêt</translation>
    </message>
    <message>
        <source>marching to %1</source>
        <translation>en marche vers %1</translation>
    </message>
    <message>
        <source>%1 (%2) of %3, held by %4</source>
        <translation>%1 (%2&#xa0;; %3), en captivité chez %4</translation>
    </message>
    <message>
        <source>As known to %1</source>
        <translation>Ce que sait %1</translation>
    </message>
    <message>
        <source>Sides</source>
        <translation>Camps</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armées</translation>
    </message>
    <message>
        <source>%1: %2, RV %3, held by %4</source>
        <translation>%1&#xa0;: %2, VR %3, propriétaire&#xa0;: %4</translation>
    </message>
    <message>
        <source>Neutrals&apos; homes</source>
        <translation>Foyers des neutres</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>Open battles</source>
        <translation>Batailles en cours</translation>
    </message>
    <message>
        <source>Battle %1 at %2: %3</source>
        <translation>Bataille %1 en %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, turn %2, at %3: %4</source>
        <translation>%1, tour %2, en %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>Orders for this turn</source>
        <translation>Ordres pour ce tour</translation>
    </message>
    <message>
        <source>%1 (played by %2)</source>
        <translation>%1 (joué par %2)</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>printemps</translation>
    </message>
    <message>
        <source>summer</source>
        <translation>été</translation>
    </message>
    <message>
        <source>autumn</source>
        <translation>automne</translation>
    </message>
    <message>
        <source>winter</source>
        <translation>hiver</translation>
    </message>
    <message>
        <source>town</source>
        <translation>ville</translation>
    </message>
    <message>
        <source>fortification</source>
        <translation>forteresse</translation>
    </message>
    <message numerus="yes">
        <source>%n men</source>
        <translation>
            <numerusform>%n homme</numerusform>
            <numerusform>%n hommes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 AP</source>
        <translation>%1&#xa0;PA</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>neutre</translation>
    </message>
    <message>
        <source>%1 (neutral)</source>
        <translation>%1 (neutre)</translation>
    </message>
    <message>
        <source>river bank</source>
        <translation>berge</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>about %1 AP</source>
        <translation>environ %1&#xa0;PA</translation>
    </message>
    <message>
        <source>strength unknown</source>
        <translation>effectif inconnu</translation>
    </message>
    <message>
        <source>truly %1, %2</source>
        <translation>en réalité %1, %2</translation>
    </message>
    <message>
        <source>false: nothing was there</source>
        <translation>fausse&#xa0;: il n’y avait rien</translation>
    </message>
    <message>
        <source>written by the GM</source>
        <translation>écrite par l’arbitre</translation>
    </message>
    <message numerus="yes">
        <source>A side wins with %1 of the %2 RV at the end of any winter but the first, or with the best score after %n winters.</source>
        <translation>
            <numerusform>Un camp gagne avec %1 des %2&#xa0;VR à la fin de tout hiver sauf le premier, ou avec le meilleur score après %n hiver.</numerusform>
            <numerusform>Un camp gagne avec %1 des %2&#xa0;VR à la fin de tout hiver sauf le premier, ou avec le meilleur score après %n hivers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Victory for %1, on turn %2.</source>
        <translation>Victoire pour %1, au tour %2.</translation>
    </message>
    <message>
        <source>%1 · revision %2</source>
        <translation>%1 · révision %2</translation>
    </message>
    <message>
        <source>%1 · %2 · board %3 square · revision %4</source>
        <translation>%1 · %2 · table de %3 de côté · révision %4</translation>
    </message>
    <message>
        <source>While you fight this battle you may not direct or advise on the map (C2).</source>
        <translation>Tant que vous livrez cette bataille, vous ne pouvez ni diriger ni conseiller sur la carte (C2).</translation>
    </message>
    <message>
        <source>%1 enters by the %2 edge. %3</source>
        <translation>%1 entre par le bord %2. %3</translation>
    </message>
    <message>
        <source>The defender deploys first; the higher D6 moves first. A stand with no room in the zone enters by its edge in a later turn.</source>
        <translation>Le défenseur se déploie en premier&#xa0;; le meilleur D6 joue en premier. Un socle sans place dans la zone entre par son bord à un tour ultérieur.</translation>
    </message>
    <message>
        <source>Piece</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Going</source>
        <translation>Terrain</translation>
    </message>
    <message>
        <source>Middle, from the west</source>
        <translation>Centre, depuis l’ouest</translation>
    </message>
    <message>
        <source>from the north</source>
        <translation>depuis le nord</translation>
    </message>
    <message>
        <source>West–east × north–south</source>
        <translation>Ouest–est × nord–sud</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Move · save · morale</source>
        <translation>Mvt · svg · moral</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdu</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Surrounded</source>
        <translation>Encerclé</translation>
    </message>
    <message>
        <source>%1 dice for a D6 of 1 to 6</source>
        <translation>%1 dés pour un D6 de 1 à 6</translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n dé</numerusform>
            <numerusform>%n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>Weapon, range, to hit</source>
        <translation>Arme, portée, toucher</translation>
    </message>
    <message>
        <source>Special rules</source>
        <translation>Règles spéciales</translation>
    </message>
    <message>
        <source>Melee dice</source>
        <translation>Dés de mêlée</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Result slip: battle %1, revision %2</source>
        <translation>Fiche de résultat&#xa0;: bataille %1, révision %2</translation>
    </message>
    <message>
        <source>Result slip</source>
        <translation>Fiche de résultat</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Match nul</translation>
    </message>
    <message>
        <source>Stands destroyed:</source>
        <translation>Socles détruits&#xa0;:</translation>
    </message>
    <message>
        <source>Loser&apos;s stands destroyed from front and rear at once, killed:</source>
        <translation>Socles du vaincu détruits de front et à revers à la fois, tués&#xa0;:</translation>
    </message>
    <message>
        <source>The same, taken prisoner (the victors choose):</source>
        <translation>De même, faits prisonniers (au choix des vainqueurs)&#xa0;:</translation>
    </message>
    <message>
        <source>Commanders who fell:</source>
        <translation>Commandants tombés&#xa0;:</translation>
    </message>
    <message>
        <source>Signed by both sides:</source>
        <translation>Signature des deux camps&#xa0;:</translation>
    </message>
    <message>
        <source>%1: running order</source>
        <translation>%1&#xa0;: programme</translation>
    </message>
    <message>
        <source>cm</source>
        <translation>cm</translation>
    </message>
    <message>
        <source>in</source>
        <translation>po</translation>
    </message>
    <message>
        <source>%1 cm</source>
        <translation>%1&#xa0;cm</translation>
    </message>
    <message>
        <source>%1 in</source>
        <translation>%1&#xa0;po</translation>
    </message>
    <message>
        <source>The printer or its file cannot be opened.</source>
        <translation>Impossible d’ouvrir l’imprimante ou son fichier.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>page %1</translation>
    </message>
    <message>
        <source>O1 Blinds</source>
        <translation>O1 Leurres</translation>
    </message>
    <message>
        <source>%1 for each regular unit on the people&apos;s side, and %2 for each elite one. Roll a blind when a unit that is not battered sees it within %3. One general may join a group revealed. On a board under %4, all distances shrink in proportion.</source>
        <translation>%1 par unité régulière du camp des joueurs, et %2 par unité d’élite. Faites le jet d’un leurre quand une unité non ébranlée le voit à %3 ou moins. Un seul général peut rejoindre un groupe révélé. Sur une table de moins de %4, toutes les distances diminuent en proportion.</translation>
    </message>
    <message>
        <source>O2 Spotting</source>
        <translation>O2 Repérage</translation>
    </message>
    <message>
        <source>Nothing: the blind stays for a later turn. Foot is one unit of foot; one and two are that many mixed units; horse is two of horse. Closes up: %1 toward the nearest friend, but a single unit never to within %1 of an enemy. Harries: skirmishers and light cavalry with bows go %1 toward the nearest enemy.</source>
        <translation>Rien&#xa0;: le leurre reste pour un tour ultérieur. Infanterie&#xa0;: une unité d’infanterie&#xa0;; un et deux&#xa0;: autant d’unités mixtes&#xa0;; cheval&#xa0;: deux unités de cavalerie. Se rapproche&#xa0;: %1 vers l’ami le plus proche, mais une unité seule ne vient jamais à moins de %1 d’un ennemi. Harcèle&#xa0;: les tirailleurs et la cavalerie légère armée d’arcs avancent de %1 vers l’ennemi le plus proche.</translation>
    </message>
    <message>
        <source>The blind</source>
        <translation>Le leurre</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixte</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cavalerie</translation>
    </message>
    <message>
        <source>Place of one unit</source>
        <translation>Position d’une unité</translation>
    </message>
    <message>
        <source>Place of two</source>
        <translation>Position de deux</translation>
    </message>
    <message>
        <source>O3 Actions</source>
        <translation>O3 Actions</translation>
    </message>
    <message>
        <source>Each unit rolls its action, and must then activate on 2D6: %1. %2 Outmatched is within charge distance of a larger enemy, or of an equal and better one. Slink: it leaves the table, and rolls to return. Caution: missile troops close to range, skirmishers in range may skirmish forward, others stay. Advance: missile troops close to short range, others move up without contact. Charge: missile troops shoot if in range or close to short range, others charge or move toward the nearest enemy. Fervour: as charge, and D6″ further if over %3 away.</source>
        <translation>Chaque unité tire son action au dé, puis doit s’activer sur 2D6&#xa0;: %1. %2 Surclassée&#xa0;: à distance de charge d’un ennemi plus nombreux, ou égal et meilleur. S’éclipse&#xa0;: elle quitte la table, et fait un jet de retour. Prudence&#xa0;: les tireurs avancent à portée, les tirailleurs à portée peuvent avancer en tiraillant, les autres restent. Avance&#xa0;: les tireurs avancent à courte portée, les autres avancent sans contact. Charge&#xa0;: les tireurs tirent s’ils sont à portée ou avancent à courte portée, les autres chargent ou avancent vers l’ennemi le plus proche. Ferveur&#xa0;: comme la charge, avec D6″ de plus si l’ennemi est à plus de %3.</translation>
    </message>
    <message>
        <source>A failure ends the turn.</source>
        <translation>Un échec met fin au tour.</translation>
    </message>
    <message>
        <source>A failure ends only its move.</source>
        <translation>Un échec ne met fin qu’à son mouvement.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>O4 Return</source>
        <translation>O4 Retour</translation>
    </message>
    <message>
        <source>Gone and destroyed count once for each such unit. Blind: a new one behind the rearmost blind, or unit. Edge: on a random edge, %1 or more from the enemy, or roll again next turn. Behind: %1 behind where it left, or gone if that is off the table.</source>
        <translation>Partie et détruite comptent une fois par unité concernée. Leurre&#xa0;: un nouveau, derrière le leurre ou l’unité le plus en arrière. Bord&#xa0;: sur un bord au hasard, à %1 ou plus de l’ennemi, ou nouveau jet au tour suivant. Derrière&#xa0;: %1 derrière l’endroit qu’elle a quitté, ou partie si c’est hors de la table.</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>O5 In a campaign</source>
        <translation>O5 En campagne</translation>
    </message>
    <message>
        <source>Units are the real force&apos;s stands, the nearest type first. Once no blind is left, only the stands revealed count toward breaking. Stands never revealed, and those gone, survive.</source>
        <translation>Les unités sont les socles de la force réelle, du type le plus proche d’abord. Quand il ne reste plus de leurre, seuls les socles révélés comptent pour la rupture. Les socles jamais révélés et ceux qui sont partis survivent.</translation>
    </message>
    <message>
        <source>U1, U3 Cards and pursuers</source>
        <translation>U1, U3 Cartes et poursuivants</translation>
    </message>
    <message>
        <source>Black cards are the column&apos;s, red the pursuers&apos;, faces blank. On its card a unit tests morale if due; then each figure moves, charges or shoots. After %1 turns, pursuers arrive each turn, the first two groups ahead: %2. A light horseman may be exchanged for %3 foot and a heavy one for %4, up to %5% of them archers.</source>
        <translation>Les cartes noires sont à la colonne, les rouges aux poursuivants&#xa0;; les figures sont sans effet. Sur sa carte, une unité teste son moral s’il y a lieu&#xa0;; puis chaque figurine bouge, charge ou tire. Après %1 tours, des poursuivants arrivent à chaque tour, les deux premiers groupes par l’avant&#xa0;: %2. Un cavalier léger peut être échangé contre %3 fantassins et un lourd contre %4, dont au plus %5&#xa0;% d’archers.</translation>
    </message>
    <message>
        <source>First</source>
        <translation>Premier</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Deuxième</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Suivants</translation>
    </message>
    <message>
        <source>U4 Moves</source>
        <translation>U4 Mouvements</translation>
    </message>
    <message>
        <source>Of each figure: %1. Road %2%, charge or rout %3%, rough %4%; they multiply. Foot who are charged through may not advance until they pass morale.</source>
        <translation>Par figurine&#xa0;: %1. Route %2&#xa0;%, charge ou déroute %3&#xa0;%, terrain accidenté %4&#xa0;%&#xa0;; ces facteurs se multiplient. L’infanterie traversée par une charge ne peut pas avancer avant d’avoir réussi un test de moral.</translation>
    </message>
    <message>
        <source>A footman, for each rider</source>
        <translation>Un fantassin, par cavalier</translation>
    </message>
    <message>
        <source>U5 Morale</source>
        <translation>U5 Moral</translation>
    </message>
    <message>
        <source>Passes if its best figure is no worse than</source>
        <translation>Réussi si sa meilleure figurine vaut au moins</translation>
    </message>
    <message>
        <source>U6, U7 Melee and shooting</source>
        <translation>U6, U7 Mêlée et tir</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>Jusqu’à %1</translation>
    </message>
    <message>
        <source>U8, U9 Loot and the end</source>
        <translation>U8, U9 Butin et fin</translation>
    </message>
    <message>
        <source>Camp followers who see the enemy run toward the nearest soldiers. Pursuers within %1 must go for them, and kill them on contact. A cart is carried off by a D6 of figures, a heavy horseman counting as two. Captives need a guard, and never exceed a running move. The game ends when the column&apos;s leader leaves by the road or is slain.</source>
        <translation>Les suiveurs de camp qui voient l’ennemi courent vers les soldats les plus proches. Les poursuivants à %1 ou moins doivent s’en prendre à eux, et les tuent au contact. Un chariot est emporté par un D6 de figurines, un cavalier lourd comptant pour deux. Les captifs demandent un garde, et ne dépassent jamais un mouvement de course. La partie prend fin quand le chef de la colonne sort par la route ou est tué.</translation>
    </message>
    <message>
        <source>W1 Entry</source>
        <translation>W1 Entrée</translation>
    </message>
    <message>
        <source>One beast a move enters on each side. Baseline: as many feet along a %1 baseline as the die shows. Flank: one or two feet up the right flank. Other tables are in proportion. A beast moves %2, straight at the nearest unit or the one right before it. On a board under %3, all distances shrink in proportion.</source>
        <translation>À chaque tour, une bête entre de chaque côté. Ligne de fond&#xa0;: à autant de pieds que l’indique le dé, sur une ligne de %1. Flanc&#xa0;: à un ou deux pieds sur le flanc droit. Les autres tables sont en proportion. Une bête avance de %2, droit sur l’unité la plus proche ou sur celle qui est juste devant elle. Sur une table de moins de %3, toutes les distances diminuent en proportion.</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>W2 Running</source>
        <translation>W2 Fuite</translation>
    </message>
    <message>
        <source>When attacked</source>
        <translation>En cas d’attaque</translation>
    </message>
    <message>
        <source>W3 Rocks</source>
        <translation>W3 Rochers</translation>
    </message>
    <message>
        <source>A unit among rocks cannot be overrun. One that stands may shoot. One that cowers takes no part in the battle, and tries again each move.</source>
        <translation>Une unité dans les rochers ne peut pas être piétinée. Si elle tient bon, elle peut tirer. Si elle se terre, elle ne prend aucune part à la bataille, et réessaie à chaque tour.</translation>
    </message>
    <message>
        <source>Nerve</source>
        <translation>Sang-froid</translation>
    </message>
    <message>
        <source>W4 Cavalry</source>
        <translation>W4 Cavalerie</translation>
    </message>
    <message>
        <source>Cavalry cannot hurt a beast, but can gallop past to draw it off. Roll to come within %1.</source>
        <translation>La cavalerie ne peut pas blesser une bête, mais peut passer au galop pour la détourner. Faites un jet pour approcher à moins de %1.</translation>
    </message>
    <message>
        <source>The horses</source>
        <translation>Les chevaux</translation>
    </message>
    <message>
        <source>W5 Shooting</source>
        <translation>W5 Tir</translation>
    </message>
    <message>
        <source>Speed lost after each gun hit: %1. After each musket hit: %2. Mixed slowings add, up to %3%, and so do the shares of a kill.</source>
        <translation>Vitesse perdue après chaque touche de canon&#xa0;: %1. Après chaque touche de mousquet&#xa0;: %2. Les ralentissements des deux armes s’additionnent, jusqu’à %3&#xa0;%, tout comme les fractions de mise à mort.</translation>
    </message>
    <message>
        <source>Guns at long range</source>
        <translation>Canons à longue portée</translation>
    </message>
    <message>
        <source>Guns at close range</source>
        <translation>Canons à courte portée</translation>
    </message>
    <message>
        <source>Muskets, at close range only</source>
        <translation>Mousquets, à courte portée seulement</translation>
    </message>
    <message>
        <source>W6 In a campaign</source>
        <translation>W6 En campagne</translation>
    </message>
    <message>
        <source>Artillery and magic count as guns, other missiles as muskets. A stand whose halves have both routed counts as destroyed, and its men are never captured.</source>
        <translation>L’artillerie et la magie comptent comme des canons, les autres armes de tir comme des mousquets. Un socle dont les deux moitiés sont en déroute compte comme détruit, et ses hommes ne sont jamais capturés.</translation>
    </message>
    <message>
        <source>Restore a &amp;backup…</source>
        <translation>Restaurer une &amp;sauvegarde…</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
    <message>
        <source>&amp;Export map…</source>
        <translation>&amp;Exporter la carte…</translation>
    </message>
    <message>
        <source>Chec&amp;k the campaign</source>
        <translation>&amp;Vérifier la campagne</translation>
    </message>
    <message>
        <source>The campaign is sound. Steps checked: %1. Rolls checked: %2.</source>
        <translation>La campagne est intègre. Étapes vérifiées&#xa0;: %1. Jets vérifiés&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>&amp;Truces…</source>
        <translation>&amp;Trêves…</translation>
    </message>
    <message>
        <source>View &amp;as:</source>
        <translation>&amp;Vue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Supply</source>
        <translation>&amp;Vivres</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>&amp;Historique</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Whole map</source>
        <translation>&amp;Carte entière</translation>
    </message>
    <message>
        <source>Order &amp;inbox…</source>
        <translation>&amp;Ordres reçus…</translation>
    </message>
    <message>
        <source>Re&amp;cruitment…</source>
        <translation>Re&amp;crutement…</translation>
    </message>
    <message>
        <source>&amp;Resolve turn…</source>
        <translation>&amp;Résoudre le tour…</translation>
    </message>
    <message>
        <source>&amp;Amend a result…</source>
        <translation>Corriger &amp;un résultat…</translation>
    </message>
    <message>
        <source>&amp;Packs…</source>
        <translation>&amp;Plis…</translation>
    </message>
    <message>
        <source>&amp;Hand a faction over…</source>
        <translation>Transmettre une &amp;faction…</translation>
    </message>
    <message>
        <source>Write the chronic&amp;le…</source>
        <translation>Écrire la c&amp;hronique…</translation>
    </message>
    <message>
        <source>&amp;Standings…</source>
        <translation>C&amp;lassement…</translation>
    </message>
    <message>
        <source>Map editor</source>
        <translation>Éditeur de carte</translation>
    </message>
    <message>
        <source>Edit the &amp;map</source>
        <translation>&amp;Modifier la carte</translation>
    </message>
    <message>
        <source>Edit map</source>
        <translation>Éditeur</translation>
    </message>
    <message>
        <source>&amp;Sides and players…</source>
        <translation>Camps et &amp;joueurs…</translation>
    </message>
    <message>
        <source>Spreads&amp;heets…</source>
        <translation>&amp;Tableaux…</translation>
    </message>
    <message>
        <source>Ho&amp;use rules…</source>
        <translation>Rè&amp;gles maison…</translation>
    </message>
    <message>
        <source>Export as a &amp;scenario…</source>
        <translation>E&amp;xporter comme scénario…</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is only what %1 knows.</source>
        <translation>Vous ne voyez que ce que sait %1.</translation>
    </message>
    <message>
        <source>This is the past; nothing can be changed here.</source>
        <translation>Ceci est le passé&#xa0;; rien ne peut y être modifié.</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>Exporter la carte</translation>
    </message>
    <message>
        <source>Pictures and PDF (*.png *.svg *.pdf)</source>
        <translation>Images et PDF (*.png *.svg *.pdf)</translation>
    </message>
    <message>
        <source>Scale and rules for this battle</source>
        <translation>Échelle et règles de cette bataille</translation>
    </message>
    <message>
        <source>Hordes of the Things (true size)</source>
        <translation>Hordes of the Things (taille réelle)</translation>
    </message>
    <message>
        <source>&amp;Rules:</source>
        <translation>&amp;Règles&#xa0;:</translation>
    </message>
    <message>
        <source>Scale the &amp;smaller force to:</source>
        <translation>Porter la plus &amp;petite force à&#xa0;:</translation>
    </message>
    <message>
        <source>Stands at &amp;hand for a side:</source>
        <translation>&amp;Socles disponibles par camp&#xa0;:</translation>
    </message>
    <message>
        <source>Play at &amp;true size</source>
        <translation>&amp;Jouer à taille réelle</translation>
    </message>
    <message>
        <source>&amp;Board, mm:</source>
        <translation>Ta&amp;ble, mm&#xa0;:</translation>
    </message>
    <message>
        <source>as the rules say</source>
        <translation>selon les règles</translation>
    </message>
    <message>
        <source>On a board of another size, the field is laid out afresh.</source>
        <translation>Sur une table d’une autre taille, le terrain est entièrement refait.</translation>
    </message>
    <message>
        <source>Set up again</source>
        <translation>Remettre en place</translation>
    </message>
    <message>
        <source>A click marks a stand:</source>
        <translation>Un clic marque un socle&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Destroyed</source>
        <translation>&amp;Détruit</translation>
    </message>
    <message>
        <source>Surrounded and &amp;killed</source>
        <translation>Encerclé et &amp;tué</translation>
    </message>
    <message>
        <source>Surrounded and &amp;taken prisoner</source>
        <translation>Encerclé et &amp;capturé</translation>
    </message>
    <message>
        <source>Winner:</source>
        <translation>Vainqueur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Attacker</source>
        <translation>&amp;Attaquant</translation>
    </message>
    <message>
        <source>De&amp;fender</source>
        <translation>Dé&amp;fenseur</translation>
    </message>
    <message>
        <source>Dra&amp;w</source>
        <translation>&amp;Nul</translation>
    </message>
    <message>
        <source>The beaten side &amp;retreats:</source>
        <translation>&amp;Retraite du vaincu&#xa0;:</translation>
    </message>
    <message>
        <source>Reason to play it &amp;out of turn:</source>
        <translation>&amp;Motif pour la jouer avant son tour&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Battlefield…</source>
        <translation>T&amp;errain…</translation>
    </message>
    <message>
        <source>Battle &amp;sheet…</source>
        <translation>Fe&amp;uille…</translation>
    </message>
    <message>
        <source>&amp;Umpire…</source>
        <translation>Arb&amp;itrer…</translation>
    </message>
    <message>
        <source>Odds…</source>
        <translation>Chances…</translation>
    </message>
    <message>
        <source>&amp;Let the app fight…</source>
        <translation>Simu&amp;ler…</translation>
    </message>
    <message>
        <source>The battle has been set up again since this game began. Mark its result by hand.</source>
        <translation>La mise en place de la bataille a changé depuis le début de cette partie. Marquez son résultat à la main.</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>Échelle…</translation>
    </message>
    <message>
        <source>Stand-in…</source>
        <translation>Remplaçant…</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres jeux</translation>
    </message>
    <message>
        <source>Attacker withdraws…</source>
        <translation>Repli de l’attaquant…</translation>
    </message>
    <message>
        <source>Defender withdraws…</source>
        <translation>Repli du défenseur…</translation>
    </message>
    <message>
        <source>Preview the result…</source>
        <translation>Aperçu du résultat…</translation>
    </message>
    <message>
        <source>Say who won, or that it was a draw.</source>
        <translation>Indiquez le vainqueur, ou un match nul.</translation>
    </message>
    <message>
        <source>The end of battle %1</source>
        <translation>Fin de la bataille %1</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Confirmer</translation>
    </message>
    <message>
        <source>revision %1</source>
        <translation>révision %1</translation>
    </message>
    <message>
        <source>to be fought after battle %1 (C4)</source>
        <translation>à livrer après la bataille %1 (C4)</translation>
    </message>
    <message>
        <source>%1 of %2 left: broken</source>
        <translation>Reste %1 sur %2&#xa0;: rompu</translation>
    </message>
    <message>
        <source>%1 of %2 left</source>
        <translation>Reste %1 sur %2</translation>
    </message>
    <message>
        <source>to %1</source>
        <translation>vers %1</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>New unit</source>
        <translation>Nouvelle unité</translation>
    </message>
    <message>
        <source>setting up</source>
        <translation>mise en place</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>New army</source>
        <translation>Nouvelle armée</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>nobody: a free neutral</source>
        <translation>personne&#xa0;: un neutre libre</translation>
    </message>
    <message>
        <source>&amp;Player:</source>
        <translation>&amp;Joueur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Hex:</source>
        <translation>&amp;Hex&#xa0;:</translation>
    </message>
    <message>
        <source>Add a unit</source>
        <translation>Ajouter une unité</translation>
    </message>
    <message>
        <source>Remove the army</source>
        <translation>Supprimer l’armée</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Type&#xa0;:</translation>
    </message>
    <message>
        <source>Recruitment &amp;value:</source>
        <translation>&amp;Valeur de recrutement&#xa0;:</translation>
    </message>
    <message>
        <source>no player</source>
        <translation>aucun joueur</translation>
    </message>
    <message>
        <source>&amp;Owner:</source>
        <translation>&amp;Propriétaire&#xa0;:</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Co&amp;lour:</source>
        <translation>Cou&amp;leur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Played by:</source>
        <translation>&amp;Joué par&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;E-mail:</source>
        <translation>&amp;E-mail&#xa0;:</translation>
    </message>
    <message>
        <source>Command &amp;value:</source>
        <translation>&amp;Valeur de commandement&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Commander&apos;s hex:</source>
        <translation>Hex du &amp;commandant&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Diplomat&apos;s hex:</source>
        <translation>Hex du &amp;diplomate&#xa0;:</translation>
    </message>
    <message>
        <source>Remove the player</source>
        <translation>Supprimer le joueur</translation>
    </message>
    <message>
        <source>Sighting at %1</source>
        <translation>Observation en %1</translation>
    </message>
    <message>
        <source>Told to &amp;player:</source>
        <translation>Rapportée au &amp;joueur&#xa0;:</translation>
    </message>
    <message>
        <source>A force of &amp;side:</source>
        <translation>Une force du &amp;camp&#xa0;:</translation>
    </message>
    <message>
        <source>About so many &amp;AP:</source>
        <translation>&amp;PA, environ&#xa0;:</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>Troop &amp;types:</source>
        <translation>&amp;Types de troupes&#xa0;:</translation>
    </message>
    <message>
        <source>Erase it</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Truces</source>
        <translation>Trêves</translation>
    </message>
    <message>
        <source>There is no truce: all sides are enemies.</source>
        <translation>Il n’y a aucune trêve&#xa0;: tous les camps sont ennemis.</translation>
    </message>
    <message>
        <source>&amp;Between:</source>
        <translation>&amp;Entre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;And:</source>
        <translation>E&amp;t&#xa0;:</translation>
    </message>
    <message>
        <source>End the truce</source>
        <translation>Rompre la trêve</translation>
    </message>
    <message>
        <source>Record a truce</source>
        <translation>Enregistrer une trêve</translation>
    </message>
    <message>
        <source>&amp;Reason:</source>
        <translation>&amp;Motif&#xa0;:</translation>
    </message>
    <message>
        <source>for the log; players do not see it</source>
        <translation>pour le journal&#xa0;; les joueurs ne le voient pas</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> sur %1</translation>
    </message>
    <message>
        <source>Send to a hex or settlement</source>
        <translation>Envoyer vers un hex ou une localité</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Vers&#xa0;:</translation>
    </message>
    <message>
        <source>0507, or a name, or 0507 via 0403</source>
        <translation>0507, ou un nom, ou 0507 via 0403</translation>
    </message>
    <message>
        <source>Give the order</source>
        <translation>Donner l’ordre</translation>
    </message>
    <message>
        <source>Split or join %1</source>
        <translation>Scinder ou fusionner %1</translation>
    </message>
    <message>
        <source>a new army</source>
        <translation>une nouvelle armée</translation>
    </message>
    <message>
        <source>They go &amp;to:</source>
        <translation>Ils &amp;rejoignent&#xa0;:</translation>
    </message>
    <message>
        <source>Its &amp;name:</source>
        <translation>Son &amp;nom&#xa0;:</translation>
    </message>
    <message>
        <source>All the men</source>
        <translation>Tous les hommes</translation>
    </message>
    <message>
        <source>Release prisoners</source>
        <translation>Libérer des prisonniers</translation>
    </message>
    <message>
        <source>Release the men &amp;of:</source>
        <translation>Libérer les hommes du &amp;joueur&#xa0;:</translation>
    </message>
    <message>
        <source>Choose a deputy</source>
        <translation>Choisir un délégué</translation>
    </message>
    <message>
        <source>While %1 is fighting a battle, an ally gives the orders (C3).</source>
        <translation>Tant que le joueur %1 livre bataille, un allié donne les ordres (C3).</translation>
    </message>
    <message>
        <source>the nearest commander</source>
        <translation>le commandant le plus proche</translation>
    </message>
    <message>
        <source>&amp;Deputy:</source>
        <translation>&amp;Délégué&#xa0;:</translation>
    </message>
    <message>
        <source>Delegate</source>
        <translation>Déléguer</translation>
    </message>
    <message>
        <source>Send an envoy</source>
        <translation>Envoyer un émissaire</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hexes away</source>
        <translation>
            <numerusform>%1, à %n hex</numerusform>
            <numerusform>%1, à %n hex</numerusform>
        </translation>
    </message>
    <message>
        <source>To win it &amp;for:</source>
        <translation>À rallier &amp;pour&#xa0;:</translation>
    </message>
    <message>
        <source>Who fights battle %1?</source>
        <translation>Qui livre la bataille %1&#xa0;?</translation>
    </message>
    <message>
        <source>A stand-in is an ally whose commander has the battle in range (C4).</source>
        <translation>Un remplaçant est un allié dont le commandant a la bataille à portée (C4).</translation>
    </message>
    <message>
        <source>For %1:</source>
        <translation>Pour %1&#xa0;:</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Conséquences</translation>
    </message>
    <message>
        <source>This is what will happen. Nothing is changed until you confirm, and you can undo it afterwards.</source>
        <translation>Voici ce qui va se passer. Rien n’est modifié avant votre confirmation, et vous pourrez annuler ensuite.</translation>
    </message>
    <message>
        <source>Use the app&apos;s dice</source>
        <translation>Dés de l’application</translation>
    </message>
    <message>
        <source>real਍ie</source>
        <translation>vrai&#xa0;dé</translation>
    </message>
    <message>
        <source>re‑roll</source>
        <translation>relancer</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>Il ne se passe rien.</translation>
    </message>
    <message>
        <source>Use a real die</source>
        <translation>Utiliser un vrai dé</translation>
    </message>
    <message>
        <source>Your D%1 &amp;shows:</source>
        <translation>Votre D%1 &amp;donne&#xa0;:</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>Roll again</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>Resolve turn %1</source>
        <translation>Résoudre le tour %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 pour %2</translation>
    </message>
    <message>
        <source>Blockaded now (R3)</source>
        <translation>Sous blocus (R3)</translation>
    </message>
    <message>
        <source>Seems blockaded (R3)</source>
        <translation>Semble sous blocus (R3)</translation>
    </message>
    <message>
        <source>placed by %1 (C3)</source>
        <translation>affectée par %1 (C3)</translation>
    </message>
    <message>
        <source>kept until its owner is free (C3)</source>
        <translation>conservée jusqu’à ce que son propriétaire soit libre (C3)</translation>
    </message>
    <message>
        <source>Levies</source>
        <translation>Levées</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>AP spent</source>
        <translation>PA dépensés</translation>
    </message>
    <message>
        <source>Levy</source>
        <translation>Levée</translation>
    </message>
    <message>
        <source>Raise nothing</source>
        <translation>Ne rien lever</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Socles</translation>
    </message>
    <message>
        <source>New stands:</source>
        <translation>Nouveaux socles&#xa0;:</translation>
    </message>
    <message>
        <source>No army of this player will be in the settlement.</source>
        <translation>Aucune armée de ce joueur ne sera dans la localité.</translation>
    </message>
    <message>
        <source>No levy is due. Troops are raised in winter.</source>
        <translation>Aucune levée à faire. Les troupes se lèvent en hiver.</translation>
    </message>
    <message>
        <source>not placed yet</source>
        <translation>pas encore affectée</translation>
    </message>
    <message>
        <source>%1 of %2 + %3 loot</source>
        <translation>%1 sur %2 + %3 de butin</translation>
    </message>
    <message>
        <source>Replacements owed to %1 (R2): %2.</source>
        <translation>Remplacements dus au joueur %1 (R2)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>%1 of %2, now %3</source>
        <translation>%1 (%2), actuellement %3</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Détruit</translation>
    </message>
    <message>
        <source>Surrounded: killed</source>
        <translation>Encerclé&#xa0;: tué</translation>
    </message>
    <message>
        <source>Surrounded: taken</source>
        <translation>Encerclé&#xa0;: capturé</translation>
    </message>
    <message>
        <source>start</source>
        <translation>début</translation>
    </message>
    <message>
        <source>after turn</source>
        <translation>après le tour</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Part</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Recruitment value held</source>
        <translation>Valeur de recrutement détenue</translation>
    </message>
    <message>
        <source>Army Points</source>
        <translation>Points d’armée</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Parcourir…</translation>
    </message>
    <message>
        <source>Terrain for each tile</source>
        <translation>Terrain de chaque tuile</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>Hexes</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>What was guessed or skipped</source>
        <translation>Ce qui a été deviné ou ignoré</translation>
    </message>
    <message>
        <source>(what lies under it)</source>
        <translation>(ce qui est dessous)</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinceau</translation>
    </message>
    <message>
        <source>Drag to paint. The right button takes hexes off the map.</source>
        <translation>Faites glisser pour peindre. Le bouton droit retire des hex de la carte.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Click to paint a whole patch of one terrain.</source>
        <translation>Cliquez pour peindre toute une étendue d’un même terrain.</translation>
    </message>
    <message>
        <source>Drag from hex to hex. The right button erases.</source>
        <translation>Faites glisser d’hex en hex. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Side river</source>
        <translation>Rivière (côté)</translation>
    </message>
    <message>
        <source>Drag along hexsides. The right button erases.</source>
        <translation>Faites glisser le long des côtés d’hex. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Type or choose a name, and drag. The right button erases.</source>
        <translation>Saisissez ou choisissez un nom, puis faites glisser. Le bouton droit efface.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Click a hex to write or change its label.</source>
        <translation>Cliquez sur un hex pour écrire ou modifier son étiquette.</translation>
    </message>
    <message>
        <source>Click a hex to add or edit a settlement.</source>
        <translation>Cliquez sur un hex pour ajouter ou modifier une localité.</translation>
    </message>
    <message>
        <source>Click a hex to add an army or a neutral, or one to edit it.</source>
        <translation>Cliquez sur un hex pour ajouter une armée ou un neutre, ou sur une armée pour la modifier.</translation>
    </message>
    <message>
        <source>Click where a new player&apos;s commander starts.</source>
        <translation>Cliquez là où commence le commandant d’un nouveau joueur.</translation>
    </message>
    <message>
        <source>Drag a piece or a settlement to put it elsewhere at once.</source>
        <translation>Faites glisser un pion ou une localité pour les déplacer aussitôt.</translation>
    </message>
    <message>
        <source>Terrain:</source>
        <translation>Terrain&#xa0;:</translation>
    </message>
    <message>
        <source>Brush size:</source>
        <translation>Taille du pinceau&#xa0;:</translation>
    </message>
    <message>
        <source>Region:</source>
        <translation>Région&#xa0;:</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>À vérifier</translation>
    </message>
    <message>
        <source>Size…</source>
        <translation>Taille…</translation>
    </message>
    <message>
        <source>Numbers…</source>
        <translation>Numéros…</translation>
    </message>
    <message>
        <source>Picture…</source>
        <translation>Image…</translation>
    </message>
    <message>
        <source>Regions…</source>
        <translation>Régions…</translation>
    </message>
    <message>
        <source>Sides…</source>
        <translation>Camps…</translation>
    </message>
    <message>
        <source>No hex</source>
        <translation>Pas d’hex</translation>
    </message>
    <message>
        <source>✓ Ready to play.</source>
        <translation>✓ Tout est prêt pour jouer.</translation>
    </message>
    <message>
        <source>Type a name for the region first.</source>
        <translation>Saisissez d’abord un nom pour la région.</translation>
    </message>
    <message>
        <source>Map size</source>
        <translation>Taille de la carte</translation>
    </message>
    <message>
        <source>The map grows or shrinks at the right and at the bottom.</source>
        <translation>La carte s’agrandit ou se réduit par la droite et par le bas.</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>&amp;Colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>&amp;Rangées&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;New hexes:</source>
        <translation>&amp;Nouveaux hex&#xa0;:</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Hex numbers</source>
        <translation>Numéros des hex</translation>
    </message>
    <message>
        <source>Write the top left hex as your paper map does: 0101, 0000, 01.01, 1.1 or A1.</source>
        <translation>Écrivez l’hex en haut à gauche comme sur votre carte papier&#xa0;: 0101, 0000, 01.01, 1.1 ou A1.</translation>
    </message>
    <message>
        <source>&amp;Top left hex:</source>
        <translation>&amp;Hex en haut à gauche&#xa0;:</translation>
    </message>
    <message>
        <source>The &amp;row comes first</source>
        <translation>La &amp;rangée vient en premier</translation>
    </message>
    <message>
        <source>Bottom right hex:</source>
        <translation>Hex en bas à droite&#xa0;:</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renuméroter</translation>
    </message>
    <message>
        <source>The map has no regions yet. Paint one with the Region tool.</source>
        <translation>La carte n’a pas encore de régions. Peignez-en une avec l’outil Région.</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>&amp;Region:</source>
        <translation>&amp;Région&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Nouveau nom&#xa0;:</translation>
    </message>
    <message>
        <source>empty dissolves it</source>
        <translation>vide pour la dissoudre</translation>
    </message>
    <message>
        <source>Labels of %1</source>
        <translation>Étiquettes de l’hex %1</translation>
    </message>
    <message>
        <source>For &amp;everyone:</source>
        <translation>Pour &amp;tous&#xa0;:</translation>
    </message>
    <message>
        <source>For the &amp;GM alone:</source>
        <translation>Pour l’&amp;arbitre seul&#xa0;:</translation>
    </message>
    <message>
        <source>Your own picture as the map</source>
        <translation>Votre propre image comme carte</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>&amp;Image&#xa0;:</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg)</source>
        <translation>Images (*.png *.jpg *.jpeg)</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Export as a scenario</source>
        <translation>Exporter comme scénario</translation>
    </message>
    <message>
        <source>A scenario holds the map, the rules and every piece where it now stands, secrets too. It has no history, orders or dice.</source>
        <translation>Un scénario contient la carte, les règles et chaque pion à sa position actuelle, secrets compris. Il n’a ni historique, ni ordres, ni dés.</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Scenarios (*.toml)</source>
        <translation>Scénarios (*.toml)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>1. The top left hex&apos;s centre</source>
        <translation>1. Centre de l’hex en haut à gauche</translation>
    </message>
    <message>
        <source>2. The bottom right hex&apos;s centre</source>
        <translation>2. Centre de l’hex en bas à droite</translation>
    </message>
    <message>
        <source>3. Samples of terrain</source>
        <translation>3. Échantillons de terrain</translation>
    </message>
    <message>
        <source>&amp;Secret: players get a drawn map</source>
        <translation>Secrète&#xa0;: carte &amp;dessinée pour les joueurs</translation>
    </message>
    <message>
        <source>Click in the picture to mark:</source>
        <translation>Cliquez dans l’image pour marquer&#xa0;:</translation>
    </message>
    <message>
        <source>Sample of:</source>
        <translation>Échantillon&#xa0;:</translation>
    </message>
    <message>
        <source>First hex, x:</source>
        <translation>Premier hex, x&#xa0;:</translation>
    </message>
    <message>
        <source>First hex, y:</source>
        <translation>Premier hex, y&#xa0;:</translation>
    </message>
    <message>
        <source>Last hex, x:</source>
        <translation>Dernier hex, x&#xa0;:</translation>
    </message>
    <message>
        <source>Last hex, y:</source>
        <translation>Dernier hex, y&#xa0;:</translation>
    </message>
    <message>
        <source>The wheel zooms, and the right button pans. Click a sample again to drop it.</source>
        <translation>La molette zoome, et le bouton droit fait défiler. Recliquez sur un échantillon pour le retirer.</translation>
    </message>
    <message>
        <source>Choose a picture first.</source>
        <translation>Choisissez d’abord une image.</translation>
    </message>
    <message>
        <source>Without samples, the terrain stays as it is.</source>
        <translation>Sans échantillons, le terrain reste tel quel.</translation>
    </message>
    <message>
        <source>Samples: %1. Each dot shows the guess for its hex.</source>
        <translation>Échantillons&#xa0;: %1. Chaque point montre le terrain deviné pour son hex.</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>Ajouter une ligne</translation>
    </message>
    <message>
        <source>Remove the row</source>
        <translation>Supprimer la ligne</translation>
    </message>
    <message>
        <source>“%1” in row %2 must be a whole number.</source>
        <translation>«&#xa0;%1&#xa0;», à la ligne %2, doit être un nombre entier.</translation>
    </message>
    <message>
        <source>Sides of the &amp;die:</source>
        <translation>Faces du &amp;dé&#xa0;:</translation>
    </message>
    <message>
        <source>Modifier: %1</source>
        <translation>Modificateur&#xa0;: %1</translation>
    </message>
    <message>
        <source>A die that shows 1 reads the first row, whatever is added</source>
        <translation>Un 1 naturel donne la première ligne, quels que soient les modificateurs</translation>
    </message>
    <message>
        <source>Show the chances &amp;with a modifier of:</source>
        <translation>Afficher les chances avec un &amp;modificateur de&#xa0;:</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>À</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Pourcentage</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chances</translation>
    </message>
    <message>
        <source>✓ No gap and no overlap. The first and last rows are open-ended.</source>
        <translation>✓ Ni trou ni chevauchement. La première et la dernière ligne sont ouvertes.</translation>
    </message>
    <message>
        <source>%1 in %2 (%3%)</source>
        <translation>%1 sur %2 (%3&#xa0;%)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Single</source>
        <translation>Individuel</translation>
    </message>
    <message>
        <source>Restricted</source>
        <translation>Restreint</translation>
    </message>
    <message>
        <source>Flies</source>
        <translation>Vole</translation>
    </message>
    <message>
        <source>New type</source>
        <translation>Nouveau type</translation>
    </message>
    <message>
        <source>Letter</source>
        <translation>Lettre</translation>
    </message>
    <message>
        <source>Conceals</source>
        <translation>Dissimule</translation>
    </message>
    <message>
        <source>Forage limit</source>
        <translation>Fourrage maxi</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>New terrain</source>
        <translation>Nouveau terrain</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Parts of the rules</source>
        <translation>Parties des règles</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Troop types</source>
        <translation>Types de troupes</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>none: an independent; or type a new side</source>
        <translation>aucun&#xa0;: un indépendant&#xa0;; ou saisissez un nouveau camp</translation>
    </message>
    <message>
        <source>&amp;Side:</source>
        <translation>C&amp;amp&#xa0;:</translation>
    </message>
    <message>
        <source>Give the hex where the commander starts.</source>
        <translation>Indiquez l’hex où commence le commandant.</translation>
    </message>
    <message>
        <source>New settlement at %1</source>
        <translation>Nouvelle localité en %1</translation>
    </message>
    <message>
        <source>Sides and players</source>
        <translation>Camps et joueurs</translation>
    </message>
    <message>
        <source>Diplomacy &amp;bonus:</source>
        <translation>&amp;Bonus de diplomatie&#xa0;:</translation>
    </message>
    <message>
        <source>Its &amp;players:</source>
        <translation>Ses &amp;joueurs&#xa0;:</translation>
    </message>
    <message>
        <source>Edit the player…</source>
        <translation>Modifier le joueur…</translation>
    </message>
    <message>
        <source>New player…</source>
        <translation>Nouveau joueur…</translation>
    </message>
    <message>
        <source>Spreadsheets</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>What the rows are</source>
        <translation>Contenu des lignes</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Bad rows</source>
        <translation>Lignes incorrectes</translation>
    </message>
    <message>
        <source>Columns, in any order: %1.</source>
        <translation>Colonnes, dans n’importe quel ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Export the campaign&apos;s…</source>
        <translation>Exporter l’existant…</translation>
    </message>
    <message>
        <source>Copy the campaign&apos;s</source>
        <translation>Copier l’existant</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Le tableau</translation>
    </message>
    <message>
        <source>Mend the table above, and try again.</source>
        <translation>Corrigez le tableau ci-dessus, puis réessayez.</translation>
    </message>
    <message>
        <source>New campaign</source>
        <translation>Nouvelle campagne</translation>
    </message>
    <message>
        <source>‹ &amp;Back</source>
        <translation>‹ &amp;Précédent</translation>
    </message>
    <message>
        <source>&amp;Another map</source>
        <translation>&amp;Autre carte</translation>
    </message>
    <message>
        <source>&amp;Start from:</source>
        <translation>Partir &amp;de&#xa0;:</translation>
    </message>
    <message>
        <source>Maps and pictures (*.txt *.wxx *.tmx *.tmj *.json *.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Cartes et images (*.txt *.wxx *.tmx *.tmj *.json *.png *.jpg *.jpeg);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Columns of hexes:</source>
        <translation>C&amp;olonnes d’hex&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Rows of hexes:</source>
        <translation>&amp;Rangées d’hex&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Layout:</source>
        <translation>D&amp;isposition&#xa0;:</translation>
    </message>
    <message>
        <source>R&amp;ule set:</source>
        <translation>&amp;Jeu de règles&#xa0;:</translation>
    </message>
    <message>
        <source>from a file</source>
        <translation>depuis un fichier</translation>
    </message>
    <message>
        <source>Rul&amp;es:</source>
        <translation>Rè&amp;gles&#xa0;:</translation>
    </message>
    <message>
        <source>Campaign &amp;name:</source>
        <translation>&amp;Nom de la campagne&#xa0;:</translation>
    </message>
    <message>
        <source>Players and sides</source>
        <translation>Joueurs et camps</translation>
    </message>
    <message>
        <source>&amp;Keep it in:</source>
        <translation>&amp;Enregistrer dans&#xa0;:</translation>
    </message>
    <message>
        <source>Campaigns (*.biggame)</source>
        <translation>Campagnes (*.biggame)</translation>
    </message>
    <message>
        <source>The map and the rules</source>
        <translation>La carte et les règles</translation>
    </message>
    <message>
        <source>Fit the grid to your picture</source>
        <translation>Calez la grille sur votre image</translation>
    </message>
    <message>
        <source>Check the terrain</source>
        <translation>Vérifiez le terrain</translation>
    </message>
    <message>
        <source>Your campaign</source>
        <translation>Votre campagne</translation>
    </message>
    <message>
        <source>&amp;Create</source>
        <translation>&amp;Créer</translation>
    </message>
    <message>
        <source>Ne&amp;xt ›</source>
        <translation>&amp;Suivant ›</translation>
    </message>
    <message>
        <source>Choose the file.</source>
        <translation>Choisissez le fichier.</translation>
    </message>
    <message>
        <source>Still to do, in the editor:</source>
        <translation>Reste à faire, dans l’éditeur&#xa0;:</translation>
    </message>
    <message>
        <source>A generated map, with towns and armies</source>
        <translation>Une carte générée, avec villes et armées</translation>
    </message>
    <message>
        <source>A blank map, to paint</source>
        <translation>Une carte vierge, à peindre</translation>
    </message>
    <message>
        <source>A picture of my own map (PNG, JPEG)</source>
        <translation>Une image de ma propre carte (PNG, JPEG)</translation>
    </message>
    <message>
        <source>A map from Text Mapper, Worldographer or Tiled</source>
        <translation>Une carte Text Mapper, Worldographer ou Tiled</translation>
    </message>
    <message>
        <source>Flat tops; the second column is lower</source>
        <translation>Côté plat en haut&#xa0;; deuxième colonne plus basse</translation>
    </message>
    <message>
        <source>Flat tops; the first column is lower</source>
        <translation>Côté plat en haut&#xa0;; première colonne plus basse</translation>
    </message>
    <message>
        <source>Pointed tops; the second row is further right</source>
        <translation>Pointe en haut&#xa0;; deuxième rangée décalée à droite</translation>
    </message>
    <message>
        <source>Pointed tops; the first row is further right</source>
        <translation>Pointe en haut&#xa0;; première rangée décalée à droite</translation>
    </message>
    <message>
        <source>Battlefield</source>
        <translation>Champ de bataille</translation>
    </message>
    <message>
        <source>The battlefield</source>
        <translation>Le champ de bataille</translation>
    </message>
    <message>
        <source>Drag a piece, and turn it with the wheel. By keys: Space picks the next piece, the arrows move it, R turns it and Delete removes it.</source>
        <translation>Faites glisser un décor, et tournez-le avec la molette. Au clavier&#xa0;: Espace choisit le décor suivant, les flèches le déplacent, R le tourne et Suppr le retire.</translation>
    </message>
    <message>
        <source>Keep this field</source>
        <translation>Garder ce terrain</translation>
    </message>
    <message>
        <source>&amp;Turn</source>
        <translation>&amp;Tourner</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>&amp;Retirer</translation>
    </message>
    <message>
        <source>Kind of piece</source>
        <translation>Type de décor</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Procédure</translation>
    </message>
    <message>
        <source>By quarters (F1)</source>
        <translation>Par quarts (F1)</translation>
    </message>
    <message>
        <source>By region (F2)</source>
        <translation>Par région (F2)</translation>
    </message>
    <message>
        <source>&amp;Roll a new field</source>
        <translation>&amp;Nouveau tirage</translation>
    </message>
    <message>
        <source>The field is legal.</source>
        <translation>Le terrain est conforme.</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Non conforme</translation>
    </message>
    <message>
        <source>&amp;Plan game night…</source>
        <translation>&amp;Préparer la soirée de jeu…</translation>
    </message>
    <message>
        <source>&amp;Quick battle…</source>
        <translation>Bataille &amp;rapide…</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Nul</translation>
    </message>
    <message>
        <source>%1: the chance of losing so many stands</source>
        <translation>%1&#xa0;: probabilité de perdre tel nombre de socles</translation>
    </message>
    <message>
        <source>Odds: %1</source>
        <translation>Chances&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fighting…</source>
        <translation>Combat en cours…</translation>
    </message>
    <message>
        <source>Watch &amp;another sample battle</source>
        <translation>Voir une &amp;autre bataille simulée</translation>
    </message>
    <message>
        <source>The app fights: %1</source>
        <translation>Bataille simulée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Plan game night</source>
        <translation>Préparer la soirée de jeu</translation>
    </message>
    <message>
        <source>Who is coming</source>
        <translation>Qui vient</translation>
    </message>
    <message>
        <source>Running order</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>&amp;Tables:</source>
        <translation>&amp;Tables&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Name these stand-ins</source>
        <translation>&amp;Désigner ces remplaçants</translation>
    </message>
    <message>
        <source>Let the app &amp;fight what is left…</source>
        <translation>&amp;Simuler le reste…</translation>
    </message>
    <message>
        <source>Battles left to the app</source>
        <translation>Batailles laissées à l’application</translation>
    </message>
    <message>
        <source>Moment of the battle</source>
        <translation>Moment de la bataille</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message numerus="yes">
        <source>Drawn after %n turns.</source>
        <translation>
            <numerusform>Match nul après %n tour.</numerusform>
            <numerusform>Match nul après %n tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The attacker wins after %n turns.</source>
        <translation>
            <numerusform>L’attaquant l’emporte après %n tour.</numerusform>
            <numerusform>L’attaquant l’emporte après %n tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defender wins after %n turns.</source>
        <translation>
            <numerusform>Le défenseur l’emporte après %n tour.</numerusform>
            <numerusform>Le défenseur l’emporte après %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deployed.</source>
        <translation>Déploiement terminé.</translation>
    </message>
    <message>
        <source>Turn %1.</source>
        <translation>Tour %1.</translation>
    </message>
    <message>
        <source>%1 Stands left: %2 attacking, %3 defending.</source>
        <translation>%1 Socles restants&#xa0;: %2 en attaque, %3 en défense.</translation>
    </message>
    <message>
        <source>&amp;Field…</source>
        <translation>&amp;Champ de bataille…</translation>
    </message>
    <message>
        <source>S&amp;heet…</source>
        <translation>&amp;Feuille…</translation>
    </message>
    <message>
        <source>&amp;Odds…</source>
        <translation>C&amp;hances…</translation>
    </message>
    <message>
        <source>&amp;Troops of:</source>
        <translation>&amp;Troupes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Attacker:</source>
        <translation>&amp;Attaquant&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Defender:</source>
        <translation>&amp;Défenseur&#xa0;:</translation>
    </message>
    <message>
        <source>T&amp;errain:</source>
        <translation>T&amp;errain&#xa0;:</translation>
    </message>
    <message>
        <source>A &amp;road</source>
        <translation>Une &amp;route</translation>
    </message>
    <message>
        <source>A ri&amp;ver</source>
        <translation>Une ri&amp;vière</translation>
    </message>
    <message>
        <source>A settle&amp;ment</source>
        <translation>Une &amp;localité</translation>
    </message>
    <message>
        <source>Ru&amp;les:</source>
        <translation>Rè&amp;gles&#xa0;:</translation>
    </message>
    <message>
        <source>Field &amp;number:</source>
        <translation>&amp;Numéro du terrain&#xa0;:</translation>
    </message>
    <message>
        <source>Write “4 spears” or “spears 250 men”. Types: %1.</source>
        <translation>Écrivez «&#xa0;4 spears&#xa0;» ou «&#xa0;spears 250 men&#xa0;». Types&#xa0;: %1.</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>centimetres</source>
        <translation>centimètres</translation>
    </message>
    <message>
        <source>inches</source>
        <translation>pouces</translation>
    </message>
    <message>
        <source>&amp;Measure in:</source>
        <translation>&amp;Mesurer en&#xa0;:</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Fichiers PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Start again…</source>
        <translation>Recommencer…</translation>
    </message>
    <message>
        <source>Fill in the result</source>
        <translation>Reporter le résultat</translation>
    </message>
    <message>
        <source>Crossbows lost</source>
        <translation>Arbalètes perdues</translation>
    </message>
    <message>
        <source>%1 of %2 left. %3</source>
        <translation>Reste %1 sur %2. %3</translation>
    </message>
    <message>
        <source>Broken!</source>
        <translation>Rompu&#xa0;!</translation>
    </message>
    <message>
        <source>Campaigns (*.biggame);;All files (*)</source>
        <translation>Campagnes (*.biggame);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;New campaign…</source>
        <translation>&amp;Nouvelle campagne…</translation>
    </message>
    <message>
        <source>New &amp;from a scenario file…</source>
        <translation>Nouvelle &amp;depuis un scénario…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Campagnes &amp;récentes</translation>
    </message>
    <message>
        <source>&amp;Close campaign</source>
        <translation>&amp;Fermer la campagne</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Campagne</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Thème &amp;sombre</translation>
    </message>
    <message>
        <source>&amp;Table</source>
        <translation>&amp;Table</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>À &amp;propos</translation>
    </message>
    <message>
        <source>Every step is saved at once, in %1</source>
        <translation>Chaque étape est aussitôt enregistrée dans %1</translation>
    </message>
    <message>
        <source>Choose a scenario</source>
        <translation>Choisir un scénario</translation>
    </message>
    <message>
        <source>Scenarios (*.toml);;All files (*)</source>
        <translation>Scénarios (*.toml);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Where is the campaign to be kept?</source>
        <translation>Où enregistrer la campagne&#xa0;?</translation>
    </message>
    <message>
        <source>Open a campaign</source>
        <translation>Ouvrir une campagne</translation>
    </message>
    <message>
        <source>Campaign map</source>
        <translation>Carte de la campagne</translation>
    </message>
    <message>
        <source>Arrow keys move the cursor, Space selects, and Enter orders the selected piece there.</source>
        <translation>Les flèches déplacent le curseur, Espace sélectionne, et Entrée y envoie le pion sélectionné.</translation>
    </message>
    <message>
        <source>Select an army, a commander or a diplomat first, and then right-click where it is to go.</source>
        <translation>Sélectionnez d’abord une armée, un commandant ou un diplomate, puis faites un clic droit sur sa destination.</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Diplomats</source>
        <translation>Diplomates</translation>
    </message>
    <message>
        <source>Free neutrals</source>
        <translation>Neutres libres</translation>
    </message>
    <message>
        <source>Commander</source>
        <translation>Commandant</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>The present. Slide back to replay.</source>
        <translation>Le présent. Reculez le curseur pour revoir le passé.</translation>
    </message>
    <message>
        <source>After: %1</source>
        <translation>Après&#xa0;: %1</translation>
    </message>
    <message>
        <source>Giving orders</source>
        <translation>Donner des ordres</translation>
    </message>
    <message>
        <source>Click an army to see how far it can march. Drag it, or right-click a hex, to order it there. Hold Shift to add a waypoint.</source>
        <translation>Cliquez sur une armée pour voir jusqu’où elle peut marcher. Faites-la glisser, ou faites un clic droit sur un hex, pour l’y envoyer. Maintenez Maj pour ajouter un point de passage.</translation>
    </message>
    <message>
        <source>Send a diplomat to a neutral to win it over, or an army at an enemy for a battle. Then resolve the turn.</source>
        <translation>Envoyez un diplomate chez un neutre pour le rallier, ou une armée sur un ennemi pour livrer bataille. Résolvez ensuite le tour.</translation>
    </message>
    <message>
        <source>Drag the ground to pan, and turn the wheel to zoom. Every step is saved at once, and can be undone.</source>
        <translation>Faites glisser le fond pour déplacer la carte, et tournez la molette pour zoomer. Chaque étape est aussitôt enregistrée, et peut être annulée.</translation>
    </message>
    <message>
        <source>Seen by %1 on turn %2: %3</source>
        <translation>Vu par %1 au tour %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Change this sighting…</source>
        <translation>Modifier l’observation…</translation>
    </message>
    <message>
        <source>Entering it costs %1.</source>
        <translation>Y entrer coûte %1.</translation>
    </message>
    <message>
        <source>It is impassable.</source>
        <translation>Il est infranchissable.</translation>
    </message>
    <message>
        <source>The home of %1.</source>
        <translation>Foyer du neutre %1.</translation>
    </message>
    <message>
        <source>New army…</source>
        <translation>Nouvelle armée…</translation>
    </message>
    <message>
        <source>Write sighting…</source>
        <translation>Observation…</translation>
    </message>
    <message>
        <source>Ordered by %1:</source>
        <translation>Ordres donnés par %1&#xa0;:</translation>
    </message>
    <message>
        <source>Send to…</source>
        <translation>Envoyer vers…</translation>
    </message>
    <message>
        <source>Cancel orders</source>
        <translation>Annuler les ordres</translation>
    </message>
    <message>
        <source>%1 · %2 · flies %3</source>
        <translation>%1 · %2 · vol %3</translation>
    </message>
    <message>
        <source>%1 · %2 · move %3</source>
        <translation>%1 · %2 · mouvement %3</translation>
    </message>
    <message>
        <source>At %1, %2.</source>
        <translation>En %1, %2.</translation>
    </message>
    <message>
        <source>A neutral: it serves until it loses a battle.</source>
        <translation>Armée neutre&#xa0;: elle sert jusqu’à ce qu’elle perde une bataille.</translation>
    </message>
    <message>
        <source>Its player is fighting, so it takes the orders of %1. (C3)</source>
        <translation>Son joueur livre bataille&#xa0;: elle obéit donc au joueur %1. (C3)</translation>
    </message>
    <message>
        <source>Its player is fighting, and no ally can order it. (C2)</source>
        <translation>Son joueur livre bataille, et aucun allié ne peut lui donner d’ordres. (C2)</translation>
    </message>
    <message>
        <source>Its deputy will be %1.</source>
        <translation>Son délégué sera %1.</translation>
    </message>
    <message>
        <source>Prisoners: %1 of %2 (%3).</source>
        <translation>Prisonniers&#xa0;: %1 de l’unité %2 (%3).</translation>
    </message>
    <message>
        <source>Split or join…</source>
        <translation>Réorganiser…</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>Libérer…</translation>
    </message>
    <message>
        <source>Deputy…</source>
        <translation>Délégué…</translation>
    </message>
    <message>
        <source>Open battle…</source>
        <translation>Voir la bataille…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Commander of %1</source>
        <translation>Commandant (%1)</translation>
    </message>
    <message numerus="yes">
        <source>He commands the armies within %n hexes.</source>
        <translation>
            <numerusform>Il commande les armées à %n hex ou moins.</numerusform>
            <numerusform>Il commande les armées à %n hex ou moins.</numerusform>
        </translation>
    </message>
    <message>
        <source>He travels with %1.</source>
        <translation>Il voyage avec %1.</translation>
    </message>
    <message>
        <source>He travels alone. Send him to one of his armies to join it.</source>
        <translation>Il voyage seul. Envoyez-le vers une de ses armées pour qu’il la rejoigne.</translation>
    </message>
    <message>
        <source>May replace: %1 × %2.</source>
        <translation>Peut remplacer&#xa0;: %1 × %2.</translation>
    </message>
    <message>
        <source>Edit player…</source>
        <translation>Modifier le joueur…</translation>
    </message>
    <message>
        <source>Diplomat of %1</source>
        <translation>Diplomate (%1)</translation>
    </message>
    <message>
        <source>He travels %1 hexes a turn, and adds %2 to his roll.</source>
        <translation>Il parcourt %1 hex par tour, et ajoute %2 à son jet.</translation>
    </message>
    <message>
        <source>This turn, the orders of %1 have priority.</source>
        <translation>Ce tour-ci, les ordres du joueur %1 ont priorité.</translation>
    </message>
    <message>
        <source>He is going to %1, for %2.</source>
        <translation>Il se rend chez %1, pour %2.</translation>
    </message>
    <message>
        <source>%1 will not hear him before turn %2.</source>
        <translation>%1 ne l’écoutera pas avant le tour %2.</translation>
    </message>
    <message>
        <source>Envoy…</source>
        <translation>Émissaire…</translation>
    </message>
    <message>
        <source>It feeds %1 in and next to it; %2 are known to be there.</source>
        <translation>Elle nourrit %1 sur place et à côté&#xa0;; présence connue&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Besieged by %1 for %n turns.</source>
        <translation>
            <numerusform>Assiégée par %1 depuis %n tour.</numerusform>
            <numerusform>Assiégée par %1 depuis %n tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Recruit…</source>
        <translation>Recruter…</translation>
    </message>
    <message>
        <source>%1, at %2, since turn %3.</source>
        <translation>%1, en %2, depuis le tour %3.</translation>
    </message>
    <message>
        <source>Show earlier turns</source>
        <translation>Voir les tours précédents</translation>
    </message>
    <message>
        <source>%1: “%2” is refused. %3</source>
        <translation>%1&#xa0;: l’ordre «&#xa0;%2&#xa0;» est refusé. %3</translation>
    </message>
    <message>
        <source>The stored orders were read again, and none was refused.</source>
        <translation>Les ordres conservés ont été relus, et aucun n’a été refusé.</translation>
    </message>
    <message>
        <source>Paste orders…</source>
        <translation>Coller des ordres…</translation>
    </message>
    <message>
        <source>Resolve turn…</source>
        <translation>Résoudre le tour…</translation>
    </message>
    <message>
        <source>You may play on.</source>
        <translation>Vous pouvez continuer à jouer.</translation>
    </message>
    <message>
        <source>Battle %1 has been open since turn %2. Find a stand-in.</source>
        <translation>La bataille %1 est en cours depuis le tour %2. Trouvez un remplaçant.</translation>
    </message>
    <message>
        <source>Recruitment: %1 of %2 placed…</source>
        <translation>Recrutement&#xa0;: %1 sur %2…</translation>
    </message>
    <message>
        <source>Packs for turn %1 are out already. Once it is reached again, you will see whose have changed.</source>
        <translation>Les plis du tour %1 sont déjà partis. Une fois ce tour de nouveau atteint, vous verrez lesquels ont changé.</translation>
    </message>
    <message>
        <source>Packs out of date: %1.</source>
        <translation>Plis périmés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Write the players&apos; packs</source>
        <translation>Écrire les plis des joueurs</translation>
    </message>
    <message>
        <source>Write the revised packs</source>
        <translation>Écrire les plis révisés</translation>
    </message>
    <message>
        <source>Packs are written…</source>
        <translation>Plis écrits…</translation>
    </message>
    <message numerus="yes">
        <source>Read %n stored texts again</source>
        <translation>
            <numerusform>Relire %n texte conservé</numerusform>
            <numerusform>Relire %n textes conservés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orders</source>
        <translation>
            <numerusform>%n ordre</numerusform>
            <numerusform>%n ordres</numerusform>
        </translation>
    </message>
    <message>
        <source>no orders yet</source>
        <translation>sans ordres</translation>
    </message>
    <message>
        <source>out</source>
        <translation>éliminé</translation>
    </message>
    <message>
        <source>fighting; orders kept</source>
        <translation>au combat&#xa0;; ordres gardés</translation>
    </message>
    <message>
        <source>Ignored: %1</source>
        <translation>Ignoré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Order inbox</source>
        <translation>Ordres reçus</translation>
    </message>
    <message>
        <source>choose the player</source>
        <translation>choisissez le joueur</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Ordres</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Réponse</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;De&#xa0;:</translation>
    </message>
    <message>
        <source>Te&amp;xts kept:</source>
        <translation>&amp;Textes conservés&#xa0;:</translation>
    </message>
    <message>
        <source>F&amp;iles…</source>
        <translation>&amp;Fichiers…</translation>
    </message>
    <message>
        <source>Read orders</source>
        <translation>Lire des ordres</translation>
    </message>
    <message>
        <source>&amp;Copy the reply</source>
        <translation>&amp;Copier la réponse</translation>
    </message>
    <message>
        <source>&amp;Accept</source>
        <translation>&amp;Accepter</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Le texte</translation>
    </message>
    <message>
        <source>From %1, not yet accepted:</source>
        <translation>Ordres envoyés par %1, pas encore acceptés&#xa0;:</translation>
    </message>
    <message>
        <source>Choose below whose orders these are.</source>
        <translation>Choisissez ci-dessous l’auteur de ces ordres.</translation>
    </message>
    <message>
        <source>Paste a text, and choose whose it is.</source>
        <translation>Collez un texte, et choisissez son auteur.</translation>
    </message>
    <message>
        <source>Accepted from %1:</source>
        <translation>Ordres acceptés (%1)&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>%n texts; choose one to see it</source>
        <translation>
            <numerusform>%n texte&#xa0;; choisissez-le pour le voir</numerusform>
            <numerusform>%n textes&#xa0;; choisissez-en un pour le voir</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1, %2, %3</source>
        <translation>Tour %1, %2, %3</translation>
    </message>
    <message>
        <source>%1 packs</source>
        <translation>Plis %1</translation>
    </message>
    <message>
        <source>turn %1</source>
        <translation>tour %1</translation>
    </message>
    <message>
        <source>%1, correction %2</source>
        <translation>%1, correction %2</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Writing the packs…</source>
        <translation>Écriture des plis…</translation>
    </message>
    <message>
        <source>F&amp;older:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Plis des joueurs</translation>
    </message>
    <message>
        <source>Not written yet: %1.</source>
        <translation>Pas encore écrits&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Written and up to date: %1.</source>
        <translation>Écrits et à jour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Changed since they were written: %1.</source>
        <translation>Modifiés depuis leur écriture&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Also write those that are &amp;up to date</source>
        <translation>Écrire &amp;aussi ceux qui sont à jour</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Afficher le dossier</translation>
    </message>
    <message>
        <source>Write</source>
        <translation>Écrire</translation>
    </message>
    <message>
        <source>Hand a faction over</source>
        <translation>Transmettre une faction</translation>
    </message>
    <message>
        <source>The new player gets the present pack, the guide, and the faction&apos;s whole history as its player knew it.</source>
        <translation>Le nouveau joueur reçoit le pli actuel, le guide, et toute l’histoire de la faction telle que son joueur l’a connue.</translation>
    </message>
    <message>
        <source>&amp;Faction:</source>
        <translation>&amp;Faction&#xa0;:</translation>
    </message>
    <message>
        <source>New &amp;player:</source>
        <translation>Nouveau &amp;joueur&#xa0;:</translation>
    </message>
    <message>
        <source>handover</source>
        <translation>passation</translation>
    </message>
    <message>
        <source>A new player takes over.</source>
        <translation>Un nouveau joueur prend la relève.</translation>
    </message>
    <message>
        <source>Writing the history…</source>
        <translation>Écriture de l’histoire…</translation>
    </message>
    <message>
        <source>The chronicle</source>
        <translation>La chronique</translation>
    </message>
    <message>
        <source>Every turn&apos;s map with the fog lifted, all that happened, and the dice seed.</source>
        <translation>La carte de chaque tour sans brouillard de guerre, tous les événements, et la graine des dés.</translation>
    </message>
    <message>
        <source>chronicle</source>
        <translation>chronique</translation>
    </message>
    <message>
        <source>The campaign is not over; write it &amp;anyway</source>
        <translation>La campagne n’est pas terminée&#xa0;; l’écrire &amp;quand même</translation>
    </message>
    <message>
        <source>Amend a result</source>
        <translation>Corriger un résultat</translation>
    </message>
    <message>
        <source>That one result is taken back, and you enter it again with the same dice. The other results stand.</source>
        <translation>Seul ce résultat est retiré, et vous le saisissez de nouveau avec les mêmes dés. Les autres résultats sont maintenus.</translation>
    </message>
    <message>
        <source>&amp;Battle:</source>
        <translation>&amp;Bataille&#xa0;:</translation>
    </message>
    <message>
        <source>Open it again</source>
        <translation>La rouvrir</translation>
    </message>
    <message>
        <source>“%1” is not a number. Type what the dice show, as in 4 2 6.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre. Saisissez ce qu’indiquent les dés, comme 4 2 6.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Throw a D%1. %2</source>
        <translation>Lancez un D%1. %2</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dés</translation>
    </message>
    <message>
        <source>or type one or more: 4 2 6</source>
        <translation>ou saisissez-en un ou plusieurs&#xa0;: 4 2 6</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>The app rolls the rest</source>
        <translation>L’application lance le reste</translation>
    </message>
    <message>
        <source>The cards drawn this turn</source>
        <translation>Les cartes tirées ce tour-ci</translation>
    </message>
    <message>
        <source>%1
left</source>
        <translation>reste
%1</translation>
    </message>
    <message>
        <source>What has happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>This game will be thrown away. That cannot be undone.</source>
        <translation>Cette partie sera abandonnée. Vous ne pourrez pas annuler.</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>We throw &amp;real dice</source>
        <translation>Nous lançons de &amp;vrais dés</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>La partie ne peut pas commencer</translation>
    </message>
    <message>
        <source>No army that has withdrawn or been beaten this turn is left to pursue.</source>
        <translation>Il ne reste à poursuivre aucune armée repliée ou battue ce tour-ci.</translation>
    </message>
    <message>
        <source>A pursuit</source>
        <translation>Une poursuite</translation>
    </message>
    <message>
        <source>The victors may pursue, in a skirmish with single figures.</source>
        <translation>Les vainqueurs peuvent poursuivre, dans une escarmouche à figurines individuelles.</translation>
    </message>
    <message>
        <source>Battle %1: %2 after %3</source>
        <translation>Bataille %1&#xa0;: %2 poursuit %3</translation>
    </message>
    <message>
        <source>&amp;Pursuit:</source>
        <translation>&amp;Poursuite&#xa0;:</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>La jouer</translation>
    </message>
    <message>
        <source>Pursue a retreating army…</source>
        <translation>Poursuivre une armée en retraite…</translation>
    </message>
    <message>
        <source>Fight it against the solo opponent…</source>
        <translation>La livrer contre l’adversaire solo…</translation>
    </message>
    <message>
        <source>Add wild beasts…</source>
        <translation>Ajouter des bêtes sauvages…</translation>
    </message>
    <message>
        <source>The attacker withdraws, and is pursued…</source>
        <translation>L’attaquant se replie, et il est poursuivi…</translation>
    </message>
    <message>
        <source>The defender withdraws, and is pursued…</source>
        <translation>Le défenseur se replie, et il est poursuivi…</translation>
    </message>
    <message>
        <source>The opponent&apos;s edge</source>
        <translation>Bord de l’adversaire</translation>
    </message>
    <message>
        <source>The people&apos;s edge. Squares are one foot.</source>
        <translation>Bord des joueurs. Une case fait un pied.</translation>
    </message>
    <message>
        <source>Carry on with</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Run a miniatures campaign: the map between game nights, and each battle to the table and back.</source>
        <translation>Menez une campagne de figurines&#xa0;: la carte entre deux soirées de jeu, et chaque bataille, de la carte à la table et retour.</translation>
    </message>
    <message>
        <source>Recent campaigns</source>
        <translation>Campagnes récentes</translation>
    </message>
    <message>
        <source>Open a campaign…</source>
        <translation>Ouvrir une campagne…</translation>
    </message>
    <message>
        <source>Start from a scenario file…</source>
        <translation>Partir d’un fichier de scénario…</translation>
    </message>
    <message>
        <source>Make your own campaign…</source>
        <translation>Créer votre propre campagne…</translation>
    </message>
    <message>
        <source>Start this campaign</source>
        <translation>Commencer cette campagne</translation>
    </message>
    <message>
        <source>Start %1</source>
        <translation>Commencer %1</translation>
    </message>
    <message>
        <source>This is the past. Slide the history back to the present to give orders.</source>
        <translation>Ceci est le passé. Ramenez l’historique au présent pour donner des ordres.</translation>
    </message>
    <message>
        <source>There is no language “%1”. The choices are: %2.</source>
        <translation>Il n’y a pas de langue «&#xa0;%1&#xa0;». Choix possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>change of caretakers</source>
        <translation>changement d’intérimaires</translation>
    </message>
    <message>
        <source>battles fought by the app</source>
        <translation>batailles livrées par l’application</translation>
    </message>
    <message>
        <source>A caretaker now plays for {player} in any turn without orders.</source>
        <translation>Un intérimaire joue désormais pour {player} à chaque tour sans ordres.</translation>
    </message>
    <message>
        <source>{player} no longer has a caretaker.</source>
        <translation>{player} n’a plus d’intérimaire.</translation>
    </message>
    <message>
        <source>No orders came from {player}, so a bot gave them.</source>
        <translation>Faute d’ordres du joueur {player}, un robot les a donnés.</translation>
    </message>
    <message>
        <source>for concealing terrain</source>
        <translation>pour le terrain couvert</translation>
    </message>
    <message>
        <source>before turn %1 was resolved</source>
        <translation>avant la résolution du tour %1</translation>
    </message>
    <message>
        <source>before the upgrade from format %1</source>
        <translation>avant la mise à niveau depuis le format %1</translation>
    </message>
    <message>
        <source>before backup %1 was restored</source>
        <translation>avant la restauration de la sauvegarde %1</translation>
    </message>
    <message>
        <source>its end is missing</source>
        <translation>il en manque la fin</translation>
    </message>
    <message>
        <source>It has backups. Choose “Restore a backup” in the File menu, or run “biggame backups”.</source>
        <translation>Il en existe des sauvegardes. Choisissez «&#xa0;Restaurer une sauvegarde&#xa0;» dans le menu Fichier, ou lancez «&#xa0;biggame backups&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is a backup. Restore it, or copy it out of its folder and open the copy.</source>
        <translation>%1 est une sauvegarde. Restaurez-la, ou copiez-la hors de son dossier et ouvrez la copie.</translation>
    </message>
    <message>
        <source>%1 has no backup number %2.</source>
        <translation>%1 n’a pas de sauvegarde numéro %2.</translation>
    </message>
    <message>
        <source>Backup %1 cannot be restored; choose another. %2</source>
        <translation>Impossible de restaurer la sauvegarde %1&#xa0;; choisissez-en une autre. %2</translation>
    </message>
    <message>
        <source>Backup %1 is restored. The file that it replaced is kept as backup %2.</source>
        <translation>La sauvegarde %1 est restaurée. Le fichier qu’elle remplace est conservé comme sauvegarde %2.</translation>
    </message>
    <message>
        <source>Backup %1 is restored.</source>
        <translation>La sauvegarde %1 est restaurée.</translation>
    </message>
    <message>
        <source>There is no backup yet. One is made before each turn.</source>
        <translation>Il n’y a pas encore de sauvegarde. Il s’en crée une avant chaque tour.</translation>
    </message>
    <message>
        <source>They are in %1. “biggame restore FILE NUMBER” goes back to one.</source>
        <translation>Elles sont dans %1. «&#xa0;biggame restore FILE NUMBER&#xa0;» revient à l’une d’elles.</translation>
    </message>
    <message>
        <source>list the campaign&apos;s backups, the newest first</source>
        <translation>lister les sauvegardes de la campagne, la plus récente en premier</translation>
    </message>
    <message>
        <source>go back to a backup, keeping the present file as a further one</source>
        <translation>revenir à une sauvegarde, en gardant le fichier actuel comme sauvegarde de plus</translation>
    </message>
    <message>
        <source>show or choose the GM&apos;s language</source>
        <translation>afficher ou choisir la langue de l’arbitre</translation>
    </message>
    <message>
        <source>ARMY</source>
        <translation>ARMÉE</translation>
    </message>
    <message>
        <source>OTHER</source>
        <translation>AUTRE</translation>
    </message>
    <message>
        <source>UNIT</source>
        <translation>UNITÉ</translation>
    </message>
    <message>
        <source>ALLY</source>
        <translation>ALLIÉ</translation>
    </message>
    <message>
        <source>TOWN</source>
        <translation>VILLE</translation>
    </message>
    <message>
        <source>NEW NAME</source>
        <translation>NOUVEAU NOM</translation>
    </message>
    <message>
        <source>PLAYER</source>
        <translation>JOUEUR</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>TYPE</translation>
    </message>
    <message numerus="yes">
        <source>You may order the armies within your commander&apos;s range at the start of the turn: %n hexes, unless your report says otherwise. Alone, he has a move of %1, and flees if attacked. (C1, C5)</source>
        <translation>
            <numerusform>Vous pouvez donner des ordres aux armées à portée de votre commandant au début du tour&#xa0;: %n hex, sauf indication contraire de votre rapport. Seul, il a un mouvement de %1, et fuit s’il est attaqué. (C1, C5)</numerusform>
            <numerusform>Vous pouvez donner des ordres aux armées à portée de votre commandant au début du tour&#xa0;: %n hex, sauf indication contraire de votre rapport. Seul, il a un mouvement de %1, et fuit s’il est attaqué. (C1, C5)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A diplomat travels %n hexes, and tries a neutral from its hex or the next, adding his side&apos;s bonus.</source>
        <translation>
            <numerusform>Un diplomate parcourt %n hex, et tente de rallier un neutre depuis l’hex de celui-ci ou un hex voisin, en ajoutant le bonus de son camp.</numerusform>
            <numerusform>Un diplomate parcourt %n hex, et tente de rallier un neutre depuis l’hex de celui-ci ou un hex voisin, en ajoutant le bonus de son camp.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A refusal lasts %n turns. A neutral serves until it loses a battle, and then goes home. (D1–D4)</source>
        <translation>
            <numerusform>Un refus dure %n tour. Un neutre sert jusqu’à ce qu’il perde une bataille, puis regagne son foyer. (D1–D4)</numerusform>
            <numerusform>Un refus dure %n tours. Un neutre sert jusqu’à ce qu’il perde une bataille, puis regagne son foyer. (D1–D4)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your armies scout %n hexes around them, or %1 with flyers; fast troops help. Scouts may miss an army, misjudge it, or see one that is not there. (K2, K3)</source>
        <translation>
            <numerusform>Vos armées reconnaissent le terrain à %n hex à la ronde, ou %1 avec des volants&#xa0;; les troupes rapides y aident. Les éclaireurs peuvent manquer une armée, mal l’évaluer, ou en voir une qui n’existe pas. (K2, K3)</numerusform>
            <numerusform>Vos armées reconnaissent le terrain à %n hex à la ronde, ou %1 avec des volants&#xa0;; les troupes rapides y aident. Les éclaireurs peuvent manquer une armée, mal l’évaluer, ou en voir une qui n’existe pas. (K2, K3)</numerusform>
        </translation>
    </message>
    <message>
        <source>Warning: the campaign is saved, but no backup could be made. %1</source>
        <translation>Attention&#xa0;: la campagne est enregistrée, mais aucune sauvegarde n’a pu être créée. %1</translation>
    </message>
    <message>
        <source>Another copy has taken this file&apos;s place, and it lacks the latest steps. If a sync program did that, look for its conflict copy, or restore a backup.</source>
        <translation>Une autre copie a pris la place de ce fichier, et il lui manque les dernières étapes. Si c’est le fait d’un logiciel de synchronisation, cherchez sa copie en conflit, ou restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>Choose the campaign, or one of its backups</source>
        <translation>Choisir la campagne, ou l’une de ses sauvegardes</translation>
    </message>
    <message>
        <source>Campaigns and backups (*.biggame *.backup);;All files (*)</source>
        <translation>Campagnes et sauvegardes (*.biggame *.backup);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>The campaign as it was</source>
        <translation>État de la campagne</translation>
    </message>
    <message>
        <source>Made on</source>
        <translation>Créée le</translation>
    </message>
    <message>
        <source>Restore a backup of %1</source>
        <translation>Restaurer une sauvegarde&#xa0;: %1</translation>
    </message>
    <message>
        <source>This campaign cannot be opened, but it has backups.</source>
        <translation>Cette campagne ne peut pas être ouverte, mais elle a des sauvegardes.</translation>
    </message>
    <message>
        <source>The present file is kept as a further backup, so you can change your mind.</source>
        <translation>Le fichier actuel est conservé comme sauvegarde de plus&#xa0;: vous pourrez changer d’avis.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Restaurer</translation>
    </message>
    <message>
        <source>Lan&amp;guage of packs:</source>
        <translation>Lan&amp;gue des plis&#xa0;:</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>Lan&amp;gue</translation>
    </message>
    <message>
        <source>As the system: %1</source>
        <translation>Comme le système&#xa0;: %1</translation>
    </message>
    <message>
        <source>As the GM: %1</source>
        <translation>Comme l’arbitre&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>takes %n turns, and reaches %1 in this one</source>
        <translation>
            <numerusform>met %n tour, et atteint %1 ce tour-ci</numerusform>
            <numerusform>met %n tours, et atteint %1 ce tour-ci</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of turns must be from 1 to %1.</source>
        <translation>Le nombre de tours doit aller de 1 à %1.</translation>
    </message>
    <message>
        <source>%1 has no caretaker.</source>
        <translation>%1 n’a pas d’intérimaire.</translation>
    </message>
    <message>
        <source>A caretaker plays for %1 in any turn without orders.</source>
        <translation>Un intérimaire joue pour %1 à chaque tour sans ordres.</translation>
    </message>
    <message>
        <source>The balance report is a PDF. Give a name that ends in .pdf.</source>
        <translation>Le bilan d’équilibre est un PDF. Donnez un nom qui se termine par .pdf.</translation>
    </message>
    <message>
        <source>let the app play every player and battle, in that file</source>
        <translation>laisser l’application jouer tous les joueurs et toutes les batailles, dans ce fichier</translation>
    </message>
    <message>
        <source>let a bot play for a player who sends no orders</source>
        <translation>laisser un robot jouer pour un joueur qui n’envoie pas d’ordres</translation>
    </message>
    <message>
        <source>let bots play it many times, and report who wins; changes nothing</source>
        <translation>la faire jouer de nombreuses fois par des robots, et indiquer qui gagne&#xa0;; ne modifie rien</translation>
    </message>
    <message>
        <source>The number of runs must be from 1 to %1.</source>
        <translation>Le nombre de simulations doit aller de 1 à %1.</translation>
    </message>
    <message>
        <source>A balance report needs at least two sides. Add players first.</source>
        <translation>Un bilan d’équilibre demande au moins deux camps. Ajoutez d’abord des joueurs.</translation>
    </message>
    <message>
        <source>This campaign is decided already. Test the scenario from which it began.</source>
        <translation>Cette campagne a déjà son vainqueur. Testez le scénario dont elle est partie.</translation>
    </message>
    <message numerus="yes">
        <source>Bots played it to the end %n times.</source>
        <translation>
            <numerusform>Des robots l’ont jouée %n fois jusqu’au bout.</numerusform>
            <numerusform>Des robots l’ont jouée %n fois jusqu’au bout.</numerusform>
        </translation>
    </message>
    <message>
        <source>More than twice the fair share of wins goes to %1. Give that side less, or its neighbours more.</source>
        <translation>Plus du double de la part équitable des victoires revient au camp %1. Donnez-lui moins, ou davantage à ses voisins.</translation>
    </message>
    <message>
        <source>No side wins more than twice its fair share, which is %1.</source>
        <translation>Aucun camp ne gagne plus du double de sa part équitable, qui est de %1.</translation>
    </message>
    <message>
        <source>Hardly any win goes to %1.</source>
        <translation>Presque aucune victoire pour %1.</translation>
    </message>
    <message>
        <source>Battles in a turn: typically %1, and from %2 to %3 in four turns of five.</source>
        <translation>Batailles par tour&#xa0;: en général %1, et de %2 à %3 dans quatre tours sur cinq.</translation>
    </message>
    <message>
        <source>Most game nights would have no battle. Start the sides nearer to each other.</source>
        <translation>La plupart des soirées de jeu n’auraient aucune bataille. Rapprochez les camps au départ.</translation>
    </message>
    <message>
        <source>That is more than one game night can fight. Use fewer armies, or more room.</source>
        <translation>C’est plus qu’on n’en peut livrer en une soirée. Prévoyez moins d’armées, ou plus d’espace.</translation>
    </message>
    <message>
        <source>The campaign has no players yet. Add some first.</source>
        <translation>La campagne n’a pas encore de joueurs. Ajoutez-en d’abord.</translation>
    </message>
    <message numerus="yes">
        <source>The app played %n turns.</source>
        <translation>
            <numerusform>L’application a joué %n tour.</numerusform>
            <numerusform>L’application a joué %n tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They gave %n battles.</source>
        <translation>
            <numerusform>Il en est résulté %n bataille.</numerusform>
            <numerusform>Il en est résulté %n batailles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>fair share</source>
        <translation>part équitable</translation>
    </message>
    <message>
        <source>twice that</source>
        <translation>le double</translation>
    </message>
    <message>
        <source>Turns with so many battles</source>
        <translation>Tours selon le nombre de batailles</translation>
    </message>
    <message>
        <source>Average lead over the second side</source>
        <translation>Avance moyenne sur le deuxième camp</translation>
    </message>
    <message>
        <source>Balance report: %1</source>
        <translation>Bilan d’équilibre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Balance charts</source>
        <translation>Graphiques d’équilibre</translation>
    </message>
    <message>
        <source>Save the balance report</source>
        <translation>Enregistrer le bilan d’équilibre</translation>
    </message>
    <message>
        <source>Balance report</source>
        <translation>Bilan d’équilibre</translation>
    </message>
    <message>
        <source>Campaigns played</source>
        <translation>Campagnes jouées</translation>
    </message>
    <message>
        <source>Bots are playing from here to the end, each time with other dice. The campaign is not changed.</source>
        <translation>Des robots jouent d’ici jusqu’à la fin, chaque fois avec d’autres dés. La campagne n’est pas modifiée.</translation>
    </message>
    <message>
        <source>&amp;Campaigns to play:</source>
        <translation>&amp;Campagnes à jouer&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Play that many</source>
        <translation>Les &amp;jouer</translation>
    </message>
    <message>
        <source>Caretakers</source>
        <translation>Intérimaires</translation>
    </message>
    <message>
        <source>A bot plays for each player ticked here, in any turn for which that player sends no orders. It knows only what the player knows. Its battles are still fought on the table.</source>
        <translation>Un robot joue pour chaque joueur coché ici, à chaque tour où celui-ci n’envoie pas d’ordres. Il ne sait que ce que sait le joueur. Ses batailles se livrent toujours sur la table.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Care&amp;takers…</source>
        <translation>&amp;Intérimaires…</translation>
    </message>
    <message>
        <source>Let the app pla&amp;y…</source>
        <translation>Laisser &amp;jouer l’application…</translation>
    </message>
    <message>
        <source>&amp;Balance report…</source>
        <translation>&amp;Bilan d’équilibre…</translation>
    </message>
    <message>
        <source>Let the app play</source>
        <translation>Laisser jouer l’application</translation>
    </message>
    <message>
        <source>Bots give the orders of every player who has sent none, and the app fights every battle. This changes the campaign; each turn can be undone.</source>
        <translation>Des robots donnent les ordres de tous les joueurs qui n’en ont pas envoyé, et l’application livre toutes les batailles. Cela modifie la campagne&#xa0;; chaque tour peut être annulé.</translation>
    </message>
    <message>
        <source>&amp;Turns:</source>
        <translation>&amp;Tours&#xa0;:</translation>
    </message>
    <message>
        <source>Turns played</source>
        <translation>Tours joués</translation>
    </message>
    <message>
        <source>&amp;Paste orders</source>
        <translation>&amp;Coller des ordres</translation>
    </message>
    <message>
        <source>Players&apos; a&amp;ddresses…</source>
        <translation>&amp;Adresses des joueurs…</translation>
    </message>
    <message>
        <source>A text in the inbox has not been accepted, so its orders are not in this turn.</source>
        <translation>Un texte des ordres reçus n’a pas été accepté&#xa0;: ses ordres ne comptent donc pas dans ce tour.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>so many out of</comment>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>map editor tool</comment>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Commanders to their armies</source>
        <translation>Commandants aux armées</translation>
    </message>
    <message>
        <source>Puts each commander who is alone with his largest army.</source>
        <translation>Place chaque commandant isolé avec sa plus grande armée.</translation>
    </message>
    <message>
        <source>Finish editing</source>
        <translation>Quitter l’éditeur</translation>
    </message>
    <message>
        <source>Click a hex or two of every terrain on your map: the rest is guessed from them.</source>
        <translation>Cliquez sur un ou deux hex de chaque terrain de votre carte&#xa0;: le reste en sera déduit.</translation>
    </message>
    <message>
        <source>Name the players, and it is ready to play.</source>
        <translation>Nommez les joueurs, et tout est prêt.</translation>
    </message>
    <message>
        <source>Paint the terrain, and place the pieces or paste them from a spreadsheet.</source>
        <translation>Peignez le terrain, puis placez les pions ou collez-les depuis un tableur.</translation>
    </message>
    <message>
        <source>Count its columns and rows of hexes; two clicks then fit the grid to it.</source>
        <translation>Comptez ses colonnes et ses rangées d’hex&#xa0;; deux clics y calent ensuite la grille.</translation>
    </message>
    <message>
        <source>Its terrain, roads, rivers and towns come along.</source>
        <translation>Ses terrains, routes, rivières et villes sont repris.</translation>
    </message>
    <message>
        <source>A bundled campaign</source>
        <translation>Une campagne fournie</translation>
    </message>
    <message>
        <source>Play it as it is, or change it in the editor.</source>
        <translation>Jouez-la telle quelle, ou modifiez-la dans l’éditeur.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Places found</source>
        <translation>Passages trouvés</translation>
    </message>
    <message>
        <source>Nothing found. The manual is in English.</source>
        <translation>Aucun résultat. Le manuel est en anglais.</translation>
    </message>
    <message>
        <source>About The Big Game</source>
        <translation>À propos de The Big Game</translation>
    </message>
    <message>
        <source>A referee&apos;s desk for miniatures campaigns. Free software, under the MIT licence.</source>
        <translation>Le bureau de l’arbitre pour les campagnes de figurines. Logiciel libre, sous licence MIT.</translation>
    </message>
    <message>
        <source>Its rules come from these games. It holds none of their text, and replaces none of them.</source>
        <translation>Ses règles viennent des jeux suivants. Il ne reprend rien de leur texte, et n’en remplace aucun.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be shown. If it exists, open it with your file manager.</source>
        <translation>Impossible d’afficher le dossier %1. S’il existe, ouvrez-le avec votre gestionnaire de fichiers.</translation>
    </message>
    <message>
        <source>Nobody plays yet. Choose “Edit map” to add players, settlements and armies.</source>
        <translation>Personne ne joue encore. Choisissez «&#xa0;Éditeur&#xa0;» pour ajouter des joueurs, des localités et des armées.</translation>
    </message>
    <message>
        <source>a caretaker plays</source>
        <translation>joué par un intérimaire</translation>
    </message>
    <message>
        <source>Back to the GM&apos;s view</source>
        <translation>Revenir à la vue de l’arbitre</translation>
    </message>
    <message>
        <source>Players&apos; addresses</source>
        <translation>Adresses des joueurs</translation>
    </message>
    <message>
        <source>With an e-mail address, a player&apos;s pack comes with a draft to send, mail.eml, and the inbox knows the player&apos;s replies.</source>
        <translation>Avec une adresse e-mail, le pli d’un joueur s’accompagne d’un brouillon à envoyer, mail.eml, et ses réponses sont reconnues dans les ordres reçus.</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Joué par</translation>
    </message>
    <message>
        <source>E-mail</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>Language of packs</source>
        <translation>Langue des plis</translation>
    </message>
    <message>
        <source>A caretaker plays for: %1.</source>
        <translation>Un intérimaire joue pour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A key may have at most %1 parts. If this is text, put it in quotes.</source>
        <translation>Une clé peut avoir au plus %1 parties. S’il s’agit de texte, mettez-le entre guillemets.</translation>
    </message>
    <message>
        <source>A truce needs two different “sides”, as in [&quot;Good&quot;, &quot;Aztecs&quot;].</source>
        <translation>Une trêve demande deux «&#xa0;sides&#xa0;» différents, comme [&quot;Good&quot;, &quot;Aztecs&quot;].</translation>
    </message>
    <message>
        <source>The regions may list at most %1 hexes in all.</source>
        <translation>Les régions peuvent citer au plus %1 hex en tout.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Le fichier</translation>
    </message>
    <message>
        <source>further things like these</source>
        <translation>d’autres éléments du même genre</translation>
    </message>
    <message>
        <source>Close range</source>
        <translation>Courte portée</translation>
    </message>
    <message>
        <source>Long range</source>
        <translation>Longue portée</translation>
    </message>
    <message>
        <source>%1 enters on the attacker&apos;s baseline, %2 from its left end.</source>
        <translation>%1 entre par la ligne de fond de l’attaquant, à %2 de son extrémité gauche.</translation>
    </message>
    <message>
        <source>%1 enters on the attacker&apos;s right flank, %2 from the baseline.</source>
        <translation>%1 entre par le flanc droit de l’attaquant, à %2 de la ligne de fond.</translation>
    </message>
    <message>
        <source>%1 enters on the defender&apos;s baseline, %2 from its left end.</source>
        <translation>%1 entre par la ligne de fond du défenseur, à %2 de son extrémité gauche.</translation>
    </message>
    <message>
        <source>%1 enters on the defender&apos;s right flank, %2 from the baseline.</source>
        <translation>%1 entre par le flanc droit du défenseur, à %2 de la ligne de fond.</translation>
    </message>
    <message>
        <source>Move</source>
        <comment>button: move the figures</comment>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>%1 is battered.</source>
        <translation>L’unité %1 est ébranlée.</translation>
    </message>
    <message>
        <source>%1 has rallied.</source>
        <translation>%1 se rallie.</translation>
    </message>
    <message>
        <source>D%1</source>
        <translation>D%1</translation>
    </message>
    <message>
        <source>%1 cannot take battle %2 back: that is only for a player who is still fighting another, has no orders in, and asks before the next turn. Name another ally, or have the GM undo the stand-in.</source>
        <translation>%1 ne peut pas reprendre la bataille %2&#xa0;: il faut pour cela en livrer encore une autre, n’avoir donné aucun ordre et le demander avant le tour suivant. Désignez un autre allié, ou demandez à l’arbitre d’annuler le remplacement.</translation>
    </message>
    <message>
        <source>The type %1 is raised only to replace one lost in battle, and %2 has none to replace. Choose another type.</source>
        <translation>Le type %1 n’est levé que pour remplacer une perte au combat, et %2 n’en a aucune à remplacer. Choisissez un autre type.</translation>
    </message>
    <message>
        <source>The type %1 is raised only to replace one lost in battle. %2 may replace %3 in all, and this would make %4. Ask for fewer.</source>
        <translation>Le type %1 n’est levé que pour remplacer une perte au combat. %2 peut en remplacer %3 en tout, et cela en ferait %4. Demandez-en moins.</translation>
    </message>
    <message>
        <source>stays in %1</source>
        <translation>reste en %1</translation>
    </message>
    <message>
        <source>marches on to %1</source>
        <translation>poursuit sa marche vers %1</translation>
    </message>
    <message>
        <source>raises no troops</source>
        <translation>ne lève pas de troupes</translation>
    </message>
    <message>
        <source>In %1 it will be %2 hexes from your commander, who reaches %3. It takes no orders there until he comes nearer. (C1)</source>
        <translation>En %1, cette armée sera à %2 hex de votre commandant, dont la portée est de %3. Elle n’y recevra pas d’ordres tant qu’il ne se sera pas rapproché. (C1)</translation>
    </message>
    <message>
        <source>%1 marches away before the troops of %2 are raised, so they cannot join it. (R1)</source>
        <translation>%1 part avant la levée des troupes de la localité %2, qui ne peuvent donc pas rejoindre cette armée. (R1)</translation>
    </message>
    <message>
        <source>He leaves %1 and rides alone. Without this order he travels with it. (C5)</source>
        <translation>Il quitte %1 et chevauche seul. Sans cet ordre, il voyage avec cette armée. (C5)</translation>
    </message>
    <message>
        <source>%1 serves %2 already, and hears no envoy. (D2)</source>
        <translation>%1 sert déjà %2, et n’écoute aucun émissaire. (D2)</translation>
    </message>
    <message>
        <source>He will be next to %1, but will not speak to them. For that, write “%2”. (D2)</source>
        <translation>Il sera à côté de l’armée %1, mais ne lui parlera pas. Pour cela, écrivez «&#xa0;%2&#xa0;». (D2)</translation>
    </message>
    <message>
        <source>This is hex %1. The settlement of that name is in %2.</source>
        <translation>Il s’agit de l’hex %1. La localité de ce nom est en %2.</translation>
    </message>
    <message>
        <source>This is your army of that name. The %1 himself is “%2”.</source>
        <translation>Il s’agit de votre armée de ce nom. Le %1 lui-même s’écrit «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>That army will not exist then. Mend the order that is to form it.</source>
        <translation>Cette armée n’existera pas à ce moment-là. Corrigez l’ordre qui doit la former.</translation>
    </message>
    <message>
        <source>That piece cannot be ordered to %1.</source>
        <translation>Ce pion ne peut pas recevoir l’ordre «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is in %1, not in %2. Check the piece and the hex.</source>
        <translation>Ce pion est en %1, et non en %2. Vérifiez le pion et l’hex.</translation>
    </message>
    <message>
        <source>Lines %1 to %2 ignored, each for this reason: %3</source>
        <translation>Lignes %1 à %2 ignorées, chacune pour cette raison&#xa0;: %3</translation>
    </message>
    <message>
        <source>Which piece is to do that? Write the piece first and then its order, as in “Army name: move 0507”.</source>
        <translation>Quel pion doit le faire&#xa0;? Écrivez d’abord le pion puis son ordre, comme «&#xa0;Nom de l’armée&#xa0;: aller à 0507&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas compris ici.</translation>
    </message>
    <message>
        <source>Write it as in “%1”.</source>
        <translation>Écrivez-le comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is a question, so it is not obeyed. If it is meant as an order, write it as one.</source>
        <translation>C’est une question&#xa0;: elle n’est donc pas exécutée. S’il s’agit d’un ordre, écrivez-le comme tel.</translation>
    </message>
    <message>
        <source>To decline a battle, tell the GM: it is no order on the map.</source>
        <translation>Pour refuser une bataille, prévenez l’arbitre&#xa0;: ce n’est pas un ordre sur la carte.</translation>
    </message>
    <message>
        <source>Name each army, in place of “%1”. One with no order carries on.</source>
        <translation>Nommez chaque armée, au lieu d’écrire «&#xa0;%1&#xa0;». Une armée sans ordre continue comme avant.</translation>
    </message>
    <message>
        <source>An order cannot have a condition or a choice (“%1”). What is the piece to do, whatever happens?</source>
        <translation>Un ordre ne peut comporter ni condition ni choix («&#xa0;%1&#xa0;»). Que doit faire le pion, quoi qu’il arrive&#xa0;?</translation>
    </message>
    <message>
        <source>This takes something back (“%1”), and changes nothing. Write the piece and the order that is to stand, or “%2”.</source>
        <translation>Cette ligne revient sur quelque chose («&#xa0;%1&#xa0;»), et ne change rien. Écrivez le pion et l’ordre à retenir, ou «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This says what is not to be done (“%1”). What is the piece to do? “%2” keeps it where it is.</source>
        <translation>Cette ligne dit ce qu’il ne faut pas faire («&#xa0;%1&#xa0;»). Que doit faire le pion&#xa0;? «&#xa0;%2&#xa0;» le laisse où il est.</translation>
    </message>
    <message>
        <source>This does not sound like a firm order for this turn (“%1”). If it is one, write just the order.</source>
        <translation>Cela ne ressemble pas à un ordre ferme pour ce tour («&#xa0;%1&#xa0;»). Si c’en est un, n’écrivez que l’ordre.</translation>
    </message>
    <message>
        <source>That is two orders for %1, which can follow only one in a turn. Which is meant?</source>
        <translation>Cela fait deux ordres pour %1, qui ne peut en suivre qu’un par tour. Lequel est le bon&#xa0;?</translation>
    </message>
    <message>
        <source>This changes no order, since it names no piece. Write the piece and the order that is to stand.</source>
        <translation>Cette ligne ne change aucun ordre, car elle ne nomme aucun pion. Écrivez le pion et l’ordre à retenir.</translation>
    </message>
    <message>
        <source>“%1” is not understood. Write it as an order on a line of its own, or put a # before it.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas compris. Écrivez-le comme un ordre sur une ligne à part, ou faites-le précéder d’un #.</translation>
    </message>
    <message>
        <source>It is struck out.</source>
        <translation>Elle est barrée.</translation>
    </message>
    <message>
        <source>It is part of a mail&apos;s heading.</source>
        <translation>Elle fait partie de l’en-tête d’un e-mail.</translation>
    </message>
    <message>
        <source>It is part of the signature.</source>
        <translation>Elle fait partie de la signature.</translation>
    </message>
    <message>
        <source>It is quoted, and is no plain order.</source>
        <translation>C’est une citation, et ce n’est pas un ordre clair.</translation>
    </message>
    <message>
        <source>“%1” is taken as a remark, not as an order.</source>
        <translation>«&#xa0;%1&#xa0;» est pris pour une remarque, et non pour un ordre.</translation>
    </message>
    <message>
        <source>It is quoted from the form, and changes nothing.</source>
        <translation>C’est une citation de la feuille d’ordres, qui ne change rien.</translation>
    </message>
    <message>
        <source>It is quoted, and that piece has its orders already. To change them, write above the quotation.</source>
        <translation>C’est une citation, et ce pion a déjà ses ordres. Pour les changer, écrivez au-dessus de la citation.</translation>
    </message>
    <message>
        <source>%1 has a line of its own.</source>
        <translation>%1 a sa propre ligne.</translation>
    </message>
    <message>
        <source>%1 would have more than %2 units, the most that an army may have. March the two side by side instead.</source>
        <translation>%1 aurait plus de %2 unités, le maximum pour une armée. Faites plutôt marcher les deux côte à côte.</translation>
    </message>
    <message>
        <source>%1 is at home in %2. Leave the hex out.</source>
        <translation>%1 a son foyer en %2. N’indiquez pas l’hex.</translation>
    </message>
    <message>
        <source>It is in %1, not in %2. Write “%3” to send it there, or “%4” alone to keep it where it is.</source>
        <translation>Ce pion est en %1, et non en %2. Écrivez «&#xa0;%3&#xa0;» pour l’y envoyer, ou seulement «&#xa0;%4&#xa0;» pour le laisser où il est.</translation>
    </message>
    <message>
        <source>no new order: carry on as before</source>
        <translation>pas de nouvel ordre&#xa0;: continuer comme avant</translation>
    </message>
    <message>
        <source>Which is to join which? Write it as in “%1”.</source>
        <translation>Quelle armée doit rejoindre l’autre&#xa0;? Écrivez-le comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The direction and the place do not agree. Give one of them.</source>
        <translation>La direction et le lieu ne concordent pas. Indiquez l’un ou l’autre.</translation>
    </message>
    <message>
        <source>How far that way? Give the number of hexes, as in “2 north”, or the hex to go to.</source>
        <translation>Jusqu’où dans cette direction&#xa0;? Indiquez le nombre d’hex, comme «&#xa0;2 cases au nord&#xa0;», ou l’hex de destination.</translation>
    </message>
    <message>
        <source>On this map no hex lies straight that way. Give the hex to go to.</source>
        <translation>Sur cette carte, aucun hex ne se trouve droit dans cette direction. Indiquez l’hex de destination.</translation>
    </message>
    <message>
        <source>That many hexes that way is off the map. Give the hex to go to.</source>
        <translation>Autant d’hex dans cette direction mènent hors de la carte. Indiquez l’hex de destination.</translation>
    </message>
    <message>
        <source>Name the player, as in “%1”.</source>
        <translation>Indiquez le joueur, comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Those troops cost %1 AP, not %2. Which is meant?</source>
        <translation>Ces troupes coûtent %1 PA, et non %2. Que vouliez-vous dire&#xa0;?</translation>
    </message>
    <message>
        <source>Put commas between the units.</source>
        <translation>Séparez les unités par des virgules.</translation>
    </message>
    <message>
        <source>A stand of that type costs %1 AP. Say how many stands.</source>
        <translation>Un socle de ce type coûte %1 PA. Indiquez le nombre de socles.</translation>
    </message>
    <message>
        <source>Is that %1 stands, or %1 men? Write “stands” or “men” after the number.</source>
        <translation>S’agit-il de %1 socles, ou de %1 hommes&#xa0;? Écrivez «&#xa0;socles&#xa0;» ou «&#xa0;hommes&#xa0;» après le nombre.</translation>
    </message>
    <message>
        <source>New troops come in stands of %1 men. Ask for whole stands, or for men to fill up a unit.</source>
        <translation>Les nouvelles troupes se lèvent par socles de %1 hommes. Demandez des socles entiers, ou des hommes pour compléter une unité.</translation>
    </message>
    <message>
        <source>Which unit of %1 is meant? The choices are: %2.</source>
        <translation>De quelle unité de l’armée %1 s’agit-il&#xa0;? Choix possibles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Name the other army and then the units, as in “%1”.</source>
        <translation>Indiquez l’autre armée puis les unités, comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Its orders are: %1.</source>
        <translation>Ordres possibles&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 could not be read or saved: the disk is full or failing. It is as its last saved step left it.</source>
        <translation>Impossible de lire ou d’enregistrer %1&#xa0;: le disque est plein ou défaillant. Le fichier est tel que l’a laissé sa dernière étape enregistrée.</translation>
    </message>
    <message>
        <source>%1 holds the backups of an earlier campaign. Move it away, or choose another name.</source>
        <translation>%1 contient les sauvegardes d’une campagne antérieure. Déplacez ce dossier, ou choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The backups of an earlier campaign of this name are kept in %1. They can be restored as %2.</source>
        <translation>Les sauvegardes d’une campagne antérieure de ce nom sont conservées dans %1. Elles peuvent être restaurées sous le nom %2.</translation>
    </message>
    <message>
        <source>Backup %1 was not restored. %2</source>
        <translation>La sauvegarde %1 n’a pas été restaurée. %2</translation>
    </message>
    <message>
        <source>Warning: the campaign is saved, but the answer could not be written out.</source>
        <translation>Attention&#xa0;: la campagne est enregistrée, mais la réponse n’a pas pu être écrite.</translation>
    </message>
    <message>
        <source>The answer could not be written out. Check that the disk has room.</source>
        <translation>Impossible d’écrire la réponse. Vérifiez qu’il reste de la place sur le disque.</translation>
    </message>
    <message>
        <source>Write the sender and then the player, as in --sender &quot;Cora=Crown&quot;.</source>
        <translation>Écrivez l’expéditeur puis le joueur, comme --sender &quot;Cora=Crown&quot;.</translation>
    </message>
    <message>
        <source>To say who a sender is, run “inbox” with --sender &quot;NAME=PLAYER&quot;, or &quot;NAME=none&quot;.</source>
        <translation>Pour identifier un expéditeur, lancez «&#xa0;inbox&#xa0;» avec --sender &quot;NOM=JOUEUR&quot;, ou &quot;NOM=none&quot;.</translation>
    </message>
    <message>
        <source>To read the old messages too, add --again.</source>
        <translation>Pour lire aussi les anciens messages, ajoutez --again.</translation>
    </message>
    <message>
        <source>not a player</source>
        <translation>pas un joueur</translation>
    </message>
    <message>
        <source>Remembered senders: %1.</source>
        <translation>Expéditeurs mémorisés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Loose ends dismissed: %1.</source>
        <translation>Points en suspens classés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>this turn&apos;s texts, who is late, and the loose ends; --read sorts a chat or mailbox by sender</source>
        <translation>les textes de ce tour, les retardataires et les points en suspens&#xa0;; --read trie une discussion ou une boîte aux lettres par expéditeur</translation>
    </message>
    <message>
        <source>The program had to stop. Look at the campaign before you repeat this.</source>
        <translation>Le programme a dû s’arrêter. Examinez la campagne avant de recommencer.</translation>
    </message>
    <message>
        <source>There is not enough memory to draw the map.</source>
        <translation>Il n’y a pas assez de mémoire pour dessiner la carte.</translation>
    </message>
    <message>
        <source>Write one order a line, or tap them out on the map in report.html. Your own words will mostly do, and these forms always. Letter case does not matter, a name may be cut short, and a settlement&apos;s name stands for its hex. A question or a condition is never obeyed.</source>
        <translation>Écrivez un ordre par ligne, ou composez-les sur la carte dans report.html. Vos propres mots conviennent le plus souvent, et ces formules toujours. La casse est indifférente, un nom peut être abrégé, et le nom d’une localité vaut pour son hex. Une question ou une condition n’est jamais exécutée.</translation>
    </message>
    <message>
        <source>You cannot hand over your last battle. You can take one back from a stand-in only before the next turn, while you are still fighting another and have no orders in. (C2, C4)</source>
        <translation>Vous ne pouvez pas céder votre dernière bataille. Vous ne pouvez en reprendre une à un remplaçant qu’avant le tour suivant, tant que vous en livrez une autre et n’avez donné aucun ordre. (C2, C4)</translation>
    </message>
    <message>
        <source>Everything moves at once. Enemies who meet stop and fight, and whoever was there first defends. A force outnumbered %1 to 1 is brushed aside. You may withdraw instead of fighting, which costs %2% of your men unless you are the defender and the faster. (M4, M6, L5)</source>
        <translation>Tout se déplace en même temps. Des ennemis qui se rencontrent s’arrêtent et combattent, et le premier arrivé défend. Une force dominée à %1 contre 1 est balayée. Vous pouvez vous replier au lieu de combattre, ce qui coûte %2&#xa0;% de vos hommes, sauf si vous êtes à la fois le défenseur et le plus rapide. (M4, M6, L5)</translation>
    </message>
    <message>
        <source>After a withdrawal the other side finishes that turn&apos;s march, or has its turn of siege, and nobody is spared that turn&apos;s hunger. (L5)</source>
        <translation>Après un repli, l’autre camp achève la marche de ce tour, ou mène son tour de siège, et la faim de ce tour n’épargne personne. (L5)</translation>
    </message>
    <message>
        <source>You do not choose where you withdraw to: an army goes back the way that it came, if it can. (L5)</source>
        <translation>Vous ne choisissez pas où vous vous repliez&#xa0;: une armée repart par où elle est venue, si elle le peut. (L5)</translation>
    </message>
    <message>
        <source>A free neutral in it is such an enemy. A levy that only a battle in the settlement has stopped is raised after all if that battle is declined. (R3, L5)</source>
        <translation>Un neutre libre qui s’y trouve est un tel ennemi. Une levée que seule une bataille dans la localité a empêchée a lieu malgré tout si cette bataille est refusée. (R3, L5)</translation>
    </message>
    <message>
        <source>The owner is told of a siege. An army under %1 AP takes nothing, and stops no levy. (R4)</source>
        <translation>Le propriétaire est averti d’un siège. Une armée de moins de %1 PA ne prend rien, et n’empêche aucune levée. (R4)</translation>
    </message>
    <message>
        <source>Guests under a truce go hungry before their hosts. (S3)</source>
        <translation>Les invités d’une trêve souffrent de la faim avant leurs hôtes. (S3)</translation>
    </message>
    <message>
        <source>A false report reads like a true one. (K3)</source>
        <translation>Un faux rapport a tout l’air d’un vrai. (K3)</translation>
    </message>
    <message>
        <source>A force that it would brush aside blocks no retreat. A captive for whom you have raised a replacement never comes home. (L5, R2)</source>
        <translation>Une force que le vaincu balaierait ne bloque pas sa retraite. Un captif pour lequel vous avez levé un remplacement ne rentre jamais. (L5, R2)</translation>
    </message>
    <message>
        <source>Write after the colon. A line left blank means: carry on.</source>
        <translation>Écrivez après les deux-points. Une ligne laissée vide signifie&#xa0;: continuer comme avant.</translation>
    </message>
    <message>
        <source>On the march to %1:</source>
        <translation>En marche vers %1&#xa0;:</translation>
    </message>
    <message>
        <source>Fill in what you like, and send it to the GM. For a march, write “move” and a hex or a settlement.</source>
        <translation>Remplissez ce que vous voulez, et envoyez le tout à l’arbitre. Pour une marche, écrivez «&#xa0;aller à&#xa0;» et un hex ou une localité.</translation>
    </message>
    <message>
        <source>Another program is writing into %1. Wait for it, or choose another folder.</source>
        <translation>Un autre programme écrit dans %1. Attendez qu’il ait fini, ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>A chat may have at most %1 messages. Copy only this turn&apos;s.</source>
        <translation>Une discussion peut avoir au plus %1 messages. Ne copiez que ceux de ce tour.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 mails. Save only this turn&apos;s.</source>
        <translation>%1 contient plus de %2 e-mails. N’enregistrez que ceux de ce tour.</translation>
    </message>
    <message>
        <source>%1 is a zip file or a document. Unpack it, or save it as text, and give the text.</source>
        <translation>%1 est un fichier zip ou un document. Décompressez-le, ou enregistrez-le au format texte, et fournissez le texte.</translation>
    </message>
    <message>
        <source>%1 has a mail of more than %2 parts.</source>
        <translation>%1 contient un e-mail de plus de %2 parties.</translation>
    </message>
    <message>
        <source>The text from %1</source>
        <translation>Le texte envoyé par %1</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 lines.</source>
        <translation>%1 dépasse la limite de %2 lignes.</translation>
    </message>
    <message>
        <source>A later message takes its place.</source>
        <translation>Un message ultérieur la remplace.</translation>
    </message>
    <message>
        <source>Only the messages of %1 were read from a chat that also has some from: %2.</source>
        <translation>Seuls les messages envoyés par %1 ont été lus, dans une discussion où écrivent aussi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>No sender called %1 is remembered.</source>
        <translation>Aucun expéditeur nommé %1 n’est mémorisé.</translation>
    </message>
    <message>
        <source>A text read as from %1 was sent by %2, which is not that player&apos;s address.</source>
        <translation>Un texte attribué au joueur %1 a été envoyé par %2, qui n’est pas l’adresse de ce joueur.</translation>
    </message>
    <message>
        <source>This text is headed as from %1, but was read as from %2. If that is wrong, tell the GM.</source>
        <translation>Ce texte porte l’en-tête du joueur %1, mais a été attribué au joueur %2. Si c’est une erreur, prévenez l’arbitre.</translation>
    </message>
    <message>
        <source>No name</source>
        <translation>Sans nom</translation>
    </message>
    <message>
        <source>Message of %1:</source>
        <translation>Message de %1&#xa0;:</translation>
    </message>
    <message>
        <source>Message %1:</source>
        <translation>Message %1&#xa0;:</translation>
    </message>
    <message>
        <source>The attachment %1 could not be read. If it holds orders, send them as text.</source>
        <translation>Impossible de lire la pièce jointe %1. Si elle contient des ordres, envoyez-les sous forme de texte.</translation>
    </message>
    <message>
        <source>It is not plain whose orders these are, so they were not read.</source>
        <translation>L’auteur de ces ordres est incertain&#xa0;: ils n’ont donc pas été lus.</translation>
    </message>
    <message>
        <source>It is not known who %1 is, so these orders were not read.</source>
        <translation>On ne sait pas qui est %1&#xa0;: ces ordres n’ont donc pas été lus.</translation>
    </message>
    <message>
        <source>They would fit %1.</source>
        <translation>Ils pourraient être ceux du joueur %1.</translation>
    </message>
    <message>
        <source>The attachment %1 could not be read. Open it, and paste any orders in it.</source>
        <translation>Impossible de lire la pièce jointe %1. Ouvrez-la, et collez les ordres qu’elle contient, s’il y en a.</translation>
    </message>
    <message>
        <source>Messages left out, as read before or sent before this turn: %1.</source>
        <translation>Messages écartés, car déjà lus ou envoyés avant ce tour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Messages with no orders: %1.</source>
        <translation>Messages sans ordres&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not a player, so nothing was read.</source>
        <translation>Ce n’est pas un joueur&#xa0;: rien n’a donc été lu.</translation>
    </message>
    <message>
        <source>A text read as from %1 was sent by %2, who plays %3.</source>
        <translation>Un texte attribué au joueur %1 a été envoyé par %2, qui joue %3.</translation>
    </message>
    <message>
        <source>A text read as from %1 was forwarded by %2, who plays %3.</source>
        <translation>Un texte attribué au joueur %1 a été transféré par %2, qui joue %3.</translation>
    </message>
    <message>
        <source>A text read as from %1 is headed as from %2.</source>
        <translation>Un texte attribué au joueur %1 porte l’en-tête du joueur %2.</translation>
    </message>
    <message>
        <source>A record makes no sense (%1).</source>
        <translation>Un enregistrement est incohérent (%1).</translation>
    </message>
    <message>
        <source>The Big Game met a fault of its own, and could not finish this (%1). What was saved is safe. If it happens again, check the campaign and report the fault.</source>
        <translation>The Big Game a rencontré une erreur interne, et n’a pas pu terminer (%1). Ce qui a été enregistré est intact. Si cela se reproduit, vérifiez la campagne et signalez l’erreur.</translation>
    </message>
    <message>
        <source>no cause is known</source>
        <translation>cause inconnue</translation>
    </message>
    <message>
        <source>There is not enough memory to finish this. What was saved is safe. Close other programs, and try again.</source>
        <translation>Il n’y a pas assez de mémoire pour terminer. Ce qui a été enregistré est intact. Fermez d’autres programmes, et réessayez.</translation>
    </message>
    <message>
        <source>Part of the work was done, so look at the campaign before you repeat it. Steps saved: %1.</source>
        <translation>Une partie du travail a été faite&#xa0;: examinez la campagne avant de recommencer. Étapes enregistrées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: the attachment %2 could not be read.</source>
        <translation>%1&#xa0;: impossible de lire la pièce jointe %2.</translation>
    </message>
    <message>
        <source>It is not known who sent “%1”.</source>
        <translation>On ne sait pas qui a envoyé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>It is not known who %1 is, who sent “%2”.</source>
        <translation>On ne sait pas qui est %1, qui a envoyé «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is no open loose end %1. The inbox lists their numbers.</source>
        <translation>Il n’y a pas de point en suspens %1. Leurs numéros figurent dans les ordres reçus.</translation>
    </message>
    <message>
        <source>From turn %1: %2</source>
        <translation>Du tour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Loose ends:</source>
        <translation>Points en suspens&#xa0;:</translation>
    </message>
    <message>
        <source>Battles still to be fought: %1.</source>
        <translation>Batailles restant à livrer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Warning: the campaign is not sound. %1</source>
        <translation>Attention&#xa0;: la campagne n’est pas intègre. %1</translation>
    </message>
    <message>
        <source>Warning: the campaign is saved, but its backup could not be checked. %1</source>
        <translation>Attention&#xa0;: la campagne est enregistrée, mais sa sauvegarde n’a pas pu être vérifiée. %1</translation>
    </message>
    <message>
        <source>cannot be checked</source>
        <translation>invérifiable</translation>
    </message>
    <message>
        <source>sound</source>
        <translation>intègre</translation>
    </message>
    <message>
        <source>not sound</source>
        <translation>non intègre</translation>
    </message>
    <message>
        <source>The last sound backup is number %1, from %2, and it will be kept. To go back to it, choose “Restore a backup” in the File menu, or run “biggame restore”.</source>
        <translation>La dernière sauvegarde intègre est la numéro %1, créée %2, et elle sera conservée. Pour y revenir, choisissez «&#xa0;Restaurer une sauvegarde&#xa0;» dans le menu Fichier, ou lancez «&#xa0;biggame restore&#xa0;».</translation>
    </message>
    <message>
        <source>There is no sound backup. If you have a copy of the campaign elsewhere, keep it.</source>
        <translation>Il n’y a aucune sauvegarde intègre. Si vous avez une copie de la campagne ailleurs, conservez-la.</translation>
    </message>
    <message>
        <source>Warning: that backup is not sound.</source>
        <translation>Attention&#xa0;: cette sauvegarde n’est pas intègre.</translation>
    </message>
    <message>
        <source>The command value is now {command} for {players}. Anyone else keeps a value of their own.</source>
        <translation>La valeur de commandement est désormais de {command} pour {players}. Les autres gardent leur propre valeur.</translation>
    </message>
    <message>
        <source>“{before}” is now called “{after}”.</source>
        <translation>«&#xa0;{before}&#xa0;» s’appelle désormais «&#xa0;{after}&#xa0;».</translation>
    </message>
    <message>
        <source>{army} is under {needed:ap}, and too small to take {settlement}.</source>
        <translation>{army} compte moins de {needed:ap}, trop peu pour prendre {settlement}.</translation>
    </message>
    <message>
        <source>A replacement has been raised for the captive of {unit}, who is set free but never comes home.</source>
        <translation>Un remplacement a été levé pour le captif de l’unité {unit}, qui est libéré mais ne rentre jamais.</translation>
    </message>
    <message>
        <source>{settlement} is besieged by {side}, and holds out.</source>
        <translation>{settlement} subit le siège du camp {side}, et tient bon.</translation>
    </message>
    <message>
        <source>{army} is a guest under a truce at {place}, and goes hungry before any host.</source>
        <translation>L’armée {army} est invitée en vertu d’une trêve ({place}), et souffre de la faim avant ses hôtes.</translation>
    </message>
    <message>
        <source>A declined battle spares nobody the last turn&apos;s hunger, so its armies now count at {place}.</source>
        <translation>Une bataille refusée n’épargne à personne la faim du dernier tour&#xa0;: ses armées sont donc maintenant comptées sur place ({place}).</translation>
    </message>
    <message>
        <source>The battle at {settlement} stops its levy, which is raised after all if the battle is declined.</source>
        <translation>La bataille de {settlement} y empêche la levée, qui aura lieu malgré tout si la bataille est refusée.</translation>
    </message>
    <message>
        <source>The GM changed who plays {player}. Reason: {reason}</source>
        <translation>L’arbitre a changé la personne qui joue {player}. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM changed the e-mail address of {player}. Reason: {reason}</source>
        <translation>L’arbitre a changé l’adresse e-mail de {player}. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM changed the language of {player}. Reason: {reason}</source>
        <translation>L’arbitre a changé la langue de {player}. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Enemies in its own hex: {armies}.</source>
        <translation>Ennemis dans sa propre case&#xa0;: {armies}.</translation>
    </message>
    <message>
        <source>That is the GM&apos;s choice: by the rules it would go to {usual:hex}.</source>
        <translation>C’est le choix de l’arbitre&#xa0;: selon les règles, elle irait en {usual:hex}.</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Loose ends</source>
        <translation>Points en suspens</translation>
    </message>
    <message>
        <source>Loose ends: %1</source>
        <translation>Points en suspens&#xa0;: %1</translation>
    </message>
    <message>
        <source>More loose ends: %1.</source>
        <translation>Autres points en suspens&#xa0;: %1.</translation>
    </message>
    <message>
        <source>carries on</source>
        <translation>continue</translation>
    </message>
    <message>
        <source>Lines %1 to %2 ignored, each for one of these reasons: %3</source>
        <translation>Lignes %1 à %2 ignorées, chacune pour l’une de ces raisons&#xa0;: %3</translation>
    </message>
    <message>
        <source>Say who this is…</source>
        <translation>Identifier l’expéditeur…</translation>
    </message>
    <message>
        <source>It gives no order.</source>
        <translation>Elle ne donne aucun ordre.</translation>
    </message>
    <message>
        <source>copy the reply</source>
        <translation>copier la réponse</translation>
    </message>
    <message>
        <source>Read the &amp;old messages too</source>
        <translation>Lire aussi les anciens &amp;messages</translation>
    </message>
    <message>
        <source>Paste orders or a whole chat here, or drop texts, mails or a mailbox on this window.</source>
        <translation>Collez ici des ordres ou toute une discussion, ou déposez des textes, des e-mails ou une boîte aux lettres sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Texts, mail and chats (*.txt *.eml *.mbox *.json *.md);;All files (*)</source>
        <translation>Textes, e-mails et discussions (*.txt *.eml *.mbox *.json *.md);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>&amp;Senders…</source>
        <translation>Ex&amp;péditeurs…</translation>
    </message>
    <message>
        <source>No new orders from a known player:</source>
        <translation>Aucun nouvel ordre d’un joueur connu&#xa0;:</translation>
    </message>
    <message>
        <source>several senders</source>
        <translation>plusieurs expéditeurs</translation>
    </message>
    <message>
        <source>A refused line leaves this list when its piece is given an order. Dismiss whatever else you have dealt with.</source>
        <translation>Une ligne refusée quitte cette liste dès que son pion reçoit un ordre. Classez les autres points que vous avez réglés.</translation>
    </message>
    <message>
        <source>&amp;Say who sent it…</source>
        <translation>&amp;Identifier l’expéditeur…</translation>
    </message>
    <message>
        <source>&amp;Dismiss</source>
        <translation>&amp;Classer</translation>
    </message>
    <message>
        <source>Dismiss &amp;all</source>
        <translation>&amp;Tout classer</translation>
    </message>
    <message>
        <source>Senders</source>
        <translation>Expéditeurs</translation>
    </message>
    <message>
        <source>A chat name or an address that is no player&apos;s will be listed here, once it has come in.</source>
        <translation>Les pseudos et les adresses qui ne sont ceux d’aucun joueur figureront ici dès leur premier message.</translation>
    </message>
    <message>
        <source>Say who each is. It is remembered, and any orders that have waited for it are read now.</source>
        <translation>Indiquez qui est chacun. Ce choix est mémorisé, et les ordres qui l’attendaient sont lus aussitôt.</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>inconnu</translation>
    </message>
    <message>
        <source>the GM or an onlooker</source>
        <translation>l’arbitre ou un spectateur</translation>
    </message>
    <message>
        <source>There is no “%1” to remove. %2</source>
        <translation>Il n’y a pas de «&#xa0;%1&#xa0;» à retirer. %2</translation>
    </message>
    <message>
        <source>No settlement yet: %1.</source>
        <translation>Pas encore de localité&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Over the cap on AP, so they raise no troops (X2): %1.</source>
        <translation>Au-dessus du plafond de PA, donc sans levées (X2)&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This campaign has no diplomats.</source>
        <translation>Cette campagne n’a pas de diplomates.</translation>
    </message>
    <message>
        <source>Every army is public in this campaign, so there are no sightings.</source>
        <translation>Dans cette campagne, chaque armée est connue de tous&#xa0;: il n’y a pas d’observations.</translation>
    </message>
    <message>
        <source>Armies may split</source>
        <translation>Les armées peuvent se scinder</translation>
    </message>
    <message>
        <source>Without this they can still join, and hand over men.</source>
        <translation>Sans cela, elles peuvent encore fusionner et céder des hommes.</translation>
    </message>
    <message>
        <source>Most AP for a player</source>
        <translation>PA maximum par joueur</translation>
    </message>
    <message>
        <source>No levy takes a player&apos;s armies past this total. 0 for no cap.</source>
        <translation>Aucune levée ne porte les armées d’un joueur au-delà de ce total. 0 pour aucun plafond.</translation>
    </message>
    <message>
        <source>Armies cannot split in this campaign.</source>
        <translation>Dans cette campagne, les armées ne peuvent pas se scinder.</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendrier</translation>
    </message>
    <message>
        <source>Turns in a season</source>
        <translation>Tours par saison</translation>
    </message>
    <message>
        <source>A year has four seasons.</source>
        <translation>Une année compte quatre saisons.</translation>
    </message>
    <message>
        <source>Command range</source>
        <translation>Portée de commandement</translation>
    </message>
    <message>
        <source>Without it, an army takes orders wherever it is.</source>
        <translation>Sans elle, une armée reçoit des ordres où qu’elle soit.</translation>
    </message>
    <message>
        <source>Command value</source>
        <translation>Valeur de commandement</translation>
    </message>
    <message>
        <source>In hexes, unless the scenario gives a player another.</source>
        <translation>En hex, sauf si le scénario en donne une autre à un joueur.</translation>
    </message>
    <message>
        <source>Commander&apos;s move</source>
        <translation>Mouvement du commandant</translation>
    </message>
    <message>
        <source>Move points when he rides alone.</source>
        <translation>Points de mouvement quand il voyage seul.</translation>
    </message>
    <message>
        <source>Marches go on out of range</source>
        <translation>Les marches continuent hors de portée</translation>
    </message>
    <message>
        <source>Otherwise an army out of range holds, and keeps its march.</source>
        <translation>Sinon, une armée hors de portée s’arrête et conserve sa marche.</translation>
    </message>
    <message>
        <source>Fighting bars orders</source>
        <translation>Combattre interdit les ordres</translation>
    </message>
    <message>
        <source>A player with an open battle gives no orders.</source>
        <translation>Un joueur qui a une bataille en cours ne donne pas d’ordres.</translation>
    </message>
    <message>
        <source>You may order your armies wherever they are. Alone, your commander has a move of %1, and flees if attacked. (C5)</source>
        <translation>Vous pouvez commander vos armées où qu’elles soient. Seul, votre commandant a un mouvement de %1, et fuit s’il est attaqué. (C5)</translation>
    </message>
    <message>
        <source>While you have a battle to fight, you give no orders and no advice on the map. An ally may order your armies. (C2, C3)</source>
        <translation>Tant que vous avez une bataille à livrer, vous ne donnez ni ordres ni conseils sur la carte. Un allié peut commander vos armées. (C2, C3)</translation>
    </message>
    <message>
        <source>Without them, no neutral can be won over.</source>
        <translation>Sans eux, aucun neutre ne peut être rallié.</translation>
    </message>
    <message>
        <source>Diplomat&apos;s move</source>
        <translation>Mouvement du diplomate</translation>
    </message>
    <message>
        <source>In hexes.</source>
        <translation>En hex.</translation>
    </message>
    <message>
        <source>Turns that a refusal lasts</source>
        <translation>Durée d’un refus, en tours</translation>
    </message>
    <message>
        <source>For so long the neutral does not hear that side.</source>
        <translation>Pendant ce temps, le neutre n’écoute pas ce camp.</translation>
    </message>
    <message>
        <source>The levy of {settlement} is cut short: a player may have at most {ap} AP.</source>
        <translation>La levée de {settlement} est réduite&#xa0;: un joueur peut avoir au plus {ap} PA.</translation>
    </message>
    <message>
        <source>Without them, no troops are raised. RV still counts for victory.</source>
        <translation>Sans elles, aucune troupe n’est levée. La VR compte toujours pour la victoire.</translation>
    </message>
    <message>
        <source>A force that it would brush aside blocks no retreat. (L5)</source>
        <translation>Une force qu’il balaierait ne bloque aucune retraite. (L5)</translation>
    </message>
    <message>
        <source>A captive for whom you have raised a replacement never comes home. (R2)</source>
        <translation>Un captif que vous avez remplacé ne revient jamais. (R2)</translation>
    </message>
    <message>
        <source>Cost of a road</source>
        <translation>Coût d’une route</translation>
    </message>
    <message>
        <source>In all, whatever the terrain or river.</source>
        <translation>En tout, quels que soient le terrain et la rivière.</translation>
    </message>
    <message>
        <source>Cost of a river</source>
        <translation>Coût d’une rivière</translation>
    </message>
    <message>
        <source>On top of the terrain.</source>
        <translation>En plus du terrain.</translation>
    </message>
    <message>
        <source>Cost of flying</source>
        <translation>Coût du vol</translation>
    </message>
    <message>
        <source>For each hex, if the whole army flies.</source>
        <translation>Par hex, si toute l’armée vole.</translation>
    </message>
    <message>
        <source>Odds that brush aside</source>
        <translation>Rapport pour balayer</translation>
    </message>
    <message>
        <source>A force outnumbered so many to 1 withdraws without a battle. 0 for never.</source>
        <translation>Une force à 1 contre autant se replie sans bataille. 0 pour jamais.</translation>
    </message>
    <message>
        <source>Turns until a battle is overdue</source>
        <translation>Tours avant qu’une bataille soit en retard</translation>
    </message>
    <message>
        <source>A battle open this long is flagged.</source>
        <translation>Une bataille ouverte depuis si longtemps est signalée.</translation>
    </message>
    <message>
        <source>Loss on withdrawing</source>
        <translation>Pertes en se repliant</translation>
    </message>
    <message>
        <source>In percent of the men.</source>
        <translation>En pourcentage des hommes.</translation>
    </message>
    <message>
        <source>Everything moves at once. Enemies who meet stop and fight, and whoever was there first defends. You may withdraw instead of fighting, which costs %1% of your men unless you are the defender and the faster. (M4, L5)</source>
        <translation>Tout bouge en même temps. Les ennemis qui se rencontrent s’arrêtent et combattent&#xa0;; le premier arrivé défend. Vous pouvez vous replier au lieu de combattre, ce qui coûte %1&#xa0;% de vos hommes, sauf si vous êtes le défenseur et le plus rapide. (M4, L5)</translation>
    </message>
    <message>
        <source>After a withdrawal the other side finishes that turn&apos;s march, or has its turn of siege. (L5)</source>
        <translation>Après un repli, l’autre camp achève la marche de ce tour, ou a son tour de siège. (L5)</translation>
    </message>
    <message>
        <source>Fog of war</source>
        <translation>Brouillard de guerre</translation>
    </message>
    <message>
        <source>Without it, nobody scouts and every army is public.</source>
        <translation>Sans lui, personne n’éclaire et chaque armée est connue de tous.</translation>
    </message>
    <message>
        <source>Smallest army that scouts</source>
        <translation>Plus petite armée qui éclaire</translation>
    </message>
    <message>
        <source>In AP. Players must never learn of this.</source>
        <translation>En PA. Les joueurs ne doivent jamais l’apprendre.</translation>
    </message>
    <message>
        <source>Reach of scouts</source>
        <translation>Portée des éclaireurs</translation>
    </message>
    <message>
        <source>Reach with flyers</source>
        <translation>Portée avec des volants</translation>
    </message>
    <message>
        <source>Move of fast troops</source>
        <translation>Mouvement des troupes rapides</translation>
    </message>
    <message>
        <source>Troops of this move or more are fast.</source>
        <translation>Les troupes ayant au moins ce mouvement sont rapides.</translation>
    </message>
    <message>
        <source>Share of fast troops</source>
        <translation>Part de troupes rapides</translation>
    </message>
    <message>
        <source>The percentage of an army&apos;s AP that earns the modifier.</source>
        <translation>Le pourcentage des PA d’une armée qui donne le modificateur.</translation>
    </message>
    <message>
        <source>Die of a false sighting</source>
        <translation>Dé d’une fausse observation</translation>
    </message>
    <message>
        <source>A die that shows this invents an army. 0 for never.</source>
        <translation>Ce résultat invente une armée. 0 pour jamais.</translation>
    </message>
    <message>
        <source>Years that a sighting lasts</source>
        <translation>Durée d’une observation, en années</translation>
    </message>
    <message>
        <source>Allies share what they know</source>
        <translation>Les alliés partagent leur savoir</translation>
    </message>
    <message>
        <source>Otherwise a player knows only that player&apos;s own armies and sightings.</source>
        <translation>Sinon, un joueur ne connaît que ses propres armées et observations.</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>Renseignement</translation>
    </message>
    <message>
        <source>Every army is public: its name, hex and troops. Orders and marches stay secret. (K4)</source>
        <translation>Chaque armée est connue de tous&#xa0;: son nom, son hex et ses troupes. Les ordres et les marches restent secrets. (K4)</translation>
    </message>
    <message>
        <source>Blockade</source>
        <translation>Blocus</translation>
    </message>
    <message>
        <source>Enemies next door of so many times the RV, in AP, stop the levy.</source>
        <translation>Des ennemis voisins valant autant de fois la VR, en PA, empêchent la levée.</translation>
    </message>
    <message>
        <source>Besiegers</source>
        <translation>Assiégeants</translation>
    </message>
    <message>
        <source>A siege needs so many times the RV, in AP.</source>
        <translation>Un siège demande autant de fois la VR, en PA.</translation>
    </message>
    <message>
        <source>Food</source>
        <translation>Vivres</translation>
    </message>
    <message>
        <source>A settlement feeds so many times its RV, in AP.</source>
        <translation>Une localité nourrit autant de fois sa VR, en PA.</translation>
    </message>
    <message>
        <source>Smallest army</source>
        <translation>Plus petite armée</translation>
    </message>
    <message>
        <source>In AP. A smaller army takes nothing, and stops no levy.</source>
        <translation>En PA. Une armée plus petite ne prend rien et n’empêche aucune levée.</translation>
    </message>
    <message>
        <source>No levy may take your armies past %1 AP in all. (X2)</source>
        <translation>Aucune levée ne peut porter vos armées au-delà de %1 PA en tout. (X2)</translation>
    </message>
    <message>
        <source>The owner is told of a siege. An army under %1 AP takes nothing. (R4)</source>
        <translation>Le propriétaire est averti d’un siège. Une armée de moins de %1 PA ne prend rien. (R4)</translation>
    </message>
    <message>
        <source>Hunger</source>
        <translation>Faim</translation>
    </message>
    <message>
        <source>Without it, every hex feeds any army.</source>
        <translation>Sans elle, tout hex nourrit n’importe quelle armée.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Winning share: numerator</source>
        <translation>Part gagnante&#xa0;: numérateur</translation>
    </message>
    <message>
        <source>The 2 of “2/3 of all RV”.</source>
        <translation>Le 2 de «&#xa0;2/3 de toute la VR&#xa0;».</translation>
    </message>
    <message>
        <source>Winning share: denominator</source>
        <translation>Part gagnante&#xa0;: dénominateur</translation>
    </message>
    <message>
        <source>The 3 of “2/3 of all RV”.</source>
        <translation>Le 3 de «&#xa0;2/3 de toute la VR&#xa0;».</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Années</translation>
    </message>
    <message>
        <source>“%1” is neither a bundled rule set nor a file beside this one. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un jeu de règles fourni ni un fichier voisin de celui-ci. %2</translation>
    </message>
    <message>
        <source>“%1” leads back to this file. A rule set cannot extend itself.</source>
        <translation>«&#xa0;%1&#xa0;» ramène à ce fichier. Un jeu de règles ne peut pas s’étendre lui-même.</translation>
    </message>
    <message>
        <source>At most %1 files may extend one another. Merge some of them.</source>
        <translation>Au plus %1 fichiers peuvent s’étendre les uns les autres. Fusionnez-en quelques-uns.</translation>
    </message>
    <message>
        <source>Only a rule set in a file can extend another.</source>
        <translation>Seul un jeu de règles dans un fichier peut en étendre un autre.</translation>
    </message>
    <message>
        <source>That is the house rule %1.</source>
        <translation>C’est la règle maison %1.</translation>
    </message>
    <message>
        <source>“%1” must be at least %2, or 0 to switch the rule off.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir au moins %2, ou 0 pour désactiver la règle.</translation>
    </message>
    <message>
        <source>To switch this off, write enabled = false under [%1].</source>
        <translation>Pour le désactiver, écrivez enabled = false sous [%1].</translation>
    </message>
    <message>
        <source>How a field is laid out</source>
        <translation>Mise en place du terrain</translation>
    </message>
    <message>
        <source>By quarters (F1) or by region (F2).</source>
        <translation>Par quarts (F1) ou par région (F2).</translation>
    </message>
    <message>
        <source>Gap between the armies</source>
        <translation>Écart entre les armées</translation>
    </message>
    <message>
        <source>In millimetres.</source>
        <translation>En millimètres.</translation>
    </message>
    <message>
        <source>Width of a river</source>
        <translation>Largeur d’une rivière</translation>
    </message>
    <message>
        <source>Width of a road</source>
        <translation>Largeur d’une route</translation>
    </message>
    <message>
        <source>Piece for a settlement</source>
        <translation>Décor pour une localité</translation>
    </message>
    <message>
        <source>Filling piece</source>
        <translation>Décor d’appoint</translation>
    </message>
    <message>
        <source>Added where a list has no bad going of its own.</source>
        <translation>Ajouté quand une liste n’a pas de terrain difficile.</translation>
    </message>
    <message>
        <source>Table game</source>
        <translation>Jeu sur table</translation>
    </message>
    <message>
        <source>Stands of the smaller force</source>
        <translation>Socles de la plus petite force</translation>
    </message>
    <message>
        <source>It is scaled up to this.</source>
        <translation>Elle est portée à ce nombre.</translation>
    </message>
    <message>
        <source>Stands at hand</source>
        <translation>Socles disponibles</translation>
    </message>
    <message>
        <source>The larger force is held to this.</source>
        <translation>La plus grande force est limitée à ce nombre.</translation>
    </message>
    <message>
        <source>Scale down</source>
        <translation>Réduire l’échelle</translation>
    </message>
    <message>
        <source>Also scales a larger battle down to the target.</source>
        <translation>Ramène aussi une grande bataille à la taille visée.</translation>
    </message>
    <message>
        <source>Hits of a stand</source>
        <translation>Touches d’un socle</translation>
    </message>
    <message>
        <source>So many destroy it.</source>
        <translation>Ce nombre le détruit.</translation>
    </message>
    <message>
        <source>Men for a hit</source>
        <translation>Hommes par touche</translation>
    </message>
    <message>
        <source>Breaking point</source>
        <translation>Seuil de rupture</translation>
    </message>
    <message>
        <source>A side breaks with this percentage of its stands left.</source>
        <translation>Un camp cède quand il lui reste ce pourcentage de ses socles.</translation>
    </message>
    <message>
        <source>A side breaks with this percentage of its AP lost.</source>
        <translation>Un camp cède quand il a perdu ce pourcentage de ses PA.</translation>
    </message>
    <message>
        <source>Side of the board</source>
        <translation>Côté du plateau</translation>
    </message>
    <message>
        <source>Men of a lost stand</source>
        <translation>Hommes d’un socle perdu</translation>
    </message>
    <message>
        <source>Beasts come by chance</source>
        <translation>Les bêtes surviennent au hasard</translation>
    </message>
    <message>
        <source>Rolls for each battle in the terrains listed.</source>
        <translation>Lance le dé pour chaque bataille sur les terrains indiqués.</translation>
    </message>
    <message>
        <source>A beast&apos;s move</source>
        <translation>Mouvement d’une bête</translation>
    </message>
    <message>
        <source>In inches.</source>
        <translation>En pouces.</translation>
    </message>
    <message>
        <source>Length of the baseline</source>
        <translation>Longueur de la ligne de fond</translation>
    </message>
    <message>
        <source>In inches: the table for which the roll of entry gives feet.</source>
        <translation>En pouces&#xa0;: la table pour laquelle le jet d’entrée donne des pieds.</translation>
    </message>
    <message>
        <source>Distance of fright</source>
        <translation>Distance d’effroi</translation>
    </message>
    <message>
        <source>Distance at which horses shy</source>
        <translation>Distance à laquelle les chevaux renâclent</translation>
    </message>
    <message>
        <source>Most that hits slow a beast</source>
        <translation>Ralentissement maximal par les touches</translation>
    </message>
    <message>
        <source>In percent of the usual move.</source>
        <translation>En pourcentage du mouvement normal.</translation>
    </message>
    <message>
        <source>Offer a pursuit</source>
        <translation>Proposer une poursuite</translation>
    </message>
    <message>
        <source>Asks after each withdrawal or defeat.</source>
        <translation>Demande après chaque repli ou défaite.</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>Avance</translation>
    </message>
    <message>
        <source>In turns.</source>
        <translation>En tours.</translation>
    </message>
    <message>
        <source>Foot for light cavalry</source>
        <translation>Fantassins pour la cavalerie légère</translation>
    </message>
    <message>
        <source>In exchange for one horseman.</source>
        <translation>En échange d’un cavalier.</translation>
    </message>
    <message>
        <source>Foot for heavy cavalry</source>
        <translation>Fantassins pour la cavalerie lourde</translation>
    </message>
    <message>
        <source>Share of archers</source>
        <translation>Part d’archers</translation>
    </message>
    <message>
        <source>In percent of the foot so gained.</source>
        <translation>En pourcentage des fantassins ainsi obtenus.</translation>
    </message>
    <message>
        <source>Move on a road</source>
        <translation>Mouvement sur route</translation>
    </message>
    <message>
        <source>Move in a charge or flight</source>
        <translation>Mouvement en charge ou en fuite</translation>
    </message>
    <message>
        <source>Move on rough ground</source>
        <translation>Mouvement en terrain accidenté</translation>
    </message>
    <message>
        <source>Lure of camp followers</source>
        <translation>Attrait des suiveurs de camp</translation>
    </message>
    <message>
        <source>Figures of the column</source>
        <translation>Figurines de la colonne</translation>
    </message>
    <message>
        <source>About this many carry a retreating army&apos;s men.</source>
        <translation>Environ ce nombre représente une armée en retraite.</translation>
    </message>
    <message>
        <source>Figures of a unit</source>
        <translation>Figurines d’une unité</translation>
    </message>
    <message>
        <source>In each unit of the column.</source>
        <translation>Dans chaque unité de la colonne.</translation>
    </message>
    <message>
        <source>Stragglers lost</source>
        <translation>Traînards perdus</translation>
    </message>
    <message>
        <source>In percent of the men still on the table at the end.</source>
        <translation>En pourcentage des hommes encore sur la table à la fin.</translation>
    </message>
    <message>
        <source>Loot of a cart</source>
        <translation>Butin d’un chariot</translation>
    </message>
    <message>
        <source>These rules leave that game out.</source>
        <translation>Ces règles omettent ce jeu.</translation>
    </message>
    <message>
        <source>Width of a full table</source>
        <translation>Largeur d’une table entière</translation>
    </message>
    <message>
        <source>In inches. On a narrower board, distances here and for the beasts shrink in proportion.</source>
        <translation>En pouces. Sur un plateau plus étroit, les distances, ici et pour les bêtes, diminuent en proportion.</translation>
    </message>
    <message>
        <source>Range of sight</source>
        <translation>Portée de vue</translation>
    </message>
    <message>
        <source>Blinds for a regular unit</source>
        <translation>Leurres par unité régulière</translation>
    </message>
    <message>
        <source>For each such unit that faces the solo opponent.</source>
        <translation>Pour chaque unité de ce genre qui affronte l’adversaire solo.</translation>
    </message>
    <message>
        <source>Blinds for an elite unit</source>
        <translation>Leurres par unité d’élite</translation>
    </message>
    <message>
        <source>Depth of deployment</source>
        <translation>Profondeur du déploiement</translation>
    </message>
    <message>
        <source>In percent of the table, from the opponent&apos;s edge.</source>
        <translation>En pourcentage de la table, depuis le bord adverse.</translation>
    </message>
    <message>
        <source>Length of a step</source>
        <translation>Longueur d’un pas</translation>
    </message>
    <message>
        <source>In inches: closing up, harrying, fervour and returning.</source>
        <translation>En pouces&#xa0;: rapprochement, harcèlement, ferveur et retour.</translation>
    </message>
    <message>
        <source>A failure ends the turn</source>
        <translation>Un échec met fin au tour</translation>
    </message>
    <message>
        <source>After a failed activation, no other unit acts.</source>
        <translation>Après une activation ratée, aucune autre unité n’agit.</translation>
    </message>
    <message>
        <source>Score to activate</source>
        <translation>Score d’activation</translation>
    </message>
    <message>
        <source>On 2D6, unless a type has its own.</source>
        <translation>Sur 2D6, sauf si un type a le sien.</translation>
    </message>
    <message>
        <source>Most turns</source>
        <translation>Nombre maximal de tours</translation>
    </message>
    <message>
        <source>Then a battle that the app fights is a draw.</source>
        <translation>Ensuite, une bataille jouée par l’application est nulle.</translation>
    </message>
    <message>
        <source>Score to hit in melee</source>
        <translation>Score pour toucher en mêlée</translation>
    </message>
    <message>
        <source>This or more on a D6.</source>
        <translation>Au moins autant sur un D6.</translation>
    </message>
    <message>
        <source>explain one command, with its options and an example</source>
        <translation>expliquer une commande, avec ses options et un exemple</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemple&#xa0;:</translation>
    </message>
    <message>
        <source>In the window: %1</source>
        <translation>Dans la fenêtre&#xa0;: %1</translation>
    </message>
    <message>
        <source>diplomacy</source>
        <translation>diplomatie</translation>
    </message>
    <message>
        <source>subsistence</source>
        <translation>subsistance</translation>
    </message>
    <message>
        <source>recruitment</source>
        <translation>recrutement</translation>
    </message>
    <message>
        <source>scouting</source>
        <translation>reconnaissance</translation>
    </message>
    <message>
        <source>victory</source>
        <translation>victoire</translation>
    </message>
    <message>
        <source>A later message replaces your earlier orders for the pieces that it names. A piece with no order goes on with its march.</source>
        <translation>Un message ultérieur remplace vos ordres antérieurs pour les pions qu’il nomme. Un pion sans ordre poursuit sa marche.</translation>
    </message>
    <message>
        <source>Your commander is at %1.</source>
        <translation>Votre commandant est en %1.</translation>
    </message>
    <message>
        <source>Other armies</source>
        <translation>Autres armées</translation>
    </message>
    <message>
        <source>the battle&apos;s number</source>
        <translation>le numéro de la bataille</translation>
    </message>
    <message>
        <source>write the sheet for the table</source>
        <translation>écrire la feuille pour la table</translation>
    </message>
    <message>
        <source>give the sheet&apos;s distances in inches</source>
        <translation>donner les distances de la feuille en pouces</translation>
    </message>
    <message>
        <source>the rules played on the table</source>
        <translation>les règles jouées sur la table</translation>
    </message>
    <message>
        <source>the number of stands to scale the smaller force to</source>
        <translation>le nombre de socles auquel porter la plus petite force</translation>
    </message>
    <message>
        <source>the most stands that a side can put on the table</source>
        <translation>le plus de socles qu’un camp puisse mettre sur la table</translation>
    </message>
    <message>
        <source>the board&apos;s width, in millimetres</source>
        <translation>la largeur de la table, en millimètres</translation>
    </message>
    <message>
        <source>how the field is rolled</source>
        <translation>comment le champ de bataille est tiré</translation>
    </message>
    <message>
        <source>who won on the table</source>
        <translation>qui a gagné sur la table</translation>
    </message>
    <message>
        <source>the stands that were lost</source>
        <translation>les socles perdus</translation>
    </message>
    <message>
        <source>the stands that were surrounded, and their fate</source>
        <translation>les socles encerclés, et leur sort</translation>
    </message>
    <message>
        <source>a player whose commander fell</source>
        <translation>un joueur dont le commandant est tombé</translation>
    </message>
    <message>
        <source>where the retreat goes</source>
        <translation>où mène la retraite</translation>
    </message>
    <message>
        <source>how many battles the odds are taken from</source>
        <translation>sur combien de batailles les chances sont calculées</translation>
    </message>
    <message>
        <source>click a battle</source>
        <translation>cliquer sur une bataille</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Batailles</translation>
    </message>
    <message>
        <source>roll a new field</source>
        <translation>tirer un nouveau champ de bataille</translation>
    </message>
    <message>
        <source>do not scale the forces</source>
        <translation>ne pas mettre les forces à l’échelle</translation>
    </message>
    <message>
        <source>scale the forces again</source>
        <translation>remettre les forces à l’échelle</translation>
    </message>
    <message>
        <source>the app fights it</source>
        <translation>l’application la livre</translation>
    </message>
    <message>
        <source>that side declines the battle</source>
        <translation>ce camp refuse la bataille</translation>
    </message>
    <message>
        <source>the revision on the sheet; refused if the setup has changed since</source>
        <translation>la révision de la feuille&#xa0;; refusé si la mise en place a changé depuis</translation>
    </message>
    <message>
        <source>accept a result that the rules would refuse</source>
        <translation>accepter un résultat que les règles refuseraient</translation>
    </message>
    <message>
        <source>who is coming; by default, everybody</source>
        <translation>qui vient&#xa0;; par défaut, tout le monde</translation>
    </message>
    <message>
        <source>how many tables there are; by default, one</source>
        <translation>le nombre de tables&#xa0;; par défaut, une</translation>
    </message>
    <message>
        <source>also write it as a PDF</source>
        <translation>l’écrire aussi en PDF</translation>
    </message>
    <message>
        <source>whose battle it is</source>
        <translation>à qui est la bataille</translation>
    </message>
    <message>
        <source>who fights it; the player&apos;s own name takes it back</source>
        <translation>qui la livre&#xa0;; avec son propre nom, le joueur la reprend</translation>
    </message>
    <message>
        <source>a force; a bare number counts stands</source>
        <translation>une force&#xa0;; un nombre seul compte des socles</translation>
    </message>
    <message>
        <source>the other force</source>
        <translation>l’autre force</translation>
    </message>
    <message>
        <source>a terrain or a region of the rule set; by default, clear</source>
        <translation>un terrain ou une région du jeu de règles&#xa0;; par défaut, clear</translation>
    </message>
    <message>
        <source>a road crosses the field</source>
        <translation>une route traverse le champ de bataille</translation>
    </message>
    <message>
        <source>a river crosses the field</source>
        <translation>une rivière traverse le champ de bataille</translation>
    </message>
    <message>
        <source>there is a settlement on the field</source>
        <translation>il y a une localité sur le champ de bataille</translation>
    </message>
    <message>
        <source>another number gives another field</source>
        <translation>un autre nombre donne un autre champ de bataille</translation>
    </message>
    <message>
        <source>also give the odds</source>
        <translation>donner aussi les chances</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Robots</translation>
    </message>
    <message>
        <source>take the caretaker away</source>
        <translation>retirer l’intérimaire</translation>
    </message>
    <message>
        <source>how many turns to play</source>
        <translation>le nombre de tours à jouer</translation>
    </message>
    <message>
        <source>a scenario, or a campaign as it stands</source>
        <translation>un scénario, ou une campagne dans son état actuel</translation>
    </message>
    <message>
        <source>how many times to play it</source>
        <translation>le nombre de parties à jouer</translation>
    </message>
    <message>
        <source>its name, or the start of it</source>
        <translation>son nom, ou le début de celui-ci</translation>
    </message>
    <message>
        <source>a new name</source>
        <translation>un nouveau nom</translation>
    </message>
    <message>
        <source>a new owner</source>
        <translation>un nouveau propriétaire</translation>
    </message>
    <message>
        <source>remove it</source>
        <translation>la supprimer</translation>
    </message>
    <message>
        <source>The GM&apos;s edits</source>
        <translation>Modifications de l’arbitre</translation>
    </message>
    <message>
        <source>make a new army; needs --owner, --hex and --unit</source>
        <translation>créer une armée&#xa0;; exige --owner, --hex et --unit</translation>
    </message>
    <message>
        <source>put it there</source>
        <translation>l’y placer</translation>
    </message>
    <message>
        <source>click an army</source>
        <translation>cliquer sur une armée</translation>
    </message>
    <message>
        <source>town or fortification</source>
        <translation>town (ville) ou fortification</translation>
    </message>
    <message>
        <source>its recruitment value</source>
        <translation>sa valeur de recrutement</translation>
    </message>
    <message>
        <source>click a settlement</source>
        <translation>cliquer sur une localité</translation>
    </message>
    <message>
        <source>the commander&apos;s range, in hexes</source>
        <translation>la portée du commandant, en hex</translation>
    </message>
    <message>
        <source>put the commander there</source>
        <translation>y placer le commandant</translation>
    </message>
    <message>
        <source>put the side&apos;s diplomat there</source>
        <translation>y placer le diplomate du camp</translation>
    </message>
    <message>
        <source>who plays the faction</source>
        <translation>qui joue la faction</translation>
    </message>
    <message>
        <source>where the packs go</source>
        <translation>où vont les plis</translation>
    </message>
    <message>
        <source>the language of the packs</source>
        <translation>la langue des plis</translation>
    </message>
    <message>
        <source>click a commander</source>
        <translation>cliquer sur un commandant</translation>
    </message>
    <message>
        <source>where something was seen</source>
        <translation>où quelque chose a été vu</translation>
    </message>
    <message>
        <source>whose force it seems to be; by default, a neutral&apos;s</source>
        <translation>à qui la force semble appartenir&#xa0;; par défaut, à un neutre</translation>
    </message>
    <message>
        <source>how strong it seems</source>
        <translation>sa force apparente</translation>
    </message>
    <message>
        <source>the troop types seen</source>
        <translation>les types de troupe observés</translation>
    </message>
    <message>
        <source>click a hex</source>
        <translation>cliquer sur un hex</translation>
    </message>
    <message>
        <source>one side</source>
        <translation>un camp</translation>
    </message>
    <message>
        <source>the other side</source>
        <translation>l’autre camp</translation>
    </message>
    <message>
        <source>the truce is over</source>
        <translation>la trêve est finie</translation>
    </message>
    <message>
        <source>the campaign</source>
        <translation>la campagne</translation>
    </message>
    <message>
        <source>the player&apos;s name, or the start of it</source>
        <translation>le nom du joueur, ou le début de celui-ci</translation>
    </message>
    <message>
        <source>answer with data, for a program</source>
        <translation>répondre par des données, pour un programme</translation>
    </message>
    <message>
        <source>tell what would happen, and change nothing</source>
        <translation>dire ce qui arriverait, sans rien modifier</translation>
    </message>
    <message>
        <source>why, for the log</source>
        <translation>le motif, pour le journal</translation>
    </message>
    <message>
        <source>a real die, before modifiers; KIND=N is for every roll of that kind</source>
        <translation>un vrai dé, avant modificateurs&#xa0;; KIND=N vaut pour tous les jets de ce genre</translation>
    </message>
    <message>
        <source>roll that die again; needs --reason</source>
        <translation>relancer ce dé&#xa0;; exige --reason</translation>
    </message>
    <message>
        <source>fantasy (the default), medieval, musket, warbands, or a rule set&apos;s file</source>
        <translation>fantasy (par défaut), medieval, musket, warbands, ou le fichier d’un jeu de règles</translation>
    </message>
    <message>
        <source>“%1 %2” draws, and so needs fonts. Start the program with biggame::makeApplication, or with a QGuiApplication.</source>
        <translation>«&#xa0;%1 %2&#xa0;» dessine, et a donc besoin de polices. Démarrez le programme avec biggame::makeApplication, ou avec une QGuiApplication.</translation>
    </message>
    <message>
        <source>only what that player knows</source>
        <translation>seulement ce que sait ce joueur</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>the file to write</source>
        <translation>le fichier à écrire</translation>
    </message>
    <message>
        <source>by default, wide enough to read the hex numbers</source>
        <translation>par défaut, assez large pour lire les numéros des hex</translation>
    </message>
    <message>
        <source>answer, but keep nothing</source>
        <translation>répondre, sans rien garder</translation>
    </message>
    <message>
        <source>the folder to write into</source>
        <translation>le dossier où écrire</translation>
    </message>
    <message>
        <source>Orders and packs</source>
        <translation>Ordres et plis</translation>
    </message>
    <message>
        <source>whose orders they are</source>
        <translation>de qui sont les ordres</translation>
    </message>
    <message>
        <source>they are the GM&apos;s, for the free neutrals</source>
        <translation>ce sont ceux de l’arbitre, pour les neutres libres</translation>
    </message>
    <message>
        <source>a text or a saved mail, or - for standard input</source>
        <translation>un texte ou un e-mail enregistré, ou - pour l’entrée standard</translation>
    </message>
    <message>
        <source>a chat or a mailbox, or - for standard input</source>
        <translation>une discussion ou une boîte aux lettres, ou - pour l’entrée standard</translation>
    </message>
    <message>
        <source>remember who a sender is; NAME= forgets it</source>
        <translation>retenir qui est un expéditeur&#xa0;; NAME= l’oublie</translation>
    </message>
    <message>
        <source>dismiss the loose end with that number</source>
        <translation>classer le point en suspens portant ce numéro</translation>
    </message>
    <message>
        <source>list the texts of every turn</source>
        <translation>lister les textes de tous les tours</translation>
    </message>
    <message>
        <source>read this turn&apos;s texts again; with --read, read old messages too</source>
        <translation>relire les textes de ce tour&#xa0;; avec --read, lire aussi les anciens messages</translation>
    </message>
    <message>
        <source>only say which packs are up to date</source>
        <translation>dire seulement quels plis sont à jour</translation>
    </message>
    <message>
        <source>leave out those that are up to date</source>
        <translation>omettre ceux qui sont à jour</translation>
    </message>
    <message>
        <source>the faction that changes hands</source>
        <translation>la faction qui change de mains</translation>
    </message>
    <message>
        <source>before the end, though the seed gives away all future dice</source>
        <translation>avant la fin, bien que la graine révèle tous les dés à venir</translation>
    </message>
    <message>
        <source>fantasy (the default), medieval, musket, warbands, a rule set&apos;s file or a campaign</source>
        <translation>fantasy (par défaut), medieval, musket, warbands, le fichier d’un jeu de règles ou une campagne</translation>
    </message>
    <message>
        <source>Looking up rules</source>
        <translation>Consulter les règles</translation>
    </message>
    <message>
        <source>one of those that “tables” lists</source>
        <translation>l’une de celles que liste «&#xa0;tables&#xa0;»</translation>
    </message>
    <message>
        <source>a real die; without it, the app rolls</source>
        <translation>un vrai dé&#xa0;; sinon, l’application le lance</translation>
    </message>
    <message>
        <source>a modifier of that table; it counts each time</source>
        <translation>un modificateur de cette table&#xa0;; il compte à chaque fois</translation>
    </message>
    <message>
        <source>the table&apos;s file; its first row names the columns</source>
        <translation>le fichier du tableau&#xa0;; sa première ligne nomme les colonnes</translation>
    </message>
    <message>
        <source>Setting a campaign up</source>
        <translation>Préparer une campagne</translation>
    </message>
    <message>
        <source>the campaign to make; nothing is overwritten</source>
        <translation>la campagne à créer&#xa0;; rien n’est écrasé</translation>
    </message>
    <message>
        <source>an empty campaign on that map</source>
        <translation>une campagne vide sur cette carte</translation>
    </message>
    <message>
        <source>a playable campaign on a generated map</source>
        <translation>une campagne jouable sur une carte générée</translation>
    </message>
    <message>
        <source>the number of players, which --generate needs</source>
        <translation>le nombre de joueurs, qu’exige --generate</translation>
    </message>
    <message>
        <source>with --generate, the players&apos; armies in all; by default, two each</source>
        <translation>avec --generate, le total des armées des joueurs&#xa0;; par défaut, deux chacun</translation>
    </message>
    <message>
        <source>with --map, the terrain that a name or tile id stands for</source>
        <translation>avec --map, le terrain que désigne un nom ou un numéro de tuile</translation>
    </message>
    <message>
        <source>the campaign&apos;s name; by default, the file&apos;s</source>
        <translation>le nom de la campagne&#xa0;; par défaut, celui du fichier</translation>
    </message>
    <message>
        <source>fixes the dice; give none for a real campaign</source>
        <translation>fixe les dés&#xa0;; à omettre pour une vraie campagne</translation>
    </message>
    <message>
        <source>the top left hex, as the paper map writes it</source>
        <translation>l’hex en haut à gauche, tel que l’écrit la carte papier</translation>
    </message>
    <message>
        <source>the row comes before the column</source>
        <translation>la ligne précède la colonne</translation>
    </message>
    <message>
        <source>Backups and settings</source>
        <translation>Sauvegardes et réglages</translation>
    </message>
    <message>
        <source>the backup&apos;s number, as “backups” lists it</source>
        <translation>le numéro de la sauvegarde, tel que le liste «&#xa0;backups&#xa0;»</translation>
    </message>
    <message>
        <source>choose it, for the window too</source>
        <translation>la choisir, pour la fenêtre aussi</translation>
    </message>
    <message>
        <source>Battle %1 has had its pursuit since. Undo the pursuit first.</source>
        <translation>La bataille %1 a été suivie d&apos;une poursuite. Annulez d&apos;abord la poursuite.</translation>
    </message>
    <message>
        <source>If another program has changed the campaign meanwhile, look again and repeat it. Otherwise check the campaign, and report the fault.</source>
        <translation>Si un autre programme a modifié la campagne entre-temps, regardez à nouveau et recommencez. Sinon, vérifiez la campagne et signalez l&apos;erreur.</translation>
    </message>
    <message>
        <source>commander at %1</source>
        <translation>commandant en %1</translation>
    </message>
    <message>
        <source>orders unknown</source>
        <translation>ordres inconnus</translation>
    </message>
    <message>
        <source>Hand over the men of %1</source>
        <translation>Céder les hommes de %1</translation>
    </message>
    <message>
        <source>off</source>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>Send an army at an enemy for a battle. Then resolve the turn.</source>
        <translation>Envoyez une armée sur un ennemi pour livrer bataille. Puis résolvez le tour.</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Fusionner…</translation>
    </message>
    <message>
        <source>There is no file %1, but there is %1.txt. Take the .txt off its name, or give its whole name.</source>
        <translation>Il n’y a pas de fichier %1, mais il y a %1.txt. Retirez le .txt de son nom, ou donnez son nom entier.</translation>
    </message>
    <message>
        <source>“%1” is new, and lacks the key “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» est nouveau, et il lui manque la clé «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>From the GM: {text}</source>
        <translation>De l’arbitre&#xa0;: {text}</translation>
    </message>
    <message>
        <source>The GM changed the story for the news.</source>
        <translation>L’arbitre a modifié le récit de la gazette.</translation>
    </message>
    <message>
        <source>The GM changed the private note for {player}.</source>
        <translation>L’arbitre a modifié le mot personnel pour {player}.</translation>
    </message>
    <message>
        <source>The GM set the deadline to {when}.</source>
        <translation>L’arbitre a fixé l’échéance au {when}.</translation>
    </message>
    <message>
        <source>The GM lifted the deadline.</source>
        <translation>L’arbitre a levé l’échéance.</translation>
    </message>
    <message>
        <source>The GM changed the address for orders.</source>
        <translation>L’arbitre a changé l’adresse d’envoi des ordres.</translation>
    </message>
    <message>
        <source>That text has %1 characters, and the limit is %2. Shorten it.</source>
        <translation>Ce texte compte %1 caractères, et la limite est de %2. Raccourcissez-le.</translation>
    </message>
    <message>
        <source>“%1” could be %2 or %3. Write it in one of those ways.</source>
        <translation>«&#xa0;%1&#xa0;» peut être %2 ou %3. Écrivez-le de l’une de ces façons.</translation>
    </message>
    <message>
        <source>The note has no words.</source>
        <translation>Le mot est vide.</translation>
    </message>
    <message>
        <source>It belongs to no player, so say who is to be told.</source>
        <translation>Cela n’appartient à aucun joueur&#xa0;: dites qui doit être prévenu.</translation>
    </message>
    <message>
        <source>“%1” is not a date and time. Write it like 2027-01-08 20:00.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date avec une heure. Écrivez-la comme 2027-01-08 20:00.</translation>
    </message>
    <message>
        <source>the prisoners of %1</source>
        <translation>les prisonniers de %1</translation>
    </message>
    <message>
        <source>the replacements owed to %1</source>
        <translation>les remplacements dus au joueur %1</translation>
    </message>
    <message>
        <source>the last levy of %1</source>
        <translation>la dernière levée de %1</translation>
    </message>
    <message>
        <source>an order of %1</source>
        <translation>un ordre de %1</translation>
    </message>
    <message>
        <source>a sighting of %1</source>
        <translation>une observation pour %1</translation>
    </message>
    <message>
        <source>The campaign uses the troop type “%1”, so the rules must keep it. It is in: %2.</source>
        <translation>La campagne utilise le type de troupe «&#xa0;%1&#xa0;»&#xa0;: les règles doivent le conserver. Il figure dans&#xa0;: %2.</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activé</translation>
    </message>
    <message>
        <source>Dice tables</source>
        <translation>Tables de dés</translation>
    </message>
    <message>
        <source>%1 is a rule set, not a scenario. Start from a scenario, and add --rules %1, or import it in the House rules.</source>
        <translation>%1 est un jeu de règles, et non un scénario. Partez d’un scénario en ajoutant --rules %1, ou importez-le dans les Règles maison.</translation>
    </message>
    <message>
        <source>The letter has no words. Write them after the colon, in the same message.</source>
        <translation>La lettre est vide. Écrivez-la après les deux-points, dans le même message.</translation>
    </message>
    <message>
        <source>While you are fighting you may not advise your allies on the map (C2). The GM can read every letter.</source>
        <translation>Tant que vous combattez, vous ne pouvez pas conseiller vos alliés sur la carte (C2). L’arbitre peut lire toutes les lettres.</translation>
    </message>
    <message>
        <source>Neutrals write no letters. The GM can give a player a private note.</source>
        <translation>Les neutres n’écrivent pas de lettres. L’arbitre peut adresser un mot personnel à un joueur.</translation>
    </message>
    <message>
        <source>A letter goes to the GM or to a faction, and “%1” is neither. %2</source>
        <translation>Une lettre s’adresse à l’arbitre ou à une faction, et «&#xa0;%1&#xa0;» n’est ni l’un ni l’autre. %2</translation>
    </message>
    <message>
        <source>That letter would go to nobody but you.</source>
        <translation>Cette lettre n’irait qu’à vous.</translation>
    </message>
    <message>
        <source>this turn&apos;s letters to %1 are taken back</source>
        <translation>les lettres de ce tour à %1 sont retirées</translation>
    </message>
    <message>
        <source>A turn&apos;s letters to %1 may have at most %2 characters in all.</source>
        <translation>Les lettres d’un tour à %1 peuvent compter au plus %2 caractères en tout.</translation>
    </message>
    <message>
        <source>a letter to %1: “%2”</source>
        <translation>une lettre à %1&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>a letter to %1, for their next report: “%2”</source>
        <translation>une lettre à %1, pour leur prochain rapport&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 has been destroyed, so nobody is there to hear an envoy. (D2)</source>
        <translation>%1 n’existe plus&#xa0;: personne n’est là pour écouter un émissaire. (D2)</translation>
    </message>
    <message>
        <source>It is quoted, and so is not sent again.</source>
        <translation>Elle est citée, et n’est donc pas renvoyée.</translation>
    </message>
    <message>
        <source>It is no order, and is not sent with the letter above. A letter is one line.</source>
        <translation>Ce n’est pas un ordre, et elle ne part pas avec la lettre au-dessus. Une lettre tient sur une ligne.</translation>
    </message>
    <message>
        <source>reorganise</source>
        <translation>réorganisation</translation>
    </message>
    <message>
        <source>{player} wrote a letter to {other}.</source>
        <translation>Lettre de {player} à {other}.</translation>
    </message>
    <message>
        <source>{player} wrote a letter to the GM.</source>
        <translation>Lettre de {player} à l’arbitre.</translation>
    </message>
    <message>
        <source>{player} took a letter back.</source>
        <translation>Une lettre de {player} a été retirée.</translation>
    </message>
    <message>
        <source>The diplomat of {side} is taken off the map at {from:hex}.</source>
        <translation>Le diplomate du camp {side} est retiré de la carte en {from:hex}.</translation>
    </message>
    <message>
        <source>Neutrals</source>
        <translation>Neutres</translation>
    </message>
    <message>
        <source>A free neutral is everybody&apos;s enemy in the hex where it stands, and cannot be won over. One that serves a player does so until it loses a battle, and then goes home. (P6, D4)</source>
        <translation>Un neutre libre est l’ennemi de tous dans l’hex où il se trouve, et ne peut pas être rallié. Celui qui sert un joueur le fait jusqu’à ce qu’il perde une bataille, puis regagne son foyer. (P6, D4)</translation>
    </message>
    <message>
        <source>A house rule has changed: “{rule}” was {before}, and is now {after}.</source>
        <translation>Une règle maison a changé&#xa0;: «&#xa0;{rule}&#xa0;» passe de «&#xa0;{before}&#xa0;» à «&#xa0;{after}&#xa0;».</translation>
    </message>
    <message>
        <source>A house rule has changed: “{part}”. The players&apos; guide has the rules as they now are.</source>
        <translation>Une règle maison a changé&#xa0;: «&#xa0;{part}&#xa0;». Le guide des joueurs donne les règles en vigueur.</translation>
    </message>
    <message>
        <source>{player:party}: the order “{order}” is dropped. {cause}</source>
        <translation>{player:party}&#xa0;: l’ordre «&#xa0;{order}&#xa0;» est abandonné. {cause}</translation>
    </message>
    <message>
        <source>The levy that was kept for {settlement} lapses.</source>
        <translation>La levée conservée pour {settlement} est perdue.</translation>
    </message>
    <message>
        <source>up to %1, if the cap leaves %2 room</source>
        <translation>%1 au plus, si le plafond le permet à %2</translation>
    </message>
    <message>
        <source>up to %1, out of %2 for all settlements together</source>
        <translation>%1 au plus, sur %2 pour l’ensemble des localités</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1 au plus</translation>
    </message>
    <message>
        <source>That would take %1 past the %2 AP that a player may have. Ask for fewer or cheaper troops.</source>
        <translation>Cela ferait dépasser à %1 les %2 PA permis à un joueur. Demandez moins de troupes, ou de moins chères.</translation>
    </message>
    <message>
        <source>That would give %1 %2 AP in all, and a player may have %3. Ask for fewer or cheaper troops.</source>
        <translation>Cela donnerait à %1 %2 PA en tout, et un joueur peut en avoir %3. Demandez moins de troupes, ou de moins chères.</translation>
    </message>
    <message>
        <source>No troops are raised in this campaign, and settlements take no orders.</source>
        <translation>Aucune troupe n’est levée dans cette campagne, et les localités ne reçoivent pas d’ordres.</translation>
    </message>
    <message>
        <source>The loser&apos;s casualties</source>
        <translation>Pertes du vaincu</translation>
    </message>
    <message>
        <source>The winner&apos;s casualties</source>
        <translation>Pertes du vainqueur</translation>
    </message>
    <message>
        <source>move</source>
        <translation>mouvement</translation>
    </message>
    <message>
        <source>The players&apos; sightings are erased: {count} in all.</source>
        <translation>Les observations des joueurs sont effacées&#xa0;: {count} en tout.</translation>
    </message>
    <message>
        <source>take settlements</source>
        <translation>prise des localités</translation>
    </message>
    <message>
        <source>Here “%1” counts as part of [%2]. Move this line to the top of the file, above the first [heading].</source>
        <translation>Ici, «&#xa0;%1&#xa0;» fait partie de [%2]. Déplacez cette ligne au début du fichier, avant le premier [titre].</translation>
    </message>
    <message>
        <source>This is a scenario, not a rule set. Start a new campaign from it.</source>
        <translation>C’est un scénario, et non un jeu de règles. Servez-vous-en pour commencer une nouvelle campagne.</translation>
    </message>
    <message>
        <source>This rule set has no [%1]. If it lists only what differs, begin it with the line extends = &quot;fantasy&quot; or extends = &quot;medieval&quot;.</source>
        <translation>Ce jeu de règles n’a pas de [%1]. S’il ne donne que les différences, commencez-le par la ligne extends = &quot;fantasy&quot; ou extends = &quot;medieval&quot;.</translation>
    </message>
    <message>
        <source>%1 removes or changes something that the bundled rules still need. %2</source>
        <translation>%1 retire ou modifie un élément dont les règles fournies ont encore besoin. %2</translation>
    </message>
    <message>
        <source>These rules cannot do without the dice table “%1”.</source>
        <translation>Ces règles ne peuvent pas se passer de la table de dés «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” is %2, but must be from %3 to %4, since it may not be more than “%5”.</source>
        <translation>«&#xa0;%1&#xa0;» vaut %2, mais doit être compris entre %3 et %4, car il ne peut pas dépasser «&#xa0;%5&#xa0;».</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>The GM takes %1 from you.</source>
        <translation>L’arbitre vous retire %1.</translation>
    </message>
    <message>
        <source>The GM gives you %1, at %2.</source>
        <translation>L’arbitre vous donne %1, en %2.</translation>
    </message>
    <message>
        <source>The GM renames %1 to %2.</source>
        <translation>L’arbitre renomme %1 en %2.</translation>
    </message>
    <message>
        <source>The GM moves %1 from %2 to %3.</source>
        <translation>L’arbitre déplace %1 de %2 à %3.</translation>
    </message>
    <message>
        <source>The GM changes %1: %2.</source>
        <translation>L’arbitre modifie %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The GM gives you %1.</source>
        <translation>L’arbitre vous donne %1.</translation>
    </message>
    <message>
        <source>%1 of RV %2</source>
        <translation>%1 de VR %2</translation>
    </message>
    <message numerus="yes">
        <source>The GM sets your commander&apos;s range to %n hexes.</source>
        <translation>
            <numerusform>L’arbitre fixe la portée de votre commandant à %n hex.</numerusform>
            <numerusform>L’arbitre fixe la portée de votre commandant à %n hex.</numerusform>
        </translation>
    </message>
    <message>
        <source>After the GM&apos;s change, your commander is at %1.</source>
        <translation>Après la modification de l’arbitre, votre commandant est en %1.</translation>
    </message>
    <message>
        <source>After the GM&apos;s change, the diplomat is at %1.</source>
        <translation>Après la modification de l’arbitre, le diplomate est en %1.</translation>
    </message>
    <message>
        <source>Fight battle %1 at %2: %3.</source>
        <translation>Livrez la bataille %1 en %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 fights battle %2 for you.</source>
        <translation>%1 livre la bataille %2 à votre place.</translation>
    </message>
    <message>
        <source>Its sheet is at the end of this report.</source>
        <translation>Sa feuille est à la fin de ce rapport.</translation>
    </message>
    <message>
        <source>Until the result is in, you may neither direct nor advise on the map. You may delegate armies; other orders are kept until then.</source>
        <translation>Avant le résultat, vous ne pouvez ni diriger ni conseiller sur la carte. Vous pouvez déléguer des armées&#xa0;; vos autres ordres sont conservés jusque-là.</translation>
    </message>
    <message>
        <source>Standing still unless you give an order: %1.</source>
        <translation>À l’arrêt, sauf ordre de votre part&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Marching on unless you give an order: %1.</source>
        <translation>En marche, sauf ordre de votre part&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Too far from your commander to take an order: %1.</source>
        <translation>Trop loin de votre commandant pour recevoir un ordre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Yours to order while an ally is fighting: %1.</source>
        <translation>Sous vos ordres tant qu’un allié livre bataille&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Recruit at %1, for %2.</source>
        <translation>Recrutez à %1, pour %2.</translation>
    </message>
    <message>
        <source>%1 cannot recruit, since the cap on forces leaves no room.</source>
        <translation>%1 ne peut pas recruter, car le plafond des forces ne laisse aucune place.</translation>
    </message>
    <message>
        <source>What you must do</source>
        <translation>Ce que vous devez faire</translation>
    </message>
    <message>
        <source>Send the GM your orders for turn %1.</source>
        <translation>Envoyez à l’arbitre vos ordres pour le tour %1.</translation>
    </message>
    <message>
        <source>Send the GM your orders for turn %1 by %2.</source>
        <translation>Envoyez à l’arbitre vos ordres pour le tour %1 avant le %2.</translation>
    </message>
    <message>
        <source>Give your orders</source>
        <translation>Donner vos ordres</translation>
    </message>
    <message>
        <source>You have no army and no settlement left, and so no orders to give.</source>
        <translation>Il ne vous reste ni armée ni localité, et donc aucun ordre à donner.</translation>
    </message>
    <message>
        <source>If the GM plays on:</source>
        <translation>Si l’arbitre poursuit la partie&#xa0;:</translation>
    </message>
    <message>
        <source>The GM&apos;s address is %1</source>
        <translation>L’adresse de l’arbitre est %1</translation>
    </message>
    <message>
        <source>Hex %1</source>
        <translation>Hex %1</translation>
    </message>
    <message>
        <source>Near %1</source>
        <translation>Près de %1</translation>
    </message>
    <message>
        <source>%1 falls to %2</source>
        <translation>%2&#xa0;: prise de %1</translation>
    </message>
    <message>
        <source>The town at %1 has opened its gates to %2. It is worth %3 RV.</source>
        <translation>La ville en %1 a ouvert ses portes au joueur %2. Elle vaut %3 VR.</translation>
    </message>
    <message>
        <source>The fortification at %1 has yielded to the siege of %2. It is worth %3 RV.</source>
        <translation>La forteresse en %1 a cédé au siège du joueur %2. Elle vaut %3 VR.</translation>
    </message>
    <message>
        <source>The forces of %1 have driven those of %2 from the field at %3 (battle %4).</source>
        <translation>En %3, le terrain a été gagné pour %1, et tenu contre %2 (bataille %4).</translation>
    </message>
    <message>
        <source>The day at %3 went to the forces of %1, and those of %2 gave way (battle %4).</source>
        <translation>La journée en %3 s’achève par une victoire pour %1, et une défaite pour %2 (bataille %4).</translation>
    </message>
    <message>
        <source>The forces of %2 met those of %1 at %3, and were beaten (battle %4).</source>
        <translation>La rencontre en %3 a mal tourné pour %2, et bien pour %1 (bataille %4).</translation>
    </message>
    <message>
        <source>%1: victory for %2</source>
        <translation>%1&#xa0;: victoire pour %2</translation>
    </message>
    <message>
        <source>%1: a battle without a victor</source>
        <translation>%1&#xa0;: une bataille sans vainqueur</translation>
    </message>
    <message>
        <source>%1: the armies part without a fight</source>
        <translation>%1&#xa0;: les armées se séparent sans combattre</translation>
    </message>
    <message>
        <source>The war is won by %1</source>
        <translation>La guerre est gagnée par %1</translation>
    </message>
    <message>
        <source>The war begins</source>
        <translation>La guerre commence</translation>
    </message>
    <message>
        <source>%1: the armies meet</source>
        <translation>%1&#xa0;: les armées se font face</translation>
    </message>
    <message>
        <source>Battle %1 at %2 is still to be fought: %3.</source>
        <translation>La bataille %1 en %2 reste à livrer&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Notices</source>
        <translation>Avis</translation>
    </message>
    <message>
        <source>Orders for turn %1 are due by %2.</source>
        <translation>Les ordres du tour %1 sont attendus pour le %2.</translation>
    </message>
    <message>
        <source>All quiet on every front</source>
        <translation>Calme sur tous les fronts</translation>
    </message>
    <message>
        <source>Correction: the result first given for battle %1 no longer stands.</source>
        <translation>Rectificatif&#xa0;: le premier résultat donné pour la bataille %1 est annulé.</translation>
    </message>
    <message>
        <source>%1 at %2, with a move of %3; %4.</source>
        <translation>%1 en %2, avec un mouvement de %3&#xa0;; %4.</translation>
    </message>
    <message>
        <source>%1 may order it while you fight.</source>
        <translation>%1 peut la commander pendant que vous livrez bataille.</translation>
    </message>
    <message>
        <source>He is on an errand to %1.</source>
        <translation>Il est en mission auprès de %1.</translation>
    </message>
    <message>
        <source>What you have</source>
        <translation>Ce que vous avez</translation>
    </message>
    <message>
        <source>Its levy waits for the battle there. It is raised at once if that battle is declined, and is lost if it is fought.</source>
        <translation>Sa levée attend la bataille qui s’y prépare. Elle a lieu aussitôt si la bataille est refusée, et elle est perdue si la bataille est livrée.</translation>
    </message>
    <message>
        <source>It recruits now.</source>
        <translation>Elle recrute maintenant.</translation>
    </message>
    <message>
        <source>It recruits next winter.</source>
        <translation>Elle recrutera l’hiver prochain.</translation>
    </message>
    <message>
        <source>Your settlements</source>
        <translation>Vos localités</translation>
    </message>
    <message>
        <source>It feeds %1.</source>
        <translation>Elle nourrit %1.</translation>
    </message>
    <message>
        <source>Your armies have %1 of the %2 AP that a player may have.</source>
        <translation>Vos armées ont %1 des %2 PA permis à un joueur.</translation>
    </message>
    <message>
        <source>You may replace %1 × %2.</source>
        <translation>Vous pouvez remplacer %1 × %2.</translation>
    </message>
    <message>
        <source>Loot adds %1 to your next levies.</source>
        <translation>Le butin ajoute %1 à vos prochaines levées.</translation>
    </message>
    <message>
        <source>Without an order it raises nothing.</source>
        <translation>Sans ordre, rien n’y est levé.</translation>
    </message>
    <message>
        <source>Without an order it repeats its last levy: %1.</source>
        <translation>Sans ordre, la dernière levée est répétée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your allies&apos; prisoners</source>
        <translation>Prisonniers de vos alliés</translation>
    </message>
    <message>
        <source>Older sightings</source>
        <translation>Observations plus anciennes</translation>
    </message>
    <message>
        <source>Sieges</source>
        <translation>Sièges</translation>
    </message>
    <message>
        <source>Your side is besieging %1, held by %2.</source>
        <translation>Votre camp assiège %1, que tient %2.</translation>
    </message>
    <message>
        <source>%1, held by %2, is besieged by %3.</source>
        <translation>Le camp %3 assiège %1, que tient %2.</translation>
    </message>
    <message numerus="yes">
        <source>It has held out for %n turns, so the next roll has %1.</source>
        <translation>
            <numerusform>La place tient depuis %n tour&#xa0;: le prochain jet aura donc %1.</numerusform>
            <numerusform>La place tient depuis %n tours&#xa0;: le prochain jet aura donc %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Ailleurs</translation>
    </message>
    <message>
        <source>What you know</source>
        <translation>Ce que vous savez</translation>
    </message>
    <message>
        <source>The sides hold, in RV: %1.</source>
        <translation>Les camps détiennent, en VR&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Enemies in battle</source>
        <translation>Ennemis engagés dans une bataille</translation>
    </message>
    <message>
        <source>%1 gives it orders while you are fighting.</source>
        <translation>%1 lui donne des ordres pendant que vous combattez.</translation>
    </message>
    <message>
        <source>No levy is due here this turn.</source>
        <translation>Aucune levée à faire ici ce tour-ci.</translation>
    </message>
    <message>
        <source>Enemies seen nearby may stop this levy.</source>
        <translation>Des ennemis vus à proximité peuvent empêcher cette levée.</translation>
    </message>
    <message>
        <source>Map. The arrow keys move over it, and Enter taps a hex.</source>
        <translation>Carte. Les flèches la parcourent, et Entrée touche un hex.</translation>
    </message>
    <message>
        <source>Gold then shows how far it gets this turn.</source>
        <translation>La zone dorée montre alors jusqu’où il va ce tour-ci.</translation>
    </message>
    <message>
        <source>Your command range ends at the dashes, and next turn at the dots.</source>
        <translation>Votre portée de commandement s’arrête aux tirets, et au prochain tour aux pointillés.</translation>
    </message>
    <message>
        <source>Select %1</source>
        <translation>Sélectionner %1</translation>
    </message>
    <message>
        <source>Send %1 here</source>
        <translation>Envoyer %1 ici</translation>
    </message>
    <message>
        <source>Go into %1</source>
        <translation>Entrer dans %1</translation>
    </message>
    <message>
        <source>No, go to %1</source>
        <translation>Non, aller à %1</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>Rejoindre %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>mouvement %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Tap a hex to march there.</source>
        <translation>Touchez un hex pour y marcher.</translation>
    </message>
    <message>
        <source>Tap a hex to ride to, or an army to join.</source>
        <translation>Touchez un hex où aller, ou une armée à rejoindre.</translation>
    </message>
    <message>
        <source>Tap a hex to go to, or a neutral&apos;s home to send an envoy.</source>
        <translation>Touchez un hex où aller, ou le foyer d’un neutre pour négocier.</translation>
    </message>
    <message>
        <source>Via…</source>
        <translation>Via…</translation>
    </message>
    <message>
        <source>Then on to…</source>
        <translation>Puis vers…</translation>
    </message>
    <message>
        <source>Now tap a hex to pass through.</source>
        <translation>Touchez maintenant un hex par où passer.</translation>
    </message>
    <message>
        <source>Now tap the hex to go on to.</source>
        <translation>Touchez maintenant la destination suivante.</translation>
    </message>
    <message>
        <source>Split…</source>
        <translation>Détacher…</translation>
    </message>
    <message>
        <source>Give men…</source>
        <translation>Donner des hommes…</translation>
    </message>
    <message>
        <source>Ride to an army…</source>
        <translation>Rejoindre une armée…</translation>
    </message>
    <message>
        <source>Free prisoners…</source>
        <translation>Libérer des prisonniers…</translation>
    </message>
    <message>
        <source>Envoy to…</source>
        <translation>Négocier avec…</translation>
    </message>
    <message>
        <source>For an ally…</source>
        <translation>Pour un allié…</translation>
    </message>
    <message>
        <source>Which army?</source>
        <translation>Quelle armée&#xa0;?</translation>
    </message>
    <message>
        <source>Which neutral is he to win over?</source>
        <translation>Quel neutre doit-il rallier&#xa0;?</translation>
    </message>
    <message>
        <source>Whom is the neutral to serve?</source>
        <translation>Qui le neutre doit-il servir&#xa0;?</translation>
    </message>
    <message>
        <source>Whose men are to go free?</source>
        <translation>Les hommes de qui faut-il libérer&#xa0;?</translation>
    </message>
    <message>
        <source>Who is to give it orders while you are fighting?</source>
        <translation>Qui lui donnera des ordres pendant que vous combattez&#xa0;?</translation>
    </message>
    <message>
        <source>Who is to fight this battle for you?</source>
        <translation>Qui livrera cette bataille pour vous&#xa0;?</translation>
    </message>
    <message>
        <source>The nearest ally</source>
        <translation>L’allié le plus proche</translation>
    </message>
    <message>
        <source>I will, after all</source>
        <translation>Moi, finalement</translation>
    </message>
    <message>
        <source>this turn</source>
        <translation>ce tour-ci</translation>
    </message>
    <message>
        <source>in %1 turns</source>
        <translation>en %1 tours</translation>
    </message>
    <message>
        <source>Stays in %1.</source>
        <translation>Reste en %1.</translation>
    </message>
    <message>
        <source>Reaches %1 this turn.</source>
        <translation>Atteint %1 ce tour-ci.</translation>
    </message>
    <message>
        <source>Reaches %1 in %2 turns, and %3 in this one.</source>
        <translation>Atteint %1 en %2 tours, et %3 ce tour-ci.</translation>
    </message>
    <message>
        <source>Travels with %1.</source>
        <translation>Voyage avec %1.</translation>
    </message>
    <message>
        <source>Envoy to %1.</source>
        <translation>Négocie avec %1.</translation>
    </message>
    <message>
        <source>He leaves %1 and rides alone.</source>
        <translation>Il quitte %1 et chevauche seul.</translation>
    </message>
    <message>
        <source>In %1 it will be out of command range, and take no orders until your commander comes nearer.</source>
        <translation>En %1, elle sera hors de portée de commandement, et ne recevra pas d’ordres avant que votre commandant se rapproche.</translation>
    </message>
    <message>
        <source>%1 has food for %2 AP, and %3 AP would draw on it: men may starve.</source>
        <translation>%1 nourrit %2&#xa0;PA, et %3&#xa0;PA en dépendraient&#xa0;: des hommes risquent de mourir de faim.</translation>
    </message>
    <message>
        <source>Its march ends at %1, if that is still open.</source>
        <translation>Sa marche s’arrête à %1, si celle-ci est encore en cours.</translation>
    </message>
    <message>
        <source>You are fighting a battle. A deputy or a stand-in counts at once; your other orders are kept until the result is in, and then replace your deputy&apos;s.</source>
        <translation>Vous livrez bataille. Un délégué ou un remplaçant compte aussitôt&#xa0;; vos autres ordres attendent le résultat, puis remplacent ceux de votre délégué.</translation>
    </message>
    <message>
        <source>Detachment</source>
        <translation>Détachement</translation>
    </message>
    <message>
        <source>Split off %1 AP</source>
        <translation>Détacher %1&#xa0;PA</translation>
    </message>
    <message>
        <source>Give %1 AP to %2</source>
        <translation>Donner %1&#xa0;PA à %2</translation>
    </message>
    <message>
        <source>Start the name with a letter, and use only letters, digits, spaces, hyphens and apostrophes.</source>
        <translation>Commencez le nom par une lettre, et n’utilisez que des lettres, chiffres, espaces, traits d’union et apostrophes.</translation>
    </message>
    <message>
        <source>The name “%1” is taken. Choose another.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est déjà pris. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>Without an order, it repeats its last levy: %1.</source>
        <translation>Sans ordre, la dernière levée est répétée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Without an order, it raises nothing.</source>
        <translation>Sans ordre, rien n’est levé.</translation>
    </message>
    <message>
        <source>%1 of %2 AP spent</source>
        <translation>%1&#xa0;PA dépensés sur %2</translation>
    </message>
    <message>
        <source>As a new army</source>
        <translation>En nouvelle armée</translation>
    </message>
    <message>
        <source>Into %1</source>
        <translation>Dans %1</translation>
    </message>
    <message>
        <source>Men to fill up its units:</source>
        <translation>Hommes pour compléter ses unités&#xa0;:</translation>
    </message>
    <message>
        <source>To fill up a unit with men, choose its army above.</source>
        <translation>Pour compléter une unité, choisissez son armée ci-dessus.</translation>
    </message>
    <message>
        <source>%1 cannot raise that many. Take something else out first.</source>
        <translation>%1 ne peut pas en lever autant. Retirez d’abord autre chose.</translation>
    </message>
    <message>
        <source>Your message to the GM</source>
        <translation>Votre message à l’arbitre</translation>
    </message>
    <message>
        <source>No new orders yet. Send this as it is, and everything carries on.</source>
        <translation>Pas encore de nouvel ordre. Envoyez ceci tel quel, et tout continue comme avant.</translation>
    </message>
    <message>
        <source>Everything else carries on as before.</source>
        <translation>Tout le reste continue comme avant.</translation>
    </message>
    <message>
        <source>Takes back what you have sent for it this turn.</source>
        <translation>Retire ce que vous avez envoyé pour ce pion ce tour-ci.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Retirer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>One stand less</source>
        <translation>Un socle de moins</translation>
    </message>
    <message>
        <source>Remove the last waypoint</source>
        <translation>Retirer le dernier point de passage</translation>
    </message>
    <message>
        <source>This report has changed, and some of your orders no longer fit it. Check what is left.</source>
        <translation>Ce rapport a changé, et certains de vos ordres ne s’y appliquent plus. Vérifiez ceux qui restent.</translation>
    </message>
    <message>
        <source>Your letter</source>
        <translation>Votre lettre</translation>
    </message>
    <message>
        <source>A letter to</source>
        <translation>Une lettre pour</translation>
    </message>
    <message>
        <source>It goes with your orders. The GM can read it.</source>
        <translation>Elle part avec vos ordres. L’arbitre peut la lire.</translation>
    </message>
    <message>
        <source>Share…</source>
        <translation>Partager…</translation>
    </message>
    <message>
        <source>Send by mail</source>
        <translation>Par courriel</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
    <message>
        <source>This browser will not copy. The text below is selected: copy it yourself.</source>
        <translation>Ce navigateur refuse de copier. Le texte ci-dessous est sélectionné&#xa0;: copiez-le vous-même.</translation>
    </message>
    <message>
        <source>The text that is sent</source>
        <translation>Le texte envoyé</translation>
    </message>
    <message>
        <source>Nothing reaches the GM until you send it.</source>
        <translation>Rien ne parvient à l’arbitre avant que vous l’envoyiez.</translation>
    </message>
    <message>
        <source>These orders count once the GM has your message.</source>
        <translation>Ces ordres comptent dès que l’arbitre a votre message.</translation>
    </message>
    <message>
        <source>You have made changes since you sent your orders. Send them again.</source>
        <translation>Vous avez fait des changements depuis l’envoi de vos ordres. Renvoyez-les.</translation>
    </message>
    <message>
        <source>This browser forgets your plan when the page is closed.</source>
        <translation>Ce navigateur oublie votre plan à la fermeture de la page.</translation>
    </message>
    <message>
        <source>The order pad cannot run in this preview. Save this file and open it in a web browser, or write your orders in a message to the GM.</source>
        <translation>Le bloc d’ordres ne fonctionne pas dans cet aperçu. Enregistrez ce fichier et ouvrez-le dans un navigateur, ou écrivez vos ordres dans un message à l’arbitre.</translation>
    </message>
    <message>
        <source>The GM is the game master. AP are army points, the measure of an army&apos;s strength.</source>
        <translation>L’arbitre est le maître de jeu (MJ). Les PA sont les points d’armée, qui mesurent la force d’une armée.</translation>
    </message>
    <message>
        <source>RV is a settlement&apos;s recruitment value, which also counts for victory.</source>
        <translation>La VR est la valeur de recrutement d’une localité, qui compte aussi pour la victoire.</translation>
    </message>
    <message>
        <source>RV is a settlement&apos;s value, which counts for victory.</source>
        <translation>La VR est la valeur d’une localité, qui compte pour la victoire.</translation>
    </message>
    <message numerus="yes">
        <source>%n battles fought.</source>
        <translation>
            <numerusform>%n bataille livrée.</numerusform>
            <numerusform>%n batailles livrées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settlements taken.</source>
        <translation>
            <numerusform>%n localité prise.</numerusform>
            <numerusform>%n localités prises.</numerusform>
        </translation>
    </message>
    <message>
        <source>Taken: %1.</source>
        <translation>Prises&#xa0;: %1.</translation>
    </message>
    <message>
        <source>From the players&apos; guide</source>
        <translation>Extraits du guide des joueurs</translation>
    </message>
    <message>
        <source>The casualty dice of battle %1</source>
        <translation>Les dés de pertes de la bataille %1</translation>
    </message>
    <message>
        <source>Each lost stand rolls for the men that it stood for. No unit loses more than it has left.</source>
        <translation>Chaque socle perdu lance le dé pour les hommes qu’il représentait. Aucune unité ne perd plus qu’il ne lui reste.</translation>
    </message>
    <message>
        <source>Battle %1 at %2</source>
        <translation>Bataille %1 en %2</translation>
    </message>
    <message>
        <source>Killed</source>
        <translation>Tués</translation>
    </message>
    <message>
        <source>Captured</source>
        <translation>Capturés</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>Restants</translation>
    </message>
    <message>
        <source>It marches from %1 to %2.</source>
        <translation>Elle marche de %1 à %2.</translation>
    </message>
    <message>
        <source>It marches from %1 to %2, on the way to %3.</source>
        <translation>Elle marche de %1 à %2, en route vers %3.</translation>
    </message>
    <message numerus="yes">
        <source>Its scouts report %n forces.</source>
        <translation>
            <numerusform>Ses éclaireurs signalent %n force.</numerusform>
            <numerusform>Ses éclaireurs signalent %n forces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Its scouts see no enemy.</source>
        <translation>Ses éclaireurs ne voient aucun ennemi.</translation>
    </message>
    <message>
        <source>You lose it to %1.</source>
        <translation>Vous la perdez au profit du joueur %1.</translation>
    </message>
    <message>
        <source>Your armies</source>
        <translation>Vos armées</translation>
    </message>
    <message>
        <source>Other matters</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>Your allies</source>
        <translation>Vos alliés</translation>
    </message>
    <message>
        <source>Your allies&apos; routine moves</source>
        <translation>Mouvements courants de vos alliés</translation>
    </message>
    <message>
        <source>Encounters</source>
        <translation>Accrochages</translation>
    </message>
    <message>
        <source>Your allies&apos; encounters</source>
        <translation>Accrochages de vos alliés</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Nothing has happened to you since your last report.</source>
        <translation>Il ne vous est rien arrivé depuis votre dernier rapport.</translation>
    </message>
    <message>
        <source>To everybody</source>
        <translation>À tous</translation>
    </message>
    <message>
        <source>To you alone</source>
        <translation>À vous seul</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>What the GM says</source>
        <translation>Ce que dit l’arbitre</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>words for the next report of whoever it concerns</source>
        <translation>quelques mots pour le prochain rapport des intéressés</translation>
    </message>
    <message>
        <source>tell these players instead</source>
        <translation>prévenir plutôt ces joueurs</translation>
    </message>
    <message>
        <source>tell everybody, in the news</source>
        <translation>prévenir tout le monde, dans la gazette</translation>
    </message>
    <message>
        <source>The mail has no text in it. Ask for the orders as text, not as a picture or document.</source>
        <translation>L’e-mail ne contient aucun texte. Demandez les ordres sous forme de texte, et non d’image ou de document.</translation>
    </message>
    <message>
        <source>The scenario %1 does not fit the rules %2. %3</source>
        <translation>Le scénario %1 ne convient pas aux règles %2. %3</translation>
    </message>
    <message>
        <source>the new player&apos;s address; the old one&apos;s name is forgotten</source>
        <translation>l’adresse du nouveau joueur&#xa0;; le nom de l’ancien est oublié</translation>
    </message>
    <message>
        <source>“biggame --help” lists them all.</source>
        <translation>«&#xa0;biggame --help&#xa0;» les énumère toutes.</translation>
    </message>
    <message>
        <source>The table “%1” belongs to a rule that this rule set switches off.</source>
        <translation>La table «&#xa0;%1&#xa0;» relève d’une règle que ce jeu de règles désactive.</translation>
    </message>
    <message>
        <source>one look-up in a rule table</source>
        <translation>une consultation d’une table des règles</translation>
    </message>
    <message>
        <source>every rule table in use, with its rows and modifiers</source>
        <translation>chaque table de règles en vigueur, avec ses lignes et ses modificateurs</translation>
    </message>
    <message>
        <source>print a whole rule set: a bundled one, a file&apos;s or a campaign&apos;s</source>
        <translation>afficher un jeu de règles entier&#xa0;: fourni, d’un fichier ou d’une campagne</translation>
    </message>
    <message>
        <source>in the first turn, put each commander who is alone with his largest army</source>
        <translation>au premier tour, placer chaque commandant isolé avec sa plus grande armée</translation>
    </message>
    <message>
        <source>replace the campaign&apos;s rules; a rule switched off takes its orders, sightings or diplomats along</source>
        <translation>remplacer les règles de la campagne&#xa0;; une règle désactivée emporte ses ordres, ses observations ou ses diplomates</translation>
    </message>
    <message>
        <source>For %1 alone:</source>
        <translation>Pour %1 seulement&#xa0;:</translation>
    </message>
    <message>
        <source>For everybody, in the news:</source>
        <translation>Pour tout le monde, dans la gazette&#xa0;:</translation>
    </message>
    <message>
        <source>The next packs hold no words of yours.</source>
        <translation>Les prochains plis ne contiennent aucun mot de vous.</translation>
    </message>
    <message>
        <source>Turn %1 has no deadline.</source>
        <translation>Le tour %1 n’a pas d’échéance.</translation>
    </message>
    <message>
        <source>That time has passed already.</source>
        <translation>Ce moment est déjà passé.</translation>
    </message>
    <message>
        <source>Nobody has written a letter yet.</source>
        <translation>Personne n’a encore écrit de lettre.</translation>
    </message>
    <message>
        <source>The app has rolled no dice yet.</source>
        <translation>L’application n’a encore lancé aucun dé.</translation>
    </message>
    <message>
        <source>&amp;Words to the players…</source>
        <translation>&amp;Mots aux joueurs…</translation>
    </message>
    <message>
        <source>The GM&apos;s voice</source>
        <translation>La voix de l’arbitre</translation>
    </message>
    <message>
        <source>add a story to the news, or a private note to a player&apos;s next pack; without a text, list them</source>
        <translation>ajouter un récit à la gazette, ou un mot personnel au prochain pli d’un joueur&#xa0;; sans texte, les lister</translation>
    </message>
    <message>
        <source>your words, or - for standard input</source>
        <translation>vos mots, ou - pour l’entrée standard</translation>
    </message>
    <message>
        <source>for these players alone</source>
        <translation>pour ces joueurs seulement</translation>
    </message>
    <message>
        <source>for everybody</source>
        <translation>pour tout le monde</translation>
    </message>
    <message>
        <source>in place of what you wrote for this pack; an empty text removes that</source>
        <translation>à la place de ce que vous avez écrit pour ce pli&#xa0;; un texte vide le supprime</translation>
    </message>
    <message>
        <source>the words of the news, or of a player&apos;s report, without writing a pack</source>
        <translation>le texte de la gazette ou du rapport d’un joueur, sans écrire de pli</translation>
    </message>
    <message>
        <source>that player&apos;s report</source>
        <translation>le rapport de ce joueur</translation>
    </message>
    <message>
        <source>set when this turn&apos;s orders are due, and get a reminder for those who are late</source>
        <translation>fixer l’échéance des ordres de ce tour, et obtenir un rappel pour les retardataires</translation>
    </message>
    <message>
        <source>a date and time, or none</source>
        <translation>une date et une heure, ou none</translation>
    </message>
    <message>
        <source>your e-mail address, to which the order pad writes</source>
        <translation>votre adresse électronique, à laquelle écrit le carnet d’ordres</translation>
    </message>
    <message>
        <source>Deadline and re&amp;minder…</source>
        <translation>Échéa&amp;nce et rappel…</translation>
    </message>
    <message>
        <source>the letters that players have written to you and to each other</source>
        <translation>les lettres que les joueurs vous ont écrites ou se sont écrites</translation>
    </message>
    <message>
        <source>only those from and to that player</source>
        <translation>seulement celles de ce joueur et pour lui</translation>
    </message>
    <message>
        <source>L&amp;etters…</source>
        <translation>L&amp;ettres…</translation>
    </message>
    <message>
        <source>all the app&apos;s dice against chance, or one player&apos;s own rolls</source>
        <translation>tous les dés de l’application comparés au hasard, ou les jets d’un joueur</translation>
    </message>
    <message>
        <source>the rolls that this player may be shown</source>
        <translation>les jets que l’on peut montrer à ce joueur</translation>
    </message>
    <message>
        <source>Dice and &amp;fairness…</source>
        <translation>&amp;Dés et équité…</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls of a D%1 averaged %2; fair dice average %3.</source>
        <translation>
            <numerusform>%n jet de D%1 a donné %2&#xa0;; des dés équitables donnent %3 en moyenne.</numerusform>
            <numerusform>%n jets de D%1 ont donné %2 en moyenne&#xa0;; des dés équitables donnent %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>That is too few to judge by.</source>
        <translation>C’est trop peu pour en juger.</translation>
    </message>
    <message>
        <source>Fair dice come out so uneven in fewer than 1 campaign in 100.</source>
        <translation>Des dés équitables tombent aussi inégalement dans moins de 1 campagne sur 100.</translation>
    </message>
    <message>
        <source>Fair dice come out at least so uneven in %1 campaigns out of 100.</source>
        <translation>Des dés équitables tombent au moins aussi inégalement dans %1 campagnes sur 100.</translation>
    </message>
    <message>
        <source>No dice have been rolled in the open yet.</source>
        <translation>Aucun dé n’a encore été lancé à découvert.</translation>
    </message>
    <message>
        <source>Give the words that they are to be told.</source>
        <translation>Donnez les mots à leur transmettre.</translation>
    </message>
    <message>
        <source>%1: I have no orders from you for turn %2 yet.</source>
        <translation>%1&#xa0;: je n’ai pas encore vos ordres pour le tour %2.</translation>
    </message>
    <message>
        <source>They were due by %1.</source>
        <translation>Ils étaient attendus pour le %1.</translation>
    </message>
    <message>
        <source>They are due by %1.</source>
        <translation>Ils sont attendus pour le %1.</translation>
    </message>
    <message>
        <source>Please send them to %1.</source>
        <translation>Merci de les envoyer à %1.</translation>
    </message>
    <message>
        <source>Without any, your armies only go on with their marches.</source>
        <translation>Sans ordres, vos armées ne font que poursuivre leur marche.</translation>
    </message>
    <message>
        <source>Turn %1, from %2 to %3</source>
        <translation>Tour %1, de %2 à %3</translation>
    </message>
    <message>
        <source>A single being, such as a hero, is unharmed by a loss of less than half.</source>
        <translation>Un être unique, tel un héros, sort indemne d’une perte de moins de la moitié.</translation>
    </message>
    <message>
        <source>Its unit had no more men to lose.</source>
        <translation>Son unité n’avait plus d’hommes à perdre.</translation>
    </message>
    <message>
        <source>A single being, such as a hero, cannot be divided: a loss of half or more takes it whole.</source>
        <translation>Un être unique, tel un héros, ne se divise pas&#xa0;: une perte de moitié ou plus l’emporte tout entier.</translation>
    </message>
    <message>
        <source>words to the players</source>
        <translation>mots aux joueurs</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>échéance</translation>
    </message>
    <message>
        <source>The line is what chance expects. With fair dice, 19 bars in 20 end inside the grey band.</source>
        <translation>La ligne est ce qu’attend le hasard. Avec des dés équitables, 19 barres sur 20 finissent dans la bande grise.</translation>
    </message>
    <message>
        <source>Every player, since this campaign has no fog.</source>
        <translation>Tous les joueurs, car cette campagne n’a pas de brouillard.</translation>
    </message>
    <message>
        <source>%1 will see the army as it is.</source>
        <translation>L’armée sera visible telle quelle pour %1.</translation>
    </message>
    <message>
        <source>Every player&apos;s map shows a neutral&apos;s name and home, but not its men.</source>
        <translation>La carte de chaque joueur montre le nom et le foyer d’un neutre, mais pas ses hommes.</translation>
    </message>
    <message>
        <source>So will its enemies in the battle.</source>
        <translation>Ses ennemis dans la bataille la verront aussi.</translation>
    </message>
    <message>
        <source>Every player sees a settlement&apos;s name, kind, value and owner.</source>
        <translation>Chaque joueur voit le nom, le type, la valeur et le propriétaire d’une localité.</translation>
    </message>
    <message>
        <source>Every player sees the name and colour. %1 will see the commander and the diplomat.</source>
        <translation>Chaque joueur voit le nom et la couleur. Le commandant et le diplomate sont visibles pour %1.</translation>
    </message>
    <message>
        <source>%1 will see it, and cannot tell it from a report of scouts.</source>
        <translation>Visible pour %1, et impossible à distinguer d’un rapport d’éclaireurs.</translation>
    </message>
    <message>
        <source>%1 will be told, and nobody else.</source>
        <translation>Seuls seront prévenus&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The news tells every player who stands in.</source>
        <translation>La gazette dit à tous qui est le remplaçant.</translation>
    </message>
    <message>
        <source>the cap leaves it %1 (X2)</source>
        <translation>le plafond lui laisse %1 (X2)</translation>
    </message>
    <message>
        <source>the cap may cut it short (X2)</source>
        <translation>le plafond peut la réduire (X2)</translation>
    </message>
    <message>
        <source>The cap leaves %1 for all settlements together, and %2 are ordered. (X2)</source>
        <translation>Le plafond laisse %1 pour l’ensemble des localités, et %2 sont commandés. (X2)</translation>
    </message>
    <message>
        <source>Who sees it:</source>
        <translation>Qui le voit&#xa0;:</translation>
    </message>
    <message>
        <source>if you like: words for the next report</source>
        <translation>au choix&#xa0;: un mot pour le prochain rapport</translation>
    </message>
    <message>
        <source>Words for the next report</source>
        <translation>Mots pour le prochain rapport</translation>
    </message>
    <message>
        <source>Who is told</source>
        <translation>Qui est prévenu</translation>
    </message>
    <message>
        <source>everybody, in the news</source>
        <translation>tout le monde, dans la gazette</translation>
    </message>
    <message>
        <source>(choose)</source>
        <translation>(choisir)</translation>
    </message>
    <message>
        <source>Tell:</source>
        <translation>Prévenir&#xa0;:</translation>
    </message>
    <message>
        <source>Every player has the whole map, with its regions.</source>
        <translation>Chaque joueur a toute la carte, avec ses régions.</translation>
    </message>
    <message>
        <source>Every player is told, and must write the new numbers in orders.</source>
        <translation>Chaque joueur est prévenu, et devra écrire les nouveaux numéros dans ses ordres.</translation>
    </message>
    <message>
        <source>Rule sets (*.toml *.toml.txt);;All files (*)</source>
        <translation>Jeux de règles (*.toml *.toml.txt);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>If you apply these rules, this happens at once:</source>
        <translation>Si vous appliquez ces règles, voici ce qui se produit aussitôt&#xa0;:</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>This counts only with “%1”.</source>
        <translation>Cela ne compte qu’avec «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Every player sees the name and the side. Only allies see the commander.</source>
        <translation>Chaque joueur voit le nom et le camp. Seuls les alliés voient le commandant.</translation>
    </message>
    <message>
        <source>Every player sees a side&apos;s name and bonus. Only its own players see the diplomat.</source>
        <translation>Chaque joueur voit le nom et le bonus d’un camp. Seuls ses propres joueurs voient le diplomate.</translation>
    </message>
    <message>
        <source>Orders are due by %1.</source>
        <translation>Les ordres sont attendus pour le %1.</translation>
    </message>
    <message>
        <source>Letters to you: %1</source>
        <translation>Lettres pour vous&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your words</source>
        <translation>Vos mots</translation>
    </message>
    <message>
        <source>Deadline</source>
        <translation>Échéance</translation>
    </message>
    <message>
        <source>Deadline and reminder</source>
        <translation>Échéance et rappel</translation>
    </message>
    <message>
        <source>&amp;Orders for turn %1 are due by:</source>
        <translation>&amp;Ordres du tour %1 attendus pour le&#xa0;:</translation>
    </message>
    <message>
        <source>Your &amp;e-mail:</source>
        <translation>Votre &amp;courriel&#xa0;:</translation>
    </message>
    <message>
        <source>where the order pad sends its mail</source>
        <translation>où le carnet d’ordres envoie son courriel</translation>
    </message>
    <message>
        <source>Every player&apos;s pack shows both. The app refuses no late orders: that is up to you.</source>
        <translation>Le pli de chaque joueur indique les deux. L’application ne refuse aucun ordre tardif&#xa0;: c’est à vous d’en décider.</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>Jour</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Heure</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Copy the &amp;reminder</source>
        <translation>Copier le &amp;rappel</translation>
    </message>
    <message>
        <source>The reminder is copied. It names nobody, so it can go into the club&apos;s chat.</source>
        <translation>Le rappel est copié. Il ne nomme personne, et peut donc aller dans la discussion du club.</translation>
    </message>
    <message>
        <source>Copy their a&amp;ddresses</source>
        <translation>Copier leurs a&amp;dresses</translation>
    </message>
    <message>
        <source>Their addresses are copied. Put them under Bcc.</source>
        <translation>Leurs adresses sont copiées. Mettez-les en Cci.</translation>
    </message>
    <message>
        <source>Dice and fairness</source>
        <translation>Dés et équité</translation>
    </message>
    <message>
        <source>all the app&apos;s dice</source>
        <translation>tous les dés de l’application</translation>
    </message>
    <message>
        <source>Rolls</source>
        <translation>Jets</translation>
    </message>
    <message>
        <source>&amp;Whose:</source>
        <translation>&amp;De qui&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Copy as text</source>
        <translation>&amp;Copier en texte</translation>
    </message>
    <message>
        <source>You may show this screen to %1. Scouting rolls stay secret.</source>
        <translation>Vous pouvez montrer cet écran à %1. Les jets de reconnaissance restent secrets.</translation>
    </message>
    <message>
        <source>These totals count secret rolls too, so they hint at how much has happened out of sight. The map behind this is the GM&apos;s.</source>
        <translation>Ces totaux comptent aussi les jets secrets, et laissent deviner ce qui s’est passé hors de vue. La carte derrière est celle de l’arbitre.</translation>
    </message>
    <message>
        <source>Every die follows from a seed whose fingerprint the news has always printed, %1. The chronicle gives the seed away, so anybody can check the dice afterwards.</source>
        <translation>Chaque dé découle d’une graine dont la gazette a toujours imprimé l’empreinte, %1. La chronique révèle la graine, et chacun peut donc vérifier les dés après coup.</translation>
    </message>
    <message>
        <source>Players write letters among their orders: “to GM: …” or “to Elves: …”. A letter to a player is printed in that player&apos;s next report.</source>
        <translation>Les joueurs écrivent leurs lettres parmi leurs ordres&#xa0;: «&#xa0;au MJ&#xa0;: …&#xa0;» ou «&#xa0;à Elves&#xa0;: …&#xa0;». Une lettre à un joueur paraît dans son prochain rapport.</translation>
    </message>
    <message>
        <source>Answer in a private note…</source>
        <translation>Répondre par un mot personnel…</translation>
    </message>
    <message>
        <source>Words to the players</source>
        <translation>Mots aux joueurs</translation>
    </message>
    <message>
        <source>Keep for the next packs</source>
        <translation>Garder pour les prochains plis</translation>
    </message>
    <message>
        <source>Your words are not kept yet. Cancel once more to throw them away.</source>
        <translation>Vos mots ne sont pas encore gardés. Annulez encore une fois pour les jeter.</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lecteur</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Everybody: the news</source>
        <translation>Tous&#xa0;: la gazette</translation>
    </message>
    <message>
        <source>A private note. Only %1 will read it.</source>
        <translation>Un mot personnel, pour %1 seulement.</translation>
    </message>
    <message>
        <source>A story for the news. Every player will read it.</source>
        <translation>Un récit pour la gazette. Chaque joueur le lira.</translation>
    </message>
    <message>
        <source>Plain text. An empty line starts a new paragraph.</source>
        <translation>Texte brut. Une ligne vide ouvre un nouveau paragraphe.</translation>
    </message>
    <message>
        <source>This pack is written already. Write it again, or your words wait for the next turn&apos;s.</source>
        <translation>Ce pli est déjà écrit. Réécrivez-le, sinon vos mots attendront celui du prochain tour.</translation>
    </message>
    <message>
        <source>What the pack will say, without its maps:</source>
        <translation>Ce que dira le pli, sans ses cartes&#xa0;:</translation>
    </message>
    <message>
        <source>It opens with %1 attacking %2.</source>
        <translation>Elle s’ouvre sur une attaque&#xa0;: %1 contre %2.</translation>
    </message>
    <message>
        <source>It ends in victory for %1 over %2.</source>
        <translation>Elle se termine par une victoire pour %1 contre %2.</translation>
    </message>
    <message>
        <source>there is no letter to %1 to take back</source>
        <translation>il n’y a aucune lettre à %1 à retirer</translation>
    </message>
    <message>
        <source>In %1 it will be %2 hexes from the commander of %4, who reaches %3. It takes none of his orders there. (C1)</source>
        <translation>En %1, elle sera à %2 cases du commandant de %4, qui porte à %3. Elle n’y recevra aucun de ses ordres. (C1)</translation>
    </message>
    <message>
        <source>%1 marches on to %2, and he rides only to where it stands now. To meet it, send him there. (C5)</source>
        <translation>%1 poursuit jusqu’à %2, et il ne va que là où elle se trouve maintenant. Pour la rejoindre, envoyez-le là-bas. (C5)</translation>
    </message>
    <message>
        <source>%1 is besieged by %2, and may fall unless you relieve it.</source>
        <translation>%1 subit le siège de %2, et peut tomber faute de secours.</translation>
    </message>
    <message>
        <source>The banner of %2 now flies over the town at %1, which is worth %3 RV.</source>
        <translation>La bannière de %2 flotte désormais sur la ville en %1, qui vaut %3 VR.</translation>
    </message>
    <message>
        <source>Troops of %2 have marched into the town at %1, a prize of %3 RV.</source>
        <translation>Des troupes de %2 sont entrées dans la ville en %1, une prise de %3 VR.</translation>
    </message>
    <message numerus="yes">
        <source>You won %n battles.</source>
        <translation>
            <numerusform>Vous avez gagné %n bataille.</numerusform>
            <numerusform>Vous avez gagné %n batailles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost %n battles.</source>
        <translation>
            <numerusform>Vous avez perdu %n bataille.</numerusform>
            <numerusform>Vous avez perdu %n batailles.</numerusform>
        </translation>
    </message>
    <message>
        <source>You took %1.</source>
        <translation>Vous avez pris %1.</translation>
    </message>
    <message>
        <source>The enemy took %1 from you.</source>
        <translation>L’ennemi vous a pris %1.</translation>
    </message>
    <message>
        <source>Armies that you lost: %1.</source>
        <translation>Armées perdues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1: only lost stands can be replaced, and those are all ordered.</source>
        <translation>%1&#xa0;: seuls les socles perdus peuvent être remplacés, et ils sont tous déjà commandés.</translation>
    </message>
    <message>
        <source>These could recruit, but will raise nothing: %1.</source>
        <translation>Ces localités pourraient recruter, mais ne lèveront rien&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You take it.</source>
        <translation>Vous vous en emparez.</translation>
    </message>
    <message>
        <source>A heading or key may stand only once. Move these lines up to the first.</source>
        <translation>Un titre ou une clé ne peut figurer qu’une fois. Remontez ces lignes au premier.</translation>
    </message>
    <message>
        <source>A key has no spaces. Write - or _ in their place.</source>
        <translation>Une clé ne contient pas d’espaces. Écrivez - ou _ à la place.</translation>
    </message>
    <message>
        <source>It is not clear where this letter ends, so none of it is sent or obeyed. Give each of its paragraphs a line “to NAME:” above it and an empty line below, and put a # before any other remark.</source>
        <translation>On ne sait pas où finit cette lettre&#xa0;: rien n’en est envoyé ni exécuté. Mettez une ligne «&#xa0;à NOM&#xa0;:&#xa0;» au-dessus de chaque paragraphe et une ligne vide en dessous, et un # devant toute autre remarque.</translation>
    </message>
    <message>
        <source>A house rule has changed: “{rule}” is now on. The players&apos; guide says how it works.</source>
        <translation>Une règle maison a changé&#xa0;: «&#xa0;{rule}&#xa0;» est maintenant en vigueur. Le guide des joueurs l’explique.</translation>
    </message>
    <message>
        <source>Under the new cap, these players cannot raise any troops, or not all that they have ordered: {players}.</source>
        <translation>Sous le nouveau plafond, ces joueurs ne peuvent lever aucune troupe, ou pas toutes celles commandées&#xa0;: {players}.</translation>
    </message>
    <message>
        <source>%1 will see it. This turn&apos;s packs are out without it, so its date may give it away: better write it after the next turn.</source>
        <translation>Visible pour %1. Les plis de ce tour sont partis sans elle, et sa date peut la trahir&#xa0;: mieux vaut l’écrire après le prochain tour.</translation>
    </message>
    <message>
        <source>“%1” inside a letter would be sent along with it. Make that a letter of its own.</source>
        <translation>«&#xa0;%1&#xa0;» au milieu d’une lettre partirait avec elle. Faites-en une lettre à part.</translation>
    </message>
    <message>
        <source>The deputy of {player} ordered “{order}”, and that stands.</source>
        <translation>Le délégué de {player} a ordonné «&#xa0;{order}&#xa0;», et cet ordre tient.</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>Envoyer</translation>
    </message>
    <message>
        <source>Send again</source>
        <translation>Renvoyer</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi…</translation>
    </message>
    <message>
        <source>The GM has your orders.</source>
        <translation>L’arbitre a vos ordres.</translation>
    </message>
    <message>
        <source>Not sent yet.</source>
        <translation>Pas encore envoyé.</translation>
    </message>
    <message>
        <source>Checked, but not sent yet.</source>
        <translation>Vérifié, mais pas encore envoyé.</translation>
    </message>
    <message>
        <source>If everything is to carry on, just send.</source>
        <translation>Si tout doit continuer ainsi, envoyez simplement.</translation>
    </message>
    <message>
        <source>The GM has orders from you already. They are listed below.</source>
        <translation>L’arbitre a déjà des ordres de vous. Ils figurent plus bas.</translation>
    </message>
    <message>
        <source>What the GM has from you</source>
        <translation>Ce que l’arbitre a reçu de vous</translation>
    </message>
    <message>
        <source>“%1” would be refused. %2</source>
        <translation>«&#xa0;%1&#xa0;» serait refusé. %2</translation>
    </message>
    <message>
        <source>Sent, but “%1” is refused. %2</source>
        <translation>Envoyé, mais «&#xa0;%1&#xa0;» est refusé. %2</translation>
    </message>
    <message>
        <source>There was no answer, so your orders may not have arrived. Send them again.</source>
        <translation>Il n’y a pas eu de réponse&#xa0;: vos ordres ne sont peut-être pas arrivés. Renvoyez-les.</translation>
    </message>
    <message>
        <source>The GM has closed this turn. Your next report will appear here.</source>
        <translation>L’arbitre a clos ce tour. Votre prochain rapport paraîtra ici.</translation>
    </message>
    <message>
        <source>The last turn was resolved before you sent your latest changes.</source>
        <translation>Le dernier tour a été résolu avant l’envoi de vos dernières modifications.</translation>
    </message>
    <message>
        <source>The GM&apos;s computer cannot be reached. Your plan is kept on this phone.</source>
        <translation>L’ordinateur de l’arbitre est injoignable. Votre plan reste sur ce téléphone.</translation>
    </message>
    <message>
        <source>This link is not known. Ask your GM for a new one.</source>
        <translation>Ce lien est inconnu. Demandez-en un nouveau à votre arbitre.</translation>
    </message>
    <message>
        <source>Scan this for your report, and to give your orders.</source>
        <translation>À scanner pour lire le rapport et donner vos ordres.</translation>
    </message>
    <message>
        <source>The public map and the news, for a television.</source>
        <translation>La carte publique et la gazette, pour un téléviseur.</translation>
    </message>
    <message>
        <source>Keep it to yourself: whoever has it can play as you.</source>
        <translation>Gardez-la pour vous&#xa0;: qui l’a peut jouer à votre place.</translation>
    </message>
    <message>
        <source>The club&apos;s screen</source>
        <translation>L’écran du club</translation>
    </message>
    <message>
        <source>Port %1 is in use, perhaps by another portal. Close that, or choose another port.</source>
        <translation>Le port %1 est occupé, peut-être par un autre portail. Fermez-le, ou choisissez un autre port.</translation>
    </message>
    <message>
        <source>Port %1 is not allowed. Choose one above 1023.</source>
        <translation>Le port %1 n’est pas autorisé. Choisissez-en un au-dessus de 1023.</translation>
    </message>
    <message>
        <source>%1 is not an address of this computer. It may have joined another network.</source>
        <translation>%1 n’est pas une adresse de cet ordinateur. Il a peut-être changé de réseau.</translation>
    </message>
    <message>
        <source>The portal cannot open at %1: %2.</source>
        <translation>Le portail ne peut pas s’ouvrir à %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” is no IP address. Give 127.0.0.1 for this computer alone, or 0.0.0.0 for its networks.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse IP. Donnez 127.0.0.1 pour cet ordinateur seul, ou 0.0.0.0 pour ses réseaux.</translation>
    </message>
    <message>
        <source>“%1” is no web address. Write it like https://game.example.org or http://192.168.1.20:8642.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse web. Écrivez-la comme https://game.example.org ou http://192.168.1.20:8642.</translation>
    </message>
    <message>
        <source>The traffic is not encrypted: somebody on this network could listen in, and read or give a player&apos;s orders.</source>
        <translation>Le trafic n’est pas chiffré&#xa0;: quelqu’un sur ce réseau pourrait l’écouter, et lire ou donner les ordres d’un joueur.</translation>
    </message>
    <message>
        <source>A port is a number from 1 to 65535, or 0 for any that is free.</source>
        <translation>Un port est un nombre de 1 à 65535, ou 0 pour en prendre un qui est libre.</translation>
    </message>
    <message>
        <source>The GM&apos;s computer could not do that. Try again, or tell the GM.</source>
        <translation>L’ordinateur de l’arbitre n’a pas pu le faire. Réessayez, ou prévenez l’arbitre.</translation>
    </message>
    <message>
        <source>That is too many requests. Wait a minute.</source>
        <translation>Il y a trop de requêtes. Attendez une minute.</translation>
    </message>
    <message>
        <source>No orders are taken until the GM has issued your next report.</source>
        <translation>Aucun ordre n’est reçu avant que l’arbitre ait diffusé votre prochain rapport.</translation>
    </message>
    <message>
        <source>The GM has not issued anything yet. Leave this page open, and it will appear here.</source>
        <translation>L’arbitre n’a encore rien diffusé. Laissez cette page ouverte&#xa0;: cela paraîtra ici.</translation>
    </message>
    <message>
        <source>You have sent too much this turn. Give any further orders to the GM.</source>
        <translation>Vous avez trop envoyé ce tour-ci. Remettez vos autres ordres à l’arbitre.</translation>
    </message>
    <message>
        <source>That is larger than the limit of %1 KiB.</source>
        <translation>Cela dépasse la limite de %1 Kio.</translation>
    </message>
    <message>
        <source>Mail</source>
        <translation>E-mail</translation>
    </message>
    <message>
        <source>“links” gives each player&apos;s link. Ctrl+C closes the portal.</source>
        <translation>«&#xa0;links&#xa0;» donne le lien de chaque joueur. Ctrl+C ferme le portail.</translation>
    </message>
    <message>
        <source>This turn&apos;s packs are not issued yet. Players see nothing of it until you run “packs”.</source>
        <translation>Les plis de ce tour ne sont pas encore diffusés. Les joueurs n’en voient rien avant que vous lanciez «&#xa0;packs&#xa0;».</translation>
    </message>
    <message>
        <source>The portal is open at %1</source>
        <translation>Le portail est ouvert à %1</translation>
    </message>
    <message>
        <source>The portal is closed.</source>
        <translation>Le portail est fermé.</translation>
    </message>
    <message>
        <source>The p&amp;ortal…</source>
        <translation>Por&amp;tail…</translation>
    </message>
    <message>
        <source>The portal</source>
        <translation>Le portail</translation>
    </message>
    <message>
        <source>serve each player&apos;s report, and take orders from their phones, until Ctrl+C</source>
        <translation>servir à chaque joueur son rapport et recevoir les ordres des téléphones, jusqu’à Ctrl+C</translation>
    </message>
    <message>
        <source>127.0.0.1 (the default) is this computer alone; 0.0.0.0 is its networks too</source>
        <translation>127.0.0.1 (par défaut) désigne cet ordinateur seul&#xa0;; 0.0.0.0, ses réseaux aussi</translation>
    </message>
    <message>
        <source>8642 by default; 0 is any that is free</source>
        <translation>8642 par défaut&#xa0;; 0 en prend un qui est libre</translation>
    </message>
    <message>
        <source>each player&apos;s secret link to the portal, and that of the club&apos;s screen</source>
        <translation>le lien secret de chaque joueur vers le portail, et celui de l’écran du club</translation>
    </message>
    <message>
        <source>replace that player&apos;s link; the old one stops working</source>
        <translation>remplacer le lien de ce joueur&#xa0;; l’ancien cesse de fonctionner</translation>
    </message>
    <message>
        <source>replace the link of the club&apos;s screen</source>
        <translation>remplacer le lien de l’écran du club</translation>
    </message>
    <message>
        <source>the address at which players reach the portal</source>
        <translation>l’adresse à laquelle les joueurs atteignent le portail</translation>
    </message>
    <message>
        <source>write cards with QR codes, to print; needs --base</source>
        <translation>écrire des cartes à codes QR, à imprimer&#xa0;; demande --base</translation>
    </message>
    <message>
        <source>Orders from the portal, or another program, have just changed the campaign. This preview is made anew.</source>
        <translation>Des ordres du portail, ou un autre programme, viennent de modifier la campagne. Cet aperçu est refait.</translation>
    </message>
    <message>
        <source>Each player scans a code, reads the report on a phone, and taps out orders that come straight to you.</source>
        <translation>Chaque joueur scanne un code, lit son rapport sur son téléphone et saisit des ordres qui vous parviennent directement.</translation>
    </message>
    <message>
        <source>Print the c&amp;ards…</source>
        <translation>&amp;Imprimer les cartes…</translation>
    </message>
    <message>
        <source>This computer alone</source>
        <translation>Cet ordinateur seul</translation>
    </message>
    <message>
        <source>Phones on the local network (%1)</source>
        <translation>Téléphones du réseau local (%1)</translation>
    </message>
    <message>
        <source>Open &amp;to:</source>
        <translation>O&amp;uvert à&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Port:</source>
        <translation>&amp;Port&#xa0;:</translation>
    </message>
    <message>
        <source>Pro&amp;xy&apos;s address:</source>
        <translation>Adresse du pro&amp;xy&#xa0;:</translation>
    </message>
    <message>
        <source>only for play from home, such as https://game.example.org</source>
        <translation>seulement pour jouer de chez soi, comme https://game.example.org</translation>
    </message>
    <message>
        <source>Whose link</source>
        <translation>Le lien de qui</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Lien</translation>
    </message>
    <message>
        <source>Show it in a &amp;browser</source>
        <translation>Voir dans un &amp;navigateur</translation>
    </message>
    <message>
        <source>No browser could be started. Copy the link into one.</source>
        <translation>Aucun navigateur n’a pu être lancé. Copiez-y le lien.</translation>
    </message>
    <message>
        <source>Cop&amp;y the link</source>
        <translation>&amp;Copier le lien</translation>
    </message>
    <message>
        <source>&amp;Replace the link…</source>
        <translation>&amp;Remplacer le lien…</translation>
    </message>
    <message>
        <source>Cl&amp;ose the portal</source>
        <translation>Fermer le p&amp;ortail</translation>
    </message>
    <message>
        <source>&amp;Open the portal</source>
        <translation>&amp;Ouvrir le portail</translation>
    </message>
    <message>
        <source>Show this to %1 alone. Whoever has the link can read the report and give the orders.</source>
        <translation>À ne montrer qu’à %1. Qui a le lien peut lire le rapport et donner les ordres.</translation>
    </message>
    <message>
        <source>No phone can reach it. For a club night, open it to the local network.</source>
        <translation>Aucun téléphone ne peut l’atteindre. Pour une soirée au club, ouvrez-le au réseau local.</translation>
    </message>
    <message>
        <source>No phone can reach it, since this computer is on no network.</source>
        <translation>Aucun téléphone ne peut l’atteindre, car cet ordinateur n’est sur aucun réseau.</translation>
    </message>
    <message>
        <source>Players see only what you have issued, and some of this turn&apos;s packs are due.</source>
        <translation>Les joueurs ne voient que ce que vous avez diffusé, et des plis de ce tour restent à diffuser.</translation>
    </message>
    <message>
        <source>These cards would work on no phone. Choose the local network first, or give a proxy&apos;s address.</source>
        <translation>Ces cartes ne marcheraient sur aucun téléphone. Choisissez d’abord le réseau local, ou donnez l’adresse d’un proxy.</translation>
    </message>
    <message>
        <source>Cards for the portal</source>
        <translation>Cartes pour le portail</translation>
    </message>
    <message>
        <source>Replace the link</source>
        <translation>Remplacer le lien</translation>
    </message>
    <message>
        <source>%1: the old link and its printed card stop working at once. This cannot be undone.</source>
        <translation>%1&#xa0;: l’ancien lien et sa carte imprimée cessent aussitôt de fonctionner. Cela ne peut pas être annulé.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>The portal waits for this turn&apos;s packs</source>
        <translation>Le portail attend les plis de ce tour</translation>
    </message>
    <message>
        <source>The portal could not answer a player. %1</source>
        <translation>Le portail n’a pas pu répondre à un joueur. %1</translation>
    </message>
    <message>
        <source>the new player; the old one&apos;s address is forgotten, and the portal&apos;s link replaced</source>
        <translation>le nouveau joueur&#xa0;; l’adresse de l’ancien est oubliée, et le lien du portail remplacé</translation>
    </message>
    <message>
        <source>&amp;Write the packs</source>
        <translation>Écrire les p&amp;lis</translation>
    </message>
    <message>
        <source>The %1 server&apos;s address must hold no user name or password. Give those apart.</source>
        <translation>L’adresse du serveur %1 ne doit contenir ni nom d’utilisateur ni mot de passe. Indiquez-les à part.</translation>
    </message>
    <message>
        <source>Write the %1 server as %2, or as %3 if it uses STARTTLS.</source>
        <translation>Écrivez le serveur %1 sous la forme %2, ou %3 s’il utilise STARTTLS.</translation>
    </message>
    <message>
        <source>The name of the mail folder may have only plain letters, without accents.</source>
        <translation>Le nom du dossier de courrier ne peut contenir que des lettres sans accents.</translation>
    </message>
    <message>
        <source>Give your e-mail address, as in name@example.org.</source>
        <translation>Indiquez votre adresse e-mail, comme nom@example.org.</translation>
    </message>
    <message>
        <source>The user name must be one line of plain text.</source>
        <translation>Le nom d’utilisateur doit tenir sur une ligne de texte simple.</translation>
    </message>
    <message>
        <source>%1 cannot be read as a certificate. Give a PEM file, or none.</source>
        <translation>Impossible de lire %1 comme un certificat. Indiquez un fichier PEM, ou aucun.</translation>
    </message>
    <message>
        <source>There is no mail account yet. Give one with “biggame mail-account”.</source>
        <translation>Il n’y a pas encore de compte de messagerie. Indiquez-en un avec «&#xa0;biggame mail-account&#xa0;».</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Another program is sending or fetching this campaign&apos;s mail. If none is, delete %1.</source>
        <translation>Un autre programme envoie ou relève le courrier de cette campagne. Si ce n’est pas le cas, supprimez %1.</translation>
    </message>
    <message>
        <source>Packs sent: %1.</source>
        <translation>Plis envoyés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Reminders sent: %1.</source>
        <translation>Rappels envoyés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Answers sent: %1.</source>
        <translation>Accusés de réception envoyés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No pack was sent.</source>
        <translation>Aucun pli n’a été envoyé.</translation>
    </message>
    <message>
        <source>No reminder was sent.</source>
        <translation>Aucun rappel n’a été envoyé.</translation>
    </message>
    <message>
        <source>No answer was sent.</source>
        <translation>Aucun accusé de réception n’a été envoyé.</translation>
    </message>
    <message>
        <source>Reminded in the last 12 hours: %1.</source>
        <translation>Déjà relancés ces 12 dernières heures&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Sent before, and up to date: %1.</source>
        <translation>Déjà envoyés, et à jour&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Not sent: %1. Sending again goes on with these alone.</source>
        <translation>Non envoyés&#xa0;: %1. Un nouvel envoi ne reprendra que ceux-là.</translation>
    </message>
    <message>
        <source>Probably sent, but the server did not confirm it: %1. Ask before you send it again.</source>
        <translation>Sans doute envoyé, mais le serveur ne l’a pas confirmé&#xa0;: %1. Renseignez-vous avant de le renvoyer.</translation>
    </message>
    <message>
        <source>No address: %1. Give them one, or write their packs into a folder.</source>
        <translation>Sans adresse&#xa0;: %1. Indiquez-en une, ou écrivez leurs plis dans un dossier.</translation>
    </message>
    <message>
        <source>No address: %1.</source>
        <translation>Sans adresse&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Whatever has no order carries on.</source>
        <translation>Ce qui n’a pas d’ordre continue comme avant.</translation>
    </message>
    <message>
        <source>It lacks the player&apos;s code, so anybody could have written it.</source>
        <translation>Il y manque le code du joueur&#xa0;: n’importe qui a pu l’écrire.</translation>
    </message>
    <message>
        <source>It has the code of %1, but is not from that player&apos;s address.</source>
        <translation>Il porte le code du joueur %1, mais ne vient pas de son adresse.</translation>
    </message>
    <message>
        <source>It replies to a mail of turn %1.</source>
        <translation>Il répond à un e-mail du tour %1.</translation>
    </message>
    <message>
        <source>It is too long to be read. Paste the orders from it.</source>
        <translation>Il est trop long pour être lu. Collez les ordres qu’il contient.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Il ne contient pas de texte.</translation>
    </message>
    <message>
        <source>The pack for %1 did not arrive at %2. Check the address, and send it again.</source>
        <translation>Le pli pour %1 n’est pas arrivé à %2. Vérifiez l’adresse, et renvoyez-le.</translation>
    </message>
    <message>
        <source>The reminder for %1 did not arrive at %2.</source>
        <translation>Le rappel pour %1 n’est pas arrivé à %2.</translation>
    </message>
    <message>
        <source>The answer for %1 did not arrive at %2.</source>
        <translation>L’accusé de réception pour %1 n’est pas arrivé à %2.</translation>
    </message>
    <message>
        <source>The server says: “%1”</source>
        <translation>Le serveur répond&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>There are no new replies.</source>
        <translation>Il n’y a pas de nouvelle réponse.</translation>
    </message>
    <message>
        <source>Automatic replies, passed over: %1.</source>
        <translation>Réponses automatiques ignorées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Mails from players with neither a code nor orders, left alone: %1.</source>
        <translation>E-mails de joueurs sans code ni ordres, laissés de côté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There is more. Fetch again.</source>
        <translation>Il en reste. Relevez à nouveau le courrier.</translation>
    </message>
    <message>
        <source>Loose end %1 is no mail of this turn that could be a player&apos;s. Dismiss it instead.</source>
        <translation>Le point en suspens %1 n’est pas un e-mail de ce tour pouvant venir d’un joueur. Classez-le plutôt.</translation>
    </message>
    <message>
        <source>The mail folder %1 cannot be opened. Check its name.</source>
        <translation>Impossible d’ouvrir le dossier de courrier %1. Vérifiez son nom.</translation>
    </message>
    <message>
        <source>%1 needs an app password, not your usual one. Make it in your account&apos;s security settings.</source>
        <translation>%1 exige un mot de passe d’application, et non votre mot de passe habituel. Créez-le dans les réglages de sécurité de votre compte.</translation>
    </message>
    <message>
        <source>At %1, first allow IMAP in your mailbox&apos;s settings. With two-factor sign-in, you need an app password.</source>
        <translation>Chez %1, autorisez d’abord IMAP dans les réglages de votre boîte. Avec la double authentification, il faut un mot de passe d’application.</translation>
    </message>
    <message>
        <source>Outlook.com, Hotmail and Microsoft 365 allow only OAuth, and so cannot be used. Give the campaign a mailbox at another provider.</source>
        <translation>Outlook.com, Hotmail et Microsoft 365 n’acceptent qu’OAuth, et sont donc inutilisables. Ouvrez pour la campagne une boîte chez un autre fournisseur.</translation>
    </message>
    <message>
        <source>The report alone is larger than the limit of 1 MB for a mail. Write this pack into a folder.</source>
        <translation>Le rapport dépasse à lui seul la limite de 1 Mo par e-mail. Écrivez ce pli dans un dossier.</translation>
    </message>
    <message>
        <source>No player has an e-mail address. Give them under “Players&apos; addresses” in the Campaign menu, or with “biggame edit-player --email”.</source>
        <translation>Aucun joueur n’a d’adresse e-mail. Indiquez-les sous «&#xa0;Adresses des joueurs&#xa0;» dans le menu Campagne, ou avec «&#xa0;biggame edit-player --email&#xa0;».</translation>
    </message>
    <message>
        <source>The reports give your address as %1, but replies are fetched only from %2.</source>
        <translation>Les rapports donnent %1 pour votre adresse, mais les réponses ne sont relevées que sur %2.</translation>
    </message>
    <message>
        <source>Reminder for %1: %2, turn %3</source>
        <translation>Rappel pour %1&#xa0;: %2, tour %3</translation>
    </message>
    <message>
        <source>Reply with your orders.</source>
        <translation>Répondez avec vos ordres.</translation>
    </message>
    <message>
        <source>Your orders for %1: %2, turn %3</source>
        <translation>Vos ordres pour %1&#xa0;: %2, tour %3</translation>
    </message>
    <message>
        <source>%1 would not go on.</source>
        <translation>%1 a refusé de continuer.</translation>
    </message>
    <message>
        <source>%1 did not accept the password for %2. Check both. Many providers need an app password instead of your usual one.</source>
        <translation>%1 n’a pas accepté le mot de passe de %2. Vérifiez l’un et l’autre. Beaucoup de fournisseurs exigent un mot de passe d’application au lieu du mot de passe habituel.</translation>
    </message>
    <message>
        <source>The certificate of %1 cannot be trusted, so your password was not sent. Check the server&apos;s name and this computer&apos;s date. For a server of your own, give its certificate with the account.</source>
        <translation>Le certificat de %1 n’est pas fiable&#xa0;: votre mot de passe n’a donc pas été envoyé. Vérifiez le nom du serveur et la date de cet ordinateur. Pour un serveur à vous, indiquez son certificat avec le compte.</translation>
    </message>
    <message>
        <source>%1 offers no encryption, so your password was not sent. Check the server&apos;s port.</source>
        <translation>%1 ne propose pas de chiffrement&#xa0;: votre mot de passe n’a donc pas été envoyé. Vérifiez le port du serveur.</translation>
    </message>
    <message>
        <source>%1 does not answer as expected. Check the port: smtps:// usually goes with 465, smtp:// with 587, and imaps:// with 993.</source>
        <translation>%1 ne répond pas comme prévu. Vérifiez le port&#xa0;: smtps:// va d’ordinaire avec 465, smtp:// avec 587, et imaps:// avec 993.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. Check the network, and the server&apos;s name and port.</source>
        <translation>%1 est injoignable. Vérifiez le réseau, ainsi que le nom et le port du serveur.</translation>
    </message>
    <message>
        <source>%1 did not answer in time. Check the network and the server&apos;s port, and try again.</source>
        <translation>%1 n’a pas répondu à temps. Vérifiez le réseau et le port du serveur, puis réessayez.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost. Check the network, and try again.</source>
        <translation>La connexion à %1 a été perdue. Vérifiez le réseau, puis réessayez.</translation>
    </message>
    <message>
        <source>The connection to %1 failed: %2.</source>
        <translation>La connexion à %1 a échoué&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The server will not send mail from %1. Check the account&apos;s address and user name.</source>
        <translation>Le serveur refuse d’envoyer du courrier de %1. Vérifiez l’adresse et le nom d’utilisateur du compte.</translation>
    </message>
    <message>
        <source>The mailbox of %1 is full. Tell the player, and send again later.</source>
        <translation>La boîte de %1 est pleine. Prévenez le joueur, et renvoyez plus tard.</translation>
    </message>
    <message>
        <source>The server cannot take mail for %1 just now. Send again later.</source>
        <translation>Le serveur ne peut pas accepter de courrier pour %1 en ce moment. Renvoyez plus tard.</translation>
    </message>
    <message>
        <source>The address %1 was refused. Correct it, and send again.</source>
        <translation>L’adresse %1 a été refusée. Corrigez-la, et renvoyez.</translation>
    </message>
    <message>
        <source>The mail to %1 was refused.</source>
        <translation>L’e-mail pour %1 a été refusé.</translation>
    </message>
    <message>
        <source>The address %1 has signs that mail cannot carry. Correct it, and send again.</source>
        <translation>L’adresse %1 contient des signes que le courrier n’accepte pas. Corrigez-la, et renvoyez.</translation>
    </message>
    <message>
        <source>Keep this code in your reply, and show it to nobody: %1</source>
        <translation>Gardez ce code dans votre réponse, et ne le montrez à personne&#xa0;: %1</translation>
    </message>
    <message>
        <source>Reply with your orders, or open report.html to tap them out.</source>
        <translation>Répondez avec vos ordres, ou composez-les dans report.html.</translation>
    </message>
    <message>
        <source>There is no mail password. Set BIGGAME_MAIL_PASSWORD, or keep it in the system&apos;s keychain with “biggame mail-account --keep-password”.</source>
        <translation>Il n’y a pas de mot de passe de messagerie. Définissez BIGGAME_MAIL_PASSWORD, ou gardez-le dans le trousseau du système avec «&#xa0;biggame mail-account --keep-password&#xa0;».</translation>
    </message>
    <message>
        <source>The mail account is forgotten.</source>
        <translation>Le compte de messagerie est oublié.</translation>
    </message>
    <message>
        <source>Give the password on standard input.</source>
        <translation>Donnez le mot de passe sur l’entrée standard.</translation>
    </message>
    <message>
        <source>Mail from %1 goes out by %2, and replies are fetched from %3.</source>
        <translation>Le courrier de %1 part par %2, et les réponses sont relevées sur %3.</translation>
    </message>
    <message>
        <source>Replies are answered as they are fetched.</source>
        <translation>Les accusés de réception partent dès la relève.</translation>
    </message>
    <message>
        <source>Replies are answered on your word.</source>
        <translation>Les accusés de réception partent à votre demande.</translation>
    </message>
    <message>
        <source>The account works: both servers let you in.</source>
        <translation>Le compte fonctionne&#xa0;: les deux serveurs vous acceptent.</translation>
    </message>
    <message>
        <source>No keychain would keep the password, so nothing was changed. Set BIGGAME_MAIL_PASSWORD instead.</source>
        <translation>Aucun trousseau n’a voulu garder le mot de passe&#xa0;: rien n’a donc été modifié. Définissez plutôt BIGGAME_MAIL_PASSWORD.</translation>
    </message>
    <message>
        <source>Not sent: %1.</source>
        <translation>Non envoyés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Answers to send with “mail FILE answer”: %1.</source>
        <translation>Accusés de réception à envoyer avec «&#xa0;mail FILE answer&#xa0;»&#xa0;: %1.</translation>
    </message>
    <message>
        <source>“mail FILE show N” prints a mail that waits, and “mail FILE accept N” reads its orders.</source>
        <translation>«&#xa0;mail FILE show N&#xa0;» affiche un e-mail en attente, et «&#xa0;mail FILE accept N&#xa0;» lit ses ordres.</translation>
    </message>
    <message>
        <source>If you accept it, it is read as from %1.</source>
        <translation>Si vous l’acceptez, il sera attribué au joueur %1.</translation>
    </message>
    <message>
        <source>Mail cannot “%1”. %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une action de mail. %2</translation>
    </message>
    <message>
        <source>%1 does not go with %2.</source>
        <translation>%1 ne va pas avec %2.</translation>
    </message>
    <message>
        <source>E-&amp;mail</source>
        <translation>E-&amp;mail</translation>
    </message>
    <message>
        <source>send the packs by e-mail, fetch the replies, or remind those who are late</source>
        <translation>envoyer les plis par e-mail, relever les réponses, ou relancer les retardataires</translation>
    </message>
    <message>
        <source>send, fetch, remind or answer; show or accept for a mail that waits</source>
        <translation>send, fetch, remind ou answer&#xa0;; show ou accept pour un e-mail en attente</translation>
    </message>
    <message>
        <source>that mail&apos;s number among the loose ends</source>
        <translation>le numéro de cet e-mail parmi les points en suspens</translation>
    </message>
    <message>
        <source>with fetch: send the answers too</source>
        <translation>avec fetch&#xa0;: envoyer aussi les accusés de réception</translation>
    </message>
    <message>
        <source>with send or remind: also to this player, who was sent it before</source>
        <translation>avec send ou remind&#xa0;: aussi à ce joueur, qui l’a déjà reçu</translation>
    </message>
    <message>
        <source>&amp;Send the packs</source>
        <translation>&amp;Envoyer les plis</translation>
    </message>
    <message>
        <source>keep, show or test your mail account; its password is BIGGAME_MAIL_PASSWORD, or in the keychain</source>
        <translation>enregistrer, afficher ou tester votre compte de messagerie&#xa0;; son mot de passe est dans BIGGAME_MAIL_PASSWORD ou le trousseau</translation>
    </message>
    <message>
        <source>your address; it starts a new account, with the servers of a known provider</source>
        <translation>votre adresse&#xa0;; elle commence un nouveau compte, avec les serveurs d’un fournisseur connu</translation>
    </message>
    <message>
        <source>the server that sends: smtps://HOST:465, or smtp://HOST:587 for STARTTLS</source>
        <translation>le serveur d’envoi&#xa0;: smtps://HÔTE:465, ou smtp://HÔTE:587 pour STARTTLS</translation>
    </message>
    <message>
        <source>the server with your mailbox: imaps://HOST:993, perhaps with /FOLDER</source>
        <translation>le serveur de votre boîte&#xa0;: imaps://HÔTE:993, éventuellement avec /DOSSIER</translation>
    </message>
    <message>
        <source>the name to sign in with, if it is not the address</source>
        <translation>le nom de connexion, si ce n’est pas l’adresse</translation>
    </message>
    <message>
        <source>the certificate to trust, for a server of your own</source>
        <translation>le certificat auquel se fier, pour un serveur à vous</translation>
    </message>
    <message>
        <source>answer replies on your word, or as they are fetched</source>
        <translation>accuser réception à votre demande, ou dès la relève</translation>
    </message>
    <message>
        <source>read the password from standard input into the system&apos;s keychain</source>
        <translation>lire le mot de passe sur l’entrée standard, pour le trousseau du système</translation>
    </message>
    <message>
        <source>sign in at both servers first, and keep nothing if that fails</source>
        <translation>se connecter d’abord aux deux serveurs, et ne rien garder en cas d’échec</translation>
    </message>
    <message>
        <source>forget the account and its password</source>
        <translation>oublier le compte et son mot de passe</translation>
    </message>
    <message>
        <source>Mail &amp;account…</source>
        <translation>&amp;Compte de messagerie…</translation>
    </message>
    <message>
        <source>&amp;Fetch the replies</source>
        <translation>&amp;Relever les réponses</translation>
    </message>
    <message>
        <source>&amp;Remind those who are late</source>
        <translation>Re&amp;lancer les retardataires</translation>
    </message>
    <message>
        <source>Send a &amp;pack again…</source>
        <translation>Renvoyer un &amp;pli…</translation>
    </message>
    <message>
        <source>Mail account</source>
        <translation>Compte de messagerie</translation>
    </message>
    <message>
        <source>With your account, the app sends the packs and fetches the replies. It deletes nothing, and leaves your other mail alone.</source>
        <translation>Avec votre compte, l’application envoie les plis et relève les réponses. Elle ne supprime rien, et ne touche pas au reste de votre courrier.</translation>
    </message>
    <message>
        <source>&amp;Password:</source>
        <translation>Mot de &amp;passe&#xa0;:</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>inchangé</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Tester</translation>
    </message>
    <message>
        <source>&amp;Forget the account</source>
        <translation>&amp;Oublier le compte</translation>
    </message>
    <message>
        <source>Another provider</source>
        <translation>Autre fournisseur</translation>
    </message>
    <message>
        <source>Pro&amp;vider:</source>
        <translation>&amp;Fournisseur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Sending (SMTP):</source>
        <translation>E&amp;nvoi (SMTP)&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Mailbox (IMAP):</source>
        <translation>&amp;Boîte (IMAP)&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;User name:</source>
        <translation>Nom d’&amp;utilisateur&#xa0;:</translation>
    </message>
    <message>
        <source>only if it is not your address</source>
        <translation>seulement si ce n’est pas votre adresse</translation>
    </message>
    <message>
        <source>only for a server of your own</source>
        <translation>seulement pour un serveur à vous</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>&amp;Certificate:</source>
        <translation>&amp;Certificat&#xa0;:</translation>
    </message>
    <message>
        <source>Your provider&apos;s help names its two servers. One that allows only OAuth, as Outlook.com does, cannot be used.</source>
        <translation>L’aide de votre fournisseur indique ses deux serveurs. S’il n’accepte qu’OAuth, comme Outlook.com, il est inutilisable.</translation>
    </message>
    <message>
        <source>Type the password first.</source>
        <translation>Saisissez d’abord le mot de passe.</translation>
    </message>
    <message>
        <source>Signing in…</source>
        <translation>Connexion…</translation>
    </message>
    <message>
        <source>The mail account is kept.</source>
        <translation>Le compte de messagerie est enregistré.</translation>
    </message>
    <message>
        <source>There is no keychain, so you will be asked for the password after each start.</source>
        <translation>Il n’y a pas de trousseau&#xa0;: le mot de passe vous sera demandé après chaque démarrage.</translation>
    </message>
    <message>
        <source>Now give the players&apos; addresses, in the Campaign menu.</source>
        <translation>Indiquez maintenant les adresses des joueurs, dans le menu Campagne.</translation>
    </message>
    <message>
        <source>&amp;Answer replies as soon as they are fetched</source>
        <translation>&amp;Accuser réception dès la relève</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt en cours…</translation>
    </message>
    <message>
        <source>Mail password</source>
        <translation>Mot de passe de messagerie</translation>
    </message>
    <message>
        <source>Give the password for %1. It is kept in the system&apos;s keychain or, if there is none, until you close the app.</source>
        <translation>Saisissez le mot de passe de %1. Il est gardé dans le trousseau du système ou, à défaut, jusqu’à la fermeture de l’application.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Send the answers</source>
        <translation>Accuser réception</translation>
    </message>
    <message>
        <source>Sending the packs…</source>
        <translation>Envoi des plis…</translation>
    </message>
    <message>
        <source>Send a pack again</source>
        <translation>Renvoyer un pli</translation>
    </message>
    <message>
        <source>For a player who has lost this turn&apos;s pack, or never got it. Any other packs that are due go with it.</source>
        <translation>Pour un joueur qui a perdu le pli de ce tour, ou ne l’a jamais reçu. Les autres plis en attente partent aussi.</translation>
    </message>
    <message>
        <source>Sending the reminders…</source>
        <translation>Envoi des rappels…</translation>
    </message>
    <message>
        <source>Sending the answers…</source>
        <translation>Envoi des accusés de réception…</translation>
    </message>
    <message>
        <source>Fetching the replies…</source>
        <translation>Relève des réponses…</translation>
    </message>
    <message>
        <source>Fetch replies</source>
        <translation>Relever</translation>
    </message>
    <message>
        <source>Not confirmed: %1</source>
        <translation>Non confirmé&#xa0;: %1</translation>
    </message>
    <message>
        <source>The packs are sent.</source>
        <translation>Les plis sont envoyés.</translation>
    </message>
    <message>
        <source>Send the revised packs</source>
        <translation>Envoyer les plis révisés</translation>
    </message>
    <message>
        <source>Send the packs by e-mail</source>
        <translation>Envoyer les plis par e-mail</translation>
    </message>
    <message>
        <source>Send the pack to %1</source>
        <translation>Envoyer le pli à %1</translation>
    </message>
    <message>
        <source>Send the answers: %1</source>
        <translation>Accuser réception&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remind those who are late</source>
        <translation>Relancer les retardataires</translation>
    </message>
    <message>
        <source>a mail waits for you</source>
        <translation>un e-mail vous attend</translation>
    </message>
    <message>
        <source>Under Campaign → E-mail, the app can send and fetch for you.</source>
        <translation>Sous Campagne → E-mail, l’application peut envoyer et relever le courrier pour vous.</translation>
    </message>
    <message>
        <source>Acce&amp;pt as from %1</source>
        <translation>Acce&amp;pter comme venant de %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>It has orders, but its subject is that of an automatic reply.</source>
        <translation>Il contient des ordres, mais son objet est celui d’une réponse automatique.</translation>
    </message>
    <message>
        <source>It gives no orders, and says: “%1”</source>
        <translation>Il ne donne aucun ordre, et dit&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Replies to a later turn, left until it is reached again: %1.</source>
        <translation>Réponses à un tour ultérieur, laissées jusqu’à ce qu’il revienne&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This mail has no orders for this turn. Dismiss it, or paste what is meant from it.</source>
        <translation>Ce courriel n’a pas d’ordres pour ce tour. Classez-le, ou collez ce qui est voulu.</translation>
    </message>
    <message>
        <source>From now on, %1 is known as an address of %2.</source>
        <translation>Désormais, %1 est connue comme adresse de %2.</translation>
    </message>
    <message>
        <source>These orders of yours stand for turn %1:</source>
        <translation>Vos ordres en vigueur pour le tour %1&#xa0;:</translation>
    </message>
    <message>
        <source>At present, the GM has no orders of yours for turn %1.</source>
        <translation>Pour l’instant, l’arbitre n’a aucun ordre de vous pour le tour %1.</translation>
    </message>
    <message>
        <source>%1 is not reminded, since a mail of theirs waits for you.</source>
        <translation>Pas de rappel pour %1, dont un courriel vous attend.</translation>
    </message>
    <message>
        <source>What the GM has from you has changed since you sent this, and is listed below. Sending again puts this plan back.</source>
        <translation>Ce que l’arbitre a de vous a changé depuis votre envoi, et figure ci-dessous. Un nouvel envoi rétablit ce plan.</translation>
    </message>
    <message>
        <source>Kept until your battle is over.</source>
        <translation>Gardé jusqu’à la fin de votre bataille.</translation>
    </message>
    <message>
        <source>The GM has your orders, and reads them when your battle is over.</source>
        <translation>L’arbitre a vos ordres, et les lira à la fin de votre bataille.</translation>
    </message>
    <message>
        <source>A letter to %1: %2</source>
        <translation>Une lettre à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A letter to the GM: %1</source>
        <translation>Une lettre à l’arbitre&#xa0;: %1</translation>
    </message>
    <message>
        <source>Kept until your battle is over: %1</source>
        <translation>Gardé jusqu’à la fin de votre bataille&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 and %2 are on different sides, but have the same address.</source>
        <translation>%1 et %2 sont de camps différents, mais ont la même adresse.</translation>
    </message>
    <message>
        <source>A mail from %1 waits for you. %2</source>
        <translation>Un courriel de %1 vous attend. %2</translation>
    </message>
    <message>
        <source>kept in the system&apos;s keychain, if it has one</source>
        <translation>gardé dans le trousseau du système, s’il en a un</translation>
    </message>
    <message>
        <source>You have not fetched the replies in the last ten minutes.</source>
        <translation>Vous n’avez pas relevé les réponses depuis dix minutes.</translation>
    </message>
    <message>
        <source>Answers that will not be sent once the turn is resolved: %1.</source>
        <translation>Accusés de réception qui ne seront plus envoyés une fois le tour résolu&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The campaign has changed since these orders were sent. This reads them as if they came now, and tells you of any that is refused.</source>
        <translation>La campagne a changé depuis l’envoi de ces ordres. Ceci les lit comme s’ils arrivaient maintenant, et signale ceux qui sont refusés.</translation>
    </message>
    <message>
        <source>That player has not been sent this turn&apos;s pack as it now is.</source>
        <translation>Ce joueur n’a pas reçu le pli de ce tour dans son état actuel.</translation>
    </message>
    <message>
        <source>A later message has overtaken this mail: %1. Paste any lines of it that should still count, and dismiss it.</source>
        <translation>Un message ultérieur a rendu ce courriel caduc&#xa0;: %1. Collez les lignes qui doivent encore compter, puis classez-le.</translation>
    </message>
    <message>
        <source>%1 is not reminded, and needs this turn&apos;s pack first.</source>
        <translation>Pas de rappel pour %1, qui doit d’abord recevoir le pli de ce tour.</translation>
    </message>
    <message>
        <source>general</source>
        <translation>général</translation>
    </message>
    <message>
        <source>commander of %1</source>
        <translation>commandant de %1</translation>
    </message>
    <message>
        <source>Breaks on losing %1 AP.</source>
        <translation>Rompt après avoir perdu %1 PA.</translation>
    </message>
    <message>
        <source>%1 is overrun</source>
        <translation>%1 est piétiné</translation>
    </message>
    <message>
        <source>%1 shoots at a beast</source>
        <translation>%1 tire sur une bête</translation>
    </message>
    <message>
        <source>Hits: %1. %2 now moves %3.</source>
        <translation>Touches&#xa0;: %1. %2 avance désormais de %3.</translation>
    </message>
    <message>
        <source>%1 lures %2</source>
        <translation>%1 attire %2</translation>
    </message>
    <message>
        <source>%1 joins another half</source>
        <translation>%1 s’unit à une moitié</translation>
    </message>
    <message>
        <source>It leaves the table</source>
        <translation>Elle quitte la table</translation>
    </message>
    <message>
        <source>Overrun</source>
        <translation>Piétiné</translation>
    </message>
    <message>
        <source>In the open</source>
        <translation>À découvert</translation>
    </message>
    <message>
        <source>%1 is among rocks.</source>
        <translation>%1 est dans les rochers.</translation>
    </message>
    <message>
        <source>%1 is in the open.</source>
        <translation>%1 est à découvert.</translation>
    </message>
    <message>
        <source>%1 (a half)</source>
        <translation>%1 (une moitié)</translation>
    </message>
    <message>
        <source>Let wild beasts loose</source>
        <translation>Lâcher des bêtes sauvages</translation>
    </message>
    <message numerus="yes">
        <source>%n beasts will break in, one a turn on each side.</source>
        <translation>
            <numerusform>%n bête va surgir, une par tour de chaque côté.</numerusform>
            <numerusform>%n bêtes vont surgir, une par tour de chaque côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>These run a full move, a whole unit in two halves, one to the right and one to the left or rear: %1.</source>
        <translation>Fuient d’un mouvement complet, une unité entière en deux moitiés, l’une vers la droite et l’autre vers la gauche ou l’arrière&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Roll for the beasts&apos; entry</source>
        <translation>Tirer l’entrée des bêtes</translation>
    </message>
    <message>
        <source>Turn %1: a beast enters on each side.</source>
        <translation>Tour %1&#xa0;: une bête entre de chaque côté.</translation>
    </message>
    <message>
        <source>Turn %1: %2 moves %3.</source>
        <translation>Tour %1&#xa0;: %2 avance de %3.</translation>
    </message>
    <message>
        <source>It goes straight at the nearest unit. Click another, if that is right before it.</source>
        <translation>Elle fonce sur l’unité la plus proche. Cliquez sur une autre si celle-ci est juste devant elle.</translation>
    </message>
    <message>
        <source>Click a unit to shoot at a beast, lure it, or join halves.</source>
        <translation>Cliquez sur une unité pour tirer sur une bête, l’attirer ou unir des moitiés.</translation>
    </message>
    <message>
        <source>a half that has run</source>
        <translation>une moitié qui a fui</translation>
    </message>
    <message>
        <source>Match-ups take from 2 to %1 troop types or armies.</source>
        <translation>Les confrontations demandent de 2 à %1 types de troupes ou armées.</translation>
    </message>
    <message>
        <source>Match-ups take from 1 to %1 AP a side, and from 1 to %2 battles for each pairing.</source>
        <translation>Les confrontations admettent de 1 à %1 PA par camp, et de 1 à %2 batailles par paire.</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mouvement %1</translation>
    </message>
    <message>
        <source>Save %1</source>
        <translation>Sauvegarde %1</translation>
    </message>
    <message>
        <source>Morale %1</source>
        <translation>Moral %1</translation>
    </message>
    <message>
        <source>out of range</source>
        <translation>hors de portée</translation>
    </message>
    <message>
        <source>outside its arc</source>
        <translation>hors de son arc de tir</translation>
    </message>
    <message>
        <source>out of sight</source>
        <translation>hors de vue</translation>
    </message>
    <message>
        <source>in range</source>
        <translation>à portée</translation>
    </message>
    <message>
        <source>near enough to charge</source>
        <translation>assez près pour charger</translation>
    </message>
    <message>
        <source>too far to charge</source>
        <translation>trop loin pour charger</translation>
    </message>
    <message>
        <source>%1 is %2 away in the picture: %3.</source>
        <translation>%1 est à %2 sur l’image&#xa0;: %3.</translation>
    </message>
    <message>
        <source>It is not the turn of %1&apos;s side.</source>
        <translation>Ce n’est pas au camp de %1 de jouer.</translation>
    </message>
    <message>
        <source>%1 has been scattered by a beast, and takes no part.</source>
        <translation>%1 a été dispersé par une bête et ne combat plus.</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>Se dégager</translation>
    </message>
    <message>
        <source>its front</source>
        <translation>son front</translation>
    </message>
    <message>
        <source>its right flank</source>
        <translation>son flanc droit</translation>
    </message>
    <message>
        <source>its rear</source>
        <translation>son arrière</translation>
    </message>
    <message>
        <source>its left flank</source>
        <translation>son flanc gauche</translation>
    </message>
    <message>
        <source>%1 charges %2</source>
        <translation>%1 charge %2</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>The picture has no room for %1 against %2.</source>
        <translation>L’image n’a pas de place pour %1 contre %2.</translation>
    </message>
    <message>
        <source>%1 charges the front of %2.</source>
        <translation>%1 charge %2 de front.</translation>
    </message>
    <message>
        <source>%1 charges the rear of %2.</source>
        <translation>%1 charge %2 à revers.</translation>
    </message>
    <message>
        <source>%1 charges the flank of %2.</source>
        <translation>%1 charge %2 de flanc.</translation>
    </message>
    <message>
        <source>Nimble horse may withdraw from one stand of heavy cavalry or mounted knights, and not before the second round.</source>
        <translation>La cavalerie agile peut se dégager d’un seul socle de cavalerie lourde ou de chevaliers montés, et pas avant le deuxième round.</translation>
    </message>
    <message>
        <source>%1 withdraws %2 from %3.</source>
        <translation>%1 se dégage de %3 sur %2.</translation>
    </message>
    <message>
        <source>The rest advance</source>
        <translation>Les autres avancent</translation>
    </message>
    <message>
        <source>None of them has room to advance. Drag a stand, or let it charge.</source>
        <translation>Aucun n’a la place d’avancer. Faites glisser un socle, ou faites-le charger.</translation>
    </message>
    <message numerus="yes">
        <source>%n stands go straight ahead, without making contact.</source>
        <translation>
            <numerusform>%n socle avance tout droit, sans contact.</numerusform>
            <numerusform>%n socles avancent tout droit, sans contact.</numerusform>
        </translation>
    </message>
    <message>
        <source>through cover</source>
        <translation>à travers le couvert</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>Take all shots (%1)</source>
        <translation>Faire tous les tirs (%1)</translation>
    </message>
    <message>
        <source>Fight all melees (%1)</source>
        <translation>Jouer toutes les mêlées (%1)</translation>
    </message>
    <message>
        <source>The target is in cover</source>
        <translation>La cible est à couvert</translation>
    </message>
    <message>
        <source>It is uphill, or lines a bank</source>
        <translation>En surplomb ou sur la rive</translation>
    </message>
    <message>
        <source>%1 has moved</source>
        <translation>%1 a bougé</translation>
    </message>
    <message>
        <source>%1 shoots at %2</source>
        <translation>%1 tire sur %2</translation>
    </message>
    <message>
        <source>%1 has shot in this turn, or lost its chance to.</source>
        <translation>%1 a déjà tiré à ce tour, ou en a perdu l’occasion.</translation>
    </message>
    <message>
        <source>%1 is in a melee, and nobody shoots into one.</source>
        <translation>%1 est en mêlée, et personne ne tire dans une mêlée.</translation>
    </message>
    <message>
        <source>%1 is on a flank or the rear</source>
        <translation>%1 est de flanc ou à revers</translation>
    </message>
    <message>
        <source>In cover</source>
        <translation>À couvert</translation>
    </message>
    <message>
        <source>%1 fights %2</source>
        <translation>%1 combat %2</translation>
    </message>
    <message>
        <source>That melee has been fought in this turn. End the turn first.</source>
        <translation>Cette mêlée a déjà été jouée à ce tour. Terminez d’abord le tour.</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n casualties, and has %2 of %3.</source>
        <translation>
            <numerusform>%1 subit %n perte, et en a %2 sur %3.</numerusform>
            <numerusform>%1 subit %n pertes, et en a %2 sur %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nobody is hurt.</source>
        <translation>Personne n’est touché.</translation>
    </message>
    <message>
        <source>Horse or rider</source>
        <translation>Cheval ou cavalier</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 perd %2.</translation>
    </message>
    <message>
        <source>%1 loses %2 as captives.</source>
        <translation>%1 perd %2, faits prisonniers.</translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hits on its horses.</source>
        <translation>
            <numerusform>%1 subit %n touche sur ses chevaux.</numerusform>
            <numerusform>%1 subit %n touches sur ses chevaux.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another unit tests</source>
        <translation>Une autre unité teste</translation>
    </message>
    <message>
        <source>Test their morale</source>
        <translation>Tester leur moral</translation>
    </message>
    <message>
        <source>Friends who see it</source>
        <translation>Amis qui le voient</translation>
    </message>
    <message>
        <source>%1 rallies.</source>
        <translation>%1 se rallie.</translation>
    </message>
    <message>
        <source>%1 passes its morale.</source>
        <translation>%1 réussit son test de moral.</translation>
    </message>
    <message>
        <source>%1 fails its morale again, and routs.</source>
        <translation>%1 rate encore son test de moral et part en déroute.</translation>
    </message>
    <message>
        <source>%1 fails its morale: it may shoot but not charge, and routs if it fails the next test.</source>
        <translation>%1 rate son test de moral&#xa0;: l’unité peut tirer mais pas charger, et part en déroute si elle rate le prochain.</translation>
    </message>
    <message>
        <source>%1 is %2 from the far end of the road.</source>
        <translation>%1 est à %2 du bout de la route.</translation>
    </message>
    <message>
        <source>A unit routs, and the friends who see that test at once.</source>
        <translation>Une unité part en déroute, et les amis qui le voient testent aussitôt.</translation>
    </message>
    <message>
        <source>A unit tests morale as soon as an enemy comes within charge range.</source>
        <translation>Une unité teste son moral dès qu’un ennemi arrive à distance de charge.</translation>
    </message>
    <message numerus="yes">
        <source>%n horses wounded</source>
        <translation>
            <numerusform>%n cheval blessé</numerusform>
            <numerusform>%n chevaux blessés</numerusform>
        </translation>
    </message>
    <message>
        <source>The solo opponent plays</source>
        <translation>L’adversaire solo joue</translation>
    </message>
    <message>
        <source>Elite</source>
        <translation>Élite</translation>
    </message>
    <message>
        <source>Regular</source>
        <translation>Régulier</translation>
    </message>
    <message>
        <source>Rallied</source>
        <translation>Rallié</translation>
    </message>
    <message>
        <source>Battered</source>
        <translation>Ébranlé</translation>
    </message>
    <message>
        <source>The opponent&apos;s units act, one by one. Move the figures as the picture shows.</source>
        <translation>Les unités de l’adversaire agissent une à une. Déplacez les figurines comme sur l’image.</translation>
    </message>
    <message>
        <source>Blinds left: %1. Revealed: %2. Away: %3. Gone for good: %4. Destroyed: %5.</source>
        <translation>Leurres&#xa0;: %1. Révélés&#xa0;: %2. Absents&#xa0;: %3. Partis&#xa0;: %4. Détruits&#xa0;: %5.</translation>
    </message>
    <message>
        <source>No enemy is within %1</source>
        <translation>Aucun ennemi à moins de %1</translation>
    </message>
    <message>
        <source>Roll for %1</source>
        <translation>Jet pour %1</translation>
    </message>
    <message>
        <source>No other unit of the opponent acts in this turn.</source>
        <translation>Aucune autre unité de l’adversaire n’agit à ce tour.</translation>
    </message>
    <message>
        <source>%1 moves %2 toward %3, to shoot.</source>
        <translation>%1 avance de %2 vers %3, pour tirer.</translation>
    </message>
    <message>
        <source>%1 moves %2 toward %3.</source>
        <translation>%1 avance de %2 vers %3.</translation>
    </message>
    <message>
        <source>%1 turns toward %2.</source>
        <translation>%1 se tourne vers %2.</translation>
    </message>
    <message>
        <source>%1 stands, and shoots if it has a target.</source>
        <translation>%1 reste sur place, et tire s’il a une cible.</translation>
    </message>
    <message>
        <source>Spot the blinds</source>
        <translation>Repérer les leurres</translation>
    </message>
    <message>
        <source>In sight</source>
        <translation>En vue</translation>
    </message>
    <message>
        <source>Say which blinds are in sight.</source>
        <translation>Indiquez quels leurres sont en vue.</translation>
    </message>
    <message>
        <source>A unit that is battered cannot spot.</source>
        <translation>Une unité ébranlée ne peut pas repérer.</translation>
    </message>
    <message>
        <source>%1 is empty: the whole force has been seen. Take it off.</source>
        <translation>%1 est vide&#xa0;: toute la force a été vue. Retirez-le.</translation>
    </message>
    <message>
        <source>Nothing shows at %1 this turn. The blind stays.</source>
        <translation>Rien ne se montre en %1 à ce tour. Le leurre reste.</translation>
    </message>
    <message>
        <source>%1 is back, in the place of %2.</source>
        <translation>%1 est de retour, à la place de %2.</translation>
    </message>
    <message>
        <source>Put %1 in the place of %2.</source>
        <translation>Posez %1 à la place de %2.</translation>
    </message>
    <message>
        <source>%1 goes %2 toward the nearest enemy.</source>
        <translation>%1 avance de %2 vers l’ennemi le plus proche.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n hits.</source>
        <translation>
            <numerusform>%1 a %n touche.</numerusform>
            <numerusform>%1 a %n touches.</numerusform>
        </translation>
    </message>
    <message>
        <source>The higher D6</source>
        <translation>Le meilleur D6</translation>
    </message>
    <message>
        <source>Begin the battle</source>
        <translation>Commencer la bataille</translation>
    </message>
    <message>
        <source>Who moves first</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>The attacker moves first.</source>
        <translation>L’attaquant commence.</translation>
    </message>
    <message>
        <source>The defender moves first.</source>
        <translation>Le défenseur commence.</translation>
    </message>
    <message>
        <source>End the attacker&apos;s turn</source>
        <translation>Finir le tour de l’attaquant</translation>
    </message>
    <message>
        <source>End the defender&apos;s turn</source>
        <translation>Finir le tour du défenseur</translation>
    </message>
    <message>
        <source>Turn %1 begins.</source>
        <translation>Le tour %1 commence.</translation>
    </message>
    <message>
        <source>%1 turns.</source>
        <translation>%1 pivote.</translation>
    </message>
    <message>
        <source>%1 moves %2.</source>
        <translation>%1 se déplace de %2.</translation>
    </message>
    <message>
        <source>It is no longer in that melee.</source>
        <translation>Il n’est plus dans cette mêlée.</translation>
    </message>
    <message>
        <source>%1 is in the way. Put %2 beside it.</source>
        <translation>%1 est sur le chemin. Posez %2 à côté.</translation>
    </message>
    <message>
        <source>+1 hit</source>
        <translation>+1 touche</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Le remettre</translation>
    </message>
    <message>
        <source>−1 hit</source>
        <translation>−1 touche</translation>
    </message>
    <message>
        <source>Not surrounded</source>
        <translation>Non encerclé</translation>
    </message>
    <message>
        <source>%1 was held in front and rear.</source>
        <translation>%1 était pris de front et à revers.</translation>
    </message>
    <message>
        <source>%1 was not surrounded.</source>
        <translation>%1 n’était pas encerclé.</translation>
    </message>
    <message>
        <source>The people&apos;s side is broken.</source>
        <translation>Le camp des joueurs est rompu.</translation>
    </message>
    <message>
        <source>The opponent is broken.</source>
        <translation>L’adversaire est rompu.</translation>
    </message>
    <message>
        <source>Turn %1: the opponent</source>
        <translation>Tour %1&#xa0;: l’adversaire</translation>
    </message>
    <message>
        <source>Turn %1: the people</source>
        <translation>Tour %1&#xa0;: les joueurs</translation>
    </message>
    <message>
        <source>Turn %1: the units act.</source>
        <translation>Tour %1&#xa0;: les unités agissent.</translation>
    </message>
    <message>
        <source>Turn %1: the attacker</source>
        <translation>Tour %1&#xa0;: l’attaquant</translation>
    </message>
    <message>
        <source>Turn %1: the defender</source>
        <translation>Tour %1&#xa0;: le défenseur</translation>
    </message>
    <message>
        <source>Set out the armies.</source>
        <translation>Déployez les armées.</translation>
    </message>
    <message>
        <source>Drag each stand to where it is on your table. The wheel, or R, turns it.</source>
        <translation>Faites glisser chaque socle là où il est sur votre table. La molette, ou R, le fait pivoter.</translation>
    </message>
    <message>
        <source>Drag a stand to move it, or into an enemy to charge. Click it to choose its target.</source>
        <translation>Faites glisser un socle pour le déplacer, ou contre un ennemi pour charger. Cliquez dessus pour choisir sa cible.</translation>
    </message>
    <message>
        <source>Drag a piece to move it. Click it to mark it destroyed.</source>
        <translation>Faites glisser un pion pour le déplacer. Cliquez dessus pour le marquer détruit.</translation>
    </message>
    <message>
        <source>%1 of %2 hits</source>
        <translation>%1 touches sur %2</translation>
    </message>
    <message>
        <source>surrounded</source>
        <translation>encerclé</translation>
    </message>
    <message>
        <source>in melee with %1</source>
        <translation>en mêlée avec %1</translation>
    </message>
    <message>
        <source>has moved</source>
        <translation>a bougé</translation>
    </message>
    <message>
        <source>has shot</source>
        <translation>a tiré</translation>
    </message>
    <message>
        <source>loses a move in crossing</source>
        <translation>perd un mouvement à traverser</translation>
    </message>
    <message>
        <source>The attacker is marked as the winner, but its losses have broken it. %1 Check who won, and what was lost.</source>
        <translation>L’attaquant est marqué vainqueur, mais ses pertes l’ont rompu. %1 Vérifiez qui a gagné et ce qui a été perdu.</translation>
    </message>
    <message>
        <source>The defender is marked as the winner, but its losses have broken it. %1 Check who won, and what was lost.</source>
        <translation>Le défenseur est marqué vainqueur, mais ses pertes l’ont rompu. %1 Vérifiez qui a gagné et ce qui a été perdu.</translation>
    </message>
    <message>
        <source>%1 carries %2 men, and costs %3.</source>
        <translation>%1 porte %2 hommes et en coûte %3.</translation>
    </message>
    <message>
        <source>Ground counts in melee</source>
        <translation>Le terrain compte en mêlée</translation>
    </message>
    <message>
        <source>Slopes, rivers and bad going give poor footing, and a town gives cover. The bundled rule sets turn it on.</source>
        <translation>Pentes, rivières et terrain difficile rendent le pied mal assuré, et une ville donne un couvert. Les règles fournies l’activent.</translation>
    </message>
    <message numerus="yes">
        <source>%n elements.</source>
        <translation>
            <numerusform>%n élément.</numerusform>
            <numerusform>%n éléments.</numerusform>
        </translation>
    </message>
    <message>
        <source>The target was %1, but single types are never multiplied, and this number keeps the ratio of AP.</source>
        <translation>L’objectif était de %1, mais les types uniques ne sont jamais multipliés, et ce nombre conserve le rapport des PA.</translation>
    </message>
    <message>
        <source>Stronghold</source>
        <translation>Forteresse</translation>
    </message>
    <message>
        <source>for Letter paper, and not A4</source>
        <translation>pour du papier Letter au lieu de A4</translation>
    </message>
    <message>
        <source>also write it as a PDF, with every battle&apos;s sheet</source>
        <translation>l’écrire aussi en PDF, avec la feuille de chaque bataille</translation>
    </message>
    <message>
        <source>change one result of this turn: all of it with --winner, else the parts given; with none, open the battle again</source>
        <translation>modifier un résultat de ce tour&#xa0;: en entier avec --winner, sinon les parties données&#xa0;; sans rien, rouvrir la bataille</translation>
    </message>
    <message>
        <source>the defender has walls</source>
        <translation>le défenseur a des remparts</translation>
    </message>
    <message>
        <source>let every troop type fight every other at equal AP; changes nothing</source>
        <translation>opposer chaque type de troupe à chaque autre à PA égaux&#xa0;; ne change rien</translation>
    </message>
    <message>
        <source>a rule set or a campaign; with --armies, a scenario or a campaign</source>
        <translation>un jeu de règles ou une campagne&#xa0;; avec --armies, un scénario ou une campagne</translation>
    </message>
    <message>
        <source>match the players&apos; armies, and not the troop types</source>
        <translation>opposer les armées des joueurs plutôt que les types de troupes</translation>
    </message>
    <message>
        <source>the size of each force; by default, 24</source>
        <translation>la taille de chaque force&#xa0;; par défaut, 24</translation>
    </message>
    <message>
        <source>how often each pairing is fought; by default, 200</source>
        <translation>combien de fois chaque paire se bat&#xa0;; par défaut, 200</translation>
    </message>
    <message>
        <source>&amp;Match-ups…</source>
        <translation>Con&amp;frontations…</translation>
    </message>
    <message>
        <source>How often each row beats each column, in percent, with %1 AP a side in open country. Each pairing is fought %2 times, half of them attacking.</source>
        <translation>Fréquence à laquelle chaque ligne bat chaque colonne, en pour cent, avec %1 PA par camp en rase campagne. Chaque paire se bat %2 fois, dont la moitié en attaque.</translation>
    </message>
    <message>
        <source>%1: %2 against the field. Prey: %3. Bane: %4.</source>
        <translation>%1&#xa0;: %2 contre tous. Proie&#xa0;: %3. Bête noire&#xa0;: %4.</translation>
    </message>
    <message>
        <source>%1, played by the solo opponent</source>
        <translation>%1, joué par l’adversaire solo</translation>
    </message>
    <message>
        <source>%1, run by %2</source>
        <translation>%1, menés par %2</translation>
    </message>
    <message>
        <source>Stands and scenery to bring</source>
        <translation>Socles et décors à apporter</translation>
    </message>
    <message>
        <source>For the neutrals</source>
        <translation>Pour les neutres</translation>
    </message>
    <message>
        <source>Scenery</source>
        <translation>Décors</translation>
    </message>
    <message>
        <source>Without a battle</source>
        <translation>Sans bataille</translation>
    </message>
    <message>
        <source>%1. The Table menu has games that need none.</source>
        <translation>%1. Le menu Table propose des jeux qui n’en demandent pas.</translation>
    </message>
    <message>
        <source>Turns freely, and shoots all round, even after moving.</source>
        <translation>Pivote librement et tire tout autour, même après avoir bougé.</translation>
    </message>
    <message>
        <source>May withdraw %1 from heavy cavalry or mounted knights, from the second round on.</source>
        <translation>Peut se dégager sur %1 de la cavalerie lourde ou des chevaliers montés, dès le deuxième round.</translation>
    </message>
    <message>
        <source>Turn: a side charges, moves and shoots, and then every melee is fought. A stand has a front of %1. Turning over 30° costs half a move. Stands pass through friends. Measure from edge to edge.</source>
        <translation>Tour&#xa0;: un camp charge, bouge et tire, puis toutes les mêlées sont jouées. Un socle a un front de %1. Pivoter de plus de 30° coûte un demi-mouvement. Les socles traversent les amis. On mesure de bord à bord.</translation>
    </message>
    <message>
        <source>Melee: all strike at once and hit on %1, with one more die on a flank or rear. A stand strikes the enemy in front of it, if there is one. Each hit that is not saved is a casualty. Each casualty in melee forces a morale check, and each failed check is one more casualty.</source>
        <translation>Mêlée&#xa0;: tous frappent en même temps et touchent sur %1, avec un dé de plus de flanc ou à revers. Un socle frappe l’ennemi qui lui fait face, s’il y en a un. Chaque touche non sauvegardée est une perte. Chaque perte en mêlée impose un test de moral, et chaque échec est une perte de plus.</translation>
    </message>
    <message>
        <source>Withdrawal: only a type whose rules say so leaves a melee. It goes a full move straight back, in its own turn, and only from a single enemy.</source>
        <translation>Dégagement&#xa0;: seul un type dont les règles le disent quitte une mêlée. Il recule tout droit d’un mouvement complet, à son propre tour, et seulement face à un seul ennemi.</translation>
    </message>
    <message>
        <source>Walls: a stand behind them is uphill, and has cover against shots and blows from outside, which are struck on poor footing. Climbing in costs a move.</source>
        <translation>Remparts&#xa0;: un socle derrière eux est en surplomb, et à couvert des tirs et des coups du dehors, portés d’un pied mal assuré. Les escalader coûte un mouvement.</translation>
    </message>
    <message>
        <source>%1: it also gives cover against blows from outside.</source>
        <translation>%1&#xa0;: donne aussi un couvert contre les coups du dehors.</translation>
    </message>
    <message>
        <source>Horse that fight in or into bad going have poor footing.</source>
        <translation>La cavalerie qui combat dans ou vers un terrain difficile a le pied mal assuré.</translation>
    </message>
    <message>
        <source>A stand that fights up a hill has poor footing, and shoots up it at −1.</source>
        <translation>Un socle qui combat en montée a le pied mal assuré, et tire vers le haut à −1.</translation>
    </message>
    <message>
        <source>A stand in it has poor footing, and its enemy on the bank is uphill. Shots from further off at a stand within %1 of it are at −1.</source>
        <translation>Un socle dans l’eau a le pied mal assuré, et son ennemi sur la rive est en surplomb. Les tirs de plus loin sur un socle à moins de %1 de la rivière sont à −1.</translation>
    </message>
    <message>
        <source>Cover: each hit stands only on a further 4+.</source>
        <translation>Couvert&#xa0;: chaque touche ne compte que sur un nouveau 4+.</translation>
    </message>
    <message>
        <source>Poor footing: −1 to hit, and no die for charging.</source>
        <translation>Pied mal assuré&#xa0;: −1 pour toucher, et pas de dé de charge.</translation>
    </message>
    <message>
        <source>A stand is where its middle is.</source>
        <translation>Un socle est là où est son centre.</translation>
    </message>
    <message>
        <source>The defender deploys first, with the stronghold %1 from the west and %2 from the north. Play by your own rulebook.</source>
        <translation>Le défenseur se déploie d’abord, avec la forteresse à %1 de l’ouest et %2 du nord. Jouez avec votre propre livre de règles.</translation>
    </message>
    <message>
        <source>Ground: %1</source>
        <translation>Terrain&#xa0;: %1</translation>
    </message>
    <message>
        <source>Elements destroyed:</source>
        <translation>Éléments détruits&#xa0;:</translation>
    </message>
    <message>
        <source>Loser&apos;s elements destroyed from front and rear at once, killed:</source>
        <translation>Éléments du vaincu détruits de front et à revers à la fois, tués&#xa0;:</translation>
    </message>
    <message>
        <source>Test at once in charge range of an enemy, to charge, on seeing friends rout, when hit by shooting, and when its leader is slain. One failure: no charge. Two running: rout. A column unit charges only with its leader figure.</source>
        <translation>Testez aussitôt à distance de charge d’un ennemi, pour charger, à la vue d’amis en déroute, après une touche au tir, et quand le chef de l’unité est tué. Un échec&#xa0;: pas de charge. Deux de suite&#xa0;: déroute. Une unité de la colonne ne charge qu’avec sa figurine de chef.</translation>
    </message>
    <message>
        <source>Melee is figure against figure: the higher total wins, and ties are rolled again. Shooting names its targets first; a 1 always hits. For a hit on a mounted figure roll again: odd hits the horse, which dies of %1 hits, or %2 if armoured.</source>
        <translation>La mêlée se joue figurine contre figurine&#xa0;: le meilleur total l’emporte, et les égalités se relancent. Au tir, on désigne d’abord les cibles&#xa0;; un 1 touche toujours. Pour une touche sur une figurine montée, relancez&#xa0;: un impair touche le cheval, qui meurt à %1 touches, ou à %2 s’il est caparaçonné.</translation>
    </message>
    <message>
        <source>A unit in clear sight within %1 runs a full move at once in two halves, one to the right and one to the left or rear. The one attacked may roll to shoot first. A unit overrun routs off the table. A half may join a half of another unit, friend or foe, and act as a whole unit: it shoots freely unless attacked, and then must roll.</source>
        <translation>Une unité bien en vue à %1 ou moins fuit aussitôt d’un mouvement complet, en deux moitiés, l’une vers la droite et l’autre vers la gauche ou l’arrière. Celle qui est attaquée peut faire un jet pour tirer d’abord. Une unité piétinée quitte la table en déroute. Une moitié peut s’unir à la moitié d’une autre unité, amie ou ennemie, et agir comme une unité entière&#xa0;: elle tire librement, sauf si elle est attaquée, auquel cas elle doit faire un jet.</translation>
    </message>
    <message>
        <source>Is this right?</source>
        <translation>Est-ce exact&#xa0;?</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>It is right</source>
        <translation>C’est exact</translation>
    </message>
    <message>
        <source>%1 on a board of %2</source>
        <translation>%1 sur un plateau de %2</translation>
    </message>
    <message>
        <source>Fights as</source>
        <translation>Combat comme</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>lui-même</translation>
    </message>
    <message>
        <source>What does “%1” fight as on the table? Choose a type in its column “Fights as”.</source>
        <translation>Comme quoi «&#xa0;%1&#xa0;» combat-il sur la table&#xa0;? Choisissez un type dans sa colonne «&#xa0;Combat comme&#xa0;».</translation>
    </message>
    <message>
        <source>&amp;Game on the table:</source>
        <translation>&amp;Jeu sur la table&#xa0;:</translation>
    </message>
    <message>
        <source>Match-ups</source>
        <translation>Confrontations</translation>
    </message>
    <message>
        <source>This campaign&apos;s troop types</source>
        <translation>Types de troupes de cette campagne</translation>
    </message>
    <message>
        <source>The players&apos; armies</source>
        <translation>Armées des joueurs</translation>
    </message>
    <message>
        <source>&amp;Forces:</source>
        <translation>&amp;Forces&#xa0;:</translation>
    </message>
    <message>
        <source>Against all</source>
        <translation>Contre tous</translation>
    </message>
    <message>
        <source>&amp;Print it, with the sheets…</source>
        <translation>&amp;Imprimer, avec les feuilles…</translation>
    </message>
    <message>
        <source>A fortifi&amp;cation</source>
        <translation>Une fortifi&amp;cation</translation>
    </message>
    <message>
        <source>Pap&amp;er:</source>
        <translation>Papie&amp;r&#xa0;:</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifier</translation>
    </message>
    <message>
        <source>Throw %1 D%2. %3</source>
        <translation>Lancez %1 D%2. %3</translation>
    </message>
    <message>
        <source>The rules…</source>
        <translation>Les règles…</translation>
    </message>
    <message>
        <source>The road</source>
        <translation>La route</translation>
    </message>
    <message>
        <source>Each counter shows a unit&apos;s card and its figures. Drag it to where the unit is on your table.</source>
        <translation>Chaque pion montre la carte d’une unité et ses figurines. Faites-le glisser là où l’unité est sur votre table.</translation>
    </message>
    <message>
        <source>Safety →</source>
        <translation>Le salut →</translation>
    </message>
    <message>
        <source>Space picks the next piece, the arrows move it, and R turns it.</source>
        <translation>Espace choisit le pion suivant, les flèches le déplacent et R le fait pivoter.</translation>
    </message>
    <message>
        <source>The defender&apos;s edge</source>
        <translation>Bord du défenseur</translation>
    </message>
    <message>
        <source>The attacker&apos;s edge. Squares are one foot.</source>
        <translation>Bord de l’attaquant. Une case fait un pied.</translation>
    </message>
    <message>
        <source>Solo rules…</source>
        <translation>Règles solo…</translation>
    </message>
    <message>
        <source>Beasts&apos; rules…</source>
        <translation>Règles des bêtes…</translation>
    </message>
    <message>
        <source>This battle has begun without the solo opponent. To let it play, start again.</source>
        <translation>Cette bataille a commencé sans l’adversaire solo. Pour le faire jouer, recommencez.</translation>
    </message>
    <message>
        <source>cm ⇄ in</source>
        <translation>cm ⇄ po</translation>
    </message>
    <message>
        <source>The whole field is heavy: off the road, horse have poor footing in the first round of every melee.</source>
        <translation>Tout le champ est lourd&#xa0;: hors de la route, la cavalerie a le pied mal assuré au premier round de chaque mêlée.</translation>
    </message>
    <message>
        <source>Its other half is called %1 from now on.</source>
        <translation>Son autre moitié s’appelle désormais %1.</translation>
    </message>
    <message>
        <source>%1 goes up to %2, straight at %3.</source>
        <translation>%1 avance de %2 au plus, droit sur %3.</translation>
    </message>
    <message>
        <source>That face of %2 is taken. Drop %1 against a free one.</source>
        <translation>Cette face de %2 est prise. Déposez %1 contre une face libre.</translation>
    </message>
    <message>
        <source>%1 is in melee with %2. That is no charge, since it is not its side&apos;s turn.</source>
        <translation>%1 est en mêlée avec %2. Ce n’est pas une charge, car ce n’est pas le tour de son camp.</translation>
    </message>
    <message>
        <source>%1 has had its turn. Charges come before shooting and melee.</source>
        <translation>%1 a déjà joué. Les charges précèdent le tir et la mêlée.</translation>
    </message>
    <message>
        <source>on a flank or the rear</source>
        <translation>sur un flanc ou l’arrière</translation>
    </message>
    <message>
        <source>uphill</source>
        <translation>en surplomb</translation>
    </message>
    <message>
        <source>poor footing</source>
        <translation>mal assuré</translation>
    </message>
    <message>
        <source>against cover</source>
        <translation>contre un couvert</translation>
    </message>
    <message>
        <source>Shots not yet taken: %1. Melees not yet fought: %2.</source>
        <translation>Tirs restants&#xa0;: %1. Mêlées restantes&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 has had its turn. Shooting comes before melee.</source>
        <translation>%1 a déjà joué. Le tir précède la mêlée.</translation>
    </message>
    <message>
        <source>Poor footing (−1 to hit)</source>
        <translation>Mal assuré (−1 pour toucher)</translation>
    </message>
    <message>
        <source>Uphill (one more die)</source>
        <translation>En surplomb (un dé de plus)</translation>
    </message>
    <message>
        <source>%1, hit by %2</source>
        <translation>%1, touché par %2</translation>
    </message>
    <message>
        <source>Morale of %1, needing %2</source>
        <translation>Moral de %1, il faut %2</translation>
    </message>
    <message>
        <source>Morale of %1</source>
        <translation>Moral de %1</translation>
    </message>
    <message>
        <source>In the picture they are %1 apart, which is too far. Undo it, if your table agrees.</source>
        <translation>Sur l’image, ils sont à %1 l’un de l’autre, ce qui est trop loin. Annulez, si votre table le confirme.</translation>
    </message>
    <message>
        <source>The whole column marches</source>
        <translation>Toute la colonne avance</translation>
    </message>
    <message>
        <source>%1 spends its move on crossing.</source>
        <translation>%1 passe son mouvement à franchir l’obstacle.</translation>
    </message>
    <message>
        <source>%1 makes for %2, but the picture shows no way. Move it as your table allows.</source>
        <translation>%1 se dirige vers %2, mais l’image ne montre aucun passage. Déplacez-le comme votre table le permet.</translation>
    </message>
    <message>
        <source>The %1 was with %2. Settle now whether he fell.</source>
        <translation>Le %1 était avec %2. Réglez maintenant s’il est tombé.</translation>
    </message>
    <message>
        <source>Scattered by beasts: %1.</source>
        <translation>Dispersés par les bêtes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 AP lost.</source>
        <translation>%1 PA perdus.</translation>
    </message>
    <message>
        <source>Counts as horse, and as heavy cavalry.</source>
        <translation>Compte comme cavalerie, et comme cavalerie lourde.</translation>
    </message>
    <message>
        <source>Charge: one ordinary move in a straight line, into the nearest free face of an enemy. Each face takes one stand, so from in front a flank can be charged only once the front is taken. Flank: a stand whose front touches an enemy&apos;s side or rear edge is on its flank, and the enemy does not turn.</source>
        <translation>Charge&#xa0;: un mouvement normal en ligne droite, contre la face libre la plus proche d’un ennemi. Chaque face reçoit un socle&#xa0;: de devant, on ne charge un flanc que si le front est pris. Flanc&#xa0;: un socle dont le front touche le côté ou l’arrière d’un ennemi est sur son flanc, et l’ennemi ne pivote pas.</translation>
    </message>
    <message>
        <source>Shooting: one die, unless the stand has moved. Arc: 45° to each side of straight ahead, from the middle of the stand to the middle of its target. Friends do not block a shot. Nobody shoots into or out of a melee.</source>
        <translation>Tir&#xa0;: un dé, sauf si le socle a bougé. Arc&#xa0;: 45° de chaque côté du droit devant, du milieu du socle au milieu de sa cible. Les amis ne bloquent pas le tir. Personne ne tire dans une mêlée ni depuis une mêlée.</translation>
    </message>
    <message>
        <source>Commander: he stays with his stand, and adds no dice. If it is destroyed, he falls on a D6 of 1 or 2, and always if it was surrounded.</source>
        <translation>Commandant&#xa0;: il reste avec son socle et n’ajoute aucun dé. Si celui-ci est détruit, il tombe sur 1 ou 2 au D6, et toujours si le socle était encerclé.</translation>
    </message>
    <message>
        <source>%1: types that count as horse may not enter, it blocks shots across it, and it gives cover against shots.</source>
        <translation>%1&#xa0;: interdit à ce qui compte comme cavalerie, bloque les tirs qui le traversent et donne un couvert contre les tirs.</translation>
    </message>
    <message>
        <source>Entered so far: %1</source>
        <translation>Déjà saisis&#xa0;: %1</translation>
    </message>
    <message>
        <source>These dice are not saved yet. Finish the throw, or press Back to drop them.</source>
        <translation>Ces dés ne sont pas encore enregistrés. Terminez le jet, ou appuyez sur Retour pour les abandonner.</translation>
    </message>
    <message>
        <source>The hexes keep the file&apos;s numbers, from %1.</source>
        <translation>Les hexagones gardent les numéros du fichier, à partir de %1.</translation>
    </message>
    <message>
        <source>%1 (×%2) is taken as a road.</source>
        <translation>%1 (×%2) est pris pour une route.</translation>
    </message>
    <message>
        <source>%1 (×%2) is taken as a river.</source>
        <translation>%1 (×%2) est pris pour une rivière.</translation>
    </message>
    <message>
        <source>icons without a name</source>
        <translation>des icônes sans nom</translation>
    </message>
    <message>
        <source>It is a Hex Kit map, which cannot be imported. Export it from Hex Kit as a picture, and choose that under File › New campaign.</source>
        <translation>C’est une carte de Hex Kit, qui ne peut pas être importée. Exportez-la en image depuis Hex Kit, et choisissez celle-ci sous Fichier › Nouvelle campagne.</translation>
    </message>
    <message>
        <source>the option “%1”</source>
        <translation>l’option «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>A map may have at most %1 templates.</source>
        <translation>Une carte peut avoir au plus %1 modèles.</translation>
    </message>
    <message>
        <source>the template “%1”, which cannot be read</source>
        <translation>le modèle «&#xa0;%1&#xa0;», qui ne peut pas être lu</translation>
    </message>
    <message>
        <source>the view level “%1”</source>
        <translation>le niveau de vue «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>shapes of another view level</source>
        <translation>des formes d’un autre niveau de vue</translation>
    </message>
    <message>
        <source>&amp;Terrain over the picture</source>
        <translation>&amp;Terrain par-dessus l’image</translation>
    </message>
    <message>
        <source>Only the picture&apos;s &amp;names</source>
        <translation>Seulement les &amp;noms de l’image</translation>
    </message>
    <message>
        <source>Line %1 has %2 at %3 AP. They cost %4 here.</source>
        <translation>La ligne %1 compte %2 à %3 PA. Ici, le coût est de %4.</translation>
    </message>
    <message>
        <source>A typed army list may have at most %1 characters.</source>
        <translation>Une liste d’armée saisie peut avoir au plus %1 caractères.</translation>
    </message>
    <message>
        <source>Write how many stands and their type, as in “4 x Blades (Guards)”.</source>
        <translation>Écrivez le nombre de socles et leur type, comme dans «&#xa0;4 x Blades (Garde)&#xa0;».</translation>
    </message>
    <message>
        <source>Does “%1” count stands, or men? Head that column “stands” or “men”. Nothing was added.</source>
        <translation>«&#xa0;%1&#xa0;» compte-t-il des socles ou des hommes&#xa0;? Intitulez cette colonne «&#xa0;stands&#xa0;» ou «&#xa0;men&#xa0;». Rien n’a été ajouté.</translation>
    </message>
    <message>
        <source>%1 has only %2 men. If stands were meant, undo this, and head the column “stands”.</source>
        <translation>%1 n’a que %2 hommes. S’il s’agissait de socles, annulez, et intitulez la colonne «&#xa0;stands&#xa0;».</translation>
    </message>
    <message>
        <source>updated from a table</source>
        <translation>mis à jour depuis un tableau</translation>
    </message>
    <message>
        <source>That is the list of one army. Say whose it is, what it is called, and in which hex it stands (--player, --army and --hex).</source>
        <translation>C’est la liste d’une armée. Indiquez à qui elle est, son nom et son hex (--player, --army et --hex).</translation>
    </message>
    <message>
        <source>%1 is a BattleScribe roster, which cannot be imported. Type its units as a list, such as “4 x Blades (Guards)”.</source>
        <translation>%1 est une liste de BattleScribe, qui ne peut pas être importée. Saisissez ses unités en liste, comme «&#xa0;4 x Blades (Garde)&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is an older kind of workbook, or has a password. Save it as XLSX, ODS or CSV.</source>
        <translation>%1 est un classeur d’un ancien type, ou a un mot de passe. Enregistrez-le en XLSX, ODS ou CSV.</translation>
    </message>
    <message>
        <source>It is not an XLSX or ODS workbook, or it is damaged or has a password. Save the sheet as CSV.</source>
        <translation>Ce n’est pas un classeur XLSX ou ODS, ou il est endommagé ou a un mot de passe. Enregistrez la feuille en CSV.</translation>
    </message>
    <message>
        <source>The workbook is too large. Save just the sheet that you need as CSV.</source>
        <translation>Le classeur est trop grand. Enregistrez seulement la feuille voulue en CSV.</translation>
    </message>
    <message>
        <source>change those that exist already, and move nothing</source>
        <translation>modifier ceux qui existent déjà, sans rien déplacer</translation>
    </message>
    <message>
        <source>whose army a typed list is, or neutral</source>
        <translation>à qui est l’armée d’une liste saisie, ou neutral</translation>
    </message>
    <message>
        <source>its name; by default, the list&apos;s title</source>
        <translation>son nom&#xa0;; par défaut, le titre de la liste</translation>
    </message>
    <message>
        <source>where it stands</source>
        <translation>où elle se trouve</translation>
    </message>
    <message>
        <source>Paste cells from a spreadsheet here, with their header row, or open a file. An army may be typed too: 4 x Blades (Guards)</source>
        <translation>Collez ici des cellules d’un tableur, avec leur ligne d’en-tête, ou ouvrez un fichier. Une armée peut aussi être saisie&#xa0;: 4 x Blades (Garde)</translation>
    </message>
    <message>
        <source>Change those that &amp;exist already</source>
        <translation>Modifier ceux qui &amp;existent déjà</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.ods);;All files (*)</source>
        <translation>Tableaux (*.csv *.tsv *.txt *.xlsx *.ods);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Take the rows</source>
        <translation>Prendre les lignes</translation>
    </message>
    <message>
        <source>A map&apos;s shapes may have at most %1 points in all.</source>
        <translation>Les formes d’une carte peuvent avoir au plus %1 points en tout.</translation>
    </message>
    <message>
        <source>%1 has a unit of %2 stands. If men were meant, undo this, and use a table with a column “men”.</source>
        <translation>%1 a une unité de %2 socles. S’il s’agissait d’hommes, annulez, et prenez un tableau avec une colonne «&#xa0;men&#xa0;».</translation>
    </message>
    <message>
        <source>a settlement on impassable ground or in another&apos;s hex, which is now a label</source>
        <translation>une localité en terrain infranchissable ou dans l’hex d’une autre, devenue une étiquette</translation>
    </message>
    <message>
        <source>%1 is a new army. If one that exists was meant, undo this, and check its name and player.</source>
        <translation>%1 est une nouvelle armée. S’il s’agissait d’une armée existante, annulez, et vérifiez son nom et son joueur.</translation>
    </message>
    <message>
        <source>To change those that exist already, tick that box, or add --update.</source>
        <translation>Pour modifier ceux qui existent déjà, cochez cette case, ou ajoutez --update.</translation>
    </message>
    <message>
        <source>Several sheets hold such a table, and only the first is read. Copy the cells of the others, and paste them into the window.</source>
        <translation>Plusieurs feuilles contiennent un tel tableau, et seule la première est lue. Copiez les cellules des autres, et collez-les dans la fenêtre.</translation>
    </message>
    <message>
        <source>Write a word of up to %1 letters, such as “brigades”, or one and many, as in “company/companies”.</source>
        <translation>Écrivez un mot de %1 lettres au plus, comme «&#xa0;brigades&#xa0;», ou singulier et pluriel, comme «&#xa0;maréchal/maréchaux&#xa0;».</translation>
    </message>
    <message>
        <source>Write a date as year-month-day, as in 1813-08-17.</source>
        <translation>Écrivez une date sous la forme année-mois-jour, comme 1813-08-17.</translation>
    </message>
    <message>
        <source>The men to a stand cannot change while a battle is open, or an order to split, give or recruit is waiting. Change it at the start of a turn, once the results are in.</source>
        <translation>Le nombre d’hommes par socle ne peut pas changer tant qu’une bataille est ouverte, ou qu’un ordre de détacher, donner ou recruter attend. Changez-le au début d’un tour, une fois les résultats saisis.</translation>
    </message>
    <message>
        <source>Give a unit only one of “men”, “stands” and “points”.</source>
        <translation>Ne donnez à une unité qu’une seule des clés «&#xa0;men&#xa0;», «&#xa0;stands&#xa0;» et «&#xa0;points&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has %2, worth %3 AP.</source>
        <translation>%1 a %2, soit %3 PA.</translation>
    </message>
    <message numerus="yes">
        <source>%n stands</source>
        <translation>
            <numerusform>%n socle</numerusform>
            <numerusform>%n socles</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 stands</source>
        <translation>%1 socles</translation>
    </message>
    <message>
        <source>“%1” is no amount. Write it as “400 men”, “2.5 stands” or “300 points”.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une quantité. Écrivez «&#xa0;400 hommes&#xa0;», «&#xa0;2,5 socles&#xa0;» ou «&#xa0;300 points&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is of the single type %2, which comes in whole stands: %3 men for each.</source>
        <translation>%1 est du type individuel %2, qui ne se divise pas&#xa0;: comptez %3 hommes par socle.</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <comment>day, month, year</comment>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>%1 of year %2</source>
        <translation>%1 de l’an %2</translation>
    </message>
    <message>
        <source>turn %1 (%2)</source>
        <translation>tour %1 (%2)</translation>
    </message>
    <message>
        <source>waits in quarters, and sets out in %1</source>
        <translation>attend dans ses quartiers, et part au %1</translation>
    </message>
    <message>
        <source>{army} splits off {n:amount} as {other}.</source>
        <translation>{army} détache {n:amount} sous le nom «&#xa0;{other}&#xa0;».</translation>
    </message>
    <message>
        <source>{army} hands {n:amount} to {other}.</source>
        <translation>{army} cède {n:amount} à l’armée {other}.</translation>
    </message>
    <message>
        <source>{army} joins {other} with {n:amount}.</source>
        <translation>{army} rejoint {other} avec {n:amount}.</translation>
    </message>
    <message>
        <source>%1 has only %2.</source>
        <translation>L’unité %1 n’a que %2.</translation>
    </message>
    <message>
        <source>Take all of %1, or whole stands of %2 each.</source>
        <translation>Prenez toute l’unité %1, ou des socles de %2.</translation>
    </message>
    <message>
        <source>AP for %1</source>
        <translation>PA pour %1</translation>
    </message>
    <message>
        <source>form a new army of whole units or whole stands; it may march at once</source>
        <translation>former une nouvelle armée, par unités entières ou par socles&#xa0;; elle peut marcher aussitôt</translation>
    </message>
    <message>
        <source>Two turns are called “%1”. Give each a name of its own.</source>
        <translation>Deux tours s’appellent «&#xa0;%1&#xa0;». Donnez à chacun son propre nom.</translation>
    </message>
    <message>
        <source>A year may have at most %1 named turns.</source>
        <translation>Une année peut compter au plus %1 tours nommés.</translation>
    </message>
    <message>
        <source>“%1” picks from the named turns of a year. List those too, as in turns = [&quot;Spring&quot;, &quot;Summer&quot;, &quot;Autumn&quot;, &quot;Winter&quot;].</source>
        <translation>«&#xa0;%1&#xa0;» choisit parmi les tours nommés d’une année. Listez-les aussi, comme turns = [&quot;Printemps&quot;, &quot;Été&quot;, &quot;Automne&quot;, &quot;Hiver&quot;].</translation>
    </message>
    <message>
        <source>Days in a turn</source>
        <translation>Jours par tour</translation>
    </message>
    <message>
        <source>For a calendar that starts on a date; else 0.</source>
        <translation>Pour un calendrier qui commence à une date&#xa0;; sinon 0.</translation>
    </message>
    <message>
        <source>Turns from one levy to the next</source>
        <translation>Tours d’une levée à la suivante</translation>
    </message>
    <message>
        <source>For a calendar that starts on a date.</source>
        <translation>Pour un calendrier qui commence à une date.</translation>
    </message>
    <message>
        <source>“start” must be a year, as in 1066, or a date, as in 1813-08-17.</source>
        <translation>«&#xa0;start&#xa0;» doit être une année, comme 1066, ou une date, comme 1813-08-17.</translation>
    </message>
    <message>
        <source>A calendar has named turns or dates, not both. Take out “turns”, or start with a year alone.</source>
        <translation>Un calendrier a des tours nommés ou des dates, pas les deux. Retirez «&#xa0;turns&#xa0;», ou commencez par une simple année.</translation>
    </message>
    <message>
        <source>A calendar of dates needs the length of a turn. Add days_per_turn = 1, or more.</source>
        <translation>Un calendrier de dates demande la durée d’un tour. Ajoutez days_per_turn = 1, ou plus.</translation>
    </message>
    <message>
        <source>Days need a first date. Add one, as in start = 1813-08-17, or write days_per_turn = 0.</source>
        <translation>Des jours demandent une première date. Ajoutez-en une, comme start = 1813-08-17, ou écrivez days_per_turn = 0.</translation>
    </message>
    <message numerus="yes">
        <source>A season has %n turns.</source>
        <translation>
            <numerusform>Une saison compte %n tour.</numerusform>
            <numerusform>Une saison compte %n tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn lasts %n days.</source>
        <translation>
            <numerusform>Un tour dure %n jour.</numerusform>
            <numerusform>Un tour dure %n jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>The turns of a year are: %1.</source>
        <translation>Les tours d’une année sont&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Troops are raised in turns %1, %2, %3 and so on.</source>
        <translation>Les troupes sont levées aux tours %1, %2, %3 et ainsi de suite.</translation>
    </message>
    <message>
        <source>Troops are raised in: %1.</source>
        <translation>Les troupes sont levées en&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Armies are in quarters in: %1. No army marches then, though its march is kept for later, and every siege ends. (X3)</source>
        <translation>Les armées prennent leurs quartiers en&#xa0;: %1. Aucune armée ne marche alors, mais sa marche est gardée pour plus tard, et tout siège prend fin. (X3)</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>Men to a stand</source>
        <translation>Hommes par socle</translation>
    </message>
    <message>
        <source>A troop type&apos;s cost is that of one stand. With 1, only whole stands are lost.</source>
        <translation>Le coût d’un type de troupe s’entend par socle. Avec 1, les pertes se comptent en socles, sans fraction.</translation>
    </message>
    <message>
        <source>Count in</source>
        <translation>Compter en</translation>
    </message>
    <message>
        <source>What a number means in reports, orders and rosters.</source>
        <translation>Ce que signifie un nombre dans les rapports, les ordres et les listes.</translation>
    </message>
    <message>
        <source>Your own words</source>
        <translation>Vos propres mots</translation>
    </message>
    <message>
        <source>For “men”</source>
        <translation>Pour «&#xa0;hommes&#xa0;»</translation>
    </message>
    <message>
        <source>Such as “warriors”. Empty for the usual word.</source>
        <translation>Comme «&#xa0;guerriers&#xa0;». Vide pour le mot habituel.</translation>
    </message>
    <message>
        <source>For “stands”</source>
        <translation>Pour «&#xa0;socles&#xa0;»</translation>
    </message>
    <message>
        <source>Such as “brigades”, or one and many: “company/companies”.</source>
        <translation>Comme «&#xa0;bataillons&#xa0;», ou singulier et pluriel&#xa0;: «&#xa0;corps/corps&#xa0;».</translation>
    </message>
    <message>
        <source>For “AP”</source>
        <translation>Pour «&#xa0;PA&#xa0;»</translation>
    </message>
    <message>
        <source>What troops are worth, such as “pts”.</source>
        <translation>Ce que valent les troupes, comme «&#xa0;pts&#xa0;».</translation>
    </message>
    <message>
        <source>For “RV”</source>
        <translation>Pour «&#xa0;VR&#xa0;»</translation>
    </message>
    <message>
        <source>What a settlement yields, such as “income”.</source>
        <translation>Ce que rapporte une localité, comme «&#xa0;rente&#xa0;».</translation>
    </message>
    <message>
        <source>For “diplomat”</source>
        <translation>Pour «&#xa0;diplomate&#xa0;»</translation>
    </message>
    <message>
        <source>Such as “herald”.</source>
        <translation>Comme «&#xa0;héraut&#xa0;».</translation>
    </message>
    <message>
        <source>For “commander”</source>
        <translation>Pour «&#xa0;commandant&#xa0;»</translation>
    </message>
    <message>
        <source>Such as “marshal”.</source>
        <translation>Comme «&#xa0;maréchal/maréchaux&#xa0;».</translation>
    </message>
    <message>
        <source>Every unit keeps its men. A stand had {before} and now has {after}, so the armies&apos; stands and AP change.</source>
        <translation>Chaque unité garde ses hommes. On en comptait {before} par socle, et désormais {after}&#xa0;: les socles et les PA des armées changent donc.</translation>
    </message>
    <message>
        <source>{settlement} raises {n:amount} ({type:type}) for {army}.</source>
        <translation>{settlement} lève {n:amount} ({type:type}) pour {army}.</translation>
    </message>
    <message>
        <source>{settlement} repeats its last levy: {n:amount} ({type:type}) for {army}.</source>
        <translation>{settlement} répète sa dernière levée&#xa0;: {n:amount} ({type:type}) pour {army}.</translation>
    </message>
    <message>
        <source>{settlement} has no levy to raise this time.</source>
        <translation>{settlement} n’a pas de levée à faire cette fois.</translation>
    </message>
    <message>
        <source>The next levy is in %1.</source>
        <translation>La prochaine levée a lieu au %1.</translation>
    </message>
    <message>
        <source>This calendar has no turn for levies.</source>
        <translation>Ce calendrier n’a pas de tour de levée.</translation>
    </message>
    <message>
        <source>raise so many stands; “into” is optional</source>
        <translation>lever autant de socles&#xa0;; «&#xa0;dans&#xa0;» est facultatif</translation>
    </message>
    <message>
        <source>{army} is not faster than the enemy, and loses {n:amount} in getting away.</source>
        <translation>{army} n’est pas plus rapide que l’ennemi, et perd {n:amount} en décrochant.</translation>
    </message>
    <message>
        <source>{army} breaks off its attack, and loses {n:amount} in getting away.</source>
        <translation>{army} interrompt son attaque, et perd {n:amount} en décrochant.</translation>
    </message>
    <message>
        <source>{army} has nowhere to go, and surrenders with {n:amount}.</source>
        <translation>{army} n’a nulle part où aller, et se rend avec {n:amount}.</translation>
    </message>
    <message>
        <source>{unit} of {army}: {killed:figure} killed, {captured:figure} captured, {left:figure} left.</source>
        <translation>{unit} ({army}) – tués&#xa0;: {killed:figure}, capturés&#xa0;: {captured:figure}, restants&#xa0;: {left:figure}.</translation>
    </message>
    <message>
        <source>Set free: {n:amount} of {unit}, now with {army} at {here}.</source>
        <translation>Libération&#xa0;: {n:amount} de l’unité {unit}, désormais avec {army} en {here}.</translation>
    </message>
    <message>
        <source>Set free: {n:amount} of {unit}, who have nowhere to go and disperse.</source>
        <translation>Libération&#xa0;: {n:amount} de l’unité {unit}. Sans nulle part où aller, tous se dispersent.</translation>
    </message>
    <message>
        <source>{army} is in quarters. It holds, and keeps its march.</source>
        <translation>{army} est dans ses quartiers&#xa0;: l’armée reste sur place, et garde sa marche.</translation>
    </message>
    <message>
        <source>There is no way to %1 for these troops: %2. Choose another hex, or leave them behind.</source>
        <translation>Aucun chemin ne mène en %1 pour ces troupes&#xa0;: %2. Choisissez un autre hex, ou laissez-les en arrière.</translation>
    </message>
    <message>
        <source>Some troops have costs of their own, as noted below. An army pays the highest cost among its troops, and a road takes it through anything. (X6)</source>
        <translation>Certaines troupes ont leurs propres coûts, notés ci-dessous. Une armée paie le coût le plus élevé de ses troupes, et une route lui fait tout traverser. (X6)</translation>
    </message>
    <message>
        <source>Unless its hex is scouted again. With dates, it is so many times the turns between levies.</source>
        <translation>Sauf si son hex est de nouveau reconnu. Avec des dates, c’est autant de fois les tours entre deux levées.</translation>
    </message>
    <message>
        <source>The siege of {settlement} ends as the armies go into quarters.</source>
        <translation>Le siège de {settlement} prend fin, car les armées prennent leurs quartiers.</translation>
    </message>
    <message>
        <source>In each levy a settlement raises up to its RV in AP, unless an enemy is in it or enemies of %1 × its RV are next to it. (R1, R3)</source>
        <translation>À chaque levée, une localité recrute jusqu’à sa VR en PA, sauf si un ennemi s’y trouve ou si des ennemis valant %1 × sa VR sont à côté. (R1, R3)</translation>
    </message>
    <message>
        <source>{army} loses {n:amount} to hunger: there are too many mouths at {place}.</source>
        <translation>La faim coûte {n:amount} à l’armée {army}&#xa0;: trop de bouches à nourrir ({place}).</translation>
    </message>
    <message>
        <source>A settlement feeds %1 × its RV in AP in and next to its hex, whoever owns the armies. When there are more, all share a loss.</source>
        <translation>Une localité nourrit %1 × sa VR en PA dans son hex et les hex voisins, quel que soit le propriétaire des armées. Au-delà, toutes se partagent une perte.</translation>
    </message>
    <message>
        <source>The roll has %1 in winter.</source>
        <translation>Le jet est à %1 en hiver.</translation>
    </message>
    <message>
        <source>The roll has %1 while armies are in quarters.</source>
        <translation>Le jet est à %1 quand les armées sont dans leurs quartiers.</translation>
    </message>
    <message>
        <source>The campaign is over. Victory for {sides}, with the best score: {score} of {total} RV.</source>
        <translation>La campagne est terminée. Victoire pour {sides}, avec le meilleur score&#xa0;: {score} VR sur {total}.</translation>
    </message>
    <message>
        <source>The campaign ends after this many.</source>
        <translation>La campagne s’achève après ce nombre.</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>The campaign ends with this turn instead. 0 to go by the years.</source>
        <translation>La campagne s’achève plutôt avec ce tour. 0 pour s’en tenir aux années.</translation>
    </message>
    <message>
        <source>for odds of 5 to 4</source>
        <translation>pour 5 contre 4</translation>
    </message>
    <message>
        <source>for odds of 3 to 2</source>
        <translation>pour 3 contre 2</translation>
    </message>
    <message>
        <source>for odds of 2 to 1</source>
        <translation>pour 2 contre 1</translation>
    </message>
    <message>
        <source>for odds of 3 to 1</source>
        <translation>pour 3 contre 1</translation>
    </message>
    <message>
        <source>for the walls</source>
        <translation>pour les remparts</translation>
    </message>
    <message>
        <source>the defender wins crushingly</source>
        <translation>le défenseur écrase son adversaire</translation>
    </message>
    <message>
        <source>the defender wins clearly</source>
        <translation>le défenseur gagne nettement</translation>
    </message>
    <message>
        <source>the defender wins narrowly</source>
        <translation>le défenseur gagne de justesse</translation>
    </message>
    <message>
        <source>a draw</source>
        <translation>match nul</translation>
    </message>
    <message>
        <source>the attacker wins narrowly</source>
        <translation>l’attaquant gagne de justesse</translation>
    </message>
    <message>
        <source>the attacker wins clearly</source>
        <translation>l’attaquant gagne nettement</translation>
    </message>
    <message>
        <source>the attacker wins crushingly</source>
        <translation>l’attaquant écrase son adversaire</translation>
    </message>
    <message>
        <source>There is no [movement.classes.%1]. Add it, with the terrain costs that differ. %2</source>
        <translation>Il n’y a pas de [movement.classes.%1]. Ajoutez-la, avec les coûts de terrain qui diffèrent. %2</translation>
    </message>
    <message>
        <source>“%1” must be a cost from 1 to 30, or false for impassable.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un coût de 1 à 30, ou false pour infranchissable.</translation>
    </message>
    <message>
        <source>flying</source>
        <translation>volant</translation>
    </message>
    <message>
        <source>mini-amw, hott for Hordes of the Things, or one of your own under [systems].</source>
        <translation>mini-amw, hott pour Hordes of the Things, ou l’un des vôtres sous [systems].</translation>
    </message>
    <message>
        <source>A short stand starts with a hit for so many missing in a hundred.</source>
        <translation>Un socle incomplet commence avec une touche pour autant de manquants sur cent.</translation>
    </message>
    <message>
        <source>There is no table game “%1”. %2 A game of your own needs a section [systems.%1].</source>
        <translation>Il n’y a pas de jeu de table «&#xa0;%1&#xa0;». %2 Un jeu à vous demande une section [systems.%1].</translation>
    </message>
    <message>
        <source>In AP, for the next levy.</source>
        <translation>En PA, pour la prochaine levée.</translation>
    </message>
    <message>
        <source>The house rules no longer have this battle&apos;s game. Enter its result, or give the battle another game.</source>
        <translation>Les règles maison n’ont plus le jeu de cette bataille. Saisissez son résultat, ou donnez-lui un autre jeu.</translation>
    </message>
    <message>
        <source>%1 cannot lose %2: it has %3.</source>
        <translation>L’unité %1 ne peut pas perdre %2&#xa0;: elle a %3.</translation>
    </message>
    <message>
        <source>%1 cannot be divided. It loses %2 at a time, or nothing.</source>
        <translation>L’unité %1 est indivisible. Elle perd %2 à la fois, ou rien.</translation>
    </message>
    <message>
        <source>Only a beaten side leaves prisoners, and %1 is not on one. Count them as killed, or check who won.</source>
        <translation>Seul un camp battu laisse des prisonniers, et l’unité %1 n’en fait pas partie. Comptez-les comme tués, ou vérifiez qui a gagné.</translation>
    </message>
    <message>
        <source>Battle %1 is played by your own rules. Give its margin, or the numbers killed and captured.</source>
        <translation>La bataille %1 se joue avec vos propres règles. Donnez son écart, ou le nombre de tués et de capturés.</translation>
    </message>
    <message>
        <source>A draw has no margin. Leave that out, or say who won.</source>
        <translation>Un match nul n’a pas d’écart. Omettez-le, ou dites qui a gagné.</translation>
    </message>
    <message>
        <source>The winner must have somebody left. Check who won, and what was lost.</source>
        <translation>Il doit rester quelqu’un au vainqueur. Vérifiez qui a gagné, et les pertes.</translation>
    </message>
    <message>
        <source>That side has only %1 to share a loss among. A single being, such as a hero, is named by itself.</source>
        <translation>Ce camp n’a que %1 pour répartir une perte. Un être individuel, comme un héros, se nomme à part.</translation>
    </message>
    <message>
        <source>Battle %1 is not played by your own rules, so its result has no margin, and no numbers killed or captured. Name the stands that were lost.</source>
        <translation>La bataille %1 ne se joue pas avec vos propres règles&#xa0;: son résultat n’a donc ni écart, ni nombre de tués ou de capturés. Nommez les socles perdus.</translation>
    </message>
    <message>
        <source>Being surrounded costs a unit the men of a full stand (L3). %1 That is right only if it was held in front and rear at once.</source>
        <translation>Un encerclement coûte à une unité les hommes d’un socle complet (L3). %1 Ce n’est juste que s’il était pris de front et à revers à la fois.</translation>
    </message>
    <message>
        <source>Write the board&apos;s two sides in millimetres, as in [1800, 1200].</source>
        <translation>Écrivez les deux côtés de la table en millimètres, comme [1800, 1200].</translation>
    </message>
    <message>
        <source>A board may be at most %1 times as long as it is wide.</source>
        <translation>Une table peut être au plus %1 fois plus longue que large.</translation>
    </message>
    <message>
        <source>Write the percentages as in %1 = { winner = 10, loser = 25 }.</source>
        <translation>Écrivez les pourcentages comme dans %1 = { winner = 10, loser = 25 }.</translation>
    </message>
    <message>
        <source>Give your game a heading of its own, in small letters, as in [systems.mine].</source>
        <translation>Donnez à votre jeu son propre titre, en minuscules, comme [systems.mine].</translation>
    </message>
    <message>
        <source>narrow victory</source>
        <translation>victoire de justesse</translation>
    </message>
    <message>
        <source>clear victory</source>
        <translation>victoire nette</translation>
    </message>
    <message>
        <source>crushing victory</source>
        <translation>victoire écrasante</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}): {n:amount} killed.</source>
        <translation>Socle {stand} ({unit}). Tués&#xa0;: {n:amount}.</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}): {n:amount} captured.</source>
        <translation>Socle {stand} ({unit}). Capturés&#xa0;: {n:amount}.</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}) was surrounded: {n:amount} killed.</source>
        <translation>Le socle {stand} ({unit}) a été encerclé. Tués&#xa0;: {n:amount}.</translation>
    </message>
    <message>
        <source>Stand {stand} ({unit}) was surrounded: {n:amount} captured.</source>
        <translation>Le socle {stand} ({unit}) a été encerclé. Capturés&#xa0;: {n:amount}.</translation>
    </message>
    <message>
        <source>The app settles battle {battle} with a die, by the ratio of AP.</source>
        <translation>L’application tranche la bataille {battle} au dé, selon le rapport des PA.</translation>
    </message>
    <message>
        <source>It is a {words}.</source>
        <translation>C’est une {words}.</translation>
    </message>
    <message>
        <source>The winner loses {winner}%, and the loser {loser}%.</source>
        <translation>Le vainqueur perd {winner} %, et le vaincu {loser} %.</translation>
    </message>
    <message>
        <source>Each side loses {percent}%.</source>
        <translation>Chaque camp perd {percent} %.</translation>
    </message>
    <message>
        <source>{player} carries off carts worth {ap} AP more for the next levy.</source>
        <translation>{player} emporte des chariots, soit {ap} PA de plus pour la prochaine levée.</translation>
    </message>
    <message>
        <source>{stand} ({unit}) was routed by beasts: {killed:figure} killed, and none captured.</source>
        <translation>Le socle {stand} ({unit}) a été mis en déroute par des bêtes. Tués&#xa0;: {killed:figure}&#xa0;; aucun capturé.</translation>
    </message>
    <message>
        <source>A later message replaces your earlier orders for the pieces that it names. A piece with no order goes on with its march, and a settlement repeats its last levy.</source>
        <translation>Un message ultérieur remplace vos ordres précédents pour les pions qu’il nomme. Un pion sans ordre poursuit sa marche, et une localité répète sa dernière levée.</translation>
    </message>
    <message>
        <source>Orders are secret, and carried out together: %1. (T1)</source>
        <translation>Les ordres sont secrets, et exécutés ensemble&#xa0;: %1. (T1)</translation>
    </message>
    <message>
        <source>Waits in quarters, and reaches %1 in %2 turns.</source>
        <translation>Attend dans ses quartiers, et atteint %1 en %2 tours.</translation>
    </message>
    <message>
        <source>No army marches this turn. Tap a hex to march there afterwards.</source>
        <translation>Aucune armée ne marche ce tour-ci. Touchez un hex pour y marcher ensuite.</translation>
    </message>
    <message>
        <source>Choose the men who go: whole stands, or a whole unit.</source>
        <translation>Choisissez les hommes qui partent&#xa0;: par socles, ou une unité entière.</translation>
    </message>
    <message>
        <source>You lose %1 on the field.</source>
        <translation>Vous perdez %1 sur le champ de bataille.</translation>
    </message>
    <message>
        <source>A balance report plays at most %1 turns. Give the campaign fewer years, or a last turn.</source>
        <translation>Un bilan d’équilibre joue au plus %1 tours. Réduisez le nombre d’années de la campagne, ou fixez un dernier tour.</translation>
    </message>
    <message>
        <source>Picks a fresh list of up to %1.</source>
        <translation>Compose une nouvelle liste de %1 au plus.</translation>
    </message>
    <message numerus="yes">
        <source>%n stands in all.</source>
        <translation>
            <numerusform>%n socle en tout.</numerusform>
            <numerusform>%n socles en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>in your own game: it sets the losses, unless those are given</source>
        <translation>dans votre propre jeu&#xa0;: il fixe les pertes, sauf si elles sont données</translation>
    </message>
    <message>
        <source>in your own game: what a unit lost; attacker or defender for a whole side</source>
        <translation>dans votre propre jeu&#xa0;: les pertes d’une unité&#xa0;; attacker ou defender pour tout un camp</translation>
    </message>
    <message>
        <source>in your own game: the prisoners taken from a beaten unit or side</source>
        <translation>dans votre propre jeu&#xa0;: les prisonniers pris à une unité ou à un camp battu</translation>
    </message>
    <message>
        <source>mini-amw, hott, or one of the rule set&apos;s own</source>
        <translation>mini-amw, hott, ou l’un de ceux du jeu de règles</translation>
    </message>
    <message>
        <source>With %1 against %2, the app would roll: %3.</source>
        <translation>Avec %1 contre %2, l’application lancerait&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Each side loses %1%.</source>
        <translation>Chaque camp perd %1 %.</translation>
    </message>
    <message>
        <source>The winner loses %1%, and the loser %2%, of whom %3% are captured.</source>
        <translation>Le vainqueur perd %1 %, et le vaincu %2 %, dont %3 % sont capturés.</translation>
    </message>
    <message>
        <source>The winner loses %1%, and the loser %2%.</source>
        <translation>Le vainqueur perd %1 %, et le vaincu %2 %.</translation>
    </message>
    <message>
        <source>Write a loss as UNIT=NUMBER, as in “Guard=400”, not as “%1”.</source>
        <translation>Écrivez une perte sous la forme UNITÉ=NOMBRE, comme «&#xa0;Garde=400&#xa0;», et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No unit in this battle is called “%1”.</source>
        <translation>Aucune unité de cette bataille ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Several units are called %1. Write the line of one in its place: %2.</source>
        <translation>Plusieurs unités s’appellent %1. Écrivez à la place la ligne de l’une d’elles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is named twice. Give it one number.</source>
        <translation>%1 figure deux fois. Ne donnez qu’un nombre.</translation>
    </message>
    <message>
        <source>in quarters</source>
        <translation>dans ses quartiers</translation>
    </message>
    <message>
        <source>in quarters, and then marching to %1</source>
        <translation>dans ses quartiers, puis en marche vers %1</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Tour %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>A side wins with %1 of the %2 RV at the end of turn %3, %4 and so on.</source>
        <translation>Un camp gagne avec %1 VR sur %2 à la fin du tour %3, %4 et ainsi de suite.</translation>
    </message>
    <message>
        <source>A side wins with %1 of the %2 RV at the end of any year but the first.</source>
        <translation>Un camp gagne avec %1 VR sur %2 à la fin de toute année sauf la première.</translation>
    </message>
    <message>
        <source>Else the best score wins after turn %1.</source>
        <translation>Sinon, le meilleur score l’emporte après le tour %1.</translation>
    </message>
    <message numerus="yes">
        <source>Else the best score wins after %n years.</source>
        <translation>
            <numerusform>Sinon, le meilleur score l’emporte après %n an.</numerusform>
            <numerusform>Sinon, le meilleur score l’emporte après %n ans.</numerusform>
        </translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>%1 · %2 · board %3 · revision %4</source>
        <translation>%1 · %2 · table de %3 · révision %4</translation>
    </message>
    <message>
        <source>Deploy and play by your own rulebook. The terrain follows from the map: lay it out as nearly as your scenery allows.</source>
        <translation>Déployez et jouez selon vos propres règles. Le terrain découle de la carte&#xa0;: reproduisez-le d’aussi près que vos décors le permettent.</translation>
    </message>
    <message>
        <source>On the field: %1.</source>
        <translation>Sur le champ de bataille&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Effectif</translation>
    </message>
    <message>
        <source>Write down what was lost, or only tick the margin, which then costs this:</source>
        <translation>Notez les pertes, ou cochez seulement l’écart, qui coûte alors ceci&#xa0;:</translation>
    </message>
    <message>
        <source>The attacker&apos;s losses, if you counted them:</source>
        <translation>Pertes de l’attaquant, si vous les avez comptées&#xa0;:</translation>
    </message>
    <message>
        <source>The defender&apos;s losses, if you counted them:</source>
        <translation>Pertes du défenseur, si vous les avez comptées&#xa0;:</translation>
    </message>
    <message>
        <source>Margin:</source>
        <translation>Écart&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Narrow</source>
        <translation>De &amp;justesse</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>N&amp;ette</translation>
    </message>
    <message>
        <source>Crushin&amp;g</source>
        <translation>É&amp;crasante</translation>
    </message>
    <message>
        <source>Losses:</source>
        <translation>Pertes&#xa0;:</translation>
    </message>
    <message>
        <source>By the &amp;margin</source>
        <translation>Selon l’éca&amp;rt</translation>
    </message>
    <message>
        <source>As t&amp;yped above</source>
        <translation>Comme saisi c&amp;i-dessus</translation>
    </message>
    <message>
        <source>Rules and board…</source>
        <translation>Règles et table…</translation>
    </message>
    <message>
        <source>%1 (0 removes it)</source>
        <translation>%1 (0 la supprime)</translation>
    </message>
    <message>
        <source>How many men go? Whole units, or whole stands.</source>
        <translation>Combien d’hommes partent&#xa0;? Par unités entières, ou par socles.</translation>
    </message>
    <message>
        <source>The whole side, shared out</source>
        <translation>Tout le camp, à répartir</translation>
    </message>
    <message>
        <source>No levy is due.</source>
        <translation>Aucune levée n’est due.</translation>
    </message>
    <message>
        <source>%1 to fill a unit:</source>
        <translation>%1 pour compléter une unité&#xa0;:</translation>
    </message>
    <message>
        <source>as last time: %1</source>
        <translation>comme la dernière fois&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is no date. Write it as 1813-08-17, or with the month&apos;s name.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Écrivez 1813-08-17, ou donnez le nom du mois.</translation>
    </message>
    <message>
        <source>Calen&amp;dar:</source>
        <translation>Calen&amp;drier&#xa0;:</translation>
    </message>
    <message>
        <source>Turns in a season:</source>
        <translation>Tours par saison&#xa0;:</translation>
    </message>
    <message>
        <source>The turns of a year:</source>
        <translation>Les tours d’une année&#xa0;:</translation>
    </message>
    <message>
        <source>Thaw, High summer, Harvest, Snow</source>
        <translation>Dégel, Plein été, Moisson, Neige</translation>
    </message>
    <message>
        <source>Troops are raised in:</source>
        <translation>On lève des troupes en&#xa0;:</translation>
    </message>
    <message>
        <source>the last turn of the year</source>
        <translation>le dernier tour de l’année</translation>
    </message>
    <message>
        <source>No army marches in:</source>
        <translation>Aucune armée ne marche en&#xa0;:</translation>
    </message>
    <message>
        <source>none; sieges end then too</source>
        <translation>aucun&#xa0;; les sièges y prennent fin aussi</translation>
    </message>
    <message>
        <source>First year:</source>
        <translation>Première année&#xa0;:</translation>
    </message>
    <message>
        <source>First day:</source>
        <translation>Premier jour&#xa0;:</translation>
    </message>
    <message>
        <source>such as 17 August 1813</source>
        <translation>par exemple 17 août 1813</translation>
    </message>
    <message>
        <source>Days in a turn:</source>
        <translation>Jours par tour&#xa0;:</translation>
    </message>
    <message>
        <source>Turns from levy to levy:</source>
        <translation>Tours entre deux levées&#xa0;:</translation>
    </message>
    <message>
        <source>Name the turns of a year, with commas between them.</source>
        <translation>Nommez les tours d’une année, séparés par des virgules.</translation>
    </message>
    <message>
        <source>The year has no turn “%1”.</source>
        <translation>L’année n’a pas de tour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Four seasons, with levies in winter</source>
        <translation>Quatre saisons, avec levées en hiver</translation>
    </message>
    <message>
        <source>Turns with names of our own</source>
        <translation>Des tours nommés à notre façon</translation>
    </message>
    <message>
        <source>Days, by the date</source>
        <translation>Des jours, avec leur date</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>Sur la carte</translation>
    </message>
    <message>
        <source>All of this, and your own troop types, can be changed later in the House rules.</source>
        <translation>Tout cela, ainsi que vos propres types de troupes, peut être modifié plus tard dans les règles maison.</translation>
    </message>
    <message>
        <source>Stands or elements</source>
        <translation>Socles ou éléments</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>We count armies &amp;in:</source>
        <translation>Nous comptons les armées &amp;en&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Men to a stand:</source>
        <translation>&amp;Hommes par socle&#xa0;:</translation>
    </message>
    <message>
        <source>stands; or such as “brigades”</source>
        <translation>socles&#xa0;; ou par exemple «&#xa0;bataillons&#xa0;»</translation>
    </message>
    <message>
        <source>Our &amp;word for stands:</source>
        <translation>Notre &amp;mot pour socles&#xa0;:</translation>
    </message>
    <message>
        <source>It ends after:</source>
        <translation>Fin après&#xa0;:</translation>
    </message>
    <message>
        <source>years</source>
        <translation>années</translation>
    </message>
    <message>
        <source>turns</source>
        <translation>tours</translation>
    </message>
    <message>
        <source>Years or turns</source>
        <translation>Années ou tours</translation>
    </message>
    <message>
        <source>Fog of war: players see only what their scouts report</source>
        <translation>Brouillard de guerre&#xa0;: on ne voit que par ses éclaireurs</translation>
    </message>
    <message>
        <source>Orders reach only the armies near the commander</source>
        <translation>Les ordres n’atteignent que les armées près du commandant</translation>
    </message>
    <message>
        <source>Diplomats can win neutral armies over</source>
        <translation>Les diplomates peuvent rallier des armées neutres</translation>
    </message>
    <message>
        <source>Settlements raise new troops</source>
        <translation>Les localités lèvent de nouvelles troupes</translation>
    </message>
    <message>
        <source>Too many troops in one place go hungry</source>
        <translation>Trop de troupes au même endroit ont faim</translation>
    </message>
    <message>
        <source>Moves as</source>
        <translation>Se déplace comme</translation>
    </message>
    <message>
        <source>usual</source>
        <translation>ordinaire</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>wheeled</source>
        <translation>attelage</translation>
    </message>
    <message>
        <source>Row %1 repeats a class and a terrain. Keep one of the two rows.</source>
        <translation>La ligne %1 répète une classe et un terrain. Gardez l’une des deux lignes.</translation>
    </message>
    <message>
        <source>Movement classes</source>
        <translation>Classes de mouvement</translation>
    </message>
    <message>
        <source>Start “%1” with the player&apos;s name in the campaign, and a comma.</source>
        <translation>Commencez «&#xa0;%1&#xa0;» par le nom du joueur dans la campagne, et une virgule.</translation>
    </message>
    <message>
        <source>“%1” has more than a player, a side, a person and an address. For a wider table, use Spreadsheets in the editor.</source>
        <translation>«&#xa0;%1&#xa0;» contient plus qu’un joueur, un camp, une personne et une adresse. Pour un tableau plus large, utilisez Tableaux dans l’éditeur.</translation>
    </message>
    <message>
        <source>%1 is not on the side “%2”. Who plays it comes after the second comma.</source>
        <translation>%1 n’est pas du camp «&#xa0;%2&#xa0;». La personne qui joue vient après la deuxième virgule.</translation>
    </message>
    <message>
        <source>spears, riders, heroes and dragons, counted in men</source>
        <translation>lanciers, cavaliers, héros et dragons, comptés en hommes</translation>
    </message>
    <message>
        <source>knights, archers and light horse, counted in men</source>
        <translation>chevaliers, archers et cavalerie légère, comptés en hommes</translation>
    </message>
    <message>
        <source>horse, foot and guns, in brigades and days</source>
        <translation>cavalerie, infanterie et canons, en brigades et en jours</translation>
    </message>
    <message>
        <source>fantasy armies counted in points, with no fog</source>
        <translation>armées fantastiques comptées en points, sans brouillard</translation>
    </message>
    <message>
        <source>Another game, by our own rulebook</source>
        <translation>Un autre jeu, avec nos propres règles</translation>
    </message>
    <message>
        <source>as the battle sheets are to say</source>
        <translation>tel qu’il figurera sur les fiches de bataille</translation>
    </message>
    <message>
        <source>Its name:</source>
        <translation>Son nom&#xa0;:</translation>
    </message>
    <message>
        <source>The table&apos;s long side</source>
        <translation>Le grand côté de la table</translation>
    </message>
    <message>
        <source>The table&apos;s short side</source>
        <translation>Le petit côté de la table</translation>
    </message>
    <message>
        <source>The table:</source>
        <translation>La table&#xa0;:</translation>
    </message>
    <message>
        <source>Each side fields:</source>
        <translation>Chaque camp aligne&#xa0;:</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Vainqueur</translation>
    </message>
    <message>
        <source>Loser</source>
        <translation>Vaincu</translation>
    </message>
    <message>
        <source>Of those, captured</source>
        <translation>Dont capturés</translation>
    </message>
    <message>
        <source>Losses, if not counted:</source>
        <translation>Pertes, à défaut de compte&#xa0;:</translation>
    </message>
    <message>
        <source>A draw, each side</source>
        <translation>Match nul, chaque camp</translation>
    </message>
    <message>
        <source>Give the name of the game that you play on the table.</source>
        <translation>Donnez le nom du jeu que vous jouez sur la table.</translation>
    </message>
    <message>
        <source>Mini-AMW, the app&apos;s own quick rules</source>
        <translation>Mini-AMW, les règles rapides de l’application</translation>
    </message>
    <message>
        <source>Its units, as they are on the map</source>
        <translation>Ses unités, telles que sur la carte</translation>
    </message>
    <message>
        <source>A fresh list, up to its points</source>
        <translation>Une nouvelle liste, dans la limite de ses points</translation>
    </message>
    <message>
        <source>Elves, Good, elves@example.org
Dwarves, Good
Orcs, Evil, orcs@example.org
Corsairs</source>
        <translation>Elfes, Bien, elfes@example.org
Nains, Bien
Orques, Mal, orques@example.org
Corsaires</translation>
    </message>
    <message>
        <source>if players are to send their orders by mail</source>
        <translation>si les joueurs doivent envoyer leurs ordres par e-mail</translation>
    </message>
    <message>
        <source>&amp;Your own address:</source>
        <translation>&amp;Votre propre adresse&#xa0;:</translation>
    </message>
    <message>
        <source>How your club plays</source>
        <translation>Comment joue votre club</translation>
    </message>
    <message>
        <source>At the end of each line, add who plays it and their e-mail address, with a comma between. That can also be done later.</source>
        <translation>À la fin de chaque ligne, ajoutez qui la joue et son adresse e-mail, séparés par une virgule. Cela peut aussi se faire plus tard.</translation>
    </message>
    <message>
        <source>One player a line: the faction, its side, and if you like who plays it and their e-mail address, with commas between. A player without a side is an independent. Columns pasted from a spreadsheet will do. Players can also be added later.</source>
        <translation>Un joueur par ligne&#xa0;: la faction, son camp, et si vous voulez qui la joue et son adresse e-mail, séparés par des virgules. Un joueur sans camp est un indépendant. Des colonnes collées depuis un tableur font l’affaire. Vous pourrez aussi ajouter des joueurs plus tard.</translation>
    </message>
    <message>
        <source>AP per stand</source>
        <translation>PA par socle</translation>
    </message>
    <message>
        <source>a single being</source>
        <translation>un être unique</translation>
    </message>
    <message>
        <source>Battles are played by “%1”. Tell the GM what each side lost, or only the margin of the victory. The loser retreats one hex, or surrenders if it cannot. (X5, L5)</source>
        <translation>Les batailles se jouent avec «&#xa0;%1&#xa0;». Indiquez à l’arbitre les pertes de chaque camp, ou seulement l’ampleur de la victoire. Le vaincu recule d’un hex, ou se rend s’il ne le peut pas. (X5, L5)</translation>
    </message>
    <message>
        <source>After a battle</source>
        <translation>Après une bataille</translation>
    </message>
    <message>
        <source>A town at %2, worth %1 RV.</source>
        <translation>Une ville en %2, qui vaut %1 VR.</translation>
    </message>
    <message>
        <source>A fortification at %2, worth %1 RV.</source>
        <translation>Une forteresse en %2, qui vaut %1 VR.</translation>
    </message>
    <message>
        <source>Attacker&apos;s edge</source>
        <translation>Bord de l’attaquant</translation>
    </message>
    <message>
        <source>Defender&apos;s edge</source>
        <translation>Bord du défenseur</translation>
    </message>
    <message>
        <source>%1: deploy within %2</source>
        <translation>%1&#xa0;: déploiement sur %2</translation>
    </message>
    <message>
        <source>A %1 worth %2 RV, held by %3.</source>
        <translation>Une %1 qui vaut %2 VR. Propriétaire&#xa0;: %3.</translation>
    </message>
    <message>
        <source>“%1” could be thousands or a fraction. Write it without the mark, or with two decimals.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner des milliers ou une fraction. Écrivez-le sans séparateur, ou avec deux décimales.</translation>
    </message>
    <message>
        <source>Its way leads through %1, where an enemy stands now.</source>
        <translation>Son chemin passe par %1, où se trouve actuellement un ennemi.</translation>
    </message>
    <message>
        <source>Armies could never march. Leave at least one turn out of the quarters.</source>
        <translation>Les armées ne pourraient jamais marcher. Laissez au moins un tour hors des quartiers.</translation>
    </message>
    <message>
        <source>Say what to raise, as in “%1”.</source>
        <translation>Dites ce qu’il faut lever, comme dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Orders that you send are kept until the result is in.</source>
        <translation>Les ordres que vous envoyez sont gardés jusqu’au résultat.</translation>
    </message>
    <message>
        <source>In quarters this turn, so any march waits until they end: %1.</source>
        <translation>En quartiers ce tour-ci, toute marche attend leur fin&#xa0;: %1.</translation>
    </message>
    <message>
        <source>add or change a unit; without TYPE it keeps its type, and 0 removes it. A bare number is in what the campaign counts; “400 men” is always understood</source>
        <translation>ajouter ou modifier une unité&#xa0;; sans TYPE elle garde son type, et 0 la retire. Un nombre seul se compte comme la campagne&#xa0;; «&#xa0;400 men&#xa0;» est toujours compris</translation>
    </message>
    <message>
        <source>fantasy, medieval, musket, warbands, a rule set&apos;s file or a campaign</source>
        <translation>fantasy, medieval, musket, warbands, le fichier d’un jeu de règles ou une campagne</translation>
    </message>
    <message>
        <source>start a campaign from a scenario (a file, or a bundled one), or an imported or generated map</source>
        <translation>commencer une campagne à partir d’un scénario (fichier ou fourni), ou d’une carte importée ou générée</translation>
    </message>
    <message>
        <source>big-game, outremer, autumn-war, ember-crown, or a scenario&apos;s file</source>
        <translation>big-game, outremer, autumn-war, ember-crown, ou le fichier d’un scénario</translation>
    </message>
    <message>
        <source>fantasy, medieval, musket, warbands, or a rule set&apos;s file; by default the scenario&apos;s, or else fantasy</source>
        <translation>fantasy, medieval, musket, warbands, ou le fichier d’un jeu de règles&#xa0;; par défaut celui du scénario, ou sinon fantasy</translation>
    </message>
    <message>
        <source>fantasy, medieval, musket, warbands, or a rule set&apos;s file</source>
        <translation>fantasy, medieval, musket, warbands, ou le fichier d’un jeu de règles</translation>
    </message>
    <message>
        <source>The men to a stand have changed since battle %1 ended. Undo that change first.</source>
        <translation>Le nombre d’hommes par socle a changé depuis la fin de la bataille %1. Annulez d’abord ce changement.</translation>
    </message>
    <message>
        <source>Your own game is never scaled: its sheet lists the forces as they are.</source>
        <translation>Votre propre jeu n’est jamais mis à l’échelle&#xa0;: sa feuille donne les forces telles qu’elles sont.</translation>
    </message>
    <message>
        <source>Killed and captured, by unit, if you counted them:</source>
        <translation>Tués et capturés, par unité, si vous les avez comptés&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” must be a number from −%2 to %2, with at most two decimals.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre de −%2 à %2, avec deux décimales au plus.</translation>
    </message>
    <message>
        <source>Only a neutral can be hidden. Other armies have no public home.</source>
        <translation>Seul un neutre peut être caché. Les autres armées n’ont pas de foyer connu.</translation>
    </message>
    <message>
        <source>{player} enters the campaign, on the side of {party}.</source>
        <translation>{player} entre dans la campagne, dans le camp {party}.</translation>
    </message>
    <message>
        <source>{player} enters the campaign as an independent.</source>
        <translation>{player} entre dans la campagne en indépendant.</translation>
    </message>
    <message>
        <source>{player} goes over to {party}.</source>
        <translation>{player} passe dans le camp {party}.</translation>
    </message>
    <message>
        <source>{player} is an independent from now on.</source>
        <translation>{player} est désormais indépendant.</translation>
    </message>
    <message>
        <source>{name} leaves the campaign, and everything passes to {player}.</source>
        <translation>{name} quitte la campagne, et tout revient à {player}.</translation>
    </message>
    <message>
        <source>{name} leaves the campaign. Its armies are now free neutrals, and its settlements have no lord.</source>
        <translation>{name} quitte la campagne. Ses armées sont désormais des neutres libres, et ses localités n’ont plus de maître.</translation>
    </message>
    <message>
        <source>{army} now serves {player}.</source>
        <translation>{army} sert désormais {player}.</translation>
    </message>
    <message>
        <source>{settlement} now belongs to {player}.</source>
        <translation>{settlement} appartient désormais à {player}.</translation>
    </message>
    <message>
        <source>%1 has a part in battle %2. Enter its result first.</source>
        <translation>%1 prend part à la bataille %2. Saisissez d’abord son résultat.</translation>
    </message>
    <message>
        <source>%1 is in a battle or at sea, and cannot change hands now.</source>
        <translation>%1 est en bataille ou en mer, et ne peut pas changer de mains maintenant.</translation>
    </message>
    <message>
        <source>Give the new player an army, a settlement or a neutral to start with.</source>
        <translation>Donnez au nouveau joueur une armée, une localité ou un neutre pour commencer.</translation>
    </message>
    <message>
        <source>%1 is on that side already.</source>
        <translation>%1 est déjà dans ce camp.</translation>
    </message>
    <message>
        <source>Name another player as the heir.</source>
        <translation>Désignez un autre joueur comme héritier.</translation>
    </message>
    <message>
        <source>A campaign needs at least one player.</source>
        <translation>Une campagne demande au moins un joueur.</translation>
    </message>
    <message>
        <source>left by %1</source>
        <translation>legs de %1</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Événements</translation>
    </message>
    <message>
        <source>Ledgers</source>
        <translation>Comptes</translation>
    </message>
    <message>
        <source>a letter to %1, by courier: “%2”</source>
        <translation>une lettre à %1, par courrier&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>sails on to %1</source>
        <translation>poursuit sa traversée vers %1</translation>
    </message>
    <message>
        <source>you are enemies again from turn %1</source>
        <translation>vous redevenez ennemis à partir du tour %1</translation>
    </message>
    <message>
        <source>answers their offer</source>
        <translation>répond à leur offre</translation>
    </message>
    <message>
        <source>an offer, until they send it too</source>
        <translation>une offre, jusqu’à ce qu’ils l’envoient aussi</translation>
    </message>
    <message>
        <source>goes by courier, and is obeyed in turn %1</source>
        <translation>part par courrier, et sera exécuté au tour %1</translation>
    </message>
    <message>
        <source>stays in %1, and joins a battle that opens next to it</source>
        <translation>reste en %1, et rejoint une bataille qui s’ouvre à côté</translation>
    </message>
    <message>
        <source>is held up, and sets out in %1</source>
        <translation>est retenue, et part au %1</translation>
    </message>
    <message>
        <source>It ends a turn at sea, where a storm may strike. (X7)</source>
        <translation>Elle finit un tour en mer, où une tempête peut frapper. (X7)</translation>
    </message>
    <message>
        <source>%1 ships %2 AP in a turn, and %3 AP are to sail: the smaller armies wait. (X7)</source>
        <translation>%1 embarque %2 PA par tour, et %3 PA doivent partir&#xa0;: les plus petites armées attendent. (X7)</translation>
    </message>
    <message>
        <source>%1 is at sea, and can only sail or hold. Write “%2” to land it.</source>
        <translation>%1 est en mer, et ne peut que naviguer ou tenir. Écrivez «&#xa0;%2&#xa0;» pour débarquer.</translation>
    </message>
    <message>
        <source>%1 is out of command range, and a courier can only tell it where to go. Move the commander nearer first.</source>
        <translation>%1 est hors de portée de commandement, et un courrier ne peut que lui dire où aller. Rapprochez d’abord le commandant.</translation>
    </message>
    <message>
        <source>Your commander is at sea with %1, and stays with it until it lands.</source>
        <translation>Votre commandant est en mer avec %1, et y reste jusqu’au débarquement.</translation>
    </message>
    <message>
        <source>Your diplomat is at sea. Write “%1” to land him.</source>
        <translation>Votre diplomate est en mer. Écrivez «&#xa0;%1&#xa0;» pour le débarquer.</translation>
    </message>
    <message>
        <source>Only a player can give that order.</source>
        <translation>Seul un joueur peut donner cet ordre.</translation>
    </message>
    <message>
        <source>A courier rides to {army} with the order “{order}”, which it will obey in turn {turn}.</source>
        <translation>Un courrier part vers {army} avec l’ordre «&#xa0;{order}&#xa0;», qui sera exécuté au tour {turn}.</translation>
    </message>
    <message>
        <source>A courier brings {army} the order “{order}”.</source>
        <translation>Un courrier apporte à {army} l’ordre «&#xa0;{order}&#xa0;».</translation>
    </message>
    <message>
        <source>The order of {player} that a courier was carrying, “{order}”, comes too late.</source>
        <translation>L’ordre de {player} que portait un courrier, «&#xa0;{order}&#xa0;», arrive trop tard.</translation>
    </message>
    <message>
        <source>Couriers</source>
        <translation>Courriers</translation>
    </message>
    <message>
        <source>Hexes that a courier rides in a turn</source>
        <translation>Hex parcourus par un courrier en un tour</translation>
    </message>
    <message>
        <source>Letters take time, and orders reach armies beyond command range. 0 for no couriers.</source>
        <translation>Les lettres prennent du temps, et les ordres atteignent les armées hors de portée. 0 pour aucun courrier.</translation>
    </message>
    <message numerus="yes">
        <source>A courier rides %n hexes a turn. A letter takes as many turns as the ride between the two commanders needs. (X13)</source>
        <translation>
            <numerusform>Un courrier parcourt %n hex par tour. Une lettre met autant de tours que le trajet entre les deux commandants. (X13)</numerusform>
            <numerusform>Un courrier parcourt %n hex par tour. Une lettre met autant de tours que le trajet entre les deux commandants. (X13)</numerusform>
        </translation>
    </message>
    <message>
        <source>An army beyond command range goes on with its march. A courier can bring it another, which it obeys as many turns later as the ride needs. It cannot split or join out there. (X13)</source>
        <translation>Une armée hors de portée de commandement poursuit sa marche. Un courrier peut lui en apporter une autre, qu’elle exécute autant de tours plus tard que dure le trajet. Elle ne peut ni se diviser ni fusionner là-bas. (X13)</translation>
    </message>
    <message>
        <source>give it away for good; a settlement too</source>
        <translation>la donner pour de bon&#xa0;; une localité aussi</translation>
    </message>
    <message>
        <source>{giver} cedes {army} to {player}.</source>
        <translation>{giver} cède {army} à {player}.</translation>
    </message>
    <message>
        <source>{giver} cedes {settlement} to {player}.</source>
        <translation>{giver} cède {settlement} à {player}.</translation>
    </message>
    <message>
        <source>Only its owner can cede it.</source>
        <translation>Seul son propriétaire peut la céder.</translation>
    </message>
    <message>
        <source>A gift goes to another player of your side, or of a side that you have an alliance with.</source>
        <translation>Un don va à un autre joueur de votre camp, ou d’un camp avec lequel vous avez une alliance.</translation>
    </message>
    <message>
        <source>%1 is besieged, and cannot be ceded until the siege is over.</source>
        <translation>%1 est assiégée, et ne peut être cédée avant la fin du siège.</translation>
    </message>
    <message>
        <source>Gifts</source>
        <translation>Dons</translation>
    </message>
    <message>
        <source>A player may cede an army or a settlement to an ally.</source>
        <translation>Un joueur peut céder une armée ou une localité à un allié.</translation>
    </message>
    <message>
        <source>gifts</source>
        <translation>dons</translation>
    </message>
    <message>
        <source>In this campaign only the GM hands armies and settlements to another player.</source>
        <translation>Dans cette campagne, seul l’arbitre remet des armées et des localités à un autre joueur.</translation>
    </message>
    <message>
        <source>{army}: {text}</source>
        <translation>{army}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>{name}: {text}</source>
        <translation>{name}&#xa0;: {text}</translation>
    </message>
    <message>
        <source>Word goes round: {text}</source>
        <translation>Le bruit court&#xa0;: {text}</translation>
    </message>
    <message>
        <source>{army} loses {n:amount}.</source>
        <translation>{army} perd {n:amount}.</translation>
    </message>
    <message>
        <source>{army} cannot march in the coming turn.</source>
        <translation>{army} ne peut pas marcher au prochain tour.</translation>
    </message>
    <message>
        <source>{settlement} is now worth {after} RV, and was worth {before}.</source>
        <translation>{settlement} vaut désormais {after} VR, contre {before} auparavant.</translation>
    </message>
    <message>
        <source>The table “{name}” is rolled.</source>
        <translation>On lance les dés sur la table «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>Say what happens, in at most %1 characters.</source>
        <translation>Dites ce qui arrive, en %1 caractères au plus.</translation>
    </message>
    <message>
        <source>A loss is from 0 to 100 percent.</source>
        <translation>Une perte va de 0 à 100 pour cent.</translation>
    </message>
    <message>
        <source>RV can change by at most %1.</source>
        <translation>La VR peut changer de %1 au plus.</translation>
    </message>
    <message>
        <source>Two rows have the same face of the die. Give each its own.</source>
        <translation>Deux lignes ont la même face du dé. Donnez à chacune la sienne.</translation>
    </message>
    <message>
        <source>Chance may strike. What these tables hold is for the GM to know. (X12)</source>
        <translation>Le hasard peut frapper. Seul l’arbitre sait ce que contiennent ces tables. (X12)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Pour</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>each army</source>
        <translation>chaque armée</translation>
    </message>
    <message>
        <source>each settlement</source>
        <translation>chaque localité</translation>
    </message>
    <message>
        <source>each player</source>
        <translation>chaque joueur</translation>
    </message>
    <message>
        <source>at each levy</source>
        <translation>à chaque levée</translation>
    </message>
    <message>
        <source>in every turn</source>
        <translation>à chaque tour</translation>
    </message>
    <message>
        <source>An army has no RV. Leave that out, or choose a settlement.</source>
        <translation>Une armée n’a pas de VR. Omettez cela, ou choisissez une localité.</translation>
    </message>
    <message>
        <source>{player}: {change} {ledger} ({why}), which leaves {sum}.</source>
        <translation>{player}&#xa0;: {change} {ledger} ({why}), ce qui laisse {sum}.</translation>
    </message>
    <message>
        <source>{player} cannot pay the whole upkeep in {ledger}, and men desert.</source>
        <translation>{player} ne peut pas payer tout l’entretien en {ledger}, et des hommes désertent.</translation>
    </message>
    <message>
        <source>{army} loses {n:amount} for lack of pay.</source>
        <translation>{army} perd {n:amount} faute de solde.</translation>
    </message>
    <message>
        <source>Say whom to pay, how much and of what, as in “%1”.</source>
        <translation>Dites qui payer, combien et en quoi, comme dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Name another player than yourself.</source>
        <translation>Désignez un autre joueur que vous.</translation>
    </message>
    <message>
        <source>What decides the campaign cannot be paid to another player.</source>
        <translation>Ce qui décide de la campagne ne peut pas être versé à un autre joueur.</translation>
    </message>
    <message>
        <source>You will have only %1 to pay with this turn.</source>
        <translation>Vous n’aurez que %1 pour payer ce tour-ci.</translation>
    </message>
    <message>
        <source>LEDGER</source>
        <translation>COMPTE</translation>
    </message>
    <message>
        <source>pay another player</source>
        <translation>payer un autre joueur</translation>
    </message>
    <message>
        <source>Give each ledger a heading of its own, as in [ledgers.gold].</source>
        <translation>Donnez à chaque compte son propre titre, comme [ledgers.gold].</translation>
    </message>
    <message>
        <source>These rules have no ledger. Add one, as in [ledgers.gold].</source>
        <translation>Ces règles n’ont pas de compte. Ajoutez-en un, comme [ledgers.gold].</translation>
    </message>
    <message>
        <source>There is no ledger “%1”.</source>
        <translation>Il n’y a pas de compte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Each player starts with %1, and never has less than 0.</source>
        <translation>Chaque joueur commence avec %1, et n’a jamais moins de 0.</translation>
    </message>
    <message>
        <source>Everybody knows the sums. (X11)</source>
        <translation>Tout le monde connaît les soldes. (X11)</translation>
    </message>
    <message>
        <source>Other sides do not know your sum. (X11)</source>
        <translation>Les autres camps ne connaissent pas votre solde. (X11)</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>each RV held, before each levy</source>
        <translation>chaque point de VR détenu, avant chaque levée</translation>
    </message>
    <message>
        <source>each AP in your armies, before each levy</source>
        <translation>chaque point de PA de vos armées, avant chaque levée</translation>
    </message>
    <message>
        <source>a battle won, shared among the victors</source>
        <translation>une bataille gagnée, à partager entre les vainqueurs</translation>
    </message>
    <message>
        <source>each AP raised</source>
        <translation>chaque point de PA levé</translation>
    </message>
    <message>
        <source>If you cannot pay the whole upkeep, %1% of your men desert.</source>
        <translation>Si vous ne pouvez pas payer tout l’entretien, %1 % de vos hommes désertent.</translation>
    </message>
    <message>
        <source>upkeep and payments</source>
        <translation>entretien et paiements</translation>
    </message>
    <message>
        <source>This campaign has nothing that a player could pay with.</source>
        <translation>Cette campagne n’a rien avec quoi un joueur pourrait payer.</translation>
    </message>
    <message>
        <source>for the RV held</source>
        <translation>pour la VR détenue</translation>
    </message>
    <message>
        <source>upkeep</source>
        <translation>entretien</translation>
    </message>
    <message>
        <source>for the armies</source>
        <translation>pour les armées</translation>
    </message>
    <message>
        <source>paid to %1</source>
        <translation>versé à %1</translation>
    </message>
    <message>
        <source>paid by %1</source>
        <translation>versé par %1</translation>
    </message>
    <message>
        <source>for taking %1</source>
        <translation>pour la prise de %1</translation>
    </message>
    <message>
        <source>battle %1</source>
        <translation>bataille %1</translation>
    </message>
    <message>
        <source>The levy of {settlement} is cut short, since there is too little to pay it with.</source>
        <translation>La levée de {settlement} est réduite, faute de quoi la payer.</translation>
    </message>
    <message>
        <source>%1 cannot recruit, since there is nothing to pay with.</source>
        <translation>%1 ne peut pas recruter, faute de quoi payer.</translation>
    </message>
    <message>
        <source>The levies of %1 would cost %2, and there will be only %3 to pay them with. Order less.</source>
        <translation>Les levées de %1 coûteraient %2, et il n’y aura que %3 pour les payer. Ordonnez moins.</translation>
    </message>
    <message>
        <source>Paid from</source>
        <translation>Payé sur</translation>
    </message>
    <message>
        <source>The ledger that is charged 1 for each AP raised. Empty for none.</source>
        <translation>Le compte débité de 1 pour chaque PA levé. Vide pour aucun.</translation>
    </message>
    <message>
        <source>the levy of %1</source>
        <translation>la levée de %1</translation>
    </message>
    <message>
        <source>{army} takes ship again at {from:hex}, and lies at {here}.</source>
        <translation>{army} rembarque en {from:hex}, et mouille en {here}.</translation>
    </message>
    <message>
        <source>{army} is held up this turn, and keeps its march.</source>
        <translation>{army} est retenue ce tour-ci, et garde sa marche.</translation>
    </message>
    <message>
        <source>{army} sails from {from:hex}, and lands at {here}.</source>
        <translation>{army} fait voile depuis {from:hex}, et débarque en {here}.</translation>
    </message>
    <message>
        <source>{army} sails from {from:hex} to {here}, bound for {to:hex}.</source>
        <translation>{army} navigue de {from:hex} à {here}, en route vers {to:hex}.</translation>
    </message>
    <message>
        <source>{first} offers {second} {pact}.</source>
        <translation>{first} propose à {second} {pact}.</translation>
    </message>
    <message>
        <source>{first} and {second} now have {pact}.</source>
        <translation>{first} et {second} ont désormais {pact}.</translation>
    </message>
    <message>
        <source>{first} ends the pact with {second}. They are enemies again from the start of turn {turn}.</source>
        <translation>{first} met fin au pacte avec {second}. Ils redeviennent ennemis au début du tour {turn}.</translation>
    </message>
    <message>
        <source>The pact between {first} and {second} is over.</source>
        <translation>Le pacte entre {first} et {second} a pris fin.</translation>
    </message>
    <message>
        <source>The offer of {first} to {second} no longer stands.</source>
        <translation>L’offre de {first} à {second} ne tient plus.</translation>
    </message>
    <message>
        <source>Say which pact, and with whom, as in “%1”.</source>
        <translation>Dites quel pacte, et avec qui, comme dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>offer or accept a truce</source>
        <translation>proposer ou accepter une trêve</translation>
    </message>
    <message>
        <source>offer or accept an alliance</source>
        <translation>proposer ou accepter une alliance</translation>
    </message>
    <message>
        <source>end a pact from the next turn, or turn an offer down</source>
        <translation>mettre fin à un pacte au tour suivant, ou refuser une offre</translation>
    </message>
    <message>
        <source>an alliance</source>
        <translation>une alliance</translation>
    </message>
    <message>
        <source>a truce</source>
        <translation>une trêve</translation>
    </message>
    <message>
        <source>That is your own side. Name a player of another.</source>
        <translation>C’est votre propre camp. Désignez un joueur d’un autre.</translation>
    </message>
    <message>
        <source>You have no pact with %1 that could be ended.</source>
        <translation>Vous n’avez avec %1 aucun pacte auquel mettre fin.</translation>
    </message>
    <message>
        <source>%1 and %2 may make a truce, but never an alliance.</source>
        <translation>%1 et %2 peuvent conclure une trêve, mais jamais une alliance.</translation>
    </message>
    <message>
        <source>You have %1 with %2 already.</source>
        <translation>Vous avez déjà %1 avec %2.</translation>
    </message>
    <message>
        <source>There is an alliance between %1 and %2.</source>
        <translation>Il y a une alliance entre %1 et %2.</translation>
    </message>
    <message>
        <source>It ends at the start of turn %1.</source>
        <translation>Elle prend fin au début du tour %1.</translation>
    </message>
    <message>
        <source>%1 offers %2 %3. It can be taken up until turn %4.</source>
        <translation>%1 propose à %2 %3. L’offre tient jusqu’au tour %4.</translation>
    </message>
    <message>
        <source>End the pact with %1</source>
        <translation>Mettre fin au pacte avec %1</translation>
    </message>
    <message>
        <source>Accept %1 with %2</source>
        <translation>Accepter %1 avec %2</translation>
    </message>
    <message>
        <source>Offer %1 to %2</source>
        <translation>Proposer %1 à %2</translation>
    </message>
    <message>
        <source>Pacts</source>
        <translation>Pactes</translation>
    </message>
    <message>
        <source>Players may make truces and alliances by their own orders.</source>
        <translation>Les joueurs peuvent conclure trêves et alliances par leurs propres ordres.</translation>
    </message>
    <message>
        <source>Any two sides may ally</source>
        <translation>Tous les camps peuvent s’allier</translation>
    </message>
    <message>
        <source>Without this, one of the two must be an independent.</source>
        <translation>Sinon, l’un des deux doit être un indépendant.</translation>
    </message>
    <message numerus="yes">
        <source>A pact is in force once both have sent it, from that turn&apos;s marches on. It binds both players&apos; sides, and nobody else is told. An offer stands for %n turns. (X8)</source>
        <translation>
            <numerusform>Un pacte vaut dès que les deux l’ont envoyé, à partir des marches de ce tour. Il lie les camps des deux joueurs, et nul autre n’en est informé. Une offre tient %n tour. (X8)</numerusform>
            <numerusform>Un pacte vaut dès que les deux l’ont envoyé, à partir des marches de ce tour. Il lie les camps des deux joueurs, et nul autre n’en est informé. Une offre tient %n tours. (X8)</numerusform>
        </translation>
    </message>
    <message>
        <source>Under a truce you do not fight each other. Allies also fight side by side when they share a hex. If you end a pact, the other side is told, and it holds for the turn of that order. (X8)</source>
        <translation>Pendant une trêve, vous ne vous combattez pas. Des alliés combattent en outre côte à côte quand ils partagent un hex. Si vous mettez fin à un pacte, l’autre camp en est informé, et le pacte tient encore pendant le tour de cet ordre. (X8)</translation>
    </message>
    <message>
        <source>Two sides may ally only if one of them is an independent.</source>
        <translation>Deux camps ne peuvent s’allier que si l’un d’eux est un indépendant.</translation>
    </message>
    <message>
        <source>pacts</source>
        <translation>pactes</translation>
    </message>
    <message>
        <source>In this campaign only the GM makes truces.</source>
        <translation>Dans cette campagne, seul l’arbitre conclut les trêves.</translation>
    </message>
    <message>
        <source>{army} is not in a port of its side, and cannot sail.</source>
        <translation>{army} n’est pas dans un port de son camp, et ne peut pas embarquer.</translation>
    </message>
    <message>
        <source>{army} waits for ships: the port has too few left this turn.</source>
        <translation>{army} attend des navires&#xa0;: il en reste trop peu au port ce tour-ci.</translation>
    </message>
    <message>
        <source>{army} comes through the turn at sea unharmed.</source>
        <translation>{army} passe le tour en mer sans dommage.</translation>
    </message>
    <message>
        <source>{army} loses {n:amount} in a storm.</source>
        <translation>{army} perd {n:amount} dans une tempête.</translation>
    </message>
    <message>
        <source>{army} is put ashore at {to:hex}.</source>
        <translation>{army} est débarquée en {to:hex}.</translation>
    </message>
    <message>
        <source>There is no land left to put an army ashore on.</source>
        <translation>Il ne reste aucune terre où débarquer une armée.</translation>
    </message>
    <message>
        <source>Say where it is to land.</source>
        <translation>Dites où débarquer.</translation>
    </message>
    <message>
        <source>An army sails only from a port of its side: a settlement next to water. March it to one first.</source>
        <translation>Une armée n’embarque que dans un port de son camp&#xa0;: une localité au bord de l’eau. Faites-la d’abord marcher jusqu’à un port.</translation>
    </message>
    <message>
        <source>He sails only from a port: a settlement next to water. Send him to one first.</source>
        <translation>Il n’embarque que dans un port&#xa0;: une localité au bord de l’eau. Envoyez-le d’abord dans un port.</translation>
    </message>
    <message>
        <source>%1 ships %2 AP in a turn, and %3 has %4. Split it, or use a larger port.</source>
        <translation>%1 embarque %2 PA par tour, et %3 en a %4. Divisez-la, ou prenez un plus grand port.</translation>
    </message>
    <message>
        <source>Nothing can land in hex %1. Choose a hex on the shore.</source>
        <translation>Rien ne peut débarquer dans l’hex %1. Choisissez un hex du rivage.</translation>
    </message>
    <message>
        <source>No ship can reach %1 from there. Choose another hex on the same water.</source>
        <translation>Aucun navire ne peut atteindre %1 de là. Choisissez un autre hex au bord des mêmes eaux.</translation>
    </message>
    <message>
        <source>go by ship from a port of your side, and land there</source>
        <translation>partir en navire d’un port de votre camp, et débarquer là</translation>
    </message>
    <message>
        <source>The sea</source>
        <translation>La mer</translation>
    </message>
    <message>
        <source>Ships</source>
        <translation>Navires</translation>
    </message>
    <message>
        <source>Armies and diplomats may sail from a settlement next to water.</source>
        <translation>Les armées et les diplomates peuvent embarquer dans une localité au bord de l’eau.</translation>
    </message>
    <message>
        <source>Move of a ship</source>
        <translation>Mouvement d’un navire</translation>
    </message>
    <message>
        <source>What a port ships</source>
        <translation>Ce qu’un port embarque</translation>
    </message>
    <message>
        <source>So many AP in a turn for each RV.</source>
        <translation>Autant de PA par tour pour chaque VR.</translation>
    </message>
    <message>
        <source>Storm</source>
        <translation>Tempête</translation>
    </message>
    <message>
        <source>calm</source>
        <translation>calme</translation>
    </message>
    <message>
        <source>a storm: {percent}% are lost</source>
        <translation>une tempête&#xa0;: {percent} % sont perdus</translation>
    </message>
    <message>
        <source>A port is a settlement next to water. An army sails from a port of its side, %1 hexes a turn, to any shore of that water. In a turn a port ships %2 AP for each RV. A diplomat may sail from any port. (X7)</source>
        <translation>Un port est une localité au bord de l’eau. Une armée part d’un port de son camp, à %1 hex par tour, vers tout rivage de ces eaux. En un tour, un port embarque %2 PA pour chaque VR. Un diplomate peut partir de n’importe quel port. (X7)</translation>
    </message>
    <message>
        <source>At sea an army meets nobody, and takes your orders at any distance. It attacks any enemy where it lands, and takes ship again if it is beaten. (X7)</source>
        <translation>En mer, une armée ne rencontre personne, et reçoit vos ordres à toute distance. Elle attaque tout ennemi là où elle débarque, et rembarque si elle est battue. (X7)</translation>
    </message>
    <message>
        <source>For each turn that it ends at sea it rolls for a storm, with %1 in winter.</source>
        <translation>Pour chaque tour qu’elle finit en mer, elle lance un dé de tempête, avec %1 en hiver.</translation>
    </message>
    <message>
        <source>This campaign has no ships.</source>
        <translation>Cette campagne n’a pas de navires.</translation>
    </message>
    <message>
        <source>{army} marches to the sound of battle {battle} from {from:hex}, and arrives late.</source>
        <translation>{army} marche au bruit de la bataille {battle} depuis {from:hex}, et arrive en retard.</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Soutien</translation>
    </message>
    <message>
        <source>An army may stand ready to join a battle in the next hex.</source>
        <translation>Une armée peut se tenir prête à rejoindre une bataille dans l’hex voisin.</translation>
    </message>
    <message>
        <source>When supporters arrive</source>
        <translation>Arrivée des soutiens</translation>
    </message>
    <message>
        <source>The turn of the game on the table.</source>
        <translation>Le tour de la partie sur la table.</translation>
    </message>
    <message>
        <source>hold, and join a battle that opens next to it this turn</source>
        <translation>tenir, et rejoindre une bataille qui s’ouvre à côté ce tour-ci</translation>
    </message>
    <message>
        <source>An army that supports stays where it is. If a battle of its side or of an ally opens next to it in that turn, it marches there, and comes onto the table by its own edge in turn %1 of the game. The order lasts one turn. (X10)</source>
        <translation>Une armée en soutien reste où elle est. Si une bataille de son camp ou d’un allié s’ouvre à côté d’elle ce tour-là, elle s’y rend, et entre sur la table par son propre bord au tour %1 de la partie. L’ordre vaut un tour. (X10)</translation>
    </message>
    <message>
        <source>This campaign has no order to support. March the army to the hex instead.</source>
        <translation>Cette campagne n’a pas d’ordre de soutien. Faites plutôt marcher l’armée jusqu’à l’hex.</translation>
    </message>
    <message>
        <source>The campaign is over. Victory for {sides}, with {score} {ledger}.</source>
        <translation>La campagne est finie. Victoire de {sides}, avec {score} {ledger}.</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Classement selon</translation>
    </message>
    <message>
        <source>A public ledger that decides at the end, in place of RV. Empty for none.</source>
        <translation>Un compte public qui décide à la fin, à la place de la VR. Vide pour aucun.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>The standings are public, so the ledger that decides them must be public too.</source>
        <translation>Le classement est public, et le compte qui en décide doit donc l’être aussi.</translation>
    </message>
    <message>
        <source>At sea</source>
        <translation>En mer</translation>
    </message>
    <message>
        <source>In support</source>
        <translation>En soutien</translation>
    </message>
    <message>
        <source>Under siege</source>
        <translation>Assiégée</translation>
    </message>
    <message>
        <source>Lying at sea, and at the mercy of storms, until you say where to land: %1.</source>
        <translation>En mer, à la merci des tempêtes, jusqu’à ce que vous disiez où débarquer&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Held up, and unable to march this turn: %1.</source>
        <translation>Retenues, sans pouvoir marcher ce tour-ci&#xa0;: %1.</translation>
    </message>
    <message>
        <source>So far from your commander that an order goes by courier: %1.</source>
        <translation>Si loin de votre commandant qu’un ordre part par courrier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 offers you %2. To accept, write “%3”.</source>
        <translation>%1 vous propose %2. Pour accepter, écrivez «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Beware: the pact with %1 is over before this turn&apos;s marches.</source>
        <translation>Attention&#xa0;: le pacte avec %1 prend fin avant les marches de ce tour.</translation>
    </message>
    <message>
        <source>A courier is carrying “%1”, for turn %2.</source>
        <translation>Un courrier porte «&#xa0;%1&#xa0;», pour le tour %2.</translation>
    </message>
    <message>
        <source>Your ledgers</source>
        <translation>Vos comptes</translation>
    </message>
    <message>
        <source>You have %1.</source>
        <translation>Vous avez %1.</translation>
    </message>
    <message>
        <source>As things stand, the next levy brings %1 for your RV and %2 for your armies.</source>
        <translation>En l’état, la prochaine levée apporte %1 pour votre VR et %2 pour vos armées.</translation>
    </message>
    <message>
        <source>That is more than you can pay, so men would desert.</source>
        <translation>C’est plus que vous ne pouvez payer, et des hommes déserteraient.</translation>
    </message>
    <message>
        <source>It is a port, and ships %1 in a turn.</source>
        <translation>C’est un port, qui embarque %1 par tour.</translation>
    </message>
    <message>
        <source>Sail…</source>
        <translation>Naviguer…</translation>
    </message>
    <message>
        <source>Tap a hex on the shore to land there.</source>
        <translation>Touchez un hex du rivage pour y débarquer.</translation>
    </message>
    <message>
        <source>This port ships %1 AP in a turn. Split the army, or use a larger port.</source>
        <translation>Ce port embarque %1 PA par tour. Divisez l’armée, ou prenez un plus grand port.</translation>
    </message>
    <message>
        <source>This port ships %1 AP in a turn, so the smaller armies wait.</source>
        <translation>Ce port embarque %1 PA par tour, et les plus petites armées attendent donc.</translation>
    </message>
    <message>
        <source>Stays in %1, and joins a battle that opens next to it.</source>
        <translation>Reste en %1, et rejoint une bataille qui s’ouvre à côté.</translation>
    </message>
    <message>
        <source>Cede…</source>
        <translation>Céder…</translation>
    </message>
    <message>
        <source>Who is to have it for good?</source>
        <translation>Qui doit l’avoir pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>Pact…</source>
        <translation>Pacte…</translation>
    </message>
    <message>
        <source>A pact binds both sides once each has sent it.</source>
        <translation>Un pacte lie les deux camps dès que chacun l’a envoyé.</translation>
    </message>
    <message>
        <source>Pay…</source>
        <translation>Payer…</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Payer en %1</translation>
    </message>
    <message>
        <source>You can spare %1.</source>
        <translation>Vous disposez de %1.</translation>
    </message>
    <message>
        <source>A courier takes the order, and it is obeyed %1 turns from now.</source>
        <translation>Un courrier porte l’ordre, qui sera exécuté dans %1 tours.</translation>
    </message>
    <message>
        <source>A courier takes the order, and it is obeyed next turn.</source>
        <translation>Un courrier porte l’ordre, qui sera exécuté au prochain tour.</translation>
    </message>
    <message>
        <source>Held up this turn, and reaches %1 in %2 turns.</source>
        <translation>Retenue ce tour-ci, atteint %1 en %2 tours.</translation>
    </message>
    <message>
        <source>RV is what a settlement yields.</source>
        <translation>La VR est ce que rapporte une localité.</translation>
    </message>
    <message>
        <source>From %1, written in turn %2</source>
        <translation>De %1, écrite au tour %2</translation>
    </message>
    <message>
        <source>The leader is ahead by %1 of the whole score at the start, and by %2 at the end.</source>
        <translation>Le camp de tête mène de %1 du score total au début, et de %2 à la fin.</translation>
    </message>
    <message>
        <source>%1: %2 of the wins; %3 of the whole score at the start, and %4 at the end</source>
        <translation>%1&#xa0;: %2 des victoires&#xa0;; %3 du score total au début, et %4 à la fin</translation>
    </message>
    <message>
        <source>whether a neutral has no public home</source>
        <translation>si un neutre n’a pas de foyer connu</translation>
    </message>
    <message>
        <source>“%1” is no entry. Write the ledger and a whole number, as in gold=5 or gold=-5.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une écriture. Indiquez le compte et un nombre entier, comme gold=5 ou gold=-5.</translation>
    </message>
    <message>
        <source>There is no region “%1”.</source>
        <translation>Il n’y a pas de région «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>a side that is to be founded</source>
        <translation>un camp à fonder</translation>
    </message>
    <message>
        <source>Events, ledgers and people</source>
        <translation>Événements, comptes et joueurs</translation>
    </message>
    <message>
        <source>what happens, as the players are to read it</source>
        <translation>ce qui arrive, tel que les joueurs le liront</translation>
    </message>
    <message>
        <source>it strikes this army</source>
        <translation>il frappe cette armée</translation>
    </message>
    <message>
        <source>it strikes this settlement, and the armies in it</source>
        <translation>il frappe cette localité, et les armées qui s’y trouvent</translation>
    </message>
    <message>
        <source>it strikes all that this player has</source>
        <translation>il frappe tout ce que possède ce joueur</translation>
    </message>
    <message>
        <source>it strikes all that is in this region</source>
        <translation>il frappe tout ce qui est dans cette région</translation>
    </message>
    <message>
        <source>the men that each army loses</source>
        <translation>les hommes que perd chaque armée</translation>
    </message>
    <message>
        <source>added to the RV of each settlement; may be negative</source>
        <translation>ajouté à la VR de chaque localité&#xa0;; peut être négatif</translation>
    </message>
    <message>
        <source>added to that ledger; may be negative</source>
        <translation>ajouté à ce compte&#xa0;; peut être négatif</translation>
    </message>
    <message>
        <source>no army that it strikes marches in the coming turn</source>
        <translation>aucune armée frappée ne marche au prochain tour</translation>
    </message>
    <message>
        <source>whose ledger</source>
        <translation>le compte de qui</translation>
    </message>
    <message>
        <source>why; the player reads it</source>
        <translation>pourquoi&#xa0;; le joueur le lira</translation>
    </message>
    <message>
        <source>let a player join late, with a share of land and troops, or with a neutral</source>
        <translation>faire entrer un joueur en cours de route, avec une part de terres et de troupes, ou avec un neutre</translation>
    </message>
    <message>
        <source>the new faction&apos;s name</source>
        <translation>le nom de la nouvelle faction</translation>
    </message>
    <message>
        <source>the side that it joins; by default it is an independent</source>
        <translation>le camp qu’elle rejoint&#xa0;; par défaut elle est indépendante</translation>
    </message>
    <message>
        <source>a player&apos;s army, or a neutral with its settlements</source>
        <translation>l’armée d’un joueur, ou un neutre avec ses localités</translation>
    </message>
    <message>
        <source>a settlement that it starts with</source>
        <translation>une localité avec laquelle elle commence</translation>
    </message>
    <message>
        <source>A player &amp;joins…</source>
        <translation>Un joueur &amp;arrive…</translation>
    </message>
    <message>
        <source>move a player to another side, or make an independent</source>
        <translation>faire passer un joueur dans un autre camp, ou le rendre indépendant</translation>
    </message>
    <message>
        <source>the new side</source>
        <translation>le nouveau camp</translation>
    </message>
    <message>
        <source>A player &amp;changes sides…</source>
        <translation>Un joueur &amp;change de camp…</translation>
    </message>
    <message>
        <source>take a player out, and pass on all that the faction has</source>
        <translation>retirer un joueur, et transmettre tout ce que possède la faction</translation>
    </message>
    <message>
        <source>everything goes to this player</source>
        <translation>tout revient à ce joueur</translation>
    </message>
    <message>
        <source>a bot plays on</source>
        <translation>un robot continue la partie</translation>
    </message>
    <message>
        <source>the armies become free neutrals</source>
        <translation>les armées deviennent des neutres libres</translation>
    </message>
    <message>
        <source>A player &amp;quits…</source>
        <translation>Un joueur &amp;part…</translation>
    </message>
    <message>
        <source>Give a sum other than 0. A ledger holds at most %1.</source>
        <translation>Donnez une somme autre que 0. Un compte contient au plus %1.</translation>
    </message>
    <message>
        <source>%1 has only %2, and a ledger never goes below 0.</source>
        <translation>%1 n’a que %2, et un compte ne descend jamais sous 0.</translation>
    </message>
    <message>
        <source>entry for {player}</source>
        <translation>écriture pour {player}</translation>
    </message>
    <message>
        <source>event for {name}</source>
        <translation>événement pour {name}</translation>
    </message>
    <message>
        <source>change of players: {name}</source>
        <translation>changement de joueurs&#xa0;: {name}</translation>
    </message>
    <message>
        <source>at sea</source>
        <translation>en mer</translation>
    </message>
    <message>
        <source>held up for this turn</source>
        <translation>retenue ce tour-ci</translation>
    </message>
    <message>
        <source>lying at sea</source>
        <translation>au mouillage en mer</translation>
    </message>
    <message>
        <source>sailing to %1</source>
        <translation>navigue vers %1</translation>
    </message>
    <message>
        <source>ready to support</source>
        <translation>prête à soutenir</translation>
    </message>
    <message>
        <source>The side with the most %1 wins after turn %2.</source>
        <translation>Le camp en tête pour «&#xa0;%1&#xa0;» gagne après le tour %2.</translation>
    </message>
    <message numerus="yes">
        <source>The side with the most %1 wins after %n years.</source>
        <translation>
            <numerusform>Le camp en tête pour «&#xa0;%1&#xa0;» gagne après %n an.</numerusform>
            <numerusform>Le camp en tête pour «&#xa0;%1&#xa0;» gagne après %n ans.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pacts and payments</source>
        <translation>Pactes et paiements</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>Paiements</translation>
    </message>
    <message>
        <source>Average share of the whole score</source>
        <translation>Part moyenne du score total</translation>
    </message>
    <message>
        <source>%1 (%2) comes in support: it is not deployed, and enters by the %3 edge in turn %4.</source>
        <translation>%1 (%2) vient en soutien&#xa0;: elle n’est pas déployée, et entre par le bord %3 au tour %4.</translation>
    </message>
    <message>
        <source>A hidden neutral: it has no public home</source>
        <translation>Un neutre caché&#xa0;: il n’a pas de foyer connu</translation>
    </message>
    <message>
        <source>Go by sea</source>
        <translation>Partir par la mer</translation>
    </message>
    <message>
        <source>%1 ships %2 in a turn.</source>
        <translation>%1 embarque %2 par tour.</translation>
    </message>
    <message>
        <source>&amp;Land at:</source>
        <translation>&amp;Débarquer à&#xa0;:</translation>
    </message>
    <message>
        <source>a hex on the shore, or a settlement</source>
        <translation>un hex du rivage, ou une localité</translation>
    </message>
    <message>
        <source>Cede to an ally</source>
        <translation>Céder à un allié</translation>
    </message>
    <message>
        <source>A pact for %1</source>
        <translation>Un pacte pour %1</translation>
    </message>
    <message>
        <source>&amp;Order:</source>
        <translation>&amp;Ordre&#xa0;:</translation>
    </message>
    <message>
        <source>A payment by %1</source>
        <translation>Un paiement de %1</translation>
    </message>
    <message>
        <source>&amp;Sum:</source>
        <translation>&amp;Somme&#xa0;:</translation>
    </message>
    <message>
        <source>%1, of %2 to spare</source>
        <translation>%1, dont %2 disponibles</translation>
    </message>
    <message>
        <source>&amp;Ledger:</source>
        <translation>&amp;Compte&#xa0;:</translation>
    </message>
    <message>
        <source>its owner can afford it %1 (X11)</source>
        <translation>son propriétaire peut y payer %1 (X11)</translation>
    </message>
    <message>
        <source>There are means for %1 in all settlements together, and %2 are ordered. (X11)</source>
        <translation>Les moyens permettent %1 pour toutes les localités ensemble, et %2 sont ordonnés. (X11)</translation>
    </message>
    <message>
        <source>Armies may sail from ports</source>
        <translation>Les armées peuvent embarquer dans les ports</translation>
    </message>
    <message>
        <source>Players make their own truces and alliances</source>
        <translation>Les joueurs concluent leurs trêves et alliances</translation>
    </message>
    <message>
        <source>Allies may cede armies and settlements</source>
        <translation>Les alliés peuvent céder armées et localités</translation>
    </message>
    <message>
        <source>An army may support a battle in the next hex</source>
        <translation>Une armée peut soutenir dans l’hex voisin</translation>
    </message>
    <message>
        <source>“%1” in row %2 is no number. Write it as 2, or as -0.5.</source>
        <translation>«&#xa0;%1&#xa0;» à la ligne %2 n’est pas un nombre. Écrivez 2, ou -0,5.</translation>
    </message>
    <message>
        <source>There is no table “%1” above.</source>
        <translation>Il n’y a pas de table «&#xa0;%1&#xa0;» ci-dessus.</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Public</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Au départ</translation>
    </message>
    <message>
        <source>For each RV</source>
        <translation>Par VR</translation>
    </message>
    <message>
        <source>For each AP</source>
        <translation>Par PA</translation>
    </message>
    <message>
        <source>Battle won</source>
        <translation>Bataille gagnée</translation>
    </message>
    <message>
        <source>AP destroyed</source>
        <translation>PA détruits</translation>
    </message>
    <message>
        <source>Settlement taken</source>
        <translation>Localité prise</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>or</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Active</translation>
    </message>
    <message>
        <source>Sides of the die</source>
        <translation>Faces du dé</translation>
    </message>
    <message>
        <source>Fortune</source>
        <translation>Fortune</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Ce qui arrive</translation>
    </message>
    <message>
        <source>Loss in %</source>
        <translation>Perte en %</translation>
    </message>
    <message>
        <source>Halt</source>
        <translation>Arrêt</translation>
    </message>
    <message>
        <source>Those concerned</source>
        <translation>Les intéressés</translation>
    </message>
    <message>
        <source>Everybody, in the news</source>
        <translation>Tous, dans les nouvelles</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Personne</translation>
    </message>
    <message>
        <source>%1 has %2.</source>
        <translation>%1 a %2.</translation>
    </message>
    <message>
        <source>Spring an event</source>
        <translation>Déclencher un événement</translation>
    </message>
    <message>
        <source>An army</source>
        <translation>Une armée</translation>
    </message>
    <message>
        <source>A settlement, and the armies in it</source>
        <translation>Une localité, et les armées qui s’y trouvent</translation>
    </message>
    <message>
        <source>All that a player has</source>
        <translation>Tout ce que possède un joueur</translation>
    </message>
    <message>
        <source>All that is in a region</source>
        <translation>Tout ce qui est dans une région</translation>
    </message>
    <message>
        <source>It &amp;strikes:</source>
        <translation>Il &amp;frappe&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Which:</source>
        <translation>&amp;Quoi&#xa0;:</translation>
    </message>
    <message>
        <source>What &amp;happens:</source>
        <translation>Ce qui &amp;arrive&#xa0;:</translation>
    </message>
    <message>
        <source>Who is &amp;told:</source>
        <translation>Qui est &amp;informé&#xa0;:</translation>
    </message>
    <message>
        <source>Men &amp;lost:</source>
        <translation>Hommes &amp;perdus&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Change of RV:</source>
        <translation>&amp;Changement de VR&#xa0;:</translation>
    </message>
    <message>
        <source>No march in the coming turn</source>
        <translation>Pas de marche au prochain tour</translation>
    </message>
    <message>
        <source>This campaign has none of those. Choose something else for the event to strike.</source>
        <translation>Cette campagne n’en a pas. Choisissez une autre cible pour l’événement.</translation>
    </message>
    <message>
        <source>This campaign keeps no ledger. Add one, such as gold or prestige, in the House rules.</source>
        <translation>Cette campagne ne tient aucun compte. Ajoutez-en un, comme l’or ou le prestige, dans les règles maison.</translation>
    </message>
    <message>
        <source>&amp;Add, or with a minus take:</source>
        <translation>&amp;Ajouter, ou retirer avec un moins&#xa0;:</translation>
    </message>
    <message>
        <source>Enter the sum</source>
        <translation>Inscrire la somme</translation>
    </message>
    <message>
        <source>Preview…</source>
        <translation>Aperçu…</translation>
    </message>
    <message>
        <source>None: an independent</source>
        <translation>Aucun&#xa0;: un indépendant</translation>
    </message>
    <message>
        <source>A new side</source>
        <translation>Un nouveau camp</translation>
    </message>
    <message>
        <source>The new side&apos;s name:</source>
        <translation>Nom du nouveau camp&#xa0;:</translation>
    </message>
    <message>
        <source>What the newcomer starts with</source>
        <translation>Ce que reçoit le nouveau venu</translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Neutrals, each with its settlements, and free settlements</source>
        <translation>Les neutres, avec leurs localités, et les localités libres</translation>
    </message>
    <message>
        <source>%1 RV</source>
        <translation>%1 VR</translation>
    </message>
    <message>
        <source>That is %1 and %2 RV. The average player has %3 and %4 RV.</source>
        <translation>Cela fait %1 et %2 VR. Un joueur a en moyenne %3 et %4 VR.</translation>
    </message>
    <message>
        <source>A player joins</source>
        <translation>Un joueur arrive</translation>
    </message>
    <message>
        <source>The &amp;faction&apos;s name:</source>
        <translation>Nom de la &amp;faction&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Who plays it:</source>
        <translation>&amp;Qui la joue&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;E-mail address:</source>
        <translation>Adresse &amp;e-mail&#xa0;:</translation>
    </message>
    <message>
        <source>A player changes sides</source>
        <translation>Un joueur change de camp</translation>
    </message>
    <message>
        <source>The player keeps armies and settlements. Where they share a hex with former friends, there is a battle.</source>
        <translation>Le joueur garde ses armées et ses localités. Là où elles partagent un hex avec d’anciens amis, il y a bataille.</translation>
    </message>
    <message>
        <source>A player quits</source>
        <translation>Un joueur part</translation>
    </message>
    <message>
        <source>If somebody else is to play the same faction, use the handover in the Campaign menu instead.</source>
        <translation>Si quelqu’un d’autre doit jouer la même faction, utilisez plutôt la passation, dans le menu Campagne.</translation>
    </message>
    <message>
        <source>Everything goes to another player</source>
        <translation>Tout revient à un autre joueur</translation>
    </message>
    <message>
        <source>A caretaker plays on</source>
        <translation>Un intérimaire continue la partie</translation>
    </message>
    <message>
        <source>The armies become free neutrals</source>
        <translation>Les armées deviennent des neutres libres</translation>
    </message>
    <message>
        <source>&amp;Then:</source>
        <translation>&amp;Ensuite&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Heir:</source>
        <translation>&amp;Héritier&#xa0;:</translation>
    </message>
    <message>
        <source>Pay to</source>
        <translation>Payer à</translation>
    </message>
    <message>
        <source>Players come and go</source>
        <translation>Les joueurs vont et viennent</translation>
    </message>
    <message>
        <source>Spring an event…</source>
        <translation>Déclencher un événement…</translation>
    </message>
    <message>
        <source>Ledgers…</source>
        <translation>Comptes…</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>caché</translation>
    </message>
    <message>
        <source>no offer stands, and you stay enemies</source>
        <translation>aucune offre ne tient, et vous restez ennemis</translation>
    </message>
    <message>
        <source>%1 stands with a third side, or in its settlement. March it away before you cede it.</source>
        <translation>%1 se trouve avec un troisième camp, ou dans sa localité. Éloignez-la avant de la céder.</translation>
    </message>
    <message>
        <source>No player is struck, so there is no ledger to enter the sum in.</source>
        <translation>Aucun joueur n’est touché&#xa0;: il n’y a pas de compte où inscrire la somme.</translation>
    </message>
    <message>
        <source>each enemy AP killed or captured in a battle</source>
        <translation>chaque PA ennemi tué ou capturé dans une bataille</translation>
    </message>
    <message>
        <source>a settlement taken, which its owner forfeits</source>
        <translation>une localité prise&#xa0;; son propriétaire perd autant</translation>
    </message>
    <message>
        <source>If you are short of more than those men would cost, you lose as many AP as you are short.</source>
        <translation>S’il vous manque plus que ne coûteraient ces hommes, vous perdez autant de PA qu’il vous manque.</translation>
    </message>
    <message>
        <source>A victory does not count if the enemy had less than %1 AP, or lost nothing.</source>
        <translation>Une victoire ne compte pas si l’ennemi avait moins de %1 PA, ou n’a rien perdu.</translation>
    </message>
    <message>
        <source>for losing %1</source>
        <translation>pour la perte de %1</translation>
    </message>
    <message>
        <source>Turn down the offer of %1</source>
        <translation>Refuser l’offre de %1</translation>
    </message>
    <message>
        <source>Withdraw the offer to %1</source>
        <translation>Retirer l’offre faite à %1</translation>
    </message>
    <message>
        <source>{army} is now too large for this port, and must split to sail.</source>
        <translation>{army} est désormais trop grande pour ce port, et doit se diviser pour embarquer.</translation>
    </message>
    <message>
        <source>It goes by ship. Tap a hex to go there by land instead.</source>
        <translation>Le trajet se fait par mer. Touchez un hex pour y aller plutôt par terre.</translation>
    </message>
    <message>
        <source>This happens at once:</source>
        <translation>Ceci a lieu aussitôt&#xa0;:</translation>
    </message>
    <message>
        <source>Nothing is there for this to strike. Choose another place, or make it mere news for everybody.</source>
        <translation>Il n’y a rien là que cela puisse frapper. Choisissez un autre lieu, ou faites-en une simple nouvelle pour tous.</translation>
    </message>
    <message>
        <source>holding, and reached only by courier</source>
        <translation>tient, joignable seulement par courrier</translation>
    </message>
    <message>
        <source>Other players find it as they find any army.</source>
        <translation>Les autres joueurs la trouvent comme toute autre armée.</translation>
    </message>
    <message>
        <source>No army or settlement is there.</source>
        <translation>Il n’y a là ni armée ni localité.</translation>
    </message>
    <message>
        <source>The order “{order}” could not be carried out. {cause}</source>
        <translation>L’ordre «&#xa0;{order}&#xa0;» n’a pas pu être exécuté. {cause}</translation>
    </message>
    <message>
        <source>%1 cannot be ceded while there is a battle in its hex.</source>
        <translation>Impossible de céder %1 tant qu’une bataille se livre dans son hex.</translation>
    </message>
    <message>
        <source>It would take %1 past the most AP that a player may have.</source>
        <translation>%1 dépasserait alors le maximum de PA permis à un joueur.</translation>
    </message>
    <message>
        <source>Supporters come on by their edge, which is their move: %1.</source>
        <translation>Les renforts entrent par leur bord, ce qui compte pour leur mouvement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>Il s’agit de&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It changes hands for good, at the end of the turn.</source>
        <translation>Elle change de mains pour de bon, à la fin du tour.</translation>
    </message>
    <message>
        <source>%1 keeps %2 in armies, and every settlement.</source>
        <translation>%1 garde %2 d’armées, et toutes ses localités.</translation>
    </message>
    <message>
        <source>It no longer shares knowledge, a diplomat or deputies with: %1.</source>
        <translation>Plus de renseignements, de diplomate ni de suppléants en commun avec&#xa0;: %1.</translation>
    </message>
    <message>
        <source>From now on it has the pacts and the enemies of its new side. Orders that name another player are dropped.</source>
        <translation>Les pactes et les ennemis sont désormais ceux du nouveau camp. Les ordres qui nomment un autre joueur sont abandonnés.</translation>
    </message>
    <message>
        <source>The GM changed {before:edit}. Reason: {reason}</source>
        <translation>Modifié par l’arbitre – {before:edit}. Motif&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The GM changed a house rule. {key:rule}.</source>
        <translation>L’arbitre a changé une règle maison. {key:rule}.</translation>
    </message>
    <message>
        <source>The alliance is ending, so nothing more can be ceded under it.</source>
        <translation>L’alliance prend fin&#xa0;: plus rien ne peut être cédé à ce titre.</translation>
    </message>
    <message>
        <source>One of the terrain pieces.</source>
        <translation>L’un des éléments de décor.</translation>
    </message>
    <message>
        <source>Breaking point in Hordes of the Things</source>
        <translation>Seuil de rupture à Hordes of the Things</translation>
    </message>
    <message>
        <source>Side of the board in Hordes of the Things</source>
        <translation>Côté du plateau à Hordes of the Things</translation>
    </message>
    <message>
        <source>What a lost stand costs its army: a full stand, or the men that it carries. Mixed counts a full stand only if it was surrounded.</source>
        <translation>Ce qu’un socle perdu coûte à son armée&#xa0;: un socle complet, ou les hommes qu’il représente. Mixte ne compte un socle complet que s’il était encerclé.</translation>
    </message>
    <message>
        <source>Not yet on the table: %2. They come on in turn %1.</source>
        <translation>Pas encore sur la table&#xa0;: %2. Ils arrivent au tour %1.</translation>
    </message>
    <message>
        <source>Row %1, sheet %2</source>
        <translation>Rangée %1, feuille %2</translation>
    </message>
    <message>
        <source>There is no paper “%1”.</source>
        <translation>Il n’y a pas de format de papier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A wall map is from 1 to %1 sheets wide.</source>
        <translation>Une carte murale fait de 1 à %1 feuilles de large.</translation>
    </message>
    <message>
        <source>That would take %1 sheets, and the most is %2. Ask for fewer across.</source>
        <translation>Il faudrait %1 feuilles, et le maximum est de %2. Demandez-en moins en largeur.</translation>
    </message>
    <message>
        <source>Your former allies</source>
        <translation>Vos anciens alliés</translation>
    </message>
    <message>
        <source>Paper and sheets are for a PDF. Let the file&apos;s name end in .pdf.</source>
        <translation>Le papier et les feuilles valent pour un PDF. Faites finir le nom du fichier par .pdf.</translation>
    </message>
    <message>
        <source>only what every player knows</source>
        <translation>seulement ce que savent tous les joueurs</translation>
    </message>
    <message>
        <source>of a PDF: A4 to A0, Letter or Tabloid; by default A3</source>
        <translation>d’un PDF&#xa0;: de A4 à A0, Letter ou Tabloid&#xa0;; par défaut A3</translation>
    </message>
    <message>
        <source>a wall map, that many sheets wide</source>
        <translation>une carte murale, large d’autant de feuilles</translation>
    </message>
    <message>
        <source>now also %1</source>
        <translation>désormais aussi %1</translation>
    </message>
    <message>
        <source>no longer %1</source>
        <translation>n’a plus %1</translation>
    </message>
    <message>
        <source>News</source>
        <translation>Nouvelles</translation>
    </message>
    <message>
        <source>Hunger and storms</source>
        <translation>Faim et tempêtes</translation>
    </message>
    <message>
        <source>Marches</source>
        <translation>Marches</translation>
    </message>
    <message>
        <source>Scouts&apos; reports</source>
        <translation>Rapports d’éclaireurs</translation>
    </message>
    <message>
        <source>An envoy&apos;s reception</source>
        <translation>Accueil d’un émissaire</translation>
    </message>
    <message>
        <source>Storms at sea</source>
        <translation>Tempêtes en mer</translation>
    </message>
    <message>
        <source>What scouts find</source>
        <translation>Ce que trouvent les éclaireurs</translation>
    </message>
    <message>
        <source>A battle settled by a die</source>
        <translation>Bataille réglée au dé</translation>
    </message>
    <message>
        <source>Artillery&apos;s dice</source>
        <translation>Dés de l’artillerie</translation>
    </message>
    <message>
        <source>What a blind hides</source>
        <translation>Ce que cache un leurre</translation>
    </message>
    <message>
        <source>Types of foot</source>
        <translation>Types de fantassins</translation>
    </message>
    <message>
        <source>Types of a mixed group</source>
        <translation>Types d’un groupe mixte</translation>
    </message>
    <message>
        <source>Types of horse</source>
        <translation>Types de cavaliers</translation>
    </message>
    <message>
        <source>Placing one unit</source>
        <translation>Placer une unité</translation>
    </message>
    <message>
        <source>Placing two units</source>
        <translation>Placer deux unités</translation>
    </message>
    <message>
        <source>What a unit does</source>
        <translation>Ce que fait une unité</translation>
    </message>
    <message>
        <source>Whether a unit returns</source>
        <translation>Retour d’une unité</translation>
    </message>
    <message>
        <source>The edge of return</source>
        <translation>Bord du retour</translation>
    </message>
    <message>
        <source>First reinforcements</source>
        <translation>Premiers renforts</translation>
    </message>
    <message>
        <source>Second reinforcements</source>
        <translation>Deuxièmes renforts</translation>
    </message>
    <message>
        <source>Later reinforcements</source>
        <translation>Renforts suivants</translation>
    </message>
    <message>
        <source>Where reinforcements come on</source>
        <translation>Entrée des renforts</translation>
    </message>
    <message>
        <source>Trampling</source>
        <translation>Piétinement</translation>
    </message>
    <message>
        <source>The column&apos;s morale</source>
        <translation>Moral de la colonne</translation>
    </message>
    <message>
        <source>Melee of figures</source>
        <translation>Mêlée de figurines</translation>
    </message>
    <message>
        <source>A shot at short range</source>
        <translation>Tir à courte portée</translation>
    </message>
    <message>
        <source>A shot at medium range</source>
        <translation>Tir à moyenne portée</translation>
    </message>
    <message>
        <source>A shot at long range</source>
        <translation>Tir à longue portée</translation>
    </message>
    <message>
        <source>Size of an escort</source>
        <translation>Taille d’une escorte</translation>
    </message>
    <message>
        <source>Whether beasts come</source>
        <translation>Venue des bêtes</translation>
    </message>
    <message>
        <source>Where a beast enters</source>
        <translation>Entrée d’une bête</translation>
    </message>
    <message>
        <source>Shooting or running</source>
        <translation>Tirer ou fuir</translation>
    </message>
    <message>
        <source>A unit&apos;s nerve</source>
        <translation>Sang-froid d’une unité</translation>
    </message>
    <message>
        <source>Whether horses shy</source>
        <translation>Écart des chevaux</translation>
    </message>
    <message>
        <source>A gun at long range</source>
        <translation>Canon à longue portée</translation>
    </message>
    <message>
        <source>A gun at close range</source>
        <translation>Canon à courte portée</translation>
    </message>
    <message>
        <source>Muskets at a beast</source>
        <translation>Mousquets contre une bête</translation>
    </message>
    <message>
        <source>In men</source>
        <translation>En hommes</translation>
    </message>
    <message>
        <source>In stands</source>
        <translation>En socles</translation>
    </message>
    <message>
        <source>In points</source>
        <translation>En points</translation>
    </message>
    <message>
        <source>By quarters</source>
        <translation>Par quarts</translation>
    </message>
    <message>
        <source>By the region&apos;s list</source>
        <translation>Selon la liste de la région</translation>
    </message>
    <message>
        <source>A full stand</source>
        <translation>Un socle complet</translation>
    </message>
    <message>
        <source>Those that it carries</source>
        <translation>Ceux qu’il représente</translation>
    </message>
    <message>
        <source>added</source>
        <translation>ajout</translation>
    </message>
    <message>
        <source>removed</source>
        <translation>suppression</translation>
    </message>
    <message>
        <source>revised</source>
        <translation>révision</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Watch the last turn</source>
        <translation>Revoir le dernier tour</translation>
    </message>
    <message>
        <source>Nothing in this view moved in turn %1.</source>
        <translation>Dans cette vue, rien n’a bougé au tour %1.</translation>
    </message>
    <message>
        <source>These are the moves of turn %1. Click the map to come back.</source>
        <translation>Voici les mouvements du tour %1. Cliquez sur la carte pour revenir.</translation>
    </message>
    <message>
        <source>Everyone&apos;s map on a second display</source>
        <translation>Carte de tous sur un second écran</translation>
    </message>
    <message>
        <source>Shows what each settlement can feed</source>
        <translation>Montre ce que chaque localité peut nourrir</translation>
    </message>
    <message>
        <source>Shows what the map&apos;s symbols mean</source>
        <translation>Montre le sens des symboles de la carte</translation>
    </message>
    <message>
        <source>Plays the last turn&apos;s moves on the map</source>
        <translation>Rejoue sur la carte les mouvements du dernier tour</translation>
    </message>
    <message>
        <source>Lets you slide back through every step</source>
        <translation>Permet de remonter toutes les étapes</translation>
    </message>
    <message>
        <source>Shows who is winning</source>
        <translation>Montre qui est en tête</translation>
    </message>
    <message>
        <source>Changes terrain, settlements and players</source>
        <translation>Modifie le terrain, les localités et les joueurs</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>Rec&amp;hercher</translation>
    </message>
    <message>
        <source>No line fits.</source>
        <translation>Aucune ligne ne correspond.</translation>
    </message>
    <message>
        <source>Search the rules</source>
        <translation>Chercher dans les règles</translation>
    </message>
    <message>
        <source>Only what is not the default</source>
        <translation>Seulement ce qui a été modifié</translation>
    </message>
    <message>
        <source>Differs from the default</source>
        <translation>Diffère de la valeur par défaut</translation>
    </message>
    <message>
        <source>Your world</source>
        <translation>Votre monde</translation>
    </message>
    <message>
        <source>A wider war</source>
        <translation>Une guerre plus vaste</translation>
    </message>
    <message>
        <source>Side games</source>
        <translation>Jeux annexes</translation>
    </message>
    <message>
        <source>Row %1 needs a name that no other row has.</source>
        <translation>La ligne %1 a besoin d’un nom qu’aucune autre ne porte.</translation>
    </message>
    <message>
        <source>Types that take one hit</source>
        <translation>Types à une seule touche</translation>
    </message>
    <message>
        <source>Their stands start with no hits, and die of the first.</source>
        <translation>Leurs socles commencent sans touche, et meurent à la première.</translation>
    </message>
    <message>
        <source>Types that never lead</source>
        <translation>Types qui ne commandent jamais</translation>
    </message>
    <message>
        <source>They carry no general or commander, if another stand can.</source>
        <translation>Ils ne portent ni général ni commandant, si un autre socle le peut.</translation>
    </message>
    <message>
        <source>Save with armour: %1</source>
        <translation>Sauvegarde avec armure&#xa0;: %1</translation>
    </message>
    <message>
        <source>This or more on a D6; 7 is no save.</source>
        <translation>Autant ou plus sur un D6&#xa0;; 7 signifie aucune sauvegarde.</translation>
    </message>
    <message>
        <source>Morale: %1</source>
        <translation>Moral&#xa0;: %1</translation>
    </message>
    <message>
        <source>Elite troops</source>
        <translation>Troupes d’élite</translation>
    </message>
    <message>
        <source>Each of these on the people&apos;s side brings more blinds.</source>
        <translation>Chacune d’elles dans le camp des joueurs amène plus de leurres.</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Portée&#xa0;: %1</translation>
    </message>
    <message>
        <source>Baggage: %1</source>
        <translation>Bagages&#xa0;: %1</translation>
    </message>
    <message>
        <source>So many figures go with a retreating army.</source>
        <translation>Autant de figurines suivent une armée en retraite.</translation>
    </message>
    <message>
        <source>Reinforcements: %1</source>
        <translation>Renforts&#xa0;: %1</translation>
    </message>
    <message>
        <source>The figures that come when this group is rolled.</source>
        <translation>Les figurines qui arrivent quand ce groupe est tiré.</translation>
    </message>
    <message>
        <source>Where beasts live</source>
        <translation>Où vivent les bêtes</translation>
    </message>
    <message>
        <source>Only battles in these terrains roll for them.</source>
        <translation>On ne lance le dé pour elles que dans ces terrains.</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Rochers</translation>
    </message>
    <message>
        <source>The pieces that count as rocks.</source>
        <translation>Les décors qui comptent comme des rochers.</translation>
    </message>
    <message>
        <source>Slowing by guns</source>
        <translation>Ralentissement par les canons</translation>
    </message>
    <message>
        <source>In percent, after each hit. One hit more kills.</source>
        <translation>En pour cent, après chaque touche. Une touche de plus tue.</translation>
    </message>
    <message>
        <source>Slowing by muskets</source>
        <translation>Ralentissement par les mousquets</translation>
    </message>
    <message>
        <source>The troop types that count as these against beasts.</source>
        <translation>Les types de troupes qui comptent comme tels contre les bêtes.</translation>
    </message>
    <message>
        <source>How many pieces</source>
        <translation>Combien de décors</translation>
    </message>
    <message>
        <source>Which pieces</source>
        <translation>Quels décors</translation>
    </message>
    <message>
        <source>Before the defender</source>
        <translation>Devant le défenseur</translation>
    </message>
    <message>
        <source>Dense</source>
        <translation>Dense</translation>
    </message>
    <message>
        <source>Move in mm</source>
        <translation>Mouvement en mm</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>Armure</translation>
    </message>
    <message>
        <source>Morale</source>
        <translation>Moral</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>Arme</translation>
    </message>
    <message>
        <source>Extra dice</source>
        <translation>Dés en plus</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Hits that end its shooting</source>
        <translation>Touches qui arrêtent son tir</translation>
    </message>
    <message>
        <source>Name in quick battles</source>
        <translation>Nom en bataille rapide</translation>
    </message>
    <message>
        <source>AP in quick battles</source>
        <translation>PA en bataille rapide</translation>
    </message>
    <message>
        <source>Terrain pieces</source>
        <translation>Éléments de décor</translation>
    </message>
    <message>
        <source>The scenery that a field is made of. A wood bars horse, and halves shooting into it.</source>
        <translation>Ce dont un champ de bataille est fait. Un bois est interdit aux cavaliers, et réduit de moitié le tir qui y entre.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Hill</source>
        <translation>Colline</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Length in mm</source>
        <translation>Longueur en mm</translation>
    </message>
    <message>
        <source>Width in mm</source>
        <translation>Largeur en mm</translation>
    </message>
    <message>
        <source>Fields by terrain</source>
        <translation>Champs selon le terrain</translation>
    </message>
    <message>
        <source>What a field in each terrain may get. Every entry is equally likely, so list a number or a piece twice to double its chance.</source>
        <translation>Ce qu’un champ de bataille peut recevoir dans chaque terrain. Toutes les entrées ont la même chance&#xa0;: citez deux fois un nombre ou un décor pour doubler la sienne.</translation>
    </message>
    <message>
        <source>Fields by region</source>
        <translation>Champs selon la région</translation>
    </message>
    <message>
        <source>When fields are laid out by region, a region of this name takes its own list.</source>
        <translation>Quand les champs sont disposés par région, une région de ce nom prend sa propre liste.</translation>
    </message>
    <message>
        <source>Troops on the table</source>
        <translation>Troupes sur la table</translation>
    </message>
    <message>
        <source>How each troop type moves and fights. A row with a name and AP of its own can also fight in quick battles.</source>
        <translation>Comment chaque type de troupes se déplace et combat. Une ligne qui a son propre nom et ses propres PA peut aussi servir en bataille rapide.</translation>
    </message>
    <message>
        <source>Troops without a profile</source>
        <translation>Troupes sans profil</translation>
    </message>
    <message>
        <source>A type with no row of its own fights as this horse if its move is 4 or more, and else as this foot. It gains a die for each AP over 2.</source>
        <translation>Un type sans ligne à lui combat comme ces cavaliers si son mouvement est d’au moins 4, sinon comme ces fantassins. Il gagne un dé par PA au-delà de 2.</translation>
    </message>
    <message>
        <source>Classes in melee</source>
        <translation>Classes en mêlée</translation>
    </message>
    <message>
        <source>A class rolls the first of its dice against an enemy of column 1, the second against column 2, and so on.</source>
        <translation>Une classe lance le premier nombre de dés contre un ennemi de la colonne 1, le deuxième contre la colonne 2, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Dice against columns 1 to 4</source>
        <translation>Dés contre les colonnes 1 à 4</translation>
    </message>
    <message>
        <source>Its own column</source>
        <translation>Sa propre colonne</translation>
    </message>
    <message>
        <source>Weapons</source>
        <translation>Armes</translation>
    </message>
    <message>
        <source>Distances are already halved for the small board.</source>
        <translation>Les distances sont déjà divisées par deux pour le petit plateau.</translation>
    </message>
    <message>
        <source>Range in mm</source>
        <translation>Portée en mm</translation>
    </message>
    <message>
        <source>Hits on</source>
        <translation>Touche sur</translation>
    </message>
    <message>
        <source>Worsens the save by</source>
        <translation>Malus de sauvegarde</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>The opponent&apos;s units</source>
        <translation>Unités de l’adversaire</translation>
    </message>
    <message>
        <source>Which of your troop types stand for each unit that a blind may hide.</source>
        <translation>Lesquels de vos types de troupes représentent chaque unité qu’un leurre peut cacher.</translation>
    </message>
    <message>
        <source>Shoots</source>
        <translation>Tire</translation>
    </message>
    <message>
        <source>The column</source>
        <translation>La colonne</translation>
    </message>
    <message>
        <source>The units that flee, in a pursuit without a campaign.</source>
        <translation>Les unités qui fuient, dans une poursuite sans campagne.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figurines</translation>
    </message>
    <message>
        <source>Moves are in inches. A troop type that no row names is placed by its move.</source>
        <translation>Les mouvements sont en pouces. Un type de troupes qu’aucune ligne ne nomme est classé selon son mouvement.</translation>
    </message>
    <message>
        <source>Move on foot</source>
        <translation>Mouvement à pied</translation>
    </message>
    <message>
        <source>Its horse&apos;s hits</source>
        <translation>Touches du cheval</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Bouclier</translation>
    </message>
    <message>
        <source>Roll the die, add the modifiers that apply, and read the row.</source>
        <translation>Lancez le dé, ajoutez les modificateurs qui s’appliquent, et lisez la ligne.</translation>
    </message>
    <message>
        <source>AP is what one stand costs, and its move is in move points. A single type is one being to a stand. A restricted one is raised only to replace one lost in battle.</source>
        <translation>Les PA sont le coût d’un socle, et le mouvement est en points de mouvement. Un type individuel est un seul être par socle. Un type restreint n’est levé que pour en remplacer un perdu au combat.</translation>
    </message>
    <message>
        <source>A class of troops may pay its own cost for a terrain. Without a cost, it cannot enter, except by road. Name the class here, such as “wheeled”, and then choose it under Troop types, in the column “Moves as”. Whatever flies has the class “flying”.</source>
        <translation>Une classe de troupes peut avoir son propre coût pour un terrain. Sans coût, elle n’y entre que par la route. Nommez la classe ici, par exemple «&#xa0;attelage&#xa0;», puis choisissez-la sous Types de troupes, dans la colonne «&#xa0;Se déplace comme&#xa0;». Tout ce qui vole a la classe «&#xa0;flying&#xa0;».</translation>
    </message>
    <message>
        <source>An army pays the cost on entering; without one, the terrain is impassable. What conceals hinders scouts. An army of more AP than the forage limit starves there. The letter stands for it in a scenario&apos;s file.</source>
        <translation>Une armée paie le coût en entrant&#xa0;; sans coût, le terrain est infranchissable. Ce qui dissimule gêne les éclaireurs. Une armée de plus de PA que la limite de fourrage y souffre de la faim. La lettre le représente dans le fichier d’un scénario.</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Herbe</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Arbres</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Collines</translation>
    </message>
    <message>
        <source>Dunes</source>
        <translation>Dunes</translation>
    </message>
    <message>
        <source>Reeds</source>
        <translation>Roseaux</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>Pics</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>a house default</source>
        <translation>valeur maison</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Règle %1</translation>
    </message>
    <message>
        <source>%1: “%2” is no list of whole numbers, such as 2, 3, 4.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’est pas une liste de nombres entiers, comme 2, 3, 4.</translation>
    </message>
    <message>
        <source>Good going</source>
        <translation>Terrain facile</translation>
    </message>
    <message>
        <source>Bad going</source>
        <translation>Terrain difficile</translation>
    </message>
    <message>
        <source>Impassable</source>
        <translation>Infranchissable</translation>
    </message>
    <message>
        <source>Heavy horse</source>
        <translation>Cavalerie lourde</translation>
    </message>
    <message>
        <source>Light troops</source>
        <translation>Troupes légères</translation>
    </message>
    <message>
        <source>Nimble</source>
        <translation>Agile</translation>
    </message>
    <message>
        <source>At home in woods</source>
        <translation>À l’aise en forêt</translation>
    </message>
    <message>
        <source>Strong in a charge</source>
        <translation>Fort à la charge</translation>
    </message>
    <message>
        <source>Dies of one hit</source>
        <translation>Meurt d’une touche</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>Revenir à la valeur par défaut</translation>
    </message>
    <message>
        <source>Back to the default: %1</source>
        <translation>Revenir à la valeur par défaut&#xa0;: %1</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 à %2.</translation>
    </message>
    <message>
        <source>A sum that each player has, such as gold or prestige. What RV and AP bring is reckoned before each levy; write upkeep with a minus, as in -0.5. Under Recruitment a ledger can pay for levies, and under Victory a public one can decide the campaign.</source>
        <translation>Une somme que possède chaque joueur, comme l’or ou le prestige. Ce que rapportent VR et PA est compté avant chaque levée&#xa0;; écrivez l’entretien avec un moins, comme -0,5. Sous Recrutement, un compte peut payer les levées, et sous Victoire un compte public peut décider de la campagne.</translation>
    </message>
    <message>
        <source>Tables that the app rolls by itself. Players know that a table is on, but not what it holds. A face that no row has means that nothing happens.</source>
        <translation>Des tables sur lesquelles l’application tire d’elle-même. Les joueurs savent qu’une table est active, mais pas ce qu’elle contient. Sur une face sans ligne, il ne se passe rien.</translation>
    </message>
    <message>
        <source>Skirmishes and retreats</source>
        <translation>Escarmouches et retraites</translation>
    </message>
    <message>
        <source>Losses and the field</source>
        <translation>Pertes et champ de bataille</translation>
    </message>
    <message>
        <source>More lines: %1. Search, or choose a player, to see them.</source>
        <translation>Autres lignes&#xa0;: %1. Cherchez, ou choisissez un joueur, pour les voir.</translation>
    </message>
    <message>
        <source>dice</source>
        <translation>dés</translation>
    </message>
    <message>
        <source>Search these lines</source>
        <translation>Chercher dans ces lignes</translation>
    </message>
    <message>
        <source>Player or army</source>
        <translation>Joueur ou armée</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Type d’événement</translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Tous les types</translation>
    </message>
    <message>
        <source>Shows every roll.</source>
        <translation>Montre chaque jet.</translation>
    </message>
    <message>
        <source>All players</source>
        <translation>Tous les joueurs</translation>
    </message>
    <message>
        <source>Nothing has happened yet.</source>
        <translation>Il ne s’est encore rien passé.</translation>
    </message>
    <message>
        <source>Pick a colour</source>
        <translation>Choisir une couleur</translation>
    </message>
    <message>
        <source>The map as everyone knows it (F11: full screen)</source>
        <translation>La carte telle que tous la connaissent (F11&#xa0;: plein écran)</translation>
    </message>
    <message>
        <source>What everyone knows</source>
        <translation>Ce que tout le monde sait</translation>
    </message>
    <message>
        <source>A picture (PNG)</source>
        <translation>Une image (PNG)</translation>
    </message>
    <message>
        <source>A drawing (SVG)</source>
        <translation>Un dessin (SVG)</translation>
    </message>
    <message>
        <source>To print (PDF)</source>
        <translation>À imprimer (PDF)</translation>
    </message>
    <message>
        <source>A wall map on several sheets (PDF)</source>
        <translation>Une carte murale sur plusieurs feuilles (PDF)</translation>
    </message>
    <message>
        <source>The GM&apos;s map, with every secret</source>
        <translation>La carte de l’arbitre, avec tous les secrets</translation>
    </message>
    <message>
        <source>&amp;Whose knowledge:</source>
        <translation>&amp;Selon qui&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;As:</source>
        <translation>&amp;Forme&#xa0;:</translation>
    </message>
    <message>
        <source>Width in &amp;pixels:</source>
        <translation>Largeur en &amp;pixels&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Paper:</source>
        <translation>&amp;Papier&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Sheets across:</source>
        <translation>Feuilles en &amp;largeur&#xa0;:</translation>
    </message>
    <message>
        <source>secret</source>
        <translation>secret</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>tous</translation>
    </message>
    <message>
        <source>It will measure %1 × %2 cm.</source>
        <translation>Elle mesurera %1 × %2 cm.</translation>
    </message>
    <message>
        <source>That takes %1 × %2 sheets. Trim each one&apos;s left and top margin, and glue it to the dashed lines of its neighbours.</source>
        <translation>Il faut %1 × %2 feuilles. Coupez les marges gauche et haute de chacune, et collez-la sur les pointillés de ses voisines.</translation>
    </message>
    <message>
        <source>Name the file to write.</source>
        <translation>Nommez le fichier à écrire.</translation>
    </message>
    <message>
        <source>This map shows every army, march and secret label. No player may see it.</source>
        <translation>Cette carte montre chaque armée, chaque marche et chaque étiquette secrète. Aucun joueur ne doit la voir.</translation>
    </message>
    <message>
        <source>%1 exists, and will be replaced.</source>
        <translation>%1 existe déjà, et sera remplacé.</translation>
    </message>
    <message>
        <source>Export it all the same</source>
        <translation>Exporter quand même</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>Ce qui a été trouvé</translation>
    </message>
    <message>
        <source>Nothing here has that name.</source>
        <translation>Rien ici ne porte ce nom.</translation>
    </message>
    <message>
        <source>Army, place, hex or command</source>
        <translation>Armée, lieu, hex ou commande</translation>
    </message>
    <message>
        <source>Click a settlement or a hex to read what everyone knows of it.</source>
        <translation>Cliquez sur une localité ou un hex pour lire ce que tous en savent.</translation>
    </message>
    <message>
        <source>Cancel pacts and payments</source>
        <translation>Annuler pactes et paiements</translation>
    </message>
    <message>
        <source>No battle to fight</source>
        <translation>Aucune bataille à livrer</translation>
    </message>
    <message>
        <source>Plan game night: %1 battles…</source>
        <translation>Préparer la soirée&#xa0;: %1 batailles…</translation>
    </message>
    <message>
        <source>Shows only what that player knows, or what all of them do.</source>
        <translation>Ne montre que ce que sait ce joueur, ou ce que tous savent.</translation>
    </message>
    <message>
        <source>Lays the reports of that player&apos;s scouts, true or false, over your own map.</source>
        <translation>Superpose à votre carte les rapports, vrais ou faux, des éclaireurs de ce joueur.</translation>
    </message>
    <message>
        <source>Add &amp;sightings of:</source>
        <translation>&amp;Repérages de&#xa0;:</translation>
    </message>
    <message>
        <source>This is only what every player knows.</source>
        <translation>Voici seulement ce que savent tous les joueurs.</translation>
    </message>
    <message>
        <source>No turn has been resolved yet.</source>
        <translation>Aucun tour n’a encore été résolu.</translation>
    </message>
    <message>
        <source>Go back to the GM&apos;s view to give orders.</source>
        <translation>Revenez à la vue de l’arbitre pour donner des ordres.</translation>
    </message>
    <message>
        <source>The GM gave {name} another colour.</source>
        <translation>L’arbitre a donné une autre couleur à {name}.</translation>
    </message>
    <message>
        <source>You may cede an army or a settlement to a player of your side, or to an ally. It stays where it is, and changes hands at the end of the turn, unless it is in a battle or under siege by then, or the ally has given notice. (X9)</source>
        <translation>Vous pouvez céder une armée ou une localité à un joueur de votre camp, ou à un allié. Elle reste sur place et change de mains à la fin du tour, sauf si elle est alors en bataille ou assiégée, ou si l’allié a dénoncé le pacte. (X9)</translation>
    </message>
    <message>
        <source>An offer that you do not answer lapses by itself. “pact end” would also end the truce that you have.</source>
        <translation>Une offre sans réponse expire d’elle-même. «&#xa0;pacte fin&#xa0;» mettrait aussi fin à votre trêve.</translation>
    </message>
    <message>
        <source>Warning: it shows the GM&apos;s secrets. For the players, use --public or --as.</source>
        <translation>Attention&#xa0;: elle montre les secrets de l’arbitre. Pour les joueurs, utilisez --public ou --as.</translation>
    </message>
    <message>
        <source>The map has been edited since that turn. Slide the history back to it first.</source>
        <translation>La carte a été modifiée depuis ce tour. Remontez d’abord l’historique jusqu’à lui.</translation>
    </message>
    <message>
        <source>These battles have no result yet, and will stay open: %1.</source>
        <translation>Ces batailles n’ont pas encore de résultat, et resteront ouvertes&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No page fits.</source>
        <translation>Aucune page ne correspond.</translation>
    </message>
    <message>
        <source>Row %1, %2: that needs a whole number from %3 to %4.</source>
        <translation>Ligne %1, %2&#xa0;: il faut un nombre entier de %3 à %4.</translation>
    </message>
    <message>
        <source>“%1” is still in use on another page. Choose something else there first.</source>
        <translation>«&#xa0;%1&#xa0;» sert encore sur une autre page. Choisissez-y d’abord autre chose.</translation>
    </message>
    <message>
        <source>default as published</source>
        <translation>par défaut comme publié</translation>
    </message>
    <message>
        <source>A blue mark shows what differs from the default. Changes can be undone. Players are told when a rule of the map changes, unless it is a secret one.</source>
        <translation>Une marque bleue signale ce qui diffère de la valeur par défaut. Les changements peuvent être annulés. Les joueurs apprennent qu’une règle de la carte a changé, sauf si elle est secrète.</translation>
    </message>
    <message>
        <source>Undo this page&apos;s changes</source>
        <translation>Annuler les changements de cette page</translation>
    </message>
    <message>
        <source>Your changes have not been applied.</source>
        <translation>Vos changements n’ont pas été appliqués.</translation>
    </message>
    <message>
        <source>Throw them away</source>
        <translation>Les abandonner</translation>
    </message>
    <message>
        <source>The house rules are changed. The log lists how, under “The GM&apos;s edits”.</source>
        <translation>Les règles maison sont changées. Le journal dit comment, parmi les modifications de l’arbitre.</translation>
    </message>
    <message>
        <source>Another colour</source>
        <translation>Autre couleur</translation>
    </message>
    <message>
        <source>It keeps its march to %1.</source>
        <translation>Elle garde sa marche vers %1.</translation>
    </message>
    <message>
        <source>Battle sheets are written for this game, and results are entered in its terms.</source>
        <translation>Les fiches de bataille sont écrites pour ce jeu, et les résultats sont saisis dans ses termes.</translation>
    </message>
    <message>
        <source>Row %1 overlaps the one before, which needs a “to”.</source>
        <translation>La ligne %1 chevauche la précédente, à laquelle il faut un «&#xa0;to&#xa0;».</translation>
    </message>
    <message>
        <source>Row %1 leaves a gap or overlaps: it must have from = %2.</source>
        <translation>La ligne %1 laisse un trou ou crée un chevauchement&#xa0;: il lui faut from = %2.</translation>
    </message>
    <message>
        <source>Qt&apos;s SQLite driver could not be loaded. Install the app again. A program of your own must make a QCoreApplication first.</source>
        <translation>Le pilote SQLite de Qt n’a pas pu être chargé. Réinstallez l’application. Un programme à vous doit d’abord créer une QCoreApplication.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Check that its folder exists and has room, and that no other program has it open.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2. Vérifiez que son dossier existe, qu’il reste de la place et qu’aucun autre programme ne l’a ouvert.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is read-only or open in another program, or something else has its name, or the disk is full. Nothing was written; close it, or choose another folder.</source>
        <translation>Impossible d’écrire %1&#xa0;: il est en lecture seule ou ouvert dans un autre programme, ou son nom est déjà pris, ou le disque est plein. Rien n’a été écrit&#xa0;; fermez-le, ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>There is no printer. Use “Save as PDF…”, and print that file elsewhere.</source>
        <translation>Il n’y a pas d’imprimante. Enregistrez les pages en PDF, et imprimez ce fichier ailleurs.</translation>
    </message>
    <message>
        <source>tell only these players, or “nobody”; by default, those concerned</source>
        <translation>n’informer que ces joueurs, ou «&#xa0;nobody&#xa0;»&#xa0;; par défaut, les intéressés</translation>
    </message>
    <message>
        <source>tell everybody</source>
        <translation>informer tout le monde</translation>
    </message>
    <message>
        <source>which ledger, such as gold</source>
        <translation>quel compte, par exemple gold</translation>
    </message>
    <message>
        <source>Only these players</source>
        <translation>Seulement ces joueurs</translation>
    </message>
    <message>
        <source>Tick the players who are to be told.</source>
        <translation>Cochez les joueurs qui doivent en être informés.</translation>
    </message>
    <message>
        <source>Search, or ask a question</source>
        <translation>Cherchez, ou posez une question en anglais</translation>
    </message>
    <message>
        <source>There is no result to amend. For one from before the last turn was resolved, or for battles that the app fought in one step, use Undo or edit the armies.</source>
        <translation>Il n’y a aucun résultat à corriger. Pour un résultat antérieur à la résolution du dernier tour, ou pour des batailles que l’application a livrées en une seule étape, utilisez Annuler ou modifiez les armées.</translation>
    </message>
    <message>
        <source>“%1” is a player&apos;s name. Give your words first, and then --%2.</source>
        <translation>«&#xa0;%1&#xa0;» est le nom d’un joueur. Donnez d’abord votre texte, puis --%2.</translation>
    </message>
    <message>
        <source>Give the player, the ledger, the sum and a reason, as in: Highlanders gold 50 --reason Ransom</source>
        <translation>Donnez le joueur, le compte, la somme et un motif, par exemple&#xa0;: Highlanders gold 50 --reason Rançon</translation>
    </message>
    <message>
        <source>An event strikes one army, settlement, player or region. Give the command once for each.</source>
        <translation>Un événement frappe une armée, une localité, un joueur ou une région. Lancez la commande une fois par cible.</translation>
    </message>
    <message>
        <source>spring an event on one army, settlement, player or region; with none, it is only a note</source>
        <translation>déclencher un événement sur une armée, une localité, un joueur ou une région&#xa0;; sans cible, ce n’est qu’une note</translation>
    </message>
    <message>
        <source>list the players&apos; ledgers; or give a player, a ledger and a sum, to enter it</source>
        <translation>lister les comptes des joueurs&#xa0;; ou, avec un joueur, un compte et une somme, inscrire celle-ci</translation>
    </message>
    <message>
        <source>why, which a sum must have; the player reads it</source>
        <translation>le motif, obligatoire pour une somme&#xa0;; le joueur le lit</translation>
    </message>
    <message>
        <source>Your words go into the news.</source>
        <translation>Votre texte paraît dans les nouvelles.</translation>
    </message>
    <message>
        <source>No player reads your words.</source>
        <translation>Aucun joueur ne lit votre texte.</translation>
    </message>
    <message>
        <source>Your words go to: %1.</source>
        <translation>Votre texte est adressé à&#xa0;: %1.</translation>
    </message>
</context>
</TS>
