import { useRef } from "preact/hooks";
import { t } from "../words";
import { Button, IconButton } from "./Button";
import { InputRow } from "./fields";
import { canShare, shareLink } from "./share";
import { toast } from "./toasts";

export function CopyLink({ label, url }: { label: string; url: string }) {
  const input = useRef<HTMLInputElement>(null);
  const copy = () => {
    input.current?.select();
    // navigator.clipboard is missing on plain HTTP.
    if (document.execCommand("copy")) toast(t("page.copied"));
  };
  return (
    <InputRow>
      <input ref={input} readOnly aria-label={label} value={url} />
      <Button icon="link" onClick={copy}>
        {t("page.copy")}
      </Button>
      {canShare && (
        <IconButton icon="share" label={t("page.share")} onClick={() => shareLink(url)} />
      )}
    </InputRow>
  );
}
