#include "referee/typed_input.h"

#include "base/enum_names.h"
#include "map/hex_number.h"
#include "model/lookup.h"
#include "orders/sentence.h"
#include "referee/typed_losses.h"
#include "turn/turn.h"

#include <QRegularExpression>

#include <algorithm>

namespace bg {
namespace {

template <class E>
E readChoice(const QString& typed)
{
    return static_cast<E>(pickName(typed, allEnumNames<E>(), Text::tr("“%1” is not known here.")));
}

QStringList splitLists(const QStringList& lists)
{
    static const QRegularExpression spacedEquals(R"(\s*=\s*)");
    static const QRegularExpression separator(R"([,;\s]+)");
    return lists.join(u',').replace(spacedEquals, "=").split(separator, Qt::SkipEmptyParts);
}

// The name by which the dice know a subject. One that is merely not rolled for this time is no error.
QString readSubject(const World& world, const QString& typed)
{
    static const QRegularExpression stand("^[AD][0-9]+$", QRegularExpression::CaseInsensitiveOption);
    if (typed.contains(stand))
        return typed.toUpper();
    QStringList names =
        namesIn(world.settlements) + namesIn(world.sides) + namesIn(world.players) + namesIn(world.neutrals);
    for (const Army& army : world.armies)
        names << army.name << nameOf(world, army.owner) + u'/' + army.name;
    for (const Order& order : world.orders)
        names << order.newName;
    names.removeIf([](const QString& name) { return name.isEmpty() || name.startsWith(u'/'); });
    names.removeDuplicates();
    QStringList levies;
    for (const Settlement& town : world.settlements)
        levies << town.name + " Levy";
    if (!matchNames(typed, names + levies, Match::Whole).empty())
        return typed;
    if (const auto hex = parseHexNumber(world.map, typed))
        return hexNumber(world.map, *hex);
    return names[pickName(typed, names, Text::tr("No army, settlement, side or stand is called “%1”."))];
}

Reroll readRollName(const World& world, const QString& typed)
{
    const QStringList kinds = rollKinds();
    const QString subject = typed.section(u':', 1).trimmed();
    return {kinds[pickName(typed.section(u':', 0, 0), kinds, Text::tr("There is no kind of roll “%1”."))],
            subject.isEmpty() ? subject : readSubject(world, subject)};
}

RealDie readRealDie(const World& world, const QString& typed)
{
    bool isNumber = false;
    const int value = typed.section(u'=', -1).toInt(&isNumber);
    if (!isNumber || !typed.contains(u'='))
        refuse(fill(Text::tr("Write a die as KIND=N or KIND:SUBJECT=N, not as “%1”."), typed), "T3");
    const Reroll name = readRollName(world, typed.section(u'=', 0, -2));
    // Checked here too, in case no such roll comes up.
    const QString table = name.kind == "casualty" ? "casualty-loser"
                          : name.kind == "battle" ? "club-battle"
                                                  : name.kind;
    const int sides = world.rules().tables.contains(table) ? world.rules().table(table).die : std::max(value, 1);
    if (value < 1 || value > sides)
        refuse(fill(Text::tr("The %1 roll uses a D%2, which cannot show %3."), name.kind, sides, value), "T3");
    return {name.kind, name.subjectName, value};
}

std::optional<PlayerId> readOwner(const World& world, const QString& typed)
{
    if (sameName(typed, "none") && matchNames(typed, namesIn(world.players), Match::Whole).empty())
        return std::nullopt;
    return pickPlayer(world, typed).id;
}

void changeUnit(const RuleSet& rules, std::vector<Unit>& units, const QString& typed)
{
    static const QRegularExpression form(R"(^(.+)=(?:([^:=]+):)?\s*([0-9][^=:]*)$)");
    const auto match = form.match(typed);
    if (!match.hasMatch())
        refuse(fill(Text::tr("Write a unit as NAME=MEN or NAME=TYPE:MEN, not as “%1”."), typed));
    const QString name = match.captured(1).trimmed();
    const QStringList names = unitNames({.units = units});
    const bool hasType = match.hasCaptured(2);
    const TypedAmount amount = readAmount(match.captured(3), rules.scale.count);
    if (hasType && matchNames(name, names, Match::Whole).empty()) {
        const QString type = pickTroopType(rules, match.captured(2)).id;
        units.push_back({name, type, menCounted(rules, type, amount.number, amount.count)});
        return;
    }
    Unit& unit = units[pickName(name, names, Text::tr("That army has no unit “%1”; to add one, write NAME=TYPE:MEN."))];
    if (hasType)
        unit.type = pickTroopType(rules, match.captured(2)).id;
    unit.men = menCounted(rules, unit.type, amount.number, amount.count);
}

} // namespace

std::optional<PlayerId> readViewer(const World& world, const QString& typed)
{
    return typed.isEmpty() ? std::nullopt : std::optional(pickPlayer(world, typed).id);
}

std::optional<Hex> readOptionalPlace(const World& world, const QString& typed)
{
    return typed.trimmed().isEmpty() ? std::nullopt : std::optional(readPlace(world, typed));
}

Role readRole(const QString& typed)
{
    return readChoice<Role>(typed);
}

GmHand readHand(const World& world, const biggame::DiceChoices& choices)
{
    GmHand hand{.reason = choices.reason.simplified()};
    for (const QString& typed : choices.dice)
        hand.realDice.push_back(readRealDie(world, typed));
    for (const QString& typed : choices.rerolls) {
        hand.rerolls.push_back(readRollName(world, typed));
        hand.rerolls.back().reason = checkedReason(choices.reason);
    }
    return hand;
}

TableResult readResult(const State& state, BattleId id, const biggame::BattleResult& typed)
{
    TableResult result{.retreatTo = readOptionalPlace(state, typed.retreat),
                       .revision = typed.revision,
                       .overrideReason = typed.overrideReason};
    const int winner = pickName(typed.winner, allEnumNames<Role>() << "draw", Text::tr("“%1” cannot be the winner."));
    if (winner < std::ssize(bothRoles))
        result.winner = bothRoles.at(winner);
    for (const QString& stand : splitLists(typed.lost))
        result.lost.insert(stand.toUpper());
    if (!typed.margin.isEmpty())
        result.margin = readChoice<Margin>(typed.margin);
    result.entered = readLosses(state.rules(), setupOf(state, id), typed.killed, typed.captured);
    for (const QString& entry : splitLists(typed.surrounded)) {
        if (entry.count(u'=') != 1)
            refuse(fill(Text::tr("Say what the victors do with %1: write %1=killed or %1=captured."), entry), "L2");
        const Fate fate = readChoice<Fate>(entry.section(u'=', 1));
        if (result.surrounded.try_emplace(entry.section(u'=', 0, 0).toUpper(), fate).first->second != fate)
            refuse(fill(Text::tr("%1 cannot be both killed and captured."), entry.section(u'=', 0, 0)), "L2");
    }
    for (const QString& players : typed.fell) {
        const bool isOne = !matchNames(players, namesIn(state.players), Match::Whole).empty();
        for (const QString& player : isOne ? QStringList{players} : players.split(u','))
            result.fallen.push_back(pickPlayer(state, player).id);
    }
    return result;
}

TableOptions readTableOptions(const BattleRules& rules, TableOptions options, const biggame::TableChanges& changes)
{
    if (const QStringList ids = rules.systemIds(); !changes.system.isEmpty())
        options = rules.under(ids[pickName(changes.system, ids, Text::tr("“%1” is not known here."))], options);
    if (options.isOwn() && (changes.targetStands || changes.standsAtHand || changes.trueSize))
        refuse(Text::tr("Your own game is never scaled: its sheet lists the forces as they are."), "X5");
    options.targetStands = changes.targetStands.value_or(options.targetStands);
    options.standsAtHand = changes.standsAtHand.value_or(options.standsAtHand);
    options.isTrueSize = changes.trueSize.value_or(options.isTrueSize);
    return options;
}

Proposal readTelling(const World& world, const Proposal& edit, const biggame::Telling& tell, Readers concerned)
{
    if (tell.text.trimmed().isEmpty() && (tell.news || !tell.players.isEmpty()))
        refuse(Text::tr("Give the words that they are to be told."));
    if (!tell.players.isEmpty())
        concerned.clear();
    for (const QString& name : tell.players)
        concerned.emplace_back(pickPlayer(world, name).id);
    return withTelling(edit, tell.text, tell.news ? Audience::everyone() : audienceOf(concerned));
}

Proposal readEdit(const World& world, const QString& army, const biggame::ArmyChanges& changes, const QString& reason)
{
    if (changes.add && (changes.hex.isEmpty() || changes.owner.isEmpty()))
        refuse(Text::tr("A new army needs a hex and an owner (“none” for a neutral)."));
    ArmyEdit edit = changes.add ? ArmyEdit{.name = army} : editOf(pickArmy(world, army));
    const std::optional<PlayerId> formerOwner = edit.owner;
    if (!changes.name.isEmpty())
        edit.name = changes.name;
    if (!changes.owner.isEmpty())
        edit.owner = readOwner(world, changes.owner);
    edit.hex = readOptionalPlace(world, changes.hex).value_or(edit.hex);
    edit.isHidden = changes.hidden;
    for (const QString& unit : changes.units)
        changeUnit(world.rules(), edit.units, unit);
    if (changes.remove)
        edit.units.clear();
    return readTelling(world, editProposal(edit, reason), changes.tell, {formerOwner, edit.owner});
}

Proposal readEdit(const World& world, const QString& settlement, const biggame::SettlementChanges& changes,
                  const QString& reason)
{
    Settlement edited = pickSettlement(world, settlement);
    if (!changes.name.isEmpty())
        edited.name = changes.name;
    if (!changes.owner.isEmpty())
        edited.owner = readOwner(world, changes.owner);
    if (!changes.kind.isEmpty())
        edited.kind = readChoice<SettlementKind>(changes.kind);
    edited.value = changes.value.value_or(edited.value);
    return readTelling(world, editProposal(edited, reason), changes.tell,
                       {world.settlements.at(edited.id).owner, edited.owner});
}

Proposal readEdit(const World& world, const QString& player, const biggame::PlayerChanges& changes,
                  const QString& reason)
{
    Player edited = pickPlayer(world, player);
    edited.command = changes.command.value_or(edited.command);
    edited.person = changes.person.value_or(edited.person);
    edited.email = changes.email.value_or(edited.email);
    if (changes.language)
        edited.language = sameName(*changes.language, "gm") ? QString() : *changes.language;
    const Proposal edit = editProposal(edited, readOptionalPlace(world, changes.commander),
                                       readOptionalPlace(world, changes.diplomat), reason);
    return readTelling(world, edit, changes.tell, {edited.id});
}

Proposal readEdit(const World& world, const QString& player, const QString& hex,
                  const biggame::SightingChanges& changes, const QString& reason)
{
    Sighting written{.player = pickPlayer(world, player).id, .hex = readPlace(world, hex), .ap = changes.ap};
    if (!changes.side.isEmpty())
        written.side = pickSide(world, changes.side).id;
    written.types = splitLists(changes.types);
    std::vector<Sighting> there;
    std::ranges::copy_if(world.sightings, std::back_inserter(there), [&](const Sighting& seen) {
        return seen.player == written.player && seen.hex == written.hex
               && (seen.side == written.side || (changes.remove && changes.side.isEmpty()));
    });

    if (!there.empty())
        written.id = there.front().id;
    const Proposal edit =
        changes.remove ? eraseSightingsProposal(world, there, reason) : writeSightingProposal(world, written, reason);
    return readTelling(world, edit, changes.tell, {written.player});
}

} // namespace bg
