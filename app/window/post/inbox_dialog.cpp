#include "base/language.h"
#include "post/sender.h"
#include "reports/view_text.h"
#include "window/button_grid.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/post/post_dialogs.h"
#include "window/workspace.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QFileDialog>
#include <QLabel>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QTextBrowser>
#include <QTimer>

// Orders come in here. It stays open beside the map, on which their routes appear.
namespace bg {
namespace {

QString readingHtml(const OrderReading& reading, const QPalette& palette)
{
    QString html;
    const auto add = [&](const QString& line) { html += "<p style=\"margin:0 0 3px 0\">" + line + "</p>"; };
    for (const LineReply& line : reading.lines) {
        if (line.status == LineStatus::Understood)
            add("✓ <b>" + escaped(line.answer) + "</b>");
        else if (line.status == LineStatus::Refused)
            add(coloured("✗ <b>" + escaped(line.text) + "</b><br>" + escaped(line.answer), warningColour(palette)));
        else
            add(coloured(escaped(fill(Text::tr("Ignored: %1"), line.text)), mutedColour(palette)));
        for (const QString& warning : line.warnings)
            add(coloured("! " + escaped(warning), warningColour(palette)));
    }
    for (const QString& note : reading.notes)
        add(escaped(note));
    return html;
}

class InboxDialog : public FormDialog {
public:
    InboxDialog(Workspace& workspace, QWidget* parent)
        : FormDialog("inbox", Text::tr("Order inbox"), parent), m_workspace(workspace), m_late(plainLabel()),
          m_text(new QPlainTextEdit), m_answer(new QTextBrowser), m_status(headingLabel({}, 1)),
          m_sender(playerBox("sender", playersInOrder(workspace.view()), Text::tr("choose the player"))),
          m_received(new QComboBox), m_turn(workspace.view().campaign.turn)
    {
        setAcceptDrops(true);
        m_late->setObjectName("late");
        m_status->setObjectName("status");
        m_text->setObjectName("text");
        m_text->setAccessibleName(Text::tr("Orders"));
        m_text->setPlaceholderText(
            Text::tr("Paste a player's orders here, or drop text or .eml files on this window."));
        m_text->setAcceptDrops(false);
        m_text->setTabChangesFocus(true);
        m_answer->setObjectName("answer");
        m_answer->setAccessibleName(Text::tr("Answer"));
        m_answer->setAcceptDrops(false);
        m_received->setObjectName("received");
        m_received->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        body().addWidget(m_late);
        body().addWidget(m_text, 2);
        body().addWidget(m_status);
        body().addWidget(m_answer, 3);
        addRow(Text::tr("&From:"), m_sender);
        addRow(Text::tr("Te&xts kept:"), m_received);
        addButtons();
        // Not at every key, since finding the sender reads the text once for each player.
        m_pause.setSingleShot(true);
        m_pause.setInterval(150);
        connect(m_text, &QPlainTextEdit::textChanged, &m_pause, qOverload<>(&QTimer::start));
        connect(&m_pause, &QTimer::timeout, this, [this] { guarded([&] { check(); }); });
        connect(m_sender, &QComboBox::activated, this, [this] {
            m_isSenderChosen = true;
            guarded([&] { check(); });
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

protected:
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
        auto* tools = new ButtonGrid(2);
        body().addLayout(tools);
        tools->addWidget(makeButton("copy-reply", Text::tr("&Copy the reply"), [this] {
            if (m_reply.isEmpty())
                refuse(Text::tr("Paste a text, and choose whose it is."));
            QApplication::clipboard()->setText(m_reply);
        }));
        tools->addWidget(makeButton("open-files", Text::tr("F&iles…"), [this] {
            takeFiles(QFileDialog::getOpenFileNames(this, Text::tr("Read orders"), {},
                                                    Text::tr("Texts and mail (*.txt *.eml);;All files (*)")));
        }));
        QPushButton* take = makeButton("accept", Text::tr("&Accept"), [this] { takeText(); });
        buttons().addButton(take, QDialogButtonBox::AcceptRole);
        // Not the button's own shortcut, which is its underlined letter.
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter})
            connect(new QShortcut(Qt::CTRL | key, this), &QShortcut::activated, take, &QPushButton::click);
        take->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    }

