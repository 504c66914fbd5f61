import "./ui/tokens.css";
import "./ui/controls.css";
import { render } from "preact";
import { ClubArea } from "./club";
import { edition } from "./edition";
import { Lost } from "./frame/Trouble";
import { Home } from "./home/Home";
import { loadWords } from "./i18n";
import { tunnelled } from "./lobby/address";
import { Room } from "./Room";
import { route } from "./route";
import { Moving } from "./tunnel";
import { Confirmation } from "./ui/Dialog";
import { guardImports } from "./ui/lazy";
import { Toast } from "./ui/Toast";
import { guardTaps } from "./ui/taps";

function App() {
  const { code, screen, club, lost } = route.value;
  return (
    <>
      <edition.Shell>
        {code ? <Room code={code} screen={screen} /> : club ? <ClubArea /> : lost ? <Lost /> : <Home />}
      </edition.Shell>
      {tunnelled && edition.byNumber && code && <Moving key={code} code={code} />}
      <Confirmation />
      <Toast />
    </>
  );
}

guardTaps();
guardImports();
void loadWords().then(() => render(<App />, document.getElementById("app") as HTMLElement));
