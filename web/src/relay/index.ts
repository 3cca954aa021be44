// The part of the relay that is downloaded only when a table is shared. See docs/relay.md.

import "./serving";

export { fetchRecord } from "./guest";
export { invite } from "./invite";
export { SharedTablePage } from "./SharedTablePage";
