/** The empty board: walnut, inlay and holes. */

import { CELL, EDGE, type Point, pointOf, polyline, SIDES, turned } from "./geometry";
import { colourOf } from "./glass";

const TRACK = Array.from({ length: 56 }, (_, index) => `track-${index}`);
const CORNERS = ["track-5", "track-19", "track-33", "track-47"];
const FOUR = [0, 1, 2, 3];

/** Uneven lines that look like grain, and cost an old TV less than a noise filter would. */
const GRAIN = Array.from({ length: 46 }, (_, line) => {
  const y = -EDGE + 16 + line * 13 + 4 * Math.sin(line * 2.3);
  const sway = 9 * Math.sin(line / 3.5) + 3 * Math.sin(line * 1.7);
  const d = `M${10 - EDGE} ${y}C-170 ${y + sway} -90 ${y - sway} 20 ${y}S210 ${y - sway} ${EDGE - 10} ${y}`;
  return { d, width: 1 + ((line * 7) % 5), opacity: 0.05 + ((line * 5) % 4) / 45 };
});

function Divot({ at, rim, size = 11.5 }: { at: Point; rim?: string; size?: number }) {
  return (
    <g transform={`translate(${at.x} ${at.y})`}>
      {rim && <circle r={size + 4.5} fill={rim} stroke="#1d0f07" stroke-width="1" />}
      <circle cy="1.6" r={size} fill="#e8b47a" opacity=".5" />
      <circle r={size} fill="#1d0f07" />
      <circle cy="2.5" r={size - 3.5} fill="#3a2010" />
    </g>
  );
}

function Side({ side, quarters, used }: { side: number; quarters: number; used: boolean }) {
  const colour = used ? colourOf(side).glass : "#8a6038";
  const homes = FOUR.map((marble) => pointOf("home", side, quarters, marble));
  const lane = FOUR.map((depth) => pointOf(`lane-${depth + 1}`, side, quarters));
  const turnIn = pointOf(`track-${(side * 14 + 54) % 56}`, side, quarters);
  const place = (x: number, y: number) => turned({ x: x * CELL, y: y * CELL }, side + quarters);
  return (
    <g>
      {[homes, [turnIn, ...lane]].map((row, index) => (
        <g key={index} class="mb-inlay">
          <polyline points={polyline(row)} stroke={colour} stroke-width={index ? 36 : 46} />
          <polyline points={polyline(row)} stroke="#1d0f07" stroke-width={index ? 31 : 41} opacity=".55" />
        </g>
      ))}
      {[...homes, ...lane].map((at, index) => (
        <Divot key={index} at={at} />
      ))}
      <Divot at={pointOf(`track-${side * 14}`, side, quarters)} rim={colour} />
      <g class="mb-arrow" stroke={colour}>
        <polyline points={polyline([place(-7.1, -2.8), place(-5.7, -2.8)])} />
        <polyline points={polyline([place(-5.92, -2.98), place(-5.7, -2.8), place(-5.92, -2.62)])} />
      </g>
    </g>
  );
}

export function Wood({ quarters, used }: { quarters: number; used: number[] }) {
  const track = TRACK.map((hole) => pointOf(hole, 0, 0));
  const corners = CORNERS.map((hole) => pointOf(hole, 0, 0));
  const square = (margin: number) => ({
    x: margin - EDGE,
    y: margin - EDGE,
    width: 2 * (EDGE - margin),
    height: 2 * (EDGE - margin),
  });
  return (
    <g>
      <radialGradient id="mb-walnut" cx=".5" cy=".45" r=".75">
        <stop offset="0" stop-color="#96602f" />
        <stop offset=".6" stop-color="#70421f" />
        <stop offset="1" stop-color="#43240f" />
      </radialGradient>
      <rect {...square(0)} rx="24" fill="#2a160a" />
      <rect {...square(5)} rx="20" fill="url(#mb-walnut)" stroke="#c9a24b" stroke-width="1.5" />
      {GRAIN.map(({ d, width, opacity }) => (
        <path key={d} d={d} fill="none" stroke="#1d0f07" stroke-width={width} opacity={opacity} />
      ))}
      <polygon class="mb-inlay" points={polyline(track)} stroke="#f0c890" stroke-width="35" opacity=".3" />
      <polygon class="mb-fast-track" points={polyline(corners)} />
      <path class="mb-spokes" d="M-80-80 80 80M80-80-80 80" />
      {SIDES.map((side) => (
        <path key={side} class="mb-chevron" d="M-6-89 5-80-6-71" transform={`rotate(${side * 90})`} />
      ))}
      {SIDES.map((side) => (
        <Side key={side} side={side} quarters={quarters} used={used.includes(side)} />
      ))}
      {track.map((at, index) => index % 14 !== 0 && <Divot key={index} at={at} />)}
      {corners.map((at, index) => (
        <Divot key={index} at={at} rim="#e6c36a" />
      ))}
      <circle r="33" fill="#2a160a" stroke="#e6c36a" stroke-width="2" />
      <circle r="25" fill="#7d1626" stroke="#e6c36a" stroke-width="1" />
      <Divot at={{ x: 0, y: 0 }} rim="#e6c36a" />
    </g>
  );
}
