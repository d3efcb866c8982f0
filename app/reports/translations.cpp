#include "reports/translations.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace bg {

void installTranslations()
{
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "biggame", "_", ":/i18n"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace bg
