"""Tells open pages that their row has changed: a battle, a campaign or a job.

A stream carries a version at most. The page then fetches its own fragment, so access
checks and language stay in the views.
"""

from web.stream.endpoint import STREAMS_PATH, serve_stream, stream_url
from web.stream.notifications import announce
