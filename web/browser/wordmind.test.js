// A wordmind match, with two browsers, a terminal and a projector.

import assert from "node:assert/strict";
import test from "node:test";

import { button, check, device, field, finished, host, player, sees, tap } from "./harness.js";

const row = (page, name) => page.getByRole("img", { name }).first().waitFor();
const typed = (page) => page.locator("#typed").textContent();

test("wordmind with eight letters, by touch, by keyboard and from a terminal", async (t) => {
  const rules = "--secrets players --length 8 --rounds 1 --seats 4 --hints on --turn-seconds 600";
  const server = await host(t, `serve wordmind ${rules}`);
  const dan = await player(t, server.link, "Dan");
  const ann = await player(t, server.link, "Ann");
  const bob = await player(t, server.link, "Bob", { viewport: { width: 640, height: 360 } });
  const screen = await device(t, `${server.link}/screen`);
  const cat = await server.terminal("Cat");
  await field(dan, "Secret word").fill("elefants");
  await tap(dan, "Done");
  await sees(dan, "That is not in the dictionary");
  await field(dan, "Secret word").fill("elephant");
  await field(dan, "Clue for everyone, if you like").fill("It never forgets");
  await tap(dan, "Done");

  await sees(bob, "Ann's turn");
  await bob.keyboard.type("alphabetx");
  assert(await button(bob, "Guess").isDisabled());
  await tap(ann, ..."PAINTERZ", "Guess");
  await sees(ann, "PAINTERZ is not in the dictionary");
  await tap(ann, "Erase", "S");
  await button(ann, "Guess").dblclick();
  await cat.until("Ann played PAINTERS: misplaced, misplaced, absent, misplaced");
  await row(bob, "PAINTERS: P misplaced, A misplaced, I absent");
  assert.match(await bob.locator("#status .unseen").textContent(), /misplaced, absent/);
  assert.deepEqual([await typed(ann), await typed(bob)], ["", "alphabet"]);
  await bob.keyboard.press("Enter");
  cat.type("elevator");
  await button(ann, "E, exact").waitFor();
  await tap(ann, "E, exact", "L, exact");
  await check(ann, "wordmind");

  await ann.keyboard.type("ephant");
  await ann.keyboard.press("Enter");
  await sees(screen, "The word was elephant");
  await finished(ann);
});
