#include "post/packs/order_form.h"

#include "base/names.h"
#include "base/sorting.h"
#include "orders/order_text.h"
#include "rules/command/command.h"
#include "rules/levy/levy.h"
#include "rules/movement/march.h"

#include <algorithm>

namespace bg {
namespace {

QString senderLine(const QString& player, const QString& language = currentLanguage())
{
    return fill("# %1 %2", orderWording(language).from, player);
}

// A fighting player's orders are kept until the result is in (C2), so the form offers them all the same.
bool mayOrder(const PlayerView& view, const Army& army)
{
    return view.viewer && !army.battle && hearsOrders(view, *view.viewer, army)
           && (army.owner == view.viewer || (army.owner && controllerOf(view, army) == view.viewer));
}

} // namespace

std::vector<FormEntry> formEntries(const PlayerView& view)
{
    std::vector<FormEntry> entries;
    const auto add = [&](const Piece& piece) { entries.push_back({piece, pieceText(view, piece, view.viewer)}); };
    const Commander* commander = view.commanders.find(view.viewer);
    if (!commander)
        return entries;
    for (const Army& army : view.armies) {
        if (mayOrder(view, army))
            add(pieceOf(army.id));
    }
    if (commander->hex)
        add(commanderPiece(commander->id));
    if (const Piece diplomat = diplomatPiece(view.players.at(commander->id).side);
        view.rules().diplomacy.isEnabled && hexOf(view, diplomat))
        add(diplomat);
    for (const Settlement& town : view.settlements) {
        if (isLevyOpen(view, town) && (town.owner == view.viewer || controllerOf(view, town) == view.viewer))
            add(pieceOf(town.id));
    }
    putFirst(entries, [&](const FormEntry& entry) {
        return ownerOf(view, entry.piece).value_or(commander->id) == commander->id;
    });
    return entries;
}

QString formHeader(const PlayerView& view)
{
    return senderLine(nameOf(view, view.viewer)) + u'\n' + orderWording().turnLine(view.campaign.turn);
}

std::optional<PlayerId> senderInHeader(const World& world, const QString& text)
{
    for (const QString& line : text.split(u'\n').mid(0, 200)) {
        const QString comment = line.mid(std::max<qsizetype>(0, line.indexOf(u'#'))).trimmed();
        for (const Player& player : world.players) {
            if (std::ranges::any_of(
                    languages(), [&](const QString& code) { return sameName(comment, senderLine(player.name, code)); }))
                return player.id;
        }
    }
    return std::nullopt;
}

QString orderForm(const PlayerView& view)
{
    QStringList lines{formHeader(view)};
    const OrderWording& words = orderWording();
    const std::vector<FormEntry> entries = formEntries(view);
    QStringList examples{words.doing(Verb::Move, Text::tr("HEX")), words.name(Verb::Hold)};
    if (view.rules().sea.isEnabled)
        examples << words.doing(Verb::Sail, Text::tr("HEX"));
    if (view.rules().support.isEnabled)
        examples << words.name(Verb::Support);
    if (!view.neutrals.empty() && view.rules().diplomacy.isEnabled)
        examples << words.doing(Verb::Envoy, Text::tr("NEUTRAL"));
    if (std::ranges::any_of(entries, [](const FormEntry& entry) { return entry.piece.kind == PieceKind::Settlement; }))
        examples << words.doing(Verb::Recruit, "1 " + exampleTroop(view.rules()));
    lines << "# " + Text::tr("Write after the colon. A line left blank means: carry on.")
          << "# " + examples.join(" | ");
    for (const FormEntry& entry : entries) {
        // On a line of its own, since what is typed after it would be part of the comment.
        if (hexOf(view, entry.piece) && entry.piece.kind != PieceKind::Settlement
            && !marchOf(view, entry.piece).empty())
            lines << "# " + fill(Text::tr("On the march to %1:"), hexInWords(view, marchOf(view, entry.piece).back()));
        lines << (entry.name + words.colon).trimmed();
    }
    return lines.join(u'\n');
}

} // namespace bg
