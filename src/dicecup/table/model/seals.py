"""Proof that no die changed after the deal: a hash of each cup, and at the reveal its salt."""

from hashlib import sha256
from random import Random

from dicecup.game.dealing import Cup


def fresh_salt(rng: Random) -> str:
    """Return a secret salt. Without one, the few hundred possible cups could be tried in turn."""
    return f"{rng.getrandbits(128):032x}"


def seal(cup: Cup, salt: str) -> str:
    """Return the hash of a cup, which is published at the deal."""
    return sha256(f"{salt}:{''.join(map(str, cup))}".encode()).hexdigest()
