#pragma once

#include <QThreadStorage>

namespace bg {

// For a static that each thread has a value of. It stands in for a `thread_local` with a destructor, which MinGW runs
// on memory that it has already freed.
template <class Value>
class PerThread {
public:
    Value& here() const
    {
        if (!m_values->hasLocalData())
            m_values->setLocalData(new Value());
        return *m_values->localData();
    }

private:
    // Never deleted, since a thread may end after the statics have.
    QThreadStorage<Value*>* m_values = new QThreadStorage<Value*>;
};

} // namespace bg
