#include "referee/log.h"

#include "knowledge/view_builder.h"
#include "reports/event_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

#include <algorithm>

namespace bg {

void readLog(const Session& session, const std::optional<PlayerId>& viewer, const TurnReader& read)
{
    constexpr size_t eventsAtATime = 1000;
    const FileAccess& file = session.file().access();
    std::vector<qint64> steps;
    file.read([&](Database& database) { steps = doneStepIds(database); });
    const PlayerView known = session.view(viewer);
    std::vector<Event> turn;
    for (auto step = steps.begin(); step != steps.end();) {
        std::vector<Event> events;
        file.read([&](Database& database) {
            for (; step != steps.end() && events.size() < eventsAtATime; ++step)
                std::ranges::copy_if(eventsOfStep(database, *step), std::back_inserter(events), isNews);
        });
        PlayerView told = buildView(session.state(), viewer, events);
        for (Event& event : told.events) {
            if (!turn.empty() && turn.back().turn != event.turn)
                read(known, std::exchange(turn, {}));
            turn.push_back(std::move(event));
        }
    }
    if (!turn.empty())
        read(known, turn);
}

QJsonArray eventsJson(const World& world, const std::vector<Event>& events)
{
    const SettlementIndex places(world);
    QJsonArray list;
    for (const Event& event : events) {
        QJsonArray rolls;
        for (const Roll& roll : event.rolls)
            rolls.append(QJsonObject{{"kind", roll.key.kind},
                                     {"subject", roll.subjectName},
                                     {"sides", roll.sides},
                                     {"die", roll.die},
                                     {"total", roll.total},
                                     {"result", roll.result},
                                     {"real_die", roll.isRealDie},
                                     {"rerolls", roll.rerolls}});
        if (isNews(event))
            list.append(QJsonObject{{"turn", event.turn},
                                    {"kind", event.message.kind},
                                    {"rule", event.rule},
                                    {"text", eventText(world, event)},
                                    {"rolls", rolls}});
    }
    return list;
}

void writeLogText(const Session& session, const std::optional<PlayerId>& viewer, QTextStream& out)
{
    readLog(session, viewer,
            [&](const World& known, const std::vector<Event>& events) { out << logText(known, events) << '\n'; });
}

// Qt writes only whole documents, so each turn is written as one, and their lists are run together.
void writeLogJson(const Session& session, const std::optional<PlayerId>& viewer, QTextStream& out)
{
    const QByteArray head = "{\n    \"events\": [";
    const QByteArray tail = "\n    ]\n}\n";
    bool hasBegun = false;
    readLog(session, viewer, [&](const World& known, const std::vector<Event>& events) {
        const QByteArray document = QJsonDocument(QJsonObject{{"events", eventsJson(known, events)}}).toJson();
        out << (std::exchange(hasBegun, true) ? "," : head) << document.sliced(head.size()).chopped(tail.size());
    });
    out << (hasBegun ? tail : head + tail);
}

} // namespace bg
