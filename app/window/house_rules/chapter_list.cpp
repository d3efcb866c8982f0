#include "window/house_rules/chapter_list.h"

#include "base/arithmetic.h"
#include "base/names.h"
#include "map_view/map_style.h"
#include "ruleset/declared_rules.h"
#include "window/look/icons.h"
#include "window/markup.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListWidget>
#include <QStyledItemDelegate>

#include <ranges>

namespace bg {
namespace {

constexpr int levelRole = Qt::UserRole;
constexpr int foldRole = Qt::UserRole + 1; // the icon of a topic that has parts

// Indents a row by its level, and puts a dot after one that is marked.
class ChapterRows : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem row = option;
        row.rect.setLeft(row.rect.left() + 12 * index.data(levelRole).toInt());
        QStyledItemDelegate::paint(painter, row, index);
        if (const QString fold = index.data(foldRole).toString(); !fold.isEmpty())
            themeIcon(fold).paint(painter, {option.rect.left() + 1, option.rect.center().y() - 5, 11, 11});
        if (index.data(Qt::AccessibleDescriptionRole).toString().isEmpty())
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(Qt::NoPen);
        painter->setBrush(option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                             : QPalette::Link));
        painter->drawEllipse(QPointF(row.rect.right() - 9, QRectF(row.rect).center().y()), 3.5, 3.5);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {0, option.fontMetrics.height() + (index.data(levelRole).toInt() == RuleChapter::Heading ? 12 : 3)};
    }
};

} // namespace

ChapterList::ChapterList()
    : m_search(searchField("rule-search", Text::tr("Search the rules"))), m_list(new QListWidget),
      m_onlyChanged(new QCheckBox(Text::tr("Only what is not the default")))
{
    m_list->setObjectName("sections");
    m_list->setAccessibleName(Text::tr("Parts of the rules"));
    m_list->setItemDelegate(new ChapterRows(m_list));
    m_list->setIconSize({14, 14});
    m_list->setVerticalScrollMode(QListWidget::ScrollPerPixel);
    m_onlyChanged->setObjectName("only-changed");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_search);
    column->addWidget(m_nothing = mutedLabel(Text::tr("No page fits.")));
    column->addWidget(m_list, 1);
    column->addWidget(m_onlyChanged);
    setFixedWidth(250);
    setFocusProxy(m_search);
    connect(
        m_list, &QListWidget::currentRowChanged, this, [this] { onChoice(); }, Qt::QueuedConnection);
    const auto turnToFirstFound = [this] {
        showRows();
        // A page of that name comes before one that only has the word, and the one that is open before its equals.
        const auto merit = [this](int row) {
            return std::tuple(isSought(row), fitsSearch(m_chapters[row].title), row == chosen());
        };
        if (const int best = std::ranges::max(std::views::iota(0, m_list->count()), {}, merit); isSought(best))
            m_list->setCurrentRow(best);
        onSearch();
    };
    connect(m_search, &QLineEdit::textChanged, this, turnToFirstFound);
    connect(m_onlyChanged, &QCheckBox::toggled, this, turnToFirstFound);
}

void ChapterList::setChapters(std::vector<RuleChapter> chapters)
{
    m_chapters = std::move(chapters);
    m_topicOf.clear();
    m_list->clear();
    for (const RuleChapter& each : m_chapters) {
        m_topicOf.push_back(each.level == RuleChapter::Part ? m_topicOf.back() : m_list->count());
        auto* item = new QListWidgetItem(each.title, m_list);
        item->setData(levelRole, each.level);
        if (!each.table.isEmpty())
            item->setIcon(themeIcon("die"));
        if (each.level == RuleChapter::Heading) {
            item->setFlags(Qt::NoItemFlags);
            item->setFont(style::bold(font()));
            item->setForeground(palette().color(QPalette::Active, QPalette::Text));
            item->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
        }
    }
}

int ChapterList::chosen() const
{
    return m_list->currentRow();
}

void ChapterList::choose(int index)
{
    m_open = m_topicOf.at(index);
    showRows();
    m_list->setCurrentRow(index);
}

void ChapterList::follow(const RulesInHand& hand)
{
    const DeclaredRules declared(hand.rules);
    m_differing = chaptersThatDiffer(m_chapters, hand.text, hand.usualText);
    m_switchedOff.clear();
    std::set<int> marked;
    for (int row = 0; row < countOf(m_chapters); ++row) {
        if (declared.list.isTableOff(m_chapters[row].table))
            m_switchedOff.insert(row);
        if (m_differing.contains(row))
            marked.insert({row, m_topicOf[row]});
    }
    for (int row = 0; row < m_list->count(); ++row) {
        const QString mark = marked.contains(row) ? Text::tr("Differs from the default") : QString();
        m_list->item(row)->setData(Qt::AccessibleDescriptionRole, mark);
        m_list->item(row)->setToolTip(mark);
    }
    showRows();
}

bool ChapterList::fitsSearch(const QString& words) const
{
    const QStringList typed = foldName(m_search->text()).split(u' ', Qt::SkipEmptyParts);
    return !typed.isEmpty()
           && std::ranges::all_of(typed, [text = foldName(words)](const QString& word) { return text.contains(word); });
}

bool ChapterList::isSought(int index) const
{
    if (index < 0 || !m_chapters[index].makePage || m_switchedOff.contains(index)
        || (m_onlyChanged->isChecked() && !m_differing.contains(index)))
        return false;
    const RuleChapter& own = m_chapters[index];
    return foldName(m_search->text()).isEmpty() || fitsSearch(own.title)
           || std::ranges::any_of(own.words, [&](const QString& row) { return fitsSearch(own.title + u' ' + row); });
}

void ChapterList::showRows()
{
    const bool isNarrowed = m_onlyChanged->isChecked() || !foldName(m_search->text()).isEmpty();
    // From the end, so that a heading or a topic knows whether anything under it is shown.
    std::array<bool, 2> hasRowsUnder{};
    bool isEmpty = true;
    for (int row = m_list->count() - 1; row >= 0; --row) {
        const RuleChapter::Level level = m_chapters[row].level;
        const bool isShown = level == RuleChapter::Part ? isSought(row) && (isNarrowed || m_topicOf[row] == m_open)
                                                        : std::exchange(hasRowsUnder.at(level), false) || isSought(row);
        if (level != RuleChapter::Heading)
            hasRowsUnder.at(level - 1) |= isShown;
        if (level == RuleChapter::Part && isSought(row))
            m_list->item(m_topicOf[row])->setData(foldRole, isShown ? "open" : "shut");
        m_list->setRowHidden(row, !isShown);
        isEmpty = isEmpty && !isShown;
    }
    m_nothing->setHidden(!isEmpty);
}

} // namespace bg
