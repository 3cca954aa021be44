import type { ComponentChildren } from "preact";
import { Link } from "../router";
import { t } from "../words";
import { LanguagePicker } from "./fields";
import { Icon } from "./Icon";

interface Props {
  title: string;
  class?: string;
  /** The code of the table to go back to. */
  from?: string;
  children?: ComponentChildren;
}

/** A scrolling page under a bar with the way back. */
export function Page({ from: code, ...props }: Props) {
  return (
    <div class={`page ${props.class ?? ""}`}>
      <header class="bar">
        <Link
          href={code ? `/t/${code}` : "/"}
          class="button round"
          aria-label={code ? t("page.table.back", { code }) : t("page.home")}
        >
          <Icon name="back" />
        </Link>
        <h1>{props.title}</h1>
        <LanguagePicker />
      </header>
      <main class="stack">{props.children}</main>
    </div>
  );
}
