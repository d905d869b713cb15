import { gamePage, gameWidget } from "../../game";
import { sudokuRules } from "./rules";
import styles from "./sudoku.css";
import { sudokuView } from "./view";

export const game = {
  kind: "sudoku",
  name: "Sudoku",
  styles,
  rules: sudokuRules,
  view: sudokuView,
};

export const mountPage = gamePage(game);
export default gameWidget(game);
