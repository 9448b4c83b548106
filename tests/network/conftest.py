import pytest

from servers import Caller, ServerProcess


@pytest.fixture
def serve(no_process_left):
    servers = []
    yield lambda *flags: servers.append(ServerProcess(*flags)) or servers[-1]
    for server in servers:
        server.kill()


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture
def call():
    callers = []
    yield lambda server, **more: callers.append(Caller(server.address, **more)) or callers[-1]
    for caller in callers:
        caller.socket.close()
