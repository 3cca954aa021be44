import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export const SETTLING = 400;

/** False for a moment after `meaning` changes, so that a tap meant for the old one does nothing. */
export function useSettled(meaning: unknown): boolean {
  const [settledOn, settle] = useState<{ meaning: unknown }>();
  useLayoutEffect(() => {
    settle(undefined);
    const timer = setTimeout(() => settle({ meaning }), SETTLING);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settledOn !== undefined && settledOn.meaning === meaning;
}

/** Shortcuts by lower-case key. They rest while someone types, or a sheet is open. */
export function useKeys(actions: Record<string, () => unknown>): void {
  const latest = useRef(actions);
  latest.current = actions;
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      const action = latest.current[event.key?.toLowerCase()];
      if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector(".sheet, input:focus, select:focus")) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

/** Runs one task at a time, and keeps its error for showing. */
export function useTask() {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const run = async (task: () => Promise<unknown>) => {
    if (state.busy) return;
    setState({ busy: true });
    try {
      await task();
      setState({});
    } catch (error) {
      setState({ error });
    }
  };
  return { busy: !!state.busy, error: state.error, run };
}
