"""Web Push and mail for those who ask. What a notice says is up to the app that queues it."""
