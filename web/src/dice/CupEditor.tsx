// A cup that is tapped in, a die at a time.

import { Button } from "../ui/Button";
import { classes, layout } from "../ui/styles";
import { t } from "../words";
import { FaceRow } from "./BidPicker";
import type { Look } from "./calls";
import { Dice } from "./Die";
import css from "./CupEditor.module.css";

interface CupProps {
  hand: number[];
  /** The most dice that it may hold. */
  size: number;
  look: Look;
  onChange: (hand: number[]) => void;
}

export function CupEditor({ hand, size, look, onChange }: CupProps) {
  return (
    <>
      <div class={classes(layout.row, css.cup)}>
        {hand.length > 0 && <Dice class={css.dice} dice={hand} look={look} />}
        {!hand.length && <p>{t("study.position.hand")}</p>}
      </div>
      <FaceRow
        class={css.faces}
        look={look}
        chosen={undefined}
        allows={() => hand.length < size}
        onPick={(face) => onChange([...hand, face])}
      />
      <Button small disabled={!hand.length} onClick={() => onChange(hand.slice(0, -1))}>
        {t("study.position.die_back")}
      </Button>
    </>
  );
}
