#include "orders/order_reader.h"

#include "model/lookup.h"
#include "orders/command.h"
#include "orders/order_advice.h"
#include "orders/order_arguments.h"
#include "orders/order_book.h"
#include "orders/order_check.h"
#include "orders/order_line.h"
#include "orders/order_text.h"

#include <algorithm>

namespace bg {
namespace {

struct Entry {
    OrderLine line;
    LineReply reply;
    bool isSettled = false;
    Piece piece;
    std::optional<Order> order;
    QJsonObject wording;
};

void settle(Entry& entry, LineStatus status, const QString& answer)
{
    entry.reply.status = status;
    entry.reply.answer = answer;
    entry.isSettled = true;
}

QStringList writableNames(const PlayerView& view)
{
    QStringList names = namesIn(view.players) + namesIn(view.settlements) + namesIn(view.neutrals);
    for (const Army& army : view.armies)
        names << army.name << unitNames(army);
    return names;
}

OrderReading finish(OrderBook& book, std::vector<Entry>& entries)
{
    OrderReading reading{.language = currentLanguage()};
    if (std::ranges::any_of(entries, [](const Entry& entry) { return entry.order.has_value(); }))
        reading.notes = book.dropOrphans();
    reading.orders = book.orders();
    reading.instantOrders = book.instantOrders();
    OrderAdvisor advisor(book.view(), reading.orders);
    for (Entry& entry : entries) {
        if (entry.order) {
            reading.understood << entry.wording["order"].toString();
            reading.wordings.push_back(entry.wording);
        }
        if (entry.order && reading.orders.contains(entry.order->id)) {
            if (const QString outlook = advisor.outlook(*entry.order); !outlook.isEmpty())
                entry.reply.answer += " (" + outlook + u')';
            entry.reply.warnings = advisor.warnings(*entry.order);
        } else if (entry.order && !isInstant(entry.order->verb) && entry.order->verb != Verb::Cancel) {
            entry.reply.warnings << Text::tr("A later line takes its place.");
        }
        reading.lines.push_back(entry.reply);
    }
    return reading;
}

void file(OrderBook& book, Entry& entry, const Order& order)
{
    // Worded with the names as they were before it, since a join removes its army.
    const World before = book.plannedFor(order.piece);
    entry.order = book.add(order, entry.reply.number);
    putInAllLanguages(entry.wording, "order", [&] { return orderText(before, *entry.order); });
    settle(entry, LineStatus::Understood, entry.wording[keyInLanguage(entry.wording, "order")].toString());
}

class TextReader {
public:
    TextReader(const PlayerView& view, const QString& text) : m_view(view), m_book(view, OrderBook::Mode::Replace)
    {
        const QStringList lines = text.split(u'\n');
        if (lines.size() > mostOrderLines)
            refuse(fill(Text::tr("A text of orders may have at most %1 lines."), mostOrderLines));
        const QStringList names = writableNames(view);
        bool isBelowRule = false;
        for (int i = 0; i < lines.size(); ++i) {
            const QString raw = lines[i].trimmed();
            if (raw.isEmpty())
                continue;
            Entry entry{cleanLine(raw.left(longestOrderLine), names), {i + 1, raw.left(longestOrderLine)}};
            isBelowRule = isBelowRule || startsQuotation(raw);
            entry.line.isQuoted = entry.line.isQuoted || isBelowRule;
            if (raw.size() > longestOrderLine)
                settle(entry, LineStatus::Refused,
                       fill(Text::tr("A line may have at most %1 characters."), longestOrderLine));
            else if (entry.line.text.isEmpty())
                settle(entry, LineStatus::Ignored, Text::tr("It is a comment, or holds no words."));
            m_entries.push_back(entry);
        }
    }

    OrderReading read()
    {
        readTurnLines();
        if (m_view.viewer && isBarred(m_view, *m_view.viewer))
            holdLines(*m_view.viewer);
        // A refused line may need one further down, which forms its army or marches it to the settlement.
        for (bool hasProgressed = true; hasProgressed;) {
            hasProgressed = false;
            for (Entry& entry : m_entries) {
                if (!entry.isSettled)
                    hasProgressed = readLine(entry) || hasProgressed;
            }
        }
        OrderReading reading = finish(m_book, m_entries);
        reading.heldText = m_held.join(u'\n');
        return reading;
    }

private:
    void readTurnLines()
    {
        const int now = m_view.campaign.turn;
        for (const bool isQuoted : {false, true}) {
            for (Entry& entry : m_entries) {
                if (entry.isSettled || !entry.line.turn || entry.line.isQuoted != isQuoted)
                    continue;
                if (*entry.line.turn == now)
                    settle(entry, LineStatus::Understood, orderWording().turnLine(now));
                else
                    settleWrongTurn(*entry.line.turn, isQuoted);
            }
        }
    }

