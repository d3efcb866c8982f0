#include "field/field.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/workspace.h"

#include <QCheckBox>
#include <QSpinBox>

namespace bg {

void showTableOptions(Workspace& workspace, const Setup& setup, QWidget* parent)
{
    auto* dialog = new FormDialog("table-options", Text::tr("Scale and rules for this battle"), parent);
    auto* system = new QComboBox;
    system->addItems({Text::tr("Mini-AMW"), Text::tr("Hordes of the Things (true size)")});
    system->setCurrentIndex(static_cast<int>(setup.options.system));
    dialog->addRow(Text::tr("&Rules:"), system);
    QSpinBox* target = dialog->addNumber("target", Text::tr("Scale the &smaller force to:"), 1, mostTableStands,
                                         setup.options.targetStands);
    QSpinBox* atHand = dialog->addNumber("at-hand", Text::tr("Stands at &hand for a side:"), 1, mostTableStands,
                                         setup.options.standsAtHand);
    auto* trueSize = new QCheckBox(Text::tr("Play at &true size"));
    trueSize->setChecked(setup.options.isTrueSize);
    dialog->addRow({}, trueSize);
    QSpinBox* board = dialog->addNumber("board-size", Text::tr("&Board, mm:"), smallestBoardMm - 1, largestBoardMm,
                                        setup.options.boardMm.value_or(0));
    board->setSpecialValueText(Text::tr("as the rules say"));
    board->setToolTip(Text::tr("On a board of another size, the field is laid out afresh."));
    dialog->addConfirm(Text::tr("Set up again"), [=, &workspace, id = setup.battle] {
        const auto boardMm = board->value() < smallestBoardMm ? std::nullopt : std::optional(board->value());
        workspace.session().perform(
            tableOptionsProposal(id, {static_cast<System>(system->currentIndex()), target->value(), atHand->value(),
                                      trueSize->isChecked(), boardMm}));
    });
    dialog->open();
}

} // namespace bg
