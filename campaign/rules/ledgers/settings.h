#pragma once

#include <QString>
#include <array>
#include <map>

namespace bg {

class TomlNode;

// The sums of 64 players still fit an int.
constexpr int largestSum = 10'000'000;

// X11. The rates are in hundredths.
struct Ledger {
    QString id;
    QString name;
    bool isPublic = false;
    int start = 0;
    int perRv = 0;
    int perAp = 0;
    int battleWon = 0;
    int apDestroyed = 0;
    int settlementTaken = 0;

    bool operator==(const Ledger&) const = default;
};
using Ledgers = std::map<QString, Ledger>;

// By their keys in a rule set.
inline constexpr std::array<std::pair<const char*, int Ledger::*>, 5> ledgerRates{
    {{"per_rv", &Ledger::perRv},
     {"per_ap", &Ledger::perAp},
     {"battle_won", &Ledger::battleWon},
     {"ap_destroyed", &Ledger::apDestroyed},
     {"settlement_taken", &Ledger::settlementTaken}}};

Ledgers readLedgers(const TomlNode& root);
// By its id or its name. Refuses with the choices.
const Ledger& pickLedger(const Ledgers& ledgers, const QString& typed);
QString withLedgers(const QString& rulesText, const Ledgers& ledgers);

} // namespace bg
