#include "orders/directory.h"

#include "base/language.h"
#include "base/names.h"
#include "orders/order_wording.h"
#include "orders/verb_table.h"
#include "orders/vocabulary.h"

#include <algorithm>

namespace bg {
namespace {

constexpr size_t mostCandidates = 40;

bool isArticle(const Token& token)
{
    const std::vector<Meaning>* meanings = meaningsOf(token.key);
    return meanings && std::ranges::count(*meanings, Sense::Article, &Meaning::sense) > 0;
}

// What players call the bundled types, where only one can be meant.
QStringList otherWordsFor(const QString& troop)
{
    static const std::map<QString, QStringList> words{{"spears", {"spearmen", "spearman", "Speere"}},
                                                      {"shooters", {"archers", "bowmen", "Bogenschützen"}},
                                                      {"blades", {"swordsmen"}}};
    return words.contains(troop) ? words.at(troop) : QStringList();
}

} // namespace

Directory::Directory(const World& world, const std::optional<PlayerId>& writer) : m_world(world), m_writer(writer)
{
    for (const Army& army : world.armies)
        addArmy(army);
    for (const Settlement& town : world.settlements) {
        add({NameKind::Piece,
             town.name,
             town.id.key,
             PieceKind::Settlement,
             {},
             town.owner ? remotenessOf(town.owner) : 2});
        add({.kind = NameKind::Place, .name = town.name, .key = town.id.key, .hex = town.hex});
    }
    for (const Neutral& neutral : world.neutrals) {
        add({.kind = NameKind::Neutral, .name = neutral.name, .key = neutral.id.key, .hex = neutral.home});
        add({.kind = NameKind::Place, .name = neutral.name, .key = neutral.id.key, .hex = neutral.home});
    }
    for (const Player& player : world.players)
        add({.kind = NameKind::Player,
             .name = player.name,
             .key = player.id.key,
             .remoteness = remotenessOf(player.id)});
    for (const Side& side : world.sides)
        add({NameKind::Side, side.name, side.id.key});
    addOfficers();
    addTroops();
    addClubWords();
}

void Directory::addClubWords()
{
    constexpr int anotherSeason = -1;
    const RuleSet& rules = m_world.rules();
    for (int index = 0; index < languages().size(); ++index) {
        const InLanguage language(languages().at(index));
        for (const Term term : allTerms) {
            const std::optional<Sense> sense = senseOf(term);
            if (!sense || rules.words[term].isEmpty())
                continue;
            const ClubWords::Forms forms = rules.words.formsOf(term);
            for (const QString& word : {forms.one, forms.many})
                addPhrase(word, {*sense, 0, index});
        }
        int place = 0;
        for (const NamedTurn& turn : rules.calendar.turns) {
            const bool isNow = ++place == m_world.campaign.turnOfSeason;
            addPhrase(ruleWord(turn.name),
                      {Sense::Season, isNow ? static_cast<int>(m_world.campaign.season) : anotherSeason, index});
        }
    }
}

void Directory::addPhrase(const QString& phrase, const Meaning& meaning)
{
    if (!canMean(phrase, meaning.sense))
        return;
    const QString key = phraseKey(phrase);
    for (qsizetype space = key.indexOf(u' '); space >= 0; space = key.indexOf(u' ', space + 1)) {
        if (!meaningsOf(key.left(space)))
            m_clubWords[key.left(space)];
    }
    const std::vector<Meaning>* known = meaningsOf(key);
    std::vector<Meaning> meanings = known ? *known : std::vector<Meaning>();
    meanings.insert(meanings.begin(), meaning);
    m_clubWords[key] = meanings;
}

const std::vector<Meaning>* Directory::meaningsOf(const QString& words) const
{
    const auto own = m_clubWords.find(words);
    return own == m_clubWords.end() ? bg::meaningsOf(words) : &own->second;
}

int Directory::remotenessOf(const std::optional<PlayerId>& owner) const
{
    return owner == m_writer ? 0 : 1 + static_cast<int>(partyOf(m_world, owner) != partyOf(m_world, m_writer));
}

void Directory::addArmy(const Army& army)
{
    const int remoteness = remotenessOf(army.owner);
    add({NameKind::Piece, army.name, army.id.key, PieceKind::Army, {}, remoteness});
    if (remoteness > 1)
        return;
    if (army.owner)
        add({NameKind::Piece, nameOf(m_world, army.owner) + u'/' + army.name, army.id.key, PieceKind::Army, {}, 2});
    for (const Unit& unit : army.units)
        add({NameKind::Unit, unit.name, unit.name});
}

void Directory::addOfficers()
{
    const Party side = partyOf(m_world, m_writer);
    if (!m_writer || !side)
        return;
    const auto addUnlessTaken = [&](const QString& word, const Piece& piece) {
        const auto isOwn = [](const Named& named) { return named.kind == NameKind::Piece && named.remoteness == 0; };
        if (under(nameKey(word), Fit::Whole, isOwn).empty())
            add({NameKind::Piece, word, piece.key, piece.kind});
    };
    // The words in use first, since suggestions give one name for each piece.
    addUnlessTaken(clubWording().commander, commanderPiece(*m_writer));
    addUnlessTaken(clubWording().diplomat, diplomatPiece(*side));
    for (const QString& code : languages()) {
        addUnlessTaken(orderWording(code).commander, commanderPiece(*m_writer));
        addUnlessTaken(orderWording(code).diplomat, diplomatPiece(*side));
    }
    addUnlessTaken("HQ", commanderPiece(*m_writer));
    if (isInUse(m_world.rules(), Verb::Pact) || isInUse(m_world.rules(), Verb::Pay)) {
        for (const QString& code : QStringList(currentLanguage()) + languages())
            addUnlessTaken(orderWording(code).faction, factionPiece(*m_writer));
    }
}

void Directory::addTroops()
{
    const QString& shown = currentLanguage();
    for (const auto& [id, troop] : m_world.rules().troops) {
        QStringList spellings = otherWordsFor(id) << id << id + u's' << id + "es" << troop.name;
        if (id.endsWith(u's'))
            spellings << id.chopped(1);
        Named& named = m_named.emplace_back(Named{NameKind::Troop, id, id});
        for (const QString& code : languages().mid(1)) {
            const bool isShown = code == shown;
            const InLanguage language(code);
            spellings << ruleWord(troop.name);
            named.name = isShown ? spellings.back() : named.name;
        }
        spellings.removeDuplicates();
        for (const QString& spelling : std::as_const(spellings))
            addSpelling(named, spelling);
    }
}

void Directory::addSpelling(const Named& named, const QString& spelling)
{
    m_listings.emplace(nameKey(spelling), Listing{&named, Form::Whole});
    if (const QString spelt = withUmlautsSpeltOut(spelling); spelt != spelling)
        m_listings.emplace(nameKey(spelt), Listing{&named, Form::Whole});
}

void Directory::add(const Named& named)
{
    constexpr int shortestTail = 4;
    if (!m_listed.insert(QString::number(static_cast<int>(named.kind)) + named.key + u'\n' + named.name).second)
        return;
    const Named& kept = m_named.emplace_back(named);
    addSpelling(kept, kept.name);
    if (isOddName(kept.name))
        m_oddNames.insert(kept.name.toCaseFolded());
    const std::vector<Token> words = tokenise(kept.name);
    if (words.size() < 2 || kept.name.contains(u'/'))
        return;
    const bool hasArticle = isArticle(words.front());
    if (hasArticle)
        addSpelling(kept, kept.name.mid(words[1].from));
    QString initials;
    for (size_t i = hasArticle ? 1 : 0; i < words.size(); ++i) {
        initials += words[i].key.front();
        if (const QString tail = nameKey(kept.name.mid(words[i].from)); i > 0 && tail.size() >= shortestTail)
            m_listings.emplace(tail, Listing{&kept, Form::LastWords});
    }
    if (initials.size() > 1)
        m_listings.emplace(initials, Listing{&kept, Form::LastWords});
}

// A name's start is likelier than its last words.
std::vector<const Named*> Directory::under(const QString& key, Fit fit, const NameFilter& accepts) const
{
    std::vector<const Named*> starts;
    std::vector<const Named*> tails;
    for (auto it = m_listings.lower_bound(key); it != m_listings.end() && starts.size() < mostCandidates; ++it) {
        const auto& [listed, listing] = *it;
        if (fit == Fit::Whole ? listed != key : !listed.startsWith(key))
            break;
        if (listing.form == Form::Whole && accepts(*listing.named))
            starts.push_back(listing.named);
        else if (fit == Fit::Loose && listed == key && accepts(*listing.named))
            tails.push_back(listing.named);
    }
    const auto isOwn = [](const Named* named) { return named->remoteness == 0; };
    return starts.empty() || (std::ranges::none_of(starts, isOwn) && std::ranges::any_of(tails, isOwn)) ? tails
                                                                                                        : starts;
}

NameMatch Directory::find(std::span<const Token> tokens, Fit fit, const NameFilter& accepts) const
{
    NameMatch match;
    QString key;
    for (int length = 1; length <= std::ssize(tokens); ++length) {
        const Token& token = tokens[length - 1];
        if (token.kind == Token::Kind::Mark && token.key == u'/' && length > 1)
            continue;
        if (token.kind == Token::Kind::Mark)
            break;
        key += token.key.front().isLetter() ? QString(token.key).remove(u'\'') : token.key;
        std::vector<const Named*> found = under(key, fit, accepts);
        if (found.empty() && token.key.endsWith("'s"))
            found = under(key.chopped(1), fit, accepts);
        if (!found.empty())
            match = {length, std::move(found)};
        if (const auto next = m_listings.lower_bound(key); next == m_listings.end() || !next->first.startsWith(key))
            break;
    }
    return match;
}

int Directory::oddNameLength(const QString& text, int position) const
{
    int longest = 0;
    for (int end = position + 1; end <= text.size(); ++end) {
        if (text[end - 1].isHighSurrogate())
            continue;
        const QString start = text.mid(position, end - position).toCaseFolded();
        const auto next = m_oddNames.lower_bound(start);
        if (next == m_oddNames.end() || !next->startsWith(start))
            break;
        const bool splitsWord = end < text.size() && text[end].isLetterOrNumber() && text[end - 1].isLetterOrNumber();
        if (*next == start && !splitsWord)
            longest = end - position;
    }
    return longest;
}

QStringList Directory::names(const NameFilter& accepts, const QString& typed) const
{
    const auto mayBeNear = [&](const QString& name) {
        const auto holds = [&](QChar letter) {
            return QStringView(name).left(3).contains(letter, Qt::CaseInsensitive);
        };
        return std::abs(name.size() - typed.size()) <= 4 && std::ranges::any_of(QStringView(typed).left(3), holds);
    };
    const auto isOff = [&](const Named& named) {
        return named.kind == NameKind::Piece && !isInUse(m_world.rules(), {}, named.pieceKind);
    };
    QStringList found;
    std::set<QString> keys;
    for (auto named = m_named.begin(); named != m_named.end() && keys.size() < mostCandidates; ++named) {
        if ((typed.isEmpty() || mayBeNear(named->name)) && accepts(*named) && !isOff(*named)
            && keys.insert(named->key).second)
            found << named->name;
    }
    return found;
}

} // namespace bg
