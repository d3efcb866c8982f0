#include "base/language.h"
#include "orders/common_checks.h"
#include "orders/order_text.h"
#include "reports/words.h"
#include "rules/command/command.h"
#include "rules/levy/levy.h"
#include "rules/movement/march.h"
#include "window/dialogs/amount_box.h"
#include "window/dialogs/dialogs.h"
#include "window/dialogs/form_dialog.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

// This turn's levies: each budget, what is placed, the replacements owed, and blockades.
namespace bg {
namespace {

QString levyText(const World& world, const std::vector<Recruits>& levy)
{
    QStringList parts;
    for (const Recruits& recruits : levy)
        parts << (recruits.unit.isEmpty()
                      ? fill("%1 × %2", recruits.men / world.rules().scale.menPerStand,
                             ruleWord(world.rules().troop(recruits.type).name))
                      : fill(Text::tr("%1 for %2"),
                             amountText(world.rules(), amountOf(world.rules(), recruits.type, recruits.men)),
                             recruits.unit));
    return listText(parts);
}

QString noLevyText(const World& world)
{
    return hasSeasons(world) ? Text::tr("No levy is due. Troops are raised in winter.")
                             : Text::tr("No levy is due.") + u' ' + nextLevyText(world);
}

QString notesOn(const PlayerView& view, const Settlement& town)
{
    QStringList notes;
    if (isBlockaded(view, town, armiesNear(view, town.hex)))
        notes << Text::tr("Blockaded now (R3)");
    else if (!view.isGm() && seemsBlockaded(view, town))
        notes << Text::tr("Seems blockaded (R3)");
    if (const std::optional<PlayerId> placer = controllerOf(view, town); placer != town.owner)
        notes << (placer ? fill(Text::tr("placed by %1 (C3)"), nameOf(view, placer))
                         : Text::tr("kept until its owner is free (C3)"));
    const std::optional<Points> room = roomLeftFor(view, town);
    if (room && *room < wholePoints(town.value + lootLeftFor(view, town)))
        notes << fill(view.rules().recruitment.paidFrom.isEmpty() ? Text::tr("the cap leaves it %1 (X2)")
                                                                  : Text::tr("its owner can afford it %1 (X11)"),
                      apText(*room));
    else if (!room && view.rules().armies.capAp > 0)
        notes << Text::tr("the cap may cut it short (X2)");
    return notes.join("; ");
}

class RecruitmentDialog : public FormDialog {
public:
    RecruitmentDialog(Workspace& workspace, std::optional<SettlementId> first, QWidget* parent)
        : FormDialog("recruitment", Text::tr("Recruitment"), parent), m_workspace(workspace),
          m_current(std::move(first)), m_list(new QTreeWidget), m_owed(plainLabel()), m_into(new IdBox("into")),
          m_unit(new QComboBox)
    {
        m_list->setObjectName("levies");
        m_list->setAccessibleName(Text::tr("Levies"));
        m_list->setRootIsDecorated(false);
        m_list->setHeaderLabels(
            {Text::tr("Settlement"), Text::tr("Player"), Text::tr("AP spent"), Text::tr("Levy"), Text::tr("Notes")});
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        body().addWidget(m_list, 1);
        m_owed->setObjectName("owed");
        body().addWidget(m_owed);
        addStandsRow();
        addFillingRow();
        closeOnly();
        addAction("clear", Text::tr("Start again"), [this] { give({.verb = Verb::Cancel}); });
        addAction("nothing", Text::tr("Raise nothing"), [this] { give({.verb = Verb::Hold}); });
        connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { followCurrent(); });
        connect(&workspace, &Workspace::viewChanged, this, [this] { rebuild(); });
        rebuild();
        resize(900, 560);
    }

private:
    QSpinBox* spinBox(const QString& name, const QString& accessibleName, int value)
    {
        auto* box = new QSpinBox(this);
        box->setObjectName(name);
        box->setAccessibleName(accessibleName);
        box->setRange(1, 9999);
        box->setValue(value);
        return box;
    }

    void addOrderRow(const QString& label, const std::vector<QWidget*>& fields, const QString& name,
                     const std::function<OrderItem()>& item)
    {
        auto* row = new QHBoxLayout;
        for (QWidget* field : fields)
            row->addWidget(field, qobject_cast<QComboBox*>(field) ? 1 : 0);
        row->addWidget(
            makeButton(name, Text::tr("Add"), [this, item] { give({.verb = Verb::Recruit, .items = {item()}}); }));
        form().addRow(label, row);
    }

    void addStandsRow()
    {
        const RuleSet& rules = m_workspace.view().rules();
        QSpinBox* stands = spinBox("stands", Text::tr("Stands"), 1);
        QComboBox* type = troopBox(rules, rules.troops.contains("spears") ? "spears" : "medieval-infantry");
        m_into->setAccessibleName(Text::tr("Army"));
        addOrderRow(Text::tr("New stands:"), {stands, type, m_into}, "add-stands", [=, this] {
            return OrderItem{{},
                             type->currentData().toString(),
                             std::min(mostMenInUnit, stands->value() * m_workspace.view().rules().scale.menPerStand),
                             m_into->chosen<Army>()};
        });
    }

