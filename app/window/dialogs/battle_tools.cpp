#include "window/dialogs/battle_tools.h"

#include "referee/battle_report.h"
#include "referee/game_night.h"
#include "referee/table_words.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"
#include "window/side_games/game_dialog.h"
#include "window/side_games/menu.h"
#include "window/workspace.h"

#include <QTimer>

namespace bg {

BattleTools::BattleTools(FormDialog& dialog, Workspace& workspace, BattleId id,
                         std::function<void(const TableResult&)> fillIn, const std::function<void()>& letAppFight)
    : m_dialog(dialog), m_workspace(workspace), m_id(id), m_fillIn(std::move(fillIn))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    const auto add = [&](const QString& name, const QString& text, const std::function<void()>& work) {
        QPushButton* button = dialog.makeButton(name, text, work);
        row->addWidget(button);
        return button;
    };
    const auto table = [this] { return describedBattle(m_workspace.session().state(), m_id); };
    add("edit-field", Text::tr("&Battlefield…"), [this] { editField(); });
    add("sheet", Text::tr("Battle &sheet…"), [=, this] { showSheet(table(), &m_dialog); });
    m_umpire = add("open-umpire", Text::tr("&Umpire…"), [this] { showAtTable({}); });
    add("show-odds", Text::tr("Odds…"),
        [=, this] { table().setup.options.isOwn() ? showOwnOdds() : showOdds(table(), &m_dialog); });
    add("app-fights", Text::tr("&Let the app fight…"), [=, this] {
        const auto accept = [=, this] { m_dialog.guarded(letAppFight); };
        table().setup.options.isOwn() ? QTimer::singleShot(0, this, accept) : showFight(table(), accept, &m_dialog);
    });
    m_otherGames = add("other-games", Text::tr("Other games"), [] {});
    m_otherGames->setMenu(new QMenu(this));
    row->addStretch();
    m_options = add("table-options", Text::tr("Scale…"),
                    [=, this] { showTableOptions(m_workspace, table().setup, &m_dialog); });
    add("stand-in", Text::tr("Stand-in…"), [this] { showStandIn(m_workspace, m_id, &m_dialog); });
}

void BattleTools::follow(const Setup& setup)
{
    const bool isOwn = setup.options.isOwn();
    m_umpire->setHidden(isOwn);
    m_otherGames->menu()->clear();
    addSideGameActions(*m_otherGames->menu(), m_workspace, m_id,
                       [this](const QString& action) { showAtTable(action); });
    m_otherGames->setHidden(m_otherGames->menu()->isEmpty());
    m_options->setText(isOwn ? Text::tr("Rules and board…") : Text::tr("Scale…"));
}

void BattleTools::showAtTable(const QString& action)
{
    showTable(openTable(m_workspace.session().file(), m_id), m_fillIn, &m_dialog, action);
}

void BattleTools::editField()
{
    Session& session = m_workspace.session();
    const auto reroll = [&session, id = m_id](Procedure procedure) {
        session.perform(rerollFieldProposal(id, procedure));
        return setupOf(session.state(), id);
    };
    const auto keep = [&session](const Setup& setup, const std::vector<Feature>& features) {
        session.perform(arrangeFieldProposal(setup, features));
    };
    showFieldEditor(describedBattle(session.state(), m_id), {reroll, keep}, &m_dialog);
}

void BattleTools::showOwnOdds()
{
    const amw::TableBattle table = describedBattle(m_workspace.session().state(), m_id);
    auto* dialog = new FormDialog("odds", fill(Text::tr("Odds: %1"), table.title), &m_dialog);
    QLabel* summary = plainLabel(ownOddsText(table));
    summary->setObjectName("summary");
    dialog->body().addWidget(summary);
    dialog->body().addStrut(620);
    dialog->closeOnly();
    dialog->open();
}

} // namespace bg
