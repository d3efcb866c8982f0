#include "window/theme.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>

namespace bg {
namespace {

// Fusion, since the native styles of Windows and macOS ignore much of a palette.
class DarkStyle : public QProxyStyle {
public:
    DarkStyle() : QProxyStyle("fusion") {}

    // Fusion draws a box's rim darker than the window, which hides an empty one here.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton box;
        box.QStyleOption::operator=(*option);
        box.palette.setColor(QPalette::Window, QColor(0xc8, 0xc8, 0xc8));
        QProxyStyle::drawPrimitive(element, &box, painter, widget);
    }
};

} // namespace

void applyTheme(bool isDark)
{
    static const QPalette desktop = QApplication::palette();
    static const QString desktopStyle = QApplication::style()->name();
    if (isDark)
        QApplication::setStyle(new DarkStyle);
    else
        QApplication::setStyle(desktopStyle);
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
