import threading
import time

import pygame
import pytest

from game.ui.sound import SCORES, Cue, Sounds, synthesise


@pytest.mark.parametrize("cue", Cue)
def test_each_sound_is_quiet_and_has_no_click_at_either_end(cue):
    samples = synthesise(SCORES[cue])
    assert 1000 < max(map(abs, samples)) < 16384
    assert max(abs(samples[0]), abs(samples[-1])) < 20


def test_a_prepared_sound_plays_at_the_volume():
    sounds = Sounds()
    sounds.volume = 0.25
    sounds.prepare()
    for _wait in range(1000):
        if Cue.GAME_OVER in sounds.loaded:
            break
        time.sleep(0.01)
    sounds.play(Cue.GAME_OVER)
    assert (pygame.mixer.get_busy(), sounds.loaded[Cue.GAME_OVER].get_volume()) == (True, 0.25)
    sounds.close()


def test_no_audio_device_is_no_error(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    faults = []
    monkeypatch.setattr(threading, "excepthook", faults.append)
    sounds = Sounds()
    sounds.volume = 1
    sounds.prepare()
    sounds.play(Cue.CARD)
    sounds.close()
    assert faults == []


def test_nothing_waits_for_a_slow_device(monkeypatch):
    opened = threading.Event()

    def open_slowly():
        opened.wait(10)
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", open_slowly)
    sounds = Sounds()
    sounds.volume = 1
    sounds.prepare()
    sounds.play(Cue.CARD)
    assert "sounds" in [thread.name for thread in threading.enumerate()]
    opened.set()
    sounds.close()
