// Taps out orders in report.html at a phone's size, and feeds them to the program.
// Usage: node pad_test.mjs BIGGAME chromium|webkit
import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { after, afterEach, describe, it } from "node:test";
import { Campaign, scratch } from "./campaign.mjs";
import { Player } from "./player.mjs";

const [program, engine] = process.argv.slice(2);
const browser = await (await import(`./${engine}.mjs`)).launch({ width: 390, height: 740 });
const player = new Player(browser);
const odd = "</script><img src=x> %2 Ω";
const languages = {
  en: { commander: "Commander", diplomat: "Diplomat", battle: "Battle" },
  de: { commander: "Feldherr", diplomat: "Diplomat", battle: "Schlacht" },
  fr: { commander: "Commandant", diplomat: "Diplomate", battle: "Bataille" },
};

async function opened(options, prepare = () => {}) {
  const campaign = new Campaign(program, options);
  prepare(campaign);
  await browser.open(campaign.report());
  // Or a slow machine would look for a note after it has faded.
  await browser.evaluate(() => {
    const later = window.setTimeout;
    window.setTimeout = (work, delay) => (delay >= 4000 ? 0 : later(work, delay));
  });
  return campaign;
}

/** Green Host and Wardens attack, which makes two battles. */
function startWar(campaign) {
  campaign.send("Elves", "turn 1\nGreen Host: move 0603\nWardens: move 0301\ncommander: join Rear Guard");
  campaign.run("turn");
}

function armyIn(state, name) {
  const { hex, units } = state.armies.find((army) => army.name === name);
  return `${hex}: ${units.map((unit) => `${unit.name} ${unit.men}`).join(", ")}`;
}

