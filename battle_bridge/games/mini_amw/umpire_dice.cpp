#include "games/mini_amw/umpire.h"

// Shooting and melee.
namespace bg::amw {
namespace {

// Asks the table for each die, and writes it down.
struct NotedDice {
    SideUmpire& umpire;
    QString attack;
    QString defence;
    QStringList throws;
    int expected = 0;
    bool isNewThrow = false;

    void expect(int count)
    {
        expected = count;
        isNewThrow = true;
    }
    int roll(Throw purpose, int needed)
    {
        const std::array names{Text::tr("for the guns"), Text::tr("to hit"), Text::tr("through cover"),
                               Text::tr("to save"), Text::tr("for morale")};
        QString name = names.at(static_cast<size_t>(purpose));
        if (needed > 0)
            name = fill("%1 (%2)", name, scoreText(needed));
        const int face =
            umpire.cast(6, fill("%1: %2", purpose >= Throw::Save ? defence : attack, name), "A2", expected--);
        if (std::exchange(isNewThrow, false))
            throws << name;
        throws.back() += u' ' + QString::number(face);
        return face;
    }
};

// Which of two stands something holds for.
Question whichOf(const QString& id, const QString& label, const Contact& contact, bool isCharger, bool isTarget)
{
    const Choices choices{{"neither", Text::tr("Neither")},
                          {"charger", contact.charger},
                          {"target", contact.target},
                          {"both", Text::tr("Both")}};
    return Question::one(id, label, choices, choices[(isCharger ? 1 : 0) + (isTarget ? 2 : 0)].id);
}

void noteEdge(const Marker& stand, const MeleeEdge& edge, SideUmpire& umpire)
{
    QStringList notes;
    for (const auto& [holds, note] : {std::pair(edge.isOnFlank, Text::tr("on a flank or the rear")),
                                      std::pair(edge.isUphill && edge.isFirstRound, Text::tr("uphill")),
                                      std::pair(edge.hasPoorFooting, Text::tr("poor footing")),
                                      std::pair(edge.isAgainstCover, Text::tr("against cover"))}) {
        if (holds)
            notes << note;
    }
    if (!notes.isEmpty())
        umpire.note(fill(Text::tr("%1: %2"), stand.id, notes.join(", ")));
}

} // namespace

bool Umpire::isTarget(const Marker& stand, const Marker& enemy) const
{
    const Profile& profile = profileOf(stand);
    return profile.weapon && enemy.role != stand.role && !m_top.isInMelee(enemy.id)
           && Tabletop::gap(stand, enemy) <= profile.weapon->rangeMm
           && isInArc(profile, stand.ahead(), enemy.at() - stand.at()) && m_top.sees(stand.at(), enemy.at());
}

const Marker* Umpire::shootingTarget(const Marker& stand) const
{
    return hasLostMissiles(profileOf(stand), stand.hits)
               ? nullptr
               : m_top.nearestStand(stand.at(), [&](const Marker& enemy) { return isTarget(stand, enemy); });
}

std::vector<std::pair<QString, QString>> Umpire::shotsDue() const
{
    std::vector<std::pair<QString, QString>> shots;
    for (const Marker* stand : m_top.stands([this](const Marker& each) {
             return m_top.turn > 0 && each.role == m_top.side && !each.hasHadItsTurn() && !each.isScattered
                    && !m_top.isInMelee(each.id) && mayShoot(profileOf(each), each.hits, each.hasMoved);
         })) {
        if (const Marker* enemy = shootingTarget(*stand))
            shots.emplace_back(stand->id, enemy->id);
    }
    return shots;
}

Shelter Umpire::shelterOf(const Marker& stand, const Marker& enemy) const
{
    return amw::shelterOf(m_plan.rules, m_top.groundUnder(stand), m_top.groundUnder(enemy));
}

void Umpire::addActionsDue(Actions& actions)
{
    // These would pass over what has been overruled for the stand that is selected.
    const auto isAsked = [&](const char* id) { return std::ranges::count(actions, id, &SideAction::id) > 0; };
    if (const auto shots = shotsDue(); !shots.empty() && !isAsked("shoot"))
        actions.push_back({"shoot-all",
                           fill(Text::tr("Take all shots (%1)"), shots.size()),
                           "A4",
                           {},
                           [this, shots](const Answers&, SideUmpire& umpire) {
                               Casualties casualties;
                               for (const auto& [id, target] : shots) {
                                   const Marker& enemy = m_top.marker(target);
                                   // It keeps its shot for another, if this one has fallen already.
                                   if (enemy.hits + casualties[target] < enemy.mostHits)
                                       shoot(m_top.marker(id), enemy, shelterOf(m_top.marker(id), enemy), casualties,
                                             umpire);
                               }
                               suffer(casualties, umpire);
                           }});
    std::vector<Blows> melees;
    for (const Contact& contact : m_top.contacts) {
        if (!contact.isFought)
            melees.push_back(blowsOf(contact));
    }
    if (!melees.empty() && !isAsked("fight"))
        actions.push_back({"fight-all",
                           fill(Text::tr("Fight all melees (%1)"), melees.size()),
                           "A5",
                           {},
                           [this, melees](const Answers&, SideUmpire& umpire) {
                               Casualties casualties;
                               for (const Blows& blows : melees)
                                   fight(blows, casualties, umpire);
                               suffer(casualties, umpire);
                           }});
}

QString Umpire::leftUndone() const
{
    const qsizetype melees = std::ranges::count(m_top.contacts, false, &Contact::isFought);
    if (melees == 0 && shotsDue().empty())
        return {};
    return fill(Text::tr("Shots not yet taken: %1. Melees not yet fought: %2."), shotsDue().size(), melees);
}

SideAction Umpire::shootAction(const Marker& stand, const Marker& enemy)
{
    const Shelter proposed = shelterOf(stand, enemy);
    std::vector questions{Question::flag("cover", Text::tr("The target is in cover"), proposed.isCover)};
    if (m_plan.rules.groundCounts)
        questions.push_back(Question::flag("crest", Text::tr("It is uphill, or lines a bank"), proposed.isCrest));
    if (stand.hasMoved && !profileOf(stand).isAgile())
        questions.push_back(Question::flag("moved", fill(Text::tr("%1 has moved"), stand.id), true));
    return {
        "shoot", fill(Text::tr("%1 shoots at %2"), stand.id, enemy.id), "A4", questions,
        [this, id = stand.id, target = enemy.id](const Answers& answers, SideUmpire& umpire) {
            Marker& shooter = m_top.marker(id);
            requireReady(shooter);
            if (shooter.hasFought)
                refuse(fill(Text::tr("%1 has had its turn. Shooting comes before melee."), shooter.id), "A4");
            if (shooter.hasShot)
                refuse(fill(Text::tr("%1 has shot in this turn, or lost its chance to."), id), "A4");
            if (m_top.isInMelee(target))
                refuse(fill(Text::tr("%1 is in a melee, and nobody shoots into one."), target), "A4");
            if (!mayShoot(profileOf(shooter), shooter.hits, answers.flag("moved")))
                refuse(fill(hasLostMissiles(profileOf(shooter), shooter.hits)
                                ? Text::tr("%1 has too many casualties to shoot.")
                                : Text::tr("%1 may not shoot after moving."),
                            id),
                       "A3");
            Casualties casualties;
            shoot(shooter, m_top.marker(target), {answers.flag("cover"), answers.flag("crest")}, casualties, umpire);
            suffer(casualties, umpire);
        }};
}

void Umpire::shoot(Marker& stand, const Marker& enemy, const Shelter& shelter, Casualties& casualties,
                   SideUmpire& umpire)
{
    stand.hasShot = true;
    strike(shot(profileOf(stand), profileOf(enemy), shelter), stand, enemy, casualties, umpire);
}

// A stand strikes one enemy: the one in front, if there is one.
Umpire::Blows Umpire::blowsOf(const Contact& contact) const
{
    const Marker& charger = m_top.marker(contact.charger);
    const Marker& target = m_top.marker(contact.target);
    const unsigned own = m_top.groundUnder(charger);
    const unsigned foes = m_top.groundUnder(target);
    Blows blows{charger.id, target.id, edgeOfGround(m_plan.rules, profileOf(charger), own, foes, contact.rounds == 0),
                edgeOfGround(m_plan.rules, profileOf(target), foes, own, contact.rounds == 0),
                contact.face == Front
                    || (!m_top.isFaceTaken(target.id, Front) && m_top.contactsOf(target.id).front() == &contact)};
    blows.edge.hasCharged = true;
    blows.edge.isOnFlank = contact.face != Front;
    return blows;
}

SideAction Umpire::fightAction(const Contact& contact)
{
    const Blows proposed = blowsOf(contact);
    std::vector questions{
        Question::flag("flank", fill(Text::tr("%1 is on a flank or the rear"), contact.charger),
                       proposed.edge.isOnFlank),
        whichOf("footing", Text::tr("Poor footing (−1 to hit)"), contact, proposed.edge.hasPoorFooting,
                proposed.reply.hasPoorFooting),
        whichOf("cover", Text::tr("In cover"), contact, proposed.reply.isAgainstCover, proposed.edge.isAgainstCover)};
    if (contact.rounds == 0)
        questions.push_back(whichOf("uphill", Text::tr("Uphill (one more die)"), contact, proposed.edge.isUphill,
                                    proposed.reply.isUphill));
    return {"fight", fill(Text::tr("%1 fights %2"), contact.charger, contact.target), "A5", questions,
            [this, proposed, isFought = contact.isFought](const Answers& answers, SideUmpire& umpire) {
                if (isFought)
                    refuse(Text::tr("That melee has been fought in this turn. End the turn first."), "A4");
                const auto holds = [&](const char* id, const char* who) {
                    return answers.one(id) == who || answers.one(id) == "both";
                };
                Blows blows = proposed;
                blows.edge.isOnFlank = answers.flag("flank");
                for (const auto& [edge, own, foe] :
                     {std::tuple(&blows.edge, "charger", "target"), std::tuple(&blows.reply, "target", "charger")}) {
                    edge->isUphill = holds("uphill", own);
                    edge->hasPoorFooting = holds("footing", own);
                    edge->isAgainstCover = holds("cover", foe);
                }
                Casualties casualties;
                fight(blows, casualties, umpire);
                suffer(casualties, umpire);
            }};
}

void Umpire::fight(const Blows& blows, Casualties& casualties, SideUmpire& umpire)
{
    Marker& charger = m_top.marker(blows.charger);
    Marker& target = m_top.marker(blows.target);
    (charger.role == m_top.side ? charger : target).hasFought = true;
    Contact& contact = *std::ranges::find(m_top.contacts, blows.charger, &Contact::charger);
    contact.isFought = true;
    ++contact.rounds;
    noteEdge(charger, blows.edge, umpire);
    if (blows.strikesBack)
        noteEdge(target, blows.reply, umpire);
    strike(blow(m_plan.rules, profileOf(charger), profileOf(target), blows.edge), charger, target, casualties, umpire);
    if (blows.strikesBack)
        strike(blow(m_plan.rules, profileOf(target), profileOf(charger), blows.reply), target, charger, casualties,
               umpire);
}

void Umpire::strike(const Attack& attack, const Marker& stand, const Marker& enemy, Casualties& casualties,
                    SideUmpire& umpire) const
{
    const int hitsLeft = enemy.mostHits - enemy.hits - casualties[enemy.id];
    if (hitsLeft <= 0)
        return;
    NotedDice dice{umpire, fill(Text::tr("%1 on %2"), stand.id, enemy.id),
                   fill(Text::tr("%1, hit by %2"), enemy.id, stand.id)};
    casualties[enemy.id] += casualtiesOf(m_plan.rules, attack, hitsLeft, dice);
    if (attack.overruns)
        umpire.note(fill(Text::tr("%1 is overrun."), enemy.id));
    else if (!dice.throws.isEmpty())
        umpire.note(fill("%1: %2", dice.attack, dice.throws.join("; ")));
}

void Umpire::suffer(const Casualties& casualties, SideUmpire& umpire)
{
    bool isAnyHurt = false;
    for (Marker& stand : m_top.markers) {
        const int count = casualties.contains(stand.id) ? casualties.at(stand.id) : 0;
        if (count == 0)
            continue;
        isAnyHurt = true;
        stand.hits += count;
        umpire.say(stand.isDestroyed() ? fill(Text::tr("%1 is destroyed."), stand.name())
                                       : fill(Text::tr("%1 takes %n casualties, and has %2 of %3.", nullptr, count),
                                              stand.name(), stand.hits, stand.mostHits));
    }
    if (!isAnyHurt)
        umpire.say(Text::tr("Nobody is hurt."));
    m_top.clearAwayDestroyed();
}

} // namespace bg::amw
