/** A player's photo and recorded name: for that player, and for the owner. */

import "./party.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { shrinkPicture } from "../media/shrink";
import { MediaFault, media, putMedia } from "../media/store";
import { inGame, me, memberOf, playerAt, refusalText, send, table } from "../net/room";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { SeatPicker } from "../ui/SeatPicker";
import { context, play } from "../voice/audio";
import { recordedName } from "../voice/names";
import type { Player } from "../wire";
import { ChooseFiles } from "./ChooseFiles";
import { hasMicrophone, record } from "./microphone";
import { Photo } from "./Photo";
import { asName } from "./recording";

type Field = "photo" | "recording";

const mayAdd = ({ member, kind }: Player) =>
  !inGame() && (member === me().member || kind === "guest" || kind === "bot");

/** Sets one of a member's two files, and keeps how that is going. */
function useSaving(member: number, field: Field) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  /** `make` gives an id, an empty one to remove the file, or null to leave it. */
  async function set(make: () => Promise<string | null>) {
    setBusy(true);
    setError("");
    try {
      const id = await make();
      const refusal = id !== null && (await send({ type: "portray", member, [field]: id }));
      if (refusal) setError(refusalText(refusal));
    } catch (fault) {
      if (!(fault instanceof MediaFault)) throw fault;
      setError(fault.message);
    } finally {
      setBusy(false);
    }
  }
  const remove = async () =>
    (await askTwice(t(`party-remove.${field}`), t("party-remove"))) && set(async () => "");
  return { busy, error, set, remove };
}

const Outcome = ({ error, note }: { error: string; note: string }) => (
  <p class={error ? "error" : "muted"} role="status">
    {error || note}
  </p>
);

function Picture({ player }: { player: Player }) {
  const { busy, error, set, remove } = useSaving(player.member, "photo");
  return (
    <section class="stack" data-portrait="photo">
      <div class="portrait">
        <span class="portrait-frame">
          {player.photo ? <Photo id={player.photo} /> : <Icon name="picture" />}
        </span>
        <div class="stack grow">
          {mayAdd(player) && (
            <ChooseFiles
              name="photo"
              accept="image/*"
              kind={player.photo ? "plain" : "primary"}
              disabled={busy}
              onFiles={([file]) => set(async () => putMedia(await shrinkPicture(file)))}
            >
              {t(player.photo ? "photo-choose.another" : "photo-choose")}
            </ChooseFiles>
          )}
          {player.photo && (
            <Button data-do="remove-photo" disabled={busy} onClick={remove}>
              {t("party-remove")}
            </Button>
          )}
        </div>
      </div>
      <Outcome error={error} note={t(busy ? "party-sending" : "photo-about")} />
    </section>
  );
}

async function hear(id: string): Promise<void> {
  const sound = await recordedName(id);
  if (sound) await play(sound, context.destination);
}

function NameAloud({ player }: { player: Player }) {
  const { busy, error, set, remove } = useSaving(player.member, "recording");
  const [recording, setRecording] = useState<AbortController | null>(null);
  const [fromFile, setFromFile] = useState(!hasMicrophone());
  const closed = useRef(new AbortController()).current;
  useEffect(() => () => closed.abort(), []);
  async function keep(sound: Blob): Promise<string> {
    const name = await asName(sound);
    const id = await putMedia(name);
    if (!closed.signal.aborted)
      void play(await context.decodeAudioData(await name.arrayBuffer()), context.destination);
    return id;
  }
  async function listen(): Promise<string | null> {
    const stop = new AbortController();
    closed.signal.addEventListener("abort", () => stop.abort());
    const sound = await record(() => setRecording(stop), stop.signal)
      .catch((fault) => {
        setFromFile(true);
        throw fault;
      })
      .finally(() => setRecording(null));
    return closed.signal.aborted ? null : keep(sound);
  }
  const about = hasMicrophone() ? "name-about" : "name-about.no-microphone";
  return (
    <section class="stack" data-portrait="recording">
      <h3>{t("name-aloud")}</h3>
      {mayAdd(player) && hasMicrophone() && (
        <Button
          kind={recording ? "primary" : "plain"}
          data-do={recording ? "stop-recording" : "record"}
          aria-disabled={busy && !recording}
          onClick={() => (recording ? recording.abort() : busy || set(listen))}
        >
          {t(recording ? "name-record.stop" : player.recording ? "name-record.again" : "name-record")}
        </Button>
      )}
      {mayAdd(player) && fromFile && (
        <ChooseFiles
          name="recording"
          accept="audio/*"
          capture
          disabled={busy}
          onFiles={([file]) => set(() => keep(file))}
        >
          {t("name-from-file")}
        </ChooseFiles>
      )}
      {player.recording && (
        <div class="row fill">
          <Button
            icon="play"
            data-do="hear-name"
            disabled={busy || !media(player.recording)}
            onClick={() => hear(player.recording)}
          >
            {t("music-listen")}
          </Button>
          <Button data-do="remove-name" disabled={busy} onClick={remove}>
            {t("party-remove")}
          </Button>
        </div>
      )}
      <Outcome error={error} note={t(recording ? "name-speak" : busy ? "party-sending" : about)} />
    </section>
  );
}

export function Portrait({ member }: { member: number }) {
  const player = memberOf(member);
  if (!player) return null;
  const named = table().staging.spoken && (mayAdd(player) || player.recording);
  return (
    <>
      {!mayAdd(player) && !inGame() && <p>{t("party-their-own")}</p>}
      {(mayAdd(player) || player.photo) && <Picture player={player} />}
      {named && <NameAloud player={player} />}
    </>
  );
}

/** For the owner, who may have to take one down in the middle of a game. */
export function Portraits() {
  const [chosen, choose] = useState<number>();
  const player = memberOf(chosen ?? null);
  if (player && (mayAdd(player) || player.photo || player.recording))
    return <Portrait member={player.member} />;
  const players = table().players.filter(({ photo, recording }) => photo || recording);
  return <SeatPicker players={players} onPick={(seat) => choose(playerAt(seat)?.member)} />;
}
