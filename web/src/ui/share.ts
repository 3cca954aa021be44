// Sharing a link or a file. The share sheet exists only on HTTPS.

export const canShare = "share" in navigator;

/** Open the share sheet, and return whether it opened, even if the player then cancels. */
async function offer(data: ShareData): Promise<boolean> {
  if (!navigator.canShare?.(data)) return false;
  return navigator.share(data).then(
    () => true,
    (error: DOMException) => error.name === "AbortError",
  );
}

export const shareLink = (url: string, text = "Dicecup") => offer({ url, text });

/** Save a file: by the share sheet on a phone, where chat apps' browsers ignore downloads. */
export async function saveFile(name: string, text: string): Promise<void> {
  // Chrome shares only a few kinds of file, and neither .toml nor .json is among them.
  const files = [new File([text], `${name}.txt`, { type: "text/plain" })];
  if (matchMedia("(pointer: coarse)").matches && (await offer({ files }))) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000); // Safari reads it only after its prompt
}
