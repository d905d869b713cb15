/** Buttons: plain ones, one that opens a menu, and one that asks for a file. */

import type { ButtonHTMLAttributes } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon, type IconShape } from "./icon";

export interface ButtonProps extends Omit<ButtonHTMLAttributes, "icon" | "label" | "onClick"> {
  label: string;
  onClick?(event: MouseEvent): void;
  icon?: IconShape;
  /** Shows the icon alone; the label becomes the tooltip and accessible name. */
  iconOnly?: boolean;
  primary?: boolean;
  /** Unlike `disabled`, this keeps the focus in the widget, away from the notebook's shortcuts. */
  enabled?: boolean;
  /** For a button that is on or off. */
  pressed?: boolean;
  class?: string;
}

export function Button(props: ButtonProps) {
  const { label, onClick, icon, iconOnly, primary, enabled = true, pressed, ...rest } = props;
  const classes = ["ws-button", primary && "ws-primary", iconOnly && "ws-square", props.class];
  return (
    <button
      type="button"
      title={iconOnly ? label : undefined}
      aria-label={iconOnly ? label : undefined}
      aria-disabled={!enabled}
      aria-pressed={pressed}
      {...rest}
      class={classes.filter(Boolean).join(" ")}
      onClick={(event) => enabled && onClick?.(event)}
    >
      {icon && <Icon shape={icon} />}
      {!iconOnly && <span>{label}</span>}
    </button>
  );
}

export interface FileButtonProps extends Omit<ButtonProps, "onClick"> {
  accept: string;
  onFile(file: File): void;
}

export function FileButton({ accept, onFile, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    currentTarget.value = "";
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={chosen} />
    </>
  );
}

export interface MenuItem {
  label: string;
  detail?: string;
  choose(): void;
}

export function Menu({ items, ...button }: { items: MenuItem[] } & Omit<ButtonProps, "onClick">) {
  const [isOpen, setOpen] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  const choices = () => [...(box.current?.querySelectorAll<HTMLElement>("[role=menuitem]") ?? [])];
  useLayoutEffect(() => {
    if (isOpen) choices()[0]?.focus();
  }, [isOpen]);

  function close(): void {
    box.current?.querySelector("button")?.focus({ preventScroll: true });
    setOpen(false);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!isOpen || !(step || event.key === "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    const all = choices();
    if (step) all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
    else close();
  }
  function onFocusOut({ relatedTarget }: FocusEvent): void {
    if (!box.current?.contains(relatedTarget as Node | null)) setOpen(false);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the buttons inside it
    <div ref={box} class="ws-menu" onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      <Button
        {...button}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => (isOpen ? close() : setOpen(true))}
      />
      <div
        class="ws-menu-list"
        role="menu"
        aria-label={button.label}
        hidden={!isOpen}
        // Safari does not focus a clicked button, so the list would close before the click lands.
        onMouseDown={(event) => event.preventDefault()}
      >
        {items.map(({ label, detail, choose }) => (
          <button
            type="button"
            role="menuitem"
            tabIndex={-1}
            onClick={() => {
              close();
              choose();
            }}
          >
            <span>{label}</span>
            {detail && <small>{detail}</small>}
          </button>
        ))}
      </div>
    </div>
  );
}
