"""The home page with its scripts and styles, as sent; fonts and pictures apart.

uv run python -m benchmarks.weight
"""

import re
import sys

from benchmarks.harness import bench_site, new_client, verdict

TARGET = 60_000


def main():
    with bench_site() as site, new_client(site) as client:
        files = re.findall(r'"(/static/[^"]+\.(?:css|js))"', client.get("/").text)
        responses = {path: client.get(path).raise_for_status() for path in ["/", *files]}
    sizes = {path: response.num_bytes_downloaded for path, response in responses.items()}
    for path, size in sizes.items():
        print(f"{path:<56}{size:>8,}")
    total = sum(sizes.values())
    print(f"{'bytes in all':<56}{total:>8,}  {verdict(total <= TARGET, f'{TARGET:,}')}")
    return 0 if total <= TARGET else 1


if __name__ == "__main__":
    sys.exit(main())
