import { gamePage, gameWidget } from "../../game";
import { ladderHints } from "./hints";
import styles from "./ladder.css";
import { type Key, ladderRules } from "./rules";
import { ladderView } from "./view";

export const game = {
  kind: "ladder",
  name: "Word ladder",
  styles,
  rules: (key: Key) => ({ ...ladderRules(key), hint: ladderHints(key) }),
  view: ladderView,
};

export const mountPage = gamePage(game);
export default gameWidget(game);
