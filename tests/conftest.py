import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    """No test may touch the real user's saved games."""
    monkeypatch.setenv("DICECUP_DATA", str(tmp_path / "data"))


@pytest.fixture
def database(tmp_path):
    return tmp_path / "tables.sqlite3"


@pytest.fixture
def serve(database):
    """Starts real servers on the test's database, and stops them afterwards."""
    from tests.server.harness import Server

    servers = []

    def start(**options):
        servers.append(Server(database, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def server(serve):
    return serve()
