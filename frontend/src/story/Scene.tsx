import { Fragment } from "preact";
import { t } from "../i18n";
import { filler } from "../library";
import { Icon } from "../ui/Art";
import { RoundTable } from "../ui/RoundTable";
import { CROWD } from "../ui/seating";
import type { Player, Saying, Scene, Story } from "../wire";
import { mentionAll, Told } from "./mentions";

const TONE = { attack: "accent", move: "ink", hunch: "faint" } as const;

interface Props {
  story: Story;
  scene: Scene;
}

export function SceneTable({ story, scene }: Props) {
  // At a crowded table the plain cards go unmarked, so that the other cards stand out.
  const crowded = story.characters.length > CROWD && scene.kind !== "end";
  const players = story.characters.map(({ seat, name, role: last, out }): Player => {
    const role = scene.roles[seat - 1] ?? last;
    const gone = scene.alive.includes(seat) ? null : out;
    return {
      member: seat,
      seat,
      name,
      kind: "guest",
      away: false,
      ready: false,
      silenced: false,
      stand_in: false,
      votes: 1,
      fouls: 0,
      technical: [],
      photo: "",
      recording: "",
      card: crowded && role === filler() ? null : role,
      out: gone,
    };
  });
  const kinds = (["attack", "move", "hunch"] as const).filter((kind) =>
    scene.strokes.some((stroke) => stroke.kind === kind),
  );
  return (
    <div class="story-table">
      <RoundTable
        players={players}
        arrows={scene.strokes.map(({ who, whom, kind }) => ({ from: who, to: whom, tone: TONE[kind] }))}
        lit={scene.lit}
        cardsUp={scene.kind === "end"}
        count={(seat) => scene.counts.find(([candidate]) => candidate === seat)?.[1] ?? 0}
      >
        {!scene.strokes.length && (
          <Icon name={{ night: "moon", end: "trophy" }[scene.kind as string] ?? "sun"} />
        )}
      </RoundTable>
      <p class="story-key" aria-hidden="true">
        {kinds.map((kind) => (
          <span key={kind}>
            <i class={`arrow ${TONE[kind]}`} />
            {t(`story-key-${kind}`, { scene: scene.kind })}
          </span>
        ))}
      </p>
    </div>
  );
}

function Said({ story, saying: { seat, text, bluff } }: { story: Story; saying: Saying }) {
  return (
    <p class="story-saying">
      <Told story={story} text={mentionAll([seat])} /> {bluff && <mark>{t("story-bluff")}</mark>}
      <q>
        <Told story={story} text={text} />
      </q>
    </p>
  );
}

export function SceneWords({ story, scene, at }: Props & { at: number }) {
  const turning = story.turning_point?.scene === at && story.turning_point;
  const saidAfter = (lines: number) =>
    scene.sayings.map(
      (saying, index) => saying.after === lines && <Said key={index} story={story} saying={saying} />,
    );
  return (
    <>
      {turning && (
        <p class="story-note turning">
          <b>{t("story-turning")}.</b> {turning.odds}
        </p>
      )}
      {saidAfter(0)}
      {scene.lines.map((text, index) => (
        <Fragment key={index}>
          <p>
            <Told story={story} text={text} />
          </p>
          {saidAfter(index + 1)}
        </Fragment>
      ))}
      {scene.near_misses.map((text) => (
        <p key={text} class="story-note">
          <b>{t("story-almost")}.</b> <Told story={story} text={text} />
        </p>
      ))}
    </>
  );
}
