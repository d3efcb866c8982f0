#pragma once

#include "model/ids.h"

#include <array>
#include <optional>

namespace bg {

enum class NoteKind {
    Story,   // from the GM to everybody
    Private, // from the GM to one player
    Letter,  // from a player, to another or to the GM
};
constexpr auto enumNames(NoteKind)
{
    return std::array{"story", "private", "letter"};
}

// Words that somebody wrote, kept as typed. No rule reads them.
struct Note {
    QString id;
    int turn = 0; // in which it was written
    NoteKind kind = NoteKind::Story;
    std::optional<PlayerId> from;
    std::optional<PlayerId> to;
    QString text;
    std::optional<int> arrives; // X13: the first turn whose report may have it

    // No reader: the news.
    bool isFor(const std::optional<PlayerId>& reader) const { return kind == NoteKind::Story || (to && to == reader); }
    bool hasArrivedBy(int now) const { return arrives.value_or(now) <= now; }
    bool isToGm() const { return kind == NoteKind::Letter && !to; }

    bool operator==(const Note&) const = default;
    static constexpr auto table = "note";
    static void fields(auto& self, auto& visit)
    {
        visit("id", self.id)("turn", self.turn)("kind", self.kind)("sender", self.from)("recipient", self.to);
        visit("text", self.text)("arrives", self.arrives);
    }
};

} // namespace bg
