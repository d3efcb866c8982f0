#include "base/language.h"
#include "map/hex_number.h"
#include "orders/clause.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "rules/command/command.h"
#include "rules/movement/march.h"
#include "rules/topics.h"

#include <algorithm>

namespace bg {
namespace {

constexpr size_t mostWaypoints = 50;

// Clockwise from the north. Where no hexside faces that way, it is two hexes.
Hex stepTowards(const HexMap& map, int compass)
{
    constexpr std::array<Hex, 8> flat{{{0, -1}, {1, -1}, {2, -1}, {1, 0}, {0, 1}, {-1, 1}, {-2, 1}, {-1, 0}}};
    constexpr std::array<Hex, 8> pointy{{{1, -2}, {1, -1}, {1, 0}, {0, 1}, {-1, 2}, {-1, 1}, {-1, 0}, {0, -1}}};
    return (map.isFlatTopped() ? flat : pointy).at(compass);
}

bool liesTowards(Hex from, Hex to, Hex step)
{
    const Hex way{to.q - from.q, to.r - from.r};
    return 2 * way.q * step.q + 2 * way.r * step.r + way.q * step.r + way.r * step.q > 0;
}

// "..., Ashford to raise 2 spears" is no waypoint.
bool startsOwnOrder(Words words)
{
    const int length = words.findName(Directory::Fit::Whole, isOwnPiece).length;
    words.skip(length);
    words.take({Sense::Modal});
    return length > 0 && (words.sees({Sense::Verb}) || words.seesMark(u":"));
}

struct CompassLeg {
    int compass = 0;
    std::optional<int> hexes;
    bool isSpeltOut = false;
};

class RouteReader {
public:
    explicit RouteReader(Clause& clause) : m_clause(clause), m_words(clause.words) {}

    bool takePart() { return takeLeg() || takeStart() || takeWaypoint() || takeCompany(); }
    bool isEmpty() const { return m_places.empty() && m_legs.empty(); }
    bool isDirected() const { return m_isDirected; }

    std::vector<Hex> waypoints(const Piece& piece) const
    {
        const std::optional<Hex> here = hexOf(m_clause.world(), piece);
        if (m_start)
            checkIsAt(m_clause.world(), piece, *m_start);
        if (!m_legs.empty() && here)
            return compassRoute(*here);
        if (!m_hasDestination)
            return {};
        // "0203 -> 0403"
        const bool startsHere = m_places.size() > 1 && m_places.front() == here && !m_hasVia;
        return {m_places.begin() + (startsHere ? 1 : 0), m_places.end()};
    }

private:
    bool takeStart()
    {
        // D2 is a hex, though French has "d'".
        if (m_start || !m_words.sees({Sense::From}) || seesFullHex(m_words))
            return false;
        m_start = m_clause.takePlace({Sense::From});
        return m_start.has_value();
    }

    // A place after the destination leads on from it only in a list, or after "to" or a verb. Else it is just spoken
    // of.
    bool mayLeadOn() const
    {
        if (m_words.next(-1).key == u'(' || startsOwnOrder(m_words))
            return false;
        return m_clause.isJustAfterVerb() || m_words.sees({Sense::To})
               || !m_words.sees({Sense::At, Sense::Into, Sense::For});
    }

    bool takeWaypoint()
    {
        const bool isTo = m_words.sees({Sense::To});
        const bool isArrow = isTo && !m_words.typed().front().isLetter();
        const bool isVia = m_words.sees({Sense::Via})
                           || (m_isInVia && (!isTo || (isArrow && m_hasDestination)) && !m_clause.isJustAfterVerb());
        // Before a piece or a verb, a place is where something stands, or who does it.
        const bool isLoose = !m_clause.hasVerb() && !isTo && !isVia && !m_start;
        if ((isLoose && !m_clause.namesPiece()) || (m_hasDestination && !m_words.sees({Sense::Via}) && !mayLeadOn()))
            return false;
        const bool isPosition = isLoose && m_words.sees({Sense::At, Sense::For});
        // "and win" is not the start of Windhaven.
        const auto fit =
            m_hasDestination && !isVia && m_words.isLowerCase() ? Directory::Fit::Whole : Directory::Fit::Loose;
        const std::optional<Hex> hex =
            m_clause.takePlace({Sense::To, Sense::At, Sense::Into, Sense::For, Sense::Via}, fit);
        if (!hex)
            return false;
        // In "Silver Host at 0203 marches to 0507", the first is no waypoint.
        if (!m_isDirected && m_places.size() == 1 && !isVia) {
            m_start = m_places.front();
            m_places.clear();
        }
        m_isDirected = !isPosition;
        if (isVia)
            m_places.insert(m_places.end() - (m_hasDestination ? 1 : 0), *hex);
        else if (m_places.empty() || m_places.back() != *hex)
            m_places.push_back(*hex);
        m_hasDestination = m_hasDestination || !isVia;
        m_hasVia = m_hasVia || isVia;
        m_isInVia = isVia;
        return true;
    }

