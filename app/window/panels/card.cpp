#include "window/panels/card.h"

#include "window/button_grid.h"
#include "window/markup.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTimer>

namespace bg {
namespace {

// A layout asks a label's size many times over, and a plain QLabel sets all its rich text anew for each answer.
class RichText : public QLabel {
public:
    explicit RichText(const QString& html)
    {
        setWordWrap(true);
        setTextFormat(Qt::RichText);
        setText("<style>" + closeLines(fontMetrics()) + "</style>"
                + (html.startsWith("<table") ? html : "<p>" + html + "</p>"));
    }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }
    int heightForWidth(int width) const override
    {
        int& height = m_heights[{width, fontMetrics().height()}];
        return height > 0 ? height : height = QLabel::heightForWidth(width);
    }

private:
    mutable std::map<std::pair<int, int>, int> m_heights; // by width and size of type
};

} // namespace

Card::Card()
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    clear();
}

void Card::clear()
{
    // Later, since one of its buttons may be what called.
    if (QWidget* old = takeWidget())
        old->deleteLater();
    auto* page = new QWidget;
    m_column = new QVBoxLayout(page);
    m_column->setContentsMargins(8, 2, 8, 4);
    m_column->setSpacing(3);
    m_column->addStretch();
    m_buttons = nullptr;
    setWidget(page);
}

void Card::refill(const std::function<void()>& addAll)
{
    const int scrolled = verticalScrollBar()->value();
    clear();
    addAll();
    // Once the new contents have their height.
    if (scrolled > 0)
        QTimer::singleShot(0, this, [this, scrolled] { verticalScrollBar()->setValue(scrolled); });
}

void Card::add(QWidget* widget)
{
    // A long name is cut off rather than let widen the panel.
    QSizePolicy policy = widget->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    widget->setSizePolicy(policy);
    m_column->insertWidget(m_column->count() - 1, widget);
    m_buttons = nullptr;
}

void Card::addHeading(const QString& text)
{
    add(headingLabel(text, 1.2));
}

void Card::addText(const QString& text)
{
    if (!text.isEmpty())
        add(plainLabel(text));
}

void Card::addWarning(const QString& text)
{
    addHtml(coloured(escaped(text), warningColour(palette())));
}

void Card::addHtml(const QString& html)
{
    add(new RichText(html));
}

void Card::addTable(const QList<QStringList>& rows)
{
    QString html;
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (qsizetype i = 0; i < row.size(); ++i) {
            const QString cell = i == 0 ? escaped(row[i]) : coloured(escaped(row[i]), mutedColour(palette()));
            html += (i + 1 == row.size() ? "<td align=\"right\">" : "<td>") + cell + "</td>";
        }
        html += "</tr>";
    }
    if (!rows.isEmpty())
        addHtml("<table width=\"100%\" cellspacing=\"0\" cellpadding=\"1\">" + html + "</table>");
}

QPushButton* Card::makeButton(const QString& name, const QString& text, const std::function<void()>& action)
{
    auto* button = new QPushButton(withoutMnemonics(text));
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

QPushButton* Card::addButton(const QString& name, const QString& text, const std::function<void()>& action)
{
    if (!m_buttons) {
        m_buttons = new ButtonGrid(3);
        m_column->insertLayout(m_column->count() - 1, m_buttons);
    }
    QPushButton* button = makeButton(name, text, action);
    m_buttons->addWidget(button);
    return button;
}

QPushButton* Card::addWideButton(const QString& name, const QString& text, const std::function<void()>& action)
{
    QPushButton* button = makeButton(name, text, action);
    add(button);
    return button;
}

QPushButton* Card::addRow(const QString& name, const QIcon& icon, const QString& text,
                          const std::function<void()>& action)
{
    QPushButton* button = addWideButton(name, text, action);
    button->setIcon(icon);
    button->setFlat(true);
    button->setCursor(Qt::PointingHandCursor);
    button->setFixedHeight(fontMetrics().height() + 2);
    button->setToolTip("<p>" + escaped(text) + "</p>");
    return button;
}

} // namespace bg
