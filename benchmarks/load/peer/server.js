// A minimal four-seat Liar's Dice on boardgame.io: node server.js PORT memory|file
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const deal = (random) => [0, 1, 2, 3].map(() => random.D6(5));
const rank = (bid) => (bid ? 6 * bid.count + bid.face : 0);

function bid({ G, playerID, events }, count, face) {
  if (rank({ count, face }) <= rank(G.bids.at(-1))) return INVALID_MOVE;
  G.bids.push({ seat: Number(playerID), count, face });
  events.endTurn();
}

function challenge({ G, playerID, events }) {
  const last = G.bids.at(-1);
  if (!last) return INVALID_MOVE;
  const count = G.cups.flat().filter((die) => die === last.face || die === 1).length;
  G.points[count >= last.count ? Number(playerID) : last.seat] += 1;
  G.waiting = [0, 1, 2, 3];
  events.setActivePlayers({ all: "reveal" });
}

function ready({ G, playerID, random, events }) {
  G.waiting = G.waiting.filter((seat) => seat !== Number(playerID));
  if (G.waiting.length) return;
  Object.assign(G, { cups: deal(random), bids: [] });
  events.endTurn();
}

const game = {
  name: "dice",
  disableUndo: true,
  setup: ({ random }) => ({ cups: deal(random), bids: [], points: [0, 0, 0, 0], waiting: [] }),
  moves: { bid, challenge },
  turn: { stages: { reveal: { moves: { ready } } } },
  playerView: ({ G, playerID }) =>
    G.waiting.length ? G : { ...G, cups: G.cups.map((cup, seat) => (seat == playerID ? cup : [])) },
};

const address = { host: "127.0.0.1", port: Number(process.argv[2]) };
const db = process.argv[3] === "file" ? new FlatFile({ dir: "matches" }) : undefined;
Server({ games: [game], origins: [], db }).run({ port: address });
