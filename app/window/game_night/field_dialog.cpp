#include "base/arithmetic.h"
#include "base/language.h"
#include "field/dice_stream.h"
#include "field/legality.h"
#include "forces/battlefield.h"
#include "window/dialogs/form_dialog.h"
#include "window/game_night/field_board.h"
#include "window/game_night/table_tools.h"
#include "window/markup.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace bg {
namespace {

class FieldDialog : public FormDialog {
public:
    FieldDialog(const amw::TableBattle& battle, FieldKeeper keeper, QWidget* parent)
        : FormDialog("field", Text::tr("The battlefield"), parent), m_setup(battle.setup), m_rules(battle.fieldRules),
          m_keeper(std::move(keeper)), m_board(new FieldBoard(true)), m_side(new QVBoxLayout), m_verdict(plainLabel())
    {
        auto* row = new QHBoxLayout;
        row->addWidget(m_board, 2);
        row->addLayout(m_side, 1);
        body().addLayout(row);
        m_side->addWidget(headingLabel(battle.title, 1.15));
        m_side->addWidget(plainLabel(battle.place));
        m_side->addWidget(plainLabel(Text::tr("Drag a piece, and turn it with the wheel. By keys: Space picks the next "
                                              "piece, the arrows move it, R turns it and Delete removes it.")));
        addTools();
        m_verdict->setObjectName("legality");
        m_verdict->setTextFormat(Qt::RichText);
        m_verdict->setAlignment(Qt::AlignTop);
        m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        m_side->addSpacing(8);
        m_side->addWidget(m_verdict, 1);
        addConfirm(Text::tr("Keep this field"), [this] { m_keeper.keep(m_setup, m_board->field().features); });
        m_board->changed = [this] { judge(); };
        m_board->setField(m_setup.field);
        m_board->setFocus();
        resize(960, 670);
    }

private:
    void addPair(QWidget* first, QWidget* second)
    {
        auto* row = new QHBoxLayout;
        row->addWidget(first, 1);
        row->addWidget(second, 1);
        m_side->addLayout(row);
    }

    void addTools()
    {
        m_turn = makeButton("turn", Text::tr("&Turn"), [this] { m_board->turnSelected(15); });
        m_remove = makeButton("remove", Text::tr("Re&move"), [this] { m_board->removeSelected(); });
        addPair(m_turn, m_remove);
        auto* kinds = new IdBox("kind");
        kinds->setAccessibleName(Text::tr("Kind of piece"));
        for (const auto& [id, piece] : m_rules.pieces)
            kinds->addItem(ruleWord(piece.feature.name), id);
        addPair(kinds, makeButton("add", Text::tr("&Add"), [this, kinds] { add(kinds->currentData().toString()); }));
        auto* procedure = new IdBox("procedure");
        procedure->setAccessibleName(Text::tr("Procedure"));
        procedure->addItems({Text::tr("By quarters (F1)"), Text::tr("By region (F2)")});
        procedure->setCurrentIndex(static_cast<int>(m_setup.field.procedure));
        addPair(procedure, makeButton("reroll", Text::tr("&Roll a new field"), [this, procedure] {
                    m_setup = m_keeper.reroll(static_cast<Procedure>(procedure->currentIndex()));
                    m_board->setField(m_setup.field);
                }));
    }

    void add(const QString& kind)
    {
        if (countOf(m_board->field().features) >= mostFeatures)
            refuse(fill(Text::tr("A battlefield may have at most %1 pieces."), mostFeatures));
        m_board->add(pieceWithRoom(m_rules.pieces.at(kind), m_board->field(), m_shapes));
        m_board->setFocus();
    }

    void judge()
    {
        const QStringList faults = legalityOf(m_board->field()).faults;
        m_verdict->setText(faults.isEmpty() ? "<b>✓ " + escaped(Text::tr("The field is legal.")) + "</b>"
                                            : coloured("<b>✗ " + escaped(Text::tr("Not legal")) + "</b><br>"
                                                           + escaped(faults.join(u'\n')),
                                                       warningColour(palette())));
        m_turn->setEnabled(m_board->hasSelection());
        m_remove->setEnabled(m_board->hasSelection());
    }

    Setup m_setup;
    FieldRules m_rules;
    FieldKeeper m_keeper;
    DiceStream m_shapes{1};
    FieldBoard* m_board;
    QVBoxLayout* m_side;
    QLabel* m_verdict;
    QPushButton* m_turn = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace

void showFieldEditor(const amw::TableBattle& battle, const FieldKeeper& keeper, QWidget* parent)
{
    (new FieldDialog(battle, keeper, parent))->open();
}

} // namespace bg
