"""Rooms, face-down cards, other ways to cast, and the prompts and markers that come with them."""

import pygame

from game.abilities.terms import Zone
from game.engine.decisions import Why
from game.ui.log_lines import log_lines
from game.ui.screens.table.flow import Gate
from game.ui.screens.table.paint import cards
from game.ui.screens.table.passing import might_respond
from game.ui.screens.table.replies.ways import action_text

ROOM = "Bottomless Pool // Locker Room"
PEOPLE = ("human", "human")


def board(mine, hand="", theirs="", more=""):
    """The land in hand keeps the window from passing on to the next turn."""
    return f"""
[players.Ann]
hand = ["Command Tower", {hand}]
battlefield = [{mine}]
{more}
[players.Bob]
battlefield = [{theirs}]
"""


def manifested(name):
    return f'{{ card = "{name}", face_down = true, marks = ["Manifest"] }}'


def told(sitter, team=0):
    return [line.text for line in log_lines(sitter.table.flow.session.log(team), ["Ann", "Bob"])]


def face(sitter, name):
    return cards.face_now(sitter.view, sitter.named(name)[0])


def tips(sitter, name):
    """The tooltips that the pointer finds on its way down the middle of a card."""
    rect, found = sitter.table.layout.places[sitter.named(name)[0]], set()
    for y in range(rect.top, rect.bottom, 6):
        sitter.user.move_to((rect.centerx, y))
        if explained := sitter.app.controls.explainable():
            found.add(explained.tooltip)
    return " ".join(found)


def test_a_room_is_cast_by_one_door_and_unlocked_by_the_other(sitter, written):
    sitter.sit_at(board('"6 Island"', f'"{ROOM}"'))
    sitter.touch(ROOM)
    assert sitter.choices == ["Cast Bottomless Pool for {U}", "Cast Locker Room for {4}{U}"]
    sitter.user.hover("choice:1")
    assert "Tap 5" in written
    sitter.click("choice:1")
    assert [door.standing for door in face(sitter, ROOM).halves] == ["locked", "unlocked"]
    sitter.user.move_to(sitter.point_on(ROOM))
    assert "Tap 1" in written
    sitter.touch(ROOM)
    assert sitter.choices == ["Unlock Bottomless Pool for {U}"]
    sitter.click("choice:0")
    assert [door.standing for door in face(sitter, ROOM).halves] == ["unlocked", "unlocked"]
    assert {"Ann unlocks Locker Room.", "Ann unlocks Bottomless Pool."} <= set(told(sitter))


def test_a_door_that_cannot_be_used_says_why(sitter):
    sitter.sit_at(board(f'"Island", {{ card = "{ROOM}", unlocked = [1] }}', '"Beanstalk Giant"'))
    sitter.touch(ROOM)
    assert sitter.table.complaint == "You do not have the mana for Locker Room."


def test_a_door_on_the_stack_is_read_with_its_room(sitter):
    sitter.sit_at(board('"Island"', f'"{ROOM}"'))
    sitter.table.flow.passing.full_control = True
    sitter.touch(ROOM)
    assert sitter.table.reply.menu.refused == (("Cast Locker Room for {4}{U}", "Not enough mana."),)
    sitter.click("choice:0")
    assert [door.standing for door in cards.face_to_read(sitter.view, sitter.view.stack[0]).halves] == ["", "idle"]


def test_an_adventurer_waits_beside_the_hand(sitter, written):
    sitter.sit_at(board('"3 Forest"', '"Beanstalk Giant"'))
    sitter.touch("Beanstalk Giant")
    assert sitter.choices == ["Adventure: cast Fertile Footsteps for {2}{G}"]
    sitter.click("choice:0", "prompt.none")
    sitter.touch("Beanstalk Giant")
    assert sitter.names_in(Zone.EXILE, 0) == ["Beanstalk Giant"]
    assert sitter.table.complaint == "You do not have the mana for Beanstalk Giant."


