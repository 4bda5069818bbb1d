/** The prompt at the bottom of the phone, with the buttons for what to do now. */
import type { ComponentChildren } from "preact";
import { type Message, msg, plural, t } from "../../shared/i18n";
import { Prompt } from "../../shared/prompt";
import { listed, sentences } from "../../shared/words";
import type { BoardProps } from "../contract";
import { Spread } from "./faces";
import { offered } from "./offers";
import { OpenProposal } from "./proposals";
import { beingAnswered, Countdown, freshChaos, leftToAgreement } from "./stage";
import type { DeckPair, DrawOffer, Offer, TurnView, Wire } from "./wire";
import { describe } from "./words";

const GEAR_TO_HOLD = 2;
// More would push the other buttons off a small phone.
const ANSWERS_SHOWN = 2;
const DOING: Record<TurnView["stage"], Message<"name">> = {
  // Translators: drawing cards.
  draw: msg("{name} is drawing."),
  search: msg("{name} is searching."),
  discard: msg("{name} is discarding."),
  act: msg("{name} is thinking."),
};

/** What the last card did, as the log is often out of sight. Screen readers have heard it from there. */
function Latest({ table }: { table: BoardProps<Wire> }) {
  const lines = table.public.log.map((event) => describe(event, table.names)).filter(Boolean);
  return (
    <p class="gd-latest" aria-hidden="true">
      {sentences(...lines.slice(-2))}
    </p>
  );
}

/** Of the ways to fill the hand, the one that leaves a little of each kind in it. */
function mixedDraw(table: BoardProps<Wire>): DrawOffer | undefined {
  const held = table.private?.hand.filter((card) => table.private?.hints[card.id]?.needed.length).length ?? 0;
  const wanted = table.public.players[table.seat ?? 0]?.missing.length ? Math.max(1, GEAR_TO_HOLD - held) : 0;
  const distance = (action: DrawOffer) => Math.abs(action.equipment - wanted);
  return offered(table, "draw")
    .filter((action) => action.equipment + action.combat === table.public.turn?.to_draw)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export type Task = "discard" | "propose" | "search" | "answer";

export function Now({ table, onOpen }: { table: BoardProps<Wire>; onOpen(task: Task): void }) {
  const { turn, window: pause, proposal } = table.public;
  const me = table.seat === null ? undefined : table.public.players[table.seat];
  const opens = (task: Task, label: string, main = false) => (
    <button key={task} class={main ? "primary" : ""} onClick={() => onOpen(task)}>
      {label}
    </button>
  );
  const move = (action: Offer | undefined, label: string, main = false) =>
    action && (
      <button
        key={main ? "main" : `${label}${"card" in action && action.card}`}
        class={main ? "primary" : ""}
        onClick={() => table.send(action)}
      >
        {label}
      </button>
    );
  const [pass] = offered(table, "pass");
  const [playOut] = offered(table, "play_out");
  const mix = mixedDraw(table);
  let says = "";
  let buttons: ComponentChildren[] = [];
  if (pause) {
    const answers = offered(table, "respond").map((action) =>
      move(
        action,
        t("Answer: {card}", { card: table.private?.hand.find((card) => card.id === action.card)?.name ?? "" }),
      ),
    );
    buttons = [
      ...(answers.length > ANSWERS_SHOWN ? [opens("answer", t("Answer with…"))] : answers),
      move(offered(table, "hold")[0], t("Wait!")),
      move(offered(table, "allow")[0], t("Let it happen"), true),
    ];
    for (const { seat, interrupt } of table.interrupters ?? []) {
      buttons.push(
        <button key={`seat ${seat}`} onClick={interrupt}>
          {t("Wait for {name}", { name: table.names[seat] ?? "" })}
        </button>,
      );
    }
    const names = listed(pause.waiting.map((seat) => table.names[seat] ?? ""));
    if (!offered(table, "allow").length)
      says = t(plural("Any answer, {names}?", "Any answer, {names}?"), { names, count: pause.waiting.length });
  } else if (mix && turn) {
    const one = (deck: keyof DeckPair, other: keyof DeckPair) =>
      offered(table, "draw").find((action) => action[deck] === 1 && !action[other]);
    says = t(
      plural("Your turn. Draw {count} card, from either deck.", "Your turn. Draw {count} cards, from either deck."),
      { count: turn.to_draw },
    );
    buttons = [move(one("equipment", "combat"), t("Equipment")), move(one("combat", "equipment"), t("Combat"))];
    if (turn.to_draw > 1 && !playOut) buttons.push(move(mix, t("Draw {count} for me", { count: turn.to_draw }), true));
  } else if (pass) {
    const more = table.actions.some((action) => ["equip", "play", "strike"].includes(action.type));
    says = more ? t("Tap a lit card to use it.") : t("Nothing more to play. Discard to draw more next turn.");
    buttons = [
      Boolean(table.private?.hand.length) && opens("discard", t("Discard…")),
      move(pass, t("End turn"), !more && !playOut),
    ];
  } else if (offered(table, "pick").length) {
    says = t("Take one card from the pile.");
    buttons = [opens("search", t("Look through the pile"), !playOut)];
  } else if (turn) {
    says = t(DOING[turn.stage], { name: table.names[turn.seat] ?? "" });
  }
  if (playOut) {
    says = t("You are the last one standing. Now finish dressing, to win.");
    buttons.push(move(playOut, t("Dress me"), true));
  }
  const agreeing = pause || proposal ? null : leftToAgreement(table);
  if (agreeing && me && !me.out)
    buttons.unshift(opens("propose", t("Carry out {card} by agreement", { card: agreeing.card.name })));
  const staged = pause ? beingAnswered(table) : (agreeing ?? (proposal ? null : freshChaos(table)));
  const ownTurn = !pause && turn?.seat === table.seat;
  const line = says && <p class={`gd-says table-prompt ${table.actions.length ? "lit" : ""}`}>{says}</p>;
  // Not read aloud if it would tell what is in the hand, or repeat the log.
  const isSpoken = playOut || (table.actions.length > 0 && !pass);
  return (
    <Prompt label={t("Now")} class={table.actions.length ? "gd-prompt gd-now gd-lit" : "gd-prompt gd-now"}>
      <OpenProposal table={table} />
      {!staged && !proposal && <Latest table={table} />}
      <div role="status" class="gd-staged" tabIndex={staged ? 0 : undefined}>
        {staged && <Spread {...staged} />}
        <Countdown table={table} />
      </div>
      <div role="status">
        {ownTurn && me?.tangled && <p class="gd-says team-red">{t("You are Tangled: no equip this turn.")}</p>}
        {ownTurn && me?.stunned && <p class="gd-says team-red">{t("You are Stunned: no Big move this turn.")}</p>}
        {isSpoken && line}
      </div>
      {!isSpoken && line}
      <div class="gd-buttons">{buttons}</div>
    </Prompt>
  );
}
