#include "games/pursuit/pursuit.h"

// U1: turns and the deck.
namespace bg::pursuit {
namespace {

bool isFaceCard(const QString& card)
{
    return QStringLiteral("JQK").contains(card.front());
}

} // namespace

Pursuit::Pursuit(PursuitRules rules, PursuitState start) : m_rules(std::move(rules)), m_state(std::move(start))
{
    placeNewUnits();
}

void Pursuit::restore(const QJsonObject& json)
{
    m_state = recordFromJson<PursuitState>(json);
    placeNewUnits();
}

void Pursuit::startTurn(SideUmpire& umpire)
{
    umpire.say(fill(Text::tr("Turn %1 begins, with the deck shuffled."), ++m_state.turn));
    m_state.drawn.clear();
    m_state.deck = QStringLiteral("JS QS KS JC QC KC JH QH KH JD QD KD").split(u' ');
    for (int unit = 0; unit < countOf(m_state.units); ++unit) {
        if (isInPlay(m_state, unit))
            m_state.deck << m_state.units[unit].card;
    }
    m_state.phase = m_state.turn > m_rules.headStart && canReinforce() ? PursuitPhase::Reinforce : PursuitPhase::Cards;
}

void Pursuit::endActivation()
{
    for (Figure& each : m_state.figures)
        each.deed = FigureDeed::None;
    m_state.active.reset();
    m_state.charged.reset();
    m_state.hasTested = false;
}

void Pursuit::turnUp(const QString& card, SideUmpire& umpire)
{
    m_state.deck.removeOne(card);
    m_state.drawn << card;
    for (int unit = 0; unit < countOf(m_state.units); ++unit) {
        if (m_state.units[unit].card == card && isInPlay(m_state, unit)) {
            m_state.active = unit;
            umpire.say(fill("%1: %2.", cardText(card), active().name));
            return;
        }
    }
    umpire.say(fill(isFaceCard(card) ? Text::tr("%1: a blank.") : Text::tr("%1: its unit is gone."), cardText(card)));
}

void Pursuit::addCardActions(Actions& actions)
{
    Choices cards;
    for (const QString& card : std::as_const(m_state.deck)) {
        if (!isFaceCard(card))
            cards.push_back({card, cardText(card)});
    }
    if (cards.empty()) {
        actions.push_back({"draw", Text::tr("Next turn"), "U1", {}, [this](const Answers&, SideUmpire& umpire) {
                               endActivation();
                               startTurn(umpire);
                           }});
        return;
    }
    actions.push_back({"draw", Text::tr("Next card"), "U1", {}, [this](const Answers&, SideUmpire& umpire) {
                           endActivation();
                           while (!m_state.active && !m_state.deck.isEmpty())
                               turnUp(QString(m_state.deck.at(umpire.pick(countOf(m_state.deck)))), umpire);
                       }});
    actions.push_back({"card",
                       Text::tr("Name a real card"),
                       "U1",
                       {Question::one("card", Text::tr("The next numbered card drawn"), cards)},
                       [this](const Answers& answers, SideUmpire& umpire) {
                           endActivation();
                           turnUp(answers.one("card"), umpire);
                       }});
}

Actions Pursuit::actions()
{
    switch (m_state.phase) {
    case PursuitPhase::Setup:
        return {{"start",
                 Text::tr("Start the pursuit"),
                 "U2",
                 {Question::flag("walls", Text::tr("Cavalry may cross walls"))},
                 [this](const Answers& answers, SideUmpire& umpire) {
                     m_state.cavalryCrossWalls = answers.flag("walls");
                     startTurn(umpire);
                 },
                 SideAction::Look::Open},
                placeAction()};
    case PursuitPhase::Reinforce:
        return {{"reinforce", Text::tr("Roll for pursuers"), "U3", {}, [this](const Answers&, SideUmpire& umpire) {
                     reinforce(umpire);
                 }}};
    case PursuitPhase::Enter:
        return {enterAction()};
    case PursuitPhase::Escort:
        return {escortAction()};
    case PursuitPhase::Over:
        return {};
    case PursuitPhase::Cards:
        break;
    }
    Actions offered;
    if (!m_state.aims.empty()) {
        addCombatActions(offered);
        return offered;
    }
    if (!m_state.witnesses.isEmpty())
        return {witnessesAction()};
    const bool isActing = m_state.active && isInPlay(m_state, *m_state.active);
    if (isActing && isTestDue())
        return {moraleAction()};
    if (m_state.turn <= m_rules.headStart && m_state.drawn.isEmpty())
        offered.push_back(marchAction());
    addCardActions(offered);
    if (isActing) {
        if (!m_state.hasTested)
            offered.push_back(moraleAction());
        addMoveActions(offered);
        if (!active().isRouting()) {
            addChargeActions(offered);
            addCombatActions(offered);
            addLootActions(offered);
        }
    }
    if (m_state.groupsArrived > 0)
        offered.push_back(othersMoraleAction());
    offered.push_back(placeAction());
    return offered;
}

} // namespace bg::pursuit
