#pragma once

#include "window/manual/manual_index.h"

#include <QListWidget>

namespace bg {

// What a search has found: for each place its heading, its page, and a few of its words.
class HitList : public QListWidget {
public:
    HitList();

    void list(const std::vector<Passage>& found, const QStringList& stems);
};

} // namespace bg
