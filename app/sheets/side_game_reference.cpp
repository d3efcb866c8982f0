#include "sheets/side_game_reference.h"

#include "forces/bridge_rules.h"
#include "games/beasts/beast_rules.h"
#include "games/pursuit/pursuit_rules.h"
#include "games/solo/solo_rules.h"
#include "sheets/pages.h"

namespace bg {
namespace {

class Reference {
public:
    Reference(QPagedPaintDevice& device, const QString& title, const QString& rulesText)
        : m_rules(readRuleSet(rulesText, Text::tr("rule set"))), m_pages(device, title)
    {
        m_pages.title(title);
    }

    void section(const QString& heading, const QString& text)
    {
        m_pages.heading(heading);
        m_pages.paragraph(text);
    }
    void table(const QString& label, const QString& id)
    {
        m_pages.paragraph(fill("%1, %2", label, diceTableText(m_rules.table(id))), true);
    }
    void finish() { m_pages.finish(); }

private:
    RuleSet m_rules;
    Pages m_pages;
};

void describe(Reference& page, const solo::SoloRules& rules)
{
    const QString step = inchesText(rules.step);
    page.section(
        Text::tr("O1 Blinds"),
        fill(Text::tr("%1 for each regular unit on the people's side, and %2 for each elite one. Roll a blind when "
                      "a unit that is not battered sees it within %3. One general may join a group revealed. On "
                      "a board under %4, all distances shrink in proportion."),
             rules.blindsPerRegular, rules.blindsPerElite, inchesText(rules.sight), inchesText(rules.fullTable)));
    page.section(
        Text::tr("O2 Spotting"),
        fill(Text::tr("Nothing: the blind stays for a later turn. Foot is one unit of foot; one and two are that "
                      "many mixed units; horse is two of horse. Closes up: %1 toward the nearest friend, but a "
                      "single unit never to within %1 of an enemy. Harries: skirmishers and light cavalry with "
                      "bows go %1 toward the nearest enemy."),
             step));
    page.table(Text::tr("The blind"), "solo-blind");
    page.table(Text::tr("Foot"), "solo-foot");
    page.table(Text::tr("Mixed"), "solo-mixed");
    page.table(Text::tr("Horse"), "solo-horse");
    page.table(Text::tr("Place of one unit"), "solo-place-one");
    page.table(Text::tr("Place of two"), "solo-place-two");
    QStringList numbers;
    for (const auto& [type, profile] : rules.types)
        numbers << fill("%1 %2+", profile.name, profile.activation);
    page.section(
        Text::tr("O3 Actions"),
        fill(Text::tr("Each unit rolls its action, and must then activate on 2D6: %1. %2 Outmatched is within "
                      "charge distance of a larger enemy, or of an equal and better one. Slink: it leaves the "
                      "table, and rolls to return. Caution: missile troops close to range, skirmishers in range "
                      "may skirmish forward, others stay. Advance: missile troops close to short range, others "
                      "move up without contact. Charge: missile troops shoot if in range or close to short "
                      "range, others charge or move toward the nearest enemy. Fervour: as charge, and D6″ "
                      "further if over %3 away."),
             numbers.join(", "),
             rules.failureEndsTurn ? Text::tr("A failure ends the turn.") : Text::tr("A failure ends only its move."),
             step));
    page.table(Text::tr("Action"), "solo-action");
    page.section(Text::tr("O4 Return"),
                 fill(Text::tr("Gone and destroyed count once for each such unit. Blind: a new one behind the rearmost "
                               "blind, or unit. Edge: on a random edge, %1 or more from the enemy, or roll again next "
                               "turn. Behind: %1 behind where it left, or gone if that is off the table."),
                      step));
    page.table(Text::tr("Return"), "solo-return");
    page.table(Text::tr("Edge"), "solo-edge");
    page.section(Text::tr("O5 In a campaign"),
                 Text::tr("Units are the real force's stands, the nearest type first. Once no blind is left, only the "
                          "stands revealed count toward breaking. Stands never revealed, and those gone, survive."));
}

void describe(Reference& page, const pursuit::PursuitRules& rules)
{
    QStringList groups;
    for (const auto& [id, muster] : rules.groups) {
        QStringList figures;
        for (const auto& [kind, count] : muster)
            figures << fill("%1 %2", count, rules.figures.at(kind).name);
        groups << fill("%1 = %2", termText(id), figures.join(" + "));
    }
    page.section(
        Text::tr("U1, U3 Cards and pursuers"),
        fill(Text::tr("Black cards are the column's, red the pursuers', faces blank. On its card a unit tests "
                      "morale if due; then each figure moves, charges or shoots. After %1 turns, pursuers arrive "
                      "each turn, the first two groups ahead: %2. A light horseman may be exchanged for %3 foot "
                      "and a heavy one for %4, up to %5% of them archers."),
             rules.headStart, groups.join("; "), rules.footPerLight, rules.footPerHeavy, rules.archerPercent));
    page.table(Text::tr("First"), "pursuit-first");
    page.table(Text::tr("Second"), "pursuit-second");
    page.table(Text::tr("Later"), "pursuit-later");
    page.table(Text::tr("Their edge"), "pursuit-edge");
    QStringList moves;
    for (const auto& [kind, profile] : rules.figures)
        moves << fill("%1 %2", profile.name, inchesText(profile.move));
    page.section(
        Text::tr("U4 Moves"),
        fill(Text::tr("Of each figure: %1. Road %2%, charge or rout %3%, rough %4%; they multiply. Foot who are "
                      "charged through may not advance until they pass morale."),
             moves.join(", "), rules.roadPercent, rules.chargePercent, rules.roughPercent));
    page.table(Text::tr("A footman, for each rider"), "pursuit-trample");
    page.section(
        Text::tr("U5 Morale"),
        Text::tr(
            "Test at once in charge range of an enemy, to charge, on seeing friends rout, when hit by shooting, and "
            "when its leader is slain. One failure: no charge. Two running: rout. A column unit charges "
            "only with its leader figure."));
    page.table(Text::tr("Passes if its best figure is no worse than"), "pursuit-morale");
    page.section(
        Text::tr("U6, U7 Melee and shooting"),
        fill(Text::tr("Melee is figure against figure: the higher total wins, and ties are rolled again. Shooting "
                      "names its targets first; a 1 always hits. For a hit on a mounted figure roll again: odd hits "
                      "the horse, "
                      "which dies of %1 hits, or %2 if armoured."),
             rules.figures.at(pursuit::FigureKind::HeavyCavalry).horseHits,
             rules.figures.at(pursuit::FigureKind::Leader).horseHits));
    page.table(Text::tr("Melee"), "pursuit-melee");
    for (const auto& [table, inches] : rules.ranges)
        page.table(fill(Text::tr("To %1"), inchesText(inches)), table);
    page.section(
        Text::tr("U8, U9 Loot and the end"),
        fill(Text::tr("Camp followers who see the enemy run toward the nearest soldiers. Pursuers within %1 must go "
                      "for them, and kill them on contact. A cart is carried off by a D6 of figures, a heavy "
                      "horseman counting as two. Captives need a guard, and never exceed a running move. The "
                      "game ends when the column's leader leaves by the road or is slain."),
             inchesText(rules.lure)));
}

QString slowingText(const std::vector<int>& percents)
{
    QStringList steps;
    for (const int percent : percents)
        steps << fill("%1%", percent);
    return (steps << Text::tr("dead")).join(", ");
}

void describe(Reference& page, const beasts::BeastRules& rules)
{
    page.section(
        Text::tr("W1 Entry"),
        fill(Text::tr("One beast a move enters on each side. Baseline: as many feet along a %1 baseline as the die "
                      "shows. Flank: one or two feet up the right flank. Other tables are in proportion. A beast "
                      "moves %2, straight at the nearest unit or the one right before it. On a board under %3, "
                      "all distances shrink in proportion."),
             inchesText(rules.baseline), inchesText(rules.move), inchesText(rules.fullTable)));
    page.table(Text::tr("Entry"), "beast-entry");
    page.section(
        Text::tr("W2 Running"),
        fill(Text::tr("A unit in clear sight within %1 runs a full move at once in two halves, one to the right and "
                      "one to the left or rear. The one attacked may roll to shoot first. A unit overrun routs off "
                      "the table. A half may join a half of another unit, friend or foe, and act as a whole unit: it "
                      "shoots freely unless attacked, and then must roll."),
             inchesText(rules.fright)));
    page.table(Text::tr("When attacked"), "beast-shoot");
    page.section(Text::tr("W3 Rocks"),
                 Text::tr("A unit among rocks cannot be overrun. One that stands may shoot. One that "
                          "cowers takes no part in the battle, and tries again each move."));
    page.table(Text::tr("Nerve"), "beast-nerve");
    page.section(
        Text::tr("W4 Cavalry"),
        fill(Text::tr("Cavalry cannot hurt a beast, but can gallop past to draw it off. Roll to come within %1."),
             inchesText(rules.horseShyness)));
    page.table(Text::tr("The horses"), "beast-horses");
    page.section(
        Text::tr("W5 Shooting"),
        fill(Text::tr("Speed lost after each gun hit: %1. After each musket hit: %2. Mixed slowings add, up to %3%, "
                      "and so do the shares of a kill."),
             slowingText(rules.gunSlowing), slowingText(rules.musketSlowing), rules.mostSlowing));
    page.table(Text::tr("Guns at long range"), "beast-gun-long");
    page.table(Text::tr("Guns at close range"), "beast-gun-close");
    page.table(Text::tr("Muskets, at close range only"), "beast-musket");
    page.section(
        Text::tr("W6 In a campaign"),
        Text::tr("Artillery and magic count as guns, other missiles as muskets. A stand whose halves have both "
                 "routed counts as destroyed, and its men are never captured."));
}

} // namespace

QString diceTableText(const DiceTable& table, TermStyle style)
{
    const auto term = [&](const QString& id) { return style == TermStyle::Ids ? id : termText(id); };
    const bool isOpenEnded = !table.modifiers.empty();
    QStringList rows;
    for (const DiceTable::Row& row : table.rows) {
        const int from = row.from.value_or(1);
        const int to = row.to.value_or(table.die);
        QString totals = from == to ? QString::number(from) : fill("%1–%2", from, to);
        if (isOpenEnded && &row == &table.rows.front())
            totals = fill("≤%1", to);
        else if (isOpenEnded && &row == &table.rows.back())
            totals = fill("%1+", from);
        rows << fill("%1 %2", totals, term(row.result)) + (row.percent > 0 ? fill(" %1%", row.percent) : QString());
    }
    QStringList modifiers;
    for (const auto& [name, value] : table.modifiers)
        modifiers << fill("%1 %2", term(name), signedText(value));
    const QString die = fill(Text::tr("D%1"), table.die);
    const QString text = table.rows.size() > 1 ? fill("%1: %2", die, rows.join(", ")) : die;
    return modifiers.isEmpty() ? text : fill("%1 (%2)", text, modifiers.join(", "));
}

void paintSideGameReference(QPagedPaintDevice& device, SideGameKind kind, const QString& rulesText)
{
    const TomlNode root = *parsedRules(rulesText);
    Reference page(device, sideGameTitle(kind), rulesText);
    if (kind == SideGameKind::Solo)
        describe(page, solo::readSoloRules(root));
    else if (kind == SideGameKind::Pursuit)
        describe(page, pursuit::readPursuitRules(root));
    else
        describe(page, beasts::readBeastRules(root));
    page.finish();
}

void writeSideGameReference(const QString& path, SideGameKind kind, const QString& rulesText)
{
    writePagedPdf(path, sideGameTitle(kind),
                  [&](QPagedPaintDevice& device) { paintSideGameReference(device, kind, rulesText); });
}

} // namespace bg
