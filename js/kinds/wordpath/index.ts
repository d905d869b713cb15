import { gamePage, gameWidget } from "../../game";
import { wordPathRules } from "./rules";
import { wordPathView } from "./view";
import styles from "./wordpath.css";

export const game = {
  kind: "wordpath",
  name: "Bent-path word search",
  styles,
  rules: wordPathRules,
  view: wordPathView,
};

export const mountPage = gamePage(game);
export default gameWidget(game);
