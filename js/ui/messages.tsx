/** What a widget tells its user: the status line and banners, which keep themselves in view. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Health } from "./channel";
import { Icon, type IconName } from "./icon";
import { useRoot } from "./root";
import { useWording } from "./wording";

export type Tone = "plain" | "good" | "bad" | "hint";

export interface Notice {
  text: string;
  tone: Tone;
  /** It says only what the user can see, so it need not come into view. */
  routine?: boolean;
}

const ICONS: Partial<Record<Tone, IconName>> = { good: "check", bad: "warning", hint: "hint" };
/** Between a floating message and the edge of the window, in CSS pixels. */
const GAP = 10;

interface InViewProps {
  /** Each new value, unless it is false or empty, is news to be seen. */
  news: unknown;
  /** Stays in view after the next press too. */
  lasting?: boolean;
  children: ComponentChildren;
}

/**
 * Floats its children into the part of the widget that is on screen, if their place is not.
 * `position: sticky` cannot: a notebook's outputs are scrolling boxes of their own. Scrolling
 * the page would move the grid from under the pointer.
 */
export function InView({ news, lasting, children }: InViewProps) {
  const { element } = useRoot();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const message = box.current;
    if (!news || !message) return;
    const shift = (by: number) => {
      message.classList.toggle("ws-floating", by !== 0);
      message.style.top = by ? `${by}px` : "";
    };
    const observer = new IntersectionObserver((entries) => {
      const seen = entries.at(-1)?.intersectionRect;
      shift(0);
      const { top, bottom, height } = message.getBoundingClientRect();
      if (!seen || seen.height < 2 * height) return;
      if (bottom > seen.bottom + 1) shift(seen.bottom - GAP - bottom);
      else if (top < seen.top - 1) shift(seen.top + GAP - top);
    });
    const measure = () => {
      observer.disconnect();
      observer.observe(element);
    };
    const over = new AbortController();
    const { signal } = over;
    signal.addEventListener("abort", () => {
      observer.disconnect();
      shift(0);
    });
    window.addEventListener("scroll", measure, { capture: true, signal });
    window.addEventListener("resize", measure, { signal });
    const dismiss = ({ target }: Event) => message.contains(target as Node) || over.abort();
    if (!lasting) element.addEventListener("pointerdown", dismiss, { signal });
    measure();
    return () => over.abort();
  }, [news, lasting, element]);
  return (
    <div ref={box} class="ws-in-view">
      {children}
    </div>
  );
}

interface StatusProps {
  /** Each new object is brought into view, so keep the same one until there is news. */
  notice: Notice | null;
  /** Shown, only in its own place, while there is no notice. */
  otherwise?: string;
  /** Buttons that go with the notice. */
  children?: ComponentChildren;
}

/** The line that says what just happened. Tone shows as an icon as well as a colour. */
export function Status({ notice, otherwise = "", children }: StatusProps) {
  const { text, tone } = notice?.text ? notice : { text: otherwise, tone: "plain" as const };
  const icon = ICONS[tone];
  return (
    <InView news={notice?.text && !notice.routine && notice}>
      <p class="ws-status" role="status" data-tone={tone}>
        {icon && <Icon shape={icon} />}
        <span>{text}</span>
        {children}
      </p>
    </InView>
  );
}

interface BannerProps {
  text: string;
  /** False where the user can go on regardless: it then floats only until the next press. */
  lasting?: boolean;
  children?: ComponentChildren;
}

/** A fault that lasts, in view for as long as it does. The children are its buttons. */
export function Banner({ text, lasting = true, children }: BannerProps) {
  return (
    <InView news={text} lasting={lasting}>
      <div class="ws-banner" role="alert" hidden={!text}>
        <Icon shape="warning" />
        <span>{text}</span>
        {children}
      </div>
    </InView>
  );
}

interface KernelBannerProps extends Omit<BannerProps, "text"> {
  health: Health;
  /** What still works. */
  meanwhile: string;
}

export function KernelBanner({ health, meanwhile, ...banner }: KernelBannerProps) {
  const say = useWording();
  const cause =
    health === "gone"
      ? say("The kernel has stopped or restarted.")
      : say("The kernel is not answering: it is busy, or gone.");
  return <Banner text={health === "ready" ? "" : `${cause} ${meanwhile}`} {...banner} />;
}
