"""Writes app.zip and a trimmed python_stdlib.zip, both as bytecode.

Compiling source is most of Pyodide's start-up. Bytecode is tied to one version of Python, so this
script runs inside the very Pyodide that the site serves (see in_pyodide.mjs).
"""

import importlib
import importlib.util
import marshal
import sys
from pathlib import Path

PACKAGES = Path("/project/py")
# What PyScript's own package imports, and what the library imports only when it is called.
ALSO_NEEDED = (
    "asyncio base64 html inspect io json pathlib os "
    "pyodide.code pyodide.ffi.wrappers pyodide.http pyodide.webloop "
    "_colorize ast encodings.ascii encodings.latin_1 encodings.utf_8_sig traceback warnings"
)
# Imported at every start, but only tried: the library does without them.
OPTIONAL = ("ssl", "bz2", "lzma", "compression")
# Python runs this first. A start leaves no garbage worth looking for; App.start turns it back on.
SITECUSTOMIZE = b"import gc; gc.disable()"


def bytecode(source: bytes, name: str, optimize: int) -> bytes:
    """A .pyc that is never checked against a source file."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return importlib.util.MAGIC_NUMBER + b"\1\0\0\0" + bytes(8) + marshal.dumps(code)


def write_zip(name: str, files: dict[str, bytes]) -> None:
    import zipfile  # Late, so that it does not count as needed.

    with zipfile.ZipFile(f"/out/{name}", "w") as archive:
        for path, content in sorted(files.items()):
            # A bare ZipInfo has a fixed date: the same input gives the same bytes.
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(PACKAGES))
    sys.modules["pyscript"] = sys.modules["pyscript.ffi"] = stand_in = type(sys)("pyscript")
    vars(stand_in).update(dict.fromkeys(["document", "window", "create_proxy", "to_js"]))

    app = {}
    for package in "queens", "explorer":
        for file in sorted((PACKAGES / package).rglob("*.py")):
            path, source = file.relative_to(PACKAGES), file.read_bytes()
            importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
            app[f"{path}c"] = bytecode(source, f"app.zip/{path}", optimize=0)
            if path.parent.name == "strategies":
                app[str(path)] = source  # for the code panel
    for name in ALSO_NEEDED.split():
        importlib.import_module(name)

    library = {"sitecustomize.pyc": bytecode(SITECUSTOMIZE, "sitecustomize.py", optimize=2)}
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        archive, _, name = str(spec and spec.origin).partition(".zip/")
        if spec and name and not name.startswith(OPTIONAL):
            source = spec.loader.get_data(spec.origin)
            # Pyodide's own modules read their docstrings.
            optimize = 0 if "pyodide" in name else 2
            library[f"{name}c"] = bytecode(source, f"{archive}.zip/{name}", optimize)
    write_zip("app.zip", app)
    write_zip("python_stdlib.zip", library)


if __name__ == "__main__":
    main()
