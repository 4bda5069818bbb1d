// Each species undressed, on a canvas of 200 by 240, and where its slots are.
import type { JSX } from "preact";
import type { SpeciesId } from "./wire";

/** x, y and scale. */
export type Spot = readonly [number, number, number?];

export interface Body {
  art: JSX.Element;
  /** A spot for each place, in the order in which slots are painted. */
  places: Record<string, readonly Spot[]>;
  /** Slots whose one piece is a pair, or two pairs, and so shows at every spot. */
  paired: readonly string[];
}

function Face({ x, y, apart = 8, size = 5 }: { x: number; y: number; apart?: number; size?: number }) {
  return (
    <g>
      {[-apart, apart].map((dx) => (
        <g key={dx}>
          <circle cx={x + dx} cy={y} r={size} fill="#fff" />
          <circle cx={x + dx * 0.85} cy={y + 1} r={size / 2.2} fill="#1a1018" />
        </g>
      ))}
      <path d={`M${x - 7} ${y + size + 6}q7 6 14 0`} fill="none" stroke="#1a1018" stroke-width="2" />
    </g>
  );
}

function Limbs({ d, colour, width }: { d: string; colour: string; width: number }) {
  return <path d={d} fill="none" stroke={colour} stroke-width={width} stroke-linejoin="round" />;
}

const MIRROR = "matrix(-1 0 0 1 200 0)";
const mirrored = (spots: Spot[]): Spot[] =>
  spots.reduce<Spot[]>((both, [x, y, scale]) => [...both, [x, y, scale], [200 - x, y, scale]], []);

function Torso({ skin }: { skin: string }) {
  return (
    <g>
      <Limbs d="M80 90 64 114 54 138M120 90l16 24 10 24M100 66v20" colour={skin} width={12} />
      <path d="M76 88q24-12 48 0l-4 54H80z" fill={skin} />
      <circle cx="100" cy="52" r="22" fill={skin} />
      <circle cx="100" cy="126" r="1.5" fill="#0005" />
      <Face x={100} y={50} />
    </g>
  );
}

const TORSO: Record<string, Spot[]> = {
  shoulders: [[100, 88]],
  chest: [[100, 110]],
  waist: [[100, 138]],
  neck: [[100, 80]],
  face: [[100, 60]],
  lips: [[100, 66, 0.7]],
  nose: [[100, 57, 0.7]],
  eyes: [[100, 50]],
  ears: mirrored([[76, 58, 0.8]]),
  head: [[100, 26]],
  wrist: mirrored([[60, 123, 0.8]]),
  grip: mirrored([[40, 108]]),
  hand: mirrored([[53, 142]]),
  finger: mirrored([
    [43, 158, 1],
    [58, 164, 0.7],
    [34, 148, 0.7],
    [48, 176, 0.7],
  ]),
};

const CENTAUR_SHIFT = -26;
const CENTAUR_TORSO: Record<string, Spot[]> = {};
for (const [slot, spots] of Object.entries(TORSO)) {
  CENTAUR_TORSO[slot] = spots.map(([x, y, scale]) => [x + CENTAUR_SHIFT, y, scale]);
}

const TENTACLES = "M72 112Q34 140 22 104M76 118Q52 162 22 156M86 122Q76 184 42 196M95 124Q102 184 80 216";
const SPIDER_LEGS = "M80 112 52 62 24 70M78 122 42 100 20 120M78 134 44 140 24 170M82 146 56 172 50 214";

export const BODIES: Record<SpeciesId, Body> = {
  human: {
    art: (
      <g>
        <Limbs d="M89 145v74h-8M111 145v74h8" colour="#d9a679" width={14} />
        <Torso skin="#d9a679" />
        <path d="M79 138h42l3 26h-21l-3-9-3 9H76z" fill="#f6eee2" />
        <Limbs d="M86 147h.1M100 145h.1M114 147h.1M90 158h.1M112 158h.1" colour="#d2455a" width={5} />
      </g>
    ),
    places: {
      legs: [[100, 172]],
      feet: mirrored([[84, 220]]),
      ankle: mirrored([[88, 205, 0.7]]),
      toe: mirrored([66, 54, 42, 30, 18].map((x): Spot => [x, 228, 0.6])),
      ...TORSO,
    },
    paired: ["hand", "feet", "ears"],
  },
  centaur: {
    art: (
      <g>
        <Limbs d="M168 148q24 0 20 42" colour="#e8c877" width={9} />
        <Limbs d="M64 165v56M86 165v56M138 165v56M160 165v56" colour="#8d5a38" width={12} />
        <rect x="52" y="132" width="120" height="48" rx="24" fill="#a06a42" />
        <Limbs d="M124 146h.1M140 156h.1M152 144h.1" colour="#e3c9a8" width={8} />
        <g transform={`translate(${CENTAUR_SHIFT} 0)`}>
          <Torso skin="#b9805a" />
        </g>
      </g>
    ),
    places: {
      legs: [
        [75, 186, 0.9],
        [149, 186, 0.9],
      ],
      feet: [64, 86, 138, 160].map((x): Spot => [x, 224, 0.8]),
      ankle: [64, 160].map((x): Spot => [x, 209, 0.7]),
      ...CENTAUR_TORSO,
    },
    paired: ["hand", "feet", "ears"],
  },
  octopode: {
    art: (
      <g>
        {[undefined, MIRROR].map((transform) => (
          <g key={transform} transform={transform}>
            <Limbs d={TENTACLES} colour="#d9667f" width={13} />
            <path d={TENTACLES} fill="none" stroke="#f7c3cb" stroke-width="4" stroke-dasharray="0 11" />
          </g>
        ))}
        <path d="M58 78a42 46 0 1 1 84 0q0 22-12 36-30 20-60 0-12-14-12-36" fill="#e5788f" />
        <Limbs d="M78 50h.1M122 56h.1M112 44h.1" colour="#f3a5b4" width={8} />
        <Face x={100} y={78} apart={16} size={10} />
      </g>
    ),
    places: {
      tentacle: mirrored([
        [24, 106],
        [24, 156],
        [42, 198],
        [80, 214],
      ]),
      neck: [[100, 118, 1.3]],
      face: [[100, 92, 1.3]],
      beak: [[100, 99]],
      eyes: [[100, 78, 1.8]],
      head: [[100, 28, 1.1]],
    },
    paired: [],
  },
  spider: {
    art: (
      <g>
        {[undefined, MIRROR].map((transform) => (
          <g key={transform} transform={transform}>
            <Limbs d={SPIDER_LEGS} colour="#8570c2" width={8} />
          </g>
        ))}
        <path d="m92 186 8 22 8-22z" fill="#e8c877" />
        <ellipse cx="100" cy="148" rx="34" ry="44" fill="#6f5aad" />
        <path d="M100 168c-30-20-10-36 0-22 10-14 30 2 0 22" fill="#e5788f" />
        <circle cx="100" cy="76" r="30" fill="#8570c2" />
        <Limbs d="M80 64h.1M92 58h.1M108 58h.1M120 64h.1" colour="#fff" width={6} />
        <Face x={100} y={75} apart={11} size={8} />
        <path d="m92 92 3 9 3-8zm16 0-3 9-3-8z" fill="#fff" />
      </g>
    ),
    places: {
      leg: mirrored([
        [24, 70],
        [21, 120],
        [25, 170],
        [50, 214],
      ]),
      neck: [[100, 110, 1.2]],
      face: [[100, 87, 1.2]],
      fangs: [[100, 97]],
      eyes: [[100, 75, 1.3]],
      head: [[100, 40, 1.1]],
    },
    paired: [],
  },
};
