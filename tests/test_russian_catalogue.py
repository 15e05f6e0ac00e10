import gettext
import io
import json
import subprocess
import sys
from string import Formatter
from types import SimpleNamespace

import pytest

from game import i18n
from game.abilities.terms import Keyword
from game.cards import CARDS
from game.cli import main
from game.decks import built_in_decks
from game.i18n import _, ngettext
from game.session.settings import SettingsFile
from scripts import catalogue as tool

[PATH] = tool.CATALOGUES


@pytest.fixture(scope="module")
def catalogue():
    return tool.read(PATH)


def placeholders(text):
    return {name for _literal, name, _format, _conversion in Formatter().parse(text) if name}


def test_the_compiled_catalogue_is_up_to_date(catalogue):
    def entries(content):
        return gettext.GNUTranslations(io.BytesIO(content))._catalog | {"": "the header names Babel's version"}

    committed = entries(PATH.with_suffix(".mo").read_bytes())
    assert committed == entries(tool.compiled(catalogue)), "run scripts/catalogue.py"


def test_translations_keep_their_placeholders(catalogue):
    for message in filter(lambda message: message.id and all(tool.forms(message.string)), catalogue):
        english = [placeholders(form) for form in tool.forms(message.id)]
        for form in tool.forms(message.string):
            assert set.intersection(*english) <= placeholders(form) <= set.union(*english), message.id
            # The first form serves 21 as well as 1.
            assert "count" in placeholders(form) or "count" not in english[-1], message.id


def test_plurals_have_three_forms(catalogue, russian):
    assert {len(message.string) for message in catalogue if message.pluralizable} == {3}
    words = [ngettext("{count} card", "{count} cards", count).format(count=count) for count in (1, 3, 5, 11, 21, 22)]
    assert words == ["1 карта", "3 карты", "5 карт", "11 карт", "21 карта", "22 карты"]


def test_every_string_in_the_code_is_translated():
    assert [message.id for message in tool.untranslated(tool.merged(PATH))] == []


def test_keywords_types_and_decks_of_the_built_in_cards_have_terms():
    terms = i18n.table("terms", "ru")
    assert set(Keyword) <= terms["keywords"].keys()
    words = {word for card in CARDS.values() for word in (*card.supertypes, *card.types, *card.subtypes)}
    assert words - terms["types"].keys() == {"Planeswalker"}
    assert {name for deck in built_in_decks() for name in (deck.title, deck.player_name)} <= terms["names"].keys()


@pytest.fixture
def system(monkeypatch):
    """Gives the language that these variables choose."""

    def system(**variables):
        for name in i18n.LOCALE_VARIABLES:
            monkeypatch.setenv(name, variables.get(name, ""))
        i18n.system_language.cache_clear()
        return i18n.language()

    yield system
    i18n.system_language.cache_clear()


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.KOI8-R", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LANGUAGE": "kk:ru:en"}, "ru"),
        ({"LANGUAGE": "en:ru"}, "en"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_locale_chooses_the_language(system, variables, language):
    assert system(**variables) == language


def test_windows_and_macos_are_asked_when_no_variable_is_set(system, monkeypatch):
    kernel = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x419))
    monkeypatch.setattr("ctypes.windll", kernel, raising=False)
    monkeypatch.setattr(subprocess, "check_output", lambda *_args, **_more: b'(\n    "ru-RU",\n    "en-US"\n)\n')
    for platform, language in (("win32", "ru"), ("darwin", "ru"), ("linux", "en")):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            assert system() == language


def test_a_setting_overrides_the_system(system):
    system(LANG="ru_RU")
    assert (_("Settings"), i18n.number(1234.5, 1), i18n.player_name("Gideon 2")) == (
        "Настройки",
        "1\xa0234,5",
        "Гидеон 2",
    )
    i18n.set_language("en")
    assert (_("Settings"), i18n.number(1234.5, 1), i18n.player_name("Gideon 2")) == ("Settings", "1,234.5", "Gideon 2")


def test_commands_follow_the_setting_but_their_json_does_not(capsys):
    def outputs():
        solo = ["simulate", "--json", "--variant", "solo", "--seat", "easy:gideon", "--games", "1", "--seed", "1"]
        main(["card", "Know Evil", "--json"])
        main([*solo, "--jobs", "1"])
        main(["card", "Zzzzzz"])
        out, error = capsys.readouterr()
        return [json.loads(line) for line in out.splitlines()], error

    facts, error = outputs()
    SettingsFile().change(language="ru")
    facts_in_russian, error_in_russian = outputs()
    assert facts_in_russian == facts != []
    assert "Zzzzzz" in error and error_in_russian.startswith(("Карт", "В базе"))


def test_a_terminal_without_cyrillic_gets_english(monkeypatch, capsys):
    SettingsFile().change(language="ru")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding="cp1252"))
        main(["--nonsense"])
    assert "(see “" in capsys.readouterr().err
