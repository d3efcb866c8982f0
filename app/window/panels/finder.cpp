#include "window/panels/finder.h"

#include "base/names.h"
#include "base/sorting.h"
#include "map/hex_number.h"
#include "reports/words.h"
#include "window/look/icons.h"
#include "window/markup.h"
#include "window/workspace.h"

#include <QCompleter>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QPointer>
#include <QStandardItemModel>
#include <QTreeView>

namespace bg {
namespace {

constexpr size_t mostFinds = 14;

struct Find {
    QString name;
    QString detail; // which is searched too, after the names
    std::optional<Mark> mark;
    std::optional<Hex> hex;
    QPointer<QAction> command;
};

void addCommands(std::vector<Find>& finds, const QList<QAction*>& actions, const QString& menu)
{
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible() || !action->isEnabled())
            continue;
        static const QRegularExpression mnemonic("&(.)");
        const QString name = action->text().replace(mnemonic, "\\1");
        if (const auto* entries = action->menu<QMenu*>())
            addCommands(finds, entries->actions(), menu.isEmpty() ? name : menu + " › " + name);
        else
            finds.push_back({.name = name, .detail = menu, .command = action});
    }
}

std::vector<Find> placesAndPieces(const MapScene& scene)
{
    const World& world = scene.world;
    std::vector<Find> finds;
    const auto add = [&](const QString& name, const QString& whose, Hex hex, const std::optional<Mark>& mark = {}) {
        finds.push_back({name, (whose + "  " + hexNumber(world.map, hex)).trimmed(), mark, hex});
    };
    for (const Mark& mark : scene.marks) {
        const QString key = mark.piece.value_or(Piece()).key;
        if (const Army* army = world.armies.find(ArmyId{key}))
            add(army->name, ownerText(world, army->owner), mark.hex, mark);
        else if (const Settlement* town = world.settlements.find(SettlementId{key}))
            add(town->name, holderText(world, *town), mark.hex, mark);
        else if (mark.kind == MarkKind::Diplomat)
            add(fill(Text::tr("Diplomat of %1"), nameOf(world, SideId{key})), {}, mark.hex, mark);
        else if (mark.kind == MarkKind::Battle)
            add(mark.label, battleText(world, world.battles.at(key.toInt())), mark.hex, mark);
        else if (mark.kind == MarkKind::Home && !mark.label.isEmpty())
            add(mark.label, Text::tr("A neutral's home"), mark.hex, mark);
    }
    for (const Commander& commander : world.commanders) {
        if (commander.hex)
            add(fill(Text::tr("Commander of %1"), nameOf(world, commander.id)), {}, *commander.hex,
                Mark{MarkKind::Commander, *commander.hex, commanderPiece(commander.id),
                     markOf(world, commander.id).colour});
    }
    for (const std::vector<Caption>* captions : {&scene.regions, &scene.labels}) {
        for (const Caption& caption : *captions)
            add(caption.text, {}, caption.hex);
    }
    return finds;
}

// The lower the better; nothing if it does not fit.
std::optional<int> rankOf(const Find& find, const QString& typed)
{
    const QString name = foldName(find.name);
    const QString all = name + u' ' + foldName(find.detail);
    if (!std::ranges::all_of(typed.split(u' '), [&](const QString& word) { return all.contains(word); }))
        return std::nullopt;
    return name == typed                 ? 0
           : name.startsWith(typed)      ? 1
           : name.contains(u' ' + typed) ? 2
           : name.contains(typed)        ? 3
                                         : 4;
}

