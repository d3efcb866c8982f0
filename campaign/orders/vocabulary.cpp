#include "orders/vocabulary.h"

#include "base/names.h"
#include "orders/tokens.h"
#include "orders/verb_table.h"

#include <QHash>

#include <algorithm>

namespace bg {
namespace {

struct WordsOfSense {
    Sense sense;
    InEachLanguage words;
    int value = 0;
};

// A word that is missing here makes the reader ask. One that is wrongly here makes it misread: add with care.
constexpr WordsOfSense entries[]{
    {Sense::To,
     {"to, toward/s, ending in, ending at, ending up in, ending up at, arriving at, arriving in, onto, unto, upon, as "
      "far as, in the direction of, destination, target, objective",
      "nach, zu/m/r, richtung, in richtung, gen, bis, ziel",
      "à, au/x, vers, à l'assaut, à l'assaut de/s, à l'assaut du, en, jusqu'à, jusqu'au/x, jusqu'en, direction, en "
      "direction de/s, chez, auprès de/s, auprès du"}},
    {Sense::At, {"at, in, against, on, inside", "in, im, gegen, auf, an, bei/m", "à, au/x, en, sur, contre"}},
    {Sense::From,
     {"from, out of, off, leave/s, leaving", "von, vom, vor, aus, verlässt", "de/s, du, d, depuis, quitte/r"}},
    {Sense::Via,
     {"via, through, thru, by way of, by, passing, passing through", "über, durch",
      "par, en passant par, passant par"}},
    {Sense::With, {"with, using, w, consisting of, made up of, comprising, containing", "mit, samt", "avec"}},
    {Sense::Of, {"of", "von, der, des", "de/s, du, d"}},
    {Sense::For,
     {"for, on behalf of, acting for, speaking for, in favour of, in the name of",
      "für, im namen der, im namen von, im auftrag der, zugunsten der", "pour, au nom de/s, pour le compte de/s"}},
    {Sense::Into,
     {"into, add/ed to, assign/ed to, to be assigned to, to be added to, to be attached to, to go into, add them to, "
      "to join, joining, to reinforce, put them in/to, attach/ed to",
      "ins", "dans"}},
    {Sense::Called,
     {"as, called, named, call it, call them, name it, name them, to be called, to form, to make, forming, under the "
      "name, under the name of, name, new army, new force, new command, new detachment, separate army, own army",
      "als, namens, name, neuer name, genannt, unter dem namen, mit dem namen, neue armee, neues heer, eigene armee",
      "comme, nommé/e/s, appelé/e/s, sous le nom, sous le nom de, pour former, nouvelle armée"}},
    {Sense::And,
     {"and, then, plus, while, whilst, meanwhile, thence, after that", "und, dann, sowie, danach, anschließend",
      "et, puis, ensuite, pendant que, tandis que"}},

    {Sense::Commander,
     {"commander, HQ, general, headquarters, cmdr, cmd, cdr, CinC, c in c, field commander, leader, warlord",
      "Feldherr, Feldherrn, Kommandant/en, Kommandeur, Heerführer, Befehlshaber, Anführer, Hauptquartier",
      "commandant, général, QG, chef, état-major"}},
    {Sense::Diplomat,
     {"diplomat, ambassador, emissary, envoy, diplo, herald", "Diplomat, Diplomaten, Botschafter, Gesandte/r/n",
      "diplomate, ambassadeur, émissaire"}},
    {Sense::Battle, {"battle", "Schlacht", "bataille"}},
    {Sense::AllArmies,
     {"all armies, everything, all forces, all troops, all my armies, all our armies, every army, everyone, everybody",
      "alle armeen, alle heere, alle meine armeen", "toutes les armées, toutes mes armées, tout le monde"}},
    {Sense::OtherArmies,
     {"all other armies, other armies, everyone else, everybody else, everything else, all others, all the others, "
      "same for",
      "alle anderen, alle übrigen", "tous les autres, toutes les autres, les autres armées"}},
    {Sense::Writer, {"i, i'll, ill, i will, i shall", "ich", "je, j"}},
    {Sense::NewArmy, {"them, they, it, which, who", "sie, ihn, diese", "qui, ils, elle/s, les"}},
    {Sense::TheRest, {"the rest, remainder, main body", "der rest", "le reste"}},
    {Sense::Army, {"army", "Armee, Heer", "armée"}},
    {Sense::Town,
     {"town, city, fortress, fort, settlement, stronghold", "Stadt, Festung, Burg", "ville, forteresse, cité"}},

    {Sense::Count, {"one, a, an, a single", "ein/e/en/s/em", "un/e"}, 1},
    {Sense::Count, {"two, twice, a couple of, a pair of", "zwei, zweimal", "deux"}, 2},
    {Sense::Count, {"three", "drei, dreimal", "trois"}, 3},
    {Sense::Count, {"four", "vier", "quatre"}, 4},
    {Sense::Count, {"five", "fünf", "cinq"}, 5},
    {Sense::Count, {"six", "sechs", "six"}, 6},
    {Sense::Count, {"seven", "sieben", "sept"}, 7},
    {Sense::Count, {"eight", "acht", "huit"}, 8},
    {Sense::Count, {"nine", "neun", "neuf"}, 9},
    {Sense::Count, {"ten", "zehn", "dix"}, 10},
    {Sense::Count, {"eleven", "elf", "onze"}, 11},
    {Sense::Count, {"twelve, a dozen", "zwölf", "douze"}, 12},
    {Sense::Count, {"fifty", "fünfzig", "cinquante"}, 50},
    {Sense::Count, {"hundred", "hundert", "cent/s"}, 100},
    {Sense::Compass, {"n, north/ward/wards", "nord/en/wärts, nördlich", "nord"}, 0},
    {Sense::Compass, {"ne, northeast, north east", "no, nordost/en, nordöstlich", "nord est"}, 1},
    {Sense::Compass, {"e, east/ward/wards", "ost/en/wärts, östlich", "l'est"}, 2},
    {Sense::Compass, {"se, southeast, south east", "so, südost/en, südöstlich", "sud est"}, 3},
    {Sense::Compass, {"s, south/ward/wards", "süd/en/wärts, südlich", "sud"}, 4},
    {Sense::Compass, {"sw, southwest, south west", "südwest/en/lich", "so, sud ouest"}, 5},
    {Sense::Compass, {"w, west/ward/wards", "west/en/wärts/lich", "ouest"}, 6},
    {Sense::Compass, {"nw, northwest, north west", "nordwest/en/lich", "no, nord ouest"}, 7},
    {Sense::Hexes,
     {"hex/es, hexagon/s, step/s, space/s, square/s", "feld/er, hexfeld/er, schritt/e", "case/s, hexagone/s"}},
    {Sense::Men, {"men, soldiers, recruits, replacements", "mann, männer/n, leute", "homme/s"}},
    {Sense::Stands,
     {"stand/s, base/s, element/s, unit/s", "base/n, basis, element/e, einheit/en", "socle/s, plaquette/s, unité/s"}},
    {Sense::ArmyPoints, {"point/s, pt/s, ap", "punkt/e/en", "point/s"}},
    {Sense::Times, {"x, times", "mal", "fois"}},
    {Sense::FillUp,
     {"top/s up, fill/s up, reinforce/s, replenish, refill", "auffüllen, aufstocken, füll/e/t, verstärk/e/en/t",
      "complète/r, renforce/r"}},

    {Sense::Absorb, {"absorb/s, take/s in, swallow/s, incorporate/s", "übernimmt", "absorbe/r"}},

    {Sense::March, {"march, move, movement, its march, their march, the march", "marsch", "marche, sa marche"}},

    {Sense::Turn, {"turn", "Runde, Zug, Spielzug", "tour"}},
    {Sense::NumberSign, {"no, number", "nr", "n, er, e, ème"}},
    {Sense::Season, {"spring", "frühling, frühjahr", "printemps"}, 0},
    {Sense::Season, {"summer", "sommer", "été"}, 1},
    {Sense::Season, {"autumn", "herbst", "automne"}, 2},
    {Sense::Season, {"winter", "winter", "hiver"}, 3},
    {Sense::Heading, {"year, moves", "jahr", "an, année"}},

    {Sense::Article,
     {"the, my, our, a, an, its, their, his", "der, die, das, den, dem, mein/e/en/em/er, unser/e/en/em/er, ein/e/en",
      "le, la, les, l, mon, ma, mes, notre, nos, sa, son, ses, leur/s, un/e"}},
    {Sense::Filler,
     {"please, pls, and no further, yeah, yes, yep, yup, stationary, currently, presently, at first light, in "
      "haste, "
      "in good order, in force, in full, at full strength, at best speed, by the shortest route, by the quickest "
      "route, by the direct route, by road, from now on, for me, for us, current, existing, about turn, turn about, "
      "turn/s around, turn/s round, folk of, people of, lads of, full steam ahead, at the double, post haste, pronto, "
      "today, change of plan, as fast as possible, as fast as it can, plz, thanks, thank you, thx, ta, ty, cheers, "
      "mate, ok, okay, right, now, just, simply, also, too, as well, again, still, all, both, together, first, "
      "finally, this turn, this season, this year, this time, this round, this go, for now, for the moment, for the "
      "time being, until further notice, until further orders, immediately, at once, right away, asap, as soon as "
      "possible, straight, directly, direct, due, quickly, fast, swiftly, slowly, quietly, carefully, cautiously, "
      "boldly, forthwith, at speed, at full speed, full speed, flat out, with all speed, with all haste, at all costs, "
      "at dawn, all the way, as planned, as ordered, as usual, hereby, forth, forward/s, ahead, onward/s, on, up, "
      "down, over, out, off, back, across, along, home, here, there, it, them, him, itself, themselves, position/s, "
      "ground, whole, entire, mighty, brave, noble, valiant, glorious, proud, trusty, faithful, loyal, good, gallant, "
      "more, extra, fresh, further, lol, lads, boys",
      "bitte, danke, ja, also, aktuell, derzeit, auf direktem weg, auf kürzestem weg, jetzt, nun, sofort, direkt, "
      "einfach, auch, ebenfalls, noch, wieder, erst, erstmal, zuerst, zunächst, vorerst, mal, schnell, zügig, "
      "unverzüglich, gemeinsam, zusammen, beide, alle/s, komplett, ganze/n, diese runde, diesen zug, diesmal, bis auf "
      "weiteres, im eilmarsch, wie geplant, sich, dich, euch, es, sie, ihn, hier, dort, da, hin, los, vor, zurück, "
      "weiter, an, ab, auf, aus, ein, frei, stellung, weitere, tapfere/n",
      "merci, svp, oui, bon, alors, donc, stp, s'il te plaît, s'il vous plaît, maintenant, immédiatement, tout de "
      "suite, directement, droit, plein, vite, rapidement, aussi, également, encore, ensemble, d'abord, tout/e/es, "
      "tous, ce tour, ce tour ci, cet, pour l'instant, pour le moment, jusqu'à nouvel ordre, à marche forcée, comme "
      "prévu, se, s, y, ici, là, de plus"}},
    {Sense::Fresh, {"new", "neue/n", "nouveau/x, nouvel/le/les"}},
    {Sense::Orders, {"order/s", "befehl/e", "ordre/s"}},
    {Sense::Instead, {"instead, actually", "stattdessen, doch", "plutôt, finalement"}},
    {Sense::LeadIn,
     {"i, we, well, hold on, hang on, i'll, we'll, ill, i will, we will, i shall, we shall, i'm, im, i am, we're, we "
      "are, i want, we want, i'd like, id like, i would like, we'd like, i wish, i need, i command, i'm going to, i am "
      "going to, we're going to, going to, gonna, let, let's, lets, have, get, tell, time to, so, to, leave, for",
      "ich, wir, ich möchte, ich will, ich werde, wir werden, lass/e/t, für",
      "je, j, nous, on, je veux, je souhaite, je vais, je voudrais, je fais, faire, faites, fais, que, allez, pour"}},
    {Sense::Modal,
     {"will, shall, is off to, are off to, should, must, to, is to, are to, needs to, need to, has to, is going to, "
      "are going to, gonna, is ordered to, can, do, does",
      "soll/en, muss, müssen, wird, werden, möge", "doit, doivent, devra"}},
    {Sense::Being, {"is, be, are", "ist, sind", "est, sont"}},
    {Sense::Enemy, {"enemy, enemies, foe, those, orc, troll", "feind/e", "ennemi/e/s"}},
    {Sense::Prisoners, {"prisoner/s, captive/s, men", "gefangene/n", "prisonnier/s"}},
    {Sense::Terrain,
     {"hill/s, wood/s, forest, marsh, swamp, mountain/s, river, lake, sea, coast, road, bridge, ford, desert, port, "
      "border, cross, high, dry, deep, mid, middle, fair, free",
      "wald, berg/e, hügel, sumpf, fluss, see, küste, brücke", "forêt, colline/s, marais, rivière, lac, mer, pont"}},

    {Sense::Reason,
     {"because, cos, coz, cause, since, so, so that, so as to, in order to, as, ready to, ready for, before",
      "weil, denn, damit, um, da, bevor",
      "car, parce que, parce qu, puisque, afin de, afin d, histoire de, avant que"}},
    {Sense::Purpose, {"to", "", "pour"}},
    {Sense::Manner, {"under, like, where, amid", "unter, wo", "sous"}},

    {Sense::Decline,
     {"decline battle, decline the battle, refuse battle, refuse the battle, withdraw from battle, withdraw from the "
      "battle",
      "schlacht ablehnen, schlacht verweigern", "refuse/r la bataille, refuse/r le combat"}},
    {Sense::Question,
     {"can you, could you, would you, can i, could i, may i, should i, shall i, can we, could we, should we, shall we, "
      "do i, do we, is it, what about, how about",
      "kann ich, kannst du, könntest du, darf ich, soll ich", "est-ce, puis-je, peux-tu, dois-je"}},
    {Sense::Negation,
     {"not, no, stop/s waiting, stop/s holding, never, hardly, barely, scarcely, don't, dont, doesn't, doesnt, won't, "
      "wont, isn't, isnt, aren't, can't, cant, cannot, mustn't, shouldn't, shouldnt, didn't, didnt, neither, nor, "
      "nope, nah, nothing, none, nobody",
      "nicht/s, kein/e/en/er, keinesfalls, nie/mals, nein, nee, niemand",
      "pas, non, nullement, aucunement, jamais, rien, aucun/e, ni, surtout pas"}},
    {Sense::Condition,
     {"if, unless, permitting, necessary, need be, last resort, fallback, contingency, emergency, trouble, contact "
      "with, on contact, when, whenever, once, until, till, provided, providing, assuming, in case, in the event, as "
      "soon as, as long as, so long as, depending, depends, otherwise, else, or, either, whether, failing that, after, "
      "subject to, pending, on condition, should they, should the, should it, should there, should you",
      "wenn, falls, im fall/e, notfalls, im notfall, bei bedarf, gegebenenfalls, ggf, sofern, sobald, solange, oder, "
      "sonst, ansonsten, ob, nachdem, vorausgesetzt, je nachdem, es sei denn, sollte/n",
      "si, s'il/s, en cas, au besoin, le cas échéant, sinon, ou, quand, lorsque, dès que, tant que, à moins, au cas, "
      "selon, à condition, après, jusqu'à ce"}},
    {Sense::Doubt,
     {"maybe, wants me to, wanted me to, asked me to, last week, kidding, joke, joking, jk, perhaps, ideas, "
      "apparently, reportedly, allegedly, supposedly, hopefully, "
      "ideally, likely, unlikely, "
      "recently, formerly, originally, usually, normally, potentially, conditionally, presumably, theoretically, "
      "possibly, probably, might, may, could, would, think/ing, thought, wonder/ing, consider/ing, tempted, toying, "
      "unsure, undecided, suppose, hypothetically, idea, option/s, alternative/ly, example, e g, eg, suggest/s/ed/ion, "
      "proposed, recommend/s/ed, reckons, "
      "advice, advise, draft, provisional/ly, tentative/ly, tbc, plan b, ignore this, ignore the following, pretend, "
      "said, says, told, wrote, heard, rumour/s, last turn, last time, last year, last season, previous/ly, earlier, "
      "old, was, were, yesterday, why, how, what",
      "vielleicht, eventuell, evtl, wahrscheinlich, könnte/n, würde/n, wäre, überlege, idee, vorschlag, vorgeschlagen, "
      "schlägt, beispiel, "
      "scherz, sagt/e, letzte/n runde, letzten zug, war, warum, wie",
      "peut-être, normalement, apparemment, sûrement, idéalement, récemment, probablement, éventuellement, pourrait, "
      "pourrais, devrait, hésite, pense, suggère, suggéré, propose, idée, exemple, blague, dit, tour dernier, dernier "
      "tour, était, pourquoi"}},
    {Sense::WhatFollows, {"this, these, following, below", "dies/es, folgendes, vor", "ceci, suivant/s"}},
    {Sense::NoChange,
     {"no change/s, nothing from me, nothing from me this week, no orders, no new orders, unchanged, same again, same "
      "orders, same as before, same as last turn, "
      "same as last time, as before, orders stand, nothing new, nothing this turn, carry on",
      "keine änderung/en, keine befehle, keine neuen befehle, unverändert, wie bisher, wie gehabt",
      "rien ce tour, pas de changement, sans changement, aucun changement, pas d'ordres, inchangé/s, comme avant"}},
    {Sense::Retraction,
     {"ignore, no way, not mine, not my order/s, not my idea, never said that, never said this, disregard, not doing "
      "it, not doing that, not doing this, won't do it, won't do that, decided against "
      "it, decided against that, kidding, joke, joking, jk, i meant, meant, make that, correction, never mind, "
      "nevermind, "
      "cancel that, belay that, forget, scratch, scrap, wrong, mistake, oops, second thoughts, changed my mind",
      "quatsch, mache ich nicht, mach ich nicht, ich meinte, meinte, korrektur, vergiss, ignorier/e, falsch",
      "oublie/z, je ne le fais pas, je voulais dire, erreur"}},
    {Sense::Later,
     {"next turn, next time, next season, next year, next round, following turn, turn after, later, eventually, "
      "afterwards, soon, someday, one day, tomorrow, future, yet, turns",
      "nächste/n/r runde, nächsten zug, nächstes jahr, nächstes mal, später, irgendwann, bald",
      "prochain tour, prochainement, ultérieurement, tour prochain, tour suivant, plus tard, bientôt, un jour"}},
    {Sense::Restriction,
     {"but, only, and back, and back again, nearly, partly, partially, mostly, except, without, half, halfway, part, "
      "some, avoid/ing, short, near, next to, adjacent, beside, outside, behind, around, away, cavalry, infantry, "
      "rather",
      "aber, nur, und zurück, außer, ohne, hälfte, neben, meide/n",
      "mais, seulement, sauf, sans, moitié, près, évitant"}},
};

// "fall/s back": "fall back", "falls back".
QStringList formsOf(const QString& phrase)
{
    QStringList forms{QString()};
    for (const QString& word : phrase.split(u' ', Qt::SkipEmptyParts)) {
        QStringList endings = word.split(u'/');
        const QString stem = std::exchange(endings.front(), QString());
        QStringList longer;
        for (const QString& start : std::as_const(forms)) {
            for (const QString& ending : std::as_const(endings))
                longer << start + u' ' + stem + ending;
        }
        forms = longer;
    }
    return forms;
}

class Lexicon {
public:
    Lexicon()
    {
        for (const WordsOfSense& entry : entries)
            add(entry);
        for (size_t row = 0; row < verbTable().size(); ++row)
            add({Sense::Verb, verbTable()[row].words, static_cast<int>(row)});
    }

