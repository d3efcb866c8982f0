#include "window/look/flat_style.h"

#include "map_view/map_style.h"
#include "window/look/icons.h"
#include "window/markup.h"

#include <QPainter>
#include <QStyleOption>

namespace bg {
namespace {

constexpr auto leadingProperty = "isLeading";

bool isLeading(const QStyleOption& option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(&option);
    return option.state.testFlag(QStyle::State_Enabled)
           && ((button && button->features.testFlag(QStyleOptionButton::DefaultButton))
               || (widget && widget->property(leadingProperty).toBool()));
}

void paintPlate(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& rim, double radius = 4)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(rim);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
    painter.restore();
}

// What a button's ground gains under the mouse, or when it is down.
QColor pressureOn(const QStyleOption& option)
{
    if (option.state.testFlag(QStyle::State_On))
        return style::translucent(option.palette.color(QPalette::Highlight), 0.25);
    const bool isHovered = option.state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    return style::translucent(option.palette.color(QPalette::WindowText), option.state.testFlag(QStyle::State_Sunken)
                                                                              ? 0.18
                                                                          : isHovered ? 0.08
                                                                                      : 0);
}

void paintButton(QPainter& painter, const QStyleOption& option, const QWidget* widget)
{
    const QPalette& palette = option.palette;
    const bool leads = isLeading(option, widget);
    const bool hasKeys = option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const QColor fill = palette.color(leads                                          ? QPalette::Highlight
                                      : option.state.testFlag(QStyle::State_Enabled) ? QPalette::Button
                                                                                     : QPalette::Window);
    paintPlate(painter, option.rect, fill,
               leads || hasKeys ? palette.color(QPalette::Highlight) : palette.color(QPalette::Mid));
    paintPlate(painter, option.rect, pressureOn(option), Qt::transparent);
}

void paintTick(QPainter& painter, const QStyleOption& option, bool isRound)
{
    const QPalette& palette = option.palette;
    const bool isOn = option.state.testFlag(QStyle::State_On);
    const bool isEnabled = option.state.testFlag(QStyle::State_Enabled);
    const QColor accent =
        isEnabled ? palette.color(QPalette::Active, QPalette::Highlight) : palette.color(QPalette::Mid);
    const QRectF box = option.rect;
    paintPlate(painter, box, isOn ? accent : palette.color(QPalette::Base),
               isOn || !isEnabled ? accent : mutedColour(palette), isRound ? box.width() / 2 : 3);
    if (isOn && isRound) {
        paintPlate(painter, box - QMarginsF(1, 1, 1, 1) * box.width() * 0.27, Qt::white, Qt::transparent,
                   box.width() / 4);
    } else if (isOn) {
        painter.save();
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawPixmap(option.rect, iconPixmap("tick", Qt::white, 2 * option.rect.width()));
        painter.restore();
    }
}

void paintDockTitle(QPainter& painter, const QStyleOptionDockWidget& option)
{
    painter.save();
    painter.setFont(style::bold(painter.font()));
    painter.setPen(mutedColour(option.palette));
    painter.drawText(option.rect.adjusted(8, 0, -24, 0), Qt::AlignVCenter, option.title);
    painter.restore();
}

// A flat button is a row of a list.
void paintRowLabel(QPainter& painter, const QStyleOptionButton& button)
{
    const int indent = button.icon.isNull() ? 3 : button.iconSize.width() + 5;
    button.icon.paint(&painter, {button.rect.topLeft(), QSize(button.iconSize.width(), button.rect.height())});
    const QRect room = button.rect.adjusted(indent, -3, 0, 3);
    painter.save();
    painter.setPen(button.palette.color(QPalette::Link));
    painter.drawText(room, Qt::AlignVCenter | Qt::TextShowMnemonic,
                     button.fontMetrics.elidedText(button.text, Qt::ElideRight, room.width()));
    painter.restore();
}

void paintRuleUnder(QPainter& painter, const QStyleOption& option, QPalette::ColorRole ground)
{
    painter.fillRect(option.rect, option.palette.color(ground));
    painter.fillRect(QRect(option.rect.bottomLeft(), option.rect.bottomRight()),
                     option.palette.color(QPalette::Midlight));
}

} // namespace

