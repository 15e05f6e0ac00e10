"""English grammar, which knows nothing of cards."""

from collections.abc import Iterable

_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_PLURALS = {"Plains": "Plains", "Merfolk": "Merfolk", "Equipment": "Equipment", "Fungus": "Fungi", "Hero": "Heroes"}
_SINGULAR_VERBS = {"be": "is", "have": "has", "don't": "doesn't", "can't": "can't", "can": "can", "may": "may",
                   "must": "must"}  # fmt: skip
_PAST_VERBS = {"cast": "cast", "deal": "dealt", "draw": "drew", "leave": "left", "lose": "lost", "set": "set",
               "become": "became"}  # fmt: skip


def number_word(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def ordinal(number: int) -> str:
    return _ORDINALS[number - 1] if 0 < number <= len(_ORDINALS) else f"{number}th"


def times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{number_word(count)} times")


def with_article(words: str) -> str:
    vowel = words[0].lower() in "aeiou" or words.startswith(("8", "11/", "18/", "X"))
    return f"{'an' if vowel else 'a'} {words}"


def plural_of(noun: str) -> str:
    if noun in _PLURALS:
        return _PLURALS[noun]
    return f"{noun[:-1]}ves" if noun.endswith(("lf", "rf")) else _with_s(noun)


def _with_s(word: str) -> str:
    if word.endswith(("s", "x", "ch", "sh")):
        return f"{word}es"
    return f"{word[:-1]}ies" if word.endswith("y") and word[-2] not in "aeiou" else f"{word}s"


def present(predicate: str, plural: bool) -> str:
    """Makes a predicate that starts with a bare verb agree with its subject."""
    verb, _, rest = predicate.partition(" ")
    if verb == "be" and rest.startswith("not "):
        return spaced("aren't" if plural else "isn't", rest.removeprefix("not "))
    if plural:
        return spaced("are" if verb == "be" else verb, rest)
    return spaced(_SINGULAR_VERBS.get(verb) or _with_s(verb), rest)


def past(predicate: str, plural: bool) -> str:
    verb, _, rest = predicate.partition(" ")
    if verb == "be":
        return spaced("were" if plural else "was", rest)
    return spaced(_PAST_VERBS.get(verb) or f"{verb.removesuffix('e')}ed", rest)


def gerund(predicate: str) -> str:
    verb, _, rest = predicate.partition(" ")
    stem = f"{verb}{verb[-1]}" if verb in ("put", "tap", "untap") else verb.removesuffix("e")
    return spaced(f"{stem}ing", rest)


def spaced(*words: str) -> str:
    return " ".join(word for word in words if word).replace(" ,", ",")


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *most, last = items
    if not most:
        return last
    comma = "," if len(most) > 1 or joiner == "then" else ""
    return f"{', '.join(most)}{comma} {joiner} {last}"


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def uncapitalised(words: str) -> str:
    return words[:1].lower() + words[1:]


def closed(words: str) -> str:
    return words if words.endswith((".", '."', ".)", '.)"')) else f"{words}."


def sentence(words: str) -> str:
    return closed(capitalised(words)) if words else ""


def prose(first: str, *others: str) -> str:
    """Sentences in a row. The first is not capitalised, since it may go on from a trigger or a condition."""
    following = [sentence(other) for other in others if other]
    return spaced(closed(first), *following) if following else first