    // "2 hexes to the north", "north 2", "NE"
    bool takeLeg()
    {
        Words words = m_words;
        if (words.wholeNameLength() > 0 || seesFullHex(words))
            return false;
        if (m_clause.hasVerb() && words.take({Sense::Of}) && !Words(words).takeCount())
            return false;
        CompassLeg leg{.hexes = words.takeCount()};
        const std::vector<Meaning> unit = words.meanings(Sense::Hexes);
        while (!words.sees({Sense::Compass})
               && words.take({Sense::Hexes, Sense::Times, Sense::To, Sense::Article, Sense::Filler})) {
        }
        leg.isSpeltOut = words.next().key.size() > 2 || words.next().key == u'l';
        const std::optional<int> compass = compassAt(words, unit.empty() ? 0 : unit.front().language);
        // French has "ne" and "se", and English "so".
        const bool isLetters =
            words.isUpperCase() || leg.hexes || (m_clause.hasVerb() && !words.next().key.endsWith(u'o'));
        if (!compass || words.wholeNameLength() > 0 || seesFullHex(words) || !(leg.isSpeltOut || isLetters))
            return false;
        words.take({Sense::Compass});
        leg.compass = *compass;
        leg.hexes = leg.hexes ? leg.hexes : takeCountAfter(words);
        m_legs.push_back(leg);
        m_words = words;
        return true;
    }

    // Where numbers start at 0, a bare 2 could be a hex, but beside a direction it is a count.
    bool seesFullHex(Words words) const
    {
        const std::optional<QString> number = words.takeHexNumber(m_clause.world().map);
        return number && (number->size() > 2 || number->front().isLetter());
    }

    // NO and SO are east in German and west in French.
    std::optional<int> compassAt(const Words& words, int unitLanguage) const
    {
        std::vector<Meaning> meanings = words.meanings(Sense::Compass);
        const int language = m_clause.hasVerb() ? m_clause.language() : unitLanguage;
        if (!std::ranges::all_of(meanings, [&](const Meaning& each) { return each.value == meanings.front().value; }))
            std::erase_if(meanings, [&](const Meaning& each) { return each.language != language; });
        return meanings.empty() ? std::nullopt : std::optional(meanings.front().value);
    }

    std::optional<int> takeCountAfter(Words& words) const
    {
        Words ahead = words;
        ahead.take({Sense::Times, Sense::For, Sense::Via, Sense::Of});
        const std::optional<int> count = seesFullHex(ahead) ? std::nullopt : ahead.takeCount();
        ahead.take({Sense::Hexes, Sense::Times});
        // In "N 2 SE", the count is that of the next leg.
        if (!count || (ahead.sees({Sense::Compass}) && ahead.next(1).kind != Token::Kind::Number))
            return std::nullopt;
        words = ahead;
        return count;
    }

    // "attack the Orcs at 0507", and "with the commander" where he goes along anyway.
    bool takeCompany()
    {
        if (!m_clause.hasVerb() && isEmpty())
            return false;
        const World& world = m_clause.world();
        const Commander* commander = world.commanders.find(m_clause.context().writer);
        if (Words words = m_words; commander && commander->army && words.take({Sense::With})) {
            words.skipFillers();
            if (words.take({Sense::Commander}) && m_clause.pieces() == std::vector{pieceOf(*commander->army)}) {
                m_words = words;
                return true;
            }
        }
        const auto isFoe = [](const Named& named) {
            return named.kind == NameKind::Player || named.kind == NameKind::Side;
        };
        return m_places.empty()
               && (m_clause.takeName(isFoe, {Sense::To, Sense::At}, Directory::Fit::Whole)
                   || m_words.take({Sense::Enemy}));
    }

