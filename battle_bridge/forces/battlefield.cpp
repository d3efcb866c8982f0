#include "forces/battlefield.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "field/dice_stream.h"
#include "field/legality.h"
#include "field/outline.h"
#include "forces/both_sides.h"
#include "forces/bridge_rules.h"
#include "systems/table_events.h"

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
    const bool keepsGap = setup.options.system == System::MiniAmw;
    return {.sizeMm = setup.boardMm,
            .deploymentMm = keepsGap ? std::max(quarter, (setup.boardMm - rules.gapMm) / 2) : quarter,
            .procedure = rules.procedure};
}

LaidField rollField(const State& state, const Setup& setup, std::optional<Procedure> procedure, int rerolls)
{
    const auto all = bridgeRulesOf(state);
    const FieldRules& rules = all->field;
    const Battle& battle = state.battles.at(setup.battle);
    Field blank = blankField(rules, setup);
    blank.procedure = procedure.value_or(rules.procedure);
    blank.rerolls = rerolls;
    LaidField laid =
        layField(rules, siteOf(state, battle), blank,
                 streamSeed(state.secrets.seed, {battle.openedTurn, "field", diceKeyOf(state, battle), rerolls}));
    laid.field.widenTo(setup.frontMm());
    return laid;
}

void logLaying(Draft& draft, const Battle& battle, const LaidField& laid)
{
    const auto log = [&](const Kind<BattleId, Worded>& kind, const Worded& pieces) {
        draft.log(kind(battle.id, pieces), ruleOf(laid.field), battle.hex, Audience::gmOnly());
    };
    const auto rolled = [&] {
        QStringList pieces;
        for (const LayingStep& step : laid.steps) {
            if (step.kind == LayingStep::Kind::Rolled)
                pieces << (step.edgeDie > 0
                               ? fill("%1 (D4 %2, D6 %3)", ruleWord(step.piece), step.areaDie, step.edgeDie)
                               : fill("%1 (%2)", ruleWord(step.piece), step.areaDie));
        }
        return pieces.join(", ");
    };
    if (std::ranges::count(laid.steps, LayingStep::Kind::Rolled, &LayingStep::kind) > 0)
        log(events::fieldRolled, rolled);
    constexpr std::array kinds{events::fieldRolled, events::fieldNoRoom, events::fieldMoved, events::fieldAdded};
    for (const LayingStep& step : laid.steps) {
        if (step.kind != LayingStep::Kind::Rolled)
            log(kinds.at(static_cast<size_t>(step.kind)), [&] { return ruleWord(step.piece); });
    }
}

Feature pieceWithRoom(const PieceRules& kind, const Field& field, DiceStream& dice)
{
    Feature piece = newPiece(kind, field.sizeMm, dice);
    const Outline shape = piece.outline;
    const BoardSize board = field.board();
    for (int tries = 0; tries < 100; ++tries) {
        piece.outline = keptOnBoard(movedBy(shape, {dice.below(board.width), dice.below(board.height)}), board);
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
