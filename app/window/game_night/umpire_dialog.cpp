#include "base/enum_names.h"
#include "base/language.h"
#include "referee/battle_report.h"
#include "referee/table_words.h"
#include "window/dialogs/form_dialog.h"
#include "window/dialogs/stand_button.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>

namespace bg {
namespace {

class UmpireDialog : public FormDialog {
public:
    UmpireDialog(amw::Umpire umpire, GameShelf shelf, const std::function<void(const TableResult&)>& fillIn,
                 QWidget* parent)
        : FormDialog("umpire", fill(Text::tr("Umpire: %1"), umpire.battle().title), parent),
          m_umpire(std::move(umpire)), m_shelf(std::move(shelf)), m_prompt(headingLabel({}, 1.2)),
          m_log(new QPlainTextEdit), m_dice(new QLineEdit), m_higher(new IdBox("higher"))
    {
        m_prompt->setObjectName("prompt");
        m_log->setObjectName("record");
        m_log->setAccessibleName(Text::tr("Record of the battle"));
        m_log->setReadOnly(true);
        body().addWidget(m_prompt);
        auto* row = new QHBoxLayout;
        row->addWidget(layOutForce(Role::Attacker), 4);
        row->addWidget(m_log, 3);
        row->addWidget(layOutForce(Role::Defender), 4);
        body().addLayout(row, 1);
        addControls();
        closeOnly();
        m_undo = addAction("undo", Text::tr("&Undo"), [this] { change(&amw::Umpire::undo); });
        m_undo->setShortcut(QKeySequence::Undo);
        addAction("restart", Text::tr("Start again…"), [this] { askToRestart(); });
        if (fillIn)
            addConfirm(Text::tr("Fill in the result"), [this, fillIn] {
                fillIn(m_umpire.result());
            })->setDefault(false);
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setAutoDefault(false);
        refresh();
        resize(1240, 680);
    }

protected:
    // Enter hands in the real dice, and must not close the game.
    void keyPressEvent(QKeyEvent* event) override
    {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
            FormDialog::keyPressEvent(event);
        else if (m_waiting)
            guarded([this] { act(*m_waiting); });
    }

private:
    QWidget* layOutForce(Role role)
    {
        constexpr int standsInRow = 3;
        const amw::TableBattle& battle = m_umpire.battle();
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins(0, 0, 0, 0);
        column->addWidget(headingLabel(sideText(battle, role), 1.05));
        column->addWidget(m_tallies[role] = plainLabel());
        m_tallies[role]->setObjectName("tally-" + enumName(role));
        auto* grid = new QGridLayout;
        grid->setSpacing(3);
        for (int i = 0; i < standsInRow; ++i)
            grid->setColumnStretch(i, 1);
        for (const Stand& stand : battle.setup.force(role).stands) {
            auto* button = new StandButton(stand, ruleWord(battle.ruleSet->troop(stand.type).name), roleColour(role));
            connect(button, &StandButton::clicked, this, [this, id = stand.id] { choose(id); });
            grid->addWidget(button, grid->count() / standsInRow, grid->count() % standsInRow);
            m_stands.push_back(button);
        }
        column->addLayout(grid);
        column->addStretch(1);
        auto* scroll = new QScrollArea;
        scroll->setWidgetResizable(true);
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setWidget(page);
        return scroll;
    }

    QPushButton* deedButton(const QString& name, const QString& text, const std::function<void()>& work)
    {
        QPushButton* button = makeButton(name, text, work);
        button->setMinimumWidth(std::max(110, button->sizeHint().width()));
        return button;
    }

    QCheckBox* box(const QString& name, const QString& text)
    {
        m_boxes[name] = new QCheckBox(text);
        m_boxes[name]->setObjectName(name);
        return m_boxes[name];
    }

