import { t } from "../i18n";
import { MediaFault } from "../media/store";

const LONGEST = 3_500;

/** Browsers give it only to a page on HTTPS or localhost. */
export const hasMicrophone = () => Boolean(navigator.mediaDevices && window.MediaRecorder);

/** In the browser's own format. It ends at `stop`, or by itself. Throws a `MediaFault`. */
export async function record(onStart: () => void, stop: AbortSignal): Promise<Blob> {
  // An iPhone refuses the microphone to a page whose sound is of any other type.
  const { audioSession = { type: "" } } = navigator as { audioSession?: { type: string } };
  const { type } = audioSession;
  audioSession.type = "play-and-record";
  let stream: MediaStream | undefined;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ audio: true });
    const recorder = new MediaRecorder(stream);
    return await new Promise<Blob>((done, failed) => {
      recorder.ondataavailable = ({ data }) => done(data);
      recorder.onerror = failed;
      recorder.onstart = onStart;
      recorder.start();
      const finish = () => recorder.state === "inactive" || recorder.stop();
      setTimeout(finish, stop.aborted ? 0 : LONGEST);
      stop.addEventListener("abort", finish);
    });
  } catch (error) {
    throw new MediaFault(
      t((error as Error).name === "NotAllowedError" ? "name-refused" : "name-no-microphone"),
    );
  } finally {
    for (const track of stream?.getTracks() ?? []) track.stop();
    audioSession.type = type;
  }
}
