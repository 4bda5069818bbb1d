/** The pages of a token that opens one table: a shared device's, and a passer-by's. */
import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../games/registry";
import { act, api, type ApiError, root } from "../shared/api";
import { worded } from "../shared/coded";
import { useAttempt, useFetched } from "../shared/hooks";
import { language, t } from "../shared/i18n";
import { LanguagePicker, pickedHere, useLanguage } from "../shared/language";
import { useLive } from "../shared/live";
import { Banners, mount, NotConnected, Welcome } from "../shared/page";
import { remember } from "../shared/storage";
import type { PasserByOffer, TokenMe } from "../shared/wire";
import { devicePage, ownersPage } from "../tables/device";
import { Loaded } from "../tables/loaded";
import { TableScreen } from "../tables/table";
import type { GameView } from "../tables/view";
import { logLines, whyClosed } from "../tables/words";

const LOOK_AGAIN_MS = 3000;

/** Whoever is handed the device reads it in their own language. Returns the way to say which seat that is. */
function useHoldersLanguage(view: GameView | undefined, me: TokenMe | null): (seat: number | null) => void {
  const [holder, setHolder] = useState<number | null>(null);
  const [everyones, setEveryones] = useState(language);
  const [picked, setPicked] = useState<Record<number, string>>({});
  const own = holder === null ? null : (picked[holder] ?? me?.languages?.[view?.public.seats[holder]?.guest ?? ""]);
  useLanguage(own ?? everyones, (tag) => {
    if (holder !== null) setPicked({ ...picked, [holder]: tag });
    if (own) return;
    setEveryones(tag);
    remember("language", tag);
  });
  return setHolder;
}

function SharedDevice() {
  const live = useLive<TokenMe>();
  const view = live.tables[live.me?.table ?? ""] as GameView | undefined;
  const owner = ownersPage();
  const setHolder = useHoldersLanguage(view, live.me);
  const [wantsRematch, setWantsRematch] = useState(false);
  useEffect(() => {
    if (wantsRematch && view?.device_token) location.replace(devicePage(view.device_token, owner));
  }, [wantsRematch, view?.device_token, owner]);

  // The owner's page says why a table closed, on its way to the games room.
  const closed = view?.public.status === "closed";
  const exit = closed ? `games/${view.id}` : live.status === "gone" ? "games" : null;
  useEffect(() => {
    if (owner && exit) location.replace(`${owner}#${exit}`);
  }, [owner, exit]);

  if (closed) {
    return (
      <Welcome title={t("This table has closed")}>
        <p>{whyClosed(view.public.why_closed)}</p>
        <a class="button" href={owner ? `${owner}#games` : root}>
          {t("Back to the party")}
        </a>
        <LanguagePicker named />
      </Welcome>
    );
  }
  if (!view) return <NotConnected status={live.status} />;
  return (
    <main>
      <Banners live={live} />
      <TableScreen
        view={view}
        onLeave={() => location.replace(owner ? `${owner}#games` : root)}
        onCard={() => location.replace(owner ? `${owner}#ball` : root)}
        onHolder={setHolder}
        onRematch={() => setWantsRematch(true)}
      />
    </main>
  );
}

/** A passer-by gets no pushes, so their page looks again and again, until the table and its link have gone. */
function useLooks(table: string | null | undefined): [view: GameView | "closed" | null, lookAgain: () => void] {
  const [looks, setLooks] = useState(0);
  const [view, setView] = useState<GameView | "closed" | null>(null);
  const closed = view === "closed";
  useEffect(() => {
    if (!table || closed) return undefined;
    let wanted = true;
    let timer = 0;
    api<GameView>("GET", `tables/${table}`)
      .then(
        (seen) => wanted && setView(seen.public.status === "closed" ? "closed" : seen),
        (error: ApiError) => error.code === "unknown_secret" && setView("closed"),
      )
      .then(() => wanted && (timer = setTimeout(() => setLooks(looks + 1), LOOK_AGAIN_MS)));
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [table, looks, closed]);
  return [view, () => setLooks((count) => count + 1)];
}

function PasserBy() {
  const { busy, run } = useAttempt();
  const [view, lookAgain] = useLooks(useFetched<TokenMe>("me")?.table);
  if (!view) return <NotConnected status="connecting" />;
  if (view === "closed") {
    return (
      <Welcome title={t("This table has closed")}>
        <p role="status">{t("There is nothing more to stir up here. You can close this page.")}</p>
        <LanguagePicker named />
      </Welcome>
    );
  }
  const tap = (action: PasserByOffer) => run(() => act(view.id, action)).then(lookAgain);
  return (
    <Welcome title={titleOf(view.game)}>
      {(view.actions as PasserByOffer[]).map((action) => (
        <button key={action.label} class="primary" disabled={busy} onClick={() => tap(action)}>
          {worded(action.label_coded)}
        </button>
      ))}
      {view.actions.length > 0 && <p>{t("You are not playing, but you can meddle with those who are.")}</p>}
      {!view.actions.length && (
        <p>
          {view.public.result
            ? t("That game is over.")
            : t("There is nothing to stir up just now. Try again next round.")}
        </p>
      )}
      <Loaded game={view.game}>
        {(game) => (
          <div class="table-log" role="log">
            {logLines(view.public, game)
              .slice(0, 5)
              .map(({ id, text }) => (
                <p key={id}>{text}</p>
              ))}
          </div>
        )}
      </Loaded>
      <LanguagePicker named />
    </Welcome>
  );
}

mount(document.body.dataset.page === "d" ? <SharedDevice /> : <PasserBy />, pickedHere());
