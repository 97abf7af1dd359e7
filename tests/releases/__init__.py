"""A folder for each release, with what it stored and exported. These files never change."""
