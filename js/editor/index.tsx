import { Root } from "../ui/root";
import { defineWidget } from "../ui/widget";
import styles from "./editor.css";
import { Frame } from "./frame";
import { Store } from "./store";

export default defineWidget(
  (model) => new Store(model),
  (store, host) => new Root(host, "Puzzle editor", [styles]).render(<Frame store={store} />),
);
