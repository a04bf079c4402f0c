"""A card on which no system can start."""

import time
import unittest

from card import Card, built_system
from card_rig import StrandedRig
from machine import HOST_PATIENCE_SECONDS

REASON = "No system file on the card is whole."
TEXT_COLOURS = 2  # the logo, which must give way, has many more


class DamageTest(unittest.TestCase):
    def test_a_proven_system_that_was_overwritten_is_refused_on_the_screen_and_the_card(self):
        card = Card("damaged")
        system = built_system().read_bytes()
        card.write(built_system().name, system[:len(system) // 10])
        rig = StrandedRig(card)
        self.addCleanup(rig.cut_power)

        def shows_text() -> bool:
            shot = rig.screenshot("card-damaged")
            return shot.size == rig.screen and shot.colour_count() == TEXT_COLOURS

        give_up_at = time.monotonic() + HOST_PATIENCE_SECONDS
        while not ("problem.txt" in card.names() and shows_text()):
            self.assertLess(time.monotonic(), give_up_at)
            time.sleep(2)
        self.assertIn(REASON, card.read("problem.txt"))
