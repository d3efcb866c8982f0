#include "orders/order_wording.h"

#include "orders/verb_table.h"
#include "orders/vocabulary.h"

namespace bg {

QString OrderWording::phrase(Verb verb) const
{
    return QString::fromUtf8(ruleOf(verb).written.at(language));
}

QString OrderWording::doing(Verb verb, const QString& arguments) const
{
    return (phrase(verb) + u' ' + arguments).trimmed();
}

QString OrderWording::line(const QString& piece, Verb verb, const QString& arguments) const
{
    return piece + colon + doing(verb, arguments);
}

const OrderWording& orderWording(const QString& language)
{
    static const std::vector<OrderWording> wordings{{.language = 0,
                                                     .colon = ": ",
                                                     .via = "via",
                                                     .into = "into",
                                                     .forWhom = "for",
                                                     .men = "men",
                                                     .stands = "stands",
                                                     .stand = "stand",
                                                     .points = "AP",
                                                     .commander = "commander",
                                                     .diplomat = "diplomat",
                                                     .army = "army",
                                                     .town = "town",
                                                     .battle = "battle",
                                                     .turn = "turn",
                                                     .from = "from",
                                                     .faction = "faction",
                                                     .with = "with"},
                                                    {.language = 1,
                                                     .colon = ": ",
                                                     .via = "über",
                                                     .into = "in",
                                                     .forWhom = "für",
                                                     .men = "Mann",
                                                     .stands = "Basen",
                                                     .stand = "Base",
                                                     .points = "AP",
                                                     .commander = "Feldherr",
                                                     .diplomat = "Diplomat",
                                                     .army = "Armee",
                                                     .town = "Stadt",
                                                     .battle = "Schlacht",
                                                     .turn = "Runde",
                                                     .from = "von",
                                                     .faction = "Fraktion",
                                                     .with = "mit"},
                                                    {.language = 2,
                                                     .colon = " : ",
                                                     .via = "via",
                                                     .into = "dans",
                                                     .forWhom = "pour",
                                                     .men = "hommes",
                                                     .stands = "socles",
                                                     .stand = "socle",
                                                     .points = "points",
                                                     .commander = "commandant",
                                                     .diplomat = "diplomate",
                                                     .army = "armée",
                                                     .town = "ville",
                                                     .battle = "bataille",
                                                     .turn = "tour",
                                                     .from = "de",
                                                     .faction = "faction",
                                                     .with = "avec"}};
    return wordings.at(languages().indexOf(language));
}

OrderWording clubWording()
{
    OrderWording wording = orderWording();
    const auto own = currentWords();
    if (!own)
        return wording;
    const auto adopt = [&](QString& usual, Term term, QString ClubWords::Forms::*form) {
        if (const QString word = own->formsOf(term).*form; canMean(word, senseOf(term)))
            usual = word;
    };
    adopt(wording.men, Term::Men, &ClubWords::Forms::many);
    adopt(wording.stands, Term::Stands, &ClubWords::Forms::many);
    adopt(wording.stand, Term::Stands, &ClubWords::Forms::one);
    adopt(wording.points, Term::Ap, &ClubWords::Forms::many);
    adopt(wording.commander, Term::Commander, &ClubWords::Forms::one);
    adopt(wording.diplomat, Term::Diplomat, &ClubWords::Forms::one);
    return wording;
}

} // namespace bg
