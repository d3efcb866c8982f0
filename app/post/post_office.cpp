#include "post/post_office.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "base/names.h"
#include "knowledge/view_builder.h"
#include "map_view/map_style.h"
#include "map_view/player_map.h"
#include "post/pack_views.h"
#include "post/packs/document.h"
#include "post/packs/history_maps.h"
#include "post/packs/pack.h"
#include "post/packs/pack_mail.h"
#include "post/packs/report_content.h"
#include "post/packs/report_parts.h"
#include "post/packs/staged_folder.h"
#include "post/packs/workers.h"
#include "post/portal_pages.h"
#include "post/standing_log.h"
#include "referee/due_notes.h"
#include "referee/replay.h"
#include "reports/steps.h"
#include "reports/words.h"
#include "rules/battle/events.h"
#include "rules/siege/events.h"

#include <algorithm>
#include <set>

namespace bg {
namespace {

// What the chapters with maps may add to each file of a history, so that it can be sent by mail.
constexpr qint64 bytesForMaps = 5'000'000;

void tell(const Progress& progress, int done, int total)
{
    // The window goes on drawing meanwhile.
    const InLanguage language(gmLanguage());
    if (progress && !progress(done, total))
        refuse(Text::tr("Cancelled. Nothing was written."));
}

std::set<QString> otherLanguages(const State& state)
{
    std::set<QString> codes;
    for (const Player& player : state.players) {
        if (languages().contains(player.language) && player.language != gmLanguage())
            codes.insert(player.language);
    }
    return codes;
}

// Where packs go besides the campaign file.
struct Outlet {
    std::function<void(size_t pack, Files files)> take; // on a worker's thread
    std::vector<Job> otherJobs;
    Job deliver = [] {};
};

// Draws them, and records them if they are delivered.
void issue(const Session& session, const std::vector<PackStatus>& packs, const Outlet& outlet, const Progress& progress)
{
    const QByteArray mapDigest = digestOf(session.state().map);
    const qint64 lastStep = session.file().steps().back().id;
    std::vector<IssuedReport> reports(packs.size());
    std::vector<IssuedPage> drawnPages(packs.size());
    std::vector<Job> jobs = outlet.otherJobs;
    // The news comes last and takes longest, so begin with it.
    for (size_t index = packs.size(); index-- > 0;)
        jobs.emplace_back([&, index] {
            const PackStatus& pack = packs[index];
            const QString name = pack.player ? "report" : "news";
            Files files = packFiles(pack.view, pack.revision);
            reports[index] = {pack.view.campaign.turn,
                              pack.player,
                              pack.revision,
                              packDigest(pack.view, mapDigest),
                              QString::fromUtf8(files.at(name + ".txt")),
                              marksOf(pack.view.notes) << markOfStep(lastStep)};
            drawnPages[index] = issuedPageOf(files.at(name + ".html"), pack.view.campaign.turn, lastStep);
            outlet.take(index, std::move(files));
        });
    runSideBySide(jobs, [&](int done) { tell(progress, done, countOf(jobs)); });
    std::vector<IssuedReport> newReports;
    IssuedPages pages;
    for (size_t index = 0; index < packs.size(); ++index) {
        pages[packs[index].player] = drawnPages[index];
        if (packs[index].state != PackState::Current)
            newReports.push_back(reports[index]);
    }
    session.file().recordIssued(newReports, pages, outlet.deliver);
}

// The index of each turn's last step before it was resolved, and then that of the present.
std::vector<int> endsOfTurns(const std::vector<Step>& steps)
{
    std::vector<int> ends;
    for (int index = 0; index < countOf(steps); ++index) {
        if (index + 1 == countOf(steps) || events::turnStep.is(steps[index + 1].title))
            ends.push_back(index);
    }
    return ends;
}

qsizetype largestOf(const Files& files)
{
    qsizetype largest = 0;
    for (const auto& [name, bytes] : files)
        largest = std::max(largest, bytes.size());
    return largest;
}

struct Chapter {
    int lastStep = 0;
    TitledText listing;
};

// Of the turns in which the viewer played. It leaves the replay near its start.
std::vector<Chapter> chaptersOf(Replay& replay, const std::vector<Event>& landmarks,
                                const std::optional<PlayerId>& viewer)
{
    const std::vector<int> ends = endsOfTurns(replay.steps());
    std::vector<Chapter> chapters;
    for (auto end = ends.rbegin(); end != ends.rend(); ++end) {
        replay.seek(*end);
        const Campaign& campaign = replay.state().campaign;
        if (!viewer || replay.state().players.find(viewer))
            chapters.push_back({*end, {dateText(replay.state()), summaryOfTurn(landmarks, campaign.turn)}});
    }
    std::ranges::reverse(chapters);
    return chapters;
}

// `opening`, the contents, and then a chapter for each turn. Only one turn is held at a time.
void writeHistory(const QString& name, Report opening, const Session& session, const std::optional<PlayerId>& viewer,
                  const Progress& progress, const std::function<void(const Files&)>& append)
{
    Replay replay(session.file());
    const std::vector<Step>& steps = replay.steps();
    const StandingLog log(session.file(), steps);
    const std::vector<Chapter> chapters = chaptersOf(
        replay, log.events({.kinds = {&events::battleWon, &events::battleDrawn, &events::settlementTaken}}), viewer);
    for (const Chapter& chapter : chapters)
        opening.contents.push_back(chapter.listing);
    const int turns = countOf(chapters);
    Document document(name, opening);
    HistoryMaps maps;
    qint64 spentOnMaps = 0;
    for (int turn = 0; turn < turns; ++turn) {
        tell(progress, turn, turns);
        replay.seek(chapters[turn].lastStep);
        const qint64 resolution = steps[std::min(chapters[turn].lastStep + 1, countOf(steps) - 1)].id;
        Section chapter =
            chapterOf(buildView(replay.state(), viewer, log.events({replay.state().campaign.turn, resolution})));
        if (turn + 1 == turns || spentOnMaps <= bytesForMaps * turn / turns)
            maps.illustrate(chapter,
                            buildView(replay.state(), viewer,
                                      log.events({replay.state().campaign.turn, steps[chapters[turn].lastStep].id})));
        document.add(chapter);
        const Files added = document.take();
        append(added);
        // The first map brings the ground, which is needed only once.
        if (turn > 0 && !chapter.picture.image.isNull())
            spentOnMaps += largestOf(added);
    }
    append(document.finish());
}

Report historyOpening(const PlayerView& view)
{
    Report history{fill(Text::tr("The history of %1"), nameOf(view, view.viewer)), view.campaign.name,
                   style::colourOf(view, view.viewer)};
    history.add({.paragraphs = {Text::tr(
                     "Each turn as this faction's player knew it, with the orders given. The report beside this "
                     "tells where things stand now, and the guide has the rules.")},
                 .smallPrint = termsText(view.rules())});
    history.add(standingsSection(view));
    return history;
}

} // namespace

std::vector<PackStatus> packStatuses(const Session& session)
{
    const State& state = session.state();
    const std::vector<IssuedReport> issued = session.file().issuedReports(state.campaign.turn);
    const PackViews views(session.file(), issued);
    std::vector<PackStatus> packs;
    for (const Player* player : playersInOrder(state))
        packs.push_back({.player = player->id, .view = views.of(player->id)});
    packs.push_back({.view = views.of({})});
    const QByteArray mapDigest = digestOf(state.map);
    const DueNotes notes(session.file());
    const auto terrainLooks = looksOfPlayerMaps(packs.back().view);
    for (PackStatus& pack : packs) {
        pack.view.notes = notes.forPack(pack.player);
        pack.view.terrainLooks = terrainLooks;

        const auto last = std::ranges::find(issued.rbegin(), issued.rend(), pack.player, &IssuedReport::player);
        if (last == issued.rend())
            continue;
        pack.state = last->digest == packDigest(pack.view, mapDigest) ? PackState::Current : PackState::Changed;
        pack.revision = last->revision + (pack.state == PackState::Changed ? 1 : 0);
    }
    return packs;
}

QString packName(const PackStatus& pack)
{
    const QString name = pack.player ? nameOf(pack.view, pack.player) : Text::tr("the news");
    return pack.revision > 1 ? fill(Text::tr("%1 (revision %2)"), name, pack.revision) : name;
}

std::set<PlayerId> playersLeftBehind(const Session& session)
{
    const PortalPages pages(session);
    std::set<PlayerId> players;
    for (const Player& player : session.state().players) {
        if (pages.of(player.id) && !pages.isOpen(player.id))
            players.insert(player.id);
    }
    // The turn may have come out the same again.
    for (const PackStatus& pack : players.empty() ? std::vector<PackStatus>() : packStatuses(session)) {
        if (pack.player && pack.state == PackState::Current)
            players.erase(*pack.player);
    }
    return players;
}

std::vector<PackStatus> issuePacks(const Session& session, const QString& folder, Packs which, const Progress& progress)
{
    std::vector<PackStatus> packs = packStatuses(session);
    const auto isWritten = [&](const PackStatus& pack) {
        return which == Packs::All || pack.state != PackState::Current;
    };
    // After an undo, the portal may lack a pack that the folder has.
    const PortalPages pages(session);
    std::erase_if(packs, [&](const PackStatus& pack) { return !isWritten(pack) && pages.isOpen(pack.player); });
    if (std::ranges::none_of(packs, isWritten) && !StagedFolder::isUnfinished(folder)) {
        issueWithoutFolder(session, packs, progress);
        return {};
    }
    StagedFolder stage(folder);
    const std::map<PlayerId, QString> folders = folderNames(session.state());
    Outlet outlet{[&](size_t pack, const Files& files) {
        if (isWritten(packs[pack]))
            stage.write(packs[pack].player ? folders.at(*packs[pack].player) : QString(), files);
    }};
    outlet.deliver = [&] { stage.commit(); };
    if (!packs.empty() && !packs.back().player && isWritten(packs.back())) {
        for (const QString& code : otherLanguages(session.state()))
            outlet.otherJobs.emplace_back(
                [&, code] { stage.write({}, translatedNews(packs.back().view, packs.back().revision, code)); });
    }
    issue(session, packs, outlet, progress);
    std::erase_if(packs, std::not_fn(isWritten));
    return packs;
}

std::vector<Files> issueWithoutFolder(const Session& session, const std::vector<PackStatus>& packs,
                                      const Progress& progress)
{
    std::vector<Files> drawn(packs.size());
    if (!packs.empty())
        issue(session, packs, {[&](size_t pack, Files files) { drawn[pack] = std::move(files); }}, progress);
    return drawn;
}

QString issuedText(const std::vector<PackStatus>& written, const QString& folder)
{
    QStringList names;
    for (const PackStatus& pack : written)
        names << packName(pack);
    return names.isEmpty() ? Text::tr("No pack has changed.")
                           : fill(Text::tr("Wrote into %1: %2."), folder, listText(names));
}

void writeHandover(const Session& session, const PlayerId& player, const QString& folder, const Progress& progress)
{
    requireRoomToDraw();
    StagedFolder stage(folder);
    const std::vector<PackStatus> packs = packStatuses(session);
    const PackStatus& pack =
        *std::find_if(packs.begin(), packs.end(), [&](const PackStatus& each) { return each.player == player; });
    const InLanguage language(languageOf(pack.view));
    Files files = packFiles(pack.view, pack.revision);
    files.merge(Document("guide", guideReport(pack.view)).finish());
    writeHistory("history", historyOpening(pack.view), session, player, progress, [&](const Files& added) {
        for (const auto& [name, bytes] : added)
            files[name] += bytes;
    });
    if (files.contains("mail.eml"))
        files["mail.eml"] = packMail(pack.view, pack.revision, files, {"report", "guide", "history"});
    stage.write({}, files);
    stage.commit();
}

void writeChronicle(const Session& session, const QString& folder, bool isEarly, const Progress& progress)
{
    const State& state = session.state();
    if (!state.campaign.decidedTurn && !isEarly)
        refuse(Text::tr(
            "The campaign is not over, and the chronicle gives away every secret and all future dice. Confirm that you "
            "want it early."));
    requireRoomToDraw();
    StagedFolder stage(folder);
    Report chronicle{fill(Text::tr("The chronicle of %1"), state.campaign.name), dateText(state), style::ink};
    chronicle.add(standingsSection(state));
    chronicle.add(
        {.heading = Text::tr("The dice"),
         .paragraphs = {fill(Text::tr("All the app's dice followed from this seed. The SHA-256 of its 32 bytes is the "
                                      "fingerprint that the news has always printed, %1."),
                             seedFingerprint(state.secrets.seed))},
         .form = state.secrets.seed});
    writeHistory("chronicle", chronicle, session, {}, progress, [&](const Files& added) { stage.write({}, added); });
    stage.commit();
}

} // namespace bg
