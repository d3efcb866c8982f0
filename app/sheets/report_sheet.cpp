#include "sheets/report_sheet.h"

#include "sheets/sheet_words.h"

#include <QPainter>

#include <new>

namespace bg {
namespace {

Illustration boardPicture(const amw::TableBattle& battle)
{
    constexpr int side = 640;
    QImage image(side, side, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::white);
    QPainter painter(&image);
    paintField(painter, battle.setup.field, image.rect(),
               {.hasOwnDeployment = battle.setup.options.isOwn(),
                .stronghold = strongholdOf(battle),
                .latecomers = battle.latecomers});
    painter.end();
    return drawingOf(image);
}

// The figures of a type are said once, below the stands.
Section forceSection(const SheetWords& words, const TableForce& force, Role role)
{
    if (words.isOwn()) {
        // A phone has no room, and no use, for the columns to write in.
        constexpr int columns = 4;
        SheetWords::Table table = words.units(role);
        for (QStringList& row : table.rows)
            row.resize(columns);
        return {.heading = words.forceHeading(role),
                .paragraphs = {words.forceText(role)},
                .columns = table.columns.mid(0, columns),
                .rows = table.rows,
                .rank = Rank::Subsection};
    }
    const SheetWords::Table table = words.stands(role);
    Section section{.heading = words.forceHeading(role),
                    .paragraphs = {words.forceText(role)},
                    .columns = table.columns,
                    .rank = Rank::Subsection};
    auto stand = force.stands.begin();
    for (const QStringList& row : table.rows) {
        section.rows.push_back(
            row + QStringList{QString(stand->hits, u'×') + QString(stand->mostHits - stand->hits, u'□')});
        ++stand;
    }
    if (words.isMiniAmw())
        section.bullets << words.figuresText(role);
    return section;
}

Section slipSection(const SheetWords& words)
{
    QStringList lines;
    for (const QStringList& row : words.choices())
        lines << "□ " + row.join("   □ ");
    if (words.isOwn() && !words.listsPoints())
        lines << Text::tr("Killed and captured, by unit, if you counted them:");
    return {.heading = words.slipHeading(), .form = (lines << words.slipLines()).join("\n\n"), .rank = Rank::Folded};
}

} // namespace

std::vector<Section> sheetSections(const amw::TableBattle& battle, Pictures pictures)
{
    const SheetWords words(battle, Measure::Centimetres);
    const SheetWords::Table terrain = words.terrain();
    std::vector<Section> sections{
        {.heading = battle.title,
         .paragraphs = QStringList{words.subtitle()} + words.deployment(),
         .rank = Rank::Enclosure,
         .anchor = sheetAnchor(battle.setup.battle),
         .picture = {pictures == Pictures::Drawn ? boardPicture(battle) : Illustration(), Text::tr("The battlefield")}},
        {.heading = Text::tr("Terrain"), .columns = terrain.columns, .rows = terrain.rows, .rank = Rank::Folded}};
    for (const Role role : bothRoles)
        sections.push_back(forceSection(words, battle.setup.force(role), role));
    if (words.isMiniAmw()) {
        const SheetWords::Table troops = words.troops();
        sections.push_back(
            {.heading = Text::tr("Troops"), .columns = troops.columns, .rows = troops.rows, .rank = Rank::Folded});
        sections.push_back({.heading = Text::tr("Rules"), .paragraphs = words.rules(), .rank = Rank::Folded});
    }
    if (words.isOwn())
        sections.push_back({.heading = Text::tr("Losses"), .paragraphs = words.losses(), .rank = Rank::Folded});
    sections.push_back(slipSection(words));
    return sections;
}

} // namespace bg