class Finder : public QObject {
public:
    Finder(QLineEdit& box, Workspace& workspace, QMenuBar& menus, QWidget& map)
        : QObject(&box), m_box(box), m_workspace(workspace), m_menus(menus), m_map(map)
    {
        auto* list = new QTreeView;
        list->setObjectName("finds");
        list->setAccessibleName(Text::tr("What was found"));
        list->setHeaderHidden(true);
        list->setRootIsDecorated(false);
        m_completer.setModel(&m_model);
        m_completer.setPopup(list);
        m_completer.setCompletionMode(QCompleter::UnfilteredPopupCompletion);
        m_completer.setMaxVisibleItems(mostFinds);
        m_completer.setWidget(&box);
        connect(&box, &QLineEdit::textEdited, this, [this, list] { search(*list); });
        // Queued, so that the list is gone before a dialog opens.
        connect(&m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
                [this](const QModelIndex& index) {
                    QMetaObject::invokeMethod(
                        this, [this, row = index.row()] { go(row); }, Qt::QueuedConnection);
                });
        connect(&workspace, &Workspace::viewerChanged, &box, &QLineEdit::clear);
        // What was found may be gone.
        connect(&workspace, &Workspace::viewChanged, this, [this] {
            m_finds.clear();
            m_completer.popup()->hide();
        });
    }

private:
    void gather(const QString& text)
    {
        const World& world = m_workspace.planned();
        std::vector<Find> all = placesAndPieces(m_workspace.scene());
        addCommands(all, m_menus.actions(), {});
        const QString typed = foldName(text);
        std::vector<std::pair<int, const Find*>> ranked;
        for (const Find& find : all) {
            if (const std::optional<int> rank = typed.isEmpty() ? std::nullopt : rankOf(find, typed))
                ranked.emplace_back(*rank, &find);
        }
        sortStably(ranked, {}, &std::pair<int, const Find*>::first);
        m_finds.clear();
        if (const std::optional<Hex> hex = parseHexNumber(world.map, text.trimmed()); hex && world.map.contains(*hex))
            m_finds.push_back({.name = hexText(world, *hex), .hex = hex});
        for (const auto& [rank, find] : ranked) {
            if (m_finds.size() < mostFinds)
                m_finds.push_back(*find);
        }
    }

    void search(QTreeView& list)
    {
        constexpr int listWidth = 460;
        gather(m_box.text());
        m_model.clear();
        for (Find find : m_finds) {
            if (find.mark)
                find.mark->figure.clear();
            auto* detail = new QStandardItem(find.detail);
            detail->setForeground(mutedColour(m_box.palette()));
            m_model.appendRow(
                {new QStandardItem(find.mark ? iconOf(*find.mark) : themeIcon(find.hex ? "hex" : "command"), find.name),
                 detail});
        }
        if (m_finds.empty())
            m_model.appendRow(new QStandardItem(Text::tr("Nothing here has that name.")));
        if (m_box.text().trimmed().isEmpty()) {
            list.hide();
            return;
        }
        m_completer.complete(QRect(m_box.width() - listWidth, 0, listWidth, m_box.height()));
        list.setColumnWidth(0, listWidth * 11 / 20);
        list.setCurrentIndex(list.model()->index(0, 0));
    }

    void go(int row)
    {
        if (row < 0 || row >= std::ssize(m_finds))
            return;
        const Find find = m_finds[row];
        m_box.clear();
        m_map.setFocus();
        if (find.hex) {
            m_workspace.select(find.mark ? find.mark->piece : std::nullopt, find.hex);
            m_workspace.reveal(*find.hex);
        } else if (find.command) {
            find.command->trigger();
        }
    }

    QLineEdit& m_box;
    Workspace& m_workspace;
    QMenuBar& m_menus;
    QWidget& m_map;
    QStandardItemModel m_model;
    QCompleter m_completer;
    std::vector<Find> m_finds;
};

} // namespace

QLineEdit* finderBox(Workspace& workspace, QMenuBar& menus, QWidget& map)
{
    QLineEdit* box = searchField("finder", Text::tr("Army, place, hex or command"));
    box->setMinimumWidth(130);
    box->setMaximumWidth(300);
    new Finder(*box, workspace, menus, map);
    return box;
}

} // namespace bg
