#pragma once

#include <QStringList>

#include <map>

// The little of RFC 5322 and MIME that drafts and replies need.
namespace bg {

constexpr qint64 largestMail = qint64{20} * 1024 * 1024;

using Files = std::map<QString, QByteArray>;

// A draft that mail programs open ready to send. Attachments have plain ASCII names.
QByteArray mailDraft(const QString& to, const QString& subject, const QString& text, const Files& attachments);

struct Letter {
    QString sender; // an address, if it came as a mail
    QString text;
};

// A saved mail gives its sender and its text; anything else is taken as plain text. Refuses what is neither.
Letter readLetter(const QByteArray& bytes, const QString& source);
Letter readLetterFile(const QString& path);

} // namespace bg
