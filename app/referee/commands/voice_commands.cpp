#include "base/text_file.h"
#include "edit/gm_words.h"
#include "model/lookup.h"
#include "post/packs/pack.h"
#include "post/post_office.h"
#include "post/standing_log.h"
#include "referee/commands/groups.h"
#include "referee/dice_tally.h"
#include "referee/typed_input.h"
#include "referee/voice.h"
#include "reports/words.h"

#include <QJsonArray>

#include <algorithm>

namespace bg {

namespace {

using biggame::Reply;

QJsonValue nameOrNull(const World& world, const std::optional<PlayerId>& player)
{
    return player ? QJsonValue(nameOf(world, player)) : QJsonValue();
}

Reply wordsReply(const Session& session)
{
    QStringList parts;
    QJsonArray notes;
    for (const auto& [reader, text] : wordsForPacks(session)) {
        if (text.isEmpty())
            continue;
        parts << (reader ? fill(Text::tr("For %1 alone:"), nameOf(session.state(), reader))
                         : Text::tr("For everybody, in the news:"))
                     + u'\n' + text;
        notes.append(QJsonObject{{"to", nameOrNull(session.state(), reader)}, {"text", text}});
    }
    return {.text = parts.isEmpty() ? Text::tr("The next packs hold no words of yours.") : parts.join("\n\n"),
            .json = {{"notes", notes}}};
}

Reply runNote(const Invocation& call)
{
    call.forbidTogether("news", {"to"});
    std::optional<QString> text = call.optionalArgument(1);
    const bool hasReader = call.has("news") || call.has("to");
    if (text.has_value() != hasReader || (call.has("replace") && !text))
        throw UsageError(fill(Text::tr("%1 is missing."), QString(text ? "--to / --news" : "TEXT")));
    // Four bytes to a character, in UTF-32.
    if (text == u'-')
        text = readText(call.input(), Text::tr("The text"), qint64{4} * longestNote);
    Session session(call.argument(0));
    call.forbidNameAsText(1, "to", namesIn(session.state().players));
    GmWords words;
    if (text && call.has("news"))
        words[std::nullopt] = *text;
    for (const QString& name : call.all("to"))
        words[pickPlayer(session.state(), name).id] = text.value_or(QString());
    if (text)
        session.perform(call.has("replace") ? rewriteProposal(session, words) : noteProposal(words));
    return wordsReply(session);
}

Reply runPreview(const Invocation& call)
{
    const Session session(call.argument(0));
    const std::optional<PlayerId> reader = readViewer(session.state(), call.text("as"));
    const std::vector<PackStatus> packs = packStatuses(session);
    const PackStatus& pack = *std::ranges::find(packs, reader, &PackStatus::player);
    return {.text = packText(pack.view, pack.revision).trimmed()};
}

Reply runDeadline(const Invocation& call)
{
    Session session(call.argument(0));
    if (const auto when = call.optionalArgument(1); when || call.has("reply-to"))
        session.perform(deadlineProposal(when, call.optionalText("reply-to")));
    const PlayerView view = session.view({}, {session.state().campaign.turn});
    const Campaign& campaign = view.campaign;
    QStringList late;
    for (const Player* player : awaitedPlayers(view))
        late << player->name;
    QStringList lines{campaign.deadline.isEmpty()
                          ? fill(Text::tr("Turn %1 has no deadline."), campaign.turn)
                          : fill(Text::tr("Orders for turn %1 are due by %2."), campaign.turn, deadlineText(campaign))};
    if (late.isEmpty())
        lines << Text::tr("Nobody is late.");
    else
        lines << fill(Text::tr("No orders yet from: %1."), listText(late)) << QString() << reminderText(view);
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : QJsonValue(text); };
    return {.text = lines.join(u'\n'),
            .error = call.optionalArgument(1) && isPast(campaign.deadline) ? Text::tr("That time has passed already.")
                                                                           : QString(),
            .json = {{"deadline", orNull(campaign.deadline)},
                     {"reply_to", orNull(campaign.replyTo)},
                     {"late", QJsonArray::fromStringList(late)},
                     {"reminder", orNull(reminderText(view))}}};
}

Reply runLetters(const Invocation& call)
{
    const Session session(call.argument(0));
    const PlayerView view = session.view(readViewer(session.state(), call.text("as")), {session.state().campaign.turn});
    QStringList parts;
    QJsonArray letters;
    for (const Note& note : view.notes) {
        if (note.kind != NoteKind::Letter)
            continue;
        parts << letterHeading(view, note, {note.to ? nameOf(view, note.to) : Text::tr("the GM")}) + u'\n' + note.text;
        letters.append(QJsonObject{{"turn", note.turn},
                                   {"from", nameOrNull(view, note.from)},
                                   {"to", nameOrNull(view, note.to)},
                                   {"text", note.text}});
    }
    return {.text = parts.isEmpty() ? Text::tr("Nobody has written a letter yet.") : parts.join("\n\n"),
            .json = {{"letters", letters}}};
}

Reply runDice(const Invocation& call)
{
    const Session session(call.argument(0));
    const PlayerView view = standingView(session.file(), readViewer(session.state(), call.text("as")));
    QStringList lines;
    QJsonArray dice;
    if (view.viewer)
        lines << rollsText(view);
    for (const DiceTally& tally : tallyDice(view)) {
        constexpr int longestBar = 40;
        const int most = std::ranges::max(tally.counts);
        lines << QString() << tallyText(tally);
        QJsonArray counts;
        for (const int count : tally.counts) {
            counts.append(count);
            lines << fill("%1 %2 %3", asText(counts.size()).rightJustified(4),
                          QString(count * longestBar / most, u'#').leftJustified(longestBar), count);
        }
        const std::optional<double> chance = tally.chance();
        dice.append(QJsonObject{
            {"sides", tally.sides()}, {"counts", counts}, {"chance", chance ? QJsonValue(*chance) : QJsonValue()}});
    }
    return {.text = lines.isEmpty() ? Text::tr("The app has rolled no dice yet.") : lines.join(u'\n').trimmed(),
            .json = {{"dice", dice}}};
}

} // namespace

