#include "reports/event_text.h"

#include "base/language.h"
#include "edit/events.h"
#include "model/common_events.h"
#include "reports/roll_effect.h"
#include "reports/rule_names.h"
#include "reports/steps.h"
#include "reports/words.h"
#include "rules/topics.h"
#include "ruleset/roll_words.h"
#include "systems/table_events.h"

#include <QRegularExpression>

namespace bg {
namespace {

// "Riders 100 → 250 knights": the words at either end that have not changed are given once.
QString changeText(const QString& before, const QString& after)
{
    QStringList was = before.split(u' ');
    QStringList now = after.split(u' ');
    while (was.size() > 1 && now.size() > 1 && was.back() == now.back()) {
        was.removeLast();
        now.removeLast();
    }
    const QString tail = after.mid(now.join(u' ').size());
    for (qsizetype same = 0; same + 1 < was.size() && now.size() > 1 && was[same] == now.front(); ++same)
        now.removeFirst();
    return was.join(u' ') + " → " + now.join(u' ') + tail;
}

// Of two summaries of one piece, which are lists that begin with its name.
QString differenceText(const QString& before, const QString& after)
{
    QStringList gone = before.split(", ");
    QStringList added = after.split(", ");
    const QString name = gone.front();
    gone.removeIf([&](const QString& part) { return added.removeOne(part); });
    QStringList changes;
    if (gone.size() == added.size()) {
        for (qsizetype i = 0; i < gone.size(); ++i)
            changes << changeText(gone[i], added[i]);
    } else {
        changes << (gone.isEmpty()    ? fill(Text::tr("now also %1"), listText(added))
                    : added.isEmpty() ? fill(Text::tr("no longer %1"), listText(gone))
                                      : listText(gone) + " → " + listText(added));
    }
    return changes.isEmpty() ? name : fill(Text::tr("%1: %2"), name, changes.join("; "));
}

QString argumentText(const World& world, const QJsonObject& args, const QString& name, const QString& form)
{
    if (form == "amount" || form == "figure") {
        Amount amount;
        argument::get(args, name.toLatin1().constData(), amount);
        return (form == "amount" ? amountText : amountFigure)(world.rules(), amount);
    }
    const QJsonValue value = args[keyInLanguage(args, name)];
    if (form == "edit")
        return differenceText(value.toString(), args[keyInLanguage(args, "after")].toString());
    if (form == "rule")
        return ruleChangeText(world.rules(), value.toString(), args["before"].toString(), args["after"].toString());
    if (form == "hex")
        return placeText(world, hexOfCode(value.toInt()));
    if (form == "ap")
        return apText(value.toInteger());
    if (form == "type" && world.rules().troops.contains(value.toString()))
        return ruleWord(world.rules().troop(value.toString()).name);
    if (form == "party" && value.toString().isEmpty())
        return Text::tr("the neutrals");
    return value.toVariant().toString();
}

// Null for a kind that this release does not know.
const MessageKind* kindNamed(const QString& id)
{
    static const QHash<QString, const MessageKind*> kinds = [] {
        QHash<QString, const MessageKind*> byId;
        for (const MessageKind* kind : messageKinds())
            byId.insert(QString::fromLatin1(kind->id), kind);
        return byId;
    }();
    return kinds.value(id);
}

} // namespace

std::vector<const MessageKind*> messageKinds()
{
    std::vector<const MessageKind*> kinds;
    const auto add = [&](std::span<const MessageKind* const> more) {
        kinds.insert(kinds.end(), more.begin(), more.end());
    };
    for (const Topic& topic : topics())
        add(topic.events);
    add(events::commonKinds);
    add(events::editKinds);
    add(events::tableKinds);
    add(events::stepKinds);
    return kinds;
}

bool hasWording(const QString& kind)
{
    return kindNamed(kind) != nullptr;
}

QString messageText(const World& world, const Message& message, std::optional<Hex> hex)
{
    static const QRegularExpression placeholder(R"(\{([a-z]+)(?::([a-z]+))?\})");
    const MessageKind* kind = kindNamed(message.kind);
    if (!kind)
        return message.kind;
    const char* wording = kind->wording;
    // Given a number, Qt would look for plural forms that a sentence without %n does not have.
    const int number = QByteArray(wording).contains("%n") ? message.args["n"].toInt(-1) : -1;
    const QString pattern = QCoreApplication::translate("Text", wording, nullptr, number);
    // In one pass, so that a name with braces in it stays text.
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        text += pattern.mid(done, match.capturedStart() - done);
        text += hex && match.captured(1) == "here"
                    ? placeText(world, *hex)
                    : argumentText(world, message.args, match.captured(1), match.captured(2));
        done = match.capturedEnd();
    }
    return text + pattern.mid(done);
}

QString eventText(const World& world, const Event& event)
{
    QString text = messageText(world, event.message, event.hex);
    if (!event.aside.kind.isEmpty())
        text += u' ' + messageText(world, event.aside, event.hex);
    return text;
}

Tone toneOf(const Event& event)
{
    const MessageKind* kind = kindNamed(event.message.kind);
    return kind ? kind->tone : Tone::Plain;
}

bool isNews(const Event& event)
{
    return toneOf(event) != Tone::Figure;
}

QString rollText(const Roll& roll)
{
    return fill(Text::tr("%1: %2"), listText({rollWord(roll.key.kind), roll.subjectName}), throwText(roll));
}

QString logText(const World& world, const std::vector<Event>& events)
{
    const SettlementIndex places(world);
    QStringList lines;
    int turn = -1;
    for (const Event& event : events) {
        if (!isNews(event))
            continue;
        if (std::exchange(turn, event.turn) != event.turn)
            lines << fill(Text::tr("Turn %1"), turn);
        const QString text = eventText(world, event).replace(u'\n', "\n      ");
        lines << (event.rule.isEmpty() ? "  " + text : fill("  %1 (%2)", text, event.rule));
        for (const Roll& roll : event.rolls)
            lines << "      " + rollText(roll);
        if (const QString why = whyEffectDiffers(world, {&event, events.data() + events.size()}); !why.isEmpty())
            lines << "      " + why;
    }
    return lines.join(u'\n');
}

} // namespace bg
