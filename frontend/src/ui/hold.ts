/** Props for a button that shows a secret only while a finger, the mouse or a key holds it down. */
export function holdProps(setHeld: (held: boolean) => void) {
  const release = () => setHeld(false);
  const isPress = (event: KeyboardEvent) => event.key === " " || event.key === "Enter";
  return {
    "data-hold": true,
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      setHeld(true);
    },
    onPointerUp: release,
    onPointerCancel: release,
    onBlur: release,
    onKeyDown(event: KeyboardEvent) {
      if (!isPress(event)) return;
      event.preventDefault();
      setHeld(true);
    },
    onKeyUp(event: KeyboardEvent) {
      if (!isPress(event)) return;
      event.preventDefault();
      release();
    },
    // A screen reader can only click, so its click shows the secret for a moment.
    onClick(event: MouseEvent) {
      if (event.detail) return;
      setHeld(true);
      setTimeout(release, 4_000);
    },
    onContextMenu: (event: Event) => event.preventDefault(),
  };
}
