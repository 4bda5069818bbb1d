/** The board with its marbles, and whatever is marked on it. */

import { useMemo } from "preact/hooks";
import { EDGE, ownerOf, type Point, pointOf, polyline } from "./geometry";
import { Glass } from "./glass";
import type { Hole, MarbleView } from "./wire";
import { Wood } from "./wood";

/** A ring on one of a marble's holes: where it stands, or where it could go. */
export interface Mark {
  kind: "movable" | "selected" | "destination" | "aimed" | "forced" | "kill";
  marble: number;
  hole: Hole;
  label?: string;
  deadly?: boolean;
  /** The way there, from the hole the marble leaves. */
  trail?: Hole[];
}

export interface Layout {
  /** By seat. */
  sides: number[];
  quarters: number;
}

export const place = ({ sides, quarters }: Layout, marble: number, hole: Hole): Point =>
  pointOf(hole, sides[ownerOf(marble)] ?? 0, quarters, marble);

interface Props {
  layout: Layout;
  marbles: MarbleView[];
  marks: Mark[];
  label: string;
  /** How long a marble takes to reach the next hole it is shown on. */
  glideMs?: number;
  viewBox?: string;
  onTap?: (point: Point) => void;
}

const WHOLE = `${-EDGE} ${-EDGE} ${2 * EDGE} ${2 * EDGE}`;

const BURST = polyline(
  Array.from({ length: 20 }, (_, tip) => {
    const [reach, angle] = [tip % 2 ? 24 : 46, (tip * Math.PI) / 10];
    return { x: reach * Math.cos(angle), y: reach * Math.sin(angle) };
  }),
);

function Ring({ mark, at, covered }: { mark: Mark; at: Point; covered: boolean }) {
  // A label sits in an empty hole, and beside a marble, on the side towards the middle.
  const shift = (value: number) => (covered ? (value > 0 ? -21 : 21) : 0);
  return (
    <g
      class={`mb-${mark.kind} ${mark.deadly ? "mb-deadly" : ""}`}
      transform={`translate(${at.x} ${at.y})`}
      data-hole={mark.hole}
    >
      {mark.kind === "kill" ? <polygon points={BURST} /> : <circle class="mb-ring" r={covered ? 22 : 19} />}
      {mark.label && (
        <g class="mb-label" transform={`translate(${shift(at.x)} ${shift(at.y)})`}>
          <circle r={covered ? 15 : 17} />
          <text y="8.5">{mark.label}</text>
        </g>
      )}
    </g>
  );
}

export function Board({ layout, marbles, marks, label, glideMs = 0, viewBox = WHOLE, onTap }: Props) {
  const { sides, quarters } = layout;
  // As text, since the array is new at every render.
  const used = sides.join();
  const wood = useMemo(() => <Wood quarters={quarters} used={used.split(",").map(Number)} />, [quarters, used]);
  const points = marbles.map(({ hole }, marble) => place(layout, marble, hole));
  // In parts of the view box, because in a zoomed Safari a length in px is zoomed twice.
  const [, , width = 1, height = 1] = viewBox.split(" ").map(Number);
  const shift = ({ x, y }: Point) => `translate(${(100 * x) / width}%, ${(100 * y) / height}%)`;

  function tap({ currentTarget, clientX, clientY }: MouseEvent) {
    const screen = (currentTarget as SVGSVGElement).getScreenCTM();
    if (screen) onTap?.({ x: (clientX - screen.e) / screen.a, y: (clientY - screen.f) / screen.d });
  }

  return (
    <svg class="mb-board" viewBox={viewBox} role="img" aria-label={label} onClick={onTap && tap}>
      {wood}
      {marks.map(
        ({ trail, marble, kind }, index) =>
          trail && (
            <polyline
              key={index}
              class={`mb-trail mb-trail-${kind}`}
              points={polyline(trail.map((hole) => place(layout, marble, hole)))}
            />
          ),
      )}
      {marbles.map(({ seat, hole, ready }, marble) => (
        <g
          key={marble}
          class="mb-marble"
          data-marble={marble}
          data-hole={hole}
          style={{
            transform: shift(place(layout, marble, hole)),
            transitionDuration: `${glideMs}ms`,
          }}
        >
          {ready && <circle class="mb-ready" r="27" />}
          <Glass side={sides[seat] ?? 0} />
        </g>
      ))}
      {marks.map((mark) => {
        const at = place(layout, mark.marble, mark.hole);
        const covered = points.some(({ x, y }) => x === at.x && y === at.y);
        return <Ring key={`${mark.kind} ${mark.marble} ${mark.hole} ${mark.label}`} {...{ mark, at, covered }} />;
      })}
    </svg>
  );
}
