"""Run every benchmark in turn: `uv run python -m benchmarks`. Exits 1 if any misses its target."""

import subprocess
import sys
import time

NAMES = (
    "odds",
    "weight",
    "roster",
    "battle",
    "taps",
    "battlefield_taps",
    "battlefield",
    "campaign",
    "heavy",
    "other_device",
    "streams",
    "computer",
    "routes",
    "launch",
    "prices",
    "scale",
    "faults",
)

failed = []
for name in NAMES:
    print(f"\n== benchmarks.{name}", flush=True)
    started = time.monotonic()
    if subprocess.run([sys.executable, "-u", "-m", f"benchmarks.{name}"]).returncode:
        failed.append(name)
    print(f"({time.monotonic() - started:.0f} s)")
print(f"\nFailed: {', '.join(failed)}" if failed else "\nEvery benchmark passed.")
sys.exit(bool(failed))
