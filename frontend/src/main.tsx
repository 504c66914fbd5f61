import "./ui/tokens.css";
import "./ui/controls.css";
import { render } from "preact";
import { loadWords } from "./i18n";
import { Confirmation } from "./ui/Dialog";
import { Toast } from "./ui/Toast";

function App() {
  return (
    <>
      <Confirmation />
      <Toast />
    </>
  );
}

void loadWords().then(() => render(<App />, document.getElementById("app") as HTMLElement));
