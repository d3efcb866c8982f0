#include "window/theme.h"

#include <QApplication>
#include <QPalette>
#include <QStyle>

namespace bg {

void applyTheme(bool isDark)
{
    static const QPalette desktop = QApplication::palette();
    // The native styles of Windows and macOS ignore much of a palette.
    static const QString desktopStyle = QApplication::style()->name();
    if (const QString style = isDark ? "fusion" : desktopStyle; style != QApplication::style()->name())
        QApplication::setStyle(style);
    QPalette dark(QColor(0x3c, 0x3d, 0x40), QColor(0x2d, 0x2e, 0x31));
    dark.setColor(QPalette::Base, QColor(0x22, 0x23, 0x25));
    dark.setColor(QPalette::AlternateBase, QColor(0x2b, 0x2c, 0x2f));
    dark.setColor(QPalette::Link, QColor(0x8a, 0xb8, 0xf0));
    dark.setColor(QPalette::Highlight, QColor(0x3d, 0x6e, 0xa8));
    dark.setColor(QPalette::HighlightedText, Qt::white);
    dark.setColor(QPalette::PlaceholderText, QColor(0x9a, 0x9a, 0x9a));
    for (const QPalette::ColorRole role : {QPalette::Text, QPalette::ButtonText, QPalette::WindowText})
        dark.setColor(QPalette::Disabled, role, QColor(0x85, 0x85, 0x85));
    QApplication::setPalette(isDark ? dark : desktop);
}

} // namespace bg
