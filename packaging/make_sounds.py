"""Writes resources/sounds: each sound is a few fading sine tones."""

import math
import struct
import wave
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).parents[1] / "resources" / "sounds"

# For each tone: its start in seconds, its pitch in hertz, its loudness, and how fast it fades.
SOUNDS = {
    "hop": [(0, 880, 0.16, 70), (0, 2350, 0.06, 120), (0, 410, 0.1, 60)],
    "refusal": [(0, 220, 0.14, 22), (0.09, 185, 0.14, 18)],
    "turn": [(0, 659, 0.11, 11), (0.11, 880, 0.11, 8)],
    "win": [(0.12 * n, pitch, 0.12, 6) for n, pitch in enumerate((523, 659, 784, 1047))],
}


def main() -> None:
    for name, tones in SOUNDS.items():
        samples = [0.0] * int(RATE * max(start + 6 / fading for start, _, _, fading in tones))
        for start, pitch, loudness, fading in tones:
            for index in range(int(start * RATE), len(samples)):
                age = index / RATE - start
                envelope = min(1, age / 0.002) * math.exp(-fading * age)
                samples[index] += loudness * envelope * math.sin(math.tau * pitch * age)
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join(struct.pack("<h", int(32767 * s)) for s in samples))


if __name__ == "__main__":
    main()
