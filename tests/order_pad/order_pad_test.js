// Taps out orders in report.html at phone size, and feeds them to the program. Usage: node order_pad_test.js BIGGAME
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "order-pad-"));
const campaign = path.join(folder, "test.biggame");
const hostile = "</script><img src=x onerror=alert(1)> %2 Ω";

// What the taps of giveOrders must come to, in each language of a player.
const expected = {
  en: ["turn 1", "Green Host: move 0402", `${hostile}: move 0304`, "diplomat: envoy Fen Folk", "Greenford: recruit 1 riders",
    "Greenford: recruit 1 riders", "Greenford: recruit 50 men for Guard into Green Host", "commander: hold"],
  de: ["Runde 1", "Green Host: ziehe nach 0402", `${hostile}: ziehe nach 0304`, "Diplomat: verhandle mit Fen Folk",
    "Greenford: rekrutiere 1 Reiter", "Greenford: rekrutiere 1 Reiter", "Greenford: rekrutiere 50 Mann für Guard in Green Host",
    "Feldherr: halte"],
  fr: ["tour 1", "Green Host : aller à 0402", `${hostile} : aller à 0304`, "diplomate : négocier avec Fen Folk",
    "Greenford : recruter 1 Cavaliers", "Greenford : recruter 1 Cavaliers",
    "Greenford : recruter 50 hommes pour Guard dans Green Host", "commandant : tenir"],
};

function biggame(args, input) {
  return execFileSync(process.argv[2], args, { input, encoding: "utf8", env: { ...process.env, BIGGAME_LANGUAGE: "en" } });
}

function makeCampaign() {
  const scenario = fs
    .readFileSync(path.join(__dirname, "../fixtures/vale.toml"), "utf8")
    .replace('rules = "fantasy"', 'rules = "fantasy"\nseason = "winter"');
  fs.writeFileSync(path.join(folder, "vale.toml"), scenario);
  biggame(["new", campaign, "--from", path.join(folder, "vale.toml")]);
  biggame(["edit-army", campaign, hostile, "--add", "--owner", "Elves", "--hex", "0303", "--unit", "A=spears:100", "--reason", "test"]);
}

function makePack(language) {
  biggame(["edit-player", campaign, "Elves", "--language", language, "--reason", "test"]);
  biggame(["packs", campaign, "--out", folder]);
  return pathToFileURL(path.join(folder, "Elves", "report.html")).href;
}

function findChromium() {
  const candidates = process.env.PATH.split(path.delimiter).map((directory) => path.join(directory, "chromium"));
  return process.env.CHROMIUM ?? candidates.find((file) => fs.existsSync(file));
}

// Where a piece or a hex is on the screen.
function pointOf(page, name) {
  return page.evaluate((wanted) => {
    document.getElementById("window").scrollIntoView();
    const data = JSON.parse(document.getElementById("data").textContent);
    const piece = data.pieces.find((each) => each.name === wanted);
    const [x, y] = piece ? [piece.x, piece.y] : data.hexes.find((hex) => hex[2] === wanted);
    const picture = document.querySelector("#sheet img");
    const box = picture.getBoundingClientRect();
    return { x: box.left + (x * box.width) / picture.naturalWidth, y: box.top + (y * box.width) / picture.naturalWidth };
  }, name);
}

async function tap(page, name) {
  const { x, y } = await pointOf(page, name);
  await page.touchscreen.tap(x, y);
}

async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: from });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: to });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

async function panAndZoom(page) {
  const span = async () => (await pointOf(page, "0402")).x - (await pointOf(page, "0202")).x;
  const before = await pointOf(page, "0202");
  await swipe(page, [{ x: 250, y: 200 }], [{ x: 190, y: 200 }]);
  assert.equal(Math.round((await pointOf(page, "0202")).x - before.x), -60);
  const wide = await span();
  await swipe(page, [{ x: 100, y: 200 }, { x: 300, y: 200 }], [{ x: 130, y: 200 }, { x: 270, y: 200 }]);
  assert.ok((await span()) < wide * 0.8);
  for (let presses = 0; presses < 4; ++presses) await page.tap("#zoom-out");
}

async function giveOrders(page, language) {
  await tap(page, "Green Host");
  await tap(page, "0402");
  await tap(page, hostile);
  await tap(page, "0304");
  await page.getByRole("button", { name: "diplomat" }).tap();
  await tap(page, "0105");
  await page.getByRole("button", { name: "Greenford" }).tap();
  await page.selectOption("#type", "riders");
  await page.tap("#add-stand");
  await page.tap("#add-stand");
  assert.match(await page.textContent("#hint"), language === "en" ? /4 of 9 AP/ : / 4\D+9\b/);
  await page.tap("#add-men");
  await page.fill("#more", expected[language].at(-1));
}

async function checkOrders(page, language) {
  const text = await page.inputValue("#orders");
  const reply = JSON.parse(biggame(["orders", campaign, "--player", "Elves", "-", "--check", "--json"], text));
  const written = reply.lines.filter((line) => line.status === "understood" && !line.text.endsWith(":"));
  const understood = written.map((line) => line.answer.split(" (")[0]);
  assert.deepEqual(understood, expected[language]);
  for (const line of understood) assert.ok(text.includes(line), line);
  assert.equal(new URL(await page.getAttribute("#mail", "href")).searchParams.get("body"), text.replaceAll("\n", "\r\n"));
  await page.tap("#copy");
  await page.fill("#more", "");
  await page.press("#more", "Control+V");
  assert.equal(await page.inputValue("#more"), text);
}

async function tryPad(browser, language) {
  const address = makePack(language);
  const page = await browser.newPage({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true, offline: true });
  const faults = [];
  page.on("request", (request) => request.url() === address || request.url().startsWith("data:") || faults.push(request.url()));
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(address);
  await panAndZoom(page);
  await giveOrders(page, language);
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `pad-${language}.png`), fullPage: true });
  await checkOrders(page, language);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  assert.deepEqual(faults, []);
  await page.close();
}

async function main() {
  makeCampaign();
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  try {
    for (const language of Object.keys(expected)) await tryPad(browser, language);
  } finally {
    await browser.close();
    fs.rmSync(folder, { recursive: true });
  }
}

main();
