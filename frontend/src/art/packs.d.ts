/** Made by art-packs.ts. */
declare module "virtual:art" {
  /** SVG markup by its path in this folder, or in a theme's, with no extension. */
  export type Pack = Partial<Record<string, string>>;
  export const first: Pack;
  /** `cards`, and `theme-<id>` for each theme that has drawings. */
  /** The packs that have a whole deck of their own. */
  export const decks: string[];
  export const later: Partial<Record<string, () => Promise<{ default: Pack }>>>;
}
