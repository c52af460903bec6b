import pytest


@pytest.fixture(autouse=True)
def only_when_asked(request):
    if not request.config.getoption("--packaging"):
        pytest.skip("installs from the package index: pass --packaging")
