"""The product's settings for a test's server, without the third of a second that a hash takes."""

import tests.frozen_tables  # noqa: F401
from osechka.settings import *  # noqa: F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
PUSH_HOSTS = r"127\.0\.0\.1:\d+"  # No test can reach a real push service.
