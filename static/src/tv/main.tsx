/** The TV. */
import { TvTable } from "../room/tv-table";
import type { GameView } from "../room/types";
import { useLive } from "../shared/live";
import { mount, NotConnected, Welcome } from "../shared/page";

function Tv() {
  const live = useLive();
  if (!live.party) return <NotConnected status={live.status} />;
  const table = live.tables[live.party.tv.table ?? ""] as GameView | undefined;
  return table ? (
    <main>
      <TvTable view={table} />
    </main>
  ) : (
    <Welcome title={live.party.name} />
  );
}

mount(<Tv />);
