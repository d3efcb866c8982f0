#pragma once

#include <QSet>
#include <QStringList>

class QWidget;

namespace bg::test {

// What would trouble someone on a 1366 × 768 laptop, or with a screen reader: one line for each fault.
QStringList faultsOf(QWidget& window);

// Opens every dialog that a window's buttons and menus lead to, and those that they lead to in turn.
class ScreenCritic {
public:
    void inspect(QWidget& window);
    void explore(QWidget& window);

    const QStringList& faults() const { return m_faults; }
    const QSet<QString>& seen() const { return m_seen; }

private:
    QStringList m_faults;
    QSet<QString> m_seen;
};

} // namespace bg::test
