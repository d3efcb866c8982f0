#pragma once

#include "window/manual/manual_index.h"

#include <QTextBrowser>

namespace bg {

// Shows one page of the manual, follows its links, and finds the way back.
class ManualReader : public QTextBrowser {
    Q_OBJECT

public:
    ManualReader();

    QString page() const { return m_page; }
    void follow(const QUrl& target);
    // Marks the words with those stems on the page, and the passage itself unless it is a heading.
    void showPassage(const Passage& passage, const QStringList& stems = {});
    bool canGoBack() const { return !m_trail.empty(); }
    void goBack();

signals:
    void turned();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void turnTo(const QString& page);
    void load(const QString& page);
    void fit();
    int topPosition() const;
    void scrollTo(int position, int roomAbove = 0);

    QString m_page;
    std::vector<std::pair<QString, int>> m_trail; // page and position
};

} // namespace bg
