import { t } from "../../shared/i18n";
import type { GameModule } from "../contract";
import { sentence } from "./log";
import { Options } from "./options";
import { Play } from "./play";
import { animation } from "./replay";
import { HowToPlay } from "./rules";
import type { Wire } from "./wire";

const marbles: GameModule<Wire> = {
  // A rematch starts afresh: nothing half chosen, and the board turned to the new side.
  Board: (props) => <Play key={props.table} {...props} />,
  HowToPlay,
  Options,
  animation,
  whoseTurn: ({ turn }) => turn?.seat,
  describe: (event, names) => sentence(event, (seat) => names[seat] ?? ""),
  describeResult: () => t("The last marble is safe in the lane."),
};

export default marbles;
