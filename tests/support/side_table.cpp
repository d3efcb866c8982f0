#include "support/side_table.h"

#include "draft/dice.h"
#include "support/suite.h"

#include <random>

namespace bg::test {

SideTable::SideTable(const Maker& make, const QString& seed, const QString& rules)
    : table(
        make(TomlNode::parse(rules, "rules")), std::make_shared<RuleSet>(readRuleSet(rules, "rules")),
        [this](const QJsonObject& json) { shelf = json; }, seedFrom(seed))
{
}

QString SideTable::act(const QString& action, const QVariantMap& answers, const std::vector<int>& dice)
{
    try {
        table.perform(action, answers, {dice, true});
    } catch (const DieWanted& wanted) {
        refuse("One more die is wanted: " + wanted.purpose + " after " + wanted.soFar.join(u'|'));
    }
    return table.log(1).front().lines.join(u'\n');
}

QString SideTable::tryOut(const QString& action, const QVariantMap& answers, const std::vector<int>& dice)
{
    QString said = act(action, answers, dice);
    table.undo();
    return said.replace(u'−', u'-');
}

QString SideTable::refused(const QString& action, const QVariantMap& answers, const std::vector<int>& dice)
{
    const auto before = std::pair(table.game().saved(), shelf);
    const QString text = refusalOf([&] { act(action, answers, dice); });
    return before == std::pair(table.game().saved(), shelf) ? text : "<the game has changed>";
}

QString SideTable::choice(const QString& action, const QString& question, const QString& labelStart)
{
    for (const SideAction& each : table.game().actions()) {
        for (const Question& asked : each.questions) {
            for (const Choice& offered : asked.choices) {
                if (each.id == action && asked.id == question && offered.label.startsWith(labelStart))
                    return offered.id;
            }
        }
    }
    refuse(fill("%1 does not offer %2", action, labelStart));
}

QString SideTable::proposal(const QString& action, const QString& question)
{
    for (const SideAction& each : table.game().actions()) {
        for (const Question& asked : each.questions) {
            if (each.id == action && asked.id == question)
                return asked.kind == Question::Kind::Many ? asked.value.toStringList().join(u' ')
                                                          : asked.value.toString();
        }
    }
    refuse(fill("%1 does not ask for %2", action, question));
}

QString SideTable::actions()
{
    QStringList ids;
    for (const SideAction& action : table.game().actions()) {
        if (action.look != SideAction::Look::Hidden)
            ids << action.id;
    }
    return ids.join(u' ');
}

AtTable::AtTable(const amw::TableBattle& battle, const QString& seed)
    : SideTable([&](const TomlNode& root) { return std::make_unique<TableGame>(battle, root); }, seed)
{
}

AtTable::AtTable(TableGame::Alone alone, const QString& rules)
    : SideTable([&](const TomlNode& root) { return std::make_unique<TableGame>(alone, root); }, "1", rules)
{
}

AtTable& AtTable::pick(const QString& piece, const QString& target)
{
    game().top().selection = {piece, target};
    return *this;
}

QString AtTable::put(const QString& id, int x, int y, std::optional<int> facing)
{
    return act("place", {{"piece", id}, {"x", x}, {"y", y}, {"facing", facing.value_or(marker(id).facing)}});
}

bool playAtRandom(GameTable& table, quint32 seed, const QStringList& avoided)
{
    std::mt19937 random(seed);
    if (auto* game = dynamic_cast<TableGame*>(&table.game()); game && !game->top().markers.empty()) {
        game->click({});
        for (auto clicks = random() % 3; clicks > 0; --clicks) {
            const Marker& marker = game->top().markers.at(random() % game->top().markers.size());
            game->click(marker.isOnTable ? marker.id : QString());
        }
    }
    Actions actions = table.game().actions();
    for (const SideAction& action : actions) {
        if (std::ranges::count(actions, action.id, &SideAction::id) > 1)
            throw std::logic_error("Two actions are called " + action.id.toStdString());
    }
    if (actions.size() > 1)
        std::erase_if(actions, [&](const SideAction& action) { return avoided.contains(action.id); });
    const SideAction& action = actions.at(random() % actions.size());
    QVariantMap answers;
    for (const Question& question : action.questions) {
        if (random() % 2 == 0)
            continue;
        if (action.id == "place" && question.kind == Question::Kind::Number)
            answers[question.id] = question.least + int(random() % (question.most - question.least + 1));
        else if (question.kind == Question::Kind::Flag)
            answers[question.id] = random() % 2 == 0;
        else if (question.kind == Question::Kind::Number)
            answers[question.id] = question.least + int(random() % std::min(4, question.most - question.least + 1));
        else if (!question.choices.empty())
            answers[question.id] = question.choices.at(random() % question.choices.size()).id;
    }
    return static_cast<bool>(attempt([&] { table.perform(action.id, answers); }));
}

} // namespace bg::test