describe(`The order pad in ${engine}`, () => {
  after(() => browser.close());
  afterEach(() => assert.deepEqual(browser.faults.splice(0), []));

  for (const [language, names] of Object.entries(languages)) {
    const speak = (campaign) => campaign.run("edit-player", "Elves", "--language", language, "--reason", "test");

    it(`writes marches, reorganisations, an envoy and a levy that are carried out (${language})`, async () => {
      const campaign = await opened({}, speak);
      await player.tap({ counter: "Green Host" });
      await player.press("split", "unit Scouts +", "unit Scouts +", "unit Prince +");
      await player.write("name", "Outriders");
      await player.look(`${engine}-${language}-split`);
      await player.press("confirm");
      await player.tap("0704");
      await player.press("via");
      await player.tap("0405");
      assert.match(await player.sees(".pad-outlook"), /0704.* 2 .*0504/);
      await player.look(`${engine}-${language}-march`);
      await player.press("piece Green Host", "give", "pick Rear Guard", "unit Guard +", "confirm", "hold");
      await player.press("piece Wardens", "join", "pick Rear Guard", "delegate", "pick Dwarves");
      await player.press(`piece ${odd}`);
      await player.tap("0306");
      await player.press(`piece ${names.commander}`, "join", "pick Outriders", `piece ${names.diplomat}`);
      await player.tap("0107");
      await player.press("for", "pick Dwarves", "piece Greenford", "raise riders", "raise riders");
      await player.press("into Green Host", "raise spears", "fill Guard +");
      await player.look(`${engine}-${language}-levy`);

      const text = await player.text();
      assert.equal(campaign.send("Elves", text).length, 12);
      // The same message again changes nothing.
      campaign.send("Elves", text);
      campaign.run("turn", "--die", "diplomacy=6", "--die", "subsistence=6");
      const state = campaign.state();
      assert.match(armyIn(state, "Green Host"), /^0303: Guard 200, Scouts 300, Greenford \S+ 100$/);
      assert.equal(armyIn(state, "Rear Guard"), "0303: Bows 300, Guard 100, Rangers 400");
      assert.equal(armyIn(state, "Outriders"), "0504: Scouts 200, Prince 100");
      assert.match(armyIn(state, "Greenford Levy"), /^0303: Greenford \S+ 200$/);
      assert.equal(armyIn(state, odd), "0306: Odd 100");
      assert.equal(state.armies.find((army) => army.name === "Fen Folk").owner, "Dwarves");
      assert.equal(state.players.find((each) => each.name === "Elves").commander, "0504");
    });

    it(`counts in points and in the club's own words, and waits in quarters (${language})`, async () => {
      const rules = `[scale]\nmen_per_stand = 50\ncount = "points"
        [subsistence]\nenabled = false
        [words]\nap = "crowns"\ncommander = "marshal"
        [calendar]\nturns = ["Snow", "Thaw"]\nrecruit = ["Snow"]\nquarters = ["Snow"]
        [troops]\nshooters = { class = "wheeled" }\n[movement.classes.wheeled]\nmarsh = false`;
      const campaign = await opened({ rules }, speak);
      await player.press("piece Green Host", "split", "unit Scouts +", "unit Scouts +");
      await player.write("name", "Outriders");
      await player.look(`${engine}-${language}-points`);
      await player.press("confirm");
      await player.tap("0504");
      assert.match(await player.sees(".pad-outlook"), /0504.* 2 /);
      await player.press("piece Rear Guard");
      await player.tap("0106");
      await player.press("piece Marshal", "hold", "piece Greenford", "raise riders", "into Green Host", "fill Guard +");
      const text = await player.text();
      assert.match(text, /Scouts 4 crowns/);
      assert.match(text, /^marshal/m);
      assert.doesNotMatch(text, /0106/);
      campaign.send("Elves", text);
      campaign.run("turn");
      assert.equal(armyIn(campaign.state(), "Outriders"), "0303: Scouts 100");
      assert.match(armyIn(campaign.state(), "Green Host"), /Guard 255, Scouts 400/);
      assert.match(armyIn(campaign.state(), "Greenford Levy"), / 50$/);
      campaign.run("turn");
      assert.equal(armyIn(campaign.state(), "Outriders"), "0504: Scouts 100");
    });

    it(`writes a deputy, a stand-in, a release and a cancel (${language})`, async () => {
      const campaign = await opened({}, (each) => (speak(each), startWar(each)));
      assert.deepEqual(await player.lines(), []);
      await player.press("piece Rear Guard", "delegate", "pick Dwarves");
      assert.equal(campaign.send("Elves", await player.text()).length, 1);
      // A stand-in cannot be a deputy too, and the other battle is then the player's last.
      await player.press(`piece ${names.battle} 2`, "stand-in", "pick Dwarves", `piece ${names.battle} 1`);
      assert.deepEqual(await player.offered(".pad-card"), ["done"]);
      await player.look(`${engine}-${language}-battle`);
      assert.equal(campaign.send("Elves", await player.text()).length, 1);
      const captor = campaign.state().battles[0].attackers[0];
      campaign.run("result", "1", "--winner", "attacker", "--surrounded", "D1=captured", "--override", "test");
      assert.equal(campaign.state().prisoners.length, 1);
      campaign.send("Elves", "turn 2\nRear Guard: move 0304");

      await browser.open(campaign.report());
      await player.press(`piece ${captor}`, "release", "pick Orcs", "piece Rear Guard", "cancel");
      campaign.send("Elves", await player.text());
      campaign.run("turn");
      assert.deepEqual(campaign.state().prisoners, []);
      assert.match(armyIn(campaign.state(), "Rear Guard"), /^0303/);
    });

    it(`writes letters (${language})`, async () => {
      const campaign = await opened({}, speak);
      await player.write("letter", `May I hold Greenford? # <b>\n\n${"and so on ".repeat(120)}`);
      await player.pick("addressee", "Dwarves");
      await player.write("letter", "Green Host: move 0101");
      await player.look(`${engine}-${language}-letters`);
      assert.equal(campaign.send("Elves", await player.text()).length, 4);
      assert.deepEqual(campaign.state().orders, []);
      campaign.run("turn");
      campaign.report();
      assert.match(fs.readFileSync(path.join(campaign.folder, "Dwarves/report.txt"), "utf8"), /Green Host: move 0101/);
    });
  }

  it("gives a counter or a name its own hex, and the commander the army that is tapped", async () => {
    await opened({}, (campaign) => campaign.run("edit-player", "Elves", "--commander", "0404", "--reason", "test"));
    for (const target of [{ counter: "Wardens", aside: 0.4 }, { name: "Greenford 9" }]) {
      await player.press(`piece ${odd}`);
      assert.notEqual((await player.pointOf(target)).over, "0303");
      await player.tap(target);
      await player.press("go");
      assert.deepEqual(await player.lines(), [`${odd}: move 0303`]);
      await player.press("undo", "done");
    }
    await player.press("piece Commander");
    await player.tap({ counter: "Wardens" });
    await player.look(`${engine}-asking`);
    await player.press("join Wardens");
    assert.deepEqual(await player.lines(), ["commander: join Wardens"]);
    await player.press("piece Wardens");
    await player.tap("0301");
    await player.press("piece Commander");
    assert.match(await player.sees(".pad-card"), /Wardens marches on to 0301/);
    await player.press("piece Green Host", "split");
    assert.ok(!(await player.offered(".pad-card")).includes("done"));
  });

  it("says why water, an island and an army out of range give no order", async () => {
    await opened();
    await player.press("piece Green Host");
    await player.tap("0505");
    assert.match(await player.sees(".pad-note"), /0505, which is impassable/);
    await player.tap("1107");
    assert.match(await player.sees(".pad-note"), /no way to 1107/);
    await player.press("done");
    await player.tap({ counter: "Far Watch" });
    assert.match(await player.sees(".pad-card"), /out of command range: it is 9 hexes/);
    await player.tap("0808");
    assert.match(await player.sees(".pad-note"), /out of command range/);
    assert.deepEqual(await player.lines(), []);
    await player.press("piece Wardens");
    await player.tap("0903");
    assert.match(
      await player.sees(".pad-card"),
      /Reaches 0903 in 2 turns, and 0602 in this one.*In 0903 it will be out of command range/,
    );
  });

  it("tells of a battle, asks before marching into it, and lists a fighting ally's armies last", async () => {
    const campaign = await opened({}, startWar);
    await browser.open(campaign.addressOf("Dwarves"));
    const chips = await player.offered(".pad-chips");
    assert.deepEqual(chips.slice(0, 3), ["piece Iron Band", "piece Commander", "piece Diplomat"]);
    assert.ok(chips.includes("piece Rear Guard"));
    await player.tap("0603");
    assert.match(await player.sees(".pad-note"), /Battle \d \(Elves against Orcs\)/);
    await player.press("piece Iron Band");
    await player.tap("0603");
    assert.deepEqual(await player.lines(), []);
    await player.press("go");
    assert.match(await player.sees(".pad-card"), /Its march ends at Battle/);
    await player.press("piece Rear Guard", "split");
    await player.pick("unit Bows", "200");
    await player.press("confirm");
    await player.tap("0305");
    assert.equal(campaign.send("Dwarves", await player.text()).length, 3);
  });

  it("opens at each player's own armies", async () => {
    const campaign = new Campaign(program, { generate: ["--generate", "50x12", "--players", "2"] });
    const { players } = campaign.state();
    campaign.report();
    for (const { name, commander } of players) {
      await browser.open(campaign.addressOf(name));
      const { x, y } = await player.pointOf({ hex: commander, isStill: true });
      assert.ok(x > 0 && x < 420 && y > 0 && y < 370, `${name} at ${x}, ${y}`);
    }
  });

  it("keeps a levy within its means, and shows the one that will repeat", async () => {
    const campaign = await opened({}, (each) => {
      each.send("Elves", "turn 1\nGreenford: recruit 2 spears");
      for (let turn = 0; turn < 4; ++turn) each.run("turn", "--die", "subsistence=6");
    });
    await player.press("piece Greenford");
    assert.match(await player.sees(".pad-card"), /repeats its last levy: 2 spears\./);
    await player.press("into Green Host");
    const offered = await player.offered(".pad-card");
    assert.deepEqual(
      ["raise paladin", "raise hero", "raise dragon", "fill Guard", "fill Prince"].filter((act) =>
        offered.includes(act),
      ),
      ["raise paladin", "fill Guard"],
    );
    await player.press("fill Guard +", "raise paladin", "raise spears");
    assert.match(await player.sees(".pad-budget"), /7 of 9 AP/);
    await player.press("raise behemoth");
    assert.match(await player.sees(".pad-toast"), /cannot raise that many/);
    await assert.rejects(player.pick("fill Scouts", "110"));
    await player.pick("fill Scouts", "100");
    assert.match(await player.sees(".pad-budget"), /9 of 9 AP/);
    await player.press("remove Greenford: recruit 1 paladin into Green Host");
    assert.deepEqual(
      await player.lines(),
      ["50 men for Guard", "1 spears", "100 men for Scouts"].map(
        (what) => `Greenford: recruit ${what} into Green Host`,
      ),
    );
    campaign.send("Elves", await player.text());
  });

  it("draws only the new route, and drops an order that has lost its army", async () => {
    await opened({}, (campaign) => (campaign.send("Elves", "turn 1\nWardens: move 0309"), campaign.run("turn")));
    assert.deepEqual(await player.routeEnds(), ["0309"]);
    await player.press("piece Wardens");
    await player.tap("0507");
    assert.deepEqual(await player.routeEnds(), ["0507"]);
    await player.press("hold");
    assert.deepEqual(await player.routeEnds(), []);
    await player.press("piece Green Host", "split", "unit Scouts +");
    await player.write("name", "greenford");
    await player.press("confirm");
    assert.match(await player.sees(".pad-card"), /is taken/);
    await player.write("name", "Van");
    await player.press("confirm", "hold", "remove Green Host: split Van: Scouts 100");
    assert.match(await player.sees(".pad-toast"), /“Van: hold” is dropped/);
    assert.deepEqual(await player.lines(), ["Wardens: hold"]);
  });

  it("keeps its plan for that campaign and turn, and a second message undoes only what was taken out", async () => {
    const campaign = await opened();
    for (const [army, hex] of [
      ["Green Host", "0305"],
      ["Wardens", "0101"],
    ]) {
      await player.press(`piece ${army}`);
      await player.tap(hex);
    }
    await player.press("copy");
    const first = await player.text();
    campaign.send("Elves", first);
    await browser.reload();
    assert.equal(await player.text(), first);
    await browser.open(campaign.addressOf("Dwarves"));
    assert.deepEqual(await player.lines(), []);
    await browser.back();
    assert.equal(await player.text(), first);
    await browser.open("about:blank");
    await browser.open(campaign.addressOf("Elves"));
    assert.equal(await player.text(), first);
    // As where a file has no storage.
    await player.press("copy");
    await browser.evaluate(() => localStorage.clear());
    await browser.reload();
    assert.equal(await player.text(), first);

    await player.press("remove Wardens: move 0101", "piece Rear Guard", "hold");
    assert.deepEqual(await player.lines(), ["Green Host: move 0305", "Rear Guard: hold", "Wardens: cancel"]);
    assert.match(await player.sees(".pad-send + p"), /Send them again/);
    campaign.send("Elves", await player.text());
    campaign.run("turn");
    assert.deepEqual(
      ["Green Host", "Wardens"].map((army) => armyIn(campaign.state(), army).slice(0, 4)),
      ["0305", "0303"],
    );
    await browser.open(campaign.report());
    assert.deepEqual(await player.lines(), []);
  });

  it("takes back a letter that has changed and a deputy who is removed, also in a revised pack", async () => {
    const campaign = await opened();
    const send = async () => (await player.press("copy"), campaign.send("Elves", await player.text()));
    await player.pick("addressee", "Orcs");
    await player.write("letter", "I attack");
    await player.press("piece Wardens", "delegate", "pick Dwarves", "piece Rear Guard", "hold");
    await send();
    await player.write("letter", "cancel");
    await player.press("remove Wardens: delegate Dwarves");
    campaign.run("edit-player", "Elves", "--language", "de", "--reason", "test");
    campaign.run("edit-army", "Rear Guard", "--remove", "--reason", "test");
    await browser.open(campaign.report());
    assert.match(await player.sees(".pad-warning"), /Bericht/);
    assert.match((await player.lines())[0], /^Wardens: .* Elves$/);
    await send();
    assert.deepEqual(
      JSON.parse(campaign.run("letters", "--json")).letters.map((letter) => letter.text),
      ["“cancel”"],
    );
  });

  it("counts a mail as sent, and copies one that is too long for a link", async () => {
    await opened();
    await browser.evaluate(() => addEventListener("click", (event) => event.target.href && event.preventDefault()));
    await player.press("piece Wardens", "hold", "mail", "remove Wardens: hold");
    assert.deepEqual(await player.lines(), ["Wardens: cancel"]);
    await player.write("letter", "and so on ".repeat(200));
    await player.press("mail");
    assert.equal(await player.sees('[data-act="copy"]'), "✓ Copied");
    assert.ok((await browser.evaluate(() => document.querySelector('[data-act="mail"]').href)).length < 300);
  });

  it("leaves the GM with just its plan after each message, whatever is pressed", async () => {
    const campaign = await opened();
    const verbs = new Set();
    for (let message = 1; message <= 8; ++message) {
      await player.fidget(7919 * message, 60);
      await player.press("copy");
      campaign.send("Elves", await player.text());
      const standing = (await player.lines()).filter((line) => !/: (delegate|cancel)/.test(line));
      assert.deepEqual(
        campaign
          .state()
          .orders.map((order) => order.order)
          .sort(),
        standing.sort(),
      );
      for (const line of await player.lines()) verbs.add(line.split(": ")[1].split(" ")[0]);
    }
    assert.ok(verbs.size >= 8, [...verbs].join());
  });

  it("offers only what is in play", async () => {
    const off = ["command", "diplomacy", "recruitment", "subsistence", "scouting"].map(
      (topic) => `[${topic}]\nenabled = false\n`,
    );
    const campaign = await opened({ rules: `${off.join("")}[armies]\nsplit = false\n` });
    assert.deepEqual(
      (await player.offered(".pad-chips")).filter((act) => /Diplomat|Greenford/.test(act)),
      [],
    );
    assert.doesNotMatch(await player.sees(".pad-card"), /command range/);
    await player.press("piece Green Host");
    assert.deepEqual(await player.offered(".pad-card"), ["done", "hold", "give", "join", "delegate", "cancel"]);
    await player.press("piece Far Watch");
    await player.tap({ counter: "Grey Horde" });
    assert.doesNotMatch(await player.sees(".pad-card"), /command range|starve/);
    assert.match(campaign.send("Elves", await player.text())[0], /^Far Watch: move 0603/);
  });

  it("warns of hunger, and takes orders from the keyboard", async () => {
    await opened({ rules: "[terrain]\nclear = { forage_limit = 10 }\n" });
    await player.press("piece Green Host");
    await browser.evaluate(() => document.querySelector("#pad .pad-map canvas").focus());
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await browser.key(key);
    assert.deepEqual(await player.lines(), ["Green Host: move 0305"]);
    assert.match(await player.sees(".pad-card"), /0305 has food for 10 AP, and 19 AP/);
  });

  it("shows the GM's picture as the map, unless it is secret", async () => {
    const red = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC";
    fs.writeFileSync(path.join(scratch, "red.png"), Buffer.from(red, "base64"));
    for (const secret of [false, true]) {
      await opened({
        scenario: `[picture]\nfile = "../red.png"\nleft = -3000\ntop = -3000\nwidth = 30000\nheight = 30000\nsecret = ${secret}\n`,
      });
      const isRed = await browser.evaluate(() => {
        const { map, grid } = document.getElementById("pad").pad;
        map.paint();
        const { x, y } = map.view.centreOf(grid.at(3, 3));
        const [r, g] = map.canvas.getContext("2d").getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data;
        return r > 200 && g < 60;
      });
      assert.equal(isRed, !secret);
    }
  });

  it("copies, mails and shares its text, also when it is served", async (test) => {
    const campaign = new Campaign(program);
    const page = fs.readFileSync(new URL(campaign.report()));
    const server = http.createServer((_, response) =>
      response.writeHead(200, { "Content-Type": "text/html" }).end(page),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    test.after(() => (server.close(), server.closeAllConnections()));
    for (const address of [campaign.addressOf("Elves"), `http://127.0.0.1:${server.address().port}/`]) {
      await browser.open(address);
      await player.press(`piece ${odd}`, "hold", "copy");
      assert.equal(await player.sees('[data-act="copy"]'), "✓ Copied");
      await player.look(`${engine}-copied`);
      const text = await player.text();
      const mail = new URL(await browser.evaluate(() => document.querySelector('[data-act="mail"]').href));
      assert.equal(mail.searchParams.get("body"), text.replaceAll("\n", "\r\n"));
      await player.press("letter");
      await browser.paste();
      assert.equal(await browser.evaluate(() => document.activeElement.value), text);
    }
    // Neither desktop engine has a share sheet, so the pad is started again beside a stand-in for one, and with an address.
    await browser.evaluate(() => {
      navigator.share = async ({ text }) => void (window.shared = text);
      const root = document.getElementById("pad");
      root.querySelector(".pad-stack").remove();
      (root.pad = new root.pad.constructor(root, { ...root.pad.data, address: "gm+war@example.org" })).start();
    });
    assert.match(
      await browser.evaluate(() => document.querySelector('[data-act="mail"]').href),
      /^mailto:gm%2Bwar@example\.org\?subject=Orders/,
    );
    await player.press("share");
    assert.equal(await browser.evaluate(() => window.shared), await player.text());
  });

  it("sails, supports, cedes, offers a pact and pays", async () => {
    const rules = `[sea]\nenabled = true\n[pacts]\nenabled = true\n[gifts]\nenabled = true
      [support]\nenabled = true\n[ledgers.gold]\nstart = 9`;
    const scenario = `\n[[settlement]]\nname = "Mere"\nhex = "0504"\nkind = "town"\nvalue = 2\nowner = "Elves"
      [[army]]\nname = "Boatmen"\nowner = "Elves"\nhex = "0504"\nunits = [{ name = "Oars", type = "spears", men = 200 }]`;
    const campaign = await opened({ rules, scenario });
    await player.press("piece Boatmen", "sail");
    await player.tap("0506");
    await player.look(`${engine}-voyage`);
    await player.press("piece Green Host", "support", "piece Wardens", "cede", "pick Dwarves");
    await player.press("piece Pacts and payments", "pact", "pick Offer a truce to Evil", "pay");
    await player.write("sum", "4");
    await player.look(`${engine}-payment`);
    await player.press("pay gold");
    const text = await player.text();
    assert.match(text, /Boatmen: sail 0506/);
    assert.equal(campaign.send("Elves", text).length, 5);
    // Once sent, pacts and payments are cleared first, so that none is left over or made twice.
    await player.press("copy", "piece Rear Guard", "hold");
    assert.match(await player.text(), /faction: cancel[^]*faction: pay/);
    campaign.send("Elves", await player.text());
    campaign.run("turn", "--die", "subsistence=6");
    const state = campaign.state();
    assert.equal(armyIn(state, "Boatmen"), "0506: Oars 200");
    assert.equal(state.armies.find((army) => army.name === "Wardens").owner, "Dwarves");
    assert.equal(state.offers.length, 1);
    assert.equal(state.players.find((each) => each.name === "Elves").ledgers.gold, 5);
  });

  if (engine !== "chromium") return;

  it("pans and pinches without giving an order, has a dark theme, and says what to do without scripts", async () => {
    const campaign = await opened();
    await player.press("piece Green Host", "zoom +");
    const still = (hex) => player.pointOf({ hex, isStill: true });
    const span = async () => (await still("0503")).x - (await still("0303")).x;
    const [before, wide] = [await still("0303"), await span()];
    await browser.swipe([{ x: 250, y: 200 }], [{ x: 190, y: 200 }]);
    assert.equal(Math.round((await still("0303")).x - before.x), -60);
    await browser.swipe(
      [
        { x: 100, y: 200 },
        { x: 300, y: 200 },
      ],
      [
        { x: 130, y: 200 },
        { x: 270, y: 200 },
      ],
    );
    assert.equal(Math.round((10 * (await span())) / wide), 7);
    assert.deepEqual(await player.lines(), []);

    const cardRed = () =>
      browser.evaluate(() => parseInt(getComputedStyle(document.querySelector(".pad-card")).backgroundColor.slice(4)));
    assert.ok((await cardRed()) > 200);
    await browser.darken(true);
    assert.ok((await cardRed()) < 60);
    assert.doesNotMatch(await browser.evaluate(() => document.getElementById("pad").innerText), /cannot run/);
    assert.match(
      await browser.textWithoutScripts(campaign.addressOf("Elves")),
      /^The order pad cannot run.*to the GM\.$/,
    );
  });
});
