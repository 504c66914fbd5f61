import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import type { Story } from "../wire";
import { mentionAll, Told } from "./mentions";
import { savePicture } from "./picture";

const ICON: Record<string, string> = {
  intuition: "moon",
  save: "heal",
  check: "eye",
  vote: "gavel",
  shadow: "eye-off",
  wronged: "jail",
};

interface Props {
  story: Story;
  show(scene: number): void;
  children: ComponentChildren;
}

export function Awards({ story, show, children }: Props) {
  const turning = story.turning_point;
  return (
    <>
      {turning && (
        <button
          type="button"
          class="story-note turning"
          onClick={() => show(turning.scene)}
          data-do="turning"
        >
          <b>{t("story-turning")}.</b> {story.scenes[turning.scene]?.title}.{" "}
          <Told story={story} text={turning.text} />
        </button>
      )}
      {!story.awards.length && <p class="muted">{t("story-no-awards")}</p>}
      {story.awards.map(({ code, title, seats, reason }) => (
        <div key={code} class="award">
          <Icon name={ICON[code] ?? "trophy"} />
          <h2>{title}</h2>
          <p>
            <Told story={story} text={mentionAll(seats)} />
          </p>
          <p class="muted">
            <Told story={story} text={reason} />
          </p>
        </div>
      ))}
      <div class="story-keep">
        <Button icon="picture" onClick={() => savePicture(story)} data-do="save-picture">
          {t("story-save-picture")}
        </Button>
        {children}
      </div>
    </>
  );
}
