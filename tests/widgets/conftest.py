import pytest

from tests.widgets.desk import Desk


@pytest.fixture
def desk():
    return Desk("second-edition-1942")


@pytest.fixture(autouse=True)
def no_faults(caplog):
    """A page hides a fault of ours behind a message, which must not pass for success."""
    yield
    faults = [r for r in caplog.get_records("call") if r.name.startswith("toolkit.widgets")]
    assert not faults, faults[0].exc_info
