#include "checks.h"

#include "base/text_file.h"
#include "io/scenario/scenario.h"
#include "knowledge/view_builder.h"
#include "model/lookup.h"
#include "orders/sentence.h"
#include "turn/order_intake.h"
#include "turn/turn.h"

#include <set>

namespace bg::fuzz {
namespace {

struct Sender {
    State state;
    PlayerView view;
};

// The Elves in winter with two armies and prisoners, and the Dwarves in a battle.
std::vector<Sender> senders()
{
    State state = loadScenario("tests/fixtures/vale.toml").state;
    const PlayerId elves = pickPlayer(state, "Elves").id;
    const PlayerId dwarves = pickPlayer(state, "Dwarves").id;
    Army& host = state.armies.at(pickArmy(state, "Green Host").id);
    host.prisoners = {{pickPlayer(state, "Orcs").id, {}, elves, "Maulers", "warband", 100}};
    state.armies.put({.id = armyIdOf(elves, 0, "Éored"),
                      .name = "Éored",
                      .owner = elves,
                      .hex = host.hex,
                      .units = {{"Guard", "spears", 120}, {"Long Bows", "shooters", 200}}});
    state.armies.at(pickArmy(state, "Grey Horde").id).hex = pickArmy(state, "Iron Band").hex;
    state.commanders.at(pickPlayer(state, "Orcs").id).army.reset();
    state.campaign.season = Season::Winter;
    state = started(state);
    return {{state, buildView(state, elves)}, {state, buildView(state, dwarves)}};
}

// Listing the names takes most of a reading. One line that gives no order has met the whole grammar without it.
bool isLineWithoutOrder(const PlayerView& view, const QString& text)
{
    static std::optional<Directory> directory;
    static QStringList pieces;
    if (text.contains(u'\n'))
        return false;
    if (!directory || directory->names(ofKind(NameKind::Piece)) != pieces)
        pieces = directory.emplace(view, view.viewer).names(ofKind(NameKind::Piece));
    return readSentence(text, *directory, view, view.viewer).statements.empty();
}

} // namespace

void tryInput(const QByteArray& bytes)
{
    static const std::vector<Sender> all = senders();
    static std::set<QStringList> played;
    const Sender& sender = all[bytes.size() % 4 == 0 ? 1 : 0];
    const auto text = attempt([&] { return decodeText(bytes, "input").trimmed(); });
    if (!text || isLineWithoutOrder(all.front().view, text.value()))
        return;
    const auto reading = attempt([&] { return readOrders(sender.view, text.value()); });
    if (!reading)
        return;
    replyText(reading.value());
    // A turn takes far longer than a reading, so the same orders are played only once.
    if (reading->isEmpty() || !played.insert(reading->understood).second)
        return;
    const QStringList& meant = reading->understood;
    const OrderReading again = readOrders(sender.view, meant.join(u'\n'));
    expect(again.understood == meant,
           "Orders in their plain form read as others: " + meant.join(" | ") + " => " + replyText(again).simplified());
    after(after(sender.state, [&](Draft& draft) { storeOrders(draft, sender.view, reading.value()); }), resolveTurn);
}

} // namespace bg::fuzz
