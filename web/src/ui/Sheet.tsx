import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { interceptBack } from "../router";
import { t } from "../words";
import { IconButton } from "./Button";
import { classes } from "./classes";
import layout from "./layout.module.css";
import css from "./Sheet.module.css";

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
      if (panel !== [...document.querySelectorAll("[role=dialog]")].pop()) return;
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
    <div class={css.overlay}>
      <div class={css.backdrop} onClick={onClose} aria-hidden="true" />
      <div
        class={classes(css.sheet, tall && css.tall)}
        ref={sheet}
        role="dialog"
        aria-modal
        aria-label={title}
        tabIndex={-1}
      >
        <div class={css.head}>
          <h2>{title}</h2>
          <IconButton icon="close" label={t("page.close")} onClick={onClose} />
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, by keyboard too */}
        <div class={css.body} tabIndex={0}>
          {children}
        </div>
      </div>
    </div>,
    document.body,
  );
}

/** The last child of a sheet: its main action, which stays in reach while the rest scrolls. */
export function SheetFoot({ children }: { children: ComponentChildren }) {
  return <div class={classes(layout.foot, css.foot)}>{children}</div>;
}
