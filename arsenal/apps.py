from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class ArsenalConfig(AppConfig):
    name = "arsenal"
    verbose_name = gettext_lazy("Arsenal")
