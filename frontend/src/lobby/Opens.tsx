import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

type Props = ComponentProps<typeof Button> & {
  heading: string;
  body(close: () => void): ComponentChildren;
  large?: boolean;
  onClose?(): void;
};

/** A button, and the dialog that it opens. */
export function Opens({ heading, body, large, onClose, ...button }: Props) {
  const [open, setOpen] = useState(false);
  function close() {
    setOpen(false);
    onClose?.();
  }
  return (
    <>
      <Button aria-haspopup="dialog" {...button} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={heading} large={large} onClose={close}>
          {body(close)}
        </Dialog>
      )}
    </>
  );
}
