#include "post/packs/order_pad/pad_data.h"

#include "base/enum_names.h"
#include "base/language.h"
#include "base/sorting.h"
#include "orders/order_wording.h"
#include "post/packs/order_form.h"
#include "post/packs/order_pad/sprites.h"
#include "reports/words.h"

#include <algorithm>

namespace bg::pad {
namespace {

// The form's, and those of the viewer's own that can only be looked at or handed to an ally. Allies' come last.
std::vector<Piece> piecesOf(const PlayerView& view)
{
    std::vector<Piece> pieces;
    const auto add = [&](const Piece& piece) {
        if (std::ranges::count(pieces, piece) == 0)
            pieces.push_back(piece);
    };
    for (const FormEntry& entry : formEntries(view))
        add(entry.piece);
    for (const Army* army : armiesOf(view, *view.viewer))
        add(pieceOf(army->id));
    for (const Settlement& town : view.settlements) {
        if (town.owner == view.viewer && (view.rules().recruitment.isEnabled || view.rules().gifts.isEnabled))
            add(pieceOf(town.id));
    }
    for (const Battle& battle : view.battles) {
        if (std::ranges::count(battle.participants, *view.viewer, &Participant::player) > 0)
            add(battlePiece(battle.id));
    }
    if (!dealingsText(view.rules()).isEmpty())
        add(factionPiece(*view.viewer));
    sortStably(pieces, {}, [&](const Piece& piece) {
        return std::pair(ownerOf(view, piece).value_or(*view.viewer) != view.viewer, piece.kind);
    });
    return pieces;
}

QJsonObject syntaxData()
{
    const OrderWording words = clubWording();
    QJsonObject syntax{{"colon", words.colon},     {"via", words.via},       {"into", words.into},
                       {"forWhom", words.forWhom}, {"men", words.men},       {"stands", words.stands},
                       {"stand", words.stand},     {"points", words.points}, {"with", words.with}};
    for (size_t verb = 0; verb < enumNames(Verb()).size(); ++verb)
        syntax[enumNames(Verb()).at(verb)] = words.phrase(static_cast<Verb>(verb));
    return syntax;
}

QJsonArray addresseesData(const PlayerView& view)
{
    // How a letter starts, and what it calls the GM, in each of languages().
    const QString to = QStringList{"to", "an", "à"}.at(orderWording().language);
    const QString gm = QStringList{"GM", "SL", "MJ"}.at(orderWording().language);
    const auto addressee = [&](const QString& id, const QString& name, const QString& written) {
        return QJsonObject{{"id", id}, {"name", name}, {"lead", to + u' ' + written + orderWording().colon}};
    };
    QJsonArray addressees{addressee("gm", Text::tr("the GM"), gm)};
    for (const Player* player : playersInOrder(view)) {
        if (player->id != view.viewer)
            addressees.append(addressee(player->id.key, player->name, player->name));
    }
    return addressees;
}

} // namespace

QString idOf(const Piece& piece)
{
    return enumName(piece.kind) + u':' + piece.key;
}

QJsonObject padData(const PlayerView& view)
{
    // As in a pack, the plan starts from the turn's beginning.
    if (!view.orders.empty()) {
        PlayerView unordered = view;
        unordered.orders = {};
        return padData(unordered);
    }
    const Campaign& campaign = view.campaign;
    const QString player = nameOf(view, view.viewer);
    const std::vector<Piece> pieces = piecesOf(view);
    Sprites sprites;
    // With the grid, since a plan's hexes are indexes into it.
    QJsonObject data{{"key", fill("biggame/%1/%2/%3/%4/%5", view.seedFingerprint, campaign.name, view.viewer->key,
                                  campaign.turn, view.map.rows())},
                     {"language", currentLanguage()},
                     {"header", formHeader(view)},
                     {"address", campaign.replyTo},
                     {"subject", fill(Text::tr("Orders of %1 for turn %2"), player, campaign.turn)},
                     {"addressees", addresseesData(view)},
                     {"forces", forcesData(view, pieces)},
                     {"syntax", syntaxData()},
                     {"words", wordsData()}};
    data["ground"] = groundData(view, sprites);
    data["scene"] = sceneData(view, pieces, sprites);
    data["art"] = sprites.data();
    return data;
}

} // namespace bg::pad
