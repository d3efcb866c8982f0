#include "window/post/senders_dialog.h"

#include "referee/loose_ends.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>

namespace bg {
namespace {

// No player's key is this.
const QString onlooker = QStringLiteral("onlooker");

struct Row {
    QString name;
    QString before; // the choice that is remembered
    IdBox* box = nullptr;
};

std::map<QString, Row> rowsFor(const Session& session, const std::vector<Pile>& piles)
{
    std::map<QString, Row> rows;
    const Senders senders(session.state(), {});
    for (const Pile& pile : piles) {
        if (!pile.player)
            rows[foldNickname(pile.sender)] = {pile.sender};
        // A strange address whose mail was placed by what it says.
        for (const LetterReading& answer : pile.answers) {
            if (senders.playersCalled(answer.letter.sender).empty())
                rows[foldNickname(answer.letter.sender)] = {answer.letter.sender};
        }
    }
    for (const LooseEnd& end : looseEnds(session)) {
        if (end.kind == LooseEndKind::UnknownSender)
            rows[foldNickname(end.sender)] = {end.sender};
    }
    for (const auto& [folded, nickname] : nicknamesOf(session))
        rows[folded] = {nickname.name, nickname.player ? nickname.player->key : onlooker};
    rows.erase(QString());
    return rows;
}

InboxOptions changesIn(const std::map<QString, Row>& rows)
{
    InboxOptions options;
    for (const auto& [folded, row] : rows) {
        const QString choice = row.box->currentData().toString();
        if (choice == row.before)
            continue;
        if (choice.isEmpty())
            options.forgotten << row.name;
        else
            options.nicknames[folded] = {row.name, choice == onlooker ? std::nullopt : row.box->chosen<Player>()};
    }
    return options;
}

} // namespace

void askForSenders(Workspace& workspace, const std::vector<Pile>& piles,
                   const std::function<void(const InboxOptions&)>& apply, QWidget* parent)
{
    constexpr int widestName = 200;
    std::map<QString, Row> rows = rowsFor(workspace.session(), piles);
    auto* dialog = new FormDialog("senders", Text::tr("Senders"), parent);
    dialog->body().addWidget(plainLabel(
        rows.empty()
            ? Text::tr("A chat name or an address that is no player's will be listed here, once it has come in.")
            : Text::tr("Say who each is. It is remembered, and any orders that have waited for it are read now.")));
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    for (auto& [folded, row] : rows) {
        row.box = playerBox("sender-" + row.name, playersInOrder(workspace.view()), Text::tr("not known"));
        row.box->addItem(Text::tr("the GM or an onlooker"), onlooker);
        row.box->setCurrentIndex(std::max(0, row.box->findData(row.before)));
        row.box->setAccessibleName(row.name);
        QLabel* label = plainLabel(dialog->fontMetrics().elidedText(row.name, Qt::ElideMiddle, widestName));
        label->setWordWrap(false);
        form->addRow(label, row.box);
    }
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setWidget(page);
    dialog->body().addWidget(area, 1);
    dialog->addConfirm(Text::tr("OK"), [rows, apply] { apply(changesIn(rows)); });
    dialog->resize(460, 300);
    dialog->open();
}

} // namespace bg
