"""Draw assets/icon.ico and assets/icon.png:  python -m tools.generate.icon"""

from gobang.art.icon import icon_file, icon_png
from gobang.resources import ASSETS

if __name__ == "__main__":
    (ASSETS / "icon.ico").write_bytes(icon_file())
    (ASSETS / "icon.png").write_bytes(icon_png(64))
