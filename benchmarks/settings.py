"""The product's settings, with the trivial view mounted."""

from osechka.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.urls"
EMAIL_HOST, EMAIL_BACKEND = "dummy", "django.core.mail.backends.dummy.EmailBackend"
