#pragma once

#include <QString>

// The system's store of passwords. A build may have none, and then keeps nothing.
namespace bg::keychain {

// Empty if there is none.
QString read(const QString& key);
// False if it was not kept.
bool write(const QString& key, const QString& password);
void remove(const QString& key);

} // namespace bg::keychain
