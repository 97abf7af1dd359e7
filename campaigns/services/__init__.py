"""Every change of a campaign. Each runs under its lock: see `locking.locked`."""
