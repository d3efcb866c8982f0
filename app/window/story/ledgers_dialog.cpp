#include "base/language.h"
#include "referee/interventions.h"
#include "reports/words.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/story/story.h"
#include "window/workspace.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QTreeWidget>
#include <QVBoxLayout>

// X11
namespace bg {

void showLedgers(Workspace& workspace, QWidget* parent)
{
    const World& world = workspace.view();
    auto* dialog = new FormDialog("ledgers", Text::tr("Ledgers"), parent);
    dialog->closeOnly();
    if (world.rules().ledgers.empty()) {
        dialog->body().addWidget(plainLabel(
            Text::tr("This campaign keeps no ledger. Add one, such as gold or prestige, in the House rules.")));
        dialog->open();
        return;
    }
    auto* table = new QTreeWidget;
    table->setObjectName("sums");
    table->setAccessibleName(Text::tr("Ledgers"));
    table->setRootIsDecorated(false);
    table->header()->setSectionResizeMode(QHeaderView::Stretch);
    dialog->body().addWidget(table, 1);
    IdBox* player = playerBox("player", playersInOrder(world));
    dialog->addRow(Text::tr("&Player:"), player);
    auto* ledger = new IdBox("ledger");
    QStringList headings{Text::tr("Player")};
    for (const auto& [id, each] : world.rules().ledgers) {
        ledger->addItem(ruleWord(each.name), id);
        headings << capitalised(ruleWord(each.name));
    }
    table->setHeaderLabels(headings);
    dialog->addRow(Text::tr("&Ledger:"), ledger);
    QSpinBox* sum = dialog->addNumber("sum", Text::tr("&Add, or with a minus take:"), -largestSum, largestSum, 0);
    QLineEdit* reason = dialog->addLine("reason", Text::tr("&Reason:"));
    reason->setPlaceholderText(Text::tr("why; the player reads it"));
    const auto list = [table, &workspace] {
        table->clear();
        for (const Player* each : playersInOrder(workspace.session().state())) {
            QStringList cells{each->name};
            for (const LedgerSum& account : each->accounts)
                cells << asText(account.sum);
            table->addTopLevelItem(new QTreeWidgetItem(cells));
        }
    };
    list();
    QObject::connect(table, &QTreeWidget::itemClicked, player,
                     [=](QTreeWidgetItem* item) { player->setCurrentIndex(table->indexOfTopLevelItem(item)); });
    dialog->addAction("enter", Text::tr("Enter the sum"), [=, &workspace] {
        workspace.session().perform(ledgerProposal(workspace.view(), player->chosen<Player>().value_or(PlayerId()),
                                                   ledger->currentData().toString(), sum->value(), reason->text()));
        sum->setValue(0);
        list();
    });
    dialog->resize(560, 480);
    dialog->open();
}

} // namespace bg
