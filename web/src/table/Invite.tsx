import type { Invitation } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { CopyLink } from "../ui/CopyLink";
import { t } from "../words";
import type { At } from "./table";

/** The code, its QR code and the link. On the big screen the link is only read, not copied. */
export function Invite({ table, view, copy = true }: At & { copy?: boolean }) {
  const { answer } = useAnswer<Invitation>(`${table.path}/invite`);
  const local = answer?.reachable === false;
  return (
    <section class="card invite" aria-label={t("page.invite")}>
      {!local && <img src={`/api${table.path}/qr.svg`} alt={t("page.invite.qr")} />}
      <div>
        <p class="caption">{t(local ? "page.code" : "page.invite.scan")}</p>
        <p class="code">{view.code}</p>
        {!copy && !local && <p class="note">{answer && new URL(answer.url).host}</p>}
      </div>
      {local && <p class="note wide">{t("page.invite.local")}</p>}
      {copy && !local && <CopyLink label={t("page.invite.link")} url={answer?.url ?? ""} />}
    </section>
  );
}
