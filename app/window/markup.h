#pragma once

#include "model/event.h"
#include "model/world.h"

#include <QIcon>

class QLabel;
class QPalette;

namespace bg {

struct Mark;

// Users' text is escaped here before it goes into rich text or onto a button.
QString escaped(const QString& text);
QString withoutMnemonics(QString text);
QString coloured(const QString& html, const QColor& colour);
QString link(const QString& target, const QString& text);

QColor mutedColour(const QPalette& palette);
QColor warningColour(const QPalette& palette);

QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text, double scale = 1.25);
QIcon iconOf(const Mark& mark);

} // namespace bg
