#include "post/post_office.h"

#include "base/arithmetic.h"
#include "base/language.h"
#include "base/names.h"
#include "knowledge/view_builder.h"
#include "map_view/map_style.h"
#include "packs/pack.h"
#include "packs/report_content.h"
#include "packs/staged_folder.h"
#include "referee/replay.h"
#include "reports/words.h"

#include <QtConcurrentMap>

#include <algorithm>
#include <set>

namespace bg {
namespace {

constexpr int historyMapWidth = 1300;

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

void stagePacks(const State& state, const std::vector<PackStatus>& packs, const StagedFolder& stage,
                const Progress& progress)
{
    using Job = std::function<void()>;
    const std::map<PlayerId, QString> folders = folderNames(state);
    std::vector<Job> jobs;
    for (const PackStatus& pack : packs) {
        jobs.emplace_back([&] {
            stage.write(pack.player ? folders.at(*pack.player) : QString(), packFiles(pack.view, pack.revision));
        });
        for (const QString& code : pack.player ? std::set<QString>() : otherLanguages(state))
            jobs.emplace_back([&, code] { stage.write({}, translatedNews(pack.view, pack.revision, code)); });
    }
    // Few at a time, since each holds a large picture.
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(4, QThread::idealThreadCount()));
    QFuture<QString> failures = QtConcurrent::mapped(&pool, jobs, [](const Job& job) {
        const auto outcome = attempt(job);
        return outcome ? QString() : outcome.refusal().text();
    });
    const auto finish = qScopeGuard([&] {
        failures.cancel();
        failures.waitForFinished();
    });
    while (!failures.isFinished()) {
        tell(progress, failures.progressValue(), countOf(jobs));
        QThread::msleep(10);
    }
    for (const QString& failure : failures.results()) {
        if (!failure.isEmpty())
            refuse(failure);
    }
}

void addChapters(Report& report, const Session& session, const std::optional<PlayerId>& viewer,
                 const Progress& progress)
{
    const std::vector<Event> events = session.view(viewer, {}).events;
    Replay replay(session.file());
    const int steps = countOf(replay.steps());
    std::vector<std::vector<Section>> chapters;
    // From the present backwards, each turn as it stood just before it was resolved.
    for (int index = steps - 1; index >= 0; --index) {
        if (index + 1 < steps && replay.steps()[index + 1].title.kind != "step.turn")
            continue;
        tell(progress, steps - index, steps + 1);
        replay.seek(index);
        const PlayerView view = replay.view(viewer, 0);
        chapters.push_back(chapterOf(view, mapPicture(view, historyMapWidth), events));
    }
    for (const std::vector<Section>& chapter : std::views::reverse(chapters)) {
        for (const Section& section : chapter)
            report.add(section);
    }
}

Files handoverFiles(const Session& session, const PackStatus& pack, const Progress& progress)
{
    const InLanguage language(languageOf(pack.view));
    Report history{fill(Text::tr("The history of %1"), nameOf(pack.view, pack.player)), pack.view.campaign.name,
                   style::colourOf(pack.view, pack.player).darker(115)};
    history.add({.paragraphs = {Text::tr(
                     "Each turn as this faction's player knew it, with the orders given. The report beside this "
                     "tells where things stand now, and the guide has the rules.")}});
    history.add(standingsSection(pack.view));
    addChapters(history, session, pack.player, progress);
    Files files = packFiles(pack.view, pack.revision);
    files.merge(documentFiles("guide", guideReport(pack.view)));
    files.merge(documentFiles("history", history));
    return files;
}

} // namespace

std::vector<PackStatus> packStatuses(const Session& session)
{
    const State& state = session.state();
    const std::vector<Event> events = session.file().events({state.campaign.turn - 1});
    const std::vector<IssuedReport> issued = session.file().issuedReports(state.campaign.turn);
    std::vector<PackStatus> packs;
    for (const Player* player : playersInOrder(state))
        packs.push_back({.player = player->id, .view = forPack(buildView(state, player->id, events))});
    packs.push_back({.view = buildPublicView(state, events)});
    const QByteArray mapDigest = digestOf(state.map);
    for (PackStatus& pack : packs) {
        pack.digest = packDigest(pack.view, mapDigest);
        for (const IssuedReport& report : issued) {
            if (report.player != pack.player)
                continue;
            pack.state = report.digest == pack.digest ? PackState::Current : PackState::Changed;
            pack.revision = report.revision + (pack.state == PackState::Changed ? 1 : 0);
        }
    }
    return packs;
}

QString packName(const PackStatus& pack)
{
    const QString name = pack.player ? nameOf(pack.view, pack.player) : Text::tr("the news");
    return pack.revision > 1 ? fill(Text::tr("%1 (revision %2)"), name, pack.revision) : name;
}

std::vector<PackStatus> issuePacks(const Session& session, const QString& folder, Packs which, const Progress& progress)
{
    std::vector<PackStatus> packs = packStatuses(session);
    std::erase_if(packs,
                  [&](const PackStatus& pack) { return which == Packs::Due && pack.state == PackState::Current; });
    if (packs.empty())
        return packs;
    StagedFolder stage(folder);
    stagePacks(session.state(), packs, stage, progress);
    std::vector<IssuedReport> issued;
    for (const PackStatus& pack : packs) {
        if (pack.state != PackState::Current)
            issued.push_back(
                {pack.view.campaign.turn, pack.player, pack.revision, pack.digest, packText(pack.view, pack.revision)});
    }
    session.file().recordIssued(issued, [&] { stage.commit(); });
    return packs;
}

void writeHandover(const Session& session, const PlayerId& player, const QString& folder, const Progress& progress)
{
    StagedFolder stage(folder);
    const std::vector<PackStatus> packs = packStatuses(session);
    const PackStatus& pack =
        *std::find_if(packs.begin(), packs.end(), [&](const PackStatus& each) { return each.player == player; });
    stage.write({}, handoverFiles(session, pack, progress));
    stage.commit();
}

void writeChronicle(const Session& session, const QString& folder, bool isEarly, const Progress& progress)
{
    const State& state = session.state();
    if (!state.campaign.decidedTurn && !isEarly)
        refuse(Text::tr(
            "The campaign is not over, and the chronicle gives away every secret and all future dice. Confirm that you "
            "want it early."));
    StagedFolder stage(folder);
    Report chronicle{fill(Text::tr("The chronicle of %1"), state.campaign.name), dateText(state.campaign), style::ink};
    chronicle.add(standingsSection(state));
    chronicle.add(
        {.heading = Text::tr("The dice"),
         .paragraphs = {fill(Text::tr("All the app's dice followed from this seed. The SHA-256 of its 32 bytes is the "
                                      "fingerprint that the news has always printed, %1."),
                             seedFingerprint(state.secrets.seed))},
         .form = state.secrets.seed});
    addChapters(chronicle, session, {}, progress);
    stage.write({}, documentFiles("chronicle", chronicle));
    stage.commit();
}

} // namespace bg
