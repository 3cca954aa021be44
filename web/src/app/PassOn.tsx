import type { Invitation } from "../api/types";
import { useApi } from "../api/useApi";
import { Button } from "../ui/Button";
import { CopyLink } from "../ui/CopyLink";
import { ErrorMessage } from "../ui/fields";
import { canShare, shareLink } from "../ui/share";
import { t } from "../words";
import { QrCode } from "./QrCode";

/** A QR code and a link that open `path` on another phone. */
export function PassOn({ path }: { path: string }) {
  const { value: site, error } = useApi<Invitation>("/site");
  if (!site) return <ErrorMessage error={error} />;
  const url = site.url + path;
  return (
    <div class="stack pass-on">
      <QrCode text={url} label={t("app.pass_on.qr")} />
      <p class="note">{t(site.reachable ? "app.pass_on.about" : "app.pass_on.local")}</p>
      <CopyLink label={t("app.pass_on.link")} url={url} />
      {canShare && <Button onClick={() => shareLink(url)}>{t("app.pass_on.share")}</Button>}
    </div>
  );
}
