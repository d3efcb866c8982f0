<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>The column has %n turns to itself.</source>
        <translation>
            <numerusform>The column has %n turn to itself.</numerusform>
            <numerusform>The column has %n turns to itself.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your commander is at %1, and commands the armies within %n hexes (shaded on the map).</source>
        <translation>
            <numerusform>Your commander is at %1, and commands the armies within %n hex (shaded on the map).</numerusform>
            <numerusform>Your commander is at %1, and commands the armies within %n hexes (shaded on the map).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stands, at true size.</source>
        <translation>
            <numerusform>%n stand, at true size.</numerusform>
            <numerusform>%n stands, at true size.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stands, scaled from %1.</source>
        <translation>
            <numerusform>%n stand, scaled from %1.</numerusform>
            <numerusform>%n stands, scaled from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Breaks at %n stands left.</source>
        <translation>
            <numerusform>Breaks at %n stand left.</numerusform>
            <numerusform>Breaks at %n stands left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>starts with %n hits</source>
        <translation>
            <numerusform>starts with %n hit</numerusform>
            <numerusform>starts with %n hits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The app fought it %n times.</source>
        <translation>
            <numerusform>The app fought it %n time.</numerusform>
            <numerusform>The app fought it %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Shoots only until it has %n casualties.</source>
        <translation>
            <numerusform>Shoots only until it has %n casualty.</numerusform>
            <numerusform>Shoots only until it has %n casualties.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>re-rolled %n times by the GM</source>
        <translation>
            <numerusform>re-rolled %n time by the GM</numerusform>
            <numerusform>re-rolled %n times by the GM</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{neutral} refuses the envoy of {side}, and will not hear that side for %n turns.</source>
        <translation>
            <numerusform>{neutral} refuses the envoy of {side}, and will not hear that side for %n turn.</numerusform>
            <numerusform>{neutral} refuses the envoy of {side}, and will not hear that side for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{settlement} holds out after %n turns of siege.</source>
        <translation>
            <numerusform>{settlement} holds out after %n turn of siege.</numerusform>
            <numerusform>{settlement} holds out after %n turns of siege.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The scouts of {army} report %n forces.</source>
        <translation>
            <numerusform>The scouts of {army} report %n force.</numerusform>
            <numerusform>The scouts of {army} report %n forces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n men</source>
        <translation>
            <numerusform>%n man</numerusform>
            <numerusform>%n men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A side wins with %1 of the %2 RV at the end of any winter but the first, or with the best score after %n winters.</source>
        <translation>
            <numerusform>A side wins with %1 of the %2 RV at the end of any winter but the first, or with the best score after %n winter.</numerusform>
            <numerusform>A side wins with %1 of the %2 RV at the end of any winter but the first, or with the best score after %n winters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dice</source>
        <translation>
            <numerusform>%n die</numerusform>
            <numerusform>%n dice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, %n hexes away</source>
        <translation>
            <numerusform>%1, %n hex away</numerusform>
            <numerusform>%1, %n hexes away</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Drawn after %n turns.</source>
        <translation>
            <numerusform>Drawn after %n turn.</numerusform>
            <numerusform>Drawn after %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The attacker wins after %n turns.</source>
        <translation>
            <numerusform>The attacker wins after %n turn.</numerusform>
            <numerusform>The attacker wins after %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The defender wins after %n turns.</source>
        <translation>
            <numerusform>The defender wins after %n turn.</numerusform>
            <numerusform>The defender wins after %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>He commands the armies within %n hexes.</source>
        <translation>
            <numerusform>He commands the armies within %n hex.</numerusform>
            <numerusform>He commands the armies within %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Besieged by %1 for %n turns.</source>
        <translation>
            <numerusform>Besieged by %1 for %n turn.</numerusform>
            <numerusform>Besieged by %1 for %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n stored texts again</source>
        <translation>
            <numerusform>Read %n stored text again</numerusform>
            <numerusform>Read %n stored texts again</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n orders</source>
        <translation>
            <numerusform>%n order</numerusform>
            <numerusform>%n orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n texts; choose one to see it</source>
        <translation>
            <numerusform>%n text; choose it to see it</numerusform>
            <numerusform>%n texts; choose one to see it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You may order the armies within your commander&apos;s range at the start of the turn: %n hexes, unless your report says otherwise. Alone, he has a move of %1, and flees if attacked. (C1, C5)</source>
        <translation>
            <numerusform>You may order the armies within your commander&apos;s range at the start of the turn: %n hex, unless your report says otherwise. Alone, he has a move of %1, and flees if attacked. (C1, C5)</numerusform>
            <numerusform>You may order the armies within your commander&apos;s range at the start of the turn: %n hexes, unless your report says otherwise. Alone, he has a move of %1, and flees if attacked. (C1, C5)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A diplomat travels %n hexes, and tries a neutral from its hex or the next, adding his side&apos;s bonus.</source>
        <translation>
            <numerusform>A diplomat travels %n hex, and tries a neutral from its hex or the next, adding his side&apos;s bonus.</numerusform>
            <numerusform>A diplomat travels %n hexes, and tries a neutral from its hex or the next, adding his side&apos;s bonus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A refusal lasts %n turns. A neutral serves until it loses a battle, and then goes home. (D1–D4)</source>
        <translation>
            <numerusform>A refusal lasts %n turn. A neutral serves until it loses a battle, and then goes home. (D1–D4)</numerusform>
            <numerusform>A refusal lasts %n turns. A neutral serves until it loses a battle, and then goes home. (D1–D4)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your armies scout %n hexes around them, or %1 with flyers; fast troops help. Scouts may miss an army, misjudge it, or see one that is not there. (K2, K3)</source>
        <translation>
            <numerusform>Your armies scout %n hex around them, or %1 with flyers; fast troops help. Scouts may miss an army, misjudge it, or see one that is not there. (K2, K3)</numerusform>
            <numerusform>Your armies scout %n hexes around them, or %1 with flyers; fast troops help. Scouts may miss an army, misjudge it, or see one that is not there. (K2, K3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The app fights battle {battle}, which lasts %n turns.</source>
        <translation>
            <numerusform>The app fights battle {battle}, which lasts %n turn.</numerusform>
            <numerusform>The app fights battle {battle}, which lasts %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>takes %n turns, and reaches %1 in this one</source>
        <translation>
            <numerusform>takes %n turn, and reaches %1 in this one</numerusform>
            <numerusform>takes %n turns, and reaches %1 in this one</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bots played it to the end %n times.</source>
        <translation>
            <numerusform>Bots played it to the end %n time.</numerusform>
            <numerusform>Bots played it to the end %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The app played %n turns.</source>
        <translation>
            <numerusform>The app played %n turn.</numerusform>
            <numerusform>The app played %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They gave %n battles.</source>
        <translation>
            <numerusform>They gave %n battle.</numerusform>
            <numerusform>They gave %n battles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The GM sets your commander&apos;s range to %n hexes.</source>
        <translation>
            <numerusform>The GM sets your commander&apos;s range to %n hex.</numerusform>
            <numerusform>The GM sets your commander&apos;s range to %n hexes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has held out for %n turns, so the next roll has %1.</source>
        <translation>
            <numerusform>It has held out for %n turn, so the next roll has %1.</numerusform>
            <numerusform>It has held out for %n turns, so the next roll has %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battles fought.</source>
        <translation>
            <numerusform>%n battle fought.</numerusform>
            <numerusform>%n battles fought.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n settlements taken.</source>
        <translation>
            <numerusform>%n settlement taken.</numerusform>
            <numerusform>%n settlements taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its scouts report %n forces.</source>
        <translation>
            <numerusform>Its scouts report %n force.</numerusform>
            <numerusform>Its scouts report %n forces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rolls of a D%1 averaged %2; fair dice average %3.</source>
        <translation>
            <numerusform>%n roll of a D%1 gave %2; fair dice average %3.</numerusform>
            <numerusform>%n rolls of a D%1 averaged %2; fair dice average %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won %n battles.</source>
        <translation>
            <numerusform>You won %n battle.</numerusform>
            <numerusform>You won %n battles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You lost %n battles.</source>
        <translation>
            <numerusform>You lost %n battle.</numerusform>
            <numerusform>You lost %n battles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n beasts will break in, one a turn on each side.</source>
        <translation>
            <numerusform>%n beast will break in, one a turn on each side.</numerusform>
            <numerusform>%n beasts will break in, one a turn on each side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stands go straight ahead, without making contact.</source>
        <translation>
            <numerusform>%n stand goes straight ahead, without making contact.</numerusform>
            <numerusform>%n stands go straight ahead, without making contact.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n casualties, and has %2 of %3.</source>
        <translation>
            <numerusform>%1 takes %n casualty, and has %2 of %3.</numerusform>
            <numerusform>%1 takes %n casualties, and has %2 of %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 takes %n hits on its horses.</source>
        <translation>
            <numerusform>%1 takes %n hit on its horses.</numerusform>
            <numerusform>%1 takes %n hits on its horses.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n horses wounded</source>
        <translation>
            <numerusform>%n horse wounded</numerusform>
            <numerusform>%n horses wounded</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n hits.</source>
        <translation>
            <numerusform>%1 has %n hit.</numerusform>
            <numerusform>%1 has %n hits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n elements.</source>
        <translation>
            <numerusform>%n element.</numerusform>
            <numerusform>%n elements.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stands</source>
        <translation>
            <numerusform>%n stand</numerusform>
            <numerusform>%n stands</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A season has %n turns.</source>
        <translation>
            <numerusform>A season has %n turn.</numerusform>
            <numerusform>A season has %n turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A turn lasts %n days.</source>
        <translation>
            <numerusform>A turn lasts %n day.</numerusform>
            <numerusform>A turn lasts %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stands in all.</source>
        <translation>
            <numerusform>%n stand in all.</numerusform>
            <numerusform>%n stands in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Else the best score wins after %n years.</source>
        <translation>
            <numerusform>Else the best score wins after %n year.</numerusform>
            <numerusform>Else the best score wins after %n years.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A courier rides %n hexes a turn. A letter takes as many turns as the ride between the two commanders needs. (X13)</source>
        <translation>
            <numerusform>A courier rides %n hex a turn. A letter takes as many turns as the ride between the two commanders needs. (X13)</numerusform>
            <numerusform>A courier rides %n hexes a turn. A letter takes as many turns as the ride between the two commanders needs. (X13)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A pact is in force once both have sent it, from that turn&apos;s marches on. It binds both players&apos; sides, and nobody else is told. An offer stands for %n turns. (X8)</source>
        <translation>
            <numerusform>A pact is in force once both have sent it, from that turn&apos;s marches on. It binds both players&apos; sides, and nobody else is told. An offer stands for %n turn. (X8)</numerusform>
            <numerusform>A pact is in force once both have sent it, from that turn&apos;s marches on. It binds both players&apos; sides, and nobody else is told. An offer stands for %n turns. (X8)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The side with the most %1 wins after %n years.</source>
        <translation>
            <numerusform>The side with the most %1 wins after %n year.</numerusform>
            <numerusform>The side with the most %1 wins after %n years.</numerusform>
        </translation>
    </message>
</context>
</TS>
