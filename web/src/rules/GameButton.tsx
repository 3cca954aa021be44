import { useState } from "preact/hooks";
import type { RulesView } from "../api/types";
import { Button } from "../ui/Button";
import { Sheet, SheetFoot } from "../ui/Sheet";
import { t } from "../words";
import { RulesForm, useDraft } from "./RulesForm";
import type { Game } from "./setup";

type GameProps = { game: Game; onChange: (game: Game) => void };

function RulesSheet(props: GameProps & { onClose: () => void }) {
  const draft = useDraft(props.game);
  const keep = async () => {
    const game = await draft.settled();
    props.onClose();
    if (game !== props.game) props.onChange(game);
  };
  return (
    <Sheet title={t("study.game")} tall onClose={props.onClose}>
      <RulesForm draft={draft} />
      <SheetFoot>
        <Button kind="gold" onClick={keep} text={t("drill.done")} />
      </SheetFoot>
    </Sheet>
  );
}

/** Names the game, and opens the form that changes it. */
export function GameButton({ rules, ...props }: GameProps & { rules?: RulesView }) {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button kind="choice" onClick={() => setChoosing(true)}>
        {rules && t(`preset.${rules.name}`)}
        <small>{t("study.position.rules")}</small>
      </Button>
      {choosing && <RulesSheet {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}
