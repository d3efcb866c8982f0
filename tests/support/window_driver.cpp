#include "support/window_driver.h"

#include "map/hex_number.h"
#include "window/map/map_widget.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTreeWidget>

namespace bg::test {
namespace {

QString ownText(QWidget* widget)
{
    if (auto* label = qobject_cast<QLabel*>(widget))
        return label->text();
    if (auto* button = qobject_cast<QAbstractButton*>(widget))
        return button->text();
    if (auto* edit = qobject_cast<QTextEdit*>(widget))
        return edit->toPlainText();
    if (auto* edit = qobject_cast<QPlainTextEdit*>(widget))
        return edit->toPlainText();
    QStringList cells;
    if (auto* tree = qobject_cast<QTreeWidget*>(widget)) {
        for (QTreeWidgetItemIterator item(tree, QTreeWidgetItemIterator::NotHidden); *item; ++item) {
            for (int column = 0; column < tree->columnCount(); ++column)
                cells << (*item)->text(column);
        }
    }
    return cells.join(u'|');
}

} // namespace

WindowDriver::WindowDriver(const QString& scenario)
{
    QSettings().clear();
    QSettings().setValue("folder", m_folder.path());
    const QString file = scenario.isEmpty() ? QString() : m_folder.filePath("test.biggame");
    if (!file.isEmpty())
        Session::create(file, scenario, "1");
    open(file);
}

void WindowDriver::open(const QString& path)
{
    m_window = std::make_unique<MainWindow>(path);
    m_window->resize(1366, 730);
    m_window->show();
    if (!QTest::qWaitForWindowActive(m_window.get()))
        refuse("The window did not come up.");
    settle();
}

void WindowDriver::restart()
{
    const QString file = m_window->workspace() ? path() : QString();
    m_window->close();
    m_window.reset();
    open(file);
}

void WindowDriver::settle()
{
    for (int round = 0; round < 3; ++round) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

Workspace& WindowDriver::workspace()
{
    if (!m_window->workspace())
        refuse("No campaign is open.");
    return *m_window->workspace();
}

QWidget* WindowDriver::top()
{
    return QApplication::activeModalWidget() ? QApplication::activeModalWidget() : m_window.get();
}

QString WindowDriver::dialog()
{
    return top() == m_window.get() ? QString() : top()->objectName();
}

QWidget* WindowDriver::findWidget(const QString& name)
{
    if (top()->objectName() == name)
        return top();
    for (QWidget* widget : top()->findChildren<QWidget*>(name)) {
        if (widget->isVisible())
            return widget;
    }
    return nullptr;
}

QString WindowDriver::textOf(const QString& name)
{
    QStringList texts{ownText(&find(name))};
    for (QWidget* child : find(name).findChildren<QWidget*>()) {
        if (child->isVisible())
            texts << ownText(child);
    }
    texts.removeAll(QString());
    return texts.join(u'\n');
}

void WindowDriver::click(const QString& name)
{
    QWidget& widget = find(name);
    if (!widget.isEnabled())
        refuse(name + " is disabled.");
    // Near the left, where a check box has its box.
    QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
    settle();
}

void WindowDriver::type(const QString& name, const QString& text)
{
    QWidget& field = find(name);
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    // By way of the clipboard, since test key presses are ASCII only.
    QApplication::clipboard()->setText(text);
    QTest::keyClick(&field, text.isEmpty() ? Qt::Key_Delete : Qt::Key_V,
                    text.isEmpty() ? Qt::NoModifier : Qt::ControlModifier);
    settle();
}

void WindowDriver::paste(const QString& text)
{
    if (!QTest::qWaitFor([] { return QApplication::focusWidget() != nullptr; }))
        refuse("Nothing has the keyboard.");
    QApplication::clipboard()->setText(text);
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_V, Qt::ControlModifier);
    settle();
}

void WindowDriver::choose(const QString& name, const QString& itemStart)
{
    auto& box = find<QComboBox>(name);
    const int wanted = box.findText(itemStart, Qt::MatchStartsWith);
    if (wanted < 0 || !box.isEnabled())
        refuse(name + " does not offer " + itemStart);
    for (int presses = 0; box.currentIndex() != wanted && presses < box.count(); ++presses)
        QTest::keyClick(&box, box.currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    settle();
}

void WindowDriver::clickLink(const QString& name, const QString& target)
{
    auto& browser = find<QTextBrowser>(name);
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
            if (piece.fragment().charFormat().anchorHref() != target)
                continue;
            QTextCursor cursor(block);
            cursor.setPosition(piece.fragment().position() + 1);
            browser.setTextCursor(cursor);
            QTest::mouseClick(browser.viewport(), Qt::LeftButton, {}, browser.cursorRect().center());
            settle();
            return;
        }
    }
    refuse(name + " has no link " + target);
}

void WindowDriver::trigger(const QString& name)
{
    for (QMenu* menu : top()->findChildren<QMenu*>()) {
        for (QAction* action : menu->actions()) {
            if (action->objectName() != name || !action->isEnabled())
                continue;
            menu->popup({});
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            settle();
            return;
        }
    }
    refuse("No menu has an enabled action called " + name);
}

void WindowDriver::turnTo(const QString& title)
{
    auto& list = find<QListWidget>("sections");
    const QList<QListWidgetItem*> items = list.findItems(title, Qt::MatchExactly);
    const auto page =
        std::ranges::find_if(items, [](const QListWidgetItem* item) { return item->flags() != Qt::NoItemFlags; });
    if (page == items.end())
        refuse("The house rules have no page " + title);
    type("rule-search", (*page)->isHidden() ? title : QString());
    list.scrollToItem(*page);
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(*page).center());
    settle();
    type("rule-search", {});
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    top()->activateWindow();
    settle();
    QTest::keyClick(top()->focusWidget() ? top()->focusWidget() : top(), key, modifiers);
    settle();
}

void WindowDriver::drop(const QString& name, const QStringList& files)
{
    QList<QUrl> urls;
    for (const QString& file : files)
        urls << QUrl::fromLocalFile(folder() + u'/' + file);
    QMimeData dragged;
    dragged.setUrls(urls);
    // Old releases of Qt take only the one, and new ones warn of it.
    using Point = std::conditional_t<std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                                             Qt::MouseButtons, Qt::KeyboardModifiers>,
                                     QPointF, QPoint>;
    QDragEnterEvent entering(Point(9, 9), Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent dropping({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&find(name), &entering);
    QApplication::sendEvent(&find(name), &dropping);
}

MapWidget& WindowDriver::map()
{
    return find<MapWidget>("map");
}

QPoint WindowDriver::pointOf(const QString& hex)
{
    return map().mapGeometry().centre(hexOnMap(state().map, hex)).toPoint();
}

QPoint WindowDriver::pointOf(const Piece& piece)
{
    for (const PlacedMark& placed : map().mapLayout().marks) {
        if (placed.mark.piece == piece)
            return placed.rect.center().toPoint();
    }
    refuse(piece.key + " is not on the screen.");
}

void WindowDriver::clickMap(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(&map(), button, modifiers, point);
    settle();
}

void WindowDriver::drag(QPoint from, QPoint to)
{
    QTest::mousePress(&map(), Qt::LeftButton, {}, from);
    QTest::mouseMove(&map(), (from + to) / 2);
    QTest::mouseMove(&map(), to);
    QTest::mouseRelease(&map(), Qt::LeftButton, {}, to);
    settle();
}

} // namespace bg::test
