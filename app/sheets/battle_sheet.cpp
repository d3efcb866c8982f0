#include "sheets/battle_sheet.h"

#include "map_view/pdf.h"
#include "sheets/pages.h"
#include "sheets/sheet_words.h"

namespace bg {
namespace {

constexpr int pagesWanted = 2;

class SheetPainter {
public:
    SheetPainter(Pages& pages, const amw::TableBattle& battle, Measure measure)
        : m_battle(battle), m_words(battle, measure), m_measure(measure), m_pages(pages)
    {
    }

    // The first page is for setting up, and the second for playing.
    void paint()
    {
        m_pages.setFooter(fill(Text::tr("%1 · revision %2"), m_battle.title, m_battle.setup.revision));
        const int first = m_pages.pageNumber();
        paintBoard();
        if (m_words.isMiniAmw()) {
            m_pages.heading(Text::tr("Rules"));
            for (const QString& paragraph : m_words.rules())
                m_pages.rule(paragraph);
        }
        if (m_pages.pageNumber() == first && m_pages.typeScale > 0.8 && !m_words.listsPoints())
            m_pages.newPage();
        if (m_words.isOwn())
            paintUnits();
        else
            paintForces();
        if (m_words.isMiniAmw()) {
            m_pages.take(6);
            paintTable(m_words.troops(), {105, 105, 115, 165, 230});
        }
        paintSlip();
    }

private:
    void beginTable(const QStringList& headings, const std::vector<double>& widths)
    {
        std::vector<Pages::Column> columns;
        for (qsizetype i = 0; i < headings.size(); ++i)
            columns.push_back({headings[i], widths.at(i)});
        m_pages.beginTable(columns);
    }

    void paintTable(const SheetWords::Table& table, const std::vector<double>& widths)
    {
        if (!table.rows.empty())
            beginTable(table.columns, widths);
        for (const QStringList& row : table.rows)
            m_pages.row(row);
    }

    void paintBoard()
    {
        m_pages.title(m_battle.title);
        m_pages.paragraph(m_words.subtitle());
        if (m_battle.setup.battle > 0 && m_battle.ruleSet->command.fightingBarsOrders)
            m_pages.paragraph(Text::tr("While you fight this battle you may not direct or advise on the map (C2)."),
                              true);
        paintField(m_pages.painter(), m_battle.setup.field,
                   m_pages.take((m_words.isMiniAmw() || m_words.listsPoints() ? 510 : 640) * m_pages.typeScale),
                   {.measure = m_measure,
                    .hasOwnDeployment = m_words.isOwn(),
                    .stronghold = strongholdOf(m_battle),
                    .latecomers = m_battle.latecomers});
        for (const QString& paragraph : m_words.deployment())
            m_pages.paragraph(paragraph);
        paintTable(m_words.terrain(), {160, 100, 150, 120, 190});
    }

    void paintBoxes(const QRectF& cell, int count, int crossed)
    {
        QPainter& painter = m_pages.painter();
        painter.setPen(QPen(style::ink, 0.8));
        painter.setBrush(Qt::NoBrush);
        const double step = std::min(14.0, cell.width() / count);
        for (int i = 0; i < count; ++i) {
            const QRectF box(cell.left() + i * step, cell.top() + 1, step * 0.76, 11 * m_pages.typeScale);
            painter.drawRect(box);
            if (i < crossed)
                painter.drawLines({QLineF(box.topLeft(), box.bottomRight()), QLineF(box.topRight(), box.bottomLeft())});
        }
    }

    void paintUnits()
    {
        for (const Role role : bothRoles) {
            m_pages.heading(m_words.forceHeading(role), roleColour(role));
            m_pages.paragraph(m_words.forceText(role));
            paintTable(m_words.units(role), {36, 190, 150, 184, 80, 80});
        }
        m_pages.heading(Text::tr("Losses"));
        for (const QString& line : m_words.losses())
            m_pages.paragraph(line);
    }

