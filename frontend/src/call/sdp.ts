/** What a browser sends is set by the far end's description, so that is never taken as it comes. */

/** Speech and silence then make packets of one size, at one pace. */
const STEADY = "cbr=1;usedtx=0;useinbandfec=1;stereo=0;maxaveragebitrate=20000;maxplaybackrate=16000";
const PACKET_MS = 40;
/** Firefox ignores `cbr`, so it sends G.722, which takes more room but cannot vary. */
const SENDS_G722 = navigator.userAgent.includes("Firefox/");
const OF_THE_SESSION = /^(v=|o=|s=|t=|a=group:BUNDLE )/;
const OF_THE_LINK = /^a=(ice-ufrag|ice-pwd|ice-options|fingerprint|setup|mid|msid|ssrc):/;

/**
 * One steady stream, and only the lines that make a link. That leaves out other codecs, the feedback by
 * which a bit rate moves, and the header extensions, one of which tells a voice's loudness unencrypted.
 */
export function steady(sdp: string): string {
  const lines = sdp.split(/[\r\n]+/);
  const opus = sdp.match(/^a=rtpmap:(\d{2,3}) opus\/48000\/2\s*$/im)?.[1];
  if (!opus) throw new Error("no Opus");
  return [
    ...lines.filter((line) => OF_THE_SESSION.test(line)),
    `m=audio 9 UDP/TLS/RTP/SAVPF ${SENDS_G722 ? `9 ${opus}` : `${opus} 9`}`,
    "c=IN IP4 0.0.0.0",
    ...lines.filter((line) => OF_THE_LINK.test(line)),
    "a=sendrecv",
    "a=rtcp-mux",
    "a=rtpmap:9 G722/8000",
    `a=rtpmap:${opus} opus/48000/2`,
    `a=fmtp:${opus} ${STEADY}`,
    `a=ptime:${PACKET_MS}`,
    "",
  ].join("\r\n");
}
