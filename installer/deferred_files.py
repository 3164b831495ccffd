"""Runs before the game in the one-file .exe, and supplies the files that installer/deferring.py has kept packed.

An asset is read straight from the .exe. A compiled module must be a file, so it is unpacked when it is first imported.
"""

import os
import sys
from _frozen_importlib_external import ExtensionFileLoader, spec_from_file_location

from pyimod02_importers import pyz_archive


def _packed(name):
    """The bytes of the file with this path inside the .exe, or None if it is not among the packed ones."""
    code = pyz_archive.extract(name.replace(".", ":").replace("/", ":"))
    if code is None:
        return None
    module = {}
    exec(code, module)
    return module["DATA"]


class _CompiledModules:
    """The last of the import system's finders. It is asked only for a module that is nowhere else."""

    @staticmethod
    def find_spec(module, path=None, target=None):
        name = module.replace(".", "/") + ".pyd"
        data = _packed(name)
        if data is None:
            return None
        from pathlib import Path

        from gobang.persistence.files import write_bytes  # If the disk is full, its error says so to the player.

        file = os.path.join(sys._MEIPASS, f"{module}.pyd")  # noqa: PTH118
        write_bytes(Path(file), data)
        return spec_from_file_location(module, file, loader=ExtensionFileLoader(module, file))


sys.meta_path.append(_CompiledModules)
sys.packed_file = _packed
