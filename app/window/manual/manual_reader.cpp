#include "window/manual/manual_reader.h"

#include "base/text.h"
#include "map_view/map_style.h"
#include "window/manual/manual_search.h"
#include "window/manual/typesetting.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace bg {

ManualReader::ManualReader()
{
    setObjectName("manual-page");
    setAccessibleName(Text::tr("Manual"));
    setOpenLinks(false);
    // Or else pictures would be fitted to a width that the scroll bar then takes from.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    // A full table may be a pixel too wide, which hides nothing but margin.
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int hidden) {
        setHorizontalScrollBarPolicy(hidden > 2 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
    });
    QFont larger = font();
    larger.setPointSizeF(larger.pointSizeF() * 1.12);
    setFont(larger);
    connect(this, &QTextBrowser::anchorClicked, this, &ManualReader::follow);
}

void ManualReader::follow(const QUrl& target)
{
    if (!target.isRelative()) {
        QDesktopServices::openUrl(target);
        return;
    }
    turnTo(target.path().isEmpty() ? m_page : target.path());
    scrollToAnchor(target.fragment());
}

void ManualReader::showPassage(const Passage& passage, const QStringList& stems)
{
    turnTo(passage.page);
    QList<ExtraSelection> marks;
    const auto mark = [&](const QTextCursor& selection, double opacity) {
        marks.append({selection, {}});
        marks.back().format.setBackground(style::translucent(style::gold, opacity));
    };
    QTextCursor whole(document()->findBlock(passage.position));
    setTextCursor(whole);
    if (const QTextTable* table = whole.currentTable())
        whole.setPosition(table->rowEnd(whole).position(), QTextCursor::KeepAnchor);
    else
        whole.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    if (passage.headingLevel == 0)
        mark(whole, 0.16);
    for (const SearchTerm& term : stems.isEmpty() ? std::vector<SearchTerm>() : termsIn(document()->toRawText())) {
        if (!stems.contains(term.stem))
            continue;
        QTextCursor word(document());
        word.setPosition(term.position);
        word.setPosition(term.position + term.length, QTextCursor::KeepAnchor);
        mark(word, 0.4);
    }
    setExtraSelections(marks);
    // With its heading, if both can be seen.
    scrollTo(passage.sectionPosition);
    if (cursorRect(whole).bottom() > viewport()->height())
        scrollTo(passage.position, viewport()->height() / 4);
}

void ManualReader::turnTo(const QString& page)
{
    if (!m_page.isEmpty())
        m_trail.emplace_back(m_page, topPosition());
    load(page);
}

void ManualReader::goBack()
{
    if (m_trail.empty())
        return;
    const auto [page, position] = m_trail.back();
    m_trail.pop_back();
    load(page);
    scrollTo(position);
}

void ManualReader::load(const QString& page)
{
    m_page = page;
    setExtraSelections({});
    typeset(*document(), manualMarkdown(page), palette());
    fit();
    moveCursor(QTextCursor::Start);
    scrollTo(0);
    emit turned();
}

void ManualReader::fit()
{
    fitPictures(*document(), manualFolder, viewport()->width() - 2 * qRound(document()->documentMargin()),
                devicePixelRatio());
}

int ManualReader::topPosition() const
{
    return cursorForPosition({0, qRound(document()->documentMargin())}).position();
}

void ManualReader::scrollTo(int position, int roomAbove)
{
    // Asking for the size finishes the layout, which is lazy.
    document()->size();
    const QRectF block = document()->documentLayout()->blockBoundingRect(document()->findBlock(position));
    verticalScrollBar()->setValue(qRound(block.top() - document()->documentMargin()) - roomAbove);
}

void ManualReader::resizeEvent(QResizeEvent* event)
{
    QTextBrowser::resizeEvent(event);
    fit();
}

void ManualReader::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_page.isEmpty()) {
        const int position = topPosition();
        load(m_page);
        scrollTo(position);
    }
}

} // namespace bg
