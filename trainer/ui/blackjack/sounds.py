"""The sounds of cards and chips. They are made here, from noise and sine waves."""

from collections.abc import Generator
from queue import SimpleQueue

import miniaudio
import numpy as np
from numpy.typing import NDArray

from trainer.core.errors import TrainerError
from trainer.core.words import _

RATE = 44_100
BACKENDS = [each for each in miniaudio.Backend if each is not miniaudio.Backend.NULL]


def card_sound(rng: np.random.Generator) -> NDArray[np.float32]:
    """A card sliding over cloth: a swell of noise with its hiss and its rumble taken out."""
    time = np.arange(int(0.11 * RATE)) / RATE
    noise = np.convolve(
        np.diff(rng.normal(size=len(time) + 1)), np.hanning(rng.integers(9, 14)), "same"
    )
    return _at_volume(noise * (time / 0.02) ** 2 * np.exp(-time / 0.011), 0.2)


def chip_sound(rng: np.random.Generator) -> NDArray[np.float32]:
    """Three clay chips landing: each a few high partials that die away at once."""
    time = np.arange(int(0.2 * RATE)) / RATE
    wave = np.zeros(len(time))
    for start, loudness in ((0, 1), (0.045, 0.7), (0.075, 0.45)):
        since = np.maximum(time - start, 0)
        for pitch in np.array([2300, 3700, 5600]) * rng.uniform(0.93, 1.07):
            wave += loudness * np.sin(2 * np.pi * pitch * since) * np.exp(-since / 0.007)
    return _at_volume(wave, 0.25)


def _at_volume(wave: NDArray[np.float64], peak: float) -> NDArray[np.float32]:
    return np.array(wave * peak / abs(wave).max(), np.float32)


class TableSounds:
    def __init__(self) -> None:
        self._rng = np.random.default_rng(0)
        self._waiting: SimpleQueue[NDArray[np.float32]] = SimpleQueue()
        try:
            self._device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32, 1, RATE, buffersize_msec=30, backends=BACKENDS
            )
            stream = self._mixed()
            next(stream)
            self._device.start(stream)
        except miniaudio.MiniaudioError:
            raise TrainerError(
                _("No sound device could be opened, so the sounds are off.")
            ) from None

    def play_card(self) -> None:
        self._waiting.put(card_sound(self._rng))

    def play_chips(self) -> None:
        self._waiting.put(chip_sound(self._rng))

    def close(self) -> None:
        self._device.close()

    def _mixed(self) -> Generator[bytes, int, None]:
        """The device's own thread asks this for so many samples at a time."""
        playing: list[NDArray[np.float32]] = []
        wanted = yield b""
        while True:
            while not self._waiting.empty():
                playing.append(self._waiting.get())
            mixed = np.zeros(wanted, np.float32)
            for sound in playing:
                mixed[: len(sound)] += sound[:wanted]
            playing = [sound[wanted:] for sound in playing if len(sound) > wanted]
            wanted = yield mixed.clip(-1, 1).tobytes()
