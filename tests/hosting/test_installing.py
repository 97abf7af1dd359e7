"""What an install brings with it."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging import tags
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

from combat.aftermath.preview import FONT

ROOT = Path(__file__).parent.parent.parent
LOCK = tomllib.loads((ROOT / "uv.lock").read_text())
ALLOWED = SpecifierSet(LOCK["requires-python"])
MINORS = [minor for minor in range(8, 30) if f"3.{minor}.0" in ALLOWED]


def linux(machine):
    return [f"manylinux_2_{glibc}_{machine}" for glibc in range(17, 32)]


SYSTEMS = {
    "linux x86_64": linux("x86_64"),
    "linux aarch64": linux("aarch64"),
    "darwin arm64": list(tags.mac_platforms((15, 0), "arm64")),
    "win32 AMD64": ["win_amd64"],
}


def packages_needed(environment):
    """The locked packages that the project needs to run there."""
    needed, waiting = {}, [{"name": "osechka"}]
    while waiting:
        wanted = waiting.pop()
        if "marker" in wanted and not Marker(wanted["marker"]).evaluate(environment):
            continue
        [package] = (
            one
            for one in LOCK["package"]
            if one["name"] == wanted["name"] and wanted.get("version") in (None, one["version"])
        )
        needed[package["name"]] = package
        waiting += package.get("dependencies", [])
        for extra in wanted.get("extra", []):
            waiting += package["optional-dependencies"][extra]
    del needed["osechka"]
    return needed.values()


@pytest.mark.slow
@pytest.mark.parametrize("system", SYSTEMS)
def test_every_allowed_python_installs_from_wheels(system):
    platform, machine = system.split()
    for minor in MINORS:
        environment = {
            "sys_platform": platform,
            "platform_machine": machine,
            "python_version": f"3.{minor}",
            "python_full_version": f"3.{minor}.9",
        }
        usable = {
            *tags.cpython_tags((3, minor), [f"cp3{minor}"], SYSTEMS[system]),
            *tags.compatible_tags((3, minor), platforms=SYSTEMS[system]),
        }
        lacking = [
            package["name"]
            for package in packages_needed(environment)
            if not any(
                usable & parse_wheel_filename(wheel["url"].rpartition("/")[2])[3]
                for wheel in package.get("wheels", [])
            )
        ]
        assert (minor, lacking) == (minor, [])


DIFFERENT_PICTURES = f"""
from web.raster import png_of
svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">%s</svg>'
text = '<text y="30" font-size="30" font-family="Podkova" font-weight="800">%s</text>'
print(len({{png_of(svg % (text % letter), {str(FONT)!r}) for letter in "ŁҚΩ"}}))
"""


def test_the_images_font_draws_the_letters_that_the_sites_own_lacks(tmp_path):
    def different_pictures(font_folder):
        config = tmp_path / "fonts.conf"
        config.write_text(f"<fontconfig><dir>{font_folder}</dir></fontconfig>")
        environment = os.environ | {"FONTCONFIG_FILE": str(config)}
        return int(
            subprocess.check_output([sys.executable, "-c", DIFFERENT_PICTURES], env=environment)
        )

    assert "fontconfig-config fonts-dejavu-core" in (ROOT / "Dockerfile").read_text()
    for name in ("DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):  # Two of that package's.
        (tmp_path / name).symlink_to(f"/usr/share/fonts/truetype/dejavu/{name}")
    (tmp_path / "none").mkdir()
    assert (different_pictures(tmp_path / "none"), different_pictures(tmp_path)) == (1, 3)
