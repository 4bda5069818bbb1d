/** The pages of a token that opens one table: a shared device's, and a passer-by's. */
import { useEffect, useState } from "preact/hooks";
import { titleOf } from "../games/registry";
import { act, root } from "../shared/api";
import { useAttempt, useFetched } from "../shared/hooks";
import { useLive } from "../shared/live";
import { Banners, mount, NotConnected, Welcome } from "../shared/page";
import type { PasserByOffer, TokenMe } from "../shared/wire";
import { Loaded } from "../tables/loaded";
import { TableScreen } from "../tables/table";
import type { GameView } from "../tables/view";
import { logLines } from "../tables/words";

const LOOK_AGAIN_MS = 3000;

function SharedDevice() {
  const live = useLive<TokenMe>();
  const view = live.tables[live.me?.table ?? ""] as GameView | undefined;
  const [wantsRematch, setWantsRematch] = useState(false);
  useEffect(() => {
    if (wantsRematch && view?.device_token) location.replace(`${root}d/${view.device_token}`);
  }, [wantsRematch, view?.device_token]);
  if (!view) return <NotConnected status={live.status} />;
  return (
    <main>
      <Banners live={live} />
      <TableScreen
        view={view}
        onLeave={history.length > 1 ? () => history.back() : undefined}
        onRematch={() => setWantsRematch(true)}
      />
    </main>
  );
}

function PasserBy() {
  const [looks, setLooks] = useState(0);
  const { busy, run } = useAttempt();
  const me = useFetched<TokenMe>("me");
  const view = useFetched<GameView>(me && `tables/${me.table}`, looks);
  useEffect(() => {
    const timer = setTimeout(() => setLooks(looks + 1), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [looks]);
  if (!view) return <NotConnected status="connecting" />;
  const tap = (action: PasserByOffer) => run(() => act(view.id, action)).then(() => setLooks(looks + 1));
  return (
    <Welcome title={titleOf(view.game)}>
      {(view.actions as PasserByOffer[]).map((action) => (
        <button key={action.label} class="primary" disabled={busy} onClick={() => tap(action)}>
          {action.label}
        </button>
      ))}
      {view.actions.length > 0 && <p>You are not playing, but you can meddle with those who are.</p>}
      {!view.actions.length && (
        <p>
          {view.public.result ? "That game is over." : "There is nothing to stir up just now. Try again next round."}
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
    </Welcome>
  );
}

mount(document.body.dataset.page === "d" ? <SharedDevice /> : <PasserBy />);
