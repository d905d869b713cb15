import { defineGame } from "../../game/rules";
import { lowercase, rules } from "./rules";
import { View } from "./view";
import styles from "./wordpath.css";

export const game = defineGame({ styles, rules, View, lowercase });
