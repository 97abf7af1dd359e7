"""Tells open battle pages that their battle has changed.

A stream carries only the battle's version. The page then fetches its own fragment, so access
checks and language stay in the views.
"""

from combat.stream.endpoint import STREAMS_PATH, serve_stream, stream_url
from combat.stream.notifications import announce
