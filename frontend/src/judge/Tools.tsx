import "./tools.css";
import { t } from "../i18n";
import { Opens } from "../lobby/Opens";
import { Broadcast } from "./Broadcast";
import { Paperwork } from "./Paperwork";

export const JudgeTools = () => (
  <div class="row fill">
    <Opens large icon="print" heading={t("protocol")} data-do="protocol" body={() => <Paperwork />}>
      {t("protocol")}
    </Opens>
    <Opens icon="screen" heading={t("overlay")} data-do="broadcast" body={() => <Broadcast />}>
      {t("overlay")}
    </Opens>
  </div>
);
