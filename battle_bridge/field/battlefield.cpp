#include "field/battlefield.h"

#include "base/arithmetic.h"
#include "base/toml_node.h"
#include "field/dice_stream.h"
#include "field/legality.h"
#include "field/outline.h"
#include "model/draft.h"

namespace bg {
namespace {

QString ruleOf(const Field& field)
{
    return field.procedure == Procedure::Quarters ? "F1" : "F2";
}

} // namespace

Field blankField(const FieldRules& rules, const Setup& setup)
{
    const int quarter = setup.boardMm / 4;
    const bool isHott = setup.options.system == System::Hott;
    return {.sizeMm = setup.boardMm,
            .deploymentMm = isHott ? quarter : std::max(quarter, (setup.boardMm - rules.gapMm) / 2),
            .procedure = rules.procedure};
}

QString diceKeyOf(const World& world, const Battle& battle)
{
    return keyOf(keyOf(QString::number(hexCode(battle.hex)), nameOf(world, battle.attacker)),
                 nameOf(world, battle.defender));
}

LaidField rollField(const State& state, const Setup& setup, std::optional<Procedure> procedure, int rerolls)
{
    const FieldRules rules = readFieldRules(*parsedRules(state.secrets.rulesText));
    const Battle& battle = state.battles.at(setup.battle);
    Field blank = blankField(rules, setup);
    blank.procedure = procedure.value_or(rules.procedure);
    blank.rerolls = rerolls;
    return layField(rules, siteOf(state, battle), blank,
                    streamSeed(state.secrets.seed, {battle.openedTurn, "field", diceKeyOf(state, battle), rerolls}));
}

void logLaying(Draft& draft, const Battle& battle, const LaidField& laid)
{
    QStringList rolled;
    for (const LayingStep& step : laid.steps) {
        if (step.kind == LayingStep::Kind::Rolled)
            rolled << (step.edgeDie > 0 ? fill("%1 (D4 %2, D6 %3)", step.piece, step.areaDie, step.edgeDie)
                                        : fill("%1 (%2)", step.piece, step.areaDie));
    }
    if (!rolled.isEmpty())
        draft.log("field.rolled", ruleOf(laid.field), battle.hex,
                  {{"battle", battle.id}, {"pieces", rolled.join(", ")}}, Audience::gmOnly());
    constexpr std::array kinds{"", "field.no-room", "field.moved", "field.added"};
    for (const LayingStep& step : laid.steps) {
        if (step.kind != LayingStep::Kind::Rolled)
            draft.log(kinds.at(static_cast<size_t>(step.kind)), ruleOf(laid.field), battle.hex,
                      {{"battle", battle.id}, {"piece", step.piece}}, Audience::gmOnly());
    }
}

Feature pieceWithRoom(const PieceRules& kind, const Field& field, DiceStream& dice)
{
    Feature piece = newPiece(kind, field.sizeMm, dice);
    const Outline shape = piece.outline;
    for (int tries = 0; tries < 100; ++tries) {
        piece.outline = keptOnBoard(movedBy(shape, {dice.below(field.sizeMm), dice.below(field.sizeMm)}), field.sizeMm);
        if (hasRoomFor(field, piece.outline))
            break;
    }
    return piece;
}

void requireLegal(const Field& field)
{
    if (countOf(field.features) > mostFeatures)
        refuse(fill(Text::tr("A battlefield may have at most %1 pieces."), mostFeatures));
    if (const QStringList faults = legalityOf(field).faults; !faults.isEmpty())
        refuse(faults.join(u' '), ruleOf(field));
}

} // namespace bg
