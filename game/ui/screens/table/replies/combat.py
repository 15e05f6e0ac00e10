"""Declaring attackers and blockers."""

from abc import abstractmethod
from functools import partial

from game.abilities.terms import Keyword
from game.engine.decisions import Attackers, Blockers, IllegalAnswerError
from game.engine.state import Id, Ids, is_player
from game.i18n import _, ngettext
from game.ui.card_words import name_of
from game.ui.screens.table.flow import Flow
from game.ui.screens.table.replies.reply import Button, Mark, Prompt, Reply


class Pairing(Reply):
    """Creatures are picked up, then pointed at something. One that has a single choice is pointed at once."""

    def __init__(self, flow: Flow, options: dict[Id, Ids], capacity: dict[Id, int]) -> None:
        super().__init__(flow)
        self.options = options
        self.capacity = capacity
        self.pairs: dict[Id, Ids] = {}
        for creature, other in flow.session.proposal():
            self._join(creature, other)
        self.held: list[Id] = []

    @abstractmethod
    def why_not(self, creature: Id) -> str: ...

    @abstractmethod
    def mismatch(self) -> str: ...

    def mark(self, thing: Id) -> Mark | None:
        if thing in self.held:
            return Mark.CHOSEN
        if any(thing in self._open_to(creature) for creature in self.held):
            return Mark.OPTION
        return Mark.PLAYABLE if thing in self.options and thing not in self.pairs else None

    def badge(self, thing: Id) -> str:
        return _("Chosen") if thing in self.held else ""

    def click(self, pile: Ids) -> None:
        thing = pile[0]
        if thing in self.held:
            self.held.remove(thing)
            self.pairs.pop(thing, None)
        elif thing in self.pairs and not self._open_to(thing):
            del self.pairs[thing]
        elif thing in self.options:
            self.pick_up(pile)
        elif self.held:
            self.point(tuple(self.held), thing)
        elif not any(thing in others for others in self.pairs.values()):  # the second click of a pair made at once
            raise IllegalAnswerError(self.why_not(thing).format(name=name_of(self.view, thing)))

    def right_click(self, pile: Ids) -> None:
        self.click(pile[:1])

    def can_drag(self, thing: Id) -> bool:
        return thing in self.options

    def drop(self, pile: Ids, onto: Ids) -> None:
        if onto == pile:
            self.click(pile)
        else:
            self.point(pile, onto[0])

    def back_out(self) -> None:
        if not self.held:
            self.pairs.clear()
        self.held.clear()

    def pick_up(self, creatures: Ids) -> None:
        for creature in creatures:
            if len(choices := self._open_to(creature)) == 1:
                self._join(creature, choices[0])
            else:
                self.held.append(creature)

    def point(self, creatures: Ids, at: Id) -> None:
        able = [creature for creature in creatures if at in self.options[creature]]
        if not able:
            names = {"creature": name_of(self.view, creatures[0]), "other": name_of(self.view, at)}
            raise IllegalAnswerError(self.mismatch().format(**names))
        for creature in able:
            self._join(creature, at)
        self.held = [creature for creature in self.held if creature not in able]

    def declare(self) -> None:
        self.flow.answer(tuple((creature, other) for creature, others in self.pairs.items() for other in others))

    def _open_to(self, creature: Id) -> Ids:
        taken = self.pairs.get(creature, ())
        has_room = len(taken) < self.capacity.get(creature, 1)
        return tuple(other for other in self.options[creature] if has_room and other not in taken)

    def _join(self, creature: Id, other: Id) -> None:
        """With no room left, its earliest choice gives way."""
        kept = (each for each in self.pairs.get(creature, ()) if each != other)
        self.pairs[creature] = (*kept, other)[-self.capacity.get(creature, 1) :]


