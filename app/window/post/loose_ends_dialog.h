#pragma once

#include <QStringList>

class QWidget;

namespace bg {

class Workspace;

// All of them in few words, the most pressing first. Empty unless the GM is at work.
QStringList looseEndLines(Workspace& workspace);
void showLooseEnds(Workspace& workspace, QWidget* parent);

// Opens the inbox to ask who the unknown senders are, or with a text that has no sender's name.
void showSenders(Workspace& workspace, QWidget* parent);
void showInInbox(Workspace& workspace, const QString& text, QWidget* parent);

} // namespace bg