void setLeading(QWidget& button, bool isLeading)
{
    button.setProperty(leadingProperty, isLeading);
    button.update();
}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    const QPalette& palette = option->palette;
    const QRect& rect = option->rect;
    if (element == PE_PanelButtonCommand) {
        paintButton(*painter, *option, widget);
    } else if (element == PE_PanelButtonTool && option->state.testFlag(State_AutoRaise)) {
        paintPlate(*painter, rect, pressureOn(*option), Qt::transparent);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck
               || element == PE_IndicatorRadioButton) {
        paintTick(*painter, *option, element == PE_IndicatorRadioButton);
    } else if (element == PE_FrameLineEdit) {
        paintPlate(*painter, rect, Qt::transparent,
                   palette.color(option->state.testFlag(State_HasFocus) ? QPalette::Highlight : QPalette::Mid), 3);
    } else if (element == PE_Frame) {
        paintPlate(*painter, rect, Qt::transparent, palette.color(QPalette::Mid), 0);
    } else if (element == PE_IndicatorDockWidgetResizeHandle) {
        const QPoint middle = rect.center();
        painter->fillRect(rect.width() > rect.height() ? QRect(rect.left(), middle.y(), rect.width(), 1)
                                                       : QRect(middle.x(), rect.top(), 1, rect.height()),
                          palette.color(QPalette::Midlight));
    } else if (element != PE_FrameStatusBarItem && element != PE_FrameTabBarBase) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* dock = qstyleoption_cast<const QStyleOptionDockWidget*>(option);
    if (element == CE_PushButtonLabel && button && button->features.testFlag(QStyleOptionButton::Flat)) {
        paintRowLabel(*painter, *button);
    } else if (element == CE_PushButtonBevel && button && button->features.testFlag(QStyleOptionButton::Flat)) {
        paintPlate(*painter, option->rect, pressureOn(*option), Qt::transparent);
    } else if (element == CE_PushButtonLabel && button && isLeading(*option, widget)) {
        QStyleOptionButton light = *button;
        light.palette.setColor(QPalette::ButtonText, option->palette.color(QPalette::HighlightedText));
        QProxyStyle::drawControl(element, &light, painter, widget);
    } else if (element == CE_DockWidgetTitle && dock) {
        paintDockTitle(*painter, *dock);
    } else if (element == CE_ToolBar) {
        paintRuleUnder(*painter, *option, QPalette::Window);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        paintRuleUnder(*painter, *option, QPalette::AlternateBase);
    } else if (element == CE_TabBarTabShape) {
        paintPlate(*painter, option->rect - QMargins(2, 2, 2, 2),
                   style::translucent(option->palette.color(QPalette::Highlight),
                                      option->state.testFlag(State_Selected) ? 0.25 : 0),
                   Qt::transparent);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    if (control != CC_ScrollBar) {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        // Fusion's rim is darker than the window, and so lost in a dark one.
        if (control == CC_SpinBox)
            drawPrimitive(PE_FrameLineEdit, option, painter, widget);
        return;
    }
    painter->fillRect(option->rect, option->palette.color(QPalette::Window));
    paintPlate(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget) - QMargins(1, 1, 1, 1),
               style::translucent(option->palette.color(QPalette::WindowText),
                                  option->state.testFlag(State_MouseOver) ? 0.55 : 0.3),
               Qt::transparent);
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_DockWidgetSeparatorExtent:
        return 5;
    case PM_ToolBarIconSize:
        return 18;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_DockWidget_ButtonsHaveFrame
        || hint == SH_EtchDisabledText)
        return 0;
    if (hint == SH_Table_GridLineColor && option)
        return static_cast<int>(option->palette.color(QPalette::Midlight).rgba());
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const
{
    if (icon == SP_TitleBarCloseButton || icon == SP_DockWidgetCloseButton || icon == SP_LineEditClearButton)
        return themeIcon("close");
    return QProxyStyle::standardIcon(icon, option, widget);
}

} // namespace bg
