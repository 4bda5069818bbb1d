import type { GameModule } from "../contract";
import { Options } from "./options";
import { Play } from "./play";
import { HowToPlay } from "./rules";
import type { Action, MarblesEvent, MarblesView } from "./types";
import { sentence } from "./words";

const marbles: GameModule<MarblesView, unknown, Action, MarblesEvent> = {
  // A rematch starts afresh: nothing half chosen, and the board turned to the new side.
  Board: (props) => <Play key={props.table} {...props} />,
  HowToPlay,
  Options,
  whoseTurn: ({ turn }) => turn?.seat,
  describe: (event, names) => sentence(event, (seat) => names[seat] ?? ""),
  describeResult: () => "The last marble is safe in the lane.",
};

export default marbles;
