"""A battle's page: one scene for what it is about just now, drawn by table/ or battlefield/."""
