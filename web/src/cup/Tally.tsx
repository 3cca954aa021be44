import { useState } from "preact/hooks";
import { preference } from "../storage";
import { Button, IconButton, SteadyButton } from "../ui/Button";
import { Form } from "../ui/fields";
import { classes, layout, typography } from "../ui/styles";
import { t } from "../words";
import css from "./Tally.module.css";

interface Line {
  name: string;
  marks: number;
}

const tally = preference<{ format: 1; lines: Line[] }>("tally", { format: 1, lines: [] });

function change(how: (lines: Line[]) => Line[]): void {
  tally.value = { format: 1, lines: how(tally.value.lines) };
}

function Person({ name, marks }: Line) {
  const add = (more: number) =>
    change((lines) =>
      lines.map((line) => (line.name === name ? { name, marks: line.marks + more } : line)),
    );
  const remove = () => change((lines) => lines.filter((line) => line.name !== name));
  return (
    <li class={layout.row}>
      <span class={classes(typography.wording, css.name)}>{name}</span>
      <SteadyButton
        kind="raised"
        meaning={!marks}
        icon={marks ? "minus" : "close"}
        label={t(marks ? "app.tally.less" : "app.tally.remove", { name })}
        onClick={() => (marks ? add(-1) : remove())}
      />
      <output>{marks}</output>
      <IconButton
        kind="raised"
        icon="plus"
        label={t("app.tally.more", { name })}
        onClick={() => add(1)}
      />
    </li>
  );
}

/** Names, and a number for each: rounds lost, drinks, whatever the table counts. */
export function Tally() {
  const { lines } = tally.value;
  const [typed, setTyped] = useState("");
  const [cleared, setCleared] = useState<Line[]>();
  const enter = () => {
    const name = typed.trim();
    if (name && !lines.some((line) => line.name === name)) {
      change((lines) => [...lines, { name, marks: 0 }]);
    }
    setTyped("");
  };
  const clear = () => {
    setCleared(lines);
    change((lines) => lines.map(({ name }) => ({ name, marks: 0 })));
  };
  const restore = () =>
    change((lines) => lines.map((line) => cleared?.find((old) => old.name === line.name) ?? line));
  const marked = lines.some(({ marks }) => marks);
  return (
    <div class={layout.stack}>
      <ul class={layout.tight}>
        {lines.map((line) => (
          <Person key={line.name} {...line} />
        ))}
      </ul>
      <Form inline onSubmit={enter}>
        <input
          aria-label={t("app.tally.name")}
          placeholder={t("app.tally.name")}
          maxLength={40}
          enterkeyhint="done"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button icon="plus" submit text={t("app.tally.add")} />
      </Form>
      {(marked || cleared) && (
        <SteadyButton kind="quiet" small meaning={marked} onClick={marked ? clear : restore}>
          {t(marked ? "app.tally.clear" : "app.tally.restore")}
        </SteadyButton>
      )}
    </div>
  );
}
