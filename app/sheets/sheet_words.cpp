#include "sheets/sheet_words.h"

#include "base/language.h"
#include "field/outline.h"
#include "games/mini_amw/umpire.h"
#include "referee/battle_report.h"
#include "referee/game_night.h"
#include "referee/table_words.h"
#include "reports/rounding.h"
#include "reports/words.h"

namespace bg {

QString SheetWords::nameOf(const QString& type) const
{
    return ruleWord(m_battle.ruleSet->troop(type).name);
}

QStringList SheetWords::typesOf(std::initializer_list<Role> roles) const
{
    QStringList types;
    for (const Role role : roles) {
        for (const Stand& stand : m_setup.force(role).stands)
            types << stand.type;
    }
    types.removeDuplicates();
    return types;
}

QString SheetWords::subtitle() const
{
    return fill(m_setup.field.frontMm ? Text::tr("%1 · %2 · board %3 · revision %4")
                                      : Text::tr("%1 · %2 · board %3 square · revision %4"),
                m_battle.place, systemText(m_setup.options), boardText(m_setup, m_measure), m_setup.revision);
}

QStringList SheetWords::deployment() const
{
    QStringList lines;
    for (const Role role : bothRoles)
        lines << fill(Text::tr("%1 enters by the %2 edge. %3"), sideText(m_battle, role),
                      edgeText(m_setup.field.edgeOf(role)), breakText(m_setup, role))
                     .trimmed();
    lines << latecomerLines(m_battle);
    if (isOwn())
        return lines << Text::tr(
                   "Deploy and play by your own rulebook. The terrain follows from the map: lay it out as "
                   "nearly as your scenery allows.");
    const std::optional<QPoint> stronghold = strongholdOf(m_battle);
    return lines << (stronghold ? fill(Text::tr("The defender deploys first, with the stronghold %1 from the west and "
                                                "%2 from the north. Play by your own rulebook."),
                                       length(stronghold->x()), length(stronghold->y()))
                                : Text::tr("The defender deploys first; the higher D6 moves first. A stand with no "
                                           "room in the zone enters by its edge in a later turn."));
}

SheetWords::Table SheetWords::terrain() const
{
    const Field& field = m_setup.field;
    Table table{{Text::tr("Piece"), Text::tr("Going"), Text::tr("Middle, from the west"), Text::tr("from the north"),
                 Text::tr("West–east × north–south")}};
    for (size_t i = 0; i < field.features.size(); ++i) {
        const Feature& piece = field.features[i];
        const QRect bounds = boundsOf(piece.outline);
        if (!piece.isFixed())
            table.rows.push_back({fill("%1 %2", pieceNumber(field, i), ruleWord(piece.name)), goingText(piece),
                                  length(bounds.center().x()), length(bounds.center().y()),
                                  fill("%1 × %2", length(bounds.width()), length(bounds.height()))});
    }
    return table;
}

QStringList SheetWords::rules() const
{
    QStringList paragraphs = generalRules(m_battle, m_measure);
    if (const QStringList ground = terrainRules(m_battle, m_measure); !ground.isEmpty())
        paragraphs << fill(Text::tr("Ground: %1"), ground.join(u' '));
    return paragraphs;
}

QString SheetWords::forceHeading(Role role) const
{
    return fill("%1, %2", sideText(m_battle, role), strengthText(m_setup.force(role).points));
}

QString SheetWords::forceText(Role role) const
{
    const TableForce& force = m_setup.force(role);
    QStringList parts{scaleText(m_setup, role), breakText(m_setup, role)};
    if (listsPoints()) {
        QStringList present;
        for (const Stand& unit : force.stands)
            present << unit.armyName << leadersOn(m_battle.leaders, unit.id);
        present.removeDuplicates();
        return parts.front() + u' ' + fill(Text::tr("On the field: %1."), listText(present));
    }
    for (auto first = force.stands.begin(); first != force.stands.end() && m_setup.battle > 0;) {
        const auto end =
            std::find_if(first, force.stands.end(), [&](const Stand& each) { return each.army != first->army; });
        parts << fill(Text::tr("%1: %2"), first->armyName,
                      end - first > 1 ? first->id + u'–' + (end - 1)->id : first->id)
                     + u'.';
        first = end;
    }
    return (parts << leadersText(m_battle.leaders, force) << offTableText(*m_battle.ruleSet, force))
        .join(u' ')
        .simplified();
}

SheetWords::Table SheetWords::stands(Role role) const
{
    const RuleSet& rules = *m_battle.ruleSet;
    Table table{{Text::tr("Id"), roleText(role), isHott() ? Text::tr("AP") : countHeading(rules),
                 isHott() ? Text::tr("Lost") : Text::tr("Hits")}};
    for (const Stand& stand : m_setup.force(role).stands) {
        const TroopType& troop = m_battle.ruleSet->troop(stand.type);
        QStringList names{nameOf(stand.type), stand.unit == troop.name ? nameOf(stand.type) : stand.unit};
        // The players' rulebook knows only its own types.
        if (isHott() && m_battle.ruleSet->troops.contains(troop.fightsAs))
            names.prepend(nameOf(troop.fightsAs));
        if (m_battle.latecomerOf(stand))
            names << Text::tr("In support");
        names.removeDuplicates();
        const QString star = leadersOn(m_battle.leaders, stand.id).isEmpty() ? QString() : QStringLiteral(" ★");
        table.rows.push_back(
            {stand.id, names.join(" · ") + star,
             isHott() ? asText(troop.cost) : amountFigure(rules, amountOf(rules, stand.type, stand.men))});
    }
    return table;
}

SheetWords::Table SheetWords::units(Role role) const
{
    const RuleSet& rules = *m_battle.ruleSet;
    if (listsPoints())
        return {};
    Table table{{Text::tr("Id"), Text::tr("Unit"), Text::tr("Type"), Text::tr("Strength"), Text::tr("Killed"),
                 Text::tr("Captured")}};
    for (const Stand& unit : m_setup.force(role).stands) {
        const QString star = leadersOn(m_battle.leaders, unit.id).isEmpty() ? QString() : QStringLiteral(" ★");
        const QString amount = amountText(rules, amountOf(rules, unit.type, unit.men));
        const QString stands = Text::tr("%n stands", nullptr, standsToShow(rules, unit.men));
        table.rows.push_back({unit.id,
                              unit.unit + star,
                              nameOf(unit.type),
                              rules.scale.count == Count::Stands ? amount : fill("%1 (%2)", stands, amount),
                              {},
                              {}});
    }
    return table;
}

QStringList SheetWords::losses() const
{
    return QStringList{Text::tr("Write down what was lost, or only tick the margin, which then costs this:")}
           + marginLines(m_setup.options.ownGame);
}

QString SheetWords::figuresOf(const Profile& profile) const
{
    return fill("%1 · %2 · %3", length(profile.moveMm), amw::scoreText(profile.savesOn),
                amw::scoreText(profile.moraleOn));
}

QString SheetWords::figuresText(Role role) const
{
    QStringList figures;
    for (const QString& type : typesOf({role}))
        figures << fill("%1 %2", nameOf(type), figuresOf(m_battle.amw.profiles.at(type)));
    return fill(Text::tr("%1: %2"), Text::tr("Move · save · morale"), figures.join("; "));
}

QString SheetWords::shootingText(const Profile& profile) const
{
    if (!profile.weapon)
        return "–";
    QStringList parts{ruleWord(profile.weapon->name), length(profile.weapon->rangeMm),
                      amw::scoreText(profile.weapon->hitsOn)};
    if (profile.isArtillery()) {
        QStringList counts;
        for (const int count : m_battle.amw.artilleryDice)
            counts << asText(qint64{count} * profile.shots);
        parts << fill(Text::tr("%1 dice for a D6 of 1 to 6"), counts.join(u'/'));
    } else if (profile.shots > 1) {
        parts << Text::tr("%n dice", nullptr, profile.shots);
    }
    return parts.join(", ");
}

SheetWords::Table SheetWords::troops() const
{
    Table table{{Text::tr("Type"), Text::tr("Move · save · morale"), Text::tr("Weapon, range, to hit"),
                 Text::tr("Melee dice"), Text::tr("Special rules")}};
    for (const QString& type : typesOf({Role::Attacker, Role::Defender})) {
        const Profile& profile = m_battle.amw.profiles.at(type);
        table.rows.push_back({nameOf(type), figuresOf(profile), shootingText(profile), meleeDiceOf(type),
                              specialRules(profile, m_measure).join(u' ')});
    }
    return table;
}

// A5, worked out for the types that it meets: the usual number, and then the exceptions.
QString SheetWords::meleeDiceOf(const QString& type) const
{
    std::map<int, QStringList> enemiesByDice;
    for (const Role role : bothRoles) {
        for (const QString& enemy : typesOf({role}).contains(type) ? typesOf({other(role)}) : QStringList()) {
            const int dice =
                amw::blow(m_battle.amw, m_battle.amw.profiles.at(type), m_battle.amw.profiles.at(enemy), {}).dice;
            if (dice > 0 && !enemiesByDice[dice].contains(nameOf(enemy)))
                enemiesByDice[dice] << nameOf(enemy);
        }
    }
    if (enemiesByDice.empty())
        return "–";
    const int usual =
        std::ranges::max_element(enemiesByDice, {}, [](const auto& entry) { return entry.second.size(); })->first;
    QStringList parts{asText(usual)};
    for (const auto& [dice, enemies] : enemiesByDice) {
        if (dice != usual)
            parts << fill(Text::tr("%1 against %2"), dice, listText(enemies));
    }
    return parts.join("; ");
}

QString SheetWords::slipHeading() const
{
    return m_setup.battle > 0 ? fill(Text::tr("Result slip: battle %1, revision %2"), m_setup.battle, m_setup.revision)
                              : Text::tr("Result slip");
}

std::vector<QStringList> SheetWords::choices() const
{
    std::vector<QStringList> rows{{Text::tr("The attacker won"), Text::tr("The defender won"), Text::tr("Drawn")}};
    if (isOwn()) {
        rows.emplace_back();
        for (const Margin margin : allMargins)
            rows.back() << capitalised(marginText(margin));
    }
    return rows;
}

QStringList SheetWords::slipLines() const
{
    if (listsPoints())
        return {Text::tr("The attacker's losses, if you counted them:"),
                Text::tr("The defender's losses, if you counted them:"), Text::tr("Commanders who fell:"),
                Text::tr("Signed by both sides:")};
    if (isOwn())
        return {Text::tr("Commanders who fell:"), Text::tr("Signed by both sides:")};
    return {isHott() ? Text::tr("Elements destroyed:") : Text::tr("Stands destroyed:"),
            isHott() ? Text::tr("Loser's elements destroyed from front and rear at once, killed:")
                     : Text::tr("Loser's stands destroyed from front and rear at once, killed:"),
            Text::tr("The same, taken prisoner (the victors choose):"), Text::tr("Commanders who fell:"),
            Text::tr("Signed by both sides:")};
}

} // namespace bg
