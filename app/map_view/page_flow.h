#pragma once

#include <QPainter>

#include <memory>
#include <optional>
#include <vector>

class QPagedPaintDevice;
class QTextLayout;

namespace bg {

// The same font, but quicker to set and measure where the text allows it.
QFont quickFontFor(const QString& text, QFont font);

// Wrapped texts side by side: a paragraph, a heading or a table's row. Nothing is parsed as mark-up.
class Strip {
public:
    // The start of a text, in type of its own.
    struct Lead {
        qsizetype length = 0;
        QFont font;
        QColor colour;
    };

    void add(const QString& text, const QFont& font, const QColor& colour, double left, double width,
             const std::optional<Lead>& lead = {});
    double height() const;

    double gapAbove = 0; // except at the top of a page
    double padding = 0;  // above and below the text
    QColor fill;
    QColor underline;
    bool isCentred = false; // set before adding

private:
    friend class PageFlow;

    struct Cell {
        std::shared_ptr<QTextLayout> layout;
        QColor colour;
        int nextLine = 0;
    };
    std::vector<Cell> m_cells;
};

// Strips and pictures flowing down numbered pages. Each line is painted once, whole, on a page that has room for it:
// QTextDocument, asked to paginate, leaves some out.
class PageFlow {
public:
    static constexpr double width = 720;

    PageFlow(QPagedPaintDevice& device, QString footer);

    QPainter& painter() { return m_painter; }
    double pageHeight() const { return m_height; }
    // On this page, below the headings that wait.
    double roomLeft() const { return m_height - m_top - heightOfHeadings(); }
    int pageNumber() const { return m_page + 1; }
    void setFooter(const QString& footer) { m_footer = footer; }
    void setPageNumber(int number) { m_page = number - 1; }
    // Of the page on which a heading was last painted.
    int pageOfHeading() const { return m_pageOfHeading; }

    // The next area of that height, on a new page if this one has no room.
    QRectF take(double height);
    void keepTogether(double height);
    void newPage();
    // Ends the last page. No destructor does it, since that could not pass on a lack of memory.
    void finish();

    // A strip is cut, between lines, only if no page could hold it.
    void put(const Strip& strip);
    // It waits for what follows, so that it never ends a page.
    void putHeading(const Strip& strip);
    // The head is repeated above the rows on each new page.
    void putTableHead(const Strip& head);
    QRectF putRow(const Strip& row);

private:
    QRectF flow(Strip strip, bool isRow);
    bool paintWhatFits(Strip& strip);
    void paintHeadings();
    double heightOfHeadings() const;
    void paintFooter();

    QPagedPaintDevice& m_device;
    QPainter m_painter;
    QString m_footer;
    double m_height = 0;
    double m_top = 0;
    int m_page = 0;
    int m_pageOfHeading = 0;
    std::vector<Strip> m_headings;
    Strip m_tableHead;
};

} // namespace bg
