/** Requests to the laptop. The page's own address holds the secret: nothing stored ever decides who this is. */
import { language, t } from "./i18n";
import { toast } from "./toast";

const TIMEOUT_MS = 8000;
// An old laptop takes a while to read a big file, or to start a second party.
const SLOW = /^(guests\/import|packs|music\?|rehearsal|export|gazette|keepsake)/;
// A change is sent again after each of these waits, but not once it is so old that it would surprise its sender.
const RETRY_WAITS_MS = [200, 600, 1200, 2000, 3000];
const MAX_AGE_MS = 12_000;

export const root = new URL(document.body.dataset.root ?? "./", location.href).href;
export const pageSecret = location.pathname.split("/").pop() ?? "";

export class ApiError extends Error {
  constructor(
    message: string,
    /** "offline" when no answer came. */
    readonly code: string,
    readonly details: Record<string, unknown> = {},
  ) {
    super(message);
  }
}

export function randomId(): string {
  // crypto.randomUUID is missing on a plain-HTTP address.
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
}

interface Call {
  method: string;
  path: string;
  body?: unknown;
  secret: string;
}

const asJson = <T>(reply: Response) => reply.json() as Promise<T>;

async function send<T>({ method, path, body, secret }: Call, read: (reply: Response) => Promise<T>, key?: string) {
  const abort = new AbortController();
  const raw = body instanceof Blob;
  const timer = setTimeout(() => abort.abort(), SLOW.test(path) ? 4 * TIMEOUT_MS : TIMEOUT_MS);
  try {
    const reply = await fetch(`${root}api/${path}`, {
      method,
      headers: {
        Authorization: `Bearer ${secret}`,
        "Accept-Language": language(),
        "Content-Type": raw ? "application/octet-stream" : "application/json",
        ...(key && { "Idempotency-Key": key }),
      },
      body: raw ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    if (reply.ok) return await read(reply);
    const { error } = await asJson<{ error: { code: string; message: string } }>(reply);
    throw new ApiError(error.message, error.code, error);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(t("The laptop did not answer. Check your Wi-Fi and try again."), "offline");
  } finally {
    clearTimeout(timer);
  }
}

/** The last change, if no answer came. Doing it again reuses its id, so it cannot count twice. */
let unanswered: { call: string; id: string } | null = null;

/** Sends a change until it is answered, under one id, for a few seconds. */
async function sendChange<T>(call: Call, withRequestId: boolean): Promise<T> {
  // Two files cannot be told apart without reading them, so each counts as new.
  const described = call.body instanceof Blob ? randomId() : JSON.stringify(call);
  const repeatedId = unanswered?.call === described ? unanswered.id : null;
  const id = repeatedId ?? randomId();
  unanswered = null;
  const sent = withRequestId ? { ...call, body: { ...(call.body as object), request_id: id } } : call;
  const read = (reply: Response) => {
    if (repeatedId && reply.headers.has("Idempotent-Replayed"))
      toast(t("That had been recorded, so it was not done twice."));
    return asJson<T>(reply);
  };
  const started = performance.now();
  let mayHaveArrived = repeatedId !== null;
  let dismiss = () => {};
  for (let tries = 0; ; tries++) {
    mayHaveArrived ||= navigator.onLine;
    try {
      return await send(sent, read, id);
    } catch (error) {
      if ((error as ApiError).code !== "offline") throw error;
    } finally {
      dismiss();
    }
    if (!mayHaveArrived && !navigator.onLine) {
      throw new ApiError(
        t("This device is offline, so that was not recorded. Join the Wi-Fi and try again."),
        "offline",
      );
    }
    const wait = RETRY_WAITS_MS[tries];
    if (wait === undefined || (tries > 0 && performance.now() - started > MAX_AGE_MS)) break;
    if (tries > 0) dismiss = toast(t("No answer from the laptop yet. Still trying…"));
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
  unanswered = { call: described, id };
  throw new ApiError(
    t(
      "The laptop did not answer, so that may or may not have been recorded. Check your Wi-Fi and try again: it will not count twice.",
    ),
    "offline",
  );
}

/** `path` follows /api/. A Blob is sent as it is, and any other body as JSON. Rejects with an ApiError. */
export function api<T = unknown>(method: string, path: string, body?: unknown, secret = pageSecret): Promise<T> {
  const call = { method, path, body, secret };
  return method === "GET" ? send(call, asJson<T>) : sendChange<T>(call, false);
}

/** The address of a page that the server writes, in this page's language. The browser would ask for its own. */
export function sheetAddress(path: string): string {
  return `${root}${path}${path.includes("?") ? "&" : "?"}lang=${language()}`;
}

export function apiBlob(path: string): Promise<Blob> {
  return send({ method: "GET", path, secret: pageSecret }, (reply) => reply.blob());
}

/** For a route that takes a `request_id`, which the server remembers even through a restart. */
export function postOnce<T = unknown>(path: string, body: object, secret = pageSecret): Promise<T> {
  return sendChange<T>({ method: "POST", path, body, secret }, true);
}

/** One try of a POST that carries its own `request_id`, for a caller that does its own trying again. */
export function tryPost(path: string, body: object): Promise<unknown> {
  return send({ method: "POST", path, body, secret: pageSecret }, asJson);
}

export function act(table: string, action: object, secret = pageSecret): Promise<unknown> {
  return postOnce(`tables/${table}/actions`, action, secret);
}
