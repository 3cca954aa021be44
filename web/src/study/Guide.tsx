import { classes } from "../ui/classes";
import { t } from "../words";
import { PresetPicker, usePreset } from "./Progress";
import layout from "../ui/layout.module.css";
import typography from "../ui/typography.module.css";

// As in dicecup/study/guides.py, where each is played and measured.
const RULES_OF_THUMB: Record<string, string[]> = {
  raven: ["believe", "creep", "wait", "ravens"],
  dahua: ["believe", "creep", "wait", "stake"],
  dudo: ["believe", "creep", "pounce"],
  classic: ["believe", "creep", "wait"],
};

export function Guide() {
  const rules = usePreset();
  if (!rules) return null;
  return (
    <>
      <PresetPicker rules={rules} />
      <ol class={classes(layout.stack, layout.tight)}>
        <li class={layout.card}>
          <h2>{t("guide.reckon")}</h2>
          <p>{t(`guide.reckon.${rules}`)}</p>
        </li>
        {RULES_OF_THUMB[rules]?.map((rule) => (
          <li key={rule} class={layout.card}>
            <h2>{t(`guide.${rule}`)}</h2>
            <p>{t(`guide.${rule}.about`)}</p>
          </li>
        ))}
      </ol>
      <p class={typography.note}>{t("guide.measured")}</p>
    </>
  );
}
