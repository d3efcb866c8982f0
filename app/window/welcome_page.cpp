#include "window/welcome_page.h"

#include "io/scenario/scenario.h"
#include "knowledge/view_builder.h"
#include "map_view/map_painter.h"
#include "map_view/map_style.h"
#include "window/manual/manual.h"
#include "window/markup.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>

namespace bg {
namespace {

constexpr QSize pictureSize(264, 190);

QPixmap pictureOf(const State& state)
{
    QPixmap picture(pictureSize * qGuiApp->devicePixelRatio());
    picture.setDevicePixelRatio(qGuiApp->devicePixelRatio());
    picture.fill(style::paper);
    const MapGeometry geometry = MapGeometry::fitted(state.map, QRectF({}, pictureSize).adjusted(-130, -400, 130, 400));
    QPainter painter(&picture);
    paintMap(painter, sceneOf(buildView(state, {})), geometry, QRectF({}, pictureSize), 0.85);
    return picture;
}

} // namespace

WelcomePage::WelcomePage() : m_recentHeading(headingLabel(Text::tr("Carry on with"), 1.1)), m_recent(new QListWidget)
{
    setObjectName("welcome");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    QLabel* title = plainLabel(Text::tr("The Big Game"));
    QFont font = style::serif(40);
    font.setBold(true);
    title->setFont(font);
    column->addWidget(title);
    column->addWidget(plainLabel(
        Text::tr("Run a miniatures campaign: the map between game nights, and each battle to the table and back.")));
    column->addSpacing(10);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(24);
    for (const QString& name : bundledScenarios())
        cards->addWidget(scenarioCard(name));
    column->addLayout(cards);
    column->addSpacing(10);

    m_recent->setObjectName("recent");
    m_recent->setAccessibleName(Text::tr("Recent campaigns"));
    m_recent->setMaximumHeight(84);
    const auto openItem = [this](QListWidgetItem* item) { emit fileChosen(item->data(Qt::UserRole).toString()); };
    connect(m_recent, &QListWidget::itemClicked, this, openItem);
    connect(m_recent, &QListWidget::itemActivated, this, openItem);
    column->addWidget(m_recentHeading);
    column->addWidget(m_recent);

    auto* buttons = new QHBoxLayout;
    auto* open = new QPushButton(Text::tr("Open a campaign…"));
    auto* create = new QPushButton(Text::tr("Start from a scenario file…"));
    connect(open, &QPushButton::clicked, this, &WelcomePage::openRequested);
    connect(create, &QPushButton::clicked, this, &WelcomePage::newRequested);
    auto* own = new QPushButton(Text::tr("Make your own campaign…"));
    own->setObjectName("start-own");
    connect(own, &QPushButton::clicked, this, &WelcomePage::wizardRequested);
    buttons->addWidget(own);
    buttons->addWidget(open);
    buttons->addWidget(create);
    buttons->addStretch();
    auto* manual = new QPushButton(Text::tr("Manual"));
    connect(manual, &QPushButton::clicked, this, [this] { showManual(this); });
    buttons->addWidget(manual);
    column->addLayout(buttons);
    (new QHBoxLayout(this))->addWidget(content, 0, Qt::AlignCenter);
}

QWidget* WelcomePage::scenarioCard(const QString& name)
{
    const State state = loadScenario(name).state;
    auto* card = new QWidget;
    card->setFixedWidth(pictureSize.width());
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(0, 0, 0, 0);
    auto* picture = new QLabel;
    picture->setPixmap(pictureOf(state));
    column->addWidget(picture);
    column->addWidget(headingLabel(state.campaign.name));
    QLabel* description = plainLabel(state.campaign.description);
    description->setAlignment(Qt::AlignTop);
    description->setMinimumHeight(description->heightForWidth(pictureSize.width()));
    column->addWidget(description, 1);
    auto* start = new QPushButton(Text::tr("Start this campaign"));
    start->setObjectName("start-" + name);
    start->setAccessibleName(fill(Text::tr("Start %1"), state.campaign.name));
    start->setMinimumHeight(34);
    connect(start, &QPushButton::clicked, this, [this, name] { emit scenarioChosen(name); });
    column->addWidget(start);
    return card;
}

void WelcomePage::setRecentFiles(const QStringList& paths)
{
    m_recent->clear();
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* item = new QListWidgetItem(
            fill("%1  —  %2", file.completeBaseName(), QDir::toNativeSeparators(file.path())), m_recent);
        item->setData(Qt::UserRole, path);
    }
    m_recentHeading->setVisible(!paths.isEmpty());
    m_recent->setVisible(!paths.isEmpty());
}

} // namespace bg
