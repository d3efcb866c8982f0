#include "base/names.h"
#include "edit/setup_edits.h"
#include "map/hex_number.h"
#include "referee/own_campaign.h"
#include "referee/typed_input.h"
#include "reports/words.h"
#include "rules/pacts/pacts.h"
#include "ruleset/troop_names.h"
#include "window/dialogs/amount_box.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/dialogs/telling.h"
#include "window/language_menu.h"
#include "window/look/colour_button.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QVBoxLayout>

// T3: the GM's edits, each with its reason.
namespace bg {
namespace {

class UnitTable : public QTableWidget {
public:
    explicit UnitTable(std::shared_ptr<const RuleSet> rules) : QTableWidget(0, 3), m_rules(std::move(rules))
    {
        setAccessibleName(Text::tr("Units"));
        setHorizontalHeaderLabels(
            {Text::tr("Unit"), Text::tr("Type"), fill(Text::tr("%1 (0 removes it)"), countHeading(*m_rules))});
        horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        verticalHeader()->hide();
        setTabKeyNavigation(false);
    }

    void addUnit(const Unit& unit)
    {
        auto* name = new QLineEdit(unit.name);
        name->setAccessibleName(Text::tr("Unit"));
        name->setFrame(false);
        QComboBox* type = troopBox(*m_rules, unit.type);
        auto* men = new AmountBox(m_rules, type->currentData().toString(), mostMenInUnit);
        men->setObjectName("men-" + unit.name);
        men->setValue(unit.men);
        connect(type, &QComboBox::currentIndexChanged, men, [=] { men->setType(type->currentData().toString()); });
        m_rows.emplace_back(name, type, men);
        const int row = rowCount();
        insertRow(row);
        setCellWidget(row, 0, name);
        setCellWidget(row, 1, type);
        setCellWidget(row, 2, men);
    }

    void addNewUnit()
    {
        const Army army{.units = units()};
        addUnit({freeName(Text::tr("New unit"), [&](const QString& name) { return findUnit(army, name) != nullptr; }),
                 {},
                 m_rules->scale.menPerStand});
    }

