#include "window/panels/viewpoint.h"

#include "map_view/map_style.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolBar>

namespace bg {
namespace {

constexpr int everyone = 1; // its place in the box, after the GM

} // namespace

Viewpoint::Viewpoint(Workspace& workspace)
    : m_workspace(workspace), m_words(headingLabel({}, 1)), m_viewer(playerBox("view-as", {}, Text::tr("the GM"))),
      m_beliefs(playerBox("beliefs", {}, Text::tr("nobody")))
{
    setObjectName("banner");
    QPalette gold;
    gold.setColor(QPalette::Window, style::gold);
    gold.setColor(QPalette::WindowText, style::ink);
    setPalette(gold);
    setAutoFillBackground(true);
    auto* back = new QPushButton(Text::tr("Back to the GM's view"));
    back->setObjectName("back-to-gm");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 4, 3);
    row->addWidget(m_words, 1);
    row->addWidget(back);
    connect(back, &QPushButton::clicked, this, [this] {
        m_workspace.showStep({});
        m_workspace.setViewer({});
    });
    m_viewer->addItem(Text::tr("everyone"), QString());
    m_viewer->setToolTip(Text::tr("Shows only what that player knows, or what all of them do."));
    m_beliefs->setToolTip(Text::tr("Lays the reports of that player's scouts, true or false, over your own map."));
    connect(m_viewer, &IdBox::currentIndexChanged, this, [this](int index) {
        index == everyone ? m_workspace.viewAsEveryone() : m_workspace.setViewer(m_viewer->chosen<Player>());
    });
    connect(m_beliefs, &IdBox::currentIndexChanged, this,
            [this] { m_workspace.setBeliever(m_beliefs->chosen<Player>()); });
    connect(&workspace, &Workspace::viewChanged, this, &Viewpoint::follow);
    follow();
}

void Viewpoint::addChoicesTo(QToolBar& toolBar)
{
    for (const auto& [box, text] :
         {std::pair(m_viewer, Text::tr("View &as:")), std::pair(m_beliefs, Text::tr("Add &sightings of:"))}) {
        auto* label = new QLabel(text);
        label->setContentsMargins(6, 0, 3, 0);
        const QList<QAction*> actions{toolBar.addWidget(label), toolBar.addWidget(box)};
        if (box == m_beliefs)
            m_beliefActions = actions;
        label->setBuddy(box);
        box->setMinimumContentsLength(7);
    }
    follow();
}

void Viewpoint::follow()
{
    const PlayerView& view = m_workspace.view();
    // Players come, go and are renamed in the editor.
    for (IdBox* box : {m_viewer, m_beliefs}) {
        const QSignalBlocker quiet(box);
        const std::optional<PlayerId> chosen = box == m_viewer ? view.viewer : box->chosen<Player>();
        const int fixed = box == m_viewer ? everyone + 1 : 1;
        while (box->count() > fixed)
            box->removeItem(fixed);
        for (const Player* player : playersInOrder(view))
            box->addItem(iconOf(markOf(view, player->id)), player->name, player->id.key);
        box == m_viewer&& view.isPublic ? box->setCurrentIndex(everyone) : box->choose(chosen);
        // The box is narrow, to leave the toolbar room.
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 20);
    }
    m_beliefs->setEnabled(view.isGm());
    for (QAction* action : std::as_const(m_beliefActions))
        action->setVisible(view.rules().scouting.isEnabled);
    QStringList words;
    if (view.viewer)
        words << fill(Text::tr("This is only what %1 knows."), nameOf(view, view.viewer));
    if (view.isPublic)
        words << Text::tr("This is only what every player knows.");
    if (!m_workspace.isPresent())
        words << Text::tr("This is the past; nothing can be changed here.");
    m_words->setText(words.join(u' '));
    setVisible(!words.isEmpty());
}

} // namespace bg
