import { render } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, loadWords, t } from "../i18n";
import { embedLibrary } from "../library";
import { fetchGame } from "../net/api";
import { arrived, inGame, table } from "../net/room";
import { Button } from "../ui/Button";
import { loadDrawings } from "../ui/drawings";
import type { Library, Role, Story } from "../wire";
import { Download } from "./Download";
import { rolesIn } from "./mentions";
import { Viewer } from "./Viewer";

/** The room may have other cards and another theme by now. */
function wordWith(cards: Library | undefined): Promise<void> {
  embedLibrary(cards);
  return loadWords();
}

const roomsDrawings = (): [Role[], string] =>
  arrived() ? [Object.keys(table().deck), table().settings.theme] : [[], ""];

function Reader({ path, onClose }: { path: string; onClose(): void }) {
  const betweenGames = arrived() && !inGame();
  useEffect(() => void (betweenGames || onClose()), [betweenGames]);
  const [story, setStory] = useState<Story | "failed" | null>(null);
  const query = `?lang=${language.value}`;
  const shown = useRef(true);
  const read = async (part: string) => (await fetchGame(path + part + query)).json();
  async function load() {
    try {
      const [told, cards] = await Promise.all([read(""), read("-cards")]);
      if (!shown.current) return;
      await wordWith(cards);
      setStory(told);
    } catch {
      setStory("failed");
    }
  }
  useEffect(() => void load(), [query]);
  useLayoutEffect(
    () => () => {
      shown.current = false;
      void wordWith(undefined);
      void loadDrawings(...roomsDrawings());
    },
    [],
  );
  // The room draws in its own theme whenever that changes, so the story asks again.
  useEffect(
    () => void (story && story !== "failed" && loadDrawings(rolesIn(story), story.theme)),
    [story, String(roomsDrawings())],
  );
  const close = (
    <Button kind="quiet" icon="close" label={t("close")} onClick={onClose} data-do="close-story" />
  );
  return story && story !== "failed" ? (
    <Viewer story={story} close={close}>
      <Download path={`${path}.html${query}`} data-do="save-story">
        {t("story-save-file")}
      </Download>
    </Viewer>
  ) : (
    <div class="story-wait">
      {close}
      {story && <p role="alert">{t("story-failed")}</p>}
      {story && <Button onClick={load}>{t("story-retry")}</Button>}
    </div>
  );
}

/** The reader has a root of its own, so that it stays open when the owner returns the room to its lobby. */
function open() {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "story-dialog";
  dialog.setAttribute("aria-label", t("story-title"));
  dialog.onclose = () => {
    render(null, dialog);
    dialog.remove();
  };
  const path = `/api/rooms/${table().code}/games/${table().games}/story`;
  render(<Reader path={path} onClose={() => dialog.close()} />, dialog);
  dialog.showModal();
}

export const Opener = () => (
  <Button icon="history" onClick={open} data-do="story">
    {t("story-title")}
  </Button>
);
