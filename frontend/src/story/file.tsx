/** The script of a saved story. The server puts it into one HTML file with the story itself. */

import "../ui/tokens.css";
import "../ui/controls.css";
import { render } from "preact";
import { language, loadWords } from "../i18n";
import { embedLibrary } from "../library";
import { images, loadDrawings } from "../ui/drawings";
import type { Story } from "../wire";
import { rolesIn } from "./mentions";
import { Viewer } from "./Viewer";

const embedded = (id: string) => JSON.parse(document.getElementById(id)?.textContent ?? "");
const story: Story = embedded("story");
const app = document.getElementById("app") as HTMLElement;
language.value = story.language;
embedLibrary(embedded("cards"));
images.value = embedded("images");
void Promise.all([loadWords("story"), loadDrawings(rolesIn(story), story.theme)]).then(() => {
  app.replaceChildren();
  app.role = "main";
  render(<Viewer story={story} />, app);
});
