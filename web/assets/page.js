// Shows what the server sends. It decides nothing about the game.

import { openWhatIsNew } from "./dialogs.js";
import { celebrate, ring, setClock } from "./effects.js";
import { fit } from "./fit.js";
import { listenToInput } from "./input.js";
import { all, morph, one } from "./morph.js";
import { paintDraft } from "./pegs.js";
import { follow, intend } from "./stream.js";
import { flags, holdIfReplaced } from "./taps.js";
import { paintWord } from "./wordmind.js";

const parser = document.createElement("template");

/** @param {string} html */
function show(html) {
  parser.innerHTML = html;
  const [app, next] = [one("#app"), one("#app", parser.content)];
  if (!app || !next) return;
  // The server was upgraded, and this script may no longer fit its pages.
  if (next.dataset.assets !== app.dataset.assets) return location.reload();
  const wanted = all("[autofocus]");
  morph(app, next);
  const fresh = all("[autofocus]").find((it) => !wanted.includes(it) && !it.closest("dialog"));
  fresh?.focus();
  const room = one("#room")?.dataset;
  document.title = room?.title ?? "hangmind";
  paintDraft();
  paintWord();
  openWhatIsNew();
  // The clock takes up room once it shows a time.
  setClock();
  ring(room?.bells);
  fit();
  holdIfReplaced();
  celebrate(one("[data-party]")?.dataset.party);
  dispatchEvent(new Event("shown"));
  // One entry in the history stands for every page that has a way back.
  if (one(".back") && !history.state) history.pushState(true, "");
  if (one("#voice")) import(`${app.dataset.assets}voice.js`).catch(() => flags.add("voiceless"));
}

listenToInput();
const page = document.documentElement.dataset.page;
if (page) {
  // The address bar may be projected, so it holds the page's path and no more.
  history.replaceState(null, "", page);
  follow(page, show);
  addEventListener("popstate", () => one(".back") && intend("Back"));
}
