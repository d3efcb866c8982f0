#pragma once

#include <QStringList>

#include <map>

// The little of RFC 5322 and MIME that drafts need.
namespace bg {

using Files = std::map<QString, QByteArray>;

// A draft that mail programs open ready to send. Attachments have plain ASCII names.
QByteArray mailDraft(const QString& to, const QString& subject, const QString& text, const Files& attachments);

} // namespace bg
