"""What the pages show, put together from the models. Nothing here writes."""
