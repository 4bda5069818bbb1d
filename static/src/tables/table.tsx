/** A table game on a phone: the frame that all four games share. */
import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../games/contract";
import { titleOf, useGame } from "../games/registry";
import { act } from "../shared/api";
import { Icon } from "../shared/art";
import { useAttempt } from "../shared/hooks";
import { useKeyboardPlace } from "../shared/keyboard";
import { Sheet } from "../shared/sheet";
import type { AnyOffer, TableOffer, TableVerb } from "../shared/wire";
import { HandOver, useHand } from "./hand-over";
import { Loaded } from "./loaded";
import { shortNames } from "./names";
import { OpenSeats, TableMenu } from "./seats";
import { type GameView, isOwnMove } from "./view";
import { ending, headline, logLines } from "./words";

const LINES_SHOWN = 4;

function TableLog({ view, game }: { view: GameView; game: GameModule }) {
  const lines = logLines(view.public, game);
  const item = ({ id, text }: (typeof lines)[number]) => <p key={id}>{text}</p>;
  return (
    <section class="table-log small" aria-label="What has happened">
      <div role="log">{lines.slice(0, LINES_SHOWN).map(item)}</div>
      {lines.length > LINES_SHOWN && (
        <details>
          <summary>Earlier</summary>
          {lines.slice(LINES_SHOWN).map(item)}
        </details>
      )}
    </section>
  );
}

interface Props {
  view: GameView;
  onLeave?(): void;
  /** The player asked for a rematch, and it is ready to go to. */
  onRematch(): void;
}

export function TableScreen({ view, onLeave, onRematch }: Props) {
  const [open, setOpen] = useState<"rules" | "menu" | null>(null);
  const { busy, run } = useAttempt();
  const loaded = useGame(view.game);
  const module = loaded === "failed" ? null : loaded;
  const { hand, next, interruptions, take } = useHand(view, module?.interruption);
  const table = view.public;
  const names = shortNames(table);
  const send = (action: AnyOffer) =>
    run(() => act(view.id, view.hands && hand.seat !== null ? { ...action, as_seat: hand.seat } : action));
  const interrupters = interruptions.map((action) => ({
    seat: action.as_seat,
    interrupt: () => run(() => act(view.id, action)),
  }));
  const offered = (type: TableVerb) => view.table_actions.filter((action) => action.type === type);
  const button = (action: TableOffer, text: string, then?: () => void) => (
    <button key={text} class="primary" disabled={busy} onClick={async () => (await send(action)) && then?.()}>
      {text}
    </button>
  );
  const reader = view.hands ? null : hand.seat;
  const myMove = isOwnMove(view, hand);
  const labels = names.map((name, seat) => (seat === reader ? "You" : name));
  const status = view.hands && myMove ? `${names[hand.seat ?? 0]}: your move` : headline(table, reader, module);
  const screen = useKeyboardPlace<HTMLDivElement>([".table-result", ".hand-over"]);
  // The result and the call back to the ball are above the board, where a player may have scrolled from.
  useEffect(() => void scrollTo(0, 0), [table.status]);

  return (
    <div ref={screen} class="table-screen">
      <header class="table-bar">
        {onLeave && (
          <button class="quiet" aria-label="Back to the games room" onClick={onLeave}>
            <Icon name="back" />
          </button>
        )}
        <div>
          <h1>{titleOf(view.game)}</h1>
          <p class={myMove || table.result ? "table-status lit" : "table-status"}>{status}</p>
          {/* The log announces the other players' turns. */}
          <p class="spoken" role="status">
            {(myMove || table.status !== "playing") && status}
          </p>
        </div>
        <button class="quiet" aria-label="How to play" onClick={() => setOpen("rules")}>
          <Icon name="book" />
        </button>
        <button class="quiet" aria-label="Table menu" onClick={() => setOpen("menu")}>
          <Icon name="more" />
        </button>
      </header>

      <Loaded game={view.game}>
        {(game) => (
          <>
            {table.status === "open" && <OpenSeats view={view} send={send} />}
            {table.result && (
              <section class="panel lit stack centred table-result" aria-label="Result" tabIndex={-1}>
                <h2>{status}</h2>
                <p>{ending(table, game)}</p>
                {offered("rematch").map((action) =>
                  button(action, table.rematch ? "Join the rematch" : "Rematch", onRematch),
                )}
              </section>
            )}
            {table.status === "waiting" && (
              <section class="panel lit stack centred" aria-label="Waiting">
                <p>A masquerade was dealt, so this table is waiting. Nothing is lost.</p>
                {offered("carry_on").map((action) => button(action, "Carry on playing"))}
              </section>
            )}
            {offered("take_back").map((action) =>
              button(
                action,
                view.hands ? `Give ${names[action.seat ?? 0]} the seat back` : "Take my seat back from the bot",
              ),
            )}
            {table.status !== "open" && (table.status !== "closed" || table.log.length > 0) && (
              <>
                <game.Board
                  {...{ names, labels, send, busy, table: view.id, received: view.received, public: table }}
                  {...{ seat: hand.seat, private: hand.private, actions: hand.actions, interrupters }}
                  surface="phone"
                />
                {next.length > 0 && <HandOver names={names} next={next} take={take} />}
                {view.has_secrets && hand.seat !== null && (
                  <button class="quiet" onClick={() => take(null)}>
                    Hide my cards and pass this on
                  </button>
                )}
                <TableLog view={view} game={game} />
              </>
            )}
            {open === "rules" && (
              <Sheet title={`How to play ${titleOf(view.game)}`} onClose={() => setOpen(null)}>
                <div class="how-to-play stack">
                  <game.HowToPlay />
                </div>
              </Sheet>
            )}
          </>
        )}
      </Loaded>
      {open === "menu" && <TableMenu view={view} send={send} onClose={() => setOpen(null)} />}
    </div>
  );
}
