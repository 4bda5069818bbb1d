/** The full rules and every role's tactics. Everyone gets all of it, so reading gives nothing away. */
import { touchWords } from "../../../shared/touch-words";
import { type Message, msg, t, tx } from "../../../shared/i18n";
import { sentences } from "../../../shared/words";
import { RoleCard, ROLES, roleWords } from "../roles";
import type { ArrestCheck, Role, RoundOptions } from "../wire";

type Section = [title: string, points: (string | false)[]];

const ARREST_REPORTS: Record<ArrestCheck | "paper", Message[]> = {
  card_first: [
    msg(
      "The target holds “I was arrested”, and lifts their phone high. Their card fills it, and the TV, for ten seconds.",
    ),
    msg(
      "Afterwards the target picks the guard who did it, by name or badge, or that guard taps “That was me”. A guard who is picked by mistake has a minute to tap “Not me”.",
    ),
    msg("Someone with no feather is never named, and touches no phone. The room saw who it was."),
  ],
  confirm: [
    msg(
      "The target reports “I was arrested”, and picks who did it. An arrester with no feather confirms on their own phone. The target's card is then shown for ten seconds.",
    ),
  ],
  trust: [
    msg(
      "The target reports “I was arrested”, and picks who did it. Their word is taken, and their card is shown for ten seconds.",
    ),
  ],
  paper: [msg("The target lifts their card for all to see. An assassin then takes it to the host, for the board.")],
};

/** Before the first deal there are no options, and the rules are those that the console deals with. */
function sections(options?: RoundOptions): Section[] {
  const paper = options?.cards === "paper";
  return [
    [
      t("Talking, and masks"),
      [
        t("Claim to be anyone, and play a part. Never show your card by choice."),
        t("Your mask must block your view to the sides, so a mask on a stick will not do."),
        !paper &&
          Boolean(options?.fair_turns) &&
          t("Fair turns are on: aces and jacks lean towards those who have had fewest. Anyone can still get one."),
      ],
    ],
    [
      t("Killing"),
      [
        sentences(touchWords().kill, t("Nobody else may, even as a bluff. Anyone can be killed, on either team.")),
        t(
          "If it is you, carry on and count to ten in silence. Cut it short, and you give the assassin away. Then die with style.",
        ),
        !paper && t("Now hold “I was killed”. Record first, feather second. The assassin touches no phone."),
        t(
          "A noble comes back as a guard. A guard is out, and may choose to show their card. A magistrate or an assassin is out, and their card goes on the board.",
        ),
        t("An assassin waits until their victim is feathered or out before killing again."),
      ],
    ],
    [
      t("Arresting"),
      [
        touchWords().arrest,
        ...ARREST_REPORTS[paper ? "paper" : (options?.arrest_check ?? "card_first")].map((point) => t(point)),
        t(
          "An assassin is out, whichever team arrested them. Any other card makes it a wrongful arrest: a noble becomes a guard, a guard is out, and a magistrate stays in.",
        ),
        t("A guard who arrests wrongly is out. A magistrate never is, but the room now knows who they are."),
        t("There is no wait: the next arrest can follow at once."),
      ],
    ],
    [
      t("Guards"),
      [
        t("A guard wears a feather where all can see it, may arrest, and keeps their secret team."),
        t("If you are out, step aside. You still win when your team does."),
      ],
    ],
    [
      t("The clock"),
      [
        t("Black wins as soon as every magistrate is dead. Red wins when every assassin is out, or at midnight."),
        options?.opening !== false &&
          t(
            "If the round has an opening, the assassins must make a first kill before it ends, or Red wins. A bell warns of its last seconds. After that kill, the clock runs to midnight.",
          ),
        t(
          "Once midnight strikes, no new sign counts. Anyone already counting to ten still dies, and the clock waits a moment for them.",
        ),
        t(
          "It waits too when the last assassin goes with one magistrate left. If that magistrate was already counting, Black wins.",
        ),
      ],
    ],
    [
      t("If something goes wrong"),
      [
        t("Tap Help, at the top of this page, and then “Call the host”. The TV does not say who called."),
        t("The host can record anything for anyone, and undo a mistake."),
        !paper && t("With a flat battery, go to the desk with your name and your four-digit seal, or tell the host."),
      ],
    ],
  ];
}

