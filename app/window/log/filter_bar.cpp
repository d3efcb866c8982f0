#include "window/log/filter_bar.h"

#include "window/dialogs/form_dialog.h"
#include "window/log/event_list.h"
#include "window/look/icons.h"
#include "window/markup.h"

#include <QLineEdit>
#include <QToolButton>

namespace bg {

FilterBar::FilterBar(EventList& list, bool isNarrow)
    : m_list(list), m_words(searchField("log-search", Text::tr("Search these lines"))), m_whose(new IdBox("log-whose")),
      m_kind(new IdBox("log-kind")), m_dice(new QToolButton)
{
    m_whose->setAccessibleName(Text::tr("Player or army"));
    m_kind->setAccessibleName(Text::tr("Kind of event"));
    m_kind->addItem(Text::tr("All kinds"));
    for (int kind = 0; kind < logKindCount; ++kind)
        m_kind->addItem(logKindText(static_cast<LogKind>(kind)));
    m_dice->setObjectName("show-dice");
    m_dice->setIcon(themeIcon("die"));
    m_dice->setText(Text::tr("Dice"));
    m_dice->setToolTip(Text::tr("Shows every roll."));
    m_dice->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_dice->setCheckable(true);
    m_dice->setAutoRaise(true);
    auto* first = new QHBoxLayout;
    auto* second = isNarrow ? new QHBoxLayout : first;
    first->addWidget(m_words, 2);
    for (IdBox* box : {m_whose, m_kind}) {
        box->setMinimumContentsLength(6);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMaxVisibleItems(20);
        second->addWidget(box, 1);
        connect(box, &IdBox::currentIndexChanged, this, &FilterBar::apply);
    }
    first->addWidget(m_dice);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(isNarrow ? QMargins(6, 0, 4, 4) : QMargins());
    column->setSpacing(3);
    column->addLayout(first);
    if (isNarrow)
        column->addLayout(second);
    connect(m_dice, &QToolButton::toggled, this, &FilterBar::apply);
    connect(m_words, &QLineEdit::textChanged, this, [this](const QString& words) {
        if (onSearch)
            onSearch(!words.isEmpty());
        apply();
    });
}

void FilterBar::offer(const World& world, const Army* army)
{
    const std::optional<ArmyId> id = army ? std::optional(army->id) : std::nullopt;
    const bool isNewArmy = std::exchange(m_army, id) != id;
    const QString chosen = !isNewArmy ? m_whose->currentData().toString() : id ? id->key : m_chosenPlayer;
    const QSignalBlocker quiet(m_whose);
    m_whose->clear();
    m_whose->addItem(Text::tr("All players"), QString());
    if (army)
        m_whose->addItem(themeIcon("history"), army->name, army->id.key);
    for (const Player* player : playersInOrder(world))
        m_whose->addItem(iconOf(markOf(world, player->id)), player->name, player->id.key);
    m_whose->setCurrentIndex(std::max(0, m_whose->findData(chosen)));
    apply();
}

void FilterBar::clearSearch()
{
    m_words->clear();
}

void FilterBar::apply()
{
    LogFilter filter{m_words->text().simplified()};
    if (m_kind->currentIndex() > 0)
        filter.kind = static_cast<LogKind>(m_kind->currentIndex() - 1);
    if (m_army && m_whose->chosen<Army>() == m_army) {
        filter.army = m_army;
    } else {
        filter.player = m_whose->chosen<Player>();
        m_chosenPlayer = m_whose->currentData().toString();
    }
    m_list.narrowTo(filter, m_dice->isChecked());
}

} // namespace bg
