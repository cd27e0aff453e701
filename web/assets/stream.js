// The two ways to the server: its stream of changes, and our posts.

import { one } from "./morph.js";

/** The server sends something every 10 s. A locked phone may never be told that it cannot. */
const SILENCE_MS = 14_000;
const RETRY_MS = 1000;
/** How long one try at a post may take, and all of them. */
const POST_MS = 4000;
const GIVE_UP_MS = 20_000;
/** A post this short is finished even if the page is closed. Browsers allow that for 64 KiB. */
const LASTING_CHARS = 16_000;

const banner = one("#link");
const sentences = banner?.dataset ?? {};
let base = "";
let posts = Promise.resolve();
let clearing = 0;

/** @type {(words?: string, briefly?: boolean) => void} */
function tell(words = "", briefly = false) {
  clearTimeout(clearing);
  if (banner && banner.textContent !== words) banner.textContent = words;
  if (briefly) clearing = setTimeout(tell, 8000);
}

/**
 * @param {string} page
 * @param {(html: string) => void} show
 */
export function follow(page, show) {
  base = page;
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;
  let failures = 0;

  function connect() {
    source?.close();
    clearTimeout(timer);
    // A browser has six connections for all its tabs.
    if (document.hidden) return;
    /** @type {string[]} */
    let pieces = [];
    source = new EventSource(`${base}/events`);
    timer = setTimeout(fail, SILENCE_MS / 3);
    source.onopen = () => {
      failures = 0;
      tell();
      document.body.classList.remove("shut-out");
    };
    source.onerror = fail;
    source.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(fail, SILENCE_MS);
      /** @type {(string | [number, number])[] | null} */
      const patch = JSON.parse(data);
      if (!patch) return;
      pieces = patch.flatMap((it) =>
        typeof it === "string" ? it : pieces.slice(it[0], it[0] + it[1]),
      );
      show(pieces.join(""));
    };
  }

  async function fail() {
    source?.close();
    clearTimeout(timer);
    timer = setTimeout(connect, failures++ && RETRY_MS * (0.5 + Math.random()));
    if (failures < 2) return;
    // A stream does not say why it was refused.
    const reply = await request("events", {}).catch(() => null);
    const why = reply?.ok === false ? await reply.text() : null;
    if (reply?.ok) return reply.body?.cancel();
    const stopped = one("#app[data-stopped]");
    if (!failures) return;
    tell(why ?? (stopped ? sentences.stopped : sentences.lost));
    if (why || stopped) document.body.classList.add("shut-out");
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("online", connect);
  connect();
}

/** @type {(path: string, init: RequestInit, patience?: number) => Promise<Response>} */
function request(path, init, patience = POST_MS) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  return fetch(`${base}/${path}`, { ...init, signal: abort.signal }).finally(() =>
    clearTimeout(timer),
  );
}

/**
 * Posts go one at a time, so that they arrive in order.
 * @type {(path: string, body: BodyInit, patience?: number) => void}
 */
export function post(path, body, patience) {
  const deadline = Date.now() + GIVE_UP_MS;
  const keepalive = typeof body === "string" && body.length < LASTING_CHARS;
  posts = posts.then(async () => {
    while (Date.now() < deadline) {
      try {
        const reply = await request(path, { method: "POST", body, keepalive }, patience);
        return reply.ok ? undefined : tell(await reply.text(), true);
      } catch {
        await new Promise((done) => setTimeout(done, RETRY_MS / 2));
      }
    }
    tell(sentences.unsent, true);
  });
}

/**
 * However often it has to be sent, its number makes it count once.
 * @param {unknown} intent
 */
export function intend(intent) {
  post("do", JSON.stringify({ id: Math.floor(Math.random() * 2 ** 53), intent }));
}
