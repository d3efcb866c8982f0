#include "map_view/map_style.h"
#include "referee/game_night.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"
#include "window/side_games/action_panel.h"
#include "window/side_games/game_dialog.h"
#include "window/side_games/table_board.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QTextBrowser>

namespace bg {
namespace {

// White on its side's colour, in either theme.
void showOnColour(QLabel& label, const QString& heading, const QStringList& lines, const QColor& colour)
{
    QPalette colours = label.palette();
    colours.setColor(QPalette::Window, colour);
    colours.setColor(QPalette::WindowText, Qt::white);
    label.setPalette(colours);
    label.setText(fill("<b>%1</b><br>%2", escaped(heading), escaped(lines.join(u'\n').trimmed())));
}

QLabel* colouredLabel(const QString& name)
{
    QLabel* label = plainLabel();
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    label->setAutoFillBackground(true);
    label->setMargin(5);
    label->setAlignment(Qt::AlignTop);
    return label;
}

class TableDialog : public GameDialog {
public:
    TableDialog(const OpenedGame& game, const std::function<void(const TableResult&)>& fillIn, QWidget* parent)
        : GameDialog("table", game, parent), m_play(dynamic_cast<TableGame&>(table().game())),
          m_board(new TableBoard(m_play))
    {
        layOut();
        m_board->clicked = [this](const QString& id) {
            m_play.click(id);
            showProblem({});
            refresh();
        };
        m_board->placed = [this](const Marker& marker) {
            choose("place", {{"piece", marker.id}, {"x", marker.x}, {"y", marker.y}, {"facing", marker.facing}});
        };
        m_soloReference = addReference(SideGameKind::Solo, Text::tr("Solo rules…"));
        m_beastsReference = addReference(SideGameKind::Beasts, Text::tr("Beasts' rules…"));
        if (m_play.battle())
            offerMeasures();
        if (fillIn) {
            m_result = addConfirm(Text::tr("Fill in the result"), [this, fillIn] { fillIn(m_play.result()); });
            m_result->setAutoDefault(false);
        }
    }

    void begin(const QString& action)
    {
        start();
        if (action == "solo" && !m_play.solo() && m_play.top().turn > 0)
            showProblem(Text::tr("This battle has begun without the solo opponent. To let it play, start again."));
        panel()->ask(action);
    }

private:
    void layOut()
    {
        auto* tallies = new QHBoxLayout;
        for (const Role role : bothRoles)
            tallies->addWidget(m_tallies[role] = colouredLabel("tally-" + enumName(role)), 1);
        auto* record = new QVBoxLayout;
        record->addWidget(m_targetsCard);
        record->addWidget(m_beastsTally);
        record->addWidget(log(), 1);
        auto* doing = new QVBoxLayout;
        doing->addWidget(m_card);
        doing->addWidget(panel(), 1);
        doing->addWidget(m_types);
        m_types->setObjectName("types");
        auto* below = new QHBoxLayout;
        below->addLayout(doing, 1);
        below->addLayout(record, 1);
        auto* right = new QVBoxLayout;
        right->addLayout(tallies);
        right->addWidget(headline());
        right->addWidget(hints());
        right->addLayout(below, 1);
        // Whatever the words, the board keeps its size and the two columns their widths.
        for (QWidget* part : QWidgetList{m_card, m_targetsCard, m_beastsTally, log(), m_tallies[Role::Attacker],
                                         m_tallies[Role::Defender]})
            part->setMinimumWidth(200);
        auto* row = new QHBoxLayout;
        row->addWidget(m_board, 10);
        row->addLayout(right, 11);
        body().addLayout(row, 1);
    }

    void offerMeasures()
    {
        m_play.top().measure = preferredMeasure();
        buttons().addButton(makeButton("measure", Text::tr("cm ⇄ in"),
                                       [this] {
                                           Measure& measure = m_play.top().measure;
                                           measure =
                                               measure == Measure::Inches ? Measure::Centimetres : Measure::Inches;
                                           setPreferredMeasure(measure);
                                           refresh();
                                       }),
                            QDialogButtonBox::ResetRole);
    }

    bool hasSelection() const override { return !m_play.top().selection.piece.isEmpty(); }
    void letGo() override
    {
        if (hasSelection())
            m_board->clicked({});
    }

    // A selection outlasts only a correction, which is often repeated.
    void settle(const QString& action, bool isDone) override
    {
        if (!isDone || (action != "place" && !action.endsWith("-hit")))
            m_play.top().selection = {};
    }

    void showCard(QLabel& card, const Marker* marker) const
    {
        card.setVisible(marker != nullptr);
        if (!marker)
            return;
        const QStringList lines = m_play.cardOf(*marker);
        showOnColour(card, lines.front(), lines.mid(1),
                     marker->kind == MarkerKind::Beast ? style::ink : roleColour(marker->role));
    }

    QString sideName(Role role) const
    {
        if (m_play.battle())
            return sideText(*m_play.battle(), role);
        if (m_play.solo())
            return role == Role::Attacker ? Text::tr("People") : Text::tr("Opponent");
        return role == Role::Attacker ? Text::tr("Attacker") : Text::tr("Defender");
    }

    void refresh() override
    {
        const bool boardHasKeys = m_board->hasFocus();
        GameDialog::refresh();
        const Tabletop& top = m_play.top();
        for (const Role role : bothRoles) {
            m_tallies[role]->setVisible(top.widthMm > 0);
            showOnColour(*m_tallies[role], sideName(role), {m_play.tallyOf(role)}, roleColour(role));
        }
        const QString types = m_play.typesOf(Role::Attacker) + u'\n' + m_play.typesOf(Role::Defender);
        m_types->setText(types.trimmed().replace(u'\n', " · "));
        m_types->setVisible(!hasSelection());
        m_beastsTally->setVisible(m_play.beasts() != nullptr);
        m_beastsTally->setText(m_play.beasts() ? m_play.beasts()->tally() : QString());
        showCard(*m_card, top.find(top.selection.piece));
        const Marker* target = m_play.umpire() ? m_play.umpire()->targetOfSelection() : nullptr;
        showCard(*m_targetsCard, top.selection.target.isEmpty() ? target : top.find(top.selection.target));
        m_soloReference->setVisible(m_play.solo() != nullptr);
        m_beastsReference->setVisible(m_play.beasts() != nullptr);
        if (m_result && m_play.isOver())
            m_result->setDefault(true);
        if (boardHasKeys)
            m_board->setFocus();
        else if (m_result && m_play.isOver())
            m_result->setFocus();
        m_board->proposed = panel()->proposedChoices();
        m_board->update();
    }

    TableGame& m_play;
    TableBoard* m_board;
    std::map<Role, QLabel*> m_tallies;
    QLabel* m_card = colouredLabel("card");
    QLabel* m_targetsCard = colouredLabel("targets-card");
    QLabel* m_types = plainLabel();
    QLabel* m_beastsTally = plainLabel();
    QPushButton* m_soloReference = nullptr;
    QPushButton* m_beastsReference = nullptr;
    QPushButton* m_result = nullptr;
};

} // namespace

void showTable(const OpenedGame& game, const std::function<void(const TableResult&)>& fillIn, QWidget* parent,
               const QString& action)
{
    (new TableDialog(game, fillIn, parent))->begin(action);
}

} // namespace bg
