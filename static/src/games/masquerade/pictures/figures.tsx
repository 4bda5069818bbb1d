/** The lesson's cast. A figure stands on its own 0,0 and is about 200 high. */
import type { ComponentChildren } from "preact";
import { MASK_PATH } from "../../../shared/art";
import { type Message, t } from "../../../shared/i18n";
import { spoken } from "../../../shared/language";
import { useStore } from "../../../shared/store";

const [LETTER_WIDTH, MAX_TEXT_WIDTH] = [11.5, 200];

/** The elbow, then the hand. */
type Arm = [number, number, number, number];

interface FigureProps {
  x: number;
  wears: "gown" | "coat";
  /** None of these is a team's colour, as clothes say nothing about cards. */
  cloth: "plum" | "teal" | "ochre";
  left?: Arm;
  right?: Arm;
  feather?: boolean;
  fromBehind?: boolean;
  lean?: number;
  faded?: boolean;
  children?: ComponentChildren;
}

function Limb({ side, arm: [elbowX, elbowY, handX, handY] }: { side: number; arm: Arm }) {
  const path = `M${side * 16}-147L${elbowX} ${elbowY} ${handX} ${handY}`;
  return (
    <>
      <path class="sleeve-edge" d={path} />
      <path class="sleeve" d={path} />
      <circle class="skin" cx={handX} cy={handY} r="5.5" />
    </>
  );
}

const GOWN = (
  <>
    <path class="cloth" d="M-10-114C-40-104-48-45-52-2Q0 8 52-2C48-45 40-104 10-114z" />
    <path class="trim" d="M-49-22q12 16 24 3 12 15 25 1 13 14 25-1 12 13 24-3M-6-108Q-22-70-25-19M6-108Q22-70 25-19" />
    <path class="cloth" d="M-18-152Q0-144 18-152L10-114 0-106-10-114z" />
  </>
);

const COAT = (
  <>
    <path class="dark" d="M-15-80L-12-8-22 0H-4L0-62 4 0H22L12-8 15-80z" />
    <path class="cloth" d="M-20-153Q0-158 20-153L15-110Q26-84 30-52L8-60 0-92-8-60-30-52Q-26-84-15-110z" />
    <path class="trim" d="M-15-108h30" />
  </>
);

export function Figure({ x, wears, cloth, left, right, feather, fromBehind, lean = 0, faded, children }: FigureProps) {
  return (
    <g class={`figure ${cloth} ${faded ? "faded" : ""}`} transform={`translate(${x} 0) rotate(${lean})`}>
      <path class="skin" d="M-4-164v8l-13 4 17 14 17-14-13-4v-8z" />
      {wears === "gown" ? GOWN : COAT}
      {wears === "coat" && !fromBehind && <path class="lace" d="M-7-156H7L3-140 0-128-3-140z" />}
      {feather && (
        <path
          class="lace"
          transform="scale(-1 1)"
          d="M6-186C2-208 16-228 42-230 36-224 38-220 32-214l-8 1 5 4C25-198 16-190 6-186z"
        />
      )}
      {wears === "gown" && (
        <path class="dark" d="M-15-168C-24-184-14-192-8-193-12-206 12-206 8-193 14-192 24-184 15-168z" />
      )}
      <ellipse class={fromBehind ? "dark" : "skin"} cy="-174" rx="13" ry="15" />
      {fromBehind ? (
        <path class="trim" d="M-13-176H13M0-176l-7-5v9l14-9v9zl-4 16M0-176l5 15" />
      ) : (
        <>
          <path class="eyes" d="M-12-180h24v8h-24z" />
          <path class="visor" d={MASK_PATH} fill-rule="evenodd" transform="translate(-19.2 -186) scale(.32)" />
          <path class="lips" d="M-3.5-165q3.5 2.5 7 0" />
        </>
      )}
      {wears === "coat" && (
        <path class="dark" d="M-26-192Q-14-190-11-199H11Q14-190 26-192 18-182 0-184-18-182-26-192z" />
      )}
      <Limb side={-1} arm={left ?? [-30, -122, -24, -98]} />
      <Limb side={1} arm={right ?? [30, -122, 24, -98]} />
      {children}
    </g>
  );
}

/** Rings that draw the eye to a touch. */
export function Spot({ x, y }: { x: number; y: number }) {
  return (
    <g class="spot">
      <circle cx={x} cy={y} r="11" />
      <circle cx={x} cy={y} r="18" />
    </g>
  );
}

interface SpeechProps {
  x: number;
  y: number;
  /** How far along the bubble its tail is, from the middle. */
  tail: number;
  thought?: boolean;
  words: Message;
}

// Chinese characters and their punctuation.
const FULL_WIDTH = /[\u2014\u3000-\u9fff\uff00-\uff60]/g;

/** An estimate, as a bubble may be drawn while it is hidden and cannot be measured. */
function widthOf(text: string): number {
  return LETTER_WIDTH * (text.length + (text.match(FULL_WIDTH)?.length ?? 0));
}

export function Speech({ x, y, tail, thought, words }: SpeechProps) {
  // The pictures are constants, which Preact does not draw again for a new language unless they ask.
  useStore(spoken);
  const text = t(words);
  const scale = Math.min(1, MAX_TEXT_WIDTH / widthOf(text));
  const width = Math.max(widthOf(text) * scale + 30, 2 * Math.abs(tail) + 36);
  return (
    <g class="speech" transform={`translate(${x} ${y})`}>
      <rect x={-width / 2} y="-17" width={width} height="34" rx="17" />
      {thought ? <path class="thought" d={`M${tail} 25h0m-10 10h0`} /> : <path d={`M${tail - 7} 16h14l-9 13z`} />}
      <text y="7" transform={`scale(${scale})`}>
        {text}
      </text>
    </g>
  );
}

/** A pool of light on the ballroom floor, with its middle at 0,0. */
export function Vignette({ children }: { children: ComponentChildren }) {
  return (
    <svg class="vignette" viewBox="-125 -245 250 262">
      <ellipse class="pool" rx="118" ry="14" />
      {children}
    </svg>
  );
}
