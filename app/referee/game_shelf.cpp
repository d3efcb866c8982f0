#include "referee/game_shelf.h"

#include "base/output_file.h"
#include "model/lookup.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QStandardPaths>

namespace bg {

GameShelf::GameShelf(const CampaignFile* file, QString key) : m_file(file), m_key(std::move(key)) {}

GameShelf GameShelf::forBattle(const CampaignFile& file, BattleId battle, const QString& game)
{
    // After an undo, a battle of the same number and revision may have other forces.
    const QByteArray setup = file.state().setups.at(pickBattle(file.state(), battle).id).document.toUtf8();
    const QByteArray digest = QCryptographicHash::hash(setup, QCryptographicHash::Sha256).toHex().left(16);
    return {&file, fill("%1/%2/%3", battle, game, QString::fromLatin1(digest))};
}

GameShelf GameShelf::standalone(const QString& game)
{
    return {nullptr, QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(game + ".json")};
}

QJsonObject GameShelf::load() const
{
    if (m_file)
        return QJsonDocument::fromJson(m_file->tableGame(m_key).toUtf8()).object();
    QFile file(m_key);
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

void GameShelf::save(const QJsonObject& document) const
{
    const QByteArray bytes = QJsonDocument(document).toJson(QJsonDocument::Compact);
    if (m_file) {
        m_file->keepTableGame(m_key, QString::fromUtf8(bytes));
        return;
    }
    QFileInfo(m_key).dir().mkpath(".");
    writeOutputFile(m_key, bytes);
}

} // namespace bg
