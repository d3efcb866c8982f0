#include "referee/simulation.h"
#include "window/bots/bot_dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTimer>

namespace bg {

void showSimulation(Workspace& workspace, QWidget* parent)
{
    auto* dialog = new FormDialog("simulation", Text::tr("Let the app play"), parent);
    dialog->body().addWidget(plainLabel(Text::tr(
        "Bots give the orders of every player who has sent none, and the app fights every battle. This changes "
        "the campaign; each turn can be undone.")));
    QSpinBox* turns = dialog->addNumber("turns", Text::tr("&Turns:"), 1, mostSimulatedTurns, 4);
    auto* progress = new QProgressBar;
    progress->setAccessibleName(Text::tr("Turns played"));
    dialog->form().addRow(progress);
    progress->hide();
    // One turn at each tick, so that the map keeps up and Cancel is heard between any two.
    auto* ticker = new QTimer(dialog);
    QPushButton* play = dialog->addAction("play", Text::tr("&Play"), [ticker] { ticker->start(); });
    play->setDefault(true);
    const auto simulation = std::make_shared<std::optional<Simulation>>();
    QObject::connect(ticker, &QTimer::timeout, dialog, [=, &workspace] {
        const bool isPlayed = dialog->guarded([&] {
            (*simulation ? simulation->value() : simulation->emplace(workspace.session())).playTurn();
            progress->setRange(0, turns->value());
            progress->setValue(simulation->value().turns());
        });
        progress->setVisible(isPlayed);
        play->setEnabled(!isPlayed);
        turns->setEnabled(!isPlayed);
        if (!isPlayed)
            ticker->stop();
        else if (progress->value() == progress->maximum())
            dialog->accept();
    });
    QObject::connect(dialog, &QDialog::finished, ticker, [=, &workspace] {
        ticker->stop();
        if (*simulation) {
            const QString& warning = workspace.session().backupWarning();
            emit workspace.notice((simulation->value().text() + u'\n' + warning).trimmed(), !warning.isEmpty());
        }
        simulation->reset();
    });
    dialog->open();
}

} // namespace bg
