#include "base/names.h"
#include "edit/checklist.h"
#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "referee/own_campaign.h"
#include "window/campaign_files.h"
#include "window/dialogs/form_dialog.h"
#include "window/editor/editor.h"
#include "window/editor/import_preview.h"
#include "window/editor/picture_fitter.h"
#include "window/editor/source_page.h"
#include "window/markup.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QStackedWidget>

namespace bg {
namespace {

enum class Page { Source, Picture, Import, Players, Checklist };

// Pasted cells may come with their header.
std::vector<Seat> readSeats(const QString& text)
{
    static const QRegularExpression separator("[,;\t]");
    std::vector<Seat> seats;
    for (const QString& line : text.split(u'\n')) {
        const QStringList cells = line.split(separator);
        const bool isHeader = seats.empty() && (sameName(cells[0], "player") || sameName(cells[0], Text::tr("Player")));
        if (isHeader || cells.join(QString()).trimmed().isEmpty())
            continue;
        if (!cells.mid(2).join(QString()).trimmed().isEmpty())
            refuse(fill(Text::tr("“%1” has more than a player and a side. For a wider table, leave this page empty and "
                                 "use Spreadsheets in the editor."),
                        line.simplified()));
        seats.push_back({checkedName(cells[0]), cells.value(1).trimmed()});
    }
    return seats;
}

class Wizard : public FormDialog {
public:
    Wizard(std::function<void(const QString&, bool)> created, QWidget* parent)
        : FormDialog("wizard", Text::tr("New campaign"), parent), m_created(std::move(created))
    {
        body().addWidget(m_heading);
        body().addWidget(m_pages, 1);
        m_pages->addWidget(m_start);
        m_pages->addWidget(m_fitter);
        m_pages->addWidget(m_import);
        addPlayersPage();
        addChecklistPage();
        m_back = makeButton("back", Text::tr("‹ &Back"), [this] {
            m_trail.pop_back();
            showPage();
        });
        m_another = addAction("another", Text::tr("&Another map"), [this] { prepareChecklist(); });
        m_next = makeButton("next", {}, [this] { next(); });
        buttons().addButton(m_back, QDialogButtonBox::ActionRole);
        buttons().addButton(m_next, QDialogButtonBox::ActionRole);
        m_next->setDefault(true);
        showPage();
        resize(960, 640);
        m_start->setFocus();
    }

private:
    QFormLayout& addPage()
    {
        auto* page = new QWidget;
        m_pages->addWidget(page);
        return *new QFormLayout(page);
    }

    void addPlayersPage()
    {
        QFormLayout& form = addPage();
        form.addRow(plainLabel(Text::tr("One player a line, with the side after a comma; a player without one is an "
                                        "independent. Two columns pasted from a spreadsheet will do. Players can also "
                                        "be added later.")));
        m_players->setObjectName("players");
        m_players->setAccessibleName(Text::tr("Players and sides"));
        m_players->setPlaceholderText(Text::tr("Elves, Good\nDwarves, Good\nOrcs, Evil\nCorsairs"));
        m_players->setTabChangesFocus(true);
        form.addRow(m_players);
    }

    void addChecklistPage()
    {
        QFormLayout& form = addPage();
        m_checklist->setObjectName("checklist");
        form.addRow(m_made);
        form.addRow(m_checklist);
        m_file = addFileRow(form, "file", Text::tr("&Keep it in:"), Text::tr("Campaigns (*.biggame)"), FileUse::Save);
    }

    MapSource source() const { return m_start->source(); }

    void showPage()
    {
        const Page page = m_trail.back();
        const QStringList headings{Text::tr("The map and the rules"), Text::tr("Fit the grid to your picture"),
                                   Text::tr("Check the terrain"), Text::tr("Sides and players"),
                                   Text::tr("Your campaign")};
        m_heading->setText(headings[static_cast<int>(page)]);
        m_pages->setCurrentIndex(static_cast<int>(page));
        m_back->setEnabled(m_trail.size() > 1);
        m_another->setVisible(page == Page::Checklist && source() == MapSource::Generated);
        m_next->setText(page == Page::Checklist ? Text::tr("&Create") : Text::tr("Ne&xt ›"));
    }

    void next()
    {
        Page page = Page::Players;
        if (m_trail.back() == Page::Source) {
            page = prepareMap();
        } else if (m_trail.back() == Page::Players) {
            page = Page::Checklist;
        } else if (m_trail.back() == Page::Checklist) {
            create();
            return;
        } else {
            m_mapped = m_trail.back() == Page::Import ? m_import->state() : withPicture();
        }
        if (page == Page::Checklist)
            prepareChecklist();
        m_trail.push_back(page);
        showPage();
    }

    Page prepareMap()
    {
        m_scenario = m_start->scenario();
        m_mapped = m_scenario.state;
        if (source() == MapSource::Import) {
            m_import->showImport(m_mapped, readSourceMap(m_start->mapFile()));
            return Page::Import;
        }
        if (source() != MapSource::Picture)
            return source() == MapSource::Bundled ? Page::Checklist : Page::Players;
        m_fitter->setWorld(m_mapped);
        m_fitter->load(m_start->mapFile());
        return Page::Picture;
    }

    State withPicture() const
    {
        Draft draft(m_scenario.state, {});
        m_fitter->applyTo(draft);
        return draft.state;
    }

    void prepareChecklist()
    {
        State state = m_mapped;
        if (source() == MapSource::Generated)
            generate(state,
                     {state.map.columns(), state.map.rows(), readSeats(m_players->toPlainText()), {}, randomSeed()});
        else if (source() != MapSource::Bundled)
            seatPlayers(state, readSeats(m_players->toPlainText()));
        m_made->showMade(state);
        const QStringList items = checklistOf(state);
        m_checklist->setText(items.isEmpty() ? Text::tr("✓ Ready to play.")
                                             : Text::tr("Still to do, in the editor:") + "\n• " + items.join("\n• "));
        const QString stem = foldName(state.campaign.name).replace(u' ', u'-');
        if (!m_file->isModified())
            m_file->setText(QDir::toNativeSeparators(freeCampaignPath(stem.isEmpty() ? "campaign" : stem)));
    }

    void create()
    {
        const QString path = m_file->text() + (QFileInfo(m_file->text()).suffix().isEmpty() ? ".biggame" : "");
        if (QFileInfo(path).absolutePath() == campaignFolder().absolutePath())
            campaignFolder().mkpath(".");
        createCampaign(path, {m_made->state(), m_scenario.rulesSource});
        accept();
        m_created(path, source() != MapSource::Bundled && !checklistOf(m_made->state()).isEmpty());
    }

    std::function<void(const QString&, bool)> m_created;
    QLabel* m_heading = headingLabel({});
    QStackedWidget* m_pages = new QStackedWidget;
    SourcePage* m_start = new SourcePage;
    QPlainTextEdit* m_players = new QPlainTextEdit;
    PictureFitter* m_fitter = new PictureFitter;
    ImportPreview* m_import = new ImportPreview;
    ImportPreview* m_made = new ImportPreview;
    QLabel* m_checklist = plainLabel();
    QLineEdit* m_file = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_another = nullptr;
    QPushButton* m_next = nullptr;
    std::vector<Page> m_trail{Page::Source};
    Scenario m_scenario;
    State m_mapped; // before anyone is seated
};

} // namespace

void showWizard(const std::function<void(const QString&, bool)>& created, QWidget* parent)
{
    (new Wizard(created, parent))->open();
}

} // namespace bg