    void settleWrongTurn(int written, bool isQuoted)
    {
        const int now = m_view.campaign.turn;
        for (Entry& entry : m_entries) {
            if (entry.line.text.isEmpty())
                continue;
            if (!isQuoted)
                settle(entry, LineStatus::Refused,
                       fill(Text::tr("This text is for turn %1, and it is turn %2. Check the orders, and correct the "
                                     "turn line."),
                            written, now));
            else if (entry.line.isQuoted)
                settle(entry, LineStatus::Ignored, fill(Text::tr("It is quoted from turn %1."), written));
        }
    }

    std::optional<OrderHead> headOf(const Entry& entry) const
    {
        return readHead(entry.line.text, namedPieces(m_view, m_book.planned(), m_view.viewer));
    }

    void holdLines(const PlayerId& player)
    {
        for (Entry& entry : m_entries) {
            if (entry.isSettled)
                continue;
            const auto head = attempt([&] { return headOf(entry); });
            if (head && (!head.value() || isInstant(head.value().value_or(OrderHead()).verb)))
                continue;
            m_held << (entry.line.isQuoted ? "> " + entry.reply.text : entry.reply.text);
            settle(entry, LineStatus::Refused,
                   barredRefusal(m_view, player).text() + u' ' + Text::tr("The line is kept, and will be read then."));
        }
    }

    bool hasUnquotedLine(const Piece& piece)
    {
        // What a line names can change only when an army is formed or merged.
        if (m_armiesWhenListed != m_book.planned().armies.size()) {
            m_armiesWhenListed = m_book.planned().armies.size();
            for (const Entry& entry : m_entries) {
                if (entry.line.isQuoted || entry.line.turn || entry.line.text.isEmpty())
                    continue;
                if (const auto head = attempt([&] { return headOf(entry).value_or(OrderHead()); }))
                    m_unquotedPieces.insert(head->piece);
            }
        }
        return m_unquotedPieces.contains(piece);
    }

    // A line that was refused before a cancel must not be tried again after it.
    void settleLinesBefore(const Entry& cancel)
    {
        for (Entry& entry : m_entries) {
            if (entry.reply.number < cancel.reply.number && entry.piece == cancel.piece)
                entry.isSettled = true;
        }
    }

    // True if the line gave an order.
    bool readLine(Entry& entry)
    {
        const auto outcome = attempt([&] {
            const std::optional<OrderHead> head = headOf(entry);
            if (!head) {
                settle(entry, LineStatus::Ignored, Text::tr("It names no piece and no order."));
            } else if (entry.line.isQuoted && hasUnquotedLine(head->piece)) {
                settle(entry, LineStatus::Ignored, Text::tr("It is quoted, and another line orders the same piece."));
            } else {
                entry.reply.piece = entry.piece = head->piece;
                const bool isReadable = takes(head->piece.kind, head->verb);
                file(m_book, entry,
                     isReadable ? readArguments(m_book.plannedFor(head->piece), *head)
                                : Order{.piece = head->piece, .verb = head->verb});
                if (head->verb == Verb::Cancel || head->verb == Verb::Hold)
                    settleLinesBefore(entry);
            }
        });
        if (!outcome) {
            entry.reply.status = LineStatus::Refused;
            entry.reply.answer = outcome.refusal().text();
        }
        return entry.order.has_value();
    }

    const PlayerView& m_view;
    OrderBook m_book;
    std::vector<Entry> m_entries;
    QStringList m_held;
    std::set<Piece> m_unquotedPieces;
    int m_armiesWhenListed = -1;
};

} // namespace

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
    return TextReader(view, text).read();
}

OrderReading amendOrders(const PlayerView& view, const std::vector<Order>& orders)
{
    OrderBook book(view, OrderBook::Mode::Amend);
    std::vector<Entry> entries(orders.size());
    for (size_t i = 0; i < orders.size(); ++i) {
        entries[i].reply.number = static_cast<int>(i) + 1;
        file(book, entries[i], orders[i]);
        entries[i].reply.text = entries[i].reply.answer;
    }
    return finish(book, entries);
}

QString replyText(const OrderReading& reading)
{
    const InLanguage language(reading.language);
    QStringList lines;
    for (const LineReply& line : reading.lines) {
        if (line.status == LineStatus::Understood)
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
