// The global sheets come first, so that every other rule wins a tie with them.
import "./styles/tokens.css";
import "./styles/reset.css";
import { effect, untracked } from "@preact/signals";
import { type ComponentChildren, type ComponentType, render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import type { Transport } from "./api/transport";
import { PageTransport } from "./api/useApi";
import { ReviewPage } from "./coach/ReviewPage";
import { CupPage } from "./cup/CupPage";
import { Home } from "./home/Home";
import { address } from "./router";
import { saveFailed } from "./storage";
import { STUDY_PARTS, StudyPage } from "./study/StudyPage";
import { tableAt } from "./table/address";
import { TablePage, type TableRoute } from "./table/TablePage";
import { Button } from "./ui/Button";
import { ignoreDoubleTaps } from "./ui/doubleTaps";
import { Warning } from "./ui/fields";
import { Page } from "./ui/Page";
import { Toasts, toast } from "./ui/toasts";
import { languageLoaded, t } from "./words";

interface Props {
  transport: Transport;
  /** Shows a table, if not every table is reached through `transport` alone. */
  Table?: ComponentType<TableRoute>;
  /** The installable app's news and its offline status, for the home page's top and foot. */
  alerts?: ComponentChildren;
  status?: ComponentChildren;
  /** Shown over every screen. */
  overlay?: ComponentChildren;
}

function Route({ transport, Table = TablePage, alerts, status }: Props) {
  const { pathname } = address.value;
  const table = tableAt(address.value);
  if (table) return <Table key={pathname} transport={transport} {...table} />;
  const [, first] = pathname.split("/");
  if (first === "review") return <ReviewPage />;
  if (first === "cup") return <CupPage />;
  if (STUDY_PARTS.includes(first ?? "")) return <StudyPage />;
  return <Home key={address.value.search} alerts={alerts} status={status} />;
}

function App(props: Props) {
  const [crashed] = useErrorBoundary(console.error);
  if (crashed) {
    return (
      <Page title="Dicecup">
        <Warning>{t("page.broken")}</Warning>
        <Button kind="gold" onClick={() => location.reload()} text={t("page.reload")} />
      </Page>
    );
  }
  return (
    <PageTransport.Provider value={props.transport}>
      <Route {...props} />
      {props.overlay}
      <Toasts />
    </PageTransport.Provider>
  );
}

export function showPage(props: Props): void {
  // Buttons take the focus unasked, so their focus ring is shown only once a keyboard is used.
  addEventListener("keydown", ({ key, target }) => {
    if (key === "Tab" || !(target instanceof HTMLInputElement))
      document.body.toggleAttribute("data-keyboard", true);
  });

  ignoreDoubleTaps();
  const root = document.getElementById("app") as Element;
  const show = () => {
    effect(() => {
      if (saveFailed.value) untracked(() => toast(t("page.unsaved"), true));
    });
    render(<App {...props} />, root);
  };
  const wordless = () => (root.textContent = "Dicecup did not load. Reload the page. 请刷新页面。");
  languageLoaded.then(show, wordless);
}
