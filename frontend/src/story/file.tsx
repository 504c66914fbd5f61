/** The script of a saved story. The server puts it into one HTML file with the story itself. */

import "../ui/tokens.css";
import "../ui/controls.css";
import { render } from "preact";
import { language, loadWords } from "../i18n";
import type { Story } from "../wire";
import { Viewer } from "./Viewer";

const story: Story = JSON.parse(document.getElementById("story")?.textContent ?? "");
const app = document.getElementById("app") as HTMLElement;
language.value = story.language;
void loadWords("story").then(() => {
  app.replaceChildren();
  app.role = "main";
  render(<Viewer story={story} />, app);
});