    void addControls()
    {
        const auto addAll = [&](QWidget* first, std::initializer_list<QWidget*> widgets) {
            auto* row = new QHBoxLayout;
            for (QWidget* widget : widgets)
                row->addWidget(widget);
            row->addStretch();
            form().addRow(first, row);
        };
        addAll(deedButton("shoot", Text::tr("&Shoot"), [this] { act(amw::Deed::Shoot); }),
               {box("moved", Text::tr("It has &moved")), box("into-wood", Text::tr("The target is in a &wood"))});
        m_higher->setAccessibleName(Text::tr("Higher ground"));
        m_higher->addItems({Text::tr("Level ground"), Text::tr("It is uphill"), Text::tr("The target is uphill")});
        addAll(deedButton("fight", Text::tr("&Fight"), [this] { act(amw::Deed::Fight); }),
               {box("first-round", Text::tr("First round: it &charged")),
                box("flank", Text::tr("On the f&lank or rear")),
                box("strikes-back", Text::tr("The target strikes &back")), m_higher,
                deedButton("withdraw", Text::tr("Withdr&aw"), [this] { act(amw::Deed::Withdraw); })});
        m_dice->setObjectName("dice");
        m_dice->setMinimumWidth(260);
        m_dice->setAccessibleName(Text::tr("Real dice"));
        m_dice->setPlaceholderText(Text::tr("type the faces, then Enter"));
        m_dice->setEnabled(false);
        addAll(box("real-dice", Text::tr("Real &dice:")),
               {m_dice, deedButton("surround", Text::tr("Su&rrounded, or freed"), [this] { toggleSurrounded(); }),
                deedButton("add-hit", Text::tr("Add a &hit"), [this] { act(amw::Deed::Correct, 1); }),
                deedButton("remove-hit", Text::tr("&Take one off"), [this] { act(amw::Deed::Correct, -1); })});
        connect(m_boxes["real-dice"], &QCheckBox::toggled, m_dice, &QWidget::setEnabled);
        resetChoices();
    }

    void resetChoices()
    {
        for (const char* name : {"moved", "into-wood", "flank"})
            m_boxes[name]->setChecked(false);
        m_boxes["strikes-back"]->setChecked(true);
        m_boxes["first-round"]->setChecked(m_umpire.roundsFought(m_actor, m_target) == 0);
        m_higher->setCurrentIndex(0);
        m_dice->clear();
        m_waiting.reset();
    }

    void choose(const QString& id)
    {
        if (id == m_actor)
            m_actor = m_target = QString();
        else if (id == m_target)
            std::swap(m_actor, m_target);
        else
            (m_actor.isEmpty() || m_umpire.stand(id).role == m_umpire.stand(m_actor).role ? m_actor : m_target) = id;
        showProblem({});
        resetChoices();
        refresh();
    }

    void toggleSurrounded()
    {
        act(!m_actor.isEmpty() && m_umpire.stand(m_actor).isSurrounded ? amw::Deed::Free : amw::Deed::Surround);
    }

    void act(amw::Deed deed, int hits = 0)
    {
        if (m_actor.isEmpty() || (deed <= amw::Deed::Withdraw && m_target.isEmpty()))
            refuse(m_actor.isEmpty() ? Text::tr("Click a stand first.") : Text::tr("Click its target first."));
        const auto has = [this](const char* name) { return m_boxes[name]->isChecked(); };
        const amw::Action action{deed,
                                 m_actor,
                                 m_target,
                                 has("moved"),
                                 has("into-wood"),
                                 has("first-round"),
                                 has("flank"),
                                 has("strikes-back"),
                                 static_cast<amw::HigherGround>(m_higher->currentIndex()),
                                 hits};
        if (!has("real-dice") || deed >= amw::Deed::Withdraw) {
            change([&](amw::Umpire& umpire) { umpire.play(action); });
            return;
        }
        const std::vector<int> faces = amw::readFaces(m_dice->text());
        if (const auto wanted = amw::Umpire(m_umpire).play(action, faces)) {
            m_waiting = deed;
            m_prompt->setText(wantedText(*wanted));
            m_dice->setText(faces.empty() ? QString() : m_dice->text().trimmed() + u' ');
            m_dice->setFocus();
            return;
        }
        change([&](amw::Umpire& umpire) { umpire.play(action, faces); });
    }

