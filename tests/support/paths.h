#pragma once

#include <QString>

namespace bg::test {

QString fixture(const QString& name);
// The built biggame.
QString program();

} // namespace bg::test
