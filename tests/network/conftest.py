import pytest

from servers import Caller


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def call():
    callers = []
    yield lambda server, **more: callers.append(Caller(server.address, **more)) or callers[-1]
    for caller in callers:
        caller.socket.close()
