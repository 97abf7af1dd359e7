"""A worker's process. It ends when the queue is empty, or with the process that it is given."""

import sys

import django
from django.conf import settings
from django.core.management import call_command

from web.pool import become_worker

if __name__ == "__main__":
    become_worker(int(sys.argv[1]), settings.NICENESS)
    django.setup()
    call_command("db_worker", "--batch", "--no-reload", "--no-startup-delay")