    Letter letter() const { return readLetter(m_text->toPlainText().toUtf8(), Text::tr("The text")); }

    void check()
    {
        m_pause.stop();
        if (!hasText()) {
            m_isSenderChosen = false;
            return;
        }
        if (!m_isSenderChosen)
            m_sender->choose(senderOf(m_workspace.session(), letter()));
        const std::optional<PlayerId> player = m_sender->chosen<Player>();
        m_status->setText(player ? fill(Text::tr("From %1, not yet accepted:"), m_sender->currentText())
                                 : Text::tr("Choose below whose orders these are."));
        const OrderReading reading =
            player ? readOrders(m_workspace.session().view(player), letter().text) : OrderReading();
        m_answer->setHtml(
            readingHtml(player ? translatedForGm(*player, letter().text).value_or(reading) : reading, palette()));
        m_reply = replyText(reading);
    }

    // The reply is in the sender's language, which the GM may not read.
    std::optional<OrderReading> translatedForGm(const PlayerId& player, const QString& text) const
    {
        const QString language = m_workspace.view().players.at(player).language;
        if (language.isEmpty() || language == gmLanguage())
            return std::nullopt;
        return readOrders(m_workspace.session().view(player), text, gmLanguage());
    }

    QString receive(const PlayerId& player, const QString& text)
    {
        const std::optional<OrderReading> translated = translatedForGm(player, text);
        const OrderReading reading = m_workspace.session().receiveOrders(player, text);
        m_reply = replyText(reading);
        return readingHtml(translated.value_or(reading), palette());
    }

    void takeText()
    {
        check();
        const std::optional<PlayerId> player = m_sender->chosen<Player>();
        if (!player || !hasText())
            refuse(Text::tr("Paste a text, and choose whose it is."));
        m_answer->setHtml(receive(*player, letter().text));
        m_status->setText(fill(Text::tr("Accepted from %1:"), m_sender->currentText()));
        m_text->clear();
        m_isSenderChosen = false;
        m_text->setFocus();
    }

    // A file whose sender is plain is accepted at once; the first that is not waits in the box.
    void takeFiles(const QStringList& paths)
    {
        if (paths.isEmpty())
            return;
        QString html;
        QStringList problems;
        for (const QString& path : paths) {
            const auto outcome = attempt([&] {
                const Letter file = readLetterFile(path);
                if (const std::optional<PlayerId> player = senderOf(m_workspace.session(), file)) {
                    html +=
                        "<h4>" + escaped(nameOf(m_workspace.view(), player)) + "</h4>" + receive(*player, file.text);
                    return;
                }
                if (m_text->toPlainText().isEmpty())
                    m_text->setPlainText(file.text);
                refuse(
                    fill(Text::tr("It is not plain whose orders %1 holds. Choose the player, and accept it by itself."),
                         path));
            });
            if (!outcome)
                problems << outcome.refusal().text();
        }
        m_pause.stop();
        m_status->setText(html.isEmpty() ? QString() : Text::tr("Accepted from files:"));
        m_answer->setHtml(html);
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
        m_text->setPlainText(text.text);
        guarded([&] { check(); });
    }

    void follow()
    {
        // Everybody's orders are in here; and once the turn is over, it only hides the log.
        const int turn = m_workspace.view().campaign.turn;
        if (!m_workspace.isGmAtWork() || (std::exchange(m_turn, turn) < turn && !hasText())) {
            reject();
            return;
        }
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
    QTimer m_pause;
    bool m_isSenderChosen = false;
    QString m_reply;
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
