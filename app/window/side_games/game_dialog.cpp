#include "window/side_games/game_dialog.h"

#include "sheets/side_game_reference.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"
#include "window/side_games/action_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QTextBrowser>

namespace bg {
namespace {

constexpr auto realDiceSetting = "side-games/real-dice";

} // namespace

GameDialog::GameDialog(const QString& name, OpenedGame game, QWidget* parent)
    : FormDialog(name, game.title, parent), m_game(std::move(game)), m_headline(headingLabel({}, 1.8)),
      m_hints(plainLabel()), m_log(new QTextBrowser), m_realDice(new QCheckBox(Text::tr("We throw &real dice"))),
      m_panel(new ActionPanel([this](const QString& action, const QVariantMap& answers) { choose(action, answers); },
                              [this](const QString& problem) { showProblem(problem); }))
{
    // It is read standing up, from across the table.
    QFont large = font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    setFont(large);
    m_headline->setObjectName("headline");
    m_hints->setObjectName("hints");
    m_log->setObjectName("game-log");
    m_log->setAccessibleName(Text::tr("What has happened"));
    m_realDice->setObjectName("real-dice");
    m_realDice->setChecked(QSettings().value(realDiceSetting).toBool());
    connect(m_realDice, &QCheckBox::toggled, this, [](bool isOn) { QSettings().setValue(realDiceSetting, isOn); });
    buttons().addButton(m_realDice, QDialogButtonBox::ResetRole);
    m_undo = addAction("game-undo", Text::tr("&Undo"), [this] {
        table().undo();
        settle({}, true);
        refresh();
    });
    m_undo->setShortcut(QKeySequence::Undo);
    addAction("game-restart", Text::tr("Start again…"), [this] { askToRestart(); });
    closeOnly();
}

QPushButton* GameDialog::addReference(SideGameKind kind, const QString& text)
{
    return addAction("reference-" + enumName(kind), text, [this, kind] {
        showPages(
            sideGameTitle(kind), enumName(kind) + ".pdf",
            [kind, rules = m_game.rulesText](QPagedPaintDevice& device) {
                paintSideGameReference(device, kind, rules);
            },
            this);
    });
}

void GameDialog::start()
{
    resize(1350, 700);
    refresh();
    showProblem(m_game.warning);
    open();
}

void GameDialog::reject()
{
    if (m_panel->holdsDice())
        showProblem(Text::tr("These dice are not saved yet. Finish the throw, or press Back to drop them."));
    else
        FormDialog::reject();
}

// A stray Esc must not close a game, and leave the next click to the screen behind.
void GameDialog::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        letGo();
    else
        FormDialog::keyPressEvent(event);
}

void GameDialog::askToRestart()
{
    auto* dialog = new FormDialog("restart", Text::tr("Start again"), this);
    dialog->body().addWidget(plainLabel(Text::tr("This game will be thrown away. That cannot be undone.")));
    dialog->addConfirm(Text::tr("Start again"), [this] {
        table().restart();
        settle({}, true);
        refresh();
    });
    dialog->open();
}

void GameDialog::choose(const QString& action, const QVariantMap& answers)
{
    perform(action, answers, {{}, m_realDice->isChecked()});
}

// An action that wants another real die is run again when it has it.
void GameDialog::perform(const QString& action, const QVariantMap& answers, const ThrownDice& dice)
{
    try {
        const bool isDone = guarded([&] { table().perform(action, answers, dice); });
        // A wrong die or answer can be mended where it was given.
        if (!isDone && m_panel->isAsking() && (!dice.shown.empty() || !hasSelection()))
            return;
        settle(action, isDone);
        refresh();
    } catch (const DieWanted& wanted) {
        m_panel->askForDice(wanted, dice.shown, [=, this](const ThrownDice& more) {
            ThrownDice all{dice.shown, more.asksForMore};
            all.shown.insert(all.shown.end(), more.shown.begin(), more.shown.end());
            perform(action, answers, all);
        });
    }
}

void GameDialog::refresh()
{
    SideGame& game = table().game();
    const QStringList prompt = game.prompt();
    m_headline->setText(prompt.front());
    m_hints->setText(prompt.mid(1).join(u' '));
    m_panel->offer(game.actions());
    m_undo->setEnabled(table().canUndo());
    showLog();
}

void GameDialog::showLog()
{
    const QColor muted = mutedColour(palette());
    QString html;
    for (const Account& entry : table().log(GameTable::mostUndos)) {
        QString text = "<b>" + escaped(entry.title) + "</b>";
        for (const QString& line : entry.linesOf(false))
            text += "<br>" + escaped(line);
        if (const QStringList dice = entry.linesOf(true); !dice.isEmpty())
            text += "<br><small>" + coloured(escaped(dice.join(u'\n')), muted) + "</small>";
        html += "<p>" + (html.isEmpty() ? text : coloured(text, muted)) + "</p>";
    }
    m_log->setHtml(html);
}

} // namespace bg
