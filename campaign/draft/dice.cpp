#include "draft/dice.h"

#include "base/names.h"
#include "base/refusal.h"
#include "base/text.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QtEndian>

namespace bg {
namespace {

QByteArray sha256(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QByteArray encoded(qsizetype number)
{
    QByteArray bytes(4, 0);
    qToBigEndian(static_cast<quint32>(number), bytes.data());
    return bytes;
}

QByteArray encoded(const QString& text)
{
    const QByteArray bytes = text.toUtf8();
    return encoded(bytes.size()) + bytes;
}

// How closely the GM's wish names this roll; 0 if it does not.
int closeness(const auto& wish, const RollFor& subject)
{
    if (wish.only)
        return *wish.only == subject.key ? 3 : 0;
    if (wish.kind != subject.key.kind)
        return 0;
    if (wish.subjectName.isEmpty())
        return 1;
    return matchNames(wish.subjectName, subject.names, Match::Whole).empty() ? 0 : 2;
}

QStringList unusedAmong(const auto& wishes, const std::set<size_t>& used)
{
    QStringList unused;
    for (size_t i = 0; i < wishes.size(); ++i) {
        if (!used.contains(i) && !wishes[i].only)
            unused << (wishes[i].subjectName.isEmpty() ? wishes[i].kind
                                                       : wishes[i].kind + u':' + wishes[i].subjectName);
    }
    return unused;
}

} // namespace

int keyedDie(const QString& seed, const DieKey& key, int rerolls, int sides)
{
    const QByteArray hash = sha256("biggame-dice-1" + QByteArray::fromHex(seed.toLatin1()) + encoded(key.turn)
                                   + encoded(key.kind) + encoded(key.subject) + encoded(key.index) + encoded(rerolls));
    return static_cast<int>(qFromBigEndian<quint64>(hash.constData()) % static_cast<quint64>(sides)) + 1;
}

QString randomSeed()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    QByteArray bytes;
    for (const quint32 word : words)
        bytes += encoded(word);
    return QString::fromLatin1(bytes.toHex());
}

QString seedFrom(const QString& typed)
{
    static const QRegularExpression whole("^[0-9a-fA-F]{64}$");
    if (whole.match(typed).hasMatch())
        return typed.toLower();
    return QString::fromLatin1(sha256("biggame-seed-1" + typed.toUtf8()).toHex());
}

bool isGuessableSeed(const QString& typed)
{
    return typed.size() < 32;
}

QString seedFingerprint(const QString& seed)
{
    return QString::fromLatin1(sha256(QByteArray::fromHex(seed.toLatin1())).toHex());
}

Dice::Dice(QString seed, GmHand hand) : m_seed(std::move(seed)), m_hand(std::move(hand)) {}

Roll Dice::cast(int sides, const QString& rule, const RollFor& subject)
{
    Roll roll{.key = subject.key, .subjectName = subject.names.value(0), .rule = rule, .sides = sides};
    QStringList reasons;
    for (size_t i = 0; i < m_hand.rerolls.size(); ++i) {
        if (closeness(m_hand.rerolls[i], subject) > 0) {
            ++roll.rerolls;
            reasons << m_hand.rerolls[i].reason;
            m_usedRerolls.insert(i);
        }
    }
    roll.die = keyedDie(m_seed, subject.key, roll.rerolls, sides);

    int closest = 1;
    for (size_t i = 0; i < m_hand.realDice.size(); ++i) {
        const RealDie& real = m_hand.realDice[i];
        const int fit = closeness(real, subject);
        if (fit > 0)
            m_usedRealDice.insert(i);
        if (fit < closest)
            continue;
        if (real.value < 1 || real.value > sides)
            refuse(fill(Text::tr("The %1 roll uses a D%2, which cannot show %3."), subject.key.kind, sides, real.value),
                   "T3");
        closest = fit;
        roll.die = real.value;
        roll.isRealDie = true;
    }
    if (roll.isRealDie && !m_hand.reason.isEmpty())
        reasons << m_hand.reason;
    reasons.removeDuplicates();
    roll.reason = reasons.join("; ");
    roll.total = roll.die;
    return roll;
}

Roll Dice::roll(const DiceTable& table, const RollFor& subject, const std::vector<Modifier>& modifiers)
{
    Roll roll = cast(table.die, table.rule, subject);
    for (const Modifier& modifier : modifiers) {
        if (modifier.value != 0)
            roll.modifiers.push_back(modifier);
        roll.total += modifier.value;
    }
    const DiceTable::Row& row = table.rowFor(roll.total);
    roll.result = row.result;
    roll.percent = row.percent;
    m_rolls.push_back(roll);
    return roll;
}

int Dice::draw(int sides, const QString& rule, const RollFor& subject)
{
    m_rolls.push_back(cast(sides, rule, subject));
    return m_rolls.back().die;
}

std::vector<Roll> Dice::takeRolls()
{
    return std::exchange(m_rolls, {});
}

QStringList Dice::unusedRealDice() const
{
    return unusedAmong(m_hand.realDice, m_usedRealDice);
}

QStringList Dice::unusedRerolls() const
{
    return unusedAmong(m_hand.rerolls, m_usedRerolls);
}

} // namespace bg
