"""What players add to a round's story: a ghost's guess and last words, votes, and assassins' confessions.

None of it changes the result. Before the assassins are shown, no refusal here depends on a face-down card.
"""

from collections import Counter

from masquerade_host.games.errors import IllegalAction, NotYours
from masquerade_host.games.masquerade.allowed import STORY_PHASES, why_not
from masquerade_host.games.masquerade.state import Entry, Player, State
from masquerade_host.games.masquerade.wire import Ghost, OwnStory, StoryVerb
from masquerade_host.language.messages import because


def kills(state: State) -> list[Entry]:
    return [entry for entry in state.log if entry.kind == "kill"]


def _find_kill(state: State, entry_id: str) -> Entry:
    for entry in kills(state):
        if entry.id == entry_id:
            return entry
    raise IllegalAction(
        because("round_no_such_death", "That is not a death in this round. It may have been undone.")
    )


def _check_ghost(player: Player) -> None:
    if player.standing != "out":
        raise IllegalAction(because("round_ghosts_only", "That is for ghosts, and you are still in."))


def guess(state: State, ghost: Player, named: list[str]) -> None:
    """It replaces the last guess, but for suspects who have gone out since: those stay, right or wrong."""
    _check_ghost(ghost)
    earlier = state.guesses.get(ghost.id, [])
    fixed = [each for each in earlier if state.player(each).standing == "out"]
    suspects = [state.player(each) for each in dict.fromkeys(named) if each not in fixed]
    if any(suspect.standing == "out" for suspect in suspects):
        raise IllegalAction(
            because("round_suspect_out", "One of them is out. Guess among those who are still in.")
        )
    if len(suspects) > (at_large := state.living("assassin")):
        raise IllegalAction(
            because(
                "round_too_many_suspects",
                "Pick no more suspects than there are assassins at large: {most}.",
                most=at_large,
            )
        )
    state.guesses[ghost.id] = fixed + [suspect.id for suspect in suspects]


def leave_last_words(state: State, ghost: Player, text: str) -> None:
    _check_ghost(ghost)
    state.last_words[ghost.id] = text


def strike(state: State, player: Player) -> None:
    state.last_words.pop(player.id, None)


def vote(state: State, voter: Player, entry_id: str) -> None:
    state.votes[voter.id] = _find_kill(state, entry_id).id


def confess(state: State, assassin: Player, entry_ids: list[str]) -> None:
    """The list is all of their kills, so one that is left out is taken back."""
    if assassin.card != "assassin":
        raise NotYours(because("round_assassins_only", "Only an assassin has kills to own up to."))
    if any(_find_kill(state, each).players == [assassin.id] for each in set(entry_ids)):
        raise IllegalAction(because("round_own_death", "Your own death was someone else's work."))
    for entry in kills(state):
        if entry.id in entry_ids and assassin.id not in entry.confessed:
            entry.confessed.append(assassin.id)
        elif entry.id not in entry_ids and assassin.id in entry.confessed:
            entry.confessed.remove(assassin.id)


def forget_the_undone(state: State) -> None:
    """After a void, which can bring a ghost back, and take a death or a latecomer away."""
    playing = {player.id for player in state.players}
    out = {player.id for player in state.players if player.standing == "out"}
    deaths = {entry.id for entry in kills(state)}
    state.guesses = {
        ghost: [each for each in named if each in playing]
        for ghost, named in state.guesses.items()
        if ghost in out
    }
    state.last_words = {ghost: text for ghost, text in state.last_words.items() if ghost in out}
    state.votes = {
        voter: entry for voter, entry in state.votes.items() if voter in playing and entry in deaths
    }


def votes(state: State) -> Counter[str]:
    return Counter(state.votes.values())


def ghosts(state: State) -> list[Ghost]:
    """It counts assassins, so it is only for an unmasked round."""
    assassins = {player.id for player in state.players if player.card == "assassin"}
    found = (
        Ghost(
            id=player.id,
            guess=list(named := state.guesses.get(player.id, [])),
            right=len(assassins.intersection(named)),
            last_words=state.last_words.get(player.id, ""),
        )
        for player in state.players
        if player.standing == "out"
    )
    return [ghost for ghost in found if ghost["guess"] or ghost["last_words"]]


def open_verbs(state: State) -> set[StoryVerb]:
    """The same for every player, so a push to the whole room works it out once."""
    verbs = {verb for verb in STORY_PHASES if not why_not(state, verb)}
    if not state.living("assassin"):
        verbs.discard("guess")
    return verbs if kills(state) else verbs - {"vote_death", "confess"}


def own_story(state: State, player: Player, verbs: set[StoryVerb]) -> OwnStory:
    is_ghost = player.standing == "out"
    fits = {
        "guess": is_ghost,
        "last_words": is_ghost,
        "vote_death": True,
        "confess": player.card == "assassin",
    }
    return {
        "may": [verb for verb in STORY_PHASES if verb in verbs and fits[verb]],
        "guess": list(state.guesses.get(player.id, [])),
        "last_words": state.last_words.get(player.id, ""),
        "vote": state.votes.get(player.id),
    }
