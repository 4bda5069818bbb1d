/** Outcomes by agreement: making a proposal, and answering one. */
import { useState } from "preact/hooks";
import { Choice, Toggle } from "../../shared/controls";
import { inContext, type Message, msg, t } from "../../shared/i18n";
import { Sheet } from "../../shared/sheet";
import { listed } from "../../shared/words";
import type { BoardProps } from "../contract";
import { CONSTANTS } from "./constants";
import { Line } from "./faces";
import { offered } from "./offers";
import type { CardView, ProposalView, Propose, Wire } from "./wire";
import { proposalText } from "./words";

type Place = NonNullable<Propose["to"]>;

const CHANGES: [ProposalView["change"], Message][] = [
  ["life", msg("Change life")],
  ["move", msg("Move a card")],
  ["deal", msg("Draw a card")],
  ["draw", msg("Call it a draw")],
];
const PLACES: [Place, Message][] = [
  ["ground", msg("The Ground")],
  ["discard", inContext("where a card goes", "Discard")],
  ["hand", inContext("where a card goes", "A hand")],
  ["worn", inContext("where a card goes", "Worn")],
];
const DECKS: [Place, Message][] = [
  ["equipment", msg("Equipment")],
  ["combat", msg("Combat")],
];

function labelled<Value>(choices: [Value, Message][]): [Value, string][] {
  return choices.map(([value, label]) => [value, t(label)]);
}

export function OpenProposal({ table }: { table: BoardProps<Wire> }) {
  const { proposal } = table.public;
  const [accept] = offered(table, "accept");
  return (
    <div role="status" class="gd-proposal">
      {proposal && (
        <>
          <p>
            {proposalText({ ...proposal, card: proposal.card ?? table.private?.proposed ?? null }, table.names)}{" "}
            {!accept && (
              <span class="muted">
                {t("Waiting for {names}.", { names: listed(proposal.waiting.map((seat) => table.names[seat] ?? "")) })}
              </span>
            )}
          </p>
          {(accept || proposal.by === table.seat) && (
            <div class="gd-buttons">
              <button onClick={() => table.send({ type: "decline", proposal: proposal.id })}>
                {accept ? t("Refuse") : t(inContext("a proposal", "Withdraw"))}
              </button>
              {accept && (
                <button class="primary" onClick={() => table.send(accept)}>
                  {t("Accept")}
                </button>
              )}
            </div>
          )}
        </>
      )}
    </div>
  );
}

function movable(table: BoardProps<Wire>): [place: string, cards: CardView[]][] {
  const { players, ground } = table.public;
  const places: [string, CardView[]][] = [
    ...players.map((player, seat): [string, CardView[]] => [
      t(inContext("worn by", "On {name}"), { name: table.names[seat] ?? "" }),
      player.worn,
    ]),
    [t("On the Ground"), ground],
    [t("In your hand"), table.private?.hand ?? []],
    [
      t("Just discarded"),
      players.map((player) => player.top_discard).filter((card): card is CardView => card !== null),
    ],
  ];
  return places.filter(([, cards]) => cards.length);
}

export function ProposeSheet({ table, onClose }: { table: BoardProps<Wire>; onClose(): void }) {
  const seats = table.names
    .map((name, seat): [number, string] => [seat, name])
    .filter(([seat]) => !table.public.players[seat]?.out);
  const places = movable(table);
  const [change, setChange] = useState<ProposalView["change"]>("life");
  const [seat, setSeat] = useState(seats[0]?.[0] ?? 0);
  const [sign, setSign] = useState(-1);
  const [amount, setAmount] = useState("1");
  const [card, setCard] = useState(places[0]?.[1][0]?.id);
  const [to, setTo] = useState<Place>("ground");
  const [deck, setDeck] = useState<Place>("equipment");
  const [show, setShow] = useState(false);
  const inHand = table.private?.hand.some(({ id }) => id === card) ?? false;
  const { to_carry_out: words } = table.public;
  const details = {
    life: { seat, amount: sign * Number(amount) },
    move: { seat, card, to, show: inHand && show },
    deal: { seat, amount: 1, to: deck },
    draw: {},
  }[change];
  const needsSeat = change === "life" || change === "deal" || (change === "move" && (to === "hand" || to === "worn"));
  return (
    <Sheet title={t("Make a proposal")} onClose={onClose}>
      {words && <Line card={words} />}
      <p class="muted small">{t("Anything goes, if everyone who is still in accepts. Bots always do.")}</p>
      <Choice label={t("What happens")} value={change} choices={labelled(CHANGES)} onChange={setChange} />
      {change === "move" && (
        <>
          <label class="field">
            {t("Card")}
            <select value={card} onChange={(event) => setCard(Number(event.currentTarget.value))}>
              {places.map(([place, cards]) => (
                <optgroup key={place} label={place}>
                  {cards.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
          {inHand && (
            <Toggle
              label={t("Show the card to everyone")}
              hint={t("Otherwise they are told only that it is from your hand.")}
              checked={show}
              onChange={setShow}
            />
          )}
          <Choice label={t("Where to")} value={to} choices={labelled(PLACES)} onChange={setTo} />
        </>
      )}
      {needsSeat && <Choice label={t("Who")} value={seat} choices={seats} onChange={setSeat} />}
      {change === "deal" && (
        <Choice label={t(inContext("of cards", "Deck"))} value={deck} choices={labelled(DECKS)} onChange={setDeck} />
      )}
      {change === "life" && (
        <div class="pair">
          <Choice
            label={t("Which way")}
            value={sign}
            choices={[
              [-1, t(inContext("life", "Loses"))],
              [1, t(inContext("life", "Gains"))],
            ]}
            onChange={setSign}
          />
          <label class="field">
            {t("How much")}
            <input
              type="number"
              min={1}
              max={CONSTANTS.max_life_change}
              value={amount}
              onInput={(event) => setAmount(event.currentTarget.value)}
            />
          </label>
        </div>
      )}
      <div class="sheet-foot stack tight">
        <button
          class="primary"
          onClick={async () => (await table.send({ type: "propose", change, ...details })) && onClose()}
        >
          {t("Propose it")}
        </button>
      </div>
    </Sheet>
  );
}
