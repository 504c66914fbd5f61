import { useId } from "preact/hooks";

interface Props<Value> {
  /** For tests and styles. */
  name: string;
  label: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  onChange(value: Value): void;
}

/** The phone's own list, for choices too many or too rare to lay out. */
export function Select<Value>({ name, label, value, options, onChange }: Props<Value>) {
  const id = useId();
  const choose = (at: number) => options[at] && onChange(options[at][0]);
  return (
    <div class="own-field">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="field"
        name={name}
        value={String(value)}
        onChange={(event) => choose(event.currentTarget.selectedIndex)}
      >
        {options.map(([option, text]) => (
          <option key={String(option)} value={String(option)}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
