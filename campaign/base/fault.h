#pragma once

#include "base/text.h"

#include <stdexcept>

namespace bg {

// A programmer's error, or damage that no check has caught. Unlike a Refusal it is no answer to anybody's input, so
// `attempt` lets it pass: it ends the whole command, and the GM is asked to report it.
struct MissingRecord : std::logic_error {
    explicit MissingRecord(const char* name) : std::logic_error(name), table(name) {}

    // For where that is a finding, as in a check of the file.
    QString text() const { return fill(Text::tr("A record that this needs is no longer in the table “%1”."), table); }

    const char* table;
};

} // namespace bg
