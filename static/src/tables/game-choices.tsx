/** The games that a table can be opened with. */
import { type GameInfo, pictureOf } from "../games/registry";
import { plural, t } from "../shared/i18n";

function players({ seats }: GameInfo): string {
  const [least = 0, count = least] = [seats[0], seats[seats.length - 1]];
  return count > least
    ? t(plural("{least}–{count} player", "{least}–{count} players"), { least, count })
    : t(plural("{count} player", "{count} players"), { count });
}

function duration({ minutes: [least, most] }: GameInfo): string {
  return most ? t("{least}–{most} min", { least, most }) : t("{minutes} min", { minutes: least });
}

const longest = ({ minutes: [least, most] }: GameInfo) => most ?? least;

interface Props {
  games: GameInfo[];
  quickFirst: boolean;
  onChoose(game: GameInfo): void;
}

export function GameChoices({ games, quickFirst, onChoose }: Props) {
  const inOrder = quickFirst
    ? [...games].sort((a, b) => a.minutes[0] - b.minutes[0] || longest(a) - longest(b))
    : games;
  if (!games.length) {
    return (
      <section class="panel stack tight centred">
        <h2>{t("Tonight is for the ball")}</h2>
        <p>{t("The host has put the table games away. If you would like to play one, do ask.")}</p>
      </section>
    );
  }
  return (
    <section class="stack tight" aria-label={t("Open a table")}>
      <h2>{t("Open a table")}</h2>
      {quickFirst && (
        <p class="small muted">{t("The quickest come first. Your phone calls you back for the result.")}</p>
      )}
      {inOrder.map((game) => (
        <button key={game.id} class="game-choice" onClick={() => onChoose(game)}>
          <img src={pictureOf(game.id)} alt="" width="120" height="120" />
          <span>
            <span class="display">{game.title}</span>
            <span class="small">{game.blurb}</span>
            <span class="game-facts">
              <span>{players(game)} · </span>
              <span>{duration(game)}</span>
            </span>
          </span>
        </button>
      ))}
    </section>
  );
}
