// The second tap of a double one would land on whatever has taken the first one's place, and pass
// a curtain. iOS does not count taps, so the page takes none for a moment instead.

const DOUBLE_MS = 500;
/** How far apart the taps of a double one may be. */
const DOUBLE_PX = 40;

export const { classList: flags } = document.documentElement;
/** The last tap, while a second may follow it. @type {{x: number, y: number, on: Element} | null} */
let lastTap = null;
let releasing = 0;

function awaitSecondTap() {
  clearTimeout(releasing);
  releasing = setTimeout(() => {
    lastTap = null;
    flags.remove("held");
  }, DOUBLE_MS);
}

/** Call it whenever the page has changed. */
export function holdIfReplaced() {
  const under = lastTap && document.elementFromPoint(lastTap.x, lastTap.y)?.closest("button, a");
  if (under && under !== lastTap?.on) flags.add("held");
}

/**
 * Returns false for a click that must do nothing.
 * @type {(click: MouseEvent, on: HTMLElement) => boolean}
 */
export function takeTap({ detail, clientX: x, clientY: y }, on) {
  // A key's click has no count.
  if (!detail) return true;
  if (flags.contains("held")) return false;
  lastTap = { x, y, on };
  awaitSecondTap();
  // It may stay where it is, and mean something else.
  if (on.matches("[data-do]:not([data-stays])")) flags.add("held");
  return true;
}

export function listenToTaps() {
  // A finger that keeps drumming on one spot never gets through.
  addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    const isNear = lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_PX;
    if (isNear && flags.contains("held")) awaitSecondTap();
  });
}
