#include "reports/event_text.h"

#include "base/language.h"
#include "reports/event_wording.h"
#include "reports/words.h"

#include <QRegularExpression>

namespace bg {
namespace {

QString argumentText(const World& world, const QJsonValue& value, const QString& form)
{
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

QString wordFor(const QString& id)
{
    static const std::map<QString, const char*> words{
        {"casualty", QT_TRANSLATE_NOOP("Text", "Casualties")},
        {"contact", QT_TRANSLATE_NOOP("Text", "Who defends")},
        {"diplomacy", QT_TRANSLATE_NOOP("Text", "Diplomacy")},
        {"estimate", QT_TRANSLATE_NOOP("Text", "Scouts' estimate")},
        {"phantom", QT_TRANSLATE_NOOP("Text", "False sighting")},
        {"scouting", QT_TRANSLATE_NOOP("Text", "Scouting")},
        {"siege", QT_TRANSLATE_NOOP("Text", "Siege")},
        {"subsistence", QT_TRANSLATE_NOOP("Text", "Subsistence")},
        {"side", QT_TRANSLATE_NOOP("Text", "for the side")},
        {"fast", QT_TRANSLATE_NOOP("Text", "for fast troops")},
        {"concealed", QT_TRANSLATE_NOOP("Text", "for concealing terrain")},
        {"winter", QT_TRANSLATE_NOOP("Text", "for winter")},
        {"earlier-turn", QT_TRANSLATE_NOOP("Text", "for earlier turns")},
        {"refused", QT_TRANSLATE_NOOP("Text", "refused")},
        {"nothing", QT_TRANSLATE_NOOP("Text", "nothing")},
        {"joins", QT_TRANSLATE_NOOP("Text", "joins")},
        {"holds", QT_TRANSLATE_NOOP("Text", "holds")},
        {"falls", QT_TRANSLATE_NOOP("Text", "falls")},
        {"loss", QT_TRANSLATE_NOOP("Text", "{percent}% of the excess lost")},
        {"none", QT_TRANSLATE_NOOP("Text", "no loss")},
        {"killed", QT_TRANSLATE_NOOP("Text", "{percent}% killed")},
        {"captured", QT_TRANSLATE_NOOP("Text", "{percent}% captured")},
        {"unseen", QT_TRANSLATE_NOOP("Text", "can see nothing")},
        {"position", QT_TRANSLATE_NOOP("Text", "can see hex and side")},
        {"strength", QT_TRANSLATE_NOOP("Text", "can see strength within {percent}%")},
        {"main-type", QT_TRANSLATE_NOOP("Text", "can see main type, and strength within {percent}%")},
        {"all-types", QT_TRANSLATE_NOOP("Text", "can see strength and types")},
    };
    const auto found = words.find(id);
    return found == words.end() ? ruleWord(id) : QCoreApplication::translate("Text", found->second);
}

} // namespace

bool hasWording(const QString& kind)
{
    return wordingOf(kind) != nullptr;
}

QString messageText(const World& world, const Message& message, std::optional<Hex> hex)
{
    static const QRegularExpression placeholder(R"(\{([a-z]+)(?::([a-z]+))?\})");
    const char* wording = wordingOf(message.kind);
    if (!wording)
        return message.kind;
    // Given a number, Qt would look for plural forms that a sentence without %n does not have.
    const int number = QByteArray(wording).contains("%n") ? message.args["n"].toInt(-1) : -1;
    const QString pattern = QCoreApplication::translate("Text", wording, nullptr, number);
    // In one pass, so that a name with braces in it stays text.
    QString text;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(pattern)) {
        text += pattern.mid(done, match.capturedStart() - done);
        text +=
            hex && match.captured(1) == "here"
                ? placeText(world, *hex)
                : argumentText(world, message.args[keyInLanguage(message.args, match.captured(1))], match.captured(2));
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

bool isNews(const Event& event)
{
    return !event.message.kind.startsWith("standing.");
}

QString resultText(const QString& result, int percent)
{
    return wordFor(result).replace("{percent}", QString::number(percent));
}

QString rollText(const Roll& roll)
{
    QString text =
        fill(Text::tr("%1, %2: D%3 shows %4"), wordFor(roll.key.kind), roll.subjectName, roll.sides, roll.die);
    for (const Modifier& modifier : roll.modifiers)
        text += fill(", %1 %2", signedText(modifier.value), wordFor(modifier.name));
    if (!roll.modifiers.empty())
        text += fill(" = %1", roll.total);
    if (!roll.result.isEmpty())
        text += " → " + resultText(roll.result, roll.percent);
    QStringList notes;
    if (roll.isRealDie)
        notes << Text::tr("the GM's die");
    if (roll.rerolls > 0)
        notes << Text::tr("re-rolled %n times by the GM", nullptr, roll.rerolls);
    if (!roll.reason.isEmpty())
        notes << roll.reason;
    return notes.isEmpty() ? text : fill("%1 [%2]", text, notes.join(": "));
}

QString logText(const World& world, const std::vector<Event>& events)
{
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
    }
    return lines.join(u'\n');
}

} // namespace bg
