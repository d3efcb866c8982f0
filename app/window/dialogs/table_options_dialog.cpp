#include "base/language.h"
#include "field/field.h"
#include "forces/bridge_rules.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/workspace.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace bg {

void showTableOptions(Workspace& workspace, const Setup& setup, QWidget* parent)
{
    auto* dialog = new FormDialog("table-options", Text::tr("Scale and rules for this battle"), parent);
    auto* system = new QComboBox;
    system->setObjectName("system");
    BattleRules rules = bridgeRulesOf(workspace.session().state())->battle;
    // The house rules may have dropped this battle's game.
    if (!rules.systemIds().contains(setup.options.systemId()))
        rules.ownGames.push_back(setup.options.ownGame);
    system->addItems({Text::tr("Mini-AMW"), Text::tr("Hordes of the Things (true size)")});
    for (const OwnGame& game : rules.ownGames)
        system->addItem(ruleWord(game.name));
    system->setCurrentIndex(static_cast<int>(rules.systemIds().indexOf(setup.options.systemId())));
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
    const auto hideScaleOfOwnGame = [=] {
        for (QWidget* field : std::initializer_list<QWidget*>{target, atHand, trueSize})
            dialog->form().setRowVisible(field, system->currentIndex() < static_cast<int>(System::Own));
    };
    QObject::connect(system, &QComboBox::currentIndexChanged, dialog, hideScaleOfOwnGame);
    hideScaleOfOwnGame();
    dialog->addConfirm(Text::tr("Set up again"), [=, &workspace, id = setup.battle] {
        const auto boardMm = board->value() < smallestBoardMm ? std::nullopt : std::optional(board->value());
        workspace.session().perform(tableOptionsProposal(
            id, rules.under(rules.systemIds().at(system->currentIndex()),
                            {{}, target->value(), atHand->value(), trueSize->isChecked(), boardMm})));
    });
    dialog->open();
}

} // namespace bg
