#include "packs/report_formats.h"

#include "base/language.h"
#include "base/refusal.h"
#include "base/text.h"
#include "base/text_file.h"
#include "map_view/map_style.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QCryptographicHash>
#include <QPainter>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>

#include <cmath>

namespace bg {
namespace {

using PictureHtml = std::function<QString(const Section&, int index)>;

QString tag(const QString& name, const QString& text)
{
    return fill("<%1>%2</%3>", name, text.toHtmlEscaped().replace(u'\n', "<br>"), name.section(u' ', 0, 0));
}

QString tableHtml(const Section& section)
{
    QString html = R"(<table width="100%" cellspacing="0" cellpadding="3"><thead><tr>)";
    for (const QString& column : section.columns)
        html += tag("th align=\"left\"", column);
    html += "</tr></thead>";
    constexpr qsizetype longestFigure = 8;
    bool isShaded = false;
    for (const QStringList& row : section.rows) {
        html += std::exchange(isShaded, !isShaded) ? "<tr class=\"shaded\">" : "<tr>";
        for (qsizetype i = 0; i < row.size(); ++i)
            html += tag(fill(R"(td class="%1" data-label="%2")", row[i].size() <= longestFigure ? "figure" : "words",
                             section.columns.value(i).toHtmlEscaped()),
                        row[i]);
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

// The subset of HTML that both browsers and QTextDocument lay out well.
QString bodyHtml(const Report& report, const PictureHtml& pictureHtml)
{
    QString html = tag("h1", report.title) + tag("p class=\"subtitle\"", report.subtitle) + u'\n';
    int index = 0;
    for (const Section& section : report.sections) {
        if (!section.heading.isEmpty())
            html += tag(section.startsPage ? "h2 style=\"page-break-before: always\"" : "h2", section.heading);
        for (const QString& paragraph : section.paragraphs)
            html += tag("p", paragraph) + u'\n';
        if (!section.picture.isNull())
            html += pictureHtml(section, index++);
        if (!section.rows.empty())
            html += tableHtml(section);
        QString items;
        for (const QString& bullet : section.bullets)
            items += tag("li", bullet) + u'\n';
        if (!items.isEmpty())
            html += "<ul>" + items + "</ul>";
        if (!section.form.isEmpty())
            html += "<pre>" + section.form.toHtmlEscaped() + "</pre>";
    }
    return html;
}

// A short section that would straddle two pages, or a heading that would end one, starts the next.
void keepSectionsTogether(QTextDocument& document)
{
    const double page = document.pageSize().height();
    std::vector<QTextBlock> headings;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 2)
            headings.push_back(block);
    }
    const auto rectOf = [&](const QTextBlock& block) { return document.documentLayout()->blockBoundingRect(block); };
    for (size_t i = 0; i < headings.size(); ++i) {
        const double top = rectOf(headings[i]).top();
        const double bottom =
            rectOf(i + 1 < headings.size() ? headings[i + 1].previous() : document.lastBlock()).bottom();
        const double room = page - std::fmod(top, page);
        if (bottom - top <= room || room > page * 0.3)
            continue;
        QTextBlockFormat format = headings[i].blockFormat();
        format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
        QTextCursor(headings[i]).setBlockFormat(format);
    }
}

// Blanked in place, since the file's table of offsets must stay true.
QByteArray withoutTimestamp(QByteArray pdf)
{
    const qsizetype start = pdf.indexOf("\n/CreationDate (");
    if (start >= 0) {
        const qsizetype length = pdf.indexOf(')', start) - start;
        pdf.replace(start + 1, length, QByteArray(length, ' '));
    }
    return pdf;
}

} // namespace

QString fromTemplate(const QString& file, const std::map<QString, QString>& values)
{
    static const QRegularExpression placeholder(R"(\{\{([a-z-]+)\}\})");
    const QString pattern = readTextFile(":/templates/" + file, qint64{1024} * 1024);
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        text += pattern.mid(done, match.capturedStart() - done) + values.at(match.captured(1));
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

QString dataUrl(const QImage& picture)
{
    QBuffer buffer;
    if (!picture.save(&buffer, "JPEG", 82))
        refuse(Text::tr("The map could not be made into a picture. Qt's JPEG plug-in may be missing."));
    return "data:image/jpeg;base64," + QString::fromLatin1(buffer.data().toBase64());
}

QString reportText(const Report& report)
{
    QStringList lines{report.title, report.subtitle};
    for (const Section& section : report.sections) {
        QStringList body = section.paragraphs;
        for (const QStringList& row : section.rows) {
            body << "• " + row.front().simplified();
            for (qsizetype i = 1; i < row.size(); ++i) {
                if (!row[i].isEmpty())
                    body << fill("   %1: %2", section.columns.value(i), QString(row[i]).replace(u'\n', "; "));
            }
        }
        for (const QString& bullet : section.bullets)
            body << "• " + bullet;
        if (!section.form.isEmpty())
            body << section.form;
        if (!section.heading.isEmpty())
            lines << QString() << section.heading.toUpper();
        lines << body;
    }
    return lines.join(u'\n') + u'\n';
}

QByteArray reportHtml(const Report& report, const QString& pad)
{
    const QString body = bodyHtml(report, [&](const Section& section, int index) {
        if (index == 0 && !pad.isEmpty())
            return pad;
        return fill(R"(<p><img class="map" alt="%1" src="%2"></p>)", Text::tr("Map").toHtmlEscaped(),
                    dataUrl(section.picture));
    });
    // The page may run its own script and nothing else, and may fetch nothing.
    const QString script = pad.isEmpty() ? QString() : fromTemplate("order_pad.js");
    const QByteArray hash = QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64();
    return fromTemplate("report.html", {{"title", report.title.toHtmlEscaped()},
                                        {"language", currentLanguage()},
                                        {"accent", report.accent.name()},
                                        {"style", fromTemplate("report.css")},
                                        {"body", body},
                                        {"script-hash", QString::fromLatin1(hash)},
                                        {"script", script}})
        .toUtf8();
}

QByteArray reportPdf(const Report& report, QPageSize::PageSizeId paper)
{
    constexpr double footer = 26;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(report.title);
    pdf.setResolution(96);
    pdf.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {14, 12, 14, 9}, QPageLayout::Millimeter});
    const QSizeF page(pdf.width(), pdf.height() - footer);

