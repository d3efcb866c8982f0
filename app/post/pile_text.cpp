#include "post/pile_text.h"

#include "base/language.h"
#include "base/names.h"
#include "referee/reading_reply.h"

#include <QJsonArray>

#include <algorithm>

namespace bg {
namespace {

QStringList unreadIn(const Pile& pile)
{
    QStringList names;
    for (const LetterReading& answer : pile.answers)
        names += answer.letter.unread;
    return names;
}

QString joined(QStringList lines)
{
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QJsonValue nameOrNull(const QString& name)
{
    return name.isEmpty() ? QJsonValue() : name;
}

} // namespace

QString pileTitle(const World& world, const Pile& pile)
{
    const QString player = nameOf(world, pile.player);
    if (player.isEmpty())
        return pile.sender.isEmpty() ? Text::tr("No name") : pile.sender;
    return pile.sender.isEmpty() || sameName(player, pile.sender) ? player : fill("%1 (%2)", player, pile.sender);
}

QString answerTitle(const Pile& pile, const LetterReading& answer)
{
    if (pile.answers.size() == 1)
        return {};
    if (answer.letter.clock.isValid())
        return fill(Text::tr("Message of %1:"), answer.letter.clock.toString("HH:mm"));
    return fill(Text::tr("Message %1:"), &answer - pile.answers.data() + 1);
}

QString replyText(const Pile& pile)
{
    QStringList lines;
    for (const LetterReading& answer : pile.answers) {
        // Only what was read has a language.
        if (answer.reading.language.isEmpty())
            continue;
        const InLanguage language(answer.reading.language);
        lines << answerTitle(pile, answer);
        if (!answer.reading.lines.empty() || answer.letter.unread.isEmpty())
            lines << replyText(answer.reading);
        for (const QString& name : answer.letter.unread)
            lines << fill(Text::tr("The attachment %1 could not be read. If it holds orders, send them as text."),
                          name);
    }
    return joined(lines);
}

QStringList pileWarnings(const World& world, const Pile& pile)
{
    QStringList warnings = pile.warnings;
    if (pile.isUnknown) {
        QString text = pile.sender.isEmpty()
                           ? Text::tr("It is not plain whose orders these are, so they were not read.")
                           : fill(Text::tr("It is not known who %1 is, so these orders were not read."), pile.sender);
        if (pile.guess)
            text += u' ' + fill(Text::tr("They would fit %1."), nameOf(world, pile.guess));
        warnings << text;
    }
    for (const QString& name : unreadIn(pile))
        warnings << fill(Text::tr("The attachment %1 could not be read. Open it, and paste any orders in it."), name);
    return warnings;
}

QStringList pileRemarks(const Pile& pile)
{
    QStringList remarks;
    if (pile.oldMessages > 0)
        remarks << fill(Text::tr("Messages left out, as read before or sent before this turn: %1."), pile.oldMessages);
    if (const auto chatter = std::ranges::count(pile.answers, true, &LetterReading::isChatter); chatter > 0)
        remarks << fill(Text::tr("Messages with no orders: %1."), chatter);
    if (!pile.player && pile.answers.empty() && pile.oldMessages == 0)
        remarks << Text::tr("Not a player, so nothing was read.");
    return remarks;
}

biggame::Reply replyOf(const World& world, const Pile& pile)
{
    biggame::Reply reply{.ok = !pile.isUnknown, .text = replyText(pile)};
    QStringList errors;
    QJsonArray lines;
    QJsonArray notes;
    for (const LetterReading& answer : pile.answers) {
        const biggame::Reply part = replyOf(answer.reading);
        reply.ok = reply.ok && part.ok;
        errors << part.error;
        for (const QJsonValue line : part.json["lines"].toArray()) {
            QJsonObject numbered = line.toObject();
            numbered["message"] = &answer - pile.answers.data() + qint64{1};
            lines.append(numbered);
        }
        for (const QString& note : answer.reading.notes)
            notes.append(note);
    }
    const QStringList warnings = pileWarnings(world, pile);
    for (const QString& warning : warnings)
        errors << fill(Text::tr("Warning: %1"), warning);
    reply.error = joined(errors);
    reply.json = {{"lines", lines},
                  {"notes", notes},
                  {"warnings", QJsonArray::fromStringList(warnings)},
                  {"unread", QJsonArray::fromStringList(unreadIn(pile))}};
    return reply;
}

biggame::Reply replyOf(const World& world, const std::vector<Pile>& piles)
{
    biggame::Reply reply;
    QStringList sections;
    QStringList errors;
    QJsonArray senders;
    for (const Pile& pile : piles) {
        biggame::Reply part = replyOf(world, pile);
        const QString title = pileTitle(world, pile);
        reply.ok = reply.ok && part.ok;
        sections << joined(QStringList{fill("== %1 ==", title), part.text} + pileRemarks(pile)
                           + (pile.isUnknown ? pileWarnings(world, pile) : QStringList()));
        for (const QString& line : part.error.split(u'\n', Qt::SkipEmptyParts))
            errors << title + ": " + line;
        part.json["sender"] = nameOrNull(pile.sender);
        part.json["player"] = nameOrNull(nameOf(world, pile.player));
        part.json["unknown"] = pile.isUnknown;
        part.json["old_messages"] = pile.oldMessages;
        part.json["reply"] = part.text;
        senders.append(part.json);
    }
    reply.text = sections.join("\n\n");
    reply.error = joined(errors);
    reply.json = {{"senders", senders}};
    return reply;
}

} // namespace bg
