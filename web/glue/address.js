/** @import { Bridge } from "./bridge.js" */

const LONGEST_VALUE = 4096;
const SEAT = "quermesse/seat";
// Outside the prefix under which saves are listed.
const LEFT_SEAT = "quermesse-left-seat";

/**
 * A browser may refuse its storage or its history. A reload then merely starts afresh.
 * @template T
 * @param {() => T} act
 */
function ifAllowed(act) {
  try {
    return act();
  } catch {
    return undefined;
  }
}

/** A tab that closes leaves its seat for the next that opens, and one that comes back takes it again. */
function handOverSeats() {
  const reclaim = () =>
    ifAllowed(() => localStorage.getItem(LEFT_SEAT) === sessionStorage.getItem(SEAT) && localStorage.removeItem(LEFT_SEAT));
  reclaim();
  addEventListener("pageshow", reclaim);
  addEventListener("pagehide", () =>
    ifAllowed(() => {
      const seat = sessionStorage.getItem(SEAT);
      if (seat) localStorage.setItem(LEFT_SEAT, seat);
    }),
  );
}

/**
 * @param {string | null} stored
 * @param {string} place
 * @returns {string | undefined}
 */
function tokenIn(stored, place) {
  const seat = JSON.parse(stored ?? "null");
  return seat?.place === place && typeof seat.token === "string" ? seat.token.slice(0, LONGEST_VALUE) : undefined;
}

/** @param {string} place */
function takeLeftToken(place) {
  const token = tokenIn(localStorage.getItem(LEFT_SEAT), place);
  if (token) localStorage.removeItem(LEFT_SEAT);
  return token;
}

/**
 * The page's address, and the token that stays with the tab.
 * @param {Bridge} bridge
 */
export function addressHost(bridge) {
  const firstQuery = new URLSearchParams(location.search);
  handOverSeats();
  return {
    /** @param {number} name @param {number} size */
    postQuery: (name, size) =>
      bridge.post((firstQuery.get(bridge.text(name, size)) ?? "").slice(0, LONGEST_VALUE)),
    postBaseAddress: () => bridge.post(location.origin + location.pathname.replace(/[^/]*$/, "")),
    /** @type {(...numbers: number[]) => void} */
    showRoom(room, roomSize, server, size) {
      const address = new URL(location.href);
      const wanted = {
        room: "",
        sala: bridge.text(room, roomSize),
        // Out of a room, it is again the one that the visit began with.
        server: roomSize > 0 ? bridge.text(server, size) : firstQuery.get("server"),
      };
      for (const [name, value] of Object.entries(wanted)) {
        if (value) address.searchParams.set(name, value);
        else address.searchParams.delete(name);
      }
      if (address.href !== location.href) ifAllowed(() => history.replaceState(history.state, "", address));
    },
    /** @type {(...numbers: number[]) => void} */
    keepToken(place, placeSize, token, size) {
      const seat = JSON.stringify({ place: bridge.text(place, placeSize), token: bridge.text(token, size) });
      ifAllowed(() => (size > 0 ? sessionStorage.setItem(SEAT, seat) : sessionStorage.removeItem(SEAT)));
    },
    /** @param {number} place @param {number} size */
    postToken(place, size) {
      const here = bridge.text(place, size);
      bridge.post(ifAllowed(() => tokenIn(sessionStorage.getItem(SEAT), here) ?? takeLeftToken(here)) ?? "");
    },
  };
}
