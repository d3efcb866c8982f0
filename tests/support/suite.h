#pragma once

#include "base/refusal.h"

#include <QTest>

#include <functional>
#include <map>
#include <memory>

// All the test classes are in one program, which runs the one whose file is named by its first argument. A folder
// of them is compiled as one unit, so each has a namespace named after its file.
namespace bg::test {

using Suites = std::map<QString, std::function<std::unique_ptr<QObject>()>>;
Suites& suites();

template <class Suite>
bool enlist(const char* file)
{
    return suites()
        .emplace(QString(file).section(u'/', -1).chopped(4), [] { return std::make_unique<Suite>(); })
        .second;
}

// The text of the refusal that `work` gives, or a remark that it gave none.
template <class Work>
QString refusalOf(const Work& work)
{
    const auto outcome = attempt([&] { work(); });
    return outcome ? QStringLiteral("<not refused>") : outcome.refusal().text();
}

} // namespace bg::test

#define SUITE(Class) [[maybe_unused]] const bool is##Class##Enlisted = bg::test::enlist<Class>(__FILE__);

#define CONTAINS(text, part)                                                                                           \
    do {                                                                                                               \
        const QString whole = (text);                                                                                  \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                                             \
    } while (false)

#define LACKS(text, part)                                                                                              \
    do {                                                                                                               \
        const QString whole = (text);                                                                                  \
        QVERIFY2(!whole.contains(part), qPrintable(whole));                                                            \
    } while (false)

#define REFUSED(expression, part) CONTAINS(bg::test::refusalOf([&] { expression; }), part)
