#include "window/look/theme.h"

#include "map_view/map_style.h"
#include "window/look/flat_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QSettings>

namespace bg {
namespace {

struct ThemeColour {
    QPalette::ColorRole role;
    QRgb light;
    QRgb dark;
};

// Warm, to go with the map's paper. Mid is for the rims of controls, and Midlight for lines that only divide.
QPalette paletteOf(bool isDark)
{
    using P = QPalette;
    constexpr std::array<ThemeColour, 16> colours{{{P::Window, 0xf4f2ec, 0x2a2b2e},
                                                   {P::Base, 0xfffefb, 0x202124},
                                                   {P::AlternateBase, 0xf8f6f1, 0x27282b},
                                                   {P::Button, 0xfffefb, 0x393b3f},
                                                   {P::WindowText, 0x2b2722, 0xe8e5de},
                                                   {P::Text, 0x2b2722, 0xe8e5de},
                                                   {P::ButtonText, 0x2b2722, 0xe8e5de},
                                                   {P::PlaceholderText, 0x6c665c, 0x9c9a95},
                                                   {P::Mid, 0xc4bdae, 0x55575c},
                                                   {P::Midlight, 0xe0dbcf, 0x3d3f43},
                                                   {P::Highlight, 0x2f6690, 0x3a72a3},
                                                   {P::HighlightedText, 0xffffff, 0xffffff},
                                                   {P::Link, 0x25608f, 0x8fbdea},
                                                   {P::LinkVisited, 0x25608f, 0x8fbdea},
                                                   {P::ToolTipBase, 0xfffefb, 0x393b3f},
                                                   {P::ToolTipText, 0x2b2722, 0xe8e5de}}};
    const auto pick = [&](const ThemeColour& colour) { return QColor(isDark ? colour.dark : colour.light); };
    QPalette palette(pick(colours.front()));
    for (const ThemeColour& colour : colours)
        palette.setColor(colour.role, pick(colour));
    for (const P::ColorRole role : {P::Text, P::ButtonText, P::WindowText})
        palette.setColor(P::Disabled, role, QColor(isDark ? 0x85857f : 0x948e82));
    return palette;
}

// The map's own type, which is small for its size, as large as the desktop's looks.
void adoptMapsType()
{
    const QString family = style::sans(1).families().front();
    QFont font = QApplication::font();
    if (!QFontDatabase::hasFamily(family) || font.pointSizeF() <= 0)
        return;
    font.setFamilies({family, font.family()});
    font.setPointSizeF(font.pointSizeF() * 7 / 6);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
}

} // namespace

bool prefersDarkTheme()
{
    static const bool isDesktopDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    return QSettings().value("window/dark", isDesktopDark).toBool();
}

void applyTheme(bool isDark)
{
    if (static bool isStyled = false; !std::exchange(isStyled, true)) {
        QApplication::setStyle(new FlatStyle);
        adoptMapsType();
    }
    QApplication::setPalette(paletteOf(isDark));
}

} // namespace bg
