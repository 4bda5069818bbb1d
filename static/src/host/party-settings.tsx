/** The party's name, its languages, its Wi-Fi and its personas. */
import { useEffect, useState } from "preact/hooks";
import { api, ApiError } from "../shared/api";
import { type ConsoleProps, Form, Panel, TextField } from "../shared/console/parts";
import { Problem, Toggle } from "../shared/controls";
import { useDraft } from "../shared/draft";
import { useAttempt, useHandler } from "../shared/hooks";
import { msg, t } from "../shared/i18n";
import { toast } from "../shared/toast";
import { PartyLanguages } from "./languages";

interface Typed {
  name?: string;
  network?: string;
  password?: string;
  hidden?: boolean;
}

// The space between two words is at the end for a moment, as they are typed.
const PAUSE_MS = 700;
const NO_NETWORK = msg("A Wi-Fi password needs a Wi-Fi name. Type the name too, or empty the password.");

/** A keyboard adds such a space unasked. A network can really have one, so it is pointed out and not removed. */
function StraySpace({ text, says, onMend }: { text: string; says: string; onMend(text: string): void }) {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  if (text === text.trim() || settled === settled.trim()) return null;
  return (
    <div class="panel lit stack tight" role="status">
      <p class="small">{says}</p>
      <button type="button" onClick={() => onMend(text.trim())}>
        {t("Remove the space")}
      </button>
    </div>
  );
}

export function PartySettings({ party }: ConsoleProps) {
  // Only what was typed here is held, so a change from another console still shows.
  const [typed, setTyped, discard] = useDraft<Typed>(`settings.${party.id}`, {});
  const saved = {
    name: party.name,
    network: party.wifi?.network ?? "",
    password: party.wifi?.password ?? "",
    hidden: party.wifi?.hidden ?? false,
  };
  const { name, network, password, hidden } = { ...saved, ...typed };
  const unsaved =
    name !== saved.name ||
    network !== saved.network ||
    password !== saved.password ||
    (network !== "" && hidden !== saved.hidden);
  const { busy, problem, run } = useAttempt("inline");
  const type = (field: "name" | "network" | "password") => (value: string) => setTyped({ ...typed, [field]: value });
  // The host may have typed on while the answer was on its way.
  const discardIfStill = useHandler((sent: Typed) => JSON.stringify(sent) === JSON.stringify(typed) && discard());
  const save = async () => {
    if (password && !network) throw new ApiError(t(NO_NETWORK), "malformed");
    await api("PATCH", "party", { name, wifi: network ? { network, password, hidden } : null });
    discardIfStill(typed);
    toast(t("Saved."));
  };
  return (
    <Panel title={t("Your party")}>
      <PartyLanguages party={party} />
      <Form onSubmit={() => run(save)}>
        <TextField label={t("Party name")} value={name} onChange={type("name")} />
        <div class="pair">
          <TextField label={t("Wi-Fi name")} exact value={network} onChange={type("network")} />
          <TextField label={t("Wi-Fi password")} exact value={password} onChange={type("password")} />
        </div>
        <StraySpace
          text={network}
          says={t("The Wi-Fi name starts or ends with a space. Phones cannot join unless the real name does too.")}
          onMend={type("network")}
        />
        <StraySpace
          text={password}
          says={t(
            "The Wi-Fi password starts or ends with a space. Phones cannot join unless the real password does too.",
          )}
          onMend={type("password")}
        />
        <p class="muted small">
          {t("With these, the TV and the slips carry a code that joins your Wi-Fi. You can leave them empty.")}
        </p>
        {network && (
          <Toggle
            label={t("The network is hidden")}
            hint={t("Tick this if phones do not show it in their list of Wi-Fi networks.")}
            checked={hidden}
            onChange={(hidden) => setTyped({ ...typed, hidden })}
          />
        )}
        <Problem error={problem} />
        <button class={unsaved ? "primary" : ""} disabled={busy}>
          {t("Save")}
        </button>
        {unsaved && <p class="muted small centred">{t("These changes are not saved yet.")}</p>}
      </Form>
      <Toggle
        label={t("Give each guest a persona")}
        hint={t("A title, a character and an opening line. It has nothing to do with their card.")}
        checked={party.personas}
        onChange={(personas) => run(() => api("PATCH", "party", { personas }))}
      />
    </Panel>
  );
}
