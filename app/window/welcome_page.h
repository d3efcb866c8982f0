#pragma once

#include <QWidget>

class QListWidget;

namespace bg {

// The first screen: the bundled campaigns, and those opened lately.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    WelcomePage();

    void setRecentFiles(const QStringList& paths);

signals:
    void scenarioChosen(const QString& name);
    void fileChosen(const QString& path);
    void openRequested();
    void newRequested();
    void wizardRequested();

private:
    QWidget* scenarioCard(const QString& name);

    QWidget* m_recentHeading;
    QListWidget* m_recent;
};

} // namespace bg
