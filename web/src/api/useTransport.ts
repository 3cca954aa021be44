import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Transport } from "./transport";

export const PageTransport = createContext<Transport | undefined>(undefined);

/** Return the transport for the rules, the coach and new tables. An open table has its own. */
export const useTransport = () => useContext(PageTransport) as Transport;
