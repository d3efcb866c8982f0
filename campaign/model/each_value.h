#pragma once

#include "model/columns.h"

namespace bg {

// Calls visit(value) for every Value in a record: plain, optional or listed, and in its child records too.
template <class Value, class Record, class Visit>
void forEachValue(const Record& record, const Visit& visit)
{
    forEachField(record, [&]<class T>(QLatin1String, const T& field) {
        if constexpr (std::is_same_v<T, Value>) {
            visit(field);
        } else if constexpr (std::is_same_v<T, std::optional<Value>>) {
            if (field)
                visit(*field);
        } else if constexpr (std::is_same_v<T, std::vector<Value>>) {
            for (const Value& value : field)
                visit(value);
        } else if constexpr (RecordList<T>) {
            for (const auto& child : field)
                forEachValue<Value>(child, visit);
        }
    });
}

} // namespace bg
