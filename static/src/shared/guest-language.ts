/** The language of a page that one guest is reading, which is kept with their seat. */
import { useEffect, useRef, useState } from "preact/hooks";
import { api, type ApiError } from "./api";
import { useLanguage } from "./language";
import type { Live } from "./live";
import { toast } from "./toast";

export interface Reader {
  /** What their seat has, if anything. */
  language?: string | null;
  /** For a seat that has none. Without either, the page stays as it is. */
  fallback?: string | null;
  /** Left out until the page may act for them. */
  guest?: string;
  /** Theirs, if the page's own secret is not. */
  token?: string;
}

/** A pick waits until it can be saved, and the page follows it meanwhile. Gives a function that forgets it. */
export function useGuestLanguage(live: Live<unknown>, { language, fallback, guest, token }: Reader): () => void {
  const [picked, setPicked] = useState<string | null>(null);
  useLanguage(picked ?? language ?? fallback, setPicked);
  const connected = live.status === "connected";
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  useEffect(() => {
    if (!picked || !guest || !connected) return;
    // In turn, or an earlier pick that is being sent again could arrive last.
    saving.current = saving.current
      .then(() => api("PATCH", `guests/${guest}`, { language: picked }, token))
      .catch((error: ApiError) => toast(error.message));
  }, [picked, guest, token, connected]);
  useEffect(() => {
    if (picked === language) setPicked(null);
  }, [picked, language]);
  return () => setPicked(null);
}
