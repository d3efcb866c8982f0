#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace bg {

void showOrders(Workspace& workspace, QWidget* parent)
{
    const PlayerView& view = workspace.view();
    auto* dialog = new FormDialog("orders", Text::tr("Orders"), parent);
    auto* text = new QPlainTextEdit;
    text->setObjectName("text");
    auto* reply = new QPlainTextEdit;
    reply->setObjectName("reply");
    reply->setReadOnly(true);
    dialog->body().addWidget(text);
    dialog->body().addWidget(reply);
    IdBox* player =
        playerBox("player", view.viewer ? std::vector{&view.players.at(*view.viewer)} : playersInOrder(view));
    dialog->addRow(Text::tr("&From:"), player);
    dialog->addAction("read", Text::tr("Read"), [=, &workspace] {
        reply->setPlainText(
            replyText(workspace.session().receiveOrders(player->chosen<Player>(), text->toPlainText())));
    });
    dialog->open();
}

} // namespace bg
