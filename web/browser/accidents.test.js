// What goes wrong in a room full of phones.

import assert from "node:assert/strict";
import test from "node:test";

import {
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

/** What a page is told when its phone is locked or unlocked. */
const setHidden = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("a reload, a sleep, a new tab, lost Wi-Fi and a killed server all keep the seat", async (t) => {
  const server = await host(
    t,
    "serve hangman --words words.txt --rounds 1 --seats 2",
    "background",
  );
  let ann = await player(t, server.link, "Ann");
  const cat = await server.terminal("Cat");
  await tap(ann, "B");
  await ann.reload();
  await word(ann, "B _ _ _ _ _ _ _ _ _");

  await setHidden(ann, true);
  cat.type("a");
  await cat.until("Cat played A");
  assert.equal(await ann.locator(".found").count(), 1);
  await setHidden(ann, false);
  await tap(ann, "C");

  const first = ann;
  ann = await first.context().newPage();
  await ann.goto(server.link);
  await word(ann, "B A C _ _ _ _ _ _ _");
  assert.equal(await ann.locator(".seats li").count(), 2);
  await first.close();

  cat.type("k");
  await sees(ann, "Your turn");
  await ann.context().setOffline(true);
  await tap(ann, "G");
  await ann.context().setOffline(false);
  await cat.until("Ann played G");

  await server.process.kill("SIGKILL");
  await sees(ann, "The connection is lost");
  // With the server down, no second page can load.
  await check(ann, "lost", []);
  await server.start();
  cat.type("r");
  await word(ann, "B A C K G R _ _ _ _");
  assert(await ann.locator("#link").isHidden());

  await server.process.kill("SIGTERM");
  await sees(ann, "This page goes on by itself");
  await sees(ann, "Your seat and your points are kept");
  await check(ann, "stopped", []);
  await server.start();
  await tap(ann, "Whole word");
  await field(ann, "The word").fill("background");
  await tap(ann, "Guess");
  await finished(ann);
});

test("a move whose answer is lost is sent again, and counts once", async (t) => {
  const server = await host(t, "serve mastermind --pegs 6 --colors 10 --seats 1");
  const ann = await player(t, server.link, "Ann");
  await ann.route(
    "**/do",
    (route) => {
      const url = route.request().url().replace("game.test", "127.0.0.1");
      return route
        .request()
        .allHeaders()
        .then((headers) => route.fetch({ url, headers }))
        .then(() => route.abort());
    },
    { times: 1 },
  );
  await tap(ann, ..."111111", "Guess");
  await sees(ann, "Ann played 1 1 1 1 1 1");
  await tap(ann, ..."222222", "Guess");
  await sees(ann, "Ann played 2 2 2 2 2 2");
  assert.equal(await ann.locator(".played").count(), 2);
});

test("a wrong code, a password, a taken name and a full room each have a way on", async (t) => {
  const server = await host(t, "serve hangman --password sesame --seats 2");
  const ann = await device(t, `${server.origin}/?room=12`);
  await sees(ann, "a code is four letters");
  await check(ann, "rooms");
  await field(ann, "Room code").fill("aaaa");
  await tap(ann, "Find the room");
  await sees(ann, "There is no room AAAA");
  await check(ann, "no-room");
  await field(ann, "Room code").fill(server.link.slice(-4).toLowerCase());
  await tap(ann, "Find the room");

  const enter = async (page, name, password) => {
    await field(page, "Name").fill(name);
    await page.getByLabel("Password").fill(password);
    await tap(page, "Join");
  };
  await enter(ann, "Ann", "open");
  await sees(ann, "That is not the room's password");
  assert.equal(await field(ann, "Name").inputValue(), "Ann");
  await enter(ann, "Ann", "sesame");
  await sees(ann, "Waiting for 1 more player");
  const [bob, cat] = [await device(t, server.link), await device(t, server.link)];
  await enter(bob, "ann", "sesame");
  await sees(bob, "is taken in this room");
  await enter(bob, "Bob", "sesame");
  await sees(bob, "Ann's turn");
  await enter(cat, "Cat", "sesame");
  await sees(cat, "The room is full");
  await check(cat, "full");
  await tap(cat, "Only watch");
  await sees(cat, "Ann's turn");
  assert.equal(await button(cat, "A").count(), 0);
});

test("the page follows the browser's language, and keeps its options", async (t) => {
  const server = await host(t, "serve hangman --seats 1 --hints on");
  const page = await device(t, server.link, { locale: "fr-CA" });
  await field(page, "Nom").fill("Léa");
  await tap(page, "Rejoindre");
  await sees(page, "choisissez une lettre");
  await check(page, "french");
  await tap(page, "Menu", "Comment jouer");
  await check(page, "help");
  await tap(page, "Fermer", "Menu", "Options");
  await page.getByLabel("Langue").selectOption("English");
  await page.getByLabel("Daltonisme").selectOption("Oui");
  await page.getByLabel("Dessin").selectOption("Ballons");
  await check(page, "options");
  await tap(page, "Valider");
  await sees(page, "Your turn: pick a letter");
  assert.equal(await page.locator("[data-color-blind] .balloon").count(), 7);
  await tap(page, "E", "A");
  await sees(page, "Léa played A");
  await check(page, "color-blind");
});

test("a turn rings and buzzes, unless that is turned off", async (t) => {
  const server = await host(t, "serve hangman --words words.txt --seats 2");
  const ann = await player(t, server.link, "Ann");
  const cat = await server.terminal("Cat");
  const buzzes = async (mine, theirs) => {
    await ann.evaluate("globalThis.buzzes = 0; navigator.vibrate = () => buzzes++; 0");
    await tap(ann, mine);
    cat.type(theirs);
    await sees(ann, `Cat played ${theirs}`);
    return ann.evaluate("buzzes");
  };
  await sees(ann, "Your turn");
  assert.equal(await buzzes("X", "Y"), 1);
  await tap(ann, "Menu", "Options");
  await ann.getByLabel("Sound and buzz").selectOption("No");
  await Promise.all([ann.waitForEvent("load"), tap(ann, "Done")]);
  assert.equal(await buzzes("Z", "W"), 0);
});
