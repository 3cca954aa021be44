import { useRef, useState } from "preact/hooks";
import { Icon } from "../ui/Icon";
import css from "./Slider.module.css";

const START_WITHIN = 0.4; // of the width
const TRAVEL = 0.5;

/** A button that a finger must slide, so that a pocket cannot press it. A mouse or key clicks. */
export function Slider({ label, onSlide }: { label: string; onSlide: () => void }) {
  const finger = useRef<{ from: number | undefined } | undefined>(undefined);
  const [moved, setMoved] = useState(0);
  const across = ({ clientX, currentTarget }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    return (clientX - left) / width;
  };
  const travel = (event: PointerEvent) => {
    const from = finger.current?.from;
    return from === undefined ? 0 : Math.min(Math.max(across(event) - from, 0) / TRAVEL, 1);
  };
  return (
    <button
      type="button"
      class={css.slider}
      style={{ "--moved": moved }}
      onPointerDown={(event) => {
        // A screen reader's tap has no width.
        const touch = event.pointerType === "touch" && event.width > 0;
        const from = across(event) < START_WITHIN ? across(event) : undefined;
        finger.current = touch ? { from } : undefined;
      }}
      onPointerMove={(event) => setMoved(travel(event))}
      onPointerUp={(event) => {
        setMoved(0);
        if (travel(event) === 1) onSlide();
      }}
      onPointerCancel={() => setMoved(0)}
      onClick={({ detail }) => (detail && finger.current ? undefined : onSlide())}
    >
      <span class={css.knob}>
        <Icon name="next" />
      </span>
      {label}
    </button>
  );
}