    // Side by side.
    void paintForces()
    {
        constexpr int columns = 4;
        const std::array tables{m_words.stands(Role::Attacker), m_words.stands(Role::Defender)};
        for (const Role role : bothRoles) {
            m_pages.heading(m_words.forceHeading(role), roleColour(role));
            m_pages.paragraph(m_words.forceText(role));
        }
        m_pages.take(6);
        beginTable(tables[0].columns + tables[1].columns, {32, 208, 50, 76, 32, 208, 50, 70});
        for (size_t line = 0; line < std::max(tables[0].rows.size(), tables[1].rows.size()); ++line) {
            QStringList texts;
            for (const SheetWords::Table& table : tables)
                texts << (line < table.rows.size() ? table.rows[line] : QStringList(columns - 1)) << QString();
            const auto cells = m_pages.row(texts);
            for (const Role role : bothRoles) {
                if (const std::vector<Stand>& stands = m_battle.setup.force(role).stands; line < stands.size())
                    paintBoxes(cells[(static_cast<size_t>(role) + 1) * columns - 1], stands[line].mostHits,
                               stands[line].hits);
            }
        }
    }

    void paintSlip()
    {
        const double line = 24 * m_pages.typeScale;
        const QStringList labels = m_words.slipLines();
        const std::vector<QStringList> choices = m_words.choices();
        m_pages.keepTogether(44 + line * static_cast<double>(labels.size() + std::ssize(choices)));
        QPainter& painter = m_pages.painter();
        // Where losses are written beside the units, the whole page is handed in.
        if (!m_words.isOwn() || m_words.listsPoints()) {
            const QRectF cut = m_pages.take(12);
            painter.setPen(QPen(style::faintInk, 0.8, Qt::DashLine));
            painter.drawLine(cut.bottomLeft(), cut.bottomRight());
        }
        m_pages.heading(m_words.slipHeading());
        painter.setFont(style::sans(12 * m_pages.typeScale));
        for (const QStringList& row : choices) {
            const QRectF strip = m_pages.take(line);
            for (int i = 0; i < row.size(); ++i) {
                const QRectF cell = strip.adjusted(200.0 * i, 4, 0, 0);
                paintBoxes(cell, 1, 0);
                painter.drawText(cell.adjusted(18, 0, 0, 0), row[i]);
            }
        }
        for (const QString& label : labels) {
            const QRectF area = m_pages.take(line);
            painter.setPen(style::ink);
            painter.drawText(area.adjusted(0, 0, 0, -2), Qt::AlignBottom, label);
            painter.setPen(QPen(style::faintInk, 0.5));
            painter.drawLine(area.bottomLeft(), area.bottomRight());
        }
    }

    const amw::TableBattle& m_battle;
    SheetWords m_words;
    Measure m_measure;
    Pages& m_pages;
};

// In the largest type that keeps it to two pages. A battle too large for that takes more, in the usual type.
void paintSheet(Pages& pages, const QPageLayout& paper, const amw::TableBattle& battle, Measure measure)
{
    pages.typeScale = 1;
    for (const double scale : {1.0, 0.93, 0.86, 0.79, 0.72}) {
        Pdf scratch({}, paper);
        Pages trial(scratch.device(), {});
        trial.typeScale = scale;
        SheetPainter(trial, battle, measure).paint();
        const bool fits = trial.pageNumber() <= pagesWanted;
        trial.finish();
        if (fits) {
            pages.typeScale = scale;
            break;
        }
    }
    SheetPainter(pages, battle, measure).paint();
}

} // namespace

void paintBattleSheet(QPagedPaintDevice& device, const amw::TableBattle& battle, Measure measure)
{
    Pages pages(device, {});
    paintSheet(pages, device.pageLayout(), battle, measure);
    pages.finish();
}

void writeBattleSheet(const QString& path, const amw::TableBattle& battle, Measure measure, QPageSize::PageSizeId paper)
{
    writePagedPdf(
        path, battle.title, [&](QPagedPaintDevice& device) { paintBattleSheet(device, battle, measure); }, paper);
}

void paintNightsPapers(QPagedPaintDevice& device, const NightsPapers& papers, Measure measure)
{
    Pages pages(device, papers.campaign);
    pages.title(fill(Text::tr("%1: running order"), papers.campaign));
    for (const PlanSection& section : papers.sections) {
        pages.heading(section.heading);
        for (const QString& line : section.lines)
            pages.paragraph(line);
    }
    for (const amw::TableBattle& battle : papers.battles) {
        pages.newPage();
        pages.setPageNumber(1);
        paintSheet(pages, device.pageLayout(), battle, measure);
    }
    pages.finish();
}

} // namespace bg
