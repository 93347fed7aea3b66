// A five-seat card game with secret hands, whose state is about the size of Promotion's.

import { createRequire } from "node:module";

// boardgame.io has no exports map, so only `require` finds its parts.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const KINDS = ["collaborate", "challenge", "presentation", "opportunity", "gossip", "humor"];
const DECK = Array.from({ length: 100 }, (_, index) => KINDS[index % KINDS.length]);

const cards = {
  name: "cards",
  disableUndo: true,
  // It sends whole views. With `deltaState` a move costs it about ten times as much.
  setup({ ctx, random }) {
    const deck = random.Shuffle(DECK);
    const seat = () => ({ hand: deck.splice(0, 5), power: 2, status: 2, hidden: false });
    return { seats: ctx.playOrder.map(seat), deck, discards: [], play: null };
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G, playerID, random }, index, target) {
      const { hand } = G.seats[playerID];
      if (!hand[index] || !G.seats[target]) return INVALID_MOVE;
      const [card] = hand.splice(index, 1);
      G.discards.push(card);
      G.seats[target].status = random.D6();
      G.play = { actor: playerID, card, target };
      if (G.deck.length === 0) G.deck = random.Shuffle(G.discards.splice(0));
      hand.push(G.deck.pop());
      return undefined;
    },
  },
  playerView: ({ G: { seats, deck, discards, play }, playerID }) => ({
    seats: seats.map(({ hand, ...seat }, index) => ({
      ...seat,
      handSize: hand.length,
      hand: String(index) === playerID ? hand : null,
    })),
    deckSize: deck.length,
    discards,
    play,
  }),
};

const { port, url } = JSON.parse(process.argv[2]);
const db = url && new PostgresStore(url, { logging: false, pool: { max: 10 } });
const { app, ...server } = Server({ games: [cards], db, origins: false });
// It takes no host of its own, and would listen on every address.
const listen = app.listen.bind(app);
app.listen = (_port, done) => listen(port, "127.0.0.1", done);
await server.run(port);
process.send("listening");
