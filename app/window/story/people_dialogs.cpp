#include "base/sorting.h"
#include "map/hex_number.h"
#include "referee/interventions.h"
#include "referee/simulation.h"
#include "reports/event_text.h"
#include "reports/rounding.h"
#include "reports/words.h"
#include "turn/caretakers.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/story/story.h"
#include "window/workspace.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>
#include <QVBoxLayout>

// Players who join late, change sides or quit.
namespace bg {
namespace {

// Shows what would follow, and does it on the GM's word.
void addLastStep(FormDialog& dialog, Workspace& workspace, const std::function<Proposal()>& propose,
                 const std::function<QStringList()>& besides = {})
{
    QPushButton* next = dialog.buttons().addButton(Text::tr("Preview…"), QDialogButtonBox::AcceptRole);
    next->setObjectName("next");
    next->setDefault(true);
    const auto ask = [&dialog, &workspace, propose, besides] {
        const Preview preview = workspace.session().preview(propose());
        auto* last = new FormDialog("consequences", dialog.windowTitle(), &dialog);
        last->body().addWidget(plainLabel(Text::tr("This happens at once:")));
        auto* list = new QListWidget;
        list->setObjectName("effects");
        list->setAccessibleName(Text::tr("Effects"));
        list->setWordWrap(true);
        list->setSelectionMode(QAbstractItemView::NoSelection);
        for (const Event& event : preview.changeSet.events)
            list->addItem(eventText(workspace.view(), event));
        if (besides)
            list->addItems(besides());
        last->body().addWidget(list, 1);
        last->addConfirm(Text::tr("Apply"), [&dialog, &workspace, preview] {
            workspace.session().commit(preview);
            dialog.accept();
        });
        last->resize(640, 360);
        last->open();
    };
    QObject::connect(next, &QPushButton::clicked, &dialog, [&dialog, ask] { dialog.guarded(ask); });
}

// Returns the side's name, which is empty for an independent.
std::function<QString()> addSideRows(FormDialog& dialog, const World& world)
{
    auto* side = new IdBox("side");
    side->addItem(Text::tr("None: an independent"));
    for (const Side* each : sidesInOrder(world)) {
        if (!each->isIndependent)
            side->addItem(each->name, each->name);
    }
    side->addItem(Text::tr("A new side"));
    dialog.addRow(Text::tr("&Side:"), side);
    QLineEdit* name = dialog.addLine("side-name", Text::tr("The new side's name:"));
    name->setEnabled(false);
    QObject::connect(side, &IdBox::currentIndexChanged, name,
                     [=](int index) { name->setEnabled(index == side->count() - 1); });
    return [=] { return name->isEnabled() ? checkedName(name->text()) : side->currentData().toString(); };
}

// By owner, the neutrals first.
QTreeWidget* holdingsTree(const World& world)
{
    auto* tree = new QTreeWidget;
    tree->setObjectName("portion");
    tree->setAccessibleName(Text::tr("What the newcomer starts with"));
    tree->setHeaderLabels({Text::tr("What the newcomer starts with"), Text::tr("Worth"), Text::tr("Hex")});
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    std::vector<std::optional<PlayerId>> owners{std::nullopt};
    for (const Player* player : playersInOrder(world))
        owners.emplace_back(player->id);
    for (const std::optional<PlayerId>& owner : owners) {
        auto* group =
            new QTreeWidgetItem(tree, {owner ? nameOf(world, owner)
                                             : Text::tr("Neutrals, each with its settlements, and free settlements")});
        const auto add = [&](const auto& piece, const QString& worth) {
            auto* item = new QTreeWidgetItem(group, {piece.name, worth, hexNumber(world.map, piece.hex)});
            item->setData(0, Qt::UserRole, piece.id.key);
            item->setCheckState(0, Qt::Unchecked);
        };
        for (const Army& army : world.armies) {
            if (army.owner == owner && !army.battle && !army.isAtSea)
                add(army, strengthText(pointsOf(world.rules(), army)));
        }
        for (const Settlement& town : world.settlements) {
            if (town.owner == owner && (owner || !world.armies.find(town.neutral)))
                add(town, fill(Text::tr("%1 RV"), town.value));
        }
        group->setExpanded(!owner);
    }
    return tree;
}

Portion tickedIn(QTreeWidget& tree, const World& world)
{
    Portion portion;
    for (QTreeWidgetItemIterator item(&tree, QTreeWidgetItemIterator::Checked); *item; ++item) {
        const QString key = (*item)->data(0, Qt::UserRole).toString();
        if (world.armies.contains({key}))
            portion.armies.push_back({key});
        else
            portion.settlements.push_back({key});
    }
    return portion;
}

// Beside what the others have, so that the GM can make it fair.
QString portionText(const World& world, const Portion& portion)
{
    Points points = 0;
    int value = 0;
    Points allPoints = 0;
    int allValue = 0;
    for (const Army& army : world.armies) {
        points += std::ranges::count(portion.armies, army.id) * pointsOf(world.rules(), army);
        allPoints += army.owner ? pointsOf(world.rules(), army) : 0;
    }
    for (const Settlement& town : world.settlements) {
        value += std::ranges::count(portion.settlements, town.id) + std::ranges::count(portion.armies, town.neutral) > 0
                     ? town.value
                     : 0;
        allValue += town.owner ? town.value : 0;
    }
    const int players = std::max(1, world.players.size());
    return fill(Text::tr("That is %1 and %2 RV. The average player has %3 and %4 RV."), strengthText(points), value,
                strengthText(allPoints / players), allValue / players);
}

// What the log does not say of a change of side.
QStringList tiesOf(const World& world, const Player& player)
{
    QStringList lines{fill(Text::tr("%1 keeps %2 in armies, and every settlement."), player.name,
                           strengthText(pointsOf(world, armiesOf(world, player.id))))};
    QStringList friends;
    for (const Player* each : playersOf(world, player.side)) {
        if (each != &player)
            friends << each->name;
    }
    if (!friends.isEmpty())
        lines << fill(Text::tr("It no longer shares knowledge, a diplomat or deputies with: %1."), listText(friends));
    return lines << Text::tr("From now on it has the pacts and the enemies of its new side. Orders that name another "
                             "player are dropped.");
}

PlayerId playerIn(const IdBox& box)
{
    if (const std::optional<PlayerId> player = box.chosen<Player>())
        return *player;
    refuse(Text::tr("A campaign needs at least one player."));
}

} // namespace

void showAdmission(Workspace& workspace, QWidget* parent)
{
    const World& world = workspace.view();
    auto* dialog = new FormDialog("admission", Text::tr("A player joins"), parent);
    QTreeWidget* tree = holdingsTree(world);
    dialog->body().addWidget(tree, 1);
    QLabel* sum = plainLabel(portionText(world, {}));
    sum->setObjectName("portion-sum");
    dialog->body().addWidget(sum);
    QObject::connect(tree, &QTreeWidget::itemChanged, sum,
                     [=, &world] { sum->setText(portionText(world, tickedIn(*tree, world))); });
    QLineEdit* name = dialog->addLine("name", Text::tr("The &faction's name:"));
    const auto side = addSideRows(*dialog, world);
    QLineEdit* person = dialog->addLine("person", Text::tr("&Who plays it:"));
    QLineEdit* email = dialog->addLine("email", Text::tr("&E-mail address:"));
    addLastStep(*dialog, workspace, [=, &world] {
        return admissionProposal(
            {.name = name->text(), .side = side(), .person = person->text(), .email = email->text()},
            tickedIn(*tree, world));
    });
    dialog->resize(620, 600);
    dialog->open();
}

void showChangeOfSide(Workspace& workspace, QWidget* parent)
{
    const World& world = workspace.view();
    auto* dialog = new FormDialog("change-of-side", Text::tr("A player changes sides"), parent);
    dialog->body().addWidget(plainLabel(Text::tr(
        "The player keeps armies and settlements. Where they share a hex with former friends, there is a battle.")));
    IdBox* player = playerBox("player", playersInOrder(world));
    dialog->addRow(Text::tr("&Player:"), player);
    const auto side = addSideRows(*dialog, world);
    addLastStep(
        *dialog, workspace, [=, &world] { return changeOfSideProposal(world, playerIn(*player), side()); },
        [=, &world] { return tiesOf(world, world.players.at(playerIn(*player))); });
    dialog->open();
}

void showRetirement(Workspace& workspace, QWidget* parent)
{
    enum Sequel { ToHeir, ToCaretaker, ToNeutrals };
    const World& world = workspace.view();
    auto* dialog = new FormDialog("retirement", Text::tr("A player quits"), parent);
    dialog->body().addWidget(plainLabel(
        Text::tr("If somebody else is to play the same faction, use the handover in the Campaign menu instead.")));
    IdBox* player = playerBox("player", playersInOrder(world));
    dialog->addRow(Text::tr("&Player:"), player);
    auto* fate = new IdBox("fate");
    fate->addItems({Text::tr("Everything goes to another player"), Text::tr("A caretaker plays on"),
                    Text::tr("The armies become free neutrals")});
    dialog->addRow(Text::tr("&Then:"), fate);
    IdBox* heir = playerBox("heir", playersInOrder(world));
    dialog->addRow(Text::tr("&Heir:"), heir);
    QObject::connect(fate, &IdBox::currentIndexChanged, heir, [heir](int index) { heir->setEnabled(index == ToHeir); });
    const auto proposeAlly = [=, &world] {
        heir->clear();
        std::vector<const Player*> others = playersInOrder(world);
        std::erase(others, world.players.find(player->chosen<Player>()));
        sortStably(others, {},
                   [&](const Player* each) { return each->side != partyOf(world, player->chosen<Player>()); });
        for (const Player* other : others)
            heir->addItem(other->name, other->id.key);
    };
    QObject::connect(player, &IdBox::currentIndexChanged, heir, proposeAlly);
    proposeAlly();
    addLastStep(*dialog, workspace, [=, &world] {
        if (fate->currentIndex() != ToCaretaker)
            return retirementProposal(world, playerIn(*player),
                                      fate->currentIndex() == ToHeir ? heir->chosen<Player>() : std::nullopt);
        std::set<PlayerId> players = playersWithCaretakers(world);
        players.insert(playerIn(*player));
        return caretakersProposal(players);
    });
    dialog->open();
}

} // namespace bg