    std::vector<Unit> units() const
    {
        std::vector<Unit> all;
        all.reserve(m_rows.size());
        for (const auto& [name, type, men] : m_rows)
            all.push_back({name->text(), type->currentData().toString(), men->value()});
        return all;
    }

private:
    std::shared_ptr<const RuleSet> m_rules;
    std::vector<std::tuple<QLineEdit*, QComboBox*, QSpinBox*>> m_rows;
};

// While the campaign is being set up, nobody need think of one.
QLineEdit* addReason(FormDialog& dialog, const World& world)
{
    QLineEdit* reason = dialog.addReason();
    if (world.campaign.turn == 1 && dialog.parentWidget() && dialog.parentWidget()->objectName() == "editor")
        reason->setText(Text::tr("setting up"));
    return reason;
}

QString hexField(const World& world, const std::optional<Hex>& hex)
{
    return hex ? hexNumber(world.map, *hex) : QString();
}

QString armySeenText(const World& world, const ArmyEdit& army, const std::optional<PlayerId>& owner, bool isHidden)
{
    if (!world.rules().scouting.isEnabled)
        return Text::tr("Every player, since this campaign has no fog.");
    QStringList sentences;
    if (owner)
        sentences << fill(Text::tr("%1 will see the army as it is."), knowersText(world, owner));
    if (!owner || world.neutrals.find(army.id))
        sentences << (isHidden ? Text::tr("Other players find it as they find any army.")
                               : Text::tr("Every player's map shows a neutral's name and home, but not its men."));
    if (const Army* old = world.armies.find(army.id); old && old->battle)
        sentences << Text::tr("So will its enemies in the battle.");
    return sentences.join(u' ');
}

} // namespace

void showArmyEditor(Workspace& workspace, const ArmyEdit& army, QWidget* parent)
{
    const World& world = workspace.view();
    auto* dialog =
        new FormDialog("army-editor", army.id ? fill(Text::tr("Edit %1"), army.name) : Text::tr("New army"), parent);
    auto* units = new UnitTable(world.ruleSet);
    for (const Unit& unit : army.units)
        units->addUnit(unit);
    if (army.units.empty())
        units->addNewUnit();
    dialog->body().addWidget(units);
    QLineEdit* name = dialog->addLine("name", Text::tr("&Name:"), army.name);
    const bool mayBeFree = !army.id || world.neutrals.find(army.id);
    IdBox* owner =
        playerBox("owner", playersInOrder(world), mayBeFree ? Text::tr("nobody: a free neutral") : QString());
    owner->choose(army.owner);
    dialog->addRow(Text::tr("&Player:"), owner);
    QLineEdit* hex = dialog->addLine("hex", Text::tr("&Hex:"), hexField(world, army.hex));
    auto* hidden = new QCheckBox(Text::tr("A hidden neutral: it has no public home"));
    hidden->setObjectName("hidden");
    hidden->setChecked(world.neutrals.find(army.id) && world.neutrals.find(army.id)->isHidden);
    dialog->form().addRow(hidden);
    dialog->form().setRowVisible(hidden, mayBeFree);
    QLineEdit* reason = addReason(*dialog, workspace.view());
    addWhoSees(*dialog,
               [=, &world] { return armySeenText(world, army, owner->chosen<Player>(), hidden->isChecked()); });
    auto* tell = new TellRow(*dialog, world, [=] {
        return Readers{army.id ? army.owner : std::nullopt, owner->chosen<Player>()};
    });
    dialog->addAction("add-unit", Text::tr("Add a unit"), [units] { units->addNewUnit(); });
    if (army.id) {
        dialog->addAction("remove", Text::tr("Remove the army"), [=, &workspace] {
            workspace.session().perform(tell->with(editProposal(ArmyEdit{army.id, army.name}, reason->text())));
            dialog->accept();
        });
    }
    dialog->addConfirm(Text::tr("Apply"), [=, &workspace] {
        const Hex place = readOptionalPlace(workspace.view(), hex->text()).value_or(army.hex);
        workspace.session().perform(tell->with(editProposal(
            ArmyEdit{army.id, name->text(), owner->chosen<Player>(), place, units->units(), hidden->isChecked()},
            reason->text())));
    });
    dialog->resize(600, 560);
    dialog->open();
}

void showSettlementEditor(Workspace& workspace, const SettlementId& id, QWidget* parent)
{
    const Settlement town = workspace.view().settlements.at(id);
    auto* dialog = new FormDialog("settlement-editor", fill(Text::tr("Edit %1"), town.name), parent);
    QLineEdit* name = dialog->addLine("name", Text::tr("&Name:"), town.name);
    auto* kind = new QComboBox;
    kind->addItems({kindText(SettlementKind::Town), kindText(SettlementKind::Fortification)});
    kind->setCurrentIndex(static_cast<int>(town.kind));
    dialog->addRow(Text::tr("&Kind:"), kind);
    QSpinBox* value = dialog->addNumber("value", Text::tr("Recruitment &value:"), 0, highestValue, town.value);
    IdBox* owner = playerBox("owner", playersInOrder(workspace.view()), Text::tr("no player"));
    owner->choose(town.owner);
    dialog->addRow(Text::tr("&Owner:"), owner);
    QLineEdit* reason = addReason(*dialog, workspace.view());
    addWhoSees(*dialog, [] { return Text::tr("Every player sees a settlement's name, kind, value and owner."); });
    auto* tell = new TellRow(*dialog, workspace.view(), [=] { return Readers{town.owner, owner->chosen<Player>()}; });
    dialog->addAction("remove", Text::tr("Remove it"), [=, &workspace] {
        workspace.session().perform(
            tell->with(setupProposal(town.name, [&](Draft& draft) { removeSettlement(draft, id); })));
        dialog->accept();
    });
    dialog->addConfirm(Text::tr("Apply"), [=, &workspace] {
        const Settlement edited{id,
                                name->text(),
                                town.hex,
                                static_cast<SettlementKind>(kind->currentIndex()),
                                value->value(),
                                owner->chosen<Player>()};
        workspace.session().perform(tell->with(editProposal(edited, reason->text())));
    });
    dialog->open();
}

void showPlayerEditor(Workspace& workspace, const PlayerId& id, QWidget* parent)
{
    const World& world = workspace.view();
    const Player player = world.players.at(id);
    auto* dialog = new FormDialog("player-editor", fill(Text::tr("Edit %1"), player.name), parent);
    QLineEdit* name = dialog->addLine("name", Text::tr("&Name:"), player.name);
    auto* colour = new ColourButton(player.colour, ColourButton::For::Player);
    dialog->addRow(Text::tr("Co&lour:"), colour);
    QLineEdit* person = dialog->addLine("person", Text::tr("&Played by:"), player.person);
    QLineEdit* email = dialog->addLine("email", Text::tr("&E-mail:"), player.email);
    QComboBox* language = languageBox(player.language);
    dialog->addRow(Text::tr("Lan&guage of packs:"), language);
    QSpinBox* command =
        dialog->addNumber("command", Text::tr("Command &value:"), 0, 2 * longestMapSide, player.command);
    QLineEdit* commander =
        dialog->addLine("commander", Text::tr("&Commander's hex:"), hexField(world, hexOf(world, commanderPiece(id))));
    QLineEdit* diplomat = dialog->addLine("diplomat", Text::tr("&Diplomat's hex:"),
                                          hexField(world, hexOf(world, diplomatPiece(player.side))));
    dialog->form().setRowVisible(command, world.rules().command.isEnabled);
    dialog->form().setRowVisible(diplomat, world.rules().diplomacy.isEnabled);
    QLineEdit* reason = addReason(*dialog, workspace.view());
    addWhoSees(*dialog, [=, &world] {
        return fill(Text::tr("Every player sees the name and colour. %1 will see the commander and the diplomat."),
                    readersText(world, playersOfSides(world, {player.side})));
    });
    auto* tell = new TellRow(*dialog, world, [=] { return Readers{id}; });
    dialog->addAction("remove", Text::tr("Remove the player"), [=, &workspace] {
        workspace.session().perform(
            tell->with(setupProposal(player.name, [&](Draft& draft) { removePlayer(draft, id); })));
        dialog->accept();
    });
    dialog->addConfirm(Text::tr("Apply"), [=, &workspace] {
        Player edited = player;
        edited.person = person->text();
        edited.email = email->text();
        edited.language = language->currentData().toString();
        edited.command = command->value();
        const Proposal edit = editProposal(edited, readOptionalPlace(workspace.view(), commander->text()),
                                           readOptionalPlace(workspace.view(), diplomat->text()), reason->text());
        workspace.session().perform(tell->with(setupProposal(player.name, [&](Draft& draft) {
            edit.rule(draft);
            restylePlayer(draft, id, name->text(), colour->colour());
        })));
    });
    dialog->open();
}

void showSightingEditor(Workspace& workspace, const Sighting& sighting, QWidget* parent)
{
    const World& world = workspace.view();
    auto* dialog =
        new FormDialog("sighting-editor", fill(Text::tr("Sighting at %1"), placeText(world, sighting.hex)), parent);
    IdBox* player = playerBox("player", playersInOrder(world));
    player->choose(std::optional(sighting.player));
    dialog->addRow(Text::tr("Told to &player:"), player);
    IdBox* side = sideBox("side", world, Text::tr("neutral"));
    side->choose(sighting.side);
    dialog->addRow(Text::tr("A force of &side:"), side);
    QSpinBox* ap = dialog->addNumber("ap", Text::tr("About so many &AP:"), 0, mostMenInUnit, sighting.ap.value_or(0));
    ap->setSpecialValueText(Text::tr("unknown"));
    QStringList typeWords;
    for (const QString& type : sighting.types)
        typeWords << troopWord(world.rules(), type);
    QLineEdit* types = dialog->addLine("types", Text::tr("Troop &types:"), listText(typeWords));
    QLineEdit* reason = dialog->addReason();
    const bool arePacksOut = !workspace.session().file().issuedReports(world.campaign.turn).empty();
    addWhoSees(*dialog, [=, &world] {
        return fill(arePacksOut ? Text::tr("%1 will see it. This turn's packs are out without it, so its date may give "
                                           "it away: better write it after the next turn.")
                                : Text::tr("%1 will see it, and cannot tell it from a report of scouts."),
                    knowersText(world, player->chosen<Player>()));
    });
    auto* tell = new TellRow(*dialog, world, [=] { return Readers{player->chosen<Player>()}; });
    if (!sighting.id.isEmpty()) {
        dialog->addAction("remove", Text::tr("Erase it"), [=, &workspace] {
            workspace.session().perform(
                tell->with(eraseSightingsProposal(workspace.view(), {sighting}, reason->text())));
            dialog->accept();
        });
    }
    dialog->addConfirm(Text::tr("Apply"), [=, &workspace] {
        const Sighting written{sighting.id,
                               player->chosen<Player>().value_or(PlayerId()),
                               0,
                               sighting.hex,
                               side->chosen<Side>(),
                               ap->value() > 0 ? std::optional(ap->value()) : std::nullopt,
                               types->text().trimmed().split(u',', Qt::SkipEmptyParts)};
        workspace.session().perform(tell->with(writeSightingProposal(workspace.view(), written, reason->text())));
    });
    dialog->open();
}

void showTruces(Workspace& workspace, QWidget* parent)
{
    const World& world = workspace.view();
    auto* dialog = new FormDialog("truces", Text::tr("Truces"), parent);
    const QStringList inForce = pactLines(world);
    dialog->body().addWidget(
        plainLabel(inForce.isEmpty() ? Text::tr("There is no truce: all sides are enemies.") : inForce.join(u'\n')));
    IdBox* first = sideBox("first", world);
    IdBox* second = sideBox("second", world);
    second->setCurrentIndex(second->count() > 1 ? 1 : 0);
    dialog->addRow(Text::tr("&Between:"), first);
    dialog->addRow(Text::tr("&And:"), second);
    QLineEdit* reason = dialog->addReason();
    const auto sideIn = [](const IdBox* box) { return box->chosen<Side>().value_or(SideId()); };
    const auto members = [=, &world] { return playersOfSides(world, {sideIn(first), sideIn(second)}); };
    addWhoSees(*dialog, [=, &world] {
        return fill(Text::tr("%1 will be told, and nobody else."), readersText(world, members()));
    });
    auto* tell = new TellRow(*dialog, world, members);
    const auto exists = [=, &workspace] {
        return workspace.view().truces.contains(Truce::idOf(sideIn(first), sideIn(second)));
    };
    QPushButton* confirm = dialog->addConfirm({}, [=, &workspace] {
        workspace.session().perform(
            tell->with(truceProposal(workspace.view(), sideIn(first), sideIn(second), !exists(), reason->text())));
    });
    const auto relabel = [=] { confirm->setText(exists() ? Text::tr("End the truce") : Text::tr("Record a truce")); };
    QObject::connect(first, &IdBox::currentIndexChanged, dialog, relabel);
    QObject::connect(second, &IdBox::currentIndexChanged, dialog, relabel);
    relabel();
    dialog->open();
}

} // namespace bg
