#pragma once

#include "model/player_view.h"
#include "orders/tokens.h"
#include "orders/vocabulary.h"

#include <deque>
#include <set>
#include <span>

namespace bg {

enum class NameKind { Piece, Place, Unit, Troop, Player, Side, Neutral };

struct Named {
    NameKind kind = NameKind::Piece;
    QString name;
    QString key; // of its record, or a troop type's id
    PieceKind pieceKind = PieceKind::Army;
    Hex hex;            // of a place
    int remoteness = 0; // of a piece or player: 0 the writer's own, 1 an ally's, 2 anyone else's

    Piece piece() const { return {pieceKind, key}; }
};

using NameFilter = std::function<bool(const Named&)>;

struct NameMatch {
    int length = 0; // in tokens
    std::vector<const Named*> candidates;
};

// Every name that one player can write in orders. A look-up does not slow down with their number.
class Directory {
public:
    enum class Fit {
        Whole, // with or without its article
        Loose, // or its start, its last words or its initials
    };

    Directory(const World& world, const std::optional<PlayerId>& writer);

    // With its units. It may be one that is listed already.
    void addArmy(const Army& army);

    // As the vocabulary's, with the club's own words and the names of its turns.
    const std::vector<Meaning>* meaningsOf(const QString& words) const;

    // The longest name at the start of these tokens.
    NameMatch find(std::span<const Token> tokens, Fit fit, const NameFilter& accepts) const;
    int oddNameLength(const QString& text, int position) const;
    // For suggestions: those that could be a slip away from `typed`, or if that is empty any; not above a few dozen.
    // A piece that is switched off is found, so that its order can be refused, but never suggested.
    QStringList names(const NameFilter& accepts, const QString& typed = {}) const;

private:
    enum class Form { Whole, LastWords };
    struct Listing {
        const Named* named;
        Form form;
    };

    int remotenessOf(const std::optional<PlayerId>& owner) const;
    void add(const Named& named);
    void addSpelling(const Named& named, const QString& spelling);
    void addOfficers();
    void addTroops();
    void addClubWords();
    void addPhrase(const QString& phrase, const Meaning& meaning);
    std::vector<const Named*> under(const QString& key, Fit fit, const NameFilter& accepts) const;

    const World& m_world;
    std::optional<PlayerId> m_writer;
    std::deque<Named> m_named;
    std::set<QString> m_listed;
    std::multimap<QString, Listing> m_listings;
    std::set<QString> m_oddNames; // case-folded
    std::map<QString, std::vector<Meaning>> m_clubWords;
};

} // namespace bg
