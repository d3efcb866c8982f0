#include "edit/map_edits.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "edit/events.h"
#include "edit/pieces.h"
#include "map/hex_number.h"
#include "model/each_value.h"

#include <ranges>

namespace bg {
namespace {

// Where anything stands, is going, came from or was seen.
std::set<Hex> hexesInUse(const State& state)
{
    std::set<Hex> used;
    State::tables([&]<class Record, class Owner>(Records<Record> Owner::*table) {
        if constexpr (!std::is_same_v<Record, Label> && !std::is_same_v<Record, EndedBattle>) {
            for (const Record& record : state.*table)
                forEachValue<Hex>(record, [&](Hex hex) { used.insert(hex); });
        }
    });
    return used;
}

// Whether a change has left no ground under something in that hex.
bool isStranded(const State& state, const HexMap& before, const std::set<Hex>& used, Hex hex)
{
    return used.contains(hex) && canStand(before, state.rules(), hex) && !canStand(state.map, state.rules(), hex);
}

[[noreturn]] void refuseInUse(const HexMap& map, Hex hex)
{
    refuse(fill(Text::tr("Hex %1 is in use by a piece, a march or a sighting, so it must stay passable."),
                hexNumber(map, hex)),
           "M2");
}

// Makes one part of a stroke, which may touch `centre` and its neighbours, unless that would strand something.
// Returns the hex for whose sake it was not made.
std::optional<Hex> tryChange(State& state, const HexMap& before, const std::set<Hex>& used, Hex centre,
                             const std::function<void()>& change)
{
    std::vector<HexRecord> records;
    bool isNearUsed = used.contains(centre);
    for (int side = 0; side < hexSides; ++side)
        isNearUsed = isNearUsed || used.contains(neighbour(centre, side));
    for (const Hex hex : isNearUsed ? state.map.within(centre, 1) : std::vector<Hex>())
        records.push_back(state.map.record(hex));
    change();
    const auto stranded =
        std::ranges::find_if(records, [&](const HexRecord& old) { return isStranded(state, before, used, old.id); });
    if (stranded == records.end())
        return std::nullopt;
    for (const HexRecord& old : records)
        state.map.set(old);
    return stranded->id;
}

// A battle whose field has gone can no longer be amended or pursued.
void dropWhatLostItsGround(State& state)
{
    state.labels.eraseIf([&](const Label& label) { return !state.map.contains(label.hex); });
    state.endedBattles.eraseIf(
        [&](const EndedBattle& ended) { return !canStand(state.map, state.rules(), ended.hex); });
}

void logChange(Draft& draft, const Message& message)
{
    draft.log(message, "T3", {}, Audience::gmOnly());
}

// A stroke that changes nothing leaves no step to undo.
void logStroke(Draft& draft, const HexMap& before, const std::function<Message(const QString& first, int count)>& kind)
{
    const std::vector<Hex> changed = draft.state.map.differences(before);
    if (!changed.empty())
        logChange(draft, kind(hexNumber(before, changed.front()), countOf(changed)));
}

void setRegion(HexMap& map, Hex hex, const QString& name)
{
    HexRecord record = map.record(hex);
    record.region = name;
    map.set(record);
}

} // namespace

void paintHexes(Draft& draft, const std::vector<Hex>& hexes, const QString& terrain)
{
    State& state = draft.state;
    const HexMap before = state.map;
    const bool isOpen = !terrain.isEmpty() && state.rules().isPassable(terrain);
    const std::set<Hex> used = isOpen ? std::set<Hex>() : hexesInUse(state);
    std::set<Hex> spared;
    for (const Hex hex : hexes) {
        if (!state.map.isInGrid(hex))
            continue;
        // Also where a road would keep it dry: a flood is not meant to put a town on a causeway.
        if (used.contains(hex))
            spared.insert(hex);
        else if (const auto kept = tryChange(state, before, used, hex, [&] { setTerrain(state.map, hex, terrain); }))
            spared.insert(*kept);
    }
    if (!spared.empty() && state.map == before)
        refuseInUse(state.map, *spared.begin());
    if (terrain.isEmpty() && std::ranges::none_of(std::views::iota(0, state.map.size()), [&](int index) {
            return state.map.cell(index).terrain != 0;
        }))
        refuse(Text::tr("The map must keep at least one hex."));
    dropWhatLostItsGround(state);
    const Worded name = [&] { return ruleWord(draft.rules().terrain(terrain).name); };
    logStroke(draft, before, [&](const QString& first, int count) {
        return terrain.isEmpty() ? events::gmHexesRemoved(first, count) : events::gmPainted(name, first, count);
    });
    if (!spared.empty())
        logChange(draft, events::gmSpared(countOf(spared)));
}

void linkHexes(Draft& draft, const std::vector<std::pair<Hex, Hex>>& pairs, Link link, bool isPresent)
{
    State& state = draft.state;
    const HexMap before = state.map;
    const std::set<Hex> used = link == Link::Road && !isPresent ? hexesInUse(state) : std::set<Hex>();
    std::set<Hex> spared;
    for (const std::pair<Hex, Hex>& ends : pairs) {
        if (const auto kept = tryChange(state, before, used, ends.first,
                                        [&] { setLink(state.map, ends.first, ends.second, link, isPresent); }))
            spared.insert(*kept);
    }
    if (!spared.empty() && state.map == before)
        refuseInUse(state.map, *spared.begin());
    logStroke(draft, before, link == Link::Road ? events::gmRoads : events::gmRivers);
    if (!spared.empty())
        logChange(draft, events::gmSpared(countOf(spared)));
}

void paintRegion(Draft& draft, const std::vector<Hex>& hexes, const QString& name)
{
    HexMap& map = draft.state.map;
    const HexMap before = map;
    const QString checked = name.trimmed().isEmpty() ? QString() : checkedName(name);
    for (const Hex hex : hexes) {
        if (map.contains(hex))
            setRegion(map, hex, checked);
    }
    if (map.regionNames().size() > mostRegions + 1)
        map.dropUnusedNames();
    if (map.regionNames().size() > mostRegions + 1)
        refuse(fill(Text::tr("A map may have at most %1 regions."), mostRegions));
    logStroke(draft, before, events::gmRegions);
}

void renameRegion(Draft& draft, const QString& name, const QString& newName)
{
    const HexMap& map = draft.state.map;
    std::vector<Hex> hexes;
    for (int index = 0; index < map.size(); ++index) {
        if (map.regionNames()[map.cell(index).region] == name)
            hexes.push_back(map.hexAt(index));
    }
    paintRegion(draft, hexes, newName);
}

void writeLabel(Draft& draft, Hex hex, const QString& text, bool isSecret)
{
    State& state = draft.state;
    if (!state.map.contains(hex))
        refuse(fill(Text::tr("The map has no hex at %1."), hexNumber(state.map, hex)));
    const Label label = labelAt(hex, text.trimmed().isEmpty() ? QString() : checkedName(text), isSecret);
    const Label* old = state.labels.find(label.id);
    if (label.text == (old ? old->text : QString()))
        return;
    if (label.text.isEmpty())
        state.labels.erase(label.id);
    else
        state.labels.put(label);
    logChange(draft, events::gmLabel(hexNumber(state.map, hex), label.text));
}

void resizeMap(Draft& draft, int columns, int rows, const QString& newTerrain)
{
    State& state = draft.state;
    if (columns == state.map.columns() && rows == state.map.rows())
        return;
    HexMap map = blankMap(state.map.layout(), columns, rows, state.rules().terrain(newTerrain).id);
    map.setNumbering(state.map.numbering());
    const HexMap before = state.map;
    const std::set<Hex> used = hexesInUse(state);
    for (const Hex hex : used) {
        if (!map.isInGrid(hex))
            refuse(fill(Text::tr("Hex %1 is in use by a piece, a march or a sighting, so it must stay on the map."),
                        hexNumber(state.map, hex)));
    }
    for (int index = 0; index < state.map.size(); ++index) {
        if (const Hex hex = state.map.hexAt(index); !map.isInGrid(hex))
            setTerrain(state.map, hex, {});
    }
    for (int index = 0; index < map.size(); ++index) {
        if (const Hex hex = map.hexAt(index); state.map.isInGrid(hex))
            map.set(state.map.record(hex));
    }
    setMap(state, map);
    for (const Hex hex : used) {
        if (isStranded(state, before, used, hex))
            refuseInUse(state.map, hex);
    }
    dropWhatLostItsGround(state);
    logChange(draft, events::gmResized(columns, rows));
}

void renumberMap(Draft& draft, const QString& firstHex, bool isRowFirst)
{
    HexMap map = draft.state.map;
    map.setNumbering(readNumbering(firstHex, isRowFirst));
    if (map.numbering() == draft.state.map.numbering())
        return;
    setMap(draft.state, map);
    draft.log(events::gmRenumbered(hexNumber(map, map.hexAt(0)), hexNumber(map, map.hexAt(map.size() - 1))), "T3", {},
              Audience::everyone());
}

void setPicture(Draft& draft, const Picture& picture, const std::optional<PictureFit>& fit)
{
    draft.state.pictures = {};
    draft.state.pictureFits = {};
    if (fit) {
        draft.state.pictures.put(picture);
        draft.state.pictureFits.put(*fit);
    }
    logChange(draft, fit ? events::gmPicture() : events::gmPictureRemoved());
}

} // namespace bg
