"""Weapon tables as files: `importing.read_file` and `exporting.write_file`."""
