import { gamePage, gameWidget } from "../../game";
import { wordSearchRules } from "./rules";
import { wordSearchView } from "./view";

export const game = {
  kind: "wordsearch",
  name: "Word search",
  styles: "",
  rules: wordSearchRules,
  view: wordSearchView,
};

export const mountPage = gamePage(game);
export default gameWidget(game);
