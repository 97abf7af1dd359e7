"""Django settings. The environment variables are listed in docs/hosting.md."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import django_stubs_ext
from csp.constants import NONE, SELF

from osechka import environment

django_stubs_ext.monkeypatch()  # Lets annotations subscript Django's generic classes.

_package = Path(__file__).resolve().parent
# A wheel carries the assets inside the package; a checkout has them beside it.
ASSETS_DIR = _package if (_package / "static").is_dir() else _package.parent
DATA_DIR = environment.data_dir()

SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = os.environ.get("OSECHKA_DEBUG") == "1"

SITE_URL = environment.site_url()
ALLOWED_HOSTS = environment.allowed_hosts(SITE_URL)
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL else []
TRUSTED_PROXIES = environment.listed("OSECHKA_PROXIES") or ["127.0.0.1", "::1"]
SECURE_REFERRER_POLICY = "same-origin"  # A page's address may be a secret link.
if SITE_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    # HSTS for subdomains, and preloading, bind the whole domain: they are its owner's to choose.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 2**20  # Of a whole request, files included.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # The table editor sends a field for each cell.

globals().update(environment.mail())
DEFAULT_FROM_EMAIL = (
    os.environ.get("OSECHKA_MAIL_FROM") or f"osechka@{urlsplit(SITE_URL).hostname or 'localhost'}"
)
# A browser names the address that its pushes go to, so only these hosts are believed.
PUSH_HOSTS = (
    r"fcm\.googleapis\.com|jmt17\.google\.com"
    r"|[a-z0-9-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com)"
)

INSTALLED_APPS = [
    "osechka",
    "prices",
    "trials",
    "scenarios",
    "campaigns",
    "combat",
    "odds",
    "warbands",
    "arsenal",
    "notices",
    "accounts",
    "web",
    "osechka.admin_site.SiteAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "django_tasks",
    "django_tasks_db",
    "ninja",
    "template_partials.apps.SimpleAppConfig",
]

MIDDLEWARE = [
    "osechka.logs.log_requests",
    "django.middleware.security.SecurityMiddleware",
    "osechka.http.static.CompressionMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "web.wording.standard_names_first",
    "osechka.http.guard.GuardMiddleware",
    "osechka.offline.OfflineMiddleware",
    "web.idempotency.IdempotencyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "web.returning.ReturningMiddleware",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "osechka.urls"
ASGI_APPLICATION = "osechka.asgi.application"

POOL_PROCESSES = environment.whole_number(
    "OSECHKA_POOL", 1, 64, default=min(4, max(1, (os.cpu_count() or 1) - 1))
)
NICENESS = environment.whole_number("OSECHKA_NICE", 0, 19, default=10)
TASKS = {"default": {"BACKEND": "django_tasks_db.DatabaseBackend"}}

# Each process keeps the reports and text logs that were read last. One is 100 to 300 kB.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 60},
    }
}

_CACHED_TEMPLATES = (
    "django.template.loaders.cached.Loader",
    ["web.template_loader.Loader", "django.template.loaders.app_directories.Loader"],
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [_CACHED_TEMPLATES])],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "web.templatetags.ui",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "accounts:sign_in"
LOGIN_REDIRECT_URL = "warbands:list"
# A guest has nothing but this cookie, so it outlives the pause between two games.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
RATE_LIMIT_SCALE = environment.rate_limit_scale()
PASSWORD_RESET_TIMEOUT = 24 * 60 * 60
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword", "UserAttributeSimilarity")
]
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]

# A name and an address together, so that one member's typos do not lock a club out.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_CLIENT_IP_CALLABLE = "accounts.throttle.client_address"
AXES_USERNAME_CALLABLE = "accounts.lockout.attempted_name"
AXES_LOCKOUT_CALLABLE = "accounts.lockout.locked_out"

LANGUAGE_CODE = "en"
LANGUAGES = [("ru", "Русский"), ("en", "English")]
LANGUAGE_COOKIE_AGE = SESSION_COOKIE_AGE
LOCALE_PATHS = [ASSETS_DIR / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = f"/static/{environment.static_version(ASSETS_DIR / 'static')}/"
STATICFILES_DIRS = [ASSETS_DIR / "static"]
WHITENOISE_USE_FINDERS = True  # Nothing is collected.
WHITENOISE_IMMUTABLE_FILE_TEST = None if DEBUG else "."  # Every address holds the files' digest.

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "object-src": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "filters": {"hide_paths": {"()": "osechka.logs.HidePaths"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["hide_paths"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # The access log has the refusals.
        "axes": {"level": "ERROR"},
    },
}
