#pragma once

#include <QStringList>

#include <optional>

// An enum's stored and typed names come from an overload of enumNames(E) beside it, in the enum's order.
namespace bg {

template <class E>
QString enumName(E value)
{
    return QString::fromLatin1(enumNames(value).at(static_cast<size_t>(value)));
}

template <class E>
QStringList allEnumNames()
{
    QStringList names;
    for (const char* name : enumNames(E{}))
        names << QString::fromLatin1(name);
    return names;
}

template <class E>
std::optional<E> enumNamed(const QString& name)
{
    const auto names = enumNames(E{});
    for (size_t i = 0; i < names.size(); ++i) {
        if (name == QLatin1String(names[i]))
            return static_cast<E>(i);
    }
    return std::nullopt;
}

} // namespace bg
