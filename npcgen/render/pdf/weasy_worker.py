"""A program that prints each HTML file named to a PDF beside it.

It is run by path and imports nothing of npcgen's. Its first argument is a JSON list of the only
URLs that it may open.
"""

import json
import sys
from pathlib import Path
from typing import Any

CANNOT_LOAD = 3


def main(allowed: list[str], files: list[Path]) -> int:
    try:
        from weasyprint import HTML
        from weasyprint.urls import URLFetcher
    except Exception:  # missing native libraries show up as errors of many kinds
        return CANNOT_LOAD

    class OnlyFonts(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url not in allowed and not url.startswith("data:"):
                raise ValueError(f"{url} is not fetched")
            return super().fetch(url, headers)

    for file in files:
        page = HTML(string=file.read_text(encoding="utf-8"), url_fetcher=OnlyFonts())
        page.write_pdf(file.with_suffix(".pdf"))
    return 0


if __name__ == "__main__":
    sys.exit(main(json.loads(sys.argv[1]), [Path(name) for name in sys.argv[2:]]))
