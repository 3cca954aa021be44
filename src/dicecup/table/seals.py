"""Proof that no die changed after the deal: a hash of each cup, and at the reveal its salt."""

from hashlib import sha256
from random import Random

from dicecup.game.dealing import Cup


def fresh_salt(rng: Random) -> str:
    """Without a secret salt, the few hundred possible cups could be tried against the hash."""
    return f"{rng.getrandbits(128):032x}"


def seal(cup: Cup, salt: str) -> str:
    return sha256(f"{salt}:{''.join(map(str, cup))}".encode()).hexdigest()
