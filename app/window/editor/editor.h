#pragma once

#include "model/world.h"

#include <functional>

class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;
class QWidget;

// The editor's dialogs. Each opens over its parent's window, returns at once and deletes itself.
namespace bg {

class Workspace;

// Calls `created` with the new campaign's file, and whether its checklist has anything left on it.
void showWizard(const std::function<void(const QString&, bool)>& created, QWidget* parent);

void showHouseRules(Workspace& workspace, QWidget* parent);
void showSpreadsheets(Workspace& workspace, QWidget* parent);
void showPastedTable(Workspace& workspace, const QString& pasted, QWidget* parent);
void showScenarioExport(Workspace& workspace, QWidget* parent);
void showPictureForm(Workspace& workspace, QWidget* parent);
void showResizeForm(Workspace& workspace, QWidget* parent);
void showNumberingForm(Workspace& workspace, QWidget* parent);
void showRegionForm(Workspace& workspace, QWidget* parent);
void showLabelForm(Workspace& workspace, Hex hex, QWidget* parent);
void showNewPlayer(Workspace& workspace, std::optional<Hex> hex, QWidget* parent);
void showNewSettlement(Workspace& workspace, Hex hex, QWidget* parent);
void showSides(Workspace& workspace, QWidget* parent);

// Fields that they share.
enum class FileUse { Open, Save };
QLineEdit* addFileRow(QFormLayout& form, const QString& name, const QString& label, const QString& filter, FileUse use);
QSpinBox* addNumberRow(QFormLayout& form, const QString& name, const QString& label, int least, int most, int value);
// With `none` as the last choice, unless it is empty.
void listTerrains(QComboBox& box, const RuleSet& rules, const QString& none = {});
QComboBox* namedBox(const QString& name, const QStringList& items = {});

} // namespace bg
