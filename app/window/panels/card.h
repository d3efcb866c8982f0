#pragma once

#include <QScrollArea>

class QLayout;
class QPushButton;
class QVBoxLayout;

namespace bg {

// A scrolling column of headings, text and buttons, filled anew whenever what it shows changes.
class Card : public QScrollArea {
public:
    Card();

    void clear();
    // The same, and then it is scrolled to where it was.
    void refill(const std::function<void()>& addAll);
    void addHeading(const QString& text);
    void addText(const QString& text);
    void addWarning(const QString& text);
    void addHtml(const QString& html);
    // Rows of plain text; the last column is set to the right.
    void addTable(const QList<QStringList>& rows);
    // Three to a row, if they fit.
    QPushButton* addButton(const QString& name, const QString& text, const std::function<void()>& action);
    QPushButton* addWideButton(const QString& name, const QString& text, const std::function<void()>& action);
    // A button that takes no more room than a line of text, and is cut short if need be.
    QPushButton* addRow(const QString& name, const QIcon& icon, const QString& text,
                        const std::function<void()>& action);

private:
    void add(QWidget* widget);
    QPushButton* makeButton(const QString& name, const QString& text, const std::function<void()>& action);

    QVBoxLayout* m_column = nullptr;
    QLayout* m_buttons = nullptr;
};

} // namespace bg
