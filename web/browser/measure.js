/**
 * Runs in a page, and lists what cannot be read there: each text, tile and control that is cut
 * off, broken, too small, or on top of another.
 */
export function unreadable() {
  const SLACK = 1.5;
  const TILES = ".word i, .board .tiles i, .played .peg, .shield .peg, #draft .peg";
  const MARKS = ".played .marks i, .played .peg i";
  const THINGS = `${TILES}, ${MARKS}, .glimpse i:not(i i), button, .button, input, select, img`;
  const isProjector = "projector" in document.documentElement.dataset;
  const isRoom = Boolean(document.querySelector("#room"));
  /** In pixels. On a projector, a 50th of its height is a letter of 2 cm on a small screen. */
  const least = isProjector
    ? { text: innerHeight / 50, tile: innerHeight / 32, mark: innerHeight / 80 }
    : { text: 10, tile: 20, mark: 9 };
  const AXES = [
    ["left", "right", "overflowX", "scrollLeft"],
    ["top", "bottom", "overflowY", "scrollTop"],
  ];
  const root = document.querySelector("dialog[open]") ?? document.querySelector("#app");
  const faults = new Set();
  const styles = new Map();
  const style = (it) => styles.get(it) ?? styles.set(it, getComputedStyle(it)).get(it);
  const isShown = (it) =>
    it.checkVisibility({ visibilityProperty: true }) &&
    !it.closest(".empty, .unseen, option, textarea");

  /** Each has the `owner` element that draws it, a `name`, and its `box`. */
  const parts = [];
  const report = (what, { name }) => faults.add(`${what}: ${name}`);

  function addText(node) {
    const owner = node.parentElement;
    const name = node.data.trim().slice(0, 40);
    const range = new Range();
    range.selectNodeContents(node);
    const lines = [...range.getClientRects()].filter((line) => line.width > 0);
    // A team's shape is a picture.
    const isSmall = parseFloat(style(owner).fontSize) < least.text && !owner.matches("span.team");
    if (isSmall) report("too small", { name });
    for (const { left, right, top, bottom, height } of lines) {
      // A font's box is higher than its letters.
      const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      parts.push({ owner, name, box });
    }
    for (const word of lines.length > 1 ? node.data.matchAll(/\p{L}+/gu) : []) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const tops = new Set([...range.getClientRects()].map((it) => Math.round(it.top)));
      if (tops.size > 1 && word[0].length <= 20) report("broken", { name: word[0] });
    }
  }

  function addThing(owner) {
    const { left, right, top, bottom, height } = owner.getBoundingClientRect();
    const part = { owner, name: owner.outerHTML.slice(0, 60), box: { left, right, top, bottom } };
    if (owner.matches(TILES) && owner.offsetHeight < least.tile) report("too small", part);
    if (owner.matches(MARKS) && height && height < least.mark) report("too small", part);
    parts.push(part);
  }

  /** Leaves in `part.box` what shows of it on one axis. What scrolling would show is no fault. */
  function clip(part, [start, end, overflow, scrolled]) {
    const { owner, box } = part;
    const size = box[end] - box[start];
    let scrolls = false;
    const sticksOut = (of) => of[start] - box[start] > SLACK || box[end] - of[end] > SLACK;
    for (let it = owner; it !== document.body; it = it.parentElement) {
      const kind = style(it)[overflow];
      const isFrame = it.matches("button, .button, .fit, .stage, .seats li > *");
      if (kind === "visible" && !isFrame) continue;
      const frame = it.getBoundingClientRect();
      if (sticksOut(frame) && !scrolls) {
        const isReached = box[start] + it[scrolled] > frame[start] - SLACK || it.matches(".log");
        const hasRoom = start === "left" || frame[end] - frame[start] + SLACK >= size;
        scrolls = kind === "auto" && !isProjector && isReached && hasRoom;
        if (!scrolls) report(kind === "visible" ? "out of its place" : "cut off", part);
      }
      if (kind === "visible") continue;
      box[start] = Math.max(box[start], frame[start]);
      box[end] = Math.min(box[end], frame[end]);
      if (it === root) break;
    }
    const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    if (!scrolls && (isRoom || start === "left") && sticksOut(screen)) report("off screen", part);
  }

  /** What sticks or is fixed lies on a layer of its own. */
  function layerOf(it) {
    if (it === root || /sticky|fixed/.test(style(it).position)) return it;
    return layerOf(it.parentElement);
  }

  function overlap(one, other) {
    const shared = ([start, end]) =>
      Math.min(one.box[end], other.box[end]) - Math.max(one.box[start], other.box[start]);
    if (!AXES.every((axis) => shared(axis) > SLACK)) return false;
    const isWithin = one.owner.contains(other.owner) || other.owner.contains(one.owner);
    // A mark sits on the edge of its peg.
    const isMeant = one.owner.closest(".pegs")?.contains(other.owner);
    return !isWithin && !isMeant && layerOf(one.owner) === layerOf(other.owner);
  }

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement } = texts.currentNode;
    // The chat has the whole of a long message.
    const isQuoted = parentElement.matches(".remark.said");
    if (data.trim() && isShown(parentElement) && !isQuoted) addText(texts.currentNode);
  }
  [...root.querySelectorAll(THINGS)].filter(isShown).forEach(addThing);
  for (const part of parts) for (const axis of AXES) clip(part, axis);
  for (const [index, part] of parts.entries()) {
    const under = parts.slice(0, index).find((other) => overlap(part, other));
    if (under) report(`over ${under.name}`, part);
  }
  for (const own of root.querySelectorAll(".pinned > th")) {
    const { left, top, height } = own.getBoundingClientRect();
    const isInSight = own.contains(document.elementFromPoint(left + 9, top + height / 2));
    if (!isInSight) report("needs scrolling", { name: own.textContent });
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("the page scrolls sideways");
  return [...faults];
}
