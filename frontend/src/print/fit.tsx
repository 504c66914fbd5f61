/** Paper cannot scroll, so its text is made to fit. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A printer's text is a hair wider or taller than a screen's. */
const SPARE = 0.98;

/** Lower the type of a box's only child from `most` to `least` times the box's, and say whether it then fits. */
export function shrink(box: HTMLElement, least: number, most = 1): boolean {
  const text = box.firstElementChild as HTMLElement;
  for (let scale = most; scale >= least; scale *= 0.96) {
    text.style.fontSize = `${scale}em`;
    if (text.offsetHeight <= box.clientHeight * SPARE && text.scrollWidth <= box.clientWidth) return true;
  }
  return false;
}

/** A ref for a box that is fitted after each drawing, and again when a font arrives. */
export function useFit(fit: (box: HTMLElement) => void) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const again = () => box.current && fit(box.current);
    again();
    void document.fonts.ready.then(again);
  });
  return box;
}

interface Props {
  class: string;
  style?: Record<string, string>;
  children: ComponentChildren;
}

export function Fit({ class: name, style, children }: Props) {
  return (
    <div class={`fit ${name}`} style={style} ref={useFit((box) => shrink(box, 0.1))}>
      <div>{children}</div>
    </div>
  );
}
