#pragma once

#include "referee/game_night.h"
#include "referee/game_shelf.h"
#include "sheets/field_painter.h"

class QPagedPaintDevice;
class QWidget;

// The dialogs of game night. Each opens over its parent and returns at once, and works with or without a campaign.
namespace bg {

class Workspace;

struct FieldKeeper {
    std::function<Setup(Procedure)> reroll;
    std::function<void(const Setup&, const std::vector<Feature>&)> keep;
};
void showFieldEditor(const amw::TableBattle& battle, const FieldKeeper& keeper, QWidget* parent);

// To look at, print or save.
void showPages(const QString& title, const QString& fileName, const std::function<void(QPagedPaintDevice&)>& painting,
               QWidget* parent);
void showSheet(const amw::TableBattle& battle, QWidget* parent);
void showNightsPapers(const NightsPapers& papers, QWidget* parent);
// The one last chosen for a sheet or at the table.
Measure preferredMeasure();
void setPreferredMeasure(Measure measure);

void showOdds(const amw::TableBattle& battle, QWidget* parent);
// Plays back the one battle that counts.
void showFight(const amw::TableBattle& battle, const std::function<void()>& accept, QWidget* parent);

void showPlanner(Workspace& workspace, QWidget* parent);
void showQuickBattle(QWidget* parent);
// Of the bundled rule sets, and of the campaign if there is one.
void showMatchups(Workspace* workspace, QWidget* parent);

} // namespace bg
