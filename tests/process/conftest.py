"""These tests drive the real process, on a real file, against the loopback stand-in.

`room` shares one bot among a module's tests, which must then run in the module's event loop.
`host` is for tests that start and stop their own.
"""

import pytest
import pytest_asyncio

from tests.process.host import hosting
from tests.process.room import Room


@pytest.fixture(scope="module")
def constants():
    """What a module changes in its shared bot."""
    return {}


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_host(tmp_path_factory, constants):
    async with hosting(tmp_path_factory.mktemp("wire")) as host:
        await host.start(constants, FARKLE_COMPUTER_PAUSE=0.01)
        yield host


@pytest_asyncio.fixture(loop_scope="module")
async def room(shared_host):
    with shared_host.watched():
        yield Room(shared_host)


@pytest.fixture
async def host(tmp_path):
    async with hosting(tmp_path) as host:
        with host.watched():
            yield host
