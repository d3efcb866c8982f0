#pragma once

#include "referee/side_games.h"

class QPagedPaintDevice;

// A side game's rules and tables on one page, with the numbers of the rule set in use.
namespace bg {

void paintSideGameReference(QPagedPaintDevice& device, SideGameKind kind, const QString& rulesText);
void writeSideGameReference(const QString& path, SideGameKind kind, const QString& rulesText);

enum class TermStyle { Words, Ids };
// "D6: 1–4 light, 5–6 heavy", and then its modifiers.
QString diceTableText(const DiceTable& table, TermStyle style = TermStyle::Words);

} // namespace bg
