/** The script of a saved story. The server puts it into one HTML file with the story itself. */

import "../ui/tokens.css";
import "../ui/controls.css";
import { render } from "preact";
import { language, loadWords } from "../i18n";
import { embedLibrary } from "../library";
import { loadDrawings } from "../ui/drawings";
import type { Library, Story } from "../wire";
import { Viewer } from "./Viewer";

const embedded = (id: string) => JSON.parse(document.getElementById(id)?.textContent ?? "");
const story: Story = embedded("story");
const app = document.getElementById("app") as HTMLElement;
language.value = story.language;
const cards: Library = embedded("cards");
embedLibrary(cards);
const dealt = story.characters.map(({ role }) => role);
void Promise.all([loadWords("story"), loadDrawings(dealt, cards.theme)]).then(() => {
  app.replaceChildren();
  app.role = "main";
  render(<Viewer story={story} />, app);
});
