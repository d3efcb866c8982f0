#include "order_book/order_answer.h"

#include "order_book/order_advice.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "orders/verb_table.h"

#include <algorithm>

namespace bg {

void fileAndAnswer(OrderBook& book, const Order& order, Answer& answer)
{
    // Worded first, since a join removes its army.
    Order given = order;
    given.issuer = book.view().viewer;
    const World& world =
        given.verb == Verb::Cancel && !hexOf(book.planned(), given.piece) ? book.view() : book.planned();
    QJsonObject wording;
    putInAllLanguages(wording, "order", [&] { return orderText(world, given); });
    const QString words =
        pieceText(world, given.piece, given.issuer) + orderWording().colon + verbTextWithPlaces(world, given);
    answer.filed = book.add(given);
    answer.wording = wording;
    answer.reply.status = LineStatus::Understood;
    answer.reply.answer = words;
    answer.reply.piece = given.piece;
}

OrderReading closeSitting(OrderBook& book, const std::vector<Answer>& answers)
{
    OrderReading reading{.language = currentLanguage()};
    if (std::ranges::any_of(answers, [](const Answer& answer) { return answer.filed.has_value(); }))
        reading.notes = book.dropOrphans();
    reading.orders = book.orders();
    reading.instantOrders = book.instantOrders();
    OrderAdvisor advisor(book.view(), reading.orders);
    for (const Answer& answer : answers) {
        LineReply& reply = reading.lines.emplace_back(answer.reply);
        QString outlook;
        if (answer.filed) {
            reading.understood << answer.wording["order"].toString();
            reading.wordings.push_back(answer.wording);
        }
        if (answer.filed && reading.orders.contains(answer.filed->id)) {
            outlook = advisor.outlook(*answer.filed);
            reply.warnings << advisor.warnings(*answer.filed);
        } else if (reply.piece && (answer.isCarryOn || (answer.filed && answer.filed->verb == Verb::Cancel))) {
            outlook = advisor.standingOrder(*reply.piece);
        } else if (answer.filed && !isInstant(answer.filed->verb)) {
            reply.warnings << Text::tr("A later line takes its place.");
        }
        if (!outlook.isEmpty())
            reply.answer += " (" + outlook + u')';
    }
    return reading;
}

QString chatterText()
{
    return Text::tr("It names no piece and no order.");
}

QString carryOnText()
{
    return QString::fromUtf8(carryOnRule().written.at(orderWording().language));
}

} // namespace bg
