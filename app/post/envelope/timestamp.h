#pragma once

#include <QDateTime>

#include <optional>

namespace bg {

// A time as mail and chat programs write it in English, German or French.
struct Timestamp {
    QTime clock;
    // 04/01 is both. Neither is valid if no day is given.
    QDateTime dayFirst;
    QDateTime monthFirst;
    // The numbers of the day and month, the smaller first, so that it is the same by either reading. Empty for "today".
    QString day;
};

// None unless the text is a time of day, with or without a date, and nothing else.
std::optional<Timestamp> readTimestamp(const QString& text, const QDate& today);

} // namespace bg
