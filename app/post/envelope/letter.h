#pragma once

#include <QDateTime>
#include <QStringList>

#include <vector>

namespace bg {

constexpr qint64 largestPost = qint64{20} * 1024 * 1024;
constexpr int mostMails = 1000;
constexpr int mostChatMessages = 50000;

enum class Medium { Text, Mail, Chat };

// What one person wrote at one time, as plain text.
struct Letter {
    Medium medium = Medium::Text;
    QString sender;      // a mail's address or else its sender's name, or a chat name
    QString displayName; // beside the address
    QString forwarder;   // the sender of the mail to which this one was attached
    QDateTime sent;      // not valid if the day is not known
    QTime clock;         // as written
    QString day;         // see Timestamp
    QString text;
    QStringList unread; // the attachments that could not be read
    QString mark;       // see markLetters
};

// Gives each mail and chat message a mark that is the same whenever and however it is copied or exported.
void markLetters(std::vector<Letter>& letters);
// The part of a mark that always agrees, and whether the rest does. A chat may say "today" for a day that it later
// dates.
QString stemOfMark(const QString& mark);
bool sameMark(const QString& a, const QString& b);

} // namespace bg
