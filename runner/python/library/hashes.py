"""`hashlib` takes PBKDF2 from OpenSSL, which Pyodide leaves out."""

import hashlib
import hmac
from collections.abc import Buffer
from itertools import count


def pbkdf2_hmac(
    hash_name: str, password: Buffer, salt: Buffer, iterations: int, dklen: int | None = None
) -> bytes:
    """RFC 8018, section 5.2."""
    keyed = hmac.new(bytes(memoryview(password)), digestmod=hash_name)
    if iterations < 1:
        raise ValueError("iteration value must be greater than 0.")
    length = keyed.digest_size if dklen is None else dklen
    if length < 1:
        raise ValueError("key length must be greater than 0.")
    key, blocks = b"", count(1)
    while len(key) < length:
        link, block = bytes(memoryview(salt)) + next(blocks).to_bytes(4), 0
        for _ in range(iterations):
            step = keyed.copy()
            step.update(link)
            link = step.digest()
            block ^= int.from_bytes(link)
        key += block.to_bytes(keyed.digest_size)
    return key[:length]


def add_key_derivation() -> None:
    hashlib.__dict__["pbkdf2_hmac"] = pbkdf2_hmac
