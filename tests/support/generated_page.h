#pragma once

#include "support/files.h"
#include "support/paths.h"

#include <QTest>

namespace bg::test {

// For a file of the project that a test writes.
inline void compareOrRenew(const QString& file, const QString& text)
{
    const QString path = fixture("../../" + file);
    if (qEnvironmentVariableIsSet("BIGGAME_RENEW"))
        writeBytes(path, text.toUtf8());
    QVERIFY2(bytesOf(path) == text.toUtf8(),
             qPrintable(file + " is stale. Run this test with BIGGAME_RENEW=1, and build again."));
}

} // namespace bg::test
