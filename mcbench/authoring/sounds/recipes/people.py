"""Sounds of people that the library has no recording of."""

import numpy as np

from mcbench.authoring.sounds.audio import EVENT_SECONDS, Signal
from mcbench.authoring.sounds.dsp import add_reverb, mix_at, noise_burst


def applause(rng: np.random.Generator) -> Signal:
    """Twenty people, each with their own pace, distance and shape of hands."""
    claps = []
    for _ in range(20):
        hertz, nearness, period = rng.uniform(800, 2400), rng.lognormal(0, 0.6), rng.uniform(0.2, 0.3)
        hands = [noise_burst(rng, 0.7 * hertz, 1.4 * hertz, decay=0.006) for _ in range(4)]
        for start in np.arange(rng.uniform(0, period), EVENT_SECONDS, period):
            claps.append(
                (start + rng.uniform(0, 0.03), nearness * rng.uniform(0.6, 1) * hands[rng.integers(4)])
            )
    return add_reverb(rng, mix_at(claps), seconds=0.8, amount=0.7)
