import type { Invitation } from "../api/types";
import { useApi } from "../api/useApi";
import { Button } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { classes } from "../ui/classes";
import { ErrorMessage } from "../ui/fields";
import { canShare, shareLink } from "../ui/share";
import { t } from "../words";
import { QrCode } from "./QrCode";
import layout from "../ui/layout.module.css";
import typography from "../ui/typography.module.css";
import css from "./PassOn.module.css";

/** A QR code and a link that open `path` on another phone. */
export function PassOn({ path }: { path: string }) {
  const { value: site, error } = useApi<Invitation>("/site");
  if (!site) return <ErrorMessage error={error} />;
  const url = site.url + path;
  return (
    <div class={classes(layout.stack, css.passOn)}>
      <QrCode text={url} label={t("app.pass_on.qr")} />
      <p class={typography.note}>{t(site.reachable ? "app.pass_on.about" : "app.pass_on.local")}</p>
      <CopyLink label={t("app.pass_on.link")} url={url} />
      {canShare && <Button onClick={() => shareLink(url)}>{t("app.pass_on.share")}</Button>}
    </div>
  );
}
