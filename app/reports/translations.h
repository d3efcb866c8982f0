#pragma once

#include <QString>

namespace bg {

// Makes Text::tr, and Qt's own words, follow currentLanguage(). Needs a QCoreApplication; a second call does nothing.
void installTranslations();

// The GM's choice, kept in the settings. Empty stands for the system's language.
QString chosenLanguage();
void chooseLanguage(const QString& code);
// The first of the system's languages that the app has, or English.
QString systemLanguage();
// Sets the GM's language at the start: by BIGGAME_LANGUAGE, else as chosen.
void adoptChosenLanguage();

} // namespace bg