    // The shelf first: what could not be saved has not happened.
    void change(const std::function<void(amw::Umpire&)>& work)
    {
        amw::Umpire next = m_umpire;
        work(next);
        m_shelf.save(next.document());
        m_umpire = std::move(next);
        m_actor = m_target = QString();
        resetChoices();
        refresh();
    }

    void askToRestart()
    {
        auto* question = new QMessageBox(QMessageBox::Question, windowTitle(),
                                         Text::tr("Forget this game, and start it again? That cannot be undone."),
                                         QMessageBox::Ok | QMessageBox::Cancel, this);
        question->setAttribute(Qt::WA_DeleteOnClose);
        connect(question->button(QMessageBox::Ok), &QAbstractButton::clicked, this,
                [this] { guarded([this] { change(&amw::Umpire::restart); }); });
        question->open();
    }

    QString promptText() const
    {
        if (m_actor.isEmpty())
            return m_umpire.isOver() ? breakAnnouncement(m_umpire)
                                     : Text::tr("Click the stand that acts, then its target.");
        return m_target.isEmpty() ? fill(Text::tr("%1 acts. Click its target."), m_actor)
                                  : fill(Text::tr("%1 against %2: shoot or fight?"), m_actor, m_target);
    }

    void refresh()
    {
        std::map<Role, int> left;
        for (StandButton* button : m_stands) {
            const amw::StandState& now = m_umpire.stand(button->stand().id);
            left[now.role] += now.isDestroyed() ? 0 : 1;
            QStringList notes;
            if (now.isSurrounded)
                notes << Text::tr("Surrounded");
            if (amw::hasLostMissiles(m_umpire.battle().profileOf(now.stand), now.hits))
                notes << Text::tr("Crossbows lost");
            const QString& id = now.stand.id;
            button->showInPlay(now.hits, listText(notes),
                               id == m_actor    ? StandPart::Actor
                               : id == m_target ? StandPart::Target
                                                : StandPart::None);
        }
        const Setup& setup = m_umpire.battle().setup;
        for (const Role role : bothRoles)
            m_tallies[role]->setText(fill(Text::tr("%1 of %2 left. %3"), left[role], setup.force(role).stands.size(),
                                          m_umpire.hasBroken(role) ? Text::tr("Broken!") : breakText(setup, role)));
        QStringList record;
        for (const amw::Entry& entry : m_umpire.entries())
            record.prepend(entryText(entry));
        m_log->setPlainText(record.join("\n\n"));
        m_log->setPlaceholderText(Text::tr("Every throw is recorded here, the latest first."));
        m_prompt->setText(promptText());
        m_undo->setEnabled(!m_umpire.entries().empty());
    }

    amw::Umpire m_umpire;
    GameShelf m_shelf;
    QString m_actor;
    QString m_target;
    std::optional<amw::Deed> m_waiting; // for more real dice
    QLabel* m_prompt;
    QPlainTextEdit* m_log;
    QLineEdit* m_dice;
    QComboBox* m_higher;
    QPushButton* m_undo = nullptr;
    std::map<QString, QCheckBox*> m_boxes;
    std::map<Role, QLabel*> m_tallies;
    std::vector<StandButton*> m_stands;
};

} // namespace

void showUmpire(const amw::TableBattle& battle, const GameShelf& shelf,
                const std::function<void(const TableResult&)>& fillIn, QWidget* parent)
{
    (new UmpireDialog(amw::Umpire(battle, shelf.load()), shelf, fillIn, parent))->open();
}

} // namespace bg
