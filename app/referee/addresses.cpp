#include "referee/addresses.h"

#include "referee/own_campaign.h"

namespace bg {

Proposal addressesProposal(const std::vector<PlayerAddress>& addresses)
{
    const QString title = Text::tr("Players' addresses");
    return setupProposal(title, [=](Draft& draft) {
        for (const PlayerAddress& address : addresses) {
            Player edited = draft.state.players.at(address.player);
            edited.person = address.person;
            edited.email = address.email;
            edited.language = address.language;
            if (const auto done = attempt([&] { editProposal(edited, {}, {}, title).rule(draft); }); !done)
                refuse(fill("%1: %2", edited.name, done.refusal().text()));
        }
    });
}

std::optional<Proposal> takeoverProposal(Player player, const QString& person, const QString& email)
{
    if ((person + email).trimmed().isEmpty())
        return std::nullopt;
    player.person = person;
    player.email = email;
    return editProposal(player, {}, {}, Text::tr("A new player takes over."));
}

} // namespace bg
