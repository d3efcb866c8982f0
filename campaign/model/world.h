#pragma once

#include "model/army.h"
#include "model/battle.h"
#include "model/campaign.h"
#include "model/factions.h"
#include "model/map_notes.h"
#include "model/note.h"
#include "model/order.h"
#include "model/records.h"
#include "model/settlement.h"
#include "model/sighting.h"

#include <memory>

namespace bg {

// The shape shared by the true State and by a PlayerView, so that a rule which only asks serves both.
struct World {
    Campaign campaign;
    HexMap map;
    std::shared_ptr<const RuleSet> ruleSet;
    Records<Side> sides;
    Records<Truce> truces;
    Records<PactOffer> offers;
    Records<Player> players;
    Records<Commander> commanders;
    Records<Diplomat> diplomats;
    Records<Settlement> settlements;
    Records<Neutral> neutrals;
    Records<Army> armies;
    Records<Battle> battles;
    Records<Sighting> sightings;
    Records<Order> orders;
    Records<HeldText> heldTexts;
    Records<CarriedOrder> dispatches;
    Records<Note> notes;
    Records<Label> labels;
    Records<Picture> pictures;
    Records<PictureFit> pictureFits;

    // Out of line, or every file that copies one would compile the copying of every kind of record.
    World();
    World(const World& other);
    World(World&& other) noexcept;
    World& operator=(const World& other);
    World& operator=(World&& other) noexcept;
    ~World();

    const RuleSet& rules() const { return *ruleSet; }

    static void tables(const auto& visit)
    {
        visit(&World::sides);
        visit(&World::truces);
        visit(&World::offers);
        visit(&World::players);
        visit(&World::commanders);
        visit(&World::diplomats);
        visit(&World::settlements);
        visit(&World::neutrals);
        visit(&World::armies);
        visit(&World::battles);
        visit(&World::sightings);
        visit(&World::orders);
        visit(&World::heldTexts);
        visit(&World::dispatches);
        visit(&World::notes);
        visit(&World::labels);
        visit(&World::pictures);
        visit(&World::pictureFits);
    }

    // The rule set is left out: it follows from a text that State compares.
    bool operator==(const World& other) const;
};

using Armies = std::vector<const Army*>;

Party partyOf(const World& world, const std::optional<PlayerId>& player);
inline Party partyOf(const World& world, const Army& army)
{
    return partyOf(world, army.owner);
}

// P6, for parties in one hex.
bool areEnemies(const World& world, const Party& a, const Party& b);
// X8: two different sides with an alliance.
bool areAllied(const World& world, const Party& a, const Party& b);
// None if that party is not in the battle.
std::optional<Role> roleOf(const World& world, const Battle& battle, const Party& party);
// The same, or else the role that it would take beside an ally.
std::optional<Role> roleOpenTo(const World& world, const Battle& battle, const Party& party);

Points pointsOf(const World& world, const Armies& armies);

// The rules' tie-break: the larger, then the first by name, then the lowest hex number.
bool outranks(const World& world, const Army& a, const Army& b);
const Army* largest(const World& world, const Armies& armies);

Armies armiesOf(const World& world, const PlayerId& player);
// Largest first.
Armies forceOf(const World& world, const Battle& battle, Role role);
const Settlement* settlementAt(const World& world, Hex hex);

// While it lives, this thread's settlementAt need not search that world, which must not change meanwhile. For whatever
// names a place for each piece or event.
class SettlementIndex {
public:
    explicit SettlementIndex(const World& world);
    ~SettlementIndex();
    SettlementIndex(const SettlementIndex&) = delete;
    SettlementIndex& operator=(const SettlementIndex&) = delete;

private:
    friend const Settlement* settlementAt(const World& world, Hex hex);

    const World& m_world;
    const SettlementIndex* m_before;
    std::map<Hex, const Settlement*> m_byHex;
};

// By name.
std::vector<const Player*> playersOf(const World& world, const SideId& side);
// By side, independents last, and then by name.
std::vector<const Player*> playersInOrder(const World& world);
std::vector<const Side*> sidesInOrder(const World& world);

// C5: a commander put in a hex travels with his largest army there.
Commander commanderAt(const World& world, const PlayerId& player, Hex hex);

// P7. Neutrals' names are taken for everyone, since anyone may win them.
bool isArmyNameTaken(const World& world, const std::optional<PlayerId>& owner, const QString& name);

// X11. None if the campaign has no such ledger, or this world does not know the sum.
std::optional<int> sumOf(const Player& player, const QString& ledger);

// V1: the RV that a side holds, or its sum in the ledger that decides.
int scoreOf(const World& world, const SideId& side);
int totalScore(const World& world);
int totalValue(const World& world);

// Empty for nobody.
QString nameOf(const World& world, const std::optional<PlayerId>& player);
QString nameOf(const World& world, const Party& party);

// Where a piece stands, if it is on the map and known.
std::optional<Hex> hexOf(const World& world, const Piece& piece);

std::optional<PlayerId> ownerOf(const World& world, const Piece& piece);

// The id that an army will have if it is split off next.
ArmyId newArmyId(const World& world, const std::optional<PlayerId>& owner, const QString& name);

// R2: the stands of a restricted type that a player has lost, and so may raise again.
int replacementsOwed(const Player& player, const QString& type);
void addReplacements(Player& player, const QString& type, int stands);

// Dates it and gives it an id, which tells nothing of what other people have written.
void addNote(World& world, Note note);

} // namespace bg
