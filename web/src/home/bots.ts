import { t } from "../words";

/** From easy to master. */
export const BOTS = ["rookie", "odds", "expert", "master"];

export const botChoices = () => BOTS.map((bot): [string, string] => [bot, t(`page.bot.${bot}`)]);
