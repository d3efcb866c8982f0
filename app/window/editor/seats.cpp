#include "window/editor/seats.h"

#include "base/names.h"
#include "edit/pieces.h"
#include "model/lookup.h"

#include <QRegularExpression>

namespace bg {
namespace {

QString sideNameOf(const World& world, const Player& player)
{
    const Side& side = world.sides.at(player.side);
    return side.isIndependent ? QString() : side.name;
}

Seat readSeat(const QString& line, QStringList cells)
{
    // "Ann <ann@example.org>", as a mail program copies it.
    static const QRegularExpression address(R"(^(?:\x22?(.*?)\x22?\s*[<\s])?(?:mailto:)?([^\s<>]+@[^\s<>]+)>?$)");
    Seat seat{checkedName(cells.takeFirst())};
    if (seat.player.contains(u'@'))
        refuse(fill(Text::tr("Start “%1” with the player's name in the campaign, and a comma."), line.simplified()));
    const auto set = [&](QString& field, const QString& value) {
        if (!field.isEmpty() && value.contains(u'.') && !value.contains(u' ') && !value.contains(u'@'))
            checkedEmail(value);
        if (!field.isEmpty() && !value.isEmpty())
            refuse(fill(Text::tr("“%1” has more than a player, a side, a person and an address. For a wider table, "
                                 "use Spreadsheets in the editor."),
                        line.simplified()));
        field += value;
    };
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const QString cell = cells[index].simplified();
        if (cell.contains(u'@')) {
            const auto match = address.match(cell);
            set(seat.email, checkedEmail(match.hasMatch() ? match.captured(2) : cell));
            set(seat.person, match.captured(1));
        } else {
            set(index == 0 ? seat.side : seat.person, cell);
        }
    }
    seat.person = seat.person.isEmpty() ? QString() : checkedName(seat.person);
    return seat;
}

} // namespace

// Pasted cells may come with their header.
std::vector<Seat> readSeats(const QString& text)
{
    static const QRegularExpression separator("[,;\t]");
    std::vector<Seat> seats;
    for (const QString& line : text.split(u'\n')) {
        const QStringList cells = line.split(separator);
        const bool isHeader = seats.empty() && (sameName(cells[0], "player") || sameName(cells[0], Text::tr("Player")));
        if (!isHeader && !cells.join(QString()).trimmed().isEmpty())
            seats.push_back(readSeat(line, cells));
    }
    return seats;
}

QString seatsText(const World& world)
{
    QStringList lines;
    for (const Player* player : playersInOrder(world))
        lines << fill("%1, %2, ", player->name, sideNameOf(world, *player));
    return lines.join(u'\n');
}

void addPeople(State& state, const std::vector<Seat>& seats)
{
    for (const Seat& seat : seats) {
        Player& player = state.players.at(pickPlayer(state, seat.player, Match::Whole).id);
        if (!seat.side.isEmpty() && !sameName(seat.side, nameOf(state, player.side)))
            refuse(fill(Text::tr("%1 is not on the side “%2”. Who plays it comes after the second comma."), player.name,
                        seat.side));
        player.person = seat.person;
        player.email = seat.email;
    }
}

} // namespace bg
