/** Sheets of A4: at their true size for the printer, and scaled for the screen. */

import "./paper.css";
import { type ComponentChildren, render } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { useSize } from "../ui/size";

/** A sheet's box in millimetres. It is less than A4, as printers and phones keep margins of their own. */
export const [WIDTH, HEIGHT] = [200, 274];
const PIXELS_A_MILLIMETRE = 96 / 25.4;

export const inGroups = <Item,>(items: readonly Item[], size: number): Item[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

/** While it is drawn, these are all that the page prints. A phone reads them long after `print()` returns. */
export function Paper({ sheets }: { sheets: ComponentChildren[] }) {
  const tray = useMemo(() => Object.assign(document.createElement("div"), { className: "paper" }), []);
  useLayoutEffect(() => {
    document.body.append(tray);
    return () => {
      render(null, tray);
      tray.remove();
    };
  }, []);
  useLayoutEffect(() => {
    const pages = sheets.map((sheet, at) => (
      <div key={at} class="paper-page">
        <div class="a4">{sheet}</div>
      </div>
    ));
    render(pages, tray);
  });
  return null;
}

export function Preview({ children }: { children: ComponentChildren }) {
  const { box, width } = useSize();
  return (
    <div class="paper-preview" ref={box}>
      <div class="a4" style={{ scale: `${width / 210 / PIXELS_A_MILLIMETRE}` }}>
        {children}
      </div>
    </div>
  );
}
