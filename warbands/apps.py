from django.apps import AppConfig
from django.utils.translation import gettext_lazy


class WarbandsConfig(AppConfig):
    name = "warbands"
    verbose_name = gettext_lazy("Warbands")

    def ready(self) -> None:
        from arsenal import impact
        from warbands.impact import count_affected

        impact.register(count_affected)
