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
#include "window/editor/seats.h"
#include "window/editor/source_page.h"
#include "window/house_rules/rule_pages.h"
#include "window/markup.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QStackedWidget>

namespace bg {
namespace {

enum class Page { Source, Picture, Import, Players, Game, Checklist };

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
        m_gameFrame->setWidgetResizable(true);
        m_gameFrame->setFrameShape(QFrame::NoFrame);
        m_pages->addWidget(m_gameFrame);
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
        form.addRow(m_playersHelp);
        m_players->setObjectName("players");
        m_players->setAccessibleName(Text::tr("Players and sides"));
        m_players->setPlaceholderText(
            Text::tr("Elves, Good, elves@example.org\nDwarves, Good\nOrcs, Evil, orcs@example.org\nCorsairs"));
        m_players->setTabChangesFocus(true);
        form.addRow(m_players);
        m_replyTo->setObjectName("reply-to");
        m_replyTo->setPlaceholderText(Text::tr("if players are to send their orders by mail"));
        form.addRow(Text::tr("&Your own address:"), m_replyTo);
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
                                   Text::tr("Check the terrain"),     Text::tr("Sides and players"),
                                   Text::tr("How your club plays"),   Text::tr("Your campaign")};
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
            checkPlayers();
            page = Page::Game;
        } else if (m_trail.back() == Page::Game) {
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
        prepareGame();
        if (source() == MapSource::Import) {
            m_import->showImport(m_mapped, readSourceMap(m_start->mapFile()));
            return Page::Import;
        }
        if (source() != MapSource::Picture)
            return Page::Players;
        m_fitter->setWorld(m_mapped);
        m_fitter->load(m_start->mapFile());
        return Page::Picture;
    }

    // What was typed stays, unless the rules or the bundled campaign have changed since.
    void prepareGame()
    {
        const State& state = m_scenario.state;
        const bool isBundled = source() == MapSource::Bundled;
        const QString seats = isBundled ? seatsText(state) : QString();
        if (std::exchange(m_seatsGiven, seats) != seats)
            m_players->setPlainText(seats);
        m_playersHelp->setText(
            isBundled ? Text::tr("At the end of each line, add who plays it and their e-mail address, with a comma "
                                 "between. That can also be done later.")
                      : Text::tr("One player a line: the faction, its side, and if you like who plays it and their "
                                 "e-mail address, with commas between. A player without a side is an independent. "
                                 "Columns pasted from a spreadsheet will do. Players can also be added later."));
        if (m_game && m_gameIsFor == std::pair(state.secrets.rulesText, seats))
            return;
        m_gameIsFor = {state.secrets.rulesText, seats};
        m_game = gamePage(state.secrets.rulesText, state.rules(), state.campaign, isBundled);
        m_gameFrame->setWidget(m_game);
    }

    // On their own page, where a fault can be mended.
    void checkPlayers()
    {
        State trial = m_mapped;
        seat(trial);
    }

    void seat(State& state) const
    {
        const std::vector<Seat> seats = readSeats(m_players->toPlainText());
        if (source() == MapSource::Generated)
            generate(state, {state.map.columns(), state.map.rows(), seats, {}, randomSeed()});
        else if (source() != MapSource::Bundled)
            seatPlayers(state, seats);
        addPeople(state, seats);
        state.campaign.replyTo = m_replyTo->text().trimmed().isEmpty() ? QString() : checkedEmail(m_replyTo->text());
    }

    State withChosenRules() const
    {
        const QString text = m_game->applyTo(m_mapped.secrets.rulesText);
        if (text == m_mapped.secrets.rulesText)
            return m_mapped;
        Draft draft(m_mapped, {});
        if (const auto tried = attempt([&] { rulesProposal(text, {}).rule(draft); }); !tried)
            refuseWithoutLine(tried.refusal());
        return draft.state;
    }

    State withPicture() const
    {
        Draft draft(m_scenario.state, {});
        m_fitter->applyTo(draft);
        return draft.state;
    }

    void prepareChecklist()
    {
        State state = withChosenRules();
        seat(state);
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
        m_usualWords.reset();
        m_created(path, source() != MapSource::Bundled && !checklistOf(m_made->state()).isEmpty());
    }

    std::optional<InWords> m_usualWords{ClubWords()}; // and not those of a campaign that is open
    std::function<void(const QString&, bool)> m_created;
    QLabel* m_heading = headingLabel({});
    QStackedWidget* m_pages = new QStackedWidget;
    SourcePage* m_start = new SourcePage;
    QPlainTextEdit* m_players = new QPlainTextEdit;
    QLabel* m_playersHelp = plainLabel();
    QLineEdit* m_replyTo = new QLineEdit;
    QScrollArea* m_gameFrame = new QScrollArea;
    RulePage* m_game = nullptr;
    std::pair<QString, QString> m_gameIsFor; // the rules, and any bundled players
    QString m_seatsGiven;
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
