import "../party/party.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { act, can, inGame, me, narrated, table } from "../net/room";
import { ChooseFiles } from "../party/ChooseFiles";
import { Button } from "../ui/Button";
import { askTwice } from "../ui/Dialog";
import { Choice } from "../ui/Fields";
import { Toggle, Volume } from "../voice/SoundSettings";
import { fault, gongOn, listening, musicVolume, PIECES, type Piece, piece, playsHere } from "./choice";
import { addTrack, removeTrack, tracks } from "./files";
import { strikes } from "./gong";

function OwnFiles() {
  const [refused, setRefused] = useState<string[]>([]);
  async function add(files: File[]) {
    const words: string[] = [];
    for (const file of files) {
      const why = await addTrack(file);
      if (why) words.push(t(why, { name: file.name }));
    }
    setRefused(words);
  }
  const remove = async (name: string) =>
    (await askTwice(t("music-remove.sure", { name }), t("party-remove"))) && removeTrack(name);
  return (
    <>
      <p class="muted">{t("music-own.about")}</p>
      {tracks.value?.map(({ name }) => (
        <div key={name} class="row track">
          <span class="grow">{name}</span>
          <Button
            kind="quiet"
            icon="close"
            label={t("music-remove", { name })}
            onClick={() => remove(name)}
          />
        </div>
      ))}
      {/* With `audio/*` alone, an iPhone offers no music from its files. */}
      <ChooseFiles icon="plus" name="music" accept="audio/*,.mp3,.m4a,.wav,.flac" multiple onFiles={add}>
        {t("music-add")}
      </ChooseFiles>
      {refused.map((words) => (
        <p key={words} class="error track" role="alert">
          {words}
        </p>
      ))}
    </>
  );
}

function Listen() {
  const listen = (on: boolean) => {
    listening.value = on;
  };
  useEffect(() => () => listen(false), []);
  return (
    <Button
      icon={listening.value ? "pause" : "play"}
      data-do="listen"
      onClick={() => listen(!listening.value)}
    >
      {t(listening.value ? "music-listen.stop" : "music-listen")}
    </Button>
  );
}

function Chooser() {
  const { music } = me();
  const own = narrated();
  const chosen = music || own ? piece.value : null;
  function choose(now: Piece | null) {
    if (now || own) piece.value = now;
    if (!own) void act({ type: "play-music", on: now !== null });
  }
  const elsewhere = table().has_music && !music;
  return (
    <>
      <Choice<Piece | null>
        legend={t("music-at-night")}
        stacked
        value={chosen}
        options={[
          [null, t(elsewhere ? "music-elsewhere" : "music-none")],
          ...[...PIECES, "own" as const].map((one) => [one, t(`music-${one}`)] as const),
        ]}
        onChange={choose}
      />
      {chosen === "own" && <OwnFiles />}
      {chosen && playsHere() && !inGame() && <Listen />}
      {fault.value && (
        <p class="error track" role="alert">
          {t(...fault.value)}
        </p>
      )}
      {chosen && <Volume of={musicVolume} />}
      <p class="muted">{t(own ? "music-about.own" : "music-about")}</p>
    </>
  );
}

export const MusicSettings = () => (
  <div class="stack">
    {(can("play-music") || narrated()) && <Chooser />}
    {strikes() && <Toggle of={gongOn} words="music-gong" />}
  </div>
);