def test_a_manifested_morph_has_two_ways_up(sitter, written):
    sitter.sit_at(board(f'"5 Forest", {manifested("Deathmist Raptor")}', theirs=manifested("Thragtusk")))
    mine, theirs = (cards.face_now(sitter.view, thing) for thing in sitter.named("Face-down creature"))
    assert (mine.true_name, mine.turning_cost) == ("Deathmist Raptor", "{1}{G}{G}")
    assert (theirs.true_name, theirs.turning_cost) == ("", None)
    sitter.touch(sitter.named("Face-down creature")[0])
    assert any(line.startswith("Turn up:") for line in written)
    assert sitter.choices == [
        "Turn Deathmist Raptor face up, with a +1/+1 counter, for its megamorph cost: {4}{G}",
        "Turn Deathmist Raptor face up for its mana cost: {1}{G}{G}",
    ]
    sitter.click("choice:0")
    assert sitter.view.power(sitter.named("Deathmist Raptor")[0]) == 4


def test_manifest_dread_tells_an_opponent_only_of_the_card_in_the_graveyard(sitter):
    room = "Experimental Lab // Staff Room"
    sitter.sit_at(board('"4 Forest"', f'"{room}"', more='library = ["Doom Blade", "Thragtusk", "Plains"]'))
    sitter.touch(room)
    sitter.click("choice:0")
    assert sitter.title == "Manifest"
    sitter.touch("Doom Blade")
    sitter.space()
    assert "Ann manifests a card." in told(sitter, 1)
    assert not any("Doom Blade" in line for line in told(sitter, 1))
    sitter.touch("Face-down creature")
    assert sitter.table.complaint.startswith("Doom Blade is no creature card")


def test_a_suspended_card_shows_its_time_counters(sitter, written):
    sitter.sit_at(board('"2 Swamp"', '"Suspended Sentence"'))
    sitter.touch("Suspended Sentence")
    assert sitter.choices == ["Suspend Suspended Sentence for {1}{B}, with 3 time counters"]
    sitter.click("choice:0")
    sitter.touch("Suspended Sentence")
    assert "is suspended" in sitter.table.complaint
    assert "3 time counters" in written
    assert "Ann suspends Suspended Sentence." in told(sitter)


def test_flashback_is_one_click_away_and_surveil_follows(sitter):
    more = 'graveyard = ["Otherworldly Gaze"]\nlibrary = ["Doom Blade", "3 Plains"]'
    sitter.sit_at(board('"2 Island"', more=more))
    sitter.touch("Otherworldly Gaze")
    assert (sitter.title, sitter.table.reply.prompt().main.label) == ("Surveil", "Keep on top")
    sitter.touch("Doom Blade")
    sitter.space()
    if sitter.question.why is Why.LIBRARY_ORDER:
        sitter.space()
    assert sitter.names_in(Zone.GRAVEYARD, 0) == ["Doom Blade"]


def test_life_and_leave_to_pay_nothing_are_told_apart(sitter):
    maze = '{ card = "Cramped Vents // Access Maze", unlocked = [2] }'
    sitter.sit_at(board(f'"5 Forest", {maze}, "2 One with the Multiverse"', '"Thragtusk"'))
    life = sitter.life("Ann")
    sitter.touch("Thragtusk")
    assert sorted(choice.splitlines()[0] for choice in sitter.choices) == [
        "Cast Thragtusk for 5 life",
        "Cast Thragtusk for {4}{G}",
        "Cast Thragtusk without paying",
    ]
    sitter.click(f"choice:{next(place for place, each in enumerate(sitter.choices) if '5 life' in each)}")
    assert sitter.life("Ann") == life - 5 + 5
    assert not any(sitter.view.object(land).tapped for land in sitter.named("Forest"))


