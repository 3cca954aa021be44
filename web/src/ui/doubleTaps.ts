// Ignores the second tap of a double tap, if the first has put another control under the finger.

import { SETTLING } from "./hooks";

const FINGER = 30; // pixels

export function ignoreDoubleTaps(): void {
  let touch = false;
  let last: { click: MouseEvent; control: Element } | undefined;

  function stray(click: MouseEvent): boolean {
    if (!last) return false;
    const { clientX: x, clientY: y, timeStamp } = last.click;
    // Safari does not count a finger's taps as it counts a mouse's clicks.
    const near = Math.hypot(click.clientX - x, click.clientY - y) < FINGER;
    const second = touch ? near && click.timeStamp - timeStamp < SETTLING : click.detail > 1;
    return second && !last.control.contains(document.elementFromPoint(x, y));
  }

  function clicked(click: MouseEvent): void {
    if (!click.detail) return; // from the keyboard, or from code
    if (stray(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const target = click.target as Element;
      last = { click, control: target.closest("a, button, label, summary") ?? target };
    }
  }

  addEventListener("pointerdown", ({ pointerType }) => (touch = pointerType !== "mouse"), true);
  addEventListener("click", clicked, true);
}