    const std::vector<Meaning>* find(const QString& words) const
    {
        const auto found = m_meanings.constFind(words);
        return found == m_meanings.constEnd() ? nullptr : &*found;
    }

private:
    void add(const WordsOfSense& entry)
    {
        for (int language = 0; language < std::ssize(entry.words); ++language) {
            for (const QString& phrase : QString::fromUtf8(entry.words.at(language)).split(u',', Qt::SkipEmptyParts)) {
                for (const QString& form : formsOf(phrase)) {
                    add(form, {entry.sense, entry.value, language});
                    if (const QString spelt = withUmlautsSpeltOut(form); spelt != form)
                        add(spelt, {entry.sense, entry.value, language});
                }
            }
        }
    }

    void add(const QString& phrase, const Meaning& meaning)
    {
        QString words;
        for (const Token& token : tokenise(phrase)) {
            m_meanings[words];
            words += words.isEmpty() ? token.key : u' ' + token.key;
        }
        m_meanings[words].push_back(meaning);
    }

    QHash<QString, std::vector<Meaning>> m_meanings;
};

} // namespace

const std::vector<Meaning>* meaningsOf(const QString& words)
{
    static const Lexicon lexicon;
    return lexicon.find(words);
}

std::optional<Sense> senseOf(Term term)
{
    constexpr std::array<std::optional<Sense>, allTerms.size()> senses{Sense::Men,   Sense::Stands,   Sense::ArmyPoints,
                                                                       std::nullopt, Sense::Diplomat, Sense::Commander};
    return senses.at(static_cast<size_t>(term));
}

QString phraseKey(const QString& phrase)
{
    QStringList keys;
    for (const Token& token : tokenise(phrase))
        keys << token.key;
    return keys.join(u' ');
}

bool canMean(const QString& word, std::optional<Sense> sense)
{
    const std::vector<Meaning>* known = meaningsOf(phraseKey(word));
    return sense && !word.isEmpty()
           && (!known || known->empty() || std::ranges::count(*known, *sense, &Meaning::sense) > 0);
}

QStringList wordsFor(Sense sense, int language)
{
    QStringList words;
    const WordsOfSense& entry = *std::ranges::find(entries, sense, &WordsOfSense::sense);
    for (const QString& phrase : QString::fromUtf8(entry.words.at(language)).split(u','))
        words << formsOf(phrase).front().trimmed();
    return words;
}

} // namespace bg
