#pragma once

#include <QStringList>

#include <map>
#include <vector>

// RFC 5322, 2045 to 2047, 2231 and 3676, for reading. Lines end in \n.
namespace bg {

constexpr int mostMimeParts = 1000;

class MimePart {
public:
    // It has no fields if the bytes do not begin with some.
    explicit MimePart(const QByteArray& bytes, QString defaultType = QStringLiteral("text/plain"));

    bool has(const QString& field) const { return m_fields.contains(field); }
    // By its name in lower case; unfolded, and with its encoded words as they are.
    QString field(const QString& name) const;
    QString parameter(const QString& field, const QString& name) const;

    QString type() const;
    bool isAttachment() const;
    QString fileName() const;

    QByteArray content() const;
    // In its declared character set, and unflowed. Refuses what is not text.
    QString text(const QString& source) const;
    // Of a multipart. Refuses too many.
    std::vector<MimePart> children(const QString& source) const;

private:
    std::map<QString, QString> m_fields;
    QByteArray m_body;
    QString m_defaultType;
};

// RFC 2047.
QString decodedWords(const QString& text);

} // namespace bg