const TACTICS: Record<Role, Message[]> = {
  assassin: [
    msg("Work in a crowd, or in passing. You have ten seconds to be somewhere else."),
    msg("Trust slowly. Red players will swear that they are on your side."),
    msg(
      "Every noble you kill comes back able to arrest you. So kill a sure friend to give them a feather, and otherwise save it for magistrates.",
    ),
    msg("Let a black noble hover near your target and take the blame."),
    msg("You do not know the other assassins, and can kill one by mistake."),
    msg("A known magistrate is worth being caught for, as you outnumber them."),
    msg("Midnight is a loss. Late on, a guess beats waiting."),
  ],
  magistrate: [
    msg("Being dull is a winning plan: last until midnight."),
    msg("Any arrest costs you your cover. Let a guard do it if you trust one."),
    msg(
      "Once you are known, watch who comes near and arrest freely. It works best while another magistrate stays hidden.",
    ),
  ],
  black_noble: [
    msg("Find the magistrates, and get word to an assassin."),
    msg(
      "Look guilty, or claim to be an assassin. A guard who arrests you is out, a magistrate is exposed, and you get a feather.",
    ),
    msg("Quietly ask an assassin to kill you: you come back as a guard."),
    msg("As a guard, spend yourself to expose a magistrate, or to take a red guard with you."),
    msg("Arrest with care. If it is one of your own assassins, they are still out."),
  ],
  red_noble: [
    msg("Your team starts with no guards, so listen first. Learn whom to protect and whom to suspect."),
    msg("Hint that you are a magistrate. A blade spent on you makes you a guard."),
    msg("When you get the sign, notice who was near. You can arrest them once you have your feather."),
    msg("As a guard, let your magistrates know that they can trust you, so that they need not arrest."),
    msg("Caught one? Look round at once, as another may be coming for you."),
  ],
};

function Points({ points }: { points: Section[1] }) {
  return <ul class="stack tight">{points.map((point) => point && <li key={point}>{point}</li>)}</ul>;
}

export function RuleBook({ options }: { options?: RoundOptions }) {
  return (
    <div class="rules stack loose">
      <section class="stack">
        <h2>{t("The rules")}</h2>
        <p>
          {tx(
            "Two secret teams are at the ball. <black>Black</black> wants every magistrate dead by midnight. <red>Red</red> wants to stop them. Nobody knows anyone else's card.",
            {
              black: (team) => <strong class="team-black">{team}</strong>,
              red: (team) => <strong class="team-red">{team}</strong>,
            },
          )}
        </p>
        <div class="rules-cards">
          {(Object.keys(ROLES) as Role[]).map((role) => (
            <figure key={role} aria-hidden="true">
              <RoleCard role={role} />
              <figcaption>{roleWords(role).name}</figcaption>
            </figure>
          ))}
        </div>
        <p class="panel lit centred display">{t("Say anything. Show nothing.")}</p>
      </section>
      {sections(options).map(([title, points]) => (
        <section key={title} class="stack tight">
          <h3>{title}</h3>
          <Points points={points} />
        </section>
      ))}
      <section class="stack">
        <h2>{t("Tactics")}</h2>
        <p class="muted">{t("Read them all. Whoever is looking over your shoulder learns nothing.")}</p>
        {(Object.keys(TACTICS) as Role[]).map((role) => (
          <div key={role} class="stack tight">
            <h3>{roleWords(role).name}</h3>
            <Points points={TACTICS[role].map((point) => t(point))} />
          </div>
        ))}
      </section>
    </div>
  );
}
