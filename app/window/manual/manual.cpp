#include "window/manual/manual.h"

#include "base/text.h"
#include "window/dialogs/form_dialog.h"
#include "window/manual/hit_list.h"
#include "window/manual/manual_reader.h"
#include "window/manual/manual_search.h"
#include "window/markup.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QStyle>
#include <QTreeWidget>
#include <QWindow>

namespace bg {
namespace {

// A link, or a rule's id. By the name of the dialog, or else of one that it was opened from.
QString placeExplaining(const QWidget* widget)
{
    static const std::map<QString, QStringList> dialogs{
        {"T1", {"preview"}},
        {"R1", {"recruitment"}},
        {"V1", {"standings"}},
        {"P6", {"truces"}},
        {"T4", {"reorganise"}},
        {"D1", {"envoy"}},
        {"C3", {"delegate"}},
        {"L4", {"release"}},
        {"X11", {"ledgers"}},
        {"X12", {"event"}},
        {"window.md", {"map-export"}},
        {"inbox.md", {"inbox", "senders", "loose-ends"}},
        {"voice.md", {"words"}},
        {"voice.md#set-a-deadline", {"deadline"}},
        {"voice.md#letters", {"letters"}},
        {"voice.md#a-player-doubts-the-dice", {"dice"}},
        {"post.md", {"packs", "addresses"}},
        {"post.md#hand-a-faction-to-a-new-player", {"handover"}},
        {"post.md#write-the-chronicle", {"chronicle"}},
        {"post.md#correct-a-battles-result", {"amend"}},
        {"mail.md", {"mail-account", "mail-password", "fetched", "dispatched", "send-again"}},
        {"portal.md", {"portal"}},
        {"game-night.md", {"battle"}},
        {"game-night.md#plan-the-evening", {"planner"}},
        {"game-night.md#play-a-battle-without-a-campaign", {"quick-battle"}},
        {"table.md", {"table"}},
        {"mini-amw.md", {"matchups", "odds", "fight"}},
        {"side-games.md", {"side-game", "offer-pursuit"}},
        {"backups.md", {"restore"}},
        {"bots.md", {"caretakers", "simulation"}},
        {"bots.md#find-out-whether-a-campaign-is-fair", {"balance"}},
        {"own-campaign.md", {"wizard"}},
        {"own-campaign.md#edit-the-map", {"editor", "side-editor"}},
        {"own-campaign.md#from-a-spreadsheet", {"spreadsheets"}},
        {"own-campaign.md#house-rules", {"house-rules"}},
        {"own-campaign.md#save-a-position-as-a-scenario", {"scenario-export"}},
    };
    for (; widget; widget = widget->parentWidget()) {
        for (const auto& [place, names] : dialogs) {
            if (names.contains(widget->objectName()))
                return place;
        }
    }
    return {};
}

class ManualWindow : public QDialog {
public:
    explicit ManualWindow(QWidget* parent) : QDialog(parent, Qt::Window)
    {
        setObjectName("manual");
        setWindowTitle(Text::tr("Manual"));
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_QuitOnClose, false);
        auto* tools = new QHBoxLayout;
        tools->addWidget(m_back);
        tools->addWidget(m_search, 1);
        auto* row = new QHBoxLayout;
        for (QWidget* side : std::initializer_list<QWidget*>{m_contents, m_hits}) {
            side->setFixedWidth(300);
            row->addWidget(side);
        }
        row->addWidget(m_reader, 1);
        auto* column = new QVBoxLayout(this);
        column->addLayout(tools);
        column->addLayout(row);
        m_back->setObjectName("manual-back");
        m_back->setAutoDefault(false);
        connect(m_back, &QPushButton::clicked, m_reader, &ManualReader::goBack);
        connect(new QShortcut(QKeySequence::Back, this), &QShortcut::activated, m_reader, &ManualReader::goBack);
        connect(m_reader, &ManualReader::turned, this, &ManualWindow::followReader);
        addContents();
        addSearch();
        resize(1120, 680);
        keepOnScreen(*this);
        // Not on its parent, which may be a small dialog at the screen's edge.
        setGeometry(
            QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size(), parent->screen()->availableGeometry()));
        m_search->setFocus();
        // On a small screen it must be able to go behind the window that it explains.
        if (!parent->isModal()) {
            create();
            windowHandle()->setTransientParent(nullptr);
        }
    }

    void showPage(const QString& page)
    {
        if (!page.isEmpty() && page != m_reader->page())
            m_reader->follow(page);
        else if (m_reader->page().isEmpty())
            m_reader->showPassage(m_index.passages().at(0));
    }

