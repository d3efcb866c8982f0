#pragma once

#include <QString>

#include <exception>
#include <type_traits>
#include <utility>
#include <variant>

namespace bg {

// Why something was not done, in words for the user. Thrown inside a rule or reader; returned at their edge.
struct Refusal : std::exception {
    explicit Refusal(QString why, QString ruleId = {}) : message(std::move(why)), rule(std::move(ruleId)) {}

    QString text() const { return rule.isEmpty() ? message : QStringLiteral("%1 (%2)").arg(message, rule); }

    QString message;
    QString rule;
};

[[noreturn]] inline void refuse(const QString& message, const QString& rule = {})
{
    throw Refusal(message, rule);
}

template <class T = std::monostate>
class [[nodiscard]] Result {
public:
    Result(T value) : m_content(std::move(value)) {}
    Result(Refusal refusal) : m_content(std::move(refusal)) {}

    explicit operator bool() const { return m_content.index() == 0; }
    const Refusal& refusal() const { return std::get<1>(m_content); }

    // Reading a refused result passes the refusal on.
    const T& value() const&
    {
        throwIfRefused();
        return std::get<0>(m_content);
    }
    T value() &&
    {
        throwIfRefused();
        return std::get<0>(std::move(m_content));
    }
    const T* operator->() const { return &value(); }
    void throwIfRefused() const
    {
        if (!*this)
            throw Refusal(refusal());
    }

private:
    std::variant<T, Refusal> m_content;
};

template <class Work>
auto attempt(const Work& work)
{
    using Returned = std::invoke_result_t<Work>;
    using Outcome = Result<std::conditional_t<std::is_void_v<Returned>, std::monostate, Returned>>;
    try {
        if constexpr (std::is_void_v<Returned>) {
            work();
            return Outcome(std::monostate{});
        } else {
            return Outcome(work());
        }
    } catch (const Refusal& refusal) {
        return Outcome(refusal);
    }
}

} // namespace bg
