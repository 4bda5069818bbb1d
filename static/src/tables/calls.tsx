/** What the table itself asks of the reader, above the board: one prompt, however many things it holds. */
import type { GameModule } from "../games/contract";
import { inContext, plural, t } from "../shared/i18n";
import { Prompt } from "../shared/prompt";
import type { TableOffer, TableVerb } from "../shared/wire";
import { listed } from "../shared/words";
import { shortNames } from "./names";
import type { GameView } from "./view";
import { ending } from "./words";

export interface Ways {
  /** To the games room. */
  onLeave?(): void;
  /** The reader asked for the rematch, and should be taken to it. */
  onRematch(): void;
  /** From a shared device to its owner's card. */
  onCard?(): void;
}

interface Props extends Ways {
  view: GameView;
  game: GameModule;
  /** Who won, once the board has shown it. */
  outcome: string | null;
  busy: boolean;
  send(action: TableOffer): Promise<boolean>;
}

function whyWaiting({ public: table, seat, hands }: GameView): string {
  if (!hands && table.seats[seat ?? -1]?.at_ball)
    return t("You are at the ball, so this table waits. Nothing is lost.");
  const away = shortNames(table).filter((_, number) => table.seats[number]?.at_ball);
  if (!away.length) return t("Everyone is back from the ball.");
  return t(
    plural(
      "{names} is at the ball, so this table waits. Nothing is lost.",
      "{names} are at the ball, so this table waits. Nothing is lost.",
    ),
    { names: listed(away), count: away.length },
  );
}

export function Calls({ view, game, outcome, busy, send, onLeave, onRematch, onCard }: Props) {
  const table = view.public;
  const names = shortNames(table);
  const owner = table.seats.findIndex((seat) => seat.shared && !seat.borrowed && seat.at_ball);
  // A game that is being played was carried on, or begun, in spite of the ball.
  const summoned = onCard && owner >= 0 && table.status !== "playing";
  const waiting = table.status === "waiting";
  const offered = (type: TableVerb) => view.table_actions.filter((action) => action.type === type);
  const button = (action: TableOffer, text: string, then?: () => void, plain = summoned) => (
    <button
      key={text}
      class={plain ? "" : "primary"}
      disabled={busy}
      onClick={async () => (await send(action)) && then?.()}
    >
      {text}
    </button>
  );
  const [invitation] = offered("decline_seat");
  const takeBacks = waiting ? [] : offered("take_back");
  if (!summoned && !outcome && !waiting && !invitation && !takeBacks.length) return null;

  const watchesOn = view.seat === null && table.rematch;
  return (
    <Prompt
      label={outcome ? t("Result") : waiting ? t(inContext("a table's status", "Waiting")) : t("This table")}
      class={`panel lit stack tight centred table-call ${outcome ? "table-result" : ""}`}
    >
      {summoned && (
        <>
          <div role="alert">
            <h2>{t("The ball calls {name}", { name: names[owner] ?? "" })}</h2>
          </div>
          <p>{t("Pass this phone back. Nothing here is lost.")}</p>
          <button class="primary" onClick={onCard}>
            {t("I am {name}: go to my card", { name: names[owner] ?? "" })}
          </button>
        </>
      )}
      {outcome && (
        <>
          {!summoned && <h2>{outcome}</h2>}
          <p>{ending(table, game)}</p>
          <div class="table-ways">
            {offered("rematch").map((action) =>
              button(action, table.rematch ? t("Join the rematch") : t("Rematch"), onRematch),
            )}
            {watchesOn && <button onClick={onRematch}>{t("Watch the rematch")}</button>}
            {onLeave && <button onClick={onLeave}>{t("Games room")}</button>}
          </div>
        </>
      )}
      {waiting && !summoned && <p>{whyWaiting(view)}</p>}
      {offered("carry_on").map((action) => button(action, t("Carry on playing")))}
      {invitation && (
        <>
          <p>{t("A seat is held for you.")}</p>
          <div class="table-ways">
            {offered("sit").map((action) => button(action, t("Take my seat")))}
            {button(invitation, t("Not now"), onLeave, true)}
          </div>
        </>
      )}
      {takeBacks.map((action) =>
        button(
          action,
          view.hands
            ? t("Give {name} the seat back", { name: names[action.seat ?? 0] ?? "" })
            : t("Take my seat back from the bot"),
        ),
      )}
    </Prompt>
  );
}
