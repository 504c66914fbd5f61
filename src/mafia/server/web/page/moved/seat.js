// Runs from the browser's cache at a tunnel's dead address, and hands this device's seat to the new one.
// Any site may send a browser here, so a token goes only to an address that its room has vouched for.
// The other half is src/tunnel/carrying.ts, and the proof is made in server/tunnel/whereabouts.py.

const utf8 = (text) => new TextEncoder().encode(text);
const hex = (bytes) =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

async function proof(room, token, address) {
  const key = hex(await crypto.subtle.digest("SHA-256", utf8(`${room}:${token}`)));
  const how = { name: "HMAC", hash: "SHA-256" };
  const signer = await crypto.subtle.importKey("raw", utf8(key), how, false, ["sign"]);
  return hex(await crypto.subtle.sign(how, signer, utf8(`moved to ${address}`))).slice(0, 32);
}

async function handOver() {
  const asked = new URLSearchParams(location.hash.slice(1));
  const [room, to] = [asked.get("room"), new URL(asked.get("to"))];
  const tokens = new URLSearchParams();
  for (const use of ["player", "screen"]) {
    const token = localStorage[`mafia.token.${use}.${room}`] ?? localStorage[`mafia.token.${use}`];
    if (token && asked.getAll("proof").includes(await proof(room, token, to.origin))) tokens.set(use, token);
  }
  if (!String(tokens)) throw new Error("no seat of this browser has moved there");
  location.replace(`${to.origin}${to.pathname}#${tokens}&errand=${encodeURIComponent(asked.get("errand"))}`);
}

handOver().catch(() => history.back());
