import { useState } from "preact/hooks";
import { t } from "../i18n";
import { act, callView, can, me } from "../net/room";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/Fields";
import { speaking } from "../ui/SeatPicker";
import { MOST_CALLERS } from "../wire";
import { sheetOpen } from ".";
import { OwnLink } from "./OwnLink";
import { callers, failed, isMuted, nameOf, tooMany } from "./people";
import { asking, hindrance, join, leave, pushToTalk } from "./session";
import { mesh, obstacle } from "./state";

const RULES = { day: "sun", night: "moon", out: "eye" };

function Joining() {
  const why = hindrance() ?? obstacle.value;
  const mayListen = why === "insecure" || why === "refused" || why === "no-microphone";
  return (
    <>
      {why ? (
        <div class="panel stack" role="alert" data-obstacle={why}>
          <b>{t(`call-${why}`)}</b>
          <p>{t(`call-${why}.advice`, { n: MOST_CALLERS })}</p>
          <p class="muted">{t("call-by-text")}</p>
        </div>
      ) : (
        <ul class="call-rules">
          {Object.entries(RULES).map(([rule, icon]) => (
            <li key={rule}>
              <Icon name={icon} />
              {t(`call-rules.${rule}`)}
            </li>
          ))}
        </ul>
      )}
      {why !== "no-webrtc" && (
        <p class="muted" data-addresses>
          {t("call-addresses")}
        </p>
      )}
      {!hindrance() && (
        <Button
          kind="primary"
          icon="mic"
          data-do="call-join"
          aria-disabled={asking.value}
          onClick={() => join("talk")}
        >
          {t(asking.value ? "call-join.asking" : why ? "call-join.again" : "call-join")}
        </Button>
      )}
      {mayListen && (
        <Button icon="speaker" data-do="call-listen" onClick={() => join("listen")}>
          {t("call-join.listen")}
        </Button>
      )}
    </>
  );
}

function Caller({ member }: { member: number }) {
  const [name, off] = [nameOf(member), isMuted(member)];
  const link = member === me().member ? "you" : mesh.value?.links.value[member];
  const note = off ? "muted" : link !== "connected" && link;
  return (
    <li data-caller-state={link} data-speaking={speaking.value.includes(member) || undefined}>
      <span class="grow">
        <bdi>{name}</bdi>
        {note && <small class={note === "failed" ? "error" : "muted"}>{t(`call-caller.${note}`)}</small>}
      </span>
      {can("mute") && (off || link !== "you") && (
        <Button
          icon="speaker-off"
          label={t("call-silence", { name })}
          aria-pressed={off}
          data-mute={member}
          onClick={() => act({ type: "mute", member, on: !off })}
        />
      )}
    </li>
  );
}

const Callers = () => (
  <ul class="call-people">
    {callers().map((member) => (
      <Caller key={member} member={member} />
    ))}
  </ul>
);

function Joined() {
  const { ice, turn_only } = callView.value;
  return (
    <>
      {failed().length > 0 && (
        <p class="panel" data-obstacle="failed">
          {t(ice?.some(({ username }) => username) ? "call-failed.relayed" : "call-failed.advice")}{" "}
          {t("call-by-text")}
        </p>
      )}
      {mesh.value?.microphone ? (
        <div>
          <Switch
            on={pushToTalk.value}
            onChange={(on) => {
              pushToTalk.value = on;
            }}
          >
            {t("call-push")}
          </Switch>
          <p class="muted">{t("call-push.about")}</p>
        </div>
      ) : (
        !hindrance() && (
          <Button icon="mic" data-do="call-join" onClick={() => join("talk")}>
            {t("call-join")}
          </Button>
        )
      )}
      {turn_only && <p class="muted">{t("call-addresses.hidden")}</p>}
      <Button icon="leave" data-do="call-leave" onClick={() => leave()}>
        {t("call-leave")}
      </Button>
      <Callers />
    </>
  );
}

export function Sheet() {
  const { link } = callView.value;
  const [unfolded, unfold] = useState(false);
  const owner = can("link-call");
  const linkFirst = owner && (Boolean(link) || tooMany());
  function close() {
    sheetOpen.value = false;
    obstacle.value = null;
  }
  return (
    <Dialog title={t("menu-call")} onClose={close}>
      {linkFirst && <OwnLink />}
      {link && !owner && (
        <a class="button primary" href={link} target="_blank" rel="noopener noreferrer">
          {t("call-elsewhere")}: {link.split("/")[2]}
        </a>
      )}
      {!link && (mesh.value ? <Joined /> : <Joining />)}
      {!mesh.value && can("mute") && <Callers />}
      {owner &&
        !linkFirst &&
        (unfolded ? (
          <OwnLink />
        ) : (
          <Button kind="quiet" icon="globe" data-do="call-own-link" onClick={() => unfold(true)}>
            {t("call-link")}
          </Button>
        ))}
    </Dialog>
  );
}
