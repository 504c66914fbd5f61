import { t } from "../i18n";
import { status } from "../net/room";
import { go, roomNumber } from "../route";
import { Skyline } from "../ui/Art";
import { Button } from "../ui/Button";

/** The whole page, while there is no room to show. */
export function Trouble({ code }: { code: string }) {
  const why = status.value === "online" ? "connecting" : status.value;
  const mayPass = why === "bad-message" || why === "too-many";
  return (
    <main class="trouble" data-trouble={why}>
      <div class="stack" role="status">
        <h1>{t(`trouble-${why}`, { code: roomNumber(code) })}</h1>
        {why !== "connecting" && <p>{t(`trouble-${why}.advice`)}</p>}
      </div>
      {mayPass && (
        <Button kind="primary" onClick={() => location.reload()}>
          {t("reload")}
        </Button>
      )}
      {why !== "connecting" && (
        <Button kind={mayPass ? "plain" : "primary"} data-do="home" onClick={() => go("/")}>
          {t("go-home")}
        </Button>
      )}
      <Skyline />
    </main>
  );
}
