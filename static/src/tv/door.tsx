/** Before the deal: how to get in, and who has. */
import { useRef } from "preact/hooks";
import { Mask } from "../shared/art";
import { Badge } from "../shared/badge";
import { Qr } from "../shared/controls";
import { t } from "../shared/i18n";
import { personaTitle } from "../shared/titles";
import { Fit } from "../shared/tv/fit";
import { Bilingual } from "../shared/tv/headline";
import type { Named, PartyView } from "../shared/wire";

/** The latest first, so that a newcomer finds their name at the top. */
function useArrivals(party: PartyView): Named[] {
  const order = useRef(new Map<string, number>()).current;
  for (const id of party.arrived) if (!order.has(id)) order.set(id, order.size);
  const here = party.guests.filter(({ id }) => party.arrived.includes(id));
  return here.sort((a, b) => (order.get(b.id) ?? 0) - (order.get(a.id) ?? 0));
}

function Wifi({ wifi }: { wifi: NonNullable<PartyView["wifi"]> }) {
  return (
    <section class="plaque way-in">
      <h2>
        <Bilingual words={() => t("First, the Wi-Fi")} oneLine />
      </h2>
      <Qr path="qr/wifi.png" label={t("QR code for the Wi-Fi")} version={JSON.stringify(wifi)} />
      <Fit as="div" max={1.6} min={0.8} class="to-type">
        <p>
          <small>{wifi.hidden ? t("Hidden network") : t("Network")}</small> <b>{wifi.network}</b>
        </p>
        <p>
          <small>{wifi.password ? t("Password") : t("No password")}</small> <b>{wifi.password}</b>
        </p>
      </Fit>
    </section>
  );
}

/** If it needs two lines, it breaks before the port, where a break cannot be misread. */
function Address({ url }: { url: string }) {
  const parts = url.replace(/^http:\/\/|\/$/g, "").split(/(:\d+)/);
  return <b class="address">{parts.map((part, place) => part && <span key={place}>{part}</span>)}</b>;
}

function Join({ party }: { party: PartyView }) {
  if (!party.door_open) {
    return (
      <section class="plaque way-in join closed">
        <Mask class="emblem" />
        <h2>
          <Bilingual words={() => t("The door is closed")} />
        </h2>
        <p>{t("Just arrived? Speak to the host.")}</p>
      </section>
    );
  }
  return (
    <section class="plaque way-in join">
      <h2>
        <Bilingual words={() => (party.wifi ? t("Then, join") : t("Scan to join"))} oneLine />
      </h2>
      <Qr path="qr/join.png" label={t("QR code to join the party")} version={`${party.address} ${party.code}`} />
      <Fit as="div" max={1.6} min={0.8} class="to-type">
        <p>
          <small>{t("Or type")}</small> <Address url={party.address} />
        </p>
        <p>
          <small>{t("Party code")}</small> <b class="party-code">{party.code}</b>
        </p>
      </Fit>
    </section>
  );
}

export function Door({ party, abandoned }: { party: PartyView; abandoned: boolean }) {
  const arrivals = useArrivals(party);
  const [here, invited] = [arrivals.length, party.guests.length];
  // Translators: how many of the guests have arrived.
  const count = here < invited ? t("{here} of {invited}", { here, invited }) : here;
  return (
    <div class={`scene door ${party.wifi ? "with-wifi" : ""}`}>
      <header>
        <Mask class="emblem" />
        <Fit as="div" max={3.8}>
          <h1>{party.name}</h1>
          {abandoned && <p class="muted">{t("The host called off the last round.")}</p>}
        </Fit>
        <Mask class="emblem" />
      </header>
      {party.wifi && <Wifi wifi={party.wifi} />}
      <Join party={party} />
      <section class="roll" aria-label={t("Arrivals")}>
        <h2 class="ruled">
          <Bilingual words={() => t("At the ball")} oneLine /> {here > 0 && <b>{count}</b>}
        </h2>
        {arrivals.length ? (
          <Fit max={2.5} class="names arrivals">
            {arrivals.map(({ id, name }, place) => (
              <li key={id} class={place ? "" : "latest"}>
                <Badge guest={id} />
                <bdi>{name}</bdi>
                {personaTitle(party, id) && (
                  <small class={place ? "optional" : ""} dir="auto">
                    {personaTitle(party, id)}
                  </small>
                )}
              </li>
            ))}
          </Fit>
        ) : (
          <p class="roll-empty">{t("The candles are lit. Who will be first?")}</p>
        )}
      </section>
    </div>
  );
}
