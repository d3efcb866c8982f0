#include "post/packs/pack.h"

#include "base/language.h"
#include "base/names.h"
#include "base/sorting.h"
#include "map_view/map_export.h"
#include "map_view/player_map.h"
#include "model/columns.h"
#include "order_book/order_reader.h"
#include "post/packs/document.h"
#include "post/packs/history_maps.h"
#include "post/packs/order_form.h"
#include "post/packs/order_pad.h"
#include "post/packs/pack_mail.h"
#include "post/packs/report_content.h"
#include "post/packs/report_formats.h"
#include "post/packs/rule_links.h"
#include "post/packs/staged_folder.h"
#include "post/packs/workers.h"
#include "reports/event_text.h"
#include "reports/view_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>
#include <new>

namespace bg {
namespace {

Report reportOf(const PackView& view, const std::vector<Illustration>& maps, int revision)
{
    return view.viewer ? playerReport(view, maps, revision) : newsReport(view, maps, revision);
}

// A JPEG will not do for a file that has always been a PNG.
QByteArray pngOf(const QImage& map, const Illustration& packed)
{
    return packed.isJpeg() ? drawingOf(map).file : packed.file;
}

QImage stacked(const std::vector<QImage>& images)
{
    int height = 0;
    for (const QImage& image : images)
        height += image.height();
    QImage stack(images.front().width(), height, QImage::Format_RGB32);
    if (stack.isNull())
        throw std::bad_alloc();
    uchar* end = stack.bits();
    for (const QImage& image : images)
        end = std::copy_n(image.constBits(), image.sizeInBytes(), end);
    return stack;
}

Files drawNews(const PlayerView& view, int revision)
{
    // Wide enough for a number in each hex of all but a large map.
    const int width = std::clamp(qRound(MapGeometry(view.map, 24).bounds().width()), 1000, 1800);
    QImage image;
    withFreshFonts([&] { image = MapSheet(sceneOf(view), subtitleOf(view), width).image(); });
    const Illustration map = mapIllustration(view, image);
    Files files = Document("news", newsReport(view, {map}, revision)).finish();
    files.merge(Document("guide", guideReport(view)).finish());
    files["news.png"] = pngOf(image, map);
    return files;
}

Files drawPack(const PackView& view, int revision)
{
    std::vector<QImage> images;
    std::vector<Illustration> maps;
    Report report;
    QString pad;
    // Not for the PDFs, whose letters are outlines.
    withFreshFonts([&] {
        images = playerMaps(view, *(view.terrainLooks ? view.terrainLooks : looksOfPlayerMaps(view)));
        for (const QImage& image : images)
            maps.push_back(mapIllustration(view, image));
        report = playerReport(view, maps, revision);
        pad = orderPadHtml(view);
    });
    linkRules(report, guideReport(view));
    Files files = Document("report", report, pad).finish();
    files["map.png"] = images.size() == 1 ? pngOf(images.front(), maps.front()) : drawingOf(stacked(images)).file;
    files["orders.txt"] = (orderForm(view) + u'\n').toUtf8();
    if (!view.players.at(*view.viewer).email.isEmpty())
        files["mail.eml"] = packMail(view, revision, files, {"report"});
    return files;
}

QString safeName(const QString& name)
{
    static const QRegularExpression unsafe(R"([\\/:*?"<>|\p{C}]|^[.\-~ ]|[. ]$)");
    static const QRegularExpression taken(
        R"(^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)|^(?:news|guide)(?:-[a-z]{2})?(?:-letter)?\.)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int mostBytes = 200;
    QString safe = name;
    while (safe.toUtf8().size() > mostBytes || safe.back().isHighSurrogate())
        safe.chop(1);
    safe.replace(unsafe, "_");
    return safe.contains(taken) || safe.toLower() == StagedFolder::stageName ? u'_' + safe : safe;
}

} // namespace

PlayerView forPack(PlayerView view)
{
    view.orders = {};
    view.heldTexts = {};
    std::erase_if(view.events, [](const Event& event) { return toneOf(event) == Tone::Receipt; });
    return view;
}

QString packText(const PackView& view, int revision)
{
    const InLanguage language(languageOf(view));
    const InWords words(view.rules().words);
    return reportText(reportOf(view, {}, revision));
}

QByteArray digestOf(const HexMap& map)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (int index = 0; index < map.size(); ++index) {
        const HexRecord hex = map.record(map.hexAt(index));
        hash.addData((hex.terrain + hex.region).toUtf8()
                     + QByteArray::number(hex.roads << 12 | hex.rivers << 6 | hex.riverSides));
    }
    return hash.result();
}

QString packDigest(const PackView& view, const QByteArray& mapDigest)
{
    // The same facts in another language are no correction.
    const InLanguage language(english());
    const InWords words(view.rules().words);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData(reportText(reportOf(view, {}, 1)).toUtf8() + QJsonDocument(viewJson(view)).toJson());
    if (!view.viewer)
        hash.addData(reportText(guideReport(view)).toUtf8());
    for (const Player& player : view.players)
        hash.addData((player.colour + player.email).toUtf8());
    hash.addData(mapDigest);
    const auto addRecords = [&](const auto& table) {
        for (const auto& record : table)
            hash.addData(QJsonDocument(recordToJson(record)).toJson());
    };
    addRecords(view.labels);
    addRecords(view.pictureFits);
    for (const Picture& picture : view.pictures)
        hash.addData(picture.base64.toLatin1());
    return QString::fromLatin1(hash.result().toHex());
}

Files packFiles(const PackView& view, int revision)
{
    const InLanguage language(languageOf(view));
    const InWords words(view.rules().words);
    return view.viewer ? drawPack(view, revision) : drawNews(view, revision);
}

Files translatedNews(const PackView& view, int revision, const QString& code)
{
    static const QRegularExpression stem("^[a-z]+");
    const InLanguage language(code);
    Files files;
    for (const auto& [name, content] : packFiles(view, revision))
        files[QString(name).insert(stem.match(name).capturedEnd(), u'-' + code)] = content;
    return files;
}

std::map<PlayerId, QString> folderNames(const World& world)
{
    std::vector<const Player*> players = playersInOrder(world);
    putFirst(players, [](const Player* player) { return safeName(player->name) == player->name; });
    std::map<PlayerId, QString> folders;
    QStringList used;
    for (const Player* player : players) {
        used << freeName(safeName(player->name),
                         [&](const QString& name) { return used.contains(name, Qt::CaseInsensitive); });
        folders[player->id] = used.back();
    }
    return folders;
}

} // namespace bg
