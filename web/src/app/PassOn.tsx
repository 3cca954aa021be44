import type { Invitation } from "../api/types";
import { useApi } from "../api/useApi";
import { Button } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { ErrorMessage } from "../ui/fields";
import { qrCode } from "../ui/qrCode";
import { canShare, shareLink } from "../ui/share";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import css from "./PassOn.module.css";

/** A QR code and a link that open `path` on another phone. */
export function PassOn({ path }: { path: string }) {
  const { value: site, error } = useApi<Invitation>("/site");
  if (!site) return <ErrorMessage error={error} />;
  const url = site.url + path;
  return (
    <div class={classes(layout.stack, css.passOn)}>
      <img src={qrCode(url)} alt={t("app.pass_on.qr")} />
      <p class={typography.note}>{t(site.reachable ? "app.pass_on.about" : "app.pass_on.local")}</p>
      <CopyLink label={t("app.pass_on.link")} url={url} />
      {canShare && <Button onClick={() => shareLink(url)} text={t("app.pass_on.share")} />}
    </div>
  );
}
