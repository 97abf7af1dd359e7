"""A worker's process. It ends once the queue stays empty, or with the process that it is given."""

import sys

import django
from django.conf import settings

from web.pool import become_worker

if __name__ == "__main__":
    become_worker(int(sys.argv[1]), settings.NICENESS)
    django.setup()
    from web.jobs.worker import work_until_idle

    work_until_idle()
