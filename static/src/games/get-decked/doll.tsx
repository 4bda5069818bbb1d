// A creature as a paper doll: what it wears, and a dashed ring for each required slot still empty.
import { BODIES, type Body, type Spot } from "./bodies";
import type { Piece, SpeciesId } from "./wire";

export type Garment = Pick<Piece, "id" | "name" | "category" | "icon" | "slot" | "place" | "traits">;

const HATS = [
  "M-28 12h56l-4-7h-7l2-25h-38l2 25h-7z",
  "M-23 12-26-16l14 12L0-22l12 18 14-12-3 28z",
  "M-27 12q4-32 27-32t27 32z",
  "M-26 12-4-24h8l22 36z",
];
const BAND = "M-10-4q10-4 20 0v8q-10 4-20 0z";
const RING = "M-7 3a7 7 0 1 0 14 0 7 7 0 1 0-14 0M-4-6l4-5 4 5-4 3z";
const SLEEVE = "M-12-14q12-5 24 0l-2 28q-10 4-20 0z";
const SHAPES: Record<string, string> = {
  neck: "M0 0-18-8v16zM0 0l18-8v16z",
  shoulders: "M-34 8q0-18 22-16h24q22-2 22 16l8 44-18-8V4h-48v40l-18 8z",
  chest: "M-12-26q12 10 24 0l14 4 10 20-10 6-4-8v32h-44V-4l-4 8-10-6 10-20z",
  waist: "M-25-6h50l3 12h-56z",
  legs: "M-22-32h44l2 68H4L0-10l-4 46h-20z",
  horse: "M-26-54H88q12 0 12 22V4l-16-8-16 8-16-8-16 8-16-8L4 4l-15-8-15 8z",
  hand: "M-8-11H8l2 8 5 3-5 6q0 8-10 8T-10 4z",
  feet: "M-8-13H8v11q6 3 5 11h-26q-1-8 5-11z",
  eyes: "M-16-6h32v7q-8 9-16 0-8 9-16 0z",
  face: "M0-2q-8-6-16 3 8 5 16 0 8 5 16 0-8-9-16-3",
  finger: RING,
  toe: RING,
  ears: RING,
  wrist: BAND,
  ankle: BAND,
  tentacle: SLEEVE,
  leg: SLEEVE,
};
const CLOTH = ["#d8433f", "#2f9e77", "#3c7fd6", "#e8b53a", "#a95fd6", "#ee8438", "#35b4c4", "#ece3d0"];
const LIMBS = ["tentacle", "leg"];
const BULKY = ["shoulders", "chest", "waist", "legs"];
// Where the picture goes on a garment, if not in the middle.
const PICTURE_AT: Record<string, Spot> = { shoulders: [-27, -4], legs: [-11, 8], horse: [42, -28], head: [0, -3] };

function hash(name: string): number {
  return Array.from(name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
}

function Worn({ piece, spot, layer }: { piece: Garment; spot: Spot; layer: number }) {
  const [x, y, scale = 1] = spot;
  const onLimb = LIMBS.includes(piece.slot);
  const horse = piece.traits.includes("horse") && !onLimb;
  const kind = horse ? "horse" : piece.category;
  const awayFromHome = BULKY.includes(kind) && (onLimb || piece.slot === "head" || piece.slot === "neck");
  const size = awayFromHome ? 0.56 : onLimb ? 1.35 : 1;
  const shape = kind === "head" ? HATS[hash(piece.name) % HATS.length] : SHAPES[kind];
  const [dx, dy] = (!onLimb && !awayFromHome && PICTURE_AT[kind]) || [0, 0];
  const picture = kind === "weapon" ? 32 : ["head", "chest", "horse"].includes(kind) ? 21 : onLimb ? 18 : 14;
  const upsideDown = kind === "legs" && piece.slot === "head";
  return (
    <g transform={`translate(${x + layer * 5} ${y + layer * 5}) scale(${scale})`}>
      <g class="gd-garment">
        {(shape ?? (piece.icon ? "" : BAND)) && (
          <path
            d={shape ?? BAND}
            transform={`scale(${size} ${upsideDown ? -size : size})`}
            fill={CLOTH[hash(piece.name) % CLOTH.length]}
            stroke="#1a1018"
            stroke-width="1.5"
            stroke-linejoin="round"
          />
        )}
        <text x={dx} y={dy + picture * 0.35} font-size={picture} text-anchor="middle">
          {piece.icon}
        </text>
      </g>
    </g>
  );
}

function garments(body: Body, slot: string, spots: readonly Spot[], pieces: Garment[]) {
  if (body.paired.includes(slot)) {
    return spots.map((spot, n) => {
      const piece = pieces[n % pieces.length];
      return piece && <Worn key={`${piece.id}/${n}`} piece={piece} spot={spot} layer={0} />;
    });
  }
  const thinFirst = [...pieces].sort((a, b) => +b.traits.includes("thin") - +a.traits.includes("thin"));
  return thinFirst.map((piece, n) => {
    const spot = spots[piece.place];
    const layer = thinFirst.slice(0, n).filter((under) => under.place === piece.place).length;
    return spot && <Worn key={piece.id} piece={piece} spot={spot} layer={Math.min(layer, 3)} />;
  });
}

interface Props {
  species: SpeciesId;
  worn?: Garment[];
  missing?: string[];
}

/** A picture only: whoever shows it also says in words what is worn and missing. */
export function Doll({ species, worn = [], missing = [] }: Props) {
  const body = BODIES[species];
  const slots = Object.entries(body.places).map(([slot, spots]) => {
    const pieces = worn.filter((piece) => piece.slot === slot);
    const free = spots.filter((_, place) => !pieces.some((piece) => piece.place === place));
    return { slot, spots, pieces, gaps: free.slice(0, missing.filter((gap) => gap === slot).length) };
  });
  return (
    <svg class="gd-doll" viewBox="0 0 200 240" stroke-linecap="round" aria-hidden="true">
      <ellipse cx="100" cy="228" rx="78" ry="9" fill="#0006" />
      {body.art}
      {slots.map(({ slot, spots, pieces }) => (
        <g key={slot}>{garments(body, slot, spots, pieces)}</g>
      ))}
      {slots.map(({ slot, gaps }) =>
        gaps.map(([x, y]) => (
          <circle
            key={`${slot}/${x}/${y}`}
            class="gd-gap"
            cx={slot === "shoulders" ? x - 24 : x}
            cy={slot === "legs" ? y + 10 : y}
            r="10"
          />
        )),
      )}
    </svg>
  );
}
