import { useFetched } from "../../shared/hooks";
import { inContext, type Message, msg, t, tx } from "../../shared/i18n";
import { Doll, type Garment } from "./doll";
import { Line } from "./faces";
import type { Catalogue } from "./wire";

const OUTFIT = (
  [
    ["head", "🚧"],
    ["neck", "🎀"],
    ["shoulders", "🦜"],
    ["chest", "🎄"],
    ["waist", "🏆"],
    ["legs", "🔥"],
    ["hand", "🥊"],
    ["feet", "🐰"],
    ["grip", "🐔"],
  ] as const
).map(([slot, icon], id): Garment => ({
  id,
  name: `${slot}${id}`,
  category: slot === "grip" ? "weapon" : slot,
  icon,
  slot,
  place: 0,
  traits: [],
}));

// eslint-disable-next-line no-restricted-syntax -- Cards are looked up by name, and names are not translated.
const EXAMPLES = { gear: "Boxing Gloves", attack: "Slap with a Haddock", knockOff: "Loose Thread", response: "Duck!" };

const TERMS: [term: Message, meaning: Message][] = [
  [msg("Big move"), msg("You get one a turn. Other cards are free.")],
  [msg("Armour"), msg("Stops that much damage from attacks and weapons in each turn. Spells go through it.")],
  [msg("Shield"), msg("Blocks any damage until it is used up.")],
  [inContext("word on a card", "Resist"), msg("Halves that kind of damage.")],
  [
    msg("Elements"),
    msg("A hit deals 1 more or less, by how its element meets the target’s. Fire is weak against Water."),
  ],
  [msg("Odd pairs"), msg("Two different gloves, shoes or shoulder pieces can share a slot, at part strength.")],
  [msg("Proposals"), msg("Anything that everyone accepts happens. That is how home-made cards are carried out.")],
];

export function HowToPlay() {
  const cards = useFetched<Catalogue>("cards")?.cards;
  const example = (name: string) => {
    const card = cards?.find((each) => each.name === name);
    return (
      card && (
        <div class="gd-listed">
          <Line card={card} />
        </div>
      )
    );
  };
  return (
    <>
      <p>
        {tx(
          "<b>Outlast the others, and get fully dressed, to win.</b> Everyone starts with 20 life. The dashed rings are the slots that you must fill.",
        )}
      </p>
      <div class="gd-before-after">
        <Doll species="human" missing={OUTFIT.slice(0, -1).map(({ slot }) => slot)} />
        <span aria-hidden="true">→</span>
        <Doll species="human" worn={OUTFIT} />
      </div>
      <h3>{t("1. Draw up to five")}</h3>
      <p>{t("Equipment gets you dressed. Combat hurts. You choose the deck for each card.")}</p>
      <h3>{t("2. Equip one piece")}</h3>
      <p>{t("Gear or a weapon, from your hand or off the Ground. Mind the order: rings before gloves.")}</p>
      {example(EXAMPLES.gear)}
      <h3>{t("3. Fight")}</h3>
      <p>
        {t(
          "Play as many cards as you like, but only one Big move. Each weapon strikes once a turn. Gear that is knocked off lies on the Ground, for anyone.",
        )}
      </p>
      {example(EXAMPLES.attack)}
      {example(EXAMPLES.knockOff)}
      <h3>{t("4. End your turn")}</h3>
      <p>{t("Discard anything you don’t want as you go, so that you draw more next time.")}</p>
      <h3>{t("Answer back")}</h3>
      <p>
        {t(
          "After each card there is a short pause in which you can play a response. Tap “Wait!” for more time. On a shared phone, call out, and whoever holds it taps “Wait for” you.",
        )}
      </p>
      {example(EXAMPLES.response)}
      <details>
        <summary>{t("Words on the cards")}</summary>
        <dl class="stack tight">
          {TERMS.map(([term, meaning], place) => (
            <div key={place}>
              <dt class="display">{t(term)}</dt>
              <dd>{t(meaning)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </>
  );
}
