#include "base/language.h"
#include "base/sorting.h"
#include "referee/interventions.h"
#include "reports/words.h"
#include "window/dialogs/form_dialog.h"
#include "window/dialogs/player_ticks.h"
#include "window/markup.h"
#include "window/story/story.h"
#include "window/workspace.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

// X12
namespace bg {
namespace {

void listTargets(IdBox& box, const World& world, Victim victim)
{
    std::vector<std::pair<QString, QString>> targets;
    if (victim == Victim::Army) {
        for (const Army& army : world.armies)
            targets.emplace_back(fill("%1 (%2)", army.name, ownerText(world, army.owner)), army.id.key);
    } else if (victim == Victim::Settlement) {
        for (const Settlement& town : world.settlements)
            targets.emplace_back(town.name, town.id.key);
    } else if (victim == Victim::Player) {
        for (const Player& player : world.players)
            targets.emplace_back(player.name, player.id.key);
    } else {
        for (const QString& region : regionsOf(world))
            targets.emplace_back(region, region);
    }
    sortStably(targets, nameBefore, &std::pair<QString, QString>::first);
    box.clear();
    for (const auto& [name, key] : targets)
        box.addItem(name, key);
}

} // namespace

void showIncident(Workspace& workspace, QWidget* parent)
{
    const World& world = workspace.view();
    auto* dialog = new FormDialog("event", Text::tr("Spring an event"), parent);
    auto* victim = new IdBox("victim");
    victim->addItems({Text::tr("An army"), Text::tr("A settlement, and the armies in it"),
                      Text::tr("All that a player has"), Text::tr("All that is in a region")});
    dialog->addRow(Text::tr("It &strikes:"), victim);
    auto* target = new IdBox("target");
    dialog->addRow(Text::tr("&Which:"), target);
    QLabel* struck = plainLabel();
    struck->setObjectName("struck");
    dialog->form().addRow(QString(), struck);
    QLineEdit* text = dialog->addLine("text", Text::tr("What &happens:"));
    text->setPlaceholderText(Text::tr("what happens, as the players are to read it"));
    auto* told = new IdBox("told");
    told->addItems({Text::tr("Those concerned"), Text::tr("Everybody, in the news"), Text::tr("Nobody"),
                    Text::tr("Only these players")});
    dialog->addRow(Text::tr("Who is &told:"), told);
    auto* readers = new PlayerTicks("readers", world, Qt::Unchecked);
    readers->setAccessibleName(Text::tr("Only these players"));
    // In columns, so that the dialog still fits a laptop's screen.
    readers->setWrapping(true);
    readers->setFixedHeight(readers->sizeHintForRow(0) * 9 / 2);
    dialog->form().addRow(QString(), readers);
    dialog->form().setRowVisible(readers, false);
    const auto fitHeight = [dialog] {
        dialog->layout()->activate();
        dialog->resize(dialog->width(), dialog->heightForWidth(dialog->width()));
    };
    const auto namesReaders = [told] { return told->currentIndex() == told->count() - 1; };
    QObject::connect(told, &IdBox::currentIndexChanged, dialog, [=] {
        dialog->form().setRowVisible(readers, namesReaders());
        fitHeight();
    });
    QSpinBox* loss = dialog->addNumber("loss", Text::tr("Men &lost:"), 0, 100, 0);
    loss->setSuffix("%");
    QSpinBox* value = dialog->addNumber("rv", Text::tr("&Change of RV:"), -highestValue, highestValue, 0);
    std::map<QString, QSpinBox*> sums;
    for (const auto& [id, ledger] : world.rules().ledgers)
        sums[id] = dialog->addNumber("sum-" + id, withoutMnemonics(capitalised(ruleWord(ledger.name))) + u':',
                                     -largestSum, largestSum, 0);
    auto* halt = new QCheckBox(Text::tr("No march in the coming turn"));
    halt->setObjectName("halt");
    dialog->form().addRow(halt);

    const auto chosen = [victim] { return static_cast<Victim>(victim->currentIndex()); };
    QObject::connect(target, &IdBox::currentIndexChanged, dialog, [=, &world] {
        const QStringList names = target->currentIndex() < 0
                                      ? QStringList()
                                      : namesStruckBy(world, {chosen(), target->currentData().toString()});
        struck->setText(names.isEmpty() ? Text::tr("No army or settlement is there.") : listText(names));
        fitHeight();
    });
    const auto follow = [=, &world] {
        listTargets(*target, world, chosen());
        value->setEnabled(chosen() != Victim::Army);
    };
    QObject::connect(victim, &IdBox::currentIndexChanged, dialog, follow);
    follow();
    if (const std::optional<Piece>& piece = workspace.selection().piece) {
        victim->setCurrentIndex(piece->kind == PieceKind::Settlement ? 1 : 0);
        target->setCurrentIndex(std::max(0, target->findData(piece->key)));
    }
    dialog->addConfirm(Text::tr("Apply"), [=, &workspace] {
        if (target->currentIndex() < 0)
            refuse(Text::tr("This campaign has none of those. Choose something else for the event to strike."));
        if (namesReaders() && readers->ticked().empty())
            refuse(Text::tr("Tick the players who are to be told."));
        Incident incident{.text = text->text().simplified(),
                          .told = namesReaders() ? Told::Concerned : static_cast<Told>(told->currentIndex()),
                          .lossPercent = loss->value(),
                          .valueChange = value->isEnabled() ? value->value() : 0,
                          .halts = halt->isChecked()};
        for (const auto& [id, box] : sums)
            incident.sums[id] = box->value();
        const ChangeSet done = workspace.session().perform(
            incidentProposal(workspace.view(), {chosen(), target->currentData().toString()}, incident,
                             namesReaders() ? readers->ticked() : std::set<PlayerId>()));
        emit workspace.notice(incidentReadersText(workspace.view(), done.events), false);
    });
    dialog->resize(560, 0);
    dialog->open();
}

} // namespace bg
