import { layout, typography } from "../ui/styles";
import { t } from "../words";
import { ByPreset } from "./Progress";

// As in dicecup/study/guides.py, where each is played and measured.
const RULES_OF_THUMB: Record<string, string[]> = {
  raven: ["believe", "ravens", "leap", "pounce", "stop"],
  dahua: ["believe", "creep", "wait", "limit", "stake"],
  dudo: ["believe", "creep", "pounce"],
  classic: ["believe", "creep", "wait"],
};

function Tips({ rules }: { rules: string }) {
  return (
    <>
      <ol class={layout.tight}>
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

export const Guide = () => <ByPreset screen={Tips} />;
