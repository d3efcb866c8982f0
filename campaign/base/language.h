#pragma once

#include <QStringList>

#include <functional>

class QJsonObject;

// Which language words are put in: the GM's, unless a thread is writing for a player.
namespace bg {

// ISO 639 codes, English first. It is the language of the source, and of all that is stored or read by programs.
const QStringList& languages();
const QString& english();
// As its speakers call it.
QString languageName(const QString& code);
// The code for "de", "de_AT", "Deutsch" or "German". Empty stays empty; anything else is refused.
QString checkedLanguage(const QString& typed);

const QString& gmLanguage();
void setGmLanguage(const QString& code);
const QString& currentLanguage();

// While it lives, this thread's words are in that language. An empty or unknown code changes nothing.
class InLanguage {
public:
    explicit InLanguage(const QString& code);
    InLanguage(const InLanguage&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    ~InLanguage();

private:
    qsizetype m_before;
};

// A name from a rule set, for showing: translated if a bundled set has it, else as the GM typed it.
QString ruleWord(const QString& name);

// 7.5 or 7,5.
QString withDecimalMark(QString number);

// For an event's argument that cannot be worded later: stores it in English under `key`, with its translations beside.
void putInAllLanguages(QJsonObject& args, const QString& key, const std::function<QString()>& word);
// The key under which `args` has it in the current language.
QString keyInLanguage(const QJsonObject& args, const QString& key);

} // namespace bg
