#pragma once

#include "map/hex_map.h"

namespace bg {

enum class Season { Spring, Summer, Autumn, Winter };
constexpr auto enumNames(Season)
{
    return std::array{"spring", "summer", "autumn", "winter"};
}

// What everybody knows about the campaign as a whole. Every record has one field list, which drives both the file
// and the change sets.
struct Campaign {
    int id = 1;
    QString name;
    QString description;
    Layout layout = Layout::FlatEven;
    int columns = 0;
    int rows = 0;
    int turn = 1;
    int year = 1;
    Season season = Season::Spring;
    int turnOfSeason = 1; // X3: with named turns, of the year
    int wintersEnded = 0; // X3: the years ended, or with dates the levies
    int nextBattle = 1;
    std::optional<int> decidedTurn;
    Numbering numbering;
    QString deadline; // for this turn's orders, by the club's own clock: "2027-01-08 20:00"
    QString replyTo;  // the GM's e-mail address

    bool operator==(const Campaign&) const = default;
    static constexpr auto table = "campaign";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("name", self.name)("description", self.description)("layout", self.layout);
        visit("map_columns", self.columns)("map_rows", self.rows)("turn", self.turn)("year", self.year);
        visit("season", self.season)("turn_of_season", self.turnOfSeason)("winters_ended", self.wintersEnded);
        visit("next_battle", self.nextBattle)("decided_turn", self.decidedTurn)("hex_style", self.numbering.style);
        visit("hex_digits", self.numbering.digits)("hex_first_leading", self.numbering.firstLeading);
        visit("hex_first_trailing", self.numbering.firstTrailing)("hex_row_first", self.numbering.isRowFirst);
        visit("deadline", self.deadline)("reply_to", self.replyTo);
    }
};

} // namespace bg
