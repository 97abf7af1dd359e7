import pytest

from tests.server import new_site

PUBLIC_KEY = "from notices.push import public_key; print(public_key())"


@pytest.mark.slow
def test_a_restored_site_pushes_with_the_same_key(tmp_path):
    with new_site(tmp_path / "old") as old, new_site(tmp_path / "new") as new:
        (new.data / "secret-key").unlink()
        key = old.python(PUBLIC_KEY)
        assert new.python(PUBLIC_KEY) != key
        old.run("backup", tmp_path / "backup", check=True)
        new.run("restore", tmp_path / "backup", check=True)
        assert new.python(PUBLIC_KEY) == key
