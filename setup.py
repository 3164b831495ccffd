"""Compiles the engine's core. Without a C compiler the package still installs, and runs the same source uncompiled."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The C types are in the .pxd files.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,  # Only numbers of one sign are divided, so that both forms agree.
    "binding": False,
    "show_performance_hints": False,
    "auto_pickle": False,
}
SHARED = "gobang.engine.core._shared"  # Cython's support code, of which each module would otherwise have a copy
FLAGS = [] if sys.platform == "win32" else ["-O3", "-g0", "-fno-wrapv"]


def extensions():
    sources = [path.with_suffix(".py") for path in sorted(Path("gobang", "engine", "core").glob("*.pxd"))]
    modules = [Extension(f"gobang.engine.core.{path.stem}", [str(path)], extra_compile_args=FLAGS) for path in sources]
    modules = cythonize(
        [*modules, Extension(SHARED, [], extra_compile_args=FLAGS)],
        shared_utility_qualified_name=SHARED,
        build_dir=f"build/c/{sys.platform}-{sys.implementation.cache_tag}",
        compiler_directives=DIRECTIVES,
        quiet=True,
    )
    for module in modules:
        module.optional = True
    return modules


if __name__ == "__main__":
    setup(ext_modules=extensions(), options={"build_ext": {"parallel": 2}})
