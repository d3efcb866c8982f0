#include "base/arithmetic.h"
#include "referee/simulation.h"
#include "window/bots/bot_dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace bg {

void showCaretakers(Workspace& workspace, QWidget* parent)
{
    constexpr int rowsInColumn = 16;
    const State& state = workspace.session().state();
    auto* dialog = new FormDialog("caretakers", Text::tr("Caretakers"), parent);
    dialog->body().addWidget(plainLabel(Text::tr("A bot plays for each player ticked here, in any turn for which that "
                                                 "player sends no orders. It knows only what "
                                                 "the player knows. Its battles are still fought on the table.")));
    auto* grid = new QGridLayout;
    dialog->body().addLayout(grid);
    std::map<PlayerId, QCheckBox*> boxes;
    for (const Player* player : playersInOrder(state)) {
        auto* box = new QCheckBox(withoutMnemonics(player->name));
        box->setObjectName("caretaker-" + player->name);
        box->setChecked(player->hasCaretaker);
        grid->addWidget(box, countOf(boxes) % rowsInColumn, countOf(boxes) / rowsInColumn);
        boxes[player->id] = box;
    }
    dialog->addConfirm(Text::tr("OK"), [&workspace, boxes] {
        std::set<PlayerId> players;
        for (const auto& [player, box] : boxes) {
            if (box->isChecked())
                players.insert(player);
        }
        workspace.session().perform(caretakersProposal(players));
    });
    dialog->open();
}

} // namespace bg
