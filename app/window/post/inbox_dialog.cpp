#include "base/text_file.h"
#include "post/pile_text.h"
#include "reports/view_text.h"
#include "window/button_grid.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/post/answer_html.h"
#include "window/post/loose_ends_dialog.h"
#include "window/post/post_dialogs.h"
#include "window/post/senders_dialog.h"
#include "window/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QClipboard>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTextBrowser>
#include <QTimer>

#include <algorithm>
#include <ranges>

// Orders come in here. It stays open beside the map, on which their routes appear.
namespace bg {
namespace {

// Those who have an answer, by name.
QString playersIn(const World& world, const std::vector<Pile>& piles)
{
    QStringList names;
    for (const Pile& pile : piles) {
        if (!replyText(pile).isEmpty())
            names << nameOf(world, pile.player);
    }
    return listText(names);
}

class InboxDialog : public FormDialog {
public:
    InboxDialog(Workspace& workspace, QWidget* parent)
        : FormDialog("inbox", Text::tr("Order inbox"), parent), m_workspace(workspace), m_late(plainLabel()),
          m_text(new QPlainTextEdit), m_answer(new QTextBrowser), m_status(headingLabel({}, 1)),
          m_sender(playerBox("sender", playersInOrder(workspace.view()), Text::tr("choose the player"))),
          m_received(new QComboBox), m_readsOld(new QCheckBox(Text::tr("Read the &old messages too"))),
          m_turn(workspace.view().campaign.turn)
    {
        setAcceptDrops(true);
        m_late->setObjectName("late");
        m_status->setObjectName("status");
        m_text->setObjectName("text");
        m_text->setAccessibleName(Text::tr("Orders"));
        m_text->setPlaceholderText(
            Text::tr("Paste orders or a whole chat here, or drop texts, mails or a mailbox on this window."));
        m_text->setAcceptDrops(false);
        m_text->setTabChangesFocus(true);
        m_answer->setObjectName("answer");
        m_answer->setAccessibleName(Text::tr("Answer"));
        m_answer->setAcceptDrops(false);
        m_answer->setOpenLinks(false);
        m_readsOld->setObjectName("read-old");
        m_readsOld->hide();
        m_received->setObjectName("received");
        m_received->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        body().addWidget(m_late);
        body().addWidget(m_text, 2);
        body().addWidget(m_status);
        body().addWidget(m_answer, 3);
        body().addWidget(m_readsOld);
        addRow(Text::tr("&From:"), m_sender);
        addRow(Text::tr("Te&xts kept:"), m_received);
        addButtons();
        // Not at every key, since finding the sender reads the text once for each player.
        m_pause.setSingleShot(true);
        m_pause.setInterval(150);
        connect(m_text, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
        connect(&m_pause, &QTimer::timeout, this, [this] { guarded([&] { check(); }); });
        connect(m_sender, &QComboBox::activated, this, [this] {
            m_isSenderChosen = m_sender->currentIndex() > 0;
            guarded([&] { check(); });
        });
        connect(m_readsOld, &QCheckBox::clicked, this, [this] { guarded([&] { check(); }); });
        connect(m_answer, &QTextBrowser::anchorClicked, this, [this](const QUrl& target) {
            guarded([&] { target.scheme() == "copy" ? copyReply(target.path().toInt()) : askWho(); });
        });
        connect(m_received, &QComboBox::activated, this, [this](int index) { recall(index); });
        connect(&workspace, &Workspace::viewChanged, this, [this] { guarded([&] { follow(); }); });
        guarded([&] { follow(); });
        m_text->setFocus();
    }

    bool hasText() const { return !m_text->toPlainText().trimmed().isEmpty(); }
    void paste()
    {
        m_text->setFocus();
        m_text->paste();
    }

    void showText(const QString& text)
    {
        m_text->setPlainText(text);
        guarded([&] { check(); });
    }
    void askWho()
    {
        const auto apply = [this](const InboxOptions& options) {
            if (const std::vector<Pile> waited = readPost(m_workspace.session(), {}, options); !waited.empty())
                showPiles(waited, true);
            else
                check();
        };
        askForSenders(m_workspace, m_piles, apply, this);
    }

protected:
    bool hasChanges() const override { return hasText(); }

    void dragEnterEvent(QDragEnterEvent* event) override
    {
        if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
            event->acceptProposedAction();
    }

    void dropEvent(QDropEvent* event) override
    {
        QStringList paths;
        for (const QUrl& url : event->mimeData()->urls()) {
            if (url.isLocalFile())
                paths << url.toLocalFile();
        }
        if (paths.isEmpty())
            m_text->setPlainText(event->mimeData()->text());
        else
            takeFiles(paths);
    }

private:
    void addButtons()
    {
        closeOnly();
        auto* tools = new ButtonGrid(3);
        body().addLayout(tools);
        m_copy = makeButton("copy-reply", Text::tr("&Copy the reply"), [this] {
            const auto isAnswered = [](const Pile& pile) { return !replyText(pile).isEmpty(); };
            copyReply(std::ranges::find_if(m_piles, isAnswered) - m_piles.begin());
        });
        m_replies = new QMenu(this);
        m_replies->setObjectName("replies");
        tools->addWidget(m_copy);
        tools->addWidget(makeButton("open-files", Text::tr("F&iles…"), [this] {
            takeFiles(QFileDialog::getOpenFileNames(
                this, Text::tr("Read orders"), {},
                Text::tr("Texts, mail and chats (*.txt *.eml *.mbox *.json *.md);;All files (*)")));
        }));
        tools->addWidget(makeButton("show-senders", Text::tr("&Senders…"), [this] { askWho(); }));
        QPushButton* take = makeButton("accept", Text::tr("&Accept"), [this] { takeText(); });
        buttons().addButton(take, QDialogButtonBox::AcceptRole);
        // Not the button's own shortcut, which is its underlined letter.
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
            connect(new QShortcut(Qt::CTRL | key, this), &QShortcut::activated, take, &QPushButton::click);
        take->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    }

    void copyReply(size_t index) const
    {
        if (index >= m_piles.size())
            refuse(Text::tr("Paste a text, and choose whose it is."));
        QApplication::clipboard()->setText(replyText(m_piles[index]));
    }

    void showPiles(const std::vector<Pile>& piles, bool isAccepted)
    {
        const World& world = m_workspace.view();
        m_piles = piles;
        m_answer->setHtml(pilesHtml(world, piles, palette()));
        const QString players = playersIn(world, piles);
        if (!players.isEmpty())
            m_status->setText(
                fill(isAccepted ? Text::tr("Accepted from %1:") : Text::tr("From %1, not yet accepted:"), players));
        else
            m_status->setText(isNameless() ? Text::tr("Choose below whose orders these are.")
                                           : Text::tr("No new orders from a known player:"));
        m_readsOld->setVisible(hasText() && !isAccepted
                               && (m_readsOld->isChecked() || std::ranges::any_of(piles, &Pile::oldMessages)));
        m_replies->clear();
        for (size_t i = 0; i < piles.size(); ++i) {
            if (!replyText(piles[i]).isEmpty())
                m_replies->addAction(withoutMnemonics(pileTitle(world, piles[i])), this, [this, i] { copyReply(i); });
        }
        m_copy->setMenu(m_replies->actions().size() > 1 ? m_replies : nullptr);
    }

    bool isNameless() const { return m_piles.size() == 1 && !m_piles[0].player && m_piles[0].sender.isEmpty(); }

    std::vector<Pile> readBox(bool isCheck)
    {
        const std::vector<Letter> letters = readLetters(m_text->toPlainText().toUtf8(), Text::tr("The text"));
        if (const std::optional<PlayerId> player = m_sender->chosen<Player>(); player && m_isSenderChosen)
            return {readPostOf(m_workspace.session(), player, letters, isCheck)};
        return readPost(m_workspace.session(), letters, {isCheck, m_readsOld->isChecked()});
    }

    void check()
    {
        m_pause.stop();
        if (!hasText()) {
            m_isSenderChosen = false;
            m_readsOld->setChecked(false);
            m_readsOld->hide();
            return;
        }
        showPiles(readBox(true), false);
        m_sender->setItemText(0, m_piles.size() > 1 ? Text::tr("several senders") : Text::tr("choose the player"));
        if (!m_isSenderChosen)
            m_sender->choose(m_piles.size() == 1 ? m_piles[0].player : std::nullopt);
    }

    void takeText()
    {
        check();
        if (!hasText() || isNameless())
            refuse(Text::tr("Paste a text, and choose whose it is."));
        showPiles(readBox(false), true);
        m_text->clear();
        m_isSenderChosen = false;
        m_readsOld->setChecked(false);
        m_text->setFocus();
    }

    // They are accepted at once. The first text that bears no sign of its sender waits in the box.
    void takeFiles(const QStringList& paths)
    {
        if (paths.isEmpty())
            return;
        std::vector<Letter> letters;
        QStringList problems;
        for (const QString& path : paths) {
            if (const auto read = attempt([&] { return readLetters(readBytes(path, largestPost), path); }))
                std::ranges::copy(read.value(), std::back_inserter(letters));
            else
                problems << read.refusal().text();
        }
        const auto outcome =
            attempt([&] { showPiles(readPost(m_workspace.session(), letters, InboxOptions()), true); });
        if (!outcome)
            problems << outcome.refusal().text();
        for (const Pile& pile : outcome ? m_piles : std::vector<Pile>()) {
            if (pile.isUnknown && pile.sender.isEmpty() && !hasText())
                m_text->setPlainText(pile.answers.front().letter.text);
        }
        m_pause.stop();
        showProblem(problems.join(u'\n'));
    }

    // Accepting it then reads it again.
    void recall(int index)
    {
        if (index < 1)
            return;
        const ReceivedText& text = m_texts.at(m_texts.size() - index);
        m_isSenderChosen = true;
        m_sender->choose(text.player);
        showText(text.text);
    }

    void follow()
    {
        // Everybody's orders are in here; and once the turn is over, it only hides the log.
        const int turn = m_workspace.view().campaign.turn;
        if (!m_workspace.isGmAtWork() || (std::exchange(m_turn, turn) < turn && !hasText())) {
            // A text that is not accepted yet comes back with the GM's view.
            m_isPutAside = hasText();
            if (m_isPutAside)
                hide();
            else
                reject();
            return;
        }
        if (std::exchange(m_isPutAside, false))
            show();
        m_late->setText(awaitedOrdersText(m_workspace.view()));
        m_texts = m_workspace.session().file().receivedTexts();
        m_received->clear();
        m_received->addItem(Text::tr("%n texts; choose one to see it", nullptr, static_cast<int>(m_texts.size())));
        for (const ReceivedText& text : std::views::reverse(m_texts))
            m_received->addItem(fill(
                Text::tr("Turn %1, %2, %3"), text.turn, text.player ? nameInKey(text.player->key) : Text::tr("the GM"),
                QLocale().toString(QDateTime::fromString(text.receivedAt, Qt::ISODate).toLocalTime(),
                                   QLocale::ShortFormat)));
    }

    Workspace& m_workspace;
    QLabel* m_late;
    QPlainTextEdit* m_text;
    QTextBrowser* m_answer;
    QLabel* m_status;
    IdBox* m_sender;
    QComboBox* m_received;
    QCheckBox* m_readsOld;
    QPushButton* m_copy = nullptr;
    QMenu* m_replies = nullptr;
    QTimer m_pause;
    bool m_isSenderChosen = false;
    bool m_isPutAside = false;
    std::vector<Pile> m_piles;
    std::vector<ReceivedText> m_texts;
    int m_turn;
};

InboxDialog* openInbox(QWidget* parent)
{
    for (QDialog* dialog : parent->window()->findChildren<QDialog*>("inbox")) {
        if (dialog->isVisible())
            return dynamic_cast<InboxDialog*>(dialog);
    }
    return nullptr;
}

InboxDialog& raisedInbox(Workspace& workspace, QWidget* parent)
{
    InboxDialog* inbox = openInbox(parent);
    if (!inbox) {
        const QWidget* window = parent->window();
        inbox = new InboxDialog(workspace, parent);
        inbox->setGeometry(
            QRect(window->mapToGlobal(QPoint(0, 84)), QSize(420, std::clamp(window->height() - 100, 420, 700))));
    }
    inbox->show();
    inbox->activateWindow();
    return *inbox;
}

} // namespace

void showInbox(Workspace& workspace, QWidget* parent)
{
    raisedInbox(workspace, parent);
}

void pasteIntoInbox(Workspace& workspace, QWidget* parent)
{
    raisedInbox(workspace, parent).paste();
}

void showSenders(Workspace& workspace, QWidget* parent)
{
    raisedInbox(workspace, parent).askWho();
}

void showInInbox(Workspace& workspace, const QString& text, QWidget* parent)
{
    raisedInbox(workspace, parent).showText(text);
}

bool hasTextWaiting(QWidget* parent)
{
    const InboxDialog* inbox = openInbox(parent);
    return inbox && inbox->hasText();
}

QString awaitedOrdersText(const PlayerView& view)
{
    const QStringList late = latePlayers(view);
    QStringList sentences{late.isEmpty() ? Text::tr("Nobody is late.")
                                         : fill(Text::tr("No orders yet from: %1."), listText(late))};
    QStringList cared;
    for (const Player* player : playersInOrder(view)) {
        if (player->hasCaretaker && !view.commanders.at(player->id).isOut)
            cared << player->name;
    }
    if (!cared.isEmpty())
        sentences << fill(Text::tr("A caretaker plays for: %1."), listText(cared));
    return sentences.join(u' ');
}

} // namespace bg
