"""The product's settings, with the trivial view mounted."""

from osechka.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.urls"

if not EMAIL_HOST:  # noqa: F405  The pages of a site with mail, though none is sent.
    EMAIL_HOST, EMAIL_BACKEND = "dummy", "django.core.mail.backends.dummy.EmailBackend"
