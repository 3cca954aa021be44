import { ownBroker } from "../relay/saved";
import { Field, FoldTitle } from "../ui/fields";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import css from "./RelayChoice.module.css";

/** A field for a relay of the host's own, folded away. */
export function RelayChoice() {
  return (
    <details class={classes(layout.card, css.choice)}>
      <FoldTitle label={t("relay.own")} about={ownBroker.value || t("relay.own.none")} />
      <div class={layout.tight}>
        <p class={typography.note}>{t("relay.own.about")}</p>
        <Field label={t("relay.own.address")}>
          <input
            inputMode="url"
            placeholder="wss://"
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            value={ownBroker.value}
            onInput={(event) => (ownBroker.value = event.currentTarget.value)}
          />
        </Field>
      </div>
    </details>
  );
}
