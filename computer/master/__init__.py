"""The master: `hard`'s orders and more, chosen by a learned estimate of who then wins."""
