#include "post/mail/password.h"

#include "post/mail/keychain.h"

#include <map>

namespace bg {
namespace {

// With the servers, so that a password is never sent to others than it was given for.
QString keychainKey(const MailAccount& account)
{
    return account.login() + u' ' + QUrl(account.smtp).host() + u' ' + QUrl(account.imap).host();
}

std::map<QString, QString>& passwordsOfThisRun()
{
    static std::map<QString, QString> passwords;
    return passwords;
}

} // namespace

QString passwordOf(const MailAccount& account)
{
    if (const auto given = passwordsOfThisRun().find(keychainKey(account)); given != passwordsOfThisRun().end())
        return given->second;
    const QString password = qEnvironmentVariable("BIGGAME_MAIL_PASSWORD");
    return password.isEmpty() ? keychain::read(keychainKey(account)) : password;
}

bool keepPassword(const MailAccount& account, const QString& password)
{
    passwordsOfThisRun()[keychainKey(account)] = password;
    return keychain::write(keychainKey(account), password);
}

void replaceAccount(const std::optional<MailAccount>& account)
{
    const std::optional<MailAccount> old = keptAccount();
    keepAccount(account);
    if (!old || (account && keychainKey(*account) == keychainKey(*old)))
        return;
    passwordsOfThisRun().erase(keychainKey(*old));
    keychain::remove(keychainKey(*old));
}

} // namespace bg
