// Five players on a WebSocket each. They speak its protocol with none of its client's own work.

import { io } from "socket.io-client";

const SEATS = 5;
const LOST_AFTER_MS = 10_000;

async function post(url, body) {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

export async function openTable(origin) {
  const { matchID } = await post(`${origin}/games/cards/create`, { numPlayers: SEATS });
  const players = [];
  let onState = () => undefined;
  for (let seat = 0; seat < SEATS; seat++) {
    const playerID = String(seat);
    const joining = { playerID, playerName: `Student ${seat}` };
    const { playerCredentials } = await post(`${origin}/games/cards/${matchID}/join`, joining);
    const socket = io(`${origin}/cards`, { transports: ["websocket"], forceNew: true });
    players.push({ socket, playerID, credentials: playerCredentials });
  }
  // All join first: a sync saves the match again, and could undo a join made meanwhile.
  for (const { socket, playerID, credentials } of players) {
    socket.on("update", () => onState()).on("patch", () => onState());
    socket.emit("sync", matchID, playerID, credentials, SEATS);
    await new Promise((resolve) => socket.once("matchData", resolve));
  }

  let stateID = 0;
  const table = {
    ready: true,
    async move() {
      table.ready = false;
      const { socket, playerID, credentials } = players[stateID % SEATS];
      const payload = { type: "play", args: [stateID % 3, stateID % 4], playerID, credentials };
      const sentAt = performance.now();
      socket.emit("update", { type: "MAKE_MOVE", payload }, stateID++, matchID, playerID);
      const ms = await new Promise((resolve) => {
        const lost = setTimeout(resolve, LOST_AFTER_MS, null);
        let behind = SEATS;
        onState = () => {
          if (--behind > 0) return;
          clearTimeout(lost);
          resolve(performance.now() - sentAt);
        };
      });
      table.ready = true;
      return ms;
    },
    close: () => players.forEach(({ socket }) => socket.close()),
  };
  return table;
}
