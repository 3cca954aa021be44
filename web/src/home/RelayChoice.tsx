import { hasHosted, ownBroker } from "../relay/saved";
import { Field, FoldTitle } from "../ui/fields";
import { layout, typography } from "../ui/styles";
import { t } from "../words";

/** What a relay is, said to a first-time host, and a field for a relay of one's own. */
export function RelayChoice() {
  const about = <p class={typography.note}>{t("relay.about")}</p>;
  return (
    <>
      <details class={layout.card}>
        <FoldTitle label={t("relay.own")} about={ownBroker.value || t("relay.own.none")} />
        {hasHosted.value && about}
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
      </details>
      {!hasHosted.value && about}
    </>
  );
}
