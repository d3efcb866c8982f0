#include "order_book/order_reader.h"

#include "base/language.h"
#include "order_book/order_answer.h"
#include "order_book/text_reader.h"

#include <algorithm>

namespace bg {

int OrderReading::count(LineStatus status) const
{
    return static_cast<int>(std::ranges::count(lines, status, &LineReply::status));
}

QString languageOf(const PlayerView& view)
{
    const Player* player = view.players.find(view.viewer);
    return player && languages().contains(player->language) ? player->language : currentLanguage();
}

OrderReading readOrders(const PlayerView& view, const QString& text, const QString& language)
{
    const InLanguage answering(language.isEmpty() ? languageOf(view) : language);
    const InWords words(view.rules().words);
    if (text.count(u'\n') >= mostOrderLines)
        refuse(fill(Text::tr("A text of orders may have at most %1 lines."), mostOrderLines));
    return readOrderText(view, text);
}

OrderReading amendOrders(const PlayerView& view, const std::vector<Order>& orders)
{
    OrderBook book(view);
    std::vector<Answer> answers;
    for (const Order& order : orders) {
        Answer& answer = answers.emplace_back(Answer{.reply = {.number = static_cast<int>(answers.size()) + 1}});
        fileAndAnswer(book, order, answer);
        answer.reply.text = answer.reply.answer;
    }
    return closeSitting(book, answers);
}

QString replyText(const OrderReading& reading)
{
    const InLanguage language(reading.language);
    QStringList lines;
    for (auto next = reading.lines.begin(); next != reading.lines.end();) {
        const LineReply& line = *next++;
        // A long quotation or signature would bury what matters. The player's own words are each listed.
        const bool mayFold = line.status == LineStatus::Ignored && line.answer != chatterText();
        const auto end = !mayFold ? next : std::find_if(next, reading.lines.end(), [&](const LineReply& other) {
            return other.answer != line.answer;
        });
        if (end - next >= 2) {
            lines << fill(Text::tr("Lines %1 to %2 ignored, each for this reason: %3"), line.number,
                          std::prev(end)->number, line.answer);
            next = end;
        } else if (line.status == LineStatus::Understood)
            lines << fill(Text::tr("Line %1 understood as: %2"), line.number, line.answer);
        else if (line.status == LineStatus::Refused)
            lines << fill(Text::tr("Line %1 refused: “%2”. %3"), line.number, line.text, line.answer);
        else
            lines << fill(Text::tr("Line %1 ignored: “%2”. %3"), line.number, line.text, line.answer);
        for (const QString& warning : line.warnings)
            lines << "    " + fill(Text::tr("Warning: %1"), warning);
    }
    if (reading.lines.empty())
        lines << Text::tr("The text is empty.");
    return (lines + reading.notes).join(u'\n');
}

} // namespace bg
