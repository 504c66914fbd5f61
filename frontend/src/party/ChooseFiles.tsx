import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../ui/Button";

type Props = ComponentProps<typeof Button> & {
  name: string;
  accept: string;
  multiple?: boolean;
  /** Asks a phone to record one. */
  capture?: boolean;
  onFiles(files: [File, ...File[]]): void;
};

/** A button that opens the device's files. */
export function ChooseFiles({ name, accept, multiple, capture, onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button data-do={`choose-${name}`} {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        name={name}
        accept={accept}
        multiple={multiple}
        capture={capture ? "user" : undefined}
        onChange={({ currentTarget }) => {
          const [first, ...rest] = currentTarget.files ?? [];
          // Or the same file could not be chosen again.
          currentTarget.value = "";
          if (first) onFiles([first, ...rest]);
        }}
      />
    </>
  );
}
