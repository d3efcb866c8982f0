#include "post/mail/keychain.h"

#include <QCoreApplication>

#if defined(Q_OS_WIN)
#include <windows.h>
// It needs the one above.
#include <wincred.h>
#elif defined(BIGGAME_QT_KEYCHAIN)
#include <QEventLoop>
#include <QTimer>

#include <qt6keychain/keychain.h>
#endif

namespace bg::keychain {

#if defined(Q_OS_WIN)

namespace {

std::wstring targetOf(const QString& key)
{
    return (QCoreApplication::organizationName() + " mail " + key).toStdWString();
}

} // namespace

QString read(const QString& key)
{
    CREDENTIALW* found = nullptr;
    if (!CredReadW(targetOf(key).c_str(), CRED_TYPE_GENERIC, 0, &found))
        return {};
    QString password = QString::fromUtf8(QByteArrayView(found->CredentialBlob, found->CredentialBlobSize));
    CredFree(found);
    return password;
}

bool write(const QString& key, const QString& password)
{
    std::wstring target = targetOf(key);
    std::wstring user = key.section(u' ', 0, 0).toStdWString();
    QByteArray bytes = password.toUtf8();
    CREDENTIALW credential{};
    credential.Type = CRED_TYPE_GENERIC;
    credential.TargetName = target.data();
    credential.UserName = user.data();
    credential.CredentialBlob = reinterpret_cast<BYTE*>(bytes.data());
    credential.CredentialBlobSize = static_cast<DWORD>(bytes.size());
    // For this user on this computer: it does not roam.
    credential.Persist = CRED_PERSIST_LOCAL_MACHINE;
    return CredWriteW(&credential, 0);
}

void remove(const QString& key)
{
    CredDeleteW(targetOf(key).c_str(), CRED_TYPE_GENERIC, 0);
}

#elif defined(BIGGAME_QT_KEYCHAIN)

namespace {

QString service()
{
    return QCoreApplication::organizationName() + " mail";
}

// The job deletes itself once it has finished, which may be after this has given up on it.
bool run(QKeychain::Job* job, const QString& key, QString* text = nullptr)
{
    // The keychain may ask to be unlocked.
    constexpr int patience = 120'000;
    bool isDone = false;
    QEventLoop loop;
    job->setKey(key);
    job->setInsecureFallback(false);
    QObject::connect(job, &QKeychain::Job::finished, &loop, [&] {
        isDone = job->error() == QKeychain::NoError;
        if (isDone && text)
            *text = static_cast<QKeychain::ReadPasswordJob*>(job)->textData();
        loop.quit();
    });
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    job->start();
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return isDone;
}

} // namespace

QString read(const QString& key)
{
    QString password;
    run(new QKeychain::ReadPasswordJob(service()), key, &password);
    return password;
}

bool write(const QString& key, const QString& password)
{
    auto* job = new QKeychain::WritePasswordJob(service());
    job->setTextData(password);
    return run(job, key);
}

void remove(const QString& key)
{
    run(new QKeychain::DeletePasswordJob(service()), key);
}

#else

QString read(const QString&)
{
    return {};
}

bool write(const QString&, const QString&)
{
    return false;
}

void remove(const QString&) {}

#endif

} // namespace bg::keychain
