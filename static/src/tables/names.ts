/** A board, a headline and a log have room for what friends call each other, but not for a full name. */
import { isolated } from "../shared/words";
import { type NamedSeat, seatName } from "./view";

const MAX_LETTERS = 17;
const MAX_WORD_LETTERS = 14;

function shortened(name: string): string {
  const clip = (word: string) => {
    const letters = Array.from(word);
    return letters.length > MAX_WORD_LETTERS ? `${letters.slice(0, MAX_WORD_LETTERS - 2).join("")}…` : word;
  };
  const words = name.split(" ").map(clip);
  const isLong = () => words.join(" ").length > MAX_LETTERS;
  if (!isLong()) return words.join(" ");
  // It must not end on the "de" or "van" of a surname that has gone.
  while (words.length > 1 && (isLong() || /^[a-z]/.test(words[words.length - 1] ?? ""))) words.pop();
  return words.join(" ");
}

/** By seat. Two names that would shorten alike stay whole. */
export function shortNames(table: { seats: NamedSeat[] }): string[] {
  const whole = table.seats.map(seatName);
  const short = table.seats.map((seat) => (seat.name && !seat.name_coded ? shortened(seat.name) : seatName(seat)));
  return short.map((name, seat) =>
    isolated(short.indexOf(name) === short.lastIndexOf(name) ? name : (whole[seat] ?? name)),
  );
}
