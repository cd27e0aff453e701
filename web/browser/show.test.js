// What makes a match a show: the projector's sounds and moves, and the lists that keep up with it.

import assert from "node:assert/strict";
import test from "node:test";

import { device, finished, host, player, sees, tap, word } from "./harness.js";
import { record } from "./scenes.js";

const countTones = (context) =>
  context.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = 0;
    OscillatorNode.prototype.start = function (at) {
      window.tones++;
      start.call(this, at);
    };
  });

test("a projector marks each finisher with a sound, until the host turns that off", async (t) => {
  const rules = "--mode race --words words.txt --rounds 1 --seats 5 --no-pauses";
  const server = await host(t, `serve hangman ${rules}`);
  const screen = await device(t, `${server.link}/screen`, {
    prepare: countTones,
    reducedMotion: "no-preference",
  });
  const sound = (checked) => screen.getByRole("switch", { name: "Sound", checked });
  const tones = () => screen.evaluate("[tones, (tones = 0)][0]");
  await tap(screen, "Menu", "Close");
  await sound(true).waitFor();
  const ann = await player(t, server.link, "Ann");
  const others = await server.terminal("Bob --players Cat,Dan,Eve");
  await word(screen, "_ _ _ _ _");
  await tones();

  await ann.keyboard.type("piano");
  await sees(screen, "Finished: 1 of 5");
  assert.deepEqual(await screen.locator(".seats .solved bdi").allTextContents(), ["Ann"]);
  assert((await tones()) > 0);

  await tap(ann, "All the scores");
  const last = await ann.locator(".seats li").last().boundingBox();
  const list = await ann.locator(".seats").boundingBox();
  assert(last.y + last.height <= list.y + list.height);

  await Promise.all([screen.waitForEvent("response", /options/), sound(true).tap()]);
  await sound(false).waitFor();
  for (const guess of "zzzz") others.type(guess);
  for (let n = 0; n < 4; n++) others.type("piano");
  await finished(screen);
  assert.equal(await tones(), 0);
  const steps = await screen.locator(".steps li").allInnerTexts();
  assert.match(steps.join("|").replace(/\s+/g, " "), /^1 .* Ann ?\|2 .* Bob Cat Dan Eve ?$/);

  await screen.reload();
  await screen.locator("[data-silent] .confetti").waitFor({ state: "attached" });
  const inFront = await screen.locator(".verdict").evaluate((it) => {
    document.querySelector(".confetti").style.pointerEvents = "auto";
    const { x, y, width, height } = it.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === it;
  });
  assert(inFront);
  const moving = () => screen.evaluate("document.getAnimations().length");
  assert((await moving()) > 0);
  await screen.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await moving(), 0);
});

test("the teacher's cards put who needs help first", async (t) => {
  const scenes = await record(t, { game: "hangman", mode: "race", players: 5 }, ["en"]);
  const { html } = scenes.find((it) => it.name.endsWith("playing-desk-en"));
  const cards = [...html.matchAll(/<li id="card-\d+" class="(\w*)"/g)];
  assert.deepEqual(
    cards.map((it) => it[1]),
    ["stuck", "idle", "", "solved", "solved"],
  );
});
