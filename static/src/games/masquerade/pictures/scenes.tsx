/** The lesson's drawings of people. */
import { SUIT_PATHS } from "../../../shared/art";
import { house } from "../../../shared/house";
import { inContext } from "../../../shared/i18n";
import { Figure, Speech, Spot, Vignette } from "./figures";

const SQUEEZE = (
  <Vignette>
    <Figure x={45} wears="gown" cloth="teal" fromBehind left={[-32, -150, -40, -172]} />
    <Figure x={-45} wears="coat" cloth="plum" right={[50, -122, 88, -117]} />
    <Spot x={43} y={-117} />
  </Vignette>
);

const TAPS = (
  <Vignette>
    <Figure x={45} wears="coat" cloth="ochre" fromBehind />
    <Figure x={-45} wears="gown" cloth="plum" right={[48, -126, 82, -141]} />
    <Spot x={37} y={-141} />
    <Speech x={0} y={-224} tail={0} words={inContext("speech bubble", "tap, tap")} />
  </Vignette>
);

const WHISPER = (
  <Vignette>
    <Figure x={38} wears="gown" cloth="teal" fromBehind />
    <Figure x={-48} wears="coat" cloth="plum" lean={13} right={[34, -136, 17, -164]} />
    <Spot x={20} y={-172} />
    <Speech x={0} y={-228} tail={0} words={inContext("speech bubble", "goodnight")} />
  </Vignette>
);

const SHOUT = <Speech x={12} y={-228} tail={-40} words={inContext("speech bubble", "Assassin!")} />;

const WRIST = (
  <Vignette>
    <Figure x={52} wears="coat" cloth="plum" left={[-38, -160, -47, -192]} />
    <Figure x={-52} wears="gown" cloth="teal" feather right={[40, -148, 58, -177]} />
    <Spot x={6} y={-181} />
    {SHOUT}
  </Vignette>
);

const POINT = (
  <Vignette>
    <Figure x={70} wears="gown" cloth="plum" left={[-30, -126, -6, -140]} />
    <Figure x={-62} wears="coat" cloth="ochre" feather right={[42, -148, 68, -152]}>
      <path class="finger" d="M68-154l15-2" />
    </Figure>
    <Spot x={13} y={-154} />
    {SHOUT}
  </Vignette>
);

export const COUNT = (
  <Vignette>
    <Figure x={-30} wears="gown" cloth="teal" />
    <Figure x={85} wears="coat" cloth="plum" fromBehind faded lean={3} />
    <Speech x={20} y={-226} tail={-12} thought words={inContext("speech bubble", "…8, 9, 10")} />
  </Vignette>
);

export const SWOON = (
  <Vignette>
    <Figure x={-30} wears="gown" cloth="teal" lean={24} left={[-36, -172, -8, -188]} right={[44, -146, 68, -158]} />
    <Speech x={-48} y={-222} tail={24} words={inContext("speech bubble", "Alas!")} />
  </Vignette>
);

export const RISES = (
  <Vignette>
    <Figure x={-72} wears="coat" cloth="ochre" faded />
    <path class="arrow" d="M-26-120h44m-14-13l14 13-14 13" />
    <Figure x={68} wears="coat" cloth="ochre" feather left={[-36, -126, -17, -110]} right={[36, -126, 17, -110]} />
  </Vignette>
);

export const GOES_OUT = (
  <Vignette>
    <Figure x={-68} wears="gown" cloth="teal" feather />
    <path class="arrow" d="M-20-120h44m-14-13l14 13-14 13" />
    <Figure x={68} wears="gown" cloth="teal" faded />
  </Vignette>
);

export const BLUNDER = (
  <Vignette>
    <Figure x={52} wears="coat" cloth="plum" left={[-30, -124, -48, -140]} right={[30, -124, 48, -140]} />
    <Figure x={-58} wears="gown" cloth="teal" feather faded left={[-28, -128, -8, -162]} />
    <Speech x={56} y={-226} tail={-26} words={inContext("speech bubble", "Wrong!")} />
  </Vignette>
);

export const BOAST = (
  <Vignette>
    <Figure x={-52} wears="coat" cloth="plum" right={[32, -124, 4, -136]} left={[-38, -136, -58, -156]} />
    <Figure x={58} wears="gown" cloth="ochre" left={[-28, -128, -8, -160]} />
    <Speech x={0} y={-227} tail={-22} words={inContext("speech bubble", "I am a magistrate.")} />
  </Vignette>
);

export const ALOFT = (
  <Vignette>
    <Figure x={-18} wears="coat" cloth="plum" right={[40, -168, 50, -194]} />
    <g transform="translate(34 -218) rotate(8)">
      <path class="rays" d="M-26 0h-12M26 0h12M-24-16l-10-7M24-16l10-7M-24 16l-10 7M24 16l10 7" />
      <rect class="held-card" x="-15" y="-23" width="30" height="46" rx="4" />
      <path class="held-pip" d={SUIT_PATHS.spades} transform="translate(-10 -10) scale(.83)" />
    </g>
  </Vignette>
);

export const BLINKERED = (
  <Vignette>
    <Figure x={-88} wears="coat" cloth="plum" faded />
    <Figure x={88} wears="coat" cloth="ochre" faded />
    <path class="sight" d="M0-176L-70 4Q0 18 70 4z" />
    <Figure x={0} wears="gown" cloth="teal" />
    <path class="blinkers" d="M-26-194q-9 18 0 36M26-194q9 18 0 36" />
  </Vignette>
);

/** The party's own signs for a kill and for an arrest. */
export function signs() {
  return {
    back: { kill: SQUEEZE, arrest: WRIST },
    shoulder: { kill: TAPS, arrest: POINT },
    whisper: { kill: WHISPER, arrest: POINT },
  }[house.touch];
}
