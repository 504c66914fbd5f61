// The least that a 12-seat game with secret cards needs: a vote, a count, and a view for each seat.
const { ActivePlayers, INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");

function vote({ G, playerID }, target) {
  if (!G.players[target]) return INVALID_MOVE;
  G.players[playerID].vote = target;
  if (G.players.some((player) => player.vote === null)) return;
  for (const player of G.players) {
    G.players[player.vote].votes += 1;
    player.vote = null;
  }
  G.round += 1;
}

const game = {
  name: "mafia",
  disableUndo: true,
  setup: ({ ctx, random }) => ({
    round: 1,
    players: ctx.playOrder.map((seat) => ({ name: `Игрок ${+seat + 1}`, alive: true, vote: null, votes: 0 })),
    cards: random.Shuffle(ctx.playOrder.map((seat) => (seat < 3 ? "mafia" : "citizen"))),
  }),
  playerView: ({ G: { cards, ...open }, playerID }) => ({ ...open, card: cards[playerID] }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { vote: { move: vote, client: false, ignoreStaleStateID: true } },
};

const { app } = Server({ games: [game], origins: false });
const server = app.server.listen({ host: "127.0.0.1", port: 0, backlog: 2048 }, () =>
  console.log(`http://127.0.0.1:${server.address().port}`),
);
