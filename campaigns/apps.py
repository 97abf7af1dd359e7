from django.apps import AppConfig


class CampaignsConfig(AppConfig):
    name = "campaigns"

    def ready(self) -> None:
        """A job's model is declared beside its work, which is above the other models."""
        import campaigns.services.computers  # noqa: F401
