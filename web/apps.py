from django.apps import AppConfig
from django.db.models import IntegerField

from web.lookups import IntegerIn


class WebConfig(AppConfig):
    name = "web"

    def ready(self) -> None:
        IntegerField.register_lookup(IntegerIn)
