#pragma once

#include "store/campaign_file.h"

namespace bg {

// Where a half-played table game waits between actions, as a versioned document with an undo of its own.
class GameShelf {
public:
    // In the campaign file, outside the campaign's undo. Each setup of a battle has a shelf of its own.
    static GameShelf forBattle(const CampaignFile& file, BattleId battle, const QString& game);
    // In the user's data folder, for a game without a campaign.
    static GameShelf standalone(const QString& game);

    // Empty if nothing is on the shelf. Saving an empty document clears it.
    QJsonObject load() const;
    void save(const QJsonObject& document) const;

private:
    GameShelf(const CampaignFile* file, QString key);

    const CampaignFile* m_file;
    QString m_key;
};

} // namespace bg
