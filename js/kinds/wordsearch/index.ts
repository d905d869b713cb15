import { defineGame } from "../../game/rules";
import { lowerGrid } from "../../game/words";
import { rules } from "./rules";
import { View } from "./view";

export const game = defineGame({ rules, View, lowercase: lowerGrid });
