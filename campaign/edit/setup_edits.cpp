#include "edit/setup_edits.h"

#include "edit/edits.h"
#include "edit/events.h"
#include "map/hex_number.h"
#include "model/each_value.h"
#include "rules/contact/truth/settle.h"

namespace bg {
namespace {

void logSetup(Draft& draft, const Kind<QString>& kind, const QString& name)
{
    draft.log(kind(name), "T3", {}, Audience::gmOnly());
}

// The players must know, since reports and orders use the name.
void announceName(Draft& draft, const QString& before, const QString& after)
{
    if (before != after)
        draft.log(events::gmRenamed(before, after), "T3", {}, Audience::everyone());
}

template <class Id>
bool isReferredTo(const State& state, const Id& id)
{
    bool isFound = false;
    State::tables([&](auto table) {
        for (const auto& record : state.*table)
            forEachValue<Id>(record, [&](const Id& other) { isFound = isFound || other == id; });
    });
    return isFound;
}

template <class Record>
void rename(Records<Record>& table, Record& record, const QString& name)
{
    record.name = checkedName(name);
    if (std::ranges::count_if(table, [&](const Record& any) { return sameName(any.name, record.name); }) > 1)
        refuse(fill(Text::tr("The name “%1” is used already. Choose another."), record.name), "P1");
}

} // namespace

void removeSide(State& state, const SideId& id)
{
    state.sides.erase(id);
    state.diplomats.erase(id);
    state.truces.eraseIf([&](const Truce& truce) { return truce.first == id || truce.second == id; });
    state.offers.eraseIf([&](const PactOffer& offer) { return offer.from == id || offer.to == id; });
    for (Settlement& town : state.settlements) {
        if (town.besieger == id) {
            town.besieger.reset();
            town.siegeTurns = 0;
        }
    }
    state.sightings.eraseIf([&](const Sighting& sighting) { return sighting.side == id; });
    for (Neutral& neutral : state.neutrals)
        std::erase_if(neutral.attitudes, [&](const Attitude& attitude) { return attitude.side == id; });
}

void joinPlayer(Draft& draft, const NewPlayer& player)
{
    logSetup(draft, events::gmJoined, nameOf(draft.state, addPlayer(draft.state, player)));
    settle(draft);
}

void removePlayer(Draft& draft, const PlayerId& leaving)
{
    State& state = draft.state;
    // Copies, since `leaving` may be part of the record that goes.
    const Player player = state.players.at(leaving);
    const PlayerId& id = player.id;
    state.players.erase(id);
    state.commanders.erase(id);
    state.sightings.eraseIf([&](const Sighting& sighting) { return sighting.player == id; });
    state.orders.eraseIf([&](const Order& order) { return order.issuer == id || order.player == id; });
    state.dispatches.eraseIf([&](const CarriedOrder& dispatch) { return dispatch.player == id; });
    state.heldTexts.eraseIf([&](const HeldText& held) { return held.player == id; });
    state.notes.eraseIf([&](const Note& note) { return note.from == id || note.to == id; });
    const bool isLast = playersOf(state, player.side).empty();
    if (isLast)
        removeSide(state, player.side);
    if (isReferredTo(state, id) || (isLast && isReferredTo(state, player.side)))
        refuse(fill(Text::tr("%1 still has armies, settlements, prisoners or duties. Remove or hand over those first."),
                    player.name));
    logSetup(draft, events::gmLeft, player.name);
}

void restylePlayer(Draft& draft, const PlayerId& id, const QString& name, const QString& colour)
{
    Player& player = draft.state.players.at(id);
    const Player before = player;
    rename(draft.state.players, player, name);
    if (Side& side = draft.state.sides.at(player.side); side.isIndependent)
        rename(draft.state.sides, side, name);
    if (!colour.trimmed().isEmpty())
        player.colour = checkedColour(colour);
    if (player.colour != before.colour)
        logSetup(draft, events::gmRecoloured, player.name);
    announceName(draft, before.name, player.name);
}

void editSide(Draft& draft, const Side& edited, std::optional<Hex> diplomat)
{
    constexpr int largestBonus = 10;
    Side& side = draft.state.sides.at(edited.id);
    const QString oldName = side.name;
    if (!side.isIndependent)
        rename(draft.state.sides, side, edited.name);
    if (std::abs(edited.diplomacyBonus) > largestBonus)
        refuse(fill(Text::tr("A diplomacy bonus is from −%1 to %1."), largestBonus), "D2");
    side.diplomacyBonus = edited.diplomacyBonus;
    logSetup(draft, events::gmChanged, side.name);
    announceName(draft, oldName, side.name);
    if (diplomat && diplomat != draft.state.diplomats.at(side.id).hex)
        movePiece(draft, diplomatPiece(side.id), *diplomat);
}

void foundSettlement(Draft& draft, const Settlement& town)
{
    addSettlement(draft.state, town);
    logSetup(draft, events::gmFounded, checkedName(town.name));
    settle(draft);
}

void moveSettlement(Draft& draft, const SettlementId& id, Hex hex)
{
    Settlement& town = draft.state.settlements.at(id);
    if (town.hex == hex)
        return;
    if (const Settlement* other = settlementAt(draft.state, hex))
        refuse(fill(Text::tr("%1 is in that hex already. A hex holds one settlement."), other->name), "P5");
    town.hex = groundHex(draft.state, hex);
    town.besieger.reset();
    town.siegeTurns = 0;
    logSetup(draft, events::gmChanged, town.name + ", " + hexNumber(draft.state.map, hex));
    settle(draft);
}

void removeSettlement(Draft& draft, const SettlementId& id)
{
    logSetup(draft, events::gmLeft, draft.state.settlements.at(id).name);
    draft.state.orders.eraseIf([&](const Order& order) { return order.piece == pieceOf(id); });
    draft.state.settlements.erase(id);
    settle(draft);
}

void movePiece(Draft& draft, const Piece& piece, Hex hex)
{
    const QString reason = Text::tr("map editor");
    groundHex(draft.state, hex);
    if (piece.kind == PieceKind::Settlement) {
        moveSettlement(draft, SettlementId{piece.key}, hex);
    } else if (piece.kind == PieceKind::Army) {
        ArmyEdit edit = editOf(draft.state.armies.at(ArmyId{piece.key}));
        edit.hex = hex;
        if (Neutral* neutral = draft.state.neutrals.find(edit.id); neutral && !edit.owner && draft.turn() == 1)
            neutral->home = hex;
        editArmy(draft, edit, reason);
    } else if (piece.kind == PieceKind::Battle) {
        refuse(Text::tr("A battle cannot be moved. Move its armies."));
    } else {
        placePiece(draft, piece, hex, reason);
    }
}

} // namespace bg
