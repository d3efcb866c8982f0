#include "order_book/letters.h"

#include "base/names.h"
#include "base/plain_words.h"
#include "model/lookup.h"
#include "rules/command/command.h"

#include <algorithm>

namespace bg {

namespace {

QString addresseesText(const World& world, const std::vector<std::optional<PlayerId>>& addressees)
{
    QStringList names;
    for (const std::optional<PlayerId>& player : addressees)
        names << (player ? nameOf(world, player) : Text::tr("the GM"));
    return listText(names);
}

bool isWithdrawal(const QString& words)
{
    static const QStringList cancel{"cancel", "storniere", "stornieren", "annuler"};
    return cancel.contains(words.endsWith(u'.') ? words.chopped(1) : words, Qt::CaseInsensitive);
}

} // namespace

Postbag::Postbag(const PlayerView& view) : m_view(view)
{
    for (const Note& note : view.notes) {
        if (note.kind == NoteKind::Letter && note.from == view.viewer && note.turn == view.campaign.turn)
            m_written[note.to] << note.text;
    }
}

void Postbag::post(const LetterLine& letter, LineReply& reply)
{
    const QString words = plainWords(letter.words);
    const auto answer = attempt([&] {
        const std::vector<Addressee> addressees = addresseesOf(letter);
        if (words.isEmpty())
            refuse(Text::tr("The letter has no words. Write them after the colon, in the same message."));
        if (!letter.aside.isEmpty() && addressees != std::vector<Addressee>(1))
            refuse(fill(Text::tr("“%1” inside a letter would be sent along with it. Make that a letter of its own."),
                        letter.aside));
        if (isWithdrawal(words))
            return takeBack(addressees);
        const auto isAlly = [&](const Addressee& to) { return partyOf(m_view, to) == partyOf(m_view, m_view.viewer); };
        if (m_view.viewer && isBarred(m_view, *m_view.viewer) && std::ranges::any_of(addressees, isAlly))
            reply.warnings << Text::tr(
                "While you are fighting you may not advise your allies on the map (C2). The GM can read every letter.");
        return send(addressees, words);
    });
    reply.status = answer ? LineStatus::Understood : LineStatus::Refused;
    reply.answer = answer ? answer.value() : answer.refusal().text();
}

std::vector<Postbag::Addressee> Postbag::addresseesOf(const LetterLine& letter) const
{
    if (!m_view.viewer)
        refuse(Text::tr("Neutrals write no letters. The GM can give a player a private note."));
    std::vector<Addressee> addressees;
    QStringList others;
    if (letter.isToGm)
        addressees.emplace_back();
    for (const Player* player : playersInOrder(m_view)) {
        const auto meansPlayer = [&](const Named& named) {
            return named.key == player->id.key || named.key == player->side.key;
        };
        if (player->id == m_view.viewer)
            continue;
        others << player->name;
        if (letter.isToEveryone || std::ranges::any_of(letter.addressees, meansPlayer))
            addressees.emplace_back(player->id);
    }
    if (!letter.stranger.isEmpty())
        refuse(fill(Text::tr("A letter goes to the GM or to a faction, and “%1” is neither. %2"), letter.stranger,
                    suggestion(letter.stranger, others)));
    if (addressees.empty())
        refuse(Text::tr("That letter would go to nobody but you."));
    return addressees;
}

QString Postbag::takeBack(const std::vector<Addressee>& addressees)
{
    if (std::ranges::all_of(addressees, [&](const Addressee& to) { return m_written[to].isEmpty(); }))
        return fill(Text::tr("there is no letter to %1 to take back"), addresseesText(m_view, addressees));
    for (const Addressee& to : addressees) {
        m_written.erase(to);
        m_letters.push_back({.kind = NoteKind::Letter, .from = m_view.viewer, .to = to});
    }
    return fill(Text::tr("this turn's letters to %1 are taken back"), addresseesText(m_view, addressees));
}

QString Postbag::send(const std::vector<Addressee>& addressees, const QString& words)
{
    // A text that is sent again, with one order mended, sends its letters only once.
    std::vector<Addressee> fresh = addressees;
    std::erase_if(fresh, [&](const Addressee& to) { return m_written[to].contains(words); });
    for (const Addressee& to : fresh) {
        if (m_written[to].join(u' ').size() + words.size() > mostLetterCharacters)
            refuse(fill(Text::tr("A turn's letters to %1 may have at most %2 characters in all."),
                        addresseesText(m_view, {to}), mostLetterCharacters));
    }
    for (const Addressee& to : fresh) {
        m_written[to] << words;
        m_letters.push_back({.kind = NoteKind::Letter, .from = m_view.viewer, .to = to, .text = words});
    }
    const bool isForGm = addressees == std::vector<Addressee>(1);
    return fill(isForGm                               ? Text::tr("a letter to %1: “%2”")
                : m_view.rules().couriers.isEnabled() ? Text::tr("a letter to %1, by courier: “%2”")
                                                      : Text::tr("a letter to %1, for their next report: “%2”"),
                addresseesText(m_view, addressees), words.simplified());
}

} // namespace bg
