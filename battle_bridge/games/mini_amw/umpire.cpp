#include "games/mini_amw/umpire.h"

#include "base/language.h"
#include "base/sorting.h"

// Moves, charges and withdrawals, and what is said of a stand.
namespace bg::amw {
namespace {

bool hasRoomAt(const Tabletop& top, const Marker& stand, const Marker& enemy, int face)
{
    return !top.standInTheWay(stand, enemy.at() + outward(enemy.ahead(), face) * standReachMm);
}

// The nearest first, but those where the picture shows another stand last.
std::vector<int> freeFaces(const Tabletop& top, const Marker& stand, const Marker& enemy)
{
    std::vector<int> faces;
    std::ranges::copy_if(facesToward(enemy.ahead(), stand.at() - enemy.at()), std::back_inserter(faces),
                         [&](int face) { return !top.isFaceTaken(enemy.id, face); });
    sortStably(faces, {}, [&](int face) { return !hasRoomAt(top, stand, enemy, face); });
    return faces;
}

} // namespace

QString scoreText(int needed)
{
    return needed >= noSave ? QStringLiteral("–") : QString::number(needed) + u'+';
}

Umpire::Umpire(const TableBattle& battle, Tabletop& top) : m_plan(battle), m_top(top) {}

const BattlePlan::Piece& Umpire::pieceOf(const Marker& stand) const
{
    return m_plan.pieces.at(std::ranges::find(m_plan.pieces, stand.id, &BattlePlan::Piece::id) - m_plan.pieces.begin());
}

QString Umpire::figuresOf(const Marker& stand) const
{
    const Profile& profile = profileOf(stand);
    QStringList parts{fill(Text::tr("Move %1"), m_top.length(profile.moveMm))};
    if (hasLostMissiles(profile, stand.hits))
        parts << Text::tr("Crossbows lost");
    else if (profile.weapon)
        parts << fill("%1 %2", ruleWord(profile.weapon->name), m_top.length(profile.weapon->rangeMm));
    parts << fill(Text::tr("Save %1"), scoreText(profile.savesOn))
          << fill(Text::tr("Morale %1"), scoreText(profile.moraleOn));
    return parts.join(" · ");
}

QString Umpire::outlook(const Marker& stand, const Marker& enemy) const
{
    const Profile& profile = profileOf(stand);
    const double gap = Tabletop::gap(stand, enemy);
    QStringList notes;
    if (profile.weapon)
        notes << (gap > profile.weapon->rangeMm                               ? Text::tr("out of range")
                  : !isInArc(profile, stand.ahead(), enemy.at() - stand.at()) ? Text::tr("outside its arc")
                  : !m_top.sees(stand.at(), enemy.at())                       ? Text::tr("out of sight")
                                                                              : Text::tr("in range"));
    notes << (gap <= profile.moveMm ? Text::tr("near enough to charge") : Text::tr("too far to charge"));
    return fill(Text::tr("%1 is %2 away in the picture: %3."), enemy.id, m_top.length(gap), notes.join(", "));
}

const Marker* Umpire::targetOfSelection() const
{
    const Marker* stand = m_top.find(m_top.selection.piece);
    if (!stand || stand->kind != MarkerKind::Stand || !stand->isInPlay() || m_top.turn == 0)
        return nullptr;
    const Marker* chosen = m_top.find(m_top.selection.target);
    if (const auto contacts = m_top.contactsOf(stand->id); !contacts.empty()) {
        const auto isChosen = [&](const Contact* each) { return chosen && each->has(chosen->id); };
        const auto contact = std::ranges::find_if(contacts, isChosen);
        return &m_top.marker((contact == contacts.end() ? contacts.front() : *contact)->foeOf(stand->id));
    }
    if (chosen && chosen->kind == MarkerKind::Stand && chosen->isInPlay() && chosen->role != stand->role)
        return chosen;
    const Marker* inRange = shootingTarget(*stand);
    return inRange ? inRange : m_top.nearestEnemy(*stand);
}

void Umpire::requireReady(const Marker& stand) const
{
    if (stand.role != m_top.side)
        refuse(fill(Text::tr("It is not the turn of %1's side."), stand.id), "A4");
    if (stand.isScattered)
        refuse(fill(Text::tr("%1 has been scattered by a beast, and takes no part."), stand.id), "W2");
}

void Umpire::addStandActions(Actions& actions)
{
    const Marker* enemy = targetOfSelection();
    if (!enemy)
        return;
    const Marker& stand = m_top.marker(m_top.selection.piece);
    const Profile& profile = profileOf(stand);
    Actions offered;
    for (const Contact* contact : m_top.contactsOf(stand.id)) {
        if (!contact->has(enemy->id))
            continue;
        offered.push_back(fightAction(*contact));
        if (profile.isNimble)
            offered.push_back({"withdraw",
                               Text::tr("Withdraw"),
                               "A3",
                               {},
                               [this, held = *contact, id = stand.id](const Answers&, SideUmpire& umpire) {
                                   withdraw(held, m_top.marker(id), umpire);
                               }});
    }
    if (offered.empty() && stand.role == m_top.side) {
        if (profile.weapon)
            offered.push_back(shootAction(stand, *enemy));
        if (!profile.isArtillery() && !freeFaces(m_top, stand, *enemy).empty())
            offered.insert(m_top.isInMelee(enemy->id) ? offered.begin() : offered.end(), chargeAction(stand, *enemy));
    }
    if (!offered.empty())
        offered.front().look = SideAction::Look::Open;
    actions.insert(actions.end(), offered.begin(), offered.end());
}

SideAction Umpire::chargeAction(const Marker& stand, const Marker& enemy)
{
    const QStringList names{Text::tr("its front"), Text::tr("its right flank"), Text::tr("its rear"),
                            Text::tr("its left flank")};
    Choices faces;
    for (const int face : freeFaces(m_top, stand, enemy))
        faces.push_back({QString::number(face), names[face]});
    return {"charge",
            fill(Text::tr("%1 charges %2"), stand.id, enemy.id),
            "A4",
            {Question::one("face", Text::tr("Into"), faces)},
            [this, id = stand.id, target = enemy.id](const Answers& answers, SideUmpire& umpire) {
                declareCharge(m_top.marker(id), m_top.marker(target), answers.number("face"), umpire);
            }};
}

void Umpire::joinMelee(Marker& stand, Vec from, SideUmpire& umpire)
{
    const Marker* enemy = m_top.nearestEnemy(stand);
    if (!enemy || Tabletop::gap(stand, *enemy) > touchMm || m_top.isInMelee(stand.id))
        return;
    // One that is dropped right on its enemy meets the face that it came from.
    const Vec side = m_top.standInTheWay(stand, stand.at()) == enemy ? from : stand.at();
    const int face = facesToward(enemy->ahead(), side - enemy->at()).front();
    if (m_top.isFaceTaken(enemy->id, face))
        refuse(fill(Text::tr("That face of %2 is taken. Drop %1 against a free one."), stand.id, enemy->id), "A4");
    if (!hasRoomAt(m_top, stand, *enemy, face))
        refuse(fill(Text::tr("The picture has no room for %1 against %2."), stand.id, enemy->id));
    if (stand.role == m_top.side) {
        declareCharge(stand, *enemy, face, umpire);
        return;
    }
    m_top.makeContact(stand, *enemy, face).rounds = 1;
    umpire.say(fill(Text::tr("%1 is in melee with %2. That is no charge, since it is not its side's turn."),
                    stand.name(), enemy->name()));
}

void Umpire::declareCharge(Marker& stand, const Marker& enemy, int face, SideUmpire& umpire)
{
    requireReady(stand);
    if (stand.hasHadItsTurn())
        refuse(fill(Text::tr("%1 has had its turn. Charges come before shooting and melee."), stand.id), "A4");
    stand.hasMoved = true;
    meet(stand, enemy, face, umpire);
}

void Umpire::meet(Marker& stand, const Marker& enemy, int face, SideUmpire& umpire)
{
    m_top.makeContact(stand, enemy, face);
    umpire.say(fill(face == Front  ? Text::tr("%1 charges the front of %2.")
                    : face == Rear ? Text::tr("%1 charges the rear of %2.")
                                   : Text::tr("%1 charges the flank of %2."),
                    stand.name(), enemy.name()));
    // A2: guns are overrun as soon as they are touched.
    if (profileOf(enemy).isArtillery())
        suffer({{enemy.id, enemy.mostHits - enemy.hits}}, umpire);
}

void Umpire::withdraw(const Contact& contact, Marker& stand, SideUmpire& umpire)
{
    requireReady(stand);
    const Marker& enemy = m_top.marker(contact.foeOf(stand.id));
    if (!mayWithdraw(profileOf(stand), profileOf(enemy), contact.rounds) || m_top.contactsOf(stand.id).size() > 1)
        refuse(Text::tr("Nimble horse may withdraw from one stand of heavy cavalry or mounted knights, and not before "
                        "the second round."),
               "A3");
    const int move = profileOf(stand).moveMm;
    m_top.disengage(stand.id);
    m_top.put(stand, stand.at() + (stand.at() - enemy.at()) * (static_cast<float>(move) / standReachMm));
    stand.hasMoved = true;
    umpire.say(fill(Text::tr("%1 withdraws %2 from %3."), stand.name(), m_top.length(move), enemy.id));
}

void Umpire::addAdvanceAction(Actions& actions)
{
    const auto isFree = [this](const Marker& each) {
        return each.role == m_top.side && !each.hasMoved && !each.hasHadItsTurn() && !each.isScattered && !each.isWading
               && profileOf(each).moveMm > 0 && !m_top.isInMelee(each.id) && !shootingTarget(each);
    };
    if (m_top.stands(isFree).empty())
        return;
    actions.push_back(
        {"advance", Text::tr("The rest advance"), "A4", {}, [this, isFree](const Answers&, SideUmpire& umpire) {
             int moved = 0;
             std::vector<const Marker*> free = m_top.stands(isFree);
             // The front rank makes room for the next.
             sortStably(free, std::greater{},
                        [this](const Marker* each) { return each->at().dot(m_top.forward(m_top.side)); });
             for (const Marker* each : free) {
                 const Marker before = *each;
                 Marker& stand = m_top.marker(each->id);
                 const Marker* enemy = m_top.nearestEnemy(stand);
                 const double room = enemy ? Tabletop::gap(stand, *enemy) - 2 * touchMm : m_top.depthMm;
                 const bool hasGone = room > 0 && advance(stand, stand.at() + stand.ahead() * static_cast<float>(room));
                 // A step aside round something is one thing, and a march along the line another.
                 const Vec way = stand.at() - before.at();
                 if (hasGone && way.dot(before.ahead()) >= 0.8F * way.length())
                     ++moved;
                 else
                     stand = before;
                 stand.facing = before.facing;
             }
             if (moved == 0)
                 refuse(Text::tr("None of them has room to advance. Drag a stand, or let it charge."));
             umpire.say(Text::tr("%n stands go straight ahead, without making contact.", nullptr, moved));
         }});
}

bool Umpire::tryOnBoard(Marker& stand, const std::function<bool(Board&, Fighter&)>& move)
{
    std::vector<Fighter> fighters;
    for (const Marker* each : m_top.stands([](const Marker&) { return true; }))
        fighters.push_back({.piece = &pieceOf(*each), .at = each->at(), .facing = each->ahead()});
    Board board(m_plan.ground);
    for (Fighter& each : fighters) {
        board.sides.at(each.piece->side).push_back(&each);
        for (int face = Front; face <= Left; ++face)
            each.foes.at(face) = m_top.isFaceTaken(each.piece->id, face) ? &each : nullptr;
    }
    Fighter& own = *std::ranges::find(fighters, &pieceOf(stand), &Fighter::piece);
    if (stand.isWading || !move(board, own))
        return false;
    m_top.put(stand, own.at);
    stand.face(own.facing);
    stand.isWading = own.isWading;
    stand.hasMoved = true;
    return true;
}

bool Umpire::advance(Marker& stand, Vec goal)
{
    return tryOnBoard(stand, [&](Board& board, Fighter& own) { return board.advance(own, goal); });
}

bool Umpire::charge(Marker& stand, const Marker& enemy, SideUmpire& umpire)
{
    std::optional<int> face;
    const bool arrives = tryOnBoard(stand, [&](Board& board, Fighter& own) {
        Fighter& foe = **std::ranges::find(board.sides.at(1 - own.piece->side), &pieceOf(enemy), &Fighter::piece);
        face = board.openFace(own, foe);
        return face && board.charge(own, foe, *face);
    });
    if (arrives)
        meet(stand, enemy, face.value(), umpire);
    return arrives;
}

} // namespace bg::amw
