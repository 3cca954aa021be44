import type { Invitation, TableView } from "../api/types";
import { useApi } from "../api/useApi";
import { urlOf } from "../router";
import { CopyLink } from "../ui/CopyLink";
import { t } from "../words";
import { pathTo, setupOf } from "./setup";

/**
 * A link to these rules. It uses the address of invitations, since this page's may be localhost.
 */
export function ShareRules({ view }: { view: TableView }) {
  const path = pathTo(setupOf(view));
  const { value: site, error } = useApi<Invitation>("/site");
  const url = site ? site.url.replace(/\/$/, "") + path : !!error && urlOf(path);
  return (
    <>
      <p>{t("page.rules.share.about")}</p>
      {url && <CopyLink label={t("page.rules.link")} url={url} />}
    </>
  );
}
