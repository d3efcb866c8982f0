#include "games/umpire/game_table.h"

#include "draft/dice.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QScopeGuard>

#include <algorithm>

namespace bg {
namespace {

constexpr int tableDocumentVersion = 1;

// Records point to each other by position, so a state that has been tampered with is refused whole.
QString checksumOf(QJsonObject document)
{
    document.remove("checksum");
    const QByteArray bytes = QJsonDocument(document).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

// The values of `before` that differ. Of a list it holds the length, and the records that differ.
QJsonObject wayBack(const QJsonObject& before, const QJsonObject& after)
{
    QJsonObject patch;
    for (auto field = before.begin(); field != before.end(); ++field) {
        if (!field->isArray()) {
            if (*field != after[field.key()])
                patch[field.key()] = *field;
            continue;
        }
        const QJsonArray old = field->toArray();
        const QJsonArray now = after[field.key()].toArray();
        QJsonObject records;
        for (qsizetype i = 0; i < old.size(); ++i) {
            if (i >= now.size() || old[i] != now[i])
                records[QString::number(i)] = old[i];
        }
        if (!records.isEmpty() || old.size() != now.size())
            patch[field.key()] = QJsonObject{{"size", old.size()}, {"records", records}};
    }
    return patch;
}

QJsonObject patched(QJsonObject state, const QJsonObject& patch)
{
    for (auto field = patch.begin(); field != patch.end(); ++field) {
        if (!field->isObject()) {
            state[field.key()] = *field;
            continue;
        }
        const QJsonObject change = field->toObject();
        const QJsonObject records = change["records"].toObject();
        const QJsonArray now = state[field.key()].toArray();
        QJsonArray old;
        for (int i = 0; i < change["size"].toInt(); ++i)
            old.append(records.contains(QString::number(i)) ? records[QString::number(i)] : now[i]);
        state[field.key()] = old;
    }
    return state;
}

void requireSound(const QJsonObject& document)
{
    if (document["version"].toInt() != tableDocumentVersion || document["checksum"].toString() != checksumOf(document))
        refuse(Text::tr("The saved game is damaged, or from a newer release. Your first action here replaces it."));
}

Account accountOf(const QJsonObject& step)
{
    Account account{step["title"].toString(), step["lines"].toVariant().toStringList()};
    for (const auto& place : step["details"].toArray())
        account.details.insert(place.toInt());
    return account;
}

void appendStep(QJsonArray& steps, const Account& account, int drawn, const QJsonObject& back)
{
    QJsonArray details;
    for (const int place : account.details)
        details.append(place);
    steps.append(QJsonObject{{"title", account.title},
                             {"lines", QJsonArray::fromStringList(account.lines)},
                             {"details", details},
                             {"drawn", drawn},
                             {"back", back}});
    if (steps.size() > GameTable::mostUndos)
        steps.removeFirst();
}

} // namespace

std::vector<GameTable::Played> GameTable::historyOf(const QJsonObject& document)
{
    if (document.isEmpty())
        return {};
    requireSound(document);
    const QJsonArray steps = document["steps"].toArray();
    std::vector<Played> history(steps.size());
    QJsonObject state = document["state"].toObject();
    for (qsizetype i = steps.size() - 1; i >= 0; --i) {
        history[i] = {accountOf(steps[i].toObject()), state};
        state = patched(state, steps[i][u"back"].toObject());
    }
    return history;
}

GameTable::GameTable(std::unique_ptr<SideGame> game, std::shared_ptr<const RuleSet> rules, Saver save,
                     std::optional<QString> seed)
    : m_game(std::move(game)), m_rules(std::move(rules)), m_save(std::move(save)), m_seed(std::move(seed)),
      m_start(m_game->saved()), m_now{m_seed.value_or(randomSeed()), 0, m_start}
{
}

void GameTable::resume(const QJsonObject& document)
{
    if (document.isEmpty())
        return;
    requireSound(document);
    m_game->restore(document["state"].toObject());
    // Saved anew, since undo must also put back the keys that an earlier release lacked.
    m_now = {document["seed"].toString(), document["drawn"].toInt(), m_game->saved(), document["steps"].toArray()};
}

void GameTable::resume(const std::vector<Played>& history)
{
    for (const Played& played : history) {
        appendStep(m_now.steps, played.entry, 0, wayBack(m_now.state, played.state));
        m_now.state = played.state;
    }
    m_game->restore(m_now.state);
}

void GameTable::restart()
{
    saveAndAdopt({m_seed.value_or(randomSeed()), 0, m_start});
    m_game->restore(m_now.state);
}

void GameTable::saveAndAdopt(Position next)
{
    QJsonObject document{{"version", tableDocumentVersion},
                         {"seed", next.seed},
                         {"drawn", next.drawn},
                         {"state", next.state},
                         {"steps", next.steps}};
    document["checksum"] = checksumOf(document);
    m_save(document);
    m_now = std::move(next);
}

void GameTable::perform(const QString& action, const QVariantMap& answers, const ThrownDice& dice)
{
    const Actions actions = m_game->actions();
    const auto found = std::ranges::find(actions, action, &SideAction::id);
    if (found == actions.end())
        refuse(fill(Text::tr("That cannot be done now. %1"), m_game->prompt().value(0)));
    auto rollBack = qScopeGuard([this] { m_game->restore(m_now.state); });
    SideUmpire umpire(*m_rules, m_now.seed, m_now.drawn, dice);
    found->run(Answers(found->questions, answers, found->rule), umpire);
    umpire.refuseSpareDice(found->rule);

    Position next{m_now.seed, umpire.drawn(), m_game->saved(), m_now.steps};
    Account account = umpire.account();
    account.title = found->label;
    appendStep(next.steps, account, m_now.drawn, wayBack(m_now.state, next.state));
    saveAndAdopt(std::move(next));
    rollBack.dismiss();
}

void GameTable::undo()
{
    if (!canUndo())
        refuse(Text::tr("There is nothing to undo."));
    QJsonArray steps = m_now.steps;
    const QJsonObject step = steps.takeAt(steps.size() - 1).toObject();
    saveAndAdopt({m_now.seed, step["drawn"].toInt(), patched(m_now.state, step["back"].toObject()), steps});
    m_game->restore(m_now.state);
}

std::vector<Account> GameTable::log(int most) const
{
    std::vector<Account> entries;
    for (qsizetype i = m_now.steps.size() - 1; i >= 0 && countOf(entries) < most; --i)
        entries.push_back(accountOf(m_now.steps[i].toObject()));
    return entries;
}

} // namespace bg
