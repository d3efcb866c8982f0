#include "base/language.h"
#include "base/toml_text.h"
#include "field/field.h"
#include "forces/bridge_rules.h"
#include "window/editor/editor.h"
#include "window/house_rules/rule_pages.h"
#include "window/markup.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

// B6 and X5: the game that is played on the table.
namespace bg {
namespace {

class TableGamePage : public RulePage {
public:
    explicit TableGamePage(BattleRules rules) : m_rules(std::move(rules))
    {
        m_form->setContentsMargins({});
        m_games = m_rules.ownGames;
        if (m_games.empty())
            m_games.emplace_back();
        for (const OwnGame& game : m_games)
            m_system->addItem(game.name.isEmpty() ? Text::tr("Another game, by our own rulebook")
                                                  : ruleWord(game.name));
        m_form->addRow(Text::tr("&Game on the table:"), m_system);
        m_form->addRow(
            mutedLabel(Text::tr("Battle sheets are written for this game, and results are entered in its terms.")));
        m_name->setObjectName("game-name");
        m_name->setPlaceholderText(Text::tr("as the battle sheets are to say"));
        m_form->addRow(Text::tr("Its name:"), m_name);
        m_board = new QHBoxLayout;
        m_front = addSide("board-front", Text::tr("The table's long side"));
        m_board->addWidget(new QLabel("×"));
        m_depth = addSide("board-depth", Text::tr("The table's short side"));
        m_board->addStretch();
        m_form->addRow(Text::tr("The table:"), m_board);
        m_form->addRow(Text::tr("Each side fields:"), m_lists);
        addLosses();
        m_system->setCurrentIndex(static_cast<int>(m_rules.systemIds().indexOf(m_rules.options.systemId())));
        connect(m_system, &QComboBox::currentIndexChanged, this, &TableGamePage::showGame);
        showGame();
    }

    QString applyTo(const QString& rulesText) const override
    {
        const OwnGame* own = chosen();
        const QString id = own ? own->id : knownSystems().at(m_system->currentIndex());
        QString text = rulesText;
        for (const OwnGame& kept : m_games) {
            OwnGame game = &kept == own ? typedGame(kept) : kept;
            if (game.name.isEmpty() && &kept == own)
                refuse(Text::tr("Give the name of the game that you play on the table."), "X5");
            if (game.name.isEmpty() || std::ranges::count(m_rules.ownGames, game) > 0)
                continue;
            game.name = checkedName(game.name);
            text = withDefaults(withOwnGame(text, game));
        }
        return id == m_rules.options.systemId() ? text : withTomlValue(text, {"battle", "system"}, tomlString(id));
    }

private:
    static constexpr int mmPerCm = 10;

    const OwnGame* chosen() const { return m_shown < 0 ? nullptr : &m_games.at(m_shown); }

    QSpinBox* addSide(const QString& name, const QString& label)
    {
        auto* box = new QSpinBox;
        box->setObjectName(name);
        box->setAccessibleName(label);
        box->setRange(smallestBoardMm / mmPerCm, largestBoardMm / mmPerCm);
        box->setSuffix(u' ' + Text::tr("cm"));
        m_board->addWidget(box);
        return box;
    }

    void addLosses()
    {
        auto* grid = new QGridLayout(m_losses);
        grid->setContentsMargins({});
        grid->setVerticalSpacing(2);
        const QStringList headings{Text::tr("Winner"), Text::tr("Loser"), Text::tr("Of those, captured")};
        const QStringList keys{"winner", "loser", "captured"};
        const auto addBox = [&](const QString& name, const QString& label, int row, int column) {
            auto* box = new QSpinBox;
            box->setObjectName(name);
            box->setAccessibleName(label);
            box->setRange(0, column == 1 ? mostWinnersPercent : 100);
            box->setSuffix("%");
            grid->addWidget(box, row, column);
            return box;
        };
        grid->addWidget(new QLabel(Text::tr("Losses, if not counted:")), 0, 0);
        for (int column = 1; column <= headings.size(); ++column)
            grid->addWidget(new QLabel(headings[column - 1]), 0, column);
        for (const Margin margin : allMargins) {
            const int row = grid->rowCount();
            grid->addWidget(new QLabel(capitalised(marginText(margin))), row, 0);
            for (int column = 0; column < keys.size(); ++column)
                m_percents.push_back(addBox(enumName(margin) + u'-' + keys[column],
                                            fill(Text::tr("%1: %2"), marginText(margin), headings[column]), row,
                                            column + 1));
        }
        const int row = grid->rowCount();
        grid->addWidget(new QLabel(Text::tr("A draw, each side")), row, 0);
        m_percents.push_back(addBox("draw-percent", Text::tr("A draw, each side"), row, 1));
        grid->setColumnStretch(grid->columnCount(), 1);
        m_form->addRow(m_losses);
    }

    // In the order of their boxes.
    static std::vector<int*> percentsOf(OwnGame& game)
    {
        std::vector<int*> percents;
        for (MarginLosses& losses : game.losses)
            percents.insert(percents.end(), {&losses.winner, &losses.loser, &losses.captured});
        percents.push_back(&game.drawPercent);
        return percents;
    }

    void showGame()
    {
        if (m_shown >= 0)
            m_games.at(m_shown) = typedGame(m_games.at(m_shown));
        m_shown = m_system->currentIndex() - knownSystems().size();
        const OwnGame* own = chosen();
        for (QWidget* field : std::initializer_list<QWidget*>{m_name, m_lists, m_losses})
            m_form->setRowVisible(field, own != nullptr);
        m_form->setRowVisible(m_board, own != nullptr);
        OwnGame game = own ? *own : OwnGame();
        m_name->setText(game.name);
        m_front->setValue(game.frontMm / mmPerCm);
        m_depth->setValue(game.depthMm / mmPerCm);
        m_lists->setCurrentIndex(static_cast<int>(game.lists));
        auto box = m_percents.begin();
        for (const int* percent : percentsOf(game))
            (*box++)->setValue(*percent);
    }

    OwnGame typedGame(OwnGame game) const
    {
        game.name = m_name->text().trimmed();
        for (const auto& [box, mm] : {std::pair(m_front, &game.frontMm), std::pair(m_depth, &game.depthMm)})
            *mm = box->value() == *mm / mmPerCm ? *mm : box->value() * mmPerCm;
        game.lists = static_cast<Lists>(m_lists->currentIndex());
        auto box = m_percents.begin();
        for (int* percent : percentsOf(game))
            *percent = (*box++)->value();
        return game;
    }

    BattleRules m_rules;
    std::vector<OwnGame> m_games;
    qsizetype m_shown = -1; // among those
    QFormLayout* m_form = new QFormLayout(this);
    QComboBox* m_system =
        namedBox("system", {Text::tr("Mini-AMW, the app's own quick rules"), Text::tr("Hordes of the Things")});
    QLineEdit* m_name = new QLineEdit;
    QHBoxLayout* m_board = nullptr;
    QSpinBox* m_front = nullptr;
    QSpinBox* m_depth = nullptr;
    QComboBox* m_lists =
        namedBox("lists", {Text::tr("Its units, as they are on the map"), Text::tr("A fresh list, up to its points")});
    QWidget* m_losses = new QWidget;
    std::vector<QSpinBox*> m_percents;
};

} // namespace

RulePage* tableGamePage(const QString& rulesText, const RuleSet& rules)
{
    return new TableGamePage(readBridgeRules(*parsedRules(rulesText), rules).battle);
}

} // namespace bg
