/** How to fill a box with seats, so that a whole table is one tap away with no scrolling. All in rem. */

export interface Tiling {
  columns: number;
  height: number;
  /** tight: the name goes under the number. tall: there is room for a card and for words. */
  shape: "tight" | "row" | "tall";
}

export const GAP = 0.3125;
const LEAST = { width: 3.9, height: 2.75 };
const TALLEST = 8.5;
/** A seat reads best when it is about this much wider than it is tall. */
const SHAPE = 2.9;

/** The width of a button beside each seat. */
export const ASIDE = 2.75;

const mostColumns = (count: number, width: number, aside: number) =>
  Math.max(1, Math.min(count, Math.floor((width + GAP) / (LEAST.width + aside + GAP))));

/** The height that keeps every seat in sight and large enough to tap. */
export const leastHeight = (count: number, width: number, aside = 0) =>
  Math.ceil(count / mostColumns(count, width, aside)) * (LEAST.height + GAP) - GAP;

export function tiling(count: number, width: number, height: number, aside = 0): Tiling {
  const share = (length: number, parts: number) => (length + GAP) / parts - GAP;
  const most = mostColumns(count, width, aside);
  const ways = Array.from({ length: most }, (_, index) => {
    const columns = index + 1;
    const [wide, tall] = [share(width, columns) - aside, share(height, Math.ceil(count / columns))];
    const size = tall < LEAST.height ? columns - most : Math.min(wide / SHAPE, tall, TALLEST);
    return { columns, wide, tall, size };
  });
  const { columns, wide, tall } = ways.reduce((best, way) => (way.size > best.size ? way : best));
  const fitted = Math.max(
    LEAST.height,
    Math.min(tall, Math.max(wide / 2.5, 3.375), width < 30 ? 4.25 : TALLEST),
  );
  const shape = wide < 8.5 ? "tight" : fitted >= 5 ? "tall" : "row";
  return { columns, height: fitted, shape };
}