def test_the_top_of_the_library_is_played_from_beside_the_hand(sitter):
    sitter.sit_at(board('"Augur of Autumn", "Island"', '"Otherworldly Gaze"', more='library = ["Swamp", "Doom Blade"]'))
    sitter.touch("Swamp", "Doom Blade")
    assert "Swamp" in sitter.names_in(Zone.BATTLEFIELD, 0)
    assert sitter.table.complaint.startswith("You may look at Doom Blade")


def test_delve_asks_for_the_cards_to_exile(sitter):
    sitter.sit_at(board('"7 Island"', '"Dig Through Time"', more='graveyard = ["Doom Blade", "Thragtusk"]'))
    sitter.touch("Dig Through Time")
    assert (sitter.title, sitter.table.reply.prompt().tally) == ("Delve", "0 of 1 or more")
    sitter.touch("Doom Blade")
    sitter.space()
    assert sitter.names_in(Zone.EXILE, 0) == ["Doom Blade"]


def test_a_miracle_is_shown_only_behind_the_curtain(sitter, drawn):
    sitter.sit_at(
        board('"Plains"', theirs='"Youthful Knight"', more='library = ["Terminus", "Plains"]'), PEOPLE, "upkeep"
    )
    while sitter.question.why is not Why.MIRACLE:
        sitter.space()
    assert sitter.table.flow.gate in (Gate.CURTAIN, Gate.RESUME)
    assert "Terminus" not in drawn
    sitter.space()
    assert sitter.table.reply.tray == tuple(sitter.named("Terminus"))
    assert sitter.table.reply.prompt().text.endswith("cast it now for {W}.")
    for _press in range(6):
        if sitter.names_in(Zone.BATTLEFIELD, 1):
            sitter.space()
    assert sitter.names_in(Zone.BATTLEFIELD, 1) == []


def test_cards_of_four_types_are_picked_one_by_one(sitter):
    graveyard = ["Doom Blade", "Thragtusk", "Sol Ring", "Swamp"]
    more = f"graveyard = {graveyard}"
    sitter.sit_at(board('"Winter, Cynical Opportunist"', more=more), step="main2")
    while sitter.question.why is not Why.CHOOSE:
        sitter.space()
    sitter.touch(*graveyard[:3])
    assert sitter.table.reply.prompt().tally == "Card types: 3 of 4"
    assert sitter.table.reply.prompt().main.action is None
    sitter.touch("Swamp")
    sitter.space()
    assert sitter.names_in(Zone.GRAVEYARD, 0) == []


def test_all_attack_sends_as_many_as_can_be_paid_for(sitter, written):
    sitter.sit_at(board('"Plains", "Thragtusk", "Youthful Knight"', theirs='"Sphere of Safety"'))
    sitter.space()
    life = sitter.life("Bob")
    sitter.click("prompt.all")
    assert (sitter.table.complaint, sitter.table.reply.prompt().tally) == ("", "Costs 1 of 1 mana")
    assert "1 mana each" in written
    sitter.touch("Youthful Knight")
    assert "not enough mana" in sitter.table.complaint
    sitter.space()
    assert sitter.life("Bob") == life - 5


def test_restricted_mana_is_shown_and_warned_of(sitter, written):
    sitter.sit_at(board('"Overgrown Zealot"'))
    sitter.touch("Overgrown Zealot")
    sitter.click("choice:1")
    sitter.click(f"choice:{sitter.question.options[0]}")
    assert "Restricted" in written
    sitter.space()
    assert sitter.title == "Lose unspent mana?"


def test_a_response_is_thought_possible_with_restricted_mana_or_the_top_card(sitter):
    board_with_souls = '{ card = "Séance Board", counters = { soul = 2 } }'
    assert might_respond(sitter.board(board(board_with_souls)), [0])
    assert not might_respond(sitter.board(board('"Thragtusk"')), [0])
    assert might_respond(sitter.board(board("", theirs='"One with the Multiverse", "Island"')), [1])
    assert not might_respond(sitter.board(board("", theirs='"Island"')), [1])


