#pragma once

#include <QTextBrowser>

namespace bg {

class Workspace;

// What happened and why. Each hex is a link to the map.
class LogPanel : public QTextBrowser {
public:
    explicit LogPanel(Workspace& workspace);

private:
    void rebuild();
    void follow(const QUrl& target);

    Workspace& m_workspace;
    bool m_showsScouts = false;
};

} // namespace bg
