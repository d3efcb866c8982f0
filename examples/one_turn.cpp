// A client of the public header. It starts a campaign, plays a turn in which the Orcs attack, has the app fight the
// battle, and draws the map. Run it as: one_turn ford.toml NEW_FILE
#include <referee/biggame.h>

#include <QCoreApplication>
#include <QJsonArray>

#include <iostream>
#include <stdexcept>

namespace {

// No call throws: each reply says whether it was refused, and why.
biggame::Reply accepted(const biggame::Reply& reply)
{
    if (!reply.ok)
        throw std::runtime_error(reply.error.toStdString());
    return reply;
}

void print(const biggame::Reply& reply)
{
    std::cout << accepted(reply).text.toStdString() << "\n\n";
}

void play(const QString& scenario, const QString& file)
{
    const biggame::Referee referee(file);
    print(referee.create(scenario));
    print(referee.orders("Elves", "Silver Host: hold"));
    print(referee.orders("Orcs", "Red Horde: move Ashford"));
    print(referee.turn());

    // The JSON is stable across releases, and the words are not.
    const QJsonArray battles = accepted(referee.show()).json.value("battles").toArray();
    for (const QJsonValue& battle : battles) {
        const int id = battle["id"].toInt();
        const double chance = accepted(referee.odds(id, 1000)).json.value("attacker").toDouble();
        std::cout << "The attacker wins battle " << id << " with a chance of " << chance << ".\n\n";
        print(referee.fight(id));
    }

    // Only what that player knows.
    print(referee.show("Elves"));
    // Any command can be given by its name, as on the command line.
    print(biggame::run("map", {file, "--as", "Elves", "--out", file + ".png"}));
    print(referee.check());
    std::cout << "Battles fought: " << battles.size() << '\n';
}

} // namespace

int main(int argc, char** argv)
{
    // A plain QCoreApplication does for a client that draws nothing.
    const auto application = biggame::makeApplication(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 3) {
        std::cerr << "Usage: one_turn SCENARIO NEW_FILE\n";
        return 2;
    }
    try {
        play(arguments[1], arguments[2]);
    } catch (const std::runtime_error& refusal) {
        std::cerr << refusal.what() << '\n';
        return 1;
    }
    return 0;
}
