#pragma once

#include <QStringList>

#include <optional>

namespace bg {

// A line of orders with everything taken off that phones, chat and mail programs put on.
struct OrderLine {
    QString text;
    bool isQuoted = false;
    std::optional<int> turn; // if it is a "turn N" line
};

// The rule under which some mail programs put the message replied to, without marking its lines.
bool startsQuotation(const QString& raw);

// `names` are those that the player might write: inside one, #, * and the like are just letters.
OrderLine cleanLine(const QString& raw, const QStringList& names);

} // namespace bg
