import { useLayoutEffect, useState } from "preact/hooks";
import { PassOn } from "../app/PassOn";
import { Cup } from "../dice/Cup";
import { FACES, type Look } from "../dice/calls";
import { Dice, FaceHeadings } from "../dice/Die";
import { play } from "../sound";
import { Button, SteadyButton } from "../ui/Button";
import { Segments, SoundSwitch, Stepper } from "../ui/fields";
import { useTicks, useWakeLock } from "../ui/hooks";
import { Page } from "../ui/Page";
import { PeekButton } from "../ui/PeekButton";
import { Sheet } from "../ui/Sheet";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import { countOf, cup, GAMES, type GameName, MOST_DICE, type Roll, rolled } from "./roll";
import { Slider } from "./Slider";
import { askForMotion, canShake, onShake } from "./shake";
import { Tally } from "./Tally";
import css from "./CupPage.module.css";

const LOCKS_AFTER = 30_000;

function ago(time: number): string {
  const seconds = Math.max(Math.floor((Date.now() - time) / 1000), 0);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (hours) return t("app.cup.hours", { hours });
  return t(minutes ? "app.cup.minutes" : "app.cup.seconds", { minutes, seconds: seconds % 60 });
}

/** The roll's number and age. It is always shown, so that nobody can reroll unseen. */
function Stamp({ roll }: { roll: Roll | undefined }) {
  useTicks(1000);
  if (!roll) return <p class={classes(css.stamp, typography.note)}>{t("app.cup.about")}</p>;
  return (
    <p class={css.stamp}>
      <b role="status">{t("app.cup.number", { number: roll.number })}</b>
      <span>{ago(roll.at)}</span>
      <small>{roll.before && t("app.cup.before", { ago: ago(roll.before) })}</small>
    </p>
  );
}

function Covered({ roll, look }: { roll: Roll; look: Look }) {
  const [peeking, setPeeking] = useState(false);
  return (
    <>
      <div class={css.peeked} aria-live="polite">
        {peeking && <Dice class={css.dice} dice={roll.dice} look={look} />}
      </div>
      <PeekButton class={css.cover} peeking={peeking} onPeek={setPeeking}>
        <Cup class={css.cup} />
        {t("app.cup.peek")}
      </PeekButton>
    </>
  );
}

function Counts({ dice, look, wilds }: { dice: number[]; look: Look; wilds: boolean }) {
  const wild = look === "raven" ? "app.cup.ravens_wild" : "app.cup.ones_wild";
  return (
    <table class={css.counts}>
      <thead>
        <tr>
          <td />
          <FaceHeadings look={look} />
        </tr>
      </thead>
      <tbody>
        {(wilds ? [true, false] : [false]).map((withWilds) => (
          <tr key={withWilds} class={classes(withWilds && css.withWilds)}>
            <th scope="row">{t(withWilds ? wild : "app.cup.no_wilds")}</th>
            {FACES.map((face) => countOf(dice, face, withWilds)).map((count, i) => (
              <td key={i} class={classes(!count && css.none)}>
                {count}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Choices() {
  const { game, size } = cup.value;
  const names = Object.keys(GAMES) as GameName[];
  return (
    <div class={layout.stack}>
      <Segments
        class={css.games}
        label={t("app.cup.game")}
        value={game}
        choices={names.map((name): [GameName, string] => [name, t(`preset.${name}`)])}
        onChange={(game) => (cup.value = { ...cup.value, game, size: GAMES[game].dice })}
      />
      <Stepper
        label={t("app.cup.size")}
        value={size}
        range={[1, MOST_DICE]}
        onChange={(size) => (cup.value = { ...cup.value, size })}
      />
      <SoundSwitch />
    </div>
  );
}

/**
 * "Just a cup". So that it cannot roll in a pocket, a covered cup must be slid open first, and an
 * open one locks when left alone.
 */
export function CupPage() {
  const { game, size, roll } = cup.value;
  const { look, wilds } = GAMES[game];
  const covered = !!roll && !roll.open;
  const [sheet, setSheet] = useState<"cup.game" | "tally" | "pass_on">();
  const [locked, setLocked] = useState(false);
  const choice = t("app.cup.choice", { count: size });
  const across = (roll?.dice.length ?? 0) > 6 ? 4 : 3;
  const ready = !covered && !locked && !sheet;
  useWakeLock();

  const shake = () => {
    if (cup.value.roll?.open === false) return;
    cup.value = rolled(cup.value, Date.now());
    play("roll");
    navigator.vibrate?.(80);
  };
  const tap = () => {
    askForMotion();
    shake();
  };
  const open = () => {
    if (roll) cup.value = { ...cup.value, roll: { ...roll, open: true } };
    setLocked(false);
    play("reveal");
  };
  useLayoutEffect(() => (ready ? onShake(shake) : undefined), [ready]);
  useLayoutEffect(() => {
    if (covered || locked) return;
    const timer = setTimeout(() => setLocked(true), LOCKS_AFTER);
    return () => clearTimeout(timer);
  }, [covered, locked, size]);

  return (
    <Page title={t("app.cup")} class={css.page}>
      <Stamp roll={roll} />
      <section class={css.mat} style={{ "--across": across }} aria-label={t("app.cup.dice")}>
        {!roll && <Cup class={css.cup} />}
        {covered && <Covered key={roll.number} roll={roll} look={look} />}
        {roll?.open && <Dice class={css.dice} dice={roll.dice} look={look} />}
      </section>
      {roll?.open && <Counts dice={roll.dice} look={look} wilds={wilds} />}
      <div class={css.action}>
        {covered ? (
          <Slider key="open" label={t("app.cup.open")} onSlide={open} />
        ) : locked ? (
          <Slider key="unlock" label={t("app.cup.unlock")} onSlide={() => setLocked(false)} />
        ) : (
          <SteadyButton kind="gold" takesFocus onClick={tap}>
            {t(canShake ? "app.cup.roll_or_shake" : "app.cup.roll")}
          </SteadyButton>
        )}
      </div>
      <div class={classes(layout.pair, css.tools)}>
        <Button small onClick={() => setSheet("cup.game")} text={choice} />
        <Button small onClick={() => setSheet("tally")} text={t("app.tally")} />
        <Button small onClick={() => setSheet("pass_on")} text={t("app.pass_on")} />
      </div>
      {sheet && (
        <Sheet title={t(`app.${sheet}`)} onClose={() => setSheet(undefined)}>
          {sheet === "cup.game" && <Choices />}
          {sheet === "tally" && <Tally />}
          {sheet === "pass_on" && <PassOn path="/cup" />}
        </Sheet>
      )}
    </Page>
  );
}
