#include "post/envelope/timestamp.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>
#include <map>

namespace bg {
namespace {

constexpr int longestStamp = 80;

enum class Sense { Filler, Month, DaysAgo, Morning, Afternoon, Night, Universal };
struct Word {
    Sense sense = Sense::Filler;
    int number = 0;
};

std::map<QString, Word> listWords()
{
    std::map<QString, Word> words;
    const auto add = [&](const QString& list, Word word) {
        for (const QString& name : list.toLower().remove(u'.').split(u' '))
            words[name] = word;
    };
    add("at um à uhr le last letzten dernier", {});
    for (const QLocale::Language language : {QLocale::English, QLocale::German, QLocale::French}) {
        for (const QLocale::FormatType length : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (int day = 1; day <= 7; ++day)
                add(QLocale(language).dayName(day, length), {});
            for (int month = 1; month <= 12; ++month)
                add(QLocale(language).monthName(month, length), {Sense::Month, month});
        }
    }
    add("mar", {Sense::Month, 3});
    add("today heute aujourdhui", {Sense::DaysAgo, 0});
    add("yesterday gestern hier", {Sense::DaysAgo, 1});
    add("am vorm morgens", {Sense::Morning});
    add("pm nachm mittags abends", {Sense::Afternoon});
    add("nachts", {Sense::Night});
    add("gmt utc ut", {Sense::Universal});
    return words;
}

// Without a year, the nearest such day.
QDate dateOf(std::optional<int> year, int month, int day, const QDate& today)
{
    if (year)
        return {*year < 100 ? *year + 2000 : *year, month, day};
    const QDate thisYear(today.year(), month, day);
    const qint64 ahead = today.daysTo(thisYear);
    // Messages lie in the past, but for a clock that is wrong.
    constexpr int mostDaysAhead = 31;
    return ahead > mostDaysAhead         ? thisYear.addYears(-1)
           : ahead < mostDaysAhead - 365 ? thisYear.addYears(1)
                                         : thisYear;
}

// By the two readings.
std::pair<QDate, QDate> datesOf(const std::vector<int>& numbers, int month, bool hasDots, const QDate& today)
{
    const auto at = [&](size_t index) { return index < numbers.size() ? std::optional(numbers[index]) : std::nullopt; };
    QDate date;
    if (month > 0 && !numbers.empty() && numbers.size() <= 2)
        date = dateOf(at(1), month, numbers[0], today);
    else if (month == 0 && numbers.size() == 3 && numbers[0] > 31)
        date = dateOf(numbers[0], numbers[1], numbers[2], today);
    else if (month == 0 && (numbers.size() == 2 || numbers.size() == 3))
        return {dateOf(at(2), numbers[1], numbers[0], today),
                hasDots ? QDate() : dateOf(at(2), numbers[0], numbers[1], today)};
    return {date, date};
}

} // namespace

std::optional<Timestamp> readTimestamp(const QString& text, const QDate& today)
{
    static const QRegularExpression time(
        R"((?<![0-9])([0-9]{1,2})(?::| ?h ?)([0-9]{2})(?::([0-9]{2}))?(?![0-9])(?: ([+-])([0-9]{2}):?([0-9]{2})(?: \(.*\))?)?)");
    static const QRegularExpression token(R"([0-9]{1,4}|\p{L}+|[^\s,./-])");
    static const QRegularExpression halfOfDay(R"((?<!\p{L})([ap])\. ?m\b)");
    static const std::map<QString, Word> words = listWords();
    const auto match = text.size() <= longestStamp ? time.match(text) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    QString rest = (text.left(match.capturedStart()) + u' ' + text.mid(match.capturedEnd())).toLower();
    rest.remove(u'\'').remove(u'’').replace(halfOfDay, "\\1m");

    std::vector<int> numbers;
    std::map<Sense, int> said;
    for (const QRegularExpressionMatch& part : token.globalMatch(rest)) {
        if (part.captured().at(0).isDigit())
            numbers.push_back(part.captured().toInt());
        else if (const auto word = words.find(part.captured()); word != words.end())
            said[word->second.sense] = word->second.number;
        else
            return std::nullopt;
    }
    int hour = match.captured(1).toInt();
    if (said.contains(Sense::Afternoon) || (said.contains(Sense::Night) && hour > 6 && hour < 12))
        hour = hour % 12 + 12;
    else if (said.contains(Sense::Morning) || said.contains(Sense::Night))
        hour %= 12;
    Timestamp stamp{QTime(hour, match.captured(2).toInt(), match.captured(3).toInt())};

    auto [dayFirst, monthFirst] =
        datesOf(numbers, said[Sense::Month], rest.contains(u'.') && !rest.contains(u'/'), today);
    const QDate either = dayFirst.isValid() ? dayFirst : monthFirst;
    if (!stamp.clock.isValid() || (!numbers.empty() && !either.isValid()))
        return std::nullopt;
    if (either.isValid())
        stamp.day = QString::number(std::min(either.day(), either.month())) + u'/'
                    + QString::number(std::max(either.day(), either.month()));
    else if (said.contains(Sense::DaysAgo))
        dayFirst = monthFirst = today.addDays(-said[Sense::DaysAgo]);

    const int offset =
        (match.captured(4) == "-" ? -60 : 60) * (match.captured(5).toInt() * 60 + match.captured(6).toInt());
    const bool hasZone = match.hasCaptured(4) || said.contains(Sense::Universal);
    const auto moment = [&](const QDate& date) {
        return !date.isValid() ? QDateTime()
               : hasZone       ? QDateTime(date, stamp.clock, QTimeZone(offset))
                               : QDateTime(date, stamp.clock);
    };
    stamp.dayFirst = moment(dayFirst);
    stamp.monthFirst = moment(monthFirst);
    return stamp;
}

} // namespace bg
