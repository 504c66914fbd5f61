// Keeps seat.html within reach after its address has died. The game's own pages are outside its scope.

const FILES = ["seat.html", "seat.js"];

addEventListener("install", (event) =>
  event.waitUntil(caches.open("moved").then((kept) => kept.addAll(FILES))),
);

addEventListener("fetch", (event) =>
  event.respondWith(
    caches.match(event.request, { ignoreVary: true }).then((kept) => kept ?? fetch(event.request)),
  ),
);
