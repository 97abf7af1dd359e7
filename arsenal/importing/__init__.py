"""Tables from a file of any kind: see `reading.read_file`."""
