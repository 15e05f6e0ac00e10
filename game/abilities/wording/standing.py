"""Instructions about players' standing in the game."""

from game.abilities import effects as e
from game.abilities.wording import nouns
from game.abilities.wording.instructions import words_for
from game.abilities.wording.phrases import YOU, Clause, Scope, clause


@words_for(e.Proliferate)
def _proliferate(effect: e.Proliferate, scope: Scope) -> Clause:
    return clause(YOU, "proliferate")


@words_for(e.BecomeMonarch)
def _become_monarch(effect: e.BecomeMonarch, scope: Scope) -> Clause:
    return clause(nouns.actor(effect.who, scope), "become the monarch", says_you=True)


@words_for(e.WinGame)
def _win_game(effect: e.WinGame, scope: Scope) -> Clause:
    return clause(nouns.actor(effect.who, scope), "win the game", says_you=True)


@words_for(e.LoseGame)
def _lose_game(effect: e.LoseGame, scope: Scope) -> Clause:
    return clause(nouns.actor(effect.who, scope), "lose the game", says_you=True)
