import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { interceptBack } from "../router";
import { t } from "../words";
import { IconButton } from "./Button";

const STOPS = "a[href], button:not([tabindex='-1']), input, select, summary, [tabindex='0']";

interface Props {
  title: string;
  /** Keeps one height, for contents that change. */
  tall?: boolean;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal panel that rises from the bottom. Safari 15 has no `<dialog>`. */
export function Sheet({ title, tall, onClose, children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => interceptBack(() => close.current()), []);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const panel = sheet.current as HTMLElement;
    (panel.querySelector<HTMLElement>("[data-first]") ?? panel).focus({ preventScroll: true });
    const press = (event: KeyboardEvent) => {
      if (panel !== [...document.querySelectorAll(".sheet")].pop()) return;
      if (event.key === "Escape") close.current();
      if (event.key !== "Tab") return;
      const stops = [...panel.querySelectorAll<HTMLElement>(STOPS)].filter((s) => s.offsetParent);
      if (event.shiftKey) stops.reverse();
      const focus = document.activeElement;
      if (panel.contains(focus) && focus !== panel && focus !== stops[stops.length - 1]) return;
      event.preventDefault();
      stops[0]?.focus();
    };
    addEventListener("keydown", press);
    return () => {
      removeEventListener("keydown", press);
      opener?.focus({ preventScroll: true });
    };
  }, []);

  return createPortal(
    <div class="overlay">
      <div class="backdrop" onClick={onClose} aria-hidden="true" />
      <div
        class={tall ? "sheet tall" : "sheet"}
        ref={sheet}
        role="dialog"
        aria-modal
        aria-label={title}
        tabIndex={-1}
      >
        <div class="sheet-head">
          <h2>{title}</h2>
          <IconButton icon="close" label={t("page.close")} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
        <div class="sheet-body" tabIndex={0}>
          {children}
        </div>
      </div>
    </div>,
    document.body,
  );
}
