// The page that a server hands out. The installable app starts in app/main.tsx.

import { showPage } from "./App";
import { server } from "./api/server";

showPage({ transport: server });
