import type { RevealView } from "../api/types";
import { say, sentences, t } from "../words";
import { Cup } from "./Cup";
import { type Look, moveInWords, readBid } from "./calls";
import { CallLabel, Dice } from "./Die";

interface Props {
  reveal: RevealView;
  /** By seat. */
  names: string[];
  look: Look;
}

export const revealInWords = (reveal: RevealView) => sentences(reveal.text.map(say));

export function Who({ seat, name, lost }: { seat: number; name?: string; lost?: boolean }) {
  return (
    <span class="owner">
      <Cup player={seat} />
      <bdi>{name}</bdi>
      {lost && <em>{t("page.reveal.loses")}</em>}
    </span>
  );
}

/** Every cup open, the dice that count lit, and the verdict. */
export function Reveal({ reveal, names, look }: Props) {
  const face = readBid(reveal.bid)?.face;
  const cups = reveal.cups.map((cup, seat) => ({ ...cup, seat })).filter((cup) => cup.dice.length);
  const crowd = cups.length > 6 ? "many" : cups.length > 2 ? "some" : "few";
  const [sum, ...verdict] = reveal.text.map(say);
  const said = [moveInWords(names[reveal.caller] ?? "", reveal.call, look)];
  if (reveal.doubled) said.push(moveInWords(names[reveal.bidder] ?? "", "double", look));
  if (reveal.corrected) said.push(t("page.reveal.corrected"));
  const style = {
    "--cups": cups.length,
    "--dice": Math.max(5, ...cups.map((cup) => cup.dice.length)),
  };
  return (
    <section class={`reveal ${crowd}`} style={style} aria-label={t("page.reveal")}>
      <div class="showdown">
        <div>
          <span class="caption">{t("page.bid.by", { name: names[reveal.bidder] ?? "" })}</span>
          <CallLabel call={reveal.bid} look={look} />
        </div>
        <div class="found">
          <span class="caption">{t("page.reveal.found")}</span>
          <b>{reveal.count}</b>
        </div>
      </div>
      <p class="said">{sentences(said)}</p>
      <ul class="open-cups">
        {cups.map((cup, i) => (
          <li key={cup.seat} class={cup.seat === reveal.loser ? "lost" : ""} style={{ "--n": i }}>
            <Who seat={cup.seat} name={names[cup.seat]} lost={cup.seat === reveal.loser} />
            <span class="spill">
              <Dice dice={cup.dice} look={look} counts={cup.counts} face={face} />
              <Cup player={cup.seat} />
            </span>
            <b class="adds">{cup.total}</b>
          </li>
        ))}
      </ul>
      <p class="verdict">
        <span>{sum} </span>
        {verdict.map((words) => (
          <strong key={words}>{words} </strong>
        ))}
      </p>
    </section>
  );
}
