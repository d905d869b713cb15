/** Joins state that lives as long as a model to views that come and go. */

import type { AnyModel } from "@anywidget/types";

interface Closable {
  close(): void;
}

/** Comes with the joined scripts: see ws_widget/printing/html.py. */
declare function loadScript(name: string): unknown;

/** What a kind's script exports: "sudoku" is its game, and "sudoku-editor" its editor's tools. */
export function kindScript<Exports>(name: string): Exports {
  return loadScript(name) as Exports;
}

/** The default export of a widget's index. anywidget calls it once for each model. */
export function defineWidget<Shared extends Closable>(
  share: (model: AnyModel) => Shared,
  view: (shared: Shared, host: HTMLElement) => Closable,
) {
  return () => {
    let shared: Shared | undefined;
    return {
      initialize({ model }: { model: AnyModel }) {
        shared = share(model);
        return () => shared?.close();
      },
      render({ model, el }: { model: AnyModel; el: HTMLElement }) {
        shared ??= share(model);
        const root = view(shared, el);
        return () => root.close();
      },
    };
  };
}
