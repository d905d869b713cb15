/** The game's two hosts, a notebook and a page, and the frame that a kind's view draws. */

import { Root } from "../ui/root";
import { defineWidget } from "../ui/widget";
import { NotebookGame, NotebookView } from "./notebook";

export { Frame } from "./frame";
export { mountPage } from "./page";

export default defineWidget(
  (model) => new NotebookGame(model),
  (notebook, host) => new Root(host, "", []).render(<NotebookView notebook={notebook} />),
);