    QTextDocument document;
    document.documentLayout()->setPaintDevice(&pdf);
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    document.setDefaultFont(style::sans(14));
    document.setDefaultStyleSheet(fromTemplate("print.css", {{"accent", report.accent.name()}}));
    std::map<QString, QImage> pictures;
    document.setHtml(bodyHtml(report, [&](const Section& section, int index) {
        const QSize size =
            section.picture.size().scaled(qRound(page.width()), qRound(page.height() * 0.78), Qt::KeepAspectRatio);
        pictures[fill("picture:%1", index)] = section.picture;
        return fill(R"(<p align="center"><img src="picture:%1" width="%2" height="%3"></p>)", index, size.width(),
                    size.height());
    }));
    for (const auto& [name, picture] : pictures)
        document.addResource(QTextDocument::ImageResource, QUrl(name), picture);
    document.setPageSize(page);
    keepSectionsTogether(document);

    QPainter painter(&pdf);
    for (int number = 0; number < document.pageCount(); ++number) {
        if (number > 0)
            pdf.newPage();
        QAbstractTextDocumentLayout::PaintContext context;
        context.clip = QRectF(QPointF(0, number * page.height()), page);
        context.palette.setColor(QPalette::Text, style::ink);
        painter.save();
        painter.translate(0, -context.clip.top());
        painter.setClipRect(context.clip);
        document.documentLayout()->draw(&painter, context);
        painter.restore();
        const QRectF line(0, page.height(), page.width(), footer);
        painter.setFont(style::sans(11));
        painter.setPen(style::faintInk);
        painter.drawText(line, Qt::AlignBottom,
                         QFontMetricsF(painter.font())
                             .elidedText(report.title + " · " + report.subtitle, Qt::ElideMiddle, page.width() - 60));
        painter.drawText(line, Qt::AlignBottom | Qt::AlignRight, fill("%1 / %2", number + 1, document.pageCount()));
    }
    if (!painter.end())
        refuse(Text::tr("The PDF could not be made."));
    return withoutTimestamp(buffer.data());
}

} // namespace bg
