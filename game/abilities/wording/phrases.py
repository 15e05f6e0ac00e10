"""The pieces that sentences are made of, and what a reader knows at each point of an ability."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from game.abilities import queries as q
from game.abilities.definitions import Card
from game.abilities.effects import Effect
from game.abilities.node import Node, walk
from game.abilities.queries import Selector
from game.abilities.terms import Zone
from game.abilities.wording.english import listed, plural_of, present, spaced


class WordingError(NotImplementedError):
    """There are no words for a node, or for this use of it."""

    def __init__(self, node: object) -> None:
        super().__init__(f"no wording for {node!r}")


@dataclass(frozen=True)
class Phrase:
    """A noun phrase, in the form that it has as an object."""

    text: str
    # The noun by which it is mentioned again: "that creature".
    kind: str = "permanent"
    plural: bool = False
    # What it stands for. Phrases with the same key are about the same things.
    key: Selector | None = None
    # Whose cards they are and where, if the reader can tell.
    owner: Selector | None = None
    zone: Zone | None = None
    # What was done to them, for "discarded this way".
    fate: str = ""

    @property
    def is_you(self) -> bool:
        return self.text == "you"

    @property
    def is_player(self) -> bool:
        return self.kind == "player"

    @property
    def is_pronoun(self) -> bool:
        return self.text in ("it", "them")

    @property
    def subject(self) -> str:
        return "they" if self.text == "them" else self.text

    @property
    def possessive(self) -> str:
        regular = f"{self.text}'" if self.plural and self.text.endswith("s") else f"{self.text}'s"
        return {"you": "your", "it": "its", "them": "their"}.get(self.text, regular)

    @property
    def pronoun(self) -> Phrase:
        if self.is_you:
            return self
        return replace(self, text="them", plural=True) if self.plural or self.is_player else replace(self, text="it")

    @property
    def again(self) -> Phrase:
        return replace(self, text=f"those {plural_of(self.kind)}" if self.plural else f"that {self.kind}")

    def does(self, *predicates: str, joiner: str = "and") -> str:
        agreeing = (present(predicate, self.plural or self.is_you) for predicate in predicates)
        return spaced(self.subject, listed(agreeing, joiner))


YOU = Phrase("you", "player", key=q.You())


@dataclass(frozen=True)
class Clause:
    """Somebody does something. With no subject, the one predicate is the finished words."""

    subject: Phrase | None
    # Each starts with a bare verb: "draw a card".
    predicates: tuple[str, ...]
    # Whether it shares a sentence with the clause before it, if that has the same subject.
    follows: bool = False
    # Whether "you" is said, rather than left out as in an order.
    says_you: bool = False
    # Whether the predicates are done one after another, rather than all true at once.
    in_order: bool = True


def clause(subject: Phrase, *words: str, follows: bool = False, says_you: bool = False) -> Clause:
    another_player = subject.is_player and not subject.is_you
    return Clause(subject, (spaced(*words),), follows or another_player, says_you)


def verbatim(words: str) -> Clause:
    return Clause(None, (words,))


def mentions_candidate(*parts: Node | int) -> bool:
    return any(isinstance(part, Node) and q.Recall(q.Memo.CANDIDATE) in walk(part) for part in parts)


Known = dict[Selector, Phrase]


@dataclass
class Scope:
    """What the reader has been told so far. Wording a node updates it, so word things in the order that they print."""

    this: Phrase
    # The zone that the ability works from, until the text has named it.
    unsaid_zone: Zone | None = None
    targets: dict[int, q.Target] = field(default_factory=dict)
    # How to mention again each thing that has been introduced.
    known: Known = field(default_factory=dict)
    # The key of what "it" would be taken for, and of who "they" would.
    topic: Selector | None = None
    actor: Selector | None = None
    # The first instruction of a triggered ability.
    opens_trigger: Node | None = None
    # What a ResultAmount counts.
    toll: str = "life lost or damage dealt"
    # Where the cards that were last exiled came from. Only a card that goes back there is "returned".
    exiled_from: Zone | None = None
    # What HasType(None) stands for.
    chosen_type: str = "the chosen type"
    # The names of the doors that "this door" can be.
    doors: tuple[str, ...] = ()
    # These need only be named when they are made again.
    described_tokens: tuple[Card, ...] = ()
    # What the terms that were used stand for, to be said at the end of the paragraph.
    reminders: list[str] = field(default_factory=list)
    # What an EventAmount is called.
    event_amount: str = "that amount"
    # Words that must go before the instruction being worded: "for each opponent".
    preamble: str = ""
    # What was known as each instruction began, so that one can be worded alone.
    known_before: dict[Effect, Known] = field(default_factory=dict)

    def expect_targets(self, effect: Effect) -> None:
        for node in walk(effect):
            if isinstance(node, q.Target):
                self.targets[node.slot] = node
                self.known.pop(q.Targeted(node.slot), None)

    def remember(self, memo: q.Memo, phrase: Phrase, *, as_topic: bool = True) -> None:
        key = q.Recall(memo)
        self.known[key] = replace(phrase, key=key)
        if as_topic and not phrase.is_player:
            self.topic = key

    def remember_result(self, things: Phrase, fate: str, kind: str = "card") -> None:
        result = replace(things, kind=kind, fate=fate).again
        still_topic = self.topic == things.key
        if fate in ("destroyed", "sacrificed", "exiled"):
            noun = "permanent" if " or " in things.kind else things.kind
            text = f"the {plural_of(noun)} {fate} this way" if things.plural else f"the {fate} {noun}"
            self.remember(q.Memo.DEPARTED, Phrase(text, noun, things.plural, fate=fate), as_topic=False)
        self.remember(q.Memo.RESULT, result, as_topic=still_topic and not isinstance(things.key, q.This))

    def take_in_turn(self, things: Phrase) -> None:
        """Memo.CANDIDATE is now each of these."""
        one = replace(things, plural=False)
        self.remember(q.Memo.CANDIDATE, one.again if one.is_player else one.pronoun, as_topic=False)

    def aside(self) -> Scope:
        """A copy, for words that the rest of the text will not refer back to."""
        return replace(self, known=dict(self.known))

    def about(self, this: Phrase) -> Scope:
        """A copy in which "this" is something else."""
        return replace(self, this=this, known=self.known | {q.This(): this}, unsaid_zone=None)

    def granted_to(self, holder: Phrase) -> Scope:
        """The scope of an ability in quotation marks."""
        this = Phrase(f"this {holder.kind}", holder.kind, key=q.This())
        return Scope(this, reminders=self.reminders, known_before=self.known_before)
