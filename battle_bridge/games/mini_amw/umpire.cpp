#include "games/mini_amw/umpire.h"

#include "field/dice_stream.h"
#include "model/columns.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace bg::amw {
namespace {

constexpr int documentVersion = 1;

QString fingerprintOf(const Setup& setup)
{
    const QByteArray json = QJsonDocument(setupToJson(setup)).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(json, QCryptographicHash::Sha256).toHex());
}

// Writes down each die that it is asked for. Once the real ones run out, it notes what was wanted and shows ones.
struct NotedDice {
    std::function<std::optional<int>()> nextFace;
    QString against;
    int expected = 0;
    std::vector<ThrownDie> thrown;
    std::optional<DiceWanted> wanted;

    void expect(int count) { expected = count; }
    int roll(Throw purpose, int needed)
    {
        const std::optional<int> face = nextFace();
        if (!face && !wanted)
            wanted = {against, purpose, expected, needed};
        --expected;
        thrown.push_back({against, purpose, needed, face.value_or(1)});
        return thrown.back().face;
    }
};

} // namespace

Umpire::Umpire(TableBattle battle, const QJsonObject& saved) : m_battle(std::move(battle))
{
    if (m_battle.setup.options.system != System::MiniAmw)
        refuse(Text::tr("The umpire knows only Mini-AMW. Change this battle's rules, or use your own rulebook."), "B6");
    if (saved["version"].toInt() > documentVersion)
        refuse(Text::tr("This game was begun in a newer release."));
    if (saved["setup"].toString() == fingerprintOf(m_battle.setup)) {
        for (const auto& entry : saved["entries"].toArray())
            m_entries.push_back(recordFromJson<Entry>(entry.toObject()));
    }
    tally();
}

QJsonObject Umpire::document() const
{
    QJsonArray entries;
    for (const Entry& entry : m_entries)
        entries.append(recordToJson(entry));
    return {{"version", documentVersion}, {"setup", fingerprintOf(m_battle.setup)}, {"entries", entries}};
}

size_t Umpire::indexOf(const QString& id) const
{
    for (size_t i = 0; i < m_stands.size(); ++i) {
        if (m_stands[i].stand.id == id)
            return i;
    }
    refuse(fill(Text::tr("This battle has no stand “%1”."), id));
}

void Umpire::tally()
{
    m_stands.clear();
    for (const Role role : bothRoles) {
        for (const Stand& each : m_battle.setup.force(role).stands)
            m_stands.push_back({each, role, each.hits});
    }
    for (const Entry& entry : m_entries) {
        StandState& actor = m_stands[indexOf(entry.stand)];
        actor.hits += entry.standHits;
        if (!entry.target.isEmpty())
            m_stands[indexOf(entry.target)].hits += entry.targetHits;
        if (entry.deed == Deed::Surround || entry.deed == Deed::Free || entry.deed == Deed::Withdraw)
            actor.isSurrounded = entry.deed == Deed::Surround;
    }
}

int Umpire::roundsFought(const QString& a, const QString& b) const
{
    int rounds = 0;
    for (const Entry& entry : m_entries) {
        const bool isByOne = entry.stand == a || entry.stand == b;
        if (entry.deed == Deed::Withdraw && isByOne)
            rounds = 0;
        else if (entry.deed == Deed::Fight && isByOne && (entry.target == a || entry.target == b))
            ++rounds;
    }
    return rounds;
}

void Umpire::check(const Action& action) const
{
    const StandState& actor = stand(action.stand);
    const Profile& profile = m_battle.profileOf(actor.stand);
    if (action.deed == Deed::Correct) {
        if (const int hits = actor.hits + action.hits; hits < 0 || hits > actor.stand.mostHits)
            refuse(fill(Text::tr("%1 can have from 0 to %2 hits."), action.stand, actor.stand.mostHits));
        return;
    }
    // A stand may be found to have been surrounded after it fell.
    if (action.deed == Deed::Surround || action.deed == Deed::Free)
        return;
    const StandState& target = stand(action.target);
    for (const StandState* each : {&actor, &target}) {
        if (each->isDestroyed())
            refuse(fill(Text::tr("%1 is destroyed."), each->stand.id));
    }
    if (actor.role == target.role)
        refuse(fill(Text::tr("%1 and %2 are on the same side."), action.stand, action.target));
    if (action.deed == Deed::Shoot && !mayShoot(profile, actor.hits, action.hasMoved)) {
        if (!profile.weapon)
            refuse(fill(Text::tr("%1 has nothing to shoot with."), action.stand), "A4");
        refuse(fill(hasLostMissiles(profile, actor.hits) ? Text::tr("%1 has too many casualties to shoot.")
                                                         : Text::tr("%1 may not shoot after moving."),
                    action.stand),
               "A3");
    }
    if (action.deed == Deed::Withdraw
        && !mayWithdraw(profile, m_battle.profileOf(target.stand), roundsFought(action.stand, action.target)))
        refuse(Text::tr("Only nimble horse may withdraw, from heavy cavalry or mounted knights, and not before the "
                        "second round."),
               "A3");
}

