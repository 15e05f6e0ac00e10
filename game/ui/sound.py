"""A few quiet sounds, made of sine waves."""

import io
import math
import threading
import wave
from array import array
from enum import Enum, auto
from typing import NamedTuple

import pygame

SAMPLE_RATE = 22050
PEAK = 0.4 * 32767
ONSET_SECONDS = 0.008  # a sudden start would click
DECAY = 5
BELL = ((1, 1.0), (2, 0.35), (3.01, 0.12))  # overtones, each with its strength
DRUM = ((1, 1.0), (1.59, 0.5), (2.3, 0.3))


class Cue(Enum):
    SCHEME = auto()
    ABANDON = auto()
    CARD = auto()
    ATTACK = auto()
    DAMAGE = auto()
    YOUR_TURN = auto()
    GAME_OVER = auto()


class Note(NamedTuple):
    """Times are in seconds. The pitch, in hertz, slides to `bend` times itself."""

    start: float
    length: float
    pitch: float
    loudness: float
    timbre: tuple[tuple[float, float], ...] = BELL
    bend: float = 1


SCORES = {
    Cue.SCHEME: (Note(0, 0.7, 110, 0.5, bend=1.33), Note(0.35, 1.3, 146.8, 0.6), Note(0.45, 1.2, 349.2, 0.25)),
    Cue.ABANDON: (Note(0, 0.5, 293.7, 0.4), Note(0.2, 0.9, 207.7, 0.5, bend=0.6)),
    Cue.CARD: (Note(0, 0.09, 420, 0.4, DRUM, 0.6),),
    Cue.ATTACK: (Note(0, 0.2, 130, 0.7, DRUM, 0.7), Note(0.13, 0.3, 165, 0.8, DRUM, 0.7)),
    Cue.DAMAGE: (Note(0, 0.22, 190, 0.9, DRUM, 0.3),),
    Cue.YOUR_TURN: (Note(0, 0.4, 587.3, 0.3), Note(0.12, 0.6, 880, 0.3)),
    Cue.GAME_OVER: (Note(0, 0.8, 220, 0.45), Note(0.2, 0.8, 293.7, 0.4), Note(0.4, 1.3, 440, 0.4)),
}


class Sounds:
    """Silent until `prepare` has done its work on another thread, and for good if there is no audio device."""

    def __init__(self) -> None:
        self.volume = 0.0
        self.loaded: dict[Cue, pygame.mixer.Sound] = {}
        self._loader = threading.Thread(target=self._load, name="sounds", daemon=True)

    def prepare(self) -> None:
        """The audio device is left alone for as long as the volume is off."""
        if self.volume and self._loader.ident is None:
            self._loader.start()

    def play(self, cue: Cue) -> None:
        if self.volume and (sound := self.loaded.get(cue)):
            sound.set_volume(self.volume)
            sound.play()

    def close(self) -> None:
        if self._loader.ident is not None:
            self._loader.join()
            self.loaded.clear()
            pygame.mixer.quit()

    def _load(self) -> None:
        try:
            pygame.mixer.init()
        except pygame.error:
            return
        for cue, notes in SCORES.items():
            self.loaded[cue] = pygame.mixer.Sound(_as_wave(synthesise(notes)))


def synthesise(notes: tuple[Note, ...]) -> "array[int]":
    samples = [0.0] * (1 + round(max(note.start + note.length for note in notes) * SAMPLE_RATE))
    for note in notes:
        first, count = int(note.start * SAMPLE_RATE), int(note.length * SAMPLE_RATE)
        strength = note.loudness / sum(share for _overtone, share in note.timbre)
        for index in range(count):
            time, along = index / SAMPLE_RATE, index / count
            angle = math.tau * note.pitch * time * (1 + (note.bend - 1) * along / 2)
            level = strength * min(1, time / ONSET_SECONDS) * math.exp(-DECAY * along) * (1 - along)
            for overtone, share in note.timbre:
                samples[first + index] += level * share * math.sin(angle * overtone)
    return array("h", (round(PEAK * sample) for sample in samples))


def _as_wave(samples: "array[int]") -> io.BytesIO:
    """The mixer converts a file to whatever the device wants."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, samples.itemsize, SAMPLE_RATE, len(samples), "NONE", ""))
        writer.writeframes(samples.tobytes())
    file.seek(0)
    return file
