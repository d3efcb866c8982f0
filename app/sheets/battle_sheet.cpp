#include "sheets/battle_sheet.h"

#include "base/language.h"
#include "field/outline.h"
#include "referee/battle_report.h"
#include "referee/table_words.h"
#include "reports/words.h"
#include "sheets/pages.h"

namespace bg {
namespace {

class Sheet {
public:
    Sheet(QPagedPaintDevice& device, const amw::TableBattle& battle, Measure measure)
        : m_battle(battle), m_setup(battle.setup), m_measure(measure),
          m_isHott(battle.setup.options.system == System::Hott),
          m_pages(device, fill(Text::tr("%1 · revision %2"), battle.title, battle.setup.revision))
    {
    }

    void paint()
    {
        paintBoard();
        if (!m_isHott)
            paintRules();
        m_pages.keepTogether(400);
        for (const Role role : bothRoles)
            paintForce(role);
        if (!m_isHott) {
            paintProfiles();
            paintMelee();
        }
        paintSlip();
        m_pages.finish();
    }

private:
    QString length(double mm) const { return lengthText(mm, m_measure); }
    QString nameOf(const QString& type) const { return ruleWord(m_battle.ruleSet->troop(type).name); }

    QStringList typesOf(std::initializer_list<Role> roles) const
    {
        QStringList types;
        for (const Role role : roles) {
            for (const Stand& stand : m_setup.force(role).stands)
                types << stand.type;
        }
        types.removeDuplicates();
        return types;
    }

    void paintBoard()
    {
        const Field& field = m_setup.field;
        m_pages.title(m_battle.title);
        m_pages.paragraph(fill(Text::tr("%1 · %2 · board %3 square · revision %4"), m_battle.place,
                               systemText(m_setup.options.system), length(field.sizeMm), m_setup.revision));
        if (m_setup.battle > 0 && m_battle.ruleSet->command.fightingBarsOrders)
            m_pages.paragraph(Text::tr("While you fight this battle you may not direct or advise on the map (C2)."),
                              true);
        paintField(m_pages.painter(), field, m_pages.take(600), {m_measure});
        for (const Role role : bothRoles)
            m_pages.paragraph(fill(Text::tr("%1 enters by the %2 edge. %3"), sideText(m_battle, role),
                                   edgeText(field.edgeOf(role)), breakText(m_setup, role)));
        m_pages.paragraph(m_isHott ? Text::tr("The defender deploys first. Play by your own rulebook.")
                                   : Text::tr("The defender deploys first; the higher D6 moves first. A stand with no "
                                              "room in the zone enters by its edge in a later turn."));
        if (std::ranges::all_of(field.features, &Feature::isFixed))
            return;
        m_pages.beginTable({{Text::tr("Piece"), 160},
                            {Text::tr("Going"), 100},
                            {Text::tr("Middle, from the west"), 150},
                            {Text::tr("from the north"), 120},
                            {Text::tr("West–east × north–south"), 190}});
        for (size_t i = 0; i < field.features.size(); ++i) {
            const Feature& piece = field.features[i];
            const QRect bounds = boundsOf(piece.outline);
            if (!piece.isFixed())
                m_pages.row({fill("%1 %2", pieceNumber(field, i), ruleWord(piece.name)), goingText(piece),
                             length(bounds.center().x()), length(bounds.center().y()),
                             fill("%1 × %2", length(bounds.width()), length(bounds.height()))});
        }
    }

    void paintBoxes(const QRectF& cell, int count, int crossed)
    {
        QPainter& painter = m_pages.painter();
        painter.setPen(QPen(style::ink, 0.8));
        painter.setBrush(Qt::NoBrush);
        const double step = std::min(15.0, cell.width() / count);
        for (int i = 0; i < count; ++i) {
            const QRectF box(cell.left() + i * step, cell.top() + 1, step * 0.74, 11);
            painter.drawRect(box);
            if (i < crossed)
                painter.drawLines({QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())});
        }
    }

    void paintForce(Role role)
    {
        const TableForce& force = m_setup.force(role);
        m_pages.heading(fill("%1, %2", sideText(m_battle, role), apText(force.points)), roleColour(role));
        m_pages.paragraph(QStringList{scaleText(force), breakText(m_setup, role), offTableText(force)}.join(u' '));
        m_pages.beginTable({{Text::tr("Id"), 44},
                            {Text::tr("Type"), 142},
                            {Text::tr("Unit"), 200},
                            {Text::tr("Men"), 44},
                            {m_isHott ? Text::tr("AP") : Text::tr("Move · save · morale"), 146},
                            {m_isHott ? Text::tr("Lost") : Text::tr("Hits"), 68},
                            {Text::tr("Surrounded"), 82}});
        for (const Stand& stand : force.stands) {
            const Profile& profile = m_battle.profileOf(stand);
            const QString figures = m_isHott ? pointsText(pointsOf(*m_battle.ruleSet, Unit{{}, stand.type, stand.men}))
                                             : fill("%1 · %2 · %3", length(profile.moveMm), scoreText(profile.savesOn),
                                                    scoreText(profile.moraleOn));
            const QString unit = m_setup.battle > 0 ? fill("%1 (%2)", stand.unit, stand.armyName) : stand.unit;
            const auto cells = m_pages.row({stand.id, nameOf(stand.type), unit, asText(stand.men), figures});
            paintBoxes(cells[5], stand.mostHits, stand.hits);
            paintBoxes(cells[6], 1, 0);
        }
    }

