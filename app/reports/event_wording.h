#pragma once

#include <QString>

#include <map>

namespace bg {

// The untranslated sentence for a kind of message, or null. {name} stands for an argument and {here} for the event's
// hex; {name:hex}, {name:ap}, {name:type} and {name:party} say how to show one. %n is the argument "n".
const char* wordingOf(const QString& kind);

// Those of the games at the table and of the editor, which wordingOf also knows.
using Wordings = std::map<QString, const char*>;
Wordings gameNightWordings();
Wordings sideGameWordings();
Wordings editorWordings();
Wordings botWordings();

} // namespace bg
