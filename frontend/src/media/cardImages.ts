/** The pictures of a table's own cards. */

import { effect } from "@preact/signals";
import { images } from "../ui/drawings";
import { media } from "./store";

/** A `data:` address, which is drawn even inside an SVG that is itself an image. */
export const addressOf = (blob: Blob) =>
  new Promise<string>((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.readAsDataURL(blob);
  });

/** Every viewer fetches them all, so that no request tells a card. Returns how to stop. */
export const fetchImages = (ids: readonly string[]) =>
  effect(() => {
    for (const id of ids) {
      const file = media(id);
      if (!file || images.peek()[id]) continue;
      void addressOf(file.blob).then((address) => {
        images.value = { ...images.peek(), [id]: address };
      });
    }
  });
