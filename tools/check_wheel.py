"""Install the project outside the checkout and open its pages: `python -m tools.check_wheel`.

It is installed twice: from a built wheel, and from a git URL (so as it was last committed).
"""

import re
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import httpx

from tests.server import Site

ROOT = Path(__file__).resolve().parent.parent


def uv(*arguments: str | Path) -> None:
    subprocess.run(["uv", "--quiet", *arguments], check=True, cwd=ROOT)


def check_pages(url: str) -> None:
    with httpx.Client(base_url=url, headers={"Accept-Language": "ru"}) as client:

        def text_of(path: str) -> str:
            return client.get(path).raise_for_status().text

        assert "Мушкет" in text_of("/arsenal/"), "The tables are missing."
        assert "Имя игрока" in text_of("/accounts/sign-in/"), "The translations are missing."
        for page in ("/", "/rules/", "/admin/login/", "/api/v1/docs"):
            assets = re.findall(r'"(/static/[^"#]+)', text_of(page))
            assert assets, f"{page} has no styles."
            for asset in set(assets):
                text_of(asset)


def check_install(requirement: str, folder: Path, versions: Path) -> None:
    python = folder / "bin" / "python"
    uv("venv", "--python", sys.executable, folder)
    uv("pip", "install", "--python", python, "--constraint", versions, requirement)
    site = Site(folder)
    site.command = [folder / "bin" / "osechka"]
    with chdir(folder):
        site.start()
    try:
        check_pages(site.url)
    finally:
        site.stop()
    print(f"It works as installed from {requirement}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        versions = folder / "versions.txt"
        uv("export", "--frozen", "--no-dev", "--no-emit-project", "--no-hashes", "-o", versions)
        uv("build", "--out-dir", folder)
        check_install(str(next(folder.glob("*.whl"))), folder / "wheel", versions)
        check_install(f"git+{ROOT.as_uri()}", folder / "git", versions)


if __name__ == "__main__":
    main()
