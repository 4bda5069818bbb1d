"""Starting one of our own modules as another process."""

import os
import sys
from pathlib import Path


def module_command(module: str, *arguments: str) -> tuple[list[str], dict[str, str]]:
    """The command and its environment, with which the child finds this same copy of the package."""
    root = str(Path(__file__).resolve().parents[2])
    path = os.pathsep.join(filter(None, [root, os.environ.get("PYTHONPATH")]))
    # -P keeps the working folder, which may hold anything, off the import path.
    return [sys.executable, "-P", "-m", module, *arguments], os.environ | {"PYTHONPATH": path}
