import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button";
import { useKeys, useOpenFor, useSettled } from "../ui/hooks";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import { type ChallengeProps, ChallengeSheet } from "./ChallengeSheet";
import { stakeOf } from "./calls";
import css from "./Strip.module.css";

/** The row above the cup, which holds the Challenge button. */
export function Strip({ children }: { children: ComponentChildren }) {
  return <div class={classes(layout.beside, css.strip)}>{children}</div>;
}

interface Props extends ChallengeProps {
  /** When this changes, the sheet closes and taps are ignored for a moment. */
  step: unknown;
  /** Close the sheet at a call, without waiting for the next step. */
  closesOnCall?: boolean;
  note?: string;
  ringed?: boolean;
}

/** Challenges the standing bid, by way of a sheet if there is anything to ask. */
export function ChallengeButton({ step, closesOnCall, note, ringed, ...props }: Props) {
  const [asking, ask] = useOpenFor(step);
  const settled = useSettled(step);
  const [first, ...others] = props.round.legal.filter(stakeOf);
  const call = (call: string) => {
    if (closesOnCall) ask(false);
    props.onCall(call);
  };
  const challenge = () => {
    if (!first || !settled) return;
    if (others.length || props.proved) ask(true);
    else call(first);
  };
  useKeys({ c: challenge });
  const state = { disabled: !first, ignoreTaps: !settled, ringed };
  return (
    <>
      <Button kind="red" class={css.challenge} {...state} onClick={challenge}>
        {t("page.challenge")}
        {note && <small>{note}</small>}
      </Button>
      {asking && <ChallengeSheet {...props} onCall={call} onClose={() => ask(false)} />}
    </>
  );
}