def test_markers_say_what_is_not_printed(sitter, written):
    mine = """
    { card = "Thriving Isle", chosen_color = "R" }, { card = "Thriving Isle", chosen_color = "G" },
    { card = "Giggling Skitterspike", marks = ["monstrous"] }, "Arvinox, the Mind Flail",
    { card = "Thragtusk", counters = { stun = 1, trample = 1 } },
    { card = "The Eldest Reborn", counters = { lore = 2 } },
    { card = "Cast Out", holds = ["Sun Titan"] }"""
    sitter.sit_at(board(mine, more='exile = ["Sun Titan"]'))
    assert {"Red", "Green", "Monstrous", "creature", "Stun", "Trample", "2 of 3", "Holds 1"} <= written
    assert [chapter.standing for chapter in face(sitter, "The Eldest Reborn").sections] == ["idle", "present", ""]
    assert "Sun Titan" in tips(sitter, "Cast Out")
    assert "would untap" in tips(sitter, "Thragtusk")


def test_goaded_tokens_are_marked(sitter, written):
    sitter.sit_at(board('"3 Swamp", "2 Forest"', '"Rendmaw, Creaking Nest"'))
    sitter.touch("Rendmaw, Creaking Nest")
    assert "Goaded" in written
    assert "Goaded by Ann" in tips(sitter, "Bird Token")


def test_a_word_is_chosen_by_what_it_does(sitter, written):
    sitter.sit_at(board('"2 Swamp", "2 Island"', '"Phenomenon Investigators"'))
    sitter.touch("Phenomenon Investigators")
    assert sitter.choices[0].startswith("Believe: Whenever")
    sitter.click("choice:Doubt")
    assert "Doubt" in written


def test_a_hidden_room_is_cast_by_the_door_that_is_chosen(sitter):
    bridge = f'{{ card = "Mosswort Bridge", remembers = ["{ROOM}"] }}'
    more = f'exile = [{{ card = "{ROOM}", face_down = true }}]'
    sitter.sit_at(board(f'{bridge}, "Forest", "2 Thragtusk"', more=more))
    assert ROOM in tips(sitter, "Mosswort Bridge")
    sitter.touch("Mosswort Bridge")
    sitter.click("choice:1", "prompt.main")
    assert [choice.partition(":")[0] for choice in sitter.choices] == ["Bottomless Pool", "Locker Room"]
    sitter.click("choice:Locker Room")
    assert [door.standing for door in face(sitter, ROOM).halves] == ["locked", "unlocked"]


def test_the_menu_of_ways_closes_on_escape(sitter):
    sitter.sit_at(board('"4 Mountain"', '"Star Athlete"'))
    sitter.touch("Star Athlete")
    assert sitter.choices[1] == "Blitz: cast Star Athlete for {3}{R}"
    sitter.user.press(pygame.KSCAN_ESCAPE)
    assert sitter.table.reply.menu is None


def test_a_card_that_comes_to_hold_another_is_drawn_anew(sitter, written):
    sitter.sit_at(board('"4 Plains"', '"Cast Out"', '"Youthful Knight"'))
    sitter.touch("Cast Out")
    sitter.click("choice:0")
    assert "Holds 1" in written


def test_face_down_forests_lie_apart_and_make_mana(sitter):
    sitter.sit_at(board('"Yedora, Grave Gardener", "Sakura-Tribe Elder", "Burnished Hart", "3 Island"'))
    for name in ("Burnished Hart", "Sakura-Tribe Elder"):
        sitter.touch(name)
        sitter.click("choice:0", "prompt.main", "prompt.none")
    forests = sitter.named("Face-down Forest")
    assert [cards.face_now(sitter.view, each).true_name for each in forests] == ["Burnished Hart", "Sakura-Tribe Elder"]
    assert len({sitter.point_on(each) for each in forests}) == 2
    assert "Ann puts Burnished Hart onto the battlefield face down." in told(sitter, 1)
    sitter.touch(forests[0])
    assert sitter.view.state.players[0].pool == "G"


