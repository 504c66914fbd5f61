import { pushed } from "./session";

/** By its place on the keyboard, so in any layout. Space would press whichever button has the focus. */
const KEY = "KeyV";

/** Push to talk from the keyboard. Returns how to stop. */
export function listenToKeys(): () => void {
  const ended = new AbortController();
  const until = { signal: ended.signal };
  const release = () => {
    pushed.value = false;
  };
  const press = ({ code, target, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    const typing = (target as Element).matches("textarea, .field");
    if (code === KEY && !(typing || ctrlKey || metaKey || altKey)) pushed.value = true;
  };
  addEventListener("keydown", press, until);
  addEventListener("keyup", ({ code }) => code === KEY && release(), until);
  // A window that is left, or a phone that locks, never reports the release.
  addEventListener("blur", release, until);
  document.addEventListener("visibilitychange", release, until);
  return () => {
    ended.abort();
    release();
  };
}
