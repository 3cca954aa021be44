import type { ComponentChildren } from "preact";
import { Link } from "../router";
import { t } from "../words";
import { LanguagePicker } from "./fields";
import { Icon } from "./Icon";

/** A scrolling page under a bar with the way home. */
export function Page(props: { title: string; class?: string; children?: ComponentChildren }) {
  return (
    <div class={`page ${props.class ?? ""}`}>
      <header class="bar">
        <Link href="/" class="button round" aria-label={t("page.home")}>
          <Icon name="back" />
        </Link>
        <h1>{props.title}</h1>
        <LanguagePicker />
      </header>
      <main class="stack">{props.children}</main>
    </div>
  );
}