template <class Dice>
Entry Umpire::resolve(const Action& action, Dice& dice) const
{
    check(action);
    Entry entry{action.deed, action.stand};
    if (action.deed == Deed::Correct)
        entry.standHits = action.hits;
    if (action.deed > Deed::Withdraw)
        return entry;
    entry.target = action.target;
    const StandState& actor = stand(action.stand);
    const StandState& target = stand(action.target);
    const Profile& own = m_battle.profileOf(actor.stand);
    const Profile& enemy = m_battle.profileOf(target.stand);
    const auto strike = [&](const Attack& attack, const StandState& victim) {
        dice.against = victim.stand.id;
        return casualtiesOf(m_battle.amw, attack, victim.stand.mostHits - victim.hits, dice);
    };
    if (action.deed == Deed::Shoot)
        entry.targetHits = strike(shot(own, enemy, action.isIntoWood), target);
    if (action.deed == Deed::Fight) {
        const MeleeEdge edge{action.isFirstRound, true, action.higher == HigherGround::Fighter, action.isOnFlank};
        const MeleeEdge reply{action.isFirstRound, false, action.higher == HigherGround::Target};
        entry.targetHits = strike(blow(m_battle.amw, own, enemy, edge), target);
        if (action.strikesBack || own.isArtillery())
            entry.standHits = strike(blow(m_battle.amw, enemy, own, reply), actor);
    }
    entry.dice = dice.thrown;
    return entry;
}

void Umpire::play(const Action& action)
{
    // Keyed by the throws made so far, so that undoing an action and repeating it gives the same dice.
    const auto throws = std::ranges::count_if(m_entries, [](const Entry& entry) { return !entry.dice.empty(); });
    DiceStream stream(DiceStream(m_battle.seed + 1 + static_cast<quint64>(throws)).next());
    NotedDice dice{[&] { return stream.die(6); }};
    m_entries.push_back(resolve(action, dice));
    tally();
}

std::optional<DiceWanted> Umpire::play(const Action& action, const std::vector<int>& faces)
{
    if (!std::ranges::all_of(faces, [](int face) { return face >= 1 && face <= 6; }))
        refuse(Text::tr("A die shows 1 to 6."));
    size_t used = 0;
    NotedDice dice{[&] { return used < faces.size() ? std::optional(faces[used++]) : std::nullopt; }};
    Entry entry = resolve(action, dice);
    if (dice.wanted)
        return dice.wanted;
    if (used < faces.size())
        refuse(Text::tr("That is %n dice too many.", nullptr, static_cast<int>(faces.size() - used)));
    entry.isRealDice = true;
    m_entries.push_back(entry);
    tally();
    return std::nullopt;
}

void Umpire::undo()
{
    if (m_entries.empty())
        refuse(Text::tr("There is nothing to undo."));
    m_entries.pop_back();
    tally();
}

void Umpire::restart()
{
    m_entries.clear();
    tally();
}

bool Umpire::hasBroken(Role role) const
{
    TableResult losses;
    for (const StandState& each : m_stands) {
        if (each.isDestroyed())
            losses.lost.insert(each.stand.id);
    }
    return isBroken(*m_battle.ruleSet, m_battle.setup, role, losses);
}

TableResult Umpire::result() const
{
    TableResult result{.revision = m_battle.setup.revision};
    for (const Role role : bothRoles) {
        if (hasBroken(other(role)) && !hasBroken(role))
            result.winner = role;
    }
    const bool isDrawn = isOver() && !result.winner;
    for (const StandState& each : m_stands) {
        if (!each.isDestroyed())
            continue;
        result.lost.insert(each.stand.id);
        if (each.isSurrounded && !isDrawn && result.winner != each.role)
            result.surrounded[each.stand.id] = Fate::Captured;
    }
    return result;
}

std::vector<int> readFaces(const QString& typed)
{
    std::vector<int> faces;
    for (const QChar letter : typed) {
        if (letter.digitValue() >= 1 && letter.digitValue() <= 6)
            faces.push_back(letter.digitValue());
        else if (!letter.isSpace() && letter != u',')
            refuse(fill(Text::tr("A die shows 1 to 6, and never “%1”."), QString(letter)));
    }
    return faces;
}

} // namespace bg::amw
