import { useEffect, useState } from "preact/hooks";
import { request } from "./http";

/** The server's answer to a question. The last answer stays until a changed question has one. */
export function useAnswer<T>(path: string, body?: object, againAfter?: number) {
  const [state, setState] = useState<{ answer?: T; error?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    const ask = () =>
      request<T>(path, { body }).then(
        (answer) => wanted && setState({ answer }),
        (error) => wanted && setState((last) => ({ ...last, error })),
      );
    ask();
    const timer = againAfter && setInterval(() => document.hidden || ask(), againAfter);
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [path, JSON.stringify(body)]);
  return state;
}