    void showRule(const QString& id)
    {
        if (const std::optional<Passage> row = m_index.rule(id)) {
            m_reader->showPassage(*row);
        } else {
            showPage({});
            m_search->setText(id);
            m_hits->setCurrentRow(0);
        }
    }

private:
    void addContents()
    {
        m_contents->setObjectName("manual-contents");
        m_contents->setAccessibleName(Text::tr("Contents"));
        m_contents->setHeaderHidden(true);
        QTreeWidgetItem* page = nullptr;
        for (const Passage& passage : m_index.passages()) {
            if (passage.headingLevel == 1)
                m_headings[page = new QTreeWidgetItem(m_contents, {passage.text})] = passage;
            else if (passage.headingLevel == 2 && page)
                m_headings[new QTreeWidgetItem(page, {passage.text})] = passage;
        }
        connect(m_contents, &QTreeWidget::itemSelectionChanged, this, [this] {
            if (const auto chosen = m_headings.find(m_contents->selectedItems().value(0)); chosen != m_headings.end())
                m_reader->showPassage(chosen->second);
        });
    }

    void addSearch()
    {
        m_search->setObjectName("manual-search");
        m_search->setAccessibleName(Text::tr("Search"));
        m_search->setPlaceholderText(Text::tr("Search, or ask a question"));
        m_hits->hide();
        connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
            m_search->selectAll();
            m_search->setFocus();
        });
        connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
        connect(m_search, &QLineEdit::returnPressed, this,
                [this] { m_hits->setCurrentRow((m_hits->currentRow() + 1) % std::max(1, m_hits->count())); });
        connect(m_hits, &QListWidget::currentRowChanged, this, [this](int row) {
            if (row >= 0 && row < std::ssize(m_found))
                m_reader->showPassage(m_found[row], m_stems);
        });
    }

    void search()
    {
        if (!m_finder)
            m_finder.emplace(m_index);
        m_stems = m_finder->stemsOf(m_search->text());
        m_hits->clear(); // while its rows still match m_found
        m_found = m_finder->find(m_stems);
        m_hits->list(m_found, m_stems);
        m_contents->setVisible(m_stems.isEmpty());
        m_hits->setVisible(!m_stems.isEmpty());
    }

    void followReader()
    {
        m_back->setEnabled(m_reader->canGoBack());
        const QSignalBlocker quiet(m_contents);
        const auto chosen = m_headings.find(m_contents->currentItem());
        const bool isElsewhere = chosen == m_headings.end() || chosen->second.page != m_reader->page();
        for (const auto& [item, heading] : m_headings) {
            if (heading.headingLevel > 1)
                continue;
            item->setExpanded(heading.page == m_reader->page());
            if (item->isExpanded() && isElsewhere)
                m_contents->setCurrentItem(item);
        }
    }

    ManualIndex m_index;
    std::map<QTreeWidgetItem*, Passage> m_headings;
    std::optional<ManualSearch> m_finder; // made for the first search
    QStringList m_stems;
    std::vector<Passage> m_found;
    QPushButton* m_back = new QPushButton(Text::tr("‹ &Back"));
    QLineEdit* m_search = new QLineEdit;
    QTreeWidget* m_contents = new QTreeWidget;
    HitList* m_hits = new HitList;
    ManualReader* m_reader = new ManualReader;
};

// A child of the window that asks, since a modal dialog blocks every other.
ManualWindow& raisedManual(QWidget* parent)
{
    QWidget* window = parent->window();
    auto* manual = dynamic_cast<ManualWindow*>(window->findChild<QDialog*>("manual", Qt::FindDirectChildrenOnly));
    if (!manual || !manual->isVisible())
        manual = new ManualWindow(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
    return *manual;
}

} // namespace

void showManual(QWidget* parent)
{
    const QString place = placeExplaining(parent);
    if (place.isEmpty() || place.contains(".md"))
        raisedManual(parent).showPage(place);
    else
        showRule(place, parent);
}

void showRule(const QString& id, QWidget* parent)
{
    raisedManual(parent).showRule(id);
}

void showAbout(QWidget* parent)
{
    auto* dialog = new FormDialog("about", Text::tr("About The Big Game"), parent);
    dialog->body().addWidget(headingLabel(Text::tr("The Big Game") + u' ' + QApplication::applicationVersion(), 1.5));
    dialog->body().addWidget(
        plainLabel(Text::tr("A referee's desk for miniatures campaigns. Free software, under the MIT licence.")));
    dialog->body().addWidget(plainLabel(
        Text::tr("Its rules come from these games. It holds none of their text, and replaces none of them.")));
    dialog->body().addWidget(plainLabel("• Hordes of the Things\n• Ancient and Medieval Wargaming\n• Mini-AMW\n"
                                        "• The Men Who Would Be Kings\n• Platoon Forward"));
    dialog->closeOnly();
    dialog->open();
}

} // namespace bg
