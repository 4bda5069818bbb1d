/** One piece of news, in place of the lists of guards and the fallen. Deaths and arrests have the stage. */
import { Feather, Icon, Mask } from "../../../shared/art";
import { plural, t } from "../../../shared/i18n";
import { Fit } from "../../../shared/tv/fit";
import { Bilingual } from "../../../shared/tv/headline";
import { listed, type NameOf, noticeText } from "../../../shared/words";
import { roleWords } from "../roles";
import type { Ball } from "../wire";
import { arresterWords, entryWords, playersIn } from "../words";
import { FlipCard } from "./flip-card";
import type { News } from "./news";

const MAX_NAMED = 3;

/** The player whose card this news turns over, if it does. */
export function subjectOf(news: News | null): string | undefined {
  if (!news || !("entry" in news) || news.guard) return undefined;
  const { entry } = news;
  if (entry.kind === "void" || entry.kind === "first_kill") return undefined;
  return entry.card || entry.kind === "arrest" || entry.kind === "show_card" ? playersIn(entry)[0] : undefined;
}

function wordsOf(news: News, nameOf: NameOf): [string, string] {
  if ("entry" in news) {
    const { entry, guard } = news;
    return guard && entry.kind === "arrest" ? arresterWords(entry, guard.id, nameOf) : entryWords(entry, nameOf);
  }
  const count = news.guests.length;
  const names = news.guests.slice(0, MAX_NAMED).map(nameOf);
  // Translators: the last item of a list of names, as in "the links of Ana, Ben and 3 other guests".
  const others = t(plural("{count} other guest", "{count} other guests"), { count: count - names.length });
  if (count > names.length) names.push(others);
  return [noticeText(news.notice, listed(names), count), t("If that is a surprise, tell the host.")];
}

function Emblem({ news }: { news: News }) {
  if (!("entry" in news)) return <Icon name="eye" class="emblem" />;
  if (news.guard) return <Feather class="emblem" />;
  if (news.entry.kind === "void") return <Icon name="scales" class="emblem" />;
  return news.entry.kind === "arrest" ? <Icon name="hand" class="emblem" /> : <Mask class="emblem" />;
}

function Announcement({ news, ball, nameOf }: { news: News; ball: Ball; nameOf: NameOf }) {
  const boarded = "entry" in news && news.entry.kind === "board" && news.entry.card;
  const card = boarded || ball.players.find(({ id }) => id === subjectOf(news))?.card;
  const [, outcome] = wordsOf(news, nameOf);
  return (
    <div class="announcement">
      <div class="announcement-art">
        {card ? <FlipCard role={card} after={0.2} /> : <Emblem news={news} />}
        {/* From across the room, a noble's lone spade could pass for the ace. */}
        {card && <p aria-hidden="true">{roleWords(card).name}</p>}
      </div>
      <Fit as="div" max={3} min={0.6}>
        <p class="announcement-headline">
          <Bilingual words={() => wordsOf(news, nameOf)[0]} />
        </p>
        <p class="announcement-outcome">{outcome}</p>
      </Fit>
      {news.waiting > 0 && (
        <span class="announcement-waiting">
          {t(plural("{count} more to come", "{count} more to come"), { count: news.waiting })}
        </span>
      )}
    </div>
  );
}

export function NewsPanel({ news, ball, nameOf }: { news: News | null; ball: Ball; nameOf: NameOf }) {
  return <div role="status">{news && <Announcement key={news.key} news={news} ball={ball} nameOf={nameOf} />}</div>;
}
