import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";

interface ChoiceProps<Value> {
  legend: string;
  value: Value;
  options: readonly (readonly [value: Value, text: string, about?: string])[];
  onChange(value: Value): void;
  /** One option a line, for options that are sentences. */
  stacked?: boolean;
}

export function Choice<Value>({ legend, value, options, onChange, stacked }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class={stacked ? "choice stacked" : "choice"}>
      <legend>{legend}</legend>
      <div>
        {options.map(([option, text, about]) => (
          <label key={text}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>
              {text}
              {about && <small>{about}</small>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch(props: { on: boolean; onChange(on: boolean): void; children: ComponentChildren }) {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={props.on}
      onClick={() => props.onChange(!props.on)}
    >
      <span>{props.children}</span>
    </button>
  );
}

interface StepperProps {
  name: string;
  /** The value, in words. */
  shown: string | number;
  /** Left out where the value can go no further. */
  less?: () => void;
  more?: () => void;
  children?: ComponentChildren;
}

export function Stepper({ name, shown, less, more, children }: StepperProps) {
  return (
    <div class="stepper">
      <span>
        {children}
        {name}
      </span>
      <Button icon="minus" label={t("less", { name })} data-again aria-disabled={!less} onClick={less} />
      <output>{shown}</output>
      <Button icon="plus" label={t("more", { name })} data-again aria-disabled={!more} onClick={more} />
    </div>
  );
}
