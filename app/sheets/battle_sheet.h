#pragma once

#include "referee/game_night.h"
#include "sheets/field_painter.h"

#include <QPageSize>

class QPagedPaintDevice;

namespace bg {

// All that two players need to set up and play. It is drawn from the TableBattle alone, and so can hold no secret.
void paintBattleSheet(QPagedPaintDevice& device, const amw::TableBattle& battle, Measure measure);
void writeBattleSheet(const QString& path, const amw::TableBattle& battle, Measure measure,
                      QPageSize::PageSizeId paper = QPageSize::A4);

// The running order, and then the sheet of each battle.
void paintNightsPapers(QPagedPaintDevice& device, const NightsPapers& papers, Measure measure);

} // namespace bg
