import gzip
import io
import json

import pytest

from cardcache import CardKey, State
from cardcache.bulk import BadBulkFile
from cardcache.status import Fault
from cardcache.store import CardStore
from cardcache.timing import Timing
from game.cli import main
from game.decks.imported import import_deck
from game.decks.reading import read_list

QUICK = Timing(api_gap=0.001, first_retry=0.001)


def ignore(done, total):
    pass


def card(name, **fields):
    return {"oracle_id": name + str(fields), "name": name, "layout": "normal"} | fields


def bulk(*cards):
    return gzip.compress(b"".join(json.dumps(each).encode() + b"\n" for each in cards))


def offer(server, content):
    server.scans["/file"] = content
    server.faults["/bulk-data"] = lambda handler: handler.send_json({"jsonl_download_uri": f"{server.url}/file"})


@pytest.fixture
def store(folder, server):
    return CardStore(folder, server.url, timing=QUICK)


def found(store, name):
    return json.loads(store.database.find([name]).get(name, "null"))


def test_cards_are_asked_for_in_batches_and_only_once(store, server):
    keys = [CardKey(server.add(f"Imp {number}")["name"]) for number in range(80)] + [CardKey("Nobody")]
    store.look_up(keys)
    store.look_up(keys)
    assert [len(request.identifiers) for request in server.requests] == [75, 6]
    assert len(store.database.cards()) == 80


def test_a_sync_keeps_what_rules_need_and_skips_what_is_no_card(store, server):
    imp = card("Imp", oracle_text="Grin.", edhrec_rank=3, prices={"usd": "1"})
    offer(server, bulk(imp, {"name": "No id"}, [], card("Elf", layout="token"), card("Art", layout="art_series")))
    assert store.sync(ignore, ignore) == (1, 3)
    assert found(store, "Imp") == {"name": "Imp", "layout": "normal", "oracle_text": "Grin.", "edhrec_rank": 3}
    assert store.database.names() == ["Imp"]


def test_names_are_found_loosely_and_the_tournament_card_wins(store):
    legal = {"legalities": {"vintage": "legal"}}
    faces = [{"name": "Æther Café"}, {"name": "Down"}, {"name": "Out"}]
    cards = [card("Imp"), card("Imp", **legal), card("Imp", power="1"), card("Out", **legal), card("Down")]
    store.sync_from(io.BytesIO(bulk(card("Æther Café // Down // Out", card_faces=faces, **legal), *cards)), ignore)
    assert found(store, "AETHER cafe") == found(store, "down") == found(store, "aether cafe/down/out")
    assert found(store, "down")["card_faces"] == faces
    assert found(store, "out")["name"] == "Out"
    assert "legalities" in found(store, "imp")
    assert [json.loads(each) for each in store.database.cards() if b"Imp" in each] == [found(store, "Imp")]


def test_a_sync_that_fails_midway_changes_nothing(store):
    store.sync_from(io.BytesIO(bulk(card("Old"))), ignore)
    content = bulk(*(card(f"New {number}") for number in range(600)))

    reports = iter(range(9))

    def interrupt(done, total):
        if next(reports) == 2:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        store.sync_from(io.BytesIO(content), interrupt)
    with pytest.raises(BadBulkFile):
        store.sync_from(io.BytesIO(content[:-20]), ignore)
    assert store.database.names() == ["Old"]


def test_a_download_that_breaks_off_starts_again(store, server):
    content = bulk(card("Imp"))
    offer(server, content)

    def cut_once(handler):
        del server.faults["/file"]
        handler.send(200, content[:30], {"Content-Length": len(content)})

    server.faults["/file"] = cut_once
    assert store.sync(ignore, ignore) == (1, 0)
    assert len(server.seen("/file")) == 2


def test_a_bulk_file_at_another_origin_is_not_requested(store, server, other_server):
    offer(server, b"")
    server.faults["/file"] = lambda handler: handler.send(302, headers={"Location": f"{other_server.url}/file"})
    with pytest.raises(Fault, match="outside"):
        store.sync(ignore, ignore)
    assert other_server.requests == []


def test_a_lockout_is_not_pressed(store, server):
    server.faults["/"] = lambda handler: handler.send(429, headers={"Retry-After": 30})
    with pytest.raises(Fault) as caught:
        store.look_up([CardKey("Imp")])
    assert (caught.value.state, len(server.requests)) == (State.RATE_LIMITED, 1)


def test_a_sync_replaces_a_damaged_database(store, folder):
    folder.mkdir()
    store.database.path.write_bytes(b"not a database" * 100)
    assert store.sync_from(io.BytesIO(bulk(card("Imp"))), ignore).cards == 1


def test_scans_fetched_ahead_are_shown_offline_even_after_a_sync(store, server, open_cache):
    token = server.add("Elf", "blue", "token")
    imp = server.add("Imp", all_parts=[{"id": token["id"], "name": "Elf", "component": "token"}])
    keys = [CardKey("Elf Token", "token"), CardKey("Imp"), CardKey("Nobody")]
    assert store.fetch_scans(keys, ignore) == [CardKey("Nobody")]
    store.sync_from(io.BytesIO(bulk(imp | {"image_uris": server.scan("reprint", "green")})), ignore)
    offline = open_cache(None)
    assert [offline.await_color(key) for key in keys[:2]] == [(0, 0, 255), (255, 0, 0)]


def test_a_lists_cards_are_fetched_together_and_kept_for_offline_use(server, monkeypatch):
    server.add("Imp")
    server.add("Dawn // Gloom", card_faces=[{"name": "Dawn"}, {"name": "Gloom"}])
    listing = read_list("2 Imp\n1 Dawn/Gloom\n1 Nobody\n9 Forest")
    offline = import_deck(listing)
    assert offline.deck.unknown == ("Imp", "Dawn/Gloom", "Nobody")
    with monkeypatch.context() as online:
        online.setenv("GRAND_SCHEME_SCRYFALL", server.url)
        assert import_deck(listing).problems == ["Line 3: No card called “Nobody” is known."]
    assert len(server.requests) == 1
    assert list(import_deck(listing).deck.printed) == ["Imp", "Dawn // Gloom"]


def test_a_lists_scans_include_its_backs_and_its_compiled_cards_tokens(server, monkeypatch, tmp_path, capsys):
    token = server.add("Salamander", layout="token", power="3", toughness="5", colors=["G"])
    part = {"id": token["id"], "name": "Salamander", "component": "token"}
    text = "Create a 3/5 green Salamander creature token."
    server.add("Newt Call", type_line="Sorcery", oracle_text=text, all_parts=[part])
    faces = [{"name": name, "type_line": "Land", "image_uris": server.scan(name, "red")} for name in ("Dawn", "Gloom")]
    server.add("Dawn // Gloom", layout="transform", card_faces=faces, image_uris={})
    (tmp_path / "list").write_text("1 Newt Call\n1 Dawn")
    monkeypatch.setenv("GRAND_SCHEME_SCRYFALL", server.url)
    assert main(["sync", "--images", str(tmp_path / "list")]) == 0
    assert capsys.readouterr().out == "4 scans are ready.\n"
    assert len({request.path for request in server.seen("/images")}) == 4