def test_retrace_and_escape_name_what_else_they_cost(sitter):
    more = 'graveyard = ["Formless Genesis", "Cast Out", "3 Swamp"]'
    sitter.sit_at(board('"The Master of Keys", "3 Forest", "Plains"', more=more))
    actions = [action for action in sitter.question.actions if action.kind == "cast"]
    assert sorted(action_text(sitter.view, action) for action in actions) == [
        "Escape: cast Cast Out for {3}{W} + “exile three other cards from your graveyard”",
        "Retrace: cast Formless Genesis for {2}{G} + “discard a land card”",
    ]
    sitter.touch("Cast Out")
    assert "Exile three other cards" in sitter.table.reply.prompt().text


def test_a_kicked_spell_takes_any_number_of_modes(sitter):
    sitter.sit_at(board('"5 Forest", "Thragtusk"', '"Inscription of Abundance"'))
    sitter.touch("Inscription of Abundance")
    sitter.space()
    assert sitter.choices[-1] == "No more modes"
    sitter.click("choice:1", "choice:done")
    assert sitter.view.power(sitter.named("Thragtusk")[0]) == 7


def test_lands_that_must_be_alike_say_so(sitter):
    sitter.sit_at(board('"Myriad Landscape", "2 Island"', more='library = ["2 Forest", "Swamp"]'))
    sitter.touch("Myriad Landscape")
    sitter.click("choice:1")
    sitter.touch("Forest", "Swamp")
    assert sitter.table.complaint == "They must share a type."


def test_mixed_mana_is_chosen_by_its_symbols(sitter):
    sitter.sit_at(board('"2 Swamp", "2 Forest"', '"Culling Ritual"', '"2 Youthful Knight"'))
    sitter.touch("Culling Ritual")
    assert sitter.choices == ["{B}{B}", "{B}{G}", "{G}{G}"]
    sitter.click("choice:BG")
    assert sorted(sitter.view.state.players[0].pool) == ["B", "G"]


def test_commander_tax_is_part_of_the_cost_that_is_named(sitter):
    more = 'commander = { card = "Zimone, Mystery Unraveler", times_cast = 1 }'
    players = board('"5 Forest", "Island"', more=more)
    sitter.sit_at(players, variant="commander")
    (action,) = (each for each in sitter.question.actions if sitter.view.is_in(each.card, Zone.COMMANDERS))
    assert action_text(sitter.view, action).splitlines() == [
        "Cast Zimone, Mystery Unraveler for {4}{G}{U}",
        "That includes {2} of commander tax.",
    ]


def test_the_log_tells_of_an_emblem_and_a_chapter(sitter):
    mine = '{ card = "Ob Nixilis Reignited", counters = { loyalty = 9 } }, "5 Swamp"'
    sitter.sit_at(board(mine, '"The Eldest Reborn"'))
    sitter.touch("The Eldest Reborn", "Ob Nixilis Reignited")
    sitter.click("choice:1")
    assert {"The Eldest Reborn reaches chapter 1.", "Bob gets an emblem from Ob Nixilis Reignited."} <= set(
        told(sitter)
    )


def test_an_offer_to_each_opponent_is_put_in_the_cards_own_words(sitter):
    sitter.sit_at(board('"Braids, Arisen Nightmare", "Swamp"', theirs='"Island"'), PEOPLE, "main2")
    while sitter.question.why is not Why.MAY:
        sitter.space()
    sitter.space()
    sitter.touch("Swamp")
    sitter.space(2)
    assert sitter.table.reply.prompt().text.startswith("Braids, Arisen Nightmare: Each opponent may sacrifice")
    sitter.space()
    assert sitter.names_in(Zone.GRAVEYARD, 1) == ["Island"]
