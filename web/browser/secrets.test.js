// What the next child at a tablet, or the next user of a laptop, must not get.

import assert from "node:assert/strict";
import test from "node:test";

import { button, check, device, field, host, player, sees, tap, word } from "./harness.js";

/** iOS counts every tap as a first one. */
const likeIos = (context) =>
  context.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail");
    Object.defineProperty(UIEvent.prototype, "detail", {
      get() {
        return Math.min(1, get.call(this));
      },
    });
  });

async function tablet(t, server) {
  const page = await device(t, server.link, { prepare: likeIos });
  // Before the first tap, whose timer would otherwise run on the real clock.
  await page.clock.install();
  await field(page, "Name").fill("Ann");
  await page.getByText("Share this device").tap();
  await field(page, "Others on this device, with commas").fill("Ben");
  await tap(page, "Join");
  return page;
}

/** Taps a button, and the same spot twice more once `then` shows. The page's timers stand still. */
async function drum(page, name, then) {
  await button(page, name).tap({ trial: true });
  const { x, y, width, height } = await button(page, name).boundingBox();
  const touch = () => page.touchscreen.tap(x + width / 2, y + height / 2);
  const posts = [];
  const note = (request) => request.method() === "POST" && posts.push(request.postData());
  page.on("request", note);
  await page.clock.pauseAt(await page.evaluate("Date.now() + 2000"));
  await touch();
  await sees(page, then);
  for (let more = 2; more--;) {
    await page.clock.runFor(300);
    await touch();
  }
  await page.clock.resume();
  await page.locator("html:not(.held)").waitFor();
  page.off("request", note);
  assert.equal(posts.length, 1, posts.join());
}

test("taps in a row on iOS pass no curtain, and play no letter behind it", async (t) => {
  const server = await host(t, "serve hangman --mode race --words words.txt --seats 2 --rounds 1");
  const page = await tablet(t, server);
  await drum(page, "I am ready", "Whole word");
  await tap(page, ..."PIANO");
  await drum(page, "Pass the device", "Pass the device to Ben");
  await tap(page, "I am ready");
  await word(page, "_ _ _ _ _");
});

test("a setter's word is masked until they ask, and again for the next setter", async (t) => {
  const server = await host(t, "serve hangman --secrets players --mode own --seats 2");
  const page = await tablet(t, server);
  const mask = () =>
    field(page, "Secret word").evaluate((it) => getComputedStyle(it).webkitTextSecurity);
  await tap(page, "I am ready");
  await field(page, "Secret word").fill("x");
  assert.equal(await mask(), "disc");
  await check(page, "masked-word");
  await page.getByLabel("Show it").tap();
  await tap(page, "Done");
  await sees(page, "A secret word has 2 to 30 letters");
  assert.equal(await mask(), "none");
  await field(page, "Secret word").fill("otter");
  await field(page, "Clue for everyone, if you like").focus();
  await drum(page, "Done", "Everyone else, look away");
  await tap(page, "I am ready");
  assert.equal(await mask(), "disc");
});

test("a setter's code is masked too, and is played as it was made", async (t) => {
  const rules = "--secrets players --mode shared --no-repeats --seats 2";
  const server = await host(t, `serve mastermind ${rules}`);
  const ann = await player(t, server.link, "Ann");
  const cat = await server.terminal("Cat");
  const row = async () => (await ann.locator("[data-slot]").allTextContents()).join("");
  await tap(ann, ..."3614");
  await button(ann, "Peg 1 •").dragTo(button(ann, "Peg 2 •"));
  assert.equal(await row(), "••••");
  assert.equal(await ann.locator("[data-color]:disabled, [data-slot].c2").count(), 0);
  await check(ann, "masked-code");
  await ann.getByLabel("Show it").tap();
  assert.equal(await row(), "6314");
  await ann.keyboard.press("Enter");
  await cat.until("your guess");
  cat.type("6314");
  await cat.until("The code was 6 3 1 4");
});

test("one browser hosts two servers, and an old page or link says what to do", async (t) => {
  const one = await host(t, "web --no-open");
  const other = await host(t, "web --no-open");
  const desk = await device(t, one.link);
  const second = await desk.context().newPage();
  const addresses = [];
  second.on("framenavigated", (frame) => addresses.push(frame.url()));
  await second.goto(other.link);
  assert.deepEqual([...new Set(addresses)], [`${other.origin}/host`]);
  await desk.reload();
  for (const page of [desk, second]) await sees(page, "My words");

  const old = one.link;
  await one.process.kill("SIGINT");
  await sees(desk, "start it again and open its new link");
  await one.start();
  await sees(desk, "open the link that hangmind's window shows now");
  assert.equal(await desk.getByRole("alert").count(), 1);
  assert.equal(await desk.getByRole("button").count(), 0);
  await check(desk, "restarted", []);
  await sees(await device(t, old), "its link changes each time");
  await second.goto(one.link);
  await desk.locator("#link").waitFor({ state: "hidden" });
  await tap(desk, "Host", "Hangman", "Open the room");
  await sees(second, "Waiting room");
});
