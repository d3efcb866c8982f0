#pragma once

#include <QLabel>
#include <QTimer>

namespace bg {

// A few words that lie over the foot of the map for a while.
class Notice : public QLabel {
public:
    explicit Notice(QWidget* map);

    void say(const QString& text, bool isWarning);
    void sayUntilHidden(const QString& text);
    // With a link that opens the folder.
    void sayWritten(const QString& text, const QString& folder);

protected:
    bool eventFilter(QObject* map, QEvent* event) override;

private:
    void appear(const QString& background, int milliseconds);
    void place();

    QString m_folder;
    QTimer m_clock;
};

// Tells the GM of files just written, on the map of the window that `source` belongs to.
void announceWritten(const QString& text, const QString& folder, QWidget* source);
// In the desktop's file manager. Refuses.
void showFolder(const QString& folder);

} // namespace bg
