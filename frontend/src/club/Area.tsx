/** Every page under `/clubs` and `/club-…`. */

import "./club.css";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { followTable, language, setLanguage, t } from "../i18n";
import { route } from "../route";
import { Icon } from "../ui/Art";
import { Button } from "../ui/Button";
import { ask, clubId, parts, useReport } from "./api";
import { ClubList } from "./ClubList";
import { at, checkSecret, organises, shown } from "./club";
import { note } from "./known";
import { PageLink, Reported } from "./pieces";
import { SECTIONS } from "./sections";
import type { ClubInfo } from "./wire";

async function open(): Promise<ClubInfo> {
  const [info] = await Promise.all([ask<ClubInfo>(""), checkSecret()]);
  if (info.id === clubId()) await followTable({ own: [], theme: info.theme }, []);
  note(info.id, { name: info.name, at: Date.now() });
  shown.value = info;
  return info;
}

function Head({ title, back }: { title: string; back: string }) {
  const other = language.value === "ru" ? "en" : "ru";
  return (
    <header class="club-head">
      <PageLink class="button quiet square" to={back} aria-label={t("club-back")} data-do="back">
        <Icon name="back" />
      </PageLink>
      <h1>
        <bdi>{title}</bdi>
      </h1>
      <Button kind="quiet" lang={other} data-do="language" onClick={() => setLanguage(other)}>
        {t("home-other-language")}
      </Button>
    </header>
  );
}

function Club() {
  const report = useReport("", open);
  const [, name = "", ...rest] = parts();
  const offered = SECTIONS.filter(({ organiser }) => !organiser || organises());
  const section = offered.find(({ path }) => path === name) ?? SECTIONS[0];
  const here = report.answer && shown.value?.id === clubId() ? report : { failure: report.failure };
  const inner = rest.length > 0 || !section?.title;
  return (
    <>
      <Head
        title={report.answer?.name ?? t("club-title")}
        back={inner ? at(...(rest.length ? [name] : [])) : "/clubs"}
      />
      {report.answer && (
        <nav class="club-tabs" aria-label={t("club-title")}>
          {offered.map(
            ({ path, title, icon }) =>
              title && (
                <PageLink
                  key={path}
                  to={path ? at(path) : at()}
                  aria-current={path === section?.path && "page"}
                  data-tab={path}
                >
                  <Icon name={icon ?? ""} />
                  {title()}
                </PageLink>
              ),
          )}
        </nav>
      )}
      <main class="club-page stack" data-section={section?.path}>
        <Reported of={here}>{() => section && <section.Page key={route.value.club} rest={rest} />}</Reported>
      </main>
    </>
  );
}

export function Area() {
  const page = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void page.current?.scrollTo(0, 0), [route.value.club]);
  useEffect(() => () => void (route.value.code || followTable({ own: [], theme: "" }, [])), []);
  return (
    <div ref={page} class="club" data-theme="night">
      {clubId() === "clubs" ? (
        <>
          <Head title={t("club-list")} back="/" />
          <main class="club-page stack">
            <ClubList />
          </main>
        </>
      ) : (
        <Club key={clubId()} />
      )}
    </div>
  );
}
