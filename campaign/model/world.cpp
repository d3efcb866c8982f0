#include "model/world.h"

#include "base/enum_names.h"
#include "base/names.h"

#include <algorithm>

namespace bg {
namespace {

bool sideBefore(const Side& a, const Side& b)
{
    return a.isIndependent != b.isIndependent ? b.isIndependent : nameBefore(a.name, b.name);
}

thread_local const SettlementIndex* currentIndex = nullptr;

} // namespace

World::World() = default;
World::World(const World& other) = default;
World::World(World&& other) noexcept = default;
World& World::operator=(const World& other) = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

bool World::operator==(const World& other) const
{
    bool isSame = campaign == other.campaign && map == other.map;
    tables([&](auto table) { isSame = isSame && this->*table == other.*table; });
    return isSame;
}

Party partyOf(const World& world, const std::optional<PlayerId>& player)
{
    return player ? Party(world.players.at(*player).side) : std::nullopt;
}

bool areEnemies(const World& world, const Party& a, const Party& b)
{
    if (a == b)
        return false;
    return !a || !b || world.truces.empty() || !world.truces.contains(Truce::idOf(*a, *b));
}

bool areAllied(const World& world, const Party& a, const Party& b)
{
    const Truce* pact = a && b && !world.truces.empty() ? world.truces.find(Truce::idOf(*a, *b)) : nullptr;
    return pact && pact->isAlliance;
}

std::optional<Role> roleOf(const World& world, const Battle& battle, const Party& party)
{
    for (const Role role : bothRoles) {
        if (battle.party(role) == party)
            return role;
    }
    for (const Participant& participant : battle.participants) {
        if (partyOf(world, participant.player) == party)
            return participant.role;
    }
    return std::nullopt;
}

std::optional<Role> roleOpenTo(const World& world, const Battle& battle, const Party& party)
{
    std::optional<Role> open = roleOf(world, battle, party);
    for (const Role role : bothRoles) {
        if (!open && areAllied(world, party, battle.party(role)) && areEnemies(world, party, battle.party(other(role))))
            open = role;
    }
    return open;
}

Points pointsOf(const World& world, const Armies& armies)
{
    Points points = 0;
    for (const Army* army : armies)
        points += pointsOf(world.rules(), *army);
    return points;
}

bool outranks(const World& world, const Army& a, const Army& b)
{
    const Points first = pointsOf(world.rules(), a);
    const Points second = pointsOf(world.rules(), b);
    if (first != second)
        return first > second;
    if (a.name != b.name)
        return nameBefore(a.name, b.name);
    return a.hex != b.hex ? world.map.indexOf(a.hex) < world.map.indexOf(b.hex) : a.owner < b.owner;
}

const Army* largest(const World& world, const Armies& armies)
{
    const auto found =
        std::ranges::min_element(armies, [&](const Army* a, const Army* b) { return outranks(world, *a, *b); });
    return found == armies.end() ? nullptr : *found;
}

Armies armiesOf(const World& world, const PlayerId& player)
{
    Armies found;
    for (const Army& army : world.armies) {
        if (army.owner == player)
            found.push_back(&army);
    }
    return found;
}

Armies forceOf(const World& world, const Battle& battle, Role role)
{
    Armies found;
    for (const Army& army : world.armies) {
        if (army.battle == battle.id && roleOf(world, battle, partyOf(world, army)) == role)
            found.push_back(&army);
    }
    std::ranges::sort(found, [&](const Army* a, const Army* b) { return outranks(world, *a, *b); });
    return found;
}

SettlementIndex::SettlementIndex(const World& world) : m_world(world), m_before(std::exchange(currentIndex, this))
{
    for (const Settlement& town : world.settlements)
        m_byHex.emplace(town.hex, &town);
}

SettlementIndex::~SettlementIndex()
{
    currentIndex = m_before;
}

const Settlement* settlementAt(const World& world, Hex hex)
{
    if (currentIndex && &currentIndex->m_world == &world) {
        const auto indexed = currentIndex->m_byHex.find(hex);
        return indexed == currentIndex->m_byHex.end() ? nullptr : indexed->second;
    }
    const auto found = std::ranges::find(world.settlements, hex, &Settlement::hex);
    return found == world.settlements.end() ? nullptr : &*found;
}

std::vector<const Player*> playersOf(const World& world, const SideId& side)
{
    std::vector<const Player*> found;
    for (const Player& player : world.players) {
        if (player.side == side)
            found.push_back(&player);
    }
    std::ranges::sort(found, nameBefore, &Player::name);
    return found;
}

std::vector<const Side*> sidesInOrder(const World& world)
{
    std::vector<const Side*> found;
    for (const Side& side : world.sides)
        found.push_back(&side);
    std::ranges::sort(found, [](const Side* a, const Side* b) { return sideBefore(*a, *b); });
    return found;
}

std::vector<const Player*> playersInOrder(const World& world)
{
    std::vector<const Player*> found;
    for (const Side* side : sidesInOrder(world))
        std::ranges::copy(playersOf(world, side->id), std::back_inserter(found));
    return found;
}

Commander commanderAt(const World& world, const PlayerId& player, Hex hex)
{
    Armies present = armiesOf(world, player);
    std::erase_if(present, [&](const Army* army) { return army->hex != hex; });
    const Army* army = largest(world, present);
    return {player, hex, army ? std::optional(army->id) : std::nullopt};
}

bool isArmyNameTaken(const World& world, const std::optional<PlayerId>& owner, const QString& name)
{
    return std::ranges::any_of(
               world.neutrals,
               [&](const Neutral& neutral) { return !neutral.isHidden && sameName(neutral.name, name); })
           || std::ranges::any_of(world.armies,
                                  [&](const Army& army) { return army.owner == owner && sameName(army.name, name); });
}

std::optional<int> sumOf(const Player& player, const QString& ledger)
{
    const auto found = std::ranges::find(player.accounts, ledger, &LedgerSum::ledger);
    return found == player.accounts.end() ? std::nullopt : std::optional(found->sum);
}

int totalScore(const World& world)
{
    if (world.rules().victory.ledger.isEmpty())
        return totalValue(world);
    int total = 0;
    for (const Side& side : world.sides)
        total += scoreOf(world, side.id);
    return total;
}

int scoreOf(const World& world, const SideId& side)
{
    int score = 0;
    if (const QString& ledger = world.rules().victory.ledger; !ledger.isEmpty()) {
        for (const Player& player : world.players)
            score += player.side == side ? sumOf(player, ledger).value_or(0) : 0;
        return score;
    }
    const std::vector<const Player*> members = playersOf(world, side);
    for (const Settlement& settlement : world.settlements)
        score += std::ranges::count(members, settlement.owner, &Player::id) > 0 ? settlement.value : 0;
    return score;
}

int totalValue(const World& world)
{
    int total = 0;
    for (const Settlement& settlement : world.settlements)
        total += settlement.value;
    return total;
}

QString nameOf(const World& world, const std::optional<PlayerId>& player)
{
    return player ? world.players.at(*player).name : QString();
}

QString nameOf(const World& world, const Party& party)
{
    return party ? world.sides.at(*party).name : QString();
}

std::optional<Hex> hexOf(const World& world, const Piece& piece)
{
    const auto hexOfRecord = [](const auto* record) { return record ? std::optional<Hex>(record->hex) : std::nullopt; };
    switch (piece.kind) {
    case PieceKind::Army:
        return hexOfRecord(world.armies.find(ArmyId{piece.key}));
    case PieceKind::Commander:
        return hexOfRecord(world.commanders.find(PlayerId{piece.key}));
    case PieceKind::Diplomat:
        return hexOfRecord(world.diplomats.find(SideId{piece.key}));
    case PieceKind::Settlement:
        return hexOfRecord(world.settlements.find(SettlementId{piece.key}));
    case PieceKind::Battle:
        return hexOfRecord(world.battles.find(piece.key.toInt()));
    case PieceKind::Faction:
        break;
    }
    return std::nullopt;
}

std::optional<PlayerId> ownerOf(const World& world, const Piece& piece)
{
    if (const Army* army = world.armies.find(ArmyId{piece.key}); army && piece.kind == PieceKind::Army)
        return army->owner;
    if (piece.kind == PieceKind::Settlement)
        return world.settlements.at(SettlementId{piece.key}).owner;
    if (piece.kind == PieceKind::Commander || piece.kind == PieceKind::Faction)
        return PlayerId{piece.key};
    return std::nullopt;
}

ArmyId newArmyId(const World& world, const std::optional<PlayerId>& owner, const QString& name)
{
    ArmyId id = armyIdOf(owner, world.campaign.turn, name);
    while (world.armies.contains(id))
        id.key += u'+';
    return id;
}

int replacementsOwed(const Player& player, const QString& type)
{
    const auto found = std::ranges::find(player.replacements, type, &Replacement::type);
    return found == player.replacements.end() ? 0 : found->stands;
}

void addReplacements(Player& player, const QString& type, int stands)
{
    const int owed = replacementsOwed(player, type) + stands;
    std::erase_if(player.replacements, [&](const Replacement& old) { return old.type == type; });
    if (owed > 0)
        player.replacements.push_back({type, owed});
    std::ranges::sort(player.replacements, {}, &Replacement::type);
}

void addNote(World& world, Note note)
{
    const auto padded = [](int number) { return QString::number(number).rightJustified(6, u'0'); };
    note.turn = world.campaign.turn;
    const QString stem = QStringList{padded(note.turn), enumName(note.kind), note.from.value_or(PlayerId()).key,
                                     note.to.value_or(PlayerId()).key}
                             .join(u'|');
    int ordinal = 0;
    do {
        note.id = stem + u'|' + padded(++ordinal);
    } while (world.notes.contains(note.id));
    world.notes.put(std::move(note));
}

} // namespace bg
