#include "referee/session.h"
#include "turn/order_intake.h"

namespace bg {

OrderReading Session::takeOrders(const std::optional<PlayerId>& player,
                                 const std::function<OrderReading(const PlayerView&)>& read,
                                 const std::optional<ReceivedText>& text)
{
    OrderReading reading;
    retryIfOvertaken([&] {
        const PlayerView known = view(player);
        reading = read(known);
        if (reading.isEmpty() && (!text || reading.lines.empty()))
            return true;
        const Command command{{"step.orders", {{"player", nameOf(state(), player)}}},
                              [&](Draft& draft) { storeOrders(draft, known, reading); }};
        std::optional<ReceivedText> received = text;
        if (received) {
            received->turn = state().campaign.turn;
            received->reply = replyText(reading);
        }
        return m_file.commit(preview(command).changeSet, received);
    });
    return reading;
}

OrderReading Session::receiveOrders(const std::optional<PlayerId>& player, const QString& text)
{
    return receiveOrders({.player = player, .text = text});
}

OrderReading Session::receiveOrders(const ReceivedText& text)
{
    return takeOrders(
        text.player, [&](const PlayerView& known) { return readOrders(known, text.text); }, text);
}

OrderReading Session::readAgain(const ReceivedText& text)
{
    return takeOrders(
        text.player, [&](const PlayerView& known) { return readOrders(known, text.text); }, std::nullopt);
}

OrderReading Session::giveOrders(const std::optional<PlayerId>& player, const std::vector<Order>& orders)
{
    return takeOrders(
        player, [&](const PlayerView& known) { return amendOrders(known, orders); }, std::nullopt);
}

} // namespace bg
