#pragma once

#include "base/enum_names.h"

#include <functional>
#include <map>
#include <vector>

namespace bg {

class TomlNode;

// X12. The rule set calls them events, which here is the word for lines of the log.

enum class Told { Concerned, Everybody, Nobody };
constexpr auto enumNames(Told)
{
    return std::array{"concerned", "everybody", "nobody"};
}

struct Incident {
    QString text;
    Told told = Told::Concerned;
    int lossPercent = 0;
    int valueChange = 0;
    std::map<QString, int> sums; // by ledger
    bool halts = false;

    bool operator==(const Incident&) const = default;
};

enum class Victim { Army, Settlement, Player, Region };
constexpr auto enumNames(Victim)
{
    return std::array{"army", "settlement", "player", "region"};
}

struct IncidentTable {
    // A face that no row has means that nothing happens.
    struct Row {
        int from = 1;
        int to = 1;
        Incident incident;

        bool operator==(const Row&) const = default;
    };

    QString name;
    Victim victim = Victim::Army;
    bool isAtLevy = false; // else in every turn
    bool isEnabled = true;
    int die = 6;
    std::vector<Row> rows;

    bool operator==(const IncidentTable&) const = default;
};

// Refuses an empty text, and numbers out of range.
void checkIncident(const Incident& incident);
// Adds what a row says under "ledgers" to its sums.
using SumReader = std::function<void(const TomlNode&, std::map<QString, int>&)>;
std::vector<IncidentTable> readIncidentTables(const TomlNode& root, const SumReader& readSum);
QString withIncidentTables(const QString& rulesText, const std::vector<IncidentTable>& tables);

} // namespace bg
