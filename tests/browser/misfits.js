// What is clipped, covered, out of reach or too small in the top layer of the page, in words.
({ still, leastText, leastTarget }) => {
  const layer = [...document.querySelectorAll("[role=dialog]")].pop() ?? document.body;
  // Only these rows may scroll sideways: they are endless, and show that they go on.
  const SIDEWAYS = ".BidPicker_counts, .Walk_steps";
  const faults = new Set();
  const styles = new Map();
  const style = (e) => styles.get(e) ?? styles.set(e, getComputedStyle(e)).get(e);
  const lineages = new Map([[document.body, []]]);
  const lineage = (e) =>
    e ? (lineages.get(e) ?? lineages.set(e, [e, ...lineage(e.parentElement)]).get(e)) : [];
  const title = (e) => {
    const classed = e.closest("[class]");
    const words = e.getAttribute("aria-label") ?? e.textContent;
    return `.${classed?.classList[0]} "${words.trim().slice(0, 24)}"`;
  };
  const fault = (what, ...where) => faults.add(`${what}: ${where.map(title).join(" | ")}`);
  // Toasts and emotes pass over the page on purpose.
  const shown = (e) =>
    !e.closest(".layout_unseen, .toasts_toasts, [role=log], .toasts_banner, option, noscript, script") &&
    e.checkVisibility({ visibilityProperty: true }) &&
    lineage(e).every((frame) => style(frame).opacity !== "0");

  const things = [];
  const add = (e, { left, right, top, bottom }, kind) => {
    if (right - left > 1) things.push({ e, kind, left, right, top, bottom });
  };
  for (const e of layer.querySelectorAll("button, a.Button_button, input, select, summary")) {
    const box = e.getBoundingClientRect();
    if (!shown(e) || box.width <= 1) continue;
    if (Math.min(box.width, box.height) < leastTarget - 0.1) fault("small target", e);
    add(e, box, "control");
  }
  for (const e of layer.querySelectorAll(".Die_die, img")) {
    if (shown(e) && !e.closest(".Presets_emblem, .Logo_picture")) add(e, e.getBoundingClientRect(), "picture");
  }
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const lines = (node) => (range.selectNodeContents(node), [...range.getClientRects()]);
  while (walker.nextNode()) {
    const e = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !shown(e)) continue;
    const fitted = e.closest(".Fitted_fitted > *");
    const scale = fitted ? fitted.getBoundingClientRect().width / fitted.offsetWidth : 1;
    const size = Number.parseFloat(style(e).fontSize) * scale;
    if (size < leastText - 0.05) fault(`text of ${size.toFixed(1)} px`, e);
    for (const line of lines(walker.currentNode)) {
      // A line's box is taller than its ink.
      const middle = (line.top + line.bottom) / 2;
      const box = { ...line.toJSON(), top: middle - size * 0.4, bottom: middle + size * 0.4 };
      if (e.closest("bdi, .Chart_head h3")) {
        const room = e.getBoundingClientRect();
        box.left = Math.max(box.left, room.left);
        box.right = Math.min(box.right, room.right);
      }
      add(e, box, "text");
    }
  }

  for (const thing of things) {
    const { e } = thing;
    let { left, right, top, bottom } = thing;
    for (const frame of lineage(thing.kind === "text" ? e : e.parentElement)) {
      const { overflowX, overflowY, position } = style(frame);
      if (position === "sticky") thing.pane ??= frame;
      const edge = thing.kind === "text" && frame.matches("button, .Button_button, .layout_card, .layout_prompt");
      if (overflowX === "visible" && !edge) continue;
      const box = frame.getBoundingClientRect();
      if (frame.matches(SIDEWAYS)) [left, right] = [box.left, box.right];
      if (left < box.left - 1 || right > box.right + 1) fault("cut off at the side", e);
      if (overflowY === "auto" && frame.scrollHeight > frame.clientHeight + 1) {
        if (still && frame.matches(still)) fault("scrolls", frame);
        const fromEnd = style(frame).flexDirection === "column-reverse";
        const start = box.top - frame.scrollTop - (fromEnd ? frame.scrollHeight - box.height : 0);
        if (top < start - 1) fault("above the reach of scrolling", e);
        if (box.height < 90) fault("too little room to scroll in", frame);
        thing.pane ??= frame;
        ({ top, bottom } = box);
      } else if (top < box.top - 1 || bottom > box.bottom + 1) fault("cut off", e);
    }
    if (left < -1 || right > document.documentElement.clientWidth + 1) fault("off the side", e);
    const fixed = lineage(e).some((frame) => style(frame).position === "fixed");
    if (fixed && (top < -1 || bottom > innerHeight + 1)) fault("off the screen", e);
    thing.pane = e.closest(SIDEWAYS) ?? thing.pane;
  }

  for (const [i, a] of things.entries()) {
    for (const b of things.slice(0, i)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across <= 1 || down <= 1 || a.pane !== b.pane) continue;
      if (!a.e.contains(b.e) && !b.e.contains(a.e)) fault("covered", a.e, b.e);
    }
  }

  // A name may lose its end, or the start that it shares, but not what tells it from the others.
  const legible = (name) => {
    const seen = [];
    const parts = document.createTreeWalker(name, NodeFilter.SHOW_TEXT);
    while (parts.nextNode()) {
      const { data, parentElement: part } = parts.currentNode;
      seen.push("");
      const cut = part.scrollWidth > part.clientWidth && part.clientWidth;
      const end = part.getBoundingClientRect().right - Number.parseFloat(style(part).fontSize) * 0.8;
      for (let i = 0; i < data.length; i++) {
        range.setStart(parts.currentNode, i);
        range.setEnd(parts.currentNode, i + 1);
        if (!cut || range.getBoundingClientRect().right <= end) seen[seen.length - 1] += data[i];
      }
    }
    return seen;
  };
  const names = [...layer.querySelectorAll("bdi")].filter(shown);
  for (const name of names) {
    const [whole, parts] = [name.textContent, legible(name)];
    const [start, rest = ""] = parts;
    if (start + rest === whole) continue;
    const split = name.firstChild.textContent.length;
    const ends = rest && rest === whole.slice(split);
    const fits = (other) =>
      other.startsWith(start) && (ends ? other.slice(split) === rest : other.startsWith(rest, split));
    const alike = names.some((other) => other.textContent !== whole && fits(other.textContent));
    if (whole.length <= 4 || !start || alike) fault(`name shortened to "${parts.join("…")}"`, name);
  }
  return [...faults];
}
