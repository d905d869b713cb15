import { defineGame } from "../../game/rules";
import { lowercase, rules } from "./rules";
import { View } from "./view";

export const game = defineGame({ rules, View, lowercase });
