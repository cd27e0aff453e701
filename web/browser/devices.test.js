// Browsers that are old, that translate or that print, and hosts whom nobody can reach.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import test from "node:test";

import { button, check, device, field, host, player, sees, tap, word } from "./harness.js";

/** Moves the page's time of day, and none of its timers. */
const skip = (page, ms) =>
  page.evaluate((by) => {
    const { now } = Date;
    Date.now = () => now() + by;
  }, ms);

const NEWER_STYLE = /dvh|:has\(|:focus-visible|aspect-ratio|contain:|inset:|anywhere/g;

/** Takes away what Chrome 88 or Safari 14 lacks. */
async function likeAnOldOne(context) {
  await context.route("**/style.css", async (route) => {
    const url = route.request().url().replace("game.test", "127.0.0.1");
    const response = await route.fetch({ url });
    const style = (await response.text()).replace(NEWER_STYLE, (it) => it.replace(/\w/, "x$&"));
    await route.fulfill({ response, body: `dialog{all:unset;box-sizing:border-box}${style}` });
  });
  await context.addInitScript(() => {
    for (const name of ["showModal", "close"]) delete HTMLDialogElement.prototype[name];
    delete window.HTMLDialogElement;
    delete window.AudioContext;
    delete SubmitEvent.prototype.submitter;
    const listen = EventTarget.prototype.addEventListener;
    EventTarget.prototype.addEventListener = function (type, listener, options) {
      listen.call(this ?? window, type, listener, options?.signal ? {} : options);
    };
  });
}

test("an old Chromebook or iPad shows the word, opens dialogs and only watches", async (t) => {
  const server = await host(t, "serve hangman --words words.txt --rounds 1 --seats 1");
  const ann = await player(t, server.link, "Ann", { prepare: likeAnOldOne });
  await tap(ann, "P");
  await word(ann, "P _ _ _ _");
  assert((await ann.locator(".word").boundingBox()).height > 40);
  await check(ann, "old", []);

  const bob = await device(t, server.link, { prepare: likeAnOldOne });
  await field(bob, "Name").fill("Bob");
  await bob.getByText("Share this device").tap();
  await tap(bob, "Only watch", "Menu");
  await button(bob, "Take a seat").waitFor();

  await tap(ann, "Whole word");
  await check(ann, "old-dialog", []);
  await ann.keyboard.type("piano\n");
  await tap(ann, "Menu");
  await button(ann.getByRole("dialog"), "Review").tap();
  await sees(ann, "At first:");
  await tap(ann, "Close");
  await ann.locator("#review").waitFor({ state: "detached" });
});

test("on an old browser, a peg that was dragged once is not dragged again", async (t) => {
  const server = await host(t, "serve mastermind --seats 1");
  const ann = await player(t, server.link, "Ann", { prepare: likeAnOldOne });
  await button(ann, "5").dragTo(button(ann, "Peg 1"));
  await button(ann, "2").dragTo(button(ann, "Peg 2"));
  await button(ann, "Peg 2 2").dragTo(button(ann, "Peg 3"));
  assert.deepEqual(await ann.locator("[data-slot]").allTextContents(), ["5", "", "2", ""]);
});

/** Rewrites every text, even what asks to be left alone, and gives those that did not ask. */
const translate = (page, parts) =>
  page.locator(parts).evaluateAll((all) => {
    for (const it of all) it.innerHTML = "<font>Has</font>";
    return all.filter((it) => it.translate).map((it) => it.outerHTML);
  });

test("a translated page leaves the board alone, and plays the key that was tapped", async (t) => {
  const server = await host(
    t,
    "serve mixed --words words.txt --seats 1 --clues --alphabet es",
    "año;A year",
  );
  const ann = await player(t, server.link, "Ann");
  const translated = async (name, parts) => {
    await button(ann, name).tap({ trial: true });
    const key = await button(ann, name).elementHandle();
    assert.deepEqual(await translate(ann, parts), []);
    await key.tap();
  };
  await translated("A", "#letters button, .word i, .clue, .seats bdi");
  await word(ann, "A _ _");
  await tap(ann, "Whole word");
  await field(ann, "The word").fill("a");
  await ann.locator(".inserts button").evaluate((it) => (it.textContent = "N"));
  await ann.locator(".inserts button").tap();
  await ann.keyboard.type("o\n");
  await sees(ann, "The word was año");
  await tap(ann, "Go on");
  await translated("3", "[data-color], .rows small");
  await button(ann, "Peg 1 3").waitFor();
});

test("the clock starts again with each turn", async (t) => {
  const rules = "--words words.txt --seats 1 --turn-seconds 60";
  const server = await host(t, `serve hangman ${rules}`, "background");
  // A fast server draws each turn within its first millisecond.
  const prepare = (context) =>
    context.addInitScript(() => {
      const { parse } = JSON;
      JSON.parse = (text) => parse(text.replace(/(data-ms=\\")59\d{3}/, "$160000"));
    });
  const ann = await player(t, server.link, "Ann", { prepare });
  for (const letter of "BACKGROU") {
    // A page that comes late sets the clock again.
    const low = ann.getByText(/^0:[012]\d$/).first();
    for (let tries = 0; tries < 5 && !(await low.isVisible()); tries++) {
      await skip(ann, 40_000);
      await low.waitFor({ timeout: 2000 }).catch(() => {});
    }
    assert.ok(await low.isVisible());
    await tap(ann, letter);
    await sees(ann, /^(1:00|0:[45]\d)$/);
  }
});

test("a phone's hearts are text, and its sound outlasts the silent switch", async (t) => {
  const server = await host(t, "serve hangman --words words.txt --seats 1");
  const prepare = (context) => context.addInitScript("navigator.audioSession = { type: 'auto' }");
  const ann = await player(t, server.link, "Ann", { prepare });
  await tap(ann, "Z");
  await ann.locator(".hearts .lost").waitFor();
  assert.doesNotMatch(await ann.locator("#room").textContent(), /♥(?!\ufe0e)/);
  assert.equal(await ann.evaluate("navigator.audioSession.type"), "playback");
});

test("a host whom nobody reaches is told what to ask, and tries another address", async (t) => {
  const server = await host(t, "web --no-open");
  const desk = await device(t, server.link);
  await tap(desk, "Host", "Hangman", "Open the room");
  await sees(desk, "Nobody comes?");
  assert(await desk.getByText("Still nobody?").isHidden());
  await skip(desk, 61_000);
  await sees(desk, `let TCP port ${server.port} in`);
  await check(desk, "still-nobody");

  const link = `${server.origin}/${await desk.locator(".stage .address b").textContent()}`;
  const screen = await device(t, `${link}/screen`);
  await sees(screen, "game.test:");
  const picture = () =>
    screen.locator(".invitation img").evaluate(async (it) => {
      await it.decode();
      const canvas = new OffscreenCanvas(99, 99).getContext("2d");
      canvas.drawImage(it, 0, 0, 99, 99);
      return canvas.getImageData(0, 0, 99, 99).data.join("");
    });
  const before = await picture();
  await tap(desk, "Try another address");
  for (const page of [desk, screen]) await sees(page, `127.0.0.1:${server.port}/`);
  assert((await picture()) !== before);
  await screen.reload();
  await sees(screen, `127.0.0.1:${server.port}/`);
  assert.equal(await button(screen, "Try another address").count(), 0);
  await tap(desk, "Try another address");
  await sees(screen, "game.test:");

  await player(t, link, "Ann");
  await desk.getByText("Still nobody?").waitFor({ state: "detached" });
});

test("a term's marks fit upright paper, where `@page` is unknown", async (t) => {
  const server = await host(t, "web --no-open");
  const rules = "--class 5B --words words.txt --mode race --rounds 1 --no-pauses";
  const lesson = `play ${rules} --name Maximilienne --players Ben`;
  for (let n = 0; n < 14; n++) await server.run(lesson, "piano\npiano\n");
  const desk = await device(t, server.link, { viewport: { width: 680, height: 960 } });
  await desk.goto(`${server.origin}/host/marks`);
  await desk.emulateMedia({ media: "print" });
  assert((await desk.locator("thead").last().locator("th").count()) > 14);
  assert.equal(await desk.evaluate("document.documentElement.scrollWidth"), 680);
});

test("a guest's first load takes no more than 30 KB", async (t) => {
  const server = await host(
    t,
    "serve hangman --words words.txt --seats 1 --rounds 99",
    "a".repeat(26),
  );
  let received = 0;
  const counter = createServer((near) => {
    const far = connect(server.port, "127.0.0.1");
    far.on("data", (bytes) => (received += bytes.length));
    for (const end of [near, far]) end.on("error", () => {});
    near.pipe(far).pipe(near);
  });
  await once(counter.listen(0, "127.0.0.1"), "listening");
  t.after(() => void counter.close());
  const fox = await player(t, `http://game.test:${counter.address().port}/`, "Fox");
  await button(fox, "A").tap({ trial: true });
  t.diagnostic(`${received} bytes`);
  assert(received <= 30_000, `${received} bytes`);
});
