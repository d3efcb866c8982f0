#include "reports/translations.h"

#include "base/club_words.h"
#include "base/language.h"
#include "base/refusal.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QPointer>
#include <QSettings>
#include <QTranslator>

#include <map>
#include <mutex>

namespace bg {
namespace {

// A file of translations, read when its first word is wanted, on whichever thread.
class Catalogue {
public:
    explicit Catalogue(QString path) : m_path(std::move(path)) {}

    QString find(const char* context, const char* source, const char* disambiguation, int n) const
    {
        std::call_once(m_once, [this] {
            m_file = std::make_unique<QTranslator>();
            if (!m_file->load(m_path))
                m_file.reset();
        });
        // Qt 6.12 finds nothing for a thread that asks while another does.
        const std::lock_guard oneAtATime(m_mutex);
        return m_file ? m_file->translate(context, source, disambiguation, n) : QString();
    }

private:
    QString m_path;
    mutable std::once_flag m_once;
    mutable std::mutex m_mutex;
    mutable std::unique_ptr<QTranslator> m_file;
};

// Qt has one list of translators for all threads, so this one looks up the language of the thread that asks.
class ThreadTranslator : public QTranslator {
public:
    ThreadTranslator()
    {
        const QString qtFolder = QLibraryInfo::path(QLibraryInfo::TranslationsPath);
        for (const QString& code : languages()) {
            m_own.try_emplace(code, ":/i18n/biggame_" + code + ".qm");
            m_qt.try_emplace(code, qtFolder + "/qtbase_" + code + ".qm");
        }
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* disambiguation, int n) const override
    {
        const QString& language = currentLanguage();
        if (qstrcmp(context, "Text") != 0 && qstrcmp(context, "Rules") != 0)
            return language == english() ? QString() : m_qt.at(language).find(context, source, disambiguation, n);
        QString text = m_own.at(language).find(context, source, disambiguation, n);
        // The English file holds its plural forms.
        if (text.isNull() && n >= 0)
            text = m_own.at(english()).find(context, source, disambiguation, n);
        const auto own = qstrcmp(context, "Text") == 0 ? currentWords() : nullptr;
        if (!own)
            return text;
        ClubWords words = *own;
        // In English it may be the verb, which the French tells.
        if (language == english() && !m_own.at("fr").find(context, source, disambiguation, n).contains("ocle"))
            words[Term::Stands].clear();
        return renamed(text.isNull() ? QString::fromUtf8(source) : text, words);
    }

private:
    std::map<QString, Catalogue> m_own;
    std::map<QString, Catalogue> m_qt;
};

QString knownOrEmpty(const QString& typed)
{
    const auto code = attempt([&] { return checkedLanguage(typed); });
    return code ? code.value() : QString();
}

} // namespace

void installTranslations()
{
    static std::mutex mutex;
    static QPointer<QTranslator> installed;
    const std::lock_guard lock(mutex);
    QCoreApplication* application = QCoreApplication::instance();
    if (installed || !application)
        return;
    installed = new ThreadTranslator;
    installed->moveToThread(application->thread());
    QObject::connect(application, &QObject::destroyed, [] { delete installed.data(); });
    QCoreApplication::installTranslator(installed);
}

QString chosenLanguage()
{
    return knownOrEmpty(QSettings().value("language").toString());
}

void chooseLanguage(const QString& code)
{
    QSettings().setValue("language", code);
    setGmLanguage(code.isEmpty() ? systemLanguage() : code);
}

QString systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (const QString code = name.section(u'-', 0, 0); languages().contains(code))
            return code;
    }
    return english();
}

void adoptChosenLanguage()
{
    QString code = knownOrEmpty(qEnvironmentVariable("BIGGAME_LANGUAGE"));
    if (code.isEmpty())
        code = chosenLanguage();
    setGmLanguage(code.isEmpty() ? systemLanguage() : code);
}

} // namespace bg
