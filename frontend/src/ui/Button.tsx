import type { ButtonHTMLAttributes } from "preact";
import { Icon } from "./Art";

type Props = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon" | "label" | "class" | "role"> & {
  kind?: "primary" | "plain" | "quiet";
  icon?: string;
  /** The name of a button that shows only its icon. */
  label?: string;
  class?: string;
};

export function Button({ kind = "plain", icon, label, class: extra = "", children, ...rest }: Props) {
  return (
    <button
      type="button"
      class={`button ${kind} ${children ? "" : "square"} ${extra}`}
      aria-label={label}
      title={label}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
