import { Icon } from "../ui/Icon";
import { classes } from "../ui/styles";
import { t } from "../words";
import { callInWords, type Look, readBid } from "./calls";
import { Die } from "./Die";
import css from "./CallLabel.module.css";

interface Props {
  call: string;
  look: Look;
  /** Abbreviate zhai and fei. */
  brief?: boolean;
  /** Applies only to a bid. */
  bidClass?: string;
}

/** A bid as a count and a die, or any other call in words. */
export function CallLabel({ call, look, brief, bidClass }: Props) {
  const bid = readBid(call);
  if (!bid) return <span class={css.word}>{callInWords(call, look)}</span>;
  const zhai = brief ? "page.zhai.brief" : "page.zhai";
  const fei = brief ? "page.fei.brief" : "page.fei";
  return (
    <span class={classes(css.bid, bidClass)} role="img" aria-label={callInWords(call, look)}>
      <b>{bid.count}</b>
      <i>×</i>
      <Die face={bid.face} look={look} />
      <span class={css.marks}>
        {(bid.zhai || bid.fei) && <small>{t(bid.zhai ? zhai : fei)}</small>}
        {bid.reverse && <Icon name="reverse" />}
      </span>
    </span>
  );
}
