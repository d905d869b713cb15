/** Files between the user's disk and the browser. */

import { create, useListener, useRoot } from "./root";

/** Larger messages never reach the kernel, and nothing says so. */
const LARGEST_UPLOAD = 8 * 1024 * 1024;

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** The JSON that Python has compressed with zlib and written in base 64. */
export function unpacked(text: string): Promise<unknown> {
  const stream = new Blob([fromBase64(text)]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("deflate"))).json();
}

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Takes the files that are dropped anywhere on the widget. */
export function useDrops(dropped: (file: File) => void): void {
  const { element } = useRoot();
  const handle = (event: DragEvent) => {
    const { type, dataTransfer } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    element.classList.toggle("ws-dropping", type === "dragenter" || type === "dragover");
    if (type === "drop") for (const file of dataTransfer.files) dropped(file);
  };
  useListener(element, "dragenter", handle);
  useListener(element, "dragover", handle);
  useListener(element, "dragleave", handle);
  useListener(element, "drop", handle);
}

/** The file's bytes, or an error whose message is fit to show. */
export async function readUpload(file: File): Promise<ArrayBuffer> {
  if (file.size > LARGEST_UPLOAD) {
    const size = (file.size / 1024 / 1024).toFixed(1);
    throw new Error(
      `${file.name} is ${size} MB; the widget can take 8 MB. Open it from Python by its path.`,
    );
  }
  return file.arrayBuffer().catch(() => {
    throw new Error(`${file.name} could not be read. Choose a file, not a folder.`);
  });
}
