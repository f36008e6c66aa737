import pytest
from hypothesis import HealthCheck, settings

from tests.table import Table

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck.all()
)
settings.load_profile("seeded")


@pytest.fixture
def table(tmp_path):
    return Table(tmp_path / "game")
