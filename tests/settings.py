"""The product's settings, kept away from the user's own data folder."""
# ruff: noqa: E402

import atexit
import gc
import os
import shutil
import tempfile

for variable in [name for name in os.environ if name.startswith("OSECHKA_")]:
    del os.environ[variable]
os.environ["OSECHKA_DATA_DIR"] = tempfile.mkdtemp(prefix="osechka-tests-")
atexit.register(shutil.rmtree, os.environ["OSECHKA_DATA_DIR"], ignore_errors=True)
# Playwright keeps an event loop running in the tests' thread, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
gc.set_threshold(50_000)  # The default spends an eighth of the time on collecting.

import tests.frozen_tables  # noqa: F401
from osechka.settings import *  # noqa: F403
from osechka.settings import DATA_DIR, DATABASES

WHITENOISE_AUTOREFRESH = True  # Or each test client would list every static file.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
PUSH_HOSTS = r"127\.0\.0\.1:\d+"  # No test can reach a real push service.
POOL_PROCESSES = 0  # Calls are still pickled. A real server has a real pool.

if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in use: threads cannot share a database in memory.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
