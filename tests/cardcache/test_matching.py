import re

from cardcache import CardKey

RED, BLUE = (255, 0, 0), (0, 0, 255)


def token(server, color, power, colors):
    card = server.add("Imp", color, "token", power=power, toughness=power, colors=colors)
    return {"id": card["id"], "name": "Imp", "component": "token"}


def test_kinds_that_share_a_name_stay_apart(server, open_cache):
    server.add("Other Plot", layout="scheme")
    for layout, color in [("normal", "red"), ("scheme", "blue"), ("vanguard", "white")]:
        server.add("Twin", color, layout)
    cache = open_cache(server.url)
    colors = [cache.await_color(CardKey("Twin", kind)) for kind in ("card", "scheme", "vanguard")]
    assert colors == [RED, BLUE, (255, 255, 255)]


def test_two_sided_cards_are_asked_for_by_their_front_and_show_each_face(server, open_cache):
    faces = [
        {"name": name, "image_uris": server.scan(name, color)} for name, color in [("Egg", "red"), ("Hen", "blue")]
    ]
    del server.add("Egg // Hen", layout="transform", card_faces=faces)["image_uris"]
    cache = open_cache(server.url)
    assert cache.await_color(CardKey("Egg // Hen")) == RED
    assert server.requests[0].identifiers == [{"name": "Egg"}]
    assert cache.await_color(CardKey("Hen")) == BLUE


def test_a_whole_tournament_card_wins_its_name(server, open_cache):
    server.add("Egg", "blue", legalities={"legacy": "legal"})
    server.add("Egg", legalities={"legacy": "not_legal"})
    server.add("Egg // Hen", legalities={"legacy": "legal"}, card_faces=[{"name": "Egg"}, {"name": "Hen"}])
    assert open_cache(server.url).await_color(CardKey("Egg")) == BLUE


def test_odd_records_do_not_spoil_their_batch(server, open_cache):
    server.add("Odd Colors", colors=7)
    server.add("No Oracle Id", oracle_id=None)
    server.add("No Scan", image_status="missing")
    server.add("Only WebP", image_uris={"display": server.scan("webp", "blue")["large"]})
    cache = open_cache(server.url)
    cache.fetch(*(CardKey(card["name"]) for card in server.cards))
    assert cache.await_color(CardKey("Only WebP")) == BLUE
    assert len(server.seen("/images")) == 1


def test_a_token_is_found_once_a_card_that_makes_it_is_known(server, open_cache):
    parts = [
        token(server, "red", "1", ["R"]),
        token(server, "blue", "1", ["R", "B"]),
        token(server, "white", "2", ["R"]),
    ]
    server.add("Imp Keeper", all_parts=parts)
    small, gold = CardKey("Imp", "token", "1", "1", "R"), CardKey("Imp Token", "token", "1", "1", "RB")
    cache = open_cache(server.url)
    cache.fetch(small, gold)
    assert server.requests == []
    cache.prefetch([CardKey("Imp Keeper")])
    assert (cache.await_color(small), cache.await_color(gold)) == (RED, BLUE)


def test_a_token_with_no_match_or_several_gets_no_scan(server, open_cache):
    server.add("Imp Keeper", all_parts=[token(server, "red", "1", ["R"]), token(server, "blue", "1", ["R"])])
    imps = [CardKey("Imp", "token", power, power, "R") for power in "15"]
    open_cache(server.url).fetch(CardKey("Imp Keeper"), *imps)
    assert len(server.seen("/cards")) == 2
    assert [request.path for request in server.seen("/images")] == ["/images/2"]


def test_no_text_reaches_a_file_name_or_the_sql(server, open_cache, folder):
    name = "../../x'); DROP TABLE cards; --"
    server.add(name, id="../id", oracle_id="../oracle", image_uris={"large": f"{server.url}/images/0?../../x"})
    cache = open_cache(server.url)
    cache.fetch(CardKey(name), CardKey(""))
    assert cache.await_color(CardKey(name)) == RED
    files = sorted(path.relative_to(folder).as_posix() for path in folder.parent.rglob("*") if path.is_file())
    assert re.fullmatch(r"cards-v\d+\.sqlite3 images/[0-9a-f]{64}", " ".join(files))
