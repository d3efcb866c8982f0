#include "games/pursuit/pursuit_state.h"

#include "base/arithmetic.h"

#include <algorithm>
#include <set>

namespace bg::pursuit {

bool isInPlay(const PursuitState& state, int unit)
{
    return std::ranges::any_of(state.figures, [&](const Figure& figure) {
        return figure.unit == unit && figure.fate == FigureFate::OnTable && !figure.heldBy;
    });
}

QString freeCard(const PursuitState& state, bool isRed)
{
    std::set<QString> used;
    for (const Figure& figure : state.figures) {
        // A captive may yet come back to his unit.
        if (figure.unit && (figure.fate == FigureFate::OnTable || figure.fate == FigureFate::Captive))
            used.insert(state.units.at(*figure.unit).card);
    }
    for (const QChar suit : QString(isRed ? "HD" : "SC")) {
        for (int rank = 1; rank <= 10; ++rank) {
            if (QString card = (rank == 1 ? "A" : QString::number(rank)) + suit; !used.contains(card))
                return card;
        }
    }
    return {};
}

QString cardText(const QString& card)
{
    return card.chopped(1) + QStringLiteral("♠♣♥♦").at(QStringLiteral("SCHD").indexOf(card.back()));
}

int addUnit(PursuitState& state, const QString& name, bool isPursuer)
{
    state.units.push_back({name, isPursuer, freeCard(state, isPursuer)});
    return countOf(state.units) - 1;
}

int addUnit(PursuitState& state, const QString& name, const FigureCounts& muster)
{
    const int unit = addUnit(state, name, false);
    if (muster.begin()->first <= FigureKind::Archer)
        state.units.back().captain = countOf(state.figures);
    for (const auto& [kind, count] : muster)
        state.figures.insert(state.figures.end(), count, Figure{kind, unit});
    return unit;
}

PursuitState standardColumn(const PursuitRules& rules)
{
    PursuitState state;
    for (const auto& [name, muster] : rules.column)
        addUnit(state, name, muster);
    return state;
}

} // namespace bg::pursuit
