/** Going to a seat, and remembering it for the next time that this browser comes to the door. */
import { api, type ApiError, pageSecret, root } from "../shared/api";
import { keepHere } from "../shared/language";
import { recall, remember } from "../shared/storage";
import type { GuestWithLink } from "../shared/wire";

const JOINED = `joined.${pageSecret.toUpperCase()}`;

const tokenOf = (link: string) => link.split("/").pop() ?? "";

/** Only a pick made on this visit, as an older one may have been changed on the seat since. */
let picked: string | null = null;

export function pickForSeat(language: string): void {
  picked = language;
  keepHere(language);
}

/** By this page's own address, which is known to work from this phone. */
export async function enter({ id, link }: Pick<GuestWithLink, "id" | "link">): Promise<void> {
  remember(JOINED, `${id} ${link}`);
  // If this is lost, the guest can pick again on their own page.
  if (picked) await api("PATCH", `guests/${id}`, { language: picked }, tokenOf(link)).catch(() => {});
  location.replace(`${root}g/${tokenOf(link)}`);
}

export function lastSeat(): { id: string; link: string } {
  const [id = "", link = ""] = recall(JOINED)?.split(" ") ?? [];
  return { id, link };
}

/** Resolves to false, and forgets the seat, if its link has been replaced. */
export async function enterLastSeat(): Promise<boolean> {
  const seat = lastSeat();
  try {
    await api("GET", "me", undefined, tokenOf(seat.link));
  } catch (error) {
    if ((error as ApiError).code !== "unknown_secret") throw error;
    remember(JOINED, "");
    return false;
  }
  await enter(seat);
  return true;
}
