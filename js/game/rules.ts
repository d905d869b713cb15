/** What a kind of game supplies. The session owns undo, hints, the clock and saving for all. */

import type { ComponentType } from "preact";
import type { Mark } from "../canvas/scene";
import type { Tone } from "../ui/messages";
import type { Catalogue, Wording } from "../ui/wording";

/** JSON with a `type`. The session keeps "undo", "redo", "hint", "give-up" and "restart". */
export interface Move {
  type: string;
}

/** What is saved, and what Python reads. The mirror of ws_widget/core/movelog.py. */
export interface Progress {
  moves: Move[];
  seconds: number;
}

export interface Hint<M> {
  text: string;
  marks?: Mark[];
  /** A move that the hint makes for the player. */
  move?: M;
}

/** A move's new state and what to say of it, or the reason it is refused. */
export type Outcome<State> = { state: State; text?: string; tone?: Tone } | { refused: string };

/** Pure functions of Python's answer key. States are never changed in place. */
export interface Rules<State, M extends Move> {
  start: State;
  apply(state: State, move: M): Outcome<State>;
  solved(state: State): boolean;
  /** `stage` counts the hints already asked for since the last move, from 0. */
  hint(state: State, stage: number): Hint<M>;
  /** Where hints must be earned: why there is none yet, after `taken` different ones. */
  hintRefusal?(state: State, taken: number): string | null;
  /** Where another puzzle would accept the same moves: whether they were made in this one. */
  recognises?(state: State): boolean;
}

export type Ending = "solved" | "gave-up" | null;

/** What a view draws. */
export interface Position<State> {
  state: State;
  ending: Ending;
  /** The marks of the hint on show. */
  hint: readonly Mark[];
}

export interface ViewProps<Key, State, M> {
  data: GameData<Key>;
  position: Position<State>;
  /** Tries a move, shows what comes of it, and says whether it was accepted. */
  play(move: M): boolean;
  tell(text: string, tone?: Tone): void;
}

/** A kind's script exports one of these as `game`. */
export interface GameDefinition<Key = unknown, State = unknown, M extends Move = Move> {
  styles?: string;
  rules(key: Key, say: Wording): Rules<State, M>;
  /** Draws a `Frame` around its board. */
  View: ComponentType<ViewProps<Key, State, M>>;
  /** The key with its letters in lower case. */
  lowercase?(key: Key): Key;
}

/** What Python sends for any game: see `game_data` in ws_widget/printing/html.py. */
export interface GameData<Key = unknown> {
  id: string;
  kind: string;
  title: string;
  author: string;
  instructions: string;
  /** The riddle that the hidden message answers. */
  question: string;
  warning: string;
  key: Key;
  progress: Progress;
  /** That of the puzzle's words. The wording is English where it has no catalogue. */
  language: string;
  wording: Catalogue;
  /** For a game in lower case: its font, as WOFF in base 64. */
  lowercase?: string;
}

/** Checks that a game's parts agree on their types. */
export function defineGame<Key, State, M extends Move>(game: GameDefinition<Key, State, M>) {
  return game;
}
