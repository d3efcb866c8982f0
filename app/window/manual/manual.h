#pragma once

#include <QString>

class QWidget;

// The pages of docs/, in a window that stays open beside the one from which it was asked for.
namespace bg {

// At the page that explains that dialog, or else where it was.
void showManual(QWidget* parent);
void showRule(const QString& id, QWidget* parent);
void showAbout(QWidget* parent);

} // namespace bg