class AttackReply(Pairing):
    def __init__(self, flow: Flow, question: Attackers) -> None:
        self._question = question
        super().__init__(flow, question.options, {})
        self.attacks = self.pairs
        self._required = question.required

    def click(self, pile: Ids) -> None:
        before = dict(self.pairs), list(self.held)
        super().click(pile)
        if pile[0] in self.options and before == (self.pairs, self.held):
            raise IllegalAnswerError(_("There is not enough mana to pay for another attacker."))

    def pick_up(self, creatures: Ids) -> None:
        """As many as can be paid for: first those that must attack, and last those that could make the mana."""
        makers = {each for purse in self._question.purses for each, mana in purse.creatures.items() if mana}
        super().pick_up(tuple(sorted(creatures, key=lambda each: (each not in self._required, each in makers))))
        self._drop_the_unaffordable()

    def point(self, creatures: Ids, at: Id) -> None:
        able = [creature for creature in creatures if at in self.options[creature]]
        if able and not any(self._can_afford(creature, at) for creature in able):
            raise IllegalAnswerError(_("There is not enough mana to pay for another attacker."))
        held = list(self.held)
        super().point(creatures, at)
        self.held = [creature for creature in held if creature in self.held or creature not in self.pairs]
        self._drop_the_unaffordable()

    def badge(self, thing: Id) -> str:
        if price := self._question.prices.get(thing):
            return _("{count} mana each").format(count=price)
        return _("Must attack") if thing in self._required else super().badge(thing)

    def prompt(self) -> Prompt:
        count = len(self.pairs)
        if self.held:
            weakest = min(self._affordable(self.held[0]), key=self._resilience)
            label = _("Attack {name}").format(name=name_of(self.view, weakest))
            main = Button("aim", label, partial(self._attack, weakest))
            back = Button("back", _("Go back"), self.back_out)
            return Prompt(
                _("Attack whom?"),
                _("Click a player or planeswalker, or add more creatures."),
                main,
                (back,),
                self._bill(),
            )
        label = _("Attack with {count}").format(count=count) if count else _("No attack")
        free = tuple(creature for creature in self.options if creature not in self.pairs and self._affordable(creature))
        other = Button("all", _("All attack"), partial(self.pick_up, free))
        text = _("Click creatures, or drag them to a defender. Right-click takes one from a pile.")
        if self._question.prices:
            text = _("Each attacker costs the mana that its defender shows. Lands are tapped for you.")
        others = (other if free else Button("clear", _("Clear"), self.back_out),)
        return Prompt(_("Declare attackers"), text, Button("confirm", label, self.declare), others, self._bill())

    def why_not(self, creature: Id) -> str:
        view = self.view
        if not view.is_a(creature, "Creature") or view.controller(creature) not in view.active_players:
            return _("First click a creature to attack with.")
        if view.object(creature).tapped:
            return _("{name} is tapped.")
        if view.is_summoning_sick(creature):
            return _("{name} has only just arrived, and cannot attack this turn.")
        if self._question.prices and not view.has(creature, Keyword.DEFENDER):
            return _("{name} cannot attack, or there is not the mana to pay for it.")
        return _("{name} has defender.") if view.has(creature, Keyword.DEFENDER) else _("{name} cannot attack.")

    def mismatch(self) -> str:
        return _("{creature} cannot attack {other}.")

    def _attack(self, defender: Id) -> None:
        self.point(tuple(self.held), defender)
        if not (self.held or self._question.prices):  # a price is seen before it is paid
            self.declare()

    def _join(self, creature: Id, other: Id) -> None:
        if self._can_afford(creature, other):
            super()._join(creature, other)

    def _can_afford(self, creature: Id, defender: Id) -> bool:
        if not self._question.prices:
            return True
        attacks = {each: others[0] for each, others in self.pairs.items()} | {creature: defender}
        return self._question.is_affordable(tuple(attacks.items()))

    def _affordable(self, creature: Id) -> Ids:
        return tuple(defender for defender in self.options[creature] if self._can_afford(creature, defender))

    def _drop_the_unaffordable(self) -> None:
        self.held = list(filter(self._affordable, self.held))

    def _bill(self) -> str:
        question, attacks = self._question, tuple((each, others[0]) for each, others in self.pairs.items())
        if not question.prices:
            return ""
        price = sum(question.price(attacks, purse) for purse in question.purses)
        return _("Costs {count} of {total} mana").format(count=price, total=sum(each.mana for each in question.purses))

    def _resilience(self, defender: Id) -> tuple[bool, int]:
        return (False, self.view.state.players[defender].life) if is_player(defender) else (True, 0)


class BlockReply(Pairing):
    def __init__(self, flow: Flow, question: Blockers) -> None:
        super().__init__(flow, question.options, question.capacity)
        self.blocks = self.pairs
        self._question = question

    def badge(self, thing: Id) -> str:
        if thing in self.capacity:
            return _("Blocks {count} of {most}").format(count=len(self.pairs.get(thing, ())), most=self.capacity[thing])
        return _("Must be blocked") if thing in self._question.must_be_blocked else super().badge(thing)

    def prompt(self) -> Prompt:
        count = sum(map(len, self.pairs.values()))
        if self.held:
            back = Button("back", _("Go back"), self.back_out)
            waiting = Button("confirm", _("Confirm"), None)
            return Prompt(_("Block which attacker?"), _("Click an attacker outlined in blue."), waiting, (back,))
        label = ngettext("Confirm {count} block", "Confirm {count} blocks", count) if count else _("No blocks")
        text = _("Click a creature, then the attacker it blocks, or drag it there.")
        if len(self.view.members(self.view.team_of(self._question.player))) > 1:
            text = _("Click a creature, then the attacker it blocks. You may block for a teammate.")
        others = (Button("clear", _("Clear"), self.back_out),) if count else ()
        return Prompt(_("Declare blockers"), text, Button("confirm", label.format(count=count), self.declare), others)

    def pick_up(self, creatures: Ids) -> None:
        super().pick_up(creatures[:1])

    def drop(self, pile: Ids, onto: Ids) -> None:
        super().drop(pile[:1], onto[:1])

    def why_not(self, creature: Id) -> str:
        if not self.view.is_a(creature, "Creature") or self.view.controller(creature) in self.view.active_players:
            return _("First click a creature to block with.")
        return _("{name} is tapped.") if self.view.object(creature).tapped else _("{name} cannot block any attacker.")

    def mismatch(self) -> str:
        return _("{creature} cannot block {other}.")
