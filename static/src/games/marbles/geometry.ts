/** Where the holes are drawn. The bull's eye is (0, 0), and neighbouring holes are CELL apart. */

import { CONSTANTS } from "./constants";
import type { Hole } from "./wire";

export interface Point {
  x: number;
  y: number;
}

export const MARBLES_EACH = CONSTANTS.marbles_each;
export const ownerOf = (marble: number): number => Math.floor(marble / MARBLES_EACH);

export const CELL = 40;
export const EDGE = 7.75 * CELL;
export const SIDES = [0, 1, 2, 3];
/** The side whose lane runs up from the bottom edge, before the board is turned. */
export const NEAREST_SIDE = 3;
const SIDE_LENGTH = 14;

export function turned(point: Point, quarters: number): Point {
  return quarters % 4 === 0 ? point : turned({ x: -point.y, y: point.x }, (quarters + 3) % 4);
}

const at = (x: number, y: number, quarters: number): Point => turned({ x: x * CELL, y: y * CELL }, quarters);

/** `quarters` turns the whole board clockwise. Each marble has a hole of its own in the home row. */
export function pointOf(hole: Hole, side: number, quarters: number, marble = 0): Point {
  const [kind, digits] = hole.split("-");
  const number = Number(digits);
  if (kind === "bullseye") return { x: 0, y: 0 };
  if (kind === "lane") return at(number - 7, 0, side + quarters);
  if (kind === "home") {
    const out = 3.75 + (marble % MARBLES_EACH) * 0.9;
    return at(-out, -out, side + quarters);
  }
  const along = number % SIDE_LENGTH;
  const turns = Math.floor(number / SIDE_LENGTH) + quarters;
  if (along <= 5) return at(along - 7, -2, turns);
  return along <= 10 ? at(-2, 3 - along, turns) : at(along - 12, -7, turns);
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const polyline = (points: Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(" ");

/** How many of a journey's steps leap from corner to corner. */
export function hopsIn(holes: Hole[]): number {
  const points = holes.filter((hole) => hole.startsWith("track")).map((hole) => pointOf(hole, 0, 0));
  return points.filter((point, index) => distance(point, points[index - 1] ?? point) > 2 * CELL).length;
}
