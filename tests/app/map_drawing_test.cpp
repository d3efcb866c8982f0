#include "edit/map_edits.h"
#include "edit/pieces.h"
#include "io/generator/generator.h"
#include "io/scenario/scenario.h"
#include "map_view/map_picture.h"
#include "map_view/map_screen.h"
#include "map_view/map_style.h"
#include "map_view/pixel_canvas.h"
#include "map_view/png.h"
#include "map_view/vector_canvas.h"
#include "model/lookup.h"
#include "referee/own_campaign.h"
#include "support/paths.h"
#include "support/window_driver.h"
#include "window/map/map_widget.h"
#include "window/workspace.h"

#include <QBuffer>
#include <QPainter>

using namespace bg;
using namespace bg::test;

namespace map_drawing_test {

constexpr QSize screenSize(480, 400);
constexpr QRgb magenta = 0xffff00ff;

// Of the channel that differs most.
int differenceOf(QRgb a, QRgb b)
{
    return std::max({std::abs(qRed(a) - qRed(b)), std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
}

int countDifferences(const QImage& a, const QImage& b, int tolerance)
{
    int count = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            count += differenceOf(a.pixel(x, y), b.pixel(x, y)) > tolerance ? 1 : 0;
    }
    return count;
}

int countOfColour(const QImage& image, QRgb colour)
{
    QImage plain(image.size(), QImage::Format_RGB32);
    plain.fill(colour);
    return image.width() * image.height() - countDifferences(image, plain, 0);
}

QImage blankImage(double pixelRatio, const QColor& colour = style::paper)
{
    QImage image(screenSize * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(colour);
    return image;
}

// A generated land with a route, a shade and some marks near its middle.
MapScene sceneIn(Layout layout)
{
    static const State generated = [] {
        State state = emptyScenario("Test", "fantasy").state;
        generate(state, {60, 60, std::vector<Seat>(2), {}, "1"});
        return state;
    }();
    MapScene scene{generated};
    HexMap& map = scene.world.map = HexMap(layout, 60, 60);
    for (int index = 0; index < map.size(); ++index) {
        HexRecord record = generated.map.record(generated.map.hexAt(index));
        record.id = map.hexAt(index);
        record.riverSides = index % 23 == 0 ? 3 : 0;
        map.set(record);
    }
    const Hex middle = map.hexAt({30, 30});
    scene.marks = {{.hex = middle, .colour = Qt::red, .shape = 2, .figure = "12", .label = "Red Horde"},
                   {.kind = MarkKind::Town, .hex = neighbour(middle, 3), .colour = Qt::blue, .label = "Ashford 6"}};
    RouteLine& line = scene.routes.emplace_back(RouteLine{{}, middle, {}, Qt::red});
    for (const int side : {0, 1, 1, 2, 0})
        line.route.push_back({.hex = neighbour(line.route.empty() ? middle : line.route.back().hex, side),
                              .turn = static_cast<int>(line.route.size() / 2)});
    const std::vector<Hex> range = map.within(middle, 2);
    scene.shades = {{{range.begin(), range.end()}, Qt::red, 0.1, true}};
    return scene;
}

MapGeometry centred(const MapScene& scene, double radius, QPointF shift = {})
{
    const HexMap& map = scene.world.map;
    return {map, radius,
            QRectF({}, screenSize).center() - MapGeometry(map, radius).centre(map.hexAt({30, 30})) + shift};
}

void paintAll(Canvas& canvas, const MapScene& scene, const MapGeometry& geometry)
{
    const QRectF area({}, screenSize);
    SceneMotifs motifs;
    paintTerrain(canvas, scene.world, geometry, area, 1);
    ScenePainter(canvas, motifs, geometry, area, 1).paint(scene, layOut(scene, geometry, area, 1));
}

// In one piece, on one thread, with nothing kept.
QImage freshImage(const MapScene& scene, const MapGeometry& geometry, double pixelRatio = 1)
{
    QImage image = blankImage(pixelRatio);
    PixelCanvas canvas(image);
    paintAll(canvas, scene, geometry);
    return image;
}

QImage frameOf(MapScreen& screen, const MapScene& scene, const MapGeometry& geometry, double pixelRatio = 1)
{
    return screen.frame(scene.world, geometry, {screenSize, pixelRatio}, [&](ScenePainter& painter) {
        painter.paint(scene, layOut(scene, geometry, QRectF({}, screenSize), 1));
    });
}

Picture magentaPicture()
{
    QBuffer buffer;
    blankImage(1, magenta).save(&buffer, "PNG");
    return {1, QString::fromLatin1(buffer.data().toBase64())};
}

constexpr PictureFit overEverything{1, -2000, -2000, 120000, 120000};
// Where a part is painted apart, sums are rounded differently.
constexpr int rounding = 4;

class MapDrawingTest : public QObject {
    Q_OBJECT

    static void addViews()
    {
        QTest::addColumn<int>("layout");
        QTest::addColumn<double>("radius");
        QTest::addColumn<double>("ratio");
        int count = 0;
        for (const double radius : {1.3, 4.0, 7.0, 12.5, 30.0, 110.0}) {
            for (const double ratio : {1.0, 1.25, 2.0}) {
                const int layout = count++ % 4;
                QTest::addRow("layout %d, radius %g, ratio %g", layout, radius, ratio) << layout << radius << ratio;
            }
        }
    }

private slots:
    void pixelsLookLikeWhatQtPaints_data() { addViews(); }
    void pixelsLookLikeWhatQtPaints()
    {
        QFETCH(int, layout);
        QFETCH(double, radius);
        QFETCH(double, ratio);
        const MapScene scene = sceneIn(static_cast<Layout>(layout));
        const MapGeometry geometry = centred(scene, radius);
        QImage theirs = blankImage(ratio);
        QPainter painter(&theirs);
        VectorCanvas canvas(painter);
        paintAll(canvas, scene, geometry);
        painter.end();
        // Blurred, since a stamp may lie half a pixel aside.
        const auto blurred = [](const QImage& image) {
            return image.scaled(screenSize / 8, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        QCOMPARE(countDifferences(blurred(freshImage(scene, geometry, ratio)), blurred(theirs), 28), 0);
        QVERIFY(countDifferences(blurred(blankImage(ratio)), blurred(theirs), 28) > 30);
    }

    void hexesLeaveNoSeams()
    {
        for (const Layout layout : {Layout::FlatEven, Layout::FlatOdd, Layout::PointyEven, Layout::PointyOdd}) {
            const MapScene scene = sceneIn(layout);
            for (const double radius : {5.75, 6.0, 9.0, 40.0}) {
                for (const double shift : {0.0, 0.5, 0.3}) {
                    QImage image = blankImage(1, magenta);
                    PixelCanvas canvas(image);
                    paintTerrain(canvas, scene.world, centred(scene, radius, {shift, shift}), canvas.area(), 1);
                    QCOMPARE(countOfColour(image, magenta), 0);
                }
            }
        }
    }

    void nothingIsPaintedOutsideItsPart()
    {
        const MapScene scene = sceneIn(Layout::FlatEven);
        for (const QRect part : {QRect(201, 163, 77, 61), QRect(239, 3, 1, 390), QRect(2, 199, 470, 2)}) {
            for (const double radius : {2.0, 7.0, 35.0}) {
                QImage image = blankImage(1, magenta);
                PixelCanvas canvas(std::as_const(image), part);
                paintAll(canvas, scene, centred(scene, radius));
                QVERIFY(countOfColour(image.copy(part), magenta) < part.width() * part.height());
                QPainter(&image).fillRect(part, magenta);
                QCOMPARE(countOfColour(image, magenta), image.width() * image.height());
            }
        }
    }

    void aScrolledFrameIsTheSameAsAFreshOne_data() { addViews(); }
    void aScrolledFrameIsTheSameAsAFreshOne()
    {
        QFETCH(int, layout);
        QFETCH(double, radius);
        QFETCH(double, ratio);
        const MapScene scene = sceneIn(static_cast<Layout>(layout));
        MapScreen screen;
        for (const QPointF pixels : {QPointF(), QPointF(31, 0), QPointF(30, -47), QPointF(-60, 9), QPointF(-60.4, 9),
                                     QPointF(1500, 9), QPointF(0, 1)}) {
            const MapGeometry geometry = centred(scene, radius, pixels / ratio);
            QCOMPARE(
                countDifferences(frameOf(screen, scene, geometry, ratio), freshImage(scene, geometry, ratio), rounding),
                0);
        }
    }

    void everyChangeShowsInTheNextFrame()
    {
        MapScene scene = sceneIn(Layout::FlatEven);
        World& world = scene.world;
        Mark& mark = scene.marks[0];
        double radius = 30;
        double ratio = 1;
        const auto editHex = [&](const auto& edit) {
            HexRecord record = world.map.record(neighbour(mark.hex, 4));
            edit(record);
            world.map.set(record);
        };
        const std::vector<std::function<void()>> changes{
            [&] { editHex([](HexRecord& hex) { hex.terrain = hex.terrain == "desert" ? "marsh" : "desert"; }); },
            [&] { editHex([](HexRecord& hex) { hex.roads ^= 9; }); },
            [&] { editHex([](HexRecord& hex) { hex.rivers ^= 18; }); },
            [&] { editHex([](HexRecord& hex) { hex.riverSides ^= 4; }); },
            [&] { editHex([](HexRecord& hex) { hex.terrain.clear(); }); },
            [&] { world.map.setNumbering({.style = NumberStyle::Lettered}); },
            [&] {
                auto rules = std::make_shared<RuleSet>(world.rules());
                for (auto& entry : rules->terrains)
                    entry.second.colour = "#80c0a0";
                world.ruleSet = rules;
            },
            [&] { mark.figure = "13"; },
            [&] { mark.label = "Red Herd"; },
            [&] { mark.colour = Qt::yellow; },
            [&] { mark.shape = 4; },
            [&] { mark.hasCommander = true; },
            [&] { mark.hasPrisoners = true; },
            [&] { mark.isOutOfRange = true; },
            [&] {
                scene.selected = mark.piece = Piece{PieceKind::Army, "red"};
            },
            [&] { mark.kind = MarkKind::Sighting; },
            [&] { mark.opacity = 0.5; },
            [&] { scene.routes[0].colour = Qt::blue; },
            [&] { scene.marks[1].kind = MarkKind::Fortification; },
            [&] { radius = 31; },
            [&] { ratio = 2; },
            [&] {
                world.pictures.put(magentaPicture());
                world.pictureFits.put(overEverything);
            },
            [&] { world.pictureFits.at(1).width /= 3; },
            [&] { world.pictures = {}; }};
        MapScreen screen;
        QImage before = frameOf(screen, scene, centred(scene, radius));
        for (size_t i = 0; i < changes.size(); ++i) {
            changes[i]();
            const QImage after = frameOf(screen, scene, centred(scene, radius), ratio);
            QVERIFY2(after != before, qPrintable(asText(int(i))));
            QVERIFY2(countDifferences(after, freshImage(scene, centred(scene, radius), ratio), rounding) == 0,
                     qPrintable(asText(int(i))));
            before = after;
        }
    }

    void anEqualMapWithOtherTerrainNumbersLooksTheSame()
    {
        MapScene scene = sceneIn(Layout::FlatEven);
        MapScreen screen;
        frameOf(screen, scene, centred(scene, 12));
        HexMap renumbered(Layout::FlatEven, 60, 60);
        renumbered.set({.id = renumbered.hexAt(0), .terrain = "marsh"});
        for (int index = renumbered.size() - 1; index >= 0; --index)
            renumbered.set(scene.world.map.record(renumbered.hexAt(index)));
        QVERIFY(renumbered == scene.world.map && renumbered.terrainIds() != scene.world.map.terrainIds());
        scene.world.map = renumbered;
        const MapGeometry moved = centred(scene, 12, {90, 0});
        QCOMPARE(countDifferences(frameOf(screen, scene, moved), freshImage(scene, moved), rounding), 0);
    }

    void viewingAsAPlayerLeavesNothingOfTheGmsView()
    {
        WindowDriver gm(fixture("vale.toml"));
        Workspace& workspace = gm.workspace();
        PictureFit secret = overEverything;
        secret.isSecret = true;
        workspace.session().perform(mapProposal([&](Draft& draft) {
            setPicture(draft, magentaPicture(), secret);
            writeLabel(draft, draft.state.map.hexAt({3, 3}), "Buried gold", true);
        }));
        QVERIFY(countOfColour(gm.map().grab().toImage(), magenta) > 1000);
        const PlayerId elves = pickPlayer(gm.state(), "Elves").id;
        workspace.setViewer(elves);
        WindowDriver::settle();
        const QImage shown = gm.map().grab().toImage();
        QCOMPARE(countOfColour(shown, magenta), 0);

        // A widget that has never seen anything else.
        MapWidget innocent(workspace);
        innocent.resize(gm.map().size());
        QCOMPARE(countDifferences(shown, innocent.grab().toImage(), rounding), 0);
    }

    void theCountersOfNeighbouringStacksDoNotOverlap()
    {
        MapScene scene = sceneIn(Layout::FlatEven);
        const Hex middle = scene.marks[0].hex;
        scene.marks.clear();
        int count = 0;
        for (const Hex hex : scene.world.map.within(middle, 1))
            scene.marks.insert(scene.marks.end(), 1 + count++ % 4, {.hex = hex, .figure = "12"});
        const MapLayout layout = layOut(scene, centred(scene, 34), QRectF({}, screenSize), 1);
        QCOMPARE(layout.marks.size(), scene.marks.size());
        for (const PlacedMark& one : layout.marks)
            QCOMPARE(std::ranges::count_if(layout.marks,
                                           [&](const PlacedMark& any) { return any.rect.intersects(one.rect); }),
                     1);
    }

    void aPngReadsBackExactly()
    {
        const MapScene scene = sceneIn(Layout::FlatOdd);
        const QImage map = freshImage(scene, centred(scene, 25));
        for (const QImage& image : {map, map.copy(240, 200, 1, 1), map.copy(230, 190, 7, 3)}) {
            for (const bool isPhotograph : {false, true})
                QCOMPARE(QImage::fromData(encodePng(image, isPhotograph), "PNG"), image);
        }
    }
};

SUITE(MapDrawingTest)

} // namespace map_drawing_test

#include "map_drawing_test.moc"
