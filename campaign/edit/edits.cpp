#include "edit/edits.h"

#include "base/language.h"
#include "base/names.h"
#include "edit/events.h"
#include "map/hex_number.h"
#include "model/common_events.h"
#include "rules/contact/truth/settle.h"
#include "rules/losses/truth/losses.h"
#include "rules/scouting/sightings.h"
#include "ruleset/troop_names.h"

#include <algorithm>

namespace bg {
namespace {

void logEdit(Draft& draft, const Message& message, std::optional<Hex> hex)
{
    draft.log(message, "T3", hex, Audience::gmOnly());
}

void checkPassable(Draft& draft, Hex hex)
{
    if (!draft.router().canStand(hex))
        refuse(fill(Text::tr("Nothing can stand in hex %1, which is impassable."), hexNumber(draft.state.map, hex)),
               "M2");
}

QString summary(const State& state, const ArmyEdit& army)
{
    QStringList parts{army.name, nameOf(state, army.owner), hexNumber(state.map, army.hex)};
    for (const Unit& unit : army.units)
        parts << fill("%1 %2 %3", unit.name, amountFigure(state.rules(), amountOf(state.rules(), unit)),
                      troopWord(state.rules(), unit.type));
    if (const Neutral* neutral = state.neutrals.find(army.id); army.isHidden.value_or(neutral && neutral->isHidden))
        parts << Text::tr("hidden");
    parts.removeAll(QString());
    return listText(parts);
}

QString summary(const State& state, const Settlement& town)
{
    const QString kind = town.kind == SettlementKind::Town ? Text::tr("town") : Text::tr("fortification");
    return listText({town.name, kind, fill(Text::tr("%1 RV"), town.value)})
           + (town.owner ? ", " + nameOf(state, town.owner) : QString());
}

template <class Record>
Worded summaryOf(const State& state, const Record& record)
{
    return [&state, record] { return summary(state, record); };
}

void checkArmy(Draft& draft, ArmyEdit& edit, const Army* old)
{
    edit.name = checkedName(edit.name);
    if (!old || !old->isAtSea || old->hex != edit.hex)
        checkPassable(draft, edit.hex);
    if (edit.isHidden == true && (old ? !old->isNeutral : edit.owner.has_value()))
        refuse(Text::tr("Only a neutral can be hidden. Other armies have no public home."), "X12");
    if (old && !old->isNeutral && !edit.owner)
        refuse(fill(Text::tr("%1 is not a neutral, so it needs an owner."), old->name), "P1");
    const bool isNeutral = old ? old->isNeutral : !edit.owner;
    // X12: players do not know a hidden neutral's name, and may use it.
    const auto isHidden = [&](const ArmyId& id) {
        const Neutral* neutral = draft.state.neutrals.find(id);
        return neutral && neutral->isHidden;
    };
    const bool isPublicNeutral = isNeutral && !edit.isHidden.value_or(old && isHidden(old->id));
    const auto clashes = [&](const auto& other) { return other.id != edit.id && sameName(other.name, edit.name); };
    const auto clashesAsNeutral = [&](const Neutral& other) {
        return (isNeutral || !other.isHidden) && clashes(other);
    };
    const auto clashesAsArmy = [&](const Army& other) {
        return (isPublicNeutral || other.owner == edit.owner) && clashes(other);
    };
    if (std::ranges::any_of(draft.state.neutrals, clashesAsNeutral)
        || std::ranges::any_of(draft.state.armies, clashesAsArmy))
        refuse(fill(Text::tr("There is already an army called %1. Choose another name."), edit.name), "P7");
    // One from an earlier release may have more, and can still be edited.
    if (std::ssize(edit.units) > mostUnits && (!old || edit.units.size() > old->units.size()))
        refuse(fill(Text::tr("An army may have at most %1 units."), mostUnits), "P3");
    Army seen;
    for (Unit& unit : edit.units) {
        unit.name = checkedName(unit.name);
        checkUnit(draft.rules(), unit);
        if (findUnit(seen, unit.name))
            refuse(fill(Text::tr("Two units are called %1. Rename one."), unit.name), "P3");
        seen.units.push_back(unit);
    }
}

void recallEnvoysFrom(State& state, const ArmyId& neutral)
{
    state.orders.eraseIf([&](const Order& order) { return order.verb == Verb::Envoy && order.army == neutral; });
    for (Diplomat& diplomat : state.diplomats) {
        if (diplomat.envoyTo == neutral)
            diplomat.envoyTo.reset();
    }
}

Army& addArmy(Draft& draft, const ArmyEdit& edit)
{
    ArmyId id = armyIdOf(edit.owner, draft.turn(), "gm " + edit.name);
    while (draft.state.neutrals.contains(id))
        id.key += u'+';
    Army& army = draft.addArmy({.id = id, .owner = edit.owner, .isNeutral = !edit.owner, .hex = edit.hex});
    if (army.isNeutral)
        draft.state.neutrals.put({army.id, edit.name, edit.hex});
    return army;
}

} // namespace

QString checkedReason(const QString& reason)
{
    constexpr int longestReason = 1000;
    if (reason.trimmed().isEmpty() || reason.size() > longestReason)
        refuse(fill(Text::tr("Give a reason for the log, in at most %1 characters."), longestReason), "T3");
    return reason.simplified();
}

ArmyEdit editOf(const Army& army)
{
    return {army.id, army.name, army.owner, army.hex, army.units};
}

void editArmy(Draft& draft, ArmyEdit edit, const QString& reason)
{
    const Army* old = edit.id ? &draft.state.armies.at(*edit.id) : nullptr;
    std::erase_if(edit.units, [](const Unit& unit) { return unit.men == 0; });
    if (edit.units.empty()) {
        if (!old)
            refuse(Text::tr("A new army needs at least one unit with men in it."), "P3");
        logEdit(draft, events::gmRemoved(summaryOf(draft.state, editOf(*old)), checkedReason(reason)), old->hex);
        destroyArmy(draft, *old, {});
        settle(draft);
        return;
    }
    checkArmy(draft, edit, old);
    const Worded after = summaryOf(draft.state, edit);
    logEdit(draft,
            old ? events::gmEdited(summaryOf(draft.state, editOf(*old)), after, checkedReason(reason))
                : events::gmAdded(after, checkedReason(reason)),
            edit.hex);
    const bool isNewcomer =
        !old || old->hex != edit.hex || partyOf(draft.state, *old) != partyOf(draft.state, edit.owner);
    Army& army = old ? draft.edit(*old) : addArmy(draft, edit);
    changeOwner(draft, army, edit.owner);
    army.name = edit.name;
    army.units = edit.units;
    if (Neutral* neutral = draft.state.neutrals.find(army.id)) {
        neutral->name = edit.name;
        neutral->isHidden = edit.isHidden.value_or(neutral->isHidden);
        if (neutral->isHidden)
            recallEnvoysFrom(draft.state, army.id);
    }
    if (isNewcomer) {
        if (std::exchange(army.battle, std::nullopt))
            army.march.clear();
        army.cameFrom.reset();
        army.isDisplaced = false;
        draft.moveArmy(army, edit.hex, army.isAtSea && army.hex == edit.hex);
    }
    settle(draft, {{army.id, isNewcomer ? 1 : 0}});
}

void editSettlement(Draft& draft, const Settlement& edited, const QString& reason)
{
    State& state = draft.state;
    Settlement& town = state.settlements.at(edited.id);
    const Settlement before = town;
    town.name = checkedName(edited.name);
    if (std::ranges::count_if(state.settlements, [&](const Settlement& any) { return sameName(any.name, town.name); })
        > 1)
        refuse(fill(Text::tr("There is already a settlement called %1. Choose another name."), town.name), "P5");
    if (edited.value < 0 || edited.value > highestValue)
        refuse(fill(Text::tr("A recruitment value is from 0 to %1."), highestValue), "P5");
    town.kind = edited.kind;
    town.value = edited.value;
    if (town.owner != edited.owner) {
        changeOwner(town, edited.owner);
        town.neutral.reset();
        state.orders.eraseIf([&](const Order& order) { return order.piece == pieceOf(town.id); });
    }
    logEdit(draft, events::gmEdited(summaryOf(state, before), summaryOf(state, town), checkedReason(reason)), town.hex);
    settle(draft);
}

void editPlayer(Draft& draft, const Player& edited, const QString& reason)
{
    Player& player = draft.state.players.at(edited.id);
    if (edited.command < 0 || edited.command > 2 * longestMapSide)
        refuse(fill(Text::tr("A command value is from 0 to %1."), 2 * longestMapSide), "C1");
    const Player before = player;
    player.command = edited.command;
    player.person = edited.person.trimmed().isEmpty() ? QString() : checkedName(edited.person);
    player.email = checkedEmail(edited.email);
    player.language = checkedLanguage(edited.language);
    // Names and addresses stay out of the log, which the chronicle gives to everybody.
    const QString why = checkedReason(reason);
    logEdit(draft, events::gmPlayer(player, player.command, why), {});
    if (player.person != before.person)
        logEdit(draft, events::gmPerson(player, why), {});
    if (player.email != before.email)
        logEdit(draft, events::gmEmail(player, why), {});
    if (player.language != before.language)
        logEdit(draft, events::gmLanguage(player, why), {});
}

void placePiece(Draft& draft, const Piece& piece, Hex hex, const QString& reason)
{
    checkPassable(draft, hex);
    if (piece.kind == PieceKind::Diplomat) {
        if (!draft.rules().diplomacy.isEnabled)
            refuseAsOff(Text::tr("This campaign has no diplomats."), "diplomacy.enabled = false");
        Diplomat& diplomat = draft.state.diplomats.at(SideId{piece.key});
        diplomat.hex = hex;
        if (std::exchange(diplomat.isSailing, false))
            diplomat.march.clear();
        logEdit(draft, events::gmDiplomat(refTo(draft.state, SideId{piece.key}), checkedReason(reason)), hex);
    } else {
        const PlayerId player{piece.key};
        draft.state.commanders.at(player) = commanderAt(draft.state, player, hex);
        logEdit(draft, events::gmCommander(refTo(draft.state, player), checkedReason(reason)), hex);
    }
    settle(draft);
}

void setTruce(Draft& draft, const SideId& first, const SideId& second, bool isInForce, const QString& reason)
{
    const QString id = Truce::idOf(first, second);
    if (first == second)
        refuse(Text::tr("A truce needs two different sides."), "P6");
    if (draft.state.truces.contains(id) == isInForce)
        refuse(isInForce ? Text::tr("Those sides have a truce already.") : Text::tr("Those sides have no truce."),
               "P6");
    if (isInForce)
        draft.state.truces.put({id, std::min(first, second), std::max(first, second)});
    else
        draft.state.truces.erase(id);
    Event& event = draft.log(
        (isInForce ? events::truceMade : events::truceEnded)(refTo(draft.state, first), refTo(draft.state, second)),
        "P6", {}, draft.membersOf(first) + draft.membersOf(second));
    if (!reason.trimmed().isEmpty())
        event.aside = events::reasonAside(checkedReason(reason));
    settle(draft);
}

void writeSighting(Draft& draft, Sighting sighting, const QString& reason)
{
    if (!draft.rules().scouting.isEnabled)
        refuseAsOff(Text::tr("Every army is public in this campaign, so there are no sightings."),
                    "scouting.enabled = false");
    if (sighting.ap && (*sighting.ap < 1 || *sighting.ap > mostMenInUnit))
        refuse(fill(Text::tr("A sighting's strength is from 1 to %1 AP."), mostMenInUnit), "K3");
    for (QString& type : sighting.types)
        type = pickTroopType(draft.rules(), type).id;
    // Dated like the scouts' latest reports, or its date would give it away.
    const Sighting* old = draft.state.sightings.find(sighting.id);
    sighting.turn = old ? old->turn : std::max(1, draft.turn() - 1);
    sighting.source = SightingSource::Gm;
    draft.state.sightings.erase(sighting.id);
    logEdit(draft, events::gmSighting(refTo(draft.state, sighting.player), checkedReason(reason)), sighting.hex);
    fileSightings(draft.state, {sighting});
}

void eraseSighting(Draft& draft, const QString& id, const QString& reason)
{
    const Sighting& old = draft.state.sightings.at(id);
    logEdit(draft, events::gmSightingErased(refTo(draft.state, old.player), checkedReason(reason)), old.hex);
    draft.state.sightings.erase(id);
}

} // namespace bg
