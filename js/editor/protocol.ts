/** What crosses between the editor and ws_widget/widgets/editor/browser.py. */

import type { SceneData } from "../canvas/scene";
import type { GameData } from "../game/rules";
import type { Notice } from "../ui/messages";

export interface Snapshot {
  /** The same for one file, or one cell, even after a restart. */
  name: string;
  revision: number;
  kind: string;
  /** The noun for each kind that can be edited. */
  kinds: Record<string, string>;
  file: { puzzle: { title?: string; author?: string } };
  fileName: string;
  view: unknown;
  selected: string | null;
  /** Why it is not a puzzle yet; empty once it is. */
  unfinished: string;
  canUndo: boolean;
  canRedo: boolean;
  /** What Generate left to choose from: remedies by their labels, or layouts, which have none. */
  offers: string[];
  notice: Notice & { number: number };
  savedTo: string | null;
  saveFault: string;
  /** Whether there is work by hand that no file holds. */
  isUnsaved: boolean;
}

export interface Progress {
  counts: [done: number, total: number] | null;
  seconds: number;
  inCell: boolean;
}

export interface EditRequest {
  name: string;
  arguments: object;
}

export interface Thumbnail {
  scene: SceneData;
  title: string;
  figures: string[];
}

export interface Version {
  key: string;
  reason: string;
  /** In seconds since 1970. */
  time: number;
}

export interface ImportOptions {
  sheet?: string | null;
  header?: number | false;
  column?: number | "all";
  clues?: number | false;
}

export interface ImportPreview extends Required<ImportOptions> {
  sheets: string[];
  rows: { number: number; cells: string[] }[];
  words: [word: string, clue: string][];
  count: number;
  /** Why these choices cannot be read. */
  problem?: string;
}

export type PageOptions = Record<string, string | number | boolean>;

export type Nothing = Record<string, never>;
type Reply<Value = unknown> = Value & { revision: number };

export interface Requests {
  sync(args: Nothing): Reply;
  picture(args: Nothing): Reply;
  select(args: { name: string | null }): Reply;
  edit(args: EditRequest & { revision: number; burst?: string; file?: string }): Reply;
  analyse(args: EditRequest): Reply<{ answer: unknown }>;
  step(args: { back: boolean }): Reply;
  "new-draft"(args: { kind: string }): Reply;
  open(args: { name: string }): Reply;
  drop(args: { name: string }): Reply<{ preview?: ImportPreview }>;
  import(args: { name: string; options: ImportOptions }): Reply<{ preview?: ImportPreview }>;
  "preview-import"(args: {
    name: string;
    options: ImportOptions;
  }): Reply<{ preview: ImportPreview }>;
  generate(args: { count: number; seed: number | null; time_limit: number }): Reply;
  work(args: Nothing): Reply<{ more: boolean }>;
  cancel(args: Nothing): Reply;
  layouts(args: Nothing): Reply<{ layouts: Thumbnail[] }>;
  take(args: { index: number }): Reply;
  versions(args: Nothing): Reply<{ versions: Version[] }>;
  version(args: { key: string }): Reply<Thumbnail>;
  restore(args: { key: string }): Reply;
  recover(args: Nothing): Reply;
  play(args: Nothing): Reply<{ game: GameData }>;
  pages(args: { options: PageOptions }): Reply<{ pages: string[] }>;
  faults(args: Nothing): Reply;
  download(args: { suffix: string; options: PageOptions }): Reply;
}

export type Op = keyof Requests;
export type ArgumentsOf<O extends Op> = Parameters<Requests[O]>[0];
export type ReplyOf<O extends Op> = ReturnType<Requests[O]>;