    QString shootingText(const Profile& profile) const
    {
        if (!profile.weapon)
            return "–";
        QStringList parts{ruleWord(profile.weapon->name), length(profile.weapon->rangeMm),
                          scoreText(profile.weapon->hitsOn)};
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

    void paintProfiles()
    {
        m_pages.heading(Text::tr("Troops"));
        m_pages.beginTable({{Text::tr("Type"), 130},
                            {Text::tr("Class"), 105},
                            {Text::tr("Weapon, range, to hit"), 140},
                            {Text::tr("Special rules"), 345}});
        for (const QString& type : typesOf({Role::Attacker, Role::Defender})) {
            const Profile& profile = m_battle.amw.profiles.at(type);
            m_pages.row(
                {nameOf(type), ruleWord(profile.className), shootingText(profile), specialRules(profile).join(u' ')});
        }
    }

    // A5, worked out for the types that meet.
    void paintMelee()
    {
        m_pages.heading(Text::tr("Melee dice"));
        for (const Role role : bothRoles) {
            for (const QString& type : typesOf({role})) {
                std::map<int, QStringList> enemiesByDice;
                const Profile& own = m_battle.amw.profiles.at(type);
                for (const QString& enemy : typesOf({other(role)})) {
                    if (const int dice = amw::blow(m_battle.amw, own, m_battle.amw.profiles.at(enemy), {}).dice;
                        dice > 0)
                        enemiesByDice[dice] << nameOf(enemy);
                }
                QStringList parts;
                for (const auto& [dice, enemies] : enemiesByDice)
                    parts << fill(Text::tr("%1 against %2"), dice, listText(enemies));
                if (!parts.isEmpty())
                    m_pages.paragraph(fill("%1, %2: %3.", roleText(role), nameOf(type), parts.join("; ")));
            }
        }
    }

    void paintRules()
    {
        m_pages.heading(Text::tr("Rules"));
        const QStringList rules{
            Text::tr("A side's turn is charges, moves, shooting, melee. Turning over 30° costs half a move. A stand "
                     "shoots one die, unless it moved, and nobody shoots into or out of a melee."),
            fill(
                Text::tr("In melee both sides strike at once and hit on %1, with one more die on a flank or rear. Each "
                         "hit that is not saved is a casualty. Each casualty in melee forces a morale check, and each "
                         "failed check is one more casualty."),
                scoreText(m_battle.amw.meleeHitsOn)),
            terrainRules(m_setup.field, m_setup.options.system).join(u' ')};
        for (const QString& rule : rules)
            m_pages.paragraph(rule);
    }

    void paintSlip()
    {
        m_pages.keepTogether(200);
        QPainter& painter = m_pages.painter();
        const QRectF cut = m_pages.take(14);
        painter.setPen(QPen(style::faintInk, 0.8, Qt::DashLine));
        painter.drawLine(cut.bottomLeft(), cut.bottomRight());
        m_pages.heading(m_setup.battle > 0
                            ? fill(Text::tr("Result slip: battle %1, revision %2"), m_setup.battle, m_setup.revision)
                            : Text::tr("Result slip"));
        const QRectF strip = m_pages.take(22);
        const QStringList ends{Text::tr("The attacker won"), Text::tr("The defender won"), Text::tr("Drawn")};
        painter.setFont(style::sans(12));
        for (int i = 0; i < ends.size(); ++i) {
            const QRectF cell = strip.adjusted(200.0 * i, 4, 0, 0);
            paintBoxes(cell, 1, 0);
            painter.drawText(cell.adjusted(18, 0, 0, 0), ends[i]);
        }
        for (const QString& label :
             {Text::tr("Stands destroyed:"), Text::tr("Loser's stands destroyed from front and rear at once, killed:"),
              Text::tr("The same, taken prisoner (the victors choose):"), Text::tr("Commanders who fell:"),
              Text::tr("Signed by both sides:")}) {
            const QRectF line = m_pages.take(26);
            painter.setPen(style::ink);
            painter.drawText(line.adjusted(0, 0, 0, -2), Qt::AlignBottom, label);
            painter.setPen(QPen(style::faintInk, 0.5));
            painter.drawLine(line.bottomLeft(), line.bottomRight());
        }
    }

    const amw::TableBattle& m_battle;
    const Setup& m_setup;
    Measure m_measure;
    bool m_isHott;
    Pages m_pages;
};

} // namespace

void paintBattleSheet(QPagedPaintDevice& device, const amw::TableBattle& battle, Measure measure)
{
    Sheet(device, battle, measure).paint();
}

void writeBattleSheet(const QString& path, const amw::TableBattle& battle, Measure measure)
{
    writePagedPdf(path, battle.title, [&](QPagedPaintDevice& device) { paintBattleSheet(device, battle, measure); });
}

void paintRunningOrder(QPagedPaintDevice& device, const QString& campaign, const std::vector<PlanSection>& sections)
{
    Pages pages(device, campaign);
    pages.title(fill(Text::tr("%1: running order"), campaign));
    for (const PlanSection& section : sections) {
        pages.heading(section.heading);
        for (const QString& line : section.lines)
            pages.paragraph(line);
    }
    pages.finish();
}

} // namespace bg