    std::vector<Hex> compassRoute(Hex here) const
    {
        const HexMap& map = m_clause.world().map;
        const CompassLeg& first = m_legs.front();
        const Refusal mismatch(Text::tr("The direction and the place do not agree. Give one of them."), "M3");
        if (m_legs.size() == 1 && !first.hexes && m_hasDestination) {
            const auto isThatWay = [&](Hex hex) { return liesTowards(here, hex, stepTowards(map, first.compass)); };
            if (std::ranges::none_of(m_places, isThatWay))
                throw Refusal(mismatch);
            return m_places;
        }
        if (m_legs.size() == 1 && !first.hexes && first.isSpeltOut)
            refuse(Text::tr("How far that way? Give the number of hexes, as in “2 north”, or the hex to go to."), "M3");
        std::vector<Hex> corners;
        for (size_t i = 0; i < m_legs.size(); ++i) {
            int hexes = m_legs[i].hexes.value_or(1);
            while (i + 1 < m_legs.size() && m_legs[i + 1].compass == m_legs[i].compass)
                hexes += m_legs[++i].hexes.value_or(1);
            const Hex step = stepTowards(map, m_legs[i].compass);
            const int stride = distance({}, step);
            if (hexes % stride != 0)
                refuse(Text::tr("On this map no hex lies straight that way. Give the hex to go to."), "M3");
            here = {here.q + step.q * hexes / stride, here.r + step.r * hexes / stride};
            if (!map.contains(here))
                refuse(Text::tr("That many hexes that way is off the map. Give the hex to go to."), "M3");
            corners.push_back(here);
        }
        if (!m_places.empty() && m_places != std::vector{here} && m_places != corners)
            throw Refusal(mismatch);
        return corners;
    }

