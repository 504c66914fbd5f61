import "./photo.css";
import { mediaUrl } from "../media/store";

/** The name is always beside it, so it needs no words. */
export function Photo({ id }: { id: string }) {
  const url = mediaUrl(id);
  return url ? <img class="photo" src={url} alt="" /> : null;
}
