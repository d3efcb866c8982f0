// A client that links only Qt Core, and has no fonts: with a QCoreApplication, or given "none" without one. Whatever
// draws must be refused, and the rest must work.
#include <referee/biggame.h>

#include <QTemporaryDir>

#include <iostream>

int main(int argc, char** argv)
{
    std::optional<QCoreApplication> application;
    if (argc < 2 || qstrcmp(argv[1], "none") != 0)
        application.emplace(argc, argv);
    const QTemporaryDir folder;
    const QString file = folder.filePath("club.biggame");
    int faults = 0;
    const auto expect = [&](bool isRight, const QString& command, const biggame::Reply& reply) {
        if (!isRight)
            std::cerr << ++faults << ". " << command.toStdString() << ": " << reply.error.toStdString() << '\n';
    };

    // A newer Qt than Debian 12's may open no database without an application. If it does, all the rest must hold.
    if (!application && QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)) {
        const biggame::Reply reply = biggame::run("new", {folder.filePath("trial.biggame"), "--from", "outremer"});
        if (!reply.ok && reply.error.contains("QCoreApplication"))
            return 0;
    }

    const QList<QStringList> plain{
        {"new", file, "--from", "outremer"}, {"simulate", file, "--turns", "1"},
        {"packs", file, "--status"},         {"plan", file},
        {"balance", file, "--runs", "1"},    {"quick-battle", "4 spears", "3 riders", "--odds", "--runs", "10"}};
    for (const QStringList& words : plain) {
        const biggame::Reply reply = biggame::run(words.front(), words.mid(1));
        expect(reply.ok, words.front(), reply);
    }

    const QString pdf = folder.filePath("out.pdf");
    const QList<QStringList> drawing{{"map", file, "--out", pdf},
                                     {"packs", file, "--out", folder.filePath("packs")},
                                     {"handover", file, "Franks", "--out", folder.filePath("handover")},
                                     {"chronicle", file, "--early", "--out", folder.filePath("chronicle")},
                                     {"battle", file, "1", "--sheet", pdf},
                                     {"plan", file, "--out", pdf},
                                     {"balance", file, "--out", pdf},
                                     {"quick-battle", "4 spears", "3 riders", "--sheet", pdf}};
    for (const QStringList& words : drawing) {
        const biggame::Reply reply = biggame::run(words.front(), words.mid(1));
        expect(!reply.ok && reply.error.contains("makeApplication"), words.front(), reply);
    }
    return faults;
}
