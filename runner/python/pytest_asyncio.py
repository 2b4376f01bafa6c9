"""As in pytest-asyncio's auto mode, any fixture may be asynchronous."""

from harness.running.fixtures import fixture

__all__ = ["fixture"]
