#pragma once

#include "referee/game_night.h"
#include "sheets/field_painter.h"

class QPagedPaintDevice;

namespace bg {

// All that two players need to set up and play. It is drawn from the TableBattle alone, and so can hold no secret.
void paintBattleSheet(QPagedPaintDevice& device, const amw::TableBattle& battle, Measure measure);
void writeBattleSheet(const QString& path, const amw::TableBattle& battle, Measure measure);

void paintRunningOrder(QPagedPaintDevice& device, const QString& campaign, const std::vector<PlanSection>& sections);

} // namespace bg
