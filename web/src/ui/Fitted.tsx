import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import css from "./Fitted.module.css";

/** Sets `--fit` to the scale at which its contents fit, for a screen that nobody scrolls. */
export function Fitted({ children }: { children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const outer = frame.current as HTMLElement;
    const inner = outer.firstElementChild as HTMLElement;
    const watcher = new ResizeObserver(() => {
      const fit = Math.min(1, outer.clientHeight / inner.offsetHeight);
      inner.style.setProperty("--fit", String(fit));
    });
    watcher.observe(outer);
    watcher.observe(inner);
    return () => watcher.disconnect();
  }, []);
  return (
    <div class={css.fitted} ref={frame}>
      <div>{children}</div>
    </div>
  );
}
