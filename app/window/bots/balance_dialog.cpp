#include "sheets/balance_sheet.h"
#include "window/bots/bot_dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFutureWatcher>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

namespace bg {
namespace {

class BalanceCharts : public QWidget {
public:
    explicit BalanceCharts(State from) : start(std::move(from))
    {
        setAccessibleName(Text::tr("Balance charts"));
        setMinimumSize(700, 380);
    }

    const State start;
    Balance balance;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (balance.runs > 0)
            paintBalance(painter, rect(), start, balance);
    }
};

void saveReport(const BalanceCharts& charts, const QString& campaignPath, QWidget* parent)
{
    const QFileInfo file(campaignPath);
    const QString path = QFileDialog::getSaveFileName(parent, Text::tr("Save the balance report"),
                                                      file.dir().filePath(file.completeBaseName() + "-balance.pdf"),
                                                      Text::tr("PDF (*.pdf)"));
    if (!path.isEmpty())
        writeBalancePdf(path, charts.start, charts.balance);
}

} // namespace

void showBalance(Workspace& workspace, QWidget* parent)
{
    constexpr int firstRuns = 20;
    const QFuture<Balance> first = startBalance(workspace.session().state(), firstRuns);
    auto* dialog = new FormDialog("balance", Text::tr("Balance report"), parent);
    auto* charts = new BalanceCharts(workspace.session().state());
    auto* progress = new QProgressBar;
    progress->setAccessibleName(Text::tr("Campaigns played"));
    const QString waiting =
        Text::tr("Bots are playing from here to the end, each time with other dice. The campaign is not changed.");
    QLabel* findings = plainLabel(waiting);
    findings->setObjectName("findings");
    dialog->body().addWidget(charts, 1);
    dialog->body().addWidget(progress);
    dialog->body().addWidget(findings);
    QSpinBox* runs = dialog->addNumber("runs", Text::tr("&Campaigns to play:"), 1, mostBalanceRuns, usualBalanceRuns);
    runs->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    auto* watcher = new QFutureWatcher<Balance>(dialog);
    dialog->buttons().button(QDialogButtonBox::Cancel)->setText(Text::tr("Close"));
    dialog->addAction("again", Text::tr("&Play that many"), [=] {
        watcher->cancel();
        watcher->setFuture(startBalance(charts->start, runs->value()));
        progress->show();
        findings->setText(waiting);
    });
    QPushButton* save =
        dialog->addAction("save", Text::tr("&Save as PDF…"),
                          [=, path = workspace.session().file().path()] { saveReport(*charts, path, dialog); });
    save->setEnabled(false);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, progress, &QProgressBar::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, progress, &QProgressBar::setValue);
    QObject::connect(dialog, &QDialog::finished, watcher, [watcher] {
        watcher->disconnect();
        watcher->cancel();
    });
    QObject::connect(watcher, &QFutureWatcherBase::finished, dialog, [=] {
        progress->hide();
        dialog->guarded([&] {
            charts->balance = finishedBalance(watcher->future());
            findings->setText(balanceFindings(charts->start, charts->balance).join(u' '));
            charts->update();
            save->setEnabled(true);
        });
    });
    watcher->setFuture(first);
    dialog->resize(900, 690);
    dialog->open();
}

} // namespace bg
