/** The door: join with a name, get back to a seat with its seal, or check that a phone can reach the laptop. */
import { useEffect, useState } from "preact/hooks";
import { api, pageSecret, postOnce, root } from "../shared/api";
import { Problem } from "../shared/controls";
import { useAttempt, useFetched } from "../shared/hooks";
import { mount, NotConnected, Welcome } from "../shared/page";
import { SealForm } from "../shared/seal";
import { recall, remember } from "../shared/storage";
import type { GuestWithLink, PartyView } from "../shared/wire";

const JOINED = `joined.${pageSecret.toUpperCase()}`;

/** By this page's own address, which is known to work from this phone. */
function enter({ id, link }: Pick<GuestWithLink, "id" | "link">): void {
  remember(JOINED, `${id} ${link}`);
  location.replace(`${root}g/${link.split("/").pop()}`);
}

function NameForm() {
  const [name, setName] = useState("");
  const { busy, problem, run } = useAttempt("inline");
  const join = (chosen: string) => run(async () => enter(await postOnce<GuestWithLink>("guests", { name: chosen })));
  const suggestion = problem?.details.suggestion as string | undefined;
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        join(name);
      }}
    >
      <label class="field">
        Your name, as the others know you
        <input
          autocomplete="given-name"
          autocapitalize="words"
          autoCorrect="off"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <Problem error={problem} />
      {suggestion && (
        <button type="button" onClick={() => join(suggestion)}>
          Join as {suggestion}
        </button>
      )}
      <button class="primary" disabled={busy}>
        Join the ball
      </button>
    </form>
  );
}

function Join() {
  const party = useFetched<PartyView>("party");
  const [returning, setReturning] = useState(false);
  if (!party) return <NotConnected status="connecting" />;
  const [id, link = ""] = recall(JOINED)?.split(" ") ?? [];
  const before = party.guests.find((guest) => guest.id === id);
  if (returning) {
    return (
      <Welcome title="Back to your seat">
        <SealForm
          guests={party.guests}
          button="Open my page"
          onSubmit={async (sealed) => enter(await api<GuestWithLink>("POST", "seat", sealed))}
        />
        <p class="muted small">No seal? The host can show you your own QR code.</p>
        <button class="quiet" onClick={() => setReturning(false)}>
          I am new here
        </button>
      </Welcome>
    );
  }
  return (
    <Welcome title={party.name}>
      {party.rehearsal && <p class="banner rehearsal">Rehearsal: nothing here counts</p>}
      {before && (
        <button class="primary" onClick={() => enter({ id: before.id, link })}>
          Continue as {before.name}
        </button>
      )}
      {party.door_open ? <NameForm /> : <p>The door is closed. Ask the host to add you.</p>}
      <button class="quiet" onClick={() => setReturning(true)}>
        I am already on the list
      </button>
    </Welcome>
  );
}

function Check() {
  const [done, setDone] = useState(false);
  const { problem, run } = useAttempt("inline");
  useEffect(() => void run(() => api("POST", "check")).then(setDone), [run]);
  return (
    <Welcome title={done ? "It works" : "Knocking…"}>
      <Problem error={problem} />
      <p role="status">{done && "This phone can reach the laptop, so your guests' phones should too."}</p>
    </Welcome>
  );
}

mount(document.body.dataset.page === "check" ? <Check /> : <Join />);
