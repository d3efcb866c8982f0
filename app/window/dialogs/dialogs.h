#pragma once

#include "referee/proposals.h"

class QDialog;
class QWidget;

// Each opens a dialog over its parent's window and returns at once. The dialog deletes itself.
namespace bg {

class Workspace;

// Shows what a command would do, lets the GM change its dice, and commits it if confirmed.
QDialog* showPreview(Workspace& workspace, const QString& title, const QString& confirm, const Proposal& proposal,
                     QWidget* parent);
void showTurnPreview(Workspace& workspace, QWidget* parent);
void showBattle(Workspace& workspace, BattleId id, QWidget* parent);
void showTableOptions(Workspace& workspace, const Setup& setup, QWidget* parent);
void showRecruitment(Workspace& workspace, const std::optional<SettlementId>& first, QWidget* parent);
void showStandings(Workspace& workspace, QWidget* parent);

void showMarch(Workspace& workspace, const Piece& piece, QWidget* parent);
void showReorganise(Workspace& workspace, const ArmyId& id, QWidget* parent);
void showVoyage(Workspace& workspace, const Piece& piece, QWidget* parent);
void showGift(Workspace& workspace, const Piece& piece, QWidget* parent);
void showPact(Workspace& workspace, const PlayerId& player, QWidget* parent);
void showPayment(Workspace& workspace, const PlayerId& player, QWidget* parent);
void showRelease(Workspace& workspace, const ArmyId& id, QWidget* parent);
void showDelegate(Workspace& workspace, const Piece& piece, QWidget* parent);
void showEnvoy(Workspace& workspace, const SideId& side, QWidget* parent);
void showStandIn(Workspace& workspace, BattleId id, QWidget* parent);

void showArmyEditor(Workspace& workspace, const ArmyEdit& army, QWidget* parent);
void showSettlementEditor(Workspace& workspace, const SettlementId& id, QWidget* parent);
void showPlayerEditor(Workspace& workspace, const PlayerId& id, QWidget* parent);
void showSightingEditor(Workspace& workspace, const Sighting& sighting, QWidget* parent);
void showTruces(Workspace& workspace, QWidget* parent);

} // namespace bg
