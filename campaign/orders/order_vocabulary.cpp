#include "orders/order_vocabulary.h"

#include "orders/order_wording.h"

#include <map>

namespace bg {
namespace {

constexpr const char* nothing = "(?!)";

// Regular expressions without groups that capture. Accents are written, though never inside brackets, and need not
// be typed. A word that English also has must be tied to its use by a look-ahead.
struct Words {
    std::array<const char*, verbCount> verbs{}; // in the order of Verb
    const char* infinitive = nothing;
    const char* pieces = nothing;
    const char* battle = nothing;
    const char* article = nothing; // with the space after it
    const char* pronoun = nothing;
    const char* courtesy = nothing;
    const char* link = nothing;
    const char* andThen = nothing;
    const char* to = nothing;
    const char* hex = nothing;
    const char* via = nothing;
    const char* men = nothing;
    const char* of = nothing; // with the space after it
    const char* with = nothing;
    const char* as = nothing;
    const char* into = nothing;
    const char* forWhom = nothing;
    const char* one = nothing;
    const char* stand = nothing;
    const char* harmless = nothing;
    const char* turn = nothing;
    const char* ordinal = nothing;
    const char* headingWord = nothing;
    const char* quotationRule = nothing;
};

constexpr Words englishWords{.verbs = {"moves?|march(?:es)?|go|goes|goto|to|->|=>|→", "holds?|stays?|waits?|halts?",
                                       "splits?(?: off)?|detach", "gives?", "joins?|merges?", "releases?", "envoy",
                                       "recruits?|raises?", "delegates?", "stand ?[-–‑]? ?in", "cancel"},
                             .battle = "battle",
                             .article = "(?:the|my|our) ",
                             .link = "(?:up |on )?to|towards?|with|into|on",
                             .andThen = "and|then",
                             .to = "to",
                             .hex = "hex",
                             .via = "via|through|by way of",
                             .men = "men",
                             .of = "(?:of|from) ",
                             .with = "with",
                             .as = "to|as|into",
                             .into = "into|in",
                             .forWhom = "for",
                             .one = "an?|one",
                             .stand = "stands?",
                             .harmless = "position|ground|here|put|fast|orders?|all|please|thanks",
                             .turn = "turn",
                             .headingWord = R"(my|the|orders?|for|of|from|spring|summer|autumn|winter|year \d+)",
                             .quotationRule = "-{2,} ?Original Message ?-{2,}|_{20,}"};

constexpr Words germanWords{
    .verbs = {"zieh(?:en?|t)?|marsch(?:ier(?:en?|t)?)?|geh(?:en?|t)?|beweg(?:en?|t)?|reite[nt]?|reis(?:en?|t)|nach",
              "halte[nt]?|(?!halt)hält|anhalten|(?:stehen ?)?bleib(?:en?|t)?|warte[nt]?|stopp",
              "bilde[nt]?|(?:teil(?:en?|t)|spalte[nt]?)(?: ab)?|abteilen|abspalten",
              "(?:über)?(?:gibt?|geben?)|abgeben", "verein(?:ig)?(?:en?|t)|schließ(?:en?|t)?|anschließen|begleite[nt]?",
              "entl(?:ass(?:en?)?|ässt)|freilassen|befrei(?:en?|t)?|l(?:asse?|ässt)(?= .+ frei)",
              "verhand(?:le|el[nt]?)|gesandte[nr]?|gesandtschaft|besuch(?:en?|t)",
              "rekrutier(?:en?|t)?|heb(?:e|t)(?: aus)?|ausheben|anwerben|aufstellen",
              "delegier(?:en?|t)?|übertr(?:ag(?:en?)?|ägt)|(?:stell)?vertreter", "ersatz(?:spieler(?:in)?)?",
              "stornier(?:en?|t)?|storno|widerruf(?:en?|t)?|abbrechen"},
    .infinitive = R"(\p{L}+[el]n)",
    .pieces = "feldherr|diplomat",
    .battle = "schlacht",
    .article = "(?:d(?:e[mnr]|ie|as)|(?:mein|unser)(?:e[mnrs]?)?) ",
    .pronoun = "ich|wir|ihr|sie|das|der|die",
    .courtesy = "bitte|danke|soll|an$|ab$|aus$|frei$",
    .link = "(?:(?:dich|sich|euch|weiter|bis) )?(?:nach|zu[mr]?|auf|(?:in )?richtung|in|an|mit|bei)|dich|sich|euch|ist",
    .andThen = "und dann|und|dann|sowie",
    .to = "nach|zu[mr]?|auf",
    .hex = "(?:hex)?feld",
    .via = "über|durch",
    .men = "mann|männer|leute",
    .of = "(?:von|aus|der) ",
    .with = "mit|aus",
    .as = "an|als|zu|in",
    .forWhom = "für",
    .one = "ein(?:e[ns]?)?",
    .stand = "basen?|basis|elemente?",
    .harmless = "(?:die )?(?:stellung|position)|hier|stehen|still|alles|(?:alle |den )?befehle?|an|bitte|danke",
    .turn = "runde|(?:spiel)?zug",
    .ordinal = R"(\.)",
    .headingWord = R"(meine?|d(?:e[nrs]|ie)|befehle?|für|von|zur?|frühling|frühjahr|sommer|herbst|jahr \d+)",
    .quotationRule = R"(-{2,} ?(?:Ursprüngliche |Original[- ]?)Nachricht ?-{2,}|Gesendet: .*\d:\d\d.*)"};

constexpr Words frenchWords{
    .verbs =
        {"(?:doit )?(?:alle[rz]|va|vont|(?:march|avanc|(?:se )?déplac)(?:e[rz]?|ent)|se rend(?:re|ent)?)|vers",
         R"((?:doit )?(?:ten(?:ir|ez)|tien(?:[st]|nent)|rest(?:e[rz]?|ent)|attend(?:re|s|ez|ent))|attend(?=\W*$)|ne bouge pas)",
         "détach(?:e[rz]?|ent)|(?:scind|divis)e[rz]?", "donn(?:e[rz]?|ent)|cède[rz]?(?= .+ à | à )|transfère[rz]?",
         "rejoin(?:dre|[st]|gnez|gnent)|fusionne[rz]?", "libère[rz]?|relâche[rz]?",
         "négocie[rz]?|envoyer|émissaire|ambassade", R"(recrute[rz]?|lève[rz]?(?= (?:\d|une? )))",
         "délègue[rz]?|confie[rz]?", "remplaçante?|suppléante?", "annule[rz]?"},
    .pieces = "commandant|diplomate",
    .battle = "bataille",
    .article = "(?:l(?:es?|a)|m(?:on|a|es)|no(?:tre|s)) |l' ?",
    .pronoun = "nous|vous|ils|elles?|cela",
    .courtesy = "merci|s[vt]p|s'il (?:te|vous) plaît",
    .link = "(?:jusqu')?(?:à|aux?|en)|vers|sur|dans|avec|chez|auprès d(?:es?|u)|est",
    .andThen = "et puis|et|puis",
    .to = "à|aux?|en|vers",
    .hex = "case|hexagone",
    .via = "en passant par|par",
    .men = "hommes?",
    .of = "d(?:es?|u) |d'",
    .with = "avec",
    .as = "à|aux?|en|comme|dans",
    .into = "dans",
    .forWhom = "pour",
    .one = "une?",
    .stand = "socles?|plaquettes?",
    .harmless = "(?:[ls]a )?position|sur place|ici|tout|(?:les |l)?ordres?|merci|s[vt]p",
    .turn = "tour",
    .ordinal = "er|ème|e",
    .headingWord = R"(mes|l(?:es?|a)|ordres?|pour|d(?:es?|u)|printemps|été|automne|hiver|(?:an|année) \d+)",
    .quotationRule = R"(-{2,} ?(?:Message|E?-?mail) (?:d'origine|original) ?-{2,}|Envoyé ?: .*\d:\d\d.*)"};

// Also as typed on a keyboard without these keys.
QString loosely(const char* words)
{
    static const std::map<QChar, QString> spellings{{u'ä', "(?:ä|ae?)"}, {u'ö', "(?:ö|oe?)"}, {u'ü', "(?:ü|ue?)"},
                                                    {u'ß', "(?:ß|ss)"},  {u'é', "[éèe]"},     {u'è', "[éèe]"},
                                                    {u'à', "[àa]"},      {u'â', "[âa]"},      {u'î', "[îi]"},
                                                    {u'ç', "[çc]"},      {u'\'', "['’]"}};
    QString pattern;
    for (const QChar letter : QString::fromUtf8(words ? words : nothing))
        pattern += spellings.contains(letter) ? spellings.at(letter) : letter;
    return "(?:" + pattern + u')';
}

QRegularExpression compiled(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

Vocabulary vocabularyOf(const QString& language, const Words& words)
{
    const auto own = [&](const char* Words::*part) { return loosely(words.*part); };
    const auto any = [&](const char* Words::*part) {
        return "(?:" + loosely(englishWords.*part) + u'|' + own(part) + u')';
    };
    QStringList ownVerbs;
    QStringList verbGroups;
    for (size_t i = 0; i < verbCount; ++i) {
        ownVerbs << loosely(words.verbs.at(i));
        verbGroups << loosely(englishWords.verbs.at(i)) + u'|' + ownVerbs.back();
    }
    const QString start = R"((?<![\p{L}\p{N}]))";
    const QString end = R"((?!\p{L}))";
    const QString numberSign = language == english() ? QString() : R"((?:n[ro°]\.?\s*)?)";
    const QString hex = "^(?:" + any(&Words::hex) + R"(\s*)?\(?)";
    const QString men = any(&Words::men);
    const QString forWhom = any(&Words::forWhom);
    const QString andThen = any(&Words::andThen);
    const QString turn = language == english() ? any(&Words::turn) : own(&Words::turn);
    const QString courtesy = start + own(&Words::courtesy) + end;
    const QString pieceAtStart = u'^' + own(&Words::article) + "?(?:" + own(&Words::pieces) + u'|' + own(&Words::battle)
                                 + R"()(?=\s*(?:[:–—0-9-]|(?:)" + verbGroups.join(u'|') + u')' + end + "))";
    return {
        .language = language,
        .telltale = compiled(start + "(?:" + ownVerbs.join(u'|') + u')' + end + u'|' + pieceAtStart),
        .infinitive = compiled(u'^' + own(&Words::infinitive) + u'$'),
        .pronoun = compiled(u'^' + own(&Words::pronoun) + u'$'),
        .courtesy = compiled("^(?:" + courtesy + R"([\s,]*)+|(?:[\s,]*)" + courtesy + ")+$"),
        .viaFirst = compiled("^(?:via|" + own(&Words::via) + ") (.+?) " + own(&Words::to) + " (.+)$"),
        .forArmy = compiled(u' ' + own(&Words::forWhom) + u' '),
        .turnOrdinal =
            compiled(R"((?<![0-9])([0-9]{1,6}))" + own(&Words::ordinal) + " ?(" + turn + R"()(?!\p{L}|\W*\d))"),
        .verb = compiled("(?:" + start + "|(?=[-=→]))(?:(" + verbGroups.join(")|(") + "))(?:" + end + "|(?<=[>→]))"),
        .battle = compiled(u'^' + any(&Words::battle) + R"(\s*)" + numberSign + "([0-9]{1,6})$"),
        .article = compiled(u'^' + any(&Words::article)),
        .link = compiled(u'^' + any(&Words::link) + R"(\s+)"),
        .separator = compiled(R"(\s*(?:[,;&+]\s*(?:)" + andThen + " )?| " + andThen + R"( )\s*)"),
        .to = compiled(u'^' + any(&Words::to) + u' '),
        .march = compiled("^(?:(?:" + any(&Words::to) + u'|' + own(&Words::via) + ") )?(?:" + any(&Words::hex)
                          + R"( )?(?:[0-9]{3,6}|[a-z]{1,2}[0-9]{1,3}|[0-9]{1,3}[.,] ?[0-9]{1,3})(?:\W*$| (?:via|)"
                          + own(&Words::via) + u'|' + own(&Words::to) + ") )"),
        .numberedHex = compiled(hex + R"((\p{Nd}[\p{Nd}., ]*)\)?$)"),
        .letteredHex = compiled(hex + R"(([a-z]{1,2}[ .-]?[0-9]{1,3})\)?$)"),
        .via = compiled(R"([\s,]+)" + any(&Words::via) + R"(\b)"),
        .viaInBrackets = compiled(R"(\(((?:via|)" + own(&Words::via) + R"() .*)\)$)"),
        .menAfter = compiled(R"(^(.*?)[\s:(x]*\b([0-9]+)(?: )" + men + R"()?\)?$)"),
        .menBefore = compiled("^([0-9]+)(?: " + men + ")? " + any(&Words::of) + "?(.*)$"),
        .nameThenUnits = compiled(" (?:" + any(&Words::with) + " )?"),
        .unitsThenName = compiled(u' ' + any(&Words::as) + u' '),
        .into = compiled(u' ' + any(&Words::into) + u' '),
        .filling = compiled("^([0-9]+) ?(?:" + men + " (?:" + forWhom + u'|' + any(&Words::to) + ")|" + forWhom + u'|'
                            + men + ") (.+)$"),
        .stands = compiled("^(?:([0-9]+) ?(?:x |× ?)?|" + any(&Words::one) + " )?(?:" + any(&Words::stand) + u' '
                           + any(&Words::of) + "?)?(.+)$"),
        .onBehalf = compiled(u' ' + forWhom + u' '),
        .harmless = compiled(u'^' + any(&Words::harmless) + "?$"),
        .turn = compiled(start + u'(' + turn + R"()\W*)" + numberSign + R"(([0-9]{1,6})(?![0-9])(?:\s*[(,–—-].*$)?)"),
        .headingWord = compiled(R"(\b)" + any(&Words::headingWord) + R"(\b)"),
        .beforeNumberSign = compiled(R"(\b(?:)" + any(&Words::battle) + u'|' + turn + R"()\s*$)"),
        .quotationRule = compiled(u'^' + any(&Words::quotationRule) + u'$')};
}

} // namespace

const std::vector<Vocabulary>& vocabularies()
{
    static const std::vector all{vocabularyOf(english(), {}), vocabularyOf("de", germanWords),
                                 vocabularyOf("fr", frenchWords)};
    return all;
}

} // namespace bg
