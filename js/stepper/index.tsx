/** The stepper's bundle: a notebook widget, and a page of its own. */

import { defineWidget } from "../ui/widget";
import { Clock } from "./clock";
import { NotebookStepper, NotebookView, type PageData } from "./notebook";
import { Recording } from "./recording";
import { makeRoot, Stepper } from "./view";

export async function mountPage(host: HTMLElement, data: PageData): Promise<void> {
  const clock = new Clock(await Promise.all(data.recordings.map(Recording.unpack)));
  clock.seek(data.step);
  clock.setSpeed(data.speed);
  makeRoot(host, true).render(<Stepper clock={clock} />);
}

export default defineWidget(
  (model) => new NotebookStepper(model),
  (notebook, host) => makeRoot(host, false).render(<NotebookView notebook={notebook} />),
);
