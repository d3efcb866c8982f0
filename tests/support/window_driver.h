#pragma once

#include "support/suite.h"
#include "window/main_window.h"

#include <QTemporaryDir>

class QDialog;

namespace bg {
class MapWidget;
}

namespace bg::test {

// The real window, driven by clicks and keys. Widgets are found by their object names, in the dialog that is on top or
// else in the window; one that is missing or disabled fails the test.
class WindowDriver {
public:
    // A campaign made from that scenario with a fixed seed, or with none the welcome screen.
    explicit WindowDriver(const QString& scenario = {});

    MainWindow& window() { return *m_window; }
    Workspace& workspace();
    const State& state() { return workspace().session().state(); }
    QString path() { return workspace().session().file().path(); }
    QString folder() const { return m_folder.path(); }
    // Closes the window, and opens a new one on the same campaign.
    void restart();

    // The modal dialog, or else the window.
    QWidget* top();
    // The name of the dialog on top, or empty.
    QString dialog();
    QWidget* findWidget(const QString& name);
    template <class Widget = QWidget>
    Widget& find(const QString& name)
    {
        if (auto* widget = dynamic_cast<Widget*>(findWidget(name)))
            return *widget;
        refuse("There is no visible widget of that type called " + name);
    }
    // All the words in a widget and its children.
    QString textOf(const QString& name);

    void click(const QString& name);
    // Replaces what is in a text or number field.
    void type(const QString& name, const QString& text);
    // Ctrl+V, wherever the keyboard is.
    void paste(const QString& text);
    void choose(const QString& name, const QString& itemStart);
    // Files of folder().
    void drop(const QString& name, const QStringList& files);
    void clickLink(const QString& name, const QString& target);
    // An action, by way of its menu.
    void trigger(const QString& name);
    // A page of the house rules, by way of their search.
    void turnTo(const QString& title);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    MapWidget& map();
    QPoint pointOf(const QString& hex);
    QPoint pointOf(const Piece& piece);
    void clickMap(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void drag(QPoint from, QPoint to);

    // Lets the window catch up.
    static void settle();

private:
    void open(const QString& path);

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace bg::test
