/** A table game on a phone: the frame that all four games share. */
import { useEffect, useState } from "preact/hooks";
import type { GameModule } from "../games/contract";
import { titleOf, useGame } from "../games/registry";
import { act } from "../shared/api";
import { Icon } from "../shared/art";
import { useAttempt } from "../shared/hooks";
import { t } from "../shared/i18n";
import { useKeyboardPlace } from "../shared/keyboard";
import { LanguagePicker } from "../shared/language";
import { Sheet } from "../shared/sheet";
import type { AnyOffer, LoggedEvent } from "../shared/wire";
import { Calls, type Ways } from "./calls";
import { HandOver, useHand } from "./hand-over";
import { Loaded } from "./loaded";
import { shortNames } from "./names";
import { useReplay } from "./replay";
import { OpenSeats, TableMenu } from "./seats";
import { type GameView, isOwnMove } from "./view";
import { headline, logLines, playerLabels, takeovers } from "./words";

const LINES_SHOWN = 4;

function TableLog({ view, game, showing }: { view: GameView; game: GameModule; showing: LoggedEvent | null }) {
  const lines = logLines(view.public, game, showing);
  // In a sheet, as a long page would let the board and its prompt scroll out of sight.
  const [showsEarlier, setShowsEarlier] = useState(false);
  const item = ({ id, text }: (typeof lines)[number]) => <p key={id}>{text}</p>;
  return (
    <section class="table-log small" aria-label={t("What has happened")}>
      <div role="log">{lines.slice(0, LINES_SHOWN).map(item)}</div>
      {lines.length > LINES_SHOWN && (
        <button class="quiet" onClick={() => setShowsEarlier(true)}>
          {t("Earlier")}
        </button>
      )}
      {showsEarlier && (
        <Sheet title={t("What has happened")} onClose={() => setShowsEarlier(false)}>
          <div>{lines.map(item)}</div>
        </Sheet>
      )}
    </section>
  );
}

interface Props extends Ways {
  view: GameView;
  /** The seat that a shared device has been handed to, or is to be. Null when it is for everyone's eyes. */
  onHolder?(seat: number | null): void;
}

export function TableScreen({ view, onHolder, ...ways }: Props) {
  const { onLeave } = ways;
  const [open, setOpen] = useState<"rules" | "menu" | null>(null);
  const { busy, run } = useAttempt();
  const loaded = useGame(view.game);
  const module = loaded === "failed" ? null : loaded;
  const { hand, next, interruptions, take } = useHand(view, module?.interruption);
  const table = view.public;
  const names = shortNames(table);
  const replay = useReplay(table, module);
  const { showing } = replay;
  const send = (action: AnyOffer) =>
    run(() => act(view.id, view.hands && hand.seat !== null ? { ...action, as_seat: hand.seat } : action));
  const interrupters = interruptions.map((action) => ({
    seat: action.as_seat,
    interrupt: () => run(() => act(view.id, action)),
  }));
  const reader = view.hands ? null : hand.seat;
  const myMove = !showing && isOwnMove(view, hand);
  const labels = playerLabels(table, reader);
  const status =
    view.hands && myMove
      ? t("{name}: your move", { name: names[hand.seat ?? 0] ?? "" })
      : headline(table, reader, module, showing);
  const outcome = table.result && !showing ? status : null;
  // A move would carry a waiting table on, but the screen asks one thing at a time.
  const actions = table.status === "waiting" ? [] : hand.actions;
  const ownBots = view.table_actions.filter(({ type }) => type === "take_back").map(({ seat }) => seat);
  const takenOver = takeovers(table, ownBots);
  const screen = useKeyboardPlace<HTMLDivElement>([".table-result", ".hand-over"]);
  // The result and the call back to the ball are above the board, where a player may have scrolled from.
  useEffect(() => void scrollTo(0, 0), [table.status]);
  const holder = next.length === 1 ? (next[0] ?? null) : view.has_secrets ? hand.seat : null;
  useEffect(() => onHolder?.(holder), [holder, onHolder]);

  return (
    <div ref={screen} class="table-screen">
      <header class="table-bar">
        {onLeave && (
          <button class="quiet" aria-label={t("Back to the games room")} onClick={onLeave}>
            <Icon name="back" />
          </button>
        )}
        <div>
          <h1>{titleOf(view.game)}</h1>
          <p class={myMove || outcome ? "table-status lit" : "table-status"}>{status}</p>
          {/* The log announces the other players' turns. */}
          <p class="spoken" role="status">
            {(myMove || (table.status !== "playing" && !showing)) && status}
          </p>
        </div>
        <LanguagePicker />
        <button class="quiet" aria-label={t("How to play")} onClick={() => setOpen("rules")}>
          <Icon name="book" />
        </button>
        <button class="quiet" aria-label={t("Table menu")} onClick={() => setOpen("menu")}>
          <Icon name="more" />
        </button>
      </header>

      <Loaded game={view.game}>
        {(game) => (
          <>
            <Calls {...{ view, game, outcome, busy, send }} {...ways} />
            {table.status === "open" && <OpenSeats {...{ view, send, onLeave }} />}
            {takenOver && <p class="muted small centred">{takenOver}</p>}
            {table.status !== "open" && (table.status !== "closed" || table.log.length > 0) && (
              <>
                <game.Board
                  {...{ names, labels, send, busy, table: view.id, received: view.received, public: table }}
                  {...{ seat: hand.seat, private: hand.private, actions, interrupters, replay }}
                  surface="phone"
                  shared={(view.hands?.length ?? 0) > 1}
                />
                {next.length > 0 && <HandOver names={names} next={next} take={take} />}
                {view.has_secrets && hand.seat !== null && (
                  <button class="quiet" onClick={() => take(null)}>
                    {t("Hide my cards and pass this on")}
                  </button>
                )}
                <TableLog {...{ view, game, showing }} />
              </>
            )}
            {open === "rules" && (
              <Sheet title={t("How to play {game}", { game: titleOf(view.game) })} onClose={() => setOpen(null)}>
                <div class="how-to-play stack">
                  <game.HowToPlay />
                </div>
              </Sheet>
            )}
          </>
        )}
      </Loaded>
      {open === "menu" && <TableMenu {...{ view, send, onLeave }} onClose={() => setOpen(null)} />}
    </div>
  );
}
