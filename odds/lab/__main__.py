"""The lab's background process. The site starts it, and it ends when the queue is empty."""

import os
import sys
from contextlib import suppress

import django

if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(5)  # Battles come first.
    django.setup()

    from odds.lab.worker import work_through_queue

    with suppress(KeyboardInterrupt):
        work_through_queue()
