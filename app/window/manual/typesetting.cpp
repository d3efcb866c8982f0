#include "window/manual/typesetting.h"

#include <QDir>
#include <QImage>
#include <QPainter>
#include <QPalette>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextTable>
#include <QUrl>

#include <algorithm>
#include <map>
#include <vector>

namespace bg {
namespace {

struct Run {
    QTextCursor selection;
    QTextCharFormat format;
};

// Gathered first, since changing a format may merge fragments.
std::vector<Run> runsOf(QTextDocument& document)
{
    std::vector<Run> runs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            QTextCursor selection(&document);
            selection.setPosition(piece.fragment().position());
            selection.setPosition(selection.position() + piece.fragment().length(), QTextCursor::KeepAnchor);
            runs.push_back({selection, piece.fragment().charFormat()});
        }
    }
    return runs;
}

QColor tint(const QPalette& palette, float strength)
{
    QColor colour = palette.color(QPalette::Text);
    colour.setAlphaF(strength);
    return colour;
}

bool isCode(const QTextBlock& block)
{
    return block.isValid() && block.blockFormat().hasProperty(QTextFormat::BlockCodeLanguage);
}

void styleBlocks(QTextDocument& document, const QPalette& palette)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        if (cursor.currentTable())
            continue;
        QTextBlockFormat format = block.blockFormat();
        if (isCode(block)) {
            format.setBackground(tint(palette, 0.07F));
            format.setNonBreakableLines(false);
            format.setTopMargin(isCode(block.previous()) ? 0 : 8);
            format.setBottomMargin(isCode(block.next()) ? 0 : 10);
        } else {
            format.setTopMargin(format.headingLevel() > 1 ? 20 : 0);
            format.setBottomMargin(block.textList() ? 5 : 9);
        }
        cursor.setBlockFormat(format);
    }
}

void anchorHeadings(QTextDocument& document)
{
    static const QRegularExpression punctuation(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    std::map<QString, int> uses;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0)
            continue;
        const QString name = block.text().toLower().remove(punctuation).replace(u' ', u'-');
        const int earlier = uses[name]++;
        QTextCharFormat format;
        format.setAnchor(true);
        format.setAnchorNames({earlier == 0 ? name : name + u'-' + QString::number(earlier)});
        QTextCursor cursor(block);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(format);
    }
}

void styleTable(QTextTable& table, const QPalette& palette)
{
    QTextTableFormat format = table.format();
    format.setBorder(0);
    format.setBorderCollapse(true);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(4);
    format.setBottomMargin(14);
    table.setFormat(format);
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(tint(palette, 0.2F));
            look.setRightPadding(12);
            if (row == 0)
                look.setBackground(tint(palette, 0.07F));
            cell.setFormat(look);
        }
    }
}

void styleLinks(QTextDocument& document, const QPalette& palette)
{
    for (Run& run : runsOf(document)) {
        if (run.format.anchorHref().isEmpty())
            continue;
        // The rest of the source tree is not in the app.
        if (run.format.anchorHref().startsWith("../")) {
            run.format.setAnchor(false);
            run.format.clearProperty(QTextFormat::AnchorHref);
            run.format.clearForeground();
        } else {
            run.format.setForeground(palette.link());
        }
        run.format.setFontUnderline(run.format.isAnchor());
        run.selection.setCharFormat(run.format);
    }
}

// Or the picture of a dialog would pass for a dialog.
QImage framed(QImage picture)
{
    picture.convertTo(QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&picture);
    painter.setPen(Qt::gray);
    painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
    painter.end();
    return picture;
}

} // namespace

void typeset(QTextDocument& document, const QString& markdown, const QPalette& palette)
{
    document.setUndoRedoEnabled(false);
    document.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub)
                                       | QTextDocument::MarkdownNoHTML);
    QTextCursor batch(&document);
    batch.beginEditBlock();
    document.setDocumentMargin(22);
    document.setIndentWidth(26);
    styleBlocks(document, palette);
    anchorHeadings(document);
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, palette);
    }
    styleLinks(document, palette);
    batch.endEditBlock();
}

void fitPictures(QTextDocument& document, const QString& folder, int width, double pixelRatio)
{
    for (Run& run : runsOf(document)) {
        QTextImageFormat format = run.format.toImageFormat();
        const QImage picture = format.isValid() ? QImage(QDir(folder).filePath(format.name())) : QImage();
        if (picture.isNull())
            continue;
        format.setWidth(std::clamp(width, 1, picture.width()));
        format.setHeight(format.width() * picture.height() / picture.width());
        document.addResource(
            QTextDocument::ImageResource, QUrl(format.name()),
            framed(picture.scaledToWidth(qRound(format.width() * pixelRatio), Qt::SmoothTransformation)));
        run.selection.setCharFormat(format);
    }
}

} // namespace bg
