#include "base/arithmetic.h"
#include "field/dice_stream.h"
#include "map_view/map_style.h"
#include "reports/words.h"
#include "window/dialogs/form_dialog.h"
#include "window/game_night/playback.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"

#include <QBoxLayout>
#include <QFutureWatcher>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace bg {
namespace {

// Who wins, as one bar, and for each side how often it loses so many stands.
class OddsChart : public QWidget {
public:
    OddsChart() { setMinimumSize(360, 320); }

    void present(const amw::Odds& odds)
    {
        m_odds = odds;
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.fillRect(rect(), style::paper);
        if (m_odds.runs == 0)
            return;
        const QRectF area = QRectF(rect()).adjusted(14, 10, -14, -8);
        paintChances(painter, {area.topLeft(), QSizeF(area.width(), 56)});
        const double height = (area.height() - 64) / 2;
        for (const Role role : bothRoles)
            paintLosses(painter, role,
                        {area.left(), area.top() + 68 + static_cast<int>(role) * height, area.width(), height - 6});
    }

private:
    void paintChances(QPainter& painter, const QRectF& area) const
    {
        using Part = std::pair<std::optional<Role>, Qt::Alignment>;
        double left = area.left();
        painter.setFont(style::sans(14));
        for (const auto& [winner, side] :
             {Part{Role::Attacker, Qt::AlignLeft}, Part{{}, Qt::AlignHCenter}, Part{Role::Defender, Qt::AlignRight}}) {
            const QColor colour = winner ? roleColour(*winner) : style::neutral;
            const double chance = m_odds.chance(winner);
            painter.fillRect(QRectF(left, area.top() + 24, area.width() * chance, 28), colour);
            left += area.width() * chance;
            painter.setPen(colour);
            painter.drawText(area, static_cast<int>(side),
                             fill("%1 %2", winner ? roleText(*winner) : Text::tr("Draw"), percentText(chance)));
        }
    }

    void paintLosses(QPainter& painter, Role role, const QRectF& area) const
    {
        const std::vector<int>& runs = m_odds.of(role).runsByStandsLost;
        const QRectF plot = area.adjusted(0, 36, 0, -18);
        const double step = plot.width() / countOf(runs);
        const int most = std::ranges::max(runs);
        const int labelEvery = static_cast<int>(std::ceil(30 / step));
        painter.setFont(style::sans(13));
        painter.setPen(roleColour(role));
        painter.drawText(area, fill(Text::tr("%1: the chance of losing so many stands"), roleText(role)));
        painter.setFont(style::sans(11));
        painter.setPen(style::ink);
        for (int lost = 0; lost < countOf(runs); ++lost) {
            const double height = plot.height() * runs[lost] / most;
            const QRectF bar(plot.left() + (lost + 0.1) * step, plot.bottom() - height, step * 0.8, height);
            const auto write = [&](double top, const QString& text) {
                painter.drawText(QRectF(bar.center().x() - 25, top, 50, 16), Qt::AlignCenter, text);
            };
            painter.fillRect(bar, roleColour(role));
            if (lost % labelEvery == 0)
                write(plot.bottom() + 2, asText(lost));
            if (runs[lost] == most || (labelEvery == 1 && runs[lost] * 200 >= m_odds.runs))
                write(bar.top() - 16, percentText(static_cast<double>(runs[lost]) / m_odds.runs));
        }
        painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    }

    amw::Odds m_odds;
};

} // namespace

void showOdds(const amw::TableBattle& battle, QWidget* parent)
{
    const QFuture<amw::Odds> running = startOdds(battle, amw::usualRuns);
    auto* dialog = new FormDialog("odds", fill(Text::tr("Odds: %1"), battle.title), parent);
    auto* playback = new Playback(battle);
    auto* chart = new OddsChart;
    auto* progress = new QProgressBar;
    QLabel* summary = plainLabel(Text::tr("Fighting…"));
    summary->setObjectName("summary");
    auto* column = new QVBoxLayout;
    column->addWidget(chart, 1);
    column->addWidget(progress);
    column->addWidget(summary);
    auto* row = new QHBoxLayout;
    row->addWidget(playback, 6);
    row->addLayout(column, 5);
    dialog->body().addLayout(row);

    auto* watcher = new QFutureWatcher<amw::Odds>(dialog);
    QObject::connect(watcher, &QFutureWatcherBase::progressRangeChanged, progress, &QProgressBar::setRange);
    QObject::connect(watcher, &QFutureWatcherBase::progressValueChanged, progress, &QProgressBar::setValue);
    QObject::connect(dialog, &QDialog::finished, watcher, &QFutureWatcherBase::cancel);
    QObject::connect(watcher, &QFutureWatcherBase::finished, dialog, [=] {
        progress->hide();
        summary->clear();
        dialog->guarded([&] {
            // A failure cancels the work too, and is thrown here.
            watcher->future().waitForFinished();
            if (watcher->isCanceled())
                return;
            chart->present(watcher->result());
            summary->setText(oddsText(battle, watcher->result()));
        });
    });
    watcher->setFuture(running);

    const auto watchAnother = [playback, samples = std::make_shared<DiceStream>(0)] {
        playback->watch(samples->next());
    };
    dialog->closeOnly();
    dialog->addAction("another", Text::tr("Watch &another sample battle"), watchAnother);
    watchAnother();
    dialog->resize(1100, 680);
    dialog->open();
}

void showFight(const amw::TableBattle& battle, const std::function<void()>& accept, QWidget* parent)
{
    auto* dialog = new FormDialog("fight", fill(Text::tr("The app fights: %1"), battle.title), parent);
    auto* playback = new Playback(battle);
    dialog->body().addWidget(playback);
    dialog->addConfirm(Text::tr("Preview the result…"), [] {});
    // Queued, so that this dialog has gone before the next one opens.
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { QTimer::singleShot(0, parent, accept); });
    playback->watch(battle.seed);
    dialog->resize(640, 690);
    dialog->open();
}

} // namespace bg
