"""The operator's switch for the fighters' voices, and WAV files that replace them."""

import array
import math
import struct
import unittest
import wave

from programs import ProgramTest

# A taunt has no other sound.
TAUNT = "start fighter bram isha\nhold p1.down\nwait 2\ntap p1.start\nwait 50\n"
TONE_HZ = 700


def wav_file(encoding: int = 1, bits: int = 16, channels: int = 1, rate: int = 44100,
             seconds: float = 0.4, level: float = 0.5, extensible: bool = False) -> bytes:
    """A tone after half a second of silence, with a chunk of odd length in front."""
    def sample(value: float) -> bytes:
        if encoding == 3:
            return struct.pack("<f" if bits == 32 else "<d", value)
        number = round(value * (2 ** (bits - 1) - 1)) + 128 * (bits == 8)
        return number.to_bytes(bits // 8, "little", signed=bits > 8)

    data = sample(0) * channels * (rate // 2) + b"".join(
        sample(level * math.sin(math.tau * TONE_HZ * i / rate)) * channels
        for i in range(int(rate * seconds)))
    frame = channels * bits // 8
    form = struct.pack("<HHIIHH", 0xFFFE if extensible else encoding, channels, rate, rate * frame,
                       frame, bits)
    form += struct.pack("<HHIH14x", 22, bits, 0, encoding) if extensible else b""
    body = b"WAVELIST\3\0\0\0abc\0fmt " + struct.pack("<I", len(form)) + form
    body += b"data" + struct.pack("<I", len(data)) + data
    return b"RIFF" + struct.pack("<I", len(body)) + body


class OwnVoicesTest(ProgramTest):
    def put(self, name: str, contents: bytes) -> None:
        (self.scratch / "voices").mkdir(exist_ok=True)
        (self.scratch / "voices" / name).write_bytes(contents)

    def record(self, voices: str) -> list[int]:
        (self.scratch / "c.ini").write_text(f"[sound]\nvolume = 100\nvoices = {voices}\n")
        (self.scratch / "s.txt").write_text(TAUNT)
        self.run_program("coinop-sim", "--config", "c.ini", "--script", "s.txt", "--strict",
                         "--audio", "out.wav")
        with wave.open(str(self.scratch / "out.wav")) as sound:
            return list(array.array("h", sound.readframes(sound.getnframes())))[::2]

    def voice_over(self, music: list[int]) -> list[int]:
        return [a - b for a, b in zip(self.record("yes"), music)]

    def test_the_switch_silences_a_voice_and_any_plain_wav_file_replaces_it(self) -> None:
        music = self.record("no")
        self.assertGreater(max(self.voice_over(music)), 4000)
        for contents in (wav_file(bits=8, rate=8000), wav_file(channels=2, level=0.02),
                         wav_file(bits=24, rate=96000, extensible=True, level=1),
                         wav_file(encoding=3, bits=32, rate=22050)):
            self.put("Bram.Taunt.WAV", contents)
            tenth = self.voice_over(music)[9600:14400]
            rises = sum(a < 0 <= b for a, b in zip(tenth, tenth[1:]))
            self.assertAlmostEqual(rises, TONE_HZ / 10, delta=1)
            self.assertTrue(3000 < max(tenth) < 8000, max(tenth))
        self.assertEqual(self.record("no"), music)

    def test_a_file_that_cannot_be_used_is_named_with_the_cause(self) -> None:
        faults = {
            "bram.ko.wav": (b"ID3" + bytes(99), "not a WAV file"),
            "bram.hurt1.mp3": (b"", "not a WAV file"),
            "bram.hurt2.wav": (wav_file(encoding=2), "save it as 16-bit PCM"),
            "bram.flare.wav": (wav_file(rate=8000, seconds=4), "lasts over 3 seconds"),
            "bram.keel.wav": (wav_file()[:30], "damaged"),
            "brum.ko.wav": (wav_file(), "no voice has this name"),
        }
        for name, (contents, _) in faults.items():
            self.put(name, contents)
        for name in ("fight.wav", "isha.ko.wav", "._isha.ko.wav", "notes.txt"):
            self.put(name, wav_file(level=0 if name == "isha.ko.wav" else 0.5))
        self.record("yes")
        done = self.run_program("coinop-sim", "--check-config", "c.ini", code=1)
        self.assertEqual(len(done.stderr.splitlines()), len(faults))
        for name, (_, cause) in faults.items():
            self.assertRegex(done.stderr, f"{name}: .*{cause}")


if __name__ == "__main__":
    unittest.main()
