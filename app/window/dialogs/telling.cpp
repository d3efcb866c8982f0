#include "window/dialogs/telling.h"

#include "edit/gm_words.h"
#include "rules/command/command.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace bg {

namespace {

constexpr int concernedChoice = 0;
constexpr int newsChoice = 1;

void followBoxes(FormDialog& dialog, const std::function<void()>& update)
{
    for (const QComboBox* box : dialog.findChildren<QComboBox*>())
        QObject::connect(box, &QComboBox::currentIndexChanged, &dialog, update);
    for (const QCheckBox* box : dialog.findChildren<QCheckBox*>())
        QObject::connect(box, &QCheckBox::toggled, &dialog, update);
    update();
}

} // namespace

void addWhoSees(FormDialog& dialog, const std::function<QString()>& text)
{
    QLabel* label = plainLabel();
    label->setObjectName("who-sees");

    label->setMinimumHeight(2 * label->fontMetrics().lineSpacing());
    dialog.form().addRow(Text::tr("Who sees it:"), label);
    followBoxes(dialog, [=] { label->setText(text()); });
}

QString readersText(const World& world, const Readers& readers)
{
    QStringList names;
    for (const PlayerId& player : audienceOf(readers).players)
        names << nameOf(world, player);
    return listText(names);
}

QString knowersText(const World& world, const std::optional<PlayerId>& owner)
{
    Readers knowers;
    for (const Player* player : playersInOrder(world)) {
        if (sharesKnowledge(world, player->id, owner))
            knowers.emplace_back(player->id);
    }
    return readersText(world, knowers);
}

TellRow::TellRow(FormDialog& dialog, const World& world, std::function<Readers()> concerned)
    : m_concerned(std::move(concerned)), m_words(new QLineEdit), m_reader(playerBox("tell-whom", playersInOrder(world)))
{
    m_words->setObjectName("tell");
    m_words->setMaxLength(longestTelling);
    m_words->setMinimumWidth(m_words->fontMetrics().averageCharWidth() * 36);
    m_words->setPlaceholderText(Text::tr("if you like: words for the next report"));
    m_words->setAccessibleName(Text::tr("Words for the next report"));
    m_reader->setAccessibleName(Text::tr("Who is told"));
    m_reader->insertItem(concernedChoice, {});
    m_reader->insertItem(newsChoice, Text::tr("everybody, in the news"));
    m_reader->setCurrentIndex(concernedChoice);
    followBoxes(dialog, [this, &world] {
        const QString names = readersText(world, m_concerned());
        m_reader->setItemText(concernedChoice, names.isEmpty() ? Text::tr("(choose)") : names);
    });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(m_reader);
    column->addWidget(m_words);
    setFocusProxy(m_words);
    dialog.addRow(Text::tr("Tell:"), this);
}

Proposal TellRow::with(const Proposal& edit) const
{
    const int choice = m_reader->currentIndex();
    return withTelling(
        edit, m_words->text(),
        choice == newsChoice
            ? Audience::everyone()
            : audienceOf(choice == concernedChoice ? m_concerned() : Readers{m_reader->chosen<Player>()}));
}

} // namespace bg