CommandGroup voiceCommands()
{
    constexpr auto words = QT_TRANSLATE_NOOP("Text", "&Words to the players…");
    CommandGroup group{QT_TRANSLATE_NOOP("Text", "The GM's voice")};
    group.commands = {
        {.name = "note",
         .summary = QT_TRANSLATE_NOOP(
             "Text", "add a story to the news, or a private note to a player's next pack; without a text, list them"),
         .parameters = {usual::file,
                        {Use::Optional, "TEXT", QT_TRANSLATE_NOOP("Text", "your words, or - for standard input")},
                        {Use::Optional, "--to PLAYER...", QT_TRANSLATE_NOOP("Text", "for these players alone")},
                        {Use::Optional, "--news", QT_TRANSLATE_NOOP("Text", "for everybody")},
                        {Use::Optional, "--replace",
                         QT_TRANSLATE_NOOP("Text",
                                           "in place of what you wrote for this pack; an empty text removes that")},
                        usual::json},
         .example = {R"(note club.biggame "A comet hangs over the north." --news)",
                     R"(note club.biggame "Your seer dreams of wolves." --to Elves)"},
         .place = {menus::campaign, words},
         .run = runNote},
        {.name = "preview",
         .summary = QT_TRANSLATE_NOOP("Text", "the words of the news, or of a player's report, without writing a pack"),
         .parameters = {usual::file, {Use::Optional, "--as PLAYER", QT_TRANSLATE_NOOP("Text", "that player's report")}},
         .example = {"preview club.biggame --as Elves"},
         .place = {menus::campaign, words},
         .run = runPreview},
        {.name = "deadline",
         .summary = QT_TRANSLATE_NOOP("Text",
                                      "set when this turn's orders are due, and get a reminder for those who are late"),
         .parameters = {usual::file,
                        {Use::Optional, "WHEN", QT_TRANSLATE_NOOP("Text", "a date and time, or none")},
                        {Use::Optional, "--reply-to ADDRESS",
                         QT_TRANSLATE_NOOP("Text", "your e-mail address, to which the order pad writes")},
                        usual::json},
         .example = {R"(deadline club.biggame "2027-01-08 20:00" --reply-to gm@example.org)"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "Deadline and re&minder…")},
         .run = runDeadline},
        {.name = "letters",
         .summary = QT_TRANSLATE_NOOP("Text", "the letters that players have written to you and to each other"),
         .parameters = {usual::file,
                        {Use::Optional, "--as PLAYER", QT_TRANSLATE_NOOP("Text", "only those from and to that player")},
                        usual::json},
         .example = {"letters club.biggame"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "L&etters…")},
         .run = runLetters},
        {.name = "dice",
         .summary = QT_TRANSLATE_NOOP("Text", "all the app's dice against chance, or one player's own rolls"),
         .parameters = {usual::file,
                        {Use::Optional, "--as PLAYER",
                         QT_TRANSLATE_NOOP("Text", "the rolls that this player may be shown")},
                        usual::json},
         .example = {"dice club.biggame --as Elves"},
         .place = {menus::campaign, QT_TRANSLATE_NOOP("Text", "Dice and &fairness…")},
         .run = runDice},
    };
    return group;
}

} // namespace bg
