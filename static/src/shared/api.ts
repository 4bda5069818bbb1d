/** Requests to the laptop. The page's own address holds the secret: nothing stored ever decides who this is. */

const TIMEOUT_MS = 8000;
// An old laptop takes a while to read a big file, or to start a second party.
const SLOW = /^(guests\/import|packs|rehearsal|export)/;
const ACTION_TRIES = 2;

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

async function send<T>(
  method: string,
  path: string,
  body: unknown,
  secret: string,
  read: (reply: Response) => Promise<T>,
) {
  const abort = new AbortController();
  const raw = body instanceof Blob;
  const timer = setTimeout(() => abort.abort(), SLOW.test(path) ? 4 * TIMEOUT_MS : TIMEOUT_MS);
  try {
    const reply = await fetch(`${root}api/${path}`, {
      method,
      headers: {
        Authorization: `Bearer ${secret}`,
        "Content-Type": raw ? "application/octet-stream" : "application/json",
      },
      body: raw ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    if (reply.ok) return await read(reply);
    const { error } = (await reply.json()) as { error: { code: string; message: string } };
    throw new ApiError(error.message, error.code, error);
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw new ApiError(
      "The laptop did not answer, so that was not recorded. Check your Wi-Fi and try again.",
      "offline",
    );
  } finally {
    clearTimeout(timer);
  }
}

/** `path` follows /api/. A Blob is sent as it is, and any other body as JSON. Rejects with an ApiError. */
export function api<T = unknown>(method: string, path: string, body?: unknown, secret = pageSecret): Promise<T> {
  return send(method, path, body, secret, (reply) => reply.json() as Promise<T>);
}

export function apiBlob(path: string): Promise<Blob> {
  return send("GET", path, undefined, pageSecret, (reply) => reply.blob());
}

/** Posts under one request id, so the second try after a lost answer cannot count twice. Nothing is queued. */
export async function postOnce<T = unknown>(path: string, body: object, secret = pageSecret): Promise<T> {
  const sent = { ...body, request_id: randomId() };
  for (let tries = 1; ; tries++) {
    try {
      return await api<T>("POST", path, sent, secret);
    } catch (error) {
      if (tries === ACTION_TRIES || (error as ApiError).code !== "offline") throw error;
    }
  }
}

export function act(table: string, action: object, secret = pageSecret): Promise<unknown> {
  return postOnce(`tables/${table}/actions`, action, secret);
}
