/** A round under way, for the host or a referee. Everything here is on the TV too, but for claims and notices. */
import type { ComponentChildren, FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import { Columns, Confirm, Opens, Panel } from "../../../shared/console/parts";
import { inContext, plural, t } from "../../../shared/i18n";
import { People } from "../../../shared/people";
import { noticeText } from "../../../shared/words";
import { actIn, may } from "../round";
import { useToastIfTakenAway } from "../taken-away";
import type { Offer } from "../wire";
import { Board } from "./board";
import { Controls } from "./controls";
import { AdmitSheet, LeaverSheet, UndoableLog } from "./corrections";
import type { InRound } from "./props";
import { ArrestSheet, Claims, KillSheet, ROUND_ENDED, type SheetProps } from "./reports";
import { UnsettledArrests } from "./unsettled";

function Recording(props: InRound) {
  const [open, setOpen] = useState<{ Sheet: FunctionComponent<SheetProps> } | null>(null);
  useToastIfTakenAway(open !== null, t(ROUND_ENDED));
  const opens = (label: string, type: Offer["type"], Sheet: FunctionComponent<SheetProps>) => (
    <button disabled={!may(props.round, type)} onClick={() => setOpen({ Sheet })}>
      {label}
    </button>
  );
  return (
    <Panel title={t("Referee")}>
      <Claims {...props} />
      <div class="pair">
        {opens(t("Record a kill"), "record_kill", KillSheet)}
        {opens(t("Record an arrest"), "record_arrest", ArrestSheet)}
      </div>
      <div class="pair">
        {opens(t("Someone left"), "remove", LeaverSheet)}
        {opens(t("Admit a latecomer"), "admit", AdmitSheet)}
      </div>
      {open && <open.Sheet {...props} onClose={() => setOpen(null)} />}
    </Panel>
  );
}

function Players({ round, nameOf }: InRound) {
  const ball = round.public;
  const standing = (wanted: string) => ball.players.filter((player) => player.standing === wanted).map(({ id }) => id);
  const groups: [string, string[]][] = [
    // Translators: heads a list of guests who have not looked at their card.
    [t("Yet to look"), ball.phase === "dealt" ? standing("masked").filter((id) => !ball.looked.includes(id)) : []],
    [t("Guards"), standing("guard")],
    [t(inContext("guests who are out", "Out")), standing("out")],
  ];
  return (
    <Panel title={t("The players")}>
      <p class="muted">
        {t(plural("{count} guest is masked.", "{count} guests are masked."), { count: standing("masked").length })}
      </p>
      {groups.map(
        ([title, ids]) =>
          ids.length > 0 && (
            <div key={title} class="stack tight">
              <h3>
                {title} ({ids.length})
              </h3>
              <People ids={ids} nameOf={nameOf} label={title} />
            </div>
          ),
      )}
    </Panel>
  );
}

function Abandon({ round }: InRound) {
  return (
    <Opens label={t("Abandon the round")} class="quiet">
      {(close) => (
        <Confirm
          title={t("Abandon this round?")}
          yes={t("Abandon it")}
          danger
          work={() => actIn(round, { type: "abandon" })}
          onClose={close}
        >
          <p>{t("Nobody wins, no card is shown, and it cannot be resumed. You can deal again at once.")}</p>
        </Confirm>
      )}
    </Opens>
  );
}

/** `children` go at the top of the second column. */
export function Play({ children, ...props }: InRound & { children?: ComponentChildren }) {
  const { party, round, nameOf } = props;
  const ball = round.public;
  const onPaper = ball.options.cards === "paper";
  return (
    <Columns>
      <>
        <Controls {...props} />
        {onPaper ? <Board {...props} /> : <Recording {...props} />}
      </>
      <>
        {children}
        <UnsettledArrests {...props} />
        {party.notices.length > 0 && (
          <Panel title={t("Cards that may have been seen")}>
            <ul class="plain-list stack tight small">
              {[...party.notices].reverse().map(({ id, kind, guest }) => (
                <li key={id}>{noticeText(kind, nameOf(guest))}</li>
              ))}
            </ul>
          </Panel>
        )}
        {(ball.phase !== "dealt" || ball.log.length > 0) && <UndoableLog {...props} />}
        {!onPaper && <Players {...props} />}
        {may(round, "abandon") && <Abandon {...props} />}
      </>
    </Columns>
  );
}
