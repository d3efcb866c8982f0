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

function biggame(args, input) {
  return execFileSync(process.argv[2], args, { input, encoding: "utf8" });
}

function makePack() {
  const scenario = fs
    .readFileSync(path.join(__dirname, "../fixtures/vale.toml"), "utf8")
    .replace('rules = "fantasy"', 'rules = "fantasy"\nseason = "winter"');
  fs.writeFileSync(path.join(folder, "vale.toml"), scenario);
  biggame(["new", campaign, "--from", path.join(folder, "vale.toml")]);
  biggame(["edit-army", campaign, hostile, "--add", "--owner", "Elves", "--hex", "0303", "--unit", "A=spears:100", "--reason", "test"]);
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

async function giveOrders(page) {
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
  assert.match(await page.textContent("#hint"), /4 of 9 AP/);
  await page.tap("#add-men");
  await page.fill("#more", "commander: hold");
}

async function checkOrders(page) {
  const text = await page.inputValue("#orders");
  const reply = JSON.parse(biggame(["orders", campaign, "--player", "Elves", "-", "--check", "--json"], text));
  const understood = reply.lines.filter((line) => line.status === "understood").map((line) => line.answer.split(" (")[0]);
  assert.deepEqual(understood, [
    "turn 1",
    "Green Host: move 0402",
    `${hostile}: move 0304`,
    "diplomat: envoy Fen Folk",
    "Greenford: recruit 1 riders",
    "Greenford: recruit 1 riders",
    "Greenford: recruit 50 men for Guard into Green Host",
    "commander: hold",
  ]);
  assert.equal(new URL(await page.getAttribute("#mail", "href")).searchParams.get("body"), text.replaceAll("\n", "\r\n"));
  await page.tap("#copy");
  await page.fill("#more", "");
  await page.press("#more", "Control+V");
  assert.equal(await page.inputValue("#more"), text);
}

async function main() {
  const address = makePack();
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  try {
    const page = await browser.newPage({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true, offline: true });
    const faults = [];
    page.on("request", (request) => request.url() === address || request.url().startsWith("data:") || faults.push(request.url()));
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    await page.goto(address);
    await panAndZoom(page);
    await giveOrders(page);
    if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT, fullPage: true });
    await checkOrders(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
    assert.deepEqual(faults, []);
  } finally {
    await browser.close();
    fs.rmSync(folder, { recursive: true });
  }
}

main();
