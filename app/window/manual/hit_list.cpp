#include "window/manual/hit_list.h"

#include "base/text.h"
#include "window/manual/manual_search.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace bg {
namespace {

constexpr int hitMargin = 6;

// From a little before the first word that was looked for, and enough to fill a line.
QString excerptOf(const QString& text, const QStringList& stems)
{
    constexpr qsizetype lead = 8;
    constexpr qsizetype line = 40;
    const std::vector<SearchTerm> terms = termsIn(text);
    const auto first = std::ranges::find_if(terms, [&](const SearchTerm& term) { return stems.contains(term.stem); });
    const qsizetype start = first == terms.end() ? 0 : std::min(first->position - lead, text.size() - line);
    return start < lead ? text : "…" + text.mid(text.lastIndexOf(u' ', start) + 1);
}

// Each line of an item is cut to fit, and the first is bold.
class HitPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {0, static_cast<int>(linesOf(index).size()) * option.fontMetrics.height() + 2 * hitMargin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        if (isChosen)
            painter->fillRect(option.rect, option.palette.highlight());
        painter->setPen(option.palette.color(isChosen ? QPalette::HighlightedText : QPalette::Text));
        QRect place = option.rect.adjusted(hitMargin, hitMargin, -hitMargin, 0);
        QFont font = option.font;
        const QStringList lines = linesOf(index);
        for (qsizetype row = 0; row < lines.size(); ++row) {
            font.setBold(row == 0);
            font.setItalic(row == 2);
            painter->setFont(font);
            painter->drawText(place, 0, QFontMetrics(font).elidedText(lines[row], Qt::ElideRight, place.width()));
            place.translate(0, option.fontMetrics.height());
        }
        painter->restore();
    }

private:
    static QStringList linesOf(const QModelIndex& index) { return index.data().toString().split(u'\n'); }
};

} // namespace

HitList::HitList()
{
    setObjectName("manual-hits");
    setAccessibleName(Text::tr("Places found"));
    setAlternatingRowColors(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new HitPainter(this));
}

void HitList::list(const std::vector<Passage>& found, const QStringList& stems)
{
    clear();
    for (const Passage& passage : found) {
        QStringList lines{passage.section};
        if (passage.section != passage.title)
            lines << passage.title;
        if (passage.headingLevel == 0)
            lines << excerptOf(passage.text.simplified(), stems);
        addItem(lines.join(u'\n'));
    }
    if (found.empty())
        (new QListWidgetItem(Text::tr("Nothing found. The manual is in English."), this))->setFlags({});
}

} // namespace bg
