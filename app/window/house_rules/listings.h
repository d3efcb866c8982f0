#pragma once

#include "window/house_rules/rule_values.h"

// The lists and tables of the table games, which no setting declares, as the GM is shown them.
namespace bg {

// Of a number, as its reader has them. A reader checks only the rows that are in use, and names them by their keys.
struct Bounds {
    int least = 0;
    int most = 0;
    bool isOptional = false;
};

// One value, or with a key that ends in a dot each value under it, whose name is then %1 of the label.
struct ListedValue {
    const char* key;
    const char* label;
    const char* help;
    const char* rule;
    ValueKind kind;
    Among among = Among::Nothing;
    Bounds bounds;
};

const std::vector<ListedValue>& listedValues();

// How a row is told from the others: by an id made from its name, an id that is chosen, a name that is typed, an id
// that the game gives it, or its place in a list.
enum class RowKey { Named, Chosen, Typed, Fixed, Listed };

struct Listing {
    struct Column {
        const char* key;
        const char* label;
        ValueKind kind;
        Among among = Among::Nothing;
        Bounds bounds;
    };

    const char* key;
    const char* title;
    const char* help;
    RowKey rowKey;
    std::vector<Column> columns;
    Among rowsAmong = Among::Nothing;
};

const std::vector<Listing>& listings();

} // namespace bg