    void addFillingRow()
    {
        const RuleSet& rules = m_workspace.view().rules();
        auto* men = new AmountBox(m_workspace.view().ruleSet, rules.troopIds().front(), mostMenInUnit);
        men->setObjectName("men");
        men->setMinimum(1);
        men->setValue(rules.scale.count == Count::Men ? rules.scale.menPerStand / 2 : rules.scale.menPerStand);
        connect(m_unit, &QComboBox::currentIndexChanged, men, [=, this] {
            if (const QString type = m_unit->currentData().toString(); !type.isEmpty())
                men->setType(type);
        });
        m_unit->setAccessibleName(Text::tr("Unit"));
        addOrderRow(fill(Text::tr("%1 to fill a unit:"), countHeading(rules)), {men, m_unit}, "add-men", [=, this] {
            if (m_unit->currentIndex() < 0)
                refuse(Text::tr("No army of this player will be in the settlement."), "R1");
            OrderItem item = m_fillable.at(m_unit->currentIndex());
            item.men = men->value();
            return item;
        });
    }

    void give(Order order)
    {
        if (!m_current)
            refuse(noLevyText(m_workspace.view()), "R1");
        order.piece = pieceOf(*m_current);
        showProblem(m_workspace.giveOrders({order}).lines.back().warnings.join(u'\n'));
    }

    void rebuild()
    {
        const PlayerView& view = m_workspace.view();
        OrdersByPiece orders = ordersByPiece(view);
        QSignalBlocker blocker(m_list);
        m_list->clear();
        for (const Player* player : playersInOrder(view)) {
            for (const Settlement& town : view.settlements) {
                const bool isOurs = view.isGm() || town.owner == view.viewer || controllerOf(view, town) == view.viewer;
                if (town.owner == player->id && isOurs && isLevyDue(view, town))
                    addLevy(town, orders[pieceOf(town.id)]);
            }
        }
        if (!m_list->currentItem())
            m_list->setCurrentItem(m_list->topLevelItem(0));
        blocker.unblock();
        followCurrent();
    }

    void addLevy(const Settlement& town, const std::vector<Order>& orders)
    {
        const PlayerView& view = m_workspace.view();
        const std::vector<Recruits> levy = orders.empty() ? town.lastLevy : recruitsIn(orders);
        QString text = levy.empty() ? Text::tr("nothing") : levyText(view, levy);
        if (orders.empty())
            text = levy.empty() ? Text::tr("not placed yet") : fill(Text::tr("as last time: %1"), text);
        const QString cost = pointsText(pointsOf(view.rules(), levy));
        const int loot = lootLeftFor(m_workspace.planned(), town);
        auto* item =
            new QTreeWidgetItem(m_list, {town.name, nameOf(view, town.owner),
                                         loot > 0 ? fill(Text::tr("%1 of %2 + %3 loot"), cost, town.value, loot)
                                                  : fill(Text::tr("%1 of %2", "so many out of"), cost, town.value),
                                         text, notesOn(view, town)});
        item->setData(0, Qt::UserRole, town.id.key);
        item->setForeground(4, warningColour(palette()));
        if (town.id == m_current)
            m_list->setCurrentItem(item);
    }

    void followCurrent()
    {
        const World& world = m_workspace.planned();
        const QTreeWidgetItem* item = m_list->currentItem();
        const Settlement* town =
            item ? world.settlements.find(SettlementId{item->data(0, Qt::UserRole).toString()}) : nullptr;
        m_current = town ? std::optional(town->id) : std::nullopt;
        if (!town || !town->owner) {
            m_owed->setText(noLevyText(m_workspace.view()));
            return;
        }
        const Player& owner = world.players.at(*town->owner);
        QStringList owed;
        for (const Replacement& replacement : owner.replacements)
            owed << fill("%1 × %2", replacement.stands, ruleWord(world.rules().troop(replacement.type).name));
        m_owed->setText(fill(Text::tr("Replacements owed to %1 (R2): %2."), owner.name,
                             owed.isEmpty() ? Text::tr("none") : listText(owed)));
        if (const std::optional<Points> room = knownRoomForLevies(m_workspace.view(), *town)) {
            const Points ordered = pointsOrderedFor(m_workspace.view(), owner.id);
            m_owed->setText(
                m_owed->text() + u'\n'
                + fill(world.rules().recruitment.paidFrom.isEmpty()
                           ? Text::tr("The cap leaves %1 for all settlements together, and %2 are ordered. (X2)")
                           : Text::tr("There are means for %1 in all settlements together, and %2 are ordered. (X11)"),
                       apText(*room), apText(ordered)));
        }
        listArmies(world, *town, owner);
    }

    void listArmies(const World& world, const Settlement& town, const Player& owner)
    {
        const std::optional<ArmyId> chosen = m_into->chosen<Army>();
        m_into->clear();
        m_unit->clear();
        m_fillable.clear();
        m_into->addItem(Text::tr("as a new army"), QString());
        Router router(world.map, world.rules());
        for (const Army* army : armiesOf(world, owner.id)) {
            if (endOfTurn(plannedRoute(world, router, pieceOf(army->id)).value_or(Route()), army->hex) != town.hex)
                continue;
            m_into->addItem(fill(Text::tr("into %1"), army->name), army->id.key);
            for (const Unit& unit : army->units) {
                m_unit->addItem(fill(Text::tr("%1 of %2, now %3"), unit.name, army->name,
                                     amountText(world.rules(), amountOf(world.rules(), unit))),
                                unit.type);
                m_fillable.push_back({unit.name, unit.type, {}, army->id});
            }
        }
        m_into->choose(chosen);
    }

    Workspace& m_workspace;
    std::optional<SettlementId> m_current;
    QTreeWidget* m_list;
    QLabel* m_owed;
    IdBox* m_into;
    QComboBox* m_unit;
    std::vector<OrderItem> m_fillable;
};

} // namespace

void showRecruitment(Workspace& workspace, const std::optional<SettlementId>& first, QWidget* parent)
{
    checkIsInUse(workspace.view().rules(), Verb::Recruit);
    (new RecruitmentDialog(workspace, first, parent))->open();
}

} // namespace bg
