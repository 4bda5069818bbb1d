"""Where the templates and the built pages are."""

from pathlib import Path


def shipped(folder: str) -> Path:
    """A wheel carries templates/ and static/ inside the package, and a checkout has them beside it."""
    package = Path(__file__).resolve().parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
