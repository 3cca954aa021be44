import { type ComponentType, createContext } from "preact";
import type { InviteProps } from "./Invite";
import type { Table } from "./table";

/** What differs at a table that a host's phone shares through a relay. */
export interface RelayParts {
  /** The name of the person whose phone runs it. */
  host: string;
  /** That phone is this one. */
  runsHere?: boolean;
  /** This device had a seat at the table that this one carries on, and so will be given one. */
  expected?: boolean;
  Invite: ComponentType<InviteProps>;
  /** Says why the table is out of reach, if it is. */
  Status: ComponentType<{ table: Table }>;
}

export const Relay = createContext<RelayParts | undefined>(undefined);
