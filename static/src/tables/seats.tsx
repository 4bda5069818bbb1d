/** The seats of a table that has not started, and the menu of one that has. */
import { useState } from "preact/hooks";
import { Icon } from "../shared/art";
import { config } from "../shared/config";
import { Choice } from "../shared/controls";
import { Sheet } from "../shared/sheet";
import type { Level, TableOffer, TableVerb } from "../shared/wire";
import { BOT_LEVELS, type GameView, seatNames } from "./view";

interface Props {
  view: GameView;
  send(action: TableOffer & { level?: Level }): Promise<boolean>;
}

export function OpenSeats({ view, send }: Props) {
  const [level, setLevel] = useState(config.default_level);
  const offered = (type: TableVerb, seat?: number) =>
    view.table_actions.find((action) => action.type === type && (seat === undefined || action.seat === seat));
  const leave = offered("stand") ?? offered("close");
  return (
    <div class="stack">
      <p class="muted centred">Others can take a seat from Games on their own phone. It starts when all are filled.</p>
      <ol class="plain-list stack tight">
        {view.public.seats.map((occupant, seat) => (
          <li key={seat} class="panel seat">
            <div class="row">
              <Icon name={occupant.bot ? "bot" : "person"} />
              <bdi class={occupant.name ? "grow" : "grow muted"}>{occupant.name ?? "Open seat"}</bdi>
              {offered("sit", seat) && (
                <button class="primary" onClick={() => send({ type: "sit", seat })}>
                  Sit here
                </button>
              )}
              {offered("seat_bot", seat) && (
                <button onClick={() => send({ type: "seat_bot", seat, level })}>Add a bot</button>
              )}
            </div>
          </li>
        ))}
      </ol>
      {offered("seat_bot") && <Choice label="Bot's skill" value={level} choices={BOT_LEVELS} onChange={setLevel} />}
      {leave && (
        <button class="quiet" onClick={() => send(leave)}>
          Leave this table
        </button>
      )}
    </div>
  );
}

export function TableMenu({ view, send, onClose }: Props & { onClose(): void }) {
  const [asking, setAsking] = useState<TableOffer | null>(null);
  const names = seatNames(view.public);
  const label = ({ type, seat = -1 }: TableOffer) => {
    const own = seat === view.seat && !view.hands;
    const labels: Partial<Record<TableVerb, string>> = {
      hand_to_bot: own ? "Let a bot play for me" : `Let a bot play for ${names[seat]}`,
      resign: own ? "Resign" : `Resign for ${names[seat]}`,
      close: "Close this table",
    };
    return labels[type];
  };
  const isOwn = (action: TableOffer) => Number(action.seat === view.seat);
  const actions = view.table_actions.filter(label).sort((a, b) => isOwn(b) - isOwn(a));
  const go = async (action: TableOffer) => (await send(action)) && onClose();
  if (asking) {
    return (
      <Sheet title={`${label(asking)}?`} onClose={onClose}>
        <p>This cannot be taken back.</p>
        <div class="pair">
          <button onClick={() => setAsking(null)}>No</button>
          <button class="danger" onClick={() => go(asking)}>
            Yes
          </button>
        </div>
      </Sheet>
    );
  }
  return (
    <Sheet title="This table" onClose={onClose}>
      {actions.map((action) => (
        <button key={label(action)} onClick={() => (action.type === "hand_to_bot" ? go(action) : setAsking(action))}>
          {label(action)}
        </button>
      ))}
      <p class="muted small">
        {actions.length
          ? "A seat can be taken back from a bot at any time. You can act for someone else once they have kept the table waiting a while."
          : "There is nothing for you to change here."}
      </p>
    </Sheet>
  );
}