    Clause& m_clause;
    Words& m_words;
    std::optional<Hex> m_start;
    std::vector<Hex> m_places;
    std::vector<CompassLeg> m_legs;
    bool m_hasDestination = false;
    bool m_hasVia = false;
    bool m_isInVia = false;
    bool m_isDirected = true;
};

std::optional<Order> readMove(Clause& clause)
{
    RouteReader route(clause);
    if (!clause.read({Sense::With, Sense::For}, [&] { return route.takePart(); }))
        return std::nullopt;
    if (!clause.hasVerb() && !(clause.mayLackVerb() && route.isDirected() && !route.isEmpty()))
        return std::nullopt;
    Order order = clause.order();
    order.waypoints = route.waypoints(order.piece);
    if (order.waypoints.empty() && hexOf(clause.world(), order.piece))
        refuse(Text::tr("Say where it is to go."), "M3");
    return order;
}

// X6: those of the army's types that cannot go where other troops could.
QStringList typesBarred(const World& world, Router& router, const Order& order)
{
    const Army* army = world.armies.find(ArmyId{order.piece.key});
    QStringList names;
    if (!army || !router.route(army->hex, order.waypoints, {}, {}))
        return names;
    Army alone;
    for (const Unit& unit : army->units) {
        alone.units = {unit};
        const QString name = ruleWord(world.rules().troop(unit.type).name);
        if (!names.contains(name) && !router.route(army->hex, order.waypoints, mobilityOf(world.rules(), alone), {}))
            names << name;
    }
    return names;
}

void checkMove(const World& world, Router& router, const Order& order)
{
    if (order.waypoints.size() > mostWaypoints)
        refuse(fill(Text::tr("A march may have at most %1 waypoints."), mostWaypoints), "M3");
    for (const Hex hex : order.waypoints) {
        if (!router.canStand(hex))
            refuse(fill(Text::tr("Nothing can stop in hex %1, which is impassable. Choose a hex beside it."),
                        hexNumber(world.map, hex)),
                   "M2");
    }
    if (order.waypoints.empty())
        refuse(Text::tr("Say where it is to go."), "M3");
    if (routeThrough(world, router, order.piece, order.waypoints))
        return;
    if (const QStringList types = typesBarred(world, router, order); !types.isEmpty())
        refuse(fill(Text::tr("There is no way to %1 for these troops: %2. Choose another hex, or leave them behind."),
                    hexInWords(world, order.waypoints.back()), listText(types)),
               "X6");
    refuse(fill(Text::tr("There is no way to %1 from there. Choose a hex on the same shore."),
                hexInWords(world, order.waypoints.back())),
           "M3");
}

QString moveArguments(const World& world, const Order& order)
{
    return routeText(order.waypoints, [&](Hex hex) { return hexNumber(world.map, hex); });
}

std::vector<VerbHelp> moveHelp()
{
    const OrderWording& words = orderWording();
    const QString hex = Text::tr("HEX");
    return {{words.line(Text::tr("ARMY"), Verb::Move, fill("%1 %2 %1", hex, words.via)),
             Text::tr("march by the cheapest route; “via” is optional")},
            {words.line(clubWording().commander, Verb::Move, hex), Text::tr("ride alone")}};
}

} // namespace

VerbRule moveRule()
{
    return {
        .verb = Verb::Move,
        .pieces = {PieceKind::Army, PieceKind::Commander, PieceKind::Diplomat},
        .takesSeveral = true,
        .written = {"move", "ziehe nach", "aller à"},
        .words =
            {"move/s, moving, retake/s, recapture/s, stick, shove, chuck, bung, plonk, hasten/s, slip/s, sneak/s, "
             "creep/s, scout/s ahead, dispatch/es, despatch/es, put/s, place/s, station/s, post/s, pull/s, get/s, "
             "swing/s, wheel/s, trek/s, hike/s, trudge/s, plod/s, stroll/s, wander/s, race/s, speed/s, gallop/s, "
             "trot/s, journey/s, depart/s, sally, sallies, sweep/s, descend/s, climb/s, drive/s, roll/s, step/s, "
             "nip/s, pop/s, scoot/s, leg/s it, reposition/s, take/s the road, take/s up position, lay/s siege to, atk, "
             "att, mov, march/es on, press/es on, keep/s on, mv, march/es/ing, go/es/ing, goto, head/s/ing, advance/s, "
             "advancing, adv, proceed/s, travel/s/ling, ride/s, riding, walk/s, run/s, fly, flies, rush/es, hurry, "
             "hurries, dash/es, push/es, press/es, send/s, sending, bring, take/s, lead/s, shift/s, relocate/s, "
             "redeploy/s, deploy/s, redirect, divert/s, reroute, return/s, come/s, enter/s, cross/es, make/s for, "
             "making for, make/s haste, make/s its way, make/s their way, set/s off, set/s out, set/s forth, force "
             "march, forced march, attack/s/ing, assault/s, storm/s, charge/s, strike/s, hit/s, raid/s, invade/s, "
             "engage/s, besiege/s, besieging, siege, lay/s siege, invest/s, capture/s, seize/s, occupy, occupies, "
             "conquer/s, relieve/s, retreat/s/ing, withdraw/s, retire/s, fall/s back, falling back, pull/s back, "
             "flee/s to, defend/s, garrison/s, continue/s, carry on, carries on, keep/s going, keep/s marching, keep/s "
             "moving",
             "zieh/e/en/t, flieg/e/en/t, wander/e/n/t, stoß/e/en, stößt, vorstoßen, flieh/e/en/t nach, weich/e/en/t, "
             "bricht auf, "
             "aufbrechen, entsend/e/en/et, begibt, komm/e/en/t, bring/e/en/t, marschiert weiter, zieht weiter, marsch, "
             "marschier/e/en/t, geh/e/en/t, beweg/e/en/t, reit/e/en/et, reis/e/en/t, lauf/e/en, läuft, eil/e/en/t, "
             "rück/e/en/t, vorrücken, vormarsch, verleg/e/en/t, schick/e/en/t, send/e/en/et, führ/e/en/t, "
             "greif/e/en/t, angreifen, angriff, stürm/e/en/t, belager/e/n/t, erober/e/n/t, besetz/e/en/t, "
             "zurückziehen, rückzug, kehr/e/en/t, zurückkehren, weiterziehen, weitermarschieren, verteidig/e/en/t",
             "aller, va, vol/e/er/ent, vont, aille, descend/re/ent, mont/e/er/ent, remont/e/er/ent, chevauche/r, "
             "progresse/r/nt, "
             "revient, revenir, gagne/r, prend/re, emmène/r, ramène/r, ira, iront, march/e/er/ez/ent, "
             "avanc/e/er/ez/ent, déplac/e/er/ez/ent, déplacement, mouvement, rend/re/ent, dirig/e/er/ent, part/ent/ir, "
             "file/r/nt, fonce/r/nt, fait route, fait mouvement, en route, cap, boug/e/er, envoie, envoy/er/ez, "
             "attaqu/e/er/ez/ent, assièg/e/er/ent, met le siège devant, occup/e/er, repli/e/er/ent, recul/e/er/ent, "
             "retraite, bat en retraite, retourn/e/er/ent, rentr/e/er/ent, continu/e/er/ent, défend/re/ent"},
        .read = readMove,
        .check = checkMove,
        .arguments = moveArguments,
        .help = moveHelp};
}

} // namespace bg
