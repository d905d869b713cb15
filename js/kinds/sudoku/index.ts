import { defineGame } from "../../game/rules";
import { rules } from "./rules";
import styles from "./sudoku.css";
import { View } from "./view";

export const game = defineGame({ styles, rules, View });
