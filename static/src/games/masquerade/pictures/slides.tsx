/** What each step of the lesson shows, on the TV and on the phones. */
import type { ComponentChildren } from "preact";
import { Feather, Icon } from "../../../shared/art";
import { house } from "../../../shared/house";
import { touchWords } from "../../../shared/touch-words";
import { inContext, t } from "../../../shared/i18n";
import type { StepId } from "../lesson";
import { RoleCard, roleWords } from "../roles";
import type { Role } from "../wire";
import { Dial } from "./dial";
import { ALOFT, BLINKERED, BLUNDER, BOAST, COUNT, GOES_OUT, RISES, signs, SWOON } from "./scenes";

interface Slide {
  panels: [art: ComponentChildren, heading: string, caption: string][];
  moral: string;
}

function cards(...roles: Role[]) {
  return roles.map((role) => (
    <span key={role} class="named-card">
      <RoleCard role={role} />
      <span>{roleWords(role).name}</span>
    </span>
  ));
}

const reporting = () => (
  <span class="handset">
    <RoleCard role={null} />
    <span class="lit">{t("I was killed")}</span>
    <span>{t("I was arrested")}</span>
  </span>
);

const owningUp = () => (
  <span class="handset">
    <span class="plume">
      <Feather class="" />
    </span>
    <span>{t("Who did it?")}</span>
    <span class="lit">{t("That was me")}</span>
  </span>
);

const HIDDEN = (
  <span class="unseen">
    <RoleCard role={null} />
    <span>
      <Icon name="eye" class="" />
    </span>
  </span>
);

const LAST_SECONDS = (
  <span class="ending">
    <Dial toMidnight={25 * 60_000} fuse={0.15} />
  </span>
);

const slides = (): Record<StepId, Slide> => ({
  teams: {
    panels: [
      [cards("assassin", "black_noble"), t(inContext("team", "Black")), t("Kill every magistrate before midnight.")],
      [cards("magistrate", "red_noble"), t(inContext("team", "Red")), t("Catch every assassin, or run out the clock.")],
    ],
    moral: t("Nobles bluff and watch for their team. Nobody knows anyone else's card."),
  },
  touch: {
    panels: [
      [signs().kill, t("To kill"), touchWords().kill],
      [signs().arrest, t("To arrest"), touchWords().arrest],
    ],
    moral: t("Would you like other signs? Tell the host. No reason needed."),
  },
  count: {
    panels: [
      [signs().kill, t("Get the sign"), t("Only assassins kill. Nobody fakes it.")],
      [COUNT, t("Count to ten"), t("In silence, while the assassin slips away.")],
      [SWOON, t("Die grandly"), t("Only then, and with all the drama you like.")],
    ],
    moral: t("Assassins: no new kill until your victim is feathered or out."),
  },
  guards: {
    panels: [
      [RISES, t("A noble"), t("Takes a feather, keeps their team, may arrest.")],
      [GOES_OUT, t("A guard"), t("Is out, and may choose to show their card.")],
      [cards("assassin", "magistrate"), t("An ace or a jack"), t("Is out, and the card goes on the board.")],
    ],
    moral: t("Killed and out? You still win with your team."),
  },
  arrest: {
    panels: [
      [signs().arrest, t("Shout it"), t("Guards and magistrates may, with no wait.")],
      [cards("assassin"), t(inContext("of an arrest", "Right?")), t("The assassin is out. Look for the next!")],
      [BLUNDER, t(inContext("of an arrest", "Wrong?")), t("An arresting guard is out. A magistrate stays in.")],
    ],
    moral: t("Wrongly arrested? A noble turns guard, a guard is out, a magistrate stays."),
  },
  report: house.teachesRealCards
    ? {
        panels: [
          [ALOFT, t("Arrested?"), t("Lift your card high, for all to see.")],
          [RISES, t("A noble?"), t("Killed or arrested, you take a feather.")],
          [cards("assassin", "magistrate"), t("Out?"), t("Take an ace or a jack to the host, for the board.")],
        ],
        moral: t("Tell the host of the first kill. It starts the clock."),
      }
    : {
        panels: [
          [reporting(), t("Killed?"), t("Hold “I was killed”. Record first, feather second.")],
          [ALOFT, t("Arrested?"), t("Hold “I was arrested”, and lift your phone high.")],
          [owningUp(), t("Afterwards"), t("Pick the guard by name or badge. No feather? Never named.")],
        ],
        moral: t("Flat battery? Go to the desk, or tell the host."),
      },
  clock: {
    panels: [
      [LAST_SECONDS, t("The opening"), t("If we play with it: make a first kill before it ends, or Red wins.")],
      [
        <Dial toMidnight={0} fuse={null} />,
        t("Midnight"),
        t("If one magistrate is still alive when it strikes, Red wins."),
      ],
    ],
    moral: t("No sign counts after the midnight bell. Already counting? You still die."),
  },
  tactics: {
    panels: [
      [<RoleCard role="assassin" />, roleWords("assassin").name, t("Work in a crowd. Late on, guess.")],
      [<RoleCard role="black_noble" />, roleWords("black_noble").name, t("Look guilty, and draw the guards.")],
      [<RoleCard role="magistrate" />, roleWords("magistrate").name, t("Blend in, and let the clock run.")],
      [<RoleCard role="red_noble" />, roleWords("red_noble").name, t("Pose as a magistrate. See who comes.")],
    ],
    moral: t("It is a team game. Going out for your side can win it."),
  },
  masks: {
    panels: [
      [BOAST, t("Say anything"), t("Lie, boast, act. Try an accent!")],
      [HIDDEN, t("Show nothing"), t("Never show your card by choice.")],
      [BLINKERED, t("Masks on"), t("Yours must block your view to the sides.")],
    ],
    moral: house.teachesRealCards
      ? t("Need the host? Go and ask.")
      : t("Need the host? Go and ask, or tap Help at the top of your phone."),
  },
});

export function SlidePanels({ id }: { id: StepId }) {
  const { panels, moral } = slides()[id];
  return (
    <>
      <ul class="plain-list panels">
        {panels.map(([art, heading, caption], place) => (
          <li key={place} class="plaque">
            <div class="panel-art" aria-hidden="true">
              {art}
            </div>
            <h2>{heading}</h2>
            <p>{caption}</p>
          </li>
        ))}
      </ul>
      <p class="moral">{moral}</p>
    </>
  );
}
