/** The page's live copy of what the server lets it see. */
import { useEffect, useRef, useState } from "preact/hooks";
import { io, type Socket } from "socket.io-client";
import { pageSecret, randomId, root } from "./api";
import { house } from "./house";
import { HeldViews, type Patch, type ViewName } from "./patches";
import { recall, remember } from "./storage";
import type { Me, PartyView, SharedView } from "./wire";

const RETRY_MS = 2000;
// A closed link opens again if the host reopens its party. Each try at a code counts as a guess, so they are few.
const GONE_RETRY_MS = 5000;
// A planned reconnection takes a moment, and is not worth a warning.
const QUIET_MS = 1500;

/**
 * `received` is when it arrived, by performance.now(), from which its clock counts down. That stands still while some
 * phones sleep, so `receivedOn` has the same moment by Date.now().
 */
export type LiveTable<Public = unknown> = SharedView & {
  public: SharedView["public"] & Public;
  received: number;
  receivedOn: number;
};

export interface Live<M = Me> {
  /** "gone" means that the server no longer knows this link, and "ended" that its rehearsal was stopped. */
  status: "connecting" | "connected" | "lost" | "gone" | "ended";
  me: M | null;
  party: PartyView | null;
  tables: Record<string, LiveTable>;
}

/** Lets the server tell a second device from the same one waking up. It is no secret, and grants nothing. */
function deviceId(): string {
  const id = recall("device") ?? randomId();
  remember("device", id);
  return id;
}

/** A shared device is sent no party, and only its own table. */
function isListed(party: PartyView | null, table: string): boolean {
  return !party || table === party.round || party.room.some(({ id }) => id === table);
}

/** The round, one's own tables and the TV's are always followed. `watch` names one more. */
export function useLive<M = Me>(watch: string | null = null): Live<M> {
  const [live, setLive] = useState<Live<M>>({ status: "connecting", me: null, party: null, tables: {} });
  const watched = useRef(watch);
  const resync = useRef(() => {});

  useEffect(() => {
    const device = deviceId();
    const change = (part: Partial<Live<M>>) => setLive((old) => ({ ...old, ...part }));
    const socket: Socket = io(location.origin, {
      path: new URL("socket.io", root).pathname,
      auth: (give) =>
        give({
          token: pageSecret,
          device,
          languages: navigator.languages.slice(0, 20),
          patches: true,
          watch: watched.current ? [watched.current] : [],
        }),
      transports: ["websocket", "polling"],
      tryAllTransports: true,
      // Polling is used only where websockets fail. While one more try at them stalls, every poll comes back empty.
      upgrade: false,
      reconnectionDelay: 300,
      reconnectionDelayMax: RETRY_MS,
      timeout: 5000,
    });
    let held = new HeldViews();
    let hadWebsocket = false;
    let doubt = 0;
    let retry = 0;
    const lost = () => setLive((old) => (old.status === "gone" ? old : { ...old, status: "lost" }));
    const reconnect = () => {
      clearTimeout(doubt);
      clearTimeout(retry);
      doubt = setTimeout(lost, QUIET_MS);
      socket.disconnect().connect();
    };

    // After a sleep the socket can look alive, and the page's clock may have stood still.
    const wake = () => document.visibilityState === "visible" && reconnect();
    const stop = () => {
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      removeEventListener("offline", reconnect);
      resync.current = () => {};
      clearTimeout(doubt);
      clearTimeout(retry);
      socket.disconnect();
    };

    socket.on("connect", () => {
      clearTimeout(doubt);
      // If a websocket has ever worked, a timeout was the Wi-Fi's, so the next connection tries one again.
      hadWebsocket ||= socket.io.engine.transport.name === "websocket";
      if (hadWebsocket) socket.io.opts.transports = ["websocket", "polling"];
      change({ status: "connected" });
    });
    socket.on("disconnect", (reason) => {
      held = new HeldViews();
      if (reason === "io server disconnect") retry = setTimeout(reconnect, 0);
      else if (reason !== "io client disconnect") lost();
    });
    socket.on("connect_error", (error: Error & { data?: { code: string } }) => {
      if (error.data?.code === "unknown_secret") {
        retry = setTimeout(wake, GONE_RETRY_MS);
        return change({ status: "gone", me: null, party: null, tables: {} });
      }
      lost();
      // A proxy that drops websockets makes them time out rather than fail, so the other transport is tried next.
      if (error.message === "timeout") socket.io.opts.transports?.reverse();
      if (!socket.active) retry = setTimeout(reconnect, error.data?.code === "too_fast" ? 2 * GONE_RETRY_MS : RETRY_MS);
    });
    socket.on("rehearsal_ended", () => {
      stop();
      change({ status: "ended", me: null, party: null, tables: {} });
    });
    const show: Record<ViewName, (view: never) => void> = {
      me(me: M & Me) {
        if ("family" in me) house.family = Boolean(me.family);
        change({ me });
      },
      party(party: PartyView) {
        Object.assign(house, { touch: party.touch, family: party.family, badges: party.badges });
        house.teachesRealCards = Boolean(party.tv.real_cards);
        setLive((old) => {
          const tables: Live["tables"] = {};
          for (const view of Object.values(old.tables)) {
            if (isListed(party, view.id)) tables[view.id] = view;
          }
          return { ...old, party, tables };
        });
      },
      // The last message about a table that has closed comes after the party has dropped it.
      table(view: LiveTable) {
        const timed = { ...view, received: performance.now(), receivedOn: Date.now() };
        setLive((old) =>
          isListed(old.party, view.id) ? { ...old, tables: { ...old.tables, [view.id]: timed } } : old,
        );
      },
    };
    const take = (name: ViewName, view: object) => {
      held.keep(name, view);
      show[name](view as never);
    };
    for (const name of ["me", "party", "table"] as const) socket.on(name, (view: object) => take(name, view));
    socket.on("patch", (patch: Patch) => {
      try {
        take(patch.view, held.patched(patch));
      } catch {
        // A new connection starts with whole views.
        reconnect();
      }
    });

    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", reconnect);
    resync.current = reconnect;
    return stop;
  }, []);

  useEffect(() => {
    if (watched.current === watch) return;
    watched.current = watch;
    resync.current();
  }, [watch]);

  return live;
}
