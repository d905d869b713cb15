import { defineGame } from "../../game/rules";
import type { Wording } from "../../ui/wording";
import { ladderHints } from "./hints";
import styles from "./ladder.css";
import { type Key, moveRules } from "./rules";
import { View } from "./view";

export const game = defineGame({
  styles,
  rules: (key: Key, say: Wording) => ({ ...moveRules(key, say), hint: ladderHints(key, say) }),
  View,
  lowercase: (key: Key) => ({ ...key, lowercase: true }),
});
