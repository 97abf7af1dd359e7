"""What a battle's page can be about. A scene has all that its dock shows, as `scene`."""
