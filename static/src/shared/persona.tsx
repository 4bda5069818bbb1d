import { api } from "./api";
import { config } from "./config";
import { Form, Opens } from "./console/parts";
import { Problem } from "./controls";
import { useDraft } from "./draft";
import { useAttempt } from "./hooks";
import { t, tx } from "./i18n";
import { LimitedText } from "./limited-text";
import { Sheet } from "./sheet";
import type { GuestMe, PersonaView } from "./wire";

function PersonaSheet({ guest, persona, onClose }: { guest: string; persona: PersonaView; onClose(): void }) {
  const { busy, problem, run } = useAttempt("inline");
  const blank = { title: "", character: "" };
  const [draft, setDraft, discard] = useDraft("persona", persona.own ? persona : blank);
  const { title, character } = draft;
  const send = async (method: "PUT" | "DELETE", body?: object) => {
    if (!(await run(() => api(method, `guests/${guest}/persona`, body)))) return;
    discard();
    onClose();
  };
  return (
    <Sheet title={t("Your own persona")} onClose={onClose}>
      <Form class="stack tight" onSubmit={() => send("PUT", { title, character })}>
        <LimitedText
          label={t("Your title, which the room sees and hears")}
          limit={config.persona.title}
          text={title}
          setText={(text) => setDraft({ title: text, character })}
        />
        <LimitedText
          label={t("Who you are, as a note to yourself")}
          limit={config.persona.character}
          text={character}
          setText={(text) => setDraft({ title, character: text })}
        />
        <Problem error={problem} />
        <button class="primary" disabled={busy}>
          {t("Play this part")}
        </button>
      </Form>
      {persona.own && (
        <button class="quiet" disabled={busy} onClick={() => send("DELETE")}>
          {t("Go back to the one I was given")}
        </button>
      )}
    </Sheet>
  );
}

export function Persona({ me }: { me: GuestMe }) {
  const { persona } = me;
  return (
    persona && (
      <section class="panel stack tight centred" aria-label={t("Your persona")}>
        <p class="muted small">
          {/* Translators: the guest's title is on the next line. */}
          {tx("Tonight, {name} is", { name: <bdi>{me.name}</bdi> })}
        </p>
        <h3 dir="auto">{persona.worded.title}</h3>
        <p dir="auto">{persona.worded.character}</p>
        <p class="muted">
          {/* Translators: a question with which to start a conversation. */}
          {tx("Open with: <em>{opener}</em>", { opener: persona.worded.opener })}
        </p>
        {me.role === "guest" && (
          <Opens label={persona.own ? t("Change my persona") : t("Write my own")} class="quiet">
            {(close) => <PersonaSheet guest={me.id} persona={persona} onClose={close} />}
          </Opens>
        )}
      </section>
    )
  );
}
