#include "field/legality.h"

#include "base/language.h"
#include "base/text.h"
#include "field/outline.h"

#include <algorithm>
#include <bit>

namespace bg {
namespace {

constexpr int quartersWithFeatures = 3;
constexpr int quartersWithBadGoing = 2;

bool isOnBoard(const Field& field, const Outline& outline)
{
    return QRect(QPoint(0, 0), QPoint(field.board().width, field.board().height)).contains(boundsOf(outline));
}

} // namespace

QRectF quarterOf(BoardSize board, int quarter)
{
    const QSizeF half(board.width / 2.0, board.height / 2.0);
    return {QPointF(quarter % 2 == 0 ? 0 : half.width(), quarter < 2 ? 0 : half.height()), half};
}

void Coverage::add(const Feature& feature, BoardSize board)
{
    for (int quarter = 0; quarter < 4 && feature.going != Going::Road; ++quarter) {
        if (!reaches(feature.outline, quarterOf(board, quarter)))
            continue;
        byAny |= 1U << quarter;
        if (feature.going == Going::Bad || feature.going == Going::River)
            byBad |= 1U << quarter;
    }
}

int Coverage::shortfall() const
{
    return std::max(0, quartersWithFeatures - std::popcount(byAny))
           + std::max(0, quartersWithBadGoing - std::popcount(byBad));
}

bool hasRoomFor(const Field& field, const Outline& outline)
{
    return isOnBoard(field, outline) && std::ranges::none_of(field.features, [&](const Feature& feature) {
               return feature.going != Going::Road && overlap(feature.outline, outline);
           });
}

Legality legalityOf(const Field& field)
{
    Legality found;
    for (size_t i = 0; i < field.features.size(); ++i) {
        const Feature& feature = field.features[i];
        found.coverage.add(feature, field.board());
        if (!isOnBoard(field, feature.outline)) {
            found.misplaced.insert(i);
            found.faults << fill(Text::tr("%1 is off the board."), ruleWord(feature.name));
        }
        for (size_t j = 0; j < i && feature.going != Going::Road; ++j) {
            const Feature& earlier = field.features[j];
            if (earlier.going != Going::Road && overlap(feature.outline, earlier.outline)) {
                found.misplaced.insert({i, j});
                found.faults << fill(Text::tr("%1 and %2 overlap."), ruleWord(earlier.name), ruleWord(feature.name));
            }
        }
    }
    if (field.procedure != Procedure::Quarters)
        return found;
    if (const int count = std::popcount(found.coverage.byAny); count < quartersWithFeatures)
        found.faults << fill(Text::tr("Three quarters need a feature; so far: %1."), count);
    if (const int count = std::popcount(found.coverage.byBad); count < quartersWithBadGoing)
        found.faults << fill(Text::tr("Two quarters need bad going or a river; so far: %1."), count);
    return found;
}

} // namespace bg
