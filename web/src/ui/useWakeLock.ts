import { useEffect } from "preact/hooks";

/** Keep the screen on, where the browser allows it: on HTTPS, and with battery to spare. */
export function useWakeLock(wanted = true): void {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser drops the lock whenever the page is hidden.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
