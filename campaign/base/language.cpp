#include "base/language.h"

#include "base/names.h"
#include "base/refusal.h"
#include "base/text.h"

#include <QJsonObject>
#include <QLocale>
#include <QRegularExpression>

#include <atomic>

namespace bg {
namespace {

// Indexes into languages().
std::atomic<qsizetype> gmChoice = 0;
thread_local qsizetype threadChoice = -1;

QString translatedKey(const QString& key)
{
    return key + u'_' + currentLanguage();
}

} // namespace

const QStringList& languages()
{
    static const QStringList codes{"en", "de", "fr"};
    return codes;
}

const QString& english()
{
    return languages().front();
}

QString languageName(const QString& code)
{
    // Qt would call it American English.
    return code == english() ? QStringLiteral("English") : capitalised(QLocale(code).nativeLanguageName());
}

QString checkedLanguage(const QString& typed)
{
    static const QRegularExpression country("[-_][A-Za-z]{2}(?:[.@].*)?$");
    const QString name = typed.trimmed().remove(country);
    if (typed.trimmed().isEmpty())
        return {};
    QStringList choices;
    for (const QString& code : languages()) {
        const QStringList names{code, languageName(code), QLocale::languageToString(QLocale(code).language())};
        if (!matchNames(name, names, Match::Whole).empty())
            return code;
        choices << fill("%1 (%2)", code, languageName(code));
    }
    refuse(fill(Text::tr("There is no language “%1”. The choices are: %2."), typed.trimmed().left(longestName),
                listText(choices)));
}

const QString& gmLanguage()
{
    return languages().at(gmChoice);
}

void setGmLanguage(const QString& code)
{
    gmChoice = std::max<qsizetype>(0, languages().indexOf(code));
}

const QString& currentLanguage()
{
    return threadChoice < 0 ? gmLanguage() : languages().at(threadChoice);
}

InLanguage::InLanguage(const QString& code) : m_before(threadChoice)
{
    if (const qsizetype index = languages().indexOf(code); index >= 0)
        threadChoice = index;
}

InLanguage::~InLanguage()
{
    threadChoice = m_before;
}

QString ruleWord(const QString& name)
{
    // scripts/update-translations fills this context from data/rules.
    return currentLanguage() == english() ? name : QCoreApplication::translate("Rules", name.toUtf8().constData());
}

QString withDecimalMark(QString number)
{
    return currentLanguage() == english() ? number : number.replace(u'.', QLocale(currentLanguage()).decimalPoint());
}

void putInAllLanguages(QJsonObject& args, const QString& key, const std::function<QString()>& word)
{
    for (const QString& code : languages()) {
        const InLanguage language(code);
        const QString text = word();
        if (code == english())
            args[key] = text;
        else if (text != args.value(key).toString())
            args[translatedKey(key)] = text;
    }
}

QString keyInLanguage(const QJsonObject& args, const QString& key)
{
    return args.contains(translatedKey(key)) ? translatedKey(key) : key;
}

} // namespace bg
