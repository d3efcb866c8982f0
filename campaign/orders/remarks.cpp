#include "orders/remarks.h"

#include "orders/order_wording.h"

#include <algorithm>

namespace bg {
namespace {

using Fit = Directory::Fit;

bool isPartOfOrders(const Named& named)
{
    return named.kind == NameKind::Place || named.kind == NameKind::Unit || named.kind == NameKind::Troop
           || isOwnPiece(named);
}

// Not inside a name.
bool holdsWord(const Words& words, Senses senses)
{
    return holds(words, [&](const Words& at) { return at.wholeNameLength() == 0 && at.sees(senses); });
}

bool startsPartOfOrder(const Words& at)
{
    const bool isLongWord = at.next().key.size() > 3 && !at.isKnownWord();
    return at.next().kind == Token::Kind::Number || at.findName(Fit::Whole, isPartOfOrders).length > 0
           || (isLongWord && at.wholeNameLength() == 0 && at.findName(Fit::Loose, isOwnPiece).length > 0)
           || (at.isUpperCase() && at.sees({Sense::Compass}))
           || (at.next().key.size() > 2 && at.sees({Sense::Compass, Sense::Commander, Sense::Diplomat, Sense::Hexes}));
}

// "and then advance" after a hold, but not "and attack them" after a march; or "Gren Company hold".
bool soundsLikeOrder(Words words, const Order& previous)
{
    while (words.take({Sense::Filler, Sense::LeadIn, Sense::Modal, Sense::Purpose})) {
    }
    const std::vector<Meaning> verbs = words.meanings(Sense::Verb);
    const auto addsNothing = [&](const Meaning& meaning) {
        const VerbRule& rule = verbTable()[meaning.value];
        return rule.verb == previous.verb || rule.verb == Verb::Hold || !rule.takes(previous.piece.kind);
    };
    if (!verbs.empty())
        return std::ranges::none_of(verbs, addsNothing);
    const bool mayBeName = !words.isLowerCase() && !words.isKnownWord() && words.wholeNameLength() == 0;
    return mayBeName && words.next(-1).key != u'.' && holdsWord(words, {Sense::Verb});
}

// "Outriders, Archers", where the army has no Archers.
bool mayEndList(Words words, const Order& previous)
{
    const bool isList = !previous.items.empty() || previous.waypoints.size() > 1;
    const bool isAfterStop = words.next(-1).key == u'.' || words.next(-1).key == u'-' || words.next(-1).key == u'(';
    words.take({Sense::Article});
    return isList && !isAfterStop && !words.atEnd() && !words.isKnownWord() && words.next(2).key.isEmpty();
}

// "On sighting the enemy," may be a condition in other words.
bool setsScene(const Words& remark)
{
    const bool isGerund = remark.next().key.endsWith("ing") && !remark.next(1).key.isEmpty()
                          && holdsWord(remark, {Sense::Verb, Sense::Enemy});
    return isGerund || (remark.sees({Sense::At, Sense::Modal}) && !remark.next(1).key.isEmpty());
}

// "so maybe not"
bool endsInNegation(const Words& remark)
{
    return holds(remark, [](const Words& at) { return at.sees({Sense::Negation}) && at.next(1).key.isEmpty(); });
}

bool isReason(Words words, const Order& previous)
{
    // "Wait for the Dwarves at Ashford" may be a march.
    const auto seesPlace = [](const Words& at) { return at.sees({Sense::At}); };
    if (words.take({Sense::Reason})
        || (previous.verb == Verb::Hold && words.take({Sense::For}) && !holds(words, seesPlace)))
        return true;
    return words.take({Sense::Purpose}) && words.isLowerCase() && !words.sees({Sense::Article})
           && !startsPartOfOrder(words);
}

} // namespace

Words remarkAt(const Words& start)
{
    Words end = start;
    do {
        end.skipTerm();
    } while (end.next().kind != Token::Kind::Mark && !end.sees({Sense::And}));
    return start.upTo(end.position());
}

bool isHarmless(const Words& remark, const Context& context, bool isBeforeColon)
{
    const std::optional<Order>& previous = context.previous;
    if (holdsWord(remark, {Sense::Condition}))
        return false;
    // An envoy "for" somebody whom the reader does not know is half understood.
    const auto seesPlayer = [](const Words& at) {
        return at.findName(Fit::Whole, ofKind(NameKind::Player)).length > 0;
    };
    if (previous && previous->piece.kind == PieceKind::Diplomat
        && (remark.sees({Sense::For}) || holds(remark, seesPlayer)))
        return false;
    // That of a march may name anything. That of a levy might name the army that it is for.
    if (previous && isReason(remark, *previous))
        return (previous->items.empty() || !holds(remark, startsPartOfOrder)) && !endsInNegation(remark);
    if (isAboutLater(remark, context.world.campaign.season)
        || holdsWord(remark, {Sense::Doubt, Sense::Question, Sense::OtherArmies, Sense::Decline})
        || holds(remark, startsPartOfOrder))
        return false;
    if (!previous)
        return !(isBeforeColon && holdsWord(remark, {Sense::Negation})) && !setsScene(remark);
    // Nothing that is denied or left out can make less of a hold.
    if (previous->verb != Verb::Hold && holdsWord(remark, {Sense::Negation, Sense::Restriction}))
        return false;
    // "should the Orcs leave"
    const bool isInverted = remark.sees({Sense::Modal}) && !remark.sees({Sense::Purpose});
    return !isInverted && !holdsWord(remark, {Sense::Retraction, Sense::Instead}) && !soundsLikeOrder(remark, *previous)
           && !mayEndList(remark, *previous);
}

bool isAboutLater(const Words& words, Season now)
{
    return holds(words, [now](const Words& at) {
        const std::vector<Meaning> season = at.meanings(Sense::Season);
        const bool isLater =
            at.sees({Sense::Later}) || (!season.empty() && season.front().value != static_cast<int>(now));
        return isLater && at.wholeNameLength() == 0;
    });
}

std::optional<Refusal> reservationIn(Words line)
{
    if (holds(line, [](const Words& at) { return at.seesMark(u"?") || at.sees({Sense::Question}); }))
        return Refusal(
            Text::tr("This is a question, so it is not obeyed. If it is meant as an order, write it as one."));
    const auto wordOf = [&](Senses senses) {
        QString word;
        holds(line, [&](Words at) {
            const Words start = at;
            if (at.wholeNameLength() == 0 && at.take(senses))
                word = start.typed(at.position() - start.position());
            return !word.isEmpty();
        });
        return word;
    };
    if (!wordOf({Sense::Decline}).isEmpty())
        return Refusal(Text::tr("To decline a battle, tell the GM: it is no order on the map."), "L5");
    if (const QString word = wordOf({Sense::OtherArmies}); !word.isEmpty())
        return Refusal(fill(Text::tr("Name each army, in place of “%1”. One with no order carries on."), word));
    if (const QString word = wordOf({Sense::Condition}); !word.isEmpty())
        return Refusal(fill(
            Text::tr("An order cannot have a condition or a choice (“%1”). What is the piece to do, whatever happens?"),
            word));
    if (const QString word = wordOf({Sense::Retraction}); !word.isEmpty())
        return Refusal(fill(Text::tr("This takes something back (“%1”), and changes nothing. Write the piece and the "
                                     "order that is to stand, or “%2”."),
                            word, orderWording().name(Verb::Cancel)));
    if (const QString word = wordOf({Sense::Negation}); !word.isEmpty())
        return Refusal(fill(
            Text::tr("This says what is not to be done (“%1”). What is the piece to do? “%2” keeps it where it is."),
            word, orderWording().name(Verb::Hold)));
    if (const QString word = wordOf({Sense::Doubt, Sense::Later}); !word.isEmpty())
        return Refusal(fill(
            Text::tr("This does not sound like a firm order for this turn (“%1”). If it is one, write just the order."),
            word));
    return std::nullopt;
}

} // namespace bg
