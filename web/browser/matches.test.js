// Whole matches, with browsers and a terminal in one room.

import assert from "node:assert/strict";
import test from "node:test";

import {
  SCREENS,
  button,
  check,
  device,
  field,
  finished,
  host,
  player,
  sees,
  tap,
  word,
} from "./harness.js";

test("hangman on a shared board, by touch, by keyboard and from a terminal", async (t) => {
  const server = await host(
    t,
    "serve hangman --words words.txt --rounds 1 --clues --hints on",
    "piano;It has 88 keys",
  );
  const ann = await device(t, server.origin);
  await field(ann, "Name").waitFor();
  await check(ann, "door");
  await field(ann, "Name").fill("Ann");
  await tap(ann, "Join");
  const bob = await player(t, server.link, "Bob");
  const cat = await server.terminal("Cat");
  await sees(ann, "Cat");
  await check(ann, "waiting");
  await tap(ann, "Start");

  await sees(bob, "Ann's turn");
  assert(await button(bob, "A").isDisabled());
  await tap(ann, "A");
  await word(bob, "_ _ A _ _");
  await bob.keyboard.press("z");
  cat.type("o");
  await word(ann, "_ _ A _ O");
  assert(await button(ann, "Z").isDisabled());
  await tap(ann, "Hint");
  await sees(ann, "Hint: try");
  await check(ann, "hangman");

  await tap(bob, "Chat");
  await field(bob, "Message").fill("<img src=x onerror=alert(1)>");
  await tap(bob, "Send");
  await cat.until("<img src=x");
  await sees(bob, "Bob: <img src=x onerror=alert(1)>");
  await check(bob, "chat");
  await tap(bob, "Chat");

  await tap(ann, "Whole word");
  await field(ann, "The word").fill("Piano");
  await check(ann, "whole-word");
  await tap(ann, "Guess");
  await cat.until("The word was piano");
  await finished(ann);
  await check(ann, "podium");
  await tap(ann, "Menu", "Review");
  await sees(ann, "At first:");
  await check(ann, "review");
  await tap(ann, "Close", "Play again");
  await tap(bob, "Play again");
  cat.type("y");
  await word(bob, "_ _ _ _ _");
});

test("Mastermind with a chosen code, by tap, drag and keyboard", async (t) => {
  const server = await host(
    t,
    "serve mastermind --secrets players --mode shared --rounds 2 --seats 3",
  );
  const ann = await player(t, server.link, "Ann");
  const bob = await player(t, server.link, "Bob");
  const cat = await server.terminal("Cat");
  await sees(ann, "Choose the secret");
  await tap(ann, "3", "6", "3", "2");
  await check(ann, "secret-code");
  await tap(ann, "Done");

  await tap(bob, "1", "2", "3");
  assert(await button(bob, "Guess").isDisabled());
  await tap(bob, "4");
  await button(bob, "Guess").dblclick();
  await cat.until("Bob played 1 2 3 4: 1 exact, 1 misplaced");
  cat.type("3 3 5 5");
  await sees(bob, "Cat played 3 3 5 5");
  await button(bob, "2").dragTo(button(bob, "Peg 1"));
  await button(bob, "Peg 1 2").dragTo(button(bob, "Peg 4"));
  await tap(bob, "3", "6");
  await check(bob, "mastermind");
  await bob.keyboard.press("3");
  await bob.keyboard.press("Enter");
  await cat.until("The code was 3 6 3 2");
  await sees(bob, "You found it!");

  await sees(bob, "Choose the secret");
  await tap(bob, "1", "1", "1", "1", "Done");
  cat.type("1111");
  await cat.until("Final scores");
  await Promise.all([ann, bob].map(finished));
});

test("a race on one tablet, under a projector that tells nothing early", async (t) => {
  const rules = "--preset classroom --words words.txt --rounds 2 --turn-seconds 600";
  const server = await host(t, `serve hangman ${rules}`, "piano;It has 88 keys");
  const screen = await device(t, `${server.link}/screen`);
  const tablet = await device(t, server.link);
  await field(tablet, "Name").fill("Ann");
  await tablet.getByText("Share this device").tap();
  await field(tablet, "Others on this device, with commas").fill("Bob");
  await tap(tablet, "Join");
  await sees(screen, "Bob");
  const cat = await server.terminal("Cat");
  await check(screen, "projector-waiting");
  await tap(tablet, "Start");

  await sees(tablet, "Pass the device to Ann");
  await check(tablet, "curtain");
  await tap(tablet, "I am ready");
  await word(tablet, "_ _ _ _ _");
  // Faster than the answers come.
  await tablet.keyboard.type("xpiano");
  await sees(tablet, "Bob is next");
  await tablet.keyboard.press("Enter");
  await sees(tablet, "Pass the device to Bob");
  await tablet.keyboard.press("Enter");
  await word(tablet, "_ _ _ _ _");
  assert(!(await tablet.content()).includes("played"));
  await sees(screen, "Finished: 1 of 3");
  await sees(screen, "It has 88 keys");
  await word(screen, "_ _ _ _ _");
  await check(screen, "projector-race");
  await tablet.keyboard.type("zqp");
  await word(tablet, "P _ _ _ _");
  await check(tablet, "balloons");
  await tablet.keyboard.type("iano");
  cat.type("piano");
  await sees(screen, "The word was piano");
});

test("the longest name, phrase and word that players can choose fit a phone", async (t) => {
  const rules = "--secrets players --mode own --turn-seconds 600 --hints on --seats 2";
  const server = await host(t, `serve hangman ${rules}`);
  const long = "Maximilienne-Adélaïd";
  const [ann, bob] = [await player(t, server.link, long), await player(t, server.link, "Bob")];
  const phrase = "the quick brown fox jumps over a dogs";
  await field(bob, "Secret word").fill("x");
  await tap(bob, "Done");
  await sees(bob, "A secret word has 2 to 30 letters");
  await field(bob, "Secret word").fill(phrase);
  await field(bob, "Clue for everyone, if you like").fill("Typists know it well. ".repeat(5));
  await check(bob, "secret-word");
  await tap(bob, "Done");
  await field(ann, "Secret word").fill("anticonstitutionnellementaires");
  await tap(ann, "Done");
  await sees(ann, "That word is not in the dictionary");
  await tap(ann, "Done", "O");
  await tap(bob, "N");
  await sees(ann, "Bob played N");
  await check(ann, "phrase");
  await check(bob, "long-word");
});

test("a phone's review shows the whole of a board of twelve rows", async (t) => {
  const rules = "--secrets players --mode shared --rounds 1 --seats 2 --attempts 12";
  const server = await host(t, `serve mastermind ${rules}`);
  const cat = await server.terminal("Cat");
  const ann = await player(t, server.link, "Ann");
  await cat.until("secret");
  cat.type("6666");
  for (let row = 0; row < 12; row++) {
    await ann.locator("[data-turn]").waitFor();
    await ann.keyboard.type(`11${1 + (row % 4)}${1 + Math.floor(row / 4)}\n`);
    await cat.until("Ann played");
    if (row < 11) await ann.locator(".played").nth(row).waitFor();
  }
  await tap(ann, "Menu");
  await button(ann.getByRole("dialog"), "Review").tap();
  await sees(ann, "At first:");
  await check(ann, "long-review");
  for (const [width, height] of SCREENS.phone) {
    await ann.setViewportSize({ width, height });
    await ann.waitForFunction(() => {
      const board = document.querySelector(".scrolls");
      return board.scrollHeight <= board.clientHeight + 1;
    });
  }
});
