#include "window/side_games/menu.h"

#include "forces/bridge_rules.h"
#include "reports/words.h"
#include "window/dialogs/form_dialog.h"
#include "window/main_window.h"
#include "window/markup.h"
#include "window/side_games/game_dialog.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QTimer>

namespace bg {
namespace {

constexpr std::array sideGameKinds{SideGameKind::Solo, SideGameKind::Pursuit, SideGameKind::Beasts};

// A refusal is shown over the dialog from which the game was asked for.
void play(const std::function<void()>& show, QWidget* parent)
{
    const auto outcome = attempt(show);
    if (outcome)
        return;
    auto* dialog = new FormDialog("no-game", Text::tr("The game cannot start"), parent);
    dialog->showProblem(outcome.refusal().text());
    dialog->open();
}

void playAlone(SideGameKind kind, QWidget* parent)
{
    if (kind == SideGameKind::Pursuit)
        showPursuit(openSideGame(kind), nullptr, parent);
    else
        showTable(openSideGame(kind), {}, parent);
}

bool hasGame(Workspace& workspace, SideGameKind kind)
{
    return parsedRules(workspace.session().state().secrets.rulesText)->has(enumName(kind));
}

QString armiesText(const State& state, const std::vector<ArmyId>& ids)
{
    QStringList names;
    for (const ArmyId& id : ids)
        names << state.armies.at(id).name;
    return listText(names);
}

void choosePursuit(Workspace& workspace, QWidget* parent)
{
    const std::vector<pursuit::Chase> chases = chasesOnOffer(workspace.session().file());
    if (chases.empty())
        refuse(Text::tr("No army that has withdrawn or been beaten this turn is left to pursue."), "U10");
    const State& state = workspace.session().state();
    auto* dialog = new FormDialog("offer-pursuit", Text::tr("A pursuit"), parent);
    dialog->body().addWidget(plainLabel(Text::tr("The victors may pursue, in a skirmish with single figures.")));
    auto* choice = new QComboBox;
    choice->setObjectName("chase");
    for (const pursuit::Chase& chase : chases)
        choice->addItem(fill(Text::tr("Battle %1: %2 after %3"), chase.battle, armiesText(state, chase.pursuers),
                             armiesText(state, chase.column)));
    dialog->addRow(Text::tr("&Pursuit:"), choice);
    dialog->addConfirm(Text::tr("Play it"), [&workspace, parent, choice, chases] {
        const OpenedGame game = openPursuit(workspace.session().file(), chases.at(choice->currentIndex()));
        QTimer::singleShot(0, &workspace, [&workspace, parent, game] { showPursuit(game, &workspace, parent); });
    });
    dialog->open();
}

} // namespace

void addSideGameActions(QMenu& menu, MainWindow& window)
{
    for (const SideGameKind kind : sideGameKinds) {
        menu.addAction(sideGameTitle(kind) + u'…', &window,
                       [&window, kind] { play([&] { playAlone(kind, &window); }, &window); })
            ->setObjectName("play-" + enumName(kind));
    }
    QAction* pursue = menu.addAction(Text::tr("Pursue a retreating army…"), &window, [&window] {
        if (Workspace* workspace = window.workspace(); workspace && workspace->isGmAtWork())
            workspace->guarded([&] { choosePursuit(*workspace, &window); });
    });
    pursue->setObjectName("pursue");
    QObject::connect(&menu, &QMenu::aboutToShow, pursue, [&window, &menu, pursue] {
        Workspace* workspace = window.workspace();
        for (const SideGameKind kind : sideGameKinds)
            menu.findChild<QAction*>("play-" + enumName(kind))->setVisible(!workspace || hasGame(*workspace, kind));
        pursue->setVisible(!workspace || hasGame(*workspace, SideGameKind::Pursuit));
        pursue->setEnabled(workspace && workspace->isGmAtWork());
    });
}

void addSideGameActions(QMenu& menu, Workspace& workspace, BattleId battle,
                        const std::function<void(const QString&)>& showAtTable)
{
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& show) {
        menu.addAction(text, &menu, [&menu, show] { play(show, menu.parentWidget()); })->setObjectName(name);
    };
    const bool hasTable = !setupOf(workspace.session().state(), battle).options.isOwn();
    if (hasTable && hasGame(workspace, SideGameKind::Solo))
        add("battle-solo", Text::tr("Fight it against the solo opponent…"), [showAtTable] { showAtTable("solo"); });
    if (hasTable && hasGame(workspace, SideGameKind::Beasts))
        add("battle-beasts", Text::tr("Add wild beasts…"), [showAtTable] { showAtTable("beasts"); });
    if (!hasGame(workspace, SideGameKind::Pursuit))
        return;
    for (const Role role : bothRoles) {
        add("pursue-" + enumName(role),
            role == Role::Attacker ? Text::tr("The attacker withdraws, and is pursued…")
                                   : Text::tr("The defender withdraws, and is pursued…"),
            [&menu, &workspace, battle, role] {
                const CampaignFile& file = workspace.session().file();
                showPursuit(openPursuit(file, pursuit::chaseOfWithdrawal(file.state(), battle, role)), &workspace,
                            menu.parentWidget());
            });
    }
}

void offerPursuit(Workspace& workspace, const ChangeSet& step, QWidget& source)
{
    // The step is committed, so a fault in the pursuit's rules must not look like its refusal.
    const auto isCalledFor = attempt([&] { return callsForPursuit(workspace.session().state(), step); });
    if (!isCalledFor || !isCalledFor.value())
        return;
    QWidget* window = &source;
    while (window->parentWidget())
        window = window->parentWidget();
    // Once the dialogs of the battle have closed.
    QTimer::singleShot(0, &workspace,
                       [&workspace, window] { workspace.guarded([&] { choosePursuit(workspace, window); }); });
}

} // namespace bg
