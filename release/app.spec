# PyInstaller's recipe, which release/build.py runs.
# A folder and not one file, which would unpack itself again for every worker.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from masquerade_host import __version__
from masquerade_host.language.tags import nearest
from release.build import ICON, LICENCES, NAME, ROOT
from release.licences import licences

analysis = Analysis(
    [str(ROOT / "masquerade_host/desktop/frozen.py")],
    pathex=[str(ROOT)],
    # These are imported by name.
    hiddenimports=[*collect_submodules("masquerade_host"), "engineio.async_drivers.gevent"],
    datas=[
        *collect_data_files("masquerade_host"),
        # It reads its own version when it is imported.
        *copy_metadata("patchdiff"),
        (str(ROOT / "templates"), "masquerade_host/templates"),
        (str(ROOT / "static/dist"), "masquerade_host/static/dist"),
        (str(ICON), "."),
    ],
    # Libraries import these if they can, and we use none. readline is under the GPL.
    excludes=["tkinter", "readline", "setuptools", "pkg_resources", "gevent.testing", "gevent.tests"],
)


def is_needed(path: Path) -> bool:
    """Babel has 30 MB of data for languages that we lack."""
    return path.parent.name != "locale-data" or path.suffix != ".dat" or path.stem == "root" or bool(nearest(path.stem))


analysis.datas = [entry for entry in analysis.datas if is_needed(Path(entry[0]))]
LICENCES.write_text(licences(ROOT, [source for _, source, _ in analysis.binaries]), "utf-8")
analysis.datas += [(LICENCES.name, str(LICENCES), "DATA")]
icon = None if sys.platform == "linux" else str(ICON)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    # So that the app and its server agree on an encoding.
    [("X utf8", None, "OPTION")],
    exclude_binaries=True,
    name=NAME,
    icon=icon,
    console=False,
    upx=False,
)
folder = COLLECT(program, analysis.binaries, analysis.datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="party.masquerade-host",
        info_plist={
            # It has no window, so an icon in the Dock would only be reported as not responding.
            "LSUIElement": True,
            "NSLocalNetworkUsageDescription": "Guests' phones and the TV connect to this laptop over your Wi-Fi.",
        },
    )
