import pytest

from arsenal.importing.formats import process

READ_IN_SUBPROCESS = process.read_in_subprocess


@pytest.fixture(autouse=True)
def _read_in_this_process(monkeypatch):
    """Starting a process for each of these many files would take minutes."""
    monkeypatch.setattr(process, "read_in_subprocess", process.read_here)


@pytest.fixture
def read_in_subprocess(monkeypatch, _read_in_this_process):
    monkeypatch.setattr(process, "read_in_subprocess", READ_IN_SUBPROCESS)
